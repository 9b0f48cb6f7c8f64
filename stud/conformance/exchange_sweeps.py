"""Generated cases on the exchange: each number of cards, the side bets after it, and the stub."""

from collections.abc import Iterator, Sequence

from stud.conformance.caribbean_codec import encode_spot
from stud.conformance.caribbean_sweeps import HANDS, QUALIFIES, allowed_ante, settling, usual_stakes
from stud.conformance.case import Case
from stud.conformance.side_bet_sweeps import dealers_against, one_card_short
from stud.conformance.table_sweeps import TABLE
from stud.engine.caribbean import ExchangeTerms
from stud.hands.cards import DECK, Card, parse_cards
from stud.hands.high import HAND_SIZE, Category
from stud.spec.books import RuleBook

_GOOD, _POOR = parse_cards("8c 8d 9h 9d 7h"), parse_cards("Jc Td 6h 5d 3h")


def exchanges(book: RuleBook) -> Iterator[Case]:
    if terms := book.caribbean.exchange:
        yield from _counts(book)
        yield from _rows(book)
        yield from _impossible_cards(book)
        yield from _several_hands(book, terms)


def _counts(book: RuleBook) -> Iterator[Case]:
    """Each number of cards, allowed or not, for the better and for the worse, with each result."""
    for count in range(1, HAND_SIZE + 1):
        mixed = (*_POOR[:count], *_GOOD[count:])
        for way, dealt, final in (("better", mixed, _GOOD), ("worse", _GOOD, mixed)):
            for name, dealer in dealers_against(final, dealt):
                for plays in (True, False) if name == "dealer-qualifies" else (True,):
                    change = dealt[:count], final[:count]
                    spot = encode_spot(allowed_ante(book), dealt, None, plays, change)
                    id = f"exchange.cards-{count}.{way}.{name if plays else 'folded'}"
                    yield Case(id, settling(book, [spot], dealer))


def _rows(book: RuleBook) -> Iterator[Case]:
    """Each kind of hand made by the new card and broken by it, alone and with each side bet."""
    for category in list(Category)[1:]:
        short, missing = one_card_short(hand := HANDS[category])
        (filler,) = {*short} - {*hand}
        (_, dealer), *_ = dealers_against(hand, short)
        for bet in (None, *book.caribbean.side_bets):
            stakes = usual_stakes(book, [bet] if bet else [])
            for name, dealt, old, new in (
                ("made", short, filler, missing),
                ("broken", hand, missing, filler),
            ):
                spot = encode_spot(allowed_ante(book), dealt, stakes, exchange=([old], [new]))
                id = ".".join(filter(None, ("exchange", category, name, bet)))
                yield Case(id, settling(book, [spot], dealer))


def _impossible_cards(book: RuleBook) -> Iterator[Case]:
    wrong: dict[str, tuple[Sequence[Card], Sequence[Card]]] = {
        "not-held": (_POOR[:1], _POOR[1:2]),
        "two-for-one": (_GOOD[:1], _POOR[:2]),
        "discard-drawn": (_GOOD[:1], _GOOD[:1]),
        "held-card-drawn": (_GOOD[:1], _GOOD[1:2]),
        "dealers-card-drawn": (_GOOD[:1], QUALIFIES[1:2]),
    }
    for name, change in wrong.items():
        spot = encode_spot(allowed_ante(book), _GOOD, exchange=change)
        yield Case(f"exchange.{name}", settling(book, [spot], QUALIFIES))


def _several_hands(book: RuleBook, terms: ExchangeTerms) -> Iterator[Case]:
    """Everyone changes all that they may. Then the last to do so draws the first one's discard."""
    for count in range(2, book.caribbean.max_hands + 1):
        hands = TABLE[-count:]
        stub = [card for card in DECK if all(card not in held for held in (QUALIFIES, *hands))]
        changes = []
        for hand in hands:
            drawn, stub = stub[: len(terms.fees)], stub[len(terms.fees) :]
            changes.append((hand[: len(drawn)], drawn) if drawn else None)
        redealt = [*changes[:-1], (hands[-1][:1], [hands[0][0]])]
        for name, each in (("", changes), (".discard-drawn", redealt)):
            spots = [
                encode_spot(allowed_ante(book), hand, exchange=change)
                for hand, change in zip(hands, each, strict=True)
            ]
            yield Case(f"exchange.hands-{count}{name}", settling(book, spots, QUALIFIES))
