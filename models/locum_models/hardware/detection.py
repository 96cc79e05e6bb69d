"""This machine's hardware and the models recommended for it, without loading a runtime."""

from dataclasses import dataclass
from importlib.metadata import files

import psutil

from locum_models import store
from locum_models.catalogue import ModelEntry, load_catalogue
from locum_models.hardware import nvidia
from locum_models.hardware.devices import count_cpu_threads, get_free_bytes

_MEMORY_PER_FILE_MB = 1.25
"""A language model's GPU memory, as a multiple of its file."""
_RESERVED_GPU_MB = 2000
"""Working buffers, and the entailment model that checks each turn."""


@dataclass(frozen=True)
class Hardware:
    """`free_disk_mb` is that of the model store; `gpu_build` is whether llama.cpp has CUDA."""

    cores: int
    memory_mb: int
    free_disk_mb: int
    gpu: nvidia.Gpu | None
    gpu_build: bool

    def __str__(self) -> str:
        gpu = self.gpu and f"{self.gpu.name} with {self.gpu.total_mb / 1074:.0f} GB"
        cores = f"{self.cores} CPU core{'s' * (self.cores > 1)}"
        return (
            f"{cores}, {self.memory_mb / 1074:.0f} GB of memory, "
            f"{self.free_disk_mb / 1000:.0f} GB of free disk, {gpu or 'no NVIDIA card'}"
        )


@dataclass(frozen=True)
class Recommendation:
    """The recommended `models`, of which those in `missing` are not installed."""

    models: tuple[ModelEntry, ...]
    missing: tuple[ModelEntry, ...]
    reason: str

    @property
    def missing_mb(self) -> int:
        return sum(entry.size_mb for entry in self.missing)


def detect_hardware() -> Hardware:
    """Measure this machine's cores, memory, free disk space and GPU."""
    return Hardware(
        cores=count_cpu_threads(),
        memory_mb=psutil.virtual_memory().total // 10**6,
        free_disk_mb=get_free_bytes(store.get_root()) // 10**6,
        gpu=nvidia.detect_gpu(),
        gpu_build=has_cuda_llama(),
    )


def has_cuda_llama() -> bool:
    """Return whether the installed llama.cpp was compiled with CUDA."""
    installed = files("llama-cpp-python") or ()  # every build has the header ggml-cuda.h
    return any(file.name in ("libggml-cuda.so", "ggml-cuda.dll") for file in installed)


def recommend_models(hardware: Hardware) -> Recommendation:
    """Return the largest workstation models that fit `hardware`, or else the starter set."""
    starter = [entry for entry in load_catalogue().values() if "starter" in entry.sets]
    gpu = hardware.gpu
    if gpu is None:
        cause = "there is no NVIDIA card"
    elif gpu.incompatibility:
        cause = gpu.incompatibility
    elif not hardware.gpu_build:
        cause = f"this installation's llama.cpp cannot use the {gpu.name}"
    else:
        cause = f"larger language models do not fit in the memory of the {gpu.name}"
        for llm in _list_workstation("language"):
            if _MEMORY_PER_FILE_MB * llm.size_mb + _RESERVED_GPU_MB > gpu.total_mb:
                continue
            models = [llm, *_list_workstation("voice"), *_list_workstation("recognition")[:1]]
            models += [entry for entry in starter if entry.role != "language"]
            reason = f"{llm.name} is the largest language model that fits the {gpu.name}."
            recommendation = _build_recommendation(models, reason)
            if recommendation.missing_mb < hardware.free_disk_mb:
                return recommendation
            cause = "the disk has no room for larger ones"
    return _build_recommendation(starter, f"The starter models, which run on any CPU: {cause}.")


def _list_workstation(role: str) -> list[ModelEntry]:
    return [e for e in load_catalogue().values() if e.role == role and "workstation" in e.sets]


def _build_recommendation(models: list[ModelEntry], reason: str) -> Recommendation:
    missing = (entry for entry in models if not store.is_installed(entry.name))
    return Recommendation(tuple(models), tuple(missing), reason)
