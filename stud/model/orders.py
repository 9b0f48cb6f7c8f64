"""The model's orders of hands, and what the theory `shares` needs to know of each hand."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from stud.hands.cards import Card
from stud.model.evaluation import FormalModel
from stud.model.hands import ModelRanking, rank
from stud.model.lows import ace_low, rank_eight_or_better, rank_low

# By the order's id. In each of them the greater `strength` wins.
RANKINGS: dict[str, Callable[[FormalModel, Iterable[Card]], ModelRanking]] = {
    "high": rank,
    "low": rank_low,
    "eight-or-better": rank_eight_or_better,
}
_NOT_SHOWN = ModelRanking("", (), (), qualifies=False)


def compared(model: FormalModel, order: str, hands: Sequence[Sequence[Card]]) -> dict[str, Any]:
    """How the hands compare in one order. A hand that was not shown has no cards."""
    ranked = [RANKINGS[order](model, cards) if cards else _NOT_SHOWN for cards in hands]
    strength = order_numbers(hand.strength for hand in ranked)
    if order == "high":
        return {
            "strength": strength,
            "high_card": order_numbers(sorted(cards, reverse=True) for cards in hands),
            "high_in_five": order_numbers(sorted(hand.cards, reverse=True) for hand in ranked),
        }
    place = partial(ace_low, model)
    return {
        "qualifies": tuple(hand.qualifies for hand in ranked),
        "low_strength": strength,
        "low_card": order_numbers(sorted(map(place, cards)) for cards in hands),
        "high_in_low": order_numbers(sorted(map(place, h.cards), reverse=True) for h in ranked),
    }


def highest_card(model: FormalModel, order: str, cards: Iterable[Card]) -> Card:
    """By rank and then by suit, with the ace where the order has it."""
    return max(cards) if order == "high" else max(cards, key=partial(ace_low, model))


def order_numbers(keys: Iterable[Any]) -> tuple[int, ...]:
    """Numbers in the same order as the keys, since formulas compare only numbers."""
    keys = list(keys)
    return tuple(map(sorted(keys).index, keys))
