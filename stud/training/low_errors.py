"""How people misread and miscompare lows: the wrong result of each misconception."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from stud.engine.ranking import winners_among
from stud.hands.cards import ACE, Card
from stud.hands.high import (
    CATEGORY_ORDER,
    HAND_SIZE,
    Category,
    RankedHand,
    by_sets,
    highest_run,
    rank_hand,
)
from stud.hands.low import QUALIFIER, Low, LowHand, ace_low
from stud.hands.orders import EIGHT_OR_BETTER, LOW, HandOrder

Held = Mapping[int, Sequence[Card]]  # by seat

_NO_LOW = LowHand(Category.HIGH_CARD, (), ())
_SPOILERS: dict[str, Callable[[Sequence[Card]], object]] = {
    "straight-spoils-low": lambda five: highest_run(list(five)),
    "flush-spoils-low": lambda five: len({card.suit for card in five}) == 1,
}


def low_misreadings(cards: Sequence[Card], order: HandOrder) -> dict[str, RankedHand]:
    """Each misconception that changes the low in these cards, with the low that it would see."""
    return _misreadings(tuple(cards), order)


@lru_cache(maxsize=32)  # a hand is misread for its wrong answers, and again for its reasons
def _misreadings(cards: tuple[Card, ...], order: HandOrder) -> dict[str, RankedHand]:
    true = order.rank(cards)
    seen = [*_of_any_low(cards, order, true)]
    if order == EIGHT_OR_BETTER:
        seen += _beside_a_high_hand(cards)
    return {name: low for name, low in seen if low != true}


def _of_any_low(
    cards: tuple[Card, ...], order: HandOrder, true: RankedHand
) -> Iterator[tuple[str, RankedHand]]:
    def held_to_the_qualifier(low: RankedHand) -> RankedHand:
        small = low.category is Category.HIGH_CARD and -low.strength[1] <= QUALIFIER
        return low if small or order != EIGHT_OR_BETTER else _NO_LOW

    fives = list(combinations(sorted(cards, reverse=True), min(len(cards), HAND_SIZE)))
    if any(card.rank == ACE for card in true.best):
        high = min(by_sets(list(five)) for five in fives)
        low = LowHand(high.category, high.best, tuple(-part for part in high.strength))
        yield "ace-high-in-low", held_to_the_qualifier(low)
    playing = cards if true.category is Category.HIGH_CARD else true.best
    smallest = sorted(playing, key=ace_low)[:HAND_SIZE][::-1]
    strength = (0, *(-ace_low(card).rank for card in smallest))
    counted = LowHand(Category.HIGH_CARD, tuple(smallest), strength)
    yield "pair-counted", held_to_the_qualifier(counted)
    if len(cards) <= HAND_SIZE or not true.qualifies or true.category is not Category.HIGH_CARD:
        return
    for name, spoils in _SPOILERS.items():
        if spoils(true.best):
            yield name, max((order.rank(f) for f in fives if not spoils(f)), default=_NO_LOW)
    if twins := second_cards(cards, true):
        kept = [card for card in true.best if card.rank != twins[0].rank][1:]
        pair = [card for card in cards if card.rank == twins[0].rank][:2]
        yield "pair-spoils-low", order.rank((*pair, *kept))


def _beside_a_high_hand(cards: tuple[Card, ...]) -> Iterator[tuple[str, RankedHand]]:
    if (low := LOW.rank(cards)).kind is Low.NINE:
        yield "nine-qualifies", low
    high = rank_hand(cards)
    if CATEGORY_ORDER[high.category] >= CATEGORY_ORDER[Category.STRAIGHT]:
        yield "same-five-both-ways", EIGHT_OR_BETTER.rank(high.best)


def second_cards(cards: Sequence[Card], low: RankedHand) -> list[Card]:
    """The cards that are left out of a low because it has their rank already."""
    ranks = {card.rank for card in low.best}
    return sorted((c for c in cards if c.rank in ranks and c not in low.best), key=ace_low)


def _spare_ranks(low: RankedHand, cards: Sequence[Card]) -> list[int]:
    return sorted(ace_low(card).rank for card in cards if card not in low.best)


def _from_the_bottom(low: RankedHand, _: Sequence[Card]) -> tuple[int, ...]:
    unpaired = low.category is Category.HIGH_CARD
    return (low.strength[0], *low.strength[:0:-1]) if unpaired else low.strength


_SCALES: dict[str, Callable[[RankedHand, Sequence[Card]], tuple[int, ...]]] = {
    "low-from-the-bottom": _from_the_bottom,
    "top-card-only": lambda low, _: low.strength[:2],
    "suits-break-ties": lambda low, _: (*low.strength, -low.best[0].suit),
    "sixth-card": lambda low, cards: (*low.strength, *(-r for r in _spare_ranks(low, cards))),
}


def misread_low_winners(held: Held, order: HandOrder) -> Iterator[tuple[str, list[int]]]:
    """The seats that have the best low under each misreading, which is made of every hand alike."""
    ranked = {seat: order.rank(tuple(cards)) for seat, cards in held.items()}
    misread = {seat: low_misreadings(cards, order) for seat, cards in held.items()}
    for name in dict.fromkeys(name for names in misread.values() for name in names):
        yield name, winners_among({seat: misread[seat].get(name, ranked[seat]) for seat in held})


def mistaken_low_winners(held: Held, order: HandOrder) -> Iterator[tuple[str, list[int]]]:
    """The seats that have the best low under each miscomparison and each misreading.

    No seat means that no hand would be seen to have a low.
    """
    ranked = {seat: order.rank(tuple(cards)) for seat, cards in held.items()}
    if lows := {seat: low for seat, low in ranked.items() if low.qualifies}:
        for name, scale in _SCALES.items():
            weights = {seat: scale(low, held[seat]) for seat, low in lows.items()}
            yield name, [seat for seat in weights if weights[seat] == max(weights.values())]
    yield from misread_low_winners(held, order)
