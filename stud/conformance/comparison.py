"""What changed between two saved runs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from stud.conformance.protocol import Json
from stud.conformance.saved_runs import SavedCase, SavedRun
from stud.messages import Message

_RUN = Message("compare.run", "{engine}, under {book}. Passed: {passed} of {total}.")
_OTHER_BOOK = Message(
    "compare.other-book", "The two runs are under different rules, so no failure counts as fixed."
)
_OTHER_SUITE = Message("compare.other-suite", "The two runs are of different suites of cases.")
_NO_DIGEST = Message(
    "compare.no-digest",
    "One run was saved by the first release, which recorded neither its suite nor the clauses "
    "that passed. Only its failures and its counts are compared.",
)
_FEWER = Message("compare.fewer", "The later run has answers to fewer cases: {number} fewer.")
_HEADINGS = {
    "newly_failing": Message("compare.newly-failing", "Newly failing cases: {number}."),
    "no_longer_tested": Message(
        "compare.no-longer-tested", "Cases that failed, and are no longer tested: {number}."
    ),
    "still_failing": Message("compare.still-failing", "Cases that still fail: {number}."),
    "fixed": Message("compare.fixed", "Fixed cases: {number}."),
}
_CLAUSE_HEADINGS = {
    "no_longer_tested": Message(
        "compare.clauses-lost", "Clauses that are no longer tested: {number}."
    ),
    "newly_tested": Message("compare.clauses-gained", "Clauses that are newly tested: {number}."),
}
_GROUP = Message("compare.group", "Cases: {number}, such as {id}.")


@dataclass(frozen=True)
class RunComparison:
    before: SavedRun
    after: SavedRun

    @property
    def same_rules(self) -> bool:
        before, after = self.before, self.after
        return (
            before.book == after.book if before.book and after.book else before.rules == after.rules
        )

    @property
    def same_suite(self) -> bool | None:
        """None if a run does not say."""
        before, after = self.before.suite, self.after.suite
        return before == after if before and after else None

    @cached_property
    def cases(self) -> dict[str, list[SavedCase]]:
        then, now = self.before.failing, self.after.failing
        gone = [each for id, each in then.items() if id not in now]
        return {
            "newly_failing": [each for id, each in now.items() if id not in then],
            "no_longer_tested": [each for each in gone if not self._was_answered(each)],
            "still_failing": [each for id, each in now.items() if id in then],
            "fixed": [each for each in gone if self._was_answered(each)],
        }

    def _was_answered(self, failure: SavedCase) -> bool:
        """Whether the later run must have had an answer to this case. It lists no passes."""
        before, after = self.before, self.after
        if not self.same_rules or after.not_run or not after.would_send(failure.request):
            return False
        if not after.mode:  # the first release names none of the cases that it left out
            fewer = after.total < before.total or after.unsupported > before.unsupported
            return not (fewer or after.excused)
        if after.mode != "suite" or failure.case.startswith(("fuzz.", "probe.")):
            return False
        old, new = before.adapter, after.adapter
        if failure.further and ({*old.operations}, old.structures) != (
            {*new.operations},
            new.structures,
        ):
            return False
        # Any of these names, given to --only, selects the case.
        names = {failure.case, failure.request["op"], failure.request["game"]}
        names |= {failure.case.partition(mark)[0] for mark in "./:"}
        wanted = {name.strip() for name in (after.only or "").split(",")}
        selected = after.only in (None, before.only) or not wanted.isdisjoint(names)
        return selected and failure.case not in after.declined_cases

    @cached_property
    def clauses(self) -> dict[str, list[str]]:
        before, after = self.before, self.after
        then, now = before.tested_clauses, after.tested_clauses
        in_doubt = {each.clause for each in self.cases["no_longer_tested"]}
        return {
            "newly_failing": sorted(after.failed_clauses - before.failed_clauses),
            "no_longer_tested": sorted(then - now) if after.clauses else [],
            "newly_tested": sorted(now - then) if before.clauses else [],
            "fixed": sorted(before.failed_clauses - after.failed_clauses - in_doubt),
        }

    @property
    def fewer_answered(self) -> int:
        before, after = (r.total - r.unsupported - r.not_run for r in (self.before, self.after))
        return max(before - after, 0)

    @property
    def is_worse(self) -> bool:
        """Whether anything newly fails, or the later run tests less."""
        lost = self.cases["no_longer_tested"] or self.clauses["no_longer_tested"]
        return bool(self.cases["newly_failing"] or lost or self.fewer_answered)

    def as_json(self) -> Json:
        facts = {"adapter", "rules", "date", "suite", "total", "passed"}
        runs = {"before": self.before, "after": self.after}
        return {
            **{
                name: run.model_dump(include=facts, exclude={"adapter": {"id"}})
                for name, run in runs.items()
            },
            "same_rules": self.same_rules,
            "same_suite": self.same_suite,
            **{
                kind: [{"case": each.case, "clause": each.clause} for each in cases]
                for kind, cases in self.cases.items()
            },
            "clauses": self.clauses,
            "fewer_answered": self.fewer_answered,
        }

    def lines(self) -> Iterator[tuple[object, str]]:
        """Each line for the terminal, with what it is about. Details are indented."""
        if not self.same_rules:
            yield _OTHER_BOOK, ""
        if not self.same_suite:
            yield _NO_DIGEST if self.same_suite is None else _OTHER_SUITE, ""
        for kind, cases in self.cases.items():
            yield _HEADINGS[kind].given(number=Decimal(len(cases))), ""
            first = {each.clause or each.verdict: each.case for each in reversed(cases)}
            for cause, count in Counter(
                each.clause or each.verdict for each in cases
            ).most_common():
                yield _GROUP.given(number=Decimal(count), id=first[cause]), f"    {cause}"
        for kind, heading in _CLAUSE_HEADINGS.items():
            if ids := self.clauses[kind]:
                yield heading.given(number=len(ids)), ""
                yield f"    {', '.join(ids)}", ""
        if self.fewer_answered:
            yield _FEWER.given(number=Decimal(self.fewer_answered)), ""


def headline(run: SavedRun) -> Message:
    counts = {"passed": Decimal(run.passed), "total": Decimal(run.total)}
    return _RUN.given(engine=run.engine, book=run.rules, **counts)
