"""What `stud conform` prints and writes."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from stud.cli.console import Console, ExitStatus
from stud.conformance import reports
from stud.conformance.badge import as_badge, is_badge
from stud.conformance.comparison import RunComparison, headline
from stud.conformance.identify import Identified
from stud.conformance.json_report import as_json
from stud.conformance.junit_report import as_junit, is_junit
from stud.conformance.known_failures import known_failures_text
from stud.conformance.saved_runs import read_run
from stud.conformance.session import Result
from stud.conformance.summary import FAULTS, Summary
from stud.conformance.untested import WITH_CASES
from stud.files.writing import Outputs
from stud.messages import Message
from stud.reports.own_pages import is_report
from stud.spec.books import RuleBook
from stud.spec.games import GAMES
from stud.spec.settings import as_toml

MOST_CAUSES = 5
MOST_LOG_LINES = 10

_NO_CASES = Message("conform.no-cases", "No case was run: the adapter supports none of them.")
_IDENTIFIED = Message(
    "conform.identified",
    "The rules that this engine was found to follow. "
    "An option that no probe showed is left as it was claimed.",
)
_UNEXPLAINED = Message(
    "conform.unexplained",
    "No option explains this: {title} ({clause}). Probes: {number}, such as {id}.",
)
_STOPPED = Message("conform.stopped", "The run was stopped. {problem}")


def claim_paths(outputs: Outputs, options: SimpleNamespace) -> None:
    """Check and reserve the output paths. Only reports may be replaced: people edit the others."""
    for name, is_ours in (
        (options.html, partial(is_report, command="conform")),
        (options.junit, is_junit),
        (options.badge, is_badge),
        (options.save_failures, None),
        (options.identify, None),
    ):
        if name:
            outputs.claim(Path(name), is_ours)


def report(
    summary: Summary, outputs: Outputs, options: SimpleNamespace, console: Console
) -> ExitStatus:
    """Write the reports asked for, print the summary, and return the exit status."""
    faults = (r for r in summary.results if r.verdict in FAULTS)
    files: dict[str | None, Callable[[], str]] = {
        options.html: lambda: reports.as_html(summary, console.language),
        options.junit: lambda: as_junit(summary, console.language),
        options.badge: lambda: as_badge(summary, console.language),
        options.save_failures: lambda: known_failures_text(
            (r.case.id, r.clause or r.verdict) for r in faults
        ),
    }
    for name, text in files.items():
        if name:
            outputs.write(Path(name), text())
    outputs.commit()
    if console.json:
        console.emit(as_json(summary))
    else:
        _print(summary, console)
    return _status(summary, console)


def _status(summary: Summary, console: Console) -> ExitStatus:
    """Return the exit status, after printing why the run stopped or the adapter's last output."""
    counts = summary.counts
    if summary.stopped_by or counts["total"] == counts["unsupported"]:
        console.complain(
            _STOPPED.given(problem=summary.stopped_by) if summary.stopped_by else _NO_CASES
        )
        return ExitStatus.COULD_NOT_RUN
    for line in summary.log.splitlines()[-MOST_LOG_LINES:]:
        console.complain(line[:200], summary.adapter.name)
    return (
        ExitStatus.RULE_BROKEN
        if summary.faults or summary.unexpected_passes
        else ExitStatus.ALL_WELL
    )


def _print(summary: Summary, console: Console) -> None:
    for clause, results in summary.by_clause.items():
        title, text = reports.rule_of(summary, results[0])
        heading = Message("conform.broken", "{title}. Failed cases: {number}.")
        console.say(heading.given(title=title, number=len(results)), clause)
        for line in (text, *_smallest_failure(summary, results[0], console)):
            console.say(f"    {console.language.say(line)}")
        print()
    if text_of_scenario := reports.scenario(summary, console.language):
        print(text_of_scenario)
    others = [r for r in summary.breakdowns if r.cause != summary.stopped_by]
    for cause, count in Counter(result.cause for result in others).most_common(MOST_CAUSES):
        first = next(result for result in others if result.cause == cause)
        console.say(WITH_CASES.given(problem=cause, number=count), first.case.id)
    for result in summary.unexpected_passes:
        console.say(reports.UNEXPECTED_PASS, result.case.id)
    for line in reports.closing_lines(summary):
        console.say(line)
    console.say(reports.totals(summary), summary.engine)


def _smallest_failure(summary: Summary, result: Result, console: Console) -> Iterator[object]:
    yield Message("conform.smallest", "The smallest is {id}:", id=result.case.id)
    if not summary.scenario:
        yield from (f"  {line}" for line in reports.story_lines(result.case, console.language))
    yield from (reports.difference(result), summary.rerun(result))


def report_changes(before: Path, after: Path, console: Console) -> ExitStatus:
    """Print what changed between two saved runs."""
    changes = RunComparison(read_run(before), read_run(after))
    if console.json:
        console.emit(changes.as_json())
    else:
        console.say(headline(changes.before), str(before))
        console.say(headline(changes.after), str(after))
        for line, place in changes.lines():
            console.say(line, place)
    return ExitStatus.RULE_BROKEN if changes.is_worse else ExitStatus.ALL_WELL


def report_house(
    found: Identified,
    summary: Summary,
    book: RuleBook,
    outputs: Outputs,
    path: str,
    console: Console,
) -> ExitStatus:
    """Print the rules that an engine follows as a house file, and write it to `path` if given."""
    status = _status(summary, console)
    if status is ExitStatus.COULD_NOT_RUN:
        return status

    def comment(words: object) -> str:
        return f"# {console.line(words)}"

    lines = [
        comment(_IDENTIFIED),
        comment(reports.totals(summary)),
        *map(comment, reports.omissions(summary)),
        *map(comment, [reports.PARTIAL] if summary.untested else []),
        f"name = {as_toml(summary.engine)}",
        f"extends = {as_toml(found.base.id)}",
        f"games = {as_toml([game for game in book.games if game in summary.adapter.games])}",
    ]
    for game in GAMES:
        if changes := [d for d in found.changes if d.game == game]:
            lines += ["", f"[{game}]", *(f"{d.option} = {as_toml(d.b)}" for d in changes)]
    if summary.by_clause:
        lines.append("")
    for clause, results in summary.by_clause.items():
        title, _ = reports.rule_of(summary, results[0])
        said = _UNEXPLAINED.given(
            title=title, clause=clause, number=len(results), id=results[0].case.id
        )
        difference = console.language.say(reports.difference(results[0]))
        lines += [comment(said), comment(f"  {difference}")]
    text = "".join(f"{line}\n" for line in lines)
    if path:
        outputs.write(Path(path), text)
        outputs.commit()
    if console.json:
        house = {"extends": found.base.id, "changes": list(map(asdict, found.changes))}
        console.emit(as_json(summary) | house)
    else:
        print(text, end="")
    return status
