"""What a house posts at its Caribbean tables, in words: limits, pay tables, side bets and fees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from stud.common.money import CENT, Money, Percent
from stud.engine.caribbean import MeterShare, Odds, SideBetTerms
from stud.hands.high import Category
from stud.messages import Message, Plural
from stud.spec.books import RuleBook
from stud.spec.clauses import Clause

Row = tuple[object, ...]

TO_ONE = Message("cell.odds", "{odds} to 1")
_LIMITS = {
    "min-ante": Message("tables.min-ante", "Smallest ante {amount}."),
    "max-ante": Message("tables.max-ante", "Largest ante {amount}."),
    "max-payout": Message("tables.max-payout", "Maximum payout {amount}."),
}
_READS = {
    "hand": Message("side-bet.reads-hand", "It reads the player’s five cards."),
    "hand-and-upcard": Message(
        "side-bet.reads-upcard", "It reads the player’s five cards and the dealer’s upcard."
    ),
}
_LOST_IF = {
    "folded": Message("side-bet.lost-if-folded", "It is lost if the hand folds."),
    "beaten": Message("side-bet.lost-if-beaten", "It is lost if the hand is beaten."),
    "exchanged": Message("side-bet.lost-if-exchanged", "It is lost if a card is exchanged."),
}
_NEVER_LOST = Message("side-bet.never-lost", "Folding or being beaten does not lose it.")


@dataclass(frozen=True)
class Posted:
    """A side bet or a kind of table."""

    name: object
    sentences: list[Message]
    rows: tuple[Row, ...] = ()


@dataclass(frozen=True)
class CaribbeanTerms:
    book: RuleBook

    def pays(self) -> list[Row]:
        odds = {hand: Odds(to_one) for hand, to_one in self.book.caribbean.pays.items()}
        return self._rows(odds)

    def prizes(self) -> list[Row]:
        return self._rows(self.book.caribbean.jackpot_bet.prizes)

    def side_bets(self) -> list[Posted]:
        """Each side bet but the jackpot bet, which has clauses of its own."""
        return [
            Posted(bet.name, [*self._conditions(bet)], tuple(self._rows(bet.prizes)))
            for bet in self.book.caribbean.other_side_bets
        ]

    def envy(self) -> list[Row]:
        bets = self.book.caribbean.side_bets.values()
        return [(bet.name, *row) for bet in bets for row in self._rows(bet.envy)]

    def fees(self) -> list[Row]:
        exchange = self.book.caribbean.exchange
        antes = Plural("cell.antes", "{count} ante", "{count} antes")
        fees = enumerate(exchange.fees if exchange else (), 1)
        return [(cards, antes.given(count=fee)) for cards, fee in fees]

    def tables(self) -> list[Posted]:
        """The house's kinds of table, each with every limit that it has."""
        return [
            Posted(name, [_LIMITS[o].given(amount=self._money(v)) for o, v in limits.items() if v])
            for name, limits in self._limits()
        ]

    def exceptions(self, clause: Clause) -> list[tuple[object, Message]]:
        """Each table with its own value for the clause's limit, and the clause's text there."""
        if clause.option not in _LIMITS:
            return []
        general, texts = getattr(self.book.caribbean, clause.option.replace("-", "_")), clause.texts
        return [
            (name, texts[""].given(amount=self._money(own)) if own else texts["none"])
            for name, limits in self._limits()
            if (own := limits[clause.option]) != general
        ]

    def _limits(self) -> Iterator[tuple[object, dict[str, int | None]]]:
        for number, table in enumerate(self.book.caribbean_tables, 1):
            name = table.name or Message("tables.numbered", "Table {number}", number=number)
            yield name, {o: getattr(table.rules, o.replace("-", "_")) for o in _LIMITS}

    def _conditions(self, bet: SideBetTerms) -> Iterator[Message]:
        share, least = self.book.file.caribbean.side_bets[bet.id].stake, self._money(bet.least)
        if isinstance(share, Percent):
            stake = Message(
                "side-bet.share", "The stake is {percent} of the table’s smallest ante."
            )
            yield stake.given(percent=share)
        elif bet.fixed_stake:
            yield Message("side-bet.fixed", "The stake is {amount}.", amount=least)
        elif bet.most:
            stake = Message("side-bet.range", "The stake is from {least} to {most}.")
            yield stake.given(least=least, most=self._money(bet.most))
        else:
            yield Message("side-bet.least", "The stake is at least {least}.", least=least)
        yield _READS[bet.cards]
        causes = bet.lost_if - (set() if self.book.caribbean.exchange else {"exchanged"})
        yield from (sentence for cause, sentence in _LOST_IF.items() if cause in causes)
        if causes <= {"exchanged"}:
            yield _NEVER_LOST

    def _rows(self, prizes: Mapping[Category, int | MeterShare | Odds]) -> list[Row]:
        return [(hand, self._prize(prizes[hand])) for hand in reversed(Category) if hand in prizes]

    def _prize(self, prize: int | MeterShare | Odds) -> object:
        match prize:
            case Odds(to_one):
                return TO_ONE.given(odds=to_one)
            case MeterShare(percent):
                return Message("page.share", "{percent} of the meter", percent=Percent(percent))
        return self._money(prize)

    def _money(self, cents: int) -> Money:
        return Money(cents * CENT, self.book.currency)
