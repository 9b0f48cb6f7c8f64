"""Serving the site to this computer alone."""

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


def serve(
    book: RuleBook, listener: socket.socket, first: Language, announce: Callable[[str], None]
) -> None:
    # A polite kill ends the server as Ctrl+C does, so that the built site is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="stud-site-") as folder:
        build_site(book, Path(folder), first)
        app = Starlette(routes=[Mount("/", StaticFiles(directory=folder, html=True))])
        with suppress(KeyboardInterrupt):
            announce(f"http://{HOST}:{listener.getsockname()[1]}/")
            uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])


def listen(port: int) -> socket.socket:
    """Called before the build: a busy port is reported at once, and an early browser waits."""
    try:
        return socket.create_server((HOST, port))
    except OSError:
        message = Message(
            "serve.port-taken",
            "Port {port} is in use or not allowed. Choose another with --port.",
            port=port,
        )
        raise InputError(message) from None
