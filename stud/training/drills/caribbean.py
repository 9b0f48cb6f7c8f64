"""The Caribbean Stud drills: whether the dealer qualifies, paying a hand, and the jackpot."""

from collections.abc import Sequence
from functools import partial

from stud.engine.caribbean import MeterShare, Outcome
from stud.hands.high import HAND_SIZE, Category
from stud.training.drills.hands import CLOSE_CALLS, HAIRSBREADTHS
from stud.training.live_table import (
    FAILING,
    ODD_ANTES,
    QUALIFYING,
    ROUND_ANTES,
    bets_placed,
    played,
    unrelated_hands,
)
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, Recipe, require, trap_for
from stud.training.shapes import OF_CATEGORY, deal_to_shape
from stud.training.steps.caribbean import does_the_dealer_qualify, settle_the_spot
from stud.training.steps.jackpot import in_paying_order, pay_the_jackpot


def _qualify(context: QuestionContext, shape: str) -> list[QuestionStep]:
    return [does_the_dealer_qualify(context.book.caribbean, unrelated_hands(context, [shape])[0])]


def qualifying(_: QuestionContext) -> Levels:
    return [
        [partial(_qualify, shape=shape) for shape in shapes]
        for shapes in (
            ("A K", "h h", "x x y y", "Q 9", "J 8", "v w x y z"),
            ("A K 4 3 2", "A Q J T", "K Q J 9", "2 2", "3 3 4 5", "A Q", "A K"),
            ("A 2 3 4 5", "As Qs *s *s *t", "a b c d f", "vs ws xs ys zs", "a b c d e",
             "K Q J T 8", "A 2 3 4 6", "A K 2 3"),
        )
    ]  # fmt: skip


def _pay(
    context: QuestionContext, shape: str, antes: Sequence[int], either_way: bool = False
) -> list[QuestionStep]:
    hands = deal_to_shape(shape, HAND_SIZE, context.random)
    if either_way:
        context.random.shuffle(hands)
    return [settle_the_spot(played(bets_placed(context, 1, antes), hands), 0)]


def paying(_: QuestionContext) -> Levels:
    def against(dealers: Sequence[str], antes: Sequence[int], *hands: Category) -> list[Recipe]:
        return [
            partial(_pay, shape=f"{OF_CATEGORY[hand]} / {dealers[at % len(dealers)]}", antes=antes)
            for at, hand in enumerate(hands)
        ]

    def close(*traps: tuple[str, str]) -> list[Recipe]:
        pay = partial(_pay, antes=ODD_ANTES, either_way=True)
        return [trap_for(name, partial(pay, shape=shape)) for name, shape in traps]

    low, middling, high = list(Category)[:4], list(Category)[3:7], list(Category)[7:]
    ace_king = [("kickers-ignored", "A K h / A K h"), ("dealer-wins-ties", "A K x y z / A K x y z")]
    return (
        against(QUALIFYING, ROUND_ANTES, *low, Category.PAIR)
        + against(FAILING, ROUND_ANTES, *low[:2]),
        against(QUALIFYING, ODD_ANTES, *middling)
        + against(FAILING, ODD_ANTES, *middling[1:3])
        + close(*CLOSE_CALLS[:2]),
        against(QUALIFYING, ODD_ANTES, *high)
        + against(FAILING, ODD_ANTES, high[0])
        + close(*ace_king, *HAIRSBREADTHS[:4]),
    )


def _prizes(
    context: QuestionContext,
    shapes: Sequence[str],
    dealers: Sequence[str] = QUALIFYING,
    antes: Sequence[int] = ROUND_ANTES,
    outcome: Outcome | None = None,
    bet: bool = True,
) -> list[QuestionStep]:
    spots = range(len(shapes))
    hands = unrelated_hands(
        context, [*context.random.sample(shapes, len(shapes)), context.random.choice(dealers)]
    )
    table = bets_placed(context, len(shapes), antes, spots if bet else spots[1:])
    round = played(table, hands, folds=spots if outcome is Outcome.FOLD else ())
    require(outcome in (None, round.table.spots[0].outcome))
    return [pay_the_jackpot(round, spot) for spot in in_paying_order(round, spots)]


def jackpots(context: QuestionContext) -> Levels:
    prizes = context.book.caribbean.jackpot_bet.prizes
    winning = [OF_CATEGORY[hand] for hand in Category if hand in prizes]
    shares = [OF_CATEGORY[h] for h in Category if isinstance(prizes.get(h), MeterShare)] or winning
    just_short = [OF_CATEGORY[hand] for hand in Category if hand not in prizes][-2:]
    beating = [OF_CATEGORY[Category.FOUR_OF_A_KIND], OF_CATEGORY[Category.FULL_HOUSE]]
    return (
        [partial(_prizes, shapes=[shape]) for shape in winning + just_short],
        [
            *(partial(_prizes, shapes=[shape], dealers=FAILING) for shape in winning[-3:]),
            partial(_prizes, shapes=winning[:1], dealers=beating, outcome=Outcome.LOSS),
            partial(_prizes, shapes=winning[:1], outcome=Outcome.FOLD),
            partial(_prizes, shapes=winning[:1] * 2, bet=False),
            partial(_prizes, shapes=["vs ws xs ys zt"]),
        ],
        [
            *(partial(_prizes, shapes=[shape], antes=ODD_ANTES) for shape in shares[:2]),
            partial(_prizes, shapes=["As 2s 3s 4s 5s"], antes=ODD_ANTES),
            *(
                partial(_prizes, shapes=[shares[a], shares[b]], antes=ODD_ANTES)
                for a, b in ((0, 0), (0, -1), (-1, -1))
            ),
        ],
    )
