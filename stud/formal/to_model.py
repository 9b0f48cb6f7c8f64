"""Translate a stud game's rules, table and actions into the model's terms."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from stud.cases.run import Run
from stud.engine import poker
from stud.hands.cards import Cards
from stud.model.poker import ModelHand
from stud.model.position import ModelRules, ModelStreet
from stud.model.theory import Value
from stud.play.actions import name_of
from stud.spec.games import stud_game

# The actions that the theories name otherwise than `stud.play.actions` does.
THEORY_NAMES = {"bring-in": "bring", "bet": "wager"}


def model_table(run: Run) -> tuple[ModelRules, tuple[int, ...]]:
    """The run's rules and starting stacks. A default ante or bring-in comes from the engine."""
    stakes, table, game = run.hand.stakes, run.hand.table, str(run.game)
    stacks = tuple(map(run.chips, run.setup["stacks"]))
    table = replace(table, tournament_final=table.tournament_final and len(stacks) == 2)
    return model_rules(game, run.book.plain_options(game), stakes, table), stacks


def model_rules(
    game: str, options: Mapping[str, Value], stakes: poker.Stakes, table: poker.Table
) -> ModelRules:
    data = stud_game(game)
    return ModelRules(
        options=options,
        streets=tuple(
            ModelStreet(row.down, row.up, row.burn, row.bet == "big", row.open_pair)
            for row in data.streets
        ),
        bring_in_order=data.bring_in_order,
        opener_order=data.opener_order,
        pot_orders=data.pot_orders,
        structure=stakes.structure.id,
        ante=stakes.ante,
        bring_in=stakes.bring_in,
        small=stakes.small_bet,
        big=stakes.big_bet,
        pot_unit=table.pot_unit,
        rake=int(table.rake.percent * 100),
        rake_cap=table.rake.cap,
        short_handed_caps=table.rake.short_handed_caps,
        drop=table.rake.drop,
        drop_from=table.rake.drop_from,
        tournament_final=table.tournament_final,
    )


class ModelAction(NamedTuple):
    """The arguments of `ModelHand.after`."""

    kind: str
    seat: int | None = None
    to: int = 0
    cards: Cards = ()

    def is_allowed(self, hand: ModelHand) -> bool:
        if self.seat is None or self.kind == "deal":
            return hand.due[:1] == ((self.kind, self.seat),)
        return self.seat < len(hand.stacks) and hand.allows(self.kind, self.seat, self.to)


def model_action(action: poker.Action, hand: poker.Hand) -> ModelAction:
    """The model's form of an action. The cards that a seat shows are taken from `hand`."""
    name = str(name_of(action))
    kind = THEORY_NAMES.get(name, name)
    match action:
        case poker.Deal(seat, cards):
            return ModelAction(kind, seat, cards=tuple(cards))
        case poker.DealCommon(card):
            return ModelAction(kind, cards=(card,))
        case poker.Show(seat) if seat < len(hand.seats):
            return ModelAction(kind, seat, cards=hand.seats[seat].cards)
    return ModelAction(kind, getattr(action, "seat", None), getattr(action, "to", 0))
