"""A side bet's terms: the cards that it reads, its stake, its pay table, and when it is lost.

Sums are in cents.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from stud.engine.option_values import LostIf, SideBetCards
from stud.hands.cards import Card
from stud.hands.high import Category, RankedHand, rank_hand

JACKPOT = "jackpot"  # the id of the jackpot bet
WHOLE_METER = 100


@dataclass(frozen=True, slots=True)
class MeterShare:
    percent: Decimal


@dataclass(frozen=True, slots=True)
class Odds:
    """The bet wins this many times its stake, which is returned too."""

    to_one: int


Prize = int | MeterShare | Odds  # a sum or a share is all that comes back


@dataclass(frozen=True, kw_only=True)
class SideBetTerms:
    id: str = JACKPOT
    name: object = field(default=JACKPOT, compare=False)  # only passed on, for sentences
    cards: SideBetCards = "hand"
    least: int
    most: int | None  # None for no limit
    prizes: Mapping[Category, Prize] = field(hash=False)
    lost_if: frozenset[LostIf] = frozenset()
    # What each other player with this bet is paid when a hand of that kind wins on it.
    envy: Mapping[Category, int] = field(default_factory=dict, hash=False)

    @property
    def fixed_stake(self) -> bool:
        return self.least == self.most

    @property
    def progressive(self) -> bool:
        """Whether it feeds the meter, and is settled last."""
        return self.id == JACKPOT or any(isinstance(p, MeterShare) for p in self.prizes.values())

    def hand_of(self, cards: Sequence[Card], upcard: Card | None = None) -> RankedHand:
        """What the bet makes of a player's five cards as dealt, and of the dealer's upcard."""
        return rank_hand([*cards, upcard] if upcard and self.cards != "hand" else cards)

    def prize_for(self, cards: Sequence[Card], upcard: Card | None = None) -> Prize | None:
        """What the pay table gives for those cards, if anything."""
        return self.prizes.get(self.hand_of(cards, upcard).category)
