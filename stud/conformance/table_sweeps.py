"""Generated cases on a whole Caribbean table: its seats, the envy bonus and the meter."""

from collections.abc import Iterator, Sequence

from stud.conformance.caribbean_codec import additions, encode_spot
from stud.conformance.caribbean_sweeps import (
    BEATS_MOST,
    FAILS,
    HANDS,
    METER,
    QUALIFIES,
    SHARERS,
    allowed_ante,
    usual_stakes,
)
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.requests import settle_request
from stud.engine.caribbean import JACKPOT
from stud.hands.cards import DECK, Card, parse_cards
from stud.hands.high import HAND_SIZE
from stud.spec.books import RuleBook

# One hand more than any table seats. Against `QUALIFIES`, the fifth ties and the sixth loses.
TABLE = [
    parse_cards(cards)
    for cards in (*SHARERS, "Ac Ks 4h 3d 2h", "Qc Js 9h 7d 2c", "8h 8d Tc 6h 3h", "Jc Ts 5h 5d 4s")
]


def full_tables(book: RuleBook) -> Iterator[Case]:
    """Each number of hands, and at a full table each hand in each seat."""
    if "live_table" not in additions(book):
        return
    seats, bets = book.file.caribbean.seats, book.caribbean.side_bets

    def at_the_table(id: str, spots: list[Json], dealer: Sequence[Card] = QUALIFIES) -> Case:
        return Case(f"seats.{id}", settle_request(book, spots, dealer, METER, ["live_table"]))

    for count in range(1, len(TABLE) + 1):
        yield at_the_table(f"hands-{count}", _seated(book, TABLE[:count]))
    yield at_the_table("dealer-fails", _seated(book, TABLE[-seats:], folds=2), FAILS)
    for turn in range(len(TABLE)):
        hands = (TABLE[turn:] + TABLE[:turn])[:seats]
        yield at_the_table(f"turn-{turn}", _seated(book, hands, folds=turn))
        if JACKPOT in bets:
            yield at_the_table(f"turn-{turn}.jackpot", _seated(book, hands, [JACKPOT], turn))
        if bets.keys() - {JACKPOT}:
            yield at_the_table(f"turn-{turn}.side-bets", _seated(book, hands, list(bets), turn))


def _seated(
    book: RuleBook, hands: Sequence[Sequence[Card]], bets: Sequence[str] = (), folds: int = -1
) -> list[Json]:
    """The antes differ as far as the limits allow, so that no seat's result fits another's."""
    stakes, least = usual_stakes(book, bets), allowed_ante(book)
    return [
        encode_spot(allowed_ante(book, least + 100 * at), hand, stakes, plays=at != folds)
        for at, hand in enumerate(hands)
    ]


def other_hands(used: Sequence[Card], count: int) -> list[list[Card]]:
    """Hands from the rest of the deck. Their ranks are far apart, so they make very little."""
    rest = [card for card in DECK if card not in used]
    return [rest[at :: len(rest) // HAND_SIZE][:HAND_SIZE] for at in range(count)]


def envy_bonuses(book: RuleBook) -> Iterator[Case]:
    """Each row's winner beside a player with the bet, one who folds it, and one without it."""
    ante, seats = allowed_ante(book), book.file.caribbean.seats
    for id in additions(book).get("envy", ()):
        stake = usual_stakes(book, [id])
        for category in book.caribbean.side_bets[id].prizes:
            hand = HANDS[category]
            for name, dealer, own, plays in (
                ("plays", QUALIFIES, stake, True),
                ("folds", QUALIFIES, stake, False),
                ("dealer-fails", FAILS, stake, True),
                ("dealer-strong", BEATS_MOST, stake, True),
                ("no-bet", QUALIFIES, None, True),
            ):
                playing, folding, outside = other_hands([*hand, *dealer], 3)
                spots = [
                    encode_spot(ante, playing, stake),
                    encode_spot(ante, hand, own, plays),
                    encode_spot(ante, folding, stake, plays=False),
                    encode_spot(ante, outside),
                ]
                request = settle_request(book, spots[:seats], dealer, METER, live=True)
                yield Case(f"envy.{id}.{category}.{name}", request)


def meters(book: RuleBook) -> Iterator[Case]:
    """The meter after each hand on each bet, and after winners who share it."""
    if "meter" not in additions(book):
        return
    rules, live = book.caribbean, "live_table" in additions(book)

    def followed(id: str, spots: list[Json], meter: int = METER) -> Case:
        return Case(f"meter.{id}", settle_request(book, spots, QUALIFIES, meter, ["meter"], live))

    yield followed("no-bet", _seated(book, TABLE[:1]))
    for id in rules.side_bets:
        for category, hand in HANDS.items():
            yield followed(f"{id}.{category}", _seated(book, [hand], [id]))
        if rules.max_hands > 1:
            yield followed(f"{id}.one-winner", _seated(book, [TABLE[0], TABLE[-1]], [id]))
        yield followed(f"{id}.folded", _seated(book, TABLE[-1:], [id], folds=0))
        for count in range(2, rules.max_hands + 1):
            # The royal flushes come first. On one of the two meters they cannot split a cent.
            spots = _seated(book, [*TABLE[2:], *TABLE[:2]][:count], [id])
            yield followed(f"{id}.hands-{count}", spots)
            yield followed(f"{id}.hands-{count}.odd", spots, METER + 1)
