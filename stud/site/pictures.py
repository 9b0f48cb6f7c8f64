"""A game's state as data that `table.js` draws. Its words are not yet in any language."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any

from stud.cases.run import ComparedHands
from stud.common.money import Net
from stud.engine import caribbean, poker
from stud.engine.events import Event
from stud.engine.poker import Phase, Status
from stud.engine.ranking import winners_among
from stud.engine.states import State
from stud.errors import IllegalAction
from stud.hands.cards import Card, Cards, known
from stud.hands.high import RankedHand
from stud.hands.orders import HandOrder
from stud.i18n.explain import Narrator
from stud.i18n.names import CATEGORIES, DEALER, HAND, LOWS, POT, SEAT, SIDE_POT, STREETS, place_name
from stud.messages import Capitalized, Message, Plural
from stud.play.view import Pile, Place, Standing, table_view
from stud.reports.card_art import card_code
from stud.site.stakes import placard

Picture = dict[str, Any]

CHIP_VALUES = (1000, 500, 100, 25, 5, 1)
TALLEST_STACK = 6

_POINTING_EVENTS = (
    "low-card", "low-card-by-suit", "high-card", "high-card-by-suit", "best-board", "lowest-board",
    "tie-by-suit", "tie-by-low-suit", "hand-read", "odd-chip-by-card", "odd-chip-by-low-card",
)  # fmt: skip
_KINDS: dict[str, Message] = dict((*CATEGORIES.items(), *LOWS.items()))
_HIGH = Message("table.high", "High: {category}")
_STANDINGS: dict[Standing | None, Message] = {
    "folded": Message("table.folded", "folded"),
    "mucked": Message("table.mucked", "mucked"),
    "dead": Message("table.dead", "dead"),
    "void": Message("table.void", "void"),
    "all-in": Message("table.all-in", "all-in"),
}
_PILES: dict[Pile, Message] = {
    "bet": Message("table.bet", "Bet"),
    "won": Message("table.wins", "Wins"),
    "ante": Message("table.ante", "Ante"),
    "backbet": Message("table.backbet", "BackBet"),
}
_JACKPOT_BET = Message("table.side-bet", "Jackpot bet")
_CHANGED = Plural("table.changed", "Changed {count} card", "Changed {count} cards")


@dataclass(frozen=True)
class Painter:
    """Makes pictures of a table as an onlooker sees it, or as the player in seat `viewer` does."""

    narrator: Narrator
    viewer: int | None = None

    def picture(self, state: State, marked: Collection[Card] = ()) -> Picture:
        match state:
            case poker.Hand():
                return self._poker(poker.view(state, self.viewer), marked)
            case caribbean.Table():
                return self.as_seen(state, caribbean.view(state, self.viewer), marked)
            case ComparedHands(hands=hands, winners=winners, order=order):
                return side_by_side(hands, [order], winners, HAND)
        raise TypeError(state)

    def empty_seats(self, stacks: Iterable[Decimal]) -> Picture:
        seats = [
            {
                "name": SEAT.given(number=number),
                "stack": self.narrator.amount(int(stack / self.narrator.chip)),
            }
            for number, stack in enumerate(stacks, 1)
        ]
        return {"dealer": {"name": DEALER}, "seats": seats}

    def reasons(self, rulings: Iterable[Event | IllegalAction]) -> list[tuple[Message, str]]:
        """A sentence and a clause for each ruling, but only one for a deal to the whole table."""
        rulings = list(rulings)
        deals = [
            r for r in rulings if isinstance(r, Event) and r.kind in ("dealt-down", "dealt-up")
        ]
        if len({deal.data["seat"] for deal in deals}) < 2:
            deals = []
        around = Message("example.dealt", "Each player in the hand gets the cards of this street.")
        return [
            (around, "deal.order") if r in deals else (self.narrator.message(r), r.clause)
            for r in rulings
            if r not in deals[1:]
        ]

    def _poker(self, hand: poker.Hand, marked: Collection[Card]) -> Picture:
        view = table_view(hand)
        middle = [
            self._pile(SIDE_POT.given(number=number) if number else POT, amount)
            for number, amount in enumerate(view.pots)
        ]
        if hand.rake:
            middle.append(self._pile(Message("table.rake", "Rake"), hand.rake))
        if hand.drop:
            middle.append(self._pile(Message("table.drop", "Jackpot drop"), hand.drop))
        titles = {
            Phase.BETTING: Capitalized(STREETS[hand.street.number]),
            Phase.SHOWDOWN: Message("table.showdown", "Showdown"),
        }
        return {
            "dealer": self._place(view.dealer, marked),
            "title": titles.get(hand.phase),
            "placard": placard(hand, self.narrator.amount),
            "middle": middle,
            "seats": [self._seat(hand, place, marked) for place in view.places],
        }

    def _seat(self, hand: poker.Hand, place: Place, marked: Collection[Card]) -> Picture:
        seat, orders = hand.seats[place.number], hand.rules.pot_orders
        shown, over = seat.status is Status.SHOWN, hand.phase is Phase.OVER
        picture = self._place(place, () if over else marked)
        if shown and (over or any(card in marked for card in seat.cards)):
            told = _won_under(hand, place.number) if over else orders
            picture |= _read(seat.cards, known(hand.cards_of(place.number)), told, len(orders) > 1)
        if place.number == self.viewer and not shown:
            faces = zip(picture["cards"], seat.face_up, strict=True)
            # A question mark stands on a card that the others cannot see.
            picture["cards"] = [card if up else f"{card}?" for card, up in faces]
        return picture

    def as_seen(
        self, table: caribbean.Table, seen: caribbean.Table, marked: Collection[Card] = ()
    ) -> Picture:
        """A Caribbean table. `seen` is the same table with None for each card that is face down."""
        view = table_view(seen)
        meter, most = table.jackpot.meter, table.rules.max_payout
        limit = Message("table.max-payout", "Maximum payout {amount}")
        picture = {
            "dealer": self._place(view.dealer, marked),
            "meter": meter
            and {"name": Message("table.meter", "Jackpot"), "amount": self.narrator.amount(meter)},
            "placard": most and limit.given(amount=self.narrator.amount(most)),
            "seats": [self._spot(table, place, marked) for place in view.places],
        }
        if not table.rules.live:
            picture["near"] = self._pile(Message("table.balance", "Balance"), table.balance)
        return picture

    def _spot(self, table: caribbean.Table, place: Place, marked: Collection[Card]) -> Picture:
        spot, picture = table.spots[place.number], self._place(place, marked)
        for bet in spot.side_bets:
            name = (
                _JACKPOT_BET if bet.id == caribbean.JACKPOT else table.rules.side_bets[bet.id].name
            )
            picture["piles"].append(self._pile(name, bet.stake))
        if spot.fee:
            picture["piles"].append(self._pile(Message("table.fee", "Fee"), spot.fee))
        if spot.discards:
            gave_up = Message("table.gave-up", "Gave up {cards}", cards=spot.discards)
            hidden = None in place.cards
            picture["aside"] = _CHANGED.given(count=len(spot.discards)) if hidden else gave_up
        if table.rules.live and not spot.ante:
            picture["state"] = "empty"
        return picture

    def _place(self, place: Place, marked: Collection[Card]) -> Picture:
        money: object = None
        if place.stack is not None:
            money = self.narrator.amount(place.stack)
        elif place.net is not None:
            money = Net(self.narrator.amount(abs(place.net)), place.net)
        states = {"won": place.won, "out": place.out, "turn": place.to_act}
        return {
            "name": place_name(place),
            "stack": money,
            "cards": _cards(place.cards, marked),
            "piles": [self._pile(_PILES[n], place.piles[n]) for n in _PILES if place.piles.get(n)],
            "note": _STANDINGS.get(place.standing),
            "state": next((name for name, holds in states.items() if holds), None),
        }

    def _pile(self, name: object, chips: int) -> Picture:
        stack = stacked(chips * self.narrator.chip)
        return {"name": name, "amount": self.narrator.amount(chips), "chips": stack}


@lru_cache(maxsize=4096)
def stacked(amount: Decimal) -> tuple[int, ...]:
    stack: list[int] = []
    for value in CHIP_VALUES:
        count, amount = divmod(amount, value)
        stack += [value] * min(int(count), TALLEST_STACK)
    if amount:
        stack.append(0)  # a chip for the small change
    return tuple(stack[:TALLEST_STACK])


def side_by_side(
    hands: Mapping[int, tuple[Card, ...]],
    orders: Sequence[HandOrder],
    winners: Collection[int],
    name: Message,
) -> Picture:
    """A picture of hands by their numbers, with no table, each read under the `orders`."""
    seats = []
    for number, cards in hands.items():
        seat = {"name": name.given(number=number), "state": "won" if number in winners else None}
        if orders[1:]:
            seats.append(seat | _read(cards, cards, orders, both_ways=True))
        else:
            hand = orders[0].rank(cards)
            marked = hand.best if hand.qualifies and len(hand.best) < len(cards) else ()
            seats.append(seat | {"cards": _cards(cards, marked), "note": _KINDS[hand.kind]})
    return {"seats": seats, "plain": True}


def _won_under(hand: poker.Hand, seat: int) -> list[HandOrder]:
    """The orders under which a seat has a best hand in one of the pots that it may claim."""

    def winners(order: HandOrder, pot: poker.Pot) -> list[int]:
        return winners_among({s: order.rank(known(hand.cards_of(s))) for s in pot.claimants})

    unpaid = tuple(replace(each, stack=each.stack - each.won) for each in hand.seats)
    before = replace(hand, seats=unpaid, phase=Phase.SHOWDOWN)
    pots = [pot for pot in poker.pots_of(before) if seat in pot.claimants]
    return [o for o in hand.rules.pot_orders if any(seat in winners(o, pot) for pot in pots)]


def _read(
    drawn: Cards, playing: tuple[Card, ...], orders: Sequence[HandOrder], both_ways: bool
) -> Picture:
    """A seat's cards with those that play marked. If it plays `both_ways`, a key to each mark."""
    cards, key = _cards(drawn), []
    for order in orders:
        hand, low = order.rank(playing), both_ways and order.low
        for at, card in enumerate(drawn):
            if hand.qualifies and card in hand.best:
                cards[at] += "_" if low else "*"
        key.append(("low", _as_low(hand)) if low else ("high", _HIGH.given(category=hand.kind)))
    return {"cards": cards, "key": key} if both_ways else {"cards": cards}


def _as_low(hand: RankedHand) -> Message:
    if not hand.qualifies:
        return Message("table.no-low", "No low")
    return Message("table.low", "Low: {cards}", cards="-".join(card.index for card in hand.best))


def held_up(cards: Cards, marked: Collection[Card] = ()) -> Picture:
    """A picture of one hand of cards, with no table."""
    return {"seats": [{"cards": _cards(cards, marked)}], "plain": True}


def pointed_at(rulings: Iterable[Event | IllegalAction]) -> set[Card]:
    return {
        card
        for event in rulings
        if isinstance(event, Event) and event.kind in _POINTING_EVENTS
        for card in event.data.get("cards") or [event.data["card"]]
    }


def _cards(cards: Cards, marked: Collection[Card] = ()) -> list[str]:
    return [card_code(card) + ("*" if card in marked else "") for card in cards]
