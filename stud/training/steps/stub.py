"""Counting the stub, and what to do when it is short."""

from collections.abc import Iterator

from stud.cards import DECK
from stud.engine import poker
from stud.engine.poker.dealing import SPARE_CARDS, way_of_dealing
from stud.i18n.names import STREETS
from stud.messages import Message
from stud.training.question import Step, Way, answer, slips
from stud.training.staging import from_the_box

FROM_THE_STUB = Message("step.short.stub", "Give each player a card, from the stub alone")
WITH_THE_BURNS = Message("step.short.burns", "Give each player a card, using the burn cards too")
COMMON_CARD = Message("step.short.common", "Deal one common card")


def count_the_stub(hand: poker.Hand) -> Iterator[Step]:
    """`hand` is about to be dealt a street."""
    live = sum(len(hand.cards_of(seat)) for seat in hand.live_seats)
    burned = len(hand.burns)
    folded = len(hand.cards_out) - live - burned
    right = [answer(hand.stub)]
    tempting = {"burns-forgotten": hand.stub + burned, "folded-cards-forgotten": hand.stub + folded}
    prompt = Message(
        "step.stub.prompt",
        "Next comes {street}, and you have not yet burned for it. How many cards are in the stub?",
        street=STREETS[hand.street.number],
    )
    why = Message(
        "step.stub.why",
        "Cards in the deck: {deck}. In live hands: {live}. In folded hands: {folded}. "
        "Burned: {burned}.",
    )
    yield Step(
        label=prompt,
        prompt=prompt,
        way=Way.COUNT,
        scene=from_the_box(hand),
        right=right,
        slips=slips(right, ((name, answer(count)) for name, count in tempting.items())),
        reasons=[why.given(deck=len(DECK), live=live, folded=folded, burned=burned)],
        clause="deal.burn",
    )
    if hand.on_last_street:
        yield _how_to_deal(hand)


def _how_to_deal(hand: poker.Hand) -> Step:
    right = {"stub": FROM_THE_STUB, "burns": WITH_THE_BURNS, "common": COMMON_CARD}[
        way_of_dealing(hand)
    ]
    players, stub = len(hand.live_seats), hand.stub
    tempting = [("common-card-too-soon", COMMON_CARD)]
    tempting.append(
        ("spare-cards-forgotten" if stub >= players else "stub-not-counted", FROM_THE_STUB)
    )
    tempting.append(
        ("burns-too-soon" if right is FROM_THE_STUB else "burns-always-do", WITH_THE_BURNS)
    )
    enough = Message(
        "step.short.enough",
        "Cards in the stub: {stub}. Players: {players}. That is enough to deal as usual.",
    )
    short = [event for event in hand.events if event.clause == "deal.short-deck"]
    usual = Message(
        "step.short.usual",
        "The usual deal takes a card each, a burn card and a bottom card: {number} in all.",
        number=players + SPARE_CARDS,
    )
    prompt = Message("step.short.prompt", "How do you deal the last card?")
    return Step(
        label=prompt,
        prompt=prompt,
        way=Way.OPTION,
        scene=from_the_box(hand),
        options=[FROM_THE_STUB, WITH_THE_BURNS, COMMON_CARD],
        right=[answer(right)],
        slips=slips([answer(right)], ((name, answer(option)) for name, option in tempting)),
        reasons=[usual, *short] if short else [enough.given(stub=stub, players=players)],
        clause="deal.short-deck",
    )
