"""Holding each line on which a room pays a pot, or a half of one, to the division of that pot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from stud.audit.blame import HandOutcome
from stud.audit.divisions import Division
from stud.audit.payouts import FALSE_PAYOUT, FalseResult, most_wrong
from stud.audit.record import Claim
from stud.audit.replay import STATED
from stud.engine.poker import Status
from stud.messages import Message

_FROM_A_POT = Message(
    "audit.false-share", "{name} gets {claimed} from the pot of {pot}, but the rules give {amount}."
)
_FOR_A_HALF = {
    "high": Message(
        "audit.false-high", "{name} gets {claimed} for high, but the rules give {amount}."
    ),
    "low": Message(
        "audit.false-low", "{name} gets {claimed} for low, but the rules give {amount}."
    ),
}
_TWO_HALVES = Message(
    "audit.false-halves",
    "{name} gets {parts} from one pot, but the rules give {big} for high and {small} for low.",
)
_NO_SUCH_POT = Message("audit.no-such-pot", "The hand has no such side pot.")
_HAS_A_LOW = Message("audit.has-a-low", "The record says that there is no low, but {name} has one.")


@dataclass(frozen=True)
class PotClaims:
    outcome: HandOutcome

    def false_shares(self) -> Iterator[FalseResult]:
        """What each seat gets from each pot."""
        outcome, chip = self.outcome, self.outcome.hand.table.chip
        for claim in outcome.record.claims_of("paid"):
            if claim.amount and (claim.pot or 0) >= len(outcome.pots):
                yield self._mismatch(claim, "pot.side-pots", _NO_SUCH_POT)
        for pot, claims in self._by_pot():
            errors = self._errors(claims, pot.won)
            if not any(errors):
                continue
            seat = most_wrong(errors)
            sentence = _FROM_A_POT if outcome.pots[1:] else FALSE_PAYOUT
            cause = self._about(seat, sentence, errors, pot.won).given(pot=pot.pot.amount * chip)
            clause, cause = outcome.blame(errors, cause, pot)
            if outcome.hand.seats[seat].status is Status.FOLDED:
                clause = "betting.fold"
            yield self._mismatch(_line_of(seat, claims, pot), clause, cause)

    def false_halves(self) -> Iterator[FalseResult]:
        """What each seat gets from each half, where the room names the half or pays both apart."""
        for pot, claims in self._by_pot():
            named = all(claim.half for claim in claims)
            yield from (self._false_named if named else self._false_unnamed)(pot, claims)

    def false_remarks(self) -> Iterator[FalseResult]:
        """A room says that there is no low if that is so in any pot."""
        pots, record = self.outcome.pots, self.outcome.record
        for claim in record.claims_of("no-low"):
            lows = [[seat for seat in pot.pot.claimants if pot.has_low(seat)] for pot in pots]
            if all(lows):
                cause = _HAS_A_LOW.given(name=record.name_of(lows[0][0]))
                yield self._mismatch(claim, "low.qualifier", cause)

    def _by_pot(self) -> Iterator[tuple[Division, list[Claim]]]:
        """Each pot that was paid, with its payouts, if every payout tells its pot and its seat."""
        pots = self.outcome.pots
        paid = [claim for claim in self.outcome.record.claims_of("paid") if claim.amount]
        if any(claim.seat is None or (claim.pot is None and pots[1:]) for claim in paid):
            return
        for number, pot in enumerate(pots):
            if claims := [claim for claim in paid if (claim.pot or 0) == number]:
                yield pot, claims

    def _false_named(self, pot: Division, claims: Sequence[Claim]) -> Iterator[FalseResult]:
        chip = self.outcome.hand.table.chip
        for half, due in pot.halves.items():
            own = [claim for claim in claims if claim.half == half]
            if max(errors := self._errors(own, due)) > 0:
                seat = most_wrong(errors)
                cause = self._about(seat, _FOR_A_HALF[half], errors, due)
                clause = "pot.high-low" if pot.halves["low"] else "pot.no-low"
                cause = self.outcome.explained(cause, pot)
                yield self._mismatch(_line_of(seat, own, pot), clause, cause)
        for_low = sum(claim.amount for claim in claims if claim.half == "low")
        if not pot.halves and for_low != (half_pot := pot.pot.amount // 2 * chip):
            cause = STATED.given(claimed=for_low, amount=half_pot)
            yield self._mismatch(claims[-1], "pot.high-low", cause)

    def _false_unnamed(self, pot: Division, claims: Sequence[Claim]) -> Iterator[FalseResult]:
        chip = self.outcome.hand.table.chip
        for seat in pot.won if pot.halves else ():
            own = [claim for claim in claims if claim.seat == seat]
            parts = [claim.amount for claim in own]
            high, low = (half.get(seat, 0) * chip for half in pot.halves.values())
            if own[1:] and sorted(parts) != sorted((high, low)):
                name = self.outcome.record.name_of(seat)
                cause = _TWO_HALVES.given(name=name, parts=parts, big=high, small=low)
                clause = "pot.high-low" if pot.halves["low"] else "pot.no-low"
                yield self._mismatch(own[0], clause, cause)

    def _errors(self, claims: Sequence[Claim], due: Mapping[int, int]) -> list[Decimal]:
        hand = self.outcome.hand
        return [
            sum(c.amount for c in claims if c.seat == seat) - due.get(seat, 0) * hand.table.chip
            for seat in range(len(hand.seats))
        ]

    def _about(
        self, seat: int, sentence: Message, errors: Sequence[Decimal], due: Mapping[int, int]
    ) -> Message:
        amount = due.get(seat, 0) * self.outcome.hand.table.chip
        name = self.outcome.record.name_of(seat)
        return sentence.given(name=name, claimed=amount + errors[seat], amount=amount)

    def _mismatch(self, claim: Claim, clause: str, cause: Message) -> FalseResult:
        """Its errors are those of the whole hand, in which one pot may make up for another."""
        record, hand = self.outcome.record, self.outcome.hand
        sold = {sale.seat for sale in record.claims_of("cashed")}
        won = {number: seat.won for number, seat in enumerate(hand.seats) if number not in sold}
        errors = self._errors(record.claims_of("paid"), won)
        return FalseResult(claim.line, claim.text, clause, cause, errors)


def _line_of(seat: int, claims: Sequence[Claim], pot: Division) -> Claim:
    """Of the seat's payouts, the one likeliest to be wrong: the last that is none of its halves."""
    own = [claim for claim in claims if claim.seat == seat] or claims
    if not pot.shares[1:]:
        return own[-1]
    due = [(name, half.get(seat, 0) * pot.unpaid.table.chip) for name, half in pot.halves.items()]
    stray = [c for c in own if not any(c.half in (None, n) and c.amount == a for n, a in due)]
    return (stray or own)[-1]
