"""Holding what a record says was paid to what the rules give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from stud.audit.record import Claim, Record
from stud.audit.replay import STATED
from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import Phase, Status, pots
from stud.messages import Message
from stud.money import to_chips
from stud.records import replace


@dataclass(frozen=True)
class Shortfall:
    line: int
    action: str
    clause: str
    cause: Message
    errors: Sequence[Decimal] = ()  # what each seat got beyond its due


def before_the_award(hand: poker.Hand) -> poker.Hand:
    seats = tuple(replace(seat, stack=seat.stack - seat.won, won=0) for seat in hand.seats)
    return replace(hand, seats=seats, phase=Phase.SHOWDOWN, events=())


def net_pots(hand: poker.Hand) -> list[int]:
    unpaid = before_the_award(hand)
    return [pot.amount for pot in pots.less_rake(unpaid, poker.pots_of(unpaid))[0]]


def with_stated_rake(hand: poker.Hand, record: Record) -> tuple[poker.Hand, list[int]]:
    """The pots awarded less the rake that the record states, and what is left in each.

    How a room spreads its rake over the pots is its own affair, as long as it adds up.
    """
    chip, unpaid = hand.table.chip, before_the_award(hand)
    gross, rake = poker.pots_of(unpaid), to_chips(record.rake or Decimal(0), chip)
    rake = rake if hand.table.rake.cap is None else min(rake, hand.table.rake.cap)
    paid = [c for c in record.claims if c.kind == "paid"]
    stated = record.net_pots or [
        sum(c.amount for c in paid if c.pot == n) for n in range(len(gross))
    ]
    net = [int(amount / chip) for amount in stated]
    fits = len(net) == len(gross) and all(
        0 <= n <= pot.amount for n, pot in zip(net, gross, strict=True)
    )
    if not fits or sum(net) + rake != sum(pot.amount for pot in gross):
        from_the_main_pot = replace(hand.table, rake=poker.Rake(100, rake))
        net = [
            pot.amount for pot in pots.less_rake(replace(hand, table=from_the_main_pot), gross)[0]
        ]
    for pot, amount in reversed([*zip(gross, net, strict=True)]):
        unpaid = pots.push(unpaid, poker.Pot(amount, pot.claimants))
    return replace(unpaid, phase=Phase.OVER, rake=rake), net


def false_stacks(record: Record, hand: poker.Hand, events: Sequence[Event]) -> Iterator[Shortfall]:
    """In a record that stops early, only a folded seat's stack is settled."""
    over, chip = hand.phase is Phase.OVER, hand.table.chip
    claimed = record.finishing_stacks or ()
    errors = [
        stack - seat.stack * chip
        if started.is_finite() and (over or seat.status is Status.FOLDED)
        else Decimal(0)
        for stack, started, seat in zip(claimed, record.stacks, hand.seats, strict=False)
    ]
    for seat in (seat for seat, error in enumerate(errors) if error):
        cause = Message(
            "audit.false-stack",
            "The record ends with {claimed} for seat {seat}, but the rules give {amount}.",
            seat=seat + 1,
            claimed=claimed[seat],
            amount=hand.stacks[seat] * chip,
        )
        if over and max(errors) <= 0 and hand.seats[seat].won and record.rake is None:
            hint = Message("audit.hint-rake", "{problem} If the house took a rake, give --rake.")
            cause = hint.given(problem=cause)
        clause, cause = _blamed(hand, events, errors, cause) if over else ("betting.fold", cause)
        yield Shortfall(record.finishing_line, "finishing_stacks", clause, cause, errors)


def _blamed(
    hand: poker.Hand, events: Sequence[Event], errors: Sequence[Decimal], cause: Message
) -> tuple[str, Message]:
    """The clause that a payout most likely broke, since a record does not say how it got there."""
    chips, fired = [error / hand.table.chip for error in errors], {e.clause for e in hand.events}
    if any(
        s.won and s.ante < hand.stakes.ante and e > 0
        for s, e in zip(hand.seats, chips, strict=True)
    ):
        return "ante.short", cause
    if any(e.kind == "returned" and chips[e.data["seat"]] == -e.data["amount"] for e in events):
        return "pot.uncalled-bet", cause
    if "pot.split" in fired and not sum(chips):
        hint = Message(
            "audit.hint-chip", "{problem} If the table had no chip so small, give --chip."
        )
        cause = hint.given(problem=cause)
    if "pot.odd-chip" in fired and max(map(abs, chips)) == 1:
        return "pot.odd-chip", cause
    if poker.pots_of(before_the_award(hand))[1:]:
        return "pot.side-pots", cause
    return next((c for c in ("pot.split", "pot.best-hand") if c in fired), "pot.uncontested"), cause


