"""Who wins at stud, and the side pots."""

from collections.abc import Iterable, Iterator

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.ranking import deciding_point, hand_read, reading, winners_among
from stud.errors import InputError
from stud.hands.cards import Card, known, require_distinct
from stud.hands.orders import HandOrder
from stud.i18n.names import SEAT
from stud.messages import Message
from stud.play import positions, queries, stages
from stud.site.ask.form import FIELDS, Form, FormAnswer, cards_in
from stud.site.pictures import Picture, side_by_side
from stud.spec.games import stud_game

# What is said of one winner and of several: of the whole pot, of the high half, and of the low.
_WHOLE = (
    Message("ask.wins", "Seat {seats} wins: {category}."),
    Message("ask.tie", "Seats {seats} tie: {category}."),
)
_HIGH = (
    Message("ask.wins-high", "Seat {seats} wins the high: {category}."),
    Message("ask.tie-high", "Seats {seats} tie for the high: {category}."),
)
_LOW = (
    Message("ask.wins-low", "Seat {seats} wins the low: {category}."),
    Message("ask.tie-low", "Seats {seats} tie for the low: {category}."),
)
_NO_LOW = Message("ask.no-low", "Nobody has a low, so the high takes the whole pot.")


def _rules(form: Form) -> poker.Rules:
    return form.book.poker_rules(form.query.game)


def _hand(form: Form, seats: list[poker.Seat]) -> poker.Hand:
    """A hand at the showdown. Its stakes no longer matter."""
    rules, common = _rules(form), _common(form)
    if not 2 <= sum(bool(seat.cards or seat.paid) for seat in seats) <= rules.max_players:
        raise InputError(
            Message("ask.seats", "Fill in from 2 to {most} seats.", most=rules.max_players)
        )
    require_distinct([*common, *(card for seat in seats for card in seat.cards if card)])
    return positions.at_showdown(rules, seats, common=common)


def _common(form: Form) -> tuple[Card, ...]:
    asked = "short-deck" in stud_game(form.query.game).concepts and form.query.common.strip()
    return cards_in(form.query.common, 1, FIELDS["common"]) if asked else ()


def _own_cards(form: Form, number: int) -> tuple[Card, ...]:
    text = form.query.seats[number].cards
    size = _rules(form).streets[-1].number - len(_common(form))
    return cards_in(text, size, SEAT.given(number=number + 1)) if text.strip() else ()


def winner(form: Form) -> FormAnswer:
    held = (_own_cards(form, number) for number in range(len(form.query.seats)))
    hand = _hand(form, [positions.seat(_rules(form), c, status=_status(not c)) for c in held])
    orders = hand.rules.pot_orders
    verdicts, reasons, winners = [], [], set()
    for order, words in zip(orders, (_HIGH, _LOW) if orders[1:] else (_WHOLE,), strict=True):
        verdict, why, seats = _best(hand, order, words)
        verdicts.append(verdict)
        reasons += why
        winners.update(seats)
    if pot := form.chips(form.query.pot, FIELDS["pot"]):
        hand = stages.push(hand, poker.Pot(pot, tuple(hand.live_seats)))
        verdicts += _winnings(form, hand)
        reasons += [e for e in hand.events if e not in reasons]
    return FormAnswer(verdicts, reasons, _picture(hand, winners))


def _best(
    hand: poker.Hand, order: HandOrder, words: tuple[Message, Message]
) -> tuple[Message, list[Event], list[int]]:
    """The verdict under one order, the reasons for it, and the winning seats."""
    cards = {seat: known(hand.cards_of(seat)) for seat in hand.live_seats}
    ranked = {seat: order.rank(held) for seat, held in cards.items()}
    point = deciding_point(ranked.values(), [("seat", seat) for seat in ranked])
    if not (winners := winners_among(ranked)):
        return _NO_LOW, [point], []
    first, verdict = winners[0], words[1] if winners[1:] else words[0]
    verdict = verdict.given(seats=[seat + 1 for seat in winners], category=ranked[first].kind)
    _, *about_the_best = reading(ranked[first], len(cards[first]), ("seat", first))
    return verdict, [*_best_fives(hand, order), *about_the_best, point], winners


def _best_fives(hand: poker.Hand, order: HandOrder) -> list[Event]:
    """What each seat that is still in plays, under one order."""
    ranked = {seat: order.rank(known(hand.cards_of(seat))) for seat in hand.live_seats}
    return [hand_read(held, ("seat", seat)) for seat, held in ranked.items() if held.qualifies]


def _picture(hand: poker.Hand, winners: Iterable[int]) -> Picture:
    hands = {seat + 1: known(hand.seats[seat].cards + hand.common) for seat in hand.live_seats}
    return side_by_side(hands, hand.rules.pot_orders, [seat + 1 for seat in winners], SEAT)


def side_pots(form: Form) -> FormAnswer:
    ante, seats = form.chips(form.query.ante, FIELDS["ante"]), []
    for number, asked in enumerate(form.query.seats):
        paid = form.chips(
            asked.paid, SEAT.given(number=number + 1), needed=bool(asked.cards.strip())
        )
        cards = () if asked.folded else _own_cards(form, number)
        status = _status(asked.folded or not paid)
        seats.append(
            positions.seat(_rules(form), cards, ante=min(ante, paid), paid=paid, status=status)
        )
    hand = _hand(form, seats)
    if max((seat.paid for seat in seats if seat.live), default=0) < max(
        seat.paid for seat in seats
    ):
        raise InputError(
            Message(
                "ask.folded-most",
                "The largest amount must be that of a player who has not folded.",
            )
        )
    hand = stages.return_uncalled(hand)
    verdicts = [form.narrator.message(returned) for returned in hand.events]
    found = [queries.describe_pot(n, pot) for n, pot in enumerate(poker.pots_of(hand))]
    verdicts += map(form.narrator.message, found)
    if not all(hand.seats[seat].cards for seat in hand.live_seats):
        if any(seat.cards for seat in hand.seats):
            verdicts.append(
                Message(
                    "ask.all-cards",
                    "To have the pots awarded, give the cards of every seat that is still in.",
                )
            )
        return FormAnswer(verdicts, [*hand.events, *found], None)
    awarded = stages.award(hand)
    picture = _picture(awarded, (number for number, seat in enumerate(awarded.seats) if seat.won))
    fives = [read for order in hand.rules.pot_orders for read in _best_fives(hand, order)]
    reasons = [*hand.events, *fives, *awarded.events]
    return FormAnswer([*verdicts, *_winnings(form, awarded)], reasons, picture)


def _winnings(form: Form, hand: poker.Hand) -> Iterator[Message]:
    if not form.chip and any(
        e.clause == "pot.split" or e.kind == "pot-halved" for e in hand.events
    ):
        raise InputError(Message("ask.chip-needed", "A pot is split, so give the smallest chip."))
    gets = Message("ask.gets", "Seat {seat} gets {amount}.")
    for number, seat in enumerate(hand.seats, 1):
        if seat.won:
            yield gets.given(seat=number, amount=form.narrator.amount(seat.won))


def _status(out: bool) -> poker.Status:
    return poker.Status.FOLDED if out else poker.Status.SHOWN
