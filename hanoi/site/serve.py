"""Serving a built site on this machine only, under a sub-path as GitHub Pages does."""

import sys
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any

from hanoi.puzzle.errors import HanoiError
from hanoi.site.compiler import compiler_address, published_folder
from hanoi.site.places import Report

PREFIX = "/hanoi/"

# Named here because the system's own table can be wrong, on Windows above all.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(SimpleHTTPRequestHandler):
    server: "SiteServer"

    def send_head(self) -> Any:
        if self.path.startswith(PREFIX):
            with suppress(ValueError):  # a name that no file can have, such as %00
                try:
                    return super().send_head()
                except HanoiError as error:
                    self.server.report(error.message)
                    return self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        if self.path.partition("?")[0] in ("/", PREFIX.rstrip("/")):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", PREFIX)
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def translate_path(self, path: str) -> str:
        folder, start = self.server.folder, PREFIX
        if self.server.adds_compiler and path.startswith(compiler := PREFIX + compiler_address()):
            folder, start = published_folder(self.server.report), compiler
        self.directory = str(folder)
        return super().translate_path(path[len(start) - 1 :])

    def guess_type(self, path: Any) -> str:
        return _TYPES.get(Path(path).suffix) or super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since a player has no use for a request log."""


class SiteServer(ThreadingHTTPServer):
    folder: Path
    adds_compiler = False  # If true, the compiler is served from the cache, and installed on first request.
    report: Report
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share the port
    request_queue_size = 64

    def __init__(self, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        try:
            super().__init__(("127.0.0.1", port), handler)
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", None) or "ports run from 0 to 65535"
            raise HanoiError("port", port=str(port), reason=reason) from None

    def server_bind(self) -> None:
        # HTTPServer would also look up this machine's name, which takes 35 s on some Macs (bpo-35164).
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def serve_until_interrupted(self, meanwhile: Callable[[], object] | None = None) -> None:
        if meanwhile:  # in a thread, because opening a browser can wait until it closes
            Thread(target=meanwhile, daemon=True).start()
        with suppress(KeyboardInterrupt):
            self.serve_forever()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may drop a download
            super().handle_error(request, client_address)
