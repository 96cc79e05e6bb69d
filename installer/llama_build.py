"""How llama.cpp is compiled: for this machine, for any with AVX2, and for NVIDIA cards."""

import os
from pathlib import Path

_MINIMAL_DEFINES = {
    "LLAVA_BUILD": "OFF",
    "CMAKE_PROJECT_llama.cpp_INCLUDE": Path(__file__).with_name("llama.cmake").resolve().as_posix(),
}
# Every x86-64 processor with AVX2 (Haswell, Excavator and later) has the other five as well.
_AVX2_DEFINES = {"GGML_NATIVE": "OFF"} | {
    f"GGML_{extension}": "ON" for extension in ("SSE42", "AVX", "AVX2", "BMI2", "FMA", "F16C")
}
# Virtual memory management links the driver's library, without which llama.cpp could then not
# even be imported. NCCL would tie the build to a library that one card has no use for.
_CUDA_DEFINES = {"GGML_CUDA": "ON", "GGML_CUDA_NO_VMM": "ON", "GGML_CUDA_NCCL": "OFF"}


def build_pip_options(*, portable: bool = False, cuda: bool = False) -> list[str]:
    """Return pip's options for a build for any AVX2 processor if `portable`, and for `cuda`."""
    defines = _MINIMAL_DEFINES | (_AVX2_DEFINES if portable else {})
    defines |= _CUDA_DEFINES if cuda else {}
    return [f"--config-settings=cmake.define.{name}={value}" for name, value in defines.items()]


def build_variables() -> dict[str, str]:
    """Return the environment for compiling on all cores. By default, make uses one."""
    return {"CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count() or 1), **os.environ}
