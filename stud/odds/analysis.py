"""The entry points: analyse a whole pay table, or advise on one hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from stud.engine.caribbean import Rules
from stud.engine.option_values import SideBetCards
from stud.hands.cards import Card
from stud.odds.counting import DEALER_HANDS, count_all_hands, count_one_hand
from stud.odds.exchange import ExchangeCount, count_with_exchange
from stud.odds.returns import FOLD_VALUE, Payoffs, StrategyReturn, Total, best_plays, return_of
from stud.odds.side_bets import Fates, PlayedHands, SideBetReturn, side_bet_return
from stud.odds.strategies import SIMPLE_STRATEGIES, Chart
from stud.spec.books import RuleBook
from stud.spec.house import CaribbeanTable

_TIMES_THE_UNCUT_ANTE = (2, 4, 10)

OnProgress = Callable[[int], None] | None


class Analysis:
    """The best play under a pay table, its return, and the figures that follow from it.

    `ante`, in cents, matters only under a maximum payout. The default is the table's least.
    `tables` are the house's own, which may have other limits. With an exchange, `best` changes at
    most one card, while `plays`, `chart` and `simple` are for a player who changes none.
    """

    def __init__(
        self,
        rules: Rules,
        ante: int | None = None,
        tables: Sequence[CaribbeanTable] = (),
        on_progress: OnProgress = None,
    ) -> None:
        self.rules, self.ante = rules, ante or rules.min_ante
        self.tables = tables if any(t.rules.max_payout != rules.max_payout for t in tables) else ()
        self.rows = count_all_hands(rules.lowest_qualifier)
        self.plays = best_plays(self.rows, rules, self.ante)
        self.without_exchange = return_of(self.rows, self.plays, rules, self.ante)
        self.exchange = self._count_with_exchange(on_progress) if rules.exchange else None
        self.best = self.exchange.best if self.exchange else self.without_exchange

    @cached_property
    def simple(self) -> dict[str, StrategyReturn]:
        """The return of each simple strategy by its id, the lowest house edge first."""
        found = {
            id: return_of(self.rows, strategy.on(self.rows), self.rules, self.ante)
            for id, strategy in SIMPLE_STRATEGIES.items()
        }
        return dict(sorted(found.items(), key=lambda entry: entry[1].house_edge))

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.rows, self.plays)

    @cached_property
    def side_bets(self) -> dict[str, SideBetReturn]:
        """Each side bet's return by its id, when hands are played as is best for the ante alone."""
        bets = self.rules.side_bets
        fates = {cards: self._fates(cards) for cards in {terms.cards for terms in bets.values()}}
        return {id: side_bet_return(terms, fates[terms.cards]) for id, terms in bets.items()}

    @cached_property
    def jackpot(self) -> SideBetReturn:
        """The jackpot bet's return, which is nothing at a table without one."""
        terms = self.rules.jackpot_bet
        return self.side_bets.get(terms.id) or SideBetReturn(terms, self.best.deals, {})

    @property
    def uncut_ante(self) -> int | None:
        """The largest ante at which the maximum payout cuts no win."""
        return _uncut_ante(self.rules)

    @cached_property
    def by_ante(self) -> dict[int, Total]:
        """The best play's return at the table's limits and at a few antes whose wins are cut."""
        return {ante: self._total(self.rules, ante) for ante in self._antes()}

    @cached_property
    def by_table(self) -> list[dict[int | None, Total]]:
        """The same at the limits of each table. Empty unless one has its own maximum payout."""
        return [{a: self._total(t.rules, a) for a in _limits(t.rules)} for t in self.tables]

    def _antes(self) -> list[int]:
        if (uncut := self.uncut_ante) is None:
            return []
        least, most = self.rules.min_ante, self.rules.max_ante
        spread = (uncut * times for times in (1, *_TIMES_THE_UNCUT_ANTE))
        antes = {self.ante, least, most, *(a for a in spread if (least or 0) <= a <= (most or a))}
        return sorted(filter(None, antes))

    def _count_with_exchange(self, on_progress: OnProgress) -> ExchangeCount:
        """Count once, for every ante and table that is reported."""
        wanted = [Payoffs.of(self.rules, ante) for ante in (self.ante, *self._antes())]
        wanted += [Payoffs.of(t.rules, ante) for t in self.tables for ante in _limits(t.rules)]
        different = tuple(dict.fromkeys(wanted))
        return count_with_exchange(self.rules.lowest_qualifier, different, on_progress)

    def _total(self, rules: Rules, ante: int | None) -> Total:
        if self.exchange:
            return self.exchange.totals[Payoffs.of(rules, ante)]
        return return_of(self.rows, best_plays(self.rows, rules, ante), rules, ante)

    def _fates(self, cards: SideBetCards) -> Fates:
        if self.exchange:
            return self.exchange.fates[cards]
        rows, deals = self.rows, self.rows.times * DEALER_HANDS
        return PlayedHands(
            strength=rows.strength,
            up=rows.up,
            suited=rows.suited,
            exchanged=np.zeros_like(self.plays),
            deals=deals,
            folded=deals * ~self.plays,
            beaten=rows.times * rows.losses * self.plays,
        ).fates(cards)


def analyse(book: RuleBook, ante: int | None = None, on_progress: OnProgress = None) -> Analysis:
    """A house's odds. Its live table, if it has one, differs from its online game only by envy."""
    if book.file.caribbean.venue == "online":
        return Analysis(book.caribbean, ante, (), on_progress)
    return Analysis(book.caribbean_rules(live=True), ante, book.caribbean_tables, on_progress)


@dataclass(frozen=True)
class Advice:
    """What playing one hand against one upcard returns, to set against folding it."""

    playing: StrategyReturn

    @property
    def play_value(self) -> Fraction:
        """The antes that playing wins on average. A loss is negative."""
        return -self.playing.house_edge

    @property
    def should_play(self) -> bool:
        return self.play_value > FOLD_VALUE


def advise(rules: Rules, cards: tuple[Card, ...], up: Card, ante: int | None) -> Advice:
    """Weigh playing the cards as they stand. For an exchange, see `weigh_discards`."""
    row = count_one_hand(cards, up, rules.lowest_qualifier)
    return Advice(return_of(row, np.array([True]), rules, ante or rules.min_ante))


def _uncut_ante(rules: Rules) -> int | None:
    most = rules.backbet_multiple * max(rules.pays.values())
    return rules.max_payout // most if rules.max_payout is not None and most else None


def _limits(rules: Rules) -> list[int | None]:
    """A table's least and largest ante. With neither: one that is never cut, or None for any."""
    limits = sorted({ante for ante in (rules.min_ante, rules.max_ante) if ante})
    return [*limits] or [_uncut_ante(rules)]
