"""The clause whose breach best explains a logged hand's wrong net result."""

from collections.abc import Iterator

from stud.engine import caribbean
from stud.hands.cards import known
from stud.play.queries import about_spot, why_lost
from stud.reports.blame import blame_payment, blame_prize


def likeliest_clause(table: caribbean.Table, number: int, over: int) -> str:
    """Return the clause for a net result on the spot that is `over` too high."""
    spot, plays = table.spots[number], bool(table.spots[number].backbet)
    events = [event for event in about_spot(table.events, number) if event.kind != "meter-reset"]
    envy = [event.data["amount"] for event in events if event.kind == "envy-paid"]
    if envy and -over in (*envy, sum(envy)):
        return "side-bet.envy"
    for error, clause in _slips(table, spot):
        if error == over:
            return clause
    prize = table.rules.jackpot_bet.prize_for(spot.dealt)
    whole_antes = not over % spot.ante and over != -spot.prize and plays
    fired = [event.clause for event in events]
    if prize and spot.side_bet and not (whole_antes and isinstance(prize, int)):
        on_prize = [clause for clause in fired if clause.startswith("jackpot.")]
        return blame_prize(table.events, on_prize, spot.prize + over)
    others = [bet for bet in spot.side_bets if bet.id != caribbean.JACKPOT]
    if others and not whole_antes:
        return "side-bet.pays"
    if not plays:
        return "caribbean.fold"
    last = [clause for clause in fired if clause.startswith("caribbean.")][-1]
    right, hands = spot.returned - spot.ante - spot.backbet, (spot.cards, known(table.dealer))
    return blame_payment(table.rules, spot.ante, hands, last, right, right + over)


def _slips(table: caribbean.Table, spot: caribbean.Spot) -> Iterator[tuple[int, str]]:
    """Yield how much too high each common slip with a side bet or a fee leaves the result."""
    yield spot.side_bet, "jackpot.bet"
    for placed in spot.side_bets:
        terms, upcard = table.rules.side_bets[placed.id], table.dealer[0]
        won = _returned(terms.prize_for(spot.dealt, upcard), placed.stake)
        if terms.id != caribbean.JACKPOT and won and why_lost(terms, spot):
            yield won, "side-bet.lost"
        if spot.discards:
            drawn_to = _returned(terms.prize_for(spot.cards, upcard), placed.stake)
            lost = terms.id != caribbean.JACKPOT and why_lost(terms, spot)
            yield drawn_to - placed.returned, "side-bet.lost" if lost else "exchange.side-bets"
        if terms.id != caribbean.JACKPOT and placed.returned:
            if terms.cards != "hand":
                yield _returned(terms.prize_for(spot.dealt), placed.stake) - won, "side-bet.cards"
            yield -won, "side-bet.lost" if spot.outcome != "win" else "side-bet.pays"
            for prize in terms.prizes.values():
                yield _returned(prize, placed.stake) - won, "side-bet.pays"
            yield -placed.stake, "side-bet.pays"
    for terms in table.rules.side_bets.values():
        held = {terms.hand_of(each.dealt, table.dealer[0]).category for each in table.spots}
        for hand, amount in terms.envy.items():
            if hand in held or (spot.placed(terms.id).stake and not spot.backbet):
                yield amount, "side-bet.envy"
    yield spot.fee, "exchange.cards"


def _returned(prize: object, stake: int) -> int:
    if isinstance(prize, caribbean.Odds):
        return stake * (prize.to_one + 1)
    return prize if isinstance(prize, int) else 0
