"""What no limit, pot limit and spread limit share: the player chooses the size of a wager.

A raise adds at least as much as the last full bet or raise did, and only a full one reopens the
betting. The three differ in the most that may be wagered.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from stud.engine.events import Event
from stud.engine.poker.structure import Structure
from stud.errors import IllegalAction

if TYPE_CHECKING:
    from stud.engine.poker.state import Hand


class ChosenSizes(Structure):
    fixed_sizes = False
    bet_clause: ClassVar[str]  # on the least first bet, and on the most that may be wagered
    raise_clause: ClassVar[str]  # on the least raise

    def limit(self, hand: Hand) -> int | None:
        """The most to which the seat to act may wager, whatever its stack. None for no limit."""
        return None

    def limit_reasons(self, hand: Hand) -> list[Event]:
        """How `limit` is worked out."""
        return []

    def opening_sizes(self, hand: Hand) -> tuple[tuple[int, ...], list[Event]]:
        return (hand.stakes.small_bet,), []

    def raised_from(self, hand: Hand) -> int:
        return hand.round.level

    def least(self, hand: Hand) -> int:
        """The least full bet or raise, as the sum that it is to."""
        return self.raised_from(hand) + hand.round.sizes[0]

    def amounts(self, hand: Hand, all_in: int) -> Sequence[int]:
        return range(min(self.least(hand), all_in), min(self.limit(hand) or all_in, all_in) + 1)

    def wrong_size(self, hand: Hand, seat: int, to: int, amounts: Sequence[int]) -> IllegalAction:
        if to > amounts[-1]:
            over = {"seat": seat, "tried": to, "amount": amounts[-1]}
            return IllegalAction(self.bet_clause, "above-maximum", **over)
        misfit = self.misfit(hand, seat, to, amounts[:1])
        return IllegalAction(self.wager_clause(hand), "below-minimum", **misfit)

    def wager_clause(self, hand: Hand) -> str:
        return self.raise_clause if self.raised_from(hand) else self.bet_clause

    def count_wager(self, hand: Hand, seat: int, to: int) -> None:
        increase, measured = to - self.raised_from(hand), self.measured(hand, seat, to)
        if to == self.limit(hand):
            hand.emit_all(*self.limit_reasons(hand))
        if increase < hand.round.sizes[0]:
            hand.emit(self.reopening_clause, "short-of-full-raise", **measured)
            return
        hand.emit(self.raise_clause, "least-raise-set", **measured)
        hand.round.sizes = (increase,)
        self.count_as_bet(hand, seat, to)
        self.reopen(hand)
