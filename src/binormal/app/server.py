"""Starts the app on the loopback address, and stops it together with its runs."""

import logging
import mimetypes
import os
import secrets
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from werkzeug.serving import make_server

from binormal.app.folder import Folder
from binormal.app.guard import LOOPBACK, Guard
from binormal.app.pages import Pages
from binormal.errors import Problem, UserError

# Windows takes these from its registry, where another program may have changed them. A browser then refuses the file.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


class Server:
    def __init__(self, folder: Path, port: int = 0) -> None:
        for ending, kind in TYPES.items():
            mimetypes.add_type(kind, ending)
        try:
            listening = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise UserError(Problem("app_port", port=port, reason=os.strerror(error.errno or 0))) from error
        with listening:
            folder.mkdir(parents=True, exist_ok=True)
            self.port, self.token = listening.getsockname()[1], secrets.token_urlsafe(24)
            self.pages = Pages(Folder(folder.resolve()))
            guarded = Guard(self.pages.flask, self.port, self.token)
            self.http = make_server(LOOPBACK, self.port, guarded, threaded=True, fd=listening.fileno())
        logging.getLogger("werkzeug").setLevel(logging.ERROR)  # a log of the requests would hold the token

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/{self.token}/"

    def run(self) -> None:
        """Until Ctrl-C, or until another thread calls `http.shutdown`."""
        try:
            self.http.serve_forever()
        finally:
            self.pages.unfinished.is_closing = True
            for run in self.pages.runs.values():
                run.cancel()


def serve(folder: Path, port: int, open_browser: bool) -> None:
    server = Server(folder, port)
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):  # Windows has no SIGHUP
        signal.signal(ending, signal.default_int_handler)
    with suppress(KeyboardInterrupt):  # it may come as soon as the address is printed
        print(f"binormal is at this address until you press Ctrl-C:\n\n    {server.address}\n", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run()
