"""Each way of installing, tried for real on Linux. A step that fails stops the script.

python benchmarks/installation.py bundle dist/locum-VERSION-linux-cpu --work DIR     (as root)
python benchmarks/installation.py packages --work DIR
python benchmarks/installation.py gpu --work DIR

The last two use the committed code and the installed models. All leave their files in DIR.
"""

import argparse
import configparser
import json
import os
import re
import shlex
import shutil
import stat
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NOBODY = 65534
# What a clinic's PC lacks. They are hidden in the test's own mount namespace only.
ABSENT = """
    bin/cc bin/c++ bin/gcc* bin/g++* bin/*-gnu-gcc* bin/*-gnu-g++* bin/cmake bin/make bin/python*
    lib/*/libportaudio* lib/*/libgomp* lib/*/libEGL.* lib/*/libGL.* lib/*/libxkbcommon-x11*
    lib/*/libxcb-cursor* lib/*/libxcb-icccm* lib/*/libxcb-image* lib/*/libxcb-keysyms*
    lib/*/libxcb-render-util* lib/*/libxcb-util* lib/*/libxcb-xkb*
"""
ISOLATE = f"""
    mount -t overlay overlay -o "lowerdir=$1:/usr" /usr
    mount --bind -o ro,noexec "$2" "$2"
    shift 2
    exec setpriv --reuid={NOBODY} --regid={NOBODY} --clear-groups --no-new-privs env -i "$@"
"""
# An EVEX prefix marks every AVX-512 instruction. The others are AVX-VNNI and AMX.
BEYOND_AVX2 = re.compile(r":\t62 [^\t]*\t\w|\t(\{vex\} )?vpdp|%[zt]mm\d|%k[0-7]")


def run_step(description, *command, **options):
    start = time.monotonic()
    result = subprocess.run(command, capture_output=True, text=True, **options)
    if result.returncode:
        sys.exit(f"{description} failed:\n{result.stdout[-4000:]}\n{result.stderr[-4000:]}")
    print(f"{description}: {time.monotonic() - start:.0f} s", flush=True)
    return result.stdout


def check_condition(condition, description):
    if not condition:
        sys.exit(f"Check failed: {description}")
    print(description, flush=True)


def check_visit(output_directory):
    (record,) = output_directory.glob("*/visit.json")
    visit = json.loads(record.read_bytes())
    is_complete = all(
        (record.parent / name).stat().st_size for name in (visit["audio"]["file"], "note.md")
    )
    check_condition(
        is_complete, f"  {len(visit['turns'])} turns, {visit['audio']['duration']:.0f} s, a note"
    )


def build_demo_args(output_directory):
    return "demo", "--minutes", "1", "--out", output_directory


def format_size(directory):
    return f"{sum(path.lstat().st_size for path in directory.rglob('*')) / 1e9:.2f} GB"


def count_instructions(wheel, scratch):
    """How many of llama.cpp's instructions use AVX2's registers, and how many need more."""
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if re.match(r"llama_cpp/.*\.so$", name)]
        libraries = [archive.extract(name, scratch / "llama") for name in names]
    lines = subprocess.check_output(["objdump", "-d", *libraries], text=True).splitlines()
    return sum("%ymm" in line for line in lines), sum(map(bool, map(BEYOND_AVX2.search, lines)))


