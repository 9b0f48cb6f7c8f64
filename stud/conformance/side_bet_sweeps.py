"""Generated cases on each of a house's side bets, but for the jackpot bet."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations, groupby, permutations, product

from stud.conformance.caribbean_codec import encode_spot
from stud.conformance.caribbean_sweeps import (
    FAILS,
    HANDS,
    QUALIFIES,
    allowed_ante,
    settling,
    usual_stakes,
)
from stud.conformance.case import Case
from stud.conformance.ranking_sweeps import every_strength
from stud.engine.caribbean import SideBetTerms
from stud.hands.cards import DECK, Card, Suit, parse_cards
from stud.hands.high import HAND_SIZE, Category, rank_hand
from stud.play.queries import qualifies
from stud.spec.books import RuleBook, load_rules

Held = Sequence[Card]

# Five cards and an upcard that make two hands at once, or seem to make a better one than they do.
_SINGLED_OUT = {
    "straight-and-flush": "8c 7d 6c 5c 2c 9c",
    "three-pairs": "8c 8d 5h 5s Jd Jc",
    "two-sets-of-three": "8c 8d 8h 5s 5d 5c",
    "four-and-a-pair": "8c 8d 8h 5s 5d 8s",
    "straight-flush-to-royal": "Kh Qh Jh Th 9h Ah",
    "straight-flush-and-ace": "Kh Qh Jh Th 9h Ad",
    "flush-to-straight-flush": "9h 8h 7h 6h 2h 5h",
    "round-the-corner": "Qh Kd 2c 3s 8d Ah",
}
_UNBEATEN = parse_cards("As Ks Qs Js Ts")


def side_bets(book: RuleBook) -> Iterator[Case]:
    ante = allowed_ante(book)
    for terms in book.caribbean.other_side_bets:
        usual = usual_stakes(book, [terms.id])[terms.id]
        rounds = [
            *((name, hand, dealer, usual, True) for name, hand, dealer in _readings()),
            *((name, hand, dealer, usual, plays) for name, hand, dealer, plays in _results(terms)),
            *((name, hand, QUALIFIES, stake, True) for name, hand, stake in _stakes(terms)),
        ]
        for name, hand, dealer, stake, plays in rounds:
            spot = encode_spot(ante, hand, {terms.id: stake}, plays)
            yield Case(f"side-bet.{terms.id}.{name}", settling(book, [spot], dealer))


@cache
def _readings() -> list[tuple[str, Held, Held]]:
    """Each kind's lowest and highest hand: held, made by the upcard, and made by a down card."""
    found: list[tuple[str, Held, Held]] = []
    for category, group in groupby(every_strength(), key=_kind):
        hands = list(group)
        for end, hand in {"lowest": hands[0], "highest": hands[-1]}.items():
            name = f"{category}.{end}"
            found.append((f"{name}.held", hand, _no_hand(hand, [_idle_card(hand)])))
            if category is not Category.HIGH_CARD:
                short, missing = one_card_short(hand)
                idle = _idle_card(short, missing)
                found.append((f"{name}.upcard", short, _no_hand(short, [missing])))
                found.append((f"{name}.down-card", short, _no_hand(short, [idle, missing])))
    for name, text in _SINGLED_OUT.items():
        *five, upcard = parse_cards(text)
        found.append((name, five, _no_hand(five, [upcard])))
    return found


def _kind(cards: Held) -> Category:
    return rank_hand(cards).category


def one_card_short(hand: Held) -> tuple[list[Card], Card]:
    """Five cards of a lower kind, and the card of `hand` that would bring them back up to it."""
    kind = _kind(hand)
    for missing, filler in product(hand, (card for card in DECK if card not in hand)):
        short = [filler if card == missing else card for card in hand]
        if _kind(short) is not kind and _kind([*short, missing]) is kind:
            return short, missing
    raise ValueError(hand)


def _idle_card(hand: Held, missing: Card | None = None) -> Card:
    """The lowest card that does nothing for the hand, and does not pair the `missing` one."""
    free = (c for c in DECK if c not in hand and not (missing and c.rank == missing.rank))
    return next(card for card in free if _kind([*hand, card]) is _kind(hand))


def _no_hand(player: Held, first: Held) -> Held:
    """A dealer's hand that begins so and does not qualify, which loses no side bet."""
    rules, ranks = load_rules().caribbean, {card.rank for card in first}
    free = {c.rank: c for c in DECK if c not in player and c.rank not in ranks}
    hands = ([*first, *rest] for rest in combinations(free.values(), HAND_SIZE - len(first)))
    others = ([*first, *rest] for rest in combinations(DECK, HAND_SIZE - len(first)))
    return next(
        hand
        for hand in chain(hands, others)
        if len({*hand, *player}) == 2 * HAND_SIZE and not qualifies(rules, rank_hand(hand))
    )


def dealers_against(hand: Held, also_out: Held = ()) -> Iterator[tuple[str, Held]]:
    """A dealer who is beaten by any pair, who fails, who has a royal flush, and who ties."""
    models = {"qualifies": QUALIFIES, "fails": FAILS, "strong": _UNBEATEN, "ties": hand}
    for name, model in models.items():
        for suits in permutations(Suit):
            dealer = [Card(card.rank, suits[card.suit]) for card in model]
            if {*hand, *also_out}.isdisjoint(dealer):
                yield f"dealer-{name}", dealer
                break


def _results(terms: SideBetTerms) -> Iterator[tuple[str, Held, Held, bool]]:
    """Each row against each dealer, played and folded."""
    for category in terms.prizes:
        for name, dealer in dealers_against(hand := HANDS[category]):
            yield f"{category}.{name}", hand, dealer, True
            yield f"{category}.{name}.folded", hand, dealer, False


def _stakes(terms: SideBetTerms) -> Iterator[tuple[str, Held, int]]:
    best, least, most = HANDS[max(terms.prizes, key=list(Category).index)], terms.least, terms.most
    stakes = {"least": least, "under": least - 1, "most": most, "over": most and most + 1}
    return ((f"stake-{name}", best, stake) for name, stake in stakes.items() if stake)
