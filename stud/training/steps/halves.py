"""Steps on a pot that high and low share: who has each half, and how much a seat gets."""

from dataclasses import replace
from random import Random

from stud.engine import poker
from stud.hands.orders import HandOrder
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.play import queries
from stud.play.positions import dealers_view
from stud.training.pot_errors import divided, hands_of, wrong_divisions
from stud.training.question import AnswerKind, QuestionStep, answer, screen_only
from stud.training.reasons.halves import lows_with_no_claim, what_a_seat_gets, who_has_it
from stud.training.steps.pots import pot_name
from stud.training.steps.pushing import best_hand_step, who_has_a_claim


def _of_one_pot(prompt: Message, number: int, count: int) -> Message:
    """A prompt headed by its pot's name, where there are several."""
    headed = Message("step.in-pot", "{pot}. {question}")
    return headed.given(pot=pot_name(number, count), question=prompt) if count > 1 else prompt


def who_has_a_half(
    hand: poker.Hand, pot: poker.Pot, order: HandOrder, number: int = 0, count: int = 1
) -> QuestionStep:
    """Ask who has the best high hand, or the best low, in pot `number` of `count`."""
    label = Message("step.high.label", "Best high hand")
    prompt = Message("step.high.prompt", "Who has the best high hand?")
    ending = lows_with_no_claim(hand, pot) if order.low else []
    if order.low:
        label = Message("step.best-low.label", "Best low")
        prompt = Message("step.best-low.prompt", "Who has the best low, if anyone?")
    step = best_hand_step(
        hand,
        pot,
        order,
        number,
        count,
        label=label,
        prompt=_of_one_pot(prompt, number, count),
        ending=[*ending, who_has_it(hand, pot, order)],
    )
    return replace(step, clause="pot.low-per-pot") if ending else step


def how_much_to_a_seat(
    hand: poker.Hand, pot: poker.Pot, seat: int, number: int = 0, count: int = 1
) -> QuestionStep:
    """Ask what one of the winners gets from pot `number` of `count`."""
    chip, shares = hand.table.chip, queries.shares_of(hand, pot)
    story = Message(
        "step.divide.story",
        "This pot has {amount} to divide. The smallest chip is {chip}.",
        amount=pot.amount * chip,
        chip=chip,
    )
    # Nobody who has just been told that this seat wins gives it nothing.
    tempting = [(slip, won[seat] * chip) for slip, won in wrong_divisions(hand, pot) if won[seat]]
    if [len(share.winners) for share in shares] == [1, 1]:
        tempting.append(("chip-broken", pot.amount * chip / 2))
    reasons = list(what_a_seat_gets(hand, pot, seat))
    winners = (who_has_it(hand, pot, order) for order in hand.rules.pot_orders)
    prompt = Message("step.gets.prompt", "How much of this pot does seat {seat} get?")
    cards = hands_of(hand, [seat])[seat]
    return QuestionStep(
        label=Message("step.gets.label", "Seat {seat} gets", seat=seat + 1),
        prompt=_of_one_pot(prompt.given(seat=seat + 1), number, count),
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(hand),
        focus=seat,
        story=[*who_has_a_claim(hand, pot, number, count), story],
        settled=[Narrator().filled(each.sentence, each.data) for each in winners],
        right=[answer(divided(hand, shares)[seat] * chip)],
        tempting=[(slip, answer(amount)) for slip, amount in tempting],
        reasons=reasons,
        clause=reasons[-1].clause,
        deciding={c for s in shares if seat in s.winners for c in s.order.rank(cards).best},
    )


def divide_the_pot(
    hand: poker.Hand, pot: poker.Pot, random: Random, number: int = 0, count: int = 1, most: int = 1
) -> list[QuestionStep]:
    """Ask who has each half, and then what up to `most` of the winners get.

    Those who tie come first. No sum is asked twice, nor the last winner's, which is the rest.
    """
    shares = sorted(queries.shares_of(hand, pot), key=lambda share: -len(share.winners))
    if len(shares[0].winners) == 1:
        random.shuffle(shares)
    won, by_sum = divided(hand, shares), dict[int, int]()
    for share in shares:
        for seat in random.sample(share.winners, len(share.winners)):
            by_sum.setdefault(won[seat], seat)
    asked = list(by_sum.values())[: min(max(len(won) - 1, 1), most)]
    halves = (who_has_a_half(hand, pot, order, number, count) for order in hand.rules.pot_orders)
    return [
        *map(screen_only, halves),  # the sums are asked only of winners
        *(how_much_to_a_seat(hand, pot, seat, number, count) for seat in asked),
    ]
