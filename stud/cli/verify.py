"""`stud verify`: proves the formal spec, and tests the engine and the scenarios against it."""

from collections import Counter
from decimal import Decimal
from typing import Any

from stud.cases.writing import feature_text
from stud.cli.console import Console, ExitStatus
from stud.cli.progress import progress_bar
from stud.cli.usage import Option
from stud.cli.values import JOBS, SEED
from stud.common.workers import cores
from stud.errors import InputError, with_nearest
from stud.formal.checks import FormalCheck, VerifySettings, checks
from stud.formal.result import CheckResult
from stud.formal.runner import run_checks
from stud.formal.wording import METHODS
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message
from stud.spec import formal
from stud.spec.books import load_rules

_TITLE = Message("verify.counterexample", "Counterexample to {check}")


def run(
    console: Console,
    rules: str | None,
    deep: bool,
    only: str | None,
    seed: int | None,
    jobs: int | None,
) -> ExitStatus:
    settings = VerifySettings(load_rules(rules), deep, seed or 0)
    chosen = _chosen(checks(settings, formal.theories()), only)
    results: list[tuple[FormalCheck, CheckResult]] = []
    with progress_bar(len(chosen)) as show:

        def on_progress(check: FormalCheck, done: int) -> None:
            show(len(results), f"{check.name} {done}/{len(check.parts)}")

        for check, result in run_checks(settings, chosen, jobs or cores(), on_progress):
            results.append((check, result))
            _report(check, result, console, f"{len(results)}/{len(chosen)} {check.name}")
    failed = sum(bool(result.faults) for _, result in results)
    if console.json:
        console.emit({"ok": not failed, "checks": [_as_json(*result) for result in results]})
    else:
        passed = Counter(check.method for check, result in results if not result.faults)
        totals = Message(
            "verify.totals",
            "Rule book: {book}. Proved: {proved}. Exhausted: {exhausted}. Sampled: {sampled}. "
            "Failed: {failed}.",
            book=settings.book.title,
            failed=failed,
        )
        console.say(totals.given(**{m: passed[m] for m in ("proved", "exhausted", "sampled")}))
    return ExitStatus.RULE_BROKEN if failed else ExitStatus.ALL_WELL


def _chosen(checks: list[FormalCheck], only: str | None) -> list[FormalCheck]:
    """Return the checks that the value of `--only` names, singly or by group."""
    if only is None:
        return checks
    wanted = [name.strip() for name in only.split(",")]
    known = [name for check in checks for name in check.selectors]
    for name in (name for name in wanted if name not in known):
        unknown = Message("verify.no-check", "There is no check “{name}”.", name=name)
        raise InputError(with_nearest(unknown, name, known), "--only")
    return [check for check in checks if any(name in wanted for name in check.selectors)]


def _verdict(check: FormalCheck, result: CheckResult) -> Message:
    if result.faults:
        return Message("verify.failed", "FAILED. Not established: {claim}", claim=check.claim)
    passed = Message("verify.passed", "{method}. {claim}")
    passed = passed.given(method=METHODS[check.method], claim=check.claim)
    if check.bounds:
        bounded = Message("verify.bounded", "{verdict} {bounds}")
        passed = bounded.given(verdict=passed, bounds=check.bounds)
    if result.count:
        counted = Message("verify.counted", "{verdict} Cases: {cases}.")
        passed = counted.given(verdict=passed, cases=Decimal(result.count))
    return passed


def _report(check: FormalCheck, result: CheckResult, console: Console, place: str) -> None:
    """Print one check's result. With `--json`, only its verdict, and on standard error."""
    if console.json:
        console.complain(_verdict(check, result), place)
        return
    console.say(_verdict(check, result), place)
    for fault in result.faults:
        console.say(f"    {console.language.say(fault)}")
    if result.scenario:
        print(f"\n{_scenario(check, result, console.language)}")


def _scenario(check: FormalCheck, result: CheckResult, language: Language) -> str:
    return feature_text(_TITLE.given(check=check.name), result.scenario, language)


def _as_json(check: FormalCheck, result: CheckResult) -> dict[str, Any]:
    english = Language(ENGLISH)
    return {
        "name": check.name,
        "method": check.method,
        "ok": not result.faults,
        "claim": english.say(check.claim),
        "bounds": check.bounds and english.say(check.bounds),
        "cases": result.count or None,
        "faults": [english.say(fault) for fault in result.faults],
        "scenario": _scenario(check, result, english) if result.scenario else None,
    }


_ONLY_HELP = Message(
    "help.verify.only", "run only these checks or groups, such as table,trace.rows"
)
PARAMETERS = [
    Option("--deep", Message("help.verify.deep", "widen the bounds, which takes much longer")),
    Option("--only NAMES", _ONLY_HELP),
    SEED,
    JOBS,
]
