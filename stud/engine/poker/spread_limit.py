"""Spread limit: a bet or a raise is any sum within the table's spread, on every street."""

from __future__ import annotations

from typing import TYPE_CHECKING

from stud.engine.events import Event, event
from stud.engine.poker.cap import Capped
from stud.engine.poker.chosen_sizes import ChosenSizes
from stud.engine.poker.rules import Rules
from stud.engine.poker.structure import BetName, Stakes
from stud.errors import IllegalAction

if TYPE_CHECKING:
    from stud.engine.poker.state import Hand
    from stud.engine.poker.table import Table


class SpreadLimit(ChosenSizes, Capped):
    id = "spread-limit"
    bet_clause = "betting.spread-limit"
    raise_clause = "betting.spread-raise"
    reopening_clause = short_clause = "all-in.spread-reopening"

    def stakes(self, rules: Rules, table: Table) -> tuple[Stakes, list[Event]]:
        least, most = table.spread or (0, 0)
        if not 0 < least <= most:
            raise IllegalAction("table.spread", "impossible-spread")
        ante, bring_in = table.ante or 0, least if table.bring_in is None else table.bring_in
        if not 0 < bring_in <= most:
            raise IllegalAction("bring-in.spread-limit", "bring-in-outside-spread")
        return Stakes(self, ante, bring_in, least, most), [
            event("table.structure", self.id),
            event("table.spread", "spread-set", small=least, big=most),
            event("table.spread", "ante-set", amount=ante),
            event("bring-in.spread-limit", "bring-in-set", amount=bring_in),
        ]

    def opening_sizes(self, hand: Hand) -> tuple[tuple[int, ...], list[Event]]:
        least, most = hand.stakes.small_bet, hand.stakes.big_bet
        first_bet = least if hand.street_index else max(least, hand.stakes.bring_in)
        return (first_bet,), [event(self.bet_clause, "spread-set", small=least, big=most)]

    def raised_from(self, hand: Hand) -> int:
        """A wager below the spread is no bet, so the next one is measured from zero."""
        return hand.round.level if hand.round.bets else 0

    def limit(self, hand: Hand) -> int:
        return self.raised_from(hand) + hand.stakes.big_bet

    def limit_reasons(self, hand: Hand) -> list[Event]:
        base = self.raised_from(hand)
        sums = {"base": base, "big": hand.stakes.big_bet, "amount": self.limit(hand)}
        return [event(self.bet_clause, "top-of-spread", **sums, case="raise" if base else None)]

    def is_short(self, hand: Hand, to: int) -> bool:
        return to < self.least(hand)

    def bet_name(self, hand: Hand) -> BetName:
        if not hand.round.bets and 0 < hand.price < hand.round.sizes[0]:
            return "complete"
        return super().bet_name(hand)
