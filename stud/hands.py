"""Poker hands: the best five of up to seven cards, and the order of fewer than five."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from stud.cards import ACE, Card, Suit, require_distinct
from stud.errors import InputError
from stud.messages import Message

HAND_SIZE = 5
MOST_CARDS = 7


class Category(StrEnum):
    """From the lowest to the highest."""

    HIGH_CARD = "high-card"
    PAIR = "pair"
    TWO_PAIR = "two-pair"
    THREE_OF_A_KIND = "three-of-a-kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full-house"
    FOUR_OF_A_KIND = "four-of-a-kind"
    STRAIGHT_FLUSH = "straight-flush"
    ROYAL_FLUSH = "royal-flush"


CATEGORY_ORDER = {category: order for order, category in enumerate(Category)}

# The sets of equal rank that make each category; kickers fill the rest of the hand.
_SETS = {
    Category.FOUR_OF_A_KIND: (4,),
    Category.FULL_HOUSE: (3, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.TWO_PAIR: (2, 2),
    Category.PAIR: (2,),
}


@dataclass(frozen=True, slots=True, order=True)
class RankedHand:
    """Hands compare by strength alone, so `==` means a tie.

    `best` holds the cards that play, in the order in which they break ties.
    """

    category: Category = field(compare=False)
    best: tuple[Card, ...] = field(compare=False)
    strength: tuple[int, ...] = field(repr=False)


def rank_hand(cards: Iterable[Card]) -> RankedHand:
    """Rank one to seven cards. With fewer than five there is no straight and no flush."""
    # High suits first: of two cards that play equally well, the one that wins an odd chip is kept.
    held = sorted(cards, reverse=True)
    require_distinct(held)
    if not 1 <= len(held) <= MOST_CARDS:
        raise InputError(
            Message("hands.size", "A hand has 1 to 7 cards, not {number}.", number=len(held))
        )
    return max([_of_a_kind(held), *_straights_and_flushes(held)])


def _ranked(category: Category, cards: Sequence[Card]) -> RankedHand:
    best = tuple(cards[:HAND_SIZE])
    return RankedHand(category, best, (CATEGORY_ORDER[category], *(card.rank for card in best)))


def _of_a_kind(held: list[Card]) -> RankedHand:
    for category, sizes in _SETS.items():
        made: list[Card] = []
        for size in sizes:
            made += _highest_set([card for card in held if card not in made], size)
        if len(made) == sum(sizes):
            return _ranked(category, made + [card for card in held if card not in made])
    return _ranked(Category.HIGH_CARD, held)


def _highest_set(held: list[Card], size: int) -> list[Card]:
    for rank, count in Counter(card.rank for card in held).items():
        if count >= size:
            return [card for card in held if card.rank == rank][:size]
    return []


def _straights_and_flushes(held: list[Card]) -> Iterable[RankedHand]:
    if run := _highest_run(held):
        yield _ranked(Category.STRAIGHT, run)
    for suit in Suit:
        suited = [card for card in held if card.suit == suit]
        if len(suited) >= HAND_SIZE:
            yield _ranked(Category.FLUSH, suited)
            if run := _highest_run(suited):
                royal = run[0].rank == ACE
                yield _ranked(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, run)


def _highest_run(held: list[Card]) -> list[Card]:
    by_rank = {card.rank: card for card in reversed(held)}
    if ACE in by_rank:
        by_rank[1] = by_rank[ACE]
    for top in sorted(by_rank, reverse=True):
        ranks = range(top, top - HAND_SIZE, -1)
        if all(rank in by_rank for rank in ranks):
            return [by_rank[rank] for rank in ranks]
    return []
