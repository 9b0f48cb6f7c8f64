"""The keys of a rule book's file, and how they are laid over those that it inherits."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema, create_model

from stud.errors import BAD_VALUE, InputError, located
from stud.messages import Message
from stud.spec.caribbean_options import CaribbeanOptions, check_together
from stud.spec.clauses import clauses
from stud.spec.edition_keys import Day, EditionName
from stud.spec.games import GAMES, STUD_GAMES, GameId, find_game
from stud.spec.house import TableEntry
from stud.spec.option_kinds import Sum
from stud.spec.options import OPTIONS, Exam, SharedOptions, option_fields
from stud.spec.own_clauses import OnClauses, check_clauses
from stud.spec.own_words import Words
from stud.spec.schema import Model, require_known, validate
from stud.spec.sources import Basis, authorities

DEFAULT_BOOK = "as-written"
MOST_CHIPS = 12
_CURRENCY = "[A-Z]{3}"


class BookFile(Model):
    """A book's keys, inherited ones included. `WholeBookFile` adds a key for each stud game."""

    name: str = ""
    summary: Words | None = None
    extends: str = DEFAULT_BOOK
    edition: EditionName | None = None  # this and the next two are never inherited
    effective: Day | None = None
    replaces: str | None = None
    currency: Annotated[str, WithJsonSchema({"type": "string", "pattern": f"^{_CURRENCY}$"})]
    logo: str | None = None
    games: tuple[GameId, ...] = tuple(GAMES)
    chips: tuple[Sum, ...]
    tables: tuple[TableEntry, ...] = ()
    clauses: OnClauses = Field(default_factory=dict)
    card_note: Annotated[Words | None, BeforeValidator(lambda v: None if v == "none" else v)] = None
    exam: Exam
    caribbean: CaribbeanOptions
    # Where the book states each option. A key such as "razz.odd-chip-low" is for that game alone,
    # and a clause's id gives the book's own source for a rule that has no option.
    basis: dict[str, Basis] = Field(default_factory=dict)

    def options(self, game: str) -> dict[str, Any]:
        """The values of a game's options, by their names in Python."""
        return dict(getattr(self, find_game(game).id))


_STUD_KEYS: dict[str, Any] = {game: (OPTIONS[game], ...) for game in STUD_GAMES}
_SHARED_KEY: dict[str, Any] = {"stud": (SharedOptions, None)}
WholeBookFile = create_model("WholeBookFile", __base__=BookFile, **_SHARED_KEY, **_STUD_KEYS)
_UnderStud = create_model("UnderStud", __base__=Model, **_SHARED_KEY)


def checked_file(merged: Mapping[str, Any], own: Mapping[str, Any], place: str) -> BookFile:
    blank = isinstance(own.get("summary"), str) and not own["summary"].strip()
    file = validate(WholeBookFile, {**merged, "summary": None} if blank else merged, place)
    _check_together(file, place)
    pairs = [(game, option) for game in GAMES for option in own.get(game, ())]
    set_here = {key for game, option in pairs for key in (option, f"{game}.{option}")}
    require_known(file.basis, [*set_here, *clauses()], "basis", place)
    cited = [basis.source for basis in file.basis.values() if basis.source]
    require_known(cited, authorities(), "basis", place)
    with located(place):
        check_clauses(file.clauses, own.get("clauses", {}), file.games)
        check_together(file.caribbean)
    return file


def with_each_stud_game(own: Mapping[str, Any], place: str) -> Mapping[str, Any]:
    """Copy a book's `[stud]` options to each stud game that has them and sets no other."""
    shared = own.get("stud", {})
    validate(_UnderStud, {"stud": shared}, place)
    found = {key: value for key, value in own.items() if key != "stud"}
    for game in STUD_GAMES if shared else ():
        inherited = {key: value for key, value in shared.items() if key in option_fields(game)}
        found[game] = merge(inherited, own.get(game, {}))
    return found


def with_whole_ids(own: Mapping[str, Any]) -> Mapping[str, Any]:
    """Rejoin the clause ids that TOML has split at the dot because they were not in quotes."""
    if not isinstance(own.get("clauses"), Mapping):
        return own
    whole: dict[str, Any] = {}
    for id, entry in own["clauses"].items():
        split = "." not in id and isinstance(entry, Mapping) and entry
        whole = merge(
            whole, {f"{id}.{rest}": e for rest, e in entry.items()} if split else {id: entry}
        )
    return {**own, "clauses": whole}


def merge(base: Any, over: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(over, Mapping)):
        return over
    return {**base, **{key: merge(base.get(key), value) for key, value in over.items()}}


def _check_together(file: BookFile, place: str) -> None:
    if not re.fullmatch(_CURRENCY, file.currency):
        message = Message(
            "book.currency", "“currency” must be a code of three capital letters, such as EUR."
        )
        raise InputError(message, place)
    least, most = file.caribbean.min_ante, file.caribbean.max_ante
    if least != "none" and most != "none" and least > most:
        message = Message("book.limits", "“caribbean.min-ante” is above “caribbean.max-ante”.")
        raise InputError(message, place)
    if not 1 <= len(set(file.chips)) == len(file.chips) <= MOST_CHIPS:
        problem = Message("book.chips", "Give from 1 to {most} different sums.", most=MOST_CHIPS)
        raise InputError(BAD_VALUE.given(key="chips", problem=problem), place)
    if not file.games:
        problem = Message("book.no-games", "Name at least one game.")
        raise InputError(BAD_VALUE.given(key="games", problem=problem), place)
