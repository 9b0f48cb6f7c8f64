"""The odds page: its sections, and where the marks of its two charts go."""

from dataclasses import dataclass
from fractions import Fraction

from stud.common.money import CENT, Percent
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.odds import report, wording
from stud.odds.analysis import analyse
from stud.odds.returns import StrategyReturn
from stud.odds.side_bets import SideBetReturn
from stud.odds.strategies import ChartCell, spell_ranks
from stud.spec.books import RuleBook


@dataclass(frozen=True)
class Bar:
    name: Message
    value: Percent
    share: float  # of the longest bar, and negative for a loss


@dataclass(frozen=True)
class Slope:
    """The jackpot chart's line. Heights and widths are fractions of the chart's."""

    start: float
    even: float  # the height of a full return
    meters: list[tuple[float, object]]
    returns: list[tuple[float, Percent]]


@dataclass(frozen=True)
class OddsPage:
    warnings: list[Message]
    sections: list[wording.OddsSection]
    bars: list[Bar]
    slope: Slope | None
    close_hands: list[tuple[str, list[ChartCell]]]


def odds_page(book: RuleBook) -> OddsPage:
    analysis, money = analyse(book), Narrator(CENT, book.currency)
    return OddsPage(
        list(report.warnings(analysis, money)),
        list(report.sections(analysis, money)),
        _bars(analysis.best),
        _slope(analysis.jackpot, money),
        [(spell_ranks(hand), choices) for hand, choices in analysis.chart.close_hands()],
    )


def _bars(found: StrategyReturn) -> list[Bar]:
    shares = {line: line.each * line.deals / found.deals for line in found.lines}
    longest = max(map(abs, shares.values()))
    return [
        Bar(wording.outcome_name(line), wording.percent(share, 2), float(share / longest))
        for line, share in sorted(shares.items(), key=lambda entry: -entry[1])
        if share
    ]


def _slope(jackpot: SideBetReturn, money: Narrator) -> Slope | None:
    """The jackpot bet's return, from an empty meter to 1.5 times the one that breaks even."""
    if not (even := jackpot.break_even):
        return None
    end = even * 3 // 2 + 1
    top = jackpot.at(end)
    marked = (Fraction(0), jackpot.fixed, Fraction(1))
    return Slope(
        float(jackpot.fixed / top),
        float(1 / top),
        [(meter / end, money.amount(meter)) for meter in (0, even)],
        [(float(r / top), wording.percent(r, 0)) for r in marked if r in (0, 1) or 0.1 < r < 0.9],
    )
