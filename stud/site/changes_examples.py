"""Each change of an edition with its example, and the questions that can be asked on it."""

from dataclasses import dataclass, replace

from stud.editions.contrasts import Contrast, contrasts
from stud.editions.rulings import RuledCase
from stud.messages import Message
from stud.site.changes_list import Change, changes_between
from stud.site.pictures import Picture
from stud.site.training.questions import question_data
from stud.spec.books import RuleBook
from stud.spec.edition import digest, has_changes
from stud.training.chips import chips_of
from stud.training.question import AnswerKind, Question, QuestionStep, answer

MOST_POSITIONS = 7  # for each change: its example, and those to draw its questions from
SKILL = "changes"


@dataclass(frozen=True)
class Position:
    """A step that the two editions answer differently, as `question-step.js` takes it."""

    game: str
    id: str
    step: Picture
    old_keys: list[str]  # the answers that were right before
    before: object
    now: object
    of_the_edition: bool


@dataclass(frozen=True)
class ShownChange:
    anchor: str
    change: Change
    positions: list[Position]  # the first is the example
    others: list[Picture]  # steps to ask where there are no positions


def shown_changes(book: RuleBook) -> list[ShownChange]:
    """What the book has changed since the edition that it replaces."""
    found = changes_between(book.earlier[0], book) if has_changes(book) else []
    return [
        ShownChange(
            f"change.{number}",
            replace(change, trials=(), steps=()),
            _positions(book, change),
            [_plain_question(step)["steps"][0] for step in change.steps],
        )
        for number, change in enumerate(found, 1)
    ]


def _positions(book: RuleBook, change: Change) -> list[Position]:
    found = [(change.games[0], _ruled(change, case)) for case in change.cases]
    for trial in change.trials:
        if len(found) < MOST_POSITIONS:
            found += ((trial.game, each) for each in contrasts(trial, MOST_POSITIONS))
    positions = (_position(game, contrast, chips_of(book)) for game, contrast in found)
    return [*{position.id: position for position in positions}.values()][:MOST_POSITIONS]


def _ruled(change: Change, case: RuledCase) -> Contrast:
    """A case of an error, with the two editions' rulings to choose between."""
    step = QuestionStep(
        prompt=Message("step.ruling.prompt", "What is the ruling?"),
        kind=AnswerKind.OPTION,
        scene=None,
        story=[case.error, *case.facts],
        options=sorted([case.before, case.now], key=lambda says: digest(says.english)),
        right=[answer(case.now)],
        reasons=[],
        clause=change.key,
    )
    return Contrast(step, replace(step, right=[answer(case.before)]), of_the_edition=True)


def _plain_question(step: QuestionStep, chips: tuple[int, ...] = ()) -> Picture:
    """The course's misconceptions are left out: here the one to beware of is the old rule."""
    plain = replace(step, tempting=(), parts={}, asides={})
    return question_data(Question(1, [plain]), SKILL, chips)


def _position(game: str, contrast: Contrast, chips: tuple[int, ...]) -> Position:
    now, before = (_plain_question(step, chips) for step in (contrast.now, contrast.before))
    return Position(
        game,
        now["id"],
        now["steps"][0],
        before["steps"][0]["right"],
        contrast.before.worded(contrast.before.right[0]),
        contrast.now.worded(contrast.now.right[0]),
        contrast.of_the_edition,
    )
