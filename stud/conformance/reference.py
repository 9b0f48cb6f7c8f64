"""Answering a request with the reference engine."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from stud.conformance import caribbean_codec, codec
from stud.conformance.protocol import Json
from stud.engine import caribbean, poker
from stud.engine.checks import require_one_deck
from stud.engine.events import Event
from stud.engine.ranking import winners_among
from stud.errors import IllegalAction
from stud.play import positions, stages
from stud.play.actions import decode, decode_cards
from stud.play.queries import commits_to_play
from stud.play.transcript import Transcript

_AMPLE_BALANCE = 10**20


@dataclass(frozen=True)
class ReferenceRun:
    """The answer to a request, with the events and the states that led to it."""

    answer: Json
    events: Sequence[Event] = ()
    hands: Sequence[poker.Hand] = ()  # before each action, and after the last that was legal
    refusal: IllegalAction | None = None
    table: caribbean.Table | None = None  # once it is settled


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
    for key, order in codec.winner_keys(request["game"]).items():
        ranked = dict(enumerate(map(order.rank, hands)))
        answer[key] = winners_among(ranked)
        if not order.low:
            answer["categories"] = [hand.category.value for hand in ranked.values()]
    return ReferenceRun(answer)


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
    return ReferenceRun({"won": [seat.won for seat in hand.seats]}, hand.events, [hand])


def _settle(request: Json) -> ReferenceRun:
    rules, spots = caribbean_codec.decode_rules(request), request["spots"]
    table = caribbean.start(rules, _AMPLE_BALANCE, caribbean.Jackpot(request["meter"]))
    events: list[Event] = []
    for action in _round(request, rules):
        table = caribbean.apply(table, action)
        events += table.events
    played = table.spots[: len(spots)]
    answer: Json = {
        "net": [spot.returned - spot.ante - spot.backbet - spot.fee for spot in played],
        "prizes": [spot.prize for spot in played],
    }
    if "side_bets" in request["rules"]:
        answer["side_bet_returns"] = [
            {bet.id: bet.returned for bet in spot.side_bets if bet.id != caribbean.JACKPOT}
            for spot in played
        ]
    restarted = any(event.kind == "meter-reset" for event in events)
    if "meter" in request["rules"] and not (restarted and rules.meter_reset is None):
        answer["meter_after"] = table.jackpot.meter
    return ReferenceRun(answer, events, table=table)


def _round(request: Json, rules: caribbean.Rules) -> Iterator[caribbean.Action]:
    spots = request["spots"]
    yield from (caribbean.Ante(at, spot["ante"]) for at, spot in enumerate(spots))
    for at, spot in enumerate(spots):
        yield from (caribbean.SideBet(at, *bet) for bet in caribbean_codec.bets_on(spot).items())
    hands = tuple(decode_cards(spot["cards"]) for spot in spots)
    yield caribbean.Deal(hands, decode_cards(request["dealer"]))
    for at, spot in enumerate(spots):
        discards, drawn = (spot.get("exchange", {}).get(key, ()) for key in ("discards", "drawn"))
        if discards:
            yield caribbean.Exchange(at, decode_cards(discards), decode_cards(drawn))
        if spot["decision"] == "fold":
            yield caribbean.Fold(at)
        elif not (discards and rules.exchange and commits_to_play(rules.exchange, len(discards))):
            yield caribbean.Play(at)


_OPERATIONS: dict[str, Callable[[Json], ReferenceRun]] = {
    "compare": _compare,
    "bring-in": _opener,
    "first-to-act": _opener,
    "legal-actions": _play,
    "divide-pots": _divide_pots,
    "play": _play,
    "settle": _settle,
}
