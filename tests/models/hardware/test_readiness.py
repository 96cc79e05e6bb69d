import sys

import psutil
import pytest

from locum.cli import main
from locum_models.hardware import devices, readiness


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no CPU affinity")
def test_count_cpu_threads_respects_affinity():
    process = psutil.Process()
    cores = process.cpu_affinity()
    process.cpu_affinity(cores[:1])
    try:
        assert devices.count_cpu_threads() == 1
    finally:
        process.cpu_affinity(cores)


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_probe_reports_cpu_when_provider_fails(monkeypatch):
    import onnxruntime

    if "CUDAExecutionProvider" in onnxruntime.get_available_providers():
        pytest.skip("this build has CUDA")
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(devices, "_prepare_onnx_cuda", lambda: None)

    (device,) = [
        runtime.device for runtime in readiness.probe_runtimes() if runtime.name == "onnxruntime"
    ]

    assert device.kind == "cpu"
    assert "CUDAExecutionProvider did not start" in device.reason


def test_check_passes_with_test_models(capsys):
    assert main(["check"]) == 0
    assert "smollm2-135m" in capsys.readouterr().out


def test_check_names_missing_models(empty_home, capsys):
    assert main(["check"]) == 1
    assert "`locum models get smollm2-1.7b`" in capsys.readouterr().out.partition("To fix")[2]


def test_check_names_runtime_with_import_error(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)

    assert main(["check"]) == 1
    assert "CTranslate2 does not start" in capsys.readouterr().out
