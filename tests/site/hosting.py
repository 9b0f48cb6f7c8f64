"""A local server that stands for a static host, and for the line between it and a phone."""

import mimetypes
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/staff/stud-rules/"


class Host:
    """Serves `folder` under a sub-path, and lets browsers keep its files for ten minutes."""

    def __init__(self, folder):
        self.folder = folder
        self.down = False  # no request gets through
        self.stalled = False  # requests get through, and are never answered
        self.drops = lambda path: False  # whether the connection breaks on this request
        self.status = None  # of every answer, when the host is out of order
        self.instead = {}  # the bytes to send for some paths
        self.sent = []  # the method and path of each request that was answered
        self._ended = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._ended.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, method, address):
        """The status, type and body for a request, or nothing if the connection breaks."""
        path = unquote(urlsplit(address).path).removeprefix(SUB_PATH)
        path += "index.html" if path.endswith("/") or not path else ""
        if self.stalled:
            self._ended.wait()
        if self.down or self.stalled or self.drops(path):
            return None
        self.sent.append((method, path))
        file, kind = self.folder / path, mimetypes.guess_type(path)[0] or "text/plain"
        if path in self.instead:
            return 200, kind, self.instead[path]
        if self.status or path.startswith("/") or not file.is_file():
            return self.status or 404, "text/html", b"<title>No</title>Nothing is here."
        return 200, kind, file.read_bytes()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if answer := self.server.host.answer(self.command, self.path):
            status, kind, body = answer
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", len(body))
                self.send_header("Cache-Control", "max-age=600" if status == 200 else "no-store")
                self.end_headers()
                self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


def wait_for_copy(page):
    """Wait until the page says that its language is saved whole."""
    page.wait_for_selector('.stud-offline[data-state="complete"]', timeout=90_000)
