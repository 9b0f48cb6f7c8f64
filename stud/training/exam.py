"""Papers for a real exam, whose questions are made for one sitting and are in no published file."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from secrets import randbits

from stud.spec.books import RuleBook
from stud.training.course import (
    IRREGULARITIES,
    RECIPES,
    drill,
    hands_to_deal,
    lessons_of,
    unseen_questions,
)
from stud.training.drills.rulings import at_some_table, ruling_questions
from stud.training.question import Question
from stud.training.question_context import QuestionContext

Paper = list[tuple[str, Question]]  # each question with its skill, which is `GAME/DRILL`

LEVELS = 3
SEED_BITS = 53  # as many as every reader of JSON keeps

# The books that were asked about last, each with its `published_ids`. A book cannot be hashed.
_published: deque[tuple[RuleBook, frozenset[str]]] = deque(maxlen=4)


def unguessable_seed() -> int:
    return randbits(SEED_BITS)


def game_of(skill: str) -> str:
    return skill.partition("/")[0]


def exam_skills(book: RuleBook, games: Iterable[str]) -> list[str]:
    """The skills of these games that an exam can ask, in the order of the course."""
    return [f"{game}/{lesson.id}" for game in games for lesson in lessons_of(book, game)]


def published_ids(book: RuleBook, pool: Executor | None = None) -> frozenset[str]:
    """The id of every question on the book's site.

    The first call for a book makes all of them, which takes seconds, in the `pool` if one is given.
    """
    for known, ids in list(_published):
        if known is book:
            return ids
    each_game = (pool.map if pool else map)(partial(_published_in, book), book.games)
    ids = frozenset(id for found in each_game for id in found)
    _published.append((book, ids))
    return ids


def _published_in(book: RuleBook, game: str) -> list[str]:
    ids = [hand.id for hand in hands_to_deal(book, game)]
    for lesson in lessons_of(book, game):
        made = drill(book, game, lesson)
        ids += [question.id for question in (made.example, *made.questions)]
    return ids


def fresh_paper(
    book: RuleBook,
    skills: Sequence[str],
    count: int,
    seed: int,
    published: Iterable[str] | None = None,
) -> Paper:
    """`count` new questions, from each of the `skills` and each level in turn.

    The order of `skills` makes no difference. The paper is shorter only if they run out of
    questions, as the irregularities alone can. Raises ValueError for a skill that the book lacks.
    A caller that has the built site can save time by giving its questions' ids as `published`.
    """
    if unknown := set(skills).difference(exam_skills(book, book.games)):
        raise ValueError(f"no such skill: {', '.join(sorted(unknown))}")
    order = sorted(set(skills))
    Random(f"exam/{seed}").shuffle(order)
    setter = _Setter(book, seed, published_ids(book) if published is None else published)
    waiting = deque((skill, place) for place, skill in enumerate(order))
    paper: Paper = []
    while waiting and len(paper) < count:
        skill, turn = waiting.popleft()
        if question := setter.question(skill, 1 + turn % LEVELS):
            paper.append((skill, question))
            waiting.append((skill, turn + 1))
    return paper


class _Setter:
    """Makes the questions of one paper, and never the same one twice."""

    def __init__(self, book: RuleBook, seed: int, published: Iterable[str]) -> None:
        self.book, self.seed = book, seed
        self.seen = set(published)
        self.contexts: dict[str, QuestionContext] = {}
        self.rulings: dict[str, list[Question]] = {}  # by game, in a random order
        self.cases_asked: set[str] = set()
        self.clauses_asked: set[str] = set()

    def question(self, skill: str, level: int) -> Question | None:
        game, _, lesson = skill.partition("/")
        if game not in self.contexts:
            random = Random(f"exam/{self.seed}/{game}")
            self.contexts[game] = QuestionContext(self.book, game, random)
        context = self.contexts[game]
        if lesson == IRREGULARITIES:
            return next(self._rulings(context, level), None)
        shuffled = [context.random.sample(some, len(some)) for some in RECIPES[lesson](context)]
        return next(unseen_questions(context, shuffled, level, self.seen), None)

    def _rulings(self, context: QuestionContext, level: int) -> Iterator[Question]:
        """Cases that are not yet on the paper, under any game."""
        if context.game not in self.rulings:
            every = ruling_questions(context, varied=True)
            self.rulings[context.game] = context.random.sample(every, len(every))

        def unfitness(case: Question) -> tuple[bool, int]:
            # Two cases of one irregularity have each other's rulings among their choices.
            return case.steps[0].clause in self.clauses_asked, abs(case.level - level)

        for case in sorted(self.rulings[context.game], key=unfitness):
            question = at_some_table(case, context.random)
            if case.id not in self.cases_asked and question.id not in self.seen:
                self.cases_asked.add(case.id)
                self.clauses_asked.add(case.steps[0].clause)
                self.seen.add(question.id)
                yield question
