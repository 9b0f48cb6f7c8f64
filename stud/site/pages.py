"""One language's Markdown pages, with their scripts' data, and the navigation among them."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from markupsafe import Markup

from stud.formal.trace import clauses_of
from stud.formal.wording import METHODS
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.i18n.stemming import folded
from stud.messages import Message
from stud.site.ask.form import FIELDS, STAKE_ON
from stud.site.changes import write_changes
from stud.site.content import HAND_RANKINGS, GamePart, HandsPart, Part
from stud.site.example_story import example_data
from stud.site.floor_guide import write_floor_guide
from stud.site.lesson_hand import lesson_hand
from stud.site.page_writer import PageWriter
from stud.site.review import review
from stud.site.stakes import posted_terms, stakes_name
from stud.site.table_card import type_size
from stud.site.training.table_names import table_placards
from stud.site.training.words import DEAL_A_HAND, for_scripts
from stud.spec.applicable_clauses import ApplicableClause
from stud.spec.citations import citation, numbered, rulings_book
from stud.spec.equivalent_mutants import equivalent_mutants
from stud.spec.games import stud_game
from stud.spec.glossary import terms_of
from stud.spec.guide import spec_version, table_card
from stud.spec.sources import reading_words, source_text, source_title, statement_words
from stud.spec.usage import in_use

# A title, and under it a page or more entries.
Entry = tuple[Message, "str | list[Entry]"]

TITLES = {
    "home": Message("page.home", "Home"),
    "lesson": Message("page.lesson", "How to play"),
    "rules": Message("page.rules", "Rules"),
    "pay-tables": Message("page.pay-tables", "Pay tables"),
    "odds": Message("page.odds", "Odds and strategy"),
    "frequencies": Message("page.frequencies", "How often each hand comes"),
    "examples": Message("page.examples", "Worked examples"),
    "quiz": Message("page.quiz", "Quiz"),
    "course": Message("page.course", "Dealer’s course"),
    "deal": DEAL_A_HAND,
    "table": Message("page.table", "Practice table"),
    "progress": Message("page.progress", "Your progress"),
    "exam": Message("page.practice-exam", "Practice exam"),
    "glossary": Message("page.glossary", "Glossary"),
    "sources": Message("page.sources", "Where the texts are unclear"),
    "trace": Message("page.trace", "How the rules are checked"),
    "floor": Message("page.floor", "Floor guide"),
    "ask": Message("page.ask", "Ask the engine"),
    "card": Message("page.card", "Table card"),
    "book": Message("page.book", "The whole rule book, to print"),
    "review": Message("page.review", "Review a translation"),
    "books": Message("page.books", "Rule books side by side"),
    "class": Message("page.class", "Your class"),
    "learn": Message("way.learn", "Learn"),
    "settle": Message("way.settle", "Settle a dispute"),
    "read": Message("way.read", "Read the rules"),
    "verify": Message("way.verify", "For translators and verifiers"),
}
_FOR_TEMPLATES: tuple[Any, ...] = (
    clauses_of, equivalent_mutants, in_use, posted_terms, reading_words, review, source_text,
    source_title, spec_version, stakes_name, stud_game, statement_words, table_card,
    table_placards, type_size,
)  # fmt: skip


def by_topic(part: Part) -> list[tuple[Message, dict[str, ApplicableClause]]]:
    groups = groupby(part.clauses.items(), key=lambda entry: entry[1].clause.topic)
    return [(topic, dict(rules)) for topic, rules in groups]


def css_string(text: str) -> Markup:
    """Text as a quoted string of CSS, in which no character can end the string or its element."""
    escaped = (letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)
    return Markup(f'"{"".join(escaped)}"')


class Pages:
    def __init__(self, writer: PageWriter) -> None:
        self.writer, self.content, self.language = writer, writer.content, writer.language
        self.live, self.for_lms = writer.variant.live, writer.variant.for_lms
        language, terms = self.language, terms_of(self.content.book)
        # Only a learning system keeps a result, so only there is the exam more than practice.
        self.titles = TITLES | ({"exam": Message("page.exam", "Exam")} if self.for_lms else {})
        writer.jinja.filters["css_string"] = css_string
        writer.jinja.globals |= {
            "english": Language(ENGLISH),
            "terms": sorted(terms.items(), key=lambda t: folded(language.say(t[1].name))),
            "ASKED": FIELDS,
            "STAKE_ON": STAKE_ON,
            "TITLES": self.titles,
            "METHODS": METHODS,
            "by_topic": by_topic,
            "citation": citation,
            "numbered": numbered,
            "rulings_book": rulings_book,
            **{function.__name__: function for function in _FOR_TEMPLATES},
        }

    def write(self) -> list[Entry]:
        """Write every page. Returns the menu, which has the same three ways in as the home page."""

        def page(name: str) -> Entry:
            return self.titles[name], self.writer.page(name, name)

        if self.live:
            self.writer.script("data/ask.js")
        self.writer.script("data/training.js", **for_scripts(self.content.book, self.language))
        games = self.content.games
        hands: list[Entry] = [(part.name, self._hands(part)) for part in self.content.rankings]
        learn = [*self._by_game(self._to_learn), page("progress"), page("exam")]
        settle: list[Entry] = [
            (game.name, write_floor_guide(self.writer, game.dealt)) for game in games
        ]
        changes = write_changes(self.writer)
        read = [
            *self._by_game(self._to_read),
            (HAND_RANKINGS, hands) if hands[1:] else hands[0],
            *map(page, ("glossary", "book", "books")),
            changes,
        ]
        verify = ("sources", "trace", *([] if self.for_lms else ["review"]))
        return [
            *([(TITLES["class"], "class.md")] if self.writer.variant.for_school else []),
            (TITLES["home"], self.writer.page("index", "home", changes=changes[0])),
            (TITLES["learn"], learn),
            (TITLES["settle"], [*settle, *([page("ask")] if self.live else [])]),
            (TITLES["read"], read),
            (TITLES["verify"], [*map(page, verify)]),
        ]

    def _by_game(self, pages: Callable[[GamePart], list[Entry]]) -> list[Entry]:
        """Each game's pages under its name or, in a house with one game, by themselves."""
        first, *others = self.content.games
        return [(game.name, pages(game)) for game in (first, *others)] if others else pages(first)

    def _page(self, game: GamePart, name: str) -> Entry:
        return TITLES[name], self.writer.page(f"{game.id}/{name}", name, part=game)

    def _to_learn(self, game: GamePart) -> list[Entry]:
        for number, lesson in enumerate(game.course):
            self.writer.page(f"{game.id}/drill-{lesson.id}", "drill", part=game, number=number)
        practice = ("quiz", "course", "deal", *(["table"] if self.live else []))
        return [self._lesson(game), *(self._page(game, name) for name in practice)]

    def _lesson(self, game: GamePart) -> Entry:
        hand = lesson_hand(self.content.book, game.id)
        pictures = {stage: [scene.picture for scene in scenes] for stage, scenes in hand.items()}
        self.writer.script(f"{game.id}/data/index.js", pictures=pictures)
        path = self.writer.page(f"{game.id}/index", "lesson", part=game, hand=hand)
        return TITLES["lesson"], path

    def _to_read(self, game: GamePart) -> list[Entry]:
        names = ("rules", *(("pay-tables", "odds") if "house-banked" in game.uses else ()))
        entries = [*(self._page(game, name) for name in names), self._page(game.dealt, "card")]
        if game.chapters:
            # The page of examples lists the chapters. In the menu they would weigh on every page.
            self._chapters(game)
            entries.append(self._page(game, "examples"))
        return entries

    def _hands(self, part: HandsPart) -> list[Entry]:
        return [
            (part.name, self.writer.page(f"{part.id}/index", "hands", part=part)),
            (
                TITLES["frequencies"],
                self.writer.page(f"{part.id}/frequencies", "frequencies", part=part),
            ),
            *self._chapters(part),
        ]

    def _chapters(self, part: Part) -> list[Entry]:
        links = {id: [rule.clause.title, part.page_of(id)] for id, rule in part.clauses.items()}
        entries: list[Entry] = []
        for chapter in part.chapters.values():
            name = f"examples-{chapter.id}"
            told = {
                id: example_data(example, self.language, part.clauses)
                for id, example in chapter.examples.items()
            }
            self.writer.script(f"{part.id}/data/{name}.js", clauses=links, examples=told)
            path = self.writer.page(f"{part.id}/{name}", "chapter", part=part, chapter=chapter)
            entries.append((chapter.title, path))
        return entries
