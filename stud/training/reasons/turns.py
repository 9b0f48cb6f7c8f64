"""Why a seat opens a round, acts next, or shows first."""

from collections.abc import Iterator

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.ranking import deciding_point
from stud.hands.cards import ACE, Card, known
from stud.messages import Message
from stud.play import queries
from stud.training.question import Cited, ClauseReason
from stud.training.reasons.hands import each_hand, order_of_sets
from stud.training.reasons.lows import each_low
from stud.training.reasons.wagers import after_a_short_all_in


def why_it_opens(hand: poker.Hand, events: list[Event]) -> Iterator[ClauseReason]:
    """Explain who opens. `events` say whose cards open, and to whom an all-in passes the turn."""
    by_cards, *passed_on = events
    yield from _boards(hand, by_cards) if hand.street_index else _aces(hand)
    yield from events
    if not passed_on:
        so = Message("why.brings-it-in", "So seat {seat} brings it in.")
        if hand.street_index:
            so = Message("why.acts-first", "So seat {seat} acts first.")
        yield Cited(by_cards.clause, so, seat=hand.round.opener)


def _aces(hand: poker.Hand) -> Iterator[Cited]:
    """Say where the ace stands, for each one that shows beside cards of other ranks."""
    up = {seat: card for seat, (card, *_) in boards_of(hand).items()}
    stands = Message("why.ace-is-high", "Seat {seat}’s {card} counts as high, and not as low.")
    if hand.rules.bring_in_order.low:
        stands = Message("why.ace-is-low", "Seat {seat}’s {card} counts as low, and not as high.")
    for seat, card in up.items():
        if card.rank == ACE > min(up.values()).rank:
            yield Cited(queries.opening_clause(hand), stands, seat=seat, card=card)


def boards_of(hand: poker.Hand) -> dict[int, tuple[Card, ...]]:
    return {seat: known(queries.board_of(hand, seat)) for seat in hand.live_seats}


def _boards(hand: poker.Hand, best: Event) -> Iterator[ClauseReason]:
    order = hand.rules.opener_order
    if hand.common:
        common = Message(
            "why.common-ignored", "The common card, {card}, is left out of the boards."
        )
        if hand.rules.common_card_counts and order.low:
            common = Message(
                "why.common-counts-low", "The common card, {card}, counts in every board."
            )
        elif hand.rules.common_card_counts:
            common = Message(
                "why.common-counts",
                "The common card, {card}, counts in every board, so a straight or a flush can too.",
            )
        yield Cited("deal.common-card", common, card=hand.common[0])
    boards = boards_of(hand)
    yield from each_low(boards, order) if order.low else each_hand(boards)
    if best.kind in ("best-board", "lowest-board"):
        point = deciding_point(
            map(order.rank, boards.values()), [("seat", seat) for seat in boards]
        )
        yield from order_of_sets(point)
        yield point


def why_it_is_next(table: poker.Hand, actor: int, events: list[Event]) -> Iterator[ClauseReason]:
    """Explain who follows `actor`, from the table just after that seat's action.

    `events` say whose turn it is, or that the round is over.
    """
    level = table.round.level
    if events[0].kind != "turn":
        matched = Message(
            "why.all-matched", "Everyone still in has matched the bet of {level}, or is all-in."
        )
        if not level:
            matched = Message("why.no-bet-left", "Nobody has bet, and nobody is owed a turn.")
        yield Cited("betting.round-ends", matched, level=level)
        yield from events
        return
    seat, in_turn = events[0].data["seat"], table.clockwise_from(actor + 1)
    for passed in in_turn[: in_turn.index(seat)]:
        out = Message("why.passed-folded", "Seat {seat} has folded, and is passed over.")
        if table.seats[passed].live:
            out = Message("why.passed-all-in", "Seat {seat} is all-in, and is passed over.")
        yield Cited("betting.turn", out, seat=passed)
    owes = Message("why.yet-to-act", "Seat {seat} has not yet acted in this round.")
    if table.seats[seat].bet < level:
        owes = Message("why.yet-to-match", "Seat {seat} has not yet matched the bet of {level}.")
    yield Cited("betting.round-ends", owes, seat=seat, level=level)
    yield from events


def why_it_shows_first(
    hand: poker.Hand, final_street: int | None, events: list[Event]
) -> Iterator[ClauseReason]:
    """Explain who shows first, from the engine's `events` on the order of showing."""
    if final_street and any(event.kind == "no-betting" for event in hand.events):
        earlier = Message(
            "why.earlier-final-round",
            "Nobody could bet on the last street, so the final betting round is the last one in "
            "which anybody had a turn: {street}.",
        )
        yield Cited("showdown.checked-round", earlier, street=final_street)
    if hand.last_bettor not in (None, hand.to_show[0]) and events[0].kind == "opener-shows":
        too_early = Message(
            "why.earlier-bet", "Seat {seat}’s wager came in an earlier round, and does not count."
        )
        yield Cited("showdown.first", too_early, seat=hand.last_bettor)
    if events[0].kind == "last-bettor-shows" and after_a_short_all_in(hand):
        counts = Message(
            "why.short-wager-shows",
            "For the order of showing, seat {seat}’s short all-in counts like any bet or raise.",
        )
        yield Cited("showdown.first", counts, seat=hand.round.bettor)
    yield from (event for event in events if event.clause != "showdown.side-pot-first")
    risked, first = queries.at_risk(hand), hand.to_show[0]
    short = [seat for seat in hand.live_seats if risked[seat] < max(risked)]
    if reordered := [event for event in events if event.clause == "showdown.side-pot-first"]:
        less = Message("why.all-in-for-less", "Seat {seat} is all-in for less than another player.")
        yield from (Cited("showdown.side-pot-first", less, seat=seat) for seat in short)
        yield from reordered
    elif first in short:
        same = Message(
            "why.side-pot-changes-nothing",
            "Seat {seat} is all-in for less, but a side pot does not change the order here.",
        )
        yield Cited("showdown.side-pot-first", same, seat=first)
    so = Message("why.shows-first", "So seat {seat} shows first.")
    yield Cited(events[-1].clause, so, seat=first)
