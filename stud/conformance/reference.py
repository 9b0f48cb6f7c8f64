"""Answering a request with the reference engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from stud.conformance import caribbean_codec, codec, round_codec
from stud.conformance.protocol import Json
from stud.engine import caribbean, poker
from stud.engine.checks import require_one_deck
from stud.engine.events import Event
from stud.engine.ranking import deciding_point, reading, winners_among
from stud.errors import IllegalAction
from stud.hands.cards import known
from stud.hands.high import RankedHand
from stud.play import positions, stages
from stud.play.actions import decode, decode_cards
from stud.play.transcript import Transcript

_AMPLE_BALANCE = 10**20
_ANY_TABLE = poker.Table(small_bet=4, big_bet=8, ante=1, bring_in=2)


@dataclass(frozen=True)
class ReferenceRun:
    """The answer to a request, with the events and the states that led to it."""

    answer: Json
    events: Sequence[Event] = ()
    hands: Sequence[poker.Hand] = ()  # before each action, and after the last that was legal
    refusal: IllegalAction | None = None
    table: caribbean.Table | None = None  # after the last action
    tables: Sequence[caribbean.Table] = ()  # of a `round`, as `hands` are of a hand
    compared: Sequence[Sequence[tuple[RankedHand, int]]] = ()  # by order: each hand, and its size

    @property
    def clauses(self) -> frozenset[str]:
        """Every clause that the engine applied on its way to the answer."""
        events = list(self.events)
        for hands in self.compared:
            events += (event for hand in hands for event in reading(*hand))
            if hands[1:]:
                events.append(deciding_point(hand for hand, _ in hands))
        return _shared(frozenset(each.clause for each in (*events, self.refusal) if each))


@cache
def _shared(clauses: frozenset[str]) -> frozenset[str]:
    """Thousands of cases apply the same clauses, and keep one set between them."""
    return clauses


def rule_on(request: Json) -> ReferenceRun:
    """Run a request on the reference engine. Anything illegal is answered with `refused`."""
    try:
        return _OPERATIONS[request["op"]](request)
    except IllegalAction as refusal:
        return ReferenceRun({"refused": "setup"}, refusal=refusal)


def _compare(request: Json) -> ReferenceRun:
    hands = [decode_cards(hand) for hand in request["hands"]]
    for cards in hands:
        require_one_deck(cards)
    answer: Json = {}
    compared = []
    for key, order in codec.winner_keys(request["game"]).items():
        ranked = dict(enumerate(map(order.rank, hands)))
        compared.append([(hand, len(hands[at])) for at, hand in ranked.items()])
        answer[key] = winners_among(ranked)
        if not order.low:
            answer["categories"] = [hand.category.value for hand in ranked.values()]
    return ReferenceRun(answer, compared=compared)


def _opener(request: Json) -> ReferenceRun:
    boards = request.get("boards") or [[card] for card in request["upcards"]]
    by_seat = dict(enumerate(map(decode_cards, boards)))
    seat, why = poker.opener(codec.decode_poker_rules(request), by_seat)
    return ReferenceRun({"seat": seat}, [why])


def _play(request: Json) -> ReferenceRun:
    rules, table = codec.decode_poker_rules(request), codec.decode_table(request["table"])
    transcript = Transcript([poker.start(rules, table, request["stacks"])])
    for index, action in enumerate(request["actions"]):
        try:
            transcript.act_with_implied_burns(decode(action))
        except IllegalAction as refusal:
            return ReferenceRun({"refused": index}, hands=transcript.hands, refusal=refusal)
    hand = transcript.hand
    answer = (
        {"stacks": list(hand.stacks)} if request["op"] == "play" else codec.encode_choices(hand)
    )
    return ReferenceRun(answer, transcript.events, transcript.hands)


def _divide_pots(request: Json) -> ReferenceRun:
    rules = codec.decode_poker_rules(request)
    seats = (
        positions.seat(
            rules,
            decode_cards(seat["cards"] or ()),
            stack=0 if seat["all_in"] else 1,
            ante=seat["ante"],
            paid=seat["paid"],
            status=poker.Status.SHOWN if seat["cards"] else poker.Status.FOLDED,
        )
        for seat in request["seats"]
    )
    hand = stages.award(positions.at_showdown(rules, seats))
    shown = [known(hand.seats[seat].cards) for seat in hand.live_seats]
    orders = rules.pot_orders if shown[1:] else ()
    compared = [[(order.rank(cards), len(cards)) for cards in shown] for order in orders]
    answer = {"won": [seat.won for seat in hand.seats]}
    return ReferenceRun(answer, hand.events, [hand], compared=compared)


def _deal(request: Json) -> ReferenceRun:
    rules, street = codec.decode_poker_rules(request), request["street"]
    poker.start(rules, _ANY_TABLE, [100] * len(request["folded"]))  # it refuses too many seats
    numbers = [each.number for each in rules.streets]
    held = max((number for number in numbers if number < street), default=0)
    seats = (
        positions.seat(rules, [None] * held, stack=1)
        if folded is None
        else positions.seat(rules, [None] * folded, status=poker.Status.FOLDED)
        for folded in request["folded"]
    )
    hand = positions.before_street(rules, _ANY_TABLE, seats, numbers.index(street))
    transcript = Transcript([hand])
    transcript.deal(lambda _hand, _seat, count: [None] * count)
    steps = list(map(codec.encode_dealer_step, transcript.actions, transcript.hands[1:]))
    return ReferenceRun({"stub": hand.stub, "steps": steps}, transcript.events, transcript.hands)


def _settle(request: Json) -> ReferenceRun:
    table, events = _caribbean_table(request), list[Event]()
    for step in round_codec.steps_of(request):
        table = caribbean.apply(table, round_codec.decode_step(step))
        events += table.events
    return ReferenceRun(_results(request, table), events, table=table)


def _round(request: Json) -> ReferenceRun:
    tables = [_caribbean_table(request)]
    for index, step in enumerate(request["actions"]):
        try:
            tables.append(caribbean.apply(tables[-1], round_codec.decode_step(step)))
        except IllegalAction as refusal:
            return ReferenceRun({"refused": index}, refusal=refusal, tables=tables)
    table, events = tables[-1], [event for table in tables[1:] for event in table.events]
    answer: Json = {"phase": table.phase.value}
    if table.phase is caribbean.Phase.DECIDING:
        answer["spot"] = table.to_act
    elif table.phase is caribbean.Phase.SETTLED:
        answer |= _results(request, table)
    if "balance" in request:
        answer["balance"] = table.balance
    return ReferenceRun(answer, events, table=table, tables=tables)


def _caribbean_table(request: Json) -> caribbean.Table:
    rules, balance = caribbean_codec.decode_rules(request), request.get("balance", _AMPLE_BALANCE)
    return caribbean.start(rules, balance, caribbean.Jackpot(request["meter"]))


def _results(request: Json, table: caribbean.Table) -> Json:
    """What a round that is over has paid to each hand."""
    spots = [table.spots[at] for at in table.anted_spots]
    returns = list(map(_side_bet_returns, spots))
    answer: Json = {
        "net": [
            spot.net - sum(back[bet.id] - bet.stake for bet in spot.side_bets)
            for spot, back in zip(spots, returns, strict=True)
        ],
        "prizes": [back.pop(caribbean.JACKPOT, 0) for back in returns],
    }
    if "side_bets" in request["rules"]:
        answer["side_bet_returns"] = returns
    restarted = any(event.kind == "meter-reset" for event in table.events)
    if "meter" in request["rules"] and not (restarted and table.rules.meter_reset is None):
        answer["meter_after"] = table.jackpot.meter
    return answer


def _side_bet_returns(spot: caribbean.Spot) -> dict[str, int]:
    void = spot.outcome is caribbean.Outcome.VOID
    return {bet.id: bet.stake if void else bet.returned for bet in spot.side_bets}


_OPERATIONS: dict[str, Callable[[Json], ReferenceRun]] = {
    "compare": _compare,
    "bring-in": _opener,
    "first-to-act": _opener,
    "legal-actions": _play,
    "divide-pots": _divide_pots,
    "play": _play,
    "settle": _settle,
    "round": _round,
    "deal": _deal,
}
