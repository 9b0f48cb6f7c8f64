"""Telling which format a file is in, and reading it as hands and rounds."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, TYPE_CHECKING

from stud.audit.findings import Finding, unreadable
from stud.audit.logs.cells import A_CARD, FIVE_CARDS, LogOptions
from stud.audit.logs.delimited import find_delimiter, text_rows
from stud.audit.logs.reading import LoggedRound, NoRounds, read_rounds
from stud.audit.own_outputs import is_report_text
from stud.audit.record import HandText
from stud.audit.splitting import stud_hands
from stud.errors import InputError
from stud.files.reading import Lines
from stud.messages import Message

if TYPE_CHECKING:
    from zipfile import ZipFile

Item = HandText | LoggedRound | Finding

MOST_LINE_CHARACTERS = 100_000

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how such files begin
_TABLES = re.compile(r"\.(csv|tsv|tab)$", re.IGNORECASE)
_WORKBOOKS = re.compile(r"\.(xls[xmb]?|ods)$", re.IGNORECASE)
# Formats that records are kept in, whatever these files turn out to hold.
_MAY_HOLD_RECORDS = re.compile(
    r"\.(zip|7z|rar|tar|t?gz|bz2|xz|zst|xls[xmb]?|f?ods|numbers|parquet|dbf|mdb|accdb|sqlite3?|db"
    r"|pdf|docx?|odt|rtf|phhs?)$",
    re.IGNORECASE,
)
# Manuals and programs show hands too, and an office or macOS leaves files beside the real ones.
_NEVER_RECORDS = re.compile(
    r"(^|[/\\])(\._|~\$|\.~lock\.|thumbs\.db$|(licen[cs]e|readme|copying)(\.\w+)?$)[^/\\]*$",
    re.IGNORECASE,
)
_PROSE_AND_CODE = re.compile(r"\.(md|rst|feature|py|m?js|ts|po|toml)$", re.IGNORECASE)
_CARD = re.compile(rf"(?<![^\W_]){A_CARD}(?![^\W_])", re.IGNORECASE)

_NO_RECORD = Message(
    "audit.no-record", "This is no PHH file, poker-room history or Caribbean Stud log."
)
_OTHER_FORMAT = Message(
    "audit.other-format",
    "This may be a record, but it is in no format that is read. Unpack it, save a log as CSV or as "
    "a workbook, or convert hands of stud to PHH. If it is no record, move it away.",
)


@dataclass
class FileReader:
    """Reads files of any format, and keeps the names of those that hold no record."""

    options: LogOptions
    passed_over: list[str] = field(default_factory=list)

    def read(
        self, source: str, file: IO[bytes], named: bool = False, in_zip: bool = False
    ) -> Iterator[Item]:
        """Yield the file's hands. A file that the user `named` must be a record."""
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        start = file.read(len(_ZIP))
        if not named and _NEVER_RECORDS.search(source):
            items: Iterator[Item] = iter(())
        elif start == _ZIP:
            items = self._zip(source, file, size, in_zip)
        elif start == _OLD_OFFICE and _WORKBOOKS.search(source):
            items = self._workbook(source, file, size)
        else:
            items = self._text(source, Lines(file, source, MOST_LINE_CHARACTERS), size, named)
        if (first := next(items, None)) is not None:
            yield first
            yield from items
        elif named:
            raise InputError(_NO_RECORD)
        else:
            self.passed_over.append(source)

    def _text(self, source: str, lines: Lines, size: int, named: bool) -> Iterator[Item]:
        head, is_table = lines.head, _TABLES.search(source)
        if hands := stud_hands(source, head, lines, size):
            return hands
        if not head.strip() or is_report_text(head, self.options.locales):
            return iter(())
        is_text = "\0" not in head and (named or not _PROSE_AND_CODE.search(source))
        has_cards = is_text and (FIVE_CARDS.search(head) or len(_CARD.findall(head)) >= 10)
        # Knowing a header takes every language's catalog, which a licence is not worth.
        may_be_a_log = is_text and (is_table or has_cards or named or "ante" in head.lower())
        if may_be_a_log and (mark := find_delimiter(head, self.options)):
            return read_rounds(source, lambda: text_rows(lines, mark), self.options)
        speaks_of_play = has_cards and (FIVE_CARDS.search(head) or re.search("(?i)ante", head))
        if is_table or speaks_of_play or _MAY_HOLD_RECORDS.search(source):
            raise InputError(_OTHER_FORMAT)
        return iter(())

    def _zip(self, source: str, file: IO[bytes], size: int, in_zip: bool) -> Iterator[Item]:
        from stud.audit import containers

        archive = containers.open_zip(file, size)
        if containers.is_workbook(archive):
            return self._workbook(source, file, size)
        if in_zip or containers.is_document(archive):
            raise InputError(_OTHER_FORMAT)
        return self._members(source, archive)

    def _members(self, source: str, archive: "ZipFile") -> Iterator[Item]:
        from stud.audit.containers import unpacked

        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            inner = f"{source}/{member.filename}"
            try:
                if not member.filename.endswith("/"):
                    with unpacked(archive, member) as file:
                        yield from self.read(inner, file, in_zip=True)
            except InputError as error:
                yield unreadable(inner, error.message, error.place)

    def _workbook(self, source: str, file: IO[bytes], size: int) -> Iterator[Item]:
        """Each sheet is read as a log. A workbook in which none is one is unreadable."""
        from stud.audit.containers import sheets_as_csv

        with sheets_as_csv(file, size) as sheets:
            filled = [(name, path) for name, path in sheets if path.stat().st_size]
            no_logs, none_read = [], InputError(_OTHER_FORMAT)
            for name, path in filled:
                inner, found = f"{source}[{name}]" if filled[1:] else source, False
                try:
                    with path.open("rb") as raw:
                        lines = Lines(raw, inner, MOST_LINE_CHARACTERS)
                        for item in self._sheet(inner, lines):
                            found = True
                            yield item
                except NoRounds as error:  # as in a sheet that waits for the next shift
                    none_read = error
                except InputError as error:
                    yield unreadable(inner, error.message, error.place)
                    continue
                if not found:
                    no_logs.append(inner)
        if len(no_logs) == len(filled):
            raise none_read
        self.passed_over += no_logs

    def _sheet(self, source: str, lines: Lines) -> Iterator[Item]:
        if mark := find_delimiter(lines.head, self.options):
            yield from read_rounds(source, lambda: text_rows(lines, mark), self.options)
        elif any(map(FIVE_CARDS.search, lines)):
            raise InputError(_OTHER_FORMAT)
