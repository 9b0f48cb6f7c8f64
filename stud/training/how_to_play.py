"""The "How to play" page of each game: its sections, in the order that a newcomer needs."""

from dataclasses import dataclass, replace
from functools import cache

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


class SectionEntry(Model):
    heading: str
    text: str
    clauses: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    example: str | None = None


class SharedSection(Model):
    """A section that is word for word the one of the same name in another game's lesson."""

    same_as: str
    example: str | None = None


@dataclass(frozen=True)
class Section:
    id: str
    heading: Message
    text: Message | None
    clauses: tuple[str, ...]
    terms: dict[str, Term]
    example: str | None  # a scenario's id


@cache
def how_to_play(game: str) -> list[Section]:
    """The game's lesson. One that has no lesson file is taught by its table card's clauses."""
    path = DATA / "docs" / "lessons" / f"{game}.toml"
    if not path.exists():
        groups = table_card().items()
        return [Section(id, title, None, ids, {}, None) for id, (title, ids) in groups]
    of_the_game = [id for id, clause in clauses().items() if game in clause.basis]
    scenarios = {c.scenario_id for f in shipped_features(Language(ENGLISH)) for c in f.cases}
    terms, sections = glossary(), []
    entries = validate(dict[str, SectionEntry | SharedSection], read_toml(path), str(path))
    for id, entry in entries.items():
        require_known([entry.example] if entry.example else [], scenarios, id, str(path))
        if isinstance(entry, SharedSection):
            theirs = {section.id: section for section in how_to_play(entry.same_as)}
            require_known([id], theirs, id, str(path))
            sections.append(replace(theirs[id], example=entry.example))
            continue
        require_known(entry.clauses, of_the_game, id, str(path))
        require_known(entry.terms, terms, id, str(path))
        heading = Message(f"lesson.{game}.{id}.heading", entry.heading)
        text = Message(f"lesson.{game}.{id}.text", entry.text)
        used = {term: terms[term] for term in entry.terms}
        sections.append(Section(id, heading, text, entry.clauses, used, entry.example))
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
