"""A game's state as plain data that `table.js` draws. The scripts know no rules."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from stud.cards import Card, Cards, known
from stud.cases.run import Comparison
from stud.engine import caribbean, poker
from stud.engine.events import Event, State
from stud.engine.poker import Phase, Status
from stud.errors import IllegalAction
from stud.hands import rank_hand
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.i18n.names import SEAT, STREETS, capitalized
from stud.messages import Message

Picture = dict[str, Any]

CHIP_VALUES = (1000, 500, 100, 25, 5, 1)
TALLEST_STACK = 6

_POINTING_EVENTS = (
    "low-card", "low-card-by-suit", "best-board", "tie-by-suit", "hand-read", "odd-chip-by-card",
)  # fmt: skip
_DEALER = Message("table.dealer", "Dealer")
_NOTES: dict[object, Message] = {
    Status.FOLDED: Message("table.folded", "folded"),
    Status.MUCKED: Message("table.mucked", "mucked"),
    Status.DEAD: Message("table.dead", "dead"),
}
_SPOT_NOTES: dict[object, Message] = {
    caribbean.Outcome.FOLD: _NOTES[Status.FOLDED],
    caribbean.Outcome.DEAD: _NOTES[Status.DEAD],
    caribbean.Outcome.VOID: Message("table.void", "void"),
}


@dataclass(frozen=True)
class Painter:
    narrator: Narrator
    language: Language

    def picture(self, state: State, rulings: Iterable[Event | IllegalAction] = ()) -> Picture:
        """The table, with the cards that `rulings` point to marked."""
        marked = {
            card
            for event in rulings
            if isinstance(event, Event) and event.kind in _POINTING_EVENTS
            for card in event.data.get("cards") or [event.data["card"]]
        }
        match state:
            case poker.Hand():
                return self._poker(poker.view(state), marked)
            case caribbean.Table():
                return self._caribbean(caribbean.view(state))
            case Comparison():
                return self._comparison(state)
        raise TypeError(state)

    def empty_seats(self, stacks: Iterable[Decimal]) -> Picture:
        seats = [
            {
                "name": self._say(SEAT, number=number),
                "stack": self.amount(int(stack / self.narrator.chip)),
            }
            for number, stack in enumerate(stacks, 1)
        ]
        return {"dealer": {"name": self._say(_DEALER)}, "seats": seats}

    def reasons(self, rulings: Iterable[Event | IllegalAction]) -> list[list[str]]:
        """A sentence and a clause for each ruling, but only one for a deal to the whole table."""
        rulings = list(rulings)
        deals = [
            r for r in rulings if isinstance(r, Event) and r.kind in ("dealt-down", "dealt-up")
        ]
        if len({deal.data["seat"] for deal in deals}) < 2:
            deals = []
        around = Message("example.dealt", "Each player in the hand gets the cards of this street.")
        return [
            [self._say(around), "deal.order"] if r in deals else [self._tell(r), r.clause]
            for r in rulings
            if r not in deals[1:]
        ]

    def _poker(self, hand: poker.Hand, marked: Collection[Card]) -> Picture:
        middle = []
        # Bets are drawn in front of their seats until the round ends.
        unbet = tuple(replace(s, paid=s.paid - s.bet, stack=s.stack + s.bet) for s in hand.seats)
        for number, pot in enumerate(poker.pots_of(replace(hand, seats=unbet))):
            name = (
                Message("table.side-pot", "Side pot {number}")
                if number
                else Message("table.pot", "Pot")
            )
            middle.append(self._pile(name.given(number=number), pot.amount))
        if hand.rake:
            middle.append(self._pile(Message("table.rake", "Rake"), hand.rake))
        title = ""
        if hand.phase is Phase.BETTING:
            title = self._say(STREETS[hand.street.number])
        elif hand.phase is Phase.SHOWDOWN:
            title = self._say(Message("table.showdown", "Showdown"))
        return {
            "dealer": {"name": self._say(_DEALER), "cards": _cards(hand.common, marked)},
            "title": capitalized(title),
            "middle": middle,
            "seats": [self._seat(hand, number, marked) for number in range(len(hand.seats))],
        }

    def _seat(self, hand: poker.Hand, number: int, marked: Collection[Card]) -> Picture:
        seat, first_down = hand.seats[number], hand.rules.streets[0].down
        note = _NOTES.get(seat.status)
        if not note and not seat.stack and hand.phase is not Phase.OVER:
            note = Message("table.all-in", "all-in")
        if hand.phase is Phase.OVER and seat.won and seat.status is Status.SHOWN:
            marked = rank_hand(known(hand.cards_of(number))).best
        elif hand.phase is Phase.OVER:
            marked = ()
        piles = {Message("table.bet", "Bet"): seat.bet, Message("table.wins", "Wins"): seat.won}
        return {
            "name": self._say(SEAT, number=number + 1),
            "stack": self.amount(seat.stack),
            "cards": _cards(seat.down[:first_down] + seat.up + seat.down[first_down:], marked),
            "piles": [self._pile(name, chips) for name, chips in piles.items() if chips],
            "note": note and self._say(note),
            "state": _state(won=seat.won > 0, out=not seat.live, turn=hand.to_act == number),
        }

    def _caribbean(self, table: caribbean.Table) -> Picture:
        middle, balance = [], self._pile(Message("table.balance", "Balance"), table.balance)
        if table.jackpot.meter:
            meter = self.amount(table.jackpot.meter)
            middle.append({"name": self._say(Message("table.meter", "Jackpot")), "amount": meter})
        spots = [self._spot(table, number) for number in range(len(table.spots))]
        dealer = {"name": self._say(_DEALER), "cards": _cards(table.dealer)}
        return {"dealer": dealer, "middle": middle, "seats": spots, "near": balance}

    def _spot(self, table: caribbean.Table, number: int) -> Picture:
        spot = table.spots[number]
        note = _SPOT_NOTES.get(spot.outcome)
        settled = table.phase is caribbean.Phase.SETTLED and spot.outcome is not None
        piles = {
            Message("table.ante", "Ante"): spot.ante,
            Message("table.backbet", "BackBet"): spot.backbet,
            Message("table.side-bet", "Jackpot bet"): spot.side_bet,
        }
        return {
            "name": self._say(Message("table.spot", "Spot {number}"), number=number + 1),
            "stack": self.signed(spot.net) if settled else None,
            "cards": _cards(spot.cards),
            "piles": [self._pile(name, chips) for name, chips in piles.items() if chips],
            "note": note and self._say(note),
            "state": _state(
                won=settled and spot.net > 0, out=bool(note), turn=table.to_act == number
            ),
        }

    def _comparison(self, comparison: Comparison) -> Picture:
        seats = []
        for number, cards in comparison.hands.items():
            best = rank_hand(cards)
            seats.append(
                {
                    "name": self._say(Message("hand.place", "Hand {number}"), number=number),
                    "cards": _cards(cards, best.best if len(best.best) < len(cards) else ()),
                    "note": self.language.say(best.category),
                    "state": _state(won=number in comparison.winners),
                }
            )
        return {"seats": seats, "plain": True}

    def amount(self, chips: int) -> str:
        return self.language.say(self.narrator.amount(chips))

    def signed(self, chips: int) -> str:
        return ("+" if chips > 0 else "−" if chips else "") + self.amount(abs(chips))

    def _pile(self, name: Message, chips: int) -> Picture:
        stack, left = [], chips * self.narrator.chip
        for value in CHIP_VALUES:
            count, left = divmod(left, value)
            stack += [value] * min(int(count), TALLEST_STACK)
        stack = (stack + [0] * bool(left))[:TALLEST_STACK]
        return {"name": self._say(name), "amount": self.amount(chips), "chips": stack}

    def _tell(self, ruling: Event | IllegalAction) -> str:
        return self.language.say(self.narrator.message(ruling))

    def _say(self, message: Message, **values: object) -> str:
        return self.language.say(message.given(**values))


def card_code(card: Card | None) -> str:
    return repr(card) if card else "back"


def _cards(cards: Cards, marked: Collection[Card] = ()) -> list[str]:
    return [card_code(card) + "*" * (card in marked) for card in cards]


def _state(**flags: bool) -> str | None:
    return next((name for name, holds in flags.items() if holds), None)
