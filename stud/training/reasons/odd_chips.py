"""Which card each of several winners has to set against the others for an odd chip."""

from collections.abc import Iterator, Sequence

from stud.engine import poker
from stud.engine.ranking import hand_read
from stud.hands.cards import known
from stud.hands.orders import HandOrder
from stud.messages import Message
from stud.play import queries
from stud.training.question import Cited, ClauseReason


def odd_chip_cards(
    hand: poker.Hand, winners: Sequence[int], order: HandOrder
) -> Iterator[ClauseReason]:
    clause, rule = queries.odd_chip_rule(hand.rules, order)
    if rule == "first-seat":
        return
    if rule == "low-card":
        has = Message("why.lowest-of-all", "Seat {seat}’s lowest card, playing or not, is {card}.")
    elif rule == "high-card":
        has = Message(
            "why.highest-of-all", "Seat {seat}’s highest card, playing or not, is {card}."
        )
    else:
        has = Message(
            "why.highest-of-five", "Seat {seat}’s highest card among the best five is {card}."
        )
        if order.low:
            has = Message("why.highest-of-low", "Seat {seat}’s highest card in the low is {card}.")
        for seat in winners:
            yield hand_read(order.rank(known(hand.cards_of(seat))), ("seat", seat))
        for seat in winners:
            yield from _choice_of_suit(hand, seat, order)
    for seat in winners:
        yield Cited(clause, has, seat=seat, card=queries.odd_chip_card(hand, seat, order))


def _choice_of_suit(hand: poker.Hand, seat: int, order: HandOrder) -> Iterator[Cited]:
    """Say that the higher suit counts, if a spare card of the same rank makes the same hand."""
    held, card = known(hand.cards_of(seat)), queries.odd_chip_card(hand, seat, order)
    ranked = order.rank(held)
    rest, spare = set(ranked.best) - {card}, set(held) - set(ranked.best)
    if twins := [c for c in spare if c.rank == card.rank and order.rank((*rest, c)) == ranked]:
        higher = Message(
            "why.higher-suit-plays",
            "Seat {seat} makes the same hand with {card} or {beaten}, and the higher suit counts.",
        )
        clause, _ = queries.odd_chip_rule(hand.rules, order)
        yield Cited(clause, higher, seat=seat, card=card, beaten=max(twins))
