"""Generated cases on reading lows, for each game in which a low can win."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

from stud.conformance.case import Case
from stud.conformance.ranking_sweeps import SINGLED_OUT, compared, high_pairs, in_other_suits
from stud.conformance.requests import compare_request
from stud.hands.cards import DECK, Card, Suit
from stud.hands.census import Held, by_strength
from stud.hands.high import HAND_SIZE, Category
from stud.hands.low import QUALIFIER, ace_low, rank_low
from stud.hands.orders import ORDERS, HandOrder
from stud.spec.games import StudGame

CROWDED_HANDS = 500

# Those that can make a low of eight or better, and those that just miss it.
_SMALL_CARDS = [card for card in DECK if ace_low(card).rank <= QUALIFIER + 1]


@cache
def every_low() -> list[Held]:
    """Five cards of mixed suits for each value of a low, from the best."""
    mixed = (cards for cards in by_strength() if len({card.suit for card in cards}) > 1)
    return sorted(mixed, key=lambda cards: rank_low(cards).strength, reverse=True)


def low_comparisons(game: StudGame) -> Iterator[Case]:
    orders = [ORDERS[name] for name in game.pot_orders]
    if any(order.low for order in orders):
        for name, hands in SINGLED_OUT.items():
            spelt = [hand.split() for hand in hands]
            if len(spelt[0]) == game.hand_size:
                yield Case(f"low-cards.{game.id}.{name}", compare_request(*spelt, game=game.id))
    for order in orders:
        if order.low:
            yield from _lows(game, order)
        elif orders[1:]:
            # An engine may play this game alone, so its high half cannot be left to another's.
            pairs = high_pairs(game.hand_size)
            yield from (compared(f"high-half.{game.id}", *pair, game=game.id) for _, pair in pairs)


def _lows(game: StudGame, order: HandOrder) -> Iterator[Case]:
    """Each low against the next and against its equal, in five cards and in a whole hand."""
    random, size = Random(game.id), game.hand_size

    def case(sweep: str, *hands: Held | list[Card]) -> Case:
        return compared(f"{sweep}.{game.id}", *hands, game=game.id)

    # The best of those that miss a qualifier are kept, to show that they win nothing.
    lows = [five for five in every_low() if _is_small(five) or order.rank(five).qualifies]
    for better, worse in pairwise(lows):
        yield case("low", better, in_other_suits(worse))
    for five in lows:
        flush = [Card(card.rank, Suit.HEARTS) for card in five]
        yield case("low-tie", five, flush if _is_unpaired(five) else in_other_suits(five))
    whole = {five: cards for five in lows if (cards := _padded(five, size, random))}
    for better, worse in pairwise(whole.values()):
        yield case("low", better, in_other_suits(worse))
    for five, cards in whole.items():
        if _is_unpaired(five) and (equal := _padded(five, size, random)):
            yield case("low-tie", cards, in_other_suits(equal))
    for _ in range(CROWDED_HANDS):
        dealt = random.sample(_SMALL_CARDS, 2 * size)
        yield case("small-cards", dealt[:size], dealt[size:])


def _is_unpaired(five: Held) -> bool:
    return len({card.rank for card in five}) == HAND_SIZE


def _is_small(five: Held) -> bool:
    """Whether it misses eight or better by no more than a nine, or by one pair."""
    top = max(ace_low(card).rank for card in five)
    if _is_unpaired(five):
        return top <= QUALIFIER + 1
    return top <= QUALIFIER and len({card.rank for card in five}) == HAND_SIZE - 1


def _padded(five: Held, size: int, random: Random) -> Held | None:
    """The low made up to `size` with cards that change nothing, or None if there are none."""
    low, copies = rank_low(five), Counter(card.rank for card in five)
    left = [card for card in DECK if card not in five]
    if low.category is Category.HIGH_CARD:
        top = ace_low(low.best[0]).rank
        spare = [card for card in left if copies[card.rank] or ace_low(card).rank > top]
    else:
        spare = [card for card in left if copies[card.rank] > 1]
    cards = [*five, *random.sample(spare, min(len(spare), size - HAND_SIZE))]
    random.shuffle(cards)
    return tuple(cards) if len(cards) == size and rank_low(cards) == low else None
