"""The school's SQLite file: opening it, bringing its schema up to date, and copying it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from stud.errors import InputError
from stud.files.writing import make_private_file
from stud.messages import Message

FILE_NAME = "school.sqlite"
# A released migration is never edited. The schema's version is the number that have been run.
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_APPLICATION_ID = int.from_bytes(b"stud")

_NOT_OURS = Message("school.not-ours", "This file is not a school’s records. It was not changed.")
_NEWER = Message(
    "school.newer",
    "These records were saved by a newer version of stud. Upgrade to open them.",
)
CANNOT_USE = Message("school.database", "The records could not be read or written: {cause}.")


class Database:
    """The records in a folder, which are made if there are none. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        make_private_file(self.path)
        self._one_writer = Lock()
        with file_faults(self.path):
            self._writer = _connect(self.path)
            try:
                _migrate(self._writer, self.path)
            except BaseException:
                self._writer.close()
                raise
            self.id: str = self._writer.execute("SELECT id FROM school").fetchone()[0]

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The records as they are now, whatever is written meanwhile."""
        with closing(_connect(self.path)) as connection:
            connection.executescript("PRAGMA query_only = ON; BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. It is on the disk when the block ends, or else nothing of it is."""
        with self._one_writer, self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            yield self._writer

    def forget_what_was_deleted(self) -> None:
        """Empty SQLite's journal, which holds earlier copies of deleted rows."""
        with self._one_writer:
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._one_writer:
            self._writer.close()


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection


def _version(connection: sqlite3.Connection, path: Path) -> int:
    """The schema's version: 0 for an empty file. Raises `InputError` for another program's."""
    owner, version, tables = (
        connection.execute(query).fetchone()[0]
        for query in (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
        )
    )
    if owner != _APPLICATION_ID and (owner or version or tables):
        raise InputError(_NOT_OURS, str(path))
    return int(version)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    version = _version(connection, path)
    if version > len(MIGRATIONS):
        raise InputError(_NEWER, str(path))
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
    )
    if steps := [step.read_text(encoding="utf-8") for step in MIGRATIONS[version:]]:
        connection.executescript(
            f"BEGIN IMMEDIATE; {''.join(steps)} PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
        )


@contextmanager
def file_faults(path: Path) -> Iterator[None]:
    """Report what SQLite refuses as a fault of the file at `path`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        is_foreign = error.sqlite_errorcode == sqlite3.SQLITE_NOTADB
        raise InputError(
            _NOT_OURS if is_foreign else CANNOT_USE.given(cause=str(error)), str(path)
        ) from None


def back_up(path: Path, scratch: Path) -> Path:
    """Copy the records at `path` into a scratch folder, as one whole file, even while in use."""
    with file_faults(path), closing(_connect(path)) as connection:
        if not _version(connection, path):
            raise InputError(_NOT_OURS, str(path))
        connection.execute("VACUUM INTO ?", [str(scratch / FILE_NAME)])
    return scratch / FILE_NAME


def to_blob(json_text: str) -> bytes:
    return zlib.compress(json_text.encode())


def from_blob(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))
