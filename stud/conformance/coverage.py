"""How each clause of a rule book fared in a run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from stud.conformance.declarations import games_of, operations_of
from stud.conformance.protocol import OPERATIONS, Handshake
from stud.conformance.reach import exercised, reach_of
from stud.conformance.round_codec import clause_in
from stud.conformance.session import CaseVerdict, Result
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses

Standing = Literal["passed", "failed", "not-tested"]


@dataclass
class ClauseResult:
    """A case that passed counts for each clause that it exercises; one that failed, for one."""

    clause: Clause
    games: list[str] = field(default_factory=list)  # to which the clause applies in this book
    tested_in: set[str] = field(default_factory=set)
    passed: int = 0
    failed: int = 0  # known failures too
    unanswered: int = 0  # errors and time-outs

    @property
    def cases(self) -> int:
        return self.passed + self.failed

    @property
    def standing(self) -> Standing:
        return "failed" if self.failed else "passed" if self.passed else "not-tested"

    @property
    def untested_games(self) -> list[str]:
        return [game for game in self.games if game not in self.tested_in]

    def operations(self, games: Sequence[str] | None = None) -> list[str]:
        """Those that can test the clause: in any of its games, or in one of `games`."""
        among = (game for game in self.games if games is None or game in games)
        usable = {operation for game in among for operation in operations_of(game)}
        return [op for op in OPERATIONS if op in usable and self.clause.id in reach_of(op)]


def clause_results(
    book: RuleBook, adapter: Handshake, results: Sequence[Result]
) -> list[ClauseResult]:
    """One for each clause of the book, in its order."""
    rows: dict[str, ClauseResult] = {}
    for game in book.games:
        for id, applicable in applicable_clauses(book, game).items():
            rows.setdefault(id, ClauseResult(applicable.clause)).games.append(game)
    for (verdict, games, tested), count in _tally(results).items():
        for id in {clause_in(book, clause) for clause in tested}:
            if verdict is CaseVerdict.FAIL and id not in rows:  # no failure may go unlisted
                rows[id] = ClauseResult(clauses()[id])
            if row := rows.get(id):
                _count(row, verdict, games & {*row.games} & {*adapter.games}, count)
    order = {id: place for place, id in enumerate(clauses())}
    return sorted(rows.values(), key=lambda row: order.get(row.clause.id, len(order)))


def _count(row: ClauseResult, verdict: CaseVerdict, games: frozenset[str], count: int) -> None:
    if verdict is CaseVerdict.FAIL:
        row.failed += count
        row.tested_in |= games
    elif games and verdict is CaseVerdict.PASS:
        row.passed += count
        row.tested_in |= games
    elif games:
        row.unanswered += count


def _tally(
    results: Sequence[Result],
) -> Counter[tuple[CaseVerdict, frozenset[str], frozenset[str]]]:
    """How many cases had each verdict, for each set of games and of clauses."""
    alike = Counter(
        (r.verdict, r.case.request["op"], r.case.request["game"], r.clause or r.case.applied)
        for r in results
        if r.verdict not in (CaseVerdict.UNSUPPORTED, CaseVerdict.NOT_RUN)
    )
    tally = Counter[tuple[CaseVerdict, frozenset[str], frozenset[str]]]()
    for (verdict, op, game, found), count in alike.items():
        tested = frozenset([found]) if isinstance(found, str) else exercised(op, found)
        tally[verdict, frozenset(games_of({"op": op, "game": game})), tested] += count
    return tally


def more_by_operation(adapter: Handshake, rows: Sequence[ClauseResult]) -> list[tuple[str, int]]:
    """Each operation that reaches clauses of the adapter's games which its own do not."""
    reaching = (row.operations(adapter.games) for row in rows if not row.cases)
    lacking = (each for each in reaching if {*each}.isdisjoint(adapter.operations))
    return Counter(operation for each in lacking for operation in each).most_common()
