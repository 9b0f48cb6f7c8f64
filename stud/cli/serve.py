"""`stud serve`"""

from argparse import Namespace

from stud.cli.arguments import Argument, Command, whole_number
from stud.cli.console import Console, Status
from stud.cli.site import LANGUAGES, languages_in
from stud.messages import Message

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000


def run(arguments: Namespace, console: Console) -> Status:
    from stud.site.server import listen, serve
    from stud.spec.books import load_rules

    port = whole_number("--port", arguments.port, range(2**16), DEFAULT_PORT)

    def announce(url: str) -> None:
        if arguments.json:
            console.emit({"url": url})
        else:
            console.say(Message("serve.ready", "The site is at {url} (Ctrl+C stops it).", url=url))

    book, spoken = load_rules(arguments.rules), languages_in(arguments, console)
    with listen(DEFAULT_HOST if arguments.host is None else arguments.host, port) as listener:
        console.complain(Message("serve.building", "Building the site…"))
        serve(book, listener, console.language, spoken, announce)
    return Status.ALL_WELL


COMMAND = Command(
    Message("help.serve", "build the site and serve it on this computer"),
    (
        Argument(
            "--port",
            Message(
                "help.serve.port",
                "the port (default: {port}; 0 picks a free one)",
                port=DEFAULT_PORT,
            ),
            "N",
        ),
        Argument(
            "--host",
            Message(
                "help.serve.host",
                "the address to listen on (default: {host}, which only this computer can reach)",
                host=DEFAULT_HOST,
            ),
            "ADDRESS",
        ),
        LANGUAGES,
    ),
    run,
)
