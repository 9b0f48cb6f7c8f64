"""Caribbean Stud's rules and spots as the protocol's JSON, and back. Sums are in cents."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from stud.conformance.protocol import Json
from stud.engine import caribbean
from stud.engine.caribbean import JACKPOT, MeterShare, Odds, SideBetTerms
from stud.hands.cards import Card
from stud.hands.high import Category
from stud.play.actions import encode_cards
from stud.spec.books import RuleBook, load_rules

MOST_PLAIN_HANDS = 3  # without the extra `live-table`
_PLAIN = ("max_hands", "min_ante", "max_ante", "max_payout")


def encode_rules(book: RuleBook, added: Collection[str] = ()) -> Json:
    """What every adapter can read, and those of the `added` keys for which the book has a value."""
    at_the_table = "live_table" in added
    rules = book.caribbean_rules(live=True) if at_the_table else book.caribbean
    bet = rules.jackpot_bet
    plain: Json = {name: getattr(rules, name) for name in _PLAIN} | {
        "side_bet": bet.least,
        "folded_hand_collects": "folded" not in bet.lost_if,
        "pays": {hand.value: rules.pays[hand] for hand in Category},
        "jackpot": {hand.value: _encode_prize(prize) for hand, prize in bet.prizes.items()},
    }
    if not at_the_table:
        plain["max_hands"] = min(rules.max_hands, MOST_PLAIN_HANDS)
    return plain | {key: value for key, value in additions(book).items() if key in added}


def additions(book: RuleBook) -> Json:
    """Each key of `rules` that needs an extra, if the house has any use for it."""
    rules, live = book.caribbean, book.file.caribbean.venue != "online"
    bets, exchange, share = rules.side_bets.values(), rules.exchange, rules.meter_contribution
    meter = {"reset": rules.meter_reset, "contribution": None if share is None else float(share)}
    has_a_meter = any(isinstance(p, MeterShare) for bet in bets for p in bet.prizes.values())
    envy = {bet.id: {hand.value: sum for hand, sum in bet.envy.items()} for bet in bets if bet.envy}
    found = {
        "live_table": live,
        "side_bets": {bet.id: _encode_bet(bet) for bet in rules.other_side_bets},
        "exchange": exchange and {"fees": list(exchange.fees), "when": exchange.when},
        "meter": has_a_meter and {*meter.values()} != {None} and meter,
        "envy": live and envy,
    }
    return {key: value for key, value in found.items() if value}


def _encode_bet(bet: SideBetTerms) -> Json:
    return {
        "cards": bet.cards,
        "least": bet.least,
        "most": bet.most,
        "lost_if": sorted(bet.lost_if),
        "pays": {hand.value: _encode_prize(prize) for hand, prize in bet.prizes.items()},
    }


def _encode_prize(prize: int | MeterShare | Odds) -> Json:
    if isinstance(prize, Odds):
        return {"odds": prize.to_one}
    return {"amount": prize} if isinstance(prize, int) else {"percent": float(prize.percent)}


def decode_rules(request: Json) -> caribbean.Rules:
    given = request["rules"]
    exchange, meter = given.get("exchange"), given.get("meter", {})
    jackpot = {
        "cards": "hand",
        "least": given["side_bet"],
        "most": given["side_bet"],
        "lost_if": () if given["folded_hand_collects"] else ["folded"],
        "pays": given["jackpot"],
    }
    jackpot_bet, *others = (
        _decode_bet(id, bet, given.get("envy", {}).get(id, {}))
        for id, bet in {JACKPOT: jackpot, **given.get("side_bets", {})}.items()
    )
    share = meter.get("contribution")
    return replace(
        load_rules().caribbean,
        **{name: given[name] for name in _PLAIN},
        live=given.get("live_table", False),
        pays={Category(hand): odds for hand, odds in given["pays"].items()},
        jackpot_bet=jackpot_bet,
        other_side_bets=tuple(others),
        exchange=exchange and caribbean.ExchangeTerms(tuple(exchange["fees"]), exchange["when"]),
        meter_reset=meter.get("reset"),
        meter_contribution=None if share is None else Decimal(str(share)),
    )


def _decode_bet(id: str, bet: Json, envy: Json) -> SideBetTerms:
    return SideBetTerms(
        id=id,
        name=id,
        cards=bet["cards"],
        least=bet["least"],
        most=bet["most"],
        prizes={Category(hand): _decode_prize(prize) for hand, prize in bet["pays"].items()},
        lost_if=frozenset(bet["lost_if"]),
        envy={Category(hand): amount for hand, amount in envy.items()},
    )


def _decode_prize(prize: Json) -> int | MeterShare | Odds:
    if "odds" in prize:
        return Odds(prize["odds"])
    return prize.get("amount") or MeterShare(Decimal(str(prize["percent"])))


def encode_spot(
    ante: int,
    cards: Sequence[Card],
    stakes: Mapping[str, int] | None = None,
    plays: bool = True,
    exchange: tuple[Sequence[Card], Sequence[Card]] | None = None,
) -> Json:
    """One hand as it was dealt, its side bets by id, any discards and draw, and its decision."""
    others = dict(stakes or {})
    spot = {
        "ante": ante,
        "side_bet": others.pop(JACKPOT, None) is not None,
        "cards": encode_cards(cards),
        "decision": "play" if plays else "fold",
    }
    if others:
        spot["side_bets"] = others
    if exchange:
        spot["exchange"] = dict(
            zip(("discards", "drawn"), map(encode_cards, exchange), strict=True)
        )
    return spot


def bets_on(spot: Json) -> dict[str, int | None]:
    """The stake of each side bet on an encoded spot. The jackpot bet's is left to the rules."""
    return {**({JACKPOT: None} if spot["side_bet"] else {}), **spot.get("side_bets", {})}
