"""The jackpot bet's return, which grows in a straight line with the meter."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from stud.engine.caribbean import MeterShare, Rules
from stud.odds.returns import StrategyReturn


@dataclass(frozen=True)
class JackpotReturn:
    """What comes back for each unit that is bet. The meter is in cents."""

    fixed: Fraction
    per_cent_of_meter: Fraction

    def at(self, meter: int) -> Fraction:
        return self.fixed + self.per_cent_of_meter * meter

    @property
    def break_even(self) -> int | None:
        """The least meter at which the bet returns its stake, or None if no meter does."""
        if self.fixed >= 1:
            return 0
        return ceil((1 - self.fixed) / self.per_cent_of_meter) if self.per_cent_of_meter else None


def jackpot_return(rules: Rules, best: StrategyReturn) -> JackpotReturn:
    """Where a folded hand collects nothing, the hands are those that the best play keeps."""
    collecting = best.played if "folded" in rules.jackpot_bet.lost_if else best.dealt
    fixed = share = Fraction()
    for hand, prize in rules.jackpot_bet.prizes.items():
        chance = Fraction(collecting[hand], best.deals)
        if isinstance(prize, MeterShare):
            share += chance * Fraction(prize.percent) / 100
        else:
            fixed += chance * prize
    return JackpotReturn(fixed / rules.jackpot_bet.least, share / rules.jackpot_bet.least)
