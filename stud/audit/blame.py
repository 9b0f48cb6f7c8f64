"""The clause that a wrong payout most likely broke, since no record says how it got there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from stud.audit import rake
from stud.audit.divisions import Division, divisions_of, is_high_low
from stud.audit.record import Record
from stud.engine import poker
from stud.engine.events import Event
from stud.messages import Message
from stud.play.queries import odd_chip_rule, winning_clause

_HINT_CHIP = Message("audit.hint-chip", "{problem} If the table had no chip so small, give --chip.")
_HALVED = Message(
    "audit.halved",
    "{problem} The pot of {pot} is halved. High half, {big}: {who}. Low half, {small}: {whose}.",
)
_NO_LOW = Message(
    "audit.no-low",
    "{problem} The pot of {pot} is not halved, since no hand with a claim to it has a low. "
    "Best high hand: {who}.",
)
_BOTH_WAYS = Message(
    "audit.both-ways", "{problem} The pot of {pot} is won whole. Best for high and for low: {who}."
)


@dataclass(frozen=True)
class HandOutcome:
    """A record, and the hand that the rules make of it. `net` is each pot after the rake."""

    record: Record
    hand: poker.Hand
    events: Sequence[Event]
    net: Sequence[int] = ()

    @cached_property
    def pots(self) -> list[Division]:
        net = self.net or rake.net_pots(self.hand)
        return [pot.of(left) for pot, left in zip(divisions_of(self.hand), net, strict=True)]

    def blame(
        self, errors: Sequence[Decimal], cause: Message, pot: Division | None = None
    ) -> tuple[str, Message]:
        """The clause, and `cause` with what explains it.

        `errors` is what each seat got beyond its due. `pot` is the one at fault, if that is known.
        """
        hand = self.hand
        chips = [int(error / hand.table.chip) for error in errors]
        if clause := self._before_the_division(chips):
            return clause, cause
        if is_high_low(hand.rules):
            return self._in_high_low(chips, cause, [pot] if pot else self.pots)
        fired = {event.clause for event in hand.events}
        if "pot.split" in fired and not sum(chips):
            cause = _HINT_CHIP.given(problem=cause)
        odd_chip, _ = odd_chip_rule(hand.rules, hand.rules.pot_orders[0])
        if odd_chip in fired and max(map(abs, chips)) == 1:
            return odd_chip, cause
        if self.pots[1:]:
            return "pot.side-pots", cause
        won_by = (clause for clause in ("pot.split", winning_clause(hand.rules)) if clause in fired)
        return next(won_by, "pot.uncontested"), cause

    def _before_the_division(self, chips: Sequence[int]) -> str | None:
        """The clause, if the pots were of the wrong size."""
        hand, terms, in_all = self.hand, self.hand.table.rake, sum(chips)
        erring = [(seat, error) for seat, error in zip(hand.seats, chips, strict=True) if error]
        if self._is_a_misplaced_half(chips):
            return None
        if any(s.won and s.ante < hand.stakes.ante and error > 0 for s, error in erring):
            return "ante.short"
        returned = (event.data for event in self.events if event.kind == "returned")
        if any(chips[back["seat"]] == -back["amount"] for back in returned):
            return "pot.uncalled-bet"
        if in_all and all(seat.won and error * in_all > 0 for seat, error in erring):
            if in_all == (hand.drop or -terms.drop):
                return "pot.jackpot-drop"
            if terms.percent and self.record.rake is None:
                return rake_clause(hand, hand.rake - in_all)
        return None

    def _is_a_misplaced_half(self, chips: Sequence[int]) -> bool:
        """Whether a share of a halved pot went to another seat that played for that pot."""
        over = chips.index(max(chips))
        halved = (pot for pot in self.pots if pot.shares[1:] and over in pot.pot.claimants)
        return not sum(chips) and any(_is_short_of_a_share(pot, chips) for pot in halved)

    def _in_high_low(
        self, chips: Sequence[int], cause: Message, pots: Sequence[Division]
    ) -> tuple[str, Message]:
        over, under = chips.index(max(chips)), chips.index(min(chips))
        if (max(chips), min(chips), sum(chips)) == (1, -1, 0):
            for pot in pots:
                if clause := _odd_chip_clause(pot, over, under):
                    return clause, self.explained(cause, pot)
        due_to = under if chips[under] < 0 else over
        pot = max(
            pots,
            key=lambda p: (due_to in p.won, _is_short_of_a_share(p, chips), over in p.won),
        )
        cause = self.explained(cause, pot)
        among_winners = all(seat in pot.won for seat, error in enumerate(chips) if error)
        if among_winners and not sum(chips) and max(chips) < self.hand.stakes.bring_in:
            cause = _HINT_CHIP.given(problem=cause)
        return self._clause_of(pot, over if chips[over] > 0 else under, due_to), cause

    def _clause_of(self, pot: Division, paid: int, due_to: int) -> str:
        """The clause on a pot from which `paid` got what belongs to `due_to`, who may be itself."""
        if paid not in pot.pot.claimants and any(paid in p.pot.claimants for p in self.pots):
            for_high_alone = pot.halves.get("low") and due_to not in pot.halves["low"]
            return (
                "pot.low-per-pot" if pot.has_low(paid) and not for_high_alone else "pot.side-pots"
            )
        if not pot.pot.claimants[1:]:
            return "pot.side-pots" if self.pots[1:] else "pot.uncontested"
        fired = {event.clause for event in pot.events}
        for tie in ("pot.tied-both-ways", "pot.quartering", "pot.split"):
            if tie in fired and paid in pot.won:
                return tie
        return next((c for c in ("pot.no-low", "pot.scoop") if c in fired), "pot.high-low")

    def explained(self, cause: Message, pot: Division) -> Message:
        """`cause`, and how the rules divide a high-low pot that was contested."""
        if not pot.pot.claimants[1:]:
            return cause
        chip, (high, *low) = self.hand.table.chip, pot.shares
        who, *whose = ([*map(self.record.name_of, share.winners)] for share in pot.shares)
        values = {"problem": cause, "pot": pot.pot.amount * chip, "who": who}
        if low:
            halves = {"big": high.amount * chip, "small": low[0].amount * chip}
            return _HALVED.given(**values, **halves, whose=whose[0])
        return (_BOTH_WAYS if pot.has_low(high.winners[0]) else _NO_LOW).given(**values)


def rake_clause(hand: poker.Hand, taken: int) -> str:
    """The clause that a wrong rake breaks: that on short tables, if their cap was overlooked."""
    terms = replace(hand.table.rake, short_handed_caps=())
    at_a_full_table = replace(hand, table=replace(hand.table, rake=terms))
    overlooked = taken == rake.most_rake(at_a_full_table, rake.in_the_pots(hand))
    return "pot.short-handed-rake" if overlooked else "pot.rake"


def _is_short_of_a_share(pot: Division, chips: Sequence[int]) -> bool:
    """Whether the seat that lost most lost all that the pot owes it, or one of its halves."""
    seat = chips.index(min(chips))
    owed = {pot.won.get(seat), *(half.get(seat) for half in pot.halves.values())}
    return seat in pot.won and -chips[seat] in (*owed, pot.pot.amount // 2)


def _odd_chip_clause(pot: Division, over: int, under: int) -> str | None:
    """The clause by which `under` gets an odd chip of the pot that `over` could have had."""
    for share in pot.shares:
        clause, _ = odd_chip_rule(pot.unpaid.rules, share.order)
        got_it = [event.data["seat"] for event in pot.events if event.clause == clause]
        if under in got_it and over in share.winners:
            return clause
    high, *low = pot.shares
    if low and pot.pot.amount % 2 and under in high.winners and over in low[0].winners:
        return "pot.odd-chip-to-high"
    return None
