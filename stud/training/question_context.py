"""What the recipes for questions are given, and how a recipe rejects a random try."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from random import Random

from stud.common.money import Percent
from stud.engine import caribbean, poker
from stud.formal.decisions import Decision, decisions
from stud.spec.applicable_clauses import ApplicableClause, applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.concepts import Concept, Structure
from stud.spec.games import find_game, stud_game
from stud.spec.usage import in_use
from stud.training.question import QuestionStep, catches
from stud.training.shapes import UnsuitableDeal

SAMPLE_MINIMUM = Decimal(5)


def live_tables(book: RuleBook) -> list[caribbean.Rules]:
    """The rules at each of the house's live tables.

    A stake that is a share of a table minimum which nobody has set gets a sample minimum.
    """
    if book.caribbean_tables:
        return [table.rules for table in book.caribbean_tables]
    rules, bets = book.caribbean_rules(live=True), book.file.caribbean.side_bets.values()
    if not (rules.min_ante or rules.max_ante) and any(isinstance(b.stake, Percent) for b in bets):
        return [book.caribbean_rules(live=True, min_ante=SAMPLE_MINIMUM)]
    return [rules]


def tables_of(book: RuleBook, game: str) -> Sequence[poker.Table]:
    """The house's tables for a stud game or, if it lists none, the game file's practice tables."""
    listed = [entry.table for entry in book.tables_of(game)]
    return listed or [poker.Table(**dict(row)) for row in stud_game(game).practice_tables]


@dataclass(frozen=True)
class QuestionContext:
    """Rule book, game and random source for generating questions."""

    book: RuleBook
    game: str
    random: Random

    def __post_init__(self) -> None:
        object.__setattr__(self, "book", self.book.at_venue("live"))  # where a dealer works

    @cached_property
    def live_tables(self) -> list[caribbean.Rules]:
        return live_tables(self.book)

    @cached_property
    def irregularities(self) -> dict[str, ApplicableClause]:
        rules = applicable_clauses(self.book, self.game).items()
        return {id: rule for id, rule in rules if rule.clause.irregularity}

    @cached_property
    def floor_guide(self) -> dict[str, Decision]:
        """The rulings on each irregularity, but for those on which the house has its own."""
        return decisions(self.book, self.game, self.irregularities)

    @property
    def rules(self) -> poker.Rules:
        return self.book.poker_rules(self.game)

    @property
    def hand_size(self) -> int:
        return find_game(self.game).hand_size

    @property
    def last_street(self) -> int:
        return len(self.rules.streets) - 1

    @property
    def high_low(self) -> bool:
        return "high-low" in find_game(self.game).concepts

    def uses(self, concept: Concept) -> bool:
        return concept in in_use(self.book, self.game)

    @property
    def lists_tables(self) -> bool:
        """False if the questions are set at sample tables, whose terms a drill may vary."""
        return bool(self.book.tables_of(self.game))

    def table(self, structure: Structure | None = None) -> poker.Table:
        """One of the house's tables: of the structure that is asked for, if it has any."""
        tables = tables_of(self.book, self.game)
        return self.random.choice([t for t in tables if t.structure.id == structure] or tables)

    def players(self, least: int, most: int) -> int:
        """A random number of players in a range, held to the most that the house seats."""
        return min(self.random.randint(least, most), self.rules.max_players)


# A recipe makes one random try at a question, and raises `UnsuitableDeal` if the try fails.
Recipe = Callable[[QuestionContext], Sequence[QuestionStep]]
Levels = Sequence[Sequence[Recipe]]  # the recipes of each level, the easiest first


def require(wanted: object) -> None:
    """Reject the recipe's current try unless `wanted` is true."""
    if not wanted:
        raise UnsuitableDeal


def trap_for(misconception: str, recipe: Recipe) -> Recipe:
    """A recipe that keeps only the questions which someone with the misconception gets wrong."""

    def trap(context: QuestionContext) -> Sequence[QuestionStep]:
        steps = recipe(context)
        require(catches(steps, misconception))
        return steps

    return trap
