"""The dealer's hand against each hand in play."""

from collections.abc import Iterable, Iterator

from stud.cards import known
from stud.engine.caribbean.rules import Rules
from stud.engine.caribbean.state import Outcome, Table
from stud.engine.events import Event
from stud.engine.ranking import deciding_point, reading
from stud.hands import HAND_SIZE, RankedHand, rank_hand
from stud.records import replace


def qualifies(rules: Rules, dealer: RankedHand) -> bool:
    return dealer >= rules.lowest_qualifier


def outcome_of(rules: Rules, player: RankedHand, dealer: RankedHand) -> Outcome:
    if not qualifies(rules, dealer):
        return Outcome.NO_QUALIFICATION
    if player == dealer:
        return Outcome.PUSH
    return Outcome.WIN if player > dealer else Outcome.LOSS


def settle(table: Table) -> Table:
    dealer = rank_hand(known(table.dealer))
    table = table.noting(
        "caribbean.reveal", "dealer-revealed", category=dealer.category, cards=dealer.best
    )
    kind = "dealer-qualifies" if qualifies(table.rules, dealer) else "dealer-fails"
    table = table.noting("caribbean.qualification", kind)
    for number in table.anted_spots:
        if table.spots[number].backbet and table.spots[number].counts:
            table = _settle_spot(table, number, dealer)
    return table


def _settle_spot(table: Table, number: int, dealer: RankedHand) -> Table:
    spot = table.spots[number]
    player, stakes = rank_hand(spot.cards), spot.ante + spot.backbet
    outcome = outcome_of(table.rules, player, dealer)
    if outcome is not Outcome.NO_QUALIFICATION:
        table = table.noting("caribbean.reveal", "compared", spot=number)
        table = table.after(*reading(player, HAND_SIZE), deciding_point([player, dealer]))
    match outcome:
        case Outcome.NO_QUALIFICATION:
            returned = stakes + spot.ante
            table = table.noting(
                "caribbean.no-qualification", "ante-only", spot=number, amount=spot.ante
            )
        case Outcome.WIN:
            table = table.noting("caribbean.win", "spot-wins", spot=number, amount=spot.ante)
            table, winnings = _pay_backbet(table, spot.backbet, player)
            returned = stakes + spot.ante + winnings
        case Outcome.PUSH:
            returned = stakes
            table = table.noting("caribbean.push", "spot-pushes", spot=number)
        case _:
            returned = 0
            table = table.noting("caribbean.loss", "spot-loses", spot=number, amount=stakes)
    return table.with_spot(number, replace(spot, outcome=outcome, returned=returned))


def _pay_backbet(table: Table, backbet: int, player: RankedHand) -> tuple[Table, int]:
    odds, limit = table.rules.pays[player.category], table.rules.max_payout
    winnings = backbet * odds
    table = table.noting("caribbean.pay-table", "backbet-paid", odds=odds, amount=winnings)
    if limit is not None and winnings > limit:
        return table.noting("caribbean.max-payout", "payout-limited", amount=limit), limit
    return table, winnings


def about_spot(events: Iterable[Event], spot: int) -> Iterator[Event]:
    """An event that names neither a spot nor the dealer goes with the one before it."""
    current = None
    for event in events:
        current = event.data.get("spot", None if "dealer" in event.kind else current)
        if current == spot:
            yield event
