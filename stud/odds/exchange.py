"""Count every deal under the best play that changes at most one card.

A deal here includes the card that the player would draw, whether or not it is drawn.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np

from stud.engine.option_values import SideBetCards
from stud.hands.bulk import RANKS, SUITS, Array, ladder
from stud.hands.high import Category, RankedHand
from stud.odds.counting import DEALER_HANDS, DRAWS, HANDS_AFTER_A_DRAW
from stud.odds.dealer import NO_DISCARD, weaker_after_a_discard
from stud.odds.draws import Draws, Prospect
from stud.odds.returns import Payoffs, StrategyReturn, Total, add_up, outcome_lines
from stud.odds.side_bets import Fates, PlayedHands

STEPS = RANKS  # of progress: one for each upcard
DEALS_A_HAND = DRAWS * HANDS_AFTER_A_DRAW  # of one hand and upcard
_IDLE_DRAWS = DEALS_A_HAND // DEALER_HANDS  # beside a dealer's hand, where no card is drawn
_DEALER_HANDS = np.array([HANDS_AFTER_A_DRAW] * NO_DISCARD + [DEALER_HANDS], np.int32)

Choice = Literal["play", "fold", "exchange"]
Choices = Counter[tuple[Category, Prospect, Choice]]


@dataclass(frozen=True)
class ExchangeCount:
    """The `totals` under each of some payoffs, and the rest under the first of them."""

    totals: dict[Payoffs, Total]
    best: StrategyReturn
    fates: dict[SideBetCards, Fates]
    choices: Choices  # hands and upcards, by what is dealt and what is first done with it

    @property
    def chance_of_changing(self) -> Fraction:
        changed = sum(line.deals for line in self.best.lines if line.exchanged)
        return Fraction(changed, self.best.deals)


@lru_cache(maxsize=8)
def count_with_exchange(
    qualifier: RankedHand,
    payoffs: tuple[Payoffs, ...],
    on_progress: Callable[[int], None] | None = None,
) -> ExchangeCount:
    """The payoffs share one count of the dealer's hands. Progress is reported out of `STEPS`."""
    draws, nets = Draws(), dict.fromkeys(payoffs, Fraction())
    outcomes, choices = [], Choices()
    fates: dict[SideBetCards, Fates] = defaultdict(Fates)
    for up in range(RANKS):
        upcard = Upcard(draws, up, qualifier)
        for each in nets:
            play = upcard.best_play(each)
            nets[each] += play.net
            if each == payoffs[0]:
                outcomes.append(upcard.outcomes(play))
                choices += upcard.choices(play)
                hands = upcard.played_hands(play)
                for cards in get_args(SideBetCards):
                    fates[cards] += hands.fates(cards)
        if on_progress:
            on_progress(up + 1)
    kept, changed = np.sum(outcomes, axis=0)
    lines = outcome_lines(kept, payoffs[0]) + outcome_lines(changed, payoffs[0], exchanged=True)
    best = StrategyReturn.of(lines, payoffs[0])
    totals = {each: Total(best.deals, net) for each, net in nets.items()}
    return ExchangeCount(totals, best, dict(fates), choices)


class BestPlay(NamedTuple):
    """The best play against one upcard."""

    net: Fraction
    plays: Array  # whether to play each final hand (row) after each discard (column)
    changes: Array  # whether each hand as dealt changes a card
    discard: Array  # for each hand that does: the column of its discard
    kept: Array  # and the kind of its other four cards


