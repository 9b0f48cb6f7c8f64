"""Reading and comparing hands, with the clauses that decide."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from stud.engine.events import Event, event
from stud.hands.cards import ACE
from stud.hands.high import HAND_SIZE, Category, RankedHand, rank_hand
from stud.hands.low import LowHand

RUNS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)

Holder = tuple[Literal["seat", "spot", "dealer"], int]  # whose hand it is, with its number
THE_DEALER: Holder = ("dealer", 0)


def hand_read(hand: RankedHand, holder: Holder | None = None) -> Event:
    whose = {"who": holder, "case": "held"} if holder else {}
    if not hand.qualifies:
        kind = "too-few-low-cards" if hand.best else "no-low-card"
        return event("low.qualifier", kind, cards=hand.best, **whose)
    clause = f"hand.{hand.category}"
    if isinstance(hand, LowHand):
        clause = "low.order" if hand.category is Category.HIGH_CARD else "low.pairs"
    return event(clause, "hand-read", category=hand.kind, cards=hand.best, **whose)


def reading(hand: RankedHand, cards_held: int, holder: Holder | None = None) -> list[Event]:
    """Why a hand is what it is."""
    events = [hand_read(hand, holder)]
    if isinstance(hand, LowHand):
        return events + (_about_a_low(hand, cards_held) if hand.qualifies else [])
    if cards_held > HAND_SIZE:
        events.append(event("hand.best-five", "best-five"))
    if cards_held < HAND_SIZE:
        events.append(event("hand.exposed", "short-hand"))
    if hand.category in RUNS and hand.best[0].rank == ACE:
        events.append(event("hand.ace-high-or-low", "ace-high", cards=hand.best))
    if hand.category in RUNS and hand.best[-1].rank == ACE:
        events.append(event("hand.ace-high-or-low", "ace-low", cards=hand.best))
    return events


def _about_a_low(hand: LowHand, cards_held: int) -> list[Event]:
    events = []
    if cards_held > HAND_SIZE:
        events.append(event("low.best-five", "lowest-five"))
    if cards_held < HAND_SIZE:
        events.append(event("low.boards", "short-low"))
    if any(card.rank == ACE for card in hand.best):
        events.append(event("low.ace", "ace-in-a-low", cards=hand.best))
    as_high = rank_hand(hand.best).category
    if as_high is not hand.category:
        events.append(event("low.straights-and-flushes", "still-a-low", cards=hand.best))
    return events


def strongest(hands: Mapping[int, RankedHand] | Mapping[int, tuple[int, ...]]) -> list[int]:
    best = max(hands.values())
    return [holder for holder, hand in hands.items() if hand == best]


def winners_among(hands: Mapping[int, RankedHand]) -> list[int]:
    """The holders of the best hand. Nobody, if no hand qualifies."""
    return [holder for holder in strongest(hands) if hands[holder].qualifies]


def deciding_point(hands: Iterable[RankedHand], holders: Sequence[Holder] = ()) -> Event:
    """What sets the best of two or more hands apart from the next best.

    `holders` says whose each hand is, in the same order, where that is known.
    """
    hands = list(hands)
    first, next_best, *_ = sorted(range(len(hands)), key=hands.__getitem__, reverse=True)
    best, second = hands[first], hands[next_best]
    data: dict[str, object] = {"category": best.kind}
    if holders:
        equal = [holder for holder, hand in zip(holders, hands, strict=True) if hand == best]
        data.update(holder=holders[first], rival=holders[next_best], holders=equal, case="held")
    if not second.qualifies:
        return event("low.qualifier", "only-low" if best.qualifies else "no-lows", **data)
    if best == second:
        return event("hand.suits-equal", "hands-equal", **data)
    if isinstance(best, LowHand):
        return _lower_hand(best, second, data)
    if best.category != second.category:
        return event("hand.order", "higher-category", beaten=second.category, **data)
    for card, rival in zip(best.best, second.best, strict=False):
        if card.rank != rival.rank:
            return event("hand.kickers", "higher-card", card=card, beaten=rival, **data)
    return event("hand.kickers", "extra-card", card=best.best[len(second.best)])


def _lower_hand(best: RankedHand, second: RankedHand, data: dict[str, object]) -> Event:
    if best.category != second.category:
        return event("low.pairs", "fewer-pairs", beaten=second.kind, **data)
    clause = "low.order" if best.category is Category.HIGH_CARD else "low.pairs"
    kind = "lower-card" if best.category is Category.HIGH_CARD else "lower-paired"
    for card, rival in zip(best.best, second.best, strict=False):
        if card.rank != rival.rank:
            return event(clause, kind, card=card, beaten=rival, **data)
    return event(clause, "extra-card", card=best.best[len(second.best)])
