"""Dealing a street: burns, the order of the cards, and a deck that runs short."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, takewhile
from typing import Literal

from stud.engine.checks import check_one_deck
from stud.engine.events import Event, event
from stud.engine.poker.actions import Burn, Deal, DealCommon, DealerAction, ShuffleBurns
from stud.engine.poker.state import LIVE, Hand, Phase
from stud.errors import IllegalAction
from stud.hands.cards import Card, Cards

# Beside the players' cards, a stub must hold one to burn and a bottom card that is never dealt.
SPARE_CARDS = 2
_BLANK_BURN = Burn()


def begin_street(hand: Hand, street_index: int) -> None:
    hand.phase, hand.street_index, hand.to_act = Phase.DEALING, street_index, None
    hand.emit("deal.streets", "street", street=hand.street.number)
    # The street is planned as if its burns were in step, and the difference is made up after.
    stub = hand.stub
    moved = max(hand.burns_ahead, -stub)
    _plan_street(hand, stub + moved, len(hand.burns) - moved)
    if hand.burns_ahead:
        hand.burns_ahead = 0
        allow_for_burns(hand, moved)


def _plan_street(hand: Hand, stub: int, burns: int) -> None:
    street = hand.street
    each = street.down + street.up
    # A seat may hold this street's card already, if it was dealt too early.
    players = [seat for seat in hand.live_seats if len(hand.seats[seat].cards) < street.number]
    for seats in (sorted([*players, *hand.still_dealt]), players):
        if stub >= len(seats) * each + SPARE_CARDS:
            hand.due = (*_burn_if(street.burn), *[_blank_deal(seat, each) for seat in seats])
            return
        hand.still_dealt = ()
    due, ruling = _from_short_stub(hand, [_blank_deal(seat, each) for seat in players], stub, burns)
    hand.due = tuple(due)
    hand.emit_all(ruling)


@cache
def _blank_deal(seat: int, cards: int) -> DealerAction:
    return Deal(seat, (None,) * cards)


def _from_short_stub(
    hand: Hand, deals: list[DealerAction], stub: int, burns: int
) -> tuple[list[DealerAction], Event]:
    players = len(deals)
    due: list[DealerAction]
    # Only cards that were set aside can leave an earlier street short, and they are used again.
    rule = hand.rules.short_deck if hand.on_last_street else "roberts"
    match rule:
        case "roberts" if stub + burns >= players:
            first = max(stub - SPARE_CARDS, 0)
            due = [*_burn_if(stub > 1), *deals[:first], ShuffleBurns()]
            due += [*_burn_if(stub + burns > players), *deals[first:]]
            kind = "burns-needed"
        case "players-plus-two" if stub + burns >= players + SPARE_CARDS:
            due, kind = [ShuffleBurns(), Burn(), *deals], "burns-needed"
        case "common-card" if stub >= players:
            due, kind = [*_burn_if(stub > players), *deals], "stub-just-enough"
        case "common-card":
            due, kind = [*_burn_if(stub > 1), DealCommon()], "common-card-needed"
        case _:
            too_few = 1 if rule == "roberts" else SPARE_CARDS
            due = [ShuffleBurns()] if stub <= too_few else []
            due, kind = [*due, Burn(), DealCommon()], "common-card-needed"
    least = players + SPARE_CARDS if rule == "players-plus-two" else players
    counts = {"stub": stub, "players": players, "burned": burns, "number": stub + burns}
    case = "stub-alone" if rule == "common-card" and stub < players else None
    return due, event("deal.short-deck", kind, least=least, case=case, **counts)


def allow_for_burns(hand: Hand, made: int) -> None:
    """Change the street's plan for a burn that is already made or, below zero, for those owed."""
    if made > 0 and hand.due and isinstance(hand.due[0], Burn):
        hand.due = hand.due[1:]
    hand.due = (Burn(),) * -made + hand.due
    plan_shuffles(hand)


