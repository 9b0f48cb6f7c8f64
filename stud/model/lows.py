"""Ranking cards for low by `spec/formal/lows.toml`."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple, cast

from stud.hands.cards import Card
from stud.model.evaluation import FormalModel
from stud.model.hands import ModelRanking

# A low with no pair is named for its top card (low.order).
_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_NAMES = {rank: f"{word}-low" for rank, word in enumerate(_WORDS.split(), 2)}


class _Low(NamedTuple):
    """A low without its suits."""

    strength: tuple[int, ...]  # negated, so that the lower hand is the stronger
    ranks: tuple[int, ...]  # in the order in which they are compared
    name: str
    eight_or_better: bool


def rank_low(model: FormalModel, cards: Iterable[Card]) -> ModelRanking:
    """Rank the lowest five of the cards, or all of them if there are fewer."""
    held = sorted(cards, reverse=True)
    low = _best(model, tuple([card.rank for card in held]))
    return ModelRanking(low.name, low.strength, _picked(held, low.ranks))


def rank_eight_or_better(model: FormalModel, cards: Iterable[Card]) -> ModelRanking:
    """As `rank_low`, but hands that miss the qualifier are all alike, and no cards play."""
    held = sorted(cards, reverse=True)
    if _best(model, tuple([card.rank for card in held])).eight_or_better:
        return rank_low(model, held)
    return ModelRanking("no-low", (), (), qualifies=False)


def ace_low(model: FormalModel, card: Card) -> tuple[int, int]:
    """A card's place by rank and then by suit, where the ace is low."""
    return model.scope("lows", cards=1, rank=(card.rank,))["top"], card.suit


def _picked(held: list[Card], ranks: tuple[int, ...]) -> tuple[Card, ...]:
    """A card for each rank. Of one rank, the higher suits play."""
    left = list(held)
    return tuple(left.pop([card.rank for card in left].index(rank)) for rank in ranks)


def _best(model: FormalModel, ranks: tuple[int, ...]) -> _Low:
    """The lowest five of these ranks, which stand in falling order (low.best-five)."""
    known: dict[tuple[int, ...], _Low] = model.memo.setdefault("lows.rankings", {})
    if ranks not in known:
        if len(ranks) > model.theories["lows"].ranges["cards"].sizes[-1]:
            known[ranks] = max(_best(model, rest) for rest in combinations(ranks, len(ranks) - 1))
        else:
            known[ranks] = _read(model, ranks)
    return known[ranks]


def _read(model: FormalModel, ranks: tuple[int, ...]) -> _Low:
    scope = model.scope("lows", cards=len(ranks), rank=ranks)
    cards = sorted(
        ((scope["copies", c], scope["value", c], rank) for c, rank in enumerate(ranks)),
        reverse=True,
    )
    kind = cast(tuple[str, ...], scope.theory.variables["kind"].domain).index(scope["category"])
    return _Low(
        (-kind, *(-value for _, value, _ in cards)),
        tuple(rank for _, _, rank in cards),
        scope["category"] if kind else _NAMES[cards[0][-1]],
        scope["qualifies"],
    )
