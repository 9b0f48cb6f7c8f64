"""Ranking hands by the million, with NumPy, from tables that `rank_hand` fills.

A card is its place in `DECK`. A strength is a place among the 7,462, from the weakest up.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stud.hands.cards import DECK, RANK_LETTERS, Card, Suit
from stud.hands.census import by_strength
from stud.hands.high import CATEGORY_ORDER, HAND_SIZE, MOST_CARDS, Category, RankedHand, rank_hand

Array = NDArray[Any]

RANKS, SUITS = len(RANK_LETTERS), len(Suit)
_BIT_OF_RANK = 1 << np.arange(RANKS)
# The ranks of a hand are one number, with a digit in base 5 for the count of each.
_DIGIT_OF_RANK = 5 ** np.arange(RANKS)
_ALL_MASKS = np.arange(1 << RANKS)
_DIGITS_OF_MASK = (_ALL_MASKS[:, None] & _BIT_OF_RANK > 0) @ _DIGIT_OF_RANK
_CARDS_IN_MASK = np.bitwise_count(_ALL_MASKS)
_MASK_OF_CARD = np.array([1 << 16 * card.suit + card.rank - 2 for card in DECK], "<u8")


@dataclass(frozen=True)
class _Tables:
    ladder: list[RankedHand]
    held: Array  # the ranks of a hand of each strength
    ranks: Array  # sorted, for five to seven cards
    plain: Array  # the strength of each of those, in mixed suits
    flush: Array  # by the mask of one suit's ranks, and 0 for too few

    def without_flush(self, ranks: Array) -> Array:
        return self.plain.take(np.searchsorted(self.ranks, ranks), mode="clip")


@cache
def _tables() -> _Tables:
    ladder = sorted(map(rank_hand, by_strength()))
    suited = np.array([len({card.suit for card in hand.best}) == 1 for hand in ladder])
    held = np.array([[card.rank - 2 for card in hand.best] for hand in ladder])
    strengths = np.arange(len(ladder), dtype=np.int16)

    # More than five cards are as strong as the best that is left when one is taken away.
    flush = np.zeros(1 << RANKS, np.int16)
    flush[_BIT_OF_RANK[held[suited]].sum(axis=1)] = strengths[suited]
    for bit in _BIT_OF_RANK:
        flush = np.maximum(flush, flush[_ALL_MASKS & ~bit])
    ranks, plain = [_DIGIT_OF_RANK[held[~suited]].sum(axis=1)], [strengths[~suited]]
    for _ in range(HAND_SIZE, MOST_CARDS):
        hand, added = np.nonzero(ranks[-1][:, None] // _DIGIT_OF_RANK % 5 < SUITS)
        grown, place = np.unique(ranks[-1][hand] + _DIGIT_OF_RANK[added], return_inverse=True)
        np.maximum.at(best := np.zeros(len(grown), np.int16), place, plain[-1][hand])
        ranks, plain = [*ranks, grown], [*plain, best]
    order = np.argsort(every := np.concatenate(ranks))
    digits = _DIGIT_OF_RANK[held].sum(axis=1)
    return _Tables(ladder, digits, every[order], np.concatenate(plain)[order], flush)


def ladder() -> list[RankedHand]:
    """A hand of each strength."""
    return _tables().ladder


def places(cards: Iterable[Card]) -> Array:
    return np.array([DECK.index(card) for card in cards], np.uint8)


def choices(cards: int, size: int) -> Array:
    """Every hand from the first `cards` cards, a row each. Those from fewer cards come first."""
    hands = np.zeros((1, 0), np.uint8)
    for held in range(size):
        rows = [comb(top, held) for top in range(cards)]
        below = np.concatenate([hands[:count] for count in rows])
        hands = np.column_stack([below, np.arange(cards, dtype=np.uint8).repeat(rows)])
    return hands


def suit_masks(hands: Array) -> Array:
    """For each hand, the ranks that it holds in each suit, a bit a rank."""
    held = np.zeros(len(hands), "<u8")
    for column in hands.T:
        held += _MASK_OF_CARD.take(column)
    return held.view("<u2").reshape(-1, SUITS)


def _ranks_of(masks: Array) -> Array:
    return np.add.reduce([_DIGITS_OF_MASK.take(suit) for suit in masks.T])  # type: ignore[no-any-return]


def strengths(hands: Array) -> Array:
    """Of hands of five to seven different cards, a row each."""
    masks, tables = suit_masks(hands), _tables()
    best = tables.without_flush(_ranks_of(masks))
    for suit in masks.T:
        best = np.maximum(best, tables.flush.take(suit))
    return best


def strengths_with_a_sixth(strength: Array, rank: Array, suited: Array) -> Array:
    """Of five cards of each `strength` with one more card, whose `rank` counts from 0.

    `suited` has a bit for each rank that the five hold in the suit of the sixth.
    """
    tables = _tables()
    plain = tables.without_flush(tables.held[:, None] + _DIGIT_OF_RANK)[strength, rank]
    return np.maximum.reduce([strength, plain, tables.flush[suited | 1 << rank]])  # type: ignore[no-any-return]


@cache
def categories() -> Array:
    """The place in `Category` of each strength."""
    return np.array([CATEGORY_ORDER[hand.category] for hand in ladder()])


def count_hands(size: int) -> dict[Category, int]:
    """Rank every hand of five to seven cards, as five low cards under each choice of high ones."""
    tables, masks = _tables(), suit_masks(choices(len(DECK), HAND_SIZE))
    ranks, of_ranks = np.unique(_ranks_of(masks), return_inverse=True)
    # Only the longest suit of the five can grow into a flush.
    longest = _CARDS_IN_MASK.take(masks).argmax(axis=1)
    of_suit = longest << RANKS | np.take_along_axis(masks, longest[:, None], 1)[:, 0]
    counts = np.zeros(len(tables.ladder), np.int64)
    for high in combinations(range(len(DECK)), size - HAND_SIZE):
        added, below = suit_masks(np.array([high], np.uint8)), comb(min(high, default=len(DECK)), 5)
        plain = tables.without_flush(ranks + _ranks_of(added))
        flush = tables.flush.take(_ALL_MASKS | added.T).ravel()
        found = np.maximum(plain.take(of_ranks[:below]), flush.take(of_suit[:below]))
        counts += np.bincount(found, minlength=len(counts))
    totals = dict.fromkeys(Category, 0)
    for hand, count in zip(tables.ladder, counts.tolist(), strict=True):
        totals[hand.category] += count
    return totals
