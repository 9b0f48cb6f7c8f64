"""Counting how every deal would end if the hand were played. No pay table enters into it."""

from dataclasses import dataclass
from itertools import combinations
from math import comb

import numpy as np

from stud.cards import DECK, Card, require_distinct
from stud.hands import HAND_SIZE, RankedHand, rank_hand
from stud.hands.bulk import SUITS, Array, choices, ladder, places, strengths, suit_masks

CARDS = len(DECK)
HOLES = comb(CARDS - HAND_SIZE - 1, HAND_SIZE - 1)  # the dealer's down cards, in one decision
DEALS = comb(CARDS, HAND_SIZE) * (CARDS - HAND_SIZE) * HOLES


@dataclass(frozen=True)
class Decisions:
    """A row for each kind of hand and up card. Its outcomes add up to `HOLES`."""

    times: Array  # how many hands and up cards the row stands for
    strength: Array
    up: Array  # the up card's rank
    unqualified: Array
    wins: Array
    pushes: Array

    @property
    def losses(self) -> Array:
        return HOLES - self.unqualified - self.wins - self.pushes  # type: ignore[no-any-return]


def one_decision(cards: tuple[Card, ...], up: Card, qualifier: RankedHand) -> Decisions:
    """By dealing out every hand that the dealer may hold."""
    require_distinct((*cards, up))
    stub = places(card for card in DECK if card not in (*cards, up))
    down = stub[choices(len(stub), HAND_SIZE - 1)]
    dealer = strengths(np.column_stack([down, places([up]).repeat(HOLES)]))
    own, qualified = ladder().index(rank_hand(cards)), dealer[dealer >= ladder().index(qualifier)]
    row = 1, own, up.rank, HOLES - len(qualified), (qualified < own).sum(), (qualified == own).sum()
    return Decisions(*np.array(row, np.int64)[:, None])


# Every part of a hand that leaves a card out, as positions in the hand.
_PARTS = [p for size in range(HAND_SIZE) for p in combinations(range(HAND_SIZE), size)]
_FIRST_OF_SIZE = np.cumsum([0, *(comb(CARDS, size) for size in range(HAND_SIZE))])
_CHOOSE = np.array(
    [[comb(card, k + 1) for card in range(CARDS)] for k in range(HAND_SIZE)], np.int32
)
_SIGNS = np.array([(-1) ** len(part) for part in _PARTS], np.int32)
_PART, _LEFT_OUT = np.array(
    [(n, at) for n, part in enumerate(_PARTS) for at in range(HAND_SIZE) if at not in part]
).T


def _parts_of(hands: Array) -> Array:
    """A number for each part of each hand: its place among all sets of up to four cards."""
    numbers = np.empty((len(_PARTS), len(hands)), np.int32)
    for n, part in enumerate(_PARTS):
        numbers[n] = _FIRST_OF_SIZE[len(part)]
        for k, at in enumerate(part):
            numbers[n] += _CHOOSE[k].take(hands[:, at])
    return numbers.T


class _DealerHands:
    """For each set of up to four cards and each other card, how many hands so far hold them all."""

    def __init__(self) -> None:
        self.holding = np.zeros((_FIRST_OF_SIZE[-1], CARDS), np.int32)

    def add(self, hands: Array, parts: Array) -> None:
        cells = parts[:, _PART] * CARDS + hands[:, _LEFT_OUT]
        np.add.at(self.holding.ravel(), cells.ravel(), np.int32(1))

    def avoiding(self, parts: Array) -> Array:
        """By up card, the hands that share no card with a player's: inclusion and exclusion."""
        return np.einsum("hpu,p->hu", self.holding[parts], _SIGNS)  # type: ignore[no-any-return]


def _up_to_suits(hands: Array) -> Array:
    """How many hands each stands for: all that differ only in the names of the suits, or none."""
    masks = suit_masks(hands)
    rising = (masks[:, :-1] <= masks[:, 1:]).all(axis=1)
    shapes = np.sort(masks, axis=1).view(np.uint64)[:, 0]
    kinds, counts = np.unique(shapes, return_counts=True)
    times = np.zeros(len(hands), np.int64)
    times[rising] = counts[np.searchsorted(kinds, shapes[rising])]
    return times


def every_decision(qualifier: RankedHand) -> Decisions:
    """Sweep the strengths upward. The dealer's hands met so far are those that a hand beats."""
    hands = choices(CARDS, HAND_SIZE)
    order = np.argsort(strength := strengths(hands), kind="stable")
    hands, strength = hands[order], strength[order]
    stands_for = _up_to_suits(hands)
    players = np.flatnonzero(stands_for)
    parts, own_parts = _parts_of(hands), _parts_of(hands[players])
    starts = np.searchsorted(strength, np.arange(len(ladder()) + 1))
    own_starts, lowest = np.searchsorted(players, starts), ladder().index(qualifier)

    seen = _DealerHands()
    unqualified, below, up_to = np.zeros((3, len(players), CARDS), np.int32)
    for level in range(len(ladder())):
        dealt, own = slice(*starts[level : level + 2]), slice(*own_starts[level : level + 2])
        if level == lowest:
            batches = np.array_split(own_parts, len(players) // 256)
            unqualified = np.concatenate([seen.avoiding(batch) for batch in batches])
            seen = _DealerHands()
        if level >= lowest:
            below[own] = seen.avoiding(own_parts[own])
        seen.add(hands[dealt], parts[dealt])
        if level >= lowest:
            up_to[own] = seen.avoiding(own_parts[own])
    del parts, seen

    may_show = np.ones((len(players), CARDS), bool)
    np.put_along_axis(may_show, hands[players], False, axis=1)
    columns = (
        stands_for[players, None],
        strength[players, None],
        np.arange(CARDS) // SUITS + 2,
        unqualified,
        below,
        up_to - below,
    )
    return _merged([np.broadcast_to(column, may_show.shape)[may_show] for column in columns])


def _merged(columns: list[Array]) -> Decisions:
    """Rows that are alike, as one. Packed into a number, they sort many times as fast."""
    sizes = [int(column.max()) + 1 for column in columns]
    packed = np.zeros(len(columns[0]), np.int64)
    for column, size in zip(columns, sizes, strict=True):
        packed = packed * size + column
    rows, copies = np.unique(packed, return_counts=True)
    times, *rest = np.unravel_index(rows, sizes)
    return Decisions(times * copies, *rest)
