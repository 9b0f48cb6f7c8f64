"""Which edition a house's rules are: their digest, and the line that every page carries."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any

from pydantic import BaseModel

from stud.messages import Listed, Message, OwnWords
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN
from stud.spec.own_clauses import OnClause
from stud.spec.settings import plain

DIGEST_LENGTH = 8
TABLE_LIMITS = ("min-ante", "max-ante", "max-payout")

_DIGEST = Message("edition.digest", "Rules digest {code}")


def digest(value: object) -> str:
    """A short digest of anything that JSON can hold, whatever the order of its keys."""
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]


def rules_digest(book: RuleBook) -> str:
    """Changes when a rule, table, note or own clause of an offered game does, and only then."""
    games = {
        game: {
            "options": comparable(book.file.options(game)),
            "tables": sorted(map(digest, table_terms(book, game))),
        }
        for game in book.games
    }
    words = {id: said for id, entry in book.file.clauses.items() if (said := _words(book, entry))}
    return digest([book.currency, games, words, comparable(book.file.card_note)])


def edition_id(book: RuleBook) -> str:
    """Changes whenever staff should be told: with the rules, the edition or what it replaces."""
    editions = (book, *book.earlier[:1])
    return digest([[e.file.edition, str(e.file.effective), _for_staff(e)] for e in editions])


def has_changes(book: RuleBook) -> bool:
    """Whether the book replaces an edition, and differs from it in anything that staff are told."""
    return bool(book.earlier) and _for_staff(book) != _for_staff(book.earlier[0])


def _for_staff(book: RuleBook) -> object:
    return rules_digest(book), comparable([book.file.exam, sorted(book.file.chips)])


def edition_line(book: RuleBook) -> Message:
    """The edition, its date, the one that it replaces and the digest, as far as a book has them."""
    return Message("edition.line", "{terms}.", terms=Listed(tuple(_facts(book))))


def edition_name(book: RuleBook) -> object:
    """What to call an edition. One with no name goes by its date, or else by its digest."""
    if book.built_in:
        return book.title
    return book.file.edition or book.file.effective or rules_digest(book)


def _facts(book: RuleBook) -> Iterator[Message]:
    if book.file.edition:
        yield Message("edition.named", "Edition {name}", name=book.file.edition)
    if book.file.effective:
        yield Message("edition.effective", "In force from {date}", date=book.file.effective)
    if book.earlier:
        yield Message("edition.replaces", "Replaces {name}", name=edition_name(book.earlier[0]))
    yield _DIGEST.given(code=rules_digest(book))


def comparable(value: object) -> Any:
    """A setting as JSON holds it, in one form for all the ways of writing the same thing."""
    match value:
        case OwnWords(texts):
            return {code.lower() or "en": " ".join(text.split()) for code, text in texts.items()}
        case BaseModel():
            return comparable(dict(value))
        case Mapping():
            given = {str(key): comparable(item) for key, item in value.items()}
            if "lost_if" in given:
                given["lost_if"] = sorted(set(given["lost_if"]))
            return {key: item for key, item in given.items() if item not in (None, "none", {}, [])}
        case tuple() | list():
            return [comparable(item) for item in value]
    return plain(value)


def table_terms(book: RuleBook, game: str) -> list[dict[str, Any]]:
    """Each of a game's tables as `comparable` gives it, with what it left out filled in."""
    entries = [entry for entry in book.file.tables if entry.game == game]
    if game == CARIBBEAN.id:
        general = {key: book.option(game, key) for key in TABLE_LIMITS}
        return [comparable({"name": entry.name} | general | entry.given) for entry in entries]
    found = []
    for entry, listed in zip(entries, book.tables_of(game), strict=True):
        table, caps = listed.table, entry.short_handed_caps or ()
        filled = {
            "name": entry.name,
            "chip": table.chip,
            "ante": (table.ante or 0) * table.chip,
            "bring-in": (table.bring_in or 0) * table.chip,
            "short-handed-caps": sorted(caps, key=lambda row: row.players),
        }
        found.append(comparable(entry.given | filled))
    return found


def _words(book: RuleBook, entry: OnClause) -> Any:
    games = [game for game in book.games if game in (entry.games or book.games)]
    said = {"note": entry.note, "ruling": entry.ruling, "title": entry.title, "text": entry.text}
    return games and comparable(said | {"games": games if entry.text else None})
