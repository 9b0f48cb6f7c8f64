"""Seeded random hands against the reference. A difference is shrunk to the smallest hand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from hypothesis import strategies as st
from hypothesis.errors import Flaky

from stud.cases.model import Step
from stud.common.random_search import Draw, sample
from stud.conformance import random_steps, stepwise_scenarios
from stud.conformance.case import Case
from stud.conformance.protocol import FIRST_OPERATIONS, Handshake
from stud.conformance.random_play import (
    RandomCase,
    playable_structures,
    random_comparison,
    random_hand,
)
from stud.conformance.random_rounds import random_round
from stud.conformance.requests import RANKING_GAMES
from stud.conformance.session import CaseVerdict, Result, Session
from stud.conformance.summary import FAULTS
from stud.conformance.to_scenario import as_scenario
from stud.spec.books import RuleBook
from stud.spec.games import GAMES, STUD_GAMES

Kind = Callable[[Draw, str], Iterator[RandomCase]]


class _Differs(Exception):
    pass


class _BrokeDown(BaseException):
    """Hypothesis lets it through: to shrink a hang would be to wait for it over and over."""


@dataclass
class Fuzzed:
    results: list[Result] = field(default_factory=list)  # one a hand
    scenario: Sequence[Step] = ()


def kinds_for(adapter: Handshake, book: RuleBook) -> list[Kind]:
    games = [game for game in book.games if game in adapter.games]
    operations = set(adapter.operations)
    kinds: list[Kind] = []
    if "compare" in operations:
        ranked = {g if g in STUD_GAMES else RANKING_GAMES[GAMES[g].hand_size] for g in games}
        in_order = sorted(ranked, key=lambda game: (GAMES[game].hand_size, game))
        kinds += [partial(random_comparison, game=game) for game in in_order]
    if "settle" in operations and any(game not in STUD_GAMES for game in games):
        kinds.append(partial(random_round, book=book, adapter=adapter))
    if operations & {*FIRST_OPERATIONS} - {"compare", "settle"}:
        dealt = [g for g in games if g in STUD_GAMES and playable_structures(adapter, book, g)]
        kinds += [partial(random_hand, book=book, game=g, adapter=adapter) for g in dealt] * 3
    return kinds + random_steps.kinds_for(adapter, book)


def fuzz(
    session: Session, book: RuleBook, hands: int, seed: int, tick: Callable[[int], None]
) -> Fuzzed:
    kinds, passed = kinds_for(session.adapter, book), list[Result]()
    found: list[tuple[Result, Case]] = []

    def play(draw: Draw) -> None:
        id, last = f"fuzz.{seed}.{len(passed) + 1}", None
        for case, in_full in draw(st.sampled_from(kinds))(draw, id):
            result = session.ask(case)
            if result.verdict in FAULTS:
                found[:] = [(result, in_full)]
                raise _BrokeDown if result.cause else _Differs
            if last is None or last.verdict is not CaseVerdict.PASS:
                last = result
        if last and not found:
            passed.append(last)
            tick(len(passed))

    if kinds:
        # An engine whose answers vary cannot be shrunk, and the last difference stands.
        with suppress(_Differs, _BrokeDown, Flaky):
            sample(play, hands, seed)
    if not found:
        return Fuzzed(passed)
    ((result, in_full),) = found
    first = in_full.request["op"] in FIRST_OPERATIONS
    write = as_scenario if first else stepwise_scenarios.as_scenario
    return Fuzzed([*passed, result], write(in_full, book))
