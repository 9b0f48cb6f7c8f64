"""Working out where a logged round was played: at which live table, or online."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from stud.audit.logs import words
from stud.audit.logs.reading import LoggedRound
from stud.common.money import Percent
from stud.engine import caribbean
from stud.messages import OwnWords
from stud.spec.books import RuleBook, extend
from stud.spec.games import CARIBBEAN

_NUMBER_AFTER = re.compile(r"[\W_]*\d+$")


@dataclass(frozen=True)
class TableForm:
    """One kind of live table, or the online game."""

    rules: caribbean.Rules
    name: OwnWords | None = None
    limits: Mapping[str, object] = field(default_factory=dict)  # its own, by their keys

    def laid_over(self, book: RuleBook) -> RuleBook:
        """Return the book as it reads at this table."""
        own = {"caribbean": self.limits, "tables": []}
        return extend(book, own, book.id, "") if self.limits else book


@dataclass(frozen=True)
class House:
    """A rule book, as a log is held to it."""

    book: RuleBook

    @cached_property
    def online(self) -> TableForm:
        return TableForm(self.book.caribbean_rules(live=False))

    @cached_property
    def live(self) -> list[TableForm]:
        entries = (entry for entry in self.book.file.tables if entry.game == CARIBBEAN.id)
        listed = zip(self.book.caribbean_tables, entries, strict=True)
        forms = [TableForm(table.rules, table.name, entry.given) for table, entry in listed]
        return forms or [TableForm(self.book.caribbean_rules(live=True))]

    @cached_property
    def shares_of_the_ante(self) -> dict[str, Decimal]:
        """The side bets whose stake is a percentage of the table's smallest ante."""
        bets = self.book.file.caribbean.side_bets.items()
        return {id: bet.stake.percent for id, bet in bets if isinstance(bet.stake, Percent)}

    def named(self, round: LoggedRound) -> list[TableForm]:
        """Return the tables with the name that the log gives, perhaps with a number after it."""
        text, locales = round.place.table[:100], round.options.locales
        names = [(f, words.spellings(f.name, locales)) for f in self.live if f.name and text]
        for stem in (words.plain(text), words.plain(_NUMBER_AFTER.sub("", text))):
            exact = [form for form, own in names if text in own]
            alike = [form for form, own in names if stem and stem in map(words.plain, own)]
            if exact or alike:
                return exact or alike
        return []

    def forms_of(self, round: LoggedRound) -> list[TableForm]:
        """Return those that the round must be right at one of. Any online game comes last."""
        venue, online, seats = self.book.file.caribbean.venue, self.online, self.live[0].rules
        if venue == "online":
            return [online]
        if named := self.named(round):
            return named
        if venue == "live" or online.rules.max_hands < min(round.trail.most_hands, seats.max_hands):
            return self.live
        differ = self.book.caribbean_tables or any(bet.envy for bet in seats.side_bets.values())
        return [*self.live, online] if differ else [online]
