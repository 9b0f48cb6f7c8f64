"""The model's answers to a scenario's Then steps.

Each `*_answer` takes a step's name, and returns that step with the model's values in it, or None
if the model does not cover it. If the step is untrue, it returns another step that is true.
Seats and spots are given from 0.
"""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from stud.cases.model import Step
from stud.cases.moves import as_move
from stud.cases.writing import step
from stud.common.money import CENT
from stud.formal.to_model import THEORY_NAMES
from stud.model.caribbean import ModelRound, qualifies
from stud.model.hands import ModelRanking
from stud.model.poker import ModelHand
from stud.model.side_bets import JACKPOT
from stud.play.actions import Choice

ZERO, ONE = Decimal(0), Decimal(1)


def model_choices(hand: ModelHand, seat: int) -> list[Choice]:
    """What the model lets a seat do now."""
    free = ("fold", "check", "show", "muck")
    found = [Choice(name, seat) for name in free if hand.allows(name, seat)]
    if not (round := hand.round):
        return found
    for name in ("bring-in", "call"):
        if round.allows(kind := THEORY_NAMES.get(name, name), seat):
            to = round.after(kind, seat)["bet"][seat]
            found.append(Choice(name, seat, to, to))
    # Every amount is put to the model, up to one more than the seat has.
    all_in = round["stack"][seat] + round["bet"][seat]
    amounts = [to for to in range(all_in + 2) if round.allows("wager", seat, to)]
    if not round["fixed_limit"] and amounts and len(amounts) == amounts[-1] - amounts[0] + 1:
        return [*found, Choice("bet", seat, amounts[0], amounts[-1])]
    return [*found, *(Choice("bet", seat, to, to) for to in amounts)]


def may_only(hand: ModelHand, seat: int, choices: list[Choice], chip: Decimal = ONE) -> Step:
    """The step that lists those of `choices` that are the seat's."""
    own = [choice for choice in choices if choice.seat == seat]
    wager = hand.round["wager_name"] if hand.round and any(c.wagers for c in own) else "bet"
    return step("may-only", seat=seat + 1, moves=[as_move(choice, wager, chip) for choice in own])


def poker_answer(hand: ModelHand, name: str, seat: int = 0, chip: Decimal = ONE) -> Step | None:
    def money(amounts: Any) -> list[Decimal]:
        return [amount * chip for amount in amounts]

    turn = None if hand.turn is None else hand.turn + 1
    match name:
        case "to-act":
            return step(name, seat=turn)
        case "must-bring-in":
            forced = hand.round and hand.round["forced"]
            return step(name if forced else "to-act", seat=turn)
        case "round-over":
            return step("to-act", seat=turn) if hand.phase == "betting" else step(name)
        case "may-only":
            return may_only(hand, seat, model_choices(hand, seat), chip)
        case "pot":
            return step(name, amount=sum(hand.paid) * chip)
        case "pots":
            return step(name, amounts=money(amount for amount, _ in hand.pots))
        case "stacks-now":
            return step(name, amounts=money(hand.stacks))
        case "seat-wins" | "seats-win" | "house-takes" | "house-drops" if hand.phase != "over":
            return step("to-act", seat=turn)
        case "seat-wins":
            return step(name, seat=seat + 1, amount=hand.won[seat] * chip)
        case "seats-win":
            return step(name, amounts=money(hand.won))
        case "house-takes":
            return step(name, amount=hand.rake * chip)
        case "house-drops":
            return step(name, amount=hand.drop * chip)
        case "show-order":
            return step(name, seats=[number + 1 for number in hand.to_show])
        case "stub":
            return step(name, count=hand.stub)
        case "next-street":
            due = {kind for kind, _ in hand.due}
            return step(
                name, way="common" if "common" in due else "burns" if "shuffle" in due else "stub"
            )
    return None


def caribbean_answer(round: ModelRound, name: str, spot: int = 0, bet: str = "") -> Step | None:
    dealt, number = round.spots.get(spot), spot + 1
    match name:
        case "meter-now":
            return step(name, amount=round.meter * CENT)
        case "backbet":
            return step(name, spot=number, amount=round.backbet(spot) * CENT if dealt else ZERO)
        case (
            "to-decide" | "qualifies" | "does-not-qualify" | "nets" | "prize" | "side-bet-nets"
        ) if round.turn is not None:
            return step("to-decide", spot=round.turn + 1)
        case "to-decide" | "qualifies" | "does-not-qualify":
            qualified = qualifies(round.model, round.deal.dealer)
            return step("qualifies" if qualified else "does-not-qualify")
        case "nets":
            return step(name, spot=number, net=round.net(spot) * CENT if dealt else ZERO)
        case "prize":
            won = dealt and not dealt.void and round.side_bets.returned.get((spot, JACKPOT))
            return step(name, spot=number, amount=(won or 0) * CENT)
        case "side-bet-nets" if dealt and bet in dealt.stakes:
            net = round.side_bets.returned[spot, bet] - dealt.stakes[bet]
            return step(name, bet=bet, spot=number, net=net * CENT)
    return None


def hands_answer(hands: Mapping[int, ModelRanking], name: str, number: int = 1) -> Step | None:
    match name:
        case "ranks-as":
            return step(name, number=number, category=hands[number].category)
        case "cards-that-play":
            return step(name, number=number, cards=hands[number].cards)
        case "hand-wins" | "hands-tie" | "no-hand-wins":
            if not any(hand.qualifies for hand in hands.values()):
                return step("no-hand-wins")
            best = max(hand.strength for hand in hands.values())
            first, *others = (number for number, hand in hands.items() if hand.strength == best)
            return step("hands-tie") if others else step("hand-wins", number=first)
    return None


def same_answer(one: Step, other: Step) -> bool:
    """Whether two steps say the same. Moves and cards may be listed in any order."""

    def values(step: Step) -> dict[str, Any]:
        return {n: set(v) if n in ("moves", "cards") else v for n, v in step.values.items()}

    return one.template == other.template and values(one) == values(other)
