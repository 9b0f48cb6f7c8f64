"""One language's Markdown pages, with their scripts' data, and the navigation among them."""

from collections.abc import Iterable
from typing import Any

from stud.formal.trace import clauses_of
from stud.formal.wording import METHODS
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.i18n.stemming import folded
from stud.messages import Message
from stud.site.ask.form import FIELDS, STAKE_ON
from stud.site.content import HAND_RANKINGS, GamePart, HandsPart, Part
from stud.site.examples import Example, example_data
from stud.site.page_writer import PageWriter
from stud.site.review import review
from stud.site.stakes import posted_terms, stakes_name
from stud.site.table_card import type_size
from stud.site.training.words import DEAL_A_HAND, for_scripts
from stud.spec.citations import citation, numbered, rulings_book
from stud.spec.equivalent_mutants import equivalent_mutants
from stud.spec.games import stud_game
from stud.spec.glossary import terms_of
from stud.spec.guide import spec_version, table_card
from stud.spec.sources import reading_words, source_text, source_title, statement_words
from stud.spec.usage import in_use
from stud.training.question_context import tables_of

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
    "exam": Message("page.exam", "Exam"),
    "exam-paper": Message("page.exam-paper", "The exam on paper"),
    "glossary": Message("page.glossary", "Glossary"),
    "sources": Message("page.sources", "Where the texts are unclear"),
    "trace": Message("page.trace", "How the rules are checked"),
    "floor": Message("page.floor", "Floor guide"),
    "ask": Message("page.ask", "Ask the engine"),
    "card": Message("page.card", "Table card"),
    "book": Message("page.book", "The whole rule book, to print"),
    "review": Message("page.review", "Review a translation"),
    "books": Message("page.books", "Rule books side by side"),
}
_FOR_TEMPLATES: tuple[Any, ...] = (
    clauses_of, equivalent_mutants, in_use, posted_terms, reading_words, review, source_text,
    source_title, spec_version, stakes_name, stud_game, statement_words, table_card, tables_of,
    type_size,
)  # fmt: skip


class Pages:
    def __init__(self, writer: PageWriter) -> None:
        self.writer, self.content, self.language = writer, writer.content, writer.language
        self.live, self.for_lms = writer.variant.live, writer.variant.for_lms
        language, terms = self.language, terms_of(self.content.book)
        writer.jinja.globals |= {
            "english": Language(ENGLISH),
            "terms": sorted(terms.items(), key=lambda t: folded(language.say(t[1].name))),
            "ASKED": FIELDS,
            "STAKE_ON": STAKE_ON,
            "TITLES": TITLES,
            "METHODS": METHODS,
            "citation": citation,
            "numbered": numbered,
            "rulings_book": rulings_book,
            **{function.__name__: function for function in _FOR_TEMPLATES},
        }

    def write(self) -> list[Entry]:
        def page(name: str) -> Entry:
            return TITLES[name], self.writer.page(name, name)

        if self.live:
            self.writer.script("data/ask.js")
        self.writer.script("data/training.js", **for_scripts(self.content.book, self.language))
        hands: list[Entry] = [(part.name, self._hands(part)) for part in self.content.rankings]
        tests = ("progress", "exam", *([] if self.for_lms else ["exam-paper"]))
        reference = ("book", "books", "sources", "trace", *([] if self.for_lms else ["review"]))
        # The menu's first level is kept short enough for a phone to show it whole.
        return [
            (TITLES["home"], self.writer.page("index", "home")),
            *([page("ask")] if self.live else []),
            *((game.name, self._game(game)) for game in self.content.games),
            (HAND_RANKINGS, hands) if hands[1:] else hands[0],
            (Message("page.tests", "Progress and exam"), [*map(page, tests)]),
            page("glossary"),
            (Message("page.reference", "Rule books and sources"), [*map(page, reference)]),
        ]

    def _hands(self, part: HandsPart) -> list[Entry]:
        return [
            (part.name, self.writer.page(f"{part.id}/index", "hands", part=part)),
            (
                TITLES["frequencies"],
                self.writer.page(f"{part.id}/frequencies", "frequencies", part=part),
            ),
            *self._chapters(part),
        ]

    def _game(self, game: GamePart) -> list[Entry]:
        in_lesson = filter(None, (game.example(section.example) for section in game.lesson))
        self._data(game, "index", examples=self._examples(game, in_lesson))
        for number, lesson in enumerate(game.course):
            self.writer.page(f"{game.id}/drill-{lesson.id}", "drill", part=game, number=number)

        def page(name: str, template: str = "") -> Entry:
            part = game.dealt if name in ("floor", "card") else game
            path = self.writer.page(f"{game.id}/{name}", template or name, part=part)
            return TITLES[template or name], path

        def examples() -> Entry:
            listing = Message("page.all-examples", "All examples"), page("examples")[1]
            return TITLES["examples"], [listing, *self._chapters(game)]

        return [
            page("floor"),
            page("index", "lesson"),
            page("rules"),
            *map(page, ("pay-tables", "odds") if "house-banked" in game.uses else ()),
            *([examples()] if game.chapters else []),
            *map(page, ("quiz", "course", "deal", *(["table"] if self.live else []))),
            page("card"),
        ]

    def _chapters(self, part: Part) -> list[Entry]:
        entries: list[Entry] = []
        for chapter in part.chapters.values():
            name = f"examples-{chapter.id}"
            self._data(part, name, examples=self._examples(part, chapter.examples.values()))
            path = self.writer.page(f"{part.id}/{name}", "chapter", part=part, chapter=chapter)
            entries.append((chapter.title, path))
        return entries

    def _examples(self, part: Part, examples: Iterable[Example]) -> dict[str, Any]:
        return {e.id: example_data(e, self.language, part.clauses) for e in examples}

    def _data(self, part: Part, page: str, **data: object) -> None:
        links = {id: [rule.clause.title, part.page_of(id)] for id, rule in part.clauses.items()}
        self.writer.script(f"{part.id}/data/{page}.js", clauses=links, **data)
