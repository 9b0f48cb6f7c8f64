"""Settling a side bet: whether it wins, what its pay table gives, and any envy bonus."""

from typing import NamedTuple

from stud.engine.caribbean.rules import qualifies
from stud.engine.caribbean.side_bets import JACKPOT, Odds, Prize, SideBetTerms
from stud.engine.caribbean.state import Outcome, Spot, Table
from stud.engine.option_values import LostIf
from stud.hands.cards import known
from stud.hands.high import Category, rank_hand


class Winner(NamedTuple):
    spot: int
    terms: SideBetTerms
    category: Category

    @property
    def prize(self) -> Prize:
        return self.terms.prizes[self.category]


def why_lost(terms: SideBetTerms, spot: Spot) -> LostIf | None:
    """The condition of the house's, if any, on which the spot has lost this bet."""
    met: dict[LostIf, bool] = {
        "exchanged": bool(spot.discards),
        "folded": spot.outcome is Outcome.FOLD,
        "beaten": spot.outcome is Outcome.LOSS,
    }
    return next((cause for cause in met if met[cause] and cause in terms.lost_if), None)


def stays_face_down(table: Table, spot: Spot) -> bool:
    """Whether the house settles this hand unseen: the dealer has no hand, and no side bet wins."""
    rules = table.rules
    if not rules.face_down_if_no_hand or qualifies(rules, rank_hand(known(table.dealer))):
        return False
    made = (rules.side_bets[bet.id] for bet in spot.side_bets)
    return not any(
        terms.prize_for(spot.dealt, table.dealer[0]) and not why_lost(terms, spot) for terms in made
    )


def judge(table: Table, number: int, terms: SideBetTerms) -> Winner | None:
    """The spot's win on this side bet, if it has one. Says why a bet that was made loses."""
    spot = table.spots[number]
    if not (spot.placed(terms.id).stake and spot.counts):
        return None
    bet = {"spot": number, "name": terms.name, "amount": spot.placed(terms.id).stake}
    if stays_face_down(table, spot) and not why_lost(terms, spot):
        table.emit("live.settle", "side-bet-unclaimed", **bet)
        return None
    hand = terms.hand_of(spot.dealt, table.dealer[0])
    if spot.discards and "exchanged" not in terms.lost_if:
        table.emit("exchange.side-bets", "read-as-dealt", spot=number, name=terms.name)
    if terms.id == JACKPOT:
        wins = _judge_jackpot(table, number, terms, hand.category)
        return Winner(number, terms, hand.category) if wins else None
    case = "with-upcard" if terms.cards == "hand-and-upcard" else None
    read = {"category": hand.category, "cards": hand.best}
    if cause := why_lost(terms, spot):
        table.emit("side-bet.lost", "side-bet-forfeited", **bet, case=cause)
        return None
    table.emit("side-bet.cards", "side-bet-read", **bet, **read, case=case)
    if hand.category not in terms.prizes:
        table.emit("side-bet.pays", "side-bet-loses", **bet, **read)
        return None
    return Winner(number, terms, hand.category)


def _judge_jackpot(table: Table, number: int, terms: SideBetTerms, category: Category) -> bool:
    spot = table.spots[number]
    if category not in terms.prizes:
        lost = {"category": category, "amount": spot.side_bet}
        table.emit("jackpot.prizes", "no-prize", spot=number, **lost)
        return False
    if why_lost(terms, spot):
        table.emit("jackpot.folded", "prize-forfeited", spot=number)
        return False
    if spot.outcome is Outcome.FOLD:
        table.emit("jackpot.folded", "folded-hand-collects", spot=number)
    elif spot.outcome is not Outcome.WIN:
        table.emit("jackpot.any-result", "collects-anyway", spot=number)
    return True


def pay_listed(table: Table, winner: Winner) -> None:
    """Pay odds or a fixed sum. A share of the meter is left to `jackpot.pay_prizes`."""
    stake = table.spots[winner.spot].placed(winner.terms.id).stake
    won = {"spot": winner.spot, "category": winner.category}
    match winner.prize:
        case Odds(odds):
            pay(table, winner.spot, winner.terms, stake * odds + stake)
            sums = {"bet": stake, "odds": odds, "amount": stake * odds}
            table.emit("side-bet.pays", "side-bet-odds", name=winner.terms.name, **won, **sums)
        case int(amount) if winner.terms.id == JACKPOT:
            pay(table, winner.spot, winner.terms, amount)
            table.emit("jackpot.prizes", "prize", **won, amount=amount, meter=table.jackpot.meter)
        case int(amount):
            pay(table, winner.spot, winner.terms, amount)
            table.emit(
                "side-bet.pays", "side-bet-sum", name=winner.terms.name, **won, amount=amount
            )


def pay_envy(table: Table, winner: Winner) -> None:
    """Pay every other player who made the winner's bet. It comes from the house, not the meter."""
    terms, amount = winner.terms, winner.terms.envy.get(winner.category)
    if not (amount and table.rules.live):  # online, every hand is one player's
        return
    for number in table.settling_order:
        spot = table.spots[number]
        if number != winner.spot and spot.counts and spot.placed(terms.id).stake:
            pay(table, number, terms, amount)
            cause = {"other": winner.spot, "name": terms.name, "category": winner.category}
            table.emit("side-bet.envy", "envy-paid", spot=number, amount=amount, **cause)


def pay(table: Table, spot: int, terms: SideBetTerms, amount: int) -> None:
    table.spots[spot].pay_side_bet(terms.id, amount)
    table.balance += amount


def settle_at_the_seat(table: Table, number: int) -> None:
    """Settle the spot's side bets, but for those that wait with the jackpot."""
    for terms in table.rules.side_bets.values():
        if not terms.progressive and (winner := judge(table, number, terms)):
            pay_listed(table, winner)
            pay_envy(table, winner)
