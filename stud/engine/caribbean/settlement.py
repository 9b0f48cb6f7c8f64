"""The dealer's hand against each hand in play."""

from collections.abc import Iterable, Iterator

from stud.engine.caribbean.decisions import has_a_side_bet_left
from stud.engine.caribbean.rules import Rules, qualifies
from stud.engine.caribbean.side_payouts import settle_at_the_seat, stays_face_down
from stud.engine.caribbean.state import Outcome, Spot, Table
from stud.engine.events import Event, event
from stud.engine.ranking import THE_DEALER, Holder, deciding_point, reading
from stud.hands.cards import known
from stud.hands.high import HAND_SIZE, Category, RankedHand, rank_hand


def qualification(rules: Rules, dealer: RankedHand) -> Event:
    clause, highest = "caribbean.qualification", dealer.best[:2]
    if not qualifies(rules, dealer):
        return event(clause, "dealer-fails", cards=highest)
    if dealer.category is Category.HIGH_CARD:
        return event(clause, "dealer-qualifies", cards=highest, case="ace-king")
    return event(clause, "dealer-qualifies", category=dealer.category)


def outcome_of(rules: Rules, player: RankedHand, dealer: RankedHand) -> Outcome:
    if not qualifies(rules, dealer):
        return Outcome.NO_QUALIFICATION
    if player == dealer:
        return Outcome.PUSH
    return Outcome.WIN if player > dealer else Outcome.LOSS


def is_turned_up(table: Table, spot: Spot) -> bool:
    """Whether the dealer of a live table turns this hand up, when settling the round."""
    return _is_to_settle(table, spot) and not stays_face_down(table, spot)


def _is_to_settle(table: Table, spot: Spot) -> bool:
    return spot.counts and (spot.backbet > 0 or has_a_side_bet_left(table, spot))


def settle(table: Table) -> None:
    dealer, live = rank_hand(known(table.dealer)), table.rules.live
    if live:
        table.emit("live.turn", "dealer-turns")
    table.emit("caribbean.reveal", "dealer-revealed", category=dealer.category, cards=dealer.best)
    table.emit_all(qualification(table.rules, dealer))
    if live:
        case = None if qualifies(table.rules, dealer) else "no-hand"
        named = {"category": dealer.category, "cards": dealer.best}
        table.emit("live.announce", "dealer-announces", **named, case=case)
    for number in table.settling_order:
        spot = table.spots[number]
        if live and is_turned_up(table, spot):
            table.emit("live.settle", "spot-reached", spot=number, cards=spot.cards)
        elif live and _is_to_settle(table, spot):
            table.emit("live.settle", "spot-reached", spot=number, case="face-down")
        if spot.backbet and spot.counts:
            _settle_spot(table, number, dealer)
        settle_at_the_seat(table, number)


def _settle_spot(table: Table, number: int, dealer: RankedHand) -> None:
    spot = table.spots[number]
    player, stakes = rank_hand(spot.cards), spot.ante + spot.backbet
    spot.outcome = outcome_of(table.rules, player, dealer)
    if spot.outcome is not Outcome.NO_QUALIFICATION:
        holder: Holder = ("spot", number)
        table.emit("caribbean.reveal", "compared", spot=number)
        table.emit_all(*reading(player, HAND_SIZE, holder))
        table.emit_all(deciding_point([player, dealer], [holder, THE_DEALER]))
    match spot.outcome:
        case Outcome.NO_QUALIFICATION:
            table.emit("caribbean.no-qualification", "ante-only", spot=number, amount=spot.ante)
            spot.returned = stakes + spot.ante
        case Outcome.WIN:
            table.emit("caribbean.win", "spot-wins", spot=number, amount=spot.ante)
            spot.returned = stakes + spot.ante + _backbet_winnings(table, number, player)
        case Outcome.PUSH:
            table.emit("caribbean.push", "spot-pushes", spot=number)
            spot.returned = stakes
        case _:
            bets = {"ante": spot.ante, "backbet": spot.backbet, "amount": stakes}
            table.emit("caribbean.loss", "spot-loses", spot=number, **bets)
    table.balance += spot.returned


def _backbet_winnings(table: Table, spot: int, player: RankedHand) -> int:
    odds, limit = table.rules.pays[player.category], table.rules.max_payout
    backbet = table.spots[spot].backbet
    winnings = backbet * odds
    paid = {"category": player.category, "backbet": backbet, "odds": odds, "amount": winnings}
    table.emit("caribbean.pay-table", "backbet-paid", spot=spot, **paid)
    if limit is not None and winnings > limit:
        table.emit("caribbean.max-payout", "payout-limited", spot=spot, base=winnings, amount=limit)
        return limit
    return winnings


def about_spot(events: Iterable[Event], spot: int) -> Iterator[Event]:
    """A spot's events. One that names neither a spot nor the dealer goes with the one before it."""
    current = None
    for each in events:
        current = each.data.get("spot", None if "dealer" in each.kind else current)
        if current == spot:
            yield each
