"""What the players and the dealer can do."""

from dataclasses import dataclass

from stud.engine.caribbean.side_bets import JACKPOT
from stud.hands.cards import Card


@dataclass(frozen=True, slots=True)
class Ante:
    """Make a spot's ante `to`. Zero takes it back, and its side bets with it."""

    spot: int
    to: int


@dataclass(frozen=True, slots=True)
class SideBet:
    """Make a side bet: by default, the jackpot bet. A stake that is left out is the least."""

    spot: int
    bet: str = JACKPOT
    stake: int | None = None


@dataclass(frozen=True, slots=True)
class ReBet:
    """Repeat the antes of the previous round."""


@dataclass(frozen=True, slots=True)
class Clear:
    """Take back every bet."""


@dataclass(frozen=True, slots=True)
class Deal:
    """A hand for each spot with an ante, in order, and the dealer's with its upcard first."""

    hands: tuple[tuple[Card, ...], ...] = ()
    dealer: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Play:
    spot: int


@dataclass(frozen=True, slots=True)
class Fold:
    spot: int


@dataclass(frozen=True, slots=True)
class Exchange:
    """Pay the fee, give up `discards`, and get `drawn` from the stub in their place."""

    spot: int
    discards: tuple[Card, ...] = ()
    drawn: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class VoidRound:
    """Give back every bet of a round that has been dealt."""


@dataclass(frozen=True, slots=True)
class VoidHand:
    spot: int


@dataclass(frozen=True, slots=True)
class KillHand:
    """Rule a hand dead: its bets are lost, and it wins on no side bet."""

    spot: int


@dataclass(frozen=True, slots=True)
class AnteRange:
    """In a list of legal actions: every `Ante` from `least` to `most`."""

    spot: int
    least: int
    most: int | None  # None at a live table with no maximum


BettingAction = Ante | SideBet | ReBet | Clear
Decision = Play | Fold | Exchange
Irregularity = VoidRound | VoidHand | KillHand
Action = BettingAction | Deal | Decision | Irregularity
