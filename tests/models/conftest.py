"""An empty store, and a hub on the loopback address that can misbehave."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    directory = tmp_path / "home #1 模型"
    monkeypatch.setenv("LOCUM_HOME", str(directory))
    for role in ("LANGUAGE", "RECOGNITION", "ENTAILMENT"):
        monkeypatch.delenv(f"LOCUM_{role}_MODEL", raising=False)
    return directory


class Hub(ThreadingHTTPServer):
    """Answers as the real one does: with its headers, and a redirect to storage."""

    commit = "c0ffee00" * 5

    def __init__(self):
        super().__init__(("127.0.0.1", 0), HubHandler)
        self.files = {}  # by "repo/file"
        self.checksums = {}  # where the hub states another than the true one
        self.downloads = []  # (path, first byte)
        self.truncate_after = None
        self.supports_ranges = True
        self.status = None


class HubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        hub = self.server
        repo, _, rest = self.path.removeprefix("/storage")[1:].partition("/resolve/")
        key = f"{repo}/{rest.partition('/')[2]}"
        if hub.status or key not in hub.files:
            return self.send_headers(hub.status or 403, {})
        data = hub.files[key]
        if not self.path.startswith("/storage"):
            checksum = hub.checksums.get(key, hashlib.sha256(data).hexdigest())
            headers = {"X-Repo-Commit": hub.commit, "X-Linked-ETag": f'"{checksum}"'}
            return self.send_headers(302, {"Location": f"/storage{self.path}", **headers})
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.supports_ranges else 0
        self.send_headers(206 if start else 200, {"ETag": "0" * 64}, len(data) - start)
        if self.command == "GET":
            hub.downloads.append((self.path, start))
            self.wfile.write(data[start:][: hub.truncate_after])
        return None

    def send_headers(self, status, headers, length=0):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": length}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(empty_home, monkeypatch):
    with Hub() as server:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
