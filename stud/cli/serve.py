"""`stud serve`: builds the site and serves it."""

from functools import partial

from stud.cli.console import Console, ExitStatus
from stud.cli.site import LANGUAGES, languages_in
from stud.cli.usage import Option
from stud.cli.values import whole_number
from stud.messages import Message

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000


def run(
    console: Console, rules: str | None, port: int | None, host: str | None, languages: str | None
) -> ExitStatus:
    from uvicorn import Config

    from stud.site.server import application
    from stud.site.serving import listen, serve
    from stud.site.site_files import SiteFiles
    from stud.site.variant import Variant
    from stud.spec.books import load_rules

    def announce(url: str) -> None:
        ready = Message("serve.ready", "The site is at {url} (Ctrl+C stops it).", url=url)
        console.result({"url": url}, ready)

    book, spoken = load_rules(rules), languages_in(languages, console)
    variant = Variant(live=True, languages=spoken)
    address = DEFAULT_HOST if host is None else host, DEFAULT_PORT if port is None else port
    with listen(*address) as listener:

        def configure(files: SiteFiles) -> Config:
            first, review = console.language, []
            if first.locales.roots[1:]:  # the shipped catalogs are never written to
                from stud.site.review_routes import review_routes

                review = review_routes(book, files, first, variant)
            app = application(book, files, first, listener.getsockname()[0], review)
            # A header must not be able to pass for the address that a request came from.
            return Config(app, log_level="error", proxy_headers=False)

        console.complain(Message("serve.building", "Building the site…"))
        serve(book, listener, console.language, variant, configure, announce)
    return ExitStatus.ALL_WELL


_PORT_HELP = Message(
    "help.serve.port", "the port (default: {port}; 0 picks a free one)", port=DEFAULT_PORT
)
_HOST_HELP = Message(
    "help.serve.host",
    "the address to listen on (default: {host}, which only this computer can reach)",
    host=DEFAULT_HOST,
)
PARAMETERS = [
    Option("--port N", _PORT_HELP, partial(whole_number, 0, 65535)),
    Option("--host ADDRESS", _HOST_HELP),
    LANGUAGES,
]
