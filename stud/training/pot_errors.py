"""How people misjudge who wins a pot, and how they misdivide one between high and low."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.ranking import winners_among
from stud.hands.cards import Card, known
from stud.hands.orders import HIGH, LOW, HandOrder
from stud.play import queries, stages
from stud.play.positions import with_rules
from stud.play.queries import Share
from stud.training.low_errors import mistaken_low_winners
from stud.training.misconceptions import Cause
from stud.training.reading_errors import mistaken_winners

Division = Counter[int]  # chips, by seat

# For high hands and for lows: each rule on the odd chip, and the mistake of using it out of place.
_ODD_CHIP_RULES = {
    False: {
        "first-seat": "odd-chip-by-seat",
        "high-card": "odd-chip-by-any-card",
        "high-card-in-best-five": "odd-chip-by-best-five",
    },
    True: {
        "first-seat": "odd-chip-by-seat",
        "low-card": "odd-chip-by-low-card",
        "high-card-in-best-five": "odd-chip-by-best-five",
    },
}


def hands_of(hand: poker.Hand, seats: Iterable[int]) -> dict[int, tuple[Card, ...]]:
    return {seat: known(hand.cards_of(seat)) for seat in seats}


def best_among(hand: poker.Hand, seats: Sequence[int], order: HandOrder) -> list[int]:
    """Those of the seats that have the best hand. None, if no hand qualifies."""
    ranked = {seat: order.rank(cards) for seat, cards in hands_of(hand, seats).items()}
    return winners_among(ranked) if ranked else []


def wrong_winners(
    hand: poker.Hand, pot: poker.Pot, order: HandOrder
) -> Iterator[tuple[str | Cause, list[int]]]:
    """Each misconception, with the seats that it would say have a pot's best hand under `order`."""
    claims, best = hands_of(hand, pot.claimants), best_among(hand, pot.claimants, order)
    yield from mistaken_low_winners(claims, order) if order.low else mistaken_winners(claims)
    of_all = best_among(hand, hand.live_seats, order)
    yield "all-in-wins-all" if best else "all-in-low-counts", of_all
    with_chips = [seat for seat in pot.claimants if hand.seats[seat].stack]
    if with_chips and pot.claimants == tuple(hand.live_seats) and poker.pots_of(hand)[1:]:
        yield "all-in-forgotten", best_among(hand, with_chips, order)
    highs = best_among(hand, pot.claimants, HIGH)
    if hand.rules.pot_orders == (LOW,):
        yield "high-hand-wins", highs
    elif order.low and not best:
        yield "halved-without-low", best_among(hand, pot.claimants, LOW)
    elif order.low and len(highs) == 1:
        yield "one-way-only", best_among(hand, [s for s in pot.claimants if s not in highs], order)


def paying(hand: poker.Hand, share: Share) -> tuple[Event, ...]:
    """The events of giving a sum to its winners, as a pot of its own."""
    alone = with_rules(hand, pot_orders=(share.order,))
    return stages.push(alone, poker.Pot(share.amount, tuple(share.winners))).events


def other_odd_chip_rules(hand: poker.Hand, order: HandOrder) -> Iterator[tuple[str, poker.Hand]]:
    """Each way of giving an odd chip between equal hands, with the hand under that rule."""
    option = "odd_chip_low" if order.low else "odd_chip"
    for rule, name in _ODD_CHIP_RULES[order.low].items():
        yield name, with_rules(hand, **{option: rule})


def divided(hand: poker.Hand, shares: Iterable[Share]) -> Division:
    chips: Division = Counter()
    for event in (event for share in shares for event in paying(hand, share)):
        if event.kind.startswith(("won", "odd-chip")):
            chips[event.data["seat"]] += event.data["amount"]
    return chips


def wrong_divisions(hand: poker.Hand, pot: poker.Pot) -> Iterator[tuple[str, Division]]:
    """Each misconception about a high-low pot, with what it gives to those who do win a share."""
    shares, order = queries.shares_of(hand, pot), hand.rules.pot_orders[1]
    highs, lows = (best_among(hand, pot.claimants, each) for each in hand.rules.pot_orders)
    small, big = pot.amount // 2, pot.amount - pot.amount // 2
    high_half, low_half = Share(HIGH, big, highs), Share(order, small, lows)
    for share in shares:
        if share.amount % len(share.winners):
            for name, elsewhere in other_odd_chip_rules(hand, share.order):
                rest = [other for other in shares if other is not share]
                yield name, divided(elsewhere, [share]) + divided(hand, rest)
    if not lows:
        all_in = best_among(hand, hand.live_seats, order)
        yield "all-in-low-counts" if all_in else "halved-without-low", divided(hand, [high_half])
    elif highs == lows and highs[1:]:
        yield "halved-both-ways", divided(hand, [high_half, low_half])
    elif highs == lows:
        yield "one-way-only", divided(hand, [high_half])
    else:
        yield "low-forgotten", divided(hand, [Share(HIGH, pot.amount, highs)])
        swapped = [Share(HIGH, small, highs), Share(order, big, lows)]
        yield "odd-chip-to-low", divided(hand, swapped)
        if len(highs) != len(lows):
            each = pot.amount // len(highs + lows)
            yield (
                "thirds-for-quarters",
                Counter({s: each * n for s, n in Counter(highs + lows).items()}),
            )
        if {*highs} & {*lows}:
            players = {*highs} | {*lows}
            yield "one-share-each", Counter(dict.fromkeys(players, pot.amount // len(players)))
