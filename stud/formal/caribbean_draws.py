"""Random Caribbean houses, and deals that are rich in the hands which win prizes."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random
from typing import Any

from hypothesis import strategies as st

from stud.common.random_search import Draw
from stud.hands.cards import ACE, DECK, KING, QUEEN, TEN, Card, Suit
from stud.hands.high import HAND_SIZE, Category
from stud.model.caribbean import Hand
from stud.spec.books import RuleBook, extend
from stud.spec.caribbean_options import MOST_SIDE_BETS

_PRIZES = (7, Decimal("0.30"), "0.5%", "10%", "33.33%", "100%", "100%")
_OPTIONS: dict[str, Sequence[object]] = {
    "max-payout": (1, 50, 500),
    "folded-hand-collects": (True, False),
    "meter-reset": ("none", 0, 10_000),
    "meter-contribution": ("none", "33.9%", "100%"),
}
_ROYAL = range(TEN, ACE + 1)
_IN_ONE_SUIT = ((ACE, KING), (ACE, QUEEN), (2, 3, 4, 7, 9), range(5, 10), _ROYAL, _ROYAL)
_OF_A_KIND = ((2,), (2, 2), (3,), (3, 2), (4,))
_SHAPES = ("any", "suited", "suited", "suited", "of-a-kind", "with-the-upcard", "tie")


def random_house(book: RuleBook, draw: Draw) -> RuleBook:
    """The book, with perhaps some other options and prizes, more side bets and an exchange."""
    chosen = draw(st.lists(st.sampled_from([*_OPTIONS]), max_size=len(_OPTIONS), unique=True))
    options: dict[str, Any] = {key: draw(st.sampled_from(_OPTIONS[key])) for key in chosen}
    own = book.file.caribbean
    for hand in draw(st.lists(st.sampled_from(Category), max_size=4, unique=True)):
        options.setdefault("pays", {})[str(hand)] = draw(st.integers(0, 250))
        options.setdefault("jackpot", {})[str(hand)] = draw(st.sampled_from(_PRIZES))
        # A book with no jackpot may still list an envy bonus for a hand that has no prize.
        idle = {str(h): "none" for h in own.envy if own.jackpot.get(h, "none") == "none"}
        options.setdefault("envy", idle)[str(hand)] = draw(st.sampled_from(("none", 25)))
    for number in range(draw(st.integers(0, min(2, MOST_SIDE_BETS - len(own.side_bets))))):
        if (id := f"random-{number + 1}") not in own.side_bets:
            options.setdefault("side-bets", {})[id] = _side_bet(draw)
    if draw(st.booleans()):
        most = draw(st.sampled_from((1, 2, 3, 4, 5, 5, 5)))
        options["exchange"] = {
            "fees": draw(st.lists(st.integers(0, 5), min_size=most, max_size=most)),
            "when": draw(st.sampled_from(("before-deciding", "with-the-backbet"))),
        }
    return extend(book, {"caribbean": options}, book.id, "") if options else book


def _side_bet(draw: Draw) -> dict[str, Any]:
    """Most hands win it, so that the ways of losing it and of paying it are often reached."""
    random = Random(draw(st.integers(0, 2**16)))
    bet: dict[str, Any] = {
        "cards": draw(st.sampled_from(("hand", "hand-and-upcard"))),
        "lost-if": [case for case in ("folded", "beaten", "exchanged") if draw(st.booleans())],
    }
    fixed = draw(st.booleans())  # only a fixed stake can have prizes and an envy bonus
    bet |= {"stake": Decimal("2.35")} if fixed else {"least": 1, "most": 25}
    for hand in map(str, random.sample([*Category], 7)):
        if fixed and random.randrange(2):
            bet.setdefault("prizes", {})[hand] = random.choice(_PRIZES)
        else:
            bet.setdefault("pays", {})[hand] = random.randrange(100)
        if fixed and random.randrange(2):
            bet.setdefault("envy", {})[hand] = random.randint(1, 50)
    return bet


def rare_hands(draw: Draw, random: Random, count: int) -> tuple[list[Hand], list[Card]]:
    """The hands, the dealer's first, and the stub.

    Each hand gets those cards of some shape that are still free, and is then filled from the deck.
    """
    deck, hands = random.sample(DECK, len(DECK)), list[list[Card]]()
    for _ in range(count):
        shape = draw(st.sampled_from(_SHAPES))
        tries = (_cards_of(shape, random, hands[0] if hands else []) for _ in Suit)
        wanted = min(tries, key=lambda cards: sum(card not in deck for card in cards))
        hands.append([card for card in dict.fromkeys(wanted) if card in deck])
        deck = [card for card in deck if card not in wanted]
        if len(hands) == 1:  # the others may be shaped after the dealer's
            hands[0] += [deck.pop() for _ in range(HAND_SIZE - len(hands[0]))]
    return [(*hand, *(deck.pop() for _ in range(HAND_SIZE - len(hand)))) for hand in hands], deck


def _cards_of(shape: str, random: Random, dealer: Sequence[Card]) -> list[Card]:
    suits = random.sample([*Suit], len(Suit))
    if shape == "suited":
        return [Card(rank, suits[0]) for rank in random.choice(_IN_ONE_SUIT)]
    if shape == "of-a-kind":
        ranks = zip(random.sample(range(2, ACE + 1), 2), random.choice(_OF_A_KIND), strict=False)
        return [Card(rank, suit) for rank, copies in ranks for suit in suits[:copies]]
    if shape == "with-the-upcard" and dealer:
        low = min(dealer[0].rank, TEN)
        run = [Card(rank, dealer[0].suit) for rank in range(low, low + HAND_SIZE)]
        same = [Card(dealer[0].rank, suit) for suit in suits[:3]]
        return [card for card in random.choice((run, same)) if card != dealer[0]]
    if shape == "tie":
        other = dict(zip(suits, [*suits[1:], suits[0]], strict=True))
        return [Card(card.rank, other[card.suit]) for card in dealer]
    return []
