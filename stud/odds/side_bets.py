"""A side bet's return, which grows in a straight line with any meter that it shares in."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

import numpy as np

from stud.engine.caribbean import MeterShare, Odds, SideBetTerms
from stud.engine.option_values import LostIf, SideBetCards
from stud.hands.bulk import Array, categories, strengths_with_a_sixth
from stud.hands.high import Category
from stud.odds.returns import add_up

# Deals, by the hand that a side bet reads and by the conditions met on which it may be lost.
Fates = Counter[tuple[Category, frozenset[LostIf]]]


@dataclass(frozen=True)
class PlayedHands:
    """What becomes of each kind of hand and upcard as dealt, in parallel arrays."""

    strength: Array
    up: Array  # the upcard's rank
    suited: Array  # the hand's ranks in the upcard's suit, a bit a rank
    exchanged: Array  # whether a card is changed
    deals: Array
    folded: Array  # of those deals
    beaten: Array

    def fates(self, cards: SideBetCards) -> Fates:
        read = self.strength
        if cards == "hand-and-upcard":
            read = strengths_with_a_sixth(self.strength, self.up - 2, self.suited)
        group, found = categories()[read] * 2 + self.exchanged, Fates()
        endings: dict[tuple[LostIf, ...], Array] = {
            (): self.deals - self.folded - self.beaten,
            ("folded",): self.folded,
            ("beaten",): self.beaten,
        }
        for met, deals in endings.items():
            totals = np.reshape(add_up(deals, group, 2 * len(Category)), (-1, 2)).tolist()
            for hand, (kept, changed) in zip(Category, totals, strict=True):
                found[hand, frozenset(met)] = kept
                found[hand, frozenset([*met, "exchanged"])] = changed
        return found


@dataclass(frozen=True)
class SideBetReturn:
    """What comes back for each unit that is bet, with no envy bonus. The meter is in cents."""

    terms: SideBetTerms
    deals: int
    wins: dict[Category, int]  # the deals paid on each row of the pay table, from the highest

    def chance(self, hand: Category) -> Fraction:
        return Fraction(self.wins.get(hand, 0), self.deals)

    @property
    def chance_of_winning(self) -> Fraction:
        return Fraction(sum(self.wins.values()), self.deals)

    def from_row(self, hand: Category, meter: int) -> Fraction:
        """What one row of the pay table adds to the return."""
        match self.terms.prizes[hand]:
            case Odds(to_one):
                return self.chance(hand) * (to_one + 1)
            case MeterShare(percent):
                return self.chance(hand) * Fraction(percent) / 100 * meter / self.terms.least
            case amount:
                return self.chance(hand) * amount / self.terms.least

    def at(self, meter: int) -> Fraction:
        return sum((self.from_row(hand, meter) for hand in self.wins), Fraction())

    @property
    def fixed(self) -> Fraction:
        """The return of the prizes that are no share of the meter."""
        return self.at(0)

    @property
    def on_the_meter(self) -> bool:
        return any(isinstance(prize, MeterShare) for prize in self.terms.prizes.values())

    @property
    def break_even(self) -> int | None:
        """The least meter at which the bet returns its stake, or None if no meter does."""
        if self.fixed >= 1:
            return 0
        per_cent_of_meter = self.at(1) - self.fixed
        return ceil((1 - self.fixed) / per_cent_of_meter) if per_cent_of_meter else None

    @property
    def envy(self) -> Fraction:
        """What each other player who makes the bet, and plays the same way, adds to the return."""
        sums = (self.chance(hand) * amount for hand, amount in self.terms.envy.items())
        return sum(sums, Fraction()) / self.terms.least


def side_bet_return(terms: SideBetTerms, fates: Fates) -> SideBetReturn:
    wins = {hand: 0 for hand in reversed(Category) if hand in terms.prizes}
    for (hand, met), deals in fates.items():
        if hand in wins and not met & terms.lost_if:
            wins[hand] += deals
    return SideBetReturn(terms, fates.total(), wins)
