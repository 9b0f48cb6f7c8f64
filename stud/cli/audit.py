"""`stud audit`: replays recorded hands against the rules."""

from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from stud.audit.discovery import RecordSearch
from stud.audit.findings import Verdict
from stud.audit.judge import Auditor
from stud.audit.logs.cells import LogOptions
from stud.audit.logs.columns import parse_columns
from stud.audit.report import passed_over
from stud.audit.runner import Job, findings
from stud.audit.terms import TableTerms
from stud.cli.audit_output import Output
from stud.cli.console import Console, ExitStatus
from stud.cli.progress import progress_bar
from stud.cli.usage import Option, Words
from stud.cli.values import HTML, JOBS, positive_number
from stud.common.workers import cores
from stud.errors import InputError
from stud.messages import Message
from stud.spec.books import load_rules

_DECIMAL_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}


def run(console: Console, rules: str | None, **given: Any) -> ExitStatus:
    book, options = load_rules(rules), SimpleNamespace(**given)
    if options.jackpot_drop_from and not options.jackpot_drop:
        raise InputError(
            Message("audit.drop-from", "Give --jackpot-drop with --jackpot-drop-from.")
        )
    terms = TableTerms(
        chip=options.chip,
        percent=options.rake,
        cap=options.rake_cap,
        drop=options.jackpot_drop,
        drop_from=options.jackpot_drop_from,
        pot_unit=options.round_pot_to,
    )
    replayed = [Verdict.VIOLATION] if options.html else []
    if options.to_feature:
        replayed = list(Verdict)
    auditor = Auditor(book, terms, keeps_hands=bool(replayed))
    job = Job(
        auditor, options.hand, tuple(replayed), bool(options.to_phh), book_claimed=rules is not None
    )
    side_bets = [bet.id for bet in book.caribbean.other_side_bets]
    logs = LogOptions(
        options.decimal_mark,
        options.play_word,
        options.fold_word,
        console.language.locales,
        parse_columns(options.columns, side_bets) if options.columns else (),
        book.caribbean,
    )
    search = RecordSearch(map(Path, options.paths), logs)
    with Output(options, book, console, search) as output:
        with progress_bar(search.size) as tick:
            for finding in findings(search, job, options.jobs or cores()):
                output.add(finding)
                tick(search.done)
        if search.passed_over:
            console.complain(passed_over(search.passed_over))
        if not (verdicts := output.tally.verdicts):
            none = Message("audit.none", "No recorded hand was found.")
            if options.hand is not None:
                none = Message("audit.no-such-hand", "No hand has the id “{hand}”.")
            raise InputError(none.given(hand=options.hand), " ".join(options.paths))
        output.finish()
    if verdicts[Verdict.UNREADABLE]:
        return ExitStatus.COULD_NOT_RUN
    return ExitStatus.RULE_BROKEN if verdicts[Verdict.VIOLATION] else ExitStatus.ALL_WELL


def _decimal_mark(text: str) -> str:
    if text not in _DECIMAL_MARKS:
        raise InputError(Message("audit.decimal-mark", "Give point or comma."))
    return _DECIMAL_MARKS[text]


_PATH_HELP = Message(
    "help.audit.paths", "a PHH file, a poker-room history, a Caribbean Stud log, or a folder"
)
_CHIP_HELP = Message(
    "help.audit.chip", "the smallest chip (default: the record’s last decimal place)"
)
_RAKE_HELP = Message("help.audit.rake", "the house’s share of each pot")
_RAKE_CAP_HELP = Message("help.audit.rake-cap", "the most rake in a hand")
_DROP_HELP = Message("help.audit.jackpot-drop", "the sum that a hand pays to the house’s jackpot")
_DROP_FROM_HELP = Message("help.audit.jackpot-drop-from", "the least pot that pays that sum")
_POT_UNIT_HELP = Message("help.audit.round-pot-to", "in pot limit, the unit for counting the pot")
_DECIMAL_MARK_HELP = Message("help.audit.decimal-mark", "a log’s decimal mark: point or comma")
_COLUMNS_HELP = Message("help.audit.columns", "what a log’s columns hold, as in net=Won,ignore=Tip")
PARAMETERS = [
    Words("paths", "PATH...", _PATH_HELP),
    Option("--chip AMOUNT", _CHIP_HELP, positive_number),
    Option("--rake PERCENT", _RAKE_HELP, partial(positive_number, below=100)),
    Option("--rake-cap AMOUNT", _RAKE_CAP_HELP, positive_number),
    Option("--jackpot-drop AMOUNT", _DROP_HELP, positive_number),
    Option("--jackpot-drop-from AMOUNT", _DROP_FROM_HELP, positive_number),
    Option("--round-pot-to AMOUNT", _POT_UNIT_HELP, positive_number),
    Option("--decimal-mark MARK", _DECIMAL_MARK_HELP, _decimal_mark),
    Option("--play-word WORD", Message("help.audit.play-word", "a log’s own word for play")),
    Option("--fold-word WORD", Message("help.audit.fold-word", "a log’s own word for fold")),
    Option("--columns LIST", _COLUMNS_HELP),
    Option("--hand ID", Message("help.audit.hand", "audit only the hand or round with this id")),
    HTML,
    Option("--csv FILE", Message("help.audit.csv", "write a row for each hand, for a spreadsheet")),
    Option("--to-feature FILE", Message("help.audit.to-feature", "write the hands as scenarios")),
    Option("--to-phh DIR", Message("help.audit.to-phh", "write each hand of stud as a PHH file")),
    JOBS,
]
