"""The stakes of one table. Every amount is a whole number of its smallest chip."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import chain

from stud.engine.checks import check_whole, raise_if_refused
from stud.engine.events import Event
from stud.engine.poker.fixed_limit import FixedLimit
from stud.engine.poker.no_limit import NoLimit
from stud.engine.poker.pot_limit import PotLimit
from stud.engine.poker.rules import Rules
from stud.engine.poker.spread_limit import SpreadLimit
from stud.engine.poker.structure import Stakes, Structure
from stud.errors import IllegalAction

FIXED_LIMIT, SPREAD_LIMIT, POT_LIMIT, NO_LIMIT = FixedLimit(), SpreadLimit(), PotLimit(), NoLimit()
STRUCTURES = {each.id: each for each in (FIXED_LIMIT, SPREAD_LIMIT, POT_LIMIT, NO_LIMIT)}


@dataclass(frozen=True, slots=True)
class Rake:
    """The house takes `percent` of the chips in the pots, and no more than `cap` in a hand.

    Each of `short_handed_caps` is a number of players, and the cap for a hand dealt to no more
    than that. `drop` goes to the house's jackpot, once the pots come to `drop_from`.
    """

    percent: Decimal | int = 0
    cap: int | None = None
    short_handed_caps: tuple[tuple[int, int], ...] = ()
    drop: int = 0
    drop_from: int = 0

    def cap_for(self, players: int) -> int | None:
        fitting = [row for row in self.short_handed_caps if players <= row[0]]
        return min(fitting)[1] if fitting else self.cap


NO_RAKE = Rake()


@dataclass(frozen=True, kw_only=True)
class Table:
    """Fixed limit with a small and a big bet, spread limit with a `spread` of the least and the
    most, pot limit with `pot_limit`, and no limit with none of these.

    An ante or a bring-in that is left out takes the rule book's default. In pot limit, the pot is
    counted up to a multiple of any `pot_unit`. `chip` is what one chip is worth.
    `tournament_final` says that only two players are left in the whole event.
    """

    small_bet: int | None = None
    big_bet: int | None = None
    ante: int | None = None
    bring_in: int | None = None
    rake: Rake = NO_RAKE
    chip: Decimal = Decimal(1)
    tournament_final: bool = False
    spread: tuple[int, int] | None = None
    pot_limit: bool = False
    pot_unit: int | None = None

    @property
    def structure(self) -> Structure:
        if self.small_bet is not None or self.big_bet is not None:
            return FIXED_LIMIT
        return SPREAD_LIMIT if self.spread else POT_LIMIT if self.pot_limit else NO_LIMIT


def stakes_of(rules: Rules, table: Table) -> tuple[Stakes, list[Event]]:
    """The table's amounts with the rule book's defaults filled in, and how each was set."""
    rake = table.rake
    given = [table.small_bet, table.big_bet, table.ante, table.bring_in, *(table.spread or ())]
    given += [table.pot_unit, rake.cap, rake.drop, rake.drop_from]
    given += chain.from_iterable(rake.short_handed_caps)
    raise_if_refused(check_whole(*[amount for amount in given if amount is not None]))
    fixed = table.small_bet is not None or table.big_bet is not None
    if sum(map(bool, (fixed, table.spread, table.pot_limit))) > 1:
        raise IllegalAction("table.structure", "two-structures")
    if table.pot_unit and table.structure is not POT_LIMIT:
        raise IllegalAction("betting.pot-rounding", "unit-without-pot-limit")
    if not 0 <= rake.percent <= 100:
        raise IllegalAction("pot.rake", "impossible-rake")
    return table.structure.stakes(rules, table)
