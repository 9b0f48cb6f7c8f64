"""`stud audit`"""

import re
from argparse import Namespace
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from stud.cli.arguments import Argument, Command
from stud.cli.console import Console, Status
from stud.errors import InputError
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message, Plural

if TYPE_CHECKING:
    from stud.audit.record import Finding


def run(arguments: Namespace, console: Console) -> Status:
    from stud.audit.judge import Auditor
    from stud.audit.paths import records_in
    from stud.audit.record import Record, Verdict
    from stud.spec.books import load_rules

    auditor = Auditor(
        load_rules(arguments.rules),
        chip=_number(arguments.chip, "--chip"),
        rake_percent=_number(arguments.rake, "--rake", below=100) or Decimal(0),
        rake_cap=_number(arguments.rake_cap, "--rake-cap"),
    )
    passed_over: list[Path] = []
    verdicts: Counter[Verdict] = Counter()
    for record in records_in(map(Path, arguments.paths), passed_over):
        finding = auditor.judge(record) if isinstance(record, Record) else record
        verdicts[finding.verdict] += 1
        if arguments.json:
            console.emit(_as_json(finding))
        if finding.verdict is Verdict.UNREADABLE:
            console.complain(finding.cause, finding.place)
        elif finding.verdict is not Verdict.OK and not arguments.json:
            console.say(_as_sentence(finding), finding.place)

    if passed_over:
        console.complain(_PASSED_OVER.given(count=len(passed_over)))
    if not verdicts:
        raise InputError(
            Message("audit.none", "No recorded hand was found."), " ".join(arguments.paths)
        )
    if not arguments.json:
        console.say(
            _TOTALS.given(hands=verdicts.total(), **{v.value: verdicts[v] for v in Verdict})
        )
    if verdicts[Verdict.UNREADABLE]:
        return Status.COULD_NOT_RUN
    return Status.RULE_BROKEN if verdicts[Verdict.VIOLATION] else Status.ALL_WELL


_PASSED_OVER = Plural(
    "audit.passed-over",
    "Passed over {count} file that is not a PHH record.",
    "Passed over {count} files that are not PHH records.",
)
_TOTALS = Message(
    "audit.totals",
    "Hands: {hands} (ok {ok}, violation {violation}, incomplete {incomplete}, skipped {skipped}, "
    "unreadable {unreadable}).",
)


def _number(text: str | None, option: str, below: int = 10**15) -> Decimal | None:
    if text is None:
        return None
    # Three digits after a comma could as well be thousands.
    found = re.fullmatch(r"(\d{1,15}(?:\.\d{1,9}|,\d{1,2})?) ?%?", text.strip())
    if found and 0 < (number := Decimal(found[1].replace(",", "."))) < below:
        return number
    message = Message(
        "usage.number",
        "Give a plain number above 0 and below {most}, not “{text}”.",
        most=Decimal(below),
        text=text,
    )
    raise InputError(message, option)


def _as_json(finding: "Finding") -> dict[str, object]:
    stacks = finding.finishing_stacks
    return {
        "source": finding.source,
        "hand": finding.hand,
        "verdict": finding.verdict,
        "clause": finding.clause,
        "finishing_stacks": stacks
        and [f"{s.normalize():f}" if s.is_finite() else "inf" for s in stacks],
        "action": finding.action,
        "place": finding.place or None,
        "cause": finding.cause and Language(ENGLISH).say(finding.cause),
    }


def _as_sentence(finding: "Finding") -> Message:
    from stud.spec.clauses import clauses

    values = {"hand": finding.hand, "cause": finding.cause}
    if finding.verdict == "skipped":
        return Message("audit.skipped", "Hand {hand} is of another game. {cause}", **values)
    if finding.clause is None:
        return Message("audit.incomplete", "Hand {hand} is incomplete. {cause}", **values)
    sentence = Message("audit.violation", "Hand {hand} breaks rule {clause} ({title}). {cause}")
    if finding.action:
        sentence = Message(
            "audit.violation-at",
            "Hand {hand} breaks rule {clause} ({title}) at “{action}”. {cause}",
        )
    title = clauses()[finding.clause].title
    return sentence.given(clause=finding.clause, title=title, action=finding.action, **values)


COMMAND = Command(
    Message("help.audit", "replay recorded hands against the rules"),
    (
        Argument(
            "paths", Message("help.audit.paths", "a .phh or .phhs file, or a folder"), "PATH", True
        ),
        Argument(
            "--chip",
            Message(
                "help.audit.chip", "the smallest chip (default: the record’s last decimal place)"
            ),
            "AMOUNT",
        ),
        Argument("--rake", Message("help.audit.rake", "the house’s share of each pot"), "PERCENT"),
        Argument("--rake-cap", Message("help.audit.rake-cap", "the most rake in a hand"), "AMOUNT"),
    ),
    run,
)
