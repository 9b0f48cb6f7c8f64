"""Generated cases on Caribbean Stud, in the rule book's own amounts."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from stud.conformance.caribbean_codec import encode_spot
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.ranking_sweeps import every_strength
from stud.conformance.requests import settle_request
from stud.engine.caribbean import JACKPOT
from stud.hands.cards import Card, parse_cards
from stud.hands.high import Category, rank_hand
from stud.play.actions import encode_cards
from stud.spec.books import RuleBook

METER = 12_345_678
USUAL_ANTE, HUGE_ANTE, ODD_STAKE = 1000, 10**9, 237
BELOW_THE_BORDER, ABOVE_THE_BORDER = 40, 200  # strengths, which takes in every A-K

# None has a card of either dealer's hand.
HANDS = dict(
    zip(
        Category,
        map(parse_cards, (
            "Ah Kd Qc 9d 7h", "8c 8d Ah 9d 7h", "8c 8d 9h 9d 7h", "8c 8d 8h 9d 7h",
            "Jd Tc 9d 8c 7h", "Ah Qh 9h 7h 5h", "8c 8d 8h 9d 9h", "8c 8d 8h 8s 7h",
            "Jd Td 9d 8d 7d", "Ah Kh Qh Jh Th",
        )),
        strict=True,
    )
)  # fmt: skip
QUALIFIES, FAILS = parse_cards("As Kc 4d 3c 2s"), parse_cards("As Qs 4d 3c 2s")
BEATS_MOST = parse_cards("6c 6d 6h 6s 2s")
SHARERS = ("9s 8s 7s 6s 5s", "9c 8c 7c 6c 5c", "Ad Kd Qd Jd Td", "Ah Kh Qh Jh Th")


def allowed_ante(book: RuleBook, wanted: int = USUAL_ANTE) -> int:
    rules = book.caribbean
    return min(max(wanted, rules.min_ante or 1), rules.max_ante or 10**18)


def usual_stakes(book: RuleBook, bets: Collection[str]) -> dict[str, int]:
    """A stake on each of these side bets that the house has. A free one is no round sum."""
    offered = (terms for id, terms in book.caribbean.side_bets.items() if id in bets)
    return {t.id: min(t.least + ODD_STAKE, t.most or HUGE_ANTE) for t in offered}


def settling(book: RuleBook, spots: list[Json], dealer: Sequence[Card], meter: int = METER) -> Json:
    return settle_request(book, spots, dealer, meter)


def caribbean_rounds(book: RuleBook) -> Iterator[Case]:
    ante, jackpot = allowed_ante(book), usual_stakes(book, [JACKPOT])
    for category, hand in HANDS.items():
        for name, dealer in (
            ("", QUALIFIES),
            (".dealer-fails", FAILS),
            (".dealer-strong", BEATS_MOST),
        ):
            yield Case(f"pays.{category}{name}", settling(book, [encode_spot(ante, hand)], dealer))
            yield Case(
                f"prize.{category}{name}",
                settling(book, [encode_spot(ante, hand, jackpot)], dealer),
            )
        folded = encode_spot(ante, hand, jackpot, plays=False)
        yield Case(f"prize.{category}.folded", settling(book, [folded], QUALIFIES))
        largest = encode_spot(allowed_ante(book, HUGE_ANTE), hand)
        yield Case(f"pays.{category}.largest-ante", settling(book, [largest], QUALIFIES))
    for pair in product(SHARERS[::2], SHARERS[1::2]) if book.caribbean.max_hands > 1 else ():
        spots = [encode_spot(ante, parse_cards(cards), jackpot) for cards in pair]
        id = f"prize.{'-'.join(cards.replace(' ', '') for cards in pair)}"
        yield Case(id, settling(book, spots, QUALIFIES))
    yield from _border(book, ante)
    yield from _not_allowed(book, ante)


def _border(book: RuleBook, ante: int) -> Iterator[Case]:
    strengths = every_strength()
    border = [*map(rank_hand, strengths)].index(book.caribbean.lowest_qualifier)
    for dealer in strengths[border - BELOW_THE_BORDER : border + ABOVE_THE_BORDER]:
        unused = [rank for rank in range(2, 15) if all(card.rank != rank for card in dealer)]
        ranks = (unused[0], unused[0], unused[0], unused[1], unused[2])
        player = [
            Card(rank, card.suit)
            for rank, card in zip(ranks, parse_cards("2c 2d 2h 3s 3c"), strict=True)
        ]
        id = f"qualify.{''.join(encode_cards(dealer))}"
        yield Case(id, settling(book, [encode_spot(ante, player)], dealer))


def _not_allowed(book: RuleBook, ante: int) -> Iterator[Case]:
    rules, pair = book.caribbean, HANDS[Category.PAIR]
    twice = encode_spot(ante, (*pair[:4], QUALIFIES[0]))
    yield Case("limits.card-twice", settling(book, [twice], QUALIFIES))
    for count in range(2, len(SHARERS) + 1):
        spots = [encode_spot(ante, parse_cards(cards)) for cards in SHARERS[:count]]
        yield Case(f"limits.hands-{count}", settling(book, spots, QUALIFIES))
    least, most = rules.min_ante or 1, rules.max_ante
    antes = {
        "least-ante": least,
        "under-least-ante": least - 1,
        "over-most-ante": most and most + 1,
    }
    for name, amount in antes.items():
        if amount:
            yield Case(f"limits.{name}", settling(book, [encode_spot(amount, pair)], QUALIFIES))
