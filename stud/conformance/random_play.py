"""Random comparisons and hands of stud, as cases. Hypothesis makes every choice, so they shrink."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

from stud.common.random_search import Draw, shuffled
from stud.conformance import requests
from stud.conformance.attempts import tried
from stud.conformance.case import Case
from stud.conformance.codec import winner_keys
from stud.conformance.declarations import Need, declares, option_needs
from stud.conformance.hand_sweeps import rivals_dealt
from stud.conformance.protocol import Extra, Handshake, Json
from stud.conformance.rival_hands import random_rivals
from stud.engine import poker
from stud.hands.cards import Card
from stud.hands.low import QUALIFIER, ace_low
from stud.play.actions import Choice, choices, encode_cards
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES

# How often each is chosen, against the others that are legal. Shrinking prefers the earlier ones.
_WEIGHTS = {"check": 8, "call": 8, "bring-in": 8, "show": 8, "bet": 4, "muck": 2, "fold": 1}
_NOW_AND_THEN = (False, False, False, True)


class RandomCase(NamedTuple):
    case: Case
    in_full: Case  # the same moment with all that led to it, from which a scenario can be written


def _cases(id: str, in_full: Json | None, in_part: Json | None = None) -> Iterator[RandomCase]:
    """The cases for one moment. `in_part` asks about it by its boards or its pots alone."""
    if in_full:
        for request in filter(None, (in_part, in_full)):
            yield RandomCase(Case(id, request), Case(id, in_full))


def random_comparison(draw: Draw, id: str, game: str) -> Iterator[RandomCase]:
    """A case for each order, since a scenario can show only one."""
    size, orders = STUD_GAMES[game].hand_size, list(winner_keys(game).values())
    cards = _deck_for(draw, game)[: 2 * size]
    hands = [cards[::2], cards[1::2]]
    if random := on_purpose(draw):
        rivals = random_rivals(random.choice(orders), size, 2, random)
        hands = rivals if rivals[1:] else hands
    request = requests.compare_request(*map(encode_cards, hands), game=game)
    for key, order in winner_keys(game).items():
        case = Case(id, request, checked_keys=(key,) if order.low else (key, "categories"))
        yield RandomCase(case, case)


def on_purpose(draw: Draw) -> Random | None:
    """Three times in four, a source from which to deal rare hands and near ties."""
    wanted, seed = draw(st.sampled_from((False, True, True, True))), draw(st.integers(0, 2**32))
    return Random(seed) if wanted else None


def _deck_for(draw: Draw, game: str) -> list[Card]:
    """Where a low can win, the small cards often come first, so that lows meet."""
    deck = shuffled(draw)
    if "low-hands" in STUD_GAMES[game].concepts and draw(st.booleans()):
        deck.sort(key=lambda card: ace_low(card).rank > QUALIFIER + 1)
    return deck


def playable_structures(adapter: Handshake, book: RuleBook, game: str) -> list[str]:
    """Those in which the adapter may be dealt the game, each as often as it should be drawn."""
    if not all(declares(adapter, need) for need in option_needs(book, game)):
        return []
    wanted = sorted([*book.structures(game)] * 2 + ["fixed-limit"])
    return [name for name in wanted if declares(adapter, Need("structure", name, game))]


def random_hand(
    draw: Draw, id: str, book: RuleBook, game: str, adapter: Handshake, attempts: bool = True
) -> Iterator[RandomCase]:
    """Cases on what may be done at each turn of one hand, on trying it at one, and on the end."""
    rules, deck = replace(book.poker_rules(game), deal_after_free_fold=False), _deck_for(draw, game)
    seats = draw(st.integers(2, rules.max_players))
    stacks = draw(st.lists(st.just(150) | st.integers(1, 60), min_size=seats, max_size=seats))
    table = _random_table(draw, playable_structures(adapter, book, game), adapter.extras)
    transcript = Transcript([poker.start(rules, table, stacks)])
    random = on_purpose(draw)
    source = rivals_dealt(rules, seats, random) if random else partial(_next_cards, deck)
    to_try = draw(st.integers(0, 4 * seats))
    for turn, hand in enumerate(transcript.turns(source, partial(_random_action, draw))):
        so_far = requests.hand_request("legal-actions", book, game, transcript)
        yield from _cases(id, so_far, requests.opening_request(book, game, hand))
        if attempts and so_far and turn == to_try:
            for attempt in tried(Case(id, so_far)):
                yield from _cases(id, attempt.request)
    whole = requests.hand_request("play", book, game, transcript)
    yield from _cases(id, whole, requests.pots_request(book, game, transcript.hand))


def _random_table(draw: Draw, structures: list[str], extras: list[Extra]) -> poker.Table:
    small = draw(st.sampled_from((4, 10, 6, 5)))
    ante, bring_in = draw(st.sampled_from((1, 2, 3))), draw(st.sampled_from((2, 1, 3)))
    table = poker.Table(ante=ante, bring_in=bring_in)
    match draw(st.sampled_from(structures)):
        case "fixed-limit":
            table = replace(table, small_bet=small, big_bet=2 * small)
        case "spread-limit":
            table = replace(table, ante=ante - 1, spread=(small // 2, 2 * small))
        case "pot-limit":
            unit = draw(st.sampled_from((None, 5))) if "round-pot-to" in extras else None
            table = replace(table, pot_limit=True, pot_unit=unit)
    rake = table.rake
    if "short-handed-caps" in extras and draw(st.sampled_from(_NOW_AND_THEN)):
        rake = poker.Rake(10, 4, short_handed_caps=((2, 1), (4, 2)))
    if "jackpot-drop" in extras and draw(st.sampled_from(_NOW_AND_THEN)):
        rake = replace(rake, drop=2, drop_from=draw(st.integers(0, 30)))
    return replace(table, rake=rake)


def _next_cards(deck: list[Card], hand: poker.Hand, _: int | None, count: int) -> list[Card]:
    """Deal a card at a time round the table, so that a deck in runs of one rank deals ties."""
    out = set(hand.cards_out)
    return [card for card in deck if card not in out][:: len(hand.due)][:count]


def _random_action(draw: Draw, hand: poker.Hand) -> poker.Action:
    legal = choices(hand)
    weighted = [c for name, times in _WEIGHTS.items() for c in legal * times if c.name == name]
    choice: Choice = draw(st.sampled_from(weighted))
    if choice.least == choice.most:
        return choice.action()
    return choice.action(draw(st.integers(choice.least, choice.most)))
