"""Picklable adapters between each page and the engine's jobs, run in child processes.

Heavy engine modules are imported inside the functions, so the GUI process loads no runtime.
"""
