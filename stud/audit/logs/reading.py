"""Grouping the rows of a Caribbean Stud log into rounds.

A round's rows need not be neighbours, so the log is read twice: first to learn where each round
ends, and then to hand the rounds over, each as soon as it is whole.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from stud.audit.findings import MOST_HAND_CHARACTERS, TOO_LONG, Finding, rest_not_read, unreadable
from stud.audit.logs import words
from stud.audit.logs.cells import BET, LogOptions, Row, sum_in
from stud.audit.logs.delimited import TextRow
from stud.audit.logs.order import RoundPlace, Trail
from stud.audit.logs.rows import Break, TotalRow, hand_rows
from stud.common.money import CENT
from stud.errors import InputError
from stud.messages import Message

_TIME_OF_DAY = re.compile(r"[T\s]?\d{1,2}:\d\d.*|\b\d{9,}\b")
_RECENT_ROUNDS = 30  # among which a prize at a linked table is looked for
_NO_HAND = Message(
    "sheet.no-hand", "This row has a sum, but it is no hand, and no total of the rows above it."
)
_FALSE_TOTAL = Message(
    "sheet.false-total",
    "The total of “{name}” in line {line} is {claimed}, but the rows above it come to {amount}.",
)


class NoRounds(InputError):
    """A log has nothing under its header."""

    def __init__(self) -> None:
        super().__init__(Message("sheet.no-rounds", "This log has a header, but no rounds."))


@dataclass
class LoggedRound:
    """The rows of one round at one table."""

    source: str
    options: LogOptions
    last_line: int
    place: RoundPlace
    trail: Trail  # of its table
    rows: list[Row] = field(default_factory=list)
    size: int = 0  # in characters
    # Of the rounds above it that show the meter: its table's last, and the latest at other tables.
    previous: "LoggedRound | None" = None
    elsewhere: "tuple[LoggedRound, ...]" = ()
    # What it did to the meter under each book, so that the rounds below need not play it again.
    moves: dict[str, Any] = field(default_factory=dict)


def read_rounds(
    source: str, text: Callable[[], Iterator[TextRow]], options: LogOptions
) -> Iterator[LoggedRound | Finding]:
    """Yield the log's rounds in the order of their first rows. `text` reads it from the top."""
    survey = _survey(hand_rows(source, text(), options), options)
    mark = options.decimal_mark or survey.decimal_mark
    marked = replace(options, decimal_mark=mark)
    found = _rounds(source, hand_rows(source, text(), options), survey, marked)
    if (first := next(found, None)) is None:
        raise NoRounds
    yield from _with_earlier_meters(chain([first], found))


def _with_earlier_meters(items: Iterator[LoggedRound | Finding]) -> Iterator[LoggedRound | Finding]:
    latest: dict[str, LoggedRound] = {}  # by table
    recent: deque[LoggedRound] = deque(maxlen=_RECENT_ROUNDS)
    for item in items:
        if isinstance(item, Finding) or not any(row.cells.get("meter") for row in item.rows):
            yield item
            continue
        table = item.place.table
        elsewhere = tuple(other for other in recent if other.place.table != table)
        yield replace(item, previous=latest.get(table), elsewhere=elsewhere)
        latest[table] = item
        recent.append(item)


def _with_rounds(
    rows: Iterator[Row | TotalRow | Break],
) -> Iterator[tuple[RoundPlace, Row | TotalRow]]:
    """Give each row the place of its round.

    Rounds are numbered anew at each table, on each date, and under each title or header. An empty
    cell repeats the one above it, as a merged cell does.
    """
    above = {"table": "", "date": "", "round": ""}
    part, latest = 0, dict[str, tuple[str, str, RoundPlace]]()  # by table: round, dealer and place
    for row in rows:
        if isinstance(row, Break):
            part += 1
        elif isinstance(row, TotalRow):
            yield RoundPlace(), row
        else:
            above = {name: row.cells.get(name) or text for name, text in above.items()}
            table, number, dealer = above["table"].casefold(), above["round"], row.cells["dealer"]
            key = RoundPlace(table, part, _TIME_OF_DAY.sub("", above["date"][:100]), number)
            # One round may run over midnight, or on to the next page.
            if table in latest and latest[table][:2] == (number, dealer or latest[table][1]):
                key = latest[table][2]
            latest[table] = number, dealer, key
            yield key, row


@dataclass
class _Survey:
    """What the first reading learns."""

    last_lines: dict[RoundPlace, int] = field(default_factory=dict)  # of each round
    trails: dict[str, Trail] = field(default_factory=lambda: defaultdict(Trail))  # by table
    decimal_marks: set[str] = field(default_factory=set)
    has_totals: bool = False

    @property
    def decimal_mark(self) -> str | None:
        return next(iter(self.decimal_marks)) if len(self.decimal_marks) == 1 else None


