"""The verdict on one record."""

from dataclasses import dataclass, replace
from decimal import Decimal

from stud.audit.record import Finding, Record, Verdict
from stud.audit.replay import Replay
from stud.engine import poker
from stud.engine.poker import Phase, Status
from stud.errors import IllegalAction
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.money import CENT, MOST_DECIMALS, MOST_DIGITS, to_chips
from stud.spec.books import RuleBook

# Stands in for an unknown stack: more chips than any amount that a record may hold.
BOTTOMLESS = 10 ** (MOST_DIGITS + MOST_DECIMALS + 3)


@dataclass(frozen=True)
class Auditor:
    """`chip` and the rake are what a record cannot say about its table."""

    book: RuleBook
    chip: Decimal | None = None
    rake_percent: Decimal = Decimal(0)
    rake_cap: Decimal | None = None

    def judge(self, record: Record) -> Finding:
        chip, line, action = self.chip or _finest_unit(record, self.rake_percent), record.line, None
        found = Finding(record.source, record.hand, Verdict.VIOLATION)
        if stray := _stray_ante(record):
            return replace(
                found, place=f"{record.source}:{line}", cause=stray, clause="ante.everyone"
            )
        try:
            replay = Replay(self._start(record, chip))
            for entry in record.entries:
                line, action = entry.line, entry.text
                replay.enter(entry)
            replay.finish()
        except IllegalAction as refusal:
            cause = Narrator(chip).message(refusal)
            place = f"{record.source}:{line}"
            return replace(found, place=place, cause=cause, clause=refusal.clause, action=action)
        return _settle(record, replay, f"{record.source}:{line}")

    def _start(self, record: Record, chip: Decimal) -> poker.Hand:
        rules = self.book.poker_rules(record.game)
        cap = None if self.rake_cap is None else int(self.rake_cap / chip)
        table = poker.Table(
            small_bet=to_chips(record.small_bet, chip),
            big_bet=to_chips(record.big_bet, chip),
            ante=to_chips(max(record.antes, default=Decimal(0)), chip),
            bring_in=to_chips(record.bring_in, chip),
            rake=poker.Rake(self.rake_percent, cap),
            chip=chip,
            # A tournament deals to two players only when no others are left.
            tournament_final=len(record.stacks) == 2,
        )
        stacks = [to_chips(s, chip) if s.is_finite() else BOTTOMLESS for s in record.stacks]
        return poker.start(
            replace(rules, short_ante=record.short_ante or rules.short_ante), table, stacks
        )


def _finest_unit(record: Record, rake: Decimal) -> Decimal:
    """The record's last decimal place; cents, if no result shows how the pots were split."""
    amounts = [
        *(record.bring_in, record.small_bet, record.big_bet, *record.antes, *record.stacks),
        *(entry.amount for entry in record.entries),
        *(record.finishing_stacks or ()),
    ]
    unit = Decimal(10) ** min(int(a.as_tuple().exponent) for a in amounts if a.is_finite())
    return min(unit, CENT) if unit < 1 and (rake or record.finishing_stacks is None) else unit


def _stray_ante(record: Record) -> Message | None:
    for seat, (ante, stack) in enumerate(zip(record.antes, record.stacks, strict=True), 1):
        if ante < min(max(record.antes), stack):
            return Message(
                "audit.stray-ante",
                "Seat {seat} antes {amount}, and another antes {most}.",
                seat=seat,
                amount=ante,
                most=max(record.antes),
            )
    return None


def _settle(record: Record, replay: Replay, last_place: str) -> Finding:
    hand = replay.hand
    stacks = tuple(
        stack * hand.table.chip if started.is_finite() else started
        for stack, started in zip(hand.stacks, record.stacks, strict=True)
    )
    over = hand.phase is Phase.OVER
    found = Finding(
        record.source, record.hand, Verdict.OK, finishing_stacks=stacks if over else None
    )
    for seat, claimed in enumerate(record.finishing_stacks or ()):
        # In a record that stops early, only a folded seat's stack is settled.
        settled = over or hand.seats[seat].status is Status.FOLDED
        if settled and stacks[seat].is_finite() and claimed != stacks[seat]:
            clause, cause = _false_stack(record, replay, seat, stacks)
            place = f"{record.source}:{record.finishing_line}"
            found = replace(found, verdict=Verdict.VIOLATION, place=place, cause=cause)
            return replace(found, clause=clause, action="finishing_stacks")
    if over:
        return found
    cause = Message("audit.stops-early", "The record is legal, but stops before a winner is known.")
    return replace(found, verdict=Verdict.INCOMPLETE, place=last_place, cause=cause)


def _false_stack(
    record: Record, replay: Replay, seat: int, stacks: tuple[Decimal, ...]
) -> tuple[str, Message]:
    """The clause that the record's payout most likely broke, and what is wrong with it."""
    hand, claimed = replay.hand, record.finishing_stacks or ()
    cause = Message(
        "audit.false-stack",
        "The record ends with {claimed} for seat {seat}, but the rules give {amount}.",
        seat=seat + 1,
        claimed=claimed[seat],
        amount=stacks[seat],
    )
    if hand.phase is not Phase.OVER:
        return "betting.fold", cause
    # In chips, what the record gives each seat beyond its due.
    errors = [
        (c - s) / hand.table.chip if s.is_finite() else Decimal(0)
        for c, s in zip(claimed, stacks, strict=True)
    ]
    if any(
        s.won and s.ante < hand.stakes.ante and e > 0
        for s, e in zip(hand.seats, errors, strict=True)
    ):
        return "ante.short", cause
    if any(
        e.kind == "returned" and errors[e.data["seat"]] == -e.data["amount"] for e in replay.events
    ):
        return "pot.uncalled-bet", cause
    fired = {event.clause for event in hand.events}
    if max(errors) <= 0 and hand.seats[seat].won:
        hint = Message("audit.hint-rake", "{problem} If the house took a rake, give --rake.")
        cause = hint.given(problem=cause)
    if "pot.split" in fired and not sum(errors):
        hint = Message(
            "audit.hint-chip", "{problem} If the table had no chip so small, give --chip."
        )
        cause = hint.given(problem=cause)
    if "pot.odd-chip" in fired and max(map(abs, errors)) == 1:
        return "pot.odd-chip", cause
    deciders = (
        clause for clause in ("pot.side-pots", "pot.split", "pot.best-hand") if clause in fired
    )
    return next(deciders, "pot.uncontested"), cause
