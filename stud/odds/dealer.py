"""The hands that the dealer can hold, counted for many players' hands at once.

The upcard is a club, and `up` is its rank, from 0. The dealer's hands are first counted by ranks
alone, as if none were a flush. Those that are all clubs are then moved up to their flush.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from stud.hands.bulk import RANKS, SUITS, Array, ladder, strengths
from stud.hands.high import HAND_SIZE

DOWN_CARDS = HAND_SIZE - 1
# To the dealer's hand, a discard is only a rank that is a club or is not. Each has a column: the
# other suits' ranks, then the clubs, and last no discard at all.
NO_DISCARD = 2 * RANKS


class DealerHands:
    """Beside players' hands of each `strength`, which hold the ranks `clubs` in clubs."""

    def __init__(self, up: int, strength: Array, clubs: Array) -> None:
        self.strength = strength
        club_sets, self.club_set = np.unique(clubs, return_inverse=True)
        holes = _down_ranks(up)
        self.by_ranks = _RunningTotals(_in_mixed_suits(holes, up), _ways_to_draw(holes, up))
        self.moved = _moved_to_flushes(up, club_sets)

    def weaker_than(self, bound: Array) -> Array:
        """For each player's hand, how many dealer's hands have a strength below its `bound`."""
        by_ranks = self.by_ranks.below(bound, self.strength).astype(np.int64)
        return by_ranks + self.moved.below(bound, self.club_set)


def weaker_after_a_discard(up: int, strength: Array, clubs: Array, bounds: Array) -> list[Array]:
    """As `DealerHands.weaker_than`, with a column for each discard, which the dealer cannot hold.

    Each row of `bounds` has a bound for every strength, and gets its own table of counts. A column
    means nothing where the player's hand or the upcard leaves no such card to discard.
    """
    holes, every = _down_ranks(up), np.arange(len(ladder()))
    dealer, ways = _in_mixed_suits(holes, up), _ways_to_draw(holes, up)
    cards_held = np.zeros((len(bounds), len(every), RANKS), np.int32)  # over the weaker hands
    for rank in range(RANKS):
        count = (holes == rank).sum(axis=1, dtype=np.int16)
        having = count > 0
        totals = _RunningTotals(dealer[having], ways[having] * count[having, None])
        cards_held[..., rank] = totals.below(bounds, every)
    hands = cards_held.sum(axis=2, keepdims=True, dtype=np.int32) // DOWN_CARDS
    # By ranks, each unseen card of a rank is in as many of the dealer's hands as any other.
    avoiding = hands - cards_held // _unseen(up).T.clip(1).astype(np.int32)
    by_ranks = np.concatenate([avoiding, avoiding, hands], axis=2)

    moved = _moved_to_flushes(up, np.arange(1 << RANKS))
    clubs_gone = clubs[:, None] | 1 << np.arange(RANKS)
    found = []
    for bound, table in zip(bounds[:, strength], by_ranks[:, strength], strict=True):
        with_the_same_clubs = moved.below(bound, clubs)
        table[:, :RANKS] += with_the_same_clubs[:, None]
        table[:, RANKS:NO_DISCARD] += moved.below(bound[:, None], clubs_gone)
        table[:, NO_DISCARD] += with_the_same_clubs
        found.append(table)
    return found


class _RunningTotals:
    """Running totals of `ways`, whose rows are dealer's hands, from the weakest up."""

    def __init__(self, strength: Array, ways: Array) -> None:
        order = np.argsort(strength)
        self.weaker = np.searchsorted(strength[order], np.arange(len(ladder()) + 1))
        self.totals = np.zeros((len(ways) + 1, ways.shape[1]), np.int32)
        for row, hand in enumerate(order):  # several times as fast as `cumsum` down the rows
            np.add(self.totals[row], ways[hand], out=self.totals[row + 1])

    def below(self, bound: Array, column: Array) -> Array:
        return self.totals.take(self.weaker[bound] * self.totals.shape[1] + column)


def _moved_to_flushes(up: int, club_sets: Array) -> _RunningTotals:
    """What to add to a count by ranks, for each set of clubs (column) that the dealer lacks."""
    holes = np.array([*combinations(set(range(RANKS)) - {up}, DOWN_CARDS)])
    in_the_stub = ((1 << holes).sum(axis=1)[:, None] & club_sets == 0).astype(np.int8)
    flushes = strengths(np.column_stack([holes, np.full(len(holes), up)]) * SUITS)
    return _RunningTotals(
        np.concatenate([flushes, _in_mixed_suits(holes, up)]),
        np.concatenate([in_the_stub, -in_the_stub]),
    )


def _down_ranks(up: int) -> Array:
    """Each choice of ranks for the dealer's down cards."""
    holes = np.array([*combinations_with_replacement(range(RANKS), DOWN_CARDS)])
    return holes[(holes != up).any(axis=1)]  # type: ignore[no-any-return]


def _in_mixed_suits(holes: Array, up: int) -> Array:
    """The strength of each choice of down ranks with the upcard, if it is no flush."""
    ranks = np.sort(np.column_stack([holes, np.full(len(holes), up)]))
    return strengths(ranks * SUITS + np.arange(HAND_SIZE) % SUITS)


def _ways_to_draw(holes: Array, up: int) -> Array:
    """The ways to draw each choice of down ranks (row) beside each player's strength (column)."""
    left = _unseen(up)
    # choose[k, rank]: the ways to draw k of that rank
    choose = np.array([[comb(n, k) for n in range(SUITS + 1)] for k in range(HAND_SIZE)], np.int16)
    choose = choose.take(left.clip(0), axis=1)
    ways = np.ones((len(holes), left.shape[1]), np.int16)
    for row, ranks in zip(ways, holes.tolist(), strict=True):
        for rank in set(ranks):
            row *= choose[ranks.count(rank), rank]
    return ways


def _unseen(up: int) -> Array:
    """How many cards of each rank (row) the upcard and a hand of each strength (column) leave."""
    left = SUITS - _ranks_held()
    left[up] -= 1
    return left


@cache
def _ranks_held() -> Array:
    """How many cards of each rank (row) a hand of each strength (column) holds."""
    ranks = np.array([[card.rank - 2 for card in hand.best] for hand in ladder()])
    return (ranks == np.arange(RANKS)[:, None, None]).sum(axis=2)  # type: ignore[no-any-return]
