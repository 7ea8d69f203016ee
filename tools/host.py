"""A stand-in for GitHub Pages, for tests and benchmarks: a sub-path, and ten minutes of caching."""

import contextlib
import socket
import threading
import time
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from game.cli.serve import SiteHandler

SUB_PATH = "/some/where/"


class Host:
    """Serves `folder` at `url`. Set `folder` to deploy another site, and `cut` to break downloads."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cut: Callable[[str], bool] = lambda path: False
        self.extras: dict[str, Path] = {}  # Files to serve besides the site's own.
        self.requests: list[str] = []
        self._connections: set[socket.socket] = set()
        self._server: ThreadingHTTPServer | None = None
        self.port = 0
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self) -> None:
        """Starts serving; after `stop`, at the same address."""
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def wait_for(self, prefix: str, times: int) -> None:
        """Waits until paths that begin so have been asked for that many times."""
        deadline = time.monotonic() + 60
        while sum(path.startswith(prefix) for path in self.requests) < times:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{prefix} was not asked for {times} times: {self.requests}")
            time.sleep(0.05)

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        for connection in list(self._connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    host: Host


class _Handler(SiteHandler):
    server: _Server

    def handle(self) -> None:
        self.server.host._connections.add(self.connection)
        super().handle()
        self.server.host._connections.discard(self.connection)

    def do_GET(self) -> None:
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(SUB_PATH)
        self.directory = str(self.server.host.folder)
        self.server.host.requests.append(self.path[1:])
        del self.headers["If-Modified-Since"]  # Two sites built in one second must not pass for one.
        return super().do_GET()

    def translate_path(self, path: str) -> str:
        return str(self.server.host.extras.get(path[1:]) or super().translate_path(path))

    def send_response(self, code: int, message: str | None = None) -> None:
        SimpleHTTPRequestHandler.send_response(self, code, message)
        self.send_header("Cache-Control", "max-age=600" if code == 200 else "no-store")

    def copyfile(self, source: Any, outputfile: Any) -> None:
        data = source.read()
        if self.server.host.cut(self.path[1:]):
            data = data[: len(data) // 2]
            self.close_connection = True
        outputfile.write(data)
