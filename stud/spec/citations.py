"""Citations for the floor guide, and which clauses cover each rule of a published book."""

from collections.abc import Mapping
from functools import cache

from pydantic import Field

from stud.files.reading import read_toml
from stud.messages import Listed, Message
from stud.spec.books import RuleBook
from stud.spec.schema import SPEC, Model, validate
from stud.spec.sources import authorities

_BY_ARTICLE = ("france-2007",)


class Fallback(Model):
    """The book that rules where this one is silent, and the number of the rule that says so."""

    source: str
    rule: str


class LeftOut(Model):
    rules: str  # numbers and ranges, such as "1-5, 9"
    reason: str
    in_part: bool = False  # the rest of each rule is covered

    @property
    def numbers(self) -> list[int]:
        spans = ([int(end) for end in span.split("-")] for span in self.rules.split(","))
        return [number for ends in spans for number in range(ends[0], ends[-1] + 1)]


class Coverage(Model):
    """For each numbered rule of a book, the clauses that cover it or why it is left out."""

    last_rule: int
    covered: dict[str, tuple[str, ...]]  # clauses, by the rule's number
    chapters: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    left_out: tuple[LeftOut, ...]
    silences: Fallback | None = None


@cache
def coverages() -> dict[str, Coverage]:
    paths = {source: SPEC / "sources" / f"{source}.toml" for source in authorities()}
    return {
        source: validate(Coverage, read_toml(path), str(path))
        for source, path in paths.items()
        if path.exists()
    }


def numbered(source: str, rule: str | None) -> Message:
    title = authorities()[source]
    if not rule:
        return title
    if source in _BY_ARTICLE:
        return Message("rules.article", "{source}, article {number}", source=title, number=rule)
    if "," in rule:
        return Message("rules.numbered-list", "{source}, rules {number}", source=title, number=rule)
    return Message("rules.numbered", "{source}, rule {number}", source=title, number=rule)


def rulings_book(book: RuleBook, game: str) -> str:
    """The id of the authority whose rulings on errors the house follows in a game."""
    options = book.file.options(game)
    return str(options.get("floor_rules") or options["rulings"])


def citation(cites: Mapping[str, str], own: str) -> Message | None:
    """The source of a ruling, for a house whose errors are ruled by the book `own`."""
    if own == "undecided":
        if len(cites) > 1:
            sources = Listed(tuple(numbered(source, rule) for source, rule in cites.items()))
            return Message("floor.sources", "Sources: {sources}", sources=sources)
        own = next(iter(cites), own)
    if own in cites:
        practice = Message("floor.practice", "Common practice: confirm with your house")
        return practice if own == "practice" else numbered(own, cites[own])
    silences = coverages()[own].silences if own in coverages() else None
    if silences and silences.source in cites:
        return Message(
            "floor.deferred",
            "{source}. This book applies by: {book}",
            source=numbered(silences.source, cites[silences.source]),
            book=numbered(own, silences.rule),
        )
    for source, rule in cites.items():
        if own == "practice":
            unknown = Message("floor.no-practice", "{source}. No common practice is known on this")
            return unknown.given(source=numbered(source, rule))
        return Message(
            "floor.borrowed",
            "{source}. No rule on this was found in: {book}",
            source=numbered(source, rule),
            book=authorities()[own],
        )
    return None
