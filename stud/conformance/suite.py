"""All the cases for a rule book."""

from collections.abc import Collection, Iterator

from stud.conformance import ranking_sweeps
from stud.conformance.caribbean_sweeps import caribbean_rounds
from stud.conformance.case import Case
from stud.conformance.declarations import games_of, needs_of
from stud.conformance.exchange_sweeps import exchanges
from stud.conformance.from_scenarios import from_scenarios
from stud.conformance.limit_sweeps import table_limits
from stud.conformance.low_sweeps import low_comparisons
from stud.conformance.pot_sweeps import divided_pots, house_takings
from stud.conformance.side_bet_sweeps import side_bets
from stud.conformance.size_sweeps import wager_sizes
from stud.conformance.table_sweeps import envy_bonuses, full_tables, meters
from stud.errors import InputError, with_nearest
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.games import STUD_GAMES


def suite(book: RuleBook) -> list[Case]:
    """A house is tested only on the games that it offers."""
    return [
        case
        for case in {case.id: case for case in _every_case(book)}.values()
        if games_of(case.request) & {*book.games}
    ]


def _every_case(book: RuleBook) -> Iterator[Case]:
    yield from from_scenarios(book)
    yield from every_round(book)
    games = [game for game in book.games if game in STUD_GAMES]
    for game in games:
        yield from table_limits(book, game)
        yield from ranking_sweeps.bring_ins(book, game)
        yield from ranking_sweeps.boards(book, game)
        yield from wager_sizes(book, game)
        yield from divided_pots(book, game)
        yield from house_takings(book, game)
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
        deciding = _clauses_of(case) if by_clause else ()
        return {case.id, *(need.name for need in needs_of(case.request)), *groups, *deciding}

    named = [(case, names(case)) for case in cases]
    known = {name for _, own in named for name in own}
    for name in (name for name in wanted if name not in known):
        unknown = Message("conform.no-case", "This rule book has no case “{name}”.", name=name)
        raise InputError(
            with_nearest(unknown, name, (n for n in known if n[:2] == name[:2])), "--only"
        )
    return [case for case, own in named if not own.isdisjoint(wanted)]


def _clauses_of(case: Case) -> set[str]:
    reference = case.reference
    return {*case.clauses, *(r.clause for r in (*reference.events, reference.refusal) if r)}
