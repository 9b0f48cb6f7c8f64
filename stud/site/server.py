"""Serving the site to this computer alone."""

import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from stud.errors import InputError
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.build import build_site
from stud.spec.books import RuleBook

HOST = "127.0.0.1"


def serve(book: RuleBook, port: int, first: Language, announce: Callable[[str], None]) -> None:
    # A polite kill ends the server as Ctrl+C does, so that the built site is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _claim(port) as listener, TemporaryDirectory(prefix="stud-site-") as folder:
        build_site(book, Path(folder), first)
        app = Starlette(routes=[Mount("/", StaticFiles(directory=folder, html=True))])
        listener.listen()
        with suppress(KeyboardInterrupt):
            announce(f"http://{HOST}:{listener.getsockname()[1]}/")
            uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])


def _claim(port: int) -> socket.socket:
    """Taken before the build, so that a busy port is reported at once."""
    listener = socket.socket()
    if os.name != "nt":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
    except OSError:
        listener.close()
        message = Message(
            "serve.port-taken",
            "Port {port} is in use or not allowed. Choose another with --port.",
            port=port,
        )
        raise InputError(message) from None
    return listener
