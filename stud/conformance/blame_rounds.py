"""The clauses to blame when a Caribbean round goes wrong step by step, the likeliest first."""

from collections.abc import Iterator, Sequence

from stud.conformance.blame_caribbean import of_a_round
from stud.conformance.caribbean_codec import encode_spot
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.reference import ReferenceRun, rule_on
from stud.engine.caribbean import Outcome, Phase, Table
from stud.play.actions import encode_cards

_RULINGS = {Outcome.VOID: "irregular.void", Outcome.DEAD: "irregular.dead-hand"}
_AFTER_AN_EXCHANGE = ("exchange.before-deciding", "exchange.all-five", "exchange.with-the-backbet")
_BUTTONS = ("caribbean.re-bet", "caribbean.clear")
_FED = "jackpot.contribution"


def of_the_steps(case: Case, reply: Json) -> list[str]:
    return list(dict.fromkeys(_suspects(case.request, case.reference, reply)))


def _suspects(request: Json, reference: ReferenceRun, reply: Json) -> Iterator[str]:
    tables, refused, answer = reference.tables, reply.get("refused"), reference.answer
    if isinstance(refused, int) and refused < len(tables) - 1:
        yield from _of_a_legal_step(request, tables, refused)
    elif reference.refusal:
        if request["actions"][len(tables) - 1]["do"] in ("play", "fold"):
            yield from _fired(tables[-1:], _AFTER_AN_EXCHANGE)
        yield reference.refusal.clause
    elif refused is not None:
        yield _order(tables[0]) if refused != "setup" else _seats(tables[0])
    elif any(answer.get(key) != reply.get(key) for key in ("phase", "spot")):
        yield from _fired(tables, (*_AFTER_AN_EXCHANGE, *_RULINGS.values()))
        yield _order(tables[0])
    elif Case("", request, checked_keys=[*answer.keys() - {"balance"}]).is_answered_by(reply):
        yield from _fired(tables, (*_BUTTONS, *_RULINGS.values()))
        yield "caribbean.balance"
    else:
        yield from _of_the_results(request, reference, reply)


def _fired(tables: Sequence[Table], among: Sequence[str]) -> list[str]:
    applied = {event.clause for table in tables for event in table.events}
    return [clause for clause in among if clause in applied]


def _order(table: Table) -> str:
    return "live.decisions" if table.rules.live else "caribbean.decision-order"


def _ante(table: Table) -> str:
    return "live.bets" if table.rules.live else "caribbean.ante"


def _seats(table: Table) -> str:
    return "live.seats" if table.rules.live else "caribbean.hands"


def _of_a_legal_step(request: Json, tables: Sequence[Table], at: int) -> Iterator[str]:
    """Why an engine might refuse the step of that index, which the rules allow."""
    step, before, after = request["actions"][at], tables[at], tables[at + 1]
    rules = before.rules
    if "balance" in request and not after.balance:
        yield "caribbean.balance"
    match step["do"]:
        case "ante":
            if step["to"] == rules.min_ante:
                yield "caribbean.min-ante"
            if step["to"] == rules.max_ante:
                yield "caribbean.max-ante"
            if step["spot"]:
                yield _seats(before)
            yield after.events[0].clause
        case "play" | "fold":
            yield from _fired(tables[: at + 1], (*_AFTER_AN_EXCHANGE, *_RULINGS.values()))
            yield _order(before) if before.anted_spots[1:] else after.events[0].clause
        case "deal":
            yield from _fired(tables[: at + 1], _BUTTONS)
            yield _ante(before)
        case "exchange":
            yield "exchange.cards"
            if any(spot.discards for spot in before.spots):
                yield "exchange.stub"
        case _:
            yield after.events[0].clause
    if before.phase is Phase.SETTLED:
        yield from _fired([before], list(_RULINGS.values()))


def _of_the_results(request: Json, reference: ReferenceRun, reply: Json) -> Iterator[str]:
    """The last round is judged as `settle` would be, beside all that can have led up to it."""
    tables, answer = reference.tables, reference.answer
    opened = max(at for at, table in enumerate(tables) if table.phase is Phase.BETTING)
    spots = [tables[-1].spots[at] for at in tables[-1].anted_spots]
    if rulings := [_RULINGS[spot.outcome] for spot in spots if spot.outcome in _RULINGS]:
        yield from rulings
        if all(not spot.counts for spot in spots):
            return
    if answer["net"] != reply.get("net"):
        yield from _fired(tables[: opened + 1], _BUTTONS)
        if any(map(_changes_an_ante, tables, request["actions"])):
            yield _ante(tables[0])
    settle = _as_settle(request, tables[-1], tables[opened].jackpot.meter)
    counted = [at for at, spot in enumerate(spots) if spot.counts]
    theirs: Json = {"net": [], "prizes": []} | {
        key: [value[at] for at in counted if at < len(value)] if isinstance(value, list) else value
        for key, value in reply.items()
    }
    found = of_a_round(settle, rule_on(settle), theirs)
    earlier = [table for table in tables[:opened] if table.phase is Phase.SETTLED]
    astray = earlier or answer.get("meter_after") != reply.get("meter_after")
    if not (astray and "meter_after" in answer and answer["net"] == reply.get("net")):
        yield from found
        return
    if _is_within_the_stakes(reference, reply):
        yield _FED
    yield from _fired(tables, ["jackpot.reset"])
    yield from (clause for clause in found if clause != _FED)
    yield from _fired(earlier, list(_RULINGS.values()))
    yield "jackpot.meter"


def _is_within_the_stakes(reference: ReferenceRun, reply: Json) -> bool:
    """Whether the meter and the prizes are out by no more than all the bets could have added."""
    right, theirs = (
        [each.get("meter_after", 0), *each.get("prizes", ())] for each in (reference.answer, reply)
    )
    over = (table for table in reference.tables if table.phase is Phase.SETTLED)
    staked = sum(bet.stake for table in over for spot in table.spots for bet in spot.side_bets)
    return all(abs(one - other) <= staked for one, other in zip(right, theirs, strict=False))


def _changes_an_ante(before: Table, step: Json) -> bool:
    opening = step["do"] == "ante" and before.phase is Phase.BETTING
    return opening and step["spot"] in before.anted_spots


def _as_settle(request: Json, table: Table, meter: int) -> Json:
    """The hands of a settled round that were neither void nor dead."""
    spots = []
    for spot in (table.spots[at] for at in table.anted_spots if table.spots[at].counts):
        drawn = [card for card in spot.cards if card not in spot.dealt]
        stakes = {bet.id: bet.stake for bet in spot.side_bets}
        exchange = (spot.discards, drawn) if drawn else None
        spots.append(encode_spot(spot.ante, spot.dealt, stakes, bool(spot.backbet), exchange))
    given = {"spots": spots, "dealer": encode_cards(table.dealer), "meter": meter}
    return {"op": "settle", "game": request["game"], "rules": request["rules"], **given}
