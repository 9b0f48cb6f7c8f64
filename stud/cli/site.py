"""`stud site`"""

from argparse import Namespace
from pathlib import Path

from stud.cli.arguments import Argument, Command
from stud.cli.console import Console, Status
from stud.messages import Message


def run(arguments: Namespace, console: Console) -> Status:
    from stud.site.output import write_site
    from stud.spec.books import load_rules

    out = Path(arguments.out)
    write_site(load_rules(arguments.rules), out, console.language)
    if arguments.json:
        console.emit({"index": str(out / "index.html")})
    else:
        console.say(
            Message("site.written", "The site is ready: open {path}", path=out / "index.html")
        )
    return Status.ALL_WELL


COMMAND = Command(
    Message("help.site", "write the site, in every language, to a folder"),
    (Argument("--out", Message("help.site.out", "the folder to write to"), "DIR", required=True),),
    run,
)
