"""Rulings that change the play: a wrong bring-in, dead hands and void ones."""

from stud.engine.poker import betting, opening
from stud.engine.poker.actions import (
    Bet,
    BringIn,
    CorrectBringIn,
    Deal,
    Kill,
    Misdeal,
    Ruling,
    WrongBringIn,
)
from stud.engine.poker.pots import is_last_claimant
from stud.engine.poker.state import Hand, Phase, Status
from stud.errors import IllegalAction


def check(hand: Hand, action: Ruling) -> IllegalAction | None:
    match action:
        case WrongBringIn(seat):
            if hand.phase is not Phase.BETTING or not hand.round.bring_in_forced:
                return IllegalAction("bring-in.forced", "no-bring-in-due")
            if seat == hand.to_act or seat not in hand.betting_seats:
                return IllegalAction("irregular.wrong-bring-in", "not-a-wrong-seat", seat=seat)
        case CorrectBringIn():
            if hand.phase is not Phase.BETTING or hand.round.true_low not in hand.live_seats:
                return IllegalAction("irregular.wrong-bring-in", "no-wrong-bring-in")
            if hand.early_actions:
                return IllegalAction("irregular.wrong-bring-in", "bring-in-stands")
        case Misdeal() if too_late_for_a_misdeal(hand):
            return IllegalAction("irregular.misdeal", "too-late-for-a-misdeal")
        case Kill(seat):
            return _check_kill(hand, seat)
    return None


def too_late_for_a_misdeal(hand: Hand) -> bool:
    acted = hand.early_actions
    if hand.street_index:
        return True
    if not hand.rules.tournament_rulings:
        return len({action.seat for action in acted}) >= 2
    return len(acted) >= 3 or (len(acted) == 2 and any(action.chips for action in acted))


def _check_kill(hand: Hand, seat: int) -> IllegalAction | None:
    if seat not in hand.live_seats or hand.phase is Phase.NAMING_OPENER:
        return IllegalAction("irregular.dead-hand", "no-hand-to-kill", seat=seat)
    if hand.round.bring_in_forced and seat == hand.to_act:
        return IllegalAction("bring-in.forced", "must-bring-in", seat=seat)
    trial = hand.copy_for_action()
    _undo_uncalled_wager(trial, seat)
    if is_last_claimant(trial, seat):
        return IllegalAction("pot.claimant", "last-claimant", seat=seat)
    return None


def perform(hand: Hand, action: Ruling) -> None:
    match action:
        case WrongBringIn(seat):
            hand.emit("irregular.wrong-bring-in", "wrong-bring-in", seat=seat, other=hand.to_act)
            hand.round.opener, hand.round.true_low = seat, hand.to_act
            betting.perform(hand, BringIn(seat))
        case CorrectBringIn():
            hand.emit("irregular.wrong-bring-in", "bring-in-corrected", seat=hand.round.opener)
            wrong, low = hand.seat_to_change(hand.round.opener), hand.round.true_low or 0
            wrong.take_back(wrong.bet)
            wrong.acted_at = None
            opening.open_round(hand, low, opening.possible_openers(hand)[low])
        case Kill(seat):
            hand.emit("irregular.dead-hand", "killed", seat=seat)
            _undo_uncalled_wager(hand, seat)
            kill(hand, seat)
        case Misdeal():
            hand.emit("irregular.misdeal", "misdeal")
            void(hand)
        case _:
            hand.emit("irregular.fouled-deck", "fouled-deck")
            void(hand)


def _undo_uncalled_wager(hand: Hand, number: int) -> None:
    """In a tournament, a dead hand gets back as much of its wager as nobody has called."""
    dead, before = hand.seat_to_change(number), hand.round.before
    if not hand.rules.tournament_rulings or hand.phase is not Phase.BETTING:
        return
    others = sorted((seat.bet, n) for n, seat in enumerate(hand.seats) if n != number)
    if hand.round.bettor != number or not before or others[-1][0] == dead.bet:
        return
    wager, events, early_actions = dead.bet, hand.events, hand.early_actions
    hand.round, hand.last_bettor = before.round.working_copy(), before.last_bettor
    for seat, acted_at in zip(hand.seats_to_change(), before.acted_at, strict=True):
        if seat.acted_at is None:
            seat.acted_at = acted_at
    if hand.round.bring_in_due:
        dead.take_back(wager)
        betting.perform(hand, BringIn(number))
    # A call for less now stands as that player's own all-in wager.
    for to, caller in others:
        if to > hand.round.level:
            betting.perform(hand, Bet(caller, to))
    dead.take_back(dead.bet - hand.round.level)
    hand.events, hand.early_actions = events, early_actions  # nobody really acted again
    if excess := wager - hand.round.level:
        hand.emit("pot.uncalled-bet", "returned", seat=number, amount=excess)


def kill(hand: Hand, number: int) -> None:
    hand.seat_to_change(number).status = Status.DEAD
    hand.due = tuple(due for due in hand.due if not (isinstance(due, Deal) and due.seat == number))
    hand.to_show = tuple(seat for seat in hand.to_show if seat != number)
    if hand.to_show:
        hand.to_act = hand.to_show[0]


def void(hand: Hand) -> None:
    for seat in hand.seats_to_change():
        seat.take_back(seat.paid)
    hand.phase, hand.to_act, hand.to_show, hand.due = Phase.OVER, None, (), ()
