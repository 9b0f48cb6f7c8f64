"""Random cases of `round` and `deal`. Hypothesis makes every choice, so they shrink."""

from collections.abc import Callable, Iterator
from functools import partial

from hypothesis import strategies as st

from stud.common.random_search import Draw
from stud.conformance.caribbean_sweeps import allowed_ante
from stud.conformance.case import Case
from stud.conformance.deal_sweeps import FEWEST_PLAYERS, deal_request
from stud.conformance.declarations import declares, option_needs, undeclared
from stud.conformance.protocol import Handshake, Json
from stud.conformance.random_play import RandomCase
from stud.conformance.random_rounds import random_round
from stud.conformance.round_codec import decode_step, steps_of, steps_request
from stud.engine import caribbean
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES

MOST_ROUNDS = 3
_NOW_AND_THEN = st.sampled_from((False,) * 7 + (True,))


def kinds_for(
    adapter: Handshake, book: RuleBook
) -> list[Callable[[Draw, str], Iterator[RandomCase]]]:
    kinds: list[Callable[[Draw, str], Iterator[RandomCase]]] = []
    games = [game for game in book.games if game in adapter.games]
    if "round" in adapter.operations and any(game not in STUD_GAMES for game in games):
        kinds += [partial(random_rounds, book=book, adapter=adapter)] * 2
    dealt = [
        game
        for game in games
        if game in STUD_GAMES and all(declares(adapter, need) for need in option_needs(book, game))
    ]
    if "deal" in adapter.operations and dealt:
        kinds.append(partial(random_deal, book=book, games=dealt))
    return kinds


def random_deal(draw: Draw, id: str, book: RuleBook, games: list[str]) -> Iterator[RandomCase]:
    """Half are the last street of a full table, since only there does a stub run short."""
    rules = book.poker_rules(game := draw(st.sampled_from(games)))
    streets, seats = [street.number for street in rules.streets], rules.max_players
    at = len(streets) - 1
    if not draw(st.booleans()):
        at, seats = draw(st.integers(0, at)), draw(st.integers(FEWEST_PLAYERS, seats))
    count = draw(st.integers(0, seats - FEWEST_PLAYERS)) if at else 0
    folds = [draw(st.sampled_from(streets[:at][::-1])) for _ in range(count)]
    folded = draw(st.permutations([*folds, *[None] * (seats - count)]))
    case = Case(id, deal_request(book, game, streets[at], folded))
    yield RandomCase(case, case)


def random_rounds(draw: Draw, id: str, book: RuleBook, adapter: Handshake) -> Iterator[RandomCase]:
    """A few of the rounds that `settle` would be dealt, with stray steps thrown in among theirs."""
    rounds = [
        case.request
        for _ in range(draw(st.integers(1, MOST_ROUNDS)))
        for case, _ in random_round(draw, id, book, adapter)
    ]
    live = book.caribbean.live or any("live_table" in each["rules"] for each in rounds)
    balance = None
    if not live and "online-game" in adapter.extras and draw(st.booleans()):
        balance = rounds[0]["spots"][0]["ante"] * draw(st.sampled_from((10**6, 10, 4, 3, 2)))
    request = partial(steps_request, book, meter=rounds[0]["meter"], live=live, balance=balance)
    taken: list[caribbean.Action] = []
    for settle in rounds:
        for action in _with_strays(draw, book, settle, buttons=balance is not None):
            case = Case(id, request([*taken, action]))
            if undeclared(adapter, case.request):
                continue
            if "refused" not in case.answer:
                taken.append(action)
            yield RandomCase(case, case)


def _with_strays(
    draw: Draw, book: RuleBook, settle: Json, buttons: bool
) -> Iterator[caribbean.Action]:
    """A stray step is one of the round's own out of its place, a ruling, or a change of mind."""
    actions = [decode_step(step) for step in steps_of(settle)]
    strays = [action for action in actions if not isinstance(action, caribbean.Deal)]
    strays.append(caribbean.VoidRound())
    for spot in range(len(settle["spots"])):
        strays += [caribbean.Fold(spot), caribbean.VoidHand(spot), caribbean.KillHand(spot)]
        strays.append(caribbean.Ante(spot, allowed_ante(book)))
    for action in actions:
        if draw(_NOW_AND_THEN):
            yield draw(st.sampled_from(strays))
        if buttons and draw(_NOW_AND_THEN):
            yield draw(st.sampled_from((caribbean.ReBet(), caribbean.Clear())))
        yield action
