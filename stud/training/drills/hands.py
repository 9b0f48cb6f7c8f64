"""The drills on naming a hand, picking its best five, pushing the pot, and the odd chip."""

from collections.abc import Callable, Sequence
from functools import partial

from stud.engine import poker
from stud.hands.cards import Card
from stud.play import positions
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, Recipe, require, trap_for
from stud.training.random_positions import at_showdown
from stud.training.shapes import OF_CATEGORY, deal_to_shape
from stud.training.steps.pushing import push_the_pot, split_the_pot
from stud.training.steps.reading import name_the_hand, pick_the_best_five

Traps = Sequence[tuple[str, str]]  # a misconception, and a shape that is apt to bring it out

_PLAIN = list(OF_CATEGORY.values())
_EASILY_MISSED: Traps = (
    ("ace-never-low", "A 2 3 4 5"),
    ("straight-overlooked", "a b c d e c"),
    ("flush-overlooked", "vs ws xs ys zs x"),
    ("gap-overlooked", "a b c d f"),
    ("colour-for-suit", "vs ws xs ys zt"),
    ("full-house-overlooked", "x x x y y z z"),
)
_EASILY_MISREAD: Traps = (
    ("round-the-corner", "Q K A 2 3"),
    ("round-the-corner", "K A 2 3 4"),
    ("ace-never-low", "As 2s 3s 4s 5s Ks"),
    ("false-royal", "9s Ts Js Qs Ks Ao"),
    ("colour-for-suit", "as bs cs ds et"),
    ("gap-overlooked", "a b d e f"),
    ("ace-never-low", "A 2 3 4 5 A 5"),
)
_WITH_EXTRA_CARDS: Traps = (
    ("straight-and-flush", "as bs cs ds eo *s"),
    ("full-house-overlooked", "x x x y y y"),
    ("pair-as-kicker", "h h x x y y i"),
    ("pair-as-kicker", "x x x x y y h"),
    ("low-end", "a b c d e f"),
    ("low-end", "A 2 3 4 5 6"),
    ("lower-card-kept", "vs ws xs ys zs *s"),
)

# Two hands against each other.
CLEAR_WINS = (
    "h h / x x y y", "x x x / h h i i", "a b c d e / h h h", "h h / i i", "x x / A K",
    "vs ws xs ys zs / h h i i", "x x y y / h h z z",
)  # fmt: skip
CLOSE_CALLS: Traps = (
    ("kickers-ignored", "x x h / x x i"),
    ("kickers-ignored", "h h x x / h h x x"),
    ("straight-over-flush", "a b c d e / vs ws xs ys zs"),
    ("flush-over-full-house", "As *s *s *s *s / x x x y y"),
    ("two-pair-over-three", "h h i i / x x x"),
    ("suits-break-ties", "a b c d e / a b c d e"),
    ("ace-never-low", "A 2 3 4 5 / h h h"),
)
HAIRSBREADTHS: Traps = (
    ("kickers-ignored", "x x h i / x x h i"),
    ("kickers-ignored", "hs is js *s *s / ho io jo *o *o"),
    ("wheel-is-high", "A 2 3 4 5 / a b c d e"),
    ("second-set-first", "A A 2 2 / h h x x"),
    ("second-set-first", "x x x h h / y y y z z"),
    ("suits-break-ties", "x x h i j / x x h i j"),
    ("suits-break-ties", "h h x x i / h h x x i"),
    ("round-the-corner", "Q K A 2 3 / x x"),
)


def traps(make: Callable[..., list[QuestionStep]], *groups: Traps) -> list[Recipe]:
    return [trap_for(name, partial(make, shape=shape)) for some in groups for name, shape in some]


def one_hand(context: QuestionContext, shape: str) -> list[Card]:
    return deal_to_shape(shape, context.hand_size, context.random)[0]


def _name(context: QuestionContext, shape: str) -> list[QuestionStep]:
    return [name_the_hand(one_hand(context, shape), high_low=context.high_low)]


