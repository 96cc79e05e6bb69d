"""Build the offline bundle for this operating system: `python3 installer/bundle.py`.

It needs a network, micromamba and a C++ compiler. The machine that installs it needs none of them.
"""

import argparse
import hashlib
import json
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

import components
import llama_build
import lockfile

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"

# With the C++ and OpenMP runtimes, which llama.cpp needs and a clinic's PC may lack.
_PYTHON = ["python=3.11", "pip", *(["vcomp14"] if WINDOWS else ["libstdcxx", "libgomp"])]
# What Qt and playback need beyond that which every Linux desktop has. Only root could add these.
_LINUX_LIBRARIES = """
    portaudio libxcb libxkbcommon xcb-util xcb-util-cursor xcb-util-image xcb-util-keysyms
    xcb-util-renderutil xcb-util-wm xorg-libxau xorg-libxdmcp libegl libgl libglvnd libglx
"""
_ICON = ROOT / "gui" / "locum_gui" / "resources" / "icons" / "locum.svg"
_TO_ICO = (
    "import sys; from PySide6.QtGui import QImageReader; from PySide6.QtCore import QSize; "
    "reader = QImageReader(sys.argv[1]); reader.setScaledSize(QSize(256, 256)); "
    "sys.exit(not reader.read().save(sys.argv[2]))"
)


def main() -> None:
    """Build a bundle as the command line specifies, and print its path."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument("--models", nargs="+", default=["starter"], help="models or sets")
    parser.add_argument("--gpu", action="store_true", help="for NVIDIA cards; needs nvcc")
    parser.add_argument("--cache", type=Path, help="keeps the compiled llama.cpp [OUT/cache]")
    args = parser.parse_args()
    if platform.machine() not in ("x86_64", "AMD64") or sys.platform not in ("linux", "win32"):
        parser.error("a bundle is built on the system that it is for: Linux or Windows on x86-64")
    for program in ("micromamba", *(["nvcc"] if args.gpu else [])):
        if not shutil.which(program):
            parser.error(f"{program} is not on the PATH: see docs/install.md")
    cache = (args.cache or args.out / "cache").resolve()
    try:
        print(build_bundle(args.out.resolve(), args.models, cache, gpu=args.gpu))
    except subprocess.CalledProcessError:
        sys.exit("locum: the bundle was not built: see the message above.")


def build_bundle(output_directory: Path, models: list[str], cache: Path, *, gpu: bool) -> Path:
    """Build a bundle with `models` in `output_directory`. `cache` keeps the compiled llama.cpp."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    name = f"locum-{project['version']}-{platform.system().lower()}-{'gpu' if gpu else 'cpu'}"
    if (output_directory / name).exists():
        sys.exit(f"locum: {output_directory / name} exists: remove it, or give another --out.")
    output_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=output_directory) as directory:
        scratch, bundle = Path(directory), Path(directory, "bundle")
        (bundle / "wheels").mkdir(parents=True)
        python = _add_python(scratch / "python", bundle)
        if not WINDOWS:
            _add_libraries(scratch / "libraries", bundle)
        _add_wheels(python, scratch, bundle / "wheels", gpu=gpu)
        shutil.copy(_build_portable_llama(python, cache, cuda=gpu), bundle / "wheels")
        _add_models(python, bundle, models)
        _add_setup(python, bundle)
        components.write_components([scratch / "python", scratch / "libraries"], bundle)
        metadata = {"name": name, "version": project["version"]}
        metadata |= components.compute_system_requirements(bundle)
        (bundle / "setup" / "bundle.json").write_text(json.dumps(metadata), encoding="utf-8")
        _write_checksums(bundle)
        return bundle.rename(output_directory / name)


def _run_command(*command: str | Path, cwd: Path | None = None) -> None:
    env = llama_build.build_variables()
    subprocess.run(command, cwd=cwd, env=env, stdout=sys.stderr, check=True)


def _create_conda_prefix(prefix: Path, *packages: str) -> None:
    options = ["--yes", "--quiet", "--no-pyc", "--always-copy", "--override-channels"]
    # OpenSSL and others have their prefix compiled in, and read settings from it. It must be a
    # directory that only root can create, not this build's.
    options += [] if WINDOWS else ["--relocate-prefix", "/opt/locum/python"]
    options += ["-c", "conda-forge"]
    _run_command("micromamba", "create", *options, "--prefix", prefix, *packages)


