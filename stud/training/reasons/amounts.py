"""The least and the most that the seat whose turn it is may wager.

The last reason of each chain names the clause that decides.
"""

from collections.abc import Iterator

from stud.engine import poker
from stud.engine.events import Event
from stud.messages import Message
from stud.play.queries import ChosenSizes
from stud.training.players import Turn, top_wager
from stud.training.question import Cited, ClauseReason
from stud.training.reasons.wagers import (
    FULL_WAGERS,
    SHORT_RULINGS,
    size_of_a_raise,
    sizing_clause,
    told,
    with_the_measure,
)


def amount_of_a_wager(turn: Turn, most: bool = False) -> list[ClauseReason]:
    """Explain the least wager that the seat may make or, with `most`, the largest."""
    hand, seat = turn.before, turn.before.to_act or 0
    if most and (top := top_wager(hand)):
        return [*_the_top(hand), *_held_to_the_stack(hand, top)]
    size = hand.round.sizes[-1 if most else 0]
    chain = size_of_a_raise(turn)
    chain += with_the_measure(turn, _short_all_ins_since_a_full_wager(turn))
    if hand.round.sizes[1:]:
        choice = Message("why.small-for-least", "The least wager uses the small bet, {full}.")
        if most:
            choice = Message("why.big-for-most", "The largest wager uses the big bet, {full}.")
        chain.append(Cited("betting.open-pair", choice, full=size))
    if hand.round.bettor is None and hand.round.bets:
        is_a_bet = Message("why.bring-in-is-a-bet", "The bring-in of {level} counts as a full bet.")
        chain.append(Cited(sizing_clause(turn), is_a_bet, level=hand.round.level))
    base = hand.stakes.structure.raised_from(hand)
    sums = {"base": base, "full": size, "amount": base + size, "level": hand.price}
    chain.append(Cited(sizing_clause(turn), _full_wager(hand), seat=seat, **sums))
    return [*chain, *_held_to_the_stack(hand, base + size)]


def _held_to_the_stack(hand: poker.Hand, wager: int) -> Iterator[Cited]:
    seat = hand.to_act or 0
    if wager > (own := hand.seats[seat]).all_in_to:
        all_in = Message(
            "why.all-in-to",
            "Seat {seat} has only {stack}, and so can do no more than go all-in to {amount}.",
        )
        if own.bet:
            all_in = Message(
                "why.all-in-on-top",
                "Seat {seat} has bet {bet} and has only {stack} more, and so can do no more than "
                "go all-in to {bet} + {stack} = {amount}.",
            )
        chips = {"bet": own.bet, "stack": own.stack, "amount": own.all_in_to}
        yield Cited("all-in.table-stakes", all_in, seat=seat, **chips)


def _short_all_ins_since_a_full_wager(turn: Turn) -> list[Event]:
    since: list[Event] = []
    for event in told(turn, *FULL_WAGERS, *SHORT_RULINGS):
        # In no or pot limit a short all-in is a "bet" or a "raise" too: only the last is kept.
        since = [] if event.kind in FULL_WAGERS else [*since, event]
    return since


def _full_wager(hand: poker.Hand) -> Message:
    """The sentence that works out the next full bet, completion or raise."""
    round = hand.round
    if not round.level:
        return Message(
            "why.first-bet", "Nobody has bet yet, so the first full bet, by seat {seat}, is {full}."
        )
    if not hand.stakes.structure.fixed_sizes and not hand.stakes.structure.raised_from(hand):
        return Message(
            "why.spread-completion",
            "The {level} is below the spread and is no bet, so a completion by seat {seat} is not "
            "added on top. The least is {full}.",
        )
    if not hand.stakes.structure.fixed_sizes:
        return Message(
            "why.least-raise",
            "The bet stands at {base}, so the least full raise by seat {seat} is to "
            "{base} + {full} = {amount}.",
        )
    if not round.full_level and round.bettor is None:
        return Message(
            "why.bring-in-completed",
            "The bring-in of {level} is less than a full bet, so a completion by seat {seat} is to "
            "one full bet, and is not added on top: {full}.",
        )
    if not round.full_level:
        return Message(
            "why.completion",
            "A completion by seat {seat} is not added on top of the {level}, but is to one full "
            "bet: {full}.",
        )
    if round.full_level < round.level:
        return Message(
            "why.completed-raise",
            "A completion by seat {seat} adds one bet to the {base}, and not to the {level}: "
            "{base} + {full} = {amount}.",
        )
    return Message(
        "why.full-raise",
        "A full raise by seat {seat} adds one bet to the {base}: {base} + {full} = {amount}.",
    )


def _the_top(hand: poker.Hand) -> Iterator[ClauseReason]:
    """Work out the most that the pot or the spread allows."""
    structure, level = hand.stakes.structure, hand.round.level
    assert isinstance(structure, ChosenSizes)
    if structure.id == "pot-limit" and (bets := [seat.bet for seat in hand.seats if seat.bet]):
        pot = sum(seat.paid for seat in hand.seats)
        count = Message(
            "why.count-the-pot", "Add every bet on the table to the middle: {terms} = {pot}."
        )
        yield Cited(structure.bet_clause, count, terms=[pot - sum(bets), *bets], pot=pot)
    elif level and not structure.raised_from(hand):
        no_bet = Message(
            "why.below-the-spread",
            "The {level} is below the spread and is no bet, so a completion is not added on top.",
        )
        clause = (
            "bring-in.spread-limit" if hand.round.bettor is None else structure.reopening_clause
        )
        yield Cited(clause, no_bet, level=level)
    yield from structure.limit_reasons(hand)
