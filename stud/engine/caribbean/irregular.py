"""Hands and rounds that are not played out."""

from stud.engine.caribbean.actions import Irregularity, KillHand, VoidRound
from stud.engine.caribbean.jackpot import gain_from
from stud.engine.caribbean.state import Outcome, Phase, Table
from stud.errors import IllegalAction
from stud.records import replace


def check(table: Table, action: Irregularity) -> None:
    clause = "irregular.dead-hand" if isinstance(action, KillHand) else "irregular.void"
    if table.phase is not Phase.DECIDING:
        raise IllegalAction(clause, "no-round-in-play")
    if not isinstance(action, VoidRound) and action.spot not in _in_play(table):
        raise IllegalAction(clause, "no-hand-on-spot", spot=action.spot)


def perform(table: Table, action: Irregularity) -> Table:
    if isinstance(action, KillHand):
        spot = table.spots[action.spot]
        table = table.with_spot(action.spot, replace(spot, outcome=Outcome.DEAD))
        return table.noting(
            "irregular.dead-hand", "spot-dead", spot=action.spot, amount=spot.staked
        )
    if not isinstance(action, VoidRound):
        return _void(table, action.spot)
    for number in table.anted_spots:
        table = table if table.spots[number].outcome is Outcome.VOID else _void(table, number)
    return table


def _in_play(table: Table) -> list[int]:
    return [number for number in table.anted_spots if table.spots[number].counts]


def _void(table: Table, number: int) -> Table:
    spot = table.spots[number]
    meter = table.jackpot.meter - gain_from(table, spot)
    table = table.with_spot(number, replace(spot, outcome=Outcome.VOID, returned=spot.staked))
    table = replace(table, jackpot=replace(table.jackpot, meter=meter))
    return table.noting("irregular.void", "spot-void", spot=number, amount=spot.staked)
