"""Telling a log's hands from its titles, headers and totals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice

from stud.audit.logs import cells, words
from stud.audit.logs.cells import FIVE_CARDS, LogOptions, Row
from stud.audit.logs.columns import Layout, choose_layout, is_header_row
from stud.audit.logs.delimited import MOST_TITLE_ROWS, TextRow
from stud.errors import InputError, located
from stud.messages import Message

SAMPLE_ROWS = 200  # under a header, whose contents say what its columns hold
MOST_COLUMNS = 500

_OPEN_QUOTE = Message("sheet.open-quote", "A quotation mark in this row is never closed.")
_ABOVE_THE_HEADER = Message("sheet.above-header", "This hand stands above the header.")
_TOO_MANY = Message("sheet.too-many-columns", "The header has more than {most} columns.")


@dataclass
class TotalRow(Row):
    """A row with sums and no cards. It is `labelled` if it calls itself a total."""

    labelled: bool = False


class Break:
    """A title or a header, after which rounds may be numbered anew."""


def hand_rows(
    source: str, text: Iterator[TextRow], options: LogOptions
) -> Iterator[Row | TotalRow | Break]:
    """Yield what each row of the log is. A header holds for the rows down to the next one."""
    filled = (row for row in text if any(row.texts))
    top = list(islice(filled, MOST_TITLE_ROWS))
    start = _first_header(top, options)
    for row in top[:start]:
        if _has_a_hand(row.texts):
            yield Row(row.line, {"dealer": "", "round": "?"}, problem=_ABOVE_THE_HEADER)
    header, layouts = TextRow(1, []), dict[tuple[str, ...], Layout]()
    if top and not _has_a_hand(top[start].texts):
        header, start = top[start], start + 1
    for is_header, rows in groupby(chain(top[start:], filled), lambda r: _is_header(r, options)):
        if is_header:
            *_, header = rows
            yield Break()
            continue
        sample = list(islice(rows, SAMPLE_ROWS))
        if (key := tuple(header.texts)) not in layouts:
            with located(f"{source}:{header.line}"):
                layouts[key] = _layout(header, sample, options)
        yield from (_classified(row, layouts[key], options) for row in chain(sample, rows))


def _has_a_hand(texts: Sequence[str]) -> bool:
    return bool(FIVE_CARDS.search(" ".join(texts)))


def _is_header(row: TextRow, options: LogOptions) -> bool:
    return not (row.open_quote or _has_a_hand(row.texts)) and is_header_row(row.texts, options)


def _first_header(top: Sequence[TextRow], options: LogOptions) -> int:
    """Return the position of the first known header, or else of the row above the first hand."""
    headers = (at for at, row in enumerate(top) if _is_header(row, options))
    above_hands = (max(at - 1, 0) for at, row in enumerate(top) if _has_a_hand(row.texts))
    return next(chain(headers, above_hands), 0)


def _layout(header: TextRow, sample: Sequence[TextRow], options: LogOptions) -> Layout:
    hands = [row.texts for row in sample if _has_a_hand(row.texts)] or [r.texts for r in sample]
    # A spreadsheet may end every row with thousands of empty cells.
    used = [at for texts in (header.texts, *hands) for at, text in enumerate(texts) if text]
    if (width := max(used) + 1) > MOST_COLUMNS:
        raise InputError(_TOO_MANY.given(most=MOST_COLUMNS))
    return choose_layout(header.texts[:width], [texts[:width] for texts in hands], options)


def _classified(text: TextRow, layout: Layout, options: LogOptions) -> Row | TotalRow | Break:
    """Any row that might be a hand is taken for one, so that it gets a verdict."""
    row = layout.row(text.line, text.texts)
    if text.open_quote:
        row.problem = _OPEN_QUOTE
    if row.problem or _has_a_hand(text.texts) or cells.is_cards(row.cells["player"]):
        return row
    sums = [cell for cell in row.sums.values() if re.search(r"\d", cell)]
    if _says_total(text.texts, options):
        return TotalRow(row.line, row.cells, labelled=True)
    if cells.is_decision(row.cells.get("decision", ""), options):
        return row
    others = sum(map(bool, text.texts)) - len(sums)
    if sums and others:
        return row
    if any(cells.sum_in(cell, options) for cell in sums):
        return TotalRow(row.line, row.cells)
    cut_short = len(text.texts) < layout.width and re.fullmatch(r"\S*\d", row.cells["round"][:40])
    return row if cut_short else Break()


def _says_total(texts: Sequence[str], options: LogOptions) -> bool:
    said = re.findall(r"\w+", " ".join(texts)[:1000])
    return any(words.is_word(word, words.TOTAL, options.locales) for word in said)
