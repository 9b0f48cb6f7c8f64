"""A game's course: its lessons in order, and the questions of each lesson's drill.

The random source is seeded with the game and the lesson, so every build has the same questions.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, takewhile
from random import Random
from typing import Any

from stud.files.reading import DATA, read_toml
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.concepts import Aside, Concept
from stud.spec.schema import Model, require_known, validate
from stud.spec.usage import in_use, unused_clauses
from stud.training.drills import (
    betting,
    caribbean,
    halves,
    hands,
    limits,
    lows,
    mistakes,
    procedure,
    rake,
    side_bets,
    stub,
    turns,
)
from stud.training.drills.rulings import ruling_questions
from stud.training.question import Question
from stud.training.question_context import Levels, QuestionContext, Recipe
from stud.training.shapes import UnsuitableDeal
from stud.training.simulator.caribbean import caribbean_rounds
from stud.training.simulator.stud import stud_hands

QUESTIONS_PER_LEVEL = 70
PRACTICE_EXAM_PER_LEVEL = 6  # in addition: those of a drill that the practice exam asks too
# The same two figures for a short lesson, and where an earlier game of the house has the skill.
SHORT, REPEATED = (35, 3), (15, 2)
HANDS_PER_LEVEL = 10
MOST_TRIES = 150  # after which a recipe is taken to be impossible in this house

RECIPES: dict[str, Callable[[QuestionContext], Levels]] = {
    "name-the-hand": hands.naming,
    "best-five": hands.picking,
    "push-the-pot": hands.pushing,
    "is-there-a-low": lows.qualifying,
    "read-the-low": lows.reading,
    "which-low-wins": lows.comparing,
    "split-the-pot": halves.halving,
    "quarter-the-pot": halves.quartering,
    "bring-in": turns.bringing_in,
    "first-to-act": turns.acting_first,
    "betting": betting.betting,
    "spread": limits.within_the_spread,
    "say-the-pot": limits.saying_the_pot,
    "take-the-rake": rake.raking,
    "side-pots": betting.side_pots,
    "odd-chip": hands.splitting,
    "stub": stub.counting,
    "first-to-show": turns.showing_first,
    "qualify": caribbean.qualifying,
    "pay": caribbean.paying,
    "jackpot": caribbean.jackpots,
    "side-bets": side_bets.side_bets,
    "envy": side_bets.envy,
    "exchange": side_bets.exchanging,
    "procedure": procedure.in_order,
    "mistakes": mistakes.spotting,
}
IRREGULARITIES = "irregularities"


class LessonEntry(Model):
    title: str
    text: str
    needs: tuple[Concept, ...] = ()
    needs_any: tuple[Concept, ...] = ()
    varies_with: tuple[Concept, ...] | None = None
    aside: Aside | None = None
    clauses: tuple[str, ...] = ()
    short: bool = False
    seconds: int


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Message
    text: Message
    clauses: tuple[str, ...]
    seconds: int  # the pace to aim for, for each step
    needs: tuple[Concept, ...]
    needs_any: tuple[Concept, ...]
    # Two games that agree on these concepts drill the same skill. None if no two games do.
    varies_with: tuple[Concept, ...] | None
    short: bool
    aside: Aside | None

    def fits(self, concepts: frozenset[Concept]) -> bool:
        one_of = not self.needs_any or not concepts.isdisjoint(self.needs_any)
        return one_of and concepts.issuperset(self.needs)

    def without_aside(self) -> "Lesson":
        return replace(self, text=self.aside.cut_from(self.text)) if self.aside else self


@dataclass(frozen=True)
class Drill:
    example: Question
    questions: Sequence[Question]
    # Some of `questions`. Stored exams name their questions only by a number that picks from these.
    for_the_practice_exam: Sequence[Question]


@cache
def lessons() -> list[Lesson]:
    """Every lesson of `course.toml`, in order."""
    path, found = DATA / "docs" / "lessons" / "course.toml", []
    for id, entry in validate(dict[str, LessonEntry], read_toml(path), str(path)).items():
        require_known([id], [*RECIPES, IRREGULARITIES], id, str(path))
        require_known(entry.clauses, clauses(), id, str(path))
        title = Message(f"course.{id}.title", entry.title)
        text = Message(f"course.{id}.text", entry.text)
        if entry.aside:
            entry.aside.require_in([entry.text], id, str(path))
        fields: dict[str, Any] = dict(entry) | {"id": id, "title": title, "text": text}
        found.append(Lesson(**fields))
    return found


def lessons_of(book: RuleBook, game: str) -> list[Lesson]:
    """The lessons of a game, without those that have nothing to ask under this rule book."""
    used = in_use(book.at_venue("live"), game)
    return [
        lesson.without_aside() if lesson.aside and lesson.aside.needs not in used else lesson
        for lesson in lessons()
        if lesson.fits(used)
    ]


def is_repeated(book: RuleBook, game: str, lesson: Lesson) -> bool:
    """Whether an earlier game of the house has a lesson on the very same skill."""
    if lesson.varies_with is None:
        return False
    own = in_use(book, game).intersection(lesson.varies_with)
    earlier = (in_use(book, other) for other in takewhile(game.__ne__, book.games))
    return any(
        lesson.fits(used) and used.intersection(lesson.varies_with) == own for used in earlier
    )


def drill(book: RuleBook, game: str, lesson: Lesson) -> Drill:
    """Generate a lesson's worked example and its drill's questions."""
    context = QuestionContext(book, game, Random(f"{game}/{lesson.id}"))
    if lesson.id == IRREGULARITIES:
        every = ruling_questions(context)
        return Drill(every[len(every) // 2], every, every)
    count, exam = QUESTIONS_PER_LEVEL, PRACTICE_EXAM_PER_LEVEL
    if (repeated := is_repeated(book, game, lesson)) or lesson.short:
        most, exam = REPEATED if repeated else SHORT
        count = min(count, most)
    levels = _drawn(context, RECIPES[lesson.id](context), 1 + exam + count)
    return Drill(
        levels[1][0],
        [question for level in levels for question in level[1:]],
        [question for level in levels for question in level[1 : 1 + exam]],
    )


def hands_to_deal(book: RuleBook, game: str) -> list[Question]:
    """Generate the whole hands or rounds of "Deal a hand", as one question each."""
    context = QuestionContext(book, game, Random(f"{game}/deal"))
    recipes = stud_hands(context) if context.uses("stud") else caribbean_rounds(context)
    return [hand for level in _drawn(context, recipes, HANDS_PER_LEVEL) for hand in level]


def _drawn(context: QuestionContext, levels: Levels, count: int) -> list[list[Question]]:
    """`count` distinct questions for each level."""
    seen: set[str] = set()
    return [
        list(islice(unseen_questions(context, levels, level, seen), count))
        for level in range(1, len(levels) + 1)
    ]


def unseen_questions(
    context: QuestionContext, levels: Levels, level: int, seen: set[str]
) -> Iterator[Question]:
    """Questions of a level whose ids are not in `seen`, to which each is added.

    Where the house rules make the level impossible, they come from the easier ones.
    """
    for recipes in reversed(levels[:level]):
        yield from _in_turn(context, level, recipes, seen)


def _in_turn(
    context: QuestionContext, level: int, recipes: Sequence[Recipe], seen: set[str]
) -> Iterator[Question]:
    """Questions from each recipe in rotation, until no recipe gives a new one."""
    waiting, idle = deque(recipes), unused_clauses(context.book, context.game)
    while waiting:
        recipe = waiting.popleft()
        for _ in range(MOST_TRIES):
            try:
                question = Question(level, recipe(context))
            except UnsuitableDeal:
                continue
            if any(step.clause in idle for step in question.steps):
                break  # the recipe drills something that this house does not use
            if question.id not in seen:
                seen.add(question.id)
                waiting.append(recipe)
                yield question
                break
