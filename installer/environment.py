"""The virtual environment, filled from the pinned requirements in steps that each run once."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import llama_build
import lockfile
from locum_models.hardware import nvidia


class SetupError(Exception):
    """Set-up cannot continue. The message states what to do."""


def print_message(message: str) -> None:
    """Print `message` to standard error with Locum's prefix."""
    print(f"locum: {message}", file=sys.stderr, flush=True)


def _detect_build() -> str:
    gpu = nvidia.detect_gpu()
    if gpu and (reason := gpu.incompatibility):
        print_message(f"Installing for the CPU, because {reason}. LOCUM_BUILD=gpu switches later.")
    return "gpu" if gpu and not gpu.incompatibility else "cpu"


class Environment:
    """The `.venv` of the clone at `root`. A step that fails raises `SetupError`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.gpu = False
        self.directory = root / ".venv"
        self.python = self.directory / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def is_created(self) -> bool:
        """Return whether Python and pip exist. An interrupted creation leaves no pip."""
        return self.python.exists() and any(self.python.parent.glob("pip*"))

    def create_venv(self) -> None:
        """Create an empty virtual environment, replacing any incomplete one."""
        print_message(f"Creating {self.directory}")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(self.directory)]):
            raise SetupError(f"{self.directory} could not be created: see the message above.")

    def choose_build(self) -> None:
        """Set `gpu`. The choice is stored, so that a driver change triggers no download."""
        path = self.directory / "locum-setup" / "build.txt"
        previous = path.read_text(encoding="utf-8") if path.exists() else None
        build = os.environ.get("LOCUM_BUILD", "").lower() or previous or _detect_build()
        if build not in ("cpu", "gpu"):
            raise SetupError(f'LOCUM_BUILD is "{build}": set it to cpu or gpu.')
        self.gpu = build == "gpu"
        if build != previous:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(build, encoding="utf-8")

    def install_libraries(self, *, tests: bool) -> None:
        """Install the pinned libraries, and the test tools if `tests`."""
        requirements = lockfile.list_library_pins(self.root, gpu=self.gpu)

        def replace_libraries() -> bool:
            # The two builds install into one directory, so removing either one breaks the other.
            self._uninstall_packages("onnxruntime", "onnxruntime-gpu")
            return self._install_pins(requirements)

        note = " for NVIDIA cards (about 4 GB)" if self.gpu else ""
        self._run_once("the libraries", requirements, replace_libraries, note)
        if tests:
            tools = lockfile.read_pins(self.root, "requirements-test.txt")
            self._run_once("the test tools", tools, lambda: self._install_pins(tools))

    def install_torch(self) -> None:
        """Install torch for the device if pip can find that build, or else the default one."""
        pin = lockfile.get_pin(self.root, "torch")
        device_pin, default_pin = lockfile.get_torch_pins(self.root, gpu=self.gpu)

        def install_best_build() -> bool:
            if self._run_pip("--no-deps", device_pin, silent=True):
                return True
            if self.gpu:  # its CUDA packages are among the libraries
                return self._run_pip("--no-deps", default_pin)
            if sys.platform == "linux":
                warning = "This torch brings several GB of CUDA packages"
                print_message(f"{warning}: docs/install.md avoids that.")
            return self._run_pip(pin)

        self._run_once("torch", [device_pin if self.gpu else pin], install_best_build)

    def has_llama(self) -> bool:
        """Return whether any build of llama.cpp has been installed."""
        return any(self._get_stamp_path("llama.cpp", []).parent.glob("*"))

    def install_llama(self) -> None:
        """Compile llama.cpp for this machine. pip caches the CPU wheel for other clones."""
        pin = lockfile.get_pin(self.root, "llama-cpp-python")
        with_cuda = [pin, "cuda"]
        # Once compiled, it does not matter whether this shell has nvcc.
        compiled = self._get_stamp_path("llama.cpp", with_cuda).exists()
        cuda = self.gpu and (compiled or bool(shutil.which("nvcc")))

        def compile_llama() -> bool:
            options = ["--no-deps", "--force-reinstall", pin]
            # pip's cache knows a wheel by its version, whatever options it was compiled with.
            cuda_options = ["--no-cache-dir", *llama_build.build_pip_options(cuda=True)]
            if cuda and self._run_pip(*options, *cuda_options):
                return True
            if self.gpu:
                cause = "compiling for the card failed" if cuda else "nvcc is not on the PATH"
                print_message(f"llama.cpp will use the CPU, because {cause}: see docs/install.md.")
            return self._run_pip(*options, *llama_build.build_pip_options())

        duration = "up to an hour" if cuda else "a few minutes"
        note = f" (compiling takes {duration}, once on each machine)"
        self._run_once("llama.cpp", with_cuda if cuda else [pin], compile_llama, note)

    def install_locum(self) -> None:
        """Install Locum itself as an editable package."""
        root, project = str(self.root), (self.root / "pyproject.toml").read_text(encoding="utf-8")
        options = ["--no-deps", "--editable", root]
        self._run_once("Locum", [root, project], lambda: self._run_pip(*options))

    def _run_once(
        self, name: str, inputs: list[str], step: Callable[[], bool], note: str = ""
    ) -> None:
        """Run `step` unless it has already succeeded with the same `inputs`."""
        stamp = self._get_stamp_path(name, inputs)
        if stamp.exists():
            return
        print_message(f"Installing {name}{note}")
        stamp.parent.mkdir(parents=True, exist_ok=True)
        for stale in stamp.parent.iterdir():
            stale.unlink()
        if not step():
            raise SetupError(
                f"Installing {name} failed: see pip's message above, check the network, "
                "and run the same command again."
            )
        stamp.touch()

    def _get_stamp_path(self, name: str, inputs: list[str]) -> Path:
        digest = hashlib.sha256("\n".join(inputs).encode()).hexdigest()[:16]
        return self.directory / "locum-setup" / name.replace(" ", "-") / digest

    def _uninstall_packages(self, *packages: str) -> None:
        command = [str(self.python), "-m", "pip", "uninstall", "--yes", "--quiet", "--quiet"]
        subprocess.call([*command, *packages], stdout=sys.stderr)

    def _install_pins(self, requirements: list[str]) -> bool:
        with tempfile.TemporaryDirectory() as directory:
            file = Path(directory, "requirements.txt")
            file.write_text("\n".join(requirements), encoding="utf-8")
            return self._run_pip("--no-deps", "--requirement", str(file))

    def _run_pip(self, *args: str, silent: bool = False) -> bool:
        """Run `pip install`. `silent` is for an attempt that is expected to fail often."""
        command = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        # Python compiles what it imports, which is a small part of torch and transformers. Where
        # it is told to store none of that, as in many containers, every start would do it again.
        command += ["--compile" if sys.dont_write_bytecode else "--no-compile", *args]
        if not sys.stderr.isatty():
            command += ["--quiet", "--quiet"]
        stderr, env = subprocess.DEVNULL if silent else None, llama_build.build_variables()
        return subprocess.call(command, env=env, stdout=sys.stderr, stderr=stderr) == 0
