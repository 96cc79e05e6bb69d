"""Reading the requirements that pin.py writes. Set-up and the bundle install the same ones."""

from pathlib import Path

_SEPARATELY_INSTALLED = ("torch==", "llama-cpp-python==")


def read_pins(root: Path, file: str = "requirements.txt") -> list[str]:
    """Return the requirements in the installer's `file` in the clone at `root`."""
    lines = (root / "installer" / file).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def get_pin(root: Path, package: str) -> str:
    """Return the pinned requirement of `package`."""
    return next(pin for pin in read_pins(root) if pin.startswith(f"{package}=="))


def list_library_pins(root: Path, *, gpu: bool) -> list[str]:
    """Return the pins for `gpu` or CPU, except torch and llama.cpp, which have several builds."""
    common = [pin for pin in read_pins(root) if not pin.startswith(_SEPARATELY_INSTALLED)]
    if not gpu:
        return common
    retained = [pin for pin in common if not pin.startswith("onnxruntime==")]
    return retained + read_pins(root, "requirements-gpu.txt")


def get_torch_pins(root: Path, *, gpu: bool) -> tuple[str, str]:
    """Return the device's build on PyTorch's index, and the default build that every index has.
    The default is for CUDA on Linux and the CPU elsewhere. `===` keeps a `+cpu` wheel from
    matching."""
    pin = get_pin(root, "torch")
    return pin + ("+cu130" if gpu else "+cpu"), pin.replace("==", "===")
