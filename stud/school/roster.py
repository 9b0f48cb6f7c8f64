"""Reading a list of names, as it is pasted or as a spreadsheet holds it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from zipfile import is_zipfile

from stud.audit.containers import open_zip, sheets_as_csv
from stud.errors import InputError
from stud.files.reading import Lines
from stud.i18n.language import Language
from stud.i18n.stemming import WORD, folded
from stud.messages import Message
from stud.school.classes import MOST_TRAINEES, TOO_MANY

LONGEST_NAME = 80
_LONGEST_LINE = 10_000
_MOST_TITLE_ROWS = 10
_TWO_ALPHABETS = re.compile("[a-z][а-яё]|[а-яё][a-z]", re.IGNORECASE)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

HEADINGS = Message(
    "sheet.trainee-names",
    "name, names, full name, first name, given name, middle name, last name, surname, "
    "family name, trainee, trainees, student, employee",
)
_NO_NAMES = Message("school.no-names", "No names were found. Put one trainee on each line.")
_TOO_LONG = Message(
    "school.long-name",
    "Line {line} is longer than {most} characters. Put one trainee on each line.",
    most=LONGEST_NAME,
)
_TWICE = Message(
    "school.name-twice",
    "Line {line} repeats “{name}”. For another person of the same name, add an initial or "
    "a number.",
)
_MISREAD = Message(
    "school.misread",
    "“{name}” seems to be misread, as the file is not in UTF-8. Save it as XLSX, or paste the "
    "names.",
)
_OPEN_QUOTE = Message("school.open-quote", "Line {line} has a quotation mark that does not match.")
_NOT_A_LIST = Message(
    "school.not-a-list", "This file is not a spreadsheet or a list. Save it as CSV or XLSX."
)


def tidied(text: str) -> str:
    """One line of text, with single spaces, and without the marks that would reverse a page."""
    visible = re.sub("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]", " ", text)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def names_typed(text: str) -> list[str]:
    """The names in a text that has one on each line. A list's numbers and bullets are dropped."""
    names: dict[str, str] = {}
    for line, typed in enumerate(text.splitlines(), 1):
        name = re.sub(r"^(?:\d+[.)]|[•*–-]) +", "", tidied(typed))
        if len(name) > LONGEST_NAME:
            raise InputError(_TOO_LONG.given(line=line))
        if name.casefold() in names:
            raise InputError(_TWICE.given(line=line, name=name))
        if name:
            names[name.casefold()] = name
    if not names:
        raise InputError(_NO_NAMES)
    return list(names.values())


def names_in_file(content: bytes, spoken: Sequence[Language]) -> list[str]:
    """What seem to be the names in a text file, or on a workbook's first sheet that has any."""
    file = io.BytesIO(content)
    if is_zipfile(file) or content.startswith(_OLD_EXCEL):
        if is_zipfile(file):
            open_zip(file, len(content))  # refuses one that would unpack to too much
        with sheets_as_csv(file, len(content)) as sheets:
            for _, path in sheets:
                with path.open(encoding="utf-8", newline="") as sheet:
                    if any(line.strip(",\r\n") for line in sheet):
                        sheet.seek(0)
                        return names_in_rows(sheet, ",", spoken)
        raise InputError(_NO_NAMES)
    lines = Lines(file, "", _LONGEST_LINE)
    if re.search("[\x00-\x08]|^%PDF", lines.head):
        raise InputError(_NOT_A_LIST)
    mark = max("\t;,", key=lambda mark: sum(mark in line for line in lines.head.split("\n")))
    names = names_in_rows((line for line in lines if not re.match("sep=.$", line)), mark, spoken)
    if lines.encoding != "utf-8" and (odd := next(filter(_TWO_ALPHABETS.search, names), None)):
        raise InputError(_MISREAD.given(name=odd))
    return names


def names_in_rows(lines: Iterable[str], mark: str, spoken: Sequence[Language]) -> list[str]:
    """The names in the columns that are headed as names, or else in the cells that look like any.

    That is a guess, so the instructor is shown the names before they are added.
    """
    rows = list(islice(filter(any, _rows(lines, mark)), MOST_TRAINEES + _MOST_TITLE_ROWS + 1))
    if len(rows) > MOST_TRAINEES + _MOST_TITLE_ROWS:
        raise InputError(TOO_MANY)
    headings = {word for each in spoken for word in _words(each.say(HEADINGS))}
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if columns := {
            column for column, cell in enumerate(row) if set() < _words(cell) <= headings
        }:
            # Under a lone heading, a comma is part of the name.
            parts = [
                [cell for n, cell in enumerate(below) if n in columns or len(row) == 1]
                for below in rows[at + 1 :]
            ]
            break
    else:
        parts = rows
    joined = (" ".join(filter(_looks_like_a_name, cells)) for cells in parts)
    if not (names := list(filter(None, joined))):
        raise InputError(_NO_NAMES)
    return names


def _rows(lines: Iterable[str], mark: str) -> Iterator[list[str]]:
    reader, line = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            yield [tidied(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(_OPEN_QUOTE.given(line=line)) from None


def _words(text: str) -> set[str]:
    return set(WORD.findall(folded(text).replace(".", "")))


def _looks_like_a_name(cell: str) -> bool:
    return "@" not in cell and re.search(r"[^\W\d_]", cell) is not None
