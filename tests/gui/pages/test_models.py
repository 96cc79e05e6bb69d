"""The Welcome and Models pages."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from locum.running.events import finish
from locum_models import store
from locum_models.install import packs

VOICE = "piper-john"


def get_model_states(page):
    return {model.name: model.state for model in page.table.rows}


def show_loaded_page(qtbot, main_window, name):
    page = main_window.show_page(name)
    qtbot.waitUntil(lambda: bool(page.table.rows), timeout=20_000)
    return page


@pytest.fixture
def pack(tmp_path, monkeypatch):
    finish(packs.write_pack([VOICE], tmp_path / "stick"))
    monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "home"))
    return tmp_path / "stick"


def test_model_is_installed_from_pack_verified_and_removed(
    qtbot, main_window, pack, choose_directory, wait_for_dialog
):
    welcome = show_loaded_page(qtbot, main_window, "welcome")
    assert set(get_model_states(welcome).values()) == {"Not installed"}
    assert all(model.size_mb and model.licence for model in welcome.table.rows)
    assert welcome.download_button.property("kind") == "primary"
    assert not welcome.first_visit_button.isEnabled()
    choose_directory(pack)
    welcome.pack_button.click()
    qtbot.waitUntil(lambda: get_model_states(welcome)[VOICE] == "Installed", timeout=60_000)

    page = show_loaded_page(qtbot, main_window, "models")
    with store.locate_model(VOICE).open("rb+") as file:
        file.write(b"rot")
    page.verify_button.click()
    qtbot.waitUntil(main_window.banner.isVisible, timeout=60_000)
    assert f"Damaged: {VOICE}." in main_window.banner.message.text()

    page.only_installed.click()
    page.table.selectRow(0)
    page.remove_button.click()
    wait_for_dialog("Remove 1 model?").confirm_button.click()
    qtbot.waitUntil(lambda: get_model_states(page)[VOICE] == "Not installed", timeout=60_000)
    assert not (store.get_root() / VOICE).exists()


def test_download_starts_only_on_click_and_reports_http_error(
    qtbot, main_window, tmp_path, monkeypatch
):
    requested_paths = []

    class NotFoundHandler(BaseHTTPRequestHandler):
        def do_GET(self):
            requested_paths.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), NotFoundHandler) as hub:
        (server_thread := threading.Thread(target=hub.serve_forever, args=(0.05,))).start()
        try:
            monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
            monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "home"))
            page = show_loaded_page(qtbot, main_window, "welcome")
            assert requested_paths == []
            page.download_button.click()
            qtbot.waitUntil(main_window.banner.isVisible, timeout=60_000)
        finally:
            hub.shutdown()
            server_thread.join()
    assert "SmolLM2" in requested_paths[0]
    assert "smollm2-1.7b" in main_window.banner.message.text()
    assert page.download_button.isEnabled()


def test_welcome_page_starts_first_visit(qtbot, main_window):
    page = show_loaded_page(qtbot, main_window, "welcome")
    assert page.first_visit_button.property("kind") == "primary"
    page.first_visit_button.click()
    assert main_window.stack.currentWidget() is main_window.pages["visit"]
    qtbot.waitUntil(lambda: main_window.context.job_runner.busy, timeout=60_000)


def test_missing_model_error_links_to_models_page(main_window):
    main_window.context.failed.emit("The model x is not installed: run `locum models get x`.")
    assert main_window.models_button.isVisible()
    main_window.models_button.click()
    assert main_window.stack.currentWidget() is main_window.pages["models"]
