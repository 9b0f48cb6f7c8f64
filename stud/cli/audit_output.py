"""What `stud audit` prints and writes."""

import os
from contextlib import ExitStack, suppress
from decimal import Decimal
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import gettempdir
from types import SimpleNamespace
from typing import IO, Self

from stud.audit.discovery import RecordSearch
from stud.audit.findings import Finding, Verdict
from stud.audit.own_outputs import copy_name, is_copy, is_csv_report
from stud.audit.report import CsvReport, Tally, sentences
from stud.cli.console import Console, in_english
from stud.errors import InputError
from stud.files.writing import DRAFT_PREFIX, Outputs, errors_at
from stud.messages import Message
from stud.reports.own_pages import is_report
from stud.spec.books import RuleBook

_COPIES_AMONG_RECORDS = Message(
    "audit.copies-among-records",
    "This folder is one of the inputs. Give the copies a folder of their own.",
)
_COPIES_LEFT_OUT = Message(
    "audit.copies-left-out", "Copies from an earlier run, which were not read again: {number}."
)


class Output(ExitStack):
    """Takes an audit's findings. JSON is printed at once; text and files wait for `finish`."""

    def __init__(
        self, options: SimpleNamespace, book: RuleBook, console: Console, search: RecordSearch
    ) -> None:
        super().__init__()
        self.options, self.book, self.console, self.search = options, book, console, search
        self.sheet: CsvReport | None = None
        self.feature: IO[str] | None = None
        self.last_steps: object = None
        self.tally = Tally()
        self.outputs = Outputs([*book.paths, *map(Path, options.paths)])

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self.outputs)
            stack.callback(self._close_spool)
            self._claim_paths()
            self._leave_out_own_files()
            self.push(stack.pop_all())
        return self

    def _close_spool(self) -> None:
        with suppress(OSError):  # what it could not write is no longer needed
            self.tally.spool.close()

    def _claim_paths(self) -> None:
        """Reserve the output paths. Old reports are replaced, but people edit a feature file."""
        options = self.options
        if options.to_phh:
            if self.outputs.is_input(Path(options.to_phh)):
                raise InputError(_COPIES_AMONG_RECORDS, options.to_phh)
            self.outputs.folder(Path(options.to_phh))
        for name, is_ours in (
            (options.html, partial(is_report, command="audit")),
            (options.csv, partial(is_csv_report, locales=self.console.language.locales)),
            (options.to_feature, None),
        ):
            if name:
                self.outputs.claim(Path(name), is_ours)

    def _leave_out_own_files(self) -> None:
        """Keep the search from reading the reports and copies that an earlier run wrote."""
        folder = self.options.to_phh
        self.search.leave_out(
            lambda file: self.outputs.has_claimed(file) or file.name.startswith(DRAFT_PREFIX)
        )
        if folder and (
            copies := self.search.leave_out(lambda f: f.parent.samefile(folder) and is_copy(f))
        ):
            self.console.complain(_COPIES_LEFT_OUT.given(number=copies), folder)

    def _open(self, name: str, encoding: str = "utf-8") -> IO[str]:
        return self.outputs.open(Path(name), encoding)

    def add(self, finding: Finding) -> None:
        options, console = self.options, self.console
        with errors_at(Path(gettempdir())):
            self.tally.add(finding)
        if console.json:
            console.emit(_as_json(finding))
        if finding.verdict is Verdict.UNREADABLE:
            console.complain(finding.cause, finding.place)
        if options.csv:
            self.sheet = self.sheet or CsvReport(
                self._open(options.csv, "utf-8-sig"), console.language
            )
            self.sheet.add(finding)
        if finding.phh:
            self._write_phh(finding, finding.phh)
        if options.to_feature and finding.verdict not in (Verdict.SKIPPED, Verdict.UNREADABLE):
            self._write_scenario(finding)

    def _write_phh(self, finding: Finding, text: str) -> None:
        """Write a hand's PHH file, with a number in its name if another file has that name."""
        stem = copy_name(finding.source, finding.hand)
        for number in count(1):
            name = f"{stem}-{number}" if number > 1 else stem
            path = Path(self.options.to_phh, f"{name}.phh")
            if self.outputs.holds(path, text):
                return
            if not (os.path.lexists(path) or self.outputs.has_claimed(path)):
                self.outputs.claim(path)
                self.outputs.write(path, text)
                return

    def _write_scenario(self, finding: Finding) -> None:
        from stud.audit.to_scenario import as_scenario
        from stud.cases.writing import feature_head, scenario_text

        language = self.console.language
        if not (steps := as_scenario(finding, self.book)):
            cannot = Message("audit.no-scenario", "Hand {hand} cannot be written as a scenario.")
            self.console.complain(cannot.given(hand=finding.hand), finding.place or finding.source)
            return
        if not self.feature:
            self.feature = self._open(self.options.to_feature)
            self.feature.write(feature_head(Message("audit.feature", "Recorded hands"), language))
        title = Message("audit.scenario", "{number}. Hand {hand} of {file}")
        title = title.given(
            number=self.tally.verdicts.total(), hand=finding.hand, file=Path(finding.source).name
        )
        said = "".join(f"  # {self.console.line(sentence)}\n" for sentence in sentences(finding))
        # The hands of a Caribbean round share one scenario.
        same_round = finding.hand is not None and "/" in finding.hand and steps == self.last_steps
        self.feature.write(
            said if same_round else f"\n{said}{scenario_text(title, steps, language)}"
        )
        self.last_steps = steps

    def finish(self) -> None:
        """Put the files in place, then print the totals and the findings."""
        console = self.console
        if self.options.html:
            from stud.audit.html_report import write_html

            write_html(self._open(self.options.html), self.tally, self.book, console.language)
        self.outputs.commit()
        if console.json:
            return
        for line in self.tally.totals:
            console.say(line)
        for finding in (f for f in self.tally if f.verdict is not Verdict.UNREADABLE):
            said = " ".join(map(console.language.say, sentences(finding)))
            console.say(said, finding.place or finding.source)


def _plain(amount: Decimal) -> str:
    return f"{amount.normalize():f}" if amount.is_finite() else "inf"


def _as_json(finding: Finding) -> dict[str, object]:
    say, stacks = in_english, finding.finishing_stacks
    return {
        "source": finding.source,
        "hand": finding.hand,
        "verdict": finding.verdict,
        "clause": finding.clause,
        "finishing_stacks": stacks and list(map(_plain, stacks)),
        "action": finding.action,
        "place": finding.place or None,
        "cause": finding.cause and say(finding.cause),
        "overpaid": [
            {"player": who and say(who), "amount": _plain(amount)}
            for who, amount in finding.mispayments
        ],
        "fits": finding.fits,
        "unchecked": " ".join(map(say, finding.unchecked)) or None,
        "book": finding.book,
    }
