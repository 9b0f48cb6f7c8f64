"""A betting round: whose turn it is, and what each action does."""

from functools import cache

from stud.engine.checks import check_whole
from stud.engine.poker import limits
from stud.engine.poker.actions import (
    Action,
    Bet,
    BetRange,
    BettingAction,
    BringIn,
    Call,
    Check,
    Fold,
)
from stud.engine.poker.state import BeforeWager, EarlyAction, Hand, Status, clockwise
from stud.errors import IllegalAction

_ENOUGH_FOR_ANY_BOOK = 3  # actions, to rule out a misdeal

_Plain = Fold | Check | BringIn | Call  # the actions that name no amount


def check(hand: Hand, action: BettingAction) -> IllegalAction | None:
    seat = action.seat
    if seat != hand.to_act:
        return IllegalAction(hand.turn_clause, "out-of-turn", seat=hand.to_act)
    if isinstance(action, Bet):
        return (
            check_whole(action.to)
            or limits.check_may_wager(hand, seat)
            or limits.check_amount(hand, seat, action.to)
        )
    return _check_plain(hand, action, hand.faces_a_bet(seat))


def _check_plain(hand: Hand, action: _Plain, facing_a_bet: bool) -> IllegalAction | None:
    round, seat, kind = hand.round, action.seat, type(action)
    if kind is BringIn:
        return None if round.bring_in_due else IllegalAction("bring-in.forced", "no-bring-in-due")
    if round.bring_in_forced:
        return IllegalAction("bring-in.forced", "must-bring-in", seat=seat)
    if round.bring_in_due and kind is not Fold:
        return IllegalAction("bring-in.all-in", "bring-in-or-fold", seat=seat)
    if facing_a_bet:
        if kind is Check:
            return IllegalAction("betting.check", "facing-a-bet", seat=seat, amount=round.level)
    elif kind is Call:
        return IllegalAction("betting.call", "nothing-to-call", seat=seat)
    elif kind is Fold and not hand.rules.fold_without_bet:
        return IllegalAction("betting.fold-without-bet", "nothing-to-fold-to", seat=seat)
    return None


@cache
def _plain_actions(seat: int, bring_in_due: bool, facing_a_bet: bool) -> tuple[_Plain, _Plain]:
    """A fold, and the cheapest way to stay in."""
    if bring_in_due:
        return Fold(seat), BringIn(seat)
    return Fold(seat), Call(seat) if facing_a_bet else Check(seat)


def legal_actions(hand: Hand, seat: int) -> list[Action | BetRange]:
    """The choices of `seat`, whose turn it is. The checks that refuse an action decide them."""
    actions: list[Action | BetRange] = []
    facing_a_bet = hand.faces_a_bet(seat)
    for action in _plain_actions(seat, hand.round.bring_in_due, facing_a_bet):
        if not _check_plain(hand, action, facing_a_bet):
            actions.append(action)
    if not limits.check_may_wager(hand, seat) and (amounts := limits.bet_amounts(hand, seat)):
        actions += hand.stakes.structure.wagers(seat, amounts)
    return actions


def perform(hand: Hand, action: BettingAction) -> None:
    if len(hand.early_actions) < _ENOUGH_FOR_ANY_BOOK:
        _note_early_action(hand, action)
    if isinstance(action, Call):
        _call(hand, action.seat)
    elif isinstance(action, Check):
        _check(hand, action.seat)
    elif isinstance(action, Bet):
        _bet(hand, action.seat, action.to)
    elif isinstance(action, Fold):
        _fold(hand, action.seat)
    else:
        _bring_in(hand, action.seat)


def _note_early_action(hand: Hand, action: BettingAction) -> None:
    brings_it_in = hand.round.bring_in_due and not isinstance(action, Fold)
    if not brings_it_in:
        hand.early_actions += (EarlyAction(action.seat, isinstance(action, Call | Bet)),)


def next_to_act(hand: Hand, after: int) -> int | None:
    for number in clockwise(len(hand.seats), after + 1):
        if _owes_action(hand, number):
            return number
    return None


