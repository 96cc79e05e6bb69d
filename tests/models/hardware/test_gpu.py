"""GPU handling without a GPU: a script mocks nvidia-smi, and error messages are the real ones."""

import os
import sys
import weakref

import pytest

from locum_models import llama, store
from locum_models.errors import ModelError
from locum_models.hardware import detection, devices, nvidia
from locum_models.hardware.detection import Hardware
from locum_models.hardware.devices import Device

TWO_GPUS = (
    "0, GPU-aaaa-1, NVIDIA GeForce RTX 4090, 24564, 1024, 580.65.06, 8.9\n"
    "1, GPU-bbbb-2, Quadro P2000, 5120, 5000, 580.65.06, 6.1\n"
)


def make_gpu(total_mb=25_000, free_mb=24_000):
    return nvidia.Gpu("RTX", total_mb, free_mb, "580.1", 8.9)


@pytest.fixture
def mock_driver(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the mock is a shell script")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)

    def write_script(text, status=0):
        (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\nprintf '{text}'\nexit {status}\n")
        (tmp_path / "nvidia-smi").chmod(0o755)

    return write_script


def test_detect_gpu_follows_cuda_visible_devices(mock_driver, monkeypatch):
    mock_driver(TWO_GPUS)
    assert nvidia.detect_gpu() == nvidia.Gpu(
        "NVIDIA GeForce RTX 4090", 25757, 1073, "580.65.06", 8.9
    )
    assert nvidia.detect_gpu().incompatibility is None

    for second in ("1,0", "GPU-bbbb"):
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", second)
        assert "Quadro P2000 is too old" in nvidia.detect_gpu().incompatibility
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert nvidia.detect_gpu() is None


@pytest.mark.parametrize(("text", "status"), [("NVIDIA-SMI has failed", 9), ("No devices", 0)])
def test_detect_gpu_returns_none_when_driver_fails(mock_driver, text, status):
    mock_driver(text, status)

    assert nvidia.detect_gpu() is None


@pytest.mark.parametrize(
    ("gpu", "gpu_build", "disk_mb", "expected", "reason"),
    [
        (None, False, 99_000, "smollm2-1.7b", "no NVIDIA card"),
        (make_gpu(), False, 99_000, "smollm2-1.7b", "cannot use the RTX"),
        (make_gpu(), True, 99_000, "gemma3-27b", "fits the RTX"),
        (make_gpu(17_000), True, 99_000, "qwen3-14b", "fits the RTX"),
        (make_gpu(4_000), True, 99_000, "smollm2-1.7b", "do not fit"),
        (make_gpu(), True, 5_000, "smollm2-1.7b", "disk has no room"),
    ],
)
def test_recommend_models_fits_gpu_and_disk(empty_home, gpu, gpu_build, disk_mb, expected, reason):
    recommendation = detection.recommend_models(Hardware(8, 32_000, disk_mb, gpu, gpu_build))

    assert [entry.name for entry in recommendation.missing if entry.role == "language"] == [
        expected
    ]
    assert reason in recommendation.reason


def test_detect_hardware_recognizes_cpu_build():
    if (
        llama.llama_cpp.llama_supports_gpu_offload()
        or b"CUDA" in llama.llama_cpp.llama_print_system_info()
    ):
        pytest.skip("this build has GPU support")

    assert not detection.detect_hardware().gpu_build
    assert "no GPU support" in llama.initialize_backend().reason


def test_fit_batch_size_follows_free_memory(monkeypatch):
    sizes = []
    for gpu in (None, make_gpu(free_mb=1000), make_gpu(free_mb=1)):
        monkeypatch.setattr(nvidia, "detect_gpu", lambda gpu=gpu: gpu)
        sizes.append(devices.fit_batch_size(100, max_size=32))

    assert sizes == [32, 8, 1]


@pytest.mark.parametrize(
    "text",
    [
        "CUDA out of memory. Tried to allocate 20.00 MiB",
        "CUDA failed with error out of memory",
        "Failed to allocate memory for requested buffer of size 1024",
        "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`",
    ],
)
def test_retry_halves_size_after_freeing_failed_attempt(text):
    tensors = weakref.WeakSet()

    class Tensor:
        pass

    def allocate_tensor(size):
        tensor = Tensor()
        tensors.add(tensor)
        if size > 5:
            raise RuntimeError(text)
        return len(tensors)

    assert devices.retry_on_out_of_memory(allocate_tensor, 32, "this") == (1, 4)


def test_retry_converts_torch_allocation_error():
    import torch

    with pytest.raises(ModelError, match="not enough memory for fine-tuning"):
        devices.retry_on_out_of_memory(lambda size: torch.empty(size * 10**15), 4, "fine-tuning")


def test_retry_propagates_other_errors():
    with pytest.raises(ZeroDivisionError):
        devices.retry_on_out_of_memory(lambda size: 1 / (size - 8), 8, "this")


@pytest.mark.parametrize(("free_mb", "layers"), [(500, 0), (1165, 16), (9000, 31)])
def test_count_gpu_layers_follows_free_memory(free_mb, layers):
    # SmolLM2-135M: 30 blocks, 3 heads of 64 for keys and values. With 8,192 tokens a layer's cache
    # is 6.29 MB, and its share of a 105 MB file 3.39 MB. The buffers take 1,000 MB.
    header = llama.read_header(store.locate_model("smollm2-135m"))

    assert llama.count_gpu_layers(header, 105, 8192, free_mb - 5) == (layers, 31)


@pytest.mark.parametrize(
    ("machine", "file_type", "tiled"),
    [("x86_64", "Q4_K_M", True), ("AMD64", "Q4_0", False), ("arm64", "Q4_K_M", False)],
)
def test_is_tiled_requires_k_quants_on_x86(monkeypatch, machine, file_type, tiled):
    from gguf import LlamaFileType

    monkeypatch.setattr(llama.platform, "machine", lambda: machine)
    header = {"general.file_type": str(LlamaFileType[f"MOSTLY_{file_type}"].value)}

    assert llama.is_tiled(header) == tiled


@pytest.mark.parametrize(
    ("max_layers", "expected_attempts", "device"),
    [
        (31, [31], "GPU (31 of 31 layers)"),
        (10, [31, 15, 7], "GPU (7 of 31 layers)"),
        (0, [31, 15, 7, 3, 1, 0], "CPU (smollm2-135m did not fit in the GPU's free memory)"),
    ],
)
def test_language_model_retries_with_fewer_layers(
    monkeypatch, max_layers, expected_attempts, device
):
    attempts = []
    monkeypatch.setattr(nvidia, "detect_gpu", make_gpu)
    monkeypatch.setattr(llama, "initialize_backend", lambda: Device("gpu"))
    monkeypatch.setattr(
        llama.LanguageModel,
        "_load_model",
        lambda self, path, capacity, gpu_layers: (
            attempts.append(gpu_layers) or gpu_layers <= max_layers
        ),
    )

    assert (str(llama.LanguageModel().device), attempts) == (device, expected_attempts)
