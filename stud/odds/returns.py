"""What counted deals are worth under a pay table, in antes and exactly."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm, sqrt
from typing import Self

import numpy as np

from stud.engine.caribbean import Outcome, Rules
from stud.hands.bulk import Array, categories
from stud.hands.high import Category
from stud.odds.counting import DEALER_HANDS, OutcomeCounts

FOLD_VALUE = Fraction(-1)


@dataclass(frozen=True)
class Payoffs:
    """All that the best play depends on, in antes."""

    won: tuple[Fraction, ...]  # by a winning hand of each category
    backbet: int
    fee: int = 0  # for changing one card
    may_fold_after: bool = True

    @classmethod
    def of(cls, rules: Rules, ante: int | None) -> Self:
        won = tuple(antes_won(rules, hand, ante) for hand in Category)
        if not (terms := rules.exchange):
            return cls(won, rules.backbet_multiple)
        return cls(won, rules.backbet_multiple, terms.fees[0], terms.when == "before-deciding")

    @property
    def parts(self) -> int:
        """Into how many parts to cut the ante, for every win to be a whole number of them."""
        return lcm(*(each.denominator for each in self.won))


@dataclass(frozen=True)
class OutcomeTotal:
    """How many deals end in one outcome, and what each of them pays."""

    outcome: Outcome
    deals: int
    each: Fraction  # the antes won on one such deal, less any fee
    category: Category | None = None  # of a winning hand
    exchanged: bool = False


@dataclass(frozen=True)
class Total:
    """The antes won over some deals. A loss is negative."""

    deals: int
    net: Fraction

    @property
    def house_edge(self) -> Fraction:
        return -self.net / self.deals


@dataclass(frozen=True)
class StrategyReturn(Total):
    """What a way of playing wins or loses over all the deals counted, outcome by outcome."""

    lines: list[OutcomeTotal]
    staked: int  # antes, with the BackBets. A fee is no bet.

    @classmethod
    def of(cls, lines: list[OutcomeTotal], payoffs: Payoffs) -> Self:
        deals = sum(line.deals for line in lines)
        net = sum((line.deals * line.each for line in lines), Fraction())
        played = sum(line.deals for line in lines if line.outcome is not Outcome.FOLD)
        return cls(deals, net, lines, deals + payoffs.backbet * played)

    @property
    def element_of_risk(self) -> Fraction:
        return -self.net / self.staked

    @property
    def standard_deviation(self) -> float:
        squares = sum(line.deals * line.each**2 for line in self.lines)
        return sqrt(squares / self.deals - self.house_edge**2)


def antes_won(rules: Rules, hand: Category, ante: int | None) -> Fraction:
    """The antes that a winning hand gains in all.

    `ante` is in cents. With None, the maximum payout is ignored.
    """
    winnings = Fraction(rules.backbet_multiple * rules.pays[hand])
    if ante and rules.max_payout is not None:
        winnings = min(winnings, Fraction(rules.max_payout, ante))
    return 1 + winnings


def best_plays(rows: OutcomeCounts, rules: Rules, ante: int | None) -> Array:
    """For each row, whether playing loses less than the one ante that folding does."""
    to_make_up = (1 + rules.backbet_multiple) * rows.losses - rows.unqualified - DEALER_HANDS
    plays: Array = to_make_up < rows.wins  # a win pays the ante at least
    held = categories()[rows.strength]
    for order, hand in enumerate(Category):
        won, close = antes_won(rules, hand, ante), ~plays & (held == order) & (rows.wins > 0)
        # Python's integers, since a large ante's fraction would overflow NumPy's.
        wins, needed = rows.wins[close].astype(object), to_make_up[close].astype(object)
        plays[close] = wins * won.numerator > needed * won.denominator
    return plays


def add_up(deals: Array, group: Array, groups: int = len(Category)) -> Array:
    """The total of `deals` in each group. Unlike `bincount`, it keeps to whole numbers."""
    np.add.at(totals := np.zeros(groups, np.int64), group, deals)
    return totals


def outcome_lines(
    counts: Iterable[int], payoffs: Payoffs, exchanged: bool = False
) -> list[OutcomeTotal]:
    """`counts` has the wins by category, then the unqualified, pushed, folded and lost deals."""
    *wins, unqualified, pushes, folds, losses = map(int, counts)
    fee = payoffs.fee if exchanged else 0
    others = (
        (Outcome.NO_QUALIFICATION, unqualified, 1),
        (Outcome.PUSH, pushes, 0),
        (Outcome.FOLD, folds, FOLD_VALUE),
        (Outcome.LOSS, losses, -1 - payoffs.backbet),
    )
    winning = reversed([*zip(Category, wins, payoffs.won, strict=True)])
    return [
        *(OutcomeTotal(Outcome.WIN, n, won - fee, hand, exchanged) for hand, n, won in winning),
        *(OutcomeTotal(end, n, Fraction(won - fee), None, exchanged) for end, n, won in others),
    ]


def return_of(rows: OutcomeCounts, plays: Array, rules: Rules, ante: int | None) -> StrategyReturn:
    """The return of playing the rows for which `plays` is true, and folding the others."""
    times, payoffs = rows.times * plays, Payoffs.of(rules, ante)
    wins = add_up(times * rows.wins, categories()[rows.strength])
    folds = (rows.times.sum() - times.sum()) * DEALER_HANDS
    counts = *wins, times @ rows.unqualified, times @ rows.pushes, folds, times @ rows.losses
    return StrategyReturn.of(outcome_lines(counts, payoffs), payoffs)
