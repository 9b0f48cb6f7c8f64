"""The rake and the jackpot drop that a record states or implies, and the pots that they leave."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from stud.audit.divisions import EVEN_POT, Division, before_the_award, divisions_of
from stud.audit.record import Record
from stud.common.money import to_chips
from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import Phase
from stud.play import queries, stages

MOST_PERCENT = 15  # of the pots; with nothing posted to go by, a larger rake or drop is a violation


class Stated(NamedTuple):
    """What a record says that the house took, in chips. None where it does not say."""

    rake: int | None
    drop: int | None


def in_the_pots(hand: poker.Hand) -> int:
    return sum(seat.paid for seat in hand.seats)


def most_unposted(pots: int) -> int:
    return ceil(Decimal(pots) * MOST_PERCENT / 100)


def most_rake(hand: poker.Hand, pots: int) -> int:
    percent, cap = hand.table.rake.percent, hand.table.rake.cap_for(len(hand.seats))
    if not percent:
        return most_unposted(pots) if cap is None else min(pots, cap)
    share = int(pots * percent // 100)
    return share if cap is None else min(share, cap)


def drop_due(hand: poker.Hand, pots: int) -> int:
    return queries.less_rake(hand, [poker.Pot(pots, ())]).drop


def net_pots(hand: poker.Hand) -> list[int]:
    unpaid = before_the_award(hand)
    return [pot.amount for pot in queries.less_rake(unpaid, poker.pots_of(unpaid)).pots]


def stated_in(record: Record, hand: poker.Hand) -> Stated:
    """PHH also states them together, by winnings that come to less than the pots."""
    chip, terms = hand.table.chip, hand.table.rake
    rake, drop = (None if a is None else to_chips(a, chip) for a in (record.rake, record.drop))
    if rake is not None or record.winnings is None:
        return Stated(rake, drop)
    pots = in_the_pots(hand)
    taken = max(pots - to_chips(sum(record.winnings, Decimal(0)), chip), 0)
    if drop is None:
        beside_the_rake = taken - most_rake(hand, pots)
        shows_the_drop = terms.percent and beside_the_rake in (0, terms.drop)
        drop = beside_the_rake if shows_the_drop else min(drop_due(hand, pots), taken)
    return Stated(max(taken - drop, 0), drop)


def with_rake(hand: poker.Hand, record: Record, rake: int) -> tuple[poker.Hand, list[int]]:
    """The pots awarded less that rake and the hand's drop, and what is left in each.

    How a room spreads them over the pots is its own affair, as long as it adds up.
    """
    unpaid, taken = before_the_award(hand), rake + hand.drop
    gross = poker.pots_of(unpaid)
    main_pot_first = replace(hand, table=replace(hand.table, rake=poker.Rake(100, taken)))
    net = [pot.amount for pot in queries.less_rake(main_pot_first, gross).pots]
    for spread in _stated_spreads(hand, record) if gross[1:] and taken else ():
        adds_up = len(spread) == len(gross) and sum(spread) == sum(net)
        if adds_up and all(
            0 <= left <= pot.amount for left, pot in zip(spread, gross, strict=True)
        ):
            net = spread
            break
    events: list[Event] = []
    for pot, amount in reversed([*zip(gross, net, strict=True)]):
        unpaid = stages.push(unpaid, replace(pot, amount=amount))
        events += unpaid.events
    return replace(unpaid, phase=Phase.OVER, rake=rake, events=tuple(events)), net


def _stated_spreads(hand: poker.Hand, record: Record) -> Iterator[list[int]]:
    """What is left in each pot, by each of the ways in which a record may say so."""
    chip, paid, pots = hand.table.chip, record.claims_of("paid"), divisions_of(hand)
    yield [int(amount / chip) for amount in record.net_pots]
    yield [int(sum(c.amount for c in paid if c.pot == n) / chip) for n in range(len(pots))]
    yield [int(claim.amount / chip) for claim in record.claims_of("pot")]
    won = record.winnings or [
        sum((c.amount for c in paid if c.seat == seat), Decimal(0))
        for seat in range(len(hand.seats))
    ]
    if record.finishing_stacks and not record.winnings:
        ends = zip(record.finishing_stacks, pots[0].unpaid.stacks, strict=True)
        won = [end - left * chip if end.is_finite() else Decimal(0) for end, left in ends]
    yield from _spreads_that_pay(pots, [int(amount / chip) for amount in won])


def _spreads_that_pay(pots: Sequence[Division], won: Sequence[int]) -> Iterator[list[int]]:
    """What may be left in each pot, if every seat is to win exactly as much as `won` says.

    Each pot pays about as much of the rake as its winners are short of. Odd chips blur that sum,
    so those near it are tried too.
    """
    short = tuple(sum(pot.won.get(seat, 0) for pot in pots) - own for seat, own in enumerate(won))
    ways: dict[tuple[int, ...], list[int]] = {short: []}  # by what each seat is still short of
    for number, pot in enumerate(pots):
        parts, whole = pot.proportions, pot.pot.amount
        blur = 2 * EVEN_POT // min(parts.values())
        later = {seat for other in pots[number + 1 :] for seat in other.proportions}
        lessened: dict[int, dict[int, int]] = {}
        earlier, ways = ways, {}
        for short, net in earlier.items():
            about = min(whole, *(short[seat] * EVEN_POT // part for seat, part in parts.items()))
            for left in range(max(whole - about - blur, 0), min(whole - about + blur, whole) + 1):
                paid = lessened[left] = lessened.get(left) or pot.of(left).won
                rest = tuple(
                    gap - pot.won.get(seat, 0) + paid.get(seat, 0) for seat, gap in enumerate(short)
                )
                if all(gap == 0 or (gap > 0 and seat in later) for seat, gap in enumerate(rest)):
                    ways.setdefault(rest, [*net, left])
    yield from ways.values()
