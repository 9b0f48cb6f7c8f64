"""How the rules divide each pot of a hand that has reached its showdown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import Phase
from stud.play import queries, stages

EVEN_POT = 5040  # either half of it divides among any number of winners up to ten


def before_the_award(hand: poker.Hand) -> poker.Hand:
    seats = tuple(replace(seat, stack=seat.stack - seat.won, won=0) for seat in hand.seats)
    return replace(hand, seats=seats, phase=Phase.SHOWDOWN, events=())


def is_high_low(rules: poker.Rules) -> bool:
    return len(rules.pot_orders) > 1


@dataclass(frozen=True)
class Division:
    """One pot, and a hand in which none has been pushed yet."""

    unpaid: poker.Hand
    pot: poker.Pot

    def of(self, amount: int) -> "Division":
        """The same pot, if it held `amount`."""
        return Division(self.unpaid, replace(self.pot, amount=amount))

    @cached_property
    def _pushed(self) -> poker.Hand:
        return stages.push(self.unpaid, self.pot)

    @property
    def events(self) -> Sequence[Event]:
        return self._pushed.events

    @cached_property
    def won(self) -> dict[int, int]:
        """What each of its winners gets."""
        return {number: seat.won for number, seat in enumerate(self._pushed.seats) if seat.won}

    @property
    def proportions(self) -> dict[int, int]:
        """What each of its winners would get from `EVEN_POT`, which leaves no odd chip."""
        return self.of(EVEN_POT).won

    @cached_property
    def shares(self) -> list[queries.Share]:
        """The high half and the low half, or else the whole pot."""
        if self.pot.claimants[1:]:
            return queries.shares_of(self.unpaid, self.pot)
        order = self.unpaid.rules.pot_orders[0]
        return [queries.Share(order, self.pot.amount, [*self.pot.claimants])]

    def has_low(self, seat: int) -> bool | None:
        """In a high-low game. None if a card of the seat is not known."""
        cards = self.unpaid.cards_of(seat)
        held = tuple(card for card in cards if card)
        return self.unpaid.rules.pot_orders[1].rank(held).qualifies if held == cards else None

    @cached_property
    def halves(self) -> dict[str, dict[int, int]]:
        """In a high-low game, what each seat gets for `high` and for `low`.

        It is empty after a tie both ways, when the pot is shared without being halved.
        """
        whole, *low = self.shares
        if low:
            return {str(share.half): self._paid_from(share) for share in self.shares}
        if all(self.has_low(seat) is False for seat in whole.winners):
            return {"high": self.won, "low": {}}
        if whole.winners[1:]:
            return {}
        (seat,), half = whole.winners, self.pot.amount // 2
        return {"high": {seat: self.pot.amount - half}, "low": {seat: half}}

    def _paid_from(self, share: queries.Share) -> dict[int, int]:
        one_way = replace(self.unpaid, rules=replace(self.unpaid.rules, pot_orders=(share.order,)))
        return Division(one_way, poker.Pot(share.amount, tuple(share.winners))).won


def divisions_of(hand: poker.Hand) -> list[Division]:
    """The main pot and then the side pots, before any rake."""
    unpaid = before_the_award(hand)
    return [Division(unpaid, pot) for pot in poker.pots_of(unpaid)]
