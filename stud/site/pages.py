"""One language's Markdown pages, with their scripts' data, and the navigation among them."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stud.files.writing import write_scratch
from stud.formal.trace import clauses_of
from stud.formal.wording import METHODS
from stud.hands.cards import DECK
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import IN_ENGLISH, Language
from stud.i18n.names import card_name
from stud.i18n.stemming import folded
from stud.messages import Message
from stud.reports.card_art import card_code, card_svg
from stud.site.ask.form import FIELDS, STAKE_ON
from stud.site.content import HAND_RANKINGS, Content, GamePart, HandsPart, Part
from stud.site.examples import Example, example_data
from stud.site.glossary_popovers import TermMarker
from stud.site.review import review
from stud.site.script_data import as_json
from stud.site.stakes import posted_terms, stakes_name
from stud.site.table_card import type_size
from stud.site.templating import as_text, environment
from stud.site.training.words import DEAL_A_HAND, for_scripts
from stud.spec.citations import citation, numbered, rulings_book
from stud.spec.equivalent_mutants import equivalent_mutants
from stud.spec.games import stud_game
from stud.spec.glossary import terms_of
from stud.spec.guide import spec_version, table_card
from stud.spec.sources import reading_words, source_text, source_title, statement_words
from stud.spec.usage import in_use
from stud.training.question_context import tables_of

ASSETS = Path(__file__).parent / "assets"
_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">'
    '<image width="96" height="96" href="{}"/></svg>'
)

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


@dataclass(frozen=True)
class Edition:
    live: bool = False  # with the pages that need `stud serve` behind them
    for_lms: bool = False  # in one language, and without the exam's answer key
    languages: tuple[Language, ...] = ()  # all that there are, unless some are named


class Pages:
    def __init__(
        self, content: Content, language: Language, folder: Path, edition: Edition
    ) -> None:
        self.content, self.language, self.folder = content, language, folder
        self.live, self.for_lms = edition.live, edition.for_lms
        terms = terms_of(content.book)
        self.marker = TermMarker(language, terms)
        self.jinja = environment(language)
        self.jinja.filters["explained"] = self.marker
        self.jinja.globals |= {
            "content": content,
            "book": content.book,
            "english": Language(ENGLISH),
            "spoken": edition.languages,
            "live": self.live,
            "for_lms": self.for_lms,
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
            return TITLES[name], self._page(name, name)

        self._assets()
        if self.live:
            self._script("data/ask.js")
        self._script("data/training.js", **for_scripts(self.content.book, self.language))
        hands: list[Entry] = [(part.name, self._hands(part)) for part in self.content.rankings]
        tests = ("progress", "exam", *([] if self.for_lms else ["exam-paper"]))
        reference = ("book", "books", "sources", "trace", *([] if self.for_lms else ["review"]))
        # The menu's first level is kept short enough for a phone to show it whole.
        return [
            (TITLES["home"], self._page("index", "home")),
            *([page("ask")] if self.live else []),
            *((game.name, self._game(game)) for game in self.content.games),
            (HAND_RANKINGS, hands) if hands[1:] else hands[0],
            (Message("page.tests", "Progress and exam"), [*map(page, tests)]),
            page("glossary"),
            (Message("page.reference", "Rule books and sources"), [*map(page, reference)]),
        ]

    def _hands(self, part: HandsPart) -> list[Entry]:
        return [
            (part.name, self._page(f"{part.id}/index", "hands", part=part)),
            (TITLES["frequencies"], self._page(f"{part.id}/frequencies", "frequencies", part=part)),
            *self._chapters(part),
        ]

    def _game(self, game: GamePart) -> list[Entry]:
        in_lesson = filter(None, (game.example(section.example) for section in game.lesson))
        self._data(game, "index", examples=self._examples(game, in_lesson))
        for number, lesson in enumerate(game.course):
            self._page(f"{game.id}/drill-{lesson.id}", "drill", part=game, number=number)

        def page(name: str, template: str = "") -> Entry:
            part = game.dealt if name in ("floor", "card") else game
            path = self._page(f"{game.id}/{name}", template or name, part=part)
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
            path = self._page(f"{part.id}/{name}", "chapter", part=part, chapter=chapter)
            entries.append((chapter.title, path))
        return entries

    def _examples(self, part: Part, examples: Iterable[Example]) -> dict[str, Any]:
        return {e.id: example_data(e, self.language, part.clauses) for e in examples}

    def _page(self, path: str, template: str, **context: object) -> str:
        self.marker.marked.clear()
        text = self.jinja.get_template(f"{template}.md.jinja").render(context)
        if marked := self.marker.marked:
            text += self.jinja.get_template("popovers.jinja").render(marked=marked)
        if as_text(IN_ENGLISH) in text:
            text += self.jinja.get_template("in-english.jinja").render(mark=IN_ENGLISH)
        self._write(f"{path}.md", text)
        return f"{path}.md"

    def _data(self, part: Part, page: str, **data: object) -> None:
        links = {id: [rule.clause.title, part.page_of(id)] for id, rule in part.clauses.items()}
        self._script(f"{part.id}/data/{page}.js", clauses=links, **data)

    def _script(self, path: str, **data: object) -> None:
        # A script and not JSON, which a page opened from a folder may not fetch.
        cards = {card_code(card): card_name(card) for card in (*DECK, None)}
        text = as_json(data | {"cards": cards}, self.language)
        self._write(path, f"window.STUD_PAGE={text};\n")

    def _assets(self) -> None:
        for asset in ASSETS.iterdir():
            needs_server = asset.stem in ("ask", "practice-table")
            if asset.stem != "scorm-launcher" and (self.live or not needs_server):
                self._write(f"assets/{asset.name}", asset.read_text(encoding="utf-8"))
        if logo := self.content.book.logo:
            # Inside an <image>, not even an SVG that is opened by itself can run a script.
            source = f"data:{logo.media_type};base64,{b64encode(logo.data).decode()}"
            self._write("assets/logo.svg", _LOGO.format(source))
        for card in (*DECK, None):
            self._write(f"assets/cards/{card_code(card)}.svg", card_svg(card))

    def _write(self, path: str, text: str) -> None:
        write_scratch(self.folder / path, text)
