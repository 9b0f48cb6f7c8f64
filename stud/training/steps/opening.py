"""Steps on whose turn it is: to open a round, to act next, and to show first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.option_values import ShowsFirst
from stud.engine.poker import Phase
from stud.engine.ranking import strongest
from stud.hands.cards import ACE, known
from stud.hands.high import rank_hand
from stud.hands.low import ace_low
from stud.hands.orders import LOW
from stud.messages import Message
from stud.play import queries, stages
from stud.play.positions import dealers_view, with_rules
from stud.play.queries import BettingAction
from stud.training.low_errors import mistaken_low_winners
from stud.training.misconceptions import Cause
from stud.training.players import Turn
from stud.training.question import Answer, AnswerKind, QuestionStep, answer
from stud.training.reading_errors import mistaken_winners
from stud.training.reasons.hands import why_near_misses_lose
from stud.training.reasons.turns import boards_of, why_it_is_next, why_it_opens, why_it_shows_first

ROUND_OVER = Message("step.next.over", "The round is over")

_WHY_IT_OPENS = ("bring-in.", "opening.", "deal.common-card")


def who_opens(hand: poker.Hand) -> QuestionStep:
    """Ask who acts first on a street that has just been dealt."""
    opener, first_street = hand.round.opener, hand.street_index == 0
    reasons = [e for e in hand.events if e.clause.startswith(_WHY_IT_OPENS) and "seat" in e.data]
    label = Message("step.opens.label", "First to act")
    prompt = Message("step.opens.prompt", "Who acts first?")
    # With an all-in at the table, the question must not say whether a bring-in is owed.
    if first_street and hand.betting_seats == hand.live_seats:
        label = Message("step.bring-in.label", "The bring-in")
        prompt = Message("step.bring-in.prompt", "Who brings it in?")
    by_cards = reasons[0].data["seat"]
    by_high_boards = not first_street and not hand.rules.opener_order.low
    tempting = [
        *(_other_upcards(hand) if first_street else _other_boards(hand)),
        ("all-in-acts", by_cards),
    ]
    if by_cards != opener:
        rest = tuple(
            replace(seat, status=seat.status if seat.stack else poker.Status.FOLDED)
            for seat in hand.seats
        )
        tempting = [tempting[-1], ("next-by-cards", _opener(replace(hand, seats=rest)))]
    return QuestionStep(
        label=label,
        prompt=prompt,
        kind=AnswerKind.SEAT,
        scene=dealers_view(hand),
        right=[answer(opener)],
        tempting=[(name, answer(seat)) for name, seat in tempting],
        reasons=list(why_it_opens(hand, reasons)),
        clause=hand.turn_clause,
        asides=why_near_misses_lose(boards_of(hand)) if by_high_boards else {},
        deciding=known(queries.board_of(hand, by_cards)),
    )


def _opener(hand: poker.Hand) -> int:
    return min(queries.possible_openers(hand))


def _other_upcards(hand: poker.Hand) -> Iterator[tuple[str, int]]:
    """Each misconception about the bring-in, with the seat that it would make bring it in."""
    up = {seat: known(hand.seats[seat].up)[0] for seat in hand.live_seats}
    ace_is_low = hand.rules.bring_in_order.low
    placed = {seat: ace_low(card) if ace_is_low else card for seat, card in up.items()}
    aces = [seat for seat, card in up.items() if card.rank == ACE > min(up.values()).rank]
    if not ace_is_low and not hand.rules.high_card_brings_in:
        yield from (("ace-is-low", seat) for seat in aces)
        yield "suits-reversed", min(up, key=lambda seat: (up[seat].rank, -up[seat].suit))
        yield "low-tie-by-seat", min(up, key=lambda seat: up[seat].rank)
        yield "high-card-opens", max(up, key=lambda seat: up[seat])
        return
    if ace_is_low:
        yield from (("ace-is-high", seat) for seat in aces)
    elif aces:
        yield "ace-passed-over", max(up, key=lambda seat: ace_low(up[seat]))
    yield "lowest-suit-opens", max(up, key=lambda seat: (placed[seat].rank, -placed[seat].suit))
    yield "high-tie-by-seat", max(up, key=lambda seat: placed[seat].rank)
    yield "low-card-opens", min(up, key=lambda seat: up[seat])


def _other_boards(hand: poker.Hand) -> Iterator[tuple[str | Cause, int]]:
    boards, order = boards_of(hand), hand.rules.opener_order
    equal = strongest({seat: order.rank(board) for seat, board in boards.items()})
    mistaken = mistaken_low_winners(boards, order) if order.low else mistaken_winners(boards)
    for cause, seats in mistaken:
        # Where a misconception makes a tie, the first seat is taken. To take one of the equal best
        # boards is to have compared them rightly.
        if seats[0] not in equal:
            yield cause, seats[0]
    tops = {seat: max(board).rank for seat, board in boards.items()}
    if not order.low and tops[hand.round.opener] < max(tops.values()):
        yield "high-card-over-pair", max(tops, key=lambda seat: tops[seat])
    yield "boards-by-suit", _opener(with_rules(hand, equal_boards="suit"))
    yield "boards-by-seat", _opener(with_rules(hand, equal_boards="position"))
    if hand.common:
        yield "common-card-counted", _opener(with_rules(hand, common_card_counts=True))
        yield "common-card-ignored", _opener(with_rules(hand, common_card_counts=False))
    if order.low:
        yield "high-board-opens", max(boards, key=lambda seat: rank_hand(boards[seat]))
    elif len(hand.rules.pot_orders) > 1:
        yield "best-low-opens", max(boards, key=lambda seat: LOW.rank(boards[seat]))
    else:
        yield "low-board-opens", min(boards, key=lambda seat: rank_hand(boards[seat]))


def before_dealer_acts(turn: Turn) -> poker.Hand:
    """The table after a player's action, before the dealer does anything about it."""
    assert isinstance(turn.action, BettingAction)
    return stages.bet(turn.before, turn.action)


