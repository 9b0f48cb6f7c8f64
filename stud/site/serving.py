"""Running a server: its port, and the site that is built or restored while it starts."""

import errno
import ipaddress
import signal
import socket
from collections.abc import Callable
from threading import Thread
from time import sleep

import uvicorn

from stud.errors import InputError
from stud.files.writing import scratch_folder
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.cache import CachedSite
from stud.site.server import in_a_url
from stud.site.site_files import SiteFiles
from stud.site.variant import Variant
from stud.spec.books import RuleBook

_SECONDS_TO_STOP = 5  # for requests that are being answered


def serve(
    book: RuleBook,
    listener: socket.socket,
    first: Language,
    variant: Variant,
    configure: Callable[[SiteFiles], uvicorn.Config],
    announce: Callable[[str], None],
    when_whole: Callable[[], None] = lambda: None,
) -> None:
    """Serve the site until interrupted. `announce` gets its address once pages can be read.

    The site comes from the cache, or else the rest of it is built while the first pages are served.
    Then `when_whole` is called.
    """
    # SIGTERM ends the server as Ctrl+C does, so that the built site is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    host, port = listener.getsockname()[:2]
    cached = CachedSite(book, first, variant)
    with scratch_folder() as folder:
        files = SiteFiles(folder)
        config = configure(files)
        server = uvicorn.Server(config)
        # The build keeps the main thread, where it can be interrupted and report its errors.
        thread = Thread(target=server.run, args=([listener],), daemon=True)

        def start_serving() -> None:
            thread.start()
            announce(f"{'https' if config.is_ssl else 'http'}://{in_a_url(host)}:{port}/")

        try:
            if cached.restore(folder):
                start_serving()
            else:
                from stud.site.build import build_site  # slow to import

                files.building.set()
                build_site(book, folder, first, variant, start_serving)
                files.building.clear()
                cached.store(folder)
            when_whole()
            while thread.is_alive():
                sleep(1)  # on Windows, Ctrl+C would not interrupt `join`
        except KeyboardInterrupt:
            if not thread.is_alive():
                raise
        finally:
            files.building.clear()
            server.should_exit = True
            if thread.is_alive():
                thread.join(_SECONDS_TO_STOP)


def listen(host: str, port: int) -> socket.socket:
    """Open the port. Done before the build, so that a busy one is reported at once."""
    not_here = Message("serve.host", "“{host}” is not an IP address of this computer.", host=host)
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
        family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
        listener = socket.create_server((str(address), port), family=family)
        # asyncio sets this only on sockets of its own. Without it, a short reply waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return listener
    except ValueError:
        raise InputError(not_here, "--host") from None
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise InputError(not_here, "--host") from None
        message = Message(
            "serve.port-taken",
            "Port {port} is in use or not allowed. Choose another with --port.",
            port=port,
        )
        raise InputError(message) from None
