"""Caribbean rounds that a sweep plays to the moment that it asks about."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from stud.conformance.caribbean_sweeps import METER, QUALIFIES, allowed_ante, usual_stakes
from stud.conformance.case import Case
from stud.conformance.round_codec import steps_request
from stud.conformance.table_sweeps import TABLE
from stud.engine import caribbean
from stud.hands.cards import DECK, Card
from stud.spec.books import RuleBook

_AMPLE_BALANCE = 10**18


@dataclass(frozen=True)
class ScriptedRound:
    """The actions so far, all of them legal. Each method returns a longer script."""

    book: RuleBook
    table: caribbean.Table
    actions: tuple[caribbean.Action, ...] = ()

    @classmethod
    def at(cls, book: RuleBook, live: bool) -> Self:
        return cls(book, caribbean.start(book.caribbean_rules(live=live), _AMPLE_BALANCE))

    @property
    def rules(self) -> caribbean.Rules:
        return self.table.rules

    def then(self, *actions: caribbean.Action) -> Self:
        table = self.table
        for action in actions:
            table = caribbean.apply(table, action)
        return replace(self, table=table, actions=(*self.actions, *actions))

    def ante(self, spot: int, more: int = 0) -> caribbean.Ante:
        """Each spot's differs as far as the limits allow, so that no result fits another spot."""
        return caribbean.Ante(
            spot, allowed_ante(self.book, allowed_ante(self.book) + 100 * spot + more)
        )

    def side_bet(self, spot: int, bet: str) -> caribbean.SideBet:
        return caribbean.SideBet(spot, bet, usual_stakes(self.book, [bet])[bet])

    def bets(self, spots: Iterable[int], side_bets: Collection[str] = ()) -> Self:
        """An ante and these side bets on each of the spots that the table has."""
        own = [spot for spot in spots if spot < self.rules.max_hands]
        made = (self.side_bet(spot, bet) for spot in own for bet in side_bets)
        return self.then(*map(self.ante, own), *made)

    def deal(self, hands: Sequence[Sequence[Card]] = ()) -> Self:
        """The first `hands` go to the spots with an ante. By default they win, lose and tie."""
        return self.then(dealing(len(self.table.anted_spots), hands))

    def exchange(self, spot: int, count: int = 1) -> caribbean.Exchange:
        """Of cards that the spot holds, if it holds any, for cards that are in the stub."""
        held = self.table.spots[spot].cards or TABLE[0]
        out = {*self.table.cards_out, *held}
        stub = [card for card in DECK if card not in out]
        return caribbean.Exchange(spot, held[:count], tuple(stub[:count]))

    def play_out(self) -> Self:
        """Every hand that has yet to decide plays."""
        spot = self.table.to_act
        return self if spot is None else self.then(caribbean.Play(spot)).play_out()

    def case(self, name: str, *attempted: caribbean.Action, balance: int | None = None) -> Case:
        """The script, followed by any `attempted` actions, which need not be legal."""
        live, actions = self.rules.live, [*self.actions, *attempted]
        request = steps_request(self.book, actions, METER, live=live, balance=balance)
        return Case(f"steps.{'live' if live else 'online'}.{name}", request)


def dealing(count: int, hands: Sequence[Sequence[Card]] = ()) -> caribbean.Deal:
    return caribbean.Deal(tuple(map(tuple, (hands or TABLE[::-1])[:count])), tuple(QUALIFIES))
