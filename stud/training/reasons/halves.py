"""How a pot is divided between high and low, and what one seat gets of it."""

from collections.abc import Iterator

from stud.engine import poker
from stud.hands.orders import HandOrder
from stud.messages import Message
from stud.play import queries, stages
from stud.training.pot_errors import best_among
from stud.training.question import Cited, ClauseReason
from stud.training.reasons.odd_chips import odd_chip_cards

# The events that say whether a pot is halved.
_DIVIDING = ("pot-halved", "low-has-no-claim", "high-takes-all", "scooped", "tied-both-ways")


def who_has_it(hand: poker.Hand, pot: poker.Pot, order: HandOrder) -> Cited:
    """The sentence that names the best high hands or the best lows in a pot."""
    seats = best_among(hand, pot.claimants, order)
    if not seats:
        return Cited("pot.no-low", Message("why.no-low-half", "The pot has no low half."))
    if seats[1:]:
        tie = Message("why.tie-for-high", "Seats {seats} tie for high.")
        if order.low:
            tie = Message("why.tie-for-low", "Seats {seats} tie for low.")
        return Cited("pot.high-low", tie, seats=seats)
    best = Message("why.best-high", "Seat {seat} has the best high hand.")
    if order.low:
        best = Message("why.best-low", "Seat {seat} has the best low.")
    return Cited("pot.high-low", best, seat=seats[0])


def lows_with_no_claim(hand: poker.Hand, pot: poker.Pot) -> list[ClauseReason]:
    """Say that an all-in's low does not count, in a side pot that has none of its own."""
    return [event for event in stages.push(hand, pot).events if event.kind == "low-has-no-claim"]


def what_a_seat_gets(hand: poker.Hand, pot: poker.Pot, seat: int) -> Iterator[ClauseReason]:
    """Explain a winner's chips: the halves, its share of each, any odd chip, and the total.

    The last reason names the clause of the last thing that had to be decided.
    """
    events, terms = stages.push(hand, pot).events, []
    yield from (who_has_it(hand, pot, order) for order in hand.rules.pot_orders)
    dividing = [event for event in events if event.kind in _DIVIDING]
    yield from dividing
    clause = "pot.low-per-pot" if dividing[1:] else dividing[0].clause
    for share in queries.shares_of(hand, pot):
        if seat not in share.winners:
            continue
        each, rest = divmod(share.amount, len(share.winners))
        terms.append(each)
        if not share.winners[1:]:
            continue
        yield next(event for event in events if event.kind == f"{share.half or 'pot'}-split")
        clause = "pot.quartering" if share.half else clause
        if rest:
            on_odd_chips, _ = queries.odd_chip_rule(hand.rules, share.order)
            odd = [event for event in events if event.clause == on_odd_chips]
            yield from odd_chip_cards(hand, share.winners, share.order)
            yield from odd
            terms += [event.data["amount"] for event in odd if event.data["seat"] == seat]
    so = Message("why.seat-gets", "So seat {seat} gets {amount}.")
    if terms[1:]:
        so = Message("why.seat-gets-in-all", "So seat {seat} gets {terms} = {amount}.")
    yield Cited(clause, so, seat=seat, terms=terms, amount=sum(terms))
