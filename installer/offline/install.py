"""Install Locum from this bundle for the present user. No network, compiler or root is needed."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent.parent
MARKER = "locum-install.json"
REPORT = "self-test.txt"

if sys.platform == "win32":
    import windows as system
else:
    import linux as system


class InstallError(Exception):
    """Installation cannot continue. The message states what to do."""


def main() -> int:
    """Install the program and its models, run the self-test, and return the exit status."""
    parser = argparse.ArgumentParser(prog="install", description=__doc__)
    default = system.get_default_directory()
    parser.add_argument("--into", type=Path, default=default, help="default: %(default)s")
    target = parser.parse_args().into.resolve()
    try:
        install_bundle(BUNDLE, target)
        locum = [str(target / system.PYTHON), *system.PYTHON_OPTIONS, "-m", "locum"]
        print_message("Installing the models")
        command = [*locum, "models", "add", str(BUNDLE / "models")]
        _run_command(command, "The models were not installed")
        print_message("Running the self-test")
        status = subprocess.call([*locum, "check", "--report", str(target / REPORT)])
    except (InstallError, OSError) as error:
        print_message(str(error))
        return 1
    except KeyboardInterrupt:
        print_message("Stopped. Run the installer again to finish.")
        return 1
    if status:
        print_message(
            f"Locum is in {target}, but the self-test failed: give {REPORT} there to IT staff."
        )
        return 1
    print_message(f"Locum is installed. Open it from the menu, or run {target / system.COMMAND}.")
    return 0


def print_message(message: str) -> None:
    """Print `message` to standard error with Locum's prefix."""
    print(f"locum: {message}", file=sys.stderr, flush=True)


def install_bundle(bundle: Path, target: Path) -> None:
    """Install `bundle` in `target`. An earlier version works until the new one is complete."""
    print_message("Checking the bundle's files")
    files = verify_checksums(bundle)
    metadata = json.loads((bundle / "setup" / "bundle.json").read_bytes())
    if reason := system.find_incompatibility(metadata["glibc"]):
        raise InstallError(reason)
    staged = prepare_staging(target, metadata["bytes"])
    try:
        print_message(f"Installing Python and the libraries in {target}")
        # This interpreter is the bundle's, unpacked by the script that started it.
        shutil.copytree(sys.prefix, staged / "python", symlinks=True)
        _install_wheels(staged, bundle / "wheels", [f.name for f in files if f.suffix == ".whl"])
        system.add_platform_files(bundle, staged)
        for directory in ("docs", "licences"):
            shutil.copytree(bundle / directory, staged / directory)
        shutil.copyfile(bundle / "COMPONENTS.csv", staged / "COMPONENTS.csv")
        shutil.copyfile(bundle / "setup" / "bundle.json", staged / MARKER)
        _move_into_target(staged, target)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
    system.add_to_menu(target, metadata["version"])


def verify_checksums(bundle: Path) -> list[Path]:
    """Return the files of `bundle`. Raise `InstallError` if one is missing or damaged."""
    files = []
    for line in (bundle / "SHA256SUMS").read_text(encoding="utf-8").splitlines():
        expected, _, name = line.partition("  ")
        if not (bundle / name).is_file():
            raise InstallError(f"{bundle / name} is missing: copy the whole bundle again.")
        with (bundle / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                raise InstallError(f"{bundle / name} is damaged: copy the bundle again.")
        files.append(bundle / name)
    return files


def prepare_staging(target: Path, required_bytes: int) -> Path:
    """Return an empty staging directory in `target`. Raise `InstallError` unless `target` is
    new, empty or Locum's own, and has `required_bytes` free."""
    if not (target / MARKER).exists() and target.exists() and any(target.iterdir()):
        raise InstallError(f"{target} holds other files: give --into a new or an empty folder.")
    staged = target / ".new"
    shutil.rmtree(staged, ignore_errors=True)
    target.mkdir(parents=True, exist_ok=True)
    if (free := shutil.disk_usage(target).free) < required_bytes:
        raise InstallError(
            f"Locum needs {required_bytes / 1e9:.1f} GB in {target}, which has {free / 1e9:.1f} GB "
            "free: make room, or give --into a folder on another disk."
        )
    (target / MARKER).touch()
    staged.mkdir()
    return staged


def _install_wheels(staged: Path, directory: Path, wheels: list[str]) -> None:
    # With _run_command's empty settings file, --isolated ignores a clinic's pip settings.
    pip = [str(staged / system.PYTHON), "-I", "-m", "pip", "--isolated", "install", "--quiet"]
    pip += ["--no-index", "--no-deps", "--no-compile", "--no-cache-dir"]
    pip += ["--no-warn-script-location", "--root-user-action=ignore"]
    _run_command([*pip, *wheels], "The libraries were not installed", cwd=directory)


def _move_into_target(staged: Path, target: Path) -> None:
    """Replace what the installer brings. Whatever else `target` holds is the user's."""
    new = sorted(staged.iterdir(), key=lambda path: path.name != "python")
    (staged / "old").mkdir()
    for path in new:
        try:
            if (target / path.name).exists():
                (target / path.name).rename(staged / "old" / path.name)
        except PermissionError:  # Windows moves no program that is running
            raise InstallError(f"{target} is in use: close Locum, and install again.") from None
        path.rename(target / path.name)


def _run_command(command: list[str], failure: str, cwd: Path | None = None) -> None:
    if subprocess.call(command, cwd=cwd, env=os.environ | {"PIP_CONFIG_FILE": os.devnull}):
        raise InstallError(f"{failure}: see the message above, and run the installer again.")


if __name__ == "__main__":
    sys.exit(main())
