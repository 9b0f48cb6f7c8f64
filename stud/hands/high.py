"""Poker hands: the best five of up to seven cards, and the order of fewer than five."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from stud.errors import InputError
from stud.hands.cards import ACE, Card, require_distinct
from stud.messages import Message

HAND_SIZE = 5
MOST_CARDS = 7


class Category(StrEnum):
    """From the lowest to the highest."""

    HIGH_CARD = "high-card"
    PAIR = "pair"
    TWO_PAIR = "two-pair"
    THREE_OF_A_KIND = "three-of-a-kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full-house"
    FOUR_OF_A_KIND = "four-of-a-kind"
    STRAIGHT_FLUSH = "straight-flush"
    ROYAL_FLUSH = "royal-flush"


CATEGORY_ORDER = {category: order for order, category in enumerate(Category)}

# By the largest set of one rank, and whether there is a second set: the category, and how many
# cards make it. Kickers fill the rest of the hand.
_SETS = {
    (4, True): (Category.FOUR_OF_A_KIND, 4),
    (4, False): (Category.FOUR_OF_A_KIND, 4),
    (3, True): (Category.FULL_HOUSE, 5),
    (3, False): (Category.THREE_OF_A_KIND, 3),
    (2, True): (Category.TWO_PAIR, 4),
    (2, False): (Category.PAIR, 2),
}


@dataclass(frozen=True, slots=True, order=True)
class RankedHand:
    """Hands compare by strength alone, so `==` means a tie.

    `best` holds the cards that play, in the order in which they break ties.
    """

    category: Category = field(compare=False)
    best: tuple[Card, ...] = field(compare=False)
    strength: tuple[int, ...] = field(repr=False)

    @property
    def kind(self) -> StrEnum:
        """What the hand is called: its category or, for a low, a name such as "seven low"."""
        return self.category

    @property
    def qualifies(self) -> bool:
        """False for cards that miss their order's qualifier, and so can win nothing under it."""
        return bool(self.strength)


def rank_hand(cards: Iterable[Card]) -> RankedHand:
    """Rank one to seven cards. With fewer than five there is no straight and no flush."""
    held = checked_hand(cards)
    hand = by_sets(held)
    if len(held) >= HAND_SIZE:
        for other in _straights_and_flushes(held):
            hand = max(hand, other)
    return hand


def checked_hand(cards: Iterable[Card]) -> list[Card]:
    """The cards from the highest down. Raises `InputError` unless they can be one hand."""
    # High suits first: of two cards that play equally well, the one that wins an odd chip is kept.
    held = sorted(cards, reverse=True)
    if len(set(held)) < len(held):
        require_distinct(held)  # which names the card
    if not 1 <= len(held) <= MOST_CARDS:
        raise InputError(
            Message("hands.size", "A hand has 1 to 7 cards, not {number}.", number=len(held))
        )
    return held


def ranked_as(category: Category, cards: Sequence[Card]) -> RankedHand:
    best = tuple(cards[:HAND_SIZE])
    return RankedHand(category, best, (CATEGORY_ORDER[category], *[card.rank for card in best]))


def by_sets(held: list[Card]) -> RankedHand:
    """The hand that cards make, from the highest down, with no straight and no flush."""
    ranks = [card.rank for card in held]
    if len(set(ranks)) == len(ranks):
        return ranked_as(Category.HIGH_CARD, held)
    grouped = sorted(held, key=lambda card: -ranks.count(card.rank))
    largest = ranks.count(grouped[0].rank)
    second = largest < len(held) and ranks.count(grouped[largest].rank) > 1
    category, size = _SETS[largest, second]
    made = grouped[:size]
    return ranked_as(category, made + [card for card in held if card not in made])


def _straights_and_flushes(held: list[Card]) -> Iterable[RankedHand]:
    if run := highest_run(held):
        yield ranked_as(Category.STRAIGHT, run)
    suits = [card.suit for card in held]
    longest = sorted(suits)[len(suits) // 2]  # five of up to seven must take in the middle one
    if suits.count(longest) >= HAND_SIZE:
        suited = [card for card in held if card.suit == longest]
        yield ranked_as(Category.FLUSH, suited)
        if run := highest_run(suited):
            royal = run[0].rank == ACE
            yield ranked_as(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, run)


def highest_run(held: list[Card]) -> list[Card]:
    by_rank = {card.rank: card for card in reversed(held)}
    if ACE in by_rank:
        by_rank[1] = by_rank[ACE]
    ranks = sorted(by_rank)
    while len(ranks) >= HAND_SIZE:
        if ranks[-1] - ranks[-HAND_SIZE] == HAND_SIZE - 1:
            return [by_rank[rank] for rank in reversed(ranks[-HAND_SIZE:])]
        ranks.pop()
    return []
