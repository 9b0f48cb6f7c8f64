"""A request as the steps of a scenario, with the reference's answer as its check."""

from collections.abc import Iterator
from decimal import Decimal

from stud.cases.model import Step
from stud.cases.moves import moves_of
from stud.cases.writing import book_steps, step
from stud.conformance import wire
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.engine import poker
from stud.engine.poker.dealing import way_of_dealing
from stud.engine.poker.limits import bet_name
from stud.money import CENT, Percent
from stud.spec.books import RuleBook

_SAID = {
    "bring-in": "brings-it-in",
    "check": "checks",
    "call": "calls",
    "fold": "folds",
    "show": "shows",
    "muck": "mucks",
}


def as_scenario(case: Case, book: RuleBook) -> list[Step]:
    """For a comparison, a hand or a Caribbean round."""
    request = case.request
    match request["op"]:
        case "compare":
            return list(_comparison(request, case.answer))
        case "settle":
            return [*book_steps(book, "caribbean"), *_round(request, case.answer)]
    return [
        *book_steps(book, request["game"]),
        *table_steps(request),
        *play_steps(case),
        _check(case),
    ]


def _comparison(request: Json, answer: Json) -> Iterator[Step]:
    for number, hand in enumerate(request["hands"], 1):
        yield step("hand", number=number, cards=wire.cards_in(hand))
    for number, category in enumerate(answer["categories"], 1):
        yield step("ranks-as", number=number, category=category)
    winner, *others = answer["winners"]
    yield step("hands-tie") if others else step("hand-wins", number=winner + 1)


def table_steps(request: Json) -> Iterator[Step]:
    table, game = request["table"], request["game"]
    if table["small_bet"]:
        small, big = Decimal(table["small_bet"]), Decimal(table["big_bet"])
        yield step("limit-game", game=game, small=small, big=big)
    else:
        yield step("no-limit-game", game=game)
    yield step("ante", amount=Decimal(table["ante"]))
    yield step("bring-in", amount=Decimal(table["bring_in"]))
    if rake := table.get("rake"):
        percent = Percent(Decimal(str(rake["percent"])))
        yield step("rake", percent=percent, amount=Decimal(rake["cap"]))
    yield from [step("tournament-final")] * table.get("tournament_final", False)
    yield step("stacks", amounts=list(map(Decimal, request["stacks"])))


def play_steps(case: Case) -> Iterator[Step]:
    """One step for each action, so that an action's number is its step's."""
    for action, hand in zip(case.request["actions"], case.ruled.hands, strict=False):
        seat = action.get("seat", 0) + 1
        match action["do"]:
            case "deal":
                yield step("seat-dealt", seat=seat, cards=wire.cards_in(action["cards"]))
            case "common":
                yield step("common-card", cards=wire.cards_in(action["cards"]))
            case "bet":
                betting = hand.phase is poker.Phase.BETTING
                name = bet_name(hand) if betting else "bet"
                yield step(f"{name}s", seat=seat, amount=Decimal(action["to"]))
            case do:
                yield step(_SAID[do], seat=seat)


def _check(case: Case) -> Step:
    ruled = case.ruled
    hand = ruled.hands[-1]
    if ruled.refusal:
        return step("refused", clause=ruled.refusal.clause)
    if case.request["op"] == "play" or hand.phase is poker.Phase.OVER:
        return step("stacks-now", amounts=list(map(Decimal, hand.stacks)))
    if hand.to_act is None:
        return step("next-street", way=way_of_dealing(hand))
    return step("may-only", seat=hand.to_act + 1, moves=moves_of(hand, hand.to_act))


def _round(request: Json, answer: Json) -> Iterator[Step]:
    spots, price = list(enumerate(request["spots"], 1)), request["rules"]["side_bet"]
    yield step("caribbean", amount=sum(3 * spot["ante"] + price for _, spot in spots) * CENT)
    yield step("meter", amount=request["meter"] * CENT)
    yield from (step("spot-will-get", spot=n, cards=wire.cards_in(s["cards"])) for n, s in spots)
    yield step("dealer-will-get", cards=wire.cards_in(request["dealer"]))
    yield from (step("antes", spot=n, amount=spot["ante"] * CENT) for n, spot in spots)
    yield from (step("jackpot-bet", spot=n) for n, spot in spots if spot["side_bet"])
    yield step("presses", button="deal")
    yield from (step(f"{spot['decision']}s-spot", spot=n) for n, spot in spots)
    for (n, spot), net, prize in zip(spots, answer["net"], answer["prizes"], strict=True):
        yield step("nets", spot=n, net=(net + prize - price * spot["side_bet"]) * CENT)
