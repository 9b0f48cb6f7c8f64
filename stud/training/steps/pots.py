"""Steps on building the pots."""

from collections.abc import Iterator

from stud.engine import poker
from stud.i18n.names import POT, SIDE_POT
from stud.messages import Message
from stud.play import stages
from stud.play.positions import dealers_view
from stud.training.question import (
    Answer,
    AnswerKind,
    QuestionStep,
    answer,
)
from stud.training.reasons.pots import (
    PotLayers,
    claims_to_a_side_pot,
    size_of_a_pot,
)

_MAIN_POT = Message("step.main-pot", "Main pot")


def pot_name(number: int, count: int) -> Message:
    return SIDE_POT.given(number=number) if number else _MAIN_POT if count > 1 else POT


def build_the_pots(table: poker.Hand) -> Iterator[QuestionStep]:
    """Ask what goes back, what each pot holds, and who can win the last side pot.

    `table` has the last bets of a round still in front of the seats.
    """

    def money(chips: int) -> Answer:
        return answer(chips * table.table.chip)

    scene, collected = dealers_view(table), stages.return_uncalled(table)
    layers = PotLayers(collected)
    found = layers.pots
    back = sum(returned.data["amount"] for returned in collected.events)
    for returned in collected.events:
        seat = returned.data["seat"]
        prompt = Message(
            "step.back.prompt", "The round is over. How much goes back to seat {seat}?"
        )
        yield QuestionStep(
            prompt=prompt.given(seat=seat + 1),
            kind=AnswerKind.AMOUNT,
            scene=scene,
            focus=seat,
            right=[money(back)],
            tempting=[("uncalled-bet-stays", money(0))],
            reasons=[returned],
            clause=returned.clause,
        )
    middle = sum(seat.paid - seat.bet for seat in table.seats)
    for number, pot in enumerate(found):
        below = sum(lower.amount for lower in found[:number])
        if below + pot.amount <= middle:
            continue  # it was closed in an earlier round, and is on the table
        tempting = {
            "middle-forgotten": pot.amount - max(middle - below, 0),
            "folded-chips-forgotten": pot.amount - _from_folded(layers, number),
            "one-pot": sum(other.amount for other in found[number:]),
            "lower-pot-included": below + pot.amount,
            "uncalled-bet-stays": pot.amount + back if pot is found[-1] else pot.amount,
        }
        name = pot_name(number, len(found))
        prompt = Message("step.pot.prompt", "The round is over. Build the pots. {pot}: how much?")
        yield QuestionStep(
            prompt=prompt.given(pot=name),
            kind=AnswerKind.AMOUNT,
            scene=scene,
            right=[money(pot.amount)],
            tempting=[(n, money(c)) for n, c in tempting.items()],
            settled=_built(layers, number),
            reasons=list(size_of_a_pot(layers, number, name)),
            clause="pot.side-pots",
        )
    if found[1:]:
        yield _who_has_a_claim(scene, layers)


def _from_folded(layers: PotLayers, number: int) -> int:
    shares = zip(layers.shares(number), layers.hand.seats, strict=True)
    return sum(share for share, seat in shares if not seat.live)


def _built(layers: PotLayers, count: int) -> list[Message]:
    """The totals of the first `count` pots, to show with a later step."""
    one = Message("why.pot-is", "{title}: {amount}.")
    built = [
        one.given(
            title=pot_name(number, len(layers.pots)), amount=pot.amount * layers.hand.table.chip
        )
        for number, pot in enumerate(layers.pots[:count])
    ]
    return [Message("step.pot.built", "Pots already built:"), *built] if built else []


def _who_has_a_claim(scene: poker.Hand, layers: PotLayers) -> QuestionStep:
    number, pot = len(layers.pots) - 1, layers.pots[-1]
    right, name = [answer(*pot.claimants)], SIDE_POT.given(number=number)
    with_chips = [seat for seat in pot.claimants if scene.seats[seat].stack]
    tempting = [("all-in-wins-all", scene.live_seats), ("all-in-wins-no-side-pot", with_chips)]
    prompt = Message("step.claim.prompt", "{pot}: who can win it?", pot=name)
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEATS,
        scene=scene,
        right=right,
        tempting=[(slip, answer(*seats)) for slip, seats in tempting],
        settled=_built(layers, len(layers.pots)),
        reasons=list(claims_to_a_side_pot(layers, number)),
        clause="pot.side-pots",
    )
