"""The drills on splitting a pot between high and low, and on quartering it."""

from dataclasses import replace
from functools import partial

from stud.engine import poker
from stud.training.drills.hands import Traps, showdown, traps
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, require, trap_for
from stud.training.random_positions import deep_stack
from stud.training.steps.halves import divide_the_pot

_LOW, _WORSE_LOW = "l m n p q u u", "l m n p r u u"
_HIGH, _NO_LOW = "h h h i j r", "h h i j k"

CLEAR_SPLITS = (f"{_LOW} / {_HIGH}", f"{_WORSE_LOW} / h h i i j", f"{_HIGH} / i i j k l m")
CLOSE_SPLITS: Traps = (
    ("one-way-only", f"2 3 4 5 6 u u / {_WORSE_LOW} / {_NO_LOW}"),
    ("nine-qualifies", f"l m n p 9 u u / {_HIGH} / i i j k"),
    ("low-from-the-bottom", f"3 4 5 6 8 u u / A 2 3 7 8 u u / {_NO_LOW}"),
    ("pair-spoils-low", f"l m n p q m u / {_WORSE_LOW} / {_HIGH}"),
    ("pair-counted", f"l m n p m u u / {_HIGH} / i i j k"),
)
QUARTERS = (f"{_LOW} / {_LOW} / {_HIGH}", f"l m n p q l m / {_LOW}")
_HIGHS_TIE = f"9 T J Q K / 9 T J Q K / {_LOW}"
_SIXTHS = f"{_LOW} / {_LOW} / {_LOW} / {_HIGH}"


def high_low_showdown(
    context: QuestionContext, shape: str, multiple: int = 0, all_in: bool = False
) -> poker.Hand:
    """A showdown whose main pot is a `multiple` of that many chips, or else of any size.

    With `all_in`, the shape's first hand is all-in.
    """
    hand = showdown(context, shape, shape.count("/") + 1, all_in)
    main = poker.pots_of(hand)[0].amount
    dead = -main % multiple if multiple else context.random.randint(1, 11)
    if not dead or len(hand.seats) == context.rules.max_players:
        return hand
    # The chips are those of one more seat, which has folded.
    dead = min(dead, *(seat.paid for seat in hand.seats))
    folded = poker.Seat(deep_stack(context, hand.table), paid=dead, status=poker.Status.FOLDED)
    return replace(hand, seats=(*hand.seats, folded))


def _divide(
    context: QuestionContext,
    shape: str,
    multiple: int = 0,
    all_in: bool = False,
    ties: bool = False,
) -> list[QuestionStep]:
    """Divide each pot, the side pot first. With `ties`, some half is tied, and otherwise none."""
    hand = high_low_showdown(context, shape, multiple, all_in)
    pots = poker.pots_of(hand)
    require(bool(pots[1:]) == all_in)
    steps = [
        step
        for number, pot in reversed(list(enumerate(pots)))
        for step in divide_the_pot(
            hand, pot, context.random, number, len(pots), most=1 if all_in else 2
        )
    ]
    require(ties == any(len(step.right[0]) > 1 for step in steps))
    return steps


def halving(_: QuestionContext) -> Levels:
    side_pots: Traps = (
        ("all-in-low-counts", f"{_LOW} / {_HIGH} / i i j k"),
        ("all-in-wins-all", f"{_LOW} / {_WORSE_LOW} / {_HIGH}"),
        ("all-in-wins-all", f"{_HIGH} / {_LOW} / i i j k"),
    )
    odd = trap_for("odd-chip-to-low", partial(_divide, shape=CLEAR_SPLITS[0]))
    return (
        [partial(_divide, shape=shape, multiple=2) for shape in CLEAR_SPLITS],
        [*traps(_divide, CLOSE_SPLITS), odd],
        [*traps(partial(_divide, all_in=True), side_pots), odd],
    )


def _with_an_odd_chip(context: QuestionContext, shape: str) -> list[QuestionStep]:
    steps = _divide(context, shape, ties=True)
    odd = ("pot.odd-chip", "pot.odd-chip-low")
    require(any(getattr(r, "clause", "") in odd for step in steps for r in step.reasons))
    return steps


def quartering(_: QuestionContext) -> Levels:
    tied = partial(_divide, ties=True)
    wheels = "A 2 3 4 5 u u / A 2 3 4 5 u u"
    return (
        [partial(tied, shape=shape, multiple=4) for shape in QUARTERS],
        [
            *(partial(tied, shape=shape, multiple=4) for shape in (QUARTERS[1], _HIGHS_TIE)),
            partial(tied, shape=_SIXTHS, multiple=6),
            trap_for("odd-chip-to-low", partial(tied, shape=QUARTERS[0])),
        ],
        [
            *(partial(_with_an_odd_chip, shape=s) for s in (*QUARTERS, _HIGHS_TIE, _SIXTHS)),
            trap_for("halved-both-ways", partial(tied, shape=wheels)),
            partial(tied, shape=QUARTERS[0], all_in=True),
            partial(tied, shape=f"{_HIGH} / {QUARTERS[1]}", all_in=True),
        ],
    )
