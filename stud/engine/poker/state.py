"""A hand of stud at one moment."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from itertools import compress
from operator import not_
from typing import NamedTuple, Self

from stud.engine.poker.actions import DealerAction
from stud.engine.poker.rules import Rules, Street
from stud.engine.poker.structure import Stakes
from stud.engine.poker.table import Table
from stud.engine.states import Copyable, State, frozen_state
from stud.hands.cards import DECK, Card, Cards, known
from stud.hands.high import RankedHand
from stud.hands.orders import HandOrder


class Phase(StrEnum):
    DEALING = "dealing"
    NAMING_OPENER = "naming-opener"
    DECLARING = "declaring"  # a player whose seventh card was dealt face up has a choice to make
    BETTING = "betting"
    SHOWDOWN = "showdown"
    OVER = "over"


class Status(StrEnum):
    PLAYING = "playing"
    FOLDED = "folded"
    SHOWN = "shown"
    MUCKED = "mucked"
    DEAD = "dead"


LIVE = (Status.PLAYING, Status.SHOWN)


@frozen_state
class Seat(Copyable):
    stack: int
    ante: int = 0
    paid: int = 0  # in the whole hand, with the ante and the bet below
    bet: int = 0  # on this street
    acted_at: int | None = None  # the level it last acted at; None after another's full bet
    cards: Cards = ()  # in the order dealt
    face_up: tuple[bool, ...] = ()  # for each of the cards
    status: Status = Status.PLAYING
    won: int = 0
    excused: bool = False  # from the bring-in, because the dealer exposed this upcard
    declared_all_in: bool = False  # with chips left, because the dealer exposed its seventh card

    @property
    def down(self) -> Cards:
        return tuple(compress(self.cards, map(not_, self.face_up)))

    @property
    def up(self) -> Cards:
        return tuple(compress(self.cards, self.face_up))

    @property
    def live(self) -> bool:
        return self.status in LIVE

    @property
    def can_bet(self) -> bool:
        return self.stack > 0 and self.status in LIVE and not self.declared_all_in

    @property
    def all_in(self) -> bool:
        return not self.stack or self.declared_all_in

    @property
    def all_in_to(self) -> int:
        """The bet that would take its last chip."""
        return self.bet + self.stack

    def take_back(self, chips: int) -> None:
        """Return chips that the seat has put in."""
        self.stack += chips
        self.paid -= chips
        self.bet = max(self.bet - chips, 0)


@frozen_state
class Round(Copyable):
    """A betting round."""

    opener: int = 0
    sizes: tuple[int, ...] = ()  # what a full raise may add; where the player chooses, the least
    began_heads_up: bool = False
    bring_in_due: bool = False
    bring_in_forced: bool = False  # False once an all-in low card has passed the duty on
    level: int = 0  # the bet to match
    full_level: int = 0  # the last wager that counted as a bet or a raise
    bets: int = 0
    capped: bool = False
    short_all_in: bool = False  # whether the last wager fell short of a full one
    checkers: frozenset[int] = frozenset()
    bettor: int | None = None
    caller: int | None = None  # the last to call; once there is a bettor, the last to call a bet
    true_low: int | None = None  # once a wrong seat has brought it in
    before: "BeforeWager | None" = field(default=None, compare=False, repr=False)


class BeforeWager(NamedTuple):
    """What the last wager changed, in case its maker's hand is killed before anyone calls."""

    round: Round
    acted_at: tuple[int | None, ...]
    last_bettor: int | None


NO_ROUND = Round()


class EarlyAction(NamedTuple):
    seat: int
    chips: bool  # whether it put any in


@dataclass(frozen=True)
class UncorrectedBurn:
    """A wrong burn, with what is needed to take the deal back to just before it."""

    extra: int  # 1 for a double burn, and -1 for a missed one
    street_index: int
    due: tuple[DealerAction, ...]
    held: tuple[int, ...]  # how many cards each seat had
    burns: int
    taken: Cards  # from the deck since, in order
    stands: bool = False  # once something has happened that cannot be taken back


