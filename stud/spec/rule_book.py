"""A loaded rule book, and the engines' rules that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

from stud.common.money import CENT, to_chips
from stud.engine import poker
from stud.engine.caribbean import Rules as CaribbeanRules
from stud.engine.option_values import Venue
from stud.messages import Message, OwnWords
from stud.spec.book_file import (
    BookFile,
)
from stud.spec.caribbean_options import rules_of
from stud.spec.concepts import Structure
from stud.spec.games import CARIBBEAN, GAMES, STUD_GAMES, GameId, stud_game
from stud.spec.house import (
    CaribbeanTable,
    HouseTable,
    Logo,
    house_table,
)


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