def _add_python(prefix: Path, bundle: Path) -> Path:
    """Archive Python, because a USB stick keeps neither links nor execute permissions."""
    _create_conda_prefix(prefix, *_PYTHON)
    with tarfile.open(bundle / "python.tar", "w") as archive:
        archive.add(prefix, "python")
    return prefix / ("python.exe" if WINDOWS else "bin/python")


def _add_libraries(prefix: Path, bundle: Path) -> None:
    _create_conda_prefix(prefix, "--no-deps", *_LINUX_LIBRARIES.split())
    (bundle / "libraries").mkdir()
    # Under the names that the loader asks for.
    for library in (*prefix.glob("lib/lib*.so.[0-9]"), prefix / "lib" / "libportaudio.so"):
        shutil.copyfile(library, bundle / "libraries" / library.name)


def _add_wheels(python: Path, scratch: Path, wheels: Path, *, gpu: bool) -> None:
    """Collect the wheels with the bundle's own pip, so that they match its Python."""
    wheel = (python, "-I", "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", wheels)
    pins = lockfile.list_library_pins(ROOT, gpu=gpu)
    (scratch / "pins.txt").write_text("\n".join(pins), encoding="utf-8")
    _run_command(*wheel, "--requirement", scratch / "pins.txt", ROOT)
    device_pin, default_pin = lockfile.get_torch_pins(ROOT, gpu=gpu)
    is_default_suitable = gpu != WINDOWS
    if not is_default_suitable:
        message = f"locum: {device_pin} is on PyTorch's own index: see docs/install.md."
        print(message, file=sys.stderr)
    _run_command(*wheel, default_pin if is_default_suitable else device_pin)


def _build_portable_llama(python: Path, cache: Path, *, cuda: bool) -> Path:
    """Compile once per version and set of options. pip's own cache ignores the options."""
    pin = lockfile.get_pin(ROOT, "llama-cpp-python")
    options = llama_build.build_pip_options(portable=True, cuda=cuda)
    recipe = " ".join([pin, sys.platform, *options]).replace(ROOT.as_posix(), "")
    directory = cache / f"llama-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not any(directory.glob("*.whl")):
        print("locum: Compiling llama.cpp, which takes a few minutes.", file=sys.stderr)
        fresh = ["--quiet", "--no-deps", "--no-cache-dir", "--no-binary=llama-cpp-python"]
        arguments = (*fresh, "--wheel-dir", str(directory), pin, *options)
        _run_command(python, "-I", "-m", "pip", "wheel", *arguments)
    return next(directory.glob("*.whl"))


def _add_models(python: Path, bundle: Path, models: list[str]) -> None:
    """Pack the models with the bundle's own Locum, which proves that its wheels install."""
    install = ["install", "--quiet", "--no-index", "--no-deps", "--no-compile"]
    install += ["--no-warn-script-location", "--root-user-action=ignore"]
    wheels = [wheel.name for wheel in (bundle / "wheels").iterdir()]
    _run_command(python, "-I", "-m", "pip", *install, *wheels, cwd=bundle / "wheels")
    _run_command(python, "-I", "-m", "locum", "models", "get", *models)
    _run_command(python, "-I", "-m", "locum", "models", "pack", *models, "--out", bundle / "models")


def _add_setup(python: Path, bundle: Path) -> None:
    source, setup = ROOT / "installer" / "offline", bundle / "setup"
    suffix, system = (".cmd", "windows.py") if WINDOWS else (".sh", "linux.py")
    destinations = {"README.txt": bundle, f"install{suffix}": bundle, f"uninstall{suffix}": setup}
    destinations |= {"install.py": setup, system: setup}
    setup.mkdir()
    for name, directory in destinations.items():  # as text, to get this system's line endings
        (directory / name).write_text((source / name).read_text(encoding="utf-8"), encoding="utf-8")
        shutil.copymode(source / name, directory / name)
    if WINDOWS:
        _run_command(python, "-I", "-c", _TO_ICO, _ICON, setup / "locum.ico")
    else:
        shutil.copyfile(_ICON, setup / "locum.svg")
    shutil.copytree(ROOT / "docs", bundle / "docs")


def _write_checksums(bundle: Path) -> None:
    """Write SHA256SUMS in the format that `sha256sum --check` reads."""
    lines = []
    for path in sorted(path for path in bundle.rglob("*") if path.is_file()):
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        lines.append(f"{digest}  {path.relative_to(bundle).as_posix()}\n")
    (bundle / "SHA256SUMS").write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
