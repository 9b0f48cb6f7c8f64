"""The `stud` command."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from stud.cli import audit, check, conform, hand, odds, rules, serve, site, verify
from stud.cli.arguments import Command, language_asked_for, parse_arguments
from stud.cli.console import Console, Status
from stud.errors import InputError
from stud.files import file_error
from stud.i18n.language import language_from_environment

COMMANDS: dict[str, Command] = {
    "serve": serve.COMMAND,
    "site": site.COMMAND,
    "check": check.COMMAND,
    "hand": hand.COMMAND,
    "audit": audit.COMMAND,
    "verify": verify.COMMAND,
    "rules": rules.COMMAND,
    "conform": conform.COMMAND,
    "odds": odds.COMMAND,
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Suits and Cyrillic must survive a pipe on Windows, which uses a legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    console = Console(language_from_environment())
    try:
        console = Console(language_asked_for(words) or console.language)
        arguments = parse_arguments(words, COMMANDS, console.language)
        status = COMMANDS[arguments.command].run(arguments, console)
        sys.stdout.flush()
        return status
    except InputError as error:
        console.complain(error.message, error.place)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        fault = file_error(error, Path(error.filename or "."))
        console.complain(fault.message, fault.place)
    except KeyboardInterrupt:
        pass
    return Status.COULD_NOT_RUN
