from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stud import DECK, Card, InputError, Suit, parse_cards, rank_eight_or_better, rank_low

BEST_LOW_OF_SEVEN = {
    "five-low": 781_824,
    "six-low": 3_151_360,
    "seven-low": 7_426_560,
    "eight-low": 13_171_200,
    "nine-low": 19_174_400,
    "ten-low": 23_675_904,
    "jack-low": 24_837_120,
    "queen-low": 21_457_920,
    "king-low": 13_939_200,
    "pair": 5_948_800,
    "two-pair": 219_648,
    "full-house": 624,
}
FROM_THE_BEST = [
    "5c 4c 3c 2c Ac", "6c 4d 3c 2c Ac", "8c 6d 5c 4c 3c", "8c 7d 3c 2c Ac", "Kc Qd Jc Tc 9c",
    "Ac Ad 4c 3c 2c", "Ac Ad Kc Qc Jc", "2c 2d 4c 3c Ac", "Kc Kd Qc Jc Tc", "2c 2d Ac Ad 3c",
    "3c 3d 2c 2d Ac", "4c 4d Ac Ad 2c", "Ac Ad Ah 3c 2c", "Ac Ad Ah Kc Kd", "2c 2d 2h Ac Ad",
    "Ac Ad Ah As 2c",
]  # fmt: skip


def by_ranks(size):
    """A hand for each choice of ranks, and the number of hands that have those ranks."""
    for ranks in combinations_with_replacement(range(2, 15), size):
        if ways := prod(comb(4, copies) for copies in Counter(ranks).values()):
            yield [Card(rank, Suit(at % 4)) for at, rank in enumerate(ranks)], ways


@pytest.mark.sweep
def test_the_best_lows_of_seven_cards_come_in_the_published_numbers():
    kinds, qualified = Counter(), 0
    for cards, ways in by_ranks(7):
        kinds[rank_low(cards).kind] += ways
        qualified += ways * rank_eight_or_better(cards).qualifies
    assert (kinds, qualified) == (BEST_LOW_OF_SEVEN, 24_530_944)


def test_five_cards_have_the_known_number_of_low_values():
    hands = [cards for cards, _ in by_ranks(5)]
    lows = {rank_low(cards) for cards in hands}
    assert (len(lows), sum(low.kind.endswith("-low") for low in lows)) == (6_175, 1_287)
    assert sum(rank_eight_or_better(cards).qualifies for cards in hands) == 56


def test_lows_rank_in_the_order_of_the_rules():
    for better, worse in combinations(FROM_THE_BEST, 2):
        assert rank_low(parse_cards(better)) > rank_low(parse_cards(worse))


@given(st.lists(st.sampled_from(DECK[:12] + DECK[-8:]), min_size=6, max_size=7, unique=True))
def test_the_low_of_seven_cards_is_the_best_of_any_five(cards):
    assert rank_low(cards) == max(map(rank_low, combinations(cards, 5)))


def test_of_two_cards_of_one_rank_the_higher_suit_plays():
    cards = parse_cards("7c 7s 5d 4d 2d Ah Ac")
    assert rank_low(cards).best == rank_eight_or_better(cards).best == parse_cards("7s 5d 4d 2d Ah")


@pytest.mark.parametrize("rank", [rank_low, rank_eight_or_better])
@pytest.mark.parametrize("cards", [(), DECK[:8], (DECK[0], DECK[0])])
def test_cards_that_are_no_hand_are_refused(rank, cards):
    with pytest.raises(InputError):
        rank(cards)
