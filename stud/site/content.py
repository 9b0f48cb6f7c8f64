"""What the site says under one rule book, before any language is chosen.

It is sent to other processes, so it holds plain data.
"""

from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from stud.formal.checks import FormalCheck, VerifySettings, checks
from stud.formal.decisions import Decision, decisions
from stud.messages import Message
from stud.odds.wording import OddsSection
from stud.site import rankings
from stud.site.book_comparison import BookComparison, books_beside, compared
from stud.site.caribbean_terms import CaribbeanTerms
from stud.site.changes_examples import ShownChange, shown_changes
from stud.site.charts import OddsPage, odds_page
from stud.site.examples import Chapter, Example, chapters_by_section
from stud.site.script_data import page_of
from stud.spec.applicable_clauses import ApplicableClause, applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.concepts import Concept
from stud.spec.edition import edition_line
from stud.spec.formal import theories
from stud.spec.games import GAMES, STUD_GAMES, game_name, game_summary
from stud.spec.guide import floor_guide
from stud.spec.own_clauses import HOUSE_RULES
from stud.spec.usage import in_use
from stud.training.course import Lesson, lessons_of
from stud.training.how_to_play import Section, house_how_to_play

Counted = tuple[OddsPage | None, dict[str, list[OddsSection]]]

HAND_RANKINGS = Message("page.hands", "Hand rankings")
_HIGH_AND_LOW = {
    rankings.HANDS: Message("page.high-hands", "High hands"),
    rankings.LOWS: Message("page.low-hands", "Low hands"),
}


@dataclass(frozen=True, eq=False)
class Part:
    """A part of the site that has clauses and worked examples."""

    id: str
    name: Message
    clauses: dict[str, ApplicableClause]
    chapters: dict[str, Chapter]
    rules_page: str
    decisions: dict[str, Decision]

    def page_of(self, clause: str) -> str:
        return page_of(self.clauses[clause], self.rules_page)

    def example(self, id: str | None) -> Example | None:
        found = (c.examples[id] for c in self.chapters.values() if id and id in c.examples)
        return next(found, None)

    def examples_of(self, clause: str) -> list[tuple[Chapter, Example]]:
        pairs = ((c, example) for c in self.chapters.values() for example in c.examples.values())
        return [(chapter, example) for chapter, example in pairs if clause in example.clauses]


@dataclass(frozen=True, eq=False)
class HandsPart(Part):
    """The high hands, or the low ones."""

    charts: list[rankings.RankingChart]

    def chart_of(self, game: Part) -> str:
        """The address of the game's own chart."""
        own = next(chart for chart in self.charts if game.name in chart.games)
        return f"index.html#chart.{own.id}" if self.charts[1:] else "index.html"


@dataclass(frozen=True, eq=False)
class GamePart(Part):
    summary: Message
    lesson: list[Section]
    course: list[Lesson]
    uses: frozenset[Concept]
    live: "GamePart | None" = None  # the live table alone, if the house has an online game too

    @property
    def dealt(self) -> "GamePart":
        """The game as a dealer deals it, which is what the floor guide and the table card give."""
        return self.live or self

    @cached_property
    def guide(self) -> dict[str, tuple[Message, list[str]]]:
        """The floor guide's groups, with the entries that this game has."""
        groups = {
            id: (title, [clause for clause in entries if clause in self.clauses])
            for id, (title, entries) in floor_guide().items()
        }
        groups["house"] = HOUSE_RULES, [id for id, rule in self.clauses.items() if rule.is_own]
        return {id: group for id, group in groups.items() if group[1]}


