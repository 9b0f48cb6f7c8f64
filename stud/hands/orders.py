"""Hand orders: the ways in which a game can rank hands, boards and single cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from stud.hands.cards import Card
from stud.hands.high import RankedHand, rank_hand
from stud.hands.lookup import strength
from stud.hands.low import ace_low, rank_eight_or_better, rank_low


@dataclass(frozen=True)
class HandOrder:
    """Under every order, the better hand or board compares as the greater."""

    id: str
    rank: Callable[[tuple[Card, ...]], RankedHand] = field(repr=False)
    low: bool = False  # whether the lower hand is the better, with the ace low

    def strength(self, cards: Sequence[Card]) -> tuple[int, ...]:
        """`rank(cards).strength`, by the fastest way."""
        return self.rank(tuple(cards)).strength if self.low else strength(cards)

    def highest_card(self, cards: Iterable[Card]) -> Card:
        """By rank, with the ace where this order has it, and then by suit."""
        return max(cards, key=ace_low) if self.low else max(cards)

    def best_card(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=ace_low) if self.low else max(cards)

    def worst_card(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=ace_low) if self.low else min(cards)


@lru_cache(maxsize=16)  # a hand is read when it is shown, and again for each pot
def _rank_high(cards: tuple[Card, ...]) -> RankedHand:
    return rank_hand(cards)


@lru_cache(maxsize=16)
def _rank_low(cards: tuple[Card, ...]) -> RankedHand:
    return rank_low(cards)


@lru_cache(maxsize=16)
def _rank_eight_or_better(cards: tuple[Card, ...]) -> RankedHand:
    return rank_eight_or_better(cards)


HIGH = HandOrder("high", _rank_high)
LOW = HandOrder("low", _rank_low, low=True)
EIGHT_OR_BETTER = HandOrder("eight-or-better", _rank_eight_or_better, low=True)

ORDERS = {order.id: order for order in (HIGH, LOW, EIGHT_OR_BETTER)}