@frozen_state
class Hand(State):
    rules: Rules
    table: Table
    stakes: Stakes
    seats: tuple[Seat, ...]
    phase: Phase = Phase.DEALING
    street_index: int = 0
    due: tuple[DealerAction, ...] = ()  # what the dealer has left to do on this street
    burns: Cards = ()
    common: Cards = ()
    round: Round = NO_ROUND  # the latest in which anybody could bet
    last_bettor: int | None = None  # on any street
    to_act: int | None = None
    turn_clause: str = "betting.turn"  # why it is that seat's turn
    to_show: tuple[int, ...] = ()
    rake: int = 0
    drop: int = 0  # for the house's jackpot, beside the rake
    # The first few actions apart from the bring-in, which decide if it is too late for a misdeal.
    early_actions: tuple[EarlyAction, ...] = ()
    still_dealt: tuple[int, ...] = ()  # seats that folded with no bet to face, until someone bets

    # What errors have left behind.
    opening_card_exposed: bool = False
    last_cards_up: bool = False  # the first seventh card was exposed, so the rest follow it
    to_declare: tuple[int, ...] = ()  # seats that may yet declare themselves all-in
    dealt_early: tuple[int, ...] = ()  # seats that were dealt to during this betting round
    burns_ahead: int = 0  # made already for the next street; below zero, owed to it
    wrong_burn: UncorrectedBurn | None = None

    def copy_for_action(self) -> Self:
        """A working copy to which the next action can be done. It has no events yet."""
        hand = self.working_copy()
        hand.round = self.round.working_copy()
        hand.events = ()
        return hand

    def seat_to_change(self, number: int) -> Seat:
        """A seat of this working copy, for assigning to. Most actions leave the others alone."""
        seat = self.seats[number]
        if type(seat) is Seat:
            seats = list(self.seats)
            seat = seats[number] = seat.working_copy()
            self.seats = tuple(seats)
        return seat

    def seats_to_change(self) -> tuple[Seat, ...]:
        self.seats = tuple([s.working_copy() if type(s) is Seat else s for s in self.seats])
        return self.seats

    def freeze(self) -> Self:
        if type(self) is not Hand:
            for seat in self.seats:
                if type(seat) is not Seat:
                    seat.__class__ = Seat
            self.round.__class__, self.__class__ = Round, self._frozen
        return self

    @property
    def street(self) -> Street:
        return self.rules.streets[self.street_index]

    @property
    def on_last_street(self) -> bool:
        return self.street_index == len(self.rules.streets) - 1

    @property
    def has_had_betting(self) -> bool:
        """Whether any betting round has begun. None does if the antes put the players all-in."""
        return bool(self.round.sizes)

    @property
    def price(self) -> int:
        """The bet that a seat must have in front of it to stay in."""
        return self.stakes.bring_in if self.round.bring_in_due else self.round.level

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(seat.stack for seat in self.seats)

    @property
    def live_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.status in LIVE]

    @property
    def betting_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.can_bet]

    @property
    def cards_out(self) -> list[Card | None]:
        """Every card that is not in the stub. A folded hand never goes back into it."""
        held: list[Card | None] = []
        for seat in self.seats:
            held += seat.cards
        return [*held, *self.burns, *self.common]

    @property
    def stub(self) -> int:
        return len(DECK) - len(self.cards_out)

    def has_opponent(self, number: int) -> bool:
        """Whether any other seat can still bet."""
        for seat in self.seats[number + 1 :] + self.seats[:number]:  # noqa: SIM110 (`any` is slow)
            if seat.can_bet:
                return True
        return False

    def faces_a_bet(self, seat: int) -> bool:
        return self.seats[seat].bet < self.price

    def common_for(self, seat: int) -> Cards:
        """The common card, unless the seat kept an early seventh card and so has no use for it."""
        if self.common and len(self.seats[seat].cards) >= self.rules.streets[-1].number:
            return ()
        return self.common

    def cards_of(self, seat: int) -> Cards:
        """The cards that a seat can play: its down cards, its upcards and any common card."""
        return self.seats[seat].down + self.seats[seat].up + self.common_for(seat)

    def ranked(self, seat: int, order: HandOrder) -> RankedHand:
        """The best hand that a seat's known cards make."""
        return order.rank(known(self.seats[seat].cards + self.common_for(seat)))

    def clockwise_from(self, first: int) -> list[int]:
        return list(clockwise(len(self.seats), first))


@cache
def clockwise(seats: int, first: int) -> tuple[int, ...]:
    """The numbers of all the seats, from `first` on round the table."""
    return tuple((first + step) % seats for step in range(seats))
