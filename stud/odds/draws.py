"""Every hand as dealt, every discard from it and every card drawn, sorted into kinds.

The upcard is taken to be a club. Five cards that are played are then known by their strength and
their clubs. A hand that may still draw also needs any four cards that it has of another suit.
"""

from enum import IntEnum

import numpy as np

from stud.hands.bulk import RANKS, SUITS, Array, categories, choices, suit_masks
from stud.hands.cards import DECK, Suit
from stud.hands.high import CATEGORY_ORDER, HAND_SIZE, Category
from stud.odds.counting import kinds_of

_KEPT = HAND_SIZE - 1
_ALL_CLUBS = (1 << RANKS) - 1


class Prospect(IntEnum):
    """The best that four cards of a hand below two pair can draw to."""

    NONE = 0
    STRAIGHT_BY_ONE_RANK = 1
    STRAIGHT_BY_TWO_RANKS = 2
    FLUSH = 3


class Draws:
    """Three sets of parallel arrays, which do not depend on the upcard's rank.

    For each kind of final hand: its `strength` and `clubs`. The first kind stands for no hand at
    all. It holds every club, so that it drops out beside any upcard.

    For each kind of four cards kept: the final hand `after` drawing each card of the deck.

    For each kind of hand as dealt: how many `times` it is dealt, the `final` hand that it is
    unchanged, its `prospect`, and for each of its cards the `discard`'s column and what is `kept`.
    """

    def __init__(self) -> None:
        hands = choices(len(DECK), HAND_SIZE)
        keys = kinds_of(hands).astype(np.int64) << RANKS | _long_suit(hands)
        keys, first, self.times = np.unique(keys, return_index=True, return_counts=True)
        hands, kinds = hands[first], np.unique(keys >> RANKS)

        def final(kind: Array) -> Array:
            return np.searchsorted(kinds, kind) + 1

        self.strength, self.clubs = np.divmod(np.append(_ALL_CLUBS, kinds), 1 << RANKS)
        self.final = final(keys >> RANKS)
        self.discard = hands // SUITS + RANKS * (hands % SUITS == Suit.CLUBS)

        fours = np.concatenate([np.delete(hands, card, axis=1) for card in range(HAND_SIZE)])
        _, first, kept = np.unique(_kinds_of_four(fours), return_index=True, return_inverse=True)
        fours, self.kept = fours[first], kept.reshape(HAND_SIZE, -1).T
        self.after = np.zeros((len(fours), len(DECK)), np.intp)
        for card in range(len(DECK)):
            free = (fours != card).all(axis=1)
            drawn = np.insert(fours[free], 0, card, axis=1)
            self.after[free, card] = final(kinds_of(drawn))

        self.category = categories()[self.strength]
        weak = self.category[self.final] < CATEGORY_ORDER[Category.TWO_PAIR]
        self.prospect = self._prospects(fours)[self.kept].max(axis=1) * weak

    def _prospects(self, fours: Array) -> Array:
        straights = (self.category[self.after] == CATEGORY_ORDER[Category.STRAIGHT]).sum(axis=1)
        return np.where(_long_suit(fours) > 0, Prospect.FLUSH, straights // SUITS)


def _long_suit(hands: Array) -> Array:
    """The ranks that each hand has in a suit of four cards or more, a bit a rank."""
    masks = suit_masks(hands)
    return np.bitwise_or.reduce([suit * (np.bitwise_count(suit) >= _KEPT) for suit in masks.T])  # type: ignore[no-any-return]


def _kinds_of_four(fours: Array) -> Array:
    """Each hand's ranks, which are in order, its clubs, and whether it is of one suit."""
    ranks = fours // SUITS @ RANKS ** np.arange(_KEPT)
    return (ranks << RANKS | suit_masks(fours)[:, Suit.CLUBS]) << 1 | (_long_suit(fours) > 0)  # type: ignore[no-any-return]
