from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stud import DECK, Card, InputError, Suit, load_rules, parse_cards, rank_hand, strength
from stud.hands import bulk

PUBLISHED_COUNTS = {
    "royal-flush": 4,
    "straight-flush": 36,
    "four-of-a-kind": 624,
    "full-house": 3_744,
    "flush": 5_108,
    "straight": 10_200,
    "three-of-a-kind": 54_912,
    "two-pair": 123_552,
    "pair": 1_098_240,
    "high-card": 1_302_540,
}


@pytest.fixture(scope="module")
def every_hand():
    """One hand for each pattern of ranks, suited or not, with the number of hands it stands for."""
    hands = []
    for ranks in combinations_with_replacement(range(2, 15), 5):
        counts = Counter(ranks).values()
        if max(counts) == 5:
            continue
        flushes = 4 if len(counts) == 5 else 0
        offsuit = [Card(rank, Suit(index % 4)) for index, rank in enumerate(ranks)]
        hands.append((rank_hand(offsuit), prod(comb(4, count) for count in counts) - flushes))
        if flushes:
            hands.append((rank_hand(Card(rank, Suit.SPADES) for rank in ranks), flushes))
    return hands


def test_five_card_hands_have_the_published_counts(every_hand):
    counts = Counter()
    for hand, ways in every_hand:
        counts[hand.category] += ways
    assert counts == PUBLISHED_COUNTS
    assert len({hand for hand, _ in every_hand}) == 7_462


def test_the_caribbean_dealer_qualifies_with_the_published_count(every_hand):
    lowest = load_rules().caribbean.lowest_qualifier
    assert sum(ways for hand, ways in every_hand if hand >= lowest) == 1_463_700


# Few ranks or few suits, so that sets, runs and flushes meet in one hand.
DENSE_DECKS = [
    DECK,
    [card for card in DECK if card.rank in (2, 3, 4, 5, 6, 14)],
    [card for card in DECK if card.rank > 7 and card.suit > Suit.DIAMONDS],
    [card for card in DECK if card.rank > 10],
]


@settings(max_examples=1500)
@given(st.sampled_from(DENSE_DECKS).flatmap(st.permutations), st.sampled_from([6, 7]))
def test_the_best_five_are_the_best_of_every_five(deck, size):
    cards = deck[:size]
    hand = rank_hand(cards)
    assert hand == max(map(rank_hand, combinations(cards, 5))) == rank_hand(hand.best)
    assert set(hand.best) <= set(cards)


def test_of_two_cards_that_play_alike_the_higher_suit_is_kept():
    assert rank_hand(parse_cards("9c 9s 8d 7h 6c 5d 2h")).best == parse_cards("9s 8d 7h 6c 5d")


@pytest.mark.parametrize("cards", [DECK[:0], DECK[:8], DECK[:1] * 2])
def test_an_impossible_hand_is_refused(cards):
    with pytest.raises(InputError):
        rank_hand(cards)


def test_in_bulk_every_hand_of_five_and_of_seven_has_the_published_counts():
    assert bulk.count_hands(5) == PUBLISHED_COUNTS
    assert list(bulk.count_hands(7).values()) == [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020,
        4_047_644, 3_473_184, 224_848, 37_260, 4_324,
    ]  # fmt: skip


@pytest.mark.parametrize("size", range(1, 8))
def test_the_tables_rank_as_rank_hand_does(size):
    random = Random(size)
    # Few suits and few ranks make the rare hands common.
    decks = DECK, [card for card in DECK if card.suit < 2], DECK[:20] + DECK[-4:]
    hands = [random.sample(deck, size) for deck in decks for _ in range(1500)]
    ranked = list(map(rank_hand, hands))
    assert list(map(strength, hands)) == [hand.strength for hand in ranked]
    if size >= 5:
        found = bulk.strengths(np.array([bulk.places(hand) for hand in hands]))
        assert [bulk.ladder()[place] for place in found] == ranked


@pytest.mark.parametrize("cards", [(), DECK[:8], DECK[:1] * 2, (*DECK[:6], DECK[0])])
def test_the_lookup_refuses_what_rank_hand_refuses(cards):
    with pytest.raises(InputError):
        strength(cards)
