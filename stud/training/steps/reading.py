"""Steps on naming a hand, and on picking the five cards that play."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from stud.engine import caribbean, poker
from stud.engine.ranking import THE_DEALER, Holder
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE, Category, RankedHand, rank_hand
from stud.i18n.names import CATEGORIES
from stud.messages import Message
from stud.training.question import Answer, AnswerKind, QuestionStep, Scene, answer
from stud.training.reading_errors import misread_causes, misreadings
from stud.training.reasons.hands import how_to_pick, how_to_read


def name_the_hand(
    cards: Sequence[Card],
    whose: Message | None = None,
    scene: Scene = None,
    focus: int | None = None,
    *,
    high_low: bool = False,
) -> QuestionStep:
    """With `high_low`, the cards play for low too, and so the prompt says which hand is meant."""
    holder = _holder(scene, focus)
    hand, reasons = rank_hand(cards), how_to_read(cards, holder)
    right = [answer(CATEGORIES[hand.category])]
    prompt = Message("step.name.prompt", "Name the hand.")
    if high_low:
        prompt = Message("step.name-high.prompt", "Name the high hand.")
    if whose and high_low:
        prompt = Message("step.name-high.whose", "{whose}: name the high hand.", whose=whose)
    elif whose:
        prompt = Message("step.name.whose", "{whose}: name the hand.", whose=whose)
    return QuestionStep(
        label=whose,
        prompt=prompt,
        kind=AnswerKind.OPTION,
        scene=scene or tuple(cards),
        focus=focus,
        options=[CATEGORIES[category] for category in Category],
        right=right,
        tempting=[
            (cause, answer(CATEGORIES[seen.category]))
            for cause, seen in misread_causes(cards, holder)
        ],
        reasons=reasons,
        clause=reasons[-1].clause if len(cards) >= HAND_SIZE else "hand.exposed",
        deciding=hand.best,
    )


def _holder(scene: Scene, focus: int | None) -> Holder | None:
    if isinstance(scene, caribbean.Table):
        return THE_DEALER if focus is None else ("spot", focus)
    return ("seat", focus or 0) if isinstance(scene, poker.Hand) else None


def pick_the_best_five(cards: Sequence[Card], *, high_low: bool = False) -> QuestionStep:
    hand = rank_hand(cards)
    fives = {answer(*five): rank_hand(five) for five in combinations(cards, HAND_SIZE)}
    right = [answer(*hand.best), *(five for five, ranked in fives.items() if ranked == hand)]
    prompt = Message("step.best-five.prompt", "Pick the five cards that play.")
    if high_low:
        prompt = Message("step.high-five.prompt", "Pick the five cards that play for high.")
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.CARDS,
        scene=tuple(cards),
        right=list(dict.fromkeys(right)),
        tempting=list(_other_fives(cards, hand, fives)),
        reasons=list(how_to_pick(cards)),
        clause="hand.best-five",
        deciding=hand.best,
    )


def _other_fives(
    cards: Sequence[Card], best: RankedHand, fives: dict[Answer, RankedHand]
) -> Iterator[tuple[str, Answer]]:
    misread = [(name, fives[answer(*seen.best)]) for name, seen in misreadings(cards)]
    for five, ranked in fives.items():
        names = [name for name, picked in misread if picked == ranked]
        # The other misreadings go by rank alone, and so fit any five cards of the same ranks.
        if "colour-for-suit" in names and "colour-for-suit" not in dict(misreadings(ranked.best)):
            names.remove("colour-for-suit")
        yield from ((name, five) for name in names)
        if not names and ranked.category is best.category:
            yield "lower-card-kept", five