def plan_shuffles(hand: Hand) -> None:
    """After an error has used up cards: shuffle the burns in wherever the stub would run out."""
    due: list[DealerAction] = []
    stub, burns = hand.stub, len(hand.burns)
    for action in hand.due:
        if isinstance(action, ShuffleBurns) or not stub:
            due.append(ShuffleBurns())
            stub, burns = stub + burns, 0
        if not isinstance(action, ShuffleBurns):
            due.append(action)
            stub, burns = stub - 1, burns + isinstance(action, Burn)
    hand.due = tuple(due)


def _burn_if(wanted: bool) -> list[DealerAction]:
    return [_BLANK_BURN] if wanted else []


def preparations(hand: Hand) -> list[DealerAction]:
    """The burns and shuffles that are due before the next card is dealt."""
    return list(takewhile(lambda action: isinstance(action, Burn | ShuffleBurns), hand.due))


def way_of_dealing(hand: Hand) -> Literal["stub", "burns", "common"]:
    """Where the street's cards will come from."""
    due = {type(action) for action in hand.due}
    return "common" if DealCommon in due else "burns" if ShuffleBurns in due else "stub"


def check(hand: Hand, action: DealerAction) -> IllegalAction | None:
    due = hand.due[0]
    if type(due) is not type(action):
        return _out_of_sequence(due, action)
    if isinstance(due, Deal) and isinstance(action, Deal):
        if action.seat != due.seat:
            return IllegalAction("deal.order", "other-seat-is-dealt", seat=due.seat)
        if len(action.cards) != len(due.cards):
            return IllegalAction("deal.streets", "wrong-card-count", count=len(due.cards))
    cards = cards_in(action)
    return check_one_deck([*hand.cards_out, *cards]) if any(cards) else None


def with_cards(action: DealerAction, stub: Iterator[Card | None]) -> DealerAction:
    """A due action, with its blanks filled from the top of `stub`."""
    if isinstance(action, Deal):
        return Deal(action.seat, tuple(islice(stub, len(action.cards))))
    return type(action)(next(stub, None)) if isinstance(action, Burn | DealCommon) else action


def _out_of_sequence(due: DealerAction, action: DealerAction) -> IllegalAction:
    match due, action:
        case Burn(), _:
            return IllegalAction("deal.burn", "burn-first")
        case _, Burn():
            return IllegalAction("deal.burn", "no-burn-due")
        case ShuffleBurns(), _:
            return IllegalAction("deal.short-deck", "shuffle-burns-first")
        case DealCommon(), _:
            return IllegalAction("deal.short-deck", "common-card-due")
    return IllegalAction("deal.short-deck", "own-cards-due")


def cards_in(action: DealerAction) -> Cards:
    if isinstance(action, Deal):
        return tuple(action.cards)
    return () if isinstance(action, ShuffleBurns) else (action.card,)


def perform(hand: Hand, action: DealerAction) -> None:
    hand.due = hand.due[1:]
    if isinstance(action, Deal):
        face_down = 0 if hand.last_cards_up else hand.street.down
        deal_to(hand, action.seat, tuple(action.cards), face_down)
    elif isinstance(action, Burn):
        burn(hand, action.card)
    elif isinstance(action, ShuffleBurns):
        hand.burns = ()
        hand.emit("deal.short-deck", "burns-shuffled")
    else:
        hand.common = (action.card,)
        hand.emit("deal.common-card", "common", card=action.card)


def burn(hand: Hand, card: Card | None) -> None:
    hand.burns += (card,)
    hand.emit("deal.burn", "burned")


def deal_to(hand: Hand, number: int, cards: Cards, face_down: int) -> None:
    """Give a seat cards, the first `face_down` of them face down."""
    seat, up = hand.seat_to_change(number), cards[face_down:]
    seat.cards += cards
    seat.face_up += (False,) * face_down + (True,) * len(up)
    if seat.status not in LIVE:
        hand.emit("deal.after-free-fold", "dealt-though-folded", seat=number)
    if face_down:
        hand.emit("deal.down-cards", "dealt-down", seat=number, count=face_down)
    if up:
        hand.emit("deal.order", "dealt-up", seat=number, cards=up)
