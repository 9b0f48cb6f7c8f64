"""Pots, which are derived from what each seat paid, and the chips that nobody matched."""

from dataclasses import dataclass

from stud.engine.events import Event, event
from stud.engine.poker.state import Hand, Phase, Status


@dataclass(frozen=True)
class Pot:
    amount: int
    claimants: tuple[int, ...]


def at_risk(hand: Hand) -> list[int]:
    """What each seat has put in that another must match in order to win it."""
    antes_are_dead = hand.rules.short_ante == "every-ante"
    return [seat.paid - (seat.ante if antes_are_dead else 0) for seat in hand.seats]


def pots_of(hand: Hand) -> list[Pot]:
    """The main pot and then the side pots, with the bets of the current round."""
    if hand.phase is Phase.OVER:
        return []
    risked = at_risk(hand)
    # A mucked all-in still marks off its pot: pots are never merged at the showdown.
    all_ins = {
        risk
        for risk, seat in zip(risked, hand.seats, strict=True)
        if seat.all_in and seat.status is not Status.FOLDED
    }
    dead = sum([seat.paid for seat in hand.seats]) - sum(risked)
    found: list[Pot] = []
    live_seats, below = hand.live_seats, 0
    for level in sorted(all_ins | {max(risked)}):
        up_to_level = dead + sum([min(risk, level) for risk in risked])
        claimants = [s for s in live_seats if risked[s] >= level or not hand.seats[s].all_in]
        amount, below = up_to_level - below, up_to_level
        if amount and claimants:
            found.append(Pot(amount, tuple(claimants)))
        elif amount:  # only a dead hand's chips can lie above every live one's
            found[-1] = Pot(found[-1].amount + amount, found[-1].claimants)
    return found


def is_last_claimant(hand: Hand, number: int) -> bool:
    """Whether all the others have given up some pot, which this seat has therefore won."""
    if hand.has_opponent(number):
        return False  # a seat that is not all-in has a claim to every pot
    return any(pot.claimants == (number,) for pot in pots_of(hand))


def return_uncalled(hand: Hand) -> None:
    risked = at_risk(hand)
    *_, second, most = sorted(risked)
    number, excess = risked.index(most), most - second
    seat = hand.seats[number]
    if excess and seat.live:
        matched = max(seat.bet - excess, 0)
        part = {"bet": seat.bet, "base": matched, "case": "part" if matched else None}
        hand.emit("pot.uncalled-bet", "returned", seat=number, amount=excess, **part)
        hand.seat_to_change(number).take_back(excess)


def describe_pot(number: int, pot: Pot) -> Event:
    """A pot's size, and who has a claim to it. The main pot is number 0."""
    kind, seats = "side-pot" if number else "main-pot", list(pot.claimants)
    alone = {"case": "alone", "seat": seats[0]} if len(seats) == 1 else {}
    return event("pot.side-pots", kind, number=number, amount=pot.amount, seats=seats, **alone)
