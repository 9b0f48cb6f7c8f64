"""Generated cases on what no deal can bring, and which must be refused in every game."""

from collections.abc import Iterator, Sequence

from stud.conformance.attempts import listed
from stud.conformance.caribbean_codec import encode_spot
from stud.conformance.caribbean_sweeps import HANDS, QUALIFIES, allowed_ante, settling
from stud.conformance.case import Case
from stud.conformance.scripted_hand import ScriptedHand
from stud.engine import poker
from stud.hands.cards import DECK, Card
from stud.hands.high import Category
from stud.spec.books import RuleBook


def impossible_rounds(book: RuleBook) -> Iterator[Case]:
    """A card twice, in each two places where it can be."""
    ante, one, other = allowed_ante(book), HANDS[Category.PAIR], HANDS[Category.ROYAL_FLUSH]
    rounds = {
        "in-a-hand": ([(*one[:4], one[0])], QUALIFIES, True),
        "in-the-dealers-hand": ([one], (*QUALIFIES[:4], QUALIFIES[2]), True),
        "as-a-down-card": ([one], (*QUALIFIES[:4], one[4]), True),
        "in-a-folded-hand": ([one], (*QUALIFIES[:4], one[4]), False),
        "in-two-hands": ([one, other], QUALIFIES, True),
    }
    for name, (hands, dealer, plays) in rounds.items():
        spots = [encode_spot(ante, hand, plays=plays) for hand in hands]
        yield Case(f"impossible.caribbean.card-twice.{name}", settling(book, spots, dealer))


def impossible_actions(book: RuleBook, game: str) -> Iterator[Case]:
    """The second street is due, and of three seats one has folded."""
    if book.poker_rules(game).max_players < 3:
        return
    hand = ScriptedHand(book, game, seats=3, street=0)
    hand.choose("fold")
    hand.finish_round()
    now = hand.transcript.hand
    (first, second), (folded,) = now.live_seats, {0, 1, 2} - {*now.live_seats}
    new, count = [c for c in DECK if c not in now.cards_out], now.street.down + now.street.up
    deals: dict[str, tuple[int, Sequence[Card | None]]] = {
        "deal-to-a-folded-seat": (folded, new[:count]),
        "a-card-too-many": (first, new[: count + 1]),
        "own-card-again": (first, [now.seats[first].cards[0], *new][:count]),
        "rivals-upcard-again": (first, [now.seats[second].up[0], *new][:count]),
    }
    asked = {n: hand.request("play", poker.Deal(seat, (*own,))) for n, (seat, own) in deals.items()}
    hand.reach(1)
    asked["a-folded-seat-acts"] = hand.request("play", poker.Check(folded))
    hand.choose("bet")
    hand.choose("fold")
    asked["an-action-after-the-end"] = hand.request(
        "play", poker.Check(hand.transcript.hand.live_seats[0])
    )
    for name, request in asked.items():
        yield from (case := Case(f"impossible.{game}.{name}", request), listed(case))
