"""Functions that drive and inspect the Visit page in tests."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from locum.corpus.folder import load_visit

JOB_TIMEOUT_MS = 240_000


def get_banner_text(page):
    return page.window().banner.message.text()


def get_column_texts(page, column):
    model = page.dialogue.model
    return [model.index(row, column).data() for row in range(model.rowCount())]


def get_item_texts(evidence_list):
    return [
        evidence_list.list_view.item(row).text() for row in range(evidence_list.list_view.count())
    ]


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def click_row(qtbot, view, row, column=0):
    point = view.visualRect(view.model().index(row, column)).center()
    qtbot.mouseClick(view.viewport(), Qt.LeftButton, pos=point)


def activate_item(box, text):
    """Select `text` in `box` and emit `activated`, as a user's selection does."""
    box.setCurrentIndex(index := box.findText(text))
    assert index >= 0
    box.activated.emit(index)


def stub_file_dialogs(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))
    for name in "getOpenFileName", "getSaveFileName":
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))


def wait_for_job(qtbot, page):
    qtbot.waitUntil(lambda: not page.context.job_runner.busy, timeout=JOB_TIMEOUT_MS)


def wait_for_new_visit(qtbot, page):
    before = page.session.visit
    qtbot.waitUntil(
        lambda: page.session.visit not in (None, before) or bool(get_banner_text(page)),
        timeout=JOB_TIMEOUT_MS,
    )
    assert get_banner_text(page) == ""
    return load_visit(page.session.directory)


def play_to_end(qtbot, player, start_playback):
    stopped = {"check_params_cb": lambda playing: not playing, "timeout": JOB_TIMEOUT_MS}
    with qtbot.waitSignal(player.playing_changed, **stopped):
        start_playback()
