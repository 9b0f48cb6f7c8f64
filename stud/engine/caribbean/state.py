"""A Caribbean Stud table at one moment.

Spots count from 0: online from the player's right, and at a live table from the dealer's left.
"""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, Self

from stud.engine.caribbean.rules import Rules
from stud.engine.caribbean.side_bets import JACKPOT
from stud.engine.states import Copyable, State, frozen_state
from stud.hands.cards import DECK, Card, Cards


class Phase(StrEnum):
    BETTING = "betting"
    DECIDING = "deciding"
    SETTLED = "settled"  # the cards are still out; the next bet starts a new round


class Outcome(StrEnum):
    FOLD = "fold"
    NO_QUALIFICATION = "no-qualification"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    VOID = "void"
    DEAD = "dead"


@frozen_state
class Jackpot(Copyable):
    """The meter, what it restarts at, and the percentage of each jackpot bet that it gains."""

    meter: int = 0
    reset: int = 0
    contribution: Decimal | int = 0


class PlacedBet(NamedTuple):
    """A side bet on a spot."""

    id: str
    stake: int
    returned: int = 0  # winnings, with any envy bonus and any stake that comes back


@frozen_state
class Spot(Copyable):
    ante: int = 0
    side_bets: tuple[PlacedBet, ...] = ()
    backbet: int = 0
    cards: tuple[Card, ...] = ()
    outcome: Outcome | None = None
    returned: int = 0  # stakes and winnings from the ante and the BackBet
    dealt: tuple[
        Card, ...
    ] = ()  # the first five cards, which differ from `cards` after an exchange
    fee: int = 0  # paid for an exchange

    def placed(self, bet: str) -> PlacedBet:
        """The side bet with this id, with a stake of zero if it was not made."""
        return next((each for each in self.side_bets if each.id == bet), PlacedBet(bet, 0))

    def pay_side_bet(self, bet: str, amount: int) -> None:
        self.side_bets = tuple(
            each._replace(returned=each.returned + amount) if each.id == bet else each
            for each in self.side_bets
        )

    @property
    def side_bet(self) -> int:
        """The stake of the jackpot bet."""
        return self.placed(JACKPOT).stake

    @property
    def prize(self) -> int:
        """What the jackpot bet won."""
        return self.placed(JACKPOT).returned

    @property
    def discards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.dealt if card not in self.cards)

    @property
    def counts(self) -> bool:
        """Whether the hand can still win or lose anything."""
        return self.outcome not in (Outcome.VOID, Outcome.DEAD)

    @property
    def staked(self) -> int:
        return self.ante + self.backbet + self.fee + sum(bet.stake for bet in self.side_bets)

    @property
    def net(self) -> int:
        return self.returned + sum(bet.returned for bet in self.side_bets) - self.staked


@frozen_state
class Table(State):
    rules: Rules
    balance: int  # at a live table, only what the players have together won or lost
    jackpot: Jackpot
    spots: tuple[Spot, ...]
    phase: Phase = Phase.BETTING
    dealer: Cards = ()  # the upcard first
    previous_antes: tuple[int, ...] = ()

    def copy_for_action(self) -> Self:
        """A copy to which the next action can be done: no events yet, and every part assignable."""
        table = self.working_copy()
        table.spots = tuple([spot.working_copy() for spot in self.spots])
        table.jackpot = self.jackpot.working_copy()
        table.events = ()
        return table

    def freeze(self) -> Self:
        for part in (*self.spots, self.jackpot):
            part.freeze()
        return Copyable.freeze(self)

    @property
    def anted_spots(self) -> list[int]:
        return [number for number, spot in enumerate(self.spots) if spot.ante]

    @property
    def settling_order(self) -> list[int]:
        """The spots with an ante. A live table is settled from the dealer's right."""
        return self.anted_spots[::-1] if self.rules.live else self.anted_spots

    @property
    def cards_out(self) -> list[Card | None]:
        """Every card that is not in the stub. A discard never goes back into it."""
        held = (card for spot in self.spots for card in (*spot.cards, *spot.discards))
        return [*self.dealer, *held]

    @property
    def stub(self) -> int:
        return len(DECK) - len(self.cards_out)

    @property
    def to_act(self) -> int | None:
        undecided = (
            number
            for number, spot in enumerate(self.spots)
            if spot.cards and not spot.backbet and not spot.outcome
        )
        return next(undecided, None)
