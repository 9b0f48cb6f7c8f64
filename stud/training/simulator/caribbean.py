"""A whole round of Caribbean Stud with several players, as the steps of one question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from stud.common.money import CENT
from stud.engine import caribbean
from stud.hands.cards import Card
from stud.hands.high import Category, rank_hand
from stud.i18n.names import DEALER, SPOT
from stud.messages import Message
from stud.training.drills.caribbean import (
    FAILING,
    ODD_ANTES,
    QUALIFYING,
    ROUND_ANTES,
    bets_placed,
    unrelated_hands,
)
from stud.training.question import AnswerKind, Cited, QuestionStep, answer
from stud.training.question_context import Levels, QuestionContext
from stud.training.shapes import OF_CATEGORY
from stud.training.simulator.story import StepOrEvent, with_stories
from stud.training.steps.caribbean import (
    SettledRound,
    does_the_dealer_qualify,
    in_paying_order,
    pay_the_jackpot,
    settle_the_spot,
)
from stud.training.steps.reading import name_the_hand
from stud.training.steps.tries import ALLOW, STOP

_IN_ORDER = Message(
    "why.decides-first", "The hands decide in the order of their spots, so spot {spot} is first."
)


def _who_decides(table: caribbean.Table) -> QuestionStep:
    right = [answer(table.to_act or 0)]
    prompt = Message("step.decides.prompt", "Whose decision do you ask for first?")
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEAT,
        scene=replace(caribbean.view(table), events=()),
        right=right,
        tempting=[("wrong-end", answer(table.anted_spots[-1]))],
        reasons=[Cited("caribbean.decision-order", _IN_ORDER, spot=table.to_act)],
        clause="caribbean.decision-order",
    )


def _check_the_backbet(table: caribbean.Table, spot: int, error: int) -> QuestionStep:
    """Ask whether to allow a BackBet that is `error` antes too large, or too small if negative."""
    plays = caribbean.apply(table, caribbean.Play(spot)).events[0]
    put_out = plays.data["amount"] + error * table.spots[spot].ante
    right = [answer(STOP if error else ALLOW)]
    due = Message(
        "why.backbet-due",
        "Spot {spot}’s ante is {ante}, so the BackBet should be {ante} × {odds} = {amount}.",
    )
    verdict = Message("why.allow-backbet", "Spot {spot} has put out {tried}, so allow the BackBet.")
    if error:
        verdict = Message(
            "why.stop-backbet",
            "Spot {spot} has put out {tried} and not {amount}, so stop the BackBet.",
        )
    sums = {"ante": table.spots[spot].ante, "amount": plays.data["amount"], "tried": put_out}
    odds = table.rules.backbet_multiple
    prompt = Message(
        "step.backbet.prompt",
        "Spot {spot} puts out a BackBet of {amount}. What do you do?",
        spot=spot + 1,
        amount=put_out * CENT,
    )
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.OPTION,
        scene=replace(caribbean.view(table), events=()),
        focus=spot,
        options=[ALLOW, STOP],
        right=right,
        tempting=[("any-backbet", answer(ALLOW))],
        reasons=[
            Cited(plays.clause, says, spot=spot, odds=odds, **sums) for says in (due, verdict)
        ],
        clause=plays.clause,
    )


def _round(
    context: QuestionContext, table: caribbean.Table, hands: Sequence[list[Card]]
) -> Iterator[StepOrEvent]:
    *players, dealer = map(tuple, hands)
    meter = table.jackpot.meter
    table = caribbean.apply(table, caribbean.Deal(tuple(players), dealer))
    yield from (event for event in table.events if event.kind == "dealer-dealt")
    yield _who_decides(table)
    careless = context.random.randrange(len(players))
    while (spot := table.to_act) is not None:
        plays = spot == careless or rank_hand(players[spot]) >= table.rules.lowest_qualifier
        if plays and (spot == careless or context.random.random() < 0.4):
            error = context.random.choice((-1, 1))
            yield _check_the_backbet(table, spot, error if spot == careless else 0)
        table = caribbean.apply(table, caribbean.Play(spot) if plays else caribbean.Fold(spot))
        yield table.events[0]
    round = SettledRound(table, meter)
    yield name_the_hand(dealer, DEALER, round.scene)
    yield does_the_dealer_qualify(table.rules, dealer, round.scene)
    for number, held in enumerate(table.spots):
        if held.backbet:
            yield name_the_hand(held.cards, SPOT.given(number=number + 1), round.scene, number)
            yield settle_the_spot(round, number)
    with_the_bet = (number for number, held in enumerate(table.spots) if held.side_bet)
    yield from (pay_the_jackpot(round, number) for number in in_paying_order(round, with_the_bet))


def _deal(
    context: QuestionContext, spots: int, best: Category, dealers: Sequence[str]
) -> list[QuestionStep]:
    random, kinds = context.random, list(Category)
    shapes = [OF_CATEGORY[random.choice(kinds[:4])] for _ in range(spots - 1)] + [OF_CATEGORY[best]]
    hands = unrelated_hands(context, [*random.sample(shapes, spots), random.choice(dealers)])
    strongest = max(range(spots), key=lambda spot: rank_hand(hands[spot]))
    side_bets = {strongest, random.randrange(spots)} if spots > 3 else ()
    table = bets_placed(context, spots, ODD_ANTES if spots > 3 else ROUND_ANTES, side_bets)
    return with_stories(_round(context, table, hands))


def caribbean_rounds(_: QuestionContext) -> Levels:
    kinds = list(Category)
    return [
        [
            partial(_deal, spots=spots, best=best, dealers=dealers)
            for dealers in (QUALIFYING, (*QUALIFYING, *FAILING))
            for best in bests
        ]
        for spots, bests in ((3, kinds[2:5]), (4, kinds[4:8]), (5, kinds[6:]))
    ]
