"""The one way to write a file: beside its place first, and then renamed into it."""

import io
import os
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import current_thread, main_thread
from typing import IO, Any, Self
from zipfile import ZIP_DEFLATED, ZipFile

from stud.errors import InputError
from stud.files.reading import file_error
from stud.messages import Message

# Whether a file is a command's own earlier output, of the kind that it is about to write.
Recognizer = Callable[[Path], bool]

DRAFT_PREFIX = ".stud-draft-"
_HEAD_BYTES = 2**14
_STOPS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]

IS_AN_INPUT = Message("output.input", "This is one of the inputs, and is never overwritten.")
_EXISTS = Message("conform.exists", "This file exists, and is never overwritten.")
_TWICE = Message("output.twice", "Two outputs have this path. Give each its own.")
_NOT_OURS = Message(
    "output.not-ours",
    "This file is not from an earlier run that wrote the same kind of file, "
    "and would be overwritten. Choose another place, or move the file away.",
)


class Outputs:
    """The files that one run of a command writes. They appear together, or not at all.

    Claim each path before the long work, so that a refusal comes at once. What is then written
    takes its place when the `with` block ends well. Any error or interrupt leaves what was there.
    """

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = {_identity(path) for path in inputs} - {None}
        self._claims: dict[Path, Recognizer | None] = {}
        self._places: set[Path] = set()  # where the claimed paths lead, through any links
        self._writable: set[Path] = set()
        self._drafts: dict[Path, Path] = {}
        self._removed: list[Path] = []
        self._new_folders: list[Path] = []
        self._open_files = ExitStack()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        # A polite kill ends the command as Ctrl-C does, so that no draft is left.
        fatal = [stop for stop in _STOPS if signal.getsignal(stop) is signal.SIG_DFL]
        self._cleanup.enter_context(_handling(fatal, signal.default_int_handler))
        self._cleanup.callback(self._discard)
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._cleanup:
            if failure is None:
                self.commit()

    def folder(self, path: Path) -> None:
        """Make a folder to write in. If the run fails, it is taken away again."""
        with errors_at(path):
            for folder in reversed([path, *path.parents]):
                if not folder.is_dir():
                    folder.mkdir()
                    self._new_folders.append(folder)
            self._require_writable(path)

    def claim(self, path: Path, is_ours: Recognizer | None = None) -> None:
        """Reserve a path. Without `is_ours`, no file that is there may be replaced."""
        if not _is_stream(path):
            if (place := _place_of(path)) in self._places:
                raise InputError(_TWICE, str(path))
            self.require_replaceable(path, is_ours)
            with errors_at(path if path.parent.exists() else path.parent):
                self._require_writable(place.parent)
            self._places.add(place)
        self._claims[path] = is_ours

    def has_claimed(self, path: Path) -> bool:
        return bool(self._places) and _place_of(path) in self._places

    def is_input(self, path: Path) -> bool:
        return _identity(path) in self._inputs

    def require_replaceable(self, path: Path, is_ours: Recognizer | None) -> None:
        with errors_at(path):
            try:
                size = path.stat().st_size
            except FileNotFoundError:
                return
            if path.is_dir():
                raise IsADirectoryError
            if self.is_input(path):
                raise InputError(IS_AN_INPUT, str(path))
            if is_ours is None:
                raise InputError(_EXISTS, str(path))
            # An empty file, as `mktemp` makes, holds nothing to lose.
            if not path.is_file() or (size and not is_ours(path)):
                raise InputError(_NOT_OURS, str(path))
            # A rename would pay no heed to a file's being read-only.
            path.open("r+b").close()

    def open(self, path: Path, encoding: str = "utf-8") -> IO[str]:
        """A claimed file, to be written a piece at a time."""
        text = io.TextIOWrapper(self._draft(path), encoding, errors="replace", newline="")
        return self._open_files.enter_context(text)

    def open_binary(self, path: Path, private: bool = False) -> IO[bytes]:
        """With `private`, only this user can open a new file."""
        file = self._open_files.enter_context(self._draft(path))
        if private and path in self._drafts:
            self._drafts[path].chmod(0o600)
        return file

    def write_zip(self, path: Path, folder: Path, comment: bytes = b"") -> None:
        """Write a ZIP file of all the files under `folder`."""
        with ZipFile(self.open_binary(path), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.comment = comment
            for name in sorted(files_in(folder)):
                archive.write(folder / name, name)

    def write(self, path: Path, content: str | bytes) -> None:
        with self._draft(path) as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)

    def holds(self, path: Path, content: str) -> bool:
        """Whether the file has this content, or will have it once the run ends."""
        file, raw = self._drafts.get(path, path), content.encode(errors="replace")
        with errors_at(path):
            return file.is_file() and file.stat().st_size == len(raw) and file.read_bytes() == raw

    def remove(self, path: Path) -> None:
        """Remove a claimed file, when the others take their places."""
        self._removed.append(path)

    def commit(self) -> None:
        """Put every draft in its place, in the order in which they were begun."""
        self._open_files.close()
        for path in (*self._drafts, *self._removed):
            self.require_replaceable(path, self._claims[path])  # one may have come meanwhile
        with _uninterrupted():
            for path, draft in self._drafts.items():
                with errors_at(path):
                    with suppress(OSError):  # a new file has none, and some disks keep none
                        shutil.copymode(path, draft)
                    draft.replace(_place_of(path))
            for path in self._removed:
                with errors_at(path):
                    path.unlink(missing_ok=True)
            self._drafts, self._removed, self._new_folders = {}, [], []

    def _draft(self, path: Path) -> io.BufferedWriter:
        assert path in self._claims, path
        with errors_at(path):
            if _is_stream(path):
                return io.BufferedWriter(_NamedFile(path, "w", shown_as=path))
            self._drafts[path] = _draft_in(_place_of(path).parent)
            return io.BufferedWriter(_NamedFile(self._drafts[path], "x", shown_as=path))

    def _require_writable(self, folder: Path) -> None:
        if folder not in self._writable:
            with _uninterrupted():
                trial = _draft_in(folder)
                trial.touch(exist_ok=False)
                trial.unlink()
            self._writable.add(folder)

    def _discard(self) -> None:
        with suppress(InputError):  # a disk that was full is full still
            self._open_files.close()
        with _uninterrupted():
            for draft in self._drafts.values():
                with suppress(OSError):
                    draft.unlink()
            for folder in reversed(self._new_folders):
                with suppress(OSError):
                    folder.rmdir()


