"""`stud serve`"""

import re
from argparse import Namespace

from stud.cli.arguments import Argument, Command
from stud.cli.console import Console, Status
from stud.errors import InputError
from stud.messages import Message

DEFAULT_PORT = 8000


def run(arguments: Namespace, console: Console) -> Status:
    from stud.site.server import listen, serve
    from stud.spec.books import load_rules

    port = str(DEFAULT_PORT) if arguments.port is None else arguments.port
    if not re.fullmatch(r"\d{1,5}", port) or int(port) > 65535:
        message = Message(
            "usage.port", "A port is a number from 0 to 65535, not “{text}”.", text=port
        )
        raise InputError(message, "--port")

    def announce(url: str) -> None:
        if arguments.json:
            console.emit({"url": url})
        else:
            console.say(Message("serve.ready", "The site is at {url} (Ctrl+C stops it).", url=url))

    book = load_rules(arguments.rules)
    with listen(int(port)) as listener:
        console.complain(Message("serve.building", "Building the site…"))
        serve(book, listener, console.language, announce)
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
    ),
    run,
)
