"""The site's two sections on hands, the high and the low: their clauses, charts and frequencies."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from stud.hands.cards import RANK_LETTERS, Card, Suit, parse_cards
from stud.hands.high import HAND_SIZE, RankedHand
from stud.hands.orders import HIGH, ORDERS, HandOrder
from stud.messages import Capitalized, Message
from stud.odds.wording import OddsSection, figure, hand_frequencies, percent
from stud.spec.applicable_clauses import ApplicableClause, applicable_clauses
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause, clauses
from stud.spec.games import GAMES, STUD_GAMES, game_name

HANDS, LOWS = "hands", "lows"  # the sections' folders

# Each chart's hands, from the best down. Those that do not qualify are at the end.
_EIGHT_OR_BETTER = (
    "5c 4d 3h 2s Ac", "6h 4h 3h 2h Ah", "6s 5d 4c 3h 2d", "7d 5c 4h 3s 2c", "8c 6d 5h 4s 3c",
    "8d 7s 3h 2c Ad", "8h 7c 6d 5s 4h", "9s 4d 3c 2h As",
)  # fmt: skip
_SAMPLES = {
    "high": (
        "As Ks Qs Js Ts", "9h 8h 7h 6h 5h", "7c 7d 7h 7s Kd", "Jc Jd Js 6h 6c", "Kd Td 8d 4d 2d",
        "9c 8d 7h 6s 5c", "Qc Qd Qh 8s 3c", "Tc Td 5h 5s Kc", "6c 6d Ah Js 3c", "Ac Qd 9h 5s 3c",
    ),
    "low": (
        *_EIGHT_OR_BETTER, "Kc Qd Jh Ts 9c", "Ac Ad 4h 3s 2c", "2d 2h 4s 3c Ah", "2c 2s Ad Ah 3d",
        "2h 2d 2s Ac As",
    ),
    "eight-or-better": (*_EIGHT_OR_BETTER, "Ac Ad 4h 3s 2c"),
}  # fmt: skip


@dataclass(frozen=True)
class RankingChart:
    """Sample hands under one order, with the house's games that use it."""

    id: str
    games: list[Message]
    samples: list[tuple[tuple[Card, ...], RankedHand]]  # the cards in the order read


def section_of(order: HandOrder) -> str:
    return LOWS if order.low else HANDS


def orders_of(game: str) -> list[HandOrder]:
    """The orders under which the game's hands win."""
    return [ORDERS[id] for id in STUD_GAMES[game].pot_orders] if game in STUD_GAMES else [HIGH]


def games_with(book: RuleBook, order: HandOrder) -> list[str]:
    return [game for game in book.games if order in orders_of(game)]


def _orders_in(book: RuleBook, section: str) -> list[HandOrder]:
    return [o for o in ORDERS.values() if section_of(o) == section and games_with(book, o)]


def sections(book: RuleBook) -> list[str]:
    return [section for section in (HANDS, LOWS) if _orders_in(book, section)]


def hand_sizes(book: RuleBook, order: HandOrder) -> range:
    """How many cards the house's dealers read under `order`, from a board up to a whole hand."""
    games = games_with(book, order)
    most = max((GAMES[game].hand_size for game in games), default=0)
    return range(1 if STUD_GAMES.keys() & games else HAND_SIZE, most + 1)


def rules_on_hands(book: RuleBook, section: str) -> dict[str, ApplicableClause]:
    """The section's clauses on reading and comparing hands that any of the house's games has."""
    games = (game for order in _orders_in(book, section) for game in games_with(book, order))
    rules = {id: rule for game in games for id, rule in applicable_clauses(book, game).items()}
    return {id: rules[id] for id in clauses() if id in rules and _is_in(rules[id].clause, section)}


def _is_in(clause: Clause, section: str) -> bool:
    if clause.topic.id == "topic.hands":
        return section == HANDS or not clause.needs  # one that needs nothing holds for lows too
    return clause.topic.id == "topic.low-hands" and section == LOWS


def charts(book: RuleBook, section: str) -> Iterator[RankingChart]:
    for order in _orders_in(book, section):
        held = (tuple(parse_cards(cards)) for cards in _SAMPLES[order.id])
        samples = [(cards, order.rank(cards)) for cards in held]
        samples.sort(key=lambda sample: sample[1], reverse=True)
        yield RankingChart(order.id, [*map(game_name, games_with(book, order))], samples)


def frequencies(book: RuleBook, section: str) -> list[OddsSection]:
    if section == HANDS:
        return list(hand_frequencies(hand_sizes(book, HIGH)))
    return [
        _low_frequencies(game, order)
        for order in _orders_in(book, section)
        for game in games_with(book, order)
    ]


def _low_frequencies(game: str, order: HandOrder) -> OddsSection:
    size = GAMES[game].hand_size
    counts = count_lows(order, size)
    total = sum(counts.values())
    about = Message("lows.counted", "The best low in {size} cards, if every card is dealt.")
    in_all = Message("odds.hands-in-all", "Different hands in all: {number}.", number=figure(total))
    heads = (
        Message("column.hand", "Hand"),
        Message("odds.ways", "Ways"),
        Message("odds.chance", "Chance"),
    )
    rows = [
        (Capitalized(kind), figure(count), percent(Fraction(count, total), 4))
        for kind, count in counts.items()
    ]
    return OddsSection(game, game_name(game), [about.given(size=size), in_all], heads, rows)


def count_lows(order: HandOrder, size: int) -> Counter[str]:
    """How many hands of `size` cards make each kind of low, from the best down."""
    ranked = [(order.rank(cards), ways) for cards, ways in _hands_by_ranks(size).items()]
    counts: Counter[str] = Counter()
    for hand, ways in sorted(ranked, key=lambda entry: entry[0].strength, reverse=True):
        counts[hand.kind] += ways
    return counts


@cache
def _hands_by_ranks(size: int) -> dict[tuple[Card, ...], int]:
    """One hand for each choice of ranks, with the number of hands that make the same low.

    Suits never count in a low, and a second card of a rank only if there are under five ranks.
    """
    counts: Counter[tuple[int, ...]] = Counter()
    for ranks in combinations_with_replacement(RANK_LETTERS, size):
        copies = Counter(ranks)
        if ways := prod(comb(len(Suit), count) for count in copies.values()):
            counts[tuple(copies) if len(copies) >= HAND_SIZE else ranks] += ways
    return {
        tuple(Card(rank, Suit(at % len(Suit))) for at, rank in enumerate(ranks)): ways
        for ranks, ways in counts.items()
    }
