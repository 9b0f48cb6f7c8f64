"""The clause to blame for a wrong winner among hands, or a wrong opener among boards."""

from collections.abc import Callable, Sequence

from stud.conformance import codec
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.engine.events import Event
from stud.engine.ranking import RUNS, deciding_point, strongest
from stud.hands.cards import ACE, DECK, Card
from stud.hands.high import HAND_SIZE, Category, rank_hand
from stud.hands.low import Low, ace_low, rank_low
from stud.hands.orders import HandOrder
from stud.play.actions import decode_cards
from stud.reports.blame import blame_comparison, is_a_wheel

Held = tuple[Card, ...]
Strength = tuple[int, ...]  # empty for a hand that does not qualify
Misreading = Callable[[HandOrder, Held], Strength]


def of_a_comparison(case: Case, reply: Json) -> str | list[str]:
    if "refused" in reply:
        return "deck.one-deck"
    held = [decode_cards(hand) for hand in case.request["hands"]]
    for key, order in codec.winner_keys(case.request["game"]).items():
        if order.low and key in case.answer:
            if key not in reply:
                return "pot.high-low"
            if sorted(reply[key]) != case.answer[key]:
                return of_lows(order, held, sorted(reply[key]))
    return _of_a_reading(held, reply)


def _of_a_reading(held: Sequence[Held], reply: Json) -> str:
    hands = [rank_hand(cards) for cards in held]
    for hand, cards, named in zip(hands, held, reply.get("categories", ()), strict=False):
        if named.replace("royal", "straight") != hand.category.replace("royal", "straight"):
            ranks = {card.rank for card in cards}
            through_the_ace = named in RUNS and hand.category not in RUNS and {2, 13, ACE} <= ranks
            return (
                "hand.ace-high-or-low"
                if is_a_wheel(hand) or through_the_ace
                else f"hand.{hand.category}"
            )
    if not hands[1:]:
        return f"hand.{hands[0].category}"
    return of_highs(held, reply["winners"])


def of_highs(held: Sequence[Held], named: Sequence[int]) -> str:
    """The best hand is set against a loser that was `named`, or else against the next best."""
    best, *others = sorted(range(len(held)), key=lambda at: rank_hand(held[at]), reverse=True)
    losers = (at for at in others if rank_hand(held[at]) < rank_hand(held[best]))
    rival = next((at for at in losers if at in named), others[0])
    return blame_comparison([held[best], held[rival]])


def _ace_high(order: HandOrder, cards: Held) -> Strength:
    if not order.rank(tuple(card for card in cards if card.rank != ACE) or cards).qualifies:
        return ()
    one_lower = [Card(ACE if card.rank == 2 else card.rank - 1, card.suit) for card in cards]
    return rank_low(one_lower).strength


def _runs_count(order: HandOrder, cards: Held) -> Strength:
    low = order.rank(cards)
    if not low.qualifies or rank_hand(low.best).category is low.category:
        return low.strength
    return () if _has_a_qualifier(order) else (-len(Category), *low.strength)


def _pairs_play(order: HandOrder, cards: Held) -> Strength:
    return order.rank(tuple(sorted(cards, key=ace_low)[:HAND_SIZE])).strength


def _from_the_bottom(order: HandOrder, cards: Held) -> Strength:
    low = order.rank(cards)
    unpaired = low.category is Category.HIGH_CARD
    return (*low.strength[:1], *low.strength[:0:-1]) if unpaired else low.strength


def _seven_or_better(order: HandOrder, cards: Held) -> Strength:
    low = order.rank(cards)
    return () if _has_a_qualifier(order) and low.kind is Low.EIGHT else low.strength


def _has_a_qualifier(order: HandOrder) -> bool:
    return not order.rank(DECK[:1]).qualifies


# The usual misreadings of a low, by the clause that each breaks.
_MISREADINGS: dict[str, Misreading] = {
    "low.straights-and-flushes": _runs_count,
    "low.ace": _ace_high,
    "low.best-five": _pairs_play,
    "low.qualifier": _seven_or_better,
    "low.order": _from_the_bottom,
}


def of_lows(order: HandOrder, held: Sequence[Held], named: list[int]) -> str | list[str]:
    """`named` are the wrong winners. Any misreading that gives just those is a suspect."""
    hands = [order.rank(cards) for cards in held]
    if any(not hand.qualifies for at, hand in enumerate(hands) if at in named):
        return "low.qualifier"

    def explains(misread: Misreading) -> bool:
        strengths = {at: misread(order, cards) for at, cards in enumerate(held)}
        return named == [at for at in strongest(strengths) if strengths[at]]

    if found := [clause for clause, misread in _MISREADINGS.items() if explains(misread)]:
        return found
    if not named or not hands[1:]:
        return "low.qualifier" if _has_a_qualifier(order) else "low.order"
    point = deciding_point(hands).clause
    ranks = {tuple(sorted(card.rank for card in cards)) for cards in held}
    return "low.best-five" if point == "hand.suits-equal" and len(ranks) > 1 else point


def of_an_opening(request: Json, why: Event, reply: Json) -> str:
    boards = [decode_cards(board) for board in request.get("boards", ())]
    if reply.get("seat") not in range(len(boards)):
        return why.clause
    chosen = boards[reply["seat"]]
    if why.clause == "opening.lowest-board":
        order = codec.decode_poker_rules(request).opener_order
        by_ace_high = strongest({at: _ace_high(order, board) for at, board in enumerate(boards)})
        paired = order.rank(chosen).category is not order.rank(boards[why.data["seat"]]).category
        return "low.boards" if paired or reply["seat"] in by_ace_high else why.clause
    if why.clause == "opening.best-board":
        ranks = sorted(card.rank for card in chosen)
        in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
        if len(chosen) > 2 and in_a_row and len({card.suit for card in chosen}) > 1:
            return "hand.exposed"
    return why.clause
