"""An audit's findings in words, and as a spreadsheet."""

import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from tempfile import TemporaryFile
from typing import IO

from stud.audit.findings import Finding, Verdict
from stud.audit.unchecked import COUNTED
from stud.i18n.language import Language
from stud.messages import Message, Plural
from stud.reports.spreadsheet import Spreadsheet
from stud.spec.books import RuleBook, load_rules
from stud.spec.clauses import clauses

MOST_REPLAYS = 200
MOST_FILES_NAMED = 20


@dataclass
class Tally:
    """The totals come first in a report, so the findings wait for them in a temporary file."""

    verdicts: Counter[Verdict] = field(default_factory=Counter)
    books: Counter[str] = field(default_factory=Counter)
    unchecked: Counter[tuple[str, object]] = field(default_factory=Counter)  # by note and column
    listed: int = 0
    money: dict[str, list[Decimal]] = field(default_factory=dict)  # over and under, by unit
    spool: IO[bytes] = field(default_factory=TemporaryFile)

    def add(self, finding: Finding) -> None:
        self.verdicts[finding.verdict] += 1
        if finding.book:
            self.books[finding.book] += 1
        counted = [note for note in finding.unchecked if note.id in COUNTED]
        self.unchecked.update((note.id, note.values.get("name")) for note in counted)
        for _, amount in finding.mispayments:
            self.money.setdefault(finding.unit, [Decimal(0), Decimal(0)])[amount < 0] += abs(amount)
        if finding.verdict is not Verdict.OK or len(counted) < len(finding.unchecked):
            self.listed += 1
            replayed = (
                finding.verdict is Verdict.VIOLATION
                and self.verdicts[finding.verdict] <= MOST_REPLAYS
            )
            pickle.dump(
                replace(finding, evidence=finding.evidence if replayed else None, phh=None),
                self.spool,
            )

    def __iter__(self) -> Iterator[Finding]:
        self.spool.seek(0)
        for _ in range(self.listed):
            yield pickle.load(self.spool)

    @property
    def totals(self) -> list[Message]:
        hands = Message(
            "audit.totals",
            "Hands: {hands} (ok {ok}, violation {violation}, incomplete {incomplete}, "
            "skipped {skipped}, unreadable {unreadable}).",
        ).given(hands=self.verdicts.total(), **{v.value: self.verdicts[v] for v in Verdict})
        in_chips = Message("audit.money", "Overpaid: {over}. Underpaid: {under}.")
        in_money = Message("audit.money-in", "In {unit}, overpaid: {over}. Underpaid: {under}.")
        sums = (
            (in_money if u else in_chips).given(unit=u, over=o, under=n)
            for u, (o, n) in self.money.items()
        )
        by_book = Message("audit.by-book", "Hands judged by the rule book “{book}”: {number}.")
        books = (by_book.given(book=book, number=number) for book, number in self.books.items())
        left_open = (
            COUNTED[note].given(name=name, number=number)
            for (note, name), number in self.unchecked.items()
        )
        return [hands, *sums, *books, *left_open]


def passed_over(files: Sequence[str]) -> Message:
    """Return the sentence that counts the files that hold no record, and names the first ones."""
    count = Plural(
        "audit.passed-over",
        "Passed over {count} file that is not a record.",
        "Passed over {count} files that are not records.",
        count=len(files),
    )
    names = ", ".join(files[:MOST_FILES_NAMED]) + (", …" if files[MOST_FILES_NAMED:] else "")
    return Message("audit.passed-over-names", "{problem} ({names})", problem=count, names=names)


def book_of(finding: Finding, given: RuleBook) -> RuleBook:
    """The one that a hand was judged by: the audit's own, or else a built-in one."""
    return given if finding.book in (None, given.id) else load_rules(finding.book)


def sentences(finding: Finding) -> Iterator[Message]:
    """All that there is to say of a hand."""
    if finding.verdict is Verdict.OK and finding.unchecked:
        partly = Message("audit.ok-in-part", "Hand {hand} breaks no rule that could be checked.")
        yield partly.given(hand=finding.hand)
    yield from _verdict_in_words(finding)
    yield from finding.unchecked


def _verdict_in_words(finding: Finding) -> Iterator[Message]:
    values = {"hand": finding.hand, "cause": finding.cause}
    if finding.verdict is Verdict.SKIPPED and finding.hand:
        yield Message("audit.not-audited", "Hand {hand} is skipped. {cause}", **values)
    elif finding.verdict is Verdict.INCOMPLETE:
        yield Message("audit.incomplete", "Hand {hand} is incomplete. {cause}", **values)
    elif finding.clause:
        sentence = Message("audit.violation", "Hand {hand} breaks rule {clause} ({title}). {cause}")
        if finding.action:
            sentence = Message(
                "audit.violation-at",
                "Hand {hand} breaks rule {clause} ({title}) at “{action}”. {cause}",
            )
        title = clauses()[finding.clause].title
        yield sentence.given(clause=finding.clause, title=title, action=finding.action, **values)
    elif finding.cause:
        yield finding.cause
    for who, amount in finding.mispayments:
        paid = Message("audit.overpaid", "{who}: overpaid by {amount}.")
        paid = paid if amount > 0 else Message("audit.underpaid", "{who}: underpaid by {amount}.")
        yield paid.given(who=who or Message("audit.player", "The player"), amount=abs(amount))
    if finding.clause and finding.book:
        yield Message("audit.judged-by", "The rule book is “{book}”.", book=finding.book)
    if finding.fits:
        yield Message("audit.fits", "It is legal under {books}.", books=list(finding.fits))


class CsvReport:
    """A row a hand."""

    def __init__(self, file: IO[str], language: Language) -> None:
        self.language = language
        self.sheet = Spreadsheet(file, language)
        self.sheet.add(COLUMNS)

    def add(self, finding: Finding) -> None:
        said = " ".join(map(self.language.say, _verdict_in_words(finding)))
        unchecked = " ".join(map(self.language.say, finding.unchecked))
        line = finding.place.removeprefix(finding.source).lstrip(":")
        texts = (
            finding.source,
            line,
            finding.hand,
            finding.verdict,
            finding.clause,
            finding.action,
        )
        sums = (sum(max(sign * a, Decimal(0)) for _, a in finding.mispayments) for sign in (1, -1))
        numbers = (amount or None for amount in sums)
        last = (finding.unit, " ".join(finding.fits), said, finding.book, unchecked)
        self.sheet.add([*texts, *numbers, *last])


COLUMNS = (
    Message("audit.column.file", "File"),
    Message("audit.column.line", "Line"),
    Message("audit.column.hand", "Hand"),
    Message("audit.column.verdict", "Verdict"),
    Message("audit.column.clause", "Rule"),
    Message("audit.column.action", "Action"),
    Message("audit.column.over", "Overpaid"),
    Message("audit.column.under", "Underpaid"),
    Message("audit.column.unit", "Currency"),
    Message("audit.column.fits", "Legal under"),
    Message("audit.column.cause", "Finding"),
    Message("audit.column.book", "Rule book"),
    Message("audit.column.unchecked", "Unchecked"),
)
