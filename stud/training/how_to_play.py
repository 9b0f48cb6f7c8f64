"""The "How to play" page of each game: its sections, in the order that a newcomer needs."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from stud.cases.features import shipped_features
from stud.files.reading import DATA, read_toml
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.messages import Message
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.glossary import Term, glossary, terms_of
from stud.spec.guide import table_card
from stud.spec.schema import Model, require_known, validate

LESSONS = DATA / "docs" / "lessons"

# The stages of the hand that a lesson follows, in their order.
Stage = Literal["antes", "deal", "bring-in", "betting", "streets", "showdown", "pot"]
Play = Literal["bet", "call", "fold"]


class SeatScript(Model):
    cards: str
    plays: tuple[Play, ...]


class HandScript(Model):
    seats: tuple[SeatScript, ...]
    dealer: str = ""


class SectionEntry(Model):
    heading: str
    text: str | None = None
    shows: tuple[Stage, ...] = ()
    clauses: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    example: str | None = None


class SharedSection(Model):
    """A section that is word for word the one of the same name in another game's lesson."""

    same_as: str
    clauses: tuple[str, ...] = ()  # in place of the other's, if any are given
    example: str | None = None


@dataclass(frozen=True)
class Section:
    id: str
    heading: Message
    text: Message | None
    clauses: tuple[str, ...]
    terms: dict[str, Term]
    example: str | None  # a scenario's id
    shows: tuple[Stage, ...] = ()  # none for a section that is not a step of the hand


@cache
def hand_scripts() -> dict[str, HandScript]:
    """The hand that each game's lesson follows."""
    path = LESSONS / "hands.toml"
    return validate(dict[str, HandScript], read_toml(path), str(path))


@cache
def how_to_play(game: str) -> list[Section]:
    """The game's lesson. One that has no lesson file is taught by its table card's clauses."""
    path = LESSONS / f"{game}.toml"
    if not path.exists():
        groups = table_card().items()
        return [Section(id, title, None, ids, {}, None) for id, (title, ids) in groups]
    of_the_game = [id for id, clause in clauses().items() if game in clause.basis]
    scenarios = {c.scenario_id for f in shipped_features(Language(ENGLISH)) for c in f.cases}
    terms, sections = glossary(), []
    entries = validate(dict[str, SectionEntry | SharedSection], read_toml(path), str(path))
    for id, entry in entries.items():
        require_known([entry.example] if entry.example else [], scenarios, id, str(path))
        require_known(entry.clauses, of_the_game, id, str(path))
        if isinstance(entry, SharedSection):
            theirs = {section.id: section for section in how_to_play(entry.same_as)}
            require_known([id], theirs, id, str(path))
            taught = entry.clauses or theirs[id].clauses
            sections.append(replace(theirs[id], clauses=taught, example=entry.example))
            continue
        require_known(entry.terms, terms, id, str(path))
        heading = Message(f"lesson.{game}.{id}.heading", entry.heading)
        text = Message(f"lesson.{game}.{id}.text", entry.text) if entry.text else None
        used = {term: terms[term] for term in entry.terms}
        sections.append(Section(id, heading, text, entry.clauses, used, entry.example, entry.shows))
    return sections


def house_how_to_play(book: RuleBook, game: str) -> list[Section]:
    """A game's sections, with only the clauses and terms that the house uses.

    A section that loses all of its clauses is left out.
    """
    rules, terms, sections = applicable_clauses(book, game), terms_of(book, game), []
    for section in how_to_play(game):
        taught = tuple(id for id in section.clauses if id in rules)
        if taught or not section.clauses:
            kept = {id: term for id, term in section.terms.items() if id in terms}
            sections.append(replace(section, clauses=taught, terms=kept))
    return sections
