"""Loading and checking the clauses of `spec/rules`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import Field

from stud.common.money import Percent
from stud.errors import MISSING_KEY, InputError
from stud.files.reading import read_toml
from stud.messages import PLACEHOLDER, Message, Plural
from stud.spec.concepts import Aside, Concept, Family
from stud.spec.games import GAMES
from stud.spec.options import option_fields
from stud.spec.schema import SPEC, Model, require_known, validate
from stud.spec.sources import Basis, authorities, source_text

TableName = Literal[
    "streets", "stakes", "antes", "pays", "jackpot", "side-bets", "envy", "exchange"
]

# What a clause's text may hold: its option's value, and figures from `spec/games`.
FIGURES = (
    "count", "amount", "ante_share", "bring_in_share", "no_limit_bring_in", "backbet_multiple",
    "lowest_qualifier", "percent",
)  # fmt: skip


class ClauseEntry(Model):
    title: str
    option: str | None = None
    when: dict[str, str] = Field(default_factory=dict)  # a text for each named value of the option
    text: str | tuple[str, str] | None = None  # for any other value; a pair is singular and plural
    table: TableName | None = None
    also: str | None = None  # other words that staff may search for, with commas between
    needs: tuple[Concept, ...] = ()  # all of which a house must use, for it to apply
    aside: Aside | None = None
    basis: dict[str, Basis] = Field(default_factory=dict)  # by family, or by a game that differs


class TopicFile(Model):
    topic: str
    title: str
    irregularities: bool = False  # whether its clauses say what went wrong, and their tables rule
    clauses: dict[str, ClauseEntry]
    decisions: dict[str, dict[str, Any]] = Field(default_factory=dict)  # for `stud.spec.formal`


@dataclass(frozen=True)
class Clause:
    id: str
    topic: Message
    title: Message
    option: str | None
    texts: dict[str, Message]  # by option value, and under "" for any other
    table: TableName | None
    basis: dict[str, Basis]  # for each game that it applies to
    also: Message | None
    needs: tuple[Concept, ...]
    aside: Aside | None
    irregularity: bool

    @property
    def words(self) -> list[Message]:
        return [self.title, *self.texts.values(), *filter(None, [self.also])]

    def game_for(self, game: str) -> str:
        """`game` if the clause applies to it, and otherwise the first game that it applies to."""
        return game if game in self.basis else next(iter(self.basis))

    def without_aside(self) -> "Clause":
        if not self.aside:
            return self
        cut = self.aside.cut_from
        texts = {value: cut(text) for value, text in self.texts.items()}
        return replace(self, title=cut(self.title), texts=texts, also=self.also and cut(self.also))


@cache
def clauses(spec: Path = SPEC) -> dict[str, Clause]:
    """Every clause by id, in the order of the rule book."""
    found: dict[str, Clause] = {}
    for path in sorted((spec / "rules").glob("*.toml")):
        file = validate(TopicFile, read_toml(path), str(path))
        for id, entry in file.clauses.items():
            if id in found:
                message = Message("spec.clause-twice", "The clause {id} is defined twice.", id=id)
                raise InputError(message, str(path))
            found[id] = _clause(id, file, entry, spec)
            _check_citations(id, entry, spec, str(path))
            _check_texts(found[id], str(path))
            if entry.aside:
                texts = [message.english for message in found[id].words]
                entry.aside.require_in([*texts, *_rulings(file, id)], id, str(path))
    _check_every_statement_is_cited(found, spec)
    return found


def _rulings(file: TopicFile, clause: str) -> list[str]:
    """The sentences in the rows of the clause's decision tables."""
    tables = (table for table in file.decisions.values() if table.get("clause") == clause)
    return [row.get("says", "") for table in tables for row in table.get("rows", {}).values()]


def _clause(id: str, file: TopicFile, entry: ClauseEntry, spec: Path) -> Clause:
    texts = {
        value: Message(f"clause.{id}.when.{value}", text) for value, text in entry.when.items()
    }
    if isinstance(entry.text, str):
        texts[""] = Message(f"clause.{id}.text", entry.text)
    elif entry.text:
        texts[""] = Plural(f"clause.{id}.text", *entry.text)
    title = Message(f"clause.{id}.title", entry.title)
    also = Message(f"clause.{id}.also", entry.also) if entry.also else None
    return Clause(
        id,
        Message(f"topic.{file.topic}", file.title),
        title,
        entry.option,
        texts,
        entry.table,
        dict(_bases(entry, spec)),
        also,
        entry.needs,
        entry.aside,
        file.irregularities,
    )


def _bases(entry: ClauseEntry, spec: Path) -> Iterator[tuple[str, Basis]]:
    """Each game that has the clause's concepts, with its own basis or else its family's."""
    for id, game in GAMES.items():
        basis = entry.basis.get(id) or entry.basis.get(game.family)
        if basis and game.concepts.issuperset(entry.needs):
            yield id, basis.within(source_text(id, spec))


def _check_citations(id: str, entry: ClauseEntry, spec: Path, place: str) -> None:
    require_known(entry.basis, [*GAMES, *get_args(Family)], id, place)
    if not entry.basis or not all(b.statements or b.source for b in entry.basis.values()):
        raise InputError(Message("spec.no-source", "The clause {id} has no source.", id=id), place)
    for key, basis in entry.basis.items():
        # A family's basis speaks only for those of its games that have none of their own.
        games = [g for g in GAMES if key == (g if g in entry.basis else GAMES[g].family)]
        texts = [source_text(game, spec) for game in games]
        require_known(basis.statements, (s for text in texts for s in text.statements), id, place)
        require_known(basis.readings, (r for text in texts for r in text.readings), id, place)
        require_known([basis.source] if basis.source else [], authorities(spec), id, place)


def _check_texts(clause: Clause, place: str) -> None:
    for game in clause.basis:
        needed = {""}
        if clause.option:
            options = option_fields(game)
            require_known([clause.option], options, clause.id, place)
            needed = option_values(options[clause.option].annotation)
        require_known(clause.texts, needed, clause.id, place)
        for value in sorted(needed - set(clause.texts)):
            key = f"{clause.id}.when.{value}" if value else f"{clause.id}.text"
            raise InputError(MISSING_KEY.given(key=key), place)
    for message in clause.texts.values():
        require_known(PLACEHOLDER.findall(message.english), FIGURES, clause.id, place)


def option_values(annotation: object) -> set[str]:
    """An option's named values, with "" if it also takes a number."""
    if annotation is bool:
        return {"true", "false"}
    if annotation in (int, Decimal, Percent):
        return {""}
    if get_origin(annotation) is Literal:
        return set(get_args(annotation))
    return {value for member in get_args(annotation) for value in option_values(member)}


def _check_every_statement_is_cited(found: dict[str, Clause], spec: Path) -> None:
    for game in GAMES:
        bases = [clause.basis[game] for clause in found.values() if game in clause.basis]
        for id in source_text(game, spec).statements:
            if not any(id in basis.statements for basis in bases):
                message = Message("spec.uncited", "No clause covers the statement {id}.", id=id)
                raise InputError(message, str(spec / "sources" / f"{game}.toml"))
