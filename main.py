"""Open the window or, with arguments, run the command line."""

import sys
from importlib import import_module

if __name__ == "__main__":
    sys.exit(import_module("locum.cli" if sys.argv[1:] else "locum_gui.app").main())
