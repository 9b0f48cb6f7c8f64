"""The showdown: who shows first, and who may muck."""

from stud.engine.checks import check_one_deck
from stud.engine.events import Event, event
from stud.engine.poker.actions import Muck, Show, ShowdownAction
from stud.engine.poker.opening import possible_openers
from stud.engine.poker.pots import at_risk, is_last_claimant
from stud.engine.poker.state import Hand, Phase, Status
from stud.engine.ranking import reading
from stud.errors import IllegalAction
from stud.hands.cards import Card, known


def begin(hand: Hand) -> None:
    first, why = _first_to_show(hand)
    hand.emit_all(why)
    order = [seat for seat in hand.clockwise_from(first) if hand.seats[seat].live]
    if order[0] != first:
        hand.emit("showdown.order", "show-passes", seat=first, other=order[0])
    risked = at_risk(hand)
    by_pot = sorted(order, key=lambda seat: -risked[seat])
    if hand.rules.side_pot_shows_first and by_pot != order:
        order = by_pot
        hand.emit("showdown.side-pot-first", "side-pot-shows-first", seats=order)
    hand.phase, hand.to_show = Phase.SHOWDOWN, tuple(order)
    hand.to_act, hand.turn_clause = order[0], hand.events[-1].clause


def _first_to_show(hand: Hand) -> tuple[int, Event]:
    round, rule = hand.round, hand.rules.shows_first
    if rule == "last-to-act" and round.bettor is not None and round.caller is not None:
        return round.caller, event("showdown.first", "last-to-act-shows", seat=round.caller)
    bettor = hand.last_bettor if rule == "last-bettor-any-street" else round.bettor
    if bettor is not None and rule != "last-to-act":
        wager = {"case": "any-street"} if round.bettor is None else {"amount": round.level}
        return bettor, event("showdown.first", "last-bettor-shows", seat=bettor, **wager)
    if not hand.has_had_betting:
        seat = min(possible_openers(hand))
        return seat, event("showdown.checked-round", "best-board-shows", seat=seat)
    kind = "opener-shows" if round.bettor is None else "nobody-called"
    return round.opener, event("showdown.checked-round", kind, seat=round.opener)


def legal_actions(hand: Hand) -> list[ShowdownAction]:
    """Who may show or muck now. A `Show` is listed without the cards that it must reveal."""
    shows = [Show(seat) for seat in hand.to_show if _may_go_now(hand, seat, Show)]
    in_turn = [seat for seat in hand.to_show if _may_go_now(hand, seat, Muck)]
    return [*shows, *[Muck(seat) for seat in in_turn if not check_muck(hand, seat)]]


def check(hand: Hand, action: ShowdownAction) -> IllegalAction | None:
    if isinstance(action, Muck):
        return _check_turn(hand, action) or check_muck(hand, action.seat)
    return (
        _check_turn(hand, action)
        or (check_cards(hand, action) if action.cards else None)
        or _check_all_shown(hand, action)
    )


def _check_turn(hand: Hand, action: ShowdownAction) -> IllegalAction | None:
    if action.seat not in hand.to_show:
        return IllegalAction("showdown.order", "out-of-turn", seat=hand.to_act)
    if not _may_go_now(hand, action.seat, type(action)):
        return IllegalAction(hand.turn_clause, "out-of-turn", seat=hand.to_act)
    return None


def _may_go_now(hand: Hand, seat: int, action: type[ShowdownAction]) -> bool:
    if seat == hand.to_act:
        return True
    # Nobody is beaten, and so has cause to muck early, until a hand has been shown.
    return hand.rules.show_out_of_turn and (
        action is Show or Status.SHOWN in [other.status for other in hand.seats]
    )


def all_show_at_once(hand: Hand) -> bool:
    return hand.rules.muck == "unless-all-in" and len(hand.betting_seats) < len(hand.live_seats)


def check_muck(hand: Hand, number: int) -> IllegalAction | None:
    if hand.rules.muck == "never":
        return IllegalAction("showdown.muck", "every-hand-shows", seat=number)
    if all_show_at_once(hand):
        return IllegalAction("showdown.muck", "all-in-hands-show", seat=number)
    if is_last_claimant(hand, number):
        return IllegalAction("pot.claimant", "last-claimant", seat=number)
    return None


def revealed(hand: Hand, show: Show) -> list[Card]:
    """The shown cards that were not known before."""
    held = hand.seats[show.seat].cards + hand.common_for(show.seat)
    return [card for card in show.cards if card not in held]


def _unknown_cards(hand: Hand, seat: int) -> int:
    return (hand.seats[seat].cards + hand.common_for(seat)).count(None)


def check_cards(hand: Hand, show: Show) -> IllegalAction | None:
    """Refuse shown cards that cannot be the ones that were dealt."""
    new = revealed(hand, show)
    if refusal := check_one_deck(show.cards) or (new and check_one_deck([*hand.cards_out, *new])):
        return refusal
    if len(new) > _unknown_cards(hand, show.seat):
        return IllegalAction("showdown.show-to-win", "not-the-cards-dealt", seat=show.seat)
    return None


def _check_all_shown(hand: Hand, show: Show) -> IllegalAction | None:
    unknown = _unknown_cards(hand, show.seat)
    if unknown and len(revealed(hand, show)) < unknown:
        return IllegalAction("showdown.show-to-win", "show-every-card", seat=show.seat)
    return None


def perform(hand: Hand, action: ShowdownAction) -> None:
    if isinstance(action, Muck):
        hand.seat_to_change(action.seat).status = Status.MUCKED
        hand.emit("showdown.muck", "mucked", seat=action.seat)
    else:
        _show(hand, action)
    hand.to_show = tuple(seat for seat in hand.to_show if seat != action.seat)
    hand.to_act = hand.to_show[0] if hand.to_show else None
    hand.turn_clause = "showdown.order"


def _show(hand: Hand, show: Show) -> None:
    if show.cards and (new := revealed(hand, show)):
        _fill_in(hand, show.seat, new)
    hand.seat_to_change(show.seat).status = Status.SHOWN
    cards = known(hand.cards_of(show.seat))
    hand.emit("showdown.order", "showed", seat=show.seat, cards=cards)
    for order in hand.rules.pot_orders:
        hand.emit_all(*reading(hand.ranked(show.seat, order), len(cards), ("seat", show.seat)))


def _fill_in(hand: Hand, number: int, new: list[Card]) -> None:
    """Put cards in the place of a seat's unknown ones: down cards, upcards, the common card."""
    seat, fill = hand.seat_to_change(number), iter(new)
    cards = list(seat.cards)
    for place in sorted(range(len(cards)), key=seat.face_up.__getitem__):
        cards[place] = cards[place] or next(fill)
    seat.cards = tuple(cards)
    hand.common = tuple(card or next(fill, None) for card in hand.common)
