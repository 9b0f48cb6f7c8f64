"""No limit: a player may bet any sum from the least bet up to their whole stack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from stud.engine.events import Event, event
from stud.engine.poker.chosen_sizes import ChosenSizes
from stud.engine.poker.rules import Rules
from stud.engine.poker.structure import Stakes
from stud.errors import IllegalAction

if TYPE_CHECKING:
    from stud.engine.poker.table import Table


class NoLimit(ChosenSizes):
    id = "no-limit"
    bet_clause = "betting.no-limit"
    raise_clause = "betting.minimum-raise"
    reopening_clause = "all-in.no-limit-reopening"
    ante_clause = "ante.no-limit"
    bring_in_clause = "bring-in.no-limit"

    def stakes(self, rules: Rules, table: Table) -> tuple[Stakes, list[Event]]:
        if not table.ante:
            raise IllegalAction(self.ante_clause, "ante-needed")
        bring_in = table.bring_in
        if bring_in is None:
            bring_in = table.ante * rules.no_limit_bring_in
        if not bring_in:
            raise IllegalAction(self.bring_in_clause, "impossible-bring-in")
        return Stakes(self, table.ante, bring_in, bring_in, bring_in), [
            event("table.structure", self.id),
            event(self.ante_clause, "ante-set", amount=table.ante),
            event(self.bring_in_clause, "bring-in-set", amount=bring_in),
        ]
