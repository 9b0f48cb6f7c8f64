"""The end of a Caribbean Stud round: the dealer's hand, each spot in turn, and then any jackpot."""

from collections.abc import Iterator
from dataclasses import replace

from stud.engine import caribbean
from stud.engine.caribbean import Outcome
from stud.hands.cards import known
from stud.hands.high import HAND_SIZE
from stud.i18n.names import DEALER, SPOT
from stud.training.drills.side_bets import pay_any_side_bet
from stud.training.live_table import SettledRound, before_settling, face_down, with_spot
from stud.training.question import QuestionStep
from stud.training.question_context import QuestionContext
from stud.training.simulator.story import StepOrEvent
from stud.training.steps.caribbean import does_the_dealer_qualify, settle_the_spot
from stud.training.steps.jackpot import in_paying_order
from stud.training.steps.procedure import TASKS, what_comes_next, who_is_settled
from stud.training.steps.reading import name_the_hand
from stud.training.steps.side_bets import pay_the_envy


def pay_out(context: QuestionContext, round: SettledRound) -> Iterator[StepOrEvent]:
    random, table, face_up = context.random, round.table, round.scene
    scene, dealer = before_settling(face_up), known(table.dealer)
    hidden = replace(scene, dealer=(dealer[0], *[None] * (HAND_SIZE - 1)))
    task = random.choice(("live.turn", "live.announce", "live.settle"))
    if task != "live.settle":
        yield what_comes_next(task, hidden if task == "live.turn" else scene, random)
    yield name_the_hand(dealer, DEALER, scene)
    yield does_the_dealer_qualify(table.rules, dealer, scene)
    waiting = [event.data["spot"] for event in table.events if event.kind == "spot-reached"]
    if task == "live.settle" and waiting:
        yield what_comes_next(task, scene, random)
    to_verify = [event.data["spot"] for event in table.events if event.kind == "verified"]
    seen = caribbean.view(table)
    for at, number in enumerate(waiting):
        if waiting[at + 1 :] and (not at or waiting[at - 1] - number > 1 or random.random() < 0.3):
            yield who_is_settled(scene, waiting[at:])
        spot = face_up.spots[number]
        if unseen := None in seen.spots[number].cards:
            spot = face_down(spot)
        scene = with_spot(scene, number, spot if spot.backbet else replace(spot, ante=0))
        if unseen:
            yield from _face_down_at_the_seat(round, number, scene)
        else:
            for step in _at_the_seat(context, round, number, number in to_verify):
                yield replace(step, scene=scene)
        left = caribbean.Spot(outcome=spot.outcome)
        if number in to_verify:
            bets = tuple(b for b in spot.side_bets if table.rules.side_bets[b.id].progressive)
            left = replace(spot, ante=0, backbet=0, fee=0, side_bets=bets)
        scene = with_spot(scene, number, left)
    if to_verify:
        yield what_comes_next("live.verify", scene, random)
        yield TASKS["live.verify"][1]
    for number in in_paying_order(round, to_verify):
        for bet in scene.spots[number].side_bets:
            yield from (replace(step, scene=scene) for step in _side_bet(round, number, bet.id))


def _face_down_at_the_seat(
    round: SettledRound, number: int, scene: caribbean.Table
) -> Iterator[StepOrEvent]:
    """Only the ante is paid. The trainee is told why the hand is unseen, and of any side bet."""
    reached, *unclaimed = round.about(number, "live.settle")
    yield reached
    if round.table.spots[number].backbet:
        yield replace(settle_the_spot(round, number), scene=scene)
    yield from unclaimed


def _at_the_seat(
    context: QuestionContext, round: SettledRound, number: int, to_verify: bool
) -> Iterator[QuestionStep]:
    spot = round.table.spots[number]
    if spot.backbet:
        if spot.outcome is not Outcome.NO_QUALIFICATION and context.random.random() < 0.5:
            yield name_the_hand(spot.cards, SPOT.given(number=number + 1), round.scene, number)
        yield settle_the_spot(round, number)
    for bet in spot.side_bets:
        if not (to_verify and round.table.rules.side_bets[bet.id].progressive):
            yield from _side_bet(round, number, bet.id)


def _side_bet(round: SettledRound, number: int, bet: str) -> Iterator[QuestionStep]:
    yield pay_any_side_bet(round, number, bet)
    terms = round.table.rules.side_bets[bet]
    envied = (e.data for e in round.table.events if e.kind == "envy-paid")
    if any((paid["other"], paid["name"]) == (number, terms.name) for paid in envied):
        yield from pay_the_envy(round, number, terms)
