"""Before the deal: antes, the jackpot bet, Re-Bet and Clear."""

from stud.engine.caribbean.actions import Ante, BettingAction, Clear, ReBet, SideBet
from stud.engine.caribbean.state import Spot, Table
from stud.engine.events import require_whole
from stud.errors import IllegalAction
from stud.records import replace


def ante_limits(table: Table, spot: int) -> tuple[int, int]:
    affordable = table.balance + table.spots[spot].ante
    return table.rules.min_ante or 1, min(table.rules.max_ante or affordable, affordable)


def check(table: Table, action: BettingAction) -> None:
    match action:
        case Ante(spot) | SideBet(spot) if spot not in range(len(table.spots)):
            raise IllegalAction("caribbean.hands", "no-such-spot", count=len(table.spots))
        case Ante(spot, 0) | SideBet(spot) if not table.spots[spot].ante:
            clause = "jackpot.bet" if isinstance(action, SideBet) else "caribbean.ante"
            raise IllegalAction(clause, "spot-has-no-ante", spot=spot)
        case Ante(spot, to):
            _check_ante(table, spot, to)
        case SideBet(spot) if table.spots[spot].side_bet:
            raise IllegalAction("jackpot.bet", "jackpot-bet-made", spot=spot)
        case SideBet():
            require_balance(table, table.rules.side_bet)
        case ReBet() if not table.previous_antes:
            raise IllegalAction("caribbean.re-bet", "no-previous-round")
        case ReBet():
            require_balance(_cleared(table), sum(table.previous_antes))
        case Clear() if not table.anted_spots:
            raise IllegalAction("caribbean.clear", "nothing-to-clear")


def _check_ante(table: Table, spot: int, to: int) -> None:
    require_whole(to)
    least, most = table.rules.min_ante, table.rules.max_ante
    if least and 0 < to < least:
        raise IllegalAction("caribbean.min-ante", "ante-too-small", amount=least)
    if most and to > most:
        raise IllegalAction("caribbean.max-ante", "ante-too-large", amount=most)
    require_balance(table, to - table.spots[spot].ante)


def require_balance(table: Table, amount: int) -> None:
    if amount > table.balance:
        raise IllegalAction(
            "caribbean.balance", "balance-too-low", amount=amount, balance=table.balance
        )


def perform(table: Table, action: BettingAction) -> Table:
    match action:
        case Ante(spot, 0):
            return table.with_spot(spot, Spot()).noting("caribbean.ante", "ante-off", spot=spot)
        case Ante(spot, to):
            table = table.with_spot(spot, replace(table.spots[spot], ante=to))
            return table.noting("caribbean.ante", "anted", spot=spot, amount=to)
        case SideBet(spot):
            price = table.rules.side_bet
            table = table.with_spot(spot, replace(table.spots[spot], side_bet=price))
            return table.noting("jackpot.bet", "jackpot-bet", spot=spot, amount=price)
        case ReBet():
            table = _cleared(table)
            for spot, ante in enumerate(table.previous_antes):
                table = table.with_spot(spot, Spot(ante))
            return table.noting("caribbean.re-bet", "re-bet", amount=sum(table.previous_antes))
        case Clear():
            staked = sum(spot.staked for spot in table.spots)
            return _cleared(table).noting("caribbean.clear", "cleared", amount=staked)


def _cleared(table: Table) -> Table:
    for spot in table.anted_spots:
        table = table.with_spot(spot, Spot())
    return table
