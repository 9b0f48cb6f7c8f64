"""Steps on whether a hand has a low, on naming it, and on picking its five cards."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations

from stud.engine import poker
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE, Category, RankedHand
from stud.hands.low import QUALIFIER, Low
from stud.hands.orders import EIGHT_OR_BETTER, LOW, HandOrder
from stud.i18n.names import CATEGORIES, LOWS
from stud.messages import Message
from stud.training.low_errors import low_misreadings
from stud.training.question import NO, YES, Answer, AnswerKind, Cited, QuestionStep, answer
from stud.training.reasons.lows import how_to_read_a_low

_PAIRED = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FULL_HOUSE)


def _names(order: HandOrder, held: int) -> dict[StrEnum, Message]:
    """What this many cards can be called, from the best down."""
    lows = list(Low)[min(held, HAND_SIZE) :]  # by its place, each is the rank of its top card
    if order == EIGHT_OR_BETTER:
        return {low: LOWS[low] for low in (*lows[: QUALIFIER - HAND_SIZE + 1], Low.NONE)}
    paired = (*_PAIRED, Category.FOUR_OF_A_KIND) if held <= HAND_SIZE else _PAIRED
    return {**{low: LOWS[low] for low in lows}, **{kind: CATEGORIES[kind] for kind in paired}}


def name_the_low(
    cards: Sequence[Card],
    order: HandOrder,
    whose: Message | None = None,
    scene: poker.Hand | None = None,
    focus: int | None = None,
) -> QuestionStep:
    low, names = order.rank(tuple(cards)), _names(order, len(cards))
    reasons = how_to_read_a_low(cards, order, None if focus is None else ("seat", focus))
    prompt = Message("step.low.prompt", "Name the low.")
    if whose:
        prompt = Message("step.low.whose", "{whose}: name the low.", whose=whose)
    return QuestionStep(
        label=whose,
        prompt=prompt,
        kind=AnswerKind.OPTION,
        scene=scene or tuple(cards),
        focus=focus,
        options=list(names.values()),
        right=[answer(names[low.kind])],
        tempting=[
            (name, answer(names[seen.kind]))
            for name, seen in low_misreadings(cards, order).items()
            if seen.kind in names
        ],
        reasons=reasons,
        clause=reasons[-1].clause if len(cards) >= HAND_SIZE else "low.boards",
        deciding=low.best,
    )


def is_there_a_low(cards: Sequence[Card]) -> QuestionStep:
    low = EIGHT_OR_BETTER.rank(tuple(cards))
    reasons = how_to_read_a_low(cards, EIGHT_OR_BETTER)
    if low.qualifies:
        so = Message(
            "why.low-qualifies",
            "The low has five different ranks, none above an eight, and so qualifies.",
        )
        reasons.append(Cited("low.qualifier", so))
    return QuestionStep(
        prompt=Message("step.has-low.prompt", "Does this hand have a low?"),
        kind=AnswerKind.OPTION,
        scene=tuple(cards),
        options=[YES, NO],
        right=[answer(YES if low.qualifies else NO)],
        tempting=[
            (name, answer(YES if seen.qualifies else NO))
            for name, seen in low_misreadings(cards, EIGHT_OR_BETTER).items()
        ],
        reasons=reasons,
        clause="low.qualifier",
        deciding=low.best,
    )


def pick_the_low(cards: Sequence[Card], order: HandOrder) -> QuestionStep:
    """Ask for the five cards of a hand that has a low."""
    low = order.rank(tuple(cards))
    fives = {answer(*five): LOW.rank(five) for five in combinations(cards, HAND_SIZE)}
    right = [answer(*low.best), *(five for five, ranked in fives.items() if ranked == low)]
    so = Message("why.low-five-play", "So {cards} make the low, and {others} are left out.")
    spare = tuple(sorted(set(cards) - set(low.best), reverse=True))
    *reasons, _ = how_to_read_a_low(cards, order)
    return QuestionStep(
        prompt=Message("step.low-five.prompt", "Pick the five cards that make the low."),
        kind=AnswerKind.CARDS,
        scene=tuple(cards),
        right=list(dict.fromkeys(right)),
        tempting=list(_other_fives(cards, order, fives)),
        reasons=[
            *(reason for reason in reasons if reason.clause != "low.order"),
            Cited("low.best-five", so, cards=low.best, others=spare),
        ],
        clause="low.best-five",
        deciding=low.best,
    )


def _other_fives(
    cards: Sequence[Card], order: HandOrder, fives: dict[Answer, RankedHand]
) -> Iterator[tuple[str, Answer]]:
    kind = order.rank(tuple(cards)).kind
    misread = {
        name: fives[answer(*seen.best)]
        for name, seen in low_misreadings(cards, order).items()
        # Whoever thinks that a pair spoils a low does not pick the pair as the low.
        if seen.qualifies and name != "pair-spoils-low"
    }
    for five, ranked in fives.items():
        names = [name for name, picked in misread.items() if picked == ranked]
        yield from ((name, five) for name in names)
        if not names and ranked.kind is kind:
            yield "higher-card-kept", five
