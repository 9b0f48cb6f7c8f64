"""The cases that `--identify` puts to an engine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from stud.conformance import ranking_sweeps
from stud.conformance.case import Case
from stud.conformance.declarations import games_of
from stud.conformance.from_scenarios import from_scenarios
from stud.conformance.limit_sweeps import table_limits
from stud.conformance.low_sweeps import low_comparisons
from stud.conformance.pot_sweeps import divided_pots
from stud.conformance.protocol import FIRST_OPERATIONS, Json
from stud.conformance.requests import RANKING_GAMES
from stud.conformance.scripted_hand import ScriptedHand
from stud.conformance.suite import every_round
from stud.engine import poker
from stud.hands.cards import DECK
from stud.hands.high import HAND_SIZE, MOST_CARDS
from stud.hands.low import ace_low
from stud.play.actions import decode_cards, encode_cards
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES

ONE_POT_IN = 5


def probes(book: RuleBook, games: Sequence[str]) -> Iterator[Case]:
    return (case for case in _probes(book, games) if not games_of(case.request).isdisjoint(games))


def _probes(book: RuleBook, games: Sequence[str]) -> Iterator[Case]:
    """The scenarios of every book: between them they set each two values of an option apart."""
    stud_games = [game for game in games if game in STUD_GAMES]
    for case in from_scenarios(None):
        given = case.request
        if given["op"] in FIRST_OPERATIONS and given["op"] != "settle":
            yield case
        if given["game"] == RANKING_GAMES[MOST_CARDS] and given.get("table", {}).get("small_bet"):
            others = (game for game in stud_games if game != given["game"])
            yield from filter(None, (_in_another_game(case, book, game) for game in others))
    yield from every_round(book)
    for game in stud_games:
        yield from table_limits(book, game)
        yield from ranking_sweeps.boards(book, game)
        yield from islice(divided_pots(book, game), 0, None, ONE_POT_IN)
        yield from _showdowns(book, game)
        yield from low_comparisons(STUD_GAMES[game])
    yield from ranking_sweeps.comparisons()


def _showdowns(book: RuleBook, game: str) -> Iterator[Case]:
    """Who is first to show, and who may show or muck first, with each of three seats all-in."""
    rules, seats = book.poker_rules(game), range(3)
    for checks, ending in product(seats if rules.max_players > 2 else (), ("check", "bet")):
        hand = ScriptedHand(book, game, len(seats), street=1)
        hand.choose("check", times=checks)
        hand.go_all_in(4)
        hand.reach(len(rules.streets) - 1)
        hand.choose("check")
        hand.choose(ending)
        hand.finish_round()
        id = f"probe.{game}.showdown-{checks}-{ending}"
        yield Case(id, hand.request("legal-actions"))
        for seat in seats:
            yield Case(f"{id}-{seat}", hand.request("play", poker.Show(seat)))


def _in_another_game(case: Case, book: RuleBook, game: str) -> Case | None:
    """Most options have scenarios only in seven-card stud. With other cards, many serve again."""
    actions, size = case.request["actions"], STUD_GAMES[game].hand_size
    if size not in (HAND_SIZE, MOST_CARDS):
        return None
    if size == HAND_SIZE:
        actions = list(_less_two_cards(actions))
    actions = _with_the_same_bring_in(actions, book.poker_rules(game))
    request = case.request | {"game": game, "actions": actions}
    return replace(case, id=f"{case.id}:{game}", request=request)


def _less_two_cards(actions: list[Json]) -> Iterator[Json]:
    seen, street = Counter[int](), 0
    for action in actions:
        if action["do"] == "deal":
            seen[action["seat"]] += 1
            street = seen[action["seat"]]
            action = action | {"cards": action["cards"][-2:]}
        # Sixth street's betting is left out, and the last round is played after its cards.
        if street < 4 or (street == 4) == (action["do"] == "deal"):
            yield action


def _with_the_same_bring_in(actions: list[Json], rules: poker.Rules) -> list[Json]:
    """Where the highest card brings it in, the deck is turned upside down."""
    if not rules.bring_in_order.low and not rules.high_card_brings_in:
        return actions
    turned = sorted(DECK, key=ace_low if rules.bring_in_order.low else None, reverse=True)
    opposite = dict(zip(sorted(DECK), turned, strict=True))
    return [
        action | {"cards": encode_cards(map(opposite.get, decode_cards(action["cards"])))}
        if "cards" in action
        else action
        for action in actions
    ]
