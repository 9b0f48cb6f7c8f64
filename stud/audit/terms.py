"""A table's rake, jackpot drop and rounding of the pot, which few records state."""

from dataclasses import dataclass, replace
from decimal import Decimal
from math import ceil

from stud.audit.record import Record
from stud.common.money import CENT, to_chips
from stud.engine import poker


@dataclass(frozen=True)
class TableTerms:
    """Amounts are money, and None where they are not known. A `drop` of 0 is known to be none."""

    chip: Decimal | None = None
    percent: Decimal | None = None
    cap: Decimal | None = None
    short_handed_caps: tuple[tuple[int, Decimal], ...] = ()
    drop: Decimal | None = None
    drop_from: Decimal | None = None
    pot_unit: Decimal | None = None

    def laid_over(self, posted: "TableTerms") -> "TableTerms":
        """These terms, with the posted ones for the rest. A rate or a cap replaces every cap."""
        if self.percent or self.cap:
            posted = replace(posted, cap=None, short_handed_caps=())
        return replace(posted, **{name: value for name, value in vars(self).items() if value})

    def chip_for(self, record: Record) -> Decimal:
        """Else the record's last decimal place; cents, if no result shows how pots were split."""
        if self.chip:
            return self.chip
        amounts = {
            *(record.bring_in, record.small_bet, record.big_bet, record.posted_ante),
            *(record.rake, record.drop, record.pot_unit, self.drop, self.pot_unit),
            *(*record.antes, *record.stacks, *(record.finishing_stacks or ()), *record.net_pots),
            *(record.winnings or ()),
            *(stated.amount for stated in record.entries),
            *(stated.amount for stated in record.claims),
        }
        places = (int(a.as_tuple().exponent) for a in amounts if a and a.is_finite())
        unit = Decimal(10) ** min(places, default=0)
        has_results = record.finishing_stacks or record.winnings
        return min(unit, CENT) if unit < 1 and (self.percent or not has_results) else unit

    def table_for(self, record: Record, rules: poker.Rules, chip: Decimal) -> poker.Table:
        table = poker.Table(
            ante=to_chips(record.ante, chip),
            bring_in=to_chips(record.bring_in, chip),
            rake=self._rake_for(record, chip),
            chip=chip,
            # A tournament deals to two players only when no others are left.
            tournament_final=len(record.stacks) == 2 and rules.heads_up_cap == "lifted-in-final",
        )
        if record.structure == "pot-limit":
            unit = self.pot_unit or record.pot_unit
            return replace(table, pot_limit=True, pot_unit=to_chips(unit, chip) if unit else None)
        if record.small_bet is None or record.big_bet is None:
            return table
        small, big = to_chips(record.small_bet, chip), to_chips(record.big_bet, chip)
        if record.structure == "spread-limit":
            return replace(table, spread=(small, big))
        return replace(table, small_bet=small, big_bet=big)

    def _rake_for(self, record: Record, chip: Decimal) -> poker.Rake:
        """With no drop to go by, the record's own is taken."""
        drop = record.drop if self.drop is None else self.drop
        return poker.Rake(
            self.percent or 0,
            None if self.cap is None else int(self.cap / chip),
            tuple((players, int(cap / chip)) for players, cap in self.short_handed_caps),
            drop=to_chips(drop or Decimal(0), chip),
            drop_from=ceil((self.drop_from or 0) / chip),
        )
