"""Count how every deal would end if the hand were played. The pay table is applied later."""

from dataclasses import dataclass
from functools import cache, cached_property
from math import comb

import numpy as np

from stud.hands.bulk import RANKS, SUITS, Array, choices, ladder, places, strengths, suit_masks
from stud.hands.cards import DECK, Card, Suit, require_distinct
from stud.hands.high import HAND_SIZE, RankedHand, rank_hand
from stud.odds.dealer import DOWN_CARDS, DealerHands

DEALER_HANDS = comb(len(DECK) - HAND_SIZE - 1, DOWN_CARDS)  # once six cards are known
DRAWS = len(DECK) - HAND_SIZE - 1  # the cards that an exchange may bring
HANDS_AFTER_A_DRAW = comb(DRAWS - 1, DOWN_CARDS)  # the dealer's, once seven cards are known


@dataclass(frozen=True)
class OutcomeCounts:
    """Parallel arrays, with one row for each kind of player's hand and upcard.

    In each row `unqualified`, `wins`, `pushes` and `losses` add up to `DEALER_HANDS`.
    """

    times: Array  # how many hands and upcards the row stands for
    strength: Array
    up: Array  # the upcard's rank
    suited: Array  # the hand's ranks in the upcard's suit, a bit a rank
    unqualified: Array
    wins: Array
    pushes: Array

    @cached_property
    def losses(self) -> Array:
        return DEALER_HANDS - self.unqualified - self.wins - self.pushes  # type: ignore[no-any-return]


def deal_out(cards: tuple[Card, ...], up: Card) -> tuple[Array, Array]:
    """The down cards of every hand that the dealer may hold, a row each, and their strengths."""
    require_distinct((*cards, up))
    stub = places(card for card in DECK if card not in (*cards, up))
    down = stub[choices(len(stub), DOWN_CARDS)]
    return down, strengths(np.column_stack([down, places([up]).repeat(DEALER_HANDS)]))


def count_one_hand(cards: tuple[Card, ...], up: Card, qualifier: RankedHand) -> OutcomeCounts:
    """One row, counted by dealing out every hand that the dealer may hold."""
    _, dealer = deal_out(cards, up)
    own, qualified = ladder().index(rank_hand(cards)), dealer[dealer >= ladder().index(qualifier)]
    row = (
        1,
        own,
        up.rank,
        suit_masks(places(cards)[None])[0, up.suit],
        DEALER_HANDS - len(qualified),
        (qualified < own).sum(),
        (qualified == own).sum(),
    )
    return OutcomeCounts(*np.array(row, np.int64)[:, None])


def kinds_of(hands: Array) -> Array:
    """For each hand of five cards, its strength and the ranks of its clubs, as one number."""
    return strengths(hands).astype(np.int32) << RANKS | suit_masks(hands)[:, Suit.CLUBS]  # type: ignore[no-any-return]


@cache
def count_all_hands(qualifier: RankedHand) -> OutcomeCounts:
    """The rows for every hand and upcard. `qualifier` is the dealer's lowest qualifying hand.

    Suits are alike, so the upcard is taken to be a club, and each deal counts four times. The
    dealer can then make a flush only in clubs. So the outcomes depend only on the strength of the
    player's hand, which gives its ranks, and on which of those ranks are clubs.
    """
    kinds, times = np.unique(kinds_of(choices(len(DECK), HAND_SIZE)), return_counts=True)
    strength, clubs = np.divmod(kinds.astype(np.int64), 1 << RANKS)
    lowest, found = ladder().index(qualifier), []
    for up in range(RANKS):
        free = clubs & 1 << up == 0
        own, weaker = strength[free], DealerHands(up, strength[free], clubs[free]).weaker_than
        unqualified = weaker(np.full_like(own, lowest))
        below, up_to = weaker(np.maximum(own, lowest)), weaker(np.maximum(own + 1, lowest))
        hands = times[free] * SUITS, own, np.full_like(own, up + 2), clubs[free].astype(np.int16)
        found.append((*hands, unqualified, below - unqualified, up_to - below))
    return OutcomeCounts(*map(np.concatenate, zip(*found, strict=True)))
