"""What the dealer and the players can do. Seats count from 0, at the dealer's left."""

from dataclasses import dataclass

from stud.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Burn:
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    """One seat's cards for the street, down cards first."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class DealCommon:
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class ShuffleBurns:
    """Mix the burn cards into the stub, when it runs short."""


@dataclass(frozen=True, slots=True)
class NameOpener:
    """Say whose board opens the betting. Needed only while an upcard is unknown."""

    seat: int


@dataclass(frozen=True, slots=True)
class BringIn:
    seat: int


@dataclass(frozen=True, slots=True)
class Check:
    seat: int


@dataclass(frozen=True, slots=True)
class Call:
    seat: int


@dataclass(frozen=True, slots=True)
class Bet:
    """Bet, complete or raise, so that the seat has `to` in front of it on this street."""

    seat: int
    to: int


@dataclass(frozen=True, slots=True)
class Fold:
    seat: int


@dataclass(frozen=True, slots=True)
class Show:
    """`cards` is needed only to reveal cards that were dealt unknown."""

    seat: int
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Muck:
    seat: int


@dataclass(frozen=True, slots=True)
class BetRange:
    """In a list of legal actions: every `Bet` from `least` to `most`."""

    seat: int
    least: int
    most: int


DealerAction = Burn | Deal | DealCommon | ShuffleBurns
BettingAction = BringIn | Check | Call | Bet | Fold
ShowdownAction = Show | Muck
Action = DealerAction | NameOpener | BettingAction | ShowdownAction
