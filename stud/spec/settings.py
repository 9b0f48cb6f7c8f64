"""A rule book as a flat list of settings, to show, to compare, and to write as a house file."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from stud.common.money import Percent
from stud.hands.high import Category
from stud.messages import OwnWords
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses
from stud.spec.games import GAMES

Key = tuple[str | None, str]  # the game, or None for the whole house, and the option


@dataclass(frozen=True)
class Difference:
    game: str | None
    option: str
    a: Any
    b: Any


def settings_of(book: RuleBook) -> dict[Key, Any]:
    """Every value as JSON would hold it. A row of a pay table is an option of its own."""
    file = book.file
    found: dict[Key, Any] = {(None, "currency"): file.currency, (None, "games"): list(book.games)}
    found[None, "chips"] = plain(file.chips)
    found |= {(None, f"exam.{name}"): value for name, value in plain(file.exam).items()}
    for game in GAMES:
        found |= {(game, option): plain(value) for option, value in _options(book, game)}
        if tables := [plain(entry) for entry in file.tables if entry.game == game]:
            found[game, "tables"] = tables
    for id, own in file.clauses.items():
        if own == book.base.file.clauses.get(id):
            continue  # the built-in book's own note is no setting
        found |= {(None, f"clauses.{id}.{kind}"): words for kind, words in plain(own).items()}
        found.pop((None, f"clauses.{id}.on-card"), None)
        if not own.on_card:
            found[None, f"clauses.{id}.on-card"] = False
    if file.card_note:
        found[None, "card-note"] = plain(file.card_note)
    return found


def _options(book: RuleBook, game: str) -> Iterator[tuple[str, object]]:
    for name, value in book.file.options(game).items():
        if name == "side_bets":
            yield from ((f"side-bets.{id}", entry) for id, entry in value.items())
        elif isinstance(value, Mapping):
            yield from ((f"{name}.{hand}", value.get(hand, "none")) for hand in reversed(Category))
        else:
            yield name.replace("_", "-"), "none" if value is None else value


def plain(value: object) -> Any:
    """A setting as JSON would hold it."""
    match value:
        case BaseModel():
            given = (
                (name, v)
                for name, v in value
                if v is not None and v is not False and v != {} and name != "game"
            )
            return {name.replace("_", "-"): plain(v) for name, v in given}
        case Mapping():
            return {str(key): plain(item) for key, item in value.items()}
        case tuple():
            return [plain(item) for item in value]
        case OwnWords(texts):
            return texts.get("") or dict(texts)
        case Percent(percent):
            return f"{percent.normalize():f}%"
        case Decimal():
            return int(value) if value == int(value) else float(value)
    return value


def differences(a: RuleBook, b: RuleBook) -> list[Difference]:
    one, other = settings_of(a), settings_of(b)
    keys = sorted({**one, **other}, key=lambda key: (None, *GAMES).index(key[0]))
    return [Difference(*k, one.get(k), other.get(k)) for k in keys if one.get(k) != other.get(k)]


def clause_of(option: str) -> Clause | None:
    """The clause whose wording or table the option decides."""
    name = option.partition(".")[0]
    return next(
        (clause for clause in clauses().values() if name in (clause.option, clause.table)), None
    )


def as_toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{key} = {as_toml(v)}' for key, v in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
