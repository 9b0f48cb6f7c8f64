"""One language's Markdown pages, with their scripts' data, and the navigation among them."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from stud.cards import DECK
from stud.formal.claims import METHODS
from stud.formal.trace import clauses_of
from stud.i18n.language import Language
from stud.i18n.names import card_name
from stud.messages import Message
from stud.site.card_art import card_svg
from stud.site.content import SAMPLE_HANDS, Content, GamePart, Part
from stud.site.examples import Example, example_data
from stud.site.pictures import card_code
from stud.site.quizzes import quiz_data
from stud.site.templating import environment
from stud.spec.equivalents import equivalent_mutants
from stud.spec.glossary import glossary
from stud.spec.sources import authorities, reading_words, source_text, source_title, statement_words

ASSETS = Path(__file__).parent / "assets"

# A title, and under it a page or more entries.
Entry = tuple[Message, "str | list[Entry]"]

TITLES = {
    "home": Message("page.home", "Home"),
    "lesson": Message("page.lesson", "How to play"),
    "rules": Message("page.rules", "Rules"),
    "pay-tables": Message("page.pay-tables", "Pay tables"),
    "examples": Message("page.examples", "Worked examples"),
    "quiz": Message("page.quiz", "Quiz"),
    "glossary": Message("page.glossary", "Glossary"),
    "sources": Message("page.sources", "Where the texts are unclear"),
    "trace": Message("page.trace", "How the rules are checked"),
}


class Pages:
    def __init__(self, content: Content, language: Language, folder: Path) -> None:
        self.content, self.language, self.folder = content, language, folder
        self.jinja = environment(language)
        self.jinja.globals |= {
            "content": content,
            "book": content.book,
            "TITLES": TITLES,
            "authorities": authorities(),
            "reading_words": reading_words,
            "source_text": source_text,
            "source_title": source_title,
            "statement_words": statement_words,
            "clauses_of": clauses_of,
            "equivalent_mutants": equivalent_mutants,
            "METHODS": METHODS,
        }

    def write(self) -> list[Entry]:
        self._assets()
        hands = self.content.hands
        terms = sorted(
            glossary().items(), key=lambda term: _sort_key(self.language.say(term[1][0]))
        )
        rankings = self._page("hands/index", "hands", part=hands, samples=SAMPLE_HANDS)
        return [
            (TITLES["home"], self._page("index", "home")),
            *((game.name, self._game(game)) for game in self.content.games),
            (hands.name, [(hands.name, rankings), *self._chapters(hands)]),
            (TITLES["glossary"], self._page("glossary", "glossary", terms=terms)),
            (TITLES["sources"], self._page("sources", "sources")),
            (TITLES["trace"], self._page("trace", "trace")),
        ]

    def _game(self, game: GamePart) -> list[Entry]:
        in_lesson = filter(None, (game.example(section.example) for section in game.lesson))
        self._data(game, "index", examples=self._examples(game, in_lesson))
        self._data(
            game, "quiz", questions=quiz_data(game.quiz, self.content.book, game.id, self.language)
        )

        def page(name: str, template: str = "") -> Entry:
            path = self._page(f"{game.id}/{name}", template or name, part=game)
            return TITLES[template or name], path

        return [
            page("index", "lesson"),
            page("rules"),
            *([page("pay-tables")] if game.id == "caribbean" else []),
            (
                TITLES["examples"],
                [
                    (Message("page.all-examples", "All examples"), page("examples")[1]),
                    *self._chapters(game),
                ],
            ),
            page("quiz"),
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
        return {e.id: example_data(e, self.language, part.provisions) for e in examples}

    def _page(self, path: str, template: str, **context: object) -> str:
        self._write(f"{path}.md", self.jinja.get_template(f"{template}.md.jinja").render(context))
        return f"{path}.md"

    def _data(self, part: Part, page: str, **data: object) -> None:
        # A script and not JSON, which a page opened from a folder may not fetch.
        say = self.language.say
        data |= {
            "rulesPage": part.rules_page,
            "clauses": {id: say(rule.clause.title) for id, rule in part.provisions.items()},
            "cards": {card_code(card): say(card_name(card)) for card in (*DECK, None)},
        }
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        self._write(f"{part.id}/data/{page}.js", f"window.STUD_PAGE={text};\n")

    def _assets(self) -> None:
        for asset in ASSETS.iterdir():
            self._write(f"assets/{asset.name}", asset.read_text(encoding="utf-8"))
        for card in (*DECK, None):
            self._write(f"assets/cards/{card_code(card)}.svg", card_svg(card))

    def _write(self, path: str, text: str) -> None:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text, encoding="utf-8")


def _sort_key(term: str) -> str:
    """Near enough to dictionary order: an accented letter sorts with its plain one."""
    return "".join(
        c for c in unicodedata.normalize("NFD", term.casefold()) if not unicodedata.combining(c)
    )
