"""Random rounds of Caribbean Stud, with all that the house has and the adapter declares."""

from collections.abc import Iterator

from hypothesis import strategies as st

from stud.common.random_search import Draw, shuffled
from stud.conformance.caribbean_codec import MOST_PLAIN_HANDS, additions, encode_spot
from stud.conformance.caribbean_sweeps import HANDS, HUGE_ANTE, allowed_ante
from stud.conformance.case import Case
from stud.conformance.protocol import Handshake
from stud.conformance.random_play import RandomCase
from stud.conformance.requests import settle_request
from stud.engine import caribbean
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE
from stud.play.queries import commits_to_play
from stud.spec.books import RuleBook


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
    """The dealer's hand, the others and the stub. Chance deals few prizes, so one hand may be set.

    One of its cards may then change places with the upcard, or with the top of the stub.
    """
    deck, dealt = shuffled(draw), HAND_SIZE * (count + 1)
    if draw(st.booleans()):
        at = draw(st.integers(1, count))
        for place, card in enumerate(draw(st.sampled_from(list(HANDS.values())))):
            _swap(deck, deck.index(card), at + place * (count + 1))
        _swap(deck, at, draw(st.sampled_from((at, 0, dealt))))
    dealer, *hands = (deck[first : dealt : count + 1] for first in range(count + 1))
    return dealer, hands, deck[dealt:]


def _swap(deck: list[Card], one: int, other: int) -> None:
    deck[one], deck[other] = deck[other], deck[one]
