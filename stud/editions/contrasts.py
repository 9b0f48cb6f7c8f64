"""Finding positions in which the engine gives one answer now, and gave another before.

A situation is played twice from the same random seed: under the new edition, and under that
edition with one change undone. The first step that shows the same table in both, and has another
answer, is an example of that change.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from stud.engine import caribbean, poker
from stud.engine.events import Event
from stud.engine.states import State
from stud.errors import IllegalAction
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.training.question import NO, YES, AnswerKind, QuestionStep, Scene, answer
from stud.training.question_context import QuestionContext
from stud.training.shapes import UnsuitableDeal

MOST_TRIES = 240

Situation = Callable[[QuestionContext], Iterable[QuestionStep]]


@dataclass(frozen=True)
class Trial:
    """One change, as two books that differ in nothing else, and where to look for its effect."""

    game: str
    now: RuleBook
    undone: RuleBook
    before: RuleBook | None  # the whole earlier edition, if its tables can be told from these
    situations: Sequence[Situation]


@dataclass(frozen=True)
class Contrast:
    now: QuestionStep
    before: QuestionStep
    # False if the earlier edition had no such table, so that `before` has only one change undone.
    of_the_edition: bool


def contrasts(trial: Trial, count: int) -> list[Contrast]:
    """Up to `count` different positions that the change decides, from its situations in turn."""
    found: dict[str, Contrast] = {}
    for seed, situation in zip(range(MOST_TRIES), cycle(trial.situations), strict=False):
        if contrast := _contrast(trial, situation, seed):
            found.setdefault(repr(_shown(contrast.now)), contrast)
        if sum(each.of_the_edition for each in found.values()) >= count or len(found) > 3 * count:
            break
    return sorted(found.values(), key=lambda each: not each.of_the_edition)[:count]


def _contrast(trial: Trial, situation: Situation, seed: int) -> Contrast | None:
    def steps(book: RuleBook) -> Iterator[QuestionStep]:
        # A situation may try what one edition forbids, such as an exchange.
        with suppress(UnsuitableDeal, IllegalAction):
            yield from situation(QuestionContext(book, trial.game, Random(seed)))

    for at, (now, undone) in enumerate(zip(steps(trial.now), steps(trial.undone), strict=False)):
        if _differ(now, undone):
            step = trial.before and next(islice(steps(trial.before), at, None), None)
            if step and _differ(now, step):
                return Contrast(now, step, of_the_edition=True)
            return Contrast(now, undone, of_the_edition=False)
    return None


def _differ(now: QuestionStep, before: QuestionStep) -> bool:
    """Whether two steps ask the same, and no answer is right in both."""
    # Only the picture of `now` is shown, so the other answer must not rest on another meter.
    same = _shown(now) == _shown(before) and _meter(before) in (0, _meter(now))
    return same and {*now.right}.isdisjoint(before.right)


def _meter(step: QuestionStep) -> int:
    return step.scene.jackpot.meter if isinstance(step.scene, caribbean.Table) else 0


def _shown(step: QuestionStep) -> object:
    told = [(each.kind, each.data) for each in step.story if isinstance(each, Event)]
    match step.scene:
        case poker.Hand(seats=seats, stakes=stakes, table=table):
            held = [(seat.cards, seat.stack, seat.paid, seat.live) for seat in seats]
            scene: object = (held, table.chip, stakes.small_bet, stakes.big_bet, stakes.bring_in)
        case caribbean.Table(dealer=dealer, spots=spots):
            scene = (dealer, [(spot.cards, spot.ante, spot.side_bets) for spot in spots])
        case _:
            scene = list(step.story)
    return step.prompt, list(step.options), told, scene


def is_it_allowed(
    clause: str, prompt: Message, attempt: Callable[[], State], scene: Scene = None
) -> QuestionStep:
    """Ask whether the engine accepts what `attempt` tries."""
    try:
        reasons: list[Event | IllegalAction] = [e for e in attempt().events if e.clause == clause]
        right = YES
    except IllegalAction as refusal:
        reasons, right = [refusal], NO
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.OPTION,
        scene=scene,
        options=[YES, NO],
        right=[answer(right)],
        reasons=reasons,
        clause=clause,
    )


def in_words(step: QuestionStep, story: Message) -> QuestionStep:
    """A step with a sentence in place of its picture, which would show the terms that it asks."""
    reasons = [step.told(reason) for reason in step.reasons]
    return replace(step, scene=None, story=[story], reasons=reasons, tempting=(), focus=None)
