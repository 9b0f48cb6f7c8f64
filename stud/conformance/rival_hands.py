"""Hands that are hard to tell apart, dealt from one deck.

A `RankedHand` stands here for every hand of its strength. Dealing gives it suits, an order and,
where a game has more than five cards, others that change nothing.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, groupby, pairwise, permutations
from random import Random

from stud.conformance.low_sweeps import every_low
from stud.conformance.ranking_sweeps import crowded_hand, every_strength, plainest_hands
from stud.hands.cards import ACE, RANK_LETTERS, Card, Suit
from stud.hands.high import HAND_SIZE, Category, RankedHand
from stud.hands.orders import HandOrder

Hands = list[list[Card]]

_PATIENCE = 1000  # tries, where none may be missed: a few hands have only one way to be filled up
_EXAMPLES = 3  # of each way in which two hands of one kind can differ
_ROUND_THE_CORNER = ({11, 12, 13, ACE, 2}, {12, 13, ACE, 2, 3}, {13, ACE, 2, 3, 4})  # no straights
_SUIT_ORDERS = list(permutations(Suit))
_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
_WITH_KICKERS = (
    Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND,
    Category.FOUR_OF_A_KIND,
)  # fmt: skip


@cache
def strengths(order: HandOrder, size: int) -> list[RankedHand]:
    """Each that `size` cards can have, from the weakest up. Fewer than five are a board."""
    if size < HAND_SIZE:
        boards = combinations_with_replacement(RANK_LETTERS, size)
        return sorted(order.rank(tuple(map(Card, ranks, Suit))) for ranks in boards)
    if order.low:
        lows = (order.rank(five) for five in reversed(every_low()))
        return [low for low in lows if low.qualifies and _has_room(order, size, [low])]
    return list(plainest_hands(size)) if size > HAND_SIZE else [*map(order.rank, every_strength())]


@cache
def by_kind(order: HandOrder, size: int) -> list[list[RankedHand]]:
    return [list(own) for _, own in groupby(strengths(order, size), key=lambda hand: hand.kind)]


def _ranks(hand: RankedHand) -> list[int]:
    return [card.rank for card in hand.best]


def _idle_ranks(order: HandOrder, hand: RankedHand) -> list[int]:
    """Those of which one more card may leave the hand as it is."""
    ranks = _ranks(hand)
    if order.low:
        # A low takes one card of each rank before any second one, and the lowest first.
        last = max((ranks.count(rank) - 1, rank % ACE) for rank in ranks)
        return [rank for rank in RANK_LETTERS if (ranks.count(rank), rank % ACE) > last]
    if hand.category not in _WITH_KICKERS:
        return list(RANK_LETTERS)
    may_pair = _may_pair(order, hand)
    return [rank for rank in range(2, ranks[-1] + 1) if ranks.count(rank) <= may_pair]


def _may_pair(order: HandOrder, hand: RankedHand) -> bool:
    """Whether a pair among the cards that do not play can leave a hand with kickers as it is."""
    return order.low or hand.category in (Category.TWO_PAIR, Category.FOUR_OF_A_KIND)


def _has_room(
    order: HandOrder, size: int, hands: Sequence[RankedHand], out: Collection[Card] = ()
) -> bool:
    """Whether the deck has the ranks for these hands."""
    used = Counter([card.rank for cards in (out, *(h.best for h in hands)) for card in cards])
    if max(used.values()) > len(Suit):
        return False
    if size <= HAND_SIZE:
        return True
    idle = [_idle_ranks(order, hand) for hand in hands]
    spare = [sum([len(Suit) - used[r] for r in ranks]) for ranks in (*idle, set().union(*idle))]
    return min(spare) >= size - HAND_SIZE and spare[-1] >= (size - HAND_SIZE) * len(hands)


def deal(
    order: HandOrder,
    size: int,
    hands: Sequence[RankedHand],
    random: Random,
    out: Collection[Card] = (),
    tries: int = 40,
) -> Hands | None:
    """`size` cards for each strength, none of them `out`. None if the deck does not have them."""
    if not _has_room(order, size, hands, out):
        return None
    for _ in range(tries):
        dealt = _attempt(order, size, hands, random, {*out})
        if dealt and [*map(order.strength, dealt)] == [hand.strength for hand in hands]:
            return dealt
    return None


def _attempt(
    order: HandOrder, size: int, hands: Sequence[RankedHand], random: Random, out: set[Card]
) -> Hands | None:
    def take(rank: int, suits: Sequence[Suit]) -> Card | None:
        for suit in suits:
            if (card := Card(rank, suit)) not in out:
                out.add(card)
                return card
        return None

    dealt: list[list[Card | None]] = []
    for at, hand in enumerate(hands):
        # A low or a board is now and then all of a suit, which must count for nothing.
        tempting = (order.low or size < HAND_SIZE) and random.random() < 0.25
        if tempting or hand.category in _SUITED:
            suits = random.choice(_SUIT_ORDERS)
            dealt.append([take(rank, suits) for rank in _ranks(hand)])
        else:
            dealt.append([take(rank, random.choice(_SUIT_ORDERS)) for rank in _ranks(hand)])
        if None in dealt[at]:
            return None
    for hand, cards in zip(hands, dealt, strict=True):
        idle = _idle_ranks(order, hand) if size > HAND_SIZE else []
        while len(cards) < size and idle:
            if card := take(rank := random.choice(idle), random.choice(_SUIT_ORDERS)):
                cards.append(card)
            if not card or (hand.category in _WITH_KICKERS and not _may_pair(order, hand)):
                idle.remove(rank)
        if len(cards) < size:
            return None
        random.shuffle(cards)
    return [[card for card in cards if card] for cards in dealt]


def _nearest(
    order: HandOrder, size: int, at: int, step: int, random: Random
) -> tuple[int, Hands] | None:
    """The first strength, up or down from that one, that one deck can set against it."""
    ladder = strengths(order, size)
    for other in range(at + step, len(ladder) if step > 0 else -1, step):
        if dealt := deal(order, size, (ladder[at], ladder[other]), random, tries=_PATIENCE):
            return other, dealt
    return None


@cache
def neighbours(order: HandOrder, size: int) -> list[Hands]:
    """Each strength against the nearest above it and the nearest below, in a random seat."""
    random, found, met = Random(f"neighbours {order.id} {size}"), [], set()
    for at in range(len(strengths(order, size))):
        if at not in met and (below := _nearest(order, size, at, -1, random)):
            found.append(below[1])
        if above := _nearest(order, size, at, 1, random):
            met.add(above[0])
            found.append(above[1])
    return [pair[:: random.choice((1, -1))] for pair in found]


def whole_order(order: HandOrder, size: int) -> list[Hands]:
    """The `neighbours` in both seats, and each strength that a deck holds twice against itself."""
    random, near = Random(f"ties {order.id} {size}"), neighbours(order, size)
    ties = (
        deal(order, size, (hand, hand), random, tries=_PATIENCE) for hand in strengths(order, size)
    )
    return [*near, *(pair[::-1] for pair in near), *filter(None, ties)]


@cache
def close_calls(order: HandOrder, size: int) -> list[Hands]:
    """A few of each way in which two hands can differ or tie, each in both seats."""
    random, found = Random(f"close {order.id} {size}"), []
    for count, pairs in _ways_to_differ(order, size, random):
        dealt = filter(None, (deal(order, size, pair, random) for pair in pairs))
        found += [pair for _, pair in zip(range(count), dealt, strict=False)]
    return [seated for pair in found for seated in (pair, pair[::-1])]


def _ways_to_differ(
    order: HandOrder, size: int, random: Random
) -> Iterator[tuple[int, Sequence[tuple[RankedHand, RankedHand]]]]:
    """For each way, how many examples are wanted, and the pairs from which to take them."""
    kinds, ladder = by_kind(order, size), strengths(order, size)
    categories = [list(same) for _, same in groupby(ladder, key=lambda hand: hand.category)]
    # A low with no pair is of a kind for each top card. Those need only meet the next.
    unpaired = [kind for kind in kinds if order.low and kind[0].category is Category.HIGH_CARD]
    for lower, higher in (*combinations(categories, 2), *pairwise(unpaired)):
        yield 1, [(best, worst) for best in lower[:-30:-1] for worst in higher[:30]]
    for at, hand in enumerate(ladder if size == HAND_SIZE and not order.low else ()):
        if {*_ranks(hand)} in _ROUND_THE_CORNER:
            yield 1, [(hand, ladder[at + 1])]
    for hands in categories:
        ends = dict.fromkeys((hands[0], hands[-1]))
        yield len(ends), [(hand, hand) for hand in ends]
        # The ends against others of their kind, which sets the wheel against every straight.
        others = random.sample(hands, min(len(hands), 10))
        yield (
            len(others) if len(hands) <= 10 else _EXAMPLES,
            [(hands[0], other) for other in others if other is not hands[0]],
        )
        yield _EXAMPLES, [(hands[-1], other) for other in others if other is not hands[-1]]
        yield _EXAMPLES, [(hand, hand) for hand in others]
        for pairs in _by_deciding_card(hands):
            yield _EXAMPLES, random.sample(pairs, min(len(pairs), 200))


def _by_deciding_card(hands: Sequence[RankedHand]) -> list[list[tuple[RankedHand, RankedHand]]]:
    """For each card that can decide: pairs that differ in it alone, and in later cards too.

    In the second sort the later cards favour the loser, since the two hands are neighbours.
    """
    found: dict[tuple[str, int], list[tuple[RankedHand, RankedHand]]] = {}
    latest: dict[tuple[int | None, ...], RankedHand] = {}
    for before, hand in zip([None, *hands], hands, strict=False):
        ranks = _ranks(hand)
        if before:
            place = next(at for at, rank in enumerate(_ranks(before)) if rank != ranks[at])
            found.setdefault(("neighbours", place), []).append((before, hand))
        for rank in dict.fromkeys(ranks):
            the_rest = tuple([None if other == rank else other for other in ranks])
            if rival := latest.get(the_rest):
                found.setdefault(("alone", ranks.index(rank)), []).append((rival, hand))
            latest[the_rest] = hand
    return list(found.values())


def crowded(order: HandOrder, size: int, random: Random) -> Hands:
    """Cards with several sets or runs or much of a suit, against their equal or their nearest."""
    return _joined([crowded_hand(size, random)], order, size, random.choice((0, 0, 1, -1)), random)


def _joined(hands: Hands, order: HandOrder, size: int, step: int, random: Random) -> Hands:
    """The hands and, if it can be dealt, one more about `step` places above the first of them."""
    ladder, out = strengths(order, size), [card for cards in hands for card in cards]
    if (at := _places(order, size).get(order.strength(hands[0]))) is None:
        return hands
    places = range(at + step, -1, -1) if step < 0 else range(at + step, len(ladder))
    for place in (*places[:4], *places[4:100:8]):
        if more := deal(order, size, [ladder[place]], random, out, tries=6):
            return hands + more
    return hands


@cache
def _places(order: HandOrder, size: int) -> dict[tuple[int, ...], int]:
    return {hand.strength: place for place, hand in enumerate(strengths(order, size))}


def random_rivals(order: HandOrder, size: int, count: int, random: Random) -> Hands:
    """Up to `count` hands, in any seats. Each kind is as likely as any other, and its ends more so.

    The others tie with the first, just miss it, or are of the same kind.
    """
    kind = random.choice(by_kind(order, size))
    first = random.choice((kind[0], kind[-1], random.choice(kind), random.choice(kind)))
    hands = deal(order, size, [first], random) or []
    if size > HAND_SIZE and random.random() < 0.3:
        hands = [crowded_hand(size, random)]
    for _ in range(count - 1 if hands else 0):
        other = _places(order, size)[random.choice(kind).strength]
        apart = other - _places(order, size)[first.strength]
        step = random.choice((0, 0, 1, -1, random.randint(-12, 12), apart, apart))
        hands = _joined(hands, order, size, step, random)
    random.shuffle(hands)
    return hands
