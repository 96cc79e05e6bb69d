"""Execution of jobs off the GUI thread, in threads and child processes."""
