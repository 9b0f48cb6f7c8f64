"""Steps on the rule book, and on refusals."""

import re
from decimal import Decimal
from typing import Any

from stud.cases.run import Mismatch, Run, expect, expect_true
from stud.cases.values import not_one_of
from stud.cases.vocabulary import Vocabulary
from stud.errors import InputError
from stud.files.reading import parse_toml
from stud.messages import Message
from stud.spec.books import built_in_books, extend, load_rules
from stud.spec.games import GAMES

steps = Vocabulary()


@steps.given(Message("step.book", "the rule book is {book}"))
def rule_book(run: Run, book: str) -> None:
    run.configure()
    if book not in built_in_books():
        raise not_one_of(book, built_in_books())
    if run.keep_book:
        expect_true(book in [link.id for link in run.book.lineage])
    elif run.setup.get("has_options"):
        raise InputError(Message("step.book-first", "Name the rule book before its options."))
    else:
        run.book = load_rules(book)


@steps.given(Message("step.option", "the house option {option} is {value}"))
def house_option(run: Run, option: str, value: str) -> None:
    """`option` is a house file's key. Its game may be left out once the game is named."""
    run.configure(has_options=True)
    keys = option.split(".")
    setting: Any = _toml_value(value)
    for key in reversed(keys if keys[0] in GAMES or not run.game else [run.game, *keys]):
        setting = {key: setting}
    _extend(run, setting)


@steps.given(Message("step.house-line", "the house file has {line}"))
def house_line(run: Run, line: str) -> None:
    """`line` is one line of TOML, for a value that is a list or a table."""
    run.configure(has_options=True)
    try:
        setting = parse_toml(line, "")
    except InputError as error:
        raise InputError(error.message) from None  # its place is the step's, not TOML's line 1
    _extend(run, setting)


def _extend(run: Run, setting: dict[str, Any]) -> None:
    house = extend(run.book, setting, run.book.id, "")
    if run.keep_book:
        expect_true(house.settings == run.book.settings)
    else:
        run.book = house


def _toml_value(text: str) -> object:
    if re.fullmatch(r"-?\d{1,15}", text):
        return int(text)
    if re.fullmatch(r"\d+[.,]\d{1,2}", text):
        return Decimal(text.replace(",", "."))
    return {"true": True, "false": False}.get(text.lower(), text)


REFUSALS = ("step.refused", "step.refused-by-any")


@steps.then(Message("step.refused-by-any", "that is refused"))
@steps.then(Message("step.refused", "that is refused under rule {clause}"))
def refused(run: Run, clause: str | None = None) -> None:
    if run.refusal is None:
        raise Mismatch(Message("check.not-refused", "The rules allow this; nothing was refused."))
    expect(clause or run.refusal.clause, run.refusal.clause)
    run.refusal = None
