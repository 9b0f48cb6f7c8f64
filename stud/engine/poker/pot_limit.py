"""Pot limit: no limit, but a raise may add no more than the pot would hold after a call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from stud.engine.events import Event, event
from stud.engine.poker.no_limit import NoLimit

if TYPE_CHECKING:
    from stud.engine.poker.state import Hand


class PotLimit(NoLimit):
    id = "pot-limit"
    bet_clause = "betting.pot-limit"
    raise_clause = "betting.pot-limit-raise"
    reopening_clause = "all-in.pot-limit-reopening"
    ante_clause = "ante.pot-limit"
    bring_in_clause = "bring-in.pot-limit"

    def limit(self, hand: Hand) -> int:
        return max(hand.round.level + _counted(hand), self.least(hand))

    def limit_reasons(self, hand: Hand) -> list[Event]:
        level, pot, call, counted = hand.round.level, _in_the_pot(hand), _call(hand), _counted(hand)
        events = []
        if level:
            sums = {"pot": pot, "bet": call, "amount": pot + call}
            events.append(event(self.bet_clause, "pot-after-call", seat=hand.to_act, **sums))
        if counted != pot + call:
            sums = {"pot": pot + call, "full": hand.table.pot_unit or 1, "amount": counted}
            events.append(event("betting.pot-rounding", "pot-rounded", **sums))
        most = self.limit(hand)
        case = "least" if most > level + counted else "raise" if level else None
        sums = {"level": level, "pot": counted, "amount": most}
        return [*events, event(self.bet_clause, "pot-is-the-most", **sums, case=case)]


def _in_the_pot(hand: Hand) -> int:
    """Every chip put in so far, with this round's bets."""
    return sum(seat.paid for seat in hand.seats)


def _call(hand: Hand) -> int:
    return hand.round.level - hand.seats[hand.to_act or 0].bet


def _counted(hand: Hand) -> int:
    """The pot once the seat to act has called, rounded up to the table's unit."""
    pot = _in_the_pot(hand) + _call(hand)
    return pot + -pot % (hand.table.pot_unit or 1)