@contextmanager
def start_display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def check_bundle(bundle, scratch):
    wide, beyond = count_instructions(next(bundle.glob("wheels/llama*")), scratch)
    check_condition(
        wide and not beyond, f"llama.cpp: {wide} 256-bit instructions, {beyond} beyond AVX2"
    )
    home, hidden = scratch / "home of 看護師 #1", scratch / "hidden"
    home.mkdir()
    os.chown(home, NOBODY, NOBODY)
    for path in {path for pattern in ABSENT.split() for path in Path("/usr").glob(pattern)}:
        whiteout = hidden / path.relative_to("/usr")
        whiteout.parent.mkdir(parents=True, exist_ok=True)
        os.mknod(whiteout, stat.S_IFCHR, 0)
    program = home / ".local/opt/locum"
    entry = home / ".local/share/applications/locum.desktop"

    with start_display() as display:
        user = ["unshare", "--net", "--mount", "sh", "-ec", ISOLATE, "sh", hidden, bundle]
        user += [f"HOME={home}", f"PATH={home}/.local/bin:/usr/bin:/bin", "LANG=C.UTF-8"]
        user += [f"DISPLAY={display}"]
        probe = "id -u; tail -n +2 /proc/net/route; command -v gcc python3 || true"
        output = run_step("Isolating", *user, "sh", "-c", probe)
        check_condition(output == f"{NOBODY}\n", "  not root, no route, no compiler, no Python")

        run_step("Installing, with the self-test", *user, "sh", bundle / "install.sh", cwd=home)
        print(f"  bundle {format_size(bundle)}, installed program {format_size(program)}")
        print((program / "self-test.txt").read_text(encoding="utf-8"))
        run_step("pip check", *user, program / "python/bin/python", "-I", "-m", "pip", "check")
        run_step("The demo", *user, "locum", *build_demo_args(home / "visit"), cwd=home)
        check_visit(home / "visit")
        open_from_menu(entry, user, display, scratch / "window.png")

        run_step("Uninstalling", *user, program / "uninstall.sh", cwd=home)
    leftovers = [program, entry, *home.glob(".local/bin/*"), *home.glob(".locum-setup*")]
    check_condition(
        not any(map(os.path.lexists, leftovers)), "  program, commands and menu entry are gone"
    )
    check_condition(any(home.glob(".local/share/locum/models/*/*.gguf")), "  the models are kept")
    check_visit(home / "visit")


def open_from_menu(entry, user, display, screenshot):
    fields = configparser.ConfigParser(interpolation=None)
    fields.read(entry, encoding="utf-8")
    grab = (
        "import sys; from PySide6.QtGui import QGuiApplication as A; a = A([]); "
        "picture = a.primaryScreen().grabWindow(0).toImage(); picture.save(sys.argv[1]); "
        "print(picture.pixelColor(600, 400).lightness())"
    )
    with subprocess.Popen([*user, *shlex.split(fields["Desktop Entry"]["Exec"])]) as window:
        time.sleep(20)
        variables = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        light = run_step("A screenshot", sys.executable, "-c", grab, screenshot, env=variables)
        running = window.poll() is None
        window.terminate()
    check_condition(running and int(light), f"  the menu entry opens the window: {screenshot.name}")


def check_packages(scratch):
    pip, locum = scratch / "venv/bin/pip", scratch / "venv/bin/locum"
    clone = clone_repository(scratch)
    run_step("A new environment", sys.executable, "-m", "venv", scratch / "venv")
    run_step("Building the wheel", pip, "wheel", "--no-deps", "--wheel-dir", scratch, clone)
    pinned = shutil.copy(clone / "installer/requirements.txt", scratch)
    shutil.rmtree(clone)
    for name, source in (
        ("wheel", next(scratch.glob("locum-*.whl"))),
        ("git", f"git+{ROOT.as_uri()}"),
    ):
        # pip finds the dependencies from the package's own list. The pins only choose versions.
        run_step(f"pip install, from {name}", pip, "install", "--no-compile", "-c", pinned, source)
        run_step("  the demo", locum, *build_demo_args(scratch / name), cwd=scratch)
        check_visit(scratch / name)
        run_step("  pip uninstall", pip, "uninstall", "--yes", "locum")


def check_gpu(scratch):
    clone = clone_repository(scratch)
    start = (sys.executable, clone / "installer/start.py")
    options = {"env": os.environ | {"LOCUM_BUILD": "gpu"}, "cwd": scratch}
    run_step("Setting up the GPU set", *start, "--help", **options)
    print(f"  {format_size(clone / '.venv')}")
    listing = run_step("pip list", clone / ".venv/bin/pip", "list", "--format=freeze")
    print(*re.findall(r"^(?:onnxruntime|torch|nvidia.cublas).*", listing, re.MULTILINE))
    print(run_step("locum check", *start, "check", **options))
    run_step("The demo", *start, *build_demo_args(scratch / "visit"), **options)
    check_visit(scratch / "visit")


def clone_repository(scratch):
    run_step("Cloning", "git", "clone", ROOT, scratch / "clone")
    return scratch / "clone"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("route", choices=("bundle", "packages", "gpu"))
    parser.add_argument("bundle", nargs="?", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="a new world-readable directory")
    args = parser.parse_args()
    if (args.route == "bundle") != bool(args.bundle):
        parser.error("the bundle route, and no other, takes a bundle's directory")
    scratch = args.work.resolve()
    scratch.mkdir(parents=True)
    if args.route == "bundle":
        check_bundle(args.bundle.resolve(), scratch)
    else:
        {"packages": check_packages, "gpu": check_gpu}[args.route](scratch)


if __name__ == "__main__":
    main()
