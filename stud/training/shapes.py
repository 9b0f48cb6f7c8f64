"""Cards dealt to a pattern, since fair deals are nearly all easy.

A shape is one or more hands with `/` between them, and a word for each card. Its first letter is
the rank: itself, `*` for any, `a` to `g` for ranks in a row, `h` to `k` for different high ranks,
or `v` to `z` for different ranks of any height. For lows, `l`, `m`, `n`, `p`, `q` and `r` are
different ranks of eight or less, from the lowest up, and `u` is any from nine to king. A second
letter is the suit: `s` for one suit, `t` for the other of its colour, and `o` for one of the other
colour.
"""

from collections.abc import Collection
from random import Random

from stud.hands.cards import ACE, DECK, KING, RANK_LETTERS, TEN, Card, Suit
from stud.hands.high import Category
from stud.hands.low import QUALIFIER

OF_CATEGORY = {
    Category.HIGH_CARD: "v w x y z",
    Category.PAIR: "x x v w y",
    Category.TWO_PAIR: "x x y y z",
    Category.THREE_OF_A_KIND: "x x x y z",
    Category.STRAIGHT: "a b c d e",
    Category.FLUSH: "vs ws xs ys zs",
    Category.FULL_HOUSE: "x x x y y",
    Category.FOUR_OF_A_KIND: "x x x x y",
    Category.STRAIGHT_FLUSH: "as bs cs ds es",
    Category.ROYAL_FLUSH: "As Ks Qs Js Ts",
}

_RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()}
_IN_A_ROW = "abcdefg"
_SMALL = "lmnpqr"
_OF_RANK = {rank: [card for card in DECK if card.rank == rank] for rank in RANK_LETTERS}


class UnsuitableDeal(Exception):
    """A random try did not give the question that was wanted, and should be made again."""


def deal_to_shape(
    shape: str, size: int, random: Random, hands: int = 1, taken: Collection[Card] = ()
) -> list[list[Card]]:
    """Deal at least `hands` hands of `size` cards that fit a shape, using none of `taken`.

    Cards that the shape leaves open pair nothing in their hand.
    """
    patterns = [hand.split()[:size] for hand in shape.split("/")]
    patterns += [[]] * (hands - len(patterns))
    ranks, out = _ranks(shape, random), set(taken)
    suit = random.choice(list(Suit))
    # A suit and its mirror in the order are of one colour.
    suits = {"s": suit, "t": Suit(3 - suit), "o": Suit(suit ^ 1)}
    dealt: list[list[Card]] = [[] for _ in patterns]

    def take(held: list[Card], wanted: Collection[Card]) -> None:
        if not (left := [card for card in wanted if card not in out]):
            raise UnsuitableDeal
        held.append(random.choice(left))
        out.add(held[-1])

    for held, pattern in zip(dealt, patterns, strict=True):
        for word in pattern:
            within = (QUALIFIER + 1, KING) if word[0] == "u" else (2, ACE)
            wanted = _OF_RANK[ranks.get(word[0]) or random.randint(*within)]
            take(held, [wanted[suits[word[1]]]] if word[1:] else wanted)
    for held in dealt:
        while len(held) < size:
            have = {card.rank for card in held}
            take(held, [card for card in DECK if card.rank not in have])
        random.shuffle(held)
    return dealt


def _ranks(shape: str, random: Random) -> dict[str, int]:
    """A random rank for each letter that a shape may use."""
    run = max((_IN_A_ROW.find(word[0]) for word in shape.split()), default=0) + 1
    low = random.randint(2, ACE + 1 - max(run, 1))
    high = random.sample(range(TEN, ACE + 1), 4)
    used = [rank for letter, rank in zip("hijk", high, strict=True) if letter in shape]
    others = random.sample([rank for rank in RANK_LETTERS if rank not in used], 5)
    small = sorted(random.sample(range(1, QUALIFIER + 1), 6)) if set(_SMALL) & set(shape) else []
    return (
        _RANKS
        | {letter: ACE if rank == 1 else rank for letter, rank in zip(_SMALL, small, strict=False)}
        | {letter: low + step for step, letter in enumerate(_IN_A_ROW)}
        | dict(zip("hijkvwxyz", high + others, strict=True))
    )


def shuffled(random: Random, without: Collection[Card] = ()) -> list[Card]:
    """A shuffled deck, less the cards in `without`."""
    return [card for card in random.sample(DECK, len(DECK)) if card not in without]
