"""Ranking cards by `spec/formal/hands.toml`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, cast

from stud.hands.cards import Card
from stud.model.evaluation import FormalModel


@dataclass(frozen=True)
class ModelRanking:
    category: str
    strength: tuple[int, ...]  # the category's place from the bottom, then the ranks of `cards`
    cards: tuple[Card, ...]  # those that play, in the order in which they are compared
    qualifies: bool = True


class _Shape(NamedTuple):
    """A ranking without its cards. Hands share one if their ranks and suitedness are the same."""

    category: str
    strength: tuple[int, ...]
    order: tuple[int, ...]  # the cards' indexes, in the order in which they are compared


def rank(model: FormalModel, cards: Iterable[Card]) -> ModelRanking:
    """Rank the best five of the cards, or all of them if there are fewer."""
    held = tuple(sorted(cards, reverse=True))
    known: dict[tuple[Card, ...], ModelRanking] = model.memo.setdefault("hands.rankings", {})
    if held not in known:
        size = min(len(held), model.theories["hands"].ranges["cards"].sizes[-1])
        # The higher cards come first, and `max` keeps the first of equals.
        choices = ((_shape(model, hand), hand) for hand in combinations(held, size))
        shape, hand = max(choices, key=lambda choice: choice[0].strength)
        known[held] = ModelRanking(
            shape.category, shape.strength, tuple(hand[c] for c in shape.order)
        )
    return known[held]


def _shape(model: FormalModel, hand: tuple[Card, ...]) -> _Shape:
    # Suits and ranks are cached apart: there are millions of hands, but few of either.
    memo, size = model.memo, len(hand)
    suits, ranks = tuple([card.suit for card in hand]), tuple([card.rank for card in hand])
    if (suited := memo.get(("hands.suited", suits))) is None:
        suited = model.scope("hands", cards=size, suit=suits)["suited"]
        memo["hands.suited", suits] = suited
    shape: _Shape | None = memo.get(("hands.shape", ranks, suited))
    if shape is None:
        # The suits are left out, so a formula that reads one fails and cannot spoil the cache.
        scope = model.scope("hands", cards=size, rank=ranks, suited=suited)
        keys = [(scope["plays_high", c], scope["copies", c], ranks[c]) for c in range(size)]
        order = tuple(sorted(range(size), key=keys.__getitem__, reverse=True))
        kinds = cast(tuple[str, ...], scope.theory.variables["kind"].domain)
        strength = (kinds.index(scope["category"]), *(ranks[c] for c in order))
        shape = memo["hands.shape", ranks, suited] = _Shape(scope["category"], strength, order)
    return shape
