"""What a run came to."""

import shlex
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from importlib import metadata
from typing import Literal, get_args

from stud.cases.model import Step
from stud.conformance.coverage import ClauseResult, Standing, clause_results, more_by_operation
from stud.conformance.declarations import Need
from stud.conformance.protocol import Handshake
from stud.conformance.session import CaseVerdict, Result
from stud.conformance.untested import Untested, untested
from stud.messages import Message
from stud.spec.books import RuleBook

FAULTS = (CaseVerdict.FAIL, CaseVerdict.ERROR, CaseVerdict.TIME_OUT)

Outcome = Literal["stopped", "failed", "known-failures", "partial", "passed"]


@dataclass(frozen=True)
class Summary:
    book: RuleBook
    adapter: Handshake
    results: Sequence[Result]
    adapter_flags: Sequence[str]  # the words of the command line that reach the adapter
    suite: str  # a digest of the book's whole suite or, in another mode, of the cases asked
    mode: Literal["suite", "fuzz", "identify"] = "suite"
    date: datetime = field(default_factory=lambda: datetime.now(UTC))
    known: Collection[str] = ()
    log: str = ""
    stopped_by: Message | None = None
    fuzz_flags: Sequence[str] = ()  # the words that ask for the same random hands
    scenario: Sequence[Step] = ()  # of the smallest one on which the two differ
    left_out: Sequence[Need] = ()  # of random hands, since the adapter lacks it
    further: Collection[str] = ()  # the ids of the cases that were added for this adapter
    only: str | None = None  # the names by which the cases were chosen

    def is_excused(self, result: Result) -> bool:
        return result.verdict in FAULTS and result.case.id in self.known

    def is_unexpected_pass(self, result: Result) -> bool:
        return result.verdict is CaseVerdict.PASS and result.case.id in self.known

    @cached_property
    def counts(self) -> dict[str, int]:
        """They add up to the total. A known failure that passes has failed."""
        found = Counter(
            "excused"
            if self.is_excused(r)
            else CaseVerdict.FAIL
            if self.is_unexpected_pass(r)
            else r.verdict
            for r in self.results
        )
        names = {
            "passed": CaseVerdict.PASS,
            "failed": CaseVerdict.FAIL,
            "errors": CaseVerdict.ERROR,
            "timeouts": CaseVerdict.TIME_OUT,
            "unsupported": CaseVerdict.UNSUPPORTED,
            "excused": "excused",
            "not_run": CaseVerdict.NOT_RUN,
        }
        return {"total": len(self.results)} | {name: found[key] for name, key in names.items()}

    @cached_property
    def faults(self) -> list[Result]:
        return [r for r in self.results if r.verdict in FAULTS and not self.is_excused(r)]

    @cached_property
    def unexpected_passes(self) -> list[Result]:
        return list(filter(self.is_unexpected_pass, self.results))

    @cached_property
    def by_clause(self) -> dict[str, list[Result]]:
        """The clause with the most failures first, and under each the smallest case first."""
        groups: dict[str, list[Result]] = {}
        for result in sorted(self.faults, key=lambda result: result.case.size):
            if result.clause:
                groups.setdefault(result.clause, []).append(result)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

    @cached_property
    def untested(self) -> list[Untested]:
        return untested(self.results, self.left_out)

    @property
    def is_partial(self) -> bool:
        """Whether any case of the suite went unanswered, or was not held against the engine."""
        unjudged = (self.counts[kind] for kind in ("not_run", "excused", "errors", "timeouts"))
        return bool(self.mode != "suite" or self.untested or self.only or any(unjudged))

    @property
    def outcome(self) -> Outcome:
        """The first that is so, in the order of `Outcome`."""
        if self.stopped_by:
            return "stopped"
        if self.faults or self.unexpected_passes:
            return "failed"
        if self.counts["excused"]:
            return "known-failures"
        return "partial" if self.is_partial or not self.counts["passed"] else "passed"

    @cached_property
    def clauses(self) -> list[ClauseResult]:
        return clause_results(self.book, self.adapter, self.results)

    @property
    def clause_counts(self) -> dict[Standing, int]:
        found = Counter(row.standing for row in self.clauses)
        return {standing: found[standing] for standing in get_args(Standing)}

    @property
    def more_by_operation(self) -> list[tuple[str, int]]:
        return more_by_operation(self.adapter, self.clauses)

    @property
    def version(self) -> str:
        """Our own."""
        return metadata.version("stud-rules")

    @property
    def breakdowns(self) -> list[Result]:
        return [result for result in self.faults if result.cause]

    @property
    def engine(self) -> str:
        return " ".join(filter(None, (self.adapter.name, self.adapter.version)))

    def rerun(self, result: Result) -> str:
        which = self.fuzz_flags or ("--only", result.case.id)
        return shlex.join(
            ["stud", "conform", "--rules", self.book.source, *which, *self.adapter_flags]
        )
