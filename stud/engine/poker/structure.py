"""What a betting structure decides: the legal amounts, what reopens the betting, and the cap."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Literal

from stud.engine.events import Event
from stud.engine.poker.actions import Bet, BetRange
from stud.engine.poker.rules import Rules
from stud.errors import IllegalAction

if TYPE_CHECKING:
    from stud.engine.poker.state import Hand
    from stud.engine.poker.table import Table

BetName = Literal["bet", "complete", "raise"]


@dataclass(frozen=True, slots=True)
class Stakes:
    """A table's amounts with the defaults filled in.

    In spread limit the two bets are the ends of the spread. In no limit and pot limit, both are
    the least bet.
    """

    structure: Structure
    ante: int
    bring_in: int
    small_bet: int
    big_bet: int


@dataclass(frozen=True)
class Structure(ABC):
    """A betting structure. A wager is a bet, a completion or a raise, given as the sum it is to."""

    id: ClassVar[str]
    fixed_sizes: ClassVar[bool]  # whether the table sets a wager's size, or the player chooses it
    has_cap: ClassVar[bool] = False  # whether the rule book's cap on bets in a round applies
    reopening_clause: ClassVar[str]
    short_clause: ClassVar[str]  # on a wager that `is_short`, in a structure that has any

    @abstractmethod
    def stakes(self, rules: Rules, table: Table) -> tuple[Stakes, list[Event]]:
        """The table's amounts, and how each was set. Raises `IllegalAction` if they cannot be."""

    @abstractmethod
    def opening_sizes(self, hand: Hand) -> tuple[tuple[int, ...], list[Event]]:
        """What a full bet adds at the start of this street's betting round, and why."""

    @abstractmethod
    def raised_from(self, hand: Hand) -> int:
        """The sum to which the next full bet or raise is added."""

    @abstractmethod
    def amounts(self, hand: Hand, all_in: int) -> Sequence[int]:
        """Every legal wager, from the least up, for a seat whose last chip would make `all_in`."""

    @abstractmethod
    def wrong_size(self, hand: Hand, seat: int, to: int, amounts: Sequence[int]) -> IllegalAction:
        """The refusal of a wager that the seat can afford, but that is not among `amounts`."""

    @abstractmethod
    def wager_clause(self, hand: Hand) -> str:
        """The clause that gives the next wager its size, once the bring-in is posted."""

    @abstractmethod
    def count_wager(self, hand: Hand, seat: int, to: int) -> None:
        """Rule on what a wager does to the round: its next size, its cap, and who may raise."""

    def bet_name(self, hand: Hand) -> BetName:
        """What the next wager is called."""
        return "raise" if hand.round.level else "bet"

    def is_short(self, hand: Hand, to: int) -> bool:
        """Whether an all-in wager is too small to be announced as a bet or a raise."""
        return False

    def half_a_bet_reopens(self, rules: Rules) -> bool:
        """Whether short all-ins reopen the betting at half a full bet, and not at a whole one."""
        return False

    def cap_ruling(self, hand: Hand, bets: int, **wager: int) -> tuple[bool, list[Event]]:
        """Whether the wager about to be made, the round's `bets`-th, caps the betting, and why.

        `wager` is its seat and its amount, for the events.
        """
        return False, []

    def wagers(self, seat: int, amounts: Sequence[int]) -> Sequence[Bet | BetRange]:
        """The legal amounts, as `legal_actions` lists them."""
        if self.fixed_sizes or amounts[0] == amounts[-1]:
            return _each_bet(seat, *amounts)
        return [BetRange(seat, amounts[0], amounts[-1])]

    def measured(self, hand: Hand, seat: int, to: int) -> dict[str, object]:
        """Event data that sets a wager against a full bet."""
        base = self.raised_from(hand)
        sums = {"amount": to, "base": base, "added": to - base, "full": hand.round.sizes[0]}
        return {"seat": seat, **sums, "case": None if base else "from-zero"}

    def misfit(self, hand: Hand, seat: int, to: int, amounts: Sequence[int]) -> dict[str, object]:
        """Refusal data for a wager of the wrong size, with the sum that gives the right one."""
        base, size = self.raised_from(hand), hand.round.sizes[0]
        case = "raise" if base and [*amounts] == [base + size] else None
        wager = {"seat": seat, "tried": to, "amount": amounts[0]}
        return {**wager, "base": base, "full": size, "case": case}

    def count_as_bet(self, hand: Hand, seat: int, to: int) -> None:
        """Count a wager towards the cap, and measure the next raise from it."""
        round = hand.round
        round.capped, events = self.cap_ruling(hand, round.bets + 1, seat=seat, amount=to)
        round.bets += 1
        round.full_level = to
        hand.emit_all(*events)

    def reopen(self, hand: Hand) -> None:
        """After a full bet, every seat may raise again."""
        for number, seat in enumerate(hand.seats):
            if seat.acted_at is not None:
                hand.seat_to_change(number).acted_at = None


@lru_cache(maxsize=1024)
def _each_bet(seat: int, *amounts: int) -> tuple[Bet, ...]:
    return tuple(Bet(seat, to) for to in amounts)
