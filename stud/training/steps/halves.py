"""Steps on a pot that high and low share: who has each half, and how much a seat gets."""

from dataclasses import replace

from stud.engine import poker
from stud.hands.orders import HandOrder
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.play import queries
from stud.play.positions import dealers_view
from stud.training.pot_errors import divided, hands_of, wrong_divisions
from stud.training.question import AnswerKind, QuestionStep, answer
from stud.training.reasons.halves import lows_with_no_claim, what_a_seat_gets, who_has_it
from stud.training.steps.pots import pot_name
from stud.training.steps.pushing import best_hand_step


def who_has_a_half(
    hand: poker.Hand, pot: poker.Pot, order: HandOrder, number: int = 0, count: int = 1
) -> QuestionStep:
    """Ask who has the best high hand, or the best low, in pot `number` of `count`."""
    label = Message("step.high.label", "{pot}, best high hand")
    prompt = Message("step.high.prompt", "{pot}: who has the best high hand?")
    ending = lows_with_no_claim(hand, pot) if order.low else []
    if order.low:
        label = Message("step.best-low.label", "{pot}, best low")
        prompt = Message("step.best-low.prompt", "{pot}: who has the best low, if anyone?")
    name = pot_name(number, count)
    step = best_hand_step(
        hand,
        pot,
        order,
        number,
        count,
        label=label.given(pot=name),
        prompt=prompt.given(pot=name),
        ending=[*ending, who_has_it(hand, pot, order)],
    )
    return replace(step, clause="pot.low-per-pot") if ending else step


def how_much_to_a_seat(
    hand: poker.Hand, pot: poker.Pot, seat: int, number: int = 0, count: int = 1
) -> QuestionStep:
    """Ask what one of the winners gets from pot `number` of `count`."""
    chip, name, shares = hand.table.chip, pot_name(number, count), queries.shares_of(hand, pot)
    story = Message(
        "step.divide.story",
        "{pot}: there is {amount} to divide. The smallest chip is {chip}.",
        pot=name,
        amount=pot.amount * chip,
        chip=chip,
    )
    tempting = [(slip, chips[seat] * chip) for slip, chips in wrong_divisions(hand, pot)]
    if [len(share.winners) for share in shares] == [1, 1]:
        tempting.append(("chip-broken", pot.amount * chip / 2))
    reasons = list(what_a_seat_gets(hand, pot, seat))
    winners = (who_has_it(hand, pot, order) for order in hand.rules.pot_orders)
    whose, cards = {"pot": name, "seat": seat + 1}, hands_of(hand, [seat])[seat]
    return QuestionStep(
        label=Message("step.gets.label", "{pot}, to seat {seat}").given(**whose),
        prompt=Message("step.gets.prompt", "{pot}: how much does seat {seat} get in all?").given(
            **whose
        ),
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(hand),
        focus=seat,
        story=[*([queries.describe_pot(number, pot)] if count > 2 else []), story],
        settled=[Narrator().filled(each.sentence, each.data) for each in winners],
        right=[answer(divided(hand, shares)[seat] * chip)],
        tempting=[(slip, answer(amount)) for slip, amount in tempting],
        reasons=reasons,
        clause=reasons[-1].clause,
        deciding={c for s in shares if seat in s.winners for c in s.order.rank(cards).best},
    )


def divide_the_pot(
    hand: poker.Hand, pot: poker.Pot, number: int = 0, count: int = 1, most: int = 2
) -> list[QuestionStep]:
    """Ask who has each half, and then what the winners get, for `most` of them at the most.

    Those who tie for a half come first. The last of several is not asked, as the rest is theirs.
    """
    shares = sorted(queries.shares_of(hand, pot), key=lambda share: -len(share.winners))
    seats = [*dict.fromkeys(seat for share in shares for seat in share.winners)]
    asked = seats[: min(max(len(seats) - 1, 1), most)]
    return [
        *(who_has_a_half(hand, pot, order, number, count) for order in hand.rules.pot_orders),
        *(how_much_to_a_seat(hand, pot, seat, number, count) for seat in asked),
    ]
