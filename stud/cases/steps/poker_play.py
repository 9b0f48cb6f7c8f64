"""Steps that deal and play a hand of stud."""

from collections.abc import Callable
from decimal import Decimal

from stud.cases.run import Run, at, expect
from stud.cases.steps.hands import all_known
from stud.cases.vocabulary import Vocabulary
from stud.engine import poker
from stud.engine.poker import Phase
from stud.errors import InputError
from stud.hands.cards import Cards
from stud.i18n.names import STREETS
from stud.messages import Message
from stud.play.actions import passive_action
from stud.play.queries import DealerAction

steps = Vocabulary()


@steps.when(Message("step.antes-posted", "the antes are posted"))
def antes_posted(run: Run) -> None:
    _ = run.hand


@steps.when(Message("step.street-dealt", "{street} is dealt"))
def street_dealt(run: Run, street: int) -> None:
    _deal_street(run, street, lambda seat: _planned(run, seat))


@steps.when(Message("step.street-comes", "{street} comes {cards}"))
def street_comes(run: Run, street: int, cards: Cards) -> None:
    """`cards` has an upcard for each seat in the hand. Down cards are as planned, or unknown."""
    seats = run.hand.live_seats
    if run.hand.phase is Phase.DEALING and (len(cards) != len(seats) or not run.hand.street.up):
        raise InputError(
            Message(
                "step.upcard-count",
                "This step needs a face-up street, and one card for each of these seats: {seats}.",
                seats=[seat + 1 for seat in seats],
            )
        )
    upcards = dict(zip(seats, all_known(cards), strict=False))
    _deal_street(run, street, lambda seat: (*_planned(run, seat, up=False), upcards[seat]))


@steps.when(Message("step.seat-dealt", "seat {seat} is dealt {cards}"))
def seat_dealt(run: Run, seat: int, cards: Cards) -> None:
    deal(run, poker.Deal(seat - 1, cards))


@steps.when(Message("step.no-burn", "with no burn, seat {seat} is dealt {cards}"))
def dealt_with_no_burn(run: Run, seat: int, cards: Cards) -> None:
    run.act(poker.Deal(seat - 1, cards))


@steps.when(Message("step.burn", "the dealer burns {cards}"))
def burn(run: Run, cards: Cards) -> None:
    for card in cards:
        run.act(poker.Burn(card))


@steps.when(Message("step.shuffle-burns", "the dealer shuffles the burn cards into the stub"))
def shuffle_burns(run: Run) -> None:
    run.act(poker.ShuffleBurns())


@steps.when(Message("step.common-card", "the dealer turns up {cards} as a common card"))
def common_card(run: Run, cards: Cards) -> None:
    for card in all_known(cards):
        deal(run, poker.DealCommon(card))


def _plain_action(message: Message, action: Callable[[int], poker.Action]) -> None:
    steps.when(message)(lambda run, seat: run.act(action(seat - 1)))


_plain_action(Message("step.brings-it-in", "seat {seat} brings it in"), poker.BringIn)
_plain_action(Message("step.checks", "seat {seat} checks"), poker.Check)
_plain_action(Message("step.calls", "seat {seat} calls"), poker.Call)
_plain_action(Message("step.folds", "seat {seat} folds"), poker.Fold)
_plain_action(Message("step.shows", "seat {seat} shows"), poker.Show)
_plain_action(Message("step.mucks", "seat {seat} mucks"), poker.Muck)


@steps.when(Message("step.bets", "seat {seat} bets {amount}"))
@steps.when(Message("step.completes", "seat {seat} completes to {amount}"))
@steps.when(Message("step.raises", "seat {seat} raises to {amount}"))
def bets(run: Run, seat: int, amount: Decimal) -> None:
    run.act(poker.Bet(seat - 1, run.chips(amount)))


