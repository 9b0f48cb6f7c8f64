"""Reading a hand, and picking the five cards that play."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from stud.cards import Card
from stud.engine.ranking import reading
from stud.hands import HAND_SIZE, Category, RankedHand, rank_hand
from stud.i18n.names import CATEGORIES
from stud.messages import Message
from stud.training.misreading import misreadings
from stud.training.question import Answer, Scene, Step, Way, answer, slips


def name_the_hand(
    cards: Sequence[Card],
    whose: Message | None = None,
    scene: Scene = None,
    focus: int | None = None,
) -> Step:
    hand, reasons = rank_hand(cards), reading(rank_hand(cards), len(cards))
    right = [answer(CATEGORIES[hand.category])]
    prompt = Message("step.name.prompt", "Name the hand.")
    if whose:
        prompt = Message("step.name.whose", "{whose}: name the hand.", whose=whose)
    return Step(
        label=whose or prompt,
        prompt=prompt,
        way=Way.OPTION,
        scene=scene or tuple(cards),
        focus=focus,
        options=[CATEGORIES[category] for category in Category],
        right=right,
        slips=slips(right, ((n, answer(CATEGORIES[s.category])) for n, s in misreadings(cards))),
        reasons=reasons,
        clause=reasons[0].clause if len(cards) >= HAND_SIZE else "hand.exposed",
        deciding=hand.best,
    )


def pick_the_best_five(cards: Sequence[Card]) -> Step:
    hand = rank_hand(cards)
    fives = {answer(*five): rank_hand(five) for five in combinations(cards, HAND_SIZE)}
    right = [answer(*hand.best), *(five for five, ranked in fives.items() if ranked == hand)]
    prompt = Message("step.best-five.prompt", "Pick the five cards that play.")
    return Step(
        label=prompt,
        prompt=prompt,
        way=Way.CARDS,
        scene=tuple(cards),
        right=list(dict.fromkeys(right)),
        slips=slips(right, _other_fives(cards, hand, fives)),
        reasons=reading(hand, len(cards)),
        clause="hand.kickers",
        deciding=hand.best,
    )


def _other_fives(
    cards: Sequence[Card], best: RankedHand, fives: dict[Answer, RankedHand]
) -> Iterator[tuple[str, Answer]]:
    misread = [(name, fives[answer(*seen.best)]) for name, seen in misreadings(cards)]
    for five, ranked in fives.items():
        names = [name for name, picked in misread if picked == ranked]
        yield from ((name, five) for name in names)
        if not names and ranked.category is best.category:
            yield "lower-card-kept", five
