"""Thread counts, device selection for each runtime, and recovery from out-of-memory errors."""

import ctypes
import gc
import os
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, Literal, TypeVar

import psutil

from locum_models.errors import ModelError
from locum_models.hardware import nvidia

T = TypeVar("T")

_ONNX_GPU_PROVIDERS: dict[str, dict[str, str]] = {
    # Each sentence has a new length, for which cuDNN would otherwise time all its algorithms.
    "CUDAExecutionProvider": {
        "cudnn_conv_algo_search": "HEURISTIC",
        "arena_extend_strategy": "kSameAsRequested",
    },
    "DmlExecutionProvider": {},
}
_USABLE_MEMORY_RATIO = 0.8
# torch, CTranslate2 and onnxruntime share no class for this, and most raise a plain RuntimeError.
_OUT_OF_MEMORY = re.compile(
    r"out of memory|not enough memory|(can't|cannot|failed to) allocate|ALLOC_FAILED|bad.alloc",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Device:
    """Where a runtime computes. `reason` says why it is the CPU, or names the GPU's backend."""

    kind: Literal["cpu", "gpu"]
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.kind.upper()} ({self.reason})" if self.reason else self.kind.upper()


def count_cpu_threads() -> int:
    """Return the physical cores that this process may use. Runtimes spin, so more is slower."""
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count()
    return int(min(allowed or 1, psutil.cpu_count(logical=False) or allowed or 1))


def get_free_bytes(directory: Path) -> int:
    """Return the free space of the file system of `directory`, which need not exist yet."""
    absolute = directory.absolute()
    return shutil.disk_usage(next(p for p in (absolute, *absolute.parents) if p.exists())).free


def find_gpu_problem() -> str | None:
    """Return why CUDA cannot be used on this machine, or None."""
    gpu = nvidia.detect_gpu()
    return gpu.incompatibility if gpu else "there is no NVIDIA card with a working driver"


@cache
def load_cublas(cuda: Literal[12, 13]) -> None:
    """Load pip's cuBLAS for the version `cuda`, if installed: it is not on the loader's path.

    CTranslate2 is built with CUDA 12, and llama.cpp with 13.
    """
    packages = {12: ["nvidia-cublas-cu12"], 13: ["nvidia-cuda-runtime", "nvidia-cublas"]}[cuda]
    installed = [package for name in packages for package in distributions(name=name)]
    files = {file.name: file for package in installed for file in package.files or ()}
    for library in ("cudart", "cublasLt", "cublas"):  # each needs the one before
        name = f"{library}64_{cuda}.dll" if os.name == "nt" else f"lib{library}.so.{cuda}"
        if name in files:
            ctypes.CDLL(str(files[name].locate()))


def create_onnx_session(
    model: bytes, threads: int | None = None, *, shared_arena: bool = False
) -> tuple[Any, Device]:
    """Return an onnxruntime session for `model`, on the GPU if possible, and its actual device.

    Sessions with a `shared_arena` use a single pool of working memory.
    """
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # older Windows builds ignore ORT_DISABLE_TELEMETRY
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or count_cpu_threads()
    if shared_arena:
        _register_shared_arena()
        options.add_session_config_entry("session.use_env_allocators", "1")
        options.enable_mem_pattern = False
    options.log_severity_level = 3
    # An allowlist, because the available providers include Azure's, which calls a server.
    available = onnxruntime.get_available_providers()
    requested = [name for name in _ONNX_GPU_PROVIDERS if name in available]
    reason = "this build of onnxruntime has no GPU support"
    if "CUDAExecutionProvider" in requested and (problem := _prepare_onnx_cuda()):
        requested.remove("CUDAExecutionProvider")
        reason = problem
    providers = [*((name, _ONNX_GPU_PROVIDERS[name]) for name in requested), "CPUExecutionProvider"]
    session = onnxruntime.InferenceSession(model, options, providers=providers)
    if (active := session.get_providers()[0]) in requested:
        return session, Device("gpu", active)
    if requested:
        reason = f"{requested[0]} did not start: check the GPU's libraries"
    return session, Device("cpu", reason)


@cache
def _prepare_onnx_cuda() -> str | None:
    """Why CUDA is not to be tried: without a GPU, every session would print a page of errors."""
    import onnxruntime

    if not (problem := find_gpu_problem()):
        onnxruntime.preload_dlls()
    return problem


@cache
def _register_shared_arena() -> None:
    import onnxruntime as ort

    arena = ort.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    memory = ort.OrtMemoryInfo("Cpu", arena, 0, ort.OrtMemType.DEFAULT)
    ort.create_and_register_allocator(memory, None)


def select_torch_device() -> Device:
    """Return the device that torch can use."""
    import torch

    if torch.cuda.is_available():
        return Device("gpu", "CUDA")
    if torch.version.cuda:
        return Device("cpu", find_gpu_problem() or "torch could not start CUDA on the card")
    return Device("cpu", "this build of torch has no GPU support")


def silence_transformers() -> None:
    """Turn off the warnings and progress bars of transformers."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


def fit_batch_size(item_mb: float, max_size: int) -> int:
    """Return how many items of `item_mb` fit in the GPU's free memory, from 1 to `max_size`."""
    gpu = nvidia.detect_gpu()
    if gpu is None:
        return max_size
    return max(1, min(max_size, int(_USABLE_MEMORY_RATIO * gpu.free_mb / item_mb)))


def retry_on_out_of_memory(
    operation: Callable[[int], T], size: int, description: str, min_size: int = 1
) -> tuple[T, int]:
    """Return `operation(size)` and the size that worked, halving it while memory runs out.

    An attempt must undo or overwrite what a failed one left, such as gradients. Failure at
    `min_size` raises a `ModelError` that names `description`.
    """
    while True:
        try:
            return operation(size), size
        except Exception as error:
            if not isinstance(error, MemoryError) and not _OUT_OF_MEMORY.search(str(error)):
                raise
        release_memory()  # not in the handler, whose traceback still holds the attempt's tensors
        if size <= min_size:
            raise ModelError(
                f"There is not enough memory for {description}: close other programs, "
                "or choose a smaller model."
            )
        size = max(min_size, size // 2)


def release_memory() -> None:
    """Free the memory of unreferenced models, for the next runtime."""
    gc.collect()
    # torch keeps what it has freed, and llama.cpp and CTranslate2 would find the GPU full.
    if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
        torch.cuda.empty_cache()