class _NamedFile(io.FileIO):
    """The system names no path when a write fails, and a draft's would mean nothing to a user."""

    def __init__(self, path: Path, mode: str, shown_as: Path) -> None:
        self.shown_as = shown_as
        super().__init__(path, mode)

    def write(self, data: Any, /) -> int:
        with errors_at(self.shown_as):
            return super().write(data)

    def close(self) -> None:
        with errors_at(self.shown_as):
            super().close()


@contextmanager
def errors_at(path: Path) -> Iterator[None]:
    """Report what the system refuses as a fault at `path`."""
    try:
        yield
    except OSError as error:
        raise file_error(error, path) from None


def head_of(path: Path) -> str:
    """How a file begins, for a `Recognizer`. All that we write is UTF-8."""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES).decode("utf-8-sig", "replace").replace("\r\n", "\n")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A private folder for the steps of a build, which is removed afterwards."""
    with TemporaryDirectory(prefix="stud-") as name:
        try:
            yield Path(name)
        except OSError as error:
            raise file_error(error, Path(error.filename or Path(name).parent)) from None


def write_scratch(path: Path, content: str | bytes) -> None:
    """Write inside a `scratch_folder`, where there is nothing of a user's to harm."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def remove_scratch(path: Path) -> None:
    path.unlink(missing_ok=True)


def move_scratch(source: Path, target: Path) -> None:
    """Move all that is in one scratch folder into another, where no file is seen half written."""
    target.mkdir(parents=True, exist_ok=True)
    for path in list(source.iterdir()):
        if (target / path.name).is_dir():
            move_scratch(path, target / path.name)
        else:
            shutil.move(path, target / path.name)


def unzip_scratch(archive: Path, target: Path) -> None:
    """Unpack a ZIP file into a scratch folder. A damaged one raises, and adds nothing to it."""
    with scratch_folder() as unpacked, ZipFile(archive) as opened:
        opened.extractall(unpacked)
        move_scratch(unpacked, target)


def make_private_folder(path: Path) -> None:
    """Make or keep a folder that only this user can open. Raises `OSError` for another user's."""
    path.mkdir(0o700, parents=True, exist_ok=True)
    path.chmod(0o700)


def make_private_file(path: Path) -> None:
    """Make an empty file, and its folder, that only this user can open. One that exists is kept."""
    with errors_at(path.parent):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with errors_at(path):
        if not path.exists():
            path.touch(0o600)


def files_in(folder: Path) -> set[str]:
    """The paths of all the files under `folder`, relative to it."""
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _draft_in(folder: Path) -> Path:
    return folder / f"{DRAFT_PREFIX}{os.urandom(8).hex()}"


def _place_of(path: Path) -> Path:
    """A link is written through, and stays a link."""
    return Path(os.path.realpath(path))


def _identity(path: Path) -> tuple[int, int] | None:
    """The same under every name that a file has."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _is_stream(path: Path) -> bool:
    """A terminal, a pipe or the null device holds nothing, and must not be renamed over."""
    with errors_at(path):
        return path.is_char_device() or path.is_fifo()


@contextmanager
def _handling(stops: Iterable[int], handler: Callable[[int, Any], object]) -> Iterator[None]:
    with ExitStack() as restore:
        for stop in stops if current_thread() is main_thread() else ():
            restore.callback(signal.signal, stop, signal.signal(stop, handler))
        yield


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """An interrupt waits until the block has ended."""
    held: list[int] = []
    with _handling(_STOPS, lambda stop, _: held.append(stop)):
        yield
    for stop in held:
        signal.raise_signal(stop)
