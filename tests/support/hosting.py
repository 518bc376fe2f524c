"""A site served on loopback for as long as a `with` block lasts."""

from contextlib import contextmanager
from threading import Thread

from hanoi.site.serve import SiteHandler, SiteServer


@contextmanager
def hosted(folder, handler=SiteHandler):
    with SiteServer(0, handler) as server:
        server.folder = folder
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
