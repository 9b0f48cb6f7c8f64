"""Steps that read and compare hands."""

from enum import StrEnum

from stud.cases.run import ComparedHands, Run, expect, expect_true
from stud.cases.vocabulary import Vocabulary
from stud.engine.checks import require_one_deck
from stud.engine.ranking import deciding_point, reading, winners_among
from stud.errors import InputError
from stud.hands.cards import Card, Cards, known
from stud.hands.high import RankedHand
from stud.messages import Message

steps = Vocabulary()


@steps.given(Message("step.order", "the hands are read {order}"))
def hands_are_read(run: Run, order: str) -> None:
    run.configure(order=order)


@steps.given(Message("step.hand", "hand {number} is {cards}"))
def hand_is(run: Run, number: int, cards: Cards) -> None:
    hands = run.comparison.hands | {number: all_known(cards)}
    require_one_deck(card for hand in hands.values() for card in hand)
    order = run.comparison.order
    events = reading(order.rank(hands[number]), len(cards))
    run.history.append(ComparedHands(hands, order=order, events=tuple(events)))


@steps.then(Message("step.ranks-as", "hand {number} ranks as {category}"))
def ranks_as(run: Run, number: int, category: StrEnum) -> None:
    expect(category, _ranked(run, number).kind)


@steps.then(Message("step.cards-that-play", "the cards that play in hand {number} are {cards}"))
def cards_that_play(run: Run, number: int, cards: Cards) -> None:
    hand = _ranked(run, number)
    best = hand.best if hand.qualifies else ()
    if sorted(all_known(cards)) != sorted(best):
        expect(cards, best)


@steps.then(Message("step.hand-wins", "hand {number} wins"))
def hand_wins(run: Run, number: int) -> None:
    expect([number], _winners(run))


@steps.then(Message("step.hands-tie", "the hands tie"))
def hands_tie(run: Run) -> None:
    expect(list(run.comparison.hands), _winners(run))


@steps.then(Message("step.no-hand-wins", "no hand qualifies"))
def no_hand_qualifies(run: Run) -> None:
    expect_true(not _winners(run))


def all_known(cards: Cards) -> tuple[Card, ...]:
    if None in cards:
        raise InputError(Message("step.unknown-card", "Every card in this step must be known."))
    return known(cards)


def _ranked(run: Run, number: int) -> RankedHand:
    if number not in run.comparison.hands:
        raise InputError(
            Message("step.no-hand", "Hand {number} has not been given.", number=number)
        )
    return run.comparison.order.rank(run.comparison.hands[number])


def _winners(run: Run) -> list[int]:
    hands = run.comparison.hands
    ranked = {number: _ranked(run, number) for number in (hands if len(hands) > 1 else (1, 2))}
    winners, why = winners_among(ranked), deciding_point(ranked.values())
    run.history.append(ComparedHands(hands, tuple(winners), run.comparison.order, events=(why,)))
    return winners
