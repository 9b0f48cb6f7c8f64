"""Malformed input and illegal play are different errors."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from stud.messages import Message

# Faults that any TOML file can have: the spec, a house file or a recorded hand.
MISSING_KEY = Message("spec.missing-key", "The key “{key}” is missing.")
WRONG_TYPE = Message("spec.wrong-type", "“{key}” has the wrong kind of value.")
BAD_VALUE = Message("spec.bad-value", "“{key}”: {problem}")


class StudError(Exception):
    """The base of every error that the package raises on purpose."""


class InputError(StudError, ValueError):
    """Input that cannot be read. `place` is the file, line or argument, where known."""

    def __init__(self, message: Message, place: str = "") -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else str(self.message)


class IllegalAction(StudError):
    """Play that `clause` forbids. `reason` and `data` say how; `stud.explain` words them."""

    def __init__(self, clause: str, reason: str, /, **data: object) -> None:
        self.clause = clause
        self.reason = reason
        self.data = data

    def __str__(self) -> str:
        details = "".join(f", {name}={value}" for name, value in self.data.items())
        return f"{self.clause}: {self.reason}{details}"


@contextmanager
def located(place: str) -> Iterator[None]:
    """Give `place` to an input error that has none yet."""
    try:
        yield
    except InputError as error:
        raise InputError(error.message, error.place or place) from None


def with_nearest(message: Message, word: str, known: Iterable[str]) -> Message:
    """Follow a complaint about `word` with the known word that it most resembles."""
    for nearest in get_close_matches(word, list(known), n=1, cutoff=0.5):
        return Message(
            "error.nearest", "{problem} Did you mean “{nearest}”?", problem=message, nearest=nearest
        )
    return message
