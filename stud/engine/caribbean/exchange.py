"""The exchange of Oasis poker: a player pays to change cards, once in a round."""

from stud.engine.caribbean.actions import Exchange
from stud.engine.caribbean.rules import ExchangeTerms
from stud.engine.caribbean.state import Table
from stud.engine.checks import check_one_deck
from stud.errors import IllegalAction
from stud.hands.high import HAND_SIZE


def most_cards(table: Table, spot: int) -> int:
    """How many cards the spot may change now, whatever it can pay."""
    terms = table.rules.exchange
    if not terms or table.spots[spot].discards:
        return 0
    return min(len(terms.fees), table.stub)


def commits_to_play(terms: ExchangeTerms, count: int) -> bool:
    return terms.when == "with-the-backbet" or count == HAND_SIZE


def fee(table: Table, terms: ExchangeTerms, spot: int, count: int) -> int:
    return table.spots[spot].ante * terms.fees[count - 1]


def check(table: Table, terms: ExchangeTerms, action: Exchange) -> IllegalAction | None:
    spot, count = table.spots[action.spot], len(action.discards)
    if spot.discards:
        return IllegalAction("exchange.cards", "exchanged-already", spot=action.spot)
    if not 1 <= count <= len(terms.fees):
        return IllegalAction("exchange.cards", "too-many-to-change", count=len(terms.fees))
    if len({*action.discards} & {*spot.cards}) < count:
        return IllegalAction("exchange.cards", "not-held", spot=action.spot)
    if count > table.stub:
        return IllegalAction("exchange.stub", "stub-too-short", number=table.stub)
    if len(action.drawn) != count:
        return IllegalAction("exchange.cards", "one-for-each")
    for card in {*action.drawn} & {card for other in table.spots for card in other.discards}:
        return IllegalAction("exchange.stub", "duplicate-card", card=card)
    return check_one_deck([*table.cards_out, *action.drawn])


def perform(table: Table, terms: ExchangeTerms, action: Exchange) -> None:
    spot, count, drawn = table.spots[action.spot], len(action.discards), iter(action.drawn)
    spot.fee = fee(table, terms, action.spot, count)
    table.balance -= spot.fee
    spot.cards = tuple(next(drawn) if card in action.discards else card for card in spot.cards)
    paid = {"ante": spot.ante, "number": terms.fees[count - 1], "amount": spot.fee}
    table.emit("exchange.cards", "exchanged", spot=action.spot, count=count, **paid)
    table.emit("exchange.stub", "discards-dead")
    if terms.when == "with-the-backbet":
        table.emit("exchange.with-the-backbet", "must-play", spot=action.spot)
    elif count == HAND_SIZE:
        table.emit("exchange.all-five", "must-play", spot=action.spot, case="all-five")
    else:
        table.emit("exchange.before-deciding", "still-to-decide", spot=action.spot)