def who_is_next(turn: Turn) -> QuestionStep:
    table, after = before_dealer_acts(turn), turn.after
    goes_on = after.phase is Phase.BETTING and after.to_act is not None
    right = [answer(after.to_act or 0) if goes_on else answer(ROUND_OVER)]
    to_the_left = table.clockwise_from((turn.before.to_act or 0) + 1)
    neighbour = next(seat for seat in to_the_left if table.seats[seat].live)
    tempting: list[tuple[str, Answer]] = [("round-cut-short", answer(ROUND_OVER))]
    reasons = [e for e in after.events if e.kind in ("turn", "no-option", "round-over")]
    if not table.seats[neighbour].stack:
        tempting.append(("all-in-acts", answer(neighbour)))
    elif not goes_on:
        name = "bring-in-option" if reasons[0].kind == "no-option" else "extra-turn"
        tempting.append((name, answer(neighbour)))
    return QuestionStep(
        prompt=Message("step.next.prompt", "Who is next?"),
        kind=AnswerKind.SEAT,
        scene=dealers_view(table),
        options=[ROUND_OVER],
        right=right,
        tempting=tempting,
        reasons=list(why_it_is_next(table, turn.before.to_act or 0, reasons)),
        clause=reasons[0].clause,
    )


def who_shows_first(
    hand: poker.Hand, final_street: int | None, story: Sequence[Event | Message] = ()
) -> QuestionStep:
    """Ask who shows first at a showdown that has just begun.

    `final_street` is the last street on which anybody had a turn.
    """
    right = [answer(hand.to_show[0])]
    reasons = [event for event in hand.events if event.clause.startswith("showdown.")]
    if stages.begin_showdown(with_rules(hand, side_pot_shows_first=False)).to_act == hand.to_act:
        reasons = [event for event in reasons if event.clause != "showdown.side-pot-first"]
    return QuestionStep(
        prompt=Message("step.shows.prompt", "Who is asked to show first?"),
        kind=AnswerKind.SEAT,
        scene=dealers_view(hand),
        story=story,
        right=right,
        tempting=[(name, answer(seat)) for name, seat in _other_orders(hand)],
        reasons=list(why_it_shows_first(hand, final_street, reasons)),
        clause=reasons[-1].clause,
    )


def _other_orders(hand: poker.Hand) -> Iterator[tuple[str, int]]:
    """Each misconception about the order of showing, with the seat that it would start from."""
    named = {
        "last-bettor": "last-bettor-shows",
        "last-bettor-any-street": "earlier-bettor-shows",
        "last-to-act": "caller-shows",
    }
    for rule in get_args(ShowsFirst):
        other = stages.begin_showdown(with_rules(hand, shows_first=rule))
        by_a_bet = other.events[0].kind in ("last-bettor-shows", "last-to-act-shows")
        if by_a_bet and not (rule == "last-bettor-any-street" and hand.round.bettor is not None):
            # Not whoever would then show first: the cause must be true of the seat itself.
            yield named[rule], other.events[0].data["seat"]
    for name, first in (("side-pot-shows", True), ("side-pot-waits", False)):
        yield name, stages.begin_showdown(with_rules(hand, side_pot_shows_first=first)).to_show[0]
    yield "best-board-shows", _opener(hand)
    yield "first-seat-shows", hand.live_seats[0]