def _is_beaten(hand: poker.Hand, seat: int, pot: int) -> bool:
    """Whether the seat played for that pot, and won none of it."""
    unpaid = before_the_award(hand)
    played_for = [p for p in poker.pots_of(unpaid)[pot : pot + 1] if seat in p.claimants]
    return any(not pots.push(unpaid, p).seats[seat].won for p in played_for)


def false_claims(
    record: Record, hand: poker.Hand, events: Sequence[Event], net: Sequence[int]
) -> Iterator[Shortfall]:
    """A room says what went back, what each pot paid, what each seat won, and the totals."""
    chip, seats = hand.table.chip, range(len(hand.seats))
    returned = [e.data for e in events if e.kind == "returned"]
    back = [sum(r["amount"] for r in returned if r["seat"] == seat) * chip for seat in seats]
    won = [seat.won * chip for seat in hand.seats]

    def of(kind: str) -> list[Claim]:
        return [claim for claim in record.claims if claim.kind == kind]

    def by_seat(claims: list[Claim], due: list[Decimal], clause: str = "") -> Iterator[Shortfall]:
        errors = [sum(c.amount for c in claims if c.seat == seat) - due[seat] for seat in seats]
        if any(errors):
            seat = (
                max(seats, key=errors.__getitem__) if max(errors) > 0 else errors.index(min(errors))
            )
            own = [claim for claim in claims if claim.seat == seat]
            lost = [c for c in own if c.kind == "paid" and _is_beaten(hand, seat, c.pot)]
            claim = (lost or own or claims or of("total"))[0]
            cause = Message(
                "audit.false-payout", "{name} gets {claimed}, but the rules give {amount}."
            )
            cause = cause.given(
                name=record.names[seat], claimed=due[seat] + errors[seat], amount=due[seat]
            )
            known = "pot.best-hand" if lost else clause
            blamed = (known, cause) if known else _blamed(hand, events, errors, cause)
            yield Shortfall(claim.line, claim.text, *blamed, errors)

    def in_sum(
        claim: Claim, claimed: Decimal, due: Sequence[int], clause: str
    ) -> Iterator[Shortfall]:
        if claimed not in [chips * chip for chips in due]:
            cause = STATED.given(claimed=claimed, amount=due[0] * chip)
            yield Shortfall(claim.line, claim.text, clause, cause)

    if not of("total"):
        return
    yield from by_seat(of("returned"), back, "pot.uncalled-bet")
    gross = [pot.amount for pot in poker.pots_of(before_the_award(hand))]
    yield from in_sum(
        of("total")[0], record.rake or Decimal(0), [sum(gross) - sum(net)], "pot.rake"
    )
    yield from in_sum(
        of("total")[0],
        of("total")[0].amount,
        [sum(gross)],
        "pot.side-pots" if gross[1:] else "betting.round-ends",
    )
    paid, winners = of("paid"), {claim.seat for claim in of("won") if claim.amount}
    if len(winners) == 1:
        paid = [
            replace(claim, seat=next(iter(winners))) if claim.seat is None else claim
            for claim in paid
        ]
    if all(claim.seat is not None for claim in paid) and paid:
        yield from by_seat(paid, won)
    elif paid:
        yield from in_sum(
            paid[0], sum((c.amount for c in paid), Decimal(0)), [sum(net)], "pot.best-hand"
        )
    # A summary may have been cut short, so only the seats that it has are held to it.
    listed = {claim.seat for claim in of("won")}
    yield from by_seat(of("won"), [won[seat] * (seat in listed) for seat in seats])
    for claim in of("pot"):
        due = [(*pots, 0)[min(claim.pot, len(pots))] for pots in (net, gross)]
        yield from in_sum(claim, claim.amount, due, "pot.side-pots")
