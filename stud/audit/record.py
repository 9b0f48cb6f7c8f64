"""A recorded hand, whatever format it came in, and the verdict on it."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Literal

from stud.cards import Cards
from stud.engine.poker.rules import ShortAnte
from stud.messages import Message

Deed = Literal["deal", "common", "bring-in", "check-or-call", "bet", "fold", "show", "muck"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One action. `text` and `line` point back into the file."""

    text: str
    line: int
    deed: Deed
    seat: int = 0
    cards: Cards = ()
    amount: Decimal = Decimal(0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """Amounts are in the record's own unit. A stack that is not known is infinite."""

    source: str
    hand: str
    line: int
    game: str
    antes: tuple[Decimal, ...]
    bring_in: Decimal
    small_bet: Decimal
    big_bet: Decimal
    stacks: tuple[Decimal, ...]
    entries: tuple[Entry, ...]
    finishing_stacks: tuple[Decimal, ...] | None
    finishing_line: int
    short_ante: ShortAnte | None  # where the record itself says how it was played


class Verdict(StrEnum):
    OK = "ok"
    VIOLATION = "violation"
    INCOMPLETE = "incomplete"
    SKIPPED = "skipped"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Finding:
    source: str
    hand: str | None
    verdict: Verdict
    place: str = ""
    cause: Message | None = None
    clause: str | None = None
    action: str | None = None
    finishing_stacks: tuple[Decimal, ...] | None = None
