"""Rule books: those that are built in, and house files that extend them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from stud.common.money import CENT, to_chips
from stud.engine import poker
from stud.engine.caribbean import Rules as CaribbeanRules
from stud.engine.option_values import Venue
from stud.errors import BAD_VALUE, InputError, located, with_nearest
from stud.files.reading import read_toml
from stud.messages import Message, OwnWords
from stud.spec.book_file import (
    DEFAULT_BOOK,
    BookFile,
    checked_file,
    merge,
    with_each_stud_game,
    with_whole_ids,
)
from stud.spec.caribbean_options import rules_of
from stud.spec.concepts import Structure
from stud.spec.games import CARIBBEAN, GAMES, STUD_GAMES, GameId, stud_game
from stud.spec.house import (
    MOST_TABLES,
    CaribbeanTable,
    HouseTable,
    Logo,
    check_keys,
    house_table,
    read_logo,
)
from stud.spec.schema import SPEC

BOOKS = SPEC / "books"
MOST_HOUSE_FILES = 20
MOST_EDITIONS = 200

_INHERITED = ("currency", "games", "chips", "tables", "clauses", "card-note", "exam", *GAMES)


@dataclass(frozen=True)
class RuleBook:
    """A validated rule book. `poker_rules(game)` and `caribbean` give the engines' rules."""

    id: str
    file: BookFile
    parent: "RuleBook | None"
    own: Mapping[str, Any]  # the keys as this book wrote them
    settings: Mapping[str, Any]  # its currency and options, inherited ones too
    built_in: bool = False
    path: Path | None = None  # of a house file
    logo: Logo | None = None
    earlier: tuple["RuleBook", ...] = ()  # the edition that it replaces, the one before, and so on

    @property
    def source(self) -> str:
        """The name or the path that loads this book."""
        return str(self.path or self.id)

    @property
    def paths(self) -> list[Path]:
        """The house file, the files that it extends or replaces, and their logos."""
        books = (book for edition in (self, *self.earlier) for book in edition.lineage)
        houses = dict.fromkeys((book.path, book.file.logo) for book in books if book.path)
        return [path for path, _ in houses] + [path.parent / logo for path, logo in houses if logo]

    @property
    def name(self) -> str:
        return self.file.name or self.id

    @property
    def title(self) -> Message | str:
        """A built-in book's name is translated; a house's name is the house's own."""
        return Message(f"book.{self.id}.name", self.name) if self.built_in else self.name

    @property
    def summary(self) -> Message | OwnWords | None:
        if self.built_in:
            return Message(f"book.{self.id}.summary", self.own["summary"])
        return self.file.summary

    @property
    def games(self) -> list[GameId]:
        return [game for game in GAMES if game in self.file.games]

    def currency_of(self, game: str | None) -> str | None:
        """The currency of a game's amounts. Stud has none unless a house file names one."""
        named = any(link.path and "currency" in link.own for link in self.lineage)
        return self.currency if named or game == CARIBBEAN.id else None

    @cached_property
    def tables(self) -> list[HouseTable]:
        return [
            house_table(entry, self.poker_rules(entry.game), f"tables.{number}")
            for number, entry in enumerate(self.file.tables, 1)
            if entry.game in STUD_GAMES
        ]

    def tables_of(self, game: str) -> list[HouseTable]:
        return [table for table in self.tables if table.game == game]

    def structures(self, game: str) -> set[Structure]:
        """The betting structures of the house's tables or, if it lists none, all the game's."""
        listed = {table.structure for table in self.tables_of(game)}
        return listed or set(stud_game(game).structures)

    @property
    def currency(self) -> str:
        return self.file.currency

    @property
    def lineage(self) -> list["RuleBook"]:
        return [self, *(self.parent.lineage if self.parent else ())]

    @property
    def base(self) -> "RuleBook":
        """The nearest built-in book: this one, or the one that the house extends."""
        return next(link for link in self.lineage if link.built_in)

    def book_for(self, game: str) -> "RuleBook":
        """This book or, if it is built in and lacks the game, the nearest parent that has it."""
        return next(link for link in self.lineage if not link.built_in or game in link.own)

    def applies_by_analogy(self, game: str) -> bool:
        """Whether this is a published book that was not written for the game."""
        published = self.built_in and self.parent is not None
        return published and game in STUD_GAMES and not STUD_GAMES[game].covered_by_books

    def option(self, game: str, option: str) -> Any:
        return self.file.options(game)[option.replace("-", "_")]

    def plain_options(self, game: str) -> dict[str, bool | int | str]:
        """Each option that has a single value, as the formal model's notation reads it."""
        return {
            name: to_chips(v, CENT)
            if isinstance(v, Decimal)
            else 0
            if v in ("none", "unlimited")
            else v
            for name, v in self.file.options(game).items()
            if isinstance(v, bool | int | str | Decimal)
        }

    def poker_rules(self, game: str) -> poker.Rules:
        """The engine's rules for a stud game. Raises `InputError` for any other id."""
        return self._stud_rules[stud_game(game).id]

    @cached_property
    def _stud_rules(self) -> dict[str, poker.Rules]:
        return {id: game.rules(**self.file.options(id)) for id, game in STUD_GAMES.items()}

    @property
    def seven_card(self) -> poker.Rules:
        return self.poker_rules("seven-card")

    @property
    def five_card(self) -> poker.Rules:
        return self.poker_rules("five-card")

    @cached_property
    def caribbean(self) -> CaribbeanRules:
        """The online game's rules or, in a house that has only a live table, that table's."""
        return self.caribbean_rules(live=self.file.caribbean.venue == "live")

    def caribbean_rules(self, live: bool, **limits: Any) -> CaribbeanRules:
        """The rules of the live table or of the online game, with any other limits laid over."""
        options = self.file.caribbean
        names = {id: self._side_bet_name(id) for id in options.side_bets}
        return rules_of(options.model_copy(update=limits), live, names)

    def _side_bet_name(self, id: str) -> Message | OwnWords | str:
        name, theirs = self.file.caribbean.side_bets[id].name, self.base.file.caribbean.side_bets
        if name and id in theirs and name == theirs[id].name:  # a built-in book's is translated
            return Message(f"book.{self.base.id}.side-bet.{id}", name.nearest("en"))
        return name or id

    def note_on(self, clause: str) -> Message | OwnWords | None:
        """The note that stands beside a clause. A built-in book's is a translated `Message`."""
        own, theirs = self.file.clauses.get(clause), self.base.file.clauses.get(clause)
        if own and own.note and theirs and own.note == theirs.note:
            return Message(f"book.{self.base.id}.note.{clause}", own.note.nearest("en"))
        return own.note if own else None

    @cached_property
    def caribbean_tables(self) -> list[CaribbeanTable]:
        """The house's kinds of live Caribbean table. Empty if it lists none."""
        return [
            CaribbeanTable(entry.name, self.caribbean_rules(True, **_as_fields(entry.given)))
            for entry in self.file.tables
            if entry.game == CARIBBEAN.id
        ]

    def at_venue(self, venue: Venue) -> "RuleBook":
        """This book as it reads for the live table alone, or for the online game."""
        options = self.file.caribbean.model_copy(update={"venue": venue})
        return replace(self, file=self.file.model_copy(update={"caribbean": options}))


def _as_fields(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in values.items()}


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
