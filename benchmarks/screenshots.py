"""Capture every page and tab at 1366x768, in both themes, empty and with data.

xvfb-run -s "-screen 0 1366x768x24" python benchmarks/screenshots.py --out DIR
    [--corpus DIR] [--study DIR] [--cohort DIR]
"""

import argparse
from pathlib import Path

from PySide6.QtWidgets import QApplication, QTabWidget

from event_loop import create_delay, open_main_window, wait_until
from locum.corpus.folder import list_visit_directories
from locum_gui import theme
from locum_gui.main_window import PAGES

WINDOW_SIZE = 1366, 700  # the screen, minus a title bar and a task bar


def capture_pages(window, output_directory, state, names):
    for theme_name, colors in ("light", theme.LIGHT), ("dark", theme.DARK):
        theme.apply_theme(QApplication.instance(), colors)
        for name in names:
            tabs = window.show_page(name).findChild(QTabWidget)
            for index in range(tabs.count() if tabs else 1):
                if tabs:
                    tabs.setCurrentIndex(index)
                wait_until(create_delay(0.4))
                path = output_directory / f"{name}-{index}-{state}-{theme_name}.png"
                window.grab().save(str(path))


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    for directory in "corpus", "study", "cohort":
        parser.add_argument(f"--{directory}", type=Path)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    directories = {
        "visit": args.corpus and list_visit_directories(args.corpus)[0],
        "corpus": args.corpus,
        "elderly": args.study,
        "cognition": args.cohort,
        "privacy": None,
    }
    with open_main_window() as window:
        window.resize(*WINDOW_SIZE)
        session = window.show_page("visit").session
        wait_until(lambda: session.form.is_ready)
        capture_pages(window, args.out, "empty", PAGES)
        for name, directory in directories.items():
            window.show_page(name, directory)
        wait_until(create_delay(4))
        if session.visit:
            session.player.seek_to(session.player.duration / 3)
        capture_pages(window, args.out, "full", directories)


if __name__ == "__main__":
    main()
