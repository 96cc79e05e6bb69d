"""Running the set-up steps, and then the command."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import system_packages
from environment import Environment, SetupError, print_message
from prerequisites import Prerequisites, find_prerequisites

ROOT = Path(__file__).resolve().parent.parent


def main(args: list[str]) -> int:
    """Set up what the command line `args` needs, run it, and return its exit status."""
    environment, prerequisites = Environment(ROOT), find_prerequisites(args)
    try:
        set_up_environment(environment, prerequisites)
        if status := download_models(environment, prerequisites):
            return status
    except (SetupError, OSError) as error:
        print_message(str(error))
        return 1
    except KeyboardInterrupt:
        print_message("Stopped. The same command goes on from here.")
        return 1
    if prerequisites.tests:
        os.chdir(ROOT)
        return exec_command([str(environment.python), "-m", "pytest", *args[1:]])
    return exec_command([str(environment.python), str(ROOT / "main.py"), *args])


def set_up_environment(environment: Environment, prerequisites: Prerequisites) -> None:
    """Run the pending steps for `prerequisites`. With none pending, use no network."""
    if not environment.is_created():
        system_packages.ensure_packages(required=system_packages.find_missing_for_venv())
        environment.create_venv()
    environment.choose_build()
    first_time = not environment.has_llama()
    environment.install_libraries(tests=prerequisites.tests)

    # Qt must be installed before its missing libraries can be found, and g++ before llama.cpp.
    required = system_packages.find_missing_for_building() if first_time else set()
    optional: set[str] = set()
    needs_qt = prerequisites.window or prerequisites.tests
    if first_time or needs_qt:
        qt = system_packages.find_missing_for_qt(environment.directory)
        playback = system_packages.find_missing_for_playback()
        (required if needs_qt else optional).update(qt)
        (required if prerequisites.tests else optional).update(playback)
    if prerequisites.tests:
        required |= system_packages.find_missing_for_tests()
    # Without PortAudio the window is only silent, which is not worth a download at every start.
    system_packages.ensure_packages(required, optional, install=first_time or bool(required))

    environment.install_torch()
    environment.install_llama()
    environment.install_locum()


def download_models(environment: Environment, prerequisites: Prerequisites) -> int:
    """Download the models in `prerequisites`, and return the exit status."""
    if not prerequisites.models:
        return 0
    command = [str(environment.python), "-m", "locum", "models", "get", *prerequisites.models]
    if not prerequisites.tests:
        command.append("--if-needed")
    env = os.environ | prerequisites.model_variables
    return subprocess.call(command, env=env, stdout=subprocess.DEVNULL)


def exec_command(command: list[str]) -> int:
    """Run `command` so that it receives Ctrl+C and sets the exit status."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