def _owes_action(hand: Hand, number: int) -> bool:
    seat = hand.seats[number]
    has_matched = seat.acted_at is not None and seat.bet >= hand.round.level
    if has_matched or not seat.can_bet:
        return False
    # With nobody left to bet against, there is only an all-in to answer.
    return hand.has_opponent(number) or any(other.bet > seat.bet for other in hand.seats)


def _bring_in(hand: Hand, seat: int) -> None:
    round, amount = hand.round, hand.stakes.bring_in
    posted = min(amount, hand.seats[seat].stack)
    clause = "bring-in.forced" if round.bring_in_forced else "bring-in.all-in"
    hand.emit(clause, "brought-in", seat=seat, amount=posted)
    if posted < amount:
        hand.emit("bring-in.short", "short-bring-in", seat=seat, bet=posted, amount=amount)
    round.level = amount
    round.bring_in_due = round.bring_in_forced = False
    # Always true in no limit and pot limit. In a limit game, only if it is as large as a full bet.
    if amount == round.sizes[0]:
        round.full_level, round.bets = amount, 1
        round.capped, _ = hand.stakes.structure.cap_ruling(hand, 1)
    _put_in(hand, seat, posted)


def _check(hand: Hand, seat: int) -> None:
    hand.round.checkers |= {seat}
    hand.emit("betting.check", "checked", seat=seat)
    _put_in(hand, seat, 0)


def _call(hand: Hand, seat: int) -> None:
    level, all_in = hand.round.level, hand.seats[seat].all_in_to
    to = level if level < all_in else all_in
    hand.round.caller = seat
    hand.emit("betting.call", "called", seat=seat, amount=to)
    _put_in(hand, seat, to)


def _fold(hand: Hand, seat: int) -> None:
    hand.seat_to_change(seat).status = Status.FOLDED
    if hand.faces_a_bet(seat):
        hand.emit("betting.fold", "folded", seat=seat)
        return
    hand.emit("betting.fold-without-bet", "folded", seat=seat)
    if hand.rules.deal_after_free_fold and not hand.rules.tournament_rulings:
        hand.still_dealt += (seat,)


def _bet(hand: Hand, seat: int, to: int) -> None:
    round, structure = hand.round, hand.stakes.structure
    acted_at = tuple([other.acted_at for other in hand.seats])
    round.before = BeforeWager(round.working_copy().freeze(), acted_at, hand.last_bettor)
    round.short_all_in = structure.is_short(hand, to)
    _announce_wager(hand, seat, to)
    structure.count_wager(hand, seat, to)
    if round.bettor is None:
        round.caller = None  # whoever called before the first wager called only the bring-in
    round.level = to
    round.bettor = hand.last_bettor = seat
    round.bring_in_due = round.bring_in_forced = False
    hand.still_dealt = ()
    _put_in(hand, seat, to)


def _announce_wager(hand: Hand, seat: int, to: int) -> None:
    round, name = hand.round, limits.bet_name(hand)
    if round.short_all_in:
        hand.emit(hand.stakes.structure.short_clause, "short-wager", seat=seat, amount=to)
    elif round.bring_in_due:
        clause = "bring-in.full-bet" if round.bring_in_forced else "bring-in.all-in"
        opening = {"case": "opening"} if name == "complete" else {}
        hand.emit(clause, name, seat=seat, amount=to, **opening)
    else:
        hand.emit(hand.stakes.structure.wager_clause(hand), name, seat=seat, amount=to)
    if seat in round.checkers and not hand.seats[seat].bet:
        hand.emit("betting.check-raise", "check-raise", seat=seat)
    if hand.seats[seat].acted_at is not None:
        hand.emit_all(limits.why_reopened(hand, seat))


def _put_in(hand: Hand, number: int, to: int) -> None:
    seat, round = hand.seat_to_change(number), hand.round
    chips = to - seat.bet
    seat.stack -= chips
    seat.paid += chips
    seat.bet = to
    # A bare bring-in is no bet, so matching it leaves a seat's right to raise as a check would.
    seat.acted_at = round.level if round.bets or round.bettor is not None else 0
    if not seat.stack:
        hand.emit("all-in.table-stakes", "all-in", seat=number)