@dataclass(frozen=True)
class Content:
    book: RuleBook
    games: list[GamePart]
    rankings: list[HandsPart]
    odds: OddsPage | None
    frequencies: dict[str, list[OddsSection]]  # by the id of a part in `rankings`
    changes: list[ShownChange]

    @cached_property
    def edition_line(self) -> Message:
        return edition_line(self.book)

    @property
    def stud_games(self) -> list[GamePart]:
        return [game for game in self.games if "stud" in game.uses]

    @property
    def uses_everything(self) -> bool:
        """Whether the house has every game, in every form and with every betting structure."""
        every_game = self.book.games == list(GAMES) and "online-game" in in_use(self.book)
        return every_game and all(
            self.book.structures(id) == set(game.structures) for id, game in STUD_GAMES.items()
        )

    @cached_property
    def _unused_names(self) -> set[str]:
        return {name.replace("-", "_") for name in {*get_args(Concept)} - in_use(self.book)}

    def shows_formula(self, decision: Decision) -> bool:
        """Whether the table's formula is free of games and structures that the house lacks."""
        return self._unused_names.isdisjoint(decision.variables)

    def rankings_of(self, game: Part) -> list[HandsPart]:
        own = {rankings.section_of(order) for order in rankings.orders_of(game.id)}
        return [part for part in self.rankings if part.id in own]

    def games_with(self, clause: str) -> list[Message]:
        return [game.name for game in self.games if clause in game.clauses]

    @cached_property
    def checks(self) -> list[FormalCheck]:
        return checks(VerifySettings(self.book), theories())

    @cached_property
    def books(self) -> list[RuleBook]:
        return books_beside(self.book, *self.book.games)

    @cached_property
    def comparison(self) -> dict[GamePart, BookComparison]:
        return {game: compared(self.book, game.id) for game in self.games}

    def firing(self, game: Part, clause: str) -> list[tuple[Part, Chapter, Example]]:
        """The examples in which the clause is applied, first those that are tagged with it."""
        found = [
            (part, chapter, example)
            for part in (game, *self.rankings_of(game))
            for chapter in part.chapters.values()
            for example in chapter.examples.values()
            if clause in example.fired
        ]
        return sorted(found, key=lambda entry: clause not in entry[2].clauses)

    def examples_of(self, game: Part, clause: str) -> list[tuple[Part, Chapter, Example]]:
        """The game's examples of a clause or, if it has none, those of hands that it reads."""
        if own := game.examples_of(clause):
            return [(game, *found) for found in own]
        orders = rankings.orders_of(game.id)
        return [
            (part, chapter, example)
            for part in self.rankings_of(game)
            for chapter, example in part.examples_of(clause)
            if all(row.run.comparison.order in orders for row in example.rows)
        ]

    @property
    def terms(self) -> CaribbeanTerms:
        return CaribbeanTerms(self.book)

    def has_use_for(self, game: Part, cited: str) -> bool:
        """False for a statement or a reading that is only of an online game that is not offered."""
        bases = ((c, c.basis[game.id]) for c in clauses().values() if game.id in c.basis)
        citing = [c for c, basis in bases if cited in (*basis.statements, *basis.readings)]
        only_online = citing and all("online-game" in clause.needs for clause in citing)
        return not only_online or "online-game" in in_use(self.book)


def gather(book: RuleBook, counting: Future[Counted] | None = None) -> Content:
    """The content of the book's site. `counting` is `odds_and_frequencies` in another process."""
    chapters = chapters_by_section(book)
    games = [game_part(book, game, chapters.get(game, {})) for game in book.games]
    hands = [_hands(book, id, chapters.get(id, {}), games) for id in rankings.sections(book)]
    changes = shown_changes(book)
    odds, frequencies = counting.result() if counting else odds_and_frequencies(book)
    return Content(book, games, hands, odds, frequencies, changes)


def odds_and_frequencies(book: RuleBook) -> Counted:
    odds = odds_page(book) if "house-banked" in in_use(book) else None
    return odds, {id: rankings.frequencies(book, id) for id in rankings.sections(book)}


def _hands(
    book: RuleBook, section: str, chapters: dict[str, Chapter], games: list[GamePart]
) -> HandsPart:
    rules = rankings.rules_on_hands(book, section)
    return HandsPart(
        section,
        _HIGH_AND_LOW[section] if "low-hands" in in_use(book) else HAND_RANKINGS,
        rules,
        chapters,
        "index.html",
        {id: table for game in games for id, table in game.decisions.items() if id in rules},
        list(rankings.charts(book, section)),
    )


def game_part(book: RuleBook, game: str, chapters: dict[str, Chapter]) -> GamePart:
    rules = applicable_clauses(book, game)
    part = GamePart(
        game,
        game_name(game),
        rules,
        chapters,
        "rules.html",
        decisions(book, game, rules),
        game_summary(game),
        house_how_to_play(book, game),
        lessons_of(book, game),
        in_use(book, game),
    )
    if "online-game" not in part.uses:
        return part
    return replace(part, live=game_part(book.at_venue("live"), game, chapters))
