"""`stud conform`: tests another engine through its adapter."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from stud.cli import conform_output
from stud.cli.console import Console, ExitStatus
from stud.cli.progress import progress_bar
from stud.cli.usage import USAGE, Option, Words
from stud.cli.values import HTML, SEED, whole_number
from stud.conformance.case import Case
from stud.conformance.connections import Connection, HttpConnection, ProcessConnection
from stud.conformance.declarations import is_beside_the_point, undeclared_in
from stud.conformance.digests import digest_of_cases
from stud.conformance.export import claim_export, export
from stud.conformance.identify import identify
from stud.conformance.known_failures import read_known_failures
from stud.conformance.session import Result, Session, in_the_terms_of, weighed
from stud.conformance.suite import select_cases, suite
from stud.conformance.summary import Summary
from stud.conformance.whole_orders import further_cases
from stud.errors import InputError, with_nearest
from stud.files.writing import Outputs
from stud.messages import Message
from stud.spec.books import RuleBook, load_rules

ADAPTERS = ("reference", "pokerkit", "treys")
SECONDS_A_CASE = 5


def run(console: Console, rules: str | None, **given: Any) -> ExitStatus:
    book, options = load_rules(rules), SimpleNamespace(**given)
    _refuse_conflicts(options)
    if options.compare:
        if len(options.command_words) != 2:
            raise InputError(USAGE.given(usage="stud conform --compare BEFORE.json AFTER.json"))
        before, after = map(Path, options.command_words)
        return conform_output.report_changes(before, after, console)
    named = filter(None, (options.known_failures, *options.command_words))
    with Outputs([*book.paths, *map(Path, named)]) as outputs:
        if not options.export:
            return _test(book, outputs, options, console)
        claim_export(outputs, folder := Path(options.export))
        cases = _chosen(suite(book) + further_cases(book, None, _wanted(options)), options)
        export(cases, book, outputs, folder)
    done = Message("conform.exported", "Cases written to {path}: {number}.")
    console.result({"cases": len(cases)}, done.given(path=options.export, number=len(cases)))
    return ExitStatus.ALL_WELL


def _test(
    book: RuleBook, outputs: Outputs, options: SimpleNamespace, console: Console
) -> ExitStatus:
    connect, adapter_flags = _adapter(options)
    conform_output.claim_paths(outputs, options)
    # The adapter has a process group of its own, so only our cleanup stops it. While `outputs` is
    # open, SIGTERM raises an exception, and so that cleanup runs.
    session = Session(connect, options.timeout or SECONDS_A_CASE)

    def summary(
        book: RuleBook, results: Sequence[Result], cases: Iterable[Case], **details: Any
    ) -> Summary:
        details |= {"log": session.log, "stopped_by": session.stopped_by}
        blamed = weighed(in_the_terms_of(book, results))
        return Summary(
            book, session.adapter, blamed, adapter_flags, digest_of_cases(cases), **details
        )

    if options.identify is not None:
        with session, progress_bar(None) as tick:
            found = identify(session, book, tick)
        probed = summary(
            found.book,
            found.results,
            (r.case for r in found.results),
            mode="identify",
            left_out=found.left_out,
        )
        return conform_output.report_house(found, probed, book, outputs, options.identify, console)
    if options.fuzz:
        from stud.conformance.fuzz import fuzz

        seed = options.seed or 0
        with session, progress_bar(options.fuzz) as tick:
            fuzzed = fuzz(session, book, options.fuzz, seed, tick)
        flags = ["--fuzz", str(options.fuzz), "--seed", str(seed)]
        left_out = list(undeclared_in(session.adapter, book))
        tested = summary(
            book,
            fuzzed.results,
            (r.case for r in fuzzed.results),
            mode="fuzz",
            fuzz_flags=flags,
            scenario=fuzzed.scenario,
            left_out=left_out,
        )
    else:
        known = read_known_failures(Path(options.known_failures)) if options.known_failures else {}
        with session:
            cases, further = suite(book), further_cases(book, session.adapter, _wanted(options))
            results = _run_suite(session, book, cases + further, known, options, console)
        added = {case.id for case in further}
        tested = summary(book, results, cases, further=added, known=known, only=options.only)
    return conform_output.report(tested, outputs, options, console)


def _refuse_conflicts(options: SimpleNamespace) -> None:
    """Refuse two options from any one of these groups."""
    reports = ("html", "junit", "badge", "save_failures")
    exclusive = (
        ("export", "identify", "fuzz", "known_failures"),
        ("identify", "fuzz", "only"),
        ("export", "adapter", "url", "command_words"),
        *(("export", "identify", "compare", report) for report in reports),
        *(("compare", other) for other in ("adapter", "url", "fuzz", "only", "known_failures")),
    )
    for names in exclusive:
        given = [name for name in names if getattr(options, name) not in (None, (), False)]
        if given[1:]:
            flags = ["--" + name.removeprefix("command_words").replace("_", "-") for name in given]
            conflict = Message("conform.apart", "{flags} cannot be used together.", flags=flags)
            raise InputError(conflict)


def _adapter(options: SimpleNamespace) -> tuple[Callable[[], Connection], list[str]]:
    """Return a function that connects to the adapter, and the flags that name it in a rerun."""
    name = options.adapter
    timeout = ["--timeout", str(options.timeout)] if options.timeout else []
    if options.url is not None:
        return partial(HttpConnection, options.url), [*timeout, "--url", options.url]
    if options.command_words:
        return partial(ProcessConnection, options.command_words), [
            *timeout,
            "--",
            *options.command_words,
        ]
    if name not in ADAPTERS:
        problem = Message(
            "conform.which",
            "Give a command after --, an address with --url, or a name with --adapter: {names}.",
            names=", ".join(ADAPTERS),
        )
        raise InputError(with_nearest(problem, name or "", ADAPTERS))
    if name != "reference" and not find_spec(name):
        problem = Message("conform.extra", "This adapter needs its engine: pip install {name}")
        raise InputError(problem.given(name=name))
    # -P keeps a file such as treys.py in the user's folder from being taken for the engine.
    command = [sys.executable, "-P", "-m", f"stud.adapters.{name}"]
    return partial(ProcessConnection, command), [*timeout, "--adapter", name]


def _wanted(options: SimpleNamespace) -> list[str]:
    return [name.strip() for name in options.only.split(",")] if options.only else []


def _chosen(cases: list[Case], options: SimpleNamespace) -> list[Case]:
    wanted = _wanted(options)
    return select_cases(cases, wanted) if wanted else cases


def _run_suite(
    session: Session,
    book: RuleBook,
    offered: list[Case],
    known: dict[str, int],
    options: SimpleNamespace,
    console: Console,
) -> list[Result]:
    """Ask the adapter each case. `known` gives the line on which each known failure is listed."""
    results = []
    cases = _chosen(offered, options)
    asked = [c for c in cases if not is_beside_the_point(session.adapter, book, c.request)]
    with progress_bar(len(asked)) as tick:
        for case in asked:
            results.append(session.ask(case, excused=case.id in known))
            tick(len(results))
    stale = () if options.only else known.keys() - {case.id for case in cases}
    for id in sorted(stale, key=known.__getitem__):
        unknown = Message("conform.no-case", "This rule book has no case “{name}”.", name=id[:80])
        console.complain(unknown, f"{options.known_failures}:{known[id]}")
    return results


_COMMAND_HELP = Message("help.conform.command", "after --, the command that starts the adapter")
_ADAPTER_HELP = Message(
    "help.conform.adapter", "a built-in adapter: {names}", names=", ".join(ADAPTERS)
)
_ONLY_HELP = Message(
    "help.conform.only", "run only these cases, scenarios, sweeps, operations, games or structures"
)
_KNOWN_FAILURES_HELP = Message(
    "help.conform.known", "a file with the ids of cases that are expected to fail"
)
_SAVE_FAILURES_HELP = Message("help.conform.save", "write such a file, from this run")
_TIMEOUT_HELP = Message(
    "help.conform.timeout",
    "the seconds allowed for a case (default: {seconds})",
    seconds=SECONDS_A_CASE,
)
_FUZZ_HELP = Message("help.conform.fuzz", "play so many random hands in place of the suite")
_IDENTIFY_HELP = Message(
    "help.conform.identify", "print or write the house file that the engine follows"
)
_EXPORT_HELP = Message("help.conform.export", "write the suite to a folder as plain JSON")
_COMPARE_HELP = Message(
    "help.conform.compare", "compare two files that --json printed, the earlier first"
)
PARAMETERS = [
    Words("command_words", "[COMMAND...]", _COMMAND_HELP),
    Option("--adapter NAME", _ADAPTER_HELP),
    Option("--url URL", Message("help.conform.url", "the address of an adapter that speaks HTTP")),
    Option("--only NAMES", _ONLY_HELP),
    Option("--known-failures FILE", _KNOWN_FAILURES_HELP),
    Option("--save-failures FILE", _SAVE_FAILURES_HELP),
    HTML,
    Option("--junit FILE", Message("help.conform.junit", "write a report as JUnit XML")),
    Option("--badge FILE", Message("help.conform.badge", "write the result as an SVG badge")),
    Option("--compare", _COMPARE_HELP),
    Option("--timeout N", _TIMEOUT_HELP, partial(whole_number, 1, 3600)),
    Option("--fuzz N", _FUZZ_HELP, partial(whole_number, 1, 10**6)),
    SEED,
    Option("--identify [FILE]", _IDENTIFY_HELP),
    Option("--export DIR", _EXPORT_HELP),
]
