"""A table of either family as it is drawn: who holds which cards, and where the chips lie.

A view hides nothing. To leave out the down cards, pass it a state from the engine's `view`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from stud.engine import caribbean, poker
from stud.hands.cards import Cards

Pile = Literal["bet", "won", "ante", "backbet", "side-bet"]
Standing = Literal["folded", "mucked", "dead", "void", "all-in"]

_STANDINGS: dict[object, Standing] = {
    poker.Status.FOLDED: "folded",
    poker.Status.MUCKED: "mucked",
    poker.Status.DEAD: "dead",
    caribbean.Outcome.FOLD: "folded",
    caribbean.Outcome.DEAD: "dead",
    caribbean.Outcome.VOID: "void",
}


@dataclass(frozen=True)
class Place:
    """A seat, a spot, the dealer's place, or a hand that is laid out with no game in play."""

    kind: Literal["seat", "spot", "dealer", "hand"]
    number: int = 0  # from 0
    cards: Cards = ()  # in the order dealt
    piles: Mapping[Pile, int] = field(default_factory=dict)  # the chips in front of it
    staked: int = 0  # in the whole hand or round
    stack: int | None = None  # a spot has none of its own
    net: int | None = None  # once a spot is settled
    standing: Standing | None = None
    won: bool = False
    to_act: bool = False

    @property
    def out(self) -> bool:
        return self.standing not in (None, "all-in")


@dataclass(frozen=True)
class TableView:
    dealer: Place  # with the common card, in stud
    places: list[Place]
    pots: list[int] = field(default_factory=list)  # the main pot first, without this round's bets


def table_view(state: poker.Hand | caribbean.Table) -> TableView:
    if isinstance(state, poker.Hand):
        seats = [_seat(state, number) for number in range(len(state.seats))]
        return TableView(Place("dealer", cards=state.common), seats, _collected_pots(state))
    spots = [_spot(state, number) for number in range(len(state.spots))]
    return TableView(Place("dealer", cards=state.dealer), spots)


def _collected_pots(hand: poker.Hand) -> list[int]:
    unbet = tuple(
        replace(seat, paid=seat.paid - seat.bet, stack=seat.stack + seat.bet) if seat.bet else seat
        for seat in hand.seats
    )
    return [pot.amount for pot in poker.pots_of(replace(hand, seats=unbet))]


def _seat(hand: poker.Hand, number: int) -> Place:
    seat = hand.seats[number]
    all_in = seat.all_in and hand.phase is not poker.Phase.OVER
    return Place(
        "seat",
        number,
        seat.cards,
        {"bet": seat.bet, "won": seat.won},
        staked=seat.paid,
        stack=seat.stack,
        standing=_STANDINGS.get(seat.status, "all-in" if all_in else None),
        won=seat.won > 0,
        to_act=hand.to_act == number,
    )


def _spot(table: caribbean.Table, number: int) -> Place:
    spot = table.spots[number]
    side_bets = sum(bet.stake for bet in spot.side_bets)
    settled = table.phase is caribbean.Phase.SETTLED and spot.outcome is not None
    return Place(
        "spot",
        number,
        spot.cards,
        {"ante": spot.ante, "backbet": spot.backbet, "side-bet": side_bets},
        staked=spot.staked,
        net=spot.net if settled else None,
        standing=_STANDINGS.get(spot.outcome),
        won=settled and spot.net > 0,
        to_act=table.to_act == number,
    )
