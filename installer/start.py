"""Set up what a command needs, then run it. This needs only Python's standard library.

python3 installer/start.py               open the window
python3 installer/start.py ARGS          run `locum ARGS` in the current directory
python3 installer/start.py test [ARGS]   run `pytest ARGS`
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be the one that starts this file)
        sys.exit("Locum needs Python 3.11 or newer: run this again with one, as python3.11.")

    # Set-up shares two modules with Locum, which is not installed yet. They need only Python.
    sys.path += [str(Path(__file__).resolve().parents[1] / top) for top in ("gui", "models")]
    from launch import main

    sys.exit(main(sys.argv[1:]))
