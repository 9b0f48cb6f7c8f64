"""Who opens a betting round: the bring-in card at first, and the best board after that."""

from collections.abc import Mapping
from typing import Any

from stud.engine.events import Event, event
from stud.engine.poker.rules import Rules
from stud.engine.poker.state import NO_ROUND, Hand, Phase, clockwise
from stud.engine.ranking import strongest
from stud.hands.cards import Card, Cards

Boards = Mapping[int, tuple[Card, ...]]  # by seat


def opener(rules: Rules, boards: Boards, common: Cards = ()) -> tuple[int, Event]:
    """The seat that opens, and why. Boards of the first street decide the bring-in."""
    if all(len(board) == rules.streets[0].up for board in boards.values()):
        return _bring_in_card(rules, boards)
    return _best_board(rules, boards, common)


def _bring_in_clauses(rules: Rules) -> tuple[str, str]:
    """The clause that picks the card, and the clause for cards of equal rank."""
    if rules.high_card_brings_in:
        return "bring-in.high-card-option", "bring-in.high-card-option"
    if rules.bring_in_order.low:
        return "bring-in.highest-card", "bring-in.highest-suit"
    return "bring-in.lowest-card", "bring-in.suit-order"


def _bring_in_card(rules: Rules, boards: Boards) -> tuple[int, Event]:
    order = rules.bring_in_order
    pick = order.best_card if rules.high_card_brings_in else order.worst_card
    by_rank, by_suit = _bring_in_clauses(rules)
    high = order.low != rules.high_card_brings_in
    cards = {seat: pick(board) for seat, board in boards.items()}
    card = pick(cards.values())
    seat = next(seat for seat in cards if cards[seat] == card)
    tied = [other for other in cards if cards[other].rank == card.rank]
    if len(tied) == 1:
        return seat, event(by_rank, "high-card" if high else "low-card", seat=seat, card=card)
    rivals = {"seats": tied, "tied": [cards[other] for other in tied]}
    kind = "high-card-by-suit" if high else "low-card-by-suit"
    return seat, event(by_suit, kind, seat=seat, card=card, **rivals)


def _board_clause(rules: Rules) -> str:
    return "opening.lowest-board" if rules.opener_order.low else "opening.best-board"


def _best_board(rules: Rules, boards: Boards, common: Cards) -> tuple[int, Event]:
    order = rules.opener_order
    tied = strongest({seat: order.strength(board) for seat, board in boards.items()})
    if len(tied) == 1:
        seat, best = tied[0], order.rank(boards[tied[0]])
        clause = "deal.common-card" if common else _board_clause(rules)
        kind = "lowest-board" if order.low else "best-board"
        return seat, event(clause, kind, seat=seat, category=best.kind, cards=best.best)
    clause = "opening.equal-low-boards" if order.low else "opening.equal-boards"
    if rules.equal_boards == "position":
        return tied[0], event(clause, "tie-by-position", seat=tied[0], seats=tied)
    top_cards = {order.highest_card(set(boards[seat]) - {*common}): seat for seat in tied}
    card = order.best_card(top_cards)
    compared = {"card": card, "seats": tied, "tied": [*top_cards]}
    kind = "tie-by-low-suit" if order.low else "tie-by-suit"
    return top_cards[card], event(clause, kind, seat=top_cards[card], **compared)


def board_of(hand: Hand, seat: int) -> Cards:
    """The cards with which a seat competes to open."""
    up = hand.seats[seat].up
    # A seventh card that was dealt face up is part of the board only under Robert's Rules.
    if hand.rules.floor_rules != "roberts" and hand.street_index and hand.street.down:
        up = up[: sum(street.up for street in hand.rules.streets[: hand.street_index + 1])]
    return up + hand.common_for(seat) if hand.common and hand.rules.common_card_counts else up


def possible_openers(hand: Hand) -> dict[int, Event]:
    """The seat whose board opens, and why. Any board with an unknown card might, too."""
    openers = {}
    seen: dict[int, Any] = {}  # the boards with no unknown card
    for seat in hand.live_seats:
        board = board_of(hand, seat)
        if all(board):
            seen[seat] = board
        else:
            openers[seat] = event(opening_clause(hand), "opener-named", seat=seat)
    if seen:
        if hand.street_index == 0:
            seat, why = _bring_in_card(hand.rules, seen)
        else:
            seat, why = _best_board(hand.rules, seen, hand.common)
        openers[seat] = why
    return openers


def opening_clause(hand: Hand) -> str:
    return _board_clause(hand.rules) if hand.street_index else _bring_in_clauses(hand.rules)[0]


def open_round(hand: Hand, seat: int, why: Event) -> None:
    """Start the betting at `seat`, or at the next with chips if that one is all-in."""
    first_street = hand.street_index == 0
    excused = first_street and hand.seats[seat].excused
    in_turn = clockwise(len(hand.seats), seat + 1 if excused else seat)
    betting_seats = [other for other in in_turn if hand.seats[other].can_bet]
    first = betting_seats[0]
    hand.emit_all(why)
    if excused:
        hand.emit("irregular.exposed-down-card", "low-card-excused", seat=seat, other=first)
    elif first != seat and first_street:
        hand.emit("bring-in.all-in", "bring-in-passes", seat=seat, other=first)
    elif first != seat:
        hand.emit("opening.all-in", "opening-passes", seat=seat, other=first)
    hand.phase, hand.to_act, hand.turn_clause = Phase.BETTING, first, hand.events[-1].clause

    round = hand.round = NO_ROUND.working_copy()
    round.opener = first
    round.began_heads_up = len(betting_seats) == 2
    round.bring_in_due = first_street
    round.bring_in_forced = first_street and first == seat
    round.sizes, reasons = hand.stakes.structure.opening_sizes(hand)
    hand.emit_all(*reasons)