class Upcard:
    """The deals with one club showing. Its tables are by final hand (row) and discard (column).

    A sum over the draws to four cards takes in the discard itself, which would give back the hand
    as dealt. That one term is taken off again, so its value does not matter.
    """

    def __init__(self, draws: Draws, up: int, qualifier: RankedHand) -> None:
        self.draws, self.up = draws, up
        self.possible = draws.clubs & 1 << up == 0
        self.dealt = np.flatnonzero(self.possible[draws.final])
        self.times, self.final = draws.times[self.dealt] * SUITS, draws.final[self.dealt]
        own = np.arange(len(ladder()))
        bounds = np.maximum([np.zeros_like(own), own, own + 1], ladder().index(qualifier))
        unqualified, below, up_to = weaker_after_a_discard(up, draws.strength, draws.clubs, bounds)
        self.unqualified, self.wins, self.pushes = unqualified, below - unqualified, up_to - below
        self.losses = _DEALER_HANDS - up_to

    def best_play(self, payoffs: Payoffs) -> BestPlay:
        """Of choices that are worth the same: fold before play, and either before an exchange."""
        values, plays = self._values(payoffs)
        draws, final = self.draws, self.final
        over_draws = np.zeros((len(draws.after), NO_DISCARD + 1), values.dtype)
        for drawn in draws.after.T:
            over_draws += values.take(drawn, axis=0)
        kept, discard = draws.kept[self.dealt], draws.discard[self.dealt]
        changing = over_draws[kept, discard] - values[final[:, None], discard]
        changing -= payoffs.fee * payoffs.parts * DEALS_A_HAND
        standing, best_change = values[final, NO_DISCARD] * _IDLE_DRAWS, changing.max(axis=1)
        changes = best_change > standing
        chosen = changes, changing[changes].argmax(axis=1)
        net = np.maximum(standing, best_change).astype(object) @ self.times.astype(object)
        return BestPlay(Fraction(net, payoffs.parts), plays, changes, discard[chosen], kept[chosen])

    def _values(self, payoffs: Payoffs) -> tuple[Array, Array]:
        """What each final hand wins in all, in parts of an ante, and whether it is played."""
        ante = payoffs.parts
        won, lost = [int(each * ante) for each in payoffs.won], (1 + payoffs.backbet) * ante
        largest = 2 * DEALS_A_HAND * (max(*won, lost) + payoffs.fee * ante)
        whole = np.int64 if largest < 2**63 else object  # Python's integers never overflow
        values = np.array(won, whole)[self.draws.category, None] * self.wins
        values += (self.unqualified - (1 + payoffs.backbet) * self.losses) * np.array([ante], whole)
        folding = _DEALER_HANDS * np.array([-ante], whole)
        plays = values > folding
        if not payoffs.may_fold_after:
            plays[:, :NO_DISCARD] = True
        values = np.where(plays, values, folding)
        values[~self.possible], plays[~self.possible] = 0, False
        return values, plays

    def outcomes(self, play: BestPlay) -> list[Array]:
        """The counts for `outcome_lines`: of the hands that are kept, and of those changed."""
        stays, times = ~play.changes, self.times[play.changes]
        kept = self._outcomes(play, self._cell(self.final[stays], NO_DISCARD), self.times[stays])
        drawn, given_back = self._cells_drawn(play)
        reached = add_up(times.repeat(drawn.shape[1]), drawn.ravel(), play.plays.size)
        reached -= add_up(times, given_back, play.plays.size)
        cells = np.flatnonzero(reached.reshape(play.plays.shape) * self.possible[:, None])
        return [kept * _IDLE_DRAWS, self._outcomes(play, cells, reached[cells])]

    def _outcomes(self, play: BestPlay, cells: Array, times: Array) -> Array:
        final, discard = np.divmod(cells, NO_DISCARD + 1)
        played = times * play.plays.take(cells)
        wins = add_up(played * self.wins.take(cells), self.draws.category[final])
        unqualified, pushes, losses = (
            played @ table.take(cells) for table in (self.unqualified, self.pushes, self.losses)
        )
        folds = (times - played) @ _DEALER_HANDS[discard]
        return np.array([*wins, unqualified, pushes, folds, losses])

    def played_hands(self, play: BestPlay) -> PlayedHands:
        drawn, given_back = self._cells_drawn(play)

        def deals(table: Array) -> Array:
            found = table[self.final, NO_DISCARD].astype(np.int64) * _IDLE_DRAWS
            found[play.changes] = table.take(drawn).sum(axis=1) - table.take(given_back)
            return found * self.times  # type: ignore[no-any-return]

        every = self.times * DEALS_A_HAND
        return PlayedHands(
            strength=self.draws.strength[self.final],
            up=np.full_like(self.final, self.up + 2),
            suited=self.draws.clubs[self.final],
            exchanged=play.changes,
            deals=every,
            folded=every - deals(play.plays * _DEALER_HANDS),
            beaten=deals(play.plays * self.losses),
        )

    def choices(self, play: BestPlay) -> Choices:
        plays = play.plays[self.final, NO_DISCARD]
        made: dict[Choice, Array] = {
            "play": ~play.changes & plays,
            "fold": ~play.changes & ~plays,
            "exchange": play.changes,
        }
        group = self.draws.category[self.final] * len(Prospect) + self.draws.prospect[self.dealt]
        kinds = [(hand, prospect) for hand in Category for prospect in Prospect]
        found = Choices()
        for choice, hands in made.items():
            totals = add_up(self.times * hands, group, len(kinds)).tolist()
            found.update({(*kind, choice): n for kind, n in zip(kinds, totals, strict=True)})
        return found

    def _cells_drawn(self, play: BestPlay) -> tuple[Array, Array]:
        """For each hand that is changed: where each draw leads, and the one to take off again."""
        drawn = self._cell(self.draws.after[play.kept], play.discard[:, None])
        return drawn, self._cell(self.final[play.changes], play.discard)

    @staticmethod
    def _cell(final: Array, discard: Array | int) -> Array:
        """A place in a flattened table."""
        return final * (NO_DISCARD + 1) + discard  # type: ignore[no-any-return]
