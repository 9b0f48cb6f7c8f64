"""The order of hands in Caribbean Stud: against the dealer, for the prizes, and at every spot."""

from collections.abc import Iterator, Sequence
from random import Random

from stud.conformance.caribbean_codec import MOST_PLAIN_HANDS, encode_spot
from stud.conformance.caribbean_sweeps import HANDS, METER, QUALIFIES, allowed_ante, usual_stakes
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.ranking_sweeps import crowded_hand
from stud.conformance.requests import settle_request
from stud.conformance.rival_hands import (
    by_kind,
    close_calls,
    deal,
    random_rivals,
    strengths,
    whole_order,
)
from stud.engine.caribbean import JACKPOT, Rules
from stud.hands.cards import DECK, Card
from stud.hands.high import HAND_SIZE, Category
from stud.hands.orders import HIGH
from stud.play.actions import encode_cards
from stud.play.queries import qualifies
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN

RIVALS = 500
SEVERAL_HANDS = 200
CROWDED_HANDS = 300
MOST_OF_A_KIND = 160  # strengths of one kind that are dealt to a bet. Only flushes are more

_CATEGORIES = list(Category)


def _id(name: str, *hands: Sequence[Card]) -> str:
    return f"{name}.{CARIBBEAN.id}.{'-'.join(''.join(encode_cards(hand)) for hand in hands)}"


def _head_to_head(
    book: RuleBook, name: str, pairs: Sequence[Sequence[Sequence[Card]]]
) -> Iterator[Case]:
    """Each pair is the player's hand and the dealer's."""
    ante, common = allowed_ante(book), settle_request(book, [], (), METER)
    for player, dealer in pairs:
        given = {"spots": [encode_spot(ante, player)], "dealer": encode_cards(dealer)}
        net, clause = _result(book.caribbean, ante, player, dealer)
        known = {"net": [net], "prizes": [0]}
        yield Case(_id(name, player, dealer), common | given, [clause], known=known)


def _result(
    rules: Rules, ante: int, player: Sequence[Card], dealer: Sequence[Card]
) -> tuple[int, str]:
    """What a hand that plays nets, and why. It is much quicker than to play the round."""
    own, theirs, backbet = (
        HIGH.strength(player),
        HIGH.strength(dealer),
        rules.backbet_multiple * ante,
    )
    if theirs < rules.lowest_qualifier.strength:
        return ante, "caribbean.no-qualification"
    if own <= theirs:
        return (0, "caribbean.push") if own == theirs else (-ante - backbet, "caribbean.loss")
    winnings = backbet * rules.pays[_CATEGORIES[own[0]]]
    return ante + min(winnings, rules.max_payout or winnings), "caribbean.pay-table"


def every_strength_settled(book: RuleBook) -> Iterator[Case]:
    """Each strength against its neighbours, as the player's and as the dealer's, and its equal."""
    return _head_to_head(book, "order", whole_order(HIGH, HAND_SIZE))


def close_rounds(book: RuleBook) -> Iterator[Case]:
    yield from _head_to_head(book, "close", close_calls(HIGH, HAND_SIZE))
    random = Random("rivals")
    rivals = (random_rivals(HIGH, HAND_SIZE, 2, random) for _ in range(RIVALS))
    yield from _head_to_head(book, "rivals", [pair for pair in rivals if pair[1:]])
    yield from _prizes(book)
    yield from _several_hands(book)
    yield from _amounts(book)
    yield from _no_hand(book)


def _prizes(book: RuleBook) -> Iterator[Case]:
    """The hands of each kind on each side bet, against dealers of every kind."""
    ante = allowed_ante(book)
    for terms in book.caribbean.side_bets.values():
        random, stakes = Random(f"prizes {terms.id}"), usual_stakes(book, [terms.id])
        hands = []
        for kind in by_kind(HIGH, HAND_SIZE):
            count = MOST_OF_A_KIND if kind[0].category in terms.prizes else 10
            for hand in (kind[0], kind[-1], *random.sample(kind, min(len(kind), count))):
                hands += deal(HIGH, HAND_SIZE, [hand], random) or []
        if terms.cards == "hand-and-upcard":
            hands += [crowded_hand(HAND_SIZE + 1, random) for _ in range(CROWDED_HANDS)]
        for cards in hands:
            rest = random.sample([card for card in DECK if card not in cards], HAND_SIZE)
            player, dealer = cards[:HAND_SIZE], [*cards[HAND_SIZE:], *rest][:HAND_SIZE]
            spot = encode_spot(ante, player, stakes, plays=random.random() < 0.85)
            request = settle_request(book, [spot], dealer, METER + random.randrange(1000))
            yield Case(_id(f"bonus.{terms.id}", player, dealer), request)


def _several_hands(book: RuleBook) -> Iterator[Case]:
    """Rivals of the dealer and of each other, each with its own ante, bet and decision."""
    random, most = Random("several hands"), min(book.caribbean.max_hands, MOST_PLAIN_HANDS)
    jackpot = usual_stakes(book, [JACKPOT])
    for _ in range(SEVERAL_HANDS if most > 1 else 0):
        dealer, *hands = random_rivals(HIGH, HAND_SIZE, most + 1, random)
        spots = [
            encode_spot(
                allowed_ante(book, allowed_ante(book) + 100 * random.randrange(40)),
                hand,
                random.choice((jackpot, None)),
                plays=random.random() < 0.8,
            )
            for hand in hands
        ]
        if spots:
            request = settle_request(book, spots, dealer, METER + random.randrange(1000))
            yield Case(_id("several", *hands, dealer), request)


def _amounts(book: RuleBook) -> Iterator[Case]:
    """Each row on an ante that is no round sum, around the most that is paid, and on odd meters."""
    rules, jackpot = book.caribbean, usual_stakes(book, [JACKPOT])

    def case(name: str, spot: Json, meter: int = METER) -> Case:
        return Case(f"amounts.{name}", settle_request(book, [spot], QUALIFIES, meter))

    for category, hand in HANDS.items():
        antes = [allowed_ante(book) + 37]
        if rules.max_payout:
            at_the_limit = rules.max_payout // (rules.backbet_multiple * rules.pays[category] or 1)
            antes += [at_the_limit, at_the_limit + 1]
        for ante in dict.fromkeys(allowed_ante(book, ante) for ante in antes):
            yield case(f"{category}.ante-{ante}", encode_spot(ante, hand))
        spot = encode_spot(allowed_ante(book), hand, jackpot)
        for meter in (0, 9, 100, 1999, 3 * 10**9 + 5) if jackpot else ():
            yield case(f"{category}.meter-{meter}", spot, meter)


def _no_hand(book: RuleBook) -> Iterator[Case]:
    """Each kind of hand against dealers who do not qualify, the best of them among those."""
    random, rules = Random("no hand"), book.caribbean
    failing = [hand for hand in strengths(HIGH, HAND_SIZE) if not qualifies(rules, hand)]
    pairs = [
        deal(HIGH, HAND_SIZE, (random.choice(kind), dealer), random)
        for kind in by_kind(HIGH, HAND_SIZE)
        for dealer in (failing[-1], *random.sample(failing, 10))
    ]
    yield from _head_to_head(book, "no-hand", [pair for pair in pairs if pair])
