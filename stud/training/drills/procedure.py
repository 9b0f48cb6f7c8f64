"""The drill on the live table's procedure. Each question is one moment of a whole round."""

from functools import partial

from stud.hands.high import Category
from stud.training.live_table import QUALIFYING
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext
from stud.training.shapes import UnsuitableDeal
from stud.training.simulator.caribbean import happenings

_NEXT = "step.task.prompt"


def _moment(context: QuestionContext, prompt: str, clause: str | None = None) -> list[QuestionStep]:
    """The first step of a round that has this prompt's id, and any clause that is given."""
    prizes = (bet.prizes for bet in context.book.caribbean.side_bets.values() if bet.progressive)
    best = next(iter(next(prizes))) if clause == "live.verify" else Category.PAIR
    for step in happenings(context, context.random.randint(2, 4), best, QUALIFYING):
        if (
            isinstance(step, QuestionStep)
            and step.prompt.id == prompt
            and clause in (None, step.clause)
        ):
            return [step]
    raise UnsuitableDeal


def in_order(context: QuestionContext) -> Levels:
    last = [
        "live.announce",
        "live.settle",
        *(["live.verify"] if context.uses("progressive") else []),
    ]
    levels = (
        (["first-card", "decides"], ["live.close", "live.shuffle", "live.deal"]),
        (["bets", "fold", "backbet"], ["live.decisions", "live.turn"]),
        (["settles", "bets", "fold"], last),
    )
    return [
        [
            *(partial(_moment, prompt=f"step.{name}.prompt") for name in prompts),
            *(partial(_moment, prompt=_NEXT, clause=task) for task in tasks),
        ]
        for prompts, tasks in levels
    ]
