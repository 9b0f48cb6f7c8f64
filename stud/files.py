"""Finding the package's data, and reading text files however they were saved."""

import codecs
import io
import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

from stud.errors import InputError
from stud.messages import Message

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
INSTALLED = (_PACKAGE / "_data").is_dir()
DATA = _PACKAGE / "_data" if INSTALLED else _PACKAGE.parent

MOST_MEGABYTES = 64
_HEAD_BYTES = 2**16

# The UTF-32 marks begin with the UTF-16 ones, so they are tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path, keep_spaces: bool = False) -> str:
    """Read UTF-8, UTF-16 or what Windows calls ANSI, with any line ends."""
    raw = read_bytes(path, MOST_MEGABYTES)
    try:
        text = raw.decode(_encoding_of(raw))
    except UnicodeDecodeError:
        text = raw.decode(_code_page(raw), errors="replace")
    text = text if keep_spaces else text.replace("\xa0", " ")  # as pasted from a web page
    return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _code_page(raw: bytes) -> str:
    """Russian words are runs of high bytes; Portuguese ones have one or two at a time."""
    return "cp1251" if re.search(rb"[\xc0-\xff]{3}", raw) else "cp1252"


class Lines:
    """`read_text` a line at a time, for a file of any size. `head` is how it begins."""

    def __init__(self, path: Path, longest: int) -> None:
        self.path, self.longest = path, longest
        try:
            self.raw = io.BufferedReader(io.FileIO(path), _HEAD_BYTES)
            start = self.raw.peek(_HEAD_BYTES)
        except OSError as error:
            raise file_error(error, path) from None
        self.encoding = _encoding_of(start)
        self.errors = "surrogateescape" if self.encoding == "utf-8" else "replace"
        self.code_page = ""
        self.head = self._tidied(
            codecs.getincrementaldecoder(self.encoding)(self.errors).decode(start)
        )
        self.head = re.sub(r"\r+\n|\r", "\n", self.head)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.raw.close()

    @property
    def position(self) -> int:
        return self.raw.tell() if not self.raw.closed and self.raw.seekable() else 0

    def __iter__(self) -> Iterator[str]:
        text = io.TextIOWrapper(self.raw, self.encoding, self.errors)
        for number, line in enumerate(iter(lambda: text.readline(self.longest + 1), ""), 1):
            if len(line) > self.longest:
                too_long = Message("file.long-line", "This line is longer than {size} characters.")
                raise InputError(too_long.given(size=self.longest), f"{self.path}:{number}")
            yield line.rstrip("\x1a") if line.isascii() else self._tidied(line)

    def _tidied(self, text: str) -> str:
        if re.search("[\udc80-\udcff]", text):
            raw = text.encode(errors="surrogateescape")
            self.code_page = self.code_page or _code_page(raw)
            text = raw.decode(self.code_page, errors="replace")
        return text.replace("\xa0", " ").lstrip("\ufeff")


def read_bytes(path: Path, megabytes: int) -> bytes:
    limit = megabytes * 2**20
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise file_error(error, path) from None
    if len(raw) > limit:
        raise InputError(
            Message("file.too-large", "The file is larger than {size} MB.", size=megabytes),
            str(path),
        )
    return raw


def _encoding_of(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return encoding
    if b"\0" in raw[:2]:
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return "utf-8"


def file_error(error: OSError, path: Path) -> InputError:
    match error:
        case FileNotFoundError():
            message = Message("file.missing", "There is no such file or folder.")
        case IsADirectoryError():
            message = Message("file.is-folder", "This is a folder, and a file is needed.")
        case NotADirectoryError() | FileExistsError():
            message = Message("file.not-folder", "A file stands where a folder is needed.")
        case PermissionError():
            message = Message("file.forbidden", "Permission to use this path was denied.")
        case _:
            message = Message(
                "file.failed", "The system could not use this path: {cause}.", cause=error.strerror
            )
    return InputError(message, str(path))


def require_folder_of(path: Path) -> None:
    if not path.parent.exists():
        raise file_error(FileNotFoundError(), path.parent)


def require_writable(path: Path) -> None:
    """Fail now, and not after the work. A file that is there is left as it is."""
    require_folder_of(path)
    existed = path.exists()
    try:
        path.open("ab").close()
    except OSError as error:
        raise file_error(error, path) from None
    if not existed:
        path.unlink()


def require_new(path: Path) -> None:
    if path.exists():
        raise InputError(
            Message("conform.exists", "This file exists, and is never overwritten."), str(path)
        )


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), str(path))


def parse_toml(text: str, place: str, first_line: int = 1) -> dict[str, Any]:
    """Parse TOML, with its floats as exact decimals."""
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        found = re.search(r"at line (\d+)", str(error))
        line = min(int(found[1]), len(lines)) if found else len(lines)
        if re.match("Cannot (overwrite|declare)", str(error)):
            message = Message("file.toml-twice", "This key or table is set twice: {text}")
        else:
            message = Message(
                "file.toml", "This is not valid TOML; check its quotes, commas and brackets: {text}"
            )
        raise InputError(
            message.given(text=lines[line - 1].strip()[:60]), f"{place}:{first_line + line - 1}"
        ) from None
