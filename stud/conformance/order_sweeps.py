"""The orders of hands and of boards, through each operation of stud that depends on them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from random import Random

from stud.conformance import rival_hands
from stud.conformance.case import Case
from stud.conformance.checked_hands import CheckedHands
from stud.conformance.ranking_sweeps import bring_ins
from stud.conformance.requests import compare_request, new_request
from stud.conformance.rival_hands import Hands, close_calls, neighbours, whole_order
from stud.hands.cards import DECK
from stud.hands.high import HAND_SIZE
from stud.hands.low import QUALIFIER, ace_low
from stud.hands.orders import LOW, HandOrder
from stud.play.actions import decode_cards, encode_cards
from stud.spec.books import RuleBook
from stud.spec.games import stud_game

RIVALS = 150  # pairs of each sort
FULL_TABLES = 12  # for each number of seats
_SMALL_CARDS = [card for card in DECK if ace_low(card).rank <= QUALIFIER + 1]


def showdowns(book: RuleBook, game: str) -> Iterator[Case]:
    """Close calls and rare hands, through every operation that names a winner."""
    made, size = CheckedHands(book, game), stud_game(game).hand_size

    def compared(name: str, hands: Hands) -> Case:
        request = compare_request(*map(encode_cards, hands), game=game)
        return Case(made.id(name, hands, "compare"), request)

    for order in made.rules.pot_orders:
        for pair in close_calls(order, size):
            yield compared("close", pair)
            yield made.divided("close", pair)
            yield made.shown("close", pair, all_in=False)
        for hands in _several(order, size, made.rules.max_players):
            yield compared("several", hands)
        for pair in _rivals(order, size):
            yield made.divided("rivals", pair)
            yield made.shown("rivals", pair, all_in=True)


def every_showdown(book: RuleBook, game: str, op: str, structure: str | None) -> Iterator[Case]:
    """Every strength against its neighbours, in both seats, and against its equal.

    A `structure` is for an engine that lacks fixed limit, and so got none of the `showdowns`.
    """
    made = CheckedHands(book, game, structure or "fixed-limit")
    size, name = stud_game(game).hand_size, f"order.{structure}" if structure else "order"
    for order in made.rules.pot_orders:
        pairs = whole_order(order, size)
        if structure:
            pairs += [*close_calls(order, size), *_rivals(order, size)]
        for pair in pairs:
            yield made.shown(name, pair, all_in=True) if op == "play" else made.divided(name, pair)


@cache
def _rivals(order: HandOrder, size: int) -> list[Hands]:
    """Near ties, hands from which the best five are hard to pick, and lows that just miss."""
    random, unqualified = Random(f"rivals {order.id} {size}"), LOW if order.low else order
    found = [rival_hands.random_rivals(order, size, 2, random) for _ in range(RIVALS)]
    if size > HAND_SIZE:
        found += [rival_hands.crowded(unqualified, size, random) for _ in range(RIVALS)]
    for _ in range(RIVALS if order.low else 0):
        cards = random.sample(_SMALL_CARDS, 2 * size)
        found.append([cards[:size], cards[size:]])
    return [pair[:: random.choice((1, -1))] for pair in found if pair[1:]]


@cache
def _several(order: HandOrder, size: int, most: int) -> list[Hands]:
    """Three or more rivals, so that the winner and the ties fall in every seat."""
    random = Random(f"several {order.id} {size}")
    counts = range(3, min(most, len(DECK) // max(size, HAND_SIZE + 1) - 1) + 1)
    dealt = (
        rival_hands.random_rivals(order, size, count, random)
        for count in counts
        for _ in range(FULL_TABLES)
    )
    return [hands for hands in dealt if hands[2:]]


def openings(book: RuleBook, game: str) -> Iterator[Case]:
    """Who brings it in and who opens, asked outright and within a hand."""
    made = CheckedHands(book, game)
    for boards in _openings(book, game):
        spelt = [*map(encode_cards, boards)]
        if boards[0][1:]:
            request = new_request("first-to-act", book, game, boards=spelt)
        else:
            request = new_request("bring-in", book, game, upcards=[card for (card,) in spelt])
        yield Case(made.id("opener", boards, request["op"]), request)
        yield from (made.opened("opener", boards, op) for op in ("legal-actions", "play"))
    order, longest = made.rules.opener_order, _board_sizes(book, game)[-1]
    for boards in neighbours(order, longest):
        request = made.common | {"op": "first-to-act", "boards": [*map(encode_cards, boards)]}
        yield Case(made.id("opener", boards, "first-to-act"), request)


def every_opening(book: RuleBook, game: str, op: str, structure: str | None) -> Iterator[Case]:
    """Every board against its neighbours, in both seats, and against its equal."""
    made = CheckedHands(book, game, structure or "fixed-limit")
    order, name = made.rules.opener_order, f"boards.{structure}" if structure else "boards"
    tables = list(_openings(book, game)) if structure else []
    for size in _board_sizes(book, game):
        tables += whole_order(order, size)
    return (made.opened(name, boards, op) for boards in tables)


def _board_sizes(book: RuleBook, game: str) -> Sequence[int]:
    _, *later = dict.fromkeys(accumulate(street.up for street in book.poker_rules(game).streets))
    return later


def _openings(book: RuleBook, game: str) -> Iterator[Hands]:
    rules, random = book.poker_rules(game), Random(f"openings {game}")
    for case in bring_ins(book, game):
        yield [[card] for card in decode_cards(case.request["upcards"])]
    for count in range(3, rules.max_players + 1):
        for _ in range(FULL_TABLES // 2):
            ranks = random.sample(range(2, 15), count // 2 + 1)
            yield [[card] for card in random.sample([c for c in DECK if c.rank in ranks], count)]
    for size in _board_sizes(book, game):
        yield from close_calls(rules.opener_order, size)
        yield from _several(rules.opener_order, size, rules.max_players)[::3]
