"""Errors that change the play: exposed cards, a wrong bring-in, dead hands and void ones."""

from stud.engine.poker import betting, dealing, opening
from stud.engine.poker.actions import (
    Bet,
    BringIn,
    CorrectBringIn,
    Deal,
    DealExposed,
    Irregularity,
    Kill,
    Misdeal,
    WrongBringIn,
)
from stud.engine.poker.pots import pots_of
from stud.engine.poker.state import Hand, Phase, Status
from stud.errors import IllegalAction
from stud.records import replace

_TOURNAMENT_BOOKS = ("tda", "wsop-tournament-2024")


def check(hand: Hand, action: Irregularity) -> None:
    match action:
        case DealExposed(seat, cards, exposed):
            down = cards[: hand.street.down]
            fits = exposed and all(card and card in down for card in exposed)
            if hand.street_index or hand.phase is not Phase.DEALING or not fits:
                raise IllegalAction("irregular.exposed-down-card", "not-a-down-card")
            dealing.check(hand, Deal(seat, cards))
        case WrongBringIn(seat):
            if hand.phase is not Phase.BETTING or not hand.round.bring_in_forced:
                raise IllegalAction("bring-in.forced", "no-bring-in-due")
            if seat == hand.to_act or seat not in hand.betting_seats:
                raise IllegalAction("irregular.wrong-bring-in", "not-a-wrong-seat", seat=seat)
        case CorrectBringIn() if (
            hand.round.true_low not in hand.live_seats or hand.phase is not Phase.BETTING
        ):
            raise IllegalAction("irregular.wrong-bring-in", "no-wrong-bring-in")
        case CorrectBringIn() if hand.early_actions:
            raise IllegalAction("irregular.wrong-bring-in", "bring-in-stands")
        case Misdeal() if too_late_for_a_misdeal(hand):
            raise IllegalAction("irregular.misdeal", "too-late-for-a-misdeal")
        case Kill(seat):
            _check_kill(hand, seat)


def too_late_for_a_misdeal(hand: Hand) -> bool:
    acted = hand.early_actions
    if hand.street_index:
        return True
    if hand.rules.floor_rules not in _TOURNAMENT_BOOKS:
        return len({action.seat for action in acted}) >= 2
    return len(acted) >= 3 or (len(acted) == 2 and any(action.chips for action in acted))


def _check_kill(hand: Hand, seat: int) -> None:
    if seat not in hand.live_seats or hand.phase is Phase.NAMING_OPENER:
        raise IllegalAction("irregular.dead-hand", "no-hand-to-kill", seat=seat)
    if hand.round.bring_in_forced and seat == hand.to_act:
        raise IllegalAction("bring-in.forced", "must-bring-in", seat=seat)
    # A side pot that all the others have given up is already won.
    if any(pot.claimants == (seat,) for pot in pots_of(_unbet(hand, seat))):
        raise IllegalAction("pot.claimant", "last-claimant", seat=seat)


def perform(hand: Hand, action: Irregularity) -> Hand:
    match action:
        case DealExposed():
            return _deal_exposed(hand, action)
        case WrongBringIn(seat):
            round = replace(hand.round, opener=seat, true_low=hand.to_act)
            hand = hand.noting(
                "irregular.wrong-bring-in", "wrong-bring-in", seat=seat, other=hand.to_act
            )
            return betting.perform(replace(hand, round=round), BringIn(seat))
        case CorrectBringIn():
            wrong, low = hand.round.opener, hand.round.true_low or 0
            hand = _give_back(hand, wrong, hand.seats[wrong].bet)
            hand = hand.with_seat(wrong, replace(hand.seats[wrong], acted_at=None))
            hand = hand.noting("irregular.wrong-bring-in", "bring-in-corrected", seat=wrong)
            return opening.open_round(hand, low, opening.possible_openers(hand)[low])
        case Kill(seat):
            hand = hand.noting("irregular.dead-hand", "killed", seat=seat)
            return _dead(_unbet(hand, seat), seat)
        case Misdeal():
            return _void(hand.noting("irregular.misdeal", "misdeal"))
    return _void(hand.noting("irregular.fouled-deck", "fouled-deck"))


def _deal_exposed(hand: Hand, deal: DealExposed) -> Hand:
    clause, book, number = "irregular.exposed-down-card", hand.rules.floor_rules, deal.seat
    card, *others = dict.fromkeys(deal.exposed)
    if book == "wsop-tournament-2024" or (others and book != "roberts"):
        return _void(hand.noting(clause, "exposed-misdeal", seat=number))
    hand = hand.noting(
        clause, "exposed-dead" if others else "exposed-plays", seat=number, card=card
    )
    hidden = list(deal.cards)
    hidden.remove(card)
    hand = dealing.perform(hand, Deal(number, (*hidden, card)))
    if others:
        hand = _give_back(hand, number, hand.seats[number].ante)
        return _dead(hand.with_seat(number, replace(hand.seats[number], ante=0)), number)
    return hand.with_seat(number, replace(hand.seats[number], excused=book == "roberts"))


def _unbet(hand: Hand, number: int) -> Hand:
    """In a tournament, a dead hand gets back as much of its wager as nobody has called."""
    before, wager = hand.round.before, hand.seats[number].bet
    if hand.rules.floor_rules not in _TOURNAMENT_BOOKS or hand.phase is not Phase.BETTING:
        return hand
    others = sorted((seat.bet, n) for n, seat in enumerate(hand.seats) if n != number)
    if hand.round.bettor != number or not before or others[-1][0] == wager:
        return hand
    seats = (
        seat if seat.acted_at is not None else replace(seat, acted_at=earlier)
        for seat, earlier in zip(hand.seats, before.acted_at, strict=True)
    )
    undone = replace(hand, seats=tuple(seats), round=before.round, last_bettor=before.last_bettor)
    if undone.round.bring_in_due:
        undone = betting.perform(_give_back(undone, number, wager), BringIn(number))
    # A call for less now stands as that player's own all-in wager.
    for to, caller in others:
        if to > undone.round.level:
            undone = betting.perform(undone, Bet(caller, to))
    undone = _give_back(undone, number, undone.seats[number].bet - undone.round.level)
    undone = replace(undone, events=hand.events, early_actions=hand.early_actions)
    excess = wager - undone.round.level
    return (
        undone.noting("pot.uncalled-bet", "returned", seat=number, amount=excess)
        if excess
        else undone
    )


def _give_back(hand: Hand, number: int, chips: int) -> Hand:
    seat = hand.seats[number]
    left = max(seat.bet - chips, 0)
    return hand.with_seat(
        number, replace(seat, stack=seat.stack + chips, paid=seat.paid - chips, bet=left)
    )


def _dead(hand: Hand, number: int) -> Hand:
    hand = hand.with_seat(number, replace(hand.seats[number], status=Status.DEAD))
    due = tuple(due for due in hand.due if not (isinstance(due, Deal) and due.seat == number))
    waiting = tuple(seat for seat in hand.to_show if seat != number)
    return replace(hand, due=due, to_show=waiting, to_act=waiting[0] if waiting else hand.to_act)


def _void(hand: Hand) -> Hand:
    for number, seat in enumerate(hand.seats):
        hand = _give_back(hand, number, seat.paid)
    return replace(hand, phase=Phase.OVER, to_act=None, to_show=(), due=())
