"""What a rule book tells the engine about Caribbean Stud. Sums are in cents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from stud.engine.caribbean.side_bets import SideBetTerms
from stud.engine.option_values import ExchangeTime
from stud.hands.high import Category, RankedHand


@dataclass(frozen=True, slots=True)
class ExchangeTerms:
    fees: tuple[int, ...]  # in antes, for one card, for two, and so on
    when: ExchangeTime


@dataclass(frozen=True, kw_only=True)
class Rules:
    backbet_multiple: int
    lowest_qualifier: RankedHand

    live: bool = False  # a table of players with hidden cards, and not the online game
    face_down_if_no_hand: bool = False  # the players' hands, when the dealer does not qualify
    max_hands: int  # the spots: one player's online, and one for each seat at a live table
    min_ante: int | None
    max_ante: int | None
    max_payout: int | None
    pays: Mapping[Category, int] = field(hash=False)
    jackpot_bet: SideBetTerms
    other_side_bets: tuple[SideBetTerms, ...] = ()
    exchange: ExchangeTerms | None = None
    # None where the house has not said.
    meter_reset: int | None = None
    meter_contribution: Decimal | None = None

    @property
    def side_bets(self) -> dict[str, SideBetTerms]:
        """Each side bet that can win anything, by its id. Any jackpot bet comes first."""
        return {bet.id: bet for bet in (self.jackpot_bet, *self.other_side_bets) if bet.prizes}


def qualifies(rules: Rules, dealer: RankedHand) -> bool:
    return dealer >= rules.lowest_qualifier
