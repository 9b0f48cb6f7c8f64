"""The verdict on a hand, as every report receives it."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from stud.errors import InputError
from stud.messages import Message
from stud.spec.books import RuleBook

MOST_HAND_CHARACTERS = 500_000
TOO_LONG = Message("audit.too-long", "A hand or a round is longer than {size} characters.")


class Verdict(StrEnum):
    OK = "ok"
    VIOLATION = "violation"
    INCOMPLETE = "incomplete"
    SKIPPED = "skipped"
    UNREADABLE = "unreadable"


class Mispayment(NamedTuple):
    """What somebody got beyond their due. It is negative if they got too little."""

    who: object  # None for the player of a Caribbean hand
    amount: Decimal


@dataclass(frozen=True)
class Finding:
    """The verdict on one hand or, if `hand` is None, on a part of a file."""

    source: str
    hand: str | None
    verdict: Verdict
    place: str = ""
    cause: Message | None = None
    clause: str | None = None
    action: str | None = None
    finishing_stacks: tuple[Decimal, ...] | None = None
    mispayments: tuple[Mispayment, ...] = ()
    unit: str = ""
    unchecked: tuple[Message, ...] = ()  # a sentence for each thing that could not be checked
    book: str | None = None  # the id of the rule book that judged it
    fits: tuple[str, ...] = ()  # the other built-in books under which it is legal
    evidence: object = None  # a `PlayedHand` or a `SettledRound`, for a report that replays it
    phh: str | None = None  # the hand's PHH copy, if one was asked for


def unreadable(source: str, cause: Message, place: str = "") -> Finding:
    """Return the finding on a file, or a part of one, that could not be read."""
    return Finding(source, None, Verdict.UNREADABLE, place or source, cause)


def not_offered(finding: Finding, book: RuleBook, game: str) -> Finding:
    """Return the finding on a hand of a game for which the book has no rules."""
    cause = Message(
        "audit.not-offered",
        "The rule book “{book}” does not offer the game “{id}”. Give --rules a book that does.",
    )
    cause = cause.given(book=book.id, id=game)
    return Finding(finding.source, finding.hand, Verdict.SKIPPED, finding.place, cause)


def rest_not_read(error: InputError, line: int) -> InputError:
    """Return the error, with the remark that the file was not read from `line` on."""
    rest = Message("audit.rest-not-read", "{problem} Nothing from line {line} on was read.")
    return InputError(rest.given(problem=error.message, line=line), error.place)
