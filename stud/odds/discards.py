"""Each exchange from one hand against one upcard, by dealing out every hand of the dealer's."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from stud.engine.caribbean import Rules
from stud.hands.bulk import categories, ladder, places, strengths
from stud.hands.cards import DECK, Card
from stud.odds.analysis import Advice
from stud.odds.counting import DRAWS, HANDS_AFTER_A_DRAW, deal_out
from stud.odds.returns import FOLD_VALUE, Payoffs


@dataclass(frozen=True)
class Discard:
    """Changing one card, and then playing on as is best."""

    card: Card
    value: Fraction  # the antes won on average, less the fee
    play_on: list[Card]  # the draws on which the hand is played
    fold_on: list[Card]


def weigh_discards(
    rules: Rules, cards: tuple[Card, ...], up: Card, ante: int | None
) -> list[Discard]:
    """Each card that may be changed, the best first. Empty at a table with no exchange."""
    if not rules.exchange:
        return []
    payoffs, found = Payoffs.of(rules, ante or rules.min_ante), []
    for card, playing in _playing_values(rules, payoffs, cards, up):
        fold_on = [c for c in playing if payoffs.may_fold_after and playing[c] <= FOLD_VALUE]
        play_on = [c for c in playing if c not in fold_on]
        total = FOLD_VALUE * len(fold_on) + sum(playing[c] for c in play_on)
        found.append(Discard(card, total / DRAWS - payoffs.fee, play_on, fold_on))
    return sorted(found, key=lambda discard: (-discard.value, discard.card))


def best_discard(advice: Advice, discards: list[Discard]) -> Discard | None:
    """The card to change, if that is worth more than both playing and folding."""
    standing = max(advice.play_value, FOLD_VALUE)
    return discards[0] if discards and discards[0].value > standing else None


def _playing_values(
    rules: Rules, payoffs: Payoffs, cards: tuple[Card, ...], up: Card
) -> Iterator[tuple[Card, dict[Card, Fraction]]]:
    """For each discard, what the hand is worth if it is played after each draw."""
    down, dealer = deal_out(cards, up)
    holding = np.zeros((len(DECK), len(ladder())), np.int64)  # by a card in it, and its strength
    np.add.at(holding, (down, dealer[:, None]), 1)
    avoiding = np.bincount(dealer, minlength=len(ladder())) - holding
    weaker = np.insert(avoiding.cumsum(axis=1), 0, 0, axis=1)
    lowest = ladder().index(rules.lowest_qualifier)

    def value(kept: list[Card], drawn: Card) -> Fraction:
        (own,) = strengths(places([*kept, drawn])[None])
        bounds = [lowest, max(own, lowest), max(own + 1, lowest)]
        unqualified, below, up_to = weaker[DECK.index(drawn), bounds].tolist()
        won: Fraction = (below - unqualified) * payoffs.won[categories()[own]]
        lost = (HANDS_AFTER_A_DRAW - up_to) * (1 + payoffs.backbet)
        return Fraction(unqualified + won - lost, HANDS_AFTER_A_DRAW)

    stub = [card for card in reversed(DECK) if card not in (*cards, up)]
    for card in cards:
        kept = [other for other in cards if other != card]
        yield card, {drawn: value(kept, drawn) for drawn in stub}
