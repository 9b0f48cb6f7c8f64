"""An exchange weighed the slow way: treys ranks every hand, and nothing of `stud.odds` is used."""

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

import numpy as np
import treys

from stud import DECK, Category

EVALUATOR = treys.Evaluator()
CODES = {card: treys.Card.new(repr(card)) for card in DECK}
# In treys, the lower number is the better hand.
ACE_KING = EVALUATOR.evaluate([], [treys.Card.new(c) for c in ("As", "Kd", "4c", "3h", "2s")])


class Ending(NamedTuple):
    """The antes won on average, and the chances of folding and of being beaten."""

    value: Fraction
    folded: Fraction
    beaten: Fraction


def weigh(rules, cards, up, ante):
    """The ending of the best play after each discard, and under None after no discard."""
    stub = [card for card in DECK if card not in (*cards, up)]
    downs = [*combinations([CODES[card] for card in stub], 4)]
    dealer = np.array([EVALUATOR.evaluate([CODES[up]], [*down]) for down in downs])
    downs = np.array(downs)
    without = {card: dealer[(downs != CODES[card]).all(axis=1)] for card in stub}
    found = {None: _end(rules, cards, dealer, ante, may_fold=True)}
    may_fold = rules.exchange.when == "before-deciding"
    for discard in cards:
        kept = [card for card in cards if card != discard]
        ends = [_end(rules, [*kept, new], without[new], ante, may_fold) for new in stub]
        value, folded, beaten = (sum(column) / len(stub) for column in zip(*ends, strict=True))
        found[discard] = Ending(value - rules.exchange.fees[0], folded, beaten)
    return found


def _end(rules, cards, dealer, ante, may_fold):
    own = EVALUATOR.evaluate([], [CODES[card] for card in cards])
    odds = rules.pays[[*reversed(Category)][EVALUATOR.get_rank_class(own)]]
    paid = Fraction(min(2 * ante * odds, rules.max_payout or 2 * ante * odds), ante)
    qualified = dealer[dealer <= ACE_KING]
    wins, losses = int((own < qualified).sum()), int((own > qualified).sum())
    value = (len(dealer) - len(qualified) + wins * (1 + paid) - 3 * losses) / len(dealer)
    if may_fold and value <= -1:
        return Ending(Fraction(-1), Fraction(1), Fraction(0))
    return Ending(value, Fraction(0), Fraction(losses, len(dealer)))
