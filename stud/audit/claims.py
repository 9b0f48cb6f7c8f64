"""Holding what a room says was paid to what the rules give."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from stud.audit.blame import HandOutcome
from stud.audit.divisions import before_the_award, is_high_low
from stud.audit.payouts import FALSE_PAYOUT, FalseResult, most_wrong
from stud.audit.pot_claims import PotClaims
from stud.audit.rake import in_the_pots, most_rake
from stud.audit.record import Claim
from stud.audit.replay import STATED
from stud.engine import poker
from stud.engine.poker import Status
from stud.play.queries import winning_clause


class Claims(HandOutcome):
    """A room says what went back, what each pot paid, what each seat won, and the totals."""

    def false_before_the_award(self) -> Iterator[FalseResult]:
        """Those that are settled once the betting is over, whoever wins."""
        record, hand = self.record, self.hand
        # A record that is cut short may have been cut before the chips went back.
        if any(claim.kind in ("returned", "paid", "total") for claim in record.claims):
            yield from self._by_seat(
                record.claims_of("returned"), self._returned, "pot.uncalled-bet"
            )
        gross = [pot.amount for pot in poker.pots_of(before_the_award(hand))]
        for total in record.claims_of("total"):
            clause = "pot.side-pots" if gross[1:] else "betting.round-ends"
            yield from self._in_sum(total, total.amount, [sum(gross)], clause)
        for sold in record.claims_of("cashed"):
            if sold.seat is not None and hand.seats[sold.seat].status is Status.FOLDED:
                yield from self._in_sum(sold, sold.amount, [0], "betting.fold")
            elif sold.amount > sum(gross) * hand.table.chip:
                yield from self._in_sum(sold, sold.amount, [sum(gross)], self._winning_clause)

    def false_returns_so_far(self) -> Iterator[FalseResult]:
        if claims := self.record.claims_of("returned"):
            yield from self._by_seat(claims, self._returned, "pot.uncalled-bet")

    def false_in_a_whole_record(self) -> Iterator[FalseResult]:
        record, net, won = self.record, self.net, [seat.won for seat in self.hand.seats]
        paid, listed = record.claims_of("paid"), record.claims_of("won")
        sold = {claim.seat for claim in record.claims_of("cashed")}
        by_pot = PotClaims(self)
        # A wrong half is best explained within its own pot.
        if is_high_low(self.hand.rules) and not sold:
            yield from by_pot.false_shares()
        if all(claim.seat is not None or not claim.amount for claim in paid):
            yield from self._by_seat(
                paid, [0 if seat in sold else won[seat] for seat in self._seats]
            )
        else:
            in_all = sum((claim.amount for claim in paid), Decimal(0))
            yield from self._in_sum(paid[0], in_all, [sum(net)], self._winning_clause)
        # A summary may have been cut short, so only the seats that it has are held to it.
        held = {claim.seat for claim in listed if claim.amount or claim.seat not in sold}
        yield from self._by_seat(listed, [won[seat] if seat in held else 0 for seat in self._seats])
        gross = [pot.amount for pot in poker.pots_of(before_the_award(self.hand))]
        for number, claim in enumerate(record.claims_of("pot")):
            due = [(*pots, 0)[min(number, len(pots))] for pots in (net, gross)]
            yield from self._in_sum(claim, claim.amount, due, "pot.side-pots")
        if paid and not sold and all(claim.pot is not None for claim in paid):
            main = sum((claim.amount for claim in paid if claim.pot == 0), Decimal(0))
            claim = min(paid, key=lambda claim: claim.pot or 0)
            yield from self._in_sum(claim, main, net[:1], "pot.side-pots")
        if is_high_low(self.hand.rules):
            yield from () if sold else by_pot.false_halves()
            yield from by_pot.false_remarks()
        elif net[1:] and not sold:
            yield from by_pot.false_shares()

    def false_in_a_cut_record(self) -> Iterator[FalseResult]:
        """The rake is not known, and some payouts may be missing."""
        hand, chip = self.hand, self.hand.table.chip
        unknown_rake = 0 if hand.rake else most_rake(hand, in_the_pots(hand))
        # A room may pay each half on a line of its own, even to a seat that wins both.
        halves = is_high_low(hand.rules)
        payees = [
            seat
            for pot in self.pots
            for won in ((halves and pot.halves.values()) or [pot.proportions])
            for seat in won
        ]
        for kind in ("paid", "won"):
            claims, due = self.record.claims_of(kind), []
            for seat, most in enumerate(seat.won for seat in hand.seats):
                own = [claim.amount for claim in claims if claim.seat == seat]
                got = int(sum(own) / chip)
                paid_in_full = bool(own) and (kind == "won" or len(own) >= payees.count(seat))
                least = most - unknown_rake if paid_in_full else 0
                due.append(got if least <= got <= most else most)
            yield from self._by_seat(claims, due)
        paid, to_pay = self.record.claims_of("paid"), sum(seat.won for seat in hand.seats)
        if (in_all := sum((claim.amount for claim in paid), Decimal(0))) > to_pay * chip:
            yield from self._in_sum(paid[-1], in_all, [to_pay], self._winning_clause)

    @property
    def _winning_clause(self) -> str:
        return winning_clause(self.hand.rules)

    @property
    def _seats(self) -> range:
        return range(len(self.hand.seats))

    @property
    def _returned(self) -> list[int]:
        returned = [e.data for e in self.events if e.kind == "returned"]
        return [sum(r["amount"] for r in returned if r["seat"] == seat) for seat in self._seats]

    def _by_seat(
        self, claims: list[Claim], due: list[int], clause: str = ""
    ) -> Iterator[FalseResult]:
        record, hand = self.record, self.hand
        sums = [chips * hand.table.chip for chips in due]
        errors = [
            sum(c.amount for c in claims if c.seat == seat) - sums[seat] for seat in self._seats
        ]
        if not any(errors):
            return
        seat = most_wrong(errors)
        own = [claim for claim in claims if claim.seat == seat]
        lost = [c for c in own if c.kind == "paid" and self._is_beaten(seat, c.pot or 0)]
        claim = (lost or own or claims or record.claims_of("total") or record.claims)[0]
        cause = FALSE_PAYOUT.given(
            name=record.names[seat], claimed=sums[seat] + errors[seat], amount=sums[seat]
        )
        if lost and not is_high_low(hand.rules):
            clause = self._winning_clause
        elif errors[seat] > 0 and hand.seats[seat].status is Status.FOLDED:
            clause = clause or "betting.fold"
        blamed = (clause, cause) if clause else self.blame(errors, cause)
        yield FalseResult(claim.line, claim.text, *blamed, errors)

    def _is_beaten(self, seat: int, number: int) -> bool:
        """Whether the seat played for that pot, and won none of it."""
        pots = self.pots[number : number + 1]
        return any(seat in pot.pot.claimants and seat not in pot.won for pot in pots)

    def _in_sum(
        self, claim: Claim, claimed: Decimal, due: Sequence[int], clause: str
    ) -> Iterator[FalseResult]:
        chip = self.hand.table.chip
        if claimed not in [chips * chip for chips in due]:
            cause = STATED.given(claimed=claimed, amount=due[0] * chip)
            yield FalseResult(claim.line, claim.text, clause, cause)
