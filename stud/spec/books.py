"""Loading rule books: those that are built in, and house files that extend them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from stud.errors import BAD_VALUE, InputError, located, with_nearest
from stud.files.reading import read_toml
from stud.messages import Message
from stud.spec.book_file import (
    DEFAULT_BOOK,
    checked_file,
    merge,
    with_each_stud_game,
    with_whole_ids,
)
from stud.spec.games import CARIBBEAN, GAMES
from stud.spec.house import (
    MOST_TABLES,
    Logo,
    check_keys,
    read_logo,
)
from stud.spec.own_clauses import check_no_stale_language
from stud.spec.rule_book import RuleBook
from stud.spec.schema import SPEC

__all__ = ["RuleBook", "built_in_books", "extend", "load_rules"]

BOOKS = SPEC / "books"
MOST_HOUSE_FILES = 20
MOST_EDITIONS = 200

_INHERITED = ("currency", "games", "chips", "tables", "clauses", "card-note", "exam", *GAMES)


@cache
def built_in_books() -> list[str]:
    return sorted(path.stem for path in BOOKS.glob("*.toml"))


def load_rules(name_or_file: str | PathLike[str] | None = None) -> RuleBook:
    """A built-in rule book by its name, or a house file by its path. The default is as-written."""
    book = _load(DEFAULT_BOOK if name_or_file is None else str(name_or_file), ())
    editions = [book]
    while editions[-1].file.replaces is not None:
        editions.append(_replaced_by(editions))
    return replace(book, earlier=tuple(editions[1:])) if editions[1:] else book


def _replaced_by(editions: Sequence[RuleBook]) -> RuleBook:
    """The edition that the last of `editions` replaces. They are listed newest first."""
    later = editions[-1]
    name = str(later.file.replaces).strip().replace("\\", "/")
    path = Path(later.source).parent / name

    def refused(key: str, problem: Message) -> InputError:
        return InputError(BAD_VALUE.given(key=key, problem=problem.given(name=name)), later.source)

    if name.lower() in built_in_books():
        return _built_in(name.lower())
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on odd names)
        problem = Message(
            "edition.missing", "There is no file “{name}”. Give its path from this file’s folder."
        )
        raise refused("replaces", problem)
    if any(path.samefile(edition.source) for edition in editions):
        problem = Message("edition.circular", "“{name}” is this edition, or a later one.")
        raise refused("replaces", problem)
    if len(editions) >= MOST_EDITIONS:
        problem = Message("edition.many", "At most {most} editions may follow one another.")
        raise refused("replaces", problem.given(most=MOST_EDITIONS))
    extended = (book for book in later.lineage if book.path and path.samefile(book.path))
    earlier = next(extended, None) or _load(str(path), ())
    if later.file.edition and later.file.edition == earlier.file.edition:
        problem = Message("edition.same-name", "The edition in “{name}” has the same name.")
        raise refused("edition", problem)
    if (day := earlier.file.effective) and later.file.effective and later.file.effective < day:
        problem = Message(
            "edition.too-early", "It is before {date}, the date of “{name}”, which it replaces."
        )
        raise refused("effective", problem.given(date=day))
    return earlier


def _load(name: str, extended_by: tuple[Path, ...]) -> RuleBook:
    if name.lower() in built_in_books():
        return _built_in(name.lower())
    place = str(extended_by[-1]) if extended_by else ""
    path = extended_by[-1].parent / name if extended_by else Path(name)
    if not name or not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on odd names)
        message = Message(
            "book.unknown",
            "“{name}” is neither a file nor a built-in rule book ({books}).",
            name=name,
            books=", ".join(built_in_books()),
        )
        raise InputError(with_nearest(message, name, built_in_books()), place)
    if any(map(path.samefile, extended_by)) or len(extended_by) >= MOST_HOUSE_FILES:
        message = Message(
            "book.circular",
            "“extends” goes round in a circle, or through too many files, at “{name}”.",
            name=name,
        )
        raise InputError(message, place)
    own = read_toml(path)
    parent = _load(str(own.get("extends", DEFAULT_BOOK)), (*extended_by, path))
    book = replace(extend(parent, own, path.stem, str(path)), path=path)
    return replace(book, logo=_logo(path, book.file.logo)) if book.file.logo is not None else book


def _logo(house: Path, name: str) -> Logo:
    try:
        return read_logo(house.parent / name.replace("\\", "/").replace("\0", ""))
    except InputError as error:
        raise InputError(BAD_VALUE.given(key="logo", problem=error.message), str(house)) from None


@cache
def _built_in(name: str) -> RuleBook:
    path = BOOKS / f"{name}.toml"
    with located(str(path)):
        own = read_toml(path)
    parent = _built_in(own["extends"]) if "extends" in own else None
    return replace(extend(parent, own, name, str(path)), built_in=True)


def extend(parent: RuleBook | None, own: Mapping[str, Any], id: str, place: str) -> RuleBook:
    """The book that results from laying the keys `own` over `parent`. Errors name `place`."""
    base = parent.settings if parent else {id: game.default_options for id, game in GAMES.items()}
    own = with_each_stud_game(with_whole_ids(own), place)
    match own:
        case {"caribbean": {"jackpot": "none"} as options}:
            no_prizes = dict.fromkeys(base["caribbean"]["jackpot"], "none")
            own = {**own, "caribbean": {**options, "jackpot": no_prizes}}
    merged = merge(base, own)
    file = checked_file(merged, own, place)
    settings = {key: merged[key] for key in _INHERITED if key in merged}
    book = RuleBook(id, file, parent, own, settings, logo=parent.logo if parent else None)
    with located(place):
        _check_tables(book)
        if file.replaces is not None and parent and not parent.built_in:
            check_no_stale_language(base, own)
    return book


def _check_tables(book: RuleBook) -> None:
    for number, table in enumerate(book.file.tables, 1):
        check_keys(table, f"tables.{number}")
        if table.game not in book.games and "tables" in book.own:
            problem = Message("book.game-not-offered", "This game is not among “games”.")
            raise InputError(BAD_VALUE.given(key=f"tables.{number}.game", problem=problem))
        if sum(other.game == table.game for other in book.file.tables) > MOST_TABLES:
            problem = Message("book.many-tables", "A game may have at most {most} kinds of table.")
            raise InputError(BAD_VALUE.given(key="tables", problem=problem.given(most=MOST_TABLES)))
    _ = book.tables  # each stud table is checked as it is put into chips
    numbers = (n for n, table in enumerate(book.file.tables, 1) if table.game == CARIBBEAN.id)
    for number, listed in zip(numbers, book.caribbean_tables, strict=True):
        least, most = listed.rules.min_ante, listed.rules.max_ante
        if least and most and least > most:
            problem = Message("book.table-limits", "It is above the table’s “max-ante”.")
            raise InputError(BAD_VALUE.given(key=f"tables.{number}.min-ante", problem=problem))