def _pick(context: QuestionContext, shape: str) -> list[QuestionStep]:
    return [pick_the_best_five(one_hand(context, shape), high_low=context.high_low)]


def naming(context: QuestionContext) -> Levels:
    extra = _WITH_EXTRA_CARDS[:2] if context.uses("extra-cards") else ()
    return (
        [partial(_name, shape=shape) for shape in _PLAIN],
        traps(_name, _EASILY_MISSED),
        traps(_name, _EASILY_MISREAD, extra),
    )


def picking(_: QuestionContext) -> Levels:
    return (
        [partial(_pick, shape=shape) for shape in _PLAIN[:8]],
        traps(_pick, _EASILY_MISSED),
        traps(_pick, _WITH_EXTRA_CARDS, _EASILY_MISREAD[:4]),
    )


def showdown(
    context: QuestionContext, shape: str, players: int, all_in: bool = False
) -> poker.Hand:
    """A showdown whose hands fit `shape`. With `all_in`, the shape's first hand is all-in."""
    holdings = deal_to_shape(
        shape, context.hand_size, context.random, context.players(players, players)
    )
    short = [holdings[0]] if all_in and holdings[2 : context.rules.max_players] else []
    holdings = context.random.sample(holdings, len(holdings))[: context.rules.max_players]
    return at_showdown(
        context, context.table(), holdings, [n for n, h in enumerate(holdings) if h in short]
    )


def pushes(hand: poker.Hand) -> list[QuestionStep]:
    """A step on who wins each pot, from the last side pot to the main pot."""
    pots = poker.pots_of(hand)
    return [push_the_pot(hand, pot, number, len(pots)) for number, pot in enumerate(pots)][::-1]


def push(
    context: QuestionContext, shape: str, players: int, all_in: float = 0
) -> list[QuestionStep]:
    return pushes(showdown(context, shape, players, context.random.random() < all_in))


def pushing(context: QuestionContext) -> Levels:
    sixth: Traps = [("sixth-card", "x x h i j / x x h i j")] if context.uses("extra-cards") else []
    return (
        [partial(push, shape=shape, players=2) for shape in CLEAR_WINS],
        traps(partial(push, players=3), CLOSE_CALLS),
        traps(partial(push, players=4, all_in=0.4), HAIRSBREADTHS, sixth),
    )


def _split(context: QuestionContext, shape: str, players: int = 2) -> list[QuestionStep]:
    hand = showdown(context, shape, players)
    # What those who have folded left behind.
    hand = positions.with_seat(hand, 0, paid=hand.seats[0].paid + context.random.randint(1, 11))
    steps = list(split_the_pot(hand, poker.pots_of(hand)[0]))
    require(steps)
    return steps


def splitting(context: QuestionContext) -> Levels:
    if context.uses("pot-by-low"):
        # A spare card of the lowest rank may have the lowest suit.
        low, spare = "l m n p q u u", "l m n p q l u"
        return (
            [partial(_split, shape=f"{low} / {low}")],
            [partial(_split, shape=f"{one} / {low} / u u u", players=3) for one in (low, spare)],
            [partial(_split, shape=f"{one} / {low} / {low}", players=3) for one in (low, spare)],
        )
    straights, pairs = "a b c d e / a b c d e", "x x h i j / x x h i j"
    two_pair, three_ways = "h h x x i / h h x x i", f"{straights} / a b c d e"
    # The highest card of all does not play.
    aside = "a b c d e A / a b c d e K" if context.uses("extra-cards") else pairs
    return (
        [partial(_split, shape=shape) for shape in (straights, two_pair)],
        [partial(_split, shape=s, players=3) for s in (pairs, aside, "A 2 3 4 5 / A 2 3 4 5")],
        [partial(_split, shape=s, players=3) for s in (three_ways, f"{aside} / a b c d e")],
    )
