"""`stud check`: runs scenarios against the reference engine."""

from collections.abc import Sequence
from pathlib import Path

from stud.cases.features import feature_files, read_feature
from stud.cases.run import Run
from stud.cases.runner import applies_to, run_case
from stud.cases.unused_steps import require_every_step_to_count
from stud.cli.console import Console, ExitStatus, in_english
from stud.cli.usage import Words
from stud.messages import Message
from stud.spec.books import load_rules
from stud.translation.features import features_in


def run(console: Console, rules: str | None, paths: Sequence[str]) -> ExitStatus:
    book, locales = load_rules(rules), console.language.locales
    files = [file for name in paths for file in feature_files(Path(name))]
    features = [read_feature(file, locales) for file in files] or features_in(console.language)
    cases = [case for feature in features for case in feature.cases]
    # The shipped scenarios are written for the default book, unless they name another.
    written_for = book if files else load_rules()
    failures = []
    for feature in features:
        runs = [(case, Run(written_for)) for case in feature.cases]
        failures += [(case, failure) for case, run in runs if (failure := run_case(case, run))]
        require_every_step_to_count(runs)
    totals = {
        "scenarios": len(cases),
        "passed": len(cases) - len(failures),
        "failed": len(failures),
    }
    if rules and not files:
        totals["applicable"] = sum(applies_to(case, book) for case in cases)

    if console.json:
        details = [
            {
                "case": c.id,
                "source": str(c.path),
                "line": f.step.line,
                "cause": in_english(f.message),
            }
            for c, f in failures
        ]
        console.emit(totals | {"failures": details})
    else:
        for case, failure in failures:
            failed = Message("check.failed", "“{name}” fails. {problem}")
            if case.row:
                failed = Message(
                    "check.row-failed", "“{name}” fails for the row on line {line}. {problem}"
                )
            failed = failed.given(name=case.name, line=case.line, problem=failure.message)
            console.say(failed, f"{case.path}:{failure.step.line}")
        summary = Message(
            "check.totals", "Scenarios: {scenarios}. Passed: {passed}. Failed: {failed}."
        )
        console.say(summary.given(**totals))
        if "applicable" in totals:
            holding = Message(
                "check.applicable", "Scenarios that also hold under {book}: {applicable}."
            )
            console.say(holding.given(book=book.title, **totals))
    return ExitStatus.RULE_BROKEN if failures else ExitStatus.ALL_WELL


_FEATURE_HELP = Message(
    "help.check.features", "your own feature files or folders (default: the shipped ones)"
)
PARAMETERS = [Words("paths", "[FEATURE...]", _FEATURE_HELP)]
