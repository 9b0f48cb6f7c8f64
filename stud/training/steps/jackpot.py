"""The step on paying a jackpot prize in Caribbean Stud."""

from collections.abc import Iterable, Iterator
from math import ceil

from stud.engine.caribbean import MeterShare, Outcome
from stud.engine.events import Event
from stud.hands.high import Category, rank_hand
from stud.messages import Message
from stud.training.live_table import SettledRound
from stud.training.question import (
    Answer,
    AnswerKind,
    Cited,
    ClauseReason,
    QuestionStep,
    Tempting,
    answer,
)
from stud.training.reading_errors import misread_causes
from stud.training.reasons.hands import how_to_read
from stud.training.steps.payouts import cards_changed, money, rows_beside

NO_PRIZE = Message("step.prize.none", "No prize")

_SPECIAL_PRIZE_RULES = (
    "exchange.side-bets",
    "jackpot.two-winners",
    "jackpot.folded",
    "jackpot.any-result",
)


def _prize_of(round: SettledRound, number: int) -> int:
    """What a spot's own hand wins on the jackpot bet, without any envy bonus."""
    won = (e for e in round.about(number, "jackpot.prizes") if e.kind == "prize")
    return sum(event.data["amount"] for event in won)


def in_paying_order(round: SettledRound, spots: Iterable[int]) -> list[int]:
    paid = [event.data["spot"] for event in round.table.events if event.kind == "prize"]
    return sorted(spots, key=lambda spot: paid.index(spot) if spot in paid else -1)


def pay_the_jackpot(round: SettledRound, number: int) -> QuestionStep:
    spot = round.table.spots[number]
    prize = _prize_of(round, number)
    right = [money(prize)] if prize else [answer(NO_PRIZE), money(0)]
    reasons = list(_on_a_prize(round, number))
    special = (rule for rule in _SPECIAL_PRIZE_RULES if any(r.clause == rule for r in reasons))
    prompt = Message("step.prize.prompt", "What jackpot prize does spot {spot} get, in all?")
    if round.table.rules.jackpot_bet.envy:
        prompt = Message(
            "step.prize.no-envy",
            "What jackpot prize does spot {spot} get, apart from any envy bonus?",
        )
    return QuestionStep(
        label=Message("step.prize.label", "Spot {spot}, jackpot prize", spot=number + 1),
        prompt=prompt.given(spot=number + 1),
        kind=AnswerKind.AMOUNT,
        payout=True,
        scene=round.scene,
        story=cards_changed(spot, number),
        focus=number,
        options=[NO_PRIZE],
        right=right,
        tempting=list(_mistaken_prizes(round, number)),
        reasons=reasons,
        clause=next(special, "jackpot.prizes"),
        deciding=[card for card in spot.dealt if prize and card in spot.cards],
    )


def _on_a_prize(round: SettledRound, number: int) -> Iterator[ClauseReason]:
    # Where the meter restarts is for the house to set, so nothing is said of it.
    left_out = ("several-winners", "meter-drops", "meter-reset", "house-reset")
    own = [e for e in round.about(number, "jackpot.") if e.kind not in left_out]
    spot = round.table.spots[number]
    if not own:
        none = Message("why.no-jackpot-bet", "Spot {spot} made no jackpot bet, and gets no prize.")
        yield Cited("jackpot.prizes", none, spot=number)
        return
    *entitled, result = own
    if spot.discards:
        first = Message(
            "why.first-dealt",
            "New cards never count for the jackpot, and spot {spot} was first dealt {cards}.",
        )
        yield Cited("exchange.side-bets", first, spot=number, cards=spot.dealt)
    yield from how_to_read(spot.dealt, ("spot", number))
    yield from entitled
    if result.kind == "prize":
        kept = Message(
            "why.jackpot-bet-kept",
            "Spot {spot}’s jackpot bet of {amount} is not added to the prize.",
        )
        yield Cited("jackpot.bet", kept, spot=number, amount=spot.side_bet)
    if "case" in result.data:
        yield from from_the_meter(round, number, result)
    yield result


def from_the_meter(round: SettledRound, number: int, prize: Event) -> Iterator[ClauseReason]:
    """How the meter comes to stand as it does when a spot's share of it is paid."""
    yield from (event for event in round.table.events if event.kind == "several-winners")
    yield from _paid_before(round, number)
    meter = Message("why.meter-now", "At spot {spot}’s turn, the meter shows {meter}.")
    if prize.data["case"] == "meter-shared":
        meter = Message(
            "why.paid-together",
            "All who share the meter are paid together, while the meter shows {meter}.",
        )
    yield Cited("jackpot.meter", meter, spot=number, meter=prize.data["meter"])


def _paid_before(round: SettledRound, number: int) -> list[Event]:
    """The events of the prizes that came off the meter before a spot's own."""
    paid = [e for e in round.table.events if e.kind in ("prize", "meter-drops")]
    own = next((at for at, e in enumerate(paid) if e.data["spot"] == number), 0)
    drops = [at for at, e in enumerate(paid[:own]) if e.kind == "meter-drops"]
    return [paid[at - 1 + step] for at in drops for step in (0, 1)]


def _mistaken_prizes(round: SettledRound, number: int) -> Iterator[Tempting]:
    spot = round.table.spots[number]
    prizes, category = round.table.rules.jackpot_bet.prizes, rank_hand(spot.dealt).category
    won = _prize_of(round, number)

    def prize_for(category: Category) -> Answer:
        match prizes.get(category):
            case MeterShare(percent):
                return money(round.meter * percent // 100)
            case int(amount):
                return money(amount)
        return answer(NO_PRIZE)

    if not spot.side_bet:
        yield "prize-without-bet", prize_for(category)
        return
    if spot.outcome is Outcome.FOLD:
        yield "folded-gets-nothing", answer(NO_PRIZE)
        yield "folded-collects", prize_for(category)
        if not won:
            return
    elif spot.outcome is not Outcome.WIN:
        yield "prize-needs-a-win", answer(NO_PRIZE)
    yield "meter-not-lowered", prize_for(category)
    if spot.discards:
        yield "new-cards-counted", prize_for(rank_hand(spot.cards).category)
    for cause, seen in () if spot.discards else misread_causes(spot.cards, ("spot", number)):
        yield cause, prize_for(seen.category)
    yield from (("wrong-row", prize_for(row)) for row in rows_beside(category) if row in prizes)
    if won:
        yield "jackpot-bet-returned", money(won + spot.side_bet)
    if won and isinstance(share := prizes[category], MeterShare):
        (paid,) = round.about(number, "jackpot.prizes")
        exact = paid.data["meter"] * share.percent / 100 / paid.data.get("count", 1)
        yield "prize-rounded-up", money(ceil(exact))
        if paid.data["meter"] != round.meter:
            from_the_old_meter = money(ceil(round.meter * share.percent / 100))
            yield "meter-not-lowered", from_the_old_meter
            if from_the_old_meter != prize_for(category):
                yield "prize-rounded-up", from_the_old_meter
