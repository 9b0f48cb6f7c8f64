"""A run as JSON. Its prose is always in English."""

from stud.conformance.coverage import ClauseResult
from stud.conformance.digests import digest_of_rules
from stud.conformance.protocol import Json
from stud.conformance.reports import scenario
from stud.conformance.session import CaseVerdict, Result
from stud.conformance.summary import Summary
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language


def as_json(summary: Summary) -> Json:
    english, book = Language(ENGLISH), summary.book

    def entry(result: Result) -> Json:
        verdict = "unexpected-pass" if result.verdict is CaseVerdict.PASS else result.verdict.value
        return {
            "case": result.case.id,
            "clause": result.clause,
            "verdict": verdict,
            "request": result.case.sent,
            "expected": result.case.answer,
            "got": result.reply,
            "cause": result.cause and english.say(result.cause),
            "rerun": summary.rerun(result),
            "further": result.case.id in summary.further,
        }

    failures = [result for group in summary.by_clause.values() for result in group]
    declined = (r for r in summary.results if r.verdict is CaseVerdict.UNSUPPORTED and r.cause)
    return {
        "result": summary.outcome,
        **summary.counts,
        "date": summary.date.isoformat(timespec="seconds"),
        "stud_version": summary.version,
        "adapter": summary.adapter.model_dump(exclude={"id"}),
        "rules": book.source,
        "book": {
            "name": book.name,
            "edition": book.file.edition,
            "games": book.games,
            "digest": digest_of_rules(book),
        },
        "mode": summary.mode,
        "suite": summary.suite,
        "only": summary.only,
        "clauses": list(map(_clause_entry, summary.clauses)),
        "would_test_more": [{"operation": op, "clauses": n} for op, n in summary.more_by_operation],
        "failures": [entry(result) for result in (*failures, *summary.unexpected_passes)],
        "breakdowns": [entry(result) for result in summary.breakdowns],
        "excused_cases": [entry(r) for r in summary.results if summary.is_excused(r)],
        "declined_cases": [result.case.id for result in declined],
        "partial": summary.is_partial,
        "untested": [
            {"kind": u.kind, "name": u.name, "games": u.games, "cases": u.cases}
            | {"why": english.say(u.why)}
            for u in summary.untested
        ],
        "stopped_by": summary.stopped_by and english.say(summary.stopped_by),
        "scenario": scenario(summary, english),
        "log": summary.log,
    }


def _clause_entry(row: ClauseResult) -> Json:
    return {
        "clause": row.clause.id,
        "cases": row.cases,
        "passed": row.passed,
        "status": row.standing,
        "unanswered": row.unanswered,
        "untested_games": row.untested_games,
        "operations": row.operations(),
    }
