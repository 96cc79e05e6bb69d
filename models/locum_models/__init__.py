"""The model store and one adapter per runtime. No weights live here."""

import os

# The runtimes read these when they are imported, and all of them are imported below this package.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_OFFLINE="1")

# Whatever a library asks for, torch then reads only tensors from a pickle, and runs nothing.
os.environ["TORCH_FORCE_WEIGHTS_ONLY_LOAD"] = "1"

# OpenMP's threads spin for milliseconds at each of a token's hundreds of barriers. When another
# program takes a core, the thread they wait for cannot run, and writing slows a hundredfold.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
