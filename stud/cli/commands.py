"""Finds the command that a command line names, runs it, and reports why it could not run."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

from stud.cli.console import Console, ExitStatus
from stud.cli.usage import Option, Parser, Words, print_help, split_at_dashes
from stud.errors import InputError, with_nearest
from stud.files.reading import file_error, reading_as
from stud.files.writing import Outputs
from stud.i18n.catalogs import ENGLISH, SHIPPED, Locales
from stud.i18n.language import Language, language_from_environment, language_named
from stud.messages import Message

# Each command is a module of this package, imported only when it is chosen. Its `run` is called
# with the console, the value of `--rules`, and the values of its `PARAMETERS` by name.
COMMANDS = {
    "serve": Message("help.serve", "build the site and serve it on this computer"),
    "site": Message("help.site", "write the site, in every language, to a folder"),
    "school": Message("help.school", "serve the site to a class, and keep its records"),
    "exam": Message("help.exam", "write a new exam on paper and, apart, its key"),
    "check": Message("help.check", "run scenarios against the reference engine"),
    "hand": Message("help.hand", "read and compare hands, with the reason for the winner"),
    "audit": Message("help.audit", "replay recorded hands against the rules"),
    "verify": Message(
        "help.verify", "prove the formal spec, and hold the engine and the scenarios to it"
    ),
    "rules": Message(
        "help.rules-command", "list, show and compare rule books, or start a house file"
    ),
    "conform": Message(
        "help.conform", "test another implementation, and say which rules it breaks"
    ),
    "odds": Message(
        "help.odds", "count the exact odds of Caribbean Stud, under the book’s pay table"
    ),
    "translate": Message("help.translate", "start, update and check translations"),
}
_ABOUT = Message("help.about", "The rules of Caribbean Stud and of the stud poker games.")
_NO_COMMAND = Message("usage.command", "There is no command “{name}”. The commands are {commands}.")
# Not an option of Click's, which would find `-h` inside a word such as `-notes.phh`.
_HELP = ("-h", "--help")

_LANGUAGE_OPTIONS = (
    Option("--lang CODE", Message("help.lang", "the language, such as en, pt_BR or ru")),
    Option("--locales DIR", Message("help.locales", "a folder with catalogs of your own")),
)
_RULES_HELP = Message(
    "help.rules", "the name of a rule book, or a house file’s path (default: as-written)"
)
_ENCODING_HELP = Message(
    "help.encoding", "the encoding of files that are not UTF-8, such as cp1250"
)
# These may stand before or after a command's name.
_SHARED_OPTIONS = (
    Option("--rules NAME_OR_FILE", _RULES_HELP),
    *_LANGUAGE_OPTIONS,
    Option("--encoding NAME", _ENCODING_HELP),
    Option("--json", Message("help.json", "print only JSON, the same in every language")),
)


def _extract(options: Sequence[Option], words: list[str]) -> tuple[dict[str, Any], list[str]]:
    """Return the values of `options`, wherever they stand in `words`, and the other words."""
    context = Parser(options, partial=True).make_context("stud", words)
    return context.params, context.args


def _language(words: list[str], cleanup: ExitStack) -> Language:
    """Return the language asked for, which is needed first so that errors can be in it."""
    given, others = _extract(_LANGUAGE_OPTIONS, words)
    folder, code = given["locales"], given["lang"]
    if folder is not None and "translate" in others and {"init", "word"} & {*others}:
        # These may name a new folder, which is removed again if the command fails.
        cleanup.enter_context(Outputs()).folder(Path(folder))
    locales = SHIPPED if folder is None else Locales(Path(folder))
    return language_from_environment(locales) if code is None else language_named(code, locales)


def _dispatch(
    words: list[str], verbatim: list[str], language: Language, cleanup: ExitStack
) -> ExitStatus:
    """Run the command that `words` name. `verbatim` is `--` and what follows it."""
    wants_help = any(word in _HELP for word in words)
    shared, words = _extract(_SHARED_OPTIONS, [word for word in words if word not in _HELP])
    cleanup.enter_context(reading_as(shared["encoding"]))
    console = Console(language, shared["json"])
    if "--version" in words:
        from importlib.metadata import version

        console.say(f"stud {version('stud-rules')}")
        return ExitStatus.ALL_WELL
    if not words:
        usage = f"{{{','.join(COMMANDS)}}} [--help] ..."
        print_help(console, usage, _ABOUT, Message("help.commands", "Commands"), COMMANDS)
        return ExitStatus.ALL_WELL if wants_help else ExitStatus.COULD_NOT_RUN
    name, *words = words
    if name not in COMMANDS:
        unknown = _NO_COMMAND.given(name=name, commands=list(COMMANDS))
        raise InputError(with_nearest(unknown, name, COMMANDS))
    command = import_module(f"stud.cli.{name}")
    params = [*command.PARAMETERS, *_SHARED_OPTIONS]
    if wants_help:
        usage = " ".join([name, "[--...]", *(p.synopsis for p in params if isinstance(p, Words))])
        rows = {param.synopsis: param.about for param in params}
        print_help(console, usage, COMMANDS[name], Message("help.arguments", "Arguments"), rows)
        return ExitStatus.ALL_WELL
    # Not Click's `main`, which on Windows would expand `*`, `~` and `%NAME%` in every word.
    given = Parser(params).make_context(name, [*words, *verbatim]).params
    own = {key: value for key, value in given.items() if key not in shared}
    return ExitStatus(command.run(console, shared["rules"], **own))


def _complain(console: Console, error: InputError) -> None:
    """Report `error`. If a faulty catalog prevents that, report the catalog's fault in English."""
    try:
        console.complain(error.message, error.place)
    except InputError as in_a_catalog:
        Console(Language(ENGLISH)).complain(in_a_catalog.message, in_a_catalog.place)


def run(words: Sequence[str]) -> int:
    """Run the command line `words`, and return the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Suits and Cyrillic must survive a pipe on Windows, which uses a legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words, verbatim = split_at_dashes(words)
    console = Console(language_from_environment())
    try:
        with ExitStack() as cleanup:
            console = Console(_language(words, cleanup))
            status = _dispatch(words, verbatim, console.language, cleanup)
        sys.stdout.flush()
        return status
    except InputError as error:
        _complain(console, error)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        # Without a path, it is the printing that failed, or a temporary file.
        fault = file_error(error, Path())
        _complain(console, InputError(fault.message, str(error.filename or "")))
    return ExitStatus.COULD_NOT_RUN
