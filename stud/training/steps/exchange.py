"""Steps on the exchange of cards: its fee, and what the player may do after it."""

from stud.engine import caribbean
from stud.messages import Message, Plural
from stud.training.live_table import dealers_view
from stud.training.question import AnswerKind, QuestionStep, answer
from stud.training.steps.payouts import money

MUST_PLAY = Message("step.exchange.must-play", "Must play")
MAY_FOLD = Message("step.exchange.may-fold", "May play or fold")


def take_the_fee(table: caribbean.Table, exchange: caribbean.Exchange) -> QuestionStep:
    after, count = caribbean.apply(table, exchange), len(exchange.discards)
    spot = after.spots[exchange.spot]
    prompt = Plural(
        "step.fee.prompt",
        "Spot {spot} asks to change {count} card. What is the fee?",
        "Spot {spot} asks to change {count} cards. What is the fee?",
    )
    return QuestionStep(
        prompt=prompt.given(spot=exchange.spot + 1, count=count),
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(table),
        focus=exchange.spot,
        right=[money(spot.fee)],
        tempting=[("ante-a-card", money(spot.ante * count)), ("flat-fee", money(spot.ante))],
        reasons=after.events[:1],
        clause="exchange.cards",
    )


def after_the_exchange(table: caribbean.Table, exchange: caribbean.Exchange) -> QuestionStep:
    events = caribbean.apply(table, exchange).events
    ruling = next(event for event in events if event.kind in ("must-play", "still-to-decide"))
    prompt = Plural(
        "step.after-exchange.prompt",
        "Spot {spot} changes {count} card. What choice does that leave the player?",
        "Spot {spot} changes {count} cards. What choice does that leave the player?",
    )
    return QuestionStep(
        prompt=prompt.given(spot=exchange.spot + 1, count=len(exchange.discards)),
        kind=AnswerKind.OPTION,
        scene=dealers_view(table),
        focus=exchange.spot,
        options=[MAY_FOLD, MUST_PLAY],
        right=[answer(MUST_PLAY if ruling.kind == "must-play" else MAY_FOLD)],
        tempting=[
            ("exchange-binds", answer(MUST_PLAY)),
            ("exchange-never-binds", answer(MAY_FOLD)),
        ],
        reasons=[ruling],
        clause=ruling.clause,
    )
