"""Reading and comparing hands, with the clauses that decide."""

from collections.abc import Iterable, Mapping

from stud.cards import ACE, Card, first_repeat
from stud.engine.events import Event, event
from stud.errors import IllegalAction
from stud.hands import HAND_SIZE, Category, RankedHand

RUNS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)


def require_one_deck(cards: Iterable[Card | None]) -> None:
    if card := first_repeat(cards):
        raise IllegalAction("deck.one-deck", "duplicate-card", card=card)


def reading(hand: RankedHand, cards_held: int) -> list[Event]:
    """Why a hand is what it is."""
    events = [event(f"hand.{hand.category}", "hand-read", category=hand.category, cards=hand.best)]
    if cards_held > HAND_SIZE:
        events.append(event("hand.best-five", "best-five"))
    if cards_held < HAND_SIZE:
        events.append(event("hand.exposed", "short-hand"))
    if hand.category in RUNS and hand.best[0].rank == ACE:
        events.append(event("hand.ace-high-or-low", "ace-high"))
    if hand.category in RUNS and hand.best[-1].rank == ACE:
        events.append(event("hand.ace-high-or-low", "ace-low"))
    return events


def strongest(hands: Mapping[int, RankedHand] | Mapping[int, tuple[int, ...]]) -> list[int]:
    best = max(hands.values())
    return [holder for holder, hand in hands.items() if hand == best]


def deciding_point(hands: Iterable[RankedHand]) -> Event:
    """What sets the best of two or more hands apart from the next best."""
    best, second, *_ = sorted(hands, reverse=True)
    if best == second:
        return event("hand.suits-equal", "hands-equal")
    if best.category != second.category:
        return event(
            "hand.order", "higher-category", category=best.category, beaten=second.category
        )
    for card, rival in zip(best.best, second.best, strict=False):
        if card.rank != rival.rank:
            return event("hand.kickers", "higher-card", card=card, beaten=rival)
    return event("hand.kickers", "extra-card", card=best.best[len(second.best)])
