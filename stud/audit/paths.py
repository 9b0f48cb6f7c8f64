"""Finding the records in files and folders."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from stud.audit.phh import SUFFIXES, is_phh, read_phh
from stud.audit.record import Finding, Record, Verdict
from stud.errors import InputError
from stud.files import file_error, read_text
from stud.messages import Message


def records_in(paths: Iterable[Path], passed_over: list[Path]) -> Iterator[Record | Finding]:
    """Each hand, or why it cannot be replayed. Other files in a folder go to `passed_over`."""
    for path in paths:
        if not path.is_dir():
            yield from _read(path)
            continue
        errors: list[OSError] = []
        walk = os.walk(path, onerror=errors.append)
        for file in sorted(Path(folder, name) for folder, _, names in walk for name in names):
            if _is_record(file):
                yield from _read(file)
            else:
                passed_over.append(file)
        for error in errors:
            yield _unreadable(Path(error.filename), file_error(error, Path(error.filename)))


def _is_record(file: Path) -> bool:
    # macOS leaves a binary `._name` beside each file that it copies.
    if not file.is_file() or file.name.startswith("._"):
        return False
    try:
        return file.suffix.lower() in SUFFIXES or is_phh(read_text(file))
    except InputError:
        return False


def _read(file: Path) -> Iterator[Record | Finding]:
    try:
        text = read_text(file)
        if not text.strip() or not (file.suffix.lower() in SUFFIXES or is_phh(text)):
            raise InputError(Message("audit.no-record", "This file holds no PHH hand."), str(file))
    except InputError as error:
        yield _unreadable(file, error)
    else:
        yield from read_phh(text, str(file))


def _unreadable(file: Path, error: InputError) -> Finding:
    return Finding(str(file), None, Verdict.UNREADABLE, error.place, error.message)
