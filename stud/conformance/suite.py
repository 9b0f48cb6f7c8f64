"""All the cases for a rule book."""

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from stud.conformance import ranking_sweeps
from stud.conformance.attempts import both_ways
from stud.conformance.betting_sweeps import betting_lines, half_bets
from stud.conformance.caribbean_sweeps import caribbean_rounds
from stud.conformance.case import Case
from stud.conformance.deal_sweeps import deals
from stud.conformance.declarations import games_of, needs_of
from stud.conformance.ending_sweeps import common_boards, short_stubs, show_orders
from stud.conformance.exchange_sweeps import exchanges
from stud.conformance.from_scenarios import from_scenarios
from stud.conformance.hand_sweeps import shared_pots, whole_hands
from stud.conformance.impossible_sweeps import impossible_actions, impossible_rounds
from stud.conformance.limit_sweeps import table_limits
from stud.conformance.low_sweeps import low_comparisons
from stud.conformance.order_sweeps import openings, showdowns
from stud.conformance.payout_sweeps import close_rounds
from stud.conformance.pot_sweeps import divided_pots, house_takings
from stud.conformance.round_sweeps import stepwise_rounds
from stud.conformance.side_bet_sweeps import side_bets
from stud.conformance.size_sweeps import wager_sizes
from stud.conformance.stack_sweeps import covered_opponents, pot_ladders
from stud.conformance.table_sweeps import envy_bonuses, full_tables, meters
from stud.errors import InputError, with_nearest
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.games import CARIBBEAN, STUD_GAMES


def suite(book: RuleBook) -> list[Case]:
    """A house is tested only on the games that it offers."""
    with collector_paused():
        cases = {case.id: case for case in _every_case(book)}
    return [case for case in cases.values() if not games_of(case.request).isdisjoint(book.games)]


@contextmanager
def collector_paused() -> Iterator[None]:
    """Cases are many small records with no cycles, and to search them for garbage takes seconds."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_on:
            gc.enable()


def _every_case(book: RuleBook) -> Iterator[Case]:
    for case in from_scenarios(book):
        yield from (case, *both_ways(case))
    if CARIBBEAN.id in book.games:
        settled = [*every_round(book), *close_rounds(book), *impossible_rounds(book)]
        yield from (*settled, *stepwise_rounds(book, settled))
    games = [game for game in book.games if game in STUD_GAMES]
    for game in games:
        for case in table_limits(book, game):
            yield from (case, *both_ways(case))
        yield from ranking_sweeps.bring_ins(book, game)
        yield from ranking_sweeps.boards(book, game)
        yield from wager_sizes(book, game)
        yield from divided_pots(book, game)
        yield from house_takings(book, game)
        for sweep in (
            deals,
            betting_lines,
            half_bets,
            covered_opponents,
            impossible_actions,
            show_orders,
            short_stubs,
            common_boards,
            whole_hands,
            shared_pots,
            pot_ladders,
            openings,
            showdowns,
        ):
            yield from sweep(book, game)
    yield from ranking_sweeps.comparisons()
    for game in games:
        yield from low_comparisons(STUD_GAMES[game])


def every_round(book: RuleBook) -> Iterator[Case]:
    """All the sweeps of Caribbean Stud."""
    for sweep in (caribbean_rounds, full_tables, side_bets, envy_bonuses, meters, exchanges):
        yield from sweep(book)


def select_cases(cases: list[Case], wanted: Collection[str]) -> list[Case]:
    """Those with one of these ids or needs, or of these scenarios, sweeps or clauses."""
    by_clause = not clauses().keys().isdisjoint(wanted)

    def names(case: Case) -> set[str]:
        groups = (case.id.partition(mark)[0] for mark in "./:")
        deciding = {*case.clauses, *case.applied} if by_clause else ()
        return {case.id, *(need.name for need in needs_of(case.request)), *groups, *deciding}

    named = [(case, names(case)) for case in cases]
    known = {name for _, own in named for name in own}
    for name in (name for name in wanted if name not in known):
        unknown = Message("conform.no-case", "This rule book has no case “{name}”.", name=name)
        raise InputError(
            with_nearest(unknown, name, (n for n in known if n[:2] == name[:2])), "--only"
        )
    return [case for case, own in named if not own.isdisjoint(wanted)]
