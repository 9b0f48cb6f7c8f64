"""Who gets each pot: the best hand, the high and the low halves, ties, and odd chips."""

from typing import Literal, NamedTuple

from stud.engine.poker import rake
from stud.engine.poker.pots import Pot, describe_pot
from stud.engine.poker.rules import Rules
from stud.engine.poker.state import Hand, Phase
from stud.engine.ranking import Holder, deciding_point, winners_among
from stud.hands.cards import Card, known
from stud.hands.high import RankedHand
from stud.hands.low import ace_low
from stud.hands.orders import HandOrder


class Share(NamedTuple):
    """A whole pot or one half of it, and the seats that divide it equally."""

    order: HandOrder  # which also decides any odd chip among them
    amount: int
    winners: list[int]
    half: Literal["high", "low"] | None = None


def award(hand: Hand) -> None:
    """End the hand: take the rake, then push each pot, the last side pot first."""
    pots = rake.take(hand)
    for number, pot in reversed(list(enumerate(pots))):
        if len(pots) > 1:
            hand.emit_all(describe_pot(number, pot))
        push(hand, pot)
    hand.phase, hand.to_act, hand.to_show = Phase.OVER, None, ()


def winning_clause(rules: Rules) -> str:
    """The clause that says which hand wins in this game."""
    if len(rules.pot_orders) > 1:
        return "pot.high-low"
    return "pot.lowest-hand" if rules.pot_orders[0].low else "pot.best-hand"


def _ranked(hand: Hand, order: HandOrder, seats: tuple[int, ...]) -> dict[int, RankedHand]:
    return {seat: hand.ranked(seat, order) for seat in seats}


def _winners(hand: Hand, order: HandOrder, seats: tuple[int, ...]) -> list[int]:
    return winners_among(_ranked(hand, order, seats))


def shares_of(hand: Hand, pot: Pot) -> list[Share]:
    """How a contested pot is divided. It is halved only if the halves go to different winners."""
    first, *second = hand.rules.pot_orders
    winners = _winners(hand, first, pot.claimants)
    lows = _winners(hand, second[0], pot.claimants) if second else []
    if not lows or lows == winners:
        return [Share(first, pot.amount, winners)]
    low_half = pot.amount // 2
    return [
        Share(first, pot.amount - low_half, winners, "high"),
        Share(second[0], low_half, lows, "low"),
    ]


def push(hand: Hand, pot: Pot) -> None:
    """Pay one pot to the best hands among its claimants."""
    if len(pot.claimants) == 1:
        _pay(hand, pot.claimants[0], pot.amount, "pot.uncontested", "won-uncontested")
        return
    holders: list[Holder] = [("seat", seat) for seat in pot.claimants]
    for order in hand.rules.pot_orders:
        hand.emit_all(deciding_point(_ranked(hand, order, pot.claimants).values(), holders))
    shares = shares_of(hand, pot)
    if len(hand.rules.pot_orders) > 1:
        _say_how_it_is_divided(hand, pot, shares)
    for share in shares:
        if len(share.winners) > 1:
            _split(hand, share)
            continue
        case = share.half or ("lowest" if share.order.low else None)
        which = {"case": case} if case else {}
        _pay(hand, share.winners[0], share.amount, winning_clause(hand.rules), "won", **which)


def _say_how_it_is_divided(hand: Hand, pot: Pot, shares: list[Share]) -> None:
    low_order, winners = hand.rules.pot_orders[1], shares[0].winners
    if len(shares) > 1:
        halves = {"pot": pot.amount, "big": shares[0].amount, "small": shares[1].amount}
        if pot.amount % 2:
            hand.emit("pot.odd-chip-to-high", "pot-halved", **halves, case="uneven")
        else:
            hand.emit("pot.high-low", "pot-halved", **halves)
    elif not _winners(hand, low_order, pot.claimants):
        if elsewhere := _winners(hand, low_order, tuple(hand.live_seats)):
            hand.emit("pot.low-per-pot", "low-has-no-claim", seat=elsewhere[0], pot=pot.amount)
        hand.emit("pot.no-low", "high-takes-all", pot=pot.amount)
    elif len(winners) == 1:
        hand.emit("pot.scoop", "scooped", seat=winners[0], pot=pot.amount)
    else:
        hand.emit("pot.tied-both-ways", "tied-both-ways", seats=winners, pot=pot.amount)


def _split(hand: Hand, share: Share) -> None:
    amount, winners = share.amount, share.winners
    each, odd_chips = divmod(amount, len(winners))
    sums = {"count": len(winners), "share": each, "shared": amount - odd_chips}
    odd = {"rest": odd_chips, "case": "uneven" if odd_chips else None}
    clause = "pot.quartering" if share.half else "pot.split"
    kind = {"high": "high-split", "low": "low-split", None: "pot-split"}[share.half]
    hand.emit(clause, kind, seats=winners, pot=amount, **sums, **odd)
    which = {"case": share.half} if share.half else {}
    for seat in winners:
        _pay(hand, seat, each, clause, "won-share", **which)
    if odd_chips:
        _give_odd_chips(hand, share, odd_chips)


def odd_chip_rule(rules: Rules, order: HandOrder) -> tuple[str, str]:
    """The clause on an odd chip between hands that are equal under `order`, and its option."""
    if order.low:
        return "pot.odd-chip-low", rules.odd_chip_low
    return "pot.odd-chip", rules.odd_chip


def odd_chip_card(hand: Hand, seat: int, order: HandOrder) -> Card:
    """The card with which a winner under `order` competes for an odd chip."""
    cards, (_, rule) = known(hand.cards_of(seat)), odd_chip_rule(hand.rules, order)
    if rule == "high-card-in-best-five":
        cards = order.rank(cards).best
    own = set(cards) - {*hand.common}  # a common card is in every hand, so it can favour none
    return order.best_card(own) if rule == "low-card" else order.highest_card(own)


def _give_odd_chips(hand: Hand, share: Share, odd_chips: int) -> None:
    winners, (clause, rule) = share.winners, odd_chip_rule(hand.rules, share.order)
    if rule == "first-seat":
        _pay(hand, winners[0], odd_chips, clause, "odd-chips-by-seat", seats=winners)
        return
    cards = {seat: odd_chip_card(hand, seat, share.order) for seat in winners}
    in_order = sorted(
        winners,
        key=lambda seat: ace_low(cards[seat]) if share.order.low else cards[seat],
        reverse=rule != "low-card",
    )
    kind = "odd-chip-by-low-card" if rule == "low-card" else "odd-chip-by-card"
    suits_told = False
    for seat in in_order[:odd_chips]:
        other = in_order[odd_chips]  # the best of those who get none
        card, beaten = cards[seat], cards[other]
        case = "by-suit" if card.rank == beaten.rank and not suits_told else None
        suits_told = card.rank == beaten.rank
        _pay(hand, seat, 1, clause, kind, card=card, other=other, beaten=beaten, case=case)


def _pay(hand: Hand, number: int, amount: int, clause: str, kind: str, **data: object) -> None:
    seat = hand.seat_to_change(number)
    seat.stack += amount
    seat.won += amount
    hand.emit(clause, kind, seat=number, amount=amount, **data)
