"""Before the deal: antes, side bets, and the online game's Re-Bet and Clear."""

from stud.engine.caribbean.actions import Ante, BettingAction, Clear, ReBet, SideBet
from stud.engine.caribbean.side_bets import JACKPOT, SideBetTerms
from stud.engine.caribbean.state import PlacedBet, Table
from stud.engine.checks import check_whole
from stud.errors import IllegalAction


def ante_limits(table: Table, spot: int) -> tuple[int, int | None]:
    least, most = table.rules.min_ante or 1, table.rules.max_ante
    if table.rules.live:
        return least, most
    affordable = table.balance + table.spots[spot].ante
    return least, min(most or affordable, affordable)


def check(table: Table, action: BettingAction) -> IllegalAction | None:
    live = table.rules.live
    match action:
        case Ante(spot) | SideBet(spot) if spot not in range(len(table.spots)):
            if live:
                return IllegalAction("live.seats", "no-such-seat", count=len(table.spots))
            return IllegalAction("caribbean.hands", "no-such-spot", count=len(table.spots))
        case Ante(spot, 0) if not table.spots[spot].ante:
            return IllegalAction(ante_clause(table), "spot-has-no-ante", spot=spot)
        case Ante(spot, to):
            return check_whole(to) or _check_ante(table, spot, to)
        case SideBet():
            return _check_side_bet(table, action)
        case ReBet() | Clear() if live:
            return IllegalAction("live.bets", "own-bets-only")
        case ReBet() if not table.previous_antes:
            return IllegalAction("caribbean.re-bet", "no-previous-round")
        case ReBet():
            return check_balance(table, sum(table.previous_antes), freed=_staked(table))
        case Clear() if not table.anted_spots:
            return IllegalAction("caribbean.clear", "nothing-to-clear")
    return None


def ante_clause(table: Table) -> str:
    return "live.bets" if table.rules.live else "caribbean.ante"


def _check_side_bet(table: Table, action: SideBet) -> IllegalAction | None:
    spot, terms = table.spots[action.spot], table.rules.side_bets.get(action.bet)
    clause = "jackpot.bet" if action.bet == JACKPOT else "side-bet.stake"
    if not terms:
        return IllegalAction(clause, "no-such-side-bet", text=action.bet)
    if not spot.ante:
        return IllegalAction(clause, "spot-has-no-ante", spot=action.spot)
    if spot.placed(terms.id).stake:
        if terms.id == JACKPOT:
            return IllegalAction(clause, "jackpot-bet-made", spot=action.spot)
        return IllegalAction(clause, "side-bet-made", spot=action.spot, name=terms.name)
    stake = terms.least if action.stake is None else action.stake
    if refused := check_whole(stake):
        return refused
    if terms.fixed_stake and stake != terms.least:
        return IllegalAction(clause, "fixed-stake", name=terms.name, amount=terms.least)
    if stake < terms.least:
        return IllegalAction(clause, "stake-too-small", name=terms.name, amount=terms.least)
    if terms.most and stake > terms.most:
        return IllegalAction(clause, "stake-too-large", name=terms.name, amount=terms.most)
    return check_balance(table, stake)


def _check_ante(table: Table, spot: int, to: int) -> IllegalAction | None:
    least, most = table.rules.min_ante, table.rules.max_ante
    if least and 0 < to < least:
        return IllegalAction("caribbean.min-ante", "ante-too-small", amount=least)
    if most and to > most:
        return IllegalAction("caribbean.max-ante", "ante-too-large", amount=most)
    return check_balance(table, to - table.spots[spot].ante)


def check_balance(table: Table, amount: int, freed: int = 0) -> IllegalAction | None:
    """Refuse a sum that an online player cannot pay, even with `freed` back in the balance."""
    balance = table.balance + freed
    if amount > balance and not table.rules.live:
        return IllegalAction("caribbean.balance", "balance-too-low", amount=amount, balance=balance)
    return None


def perform(table: Table, action: BettingAction) -> None:
    match action:
        case Ante(spot, 0):
            _take_back(table, spot)
            table.emit(
                ante_clause(table), "bets-off" if table.rules.live else "ante-off", spot=spot
            )
        case Ante(spot, to):
            _set_ante(table, spot, to)
            table.emit(ante_clause(table), "anted", spot=spot, amount=to)
        case SideBet(spot, bet, stake):
            _place(table, spot, table.rules.side_bets[bet], stake)
        case ReBet():
            _take_back(table, *table.anted_spots)
            for spot, ante in enumerate(table.previous_antes):
                _set_ante(table, spot, ante)
            table.emit("caribbean.re-bet", "re-bet", amount=sum(table.previous_antes))
        case Clear():
            table.emit("caribbean.clear", "cleared", amount=_staked(table))
            _take_back(table, *table.anted_spots)


def _place(table: Table, spot: int, terms: SideBetTerms, stake: int | None) -> None:
    stake = stake or terms.least
    table.spots[spot].side_bets += (PlacedBet(terms.id, stake),)
    table.balance -= stake
    if terms.id == JACKPOT:
        table.emit("jackpot.bet", "jackpot-bet", spot=spot, amount=stake)
    else:
        table.emit("side-bet.stake", "side-bet", spot=spot, name=terms.name, amount=stake)


def _staked(table: Table) -> int:
    return sum(spot.staked for spot in table.spots)


def _set_ante(table: Table, spot: int, to: int) -> None:
    table.balance -= to - table.spots[spot].ante
    table.spots[spot].ante = to


def _take_back(table: Table, *spots: int) -> None:
    for number in spots:
        spot = table.spots[number]
        table.balance += spot.staked
        spot.ante, spot.side_bets = 0, ()
