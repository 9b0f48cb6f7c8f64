"""What a command prints, and how it exits."""

import io
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language

# The prose in JSON is the same whatever the language.
in_english = Language(ENGLISH).say


class ExitStatus(IntEnum):
    """A command's exit status."""

    ALL_WELL = 0
    RULE_BROKEN = 1
    COULD_NOT_RUN = 2


@dataclass(frozen=True)
class Console:
    """Prints in the user's language. `json` is whether the user asked for JSON."""

    language: Language
    json: bool = False

    def say(self, what: object, place: str = "") -> None:
        """Print one line on standard output."""
        print(self.line(what, place), flush=True)

    def complain(self, what: object, place: str = "") -> None:
        """Print one line on standard error."""
        print(self.line(what, place), file=sys.stderr)

    def emit(self, data: object) -> None:
        """Print `data` as one line of JSON."""
        print(json.dumps(data), flush=True)

    def result(self, data: object, what: object) -> None:
        """Print `data` if the user asked for JSON, and otherwise the sentence `what`."""
        if self.json:
            self.emit(data)
        else:
            self.say(what)

    def table(self, rows: Sequence[Sequence[object]]) -> None:
        """Print an indented table with a label and then figures in each row. No cell is cut."""
        import rich.console
        from rich.table import Column, Table
        from rich.text import Text

        figures = (Column(justify="right") for _ in rows[0][1:])
        table = Table(Column(), *figures, box=None, show_header=False, padding=(0, 0, 0, 2))
        for row in rows:
            table.add_row(*(Text(self.line(cell)) for cell in row))
        plain = io.StringIO()
        rich.console.Console(file=plain, width=10**6, force_terminal=False).print(table)
        print(plain.getvalue(), end="")

    def line(self, what: object, place: str = "") -> str:
        """Return a message or value as one line, after `place` if there is one."""
        text = self.language.say(what)
        if place:
            text = f"{place}: {text}"
        # Text from a user's file must neither break the line nor drive the terminal.
        return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", lambda c: ascii(c[0])[1:-1], text)
