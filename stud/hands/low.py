"""Low hands: the ace is low, pairs count against a hand, and straights and flushes do not."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from stud.hands.cards import ACE, Card
from stud.hands.high import CATEGORY_ORDER, HAND_SIZE, Category, RankedHand, by_sets, checked_hand

QUALIFIER = 8  # the highest card that an eight-or-better low may hold


class Low(StrEnum):
    """A low with no pair is named for its highest card. Only a short board is below a five low."""

    NONE = "no-low"
    ACE = "ace-low"
    TWO = "two-low"
    THREE = "three-low"
    FOUR = "four-low"
    FIVE = "five-low"
    SIX = "six-low"
    SEVEN = "seven-low"
    EIGHT = "eight-low"
    NINE = "nine-low"
    TEN = "ten-low"
    JACK = "jack-low"
    QUEEN = "queen-low"
    KING = "king-low"


_BY_TOP_RANK = dict(enumerate(Low))


@dataclass(frozen=True, slots=True, order=True)
class LowHand(RankedHand):
    """The lower hand compares as the greater. One that does not qualify is below every other."""

    @property
    def kind(self) -> Category | Low:
        if not self.qualifies:
            return Low.NONE
        unpaired = self.category is Category.HIGH_CARD
        return _BY_TOP_RANK[ace_low(self.best[0]).rank] if unpaired else self.category


def ace_low(card: Card) -> Card:
    """The card as it sorts in a low hand, where an ace has the rank 1."""
    return Card(1, card.suit) if card.rank == ACE else card


def rank_low(cards: Iterable[Card]) -> LowHand:
    """The best ace-to-five low of one to seven cards."""
    as_dealt = {ace_low(card): card for card in checked_hand(cards)}
    # One card of each rank is used before any second one, and the lowest ranks first. Of two cards
    # of one rank the higher suit plays, as it is the one that can win an odd chip.
    seen: Counter[int] = Counter()
    preference = {}
    for card in sorted(as_dealt, reverse=True):
        preference[card] = (seen[card.rank], card.rank)
        seen[card.rank] += 1
    playing = sorted(preference, key=preference.__getitem__)[:HAND_SIZE]
    hand = by_sets(sorted(playing, reverse=True))
    strength = (-CATEGORY_ORDER[hand.category], *[-card.rank for card in hand.best])
    return LowHand(hand.category, tuple(as_dealt[card] for card in hand.best), strength)


def rank_eight_or_better(cards: Iterable[Card]) -> LowHand:
    """The best low of five different ranks, none above an eight.

    Cards with no such low give a hand whose `best` holds one card of each rank that could count.
    """
    small = {
        card.rank: card for card in reversed(checked_hand(cards)) if ace_low(card).rank <= QUALIFIER
    }
    if len(small) >= HAND_SIZE:
        return rank_low(small.values())
    return LowHand(Category.HIGH_CARD, tuple(sorted(small.values(), key=ace_low, reverse=True)), ())
