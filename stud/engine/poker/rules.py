"""What a rule book tells the engine about one stud game."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from stud.engine import option_values as values
from stud.hands.orders import HIGH, HandOrder


@dataclass(frozen=True, slots=True)
class Street:
    """A street is numbered by the cards that a player holds once it is dealt."""

    number: int
    down: int
    up: int
    burn: bool
    bet: values.BetSize
    open_pair: bool


@dataclass(frozen=True, slots=True)
class PostedAnte:
    """The ante that goes with given stakes, in money."""

    small_bet: Decimal
    big_bet: Decimal
    ante: Decimal


@dataclass(frozen=True, kw_only=True)
class Rules:
    streets: tuple[Street, ...]
    bring_in_order: HandOrder = HIGH  # the worst upcard brings it in
    opener_order: HandOrder = HIGH  # the best board opens the later rounds
    pot_orders: tuple[HandOrder, ...] = (HIGH,)  # the best hand under each takes a share of a pot

    # Defaults for a table: shares of the small bet, and a multiple of an ante without one.
    ante_share: Decimal | None
    posted_antes: tuple[PostedAnte, ...]
    bring_in_share: Decimal
    no_limit_bring_in: int

    max_players: int
    short_ante: values.ShortAnte
    bring_in_may_open_full: bool
    equal_boards: values.EqualBoards
    fold_without_bet: bool
    open_pair_big_bet: bool
    max_bets: int | Literal["unlimited"]
    capped_streets: values.CappedStreets
    heads_up_cap: values.HeadsUpCap
    reopening: values.Reopening
    shows_first: values.ShowsFirst
    side_pot_shows_first: bool
    show_out_of_turn: bool
    muck: values.Muck
    odd_chip: values.OddChip = "high-card"  # between equal high hands
    odd_chip_low: values.OddChipLow = "low-card"  # between equal lows
    floor_rules: values.FloorRules = "roberts"
    deal_after_free_fold: bool = False
    high_card_brings_in: bool = False  # the best upcard does, in place of the worst

    # These two matter only in a game whose deck can run short.
    short_deck: values.ShortDeck = "roberts"
    common_card_counts: bool = True

    @property
    def tournament_rulings(self) -> bool:
        """Whether errors are ruled by a tournament's book, and not by a cash game's."""
        return self.floor_rules in ("tda", "wsop-tournament-2024")
