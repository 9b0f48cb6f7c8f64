"""Generated cases on ranking hands and on who opens. Each is named by its cards."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, permutations, product
from random import Random
from zlib import crc32

from stud.conformance.case import Case
from stud.conformance.requests import RANKING_GAMES, compare_request, new_request
from stud.hands.cards import DECK, RANK_LETTERS, Card, Suit
from stud.hands.census import Held, by_strength
from stud.hands.high import HAND_SIZE, Category, RankedHand, rank_hand
from stud.play.actions import encode_cards
from stud.spec.books import RuleBook

ONE_TIE_IN = 10
CROWDED_HANDS = 2000
ONE_FULL_BOARD_IN = 5

Pair = tuple[str, tuple[Sequence[Card], Sequence[Card]]]  # a sweep's name, and two hands

_KICKERS = (Category.HIGH_CARD, Category.PAIR, Category.THREE_OF_A_KIND)

# What other implementations have got wrong, where no sweep has it.
SINGLED_OUT = {
    "ten-as-10": ("10s Js Qs Ks As", "9h 10h Jh Qh Kh"),
    "ten-as-10-of-seven": ("10s Js Qs Ks As 2d 3c", "9h 10h Jh Qh Kh 2c 3d"),
    "card-twice": ("As As Kd Qc 2h", "9h 8c 5d 4s 3h"),
    "card-twice-of-seven": ("As As Kd Qc 2h 7d 4c", "9h 8c 5d 4s 3h Jd Kh"),
}


def _named(sweep: str, hands: Sequence[Sequence[Card]]) -> tuple[str, list[list[str]]]:
    """In an order that does not say which is the stronger."""
    spelt = sorted(map(encode_cards, hands), key=lambda hand: crc32("".join(hand).encode()))
    return f"{sweep}.{'-'.join(map(''.join, spelt))}", spelt


def compared(sweep: str, *hands: Sequence[Card], game: str | None = None) -> Case:
    id, spelt = _named(sweep, hands)
    return Case(id, compare_request(*spelt, game=game))


def in_other_suits(cards: Sequence[Card]) -> list[Card]:
    return [Card(card.rank, Suit((card.suit + 1) % len(Suit))) for card in reversed(cards)]


@cache
def every_strength() -> list[Held]:
    """From the weakest up."""
    return sorted(by_strength(), key=rank_hand)


def comparisons() -> Iterator[Case]:
    """The `compare` cases for high hands of each size that some game deals."""
    for size in sorted(RANKING_GAMES):
        yield from (compared(sweep, *pair) for sweep, pair in high_pairs(size))
        if size == HAND_SIZE:
            for name, hands in SINGLED_OUT.items():
                yield Case(f"cards.{name}", compare_request(*map(str.split, hands)))


@cache
def high_pairs(size: int) -> list[Pair]:
    return list(_five_card_hands() if size == HAND_SIZE else _longer_hands(size))


def _five_card_hands() -> Iterator[Pair]:
    """An engine that puts each strength above the one below has the whole order right."""
    for at, (weaker, stronger) in enumerate(pairwise(every_strength())):
        yield "strength", (weaker, in_other_suits(stronger))
        if at % ONE_TIE_IN == 0:
            yield "tie", (weaker, in_other_suits(weaker))


def _padded(five: Held, size: int) -> Held | None:
    """The hand made up to `size` with cards that change nothing, or None if there are none."""
    hand, held = rank_hand(five), {card.rank for card in five}
    if hand.category in _KICKERS:
        # They must be under every kicker, and pair nothing.
        lower = [rank for rank in range(2, hand.best[-1].rank) if rank not in held]
        spare = [Card(rank, Suit(1 + rank % 2)) for rank in lower]
    else:
        spare = [card for card in DECK if card not in five]
    if hand.category is Category.TWO_PAIR:
        spare = [card for card in spare if card.rank <= hand.best[-1].rank]
    padded = ((extra[0], *five, *extra[1:]) for extra in combinations(spare, size - HAND_SIZE))
    return next((cards for cards in padded if rank_hand(cards) == hand), None)


@cache
def plainest_hands(size: int) -> dict[RankedHand, Held]:
    """Each strength that more than five cards can have, from the weakest up, with such cards."""
    padded = filter(None, (_padded(five, size) for five in every_strength()))
    return {rank_hand(cards): cards for cards in padded}


def crowded_hand(size: int, random: Random) -> list[Card]:
    """Cards with several sets or runs, or much of a suit."""
    low, span = random.randrange(len(RANK_LETTERS)), random.choice((3, 4, 5, 7, 8, 13))
    suits = random.sample(list(Suit), 2 if span > 5 else 4)
    pool = [c for c in DECK if (c.rank - low) % len(RANK_LETTERS) < span and c.suit in suits]
    return random.sample(pool, size)


def _longer_hands(size: int) -> Iterator[Pair]:
    """Each strength against the next, and crowded hands against their plain equals."""
    plainest, random = plainest_hands(size), Random(7)
    for weaker, stronger in pairwise(plainest.values()):
        yield "strength", (weaker, in_other_suits(stronger))
    for _ in range(CROWDED_HANDS):
        cards = crowded_hand(size, random)
        yield {6: "six", 7: "seven"}[size], (cards, plainest[rank_hand(cards)])


def bring_ins(book: RuleBook, game: str) -> Iterator[Case]:
    """Every tie in rank, and each rank against the next in a lower suit."""
    ties = [
        [Card(rank, suit) for suit in suits]
        for rank in RANK_LETTERS
        for suits in permutations(Suit, 2)
    ]
    steps = [
        order
        for low, high in (*pairwise(RANK_LETTERS), (2, 14))
        for order in permutations([Card(low, Suit.SPADES), Card(high, Suit.CLUBS)])
    ]
    for upcards in map(encode_cards, (*ties, *steps)):
        id = f"bring-in.{game}.{'-'.join(upcards)}"
        yield Case(id, new_request("bring-in", book, game, upcards=upcards))


def _apart(*boards: Sequence[int]) -> list[list[Card]] | None:
    """From one deck. The first is all of a suit where it can be, to tempt those who count draws."""
    out: list[Card] = []
    for order, ranks in zip((list(Suit), list(Suit)[::-1]), boards, strict=True):
        for rank in ranks:
            out += [card for suit in order if (card := Card(rank, suit)) not in out][:1]
    size = len(boards[0])
    return [out[:size], out[size:]] if len(out) == 2 * size else None


def boards(book: RuleBook, game: str) -> Iterator[Case]:
    def strength(ranks: Sequence[int]) -> RankedHand:
        cards = tuple(Card(rank, Suit(at)) for at, rank in enumerate(ranks))
        return book.poker_rules(game).opener_order.rank(cards)

    pairs: list[tuple[Sequence[int], Sequence[int]]] = []
    for size, every in ((2, 1), (3, 1), (4, ONE_FULL_BOARD_IN)):
        ordered = sorted(combinations_with_replacement(RANK_LETTERS, size), key=strength)
        pairs += list(pairwise(ordered))[::every]
    for dealt in filter(None, (_apart(*pair) for pair in pairs)):
        id, spelt = _named(f"board.{game}", dealt)
        yield Case(id, new_request("first-to-act", book, game, boards=spelt))
    for rank, flipped in product(range(3, 15), (1, -1)):
        equal = [encode_cards(board) for board in _apart((2, rank), (2, rank)) or ()][::flipped]
        id = f"board.{game}.{'-'.join(map(''.join, equal))}"
        yield Case(id, new_request("first-to-act", book, game, boards=equal))
