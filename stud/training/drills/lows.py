"""The drills on whether there is a low, on reading one, and on which low wins."""

from functools import partial

from stud.engine import poker
from stud.hands.orders import HandOrder
from stud.training.drills.hands import Traps, one_hand, push, showdown, traps
from stud.training.question import QuestionStep, screen_only
from stud.training.question_context import Levels, QuestionContext, require
from stud.training.steps.halves import who_has_a_half
from stud.training.steps.lows import is_there_a_low, name_the_low, pick_the_low

_EASILY_MISSED: Traps = (
    ("ace-high-in-low", "A m n p r u"),
    ("pair-spoils-low", "l m n p q m"),
    ("straight-spoils-low", "3 4 5 6 7 u"),
    ("flush-spoils-low", "ls ms ns ps rs u"),
)
_EASILY_MISREAD: Traps = (
    ("pair-spoils-low", "l m n p r l n"),
    ("pair-spoils-low", "l m n q r n n"),
    ("straight-spoils-low", "A 2 3 4 5 5"),
    ("flush-spoils-low", "2s 3s 4s 5s 6s 8"),
)
_WITH_NO_QUALIFIER: Traps = (
    ("pair-counted", "l m n p l u u"),
    ("pair-counted", "l m n p l m p"),
    ("pair-counted", "l m n l m n n"),
)

# Lows against each other.
CLEAR_LOWS = ("l m n p q u u / l m n p r u u", "l m n p r u u / l m n u u", "m n p q r / l m n p q")
CLOSE_LOWS: Traps = (
    ("low-from-the-bottom", "m n p q r u u / l m n p 8 u u"),
    ("low-from-the-bottom", "3 4 5 6 8 u u / A 2 3 7 8 u u"),
    ("top-card-only", "l m n p r u u / l m n q r u u"),
    ("ace-high-in-low", "A m n p q u u / m n p q r u u"),
    ("straight-spoils-low", "2 3 4 5 6 u u / A 2 3 5 7 u u"),
    ("pair-spoils-low", "l m n p q m u / l m n p r u u"),
)
CLOSEST_LOWS: Traps = (
    ("top-card-only", "l n p q r u u / m n p q r u u"),
    ("low-from-the-bottom", "2 3 4 5 7 u u / A 2 4 6 7 u u"),
    ("suits-break-ties", "l m n p q u u / l m n p q u u"),
    ("sixth-card", "l m n p q r u / l m n p q u u"),
    ("flush-spoils-low", "ls ms ns ps qs u u / l m n p r u u"),
    ("pair-counted", "l m n p m u u / m n p q r u u"),
)


def _low_order(context: QuestionContext) -> HandOrder:
    return context.rules.pot_orders[-1]


def _has_a_low(context: QuestionContext, shape: str) -> list[QuestionStep]:
    return [is_there_a_low(one_hand(context, shape))]


def qualifying(_: QuestionContext) -> Levels:
    missed: Traps = (("nine-qualifies", "l m n p 9 u u"), ("pair-counted", "l m n p m u u"))
    imagined: Traps = (
        ("pair-counted", "l m n p l m p"),
        ("pair-counted", "l m n p n n u"),
        ("nine-qualifies", "5 6 7 8 9 u u"),
        ("nine-qualifies", "A m n p 9 m u"),
    )
    beside_a_high: Traps = (
        ("same-five-both-ways", "3 4 5 6 7 8 9"),
        ("same-five-both-ways", "ls ms ns p r us us"),
        ("straight-spoils-low", "4 5 6 7 8 9 T"),
        ("pair-spoils-low", "l m n p r l n"),
    )
    plain = ("l m n p q u u", "l m n u u u u", "l n p q r", "l m n p u u u")
    return (
        [partial(_has_a_low, shape=shape) for shape in plain],
        traps(_has_a_low, missed, _EASILY_MISSED, missed),
        traps(_has_a_low, imagined, beside_a_high),
    )


def _read(context: QuestionContext, shape: str) -> list[QuestionStep]:
    cards, order = one_hand(context, shape), _low_order(context)
    require(order.rank(tuple(cards)).qualifies)
    picking = [pick_the_low(cards, order)] if context.uses("extra-cards") else []
    if context.high_low:  # being asked for its cards shows that there is a low
        picking = [screen_only(step) for step in picking]
    return [name_the_low(cards, order), *picking]


def reading(context: QuestionContext) -> Levels:
    plain = ["l m n p q", "l m n p q u u", "m n p q r u u", "l m n p r"]
    hardest: Traps = (
        ("same-five-both-ways", "ls ms ns p r us us"),
        ("pair-counted", "l m n p q l m"),
    )
    if context.uses("pot-by-low"):
        plain, hardest = [*plain, "l m n u", "l m u u"], _WITH_NO_QUALIFIER
    return (
        [partial(_read, shape=shape) for shape in plain],
        traps(_read, _EASILY_MISSED),
        traps(_read, _EASILY_MISREAD, hardest),
    )


def _best_low(
    context: QuestionContext, shape: str, players: int, all_in: float = 0
) -> list[QuestionStep]:
    if not context.high_low:
        return push(context, shape, players, all_in)
    hand = showdown(context, shape, players)
    return [who_has_a_half(hand, poker.pots_of(hand)[0], _low_order(context))]


def comparing(context: QuestionContext) -> Levels:
    none: Traps = (("nine-qualifies", "l m n p 9 u u / m n p u u u / l u u u u"),)
    paired: Traps = (
        ("ace-high-in-low", "A A n n p p q / m m n n q q r"),
        ("pair-counted", "l l m m n n p / h i j q r q r"),
    )
    # Two players alone, since any other hand would be likely to beat these.
    special = traps(partial(_best_low, players=2), none if context.high_low else paired)
    return (
        [partial(_best_low, shape=shape, players=2) for shape in CLEAR_LOWS],
        traps(partial(_best_low, players=3), CLOSE_LOWS),
        [*traps(partial(_best_low, players=4, all_in=0.4), CLOSEST_LOWS), *special],
    )