@steps.when(Message("step.all-in", "seat {seat} goes all-in for {amount}"))
def goes_all_in(run: Run, seat: int, amount: Decimal) -> None:
    to = at(run.hand.seats, seat).all_in_to
    expect(amount, run.money(to))
    if to > run.hand.price:
        run.act(poker.Bet(seat - 1, to))
    else:
        run.act((poker.BringIn if run.hand.round.bring_in_due else poker.Call)(seat - 1))


@steps.when(Message("step.shows-cards", "seat {seat} turns over {cards}"))
def turns_over(run: Run, seat: int, cards: Cards) -> None:
    run.act(poker.Show(seat - 1, all_known(cards)))


@steps.when(Message("step.names-opener", "the dealer names seat {seat} to open"))
def names_opener(run: Run, seat: int) -> None:
    run.act(poker.NameOpener(seat - 1))


@steps.when(Message("step.checked-around", "the round is checked or called to its end"))
def checked_around(run: Run) -> None:
    while run.hand.phase is Phase.BETTING:
        run.act(passive_action(run.hand))


@steps.when(Message("step.checked-until", "play is checked or called until {street} is dealt"))
def checked_until(run: Run, street: int) -> None:
    checked_around(run)
    while run.hand.phase is Phase.DEALING and run.hand.street.number < street:
        street_dealt(run, run.hand.street.number)
        checked_around(run)
    street_dealt(run, street)


@steps.when(Message("step.checked-down", "play is checked or called to the showdown"))
def checked_down(run: Run) -> None:
    checked_around(run)
    while run.hand.phase is Phase.DEALING:
        street_dealt(run, run.hand.street.number)
        checked_around(run)


@steps.when(Message("step.all-shown", "every hand is shown"))
def all_shown(run: Run) -> None:
    for seat in run.hand.to_show or run.hand.live_seats:
        run.act(poker.Show(seat))


def _deal_street(run: Run, street: int, cards_for: Callable[[int], Cards]) -> None:
    if run.hand.phase is not Phase.DEALING:
        run.act(poker.Burn())  # refused, with the clause that says what comes first
    expect(STREETS[street], STREETS[run.hand.street.number])
    for due in run.hand.due:
        if isinstance(due, poker.DealCommon):
            raise InputError(
                Message(
                    "step.common-card-due", "A common card is due here, and needs its own step."
                )
            )
        if isinstance(due, poker.Deal) and run.hand.seats[due.seat].live:
            run.act(poker.Deal(due.seat, cards_for(due.seat)))
        else:
            _do_unasked(run, due)


def _planned(run: Run, seat: int, up: bool = True) -> Cards:
    street, cards = run.hand.street, _planned_or_unknown(run, seat)
    if up and None in cards[street.down :]:
        raise InputError(
            Message(
                "step.no-upcard",
                "The scenario does not say which upcard seat {seat} gets next.",
                seat=seat + 1,
            )
        )
    return cards if up else cards[: street.down]


def _planned_or_unknown(run: Run, seat: int) -> Cards:
    street = run.hand.street
    cards = (*run.planned.get(seat, ()), *(None,) * street.number)
    return cards[street.number - street.down - street.up : street.number]


def deal(run: Run, action: poker.Deal | poker.DealCommon | poker.DealExposed) -> None:
    """Deal to a live hand. Burns, shuffles and the cards of folded seats go out unasked."""
    while run.hand.due and not _is_asked_for(run.hand, run.hand.due[0]):
        _do_unasked(run, run.hand.due[0])
    run.act(action)
    if not any(_is_asked_for(run.hand, due) for due in run.hand.due):
        for due in run.hand.due:
            _do_unasked(run, due)


def _is_asked_for(hand: poker.Hand, due: DealerAction) -> bool:
    if isinstance(due, poker.Deal):
        return hand.seats[due.seat].live
    return isinstance(due, poker.DealCommon)


def _do_unasked(run: Run, due: DealerAction) -> None:
    run.act(
        poker.Deal(due.seat, _planned_or_unknown(run, due.seat))
        if isinstance(due, poker.Deal)
        else due
    )
