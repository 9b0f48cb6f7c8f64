"""The progressive jackpot: its meter, and the prizes of the bets that feed it."""

from decimal import Decimal

from stud.engine.caribbean import side_payouts
from stud.engine.caribbean.side_bets import JACKPOT, WHOLE_METER, MeterShare
from stud.engine.caribbean.side_payouts import Winner
from stud.engine.caribbean.state import Spot, Table
from stud.hands.high import CATEGORY_ORDER


def gain_from(table: Table, spot: Spot) -> int:
    stakes = [bet.stake for bet in spot.side_bets if table.rules.side_bets[bet.id].progressive]
    return sum(int(stake * table.jackpot.contribution // 100) for stake in stakes)


def feed_meter(table: Table) -> None:
    if gain := sum(gain_from(table, spot) for spot in table.spots):
        table.jackpot.meter += gain
        table.emit("jackpot.meter", "meter-fed", amount=gain, meter=table.jackpot.meter)
        if table.rules.meter_contribution is not None:
            table.emit("jackpot.contribution", "house-share", percent=table.jackpot.contribution)


def pay_prizes(table: Table) -> None:
    """Pay sums and part shares in turn, lower hands first. Whole-meter hands share the rest."""
    in_turn = sorted(_winners(table), key=lambda winner: CATEGORY_ORDER[winner.category])
    top = [winner for winner in in_turn if winner.prize == MeterShare(Decimal(WHOLE_METER))]
    from_meter = [winner for winner in in_turn if isinstance(winner.prize, MeterShare)]
    if table.rules.live:
        for spot in dict.fromkeys(winner.spot for winner in in_turn):
            table.emit("live.verify", "verified", spot=spot)
    if len(from_meter) > 1:
        order = sorted(from_meter, key=lambda winner: winner in top)
        spots, case = [winner.spot for winner in order], "sharing" if order == top else None
        table.emit("jackpot.two-winners", "several-winners", spots=spots, case=case)
    for winner in in_turn:
        if not isinstance(winner.prize, MeterShare):
            side_payouts.pay_listed(table, winner)
        elif winner not in top:
            _pay_share(table, winner, winner.prize.percent)
    if top:
        _share_whole_meter(table, top)
    for winner in in_turn:
        side_payouts.pay_envy(table, winner)


def _winners(table: Table) -> list[Winner]:
    progressive = [terms for terms in table.rules.side_bets.values() if terms.progressive]
    judged = (
        side_payouts.judge(table, n, terms) for n in table.anted_spots for terms in progressive
    )
    return [winner for winner in judged if winner]


def _pay_share(table: Table, winner: Winner, percent: Decimal) -> None:
    before = table.jackpot.meter
    share = int(before * percent // 100)
    _pay(table, winner, share, percent=percent, case="share")
    table.jackpot.meter -= share
    drop = {"base": before, "amount": share, "meter": table.jackpot.meter}
    table.emit("jackpot.meter", "meter-drops", spot=winner.spot, **drop)


def _share_whole_meter(table: Table, winners: list[Winner]) -> None:
    share, odd_cents = divmod(table.jackpot.meter, len(winners))
    case = "meter-shared" if len(winners) > 1 else "whole-meter"
    for winner in winners:
        _pay(table, winner, share, count=len(winners), case=case)
    table.jackpot.meter = table.jackpot.reset + odd_cents
    table.emit("jackpot.meter", "meter-reset", meter=table.jackpot.meter)
    if table.rules.meter_reset is not None:
        table.emit("jackpot.reset", "house-reset", amount=table.jackpot.reset)


def _pay(table: Table, winner: Winner, amount: int, **how: object) -> None:
    side_payouts.pay(table, winner.spot, winner.terms, amount)
    won = {"category": winner.category, "amount": amount, "meter": table.jackpot.meter}
    clause = "jackpot.prizes" if winner.terms.id == JACKPOT else "side-bet.pays"
    table.emit(clause, "prize", spot=winner.spot, **won, **how)
