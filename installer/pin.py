"""Write the pinned requirements from pyproject.toml: `.venv/bin/python installer/pin.py`.

The versions in .venv, which the tests have run with, are kept wherever they fit.
"""

import re
import subprocess
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
HEADER = "# Written by installer/pin.py from pyproject.toml. Installed with --no-deps.\n"
_CUDA = re.compile(r"nvidia-|cuda-|triton==")  # only torch asks for these, and not on a CPU
_GPU_REQUIREMENTS = """
onnxruntime-gpu[cuda,cudnn]=={onnxruntime} ; sys_platform == 'linux' or sys_platform == 'win32'
# For CTranslate2. The next release has no wheel for Windows.
nvidia-cublas-cu12==12.9.2.10 ; sys_platform == 'linux' or sys_platform == 'win32'
"""


def resolve_pins(preferred: list[str], *options: str, extra_requirements: str = "") -> list[str]:
    """Resolve for every supported platform and Python, keeping `preferred` pins that fit."""
    with tempfile.TemporaryDirectory() as directory:
        output = Path(directory, "pins.txt")
        output.write_text("\n".join(preferred), encoding="utf-8")  # uv keeps what it finds here
        command = [sys.executable, "-m", "uv", "pip", "compile", "--universal", "--quiet"]
        command += ["--python-version=3.11", "--no-header", "--no-annotate", *options]
        command += ["-o", str(output), str(HERE.parent / "pyproject.toml")]
        command += ["-"] if extra_requirements else []
        subprocess.run(command, input=extra_requirements, text=True, check=True)
        return output.read_text(encoding="utf-8").splitlines()


def main() -> None:
    """Write the three requirements files."""
    installed = [f"{dist.name}=={dist.version.partition('+')[0]}" for dist in distributions()]
    all_pins = resolve_pins(installed, "--extra=test")  # first, so that users get what is tested
    runtime = [pin for pin in resolve_pins(all_pins) if not _CUDA.match(pin)]
    testing = [pin for pin in all_pins if pin not in runtime and not _CUDA.match(pin)]
    versions = dict(pin.split()[0].split("==") for pin in runtime)
    with_gpu = resolve_pins(all_pins, extra_requirements=_GPU_REQUIREMENTS.format_map(versions))
    for file, pins in (
        ("requirements.txt", runtime),
        ("requirements-test.txt", testing),
        ("requirements-gpu.txt", [pin for pin in with_gpu if pin.split("==")[0] not in versions]),
    ):
        (HERE / file).write_text(HEADER + "\n".join(pins) + "\n", encoding="utf-8", newline="\n")
        print(f"{file}: {len(pins)} pins")


if __name__ == "__main__":
    main()
