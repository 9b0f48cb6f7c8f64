"""What a house writes under `[clauses]`: notes, rulings, and whole clauses of its own."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, StrictBool

from stud.errors import BAD_VALUE, MISSING_KEY, InputError
from stud.messages import Message, OwnWords
from stud.spec.clauses import Clause, clauses
from stud.spec.games import GAMES, GameId
from stud.spec.own_words import OwnMessage, Words
from stud.spec.schema import Model, less_those_taken_away, require_known
from stud.spec.sources import Basis

OWN = "house."
OWN_ID = r"house\.[A-Za-z0-9][A-Za-z0-9-]{0,39}"
MOST_OWN_CLAUSES = 200
HOUSE_RULES = Message("topic.house", "This house’s own rules")

_ONLY_OF_OWN = ("title", "text", "games")
_WORDED = ("note", "ruling", "text", "card-note")


class OnClause(Model):
    note: Words | None = None  # stands beside the clause
    ruling: Words | None = None  # stands in place of the floor guide's
    title: Words | None = None  # this and the next two are for a clause of the house's own
    text: Words | None = None
    games: tuple[GameId, ...] | None = None
    on_card: StrictBool = True  # whether the table card prints the note, or the house's own clause


OnClauses = Annotated[dict[str, OnClause], BeforeValidator(less_those_taken_away)]


def own_clauses(written: Mapping[str, OnClause]) -> dict[str, Clause]:
    """The house's own clauses by id, in the order of its files."""
    return {
        id: _clause(id, entry.title, entry.text, entry.games or GAMES)
        for id, entry in written.items()
        if entry.title and entry.text
    }


def _clause(id: str, title: OwnWords, text: OwnWords, games: Collection[str]) -> Clause:
    return Clause(
        id=id,
        topic=HOUSE_RULES,
        title=OwnMessage(f"{id}.title", title),
        option=None,
        texts={"": OwnMessage(f"{id}.text", text)},
        table=None,
        basis={game: Basis(standing="stated") for game in games},
        also=None,
        needs=(),
        aside=None,
        irregularity=False,
    )


def check_clauses(
    written: Mapping[str, OnClause], set_here: Mapping[str, Any], offered: Collection[str]
) -> None:
    """Check a book's `[clauses]`, of which its own file has written `set_here`."""
    if sum(id.startswith(OWN) for id in written) > MOST_OWN_CLAUSES:
        problem = Message("book.many-clauses", "A house may have at most {most} rules of its own.")
        raise _bad("clauses", problem.given(most=MOST_OWN_CLAUSES))
    for id, entry in written.items():
        if not id.startswith(OWN):
            _check_words_on(id, entry)
            continue
        _check_own(id, entry)
        for game in set_here.get(id, {}).get("games", ()):
            if game not in offered:
                problem = Message("book.not-offered", "“{name}” is not among the house’s “games”.")
                raise _bad(f"clauses.{id}.games", problem.given(name=game))


def check_no_stale_language(
    inherited: Mapping[str, Any], own: Mapping[str, Any], key: str = ""
) -> None:
    """Refuse a new edition that rewords a text in one language and inherits it in another.

    The readers of that other language would go on being taught the old rule.
    """
    for name, value in own.items():
        was, place = inherited.get(name), f"{key}.{name}".lstrip(".")
        if not (isinstance(was, Mapping) and isinstance(value, Mapping)):
            continue
        if name not in _WORDED:
            check_no_stale_language(was, value, place)
        elif any(was.get(code, text) != text for code, text in value.items()):
            for code in (code for code in was if code not in value):
                problem = Message(
                    "edition.stale-language",
                    "This edition changes the text in another language, so give this one too.",
                )
                raise _bad(f"{place}.{code}", problem)


def _check_words_on(id: str, entry: OnClause) -> None:
    for key in (key for key in _ONLY_OF_OWN if getattr(entry, key) is not None):
        problem = Message(
            "book.not-own",
            "Only a rule of the house’s own has this key, and its id begins with “house.”.",
        )
        raise _bad(f"clauses.{id}.{key}", problem)
    require_known([id], clauses(), "clauses", "")
    if entry.ruling and not clauses()[id].irregularity:
        problem = Message(
            "book.ruling-in-play",
            "Only an error in the floor guide takes a ruling. The engine plays this rule, and "
            "would go on teaching it. Set its option if it has one, or write a “note”.",
        )
        raise _bad(f"clauses.{id}.ruling", problem)


def _check_own(id: str, entry: OnClause) -> None:
    key = f"clauses.{id}"
    if not re.fullmatch(OWN_ID, id):
        problem = Message(
            "book.own-id", "After “house.”, an id has up to 40 Latin letters, digits and hyphens."
        )
        raise _bad(key, problem)
    if entry.ruling:
        problem = Message("book.own-ruling", "A rule of the house’s own has its words in “text”.")
        raise _bad(f"{key}.ruling", problem)
    for name in ("text", "title"):
        if not getattr(entry, name):
            raise InputError(MISSING_KEY.given(key=f"{key}.{name}"))
    if entry.games == ():
        raise _bad(f"{key}.games", Message("book.no-games", "Name at least one game."))


def _bad(key: str, problem: Message) -> InputError:
    return InputError(BAD_VALUE.given(key=key, problem=problem))
