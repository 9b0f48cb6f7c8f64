"""Holding the results of a hand that did not reach its end to what any end could give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from stud.audit.divisions import EVEN_POT, Division
from stud.audit.payouts import FALSE_STACK, HINT_RAKE, FalseResult
from stud.audit.rake import drop_due, most_rake
from stud.audit.record import Record
from stud.audit.replay import STATED
from stud.engine import poker
from stud.engine.poker import Phase, Status
from stud.messages import Message
from stud.play.queries import winning_clause

_TOO_MUCH = Message("audit.too-much", "{name} gets {claimed}, but could get at most {amount}.")
_NOT_CONSERVED = Message(
    "audit.not-conserved", "The stacks come to {amount} at the start, and to {claimed} at the end."
)


@dataclass(frozen=True)
class Unfinished:
    """A record may give the stacks as they stood when it stopped, or as the hand left them."""

    record: Record
    hand: poker.Hand

    def false_results(self) -> Iterator[FalseResult]:
        record = self.record
        for claim in () if self._betting_is_over else record.claims:
            if claim.kind in ("paid", "total") or (claim.kind == "won" and claim.amount):
                early = Message("audit.paid-early", "The pot is paid before the hand is over.")
                yield FalseResult(claim.line, claim.text, "betting.round-ends", early)
        if record.finishing_stacks:
            yield from self._false_stacks(record.finishing_stacks)
        if record.winnings and any(record.winnings):
            yield from self._false_takings(record.winnings, record.winnings_line, "winnings", True)
        for kind in ("paid", "won"):
            yield from self._false_claims(kind)

    @property
    def _betting_is_over(self) -> bool:
        return self.hand.phase is Phase.SHOWDOWN

    @property
    def _most_in_the_pots(self) -> int:
        seats = self.hand.seats
        to_come = 0 if self._betting_is_over else sum(seat.stack for seat in seats if seat.live)
        return sum(seat.paid for seat in seats) + to_come

    def _most_for(self, seat: int) -> Decimal:
        """The most that it could take from the pots."""
        hand = self.hand
        if not hand.seats[seat].live:
            return Decimal(0)
        if self._betting_is_over:
            return sum(self._most_of(pot, seat) for pot in poker.pots_of(hand)) * hand.table.chip
        own = hand.seats[seat].stack + hand.seats[seat].paid
        staked = [other.paid + (other.stack if other.live else 0) for other in hand.seats]
        return sum(min(chips, max(own, hand.stakes.ante)) for chips in staked) * hand.table.chip

    def _most_of(self, pot: poker.Pot, seat: int) -> int:
        """What the hands that were shown leave it. Each half may have an odd chip for it."""
        hand = self.hand
        if seat not in pot.claimants or None in hand.cards_of(seat):
            return pot.amount if seat in pot.claimants else 0
        shown = [s for s in pot.claimants if s != seat and hand.seats[s].status is Status.SHOWN]
        part = Division(hand, poker.Pot(0, (seat, *shown))).proportions.get(seat, 0)
        return min(pot.amount * part // EVEN_POT + 2, pot.amount) if part else 0

    def _clause_for(self, seat: int) -> str:
        folded = self.hand.seats[seat].status is Status.FOLDED
        return "betting.fold" if folded else winning_clause(self.hand.rules)

    def _false_stacks(self, claimed: Sequence[Decimal]) -> Iterator[FalseResult]:
        record, hand, chip = self.record, self.hand, self.hand.table.chip
        now = [stack * chip for stack in hand.stacks]
        known = [n for n, stack in enumerate(claimed) if (stack + record.stacks[n]).is_finite()]
        if all(claimed[seat] == now[seat] for seat in known) and not any(record.winnings or ()):
            return
        where = record.finishing_line, "finishing_stacks"
        for seat in sorted(known, key=lambda seat: hand.seats[seat].live):
            may_bet = hand.seats[seat].live and not self._betting_is_over
            least = Decimal(0) if may_bet else now[seat]
            most = self._most_for(seat) + least
            if record.winnings and any(record.winnings) and not may_bet:
                least = most = now[seat] + record.winnings[seat]
            if not least <= claimed[seat] <= most:
                nearest = min(max(claimed[seat], least), most)
                cause = FALSE_STACK.given(seat=seat + 1, claimed=claimed[seat], amount=nearest)
                if least < nearest:
                    cause = _TOO_MUCH.given(
                        name=record.name_of(seat), claimed=claimed[seat], amount=most
                    )
                errors = _only(seat, claimed[seat] - nearest, len(claimed))
                yield FalseResult(*where, self._clause_for(seat), cause, errors)
        if len(known) == len(claimed):
            before, after = sum(record.stacks), sum(claimed)
            least, most = self._rake_between(implied=any(record.winnings or ()))
            if not least <= before - after <= most:
                cause = _NOT_CONSERVED.given(amount=before, claimed=after)
                if after < before and not most:
                    cause = HINT_RAKE.given(problem=cause)
                yield FalseResult(*where, winning_clause(hand.rules), cause)

    def _rake_between(self, implied: bool) -> tuple[Decimal, Decimal]:
        """The least and the most that the house took, with its jackpot drop.

        `implied` says that the results may be short of a rake that is stated nowhere.
        """
        hand, pots, stated = self.hand, self._most_in_the_pots, self.record.rake
        rake = 0
        if stated is None and (implied or hand.table.rake.percent):
            rake = most_rake(hand, pots)
        drop = drop_due(hand, pots)
        least = 0
        if self._betting_is_over:
            least = drop + (rake if hand.table.rake.percent else 0)
        chip, known = hand.table.chip, stated or Decimal(0)
        return known + least * chip, known + (rake + drop) * chip

    def _false_claims(self, kind: str) -> Iterator[FalseResult]:
        claims, seats = self.record.claims_of(kind), range(len(self.hand.seats))
        takings = [sum((c.amount for c in claims if c.seat == n), Decimal(0)) for n in seats]
        if not any(takings):
            return
        overpaid = [seat for seat in seats if takings[seat] > self._most_for(seat)]
        claim = next((c for c in claims if c.seat in overpaid), claims[-1])
        whole = kind == "paid" and not self.record.cut_short and not self.record.claims_of("cashed")
        yield from self._false_takings(takings, claim.line, claim.text, whole)

    def _false_takings(
        self, takings: Sequence[Decimal], line: int, action: str, whole: bool
    ) -> Iterator[FalseResult]:
        """`whole` says that no payout can be missing from them."""
        for seat, taken in enumerate(takings):
            if taken > (most := self._most_for(seat)):
                cause = _TOO_MUCH.given(name=self.record.name_of(seat), claimed=taken, amount=most)
                errors = _only(seat, taken - most, len(takings))
                yield FalseResult(line, action, self._clause_for(seat), cause, errors)
        least, most = self._rake_between(implied=True)
        in_the_pots, taken = self._most_in_the_pots * self.hand.table.chip, sum(takings, Decimal(0))
        too_little = whole and self._betting_is_over and taken < in_the_pots - most
        if too_little or taken > in_the_pots - least:
            cause = STATED.given(claimed=taken, amount=in_the_pots - least)
            yield FalseResult(line, action, winning_clause(self.hand.rules), cause)


def _only(seat: int, error: Decimal, seats: int) -> list[Decimal]:
    return [error if other == seat else Decimal(0) for other in range(seats)]
