"""Writing CSV that a spreadsheet in the reader's language opens as it was meant."""

import csv
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import IO

from stud.i18n.language import Language

# A spreadsheet would run a cell that begins like a formula, round a long number, and make a date
# of a fraction.
_NOT_TAKEN_AS_TEXT = re.compile(r"^(?=\s*[=+\-@＝＋－＠]|\d{12}|\d+/\d+$)")


class Spreadsheet:
    def __init__(self, file: IO[str], language: Language) -> None:
        self.language = language
        self.point = "," if "," in language.say(Decimal("0.5")) else "."
        # Where the comma is the decimal mark, spreadsheets expect semicolons.
        self.rows = csv.writer(file, delimiter=";" if self.point == "," else ",")

    def add(self, cells: Iterable[object]) -> None:
        """Write a row. A `Decimal` is a number, `None` is empty, and anything else stays text."""
        self.rows.writerow(map(self._written, cells))

    def _written(self, cell: object) -> str:
        if isinstance(cell, Decimal):
            return f"{cell:f}".replace(".", self.point)
        text = "" if cell is None else re.sub(r"[\x00-\x1f]", " ", self.language.say(cell))
        return _NOT_TAKEN_AS_TEXT.sub("'", text)
