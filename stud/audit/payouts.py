"""Holding a record's rake, stacks and winnings to what the rules give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import zip_longest

from stud.audit import rake
from stud.audit.blame import HandOutcome, rake_clause
from stud.audit.findings import Mispayment
from stud.audit.record import Record
from stud.audit.replay import STATED
from stud.common.money import Percent
from stud.engine import poker
from stud.messages import Message
from stud.play.queries import winning_clause


@dataclass(frozen=True)
class FalseResult:
    line: int
    action: str
    clause: str
    cause: Message
    errors: Sequence[Decimal] = ()  # what each seat got beyond its due
    stranger: Mispayment | None = None


FALSE_PAYOUT = Message("audit.false-payout", "{name} gets {claimed}, but the rules give {amount}.")
FALSE_STACK = Message(
    "audit.false-stack",
    "The record ends with {claimed} for seat {seat}, but the rules give {amount}.",
)
HINT_RAKE = Message("audit.hint-rake", "{problem} If the house took a rake, give --rake.")
_MOST_UNPOSTED = Percent(Decimal(rake.MOST_PERCENT))


def paid_to_strangers(record: Record, rules: poker.Rules) -> Iterator[FalseResult]:
    for claim in record.claims:
        if claim.stranger is not None and claim.amount:
            cause = Message("audit.stranger", "{name} gets {claimed}, but was not dealt in.")
            cause = cause.given(name=claim.stranger, claimed=claim.amount)
            clause = "pot.uncalled-bet" if claim.kind == "returned" else winning_clause(rules)
            overpaid = Mispayment(claim.stranger, claim.amount)
            yield FalseResult(claim.line, claim.text, clause, cause, stranger=overpaid)


def false_rake(record: Record, hand: poker.Hand, stated: int | None) -> Iterator[FalseResult]:
    """For a hand whose betting is over."""
    if stated is None:
        return
    chip, terms, pots = hand.table.chip, hand.table.rake, rake.in_the_pots(hand)
    most = rake.most_rake(hand, pots)
    if stated == most or (stated < most and not terms.percent):
        return
    cause = STATED.given(claimed=stated * chip, amount=most * chip)
    if not terms.percent and terms.cap is None:
        cause = Message(
            "audit.rake-too-high",
            "A rake of {claimed} on {amount} is over {percent}, which no room takes. "
            "If this house does, give --rake or --rake-cap.",
        ).given(claimed=stated * chip, amount=pots * chip, percent=_MOST_UNPOSTED)
    if record.rake is None:
        yield FalseResult(record.winnings_line, "winnings", rake_clause(hand, stated), cause)
    else:
        action = next((claim.text for claim in record.claims_of("total")), "_rake")
        yield FalseResult(record.rake_line, action, rake_clause(hand, stated), cause)


def false_drop(
    record: Record, hand: poker.Hand, stated: int | None, posted: bool
) -> Iterator[FalseResult]:
    """For a hand whose betting is over. `posted` says that the table's drop is known."""
    if stated is None:
        return
    chip, pots = hand.table.chip, rake.in_the_pots(hand)
    if not posted and stated > rake.most_unposted(pots):
        cause = Message(
            "audit.drop-too-high",
            "A jackpot drop of {claimed} on {amount} is over {percent}. "
            "If this house takes it, give --jackpot-drop.",
        ).given(claimed=stated * chip, amount=pots * chip, percent=_MOST_UNPOSTED)
    elif stated != (due := rake.drop_due(hand, pots)):
        cause = Message(
            "audit.false-drop", "The jackpot drop is {claimed}, but the rules give {amount}."
        ).given(claimed=stated * chip, amount=due * chip)
    else:
        return
    if record.drop is None:
        yield FalseResult(record.winnings_line, "winnings", "pot.jackpot-drop", cause)
    else:
        action = next((claim.text for claim in record.claims_of("total")), "_jackpot_drop")
        yield FalseResult(record.drop_line, action, "pot.jackpot-drop", cause)


def false_stacks(outcome: HandOutcome) -> Iterator[FalseResult]:
    record, hand = outcome.record, outcome.hand
    chip, claimed = hand.table.chip, record.finishing_stacks or ()
    errors = [
        stack - seat.stack * chip if started.is_finite() and stack.is_finite() else Decimal(0)
        for stack, started, seat in zip(claimed, record.stacks, hand.seats, strict=False)
    ]
    for seat in (seat for seat, error in enumerate(errors) if error):
        cause = FALSE_STACK.given(
            seat=seat + 1, claimed=claimed[seat], amount=hand.stacks[seat] * chip
        )
        clause, cause = outcome.blame(errors, cause)
        no_rake = record.rake is None and not hand.table.rake.percent
        if no_rake and max(errors) <= 0 and hand.seats[seat].won:
            cause = HINT_RAKE.given(problem=cause)
        yield FalseResult(record.finishing_line, "finishing_stacks", clause, cause, errors)


def false_winnings(outcome: HandOutcome) -> Iterator[FalseResult]:
    record, hand = outcome.record, outcome.hand
    claimed, due = record.winnings or (), [seat.won * hand.table.chip for seat in hand.seats]
    errors = [won - right for won, right in zip(claimed, due, strict=False)]
    if any(errors):
        seat = most_wrong(errors)
        cause = FALSE_PAYOUT.given(
            name=record.name_of(seat), claimed=claimed[seat], amount=due[seat]
        )
        yield FalseResult(record.winnings_line, "winnings", *outcome.blame(errors, cause), errors)


def false_net_pots(record: Record, hand: poker.Hand, net: Sequence[int]) -> Iterator[FalseResult]:
    for claimed, due in zip_longest(record.net_pots, net, fillvalue=0) if record.net_pots else ():
        if claimed != due * hand.table.chip:
            cause = STATED.given(claimed=claimed, amount=due * hand.table.chip)
            yield FalseResult(record.rake_line, "_net_pots", "pot.side-pots", cause)


def most_wrong(errors: Sequence[Decimal]) -> int:
    """The seat that was overpaid most or, if none was, underpaid most."""
    return errors.index(max(errors) if max(errors) > 0 else min(errors))
