"""The progressive jackpot: its meter and its prizes."""

from stud.engine.caribbean.rules import WHOLE_METER, MeterShare
from stud.engine.caribbean.state import Outcome, Spot, Table
from stud.hands import CATEGORY_ORDER, Category, rank_hand
from stud.records import replace


def gain_from(table: Table, spot: Spot) -> int:
    return int(spot.side_bet * table.jackpot.contribution // 100)


def feed_meter(table: Table) -> Table:
    gain = sum(gain_from(table, spot) for spot in table.spots)
    if not gain:
        return table
    table = _with_meter(table, table.jackpot.meter + gain)
    return table.noting("jackpot.meter", "meter-fed", amount=gain, meter=table.jackpot.meter)


def pay_prizes(table: Table) -> Table:
    """Pay sums and part shares in turn, lower hands first. Whole-meter hands share the rest."""
    table, winners = _winners(table)
    prizes = {spot: table.rules.jackpot[category] for spot, category in winners.items()}
    if sum(isinstance(prize, MeterShare) for prize in prizes.values()) > 1:
        table = table.noting("jackpot.two-winners", "several-winners")
    top = []
    for spot in sorted(winners, key=lambda spot: CATEGORY_ORDER[winners[spot]]):
        match prizes[spot]:
            case MeterShare(percent) if percent == WHOLE_METER:
                top.append(spot)
            case MeterShare(percent):
                share = int(table.jackpot.meter * percent // 100)
                table = _pay(table, spot, winners[spot], share)
                table = _with_meter(table, table.jackpot.meter - share)
                table = table.noting("jackpot.meter", "meter-drops", meter=table.jackpot.meter)
            case int(amount):
                table = _pay(table, spot, winners[spot], amount)
    if top:
        share, odd_cents = divmod(table.jackpot.meter, len(top))
        for spot in top:
            table = _pay(table, spot, winners[spot], share)
        table = _with_meter(table, table.jackpot.reset + odd_cents)
        table = table.noting("jackpot.meter", "meter-reset", meter=table.jackpot.meter)
    return table


def _winners(table: Table) -> tuple[Table, dict[int, Category]]:
    winners = {}
    for number, spot in enumerate(table.spots):
        if not (spot.side_bet and spot.counts):
            continue
        category, folded = rank_hand(spot.cards).category, spot.outcome is Outcome.FOLD
        if category not in table.rules.jackpot:
            table = table.noting("jackpot.prizes", "no-prize", spot=number, amount=spot.side_bet)
        elif folded and not table.rules.folded_hand_collects:
            table = table.noting("jackpot.folded", "prize-forfeited", spot=number)
        else:
            winners[number] = category
            if folded:
                table = table.noting("jackpot.folded", "folded-hand-collects", spot=number)
            elif spot.outcome is not Outcome.WIN:
                table = table.noting("jackpot.any-result", "collects-anyway", spot=number)
    return table, winners


def _pay(table: Table, spot: int, category: Category, amount: int) -> Table:
    table = table.with_spot(spot, replace(table.spots[spot], prize=amount))
    return table.noting("jackpot.prizes", "prize", spot=spot, category=category, amount=amount)


def _with_meter(table: Table, meter: int) -> Table:
    return replace(table, jackpot=replace(table.jackpot, meter=meter))
