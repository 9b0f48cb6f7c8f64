"""A hand's turn: any exchange, and then play or fold."""

from stud.engine.caribbean import bets, exchange
from stud.engine.caribbean.actions import Decision, Exchange, Fold, Play
from stud.engine.caribbean.rules import ExchangeTerms
from stud.engine.caribbean.side_payouts import why_lost
from stud.engine.caribbean.state import Outcome, Spot, Table
from stud.errors import IllegalAction


def check(table: Table, action: Decision) -> IllegalAction | None:
    if table.to_act is None:
        return IllegalAction("caribbean.decision", "nothing-to-decide")
    if action.spot != table.to_act:
        clause = "live.decisions" if table.rules.live else "caribbean.decision-order"
        return IllegalAction(clause, "other-spot-first", spot=table.to_act)
    if isinstance(action, Play):
        return bets.check_balance(table, _backbet(table, action.spot))
    if isinstance(action, Fold):
        return None
    if not (terms := table.rules.exchange):
        return IllegalAction("caribbean.decision", "no-exchange")
    return exchange.check(table, terms, action) or bets.check_balance(
        table, _cost(table, terms, action.spot, len(action.discards))
    )


def exchange_counts(table: Table) -> list[int]:
    """The numbers of cards that the spot to act may change."""
    spot, terms = table.to_act, table.rules.exchange
    if spot is None or not terms:
        return []
    counts = range(1, exchange.most_cards(table, spot) + 1)
    return [n for n in counts if not bets.check_balance(table, _cost(table, terms, spot, n))]


def _cost(table: Table, terms: ExchangeTerms, spot: int, count: int) -> int:
    """The fee, with the BackBet if that must follow."""
    backbet = _backbet(table, spot) if exchange.commits_to_play(terms, count) else 0
    return exchange.fee(table, terms, spot, count) + backbet


def _backbet(table: Table, spot: int) -> int:
    return table.spots[spot].ante * table.rules.backbet_multiple


def perform(table: Table, action: Decision) -> None:
    if isinstance(action, Fold):
        _fold(table, action.spot)
    elif isinstance(action, Exchange) and (terms := table.rules.exchange):
        exchange.perform(table, terms, action)
        if exchange.commits_to_play(terms, len(action.discards)):
            _play(table, action.spot)
    else:
        _play(table, action.spot)


def _play(table: Table, number: int) -> None:
    spot = table.spots[number]
    spot.backbet = _backbet(table, number)
    table.balance -= spot.backbet
    table.emit("caribbean.play", "spot-plays", spot=number, amount=spot.backbet)


def _fold(table: Table, number: int) -> None:
    spot = table.spots[number]
    spot.outcome = Outcome.FOLD
    table.emit("caribbean.fold", "spot-folds", spot=number, amount=spot.ante)
    if table.rules.live and has_a_side_bet_left(table, spot):
        table.emit("side-bet.folded-hand", "folded-hand-kept", spot=number)
    elif table.rules.live:
        table.emit("live.folded-hand", "folded-hand-cleared", spot=number)


def has_a_side_bet_left(table: Table, spot: Spot) -> bool:
    """Whether a folded hand's cards can still win anything, and so must stay on the table."""
    return any(not why_lost(table.rules.side_bets[bet.id], spot) for bet in spot.side_bets)
