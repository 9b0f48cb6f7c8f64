"""Why a low is what it is, why a hand has none, and why one low beats another."""

from collections.abc import Iterator, Sequence

from stud.engine.ranking import Holder, hand_read, winners_among
from stud.hands.cards import ACE, Card
from stud.hands.high import HAND_SIZE, Category, RankedHand, rank_hand
from stud.hands.low import ace_low
from stud.hands.orders import HandOrder
from stud.messages import Message
from stud.training.low_errors import Held, low_misreadings, misread_low_winners, second_cards
from stud.training.question import Cited, ClauseReason
from stud.training.reasons.hands import about


def how_to_read_a_low(
    cards: Sequence[Card], order: HandOrder, holder: Holder | None = None
) -> list[ClauseReason]:
    """Explain a low: the ranks that there are, what only seems to matter, and then its name."""
    low = order.rank(tuple(cards))
    reasons = [about(holder, reason) for reason in _which_cards(cards, low)]
    reasons += _corrections(list(low_misreadings(cards, order)), cards, order, holder)
    if low.qualifies and low.category is Category.HIGH_CARD:
        named = Message("why.low-named", "A low is named for its highest card, here {card}.")
        reasons.append(about(holder, Cited("low.order", named, card=low.best[0])))
    return [*reasons, hand_read(low, holder)]


def _which_cards(cards: Sequence[Card], low: RankedHand) -> Iterator[Cited]:
    if len(cards) <= HAND_SIZE or not low.qualifies:
        return
    one_each = {card.rank: card for card in (*cards, *low.best)}
    ranks = tuple(sorted(one_each.values(), key=ace_low))
    if low.category is Category.HIGH_CARD:
        lowest = Message(
            "why.lowest-ranks",
            "One card of each rank, from the lowest up, gives {cards}. The first five make the "
            "low.",
        )
        yield Cited("low.best-five", lowest, cards=ranks)
        return
    too_few = Message(
        "why.too-few-ranks",
        "One card of each rank gives only {cards}, so the five are made up with the lowest matched "
        "cards.",
    )
    yield Cited("low.pairs", too_few, cards=ranks)


def _corrections(
    names: list[str], cards: Sequence[Card], order: HandOrder, holder: Holder | None
) -> Iterator[Cited]:
    both = {"pair-spoils-low", "pair-counted"} <= {*names}  # one sentence corrects these two
    for name in names:
        if not both or name != "pair-counted":
            against = {} if both and name == "pair-spoils-low" else {"against": name}
            yield about(holder, _correction(name, cards, order), **against)


def _correction(name: str, cards: Sequence[Card], order: HandOrder) -> Cited:
    """Why the cards are not the low that a misreading sees in them."""
    low, seen = order.rank(tuple(cards)), low_misreadings(cards, order)[name]
    match name:
        case "ace-high-in-low":
            ace = Message("why.ace-plays-low", "For low, {card} is the lowest card, below the two.")
            reason = Cited("low.ace", ace, card=next(c for c in low.best if c.rank == ACE))
        case "straight-spoils-low":
            run = Message("why.run-is-a-low", "The straight {cards} does not count against a low.")
            reason = Cited("low.straights-and-flushes", run, cards=low.best)
        case "flush-spoils-low":
            suit = Message("why.suit-is-a-low", "The flush {cards} does not count against a low.")
            reason = Cited("low.straights-and-flushes", suit, cards=low.best)
        case "pair-spoils-low":
            spare = Message(
                "why.pair-left-out",
                "A second card of a rank is left out, and does not spoil a low: {cards}.",
            )
            reason = Cited("low.best-five", spare, cards=tuple(second_cards(cards, low)))
        case "pair-counted":
            reason = _on_matched_cards(seen, low, len(cards))
        case "nine-qualifies":
            nine = Message(
                "why.nine-too-high", "The fifth lowest rank is {card}, which is above an eight."
            )
            reason = Cited("low.qualifier", nine, card=seen.best[0])
        case _:
            other_five = Message(
                "why.other-five", "The high hand is {cards}, but the low may use any other five."
            )
            reason = Cited("pot.high-low", other_five, cards=rank_hand(cards).best)
    return reason


def _on_matched_cards(seen: RankedHand, low: RankedHand, held: int) -> Cited:
    ranks = [card.rank for card in seen.best]
    matched = tuple(card for card in seen.best if ranks.count(card.rank) > 1)
    if low.category is not Category.HIGH_CARD:
        against = Message(
            "why.matched-count-against",
            "Matched cards count against a low, however small: {cards}.",
        )
        clause = "low.pairs" if held >= HAND_SIZE else "low.boards"
        ranks = [card.rank for card in low.best]
        return Cited(clause, against, cards=tuple(c for c in low.best if ranks.count(c.rank) > 1))
    once = Message(
        "why.rank-counts-once", "A rank counts only once toward the five, even if matched: {cards}."
    )
    return Cited("low.best-five" if low.qualifies else "low.qualifier", once, cards=matched)


def each_low(held: Held, order: HandOrder) -> Iterator[ClauseReason]:
    """Name each seat's low, after correcting any misreading of it that would change the winner."""
    ranked = {seat: order.rank(tuple(cards)) for seat, cards in held.items()}
    best = winners_among(ranked)
    # By misconception: the seats whose reading is in question, as true winners or as false ones.
    at_issue = {
        n: {*best, *seats} for n, seats in misread_low_winners(held, order) if seats != best
    }
    for seat, cards in held.items():
        names = [name for name in low_misreadings(cards, order) if seat in at_issue.get(name, ())]
        yield from _corrections(names, cards, order, ("seat", seat))
        yield hand_read(ranked[seat], ("seat", seat))
