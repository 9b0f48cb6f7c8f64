"""What the house takes from the pots: the rake, and the drop for its jackpot."""

from typing import NamedTuple

from stud.engine.poker.pots import Pot, pots_of
from stud.engine.poker.state import Hand


class Raked(NamedTuple):
    pots: list[Pot]  # what is left for the players
    rake: int
    drop: int


def less_rake(hand: Hand, gross: list[Pot]) -> Raked:
    """The rake grows with the pots, so the main pot pays first. It also pays the drop first."""
    rake, cap = hand.table.rake, hand.table.rake.cap_for(len(hand.seats))
    drop_due = rake.drop if sum([pot.amount for pot in gross]) >= rake.drop_from else 0
    total, raked, dropped, net = 0, 0, 0, []
    for pot in gross:
        total += pot.amount
        due = int(total * rake.percent // 100)
        due = due if cap is None else min(due, cap)
        left = pot.amount - (due - raked)
        drop = min(drop_due - dropped, left)
        net.append(Pot(left - drop, pot.claimants))
        raked, dropped = due, dropped + drop
    return Raked(net, raked, dropped)


def take(hand: Hand) -> list[Pot]:
    """Take the rake and the drop, and return the pots that are left."""
    gross, terms = pots_of(hand), hand.table.rake
    if not terms.percent and not terms.drop:
        return gross
    pots, hand.rake, hand.drop = less_rake(hand, gross)
    total, players = sum(pot.amount for pot in gross), len(hand.seats)
    capped = hand.rake < total * terms.percent // 100
    if capped and (cap := terms.cap_for(players)) != terms.cap:
        hand.emit("pot.short-handed-rake", "short-handed-cap", count=players, amount=cap)
    if hand.rake:
        sums = {"amount": hand.rake, "pot": total, "percent": terms.percent}
        hand.emit("pot.rake", "raked", **sums, case="capped" if capped else None)
    if hand.drop:
        sums = {"amount": hand.drop, "pot": total, "level": terms.drop_from}
        hand.emit("pot.jackpot-drop", "dropped", **sums, case="from" if terms.drop_from else None)
    elif terms.drop and total < terms.drop_from:
        hand.emit("pot.jackpot-drop", "no-drop", pot=total, level=terms.drop_from)
    return pots
