"""Random rounds of Caribbean Stud, with all that the house has and the adapter declares."""

from collections.abc import Iterator

from hypothesis import strategies as st

from stud.common.random_search import Draw, shuffled
from stud.conformance.caribbean_codec import MOST_PLAIN_HANDS, additions, encode_spot
from stud.conformance.caribbean_sweeps import HUGE_ANTE, allowed_ante
from stud.conformance.case import Case
from stud.conformance.protocol import Handshake
from stud.conformance.random_play import RandomCase, on_purpose
from stud.conformance.requests import settle_request
from stud.conformance.rival_hands import deal, random_rivals, strengths
from stud.engine import caribbean
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE
from stud.hands.orders import HIGH
from stud.play.queries import commits_to_play
from stud.spec.books import RuleBook, load_rules

MOST_RIVALS = 4


def random_round(draw: Draw, id: str, book: RuleBook, adapter: Handshake) -> Iterator[RandomCase]:
    usable = {key for key in additions(book) if key.replace("_", "-") in adapter.extras}
    added = [key for key in ("live_table", "meter") if key in usable and draw(st.booleans())]
    live = "live_table" in added
    rules = book.caribbean_rules(live=True) if live else book.caribbean
    most = rules.max_hands if live else min(rules.max_hands, MOST_PLAIN_HANDS)
    dealer, hands, stub = _deal(draw, draw(st.integers(1, most)))
    bets = [
        t for t in rules.side_bets.values() if t.id == caribbean.JACKPOT or "side_bets" in usable
    ]
    spots = []
    for hand in hands:
        ante = allowed_ante(book, 100 * draw(st.integers(1, 500)))
        made = [terms for terms in bets if draw(st.booleans())]
        stakes = {t.id: draw(st.integers(t.least, t.most or HUGE_ANTE)) for t in made}
        if rules.live and not usable >= {"envy", "live_table"}:  # so nobody is owed a bonus
            bets = [terms for terms in bets if not (terms.envy and terms in made)]
        plays, exchange = draw(st.sampled_from((True, True, True, False))), None
        terms = rules.exchange if "exchange" in usable else None
        if terms and (count := draw(st.integers(0, min(len(terms.fees), len(stub))))):
            exchange, stub = (draw(st.permutations(hand))[:count], stub[:count]), stub[count:]
            plays = plays or commits_to_play(terms, count)
        spots.append(encode_spot(ante, hand, stakes, plays, exchange))
    case = Case(id, settle_request(book, spots, dealer, draw(st.integers(0, 10**8)), added))
    yield RandomCase(case, case)


def _deal(draw: Draw, count: int) -> tuple[list[Card], list[list[Card]], list[Card]]:
    """The dealer's hand, the others and the stub. Most rounds are dealt as close rivals.

    A card of one hand may then change places with the upcard, or with the top of the stub.
    """
    deck, dealt = shuffled(draw), HAND_SIZE * (count + 1)
    if random := on_purpose(draw):
        rivals = random_rivals(HIGH, HAND_SIZE, min(count + 1, MOST_RIVALS), random)
        if random.random() < 0.1:  # a dealer who only just qualifies, or only just fails to
            border = strengths(HIGH, HAND_SIZE).index(load_rules().caribbean.lowest_qualifier)
            near = strengths(HIGH, HAND_SIZE)[border + random.randint(-2, 1)]
            out = [card for hand in rivals[1:] for card in hand]
            rivals[:1] = deal(HIGH, HAND_SIZE, [near], random, out) or rivals[:1]
        for at, hand in zip([0, *random.sample(range(1, count + 1), count)], rivals, strict=False):
            for place, card in enumerate(hand):
                _swap(deck, deck.index(card), at + place * (count + 1))
        at = random.randint(1, count)
        _swap(deck, at, random.choice((0, dealt, *[at] * 6)))
    dealer, *hands = (deck[first : dealt : count + 1] for first in range(count + 1))
    return dealer, hands, deck[dealt:]


def _swap(deck: list[Card], one: int, other: int) -> None:
    deck[one], deck[other] = deck[other], deck[one]