def _survey(rows: Iterator[Row | TotalRow | Break], options: LogOptions) -> _Survey:
    survey, hands = _Survey(), Counter[RoundPlace]()
    latest, meters = dict[str, RoundPlace](), defaultdict[str, list[str]](list)  # by table
    with suppress(InputError):  # the second reading reports it
        for key, row in _with_rounds(rows):
            survey.decimal_marks.update(_decimal_marks(row))
            if isinstance(row, TotalRow):
                survey.has_totals = True
                continue
            trail = survey.trails[key.table]
            if key not in survey.last_lines:
                trail.add_step(latest.get(key.table, key), key)
                latest[key.table] = key
            survey.last_lines[key] = row.line
            hands[key] += not words.is_word(
                row.cells.get("decision", ""), words.VOID, options.locales
            )
            trail.most_hands = max(trail.most_hands, hands[key])
            if (meter := row.cells.get("meter")) and meters[key.table][-1:] != [meter]:
                meters[key.table].append(meter)
    marked = replace(options, decimal_mark=options.decimal_mark or survey.decimal_mark)
    for table, texts in meters.items():
        survey.trails[table].add_meters([sum_in(text, marked) or 0 for text in texts])
    return survey


def _decimal_marks(row: Row) -> Iterator[str]:
    """Yield the decimal mark of each of the row's sums that leaves no doubt about it."""
    for text in row.sums.values():
        if found := re.search(r"\d([.,])\d{1,2}(?![\d.,Ee])", text[:60]):
            yield found[1]
        elif found := re.search(r"\d([.,])\d{3}\1\d{3}", text[:60]):
            yield ".,".replace(found[1], "")


def _rounds(
    source: str, rows: Iterator[Row | TotalRow | Break], survey: _Survey, options: LogOptions
) -> Iterator[LoggedRound | Finding]:
    waiting: deque[tuple[RoundPlace, LoggedRound]] = deque()
    begun: dict[RoundPlace, LoggedRound] = {}
    sums, last = _Sums(options), None

    def whole_before(line: float) -> Iterator[LoggedRound | Finding]:
        while waiting and waiting[0][1].last_line < line:
            key, round = waiting.popleft()
            del begun[key]
            too_long = TOO_LONG.given(size=MOST_HAND_CHARACTERS)
            place = f"{source}:{round.rows[0].line}"
            yield (
                round if round.size <= MOST_HAND_CHARACTERS else unreadable(source, too_long, place)
            )

    try:
        for key, row in _with_rounds(rows):
            if isinstance(row, TotalRow):
                wrong = sums.compare(row)
                if wrong and row.labelled and last:
                    last.unchecked += wrong
                elif wrong:
                    yield unreadable(source, _NO_HAND, f"{source}:{row.line}")
                continue
            yield from whole_before(row.line)
            if key not in begun:
                end = survey.last_lines.get(key, row.line)
                begun[key] = LoggedRound(source, options, end, key, survey.trails[key.table])
                waiting.append((key, begun[key]))
            if begun[key].size <= MOST_HAND_CHARACTERS:
                begun[key].rows.append(row)
                begun[key].size += sum(map(len, (*row.cells.values(), *row.others.values())))
            if survey.has_totals:
                sums.add(row)
            last = row
    except InputError as error:
        yield from whole_before(float("inf"))
        raise rest_not_read(error, last.line + 1) if last else error from None
    yield from whole_before(float("inf"))


@dataclass
class _Sums:
    """The sum of each column: in the whole log so far, and since the last row of totals."""

    options: LogOptions
    whole: Counter[str] = field(default_factory=Counter)
    recent: Counter[str] = field(default_factory=Counter)

    def _stated(self, row: Row) -> dict[str, int]:
        found = {name: sum_in(text, self.options) for name, text in row.sums.items()}
        return {
            name: cents for name, cents in found.items() if cents is not None and name != "meter"
        }

    def add(self, row: Row) -> None:
        for sums in (self.whole, self.recent):
            sums.update(self._stated(row))

    def compare(self, total: TotalRow) -> tuple[Message, ...]:
        """Return a sentence for each of the row's totals that is neither sum."""
        recent, self.recent = self.recent, Counter()
        due = recent or self.whole
        return tuple(
            _FALSE_TOTAL.given(
                name=name.removeprefix(BET),
                line=str(total.line),
                claimed=cents * CENT,
                amount=due[name] * CENT,
            )
            for name, cents in self._stated(total).items()
            if cents not in (due[name], self.whole[name])
        )
