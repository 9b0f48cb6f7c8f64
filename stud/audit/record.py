"""A recorded hand of stud, whatever format it came in."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from stud.audit.findings import Verdict
from stud.engine.option_values import ShortAnte
from stud.hands.cards import Cards
from stud.i18n.names import SEAT
from stud.messages import Message
from stud.spec.concepts import Structure

# `check-or-call` is PHH's one word for both. A room also says whose `door` card brings it in,
# how much is in the `pot`, who is `all-in` for the ante, which cards were `seen` and which were on
# the `board`.
EntryKind = Literal[
    "deal", "common", "bring-in", "check-or-call", "check", "call", "bet", "fold", "show", "muck",
    "door", "pot", "all-in", "seen", "board",
]  # fmt: skip


@dataclass(frozen=True)
class HandText:
    """The text of one hand of stud, cut from its file. `line` is where it begins."""

    format: str
    source: str
    line: int
    text: str

    @property
    def size(self) -> int:
        return len(self.text)


class Entry(NamedTuple):
    """One action. `text` and `line` point back into the file."""

    text: str
    line: int
    kind: EntryKind
    seat: int = 0
    cards: Cards = ()
    amount: Decimal | None = None  # to which it bets, or that it adds to call or to bring it in
    by: Decimal | None = None  # that a raise is said to add
    all_in: bool = False


@dataclass(frozen=True)
class Claim:
    """An amount that a room says was returned, paid from a pot, won in all, or in the pots.

    A hand that is `cashed` out is sold to the room, which then takes what it wins. `no-low` is
    the remark that no hand had a low, and has no amount.
    """

    kind: Literal["returned", "paid", "won", "cashed", "total", "pot", "no-low"]
    amount: Decimal
    line: int
    text: str
    seat: int | None = None
    pot: int | None = None  # 0 for the main pot
    stranger: str | None = None  # the name of a payee who was not dealt in
    half: str | None = None  # `high` or `low`, where the room says which half of a pot it pays


class OriginalVerdict(NamedTuple):
    """The verdict on the record that this one was copied from, for what PHH could not hold."""

    verdict: Verdict
    clause: str | None
    cause: str
    line: int


@dataclass(frozen=True, kw_only=True)
class Record:
    """Amounts are in the record's own unit. A stack that is not known is infinite."""

    source: str
    hand: str
    line: int
    game: str
    structure: Structure
    antes: tuple[Decimal, ...]
    bring_in: Decimal
    small_bet: Decimal | None  # these two are the ends of a spread, and None in pot and no limit
    big_bet: Decimal | None
    stacks: tuple[Decimal, ...]
    entries: tuple[Entry, ...]
    finishing_stacks: tuple[Decimal, ...] | None = None
    finishing_line: int = 0
    winnings: tuple[Decimal, ...] | None = None  # after the rake
    winnings_line: int = 0
    short_ante: ShortAnte | None = None  # where the record itself says how it was played
    posted_ante: Decimal | None = None
    names: tuple[str, ...] = ()
    unit: str = ""
    symbol: str = ""  # of the currency, where `unit` is its code
    rake: Decimal | None = None
    rake_line: int = 0
    drop: Decimal | None = None  # for a jackpot, beside the rake
    drop_line: int = 0
    pot_unit: Decimal | None = None  # to which a pot-limit pot is counted up
    net_pots: tuple[Decimal, ...] = ()  # each less its part of the rake and the drop
    claims: tuple[Claim, ...] = ()
    cut_short: bool = False
    from_a_room: bool = False
    bring_in_stated: bool = True
    unchecked: tuple[Message, ...] = ()  # what its reader could make nothing of
    original_verdict: OriginalVerdict | None = None

    def claims_of(self, kind: str) -> list[Claim]:
        return [claim for claim in self.claims if claim.kind == kind]

    def name_of(self, seat: int) -> Message | str:
        return self.names[seat] if self.names else SEAT.given(number=seat + 1)

    @property
    def ante(self) -> Decimal:
        paid = max(self.antes, default=Decimal(0))
        return paid if self.posted_ante is None else self.posted_ante
