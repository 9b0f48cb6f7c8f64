"""A request as the steps of a scenario, with the reference's answer as its check."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from stud.cases.model import Step
from stud.cases.moves import moves_of
from stud.cases.writing import action_step, book_steps, round_steps, step, table_steps
from stud.common.money import CENT
from stud.conformance import codec
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.engine import poker
from stud.play.actions import decode, decode_cards
from stud.play.queries import way_of_dealing
from stud.spec.books import RuleBook, extend
from stud.spec.games import CARIBBEAN


def as_scenario(case: Case, book: RuleBook) -> list[Step]:
    """For a comparison, a hand or a Caribbean round."""
    request = case.request
    match request["op"]:
        case "compare":
            return list(_comparison(request, case.answer))
        case "settle" if case.reference.table:
            return list(_round(case, book))
    return [
        *book_steps(book, request["game"]),
        *setup_steps(request),
        *play_steps(case),
        _check(case),
    ]


def _round(case: Case, book: RuleBook) -> Iterator[Step]:
    table = case.reference.table
    assert table
    if "meter" not in case.request["rules"]:  # then the request's meter has been fed already
        book = extend(book, {CARIBBEAN.id: {"meter-contribution": "none"}}, book.id, "")
    if book.caribbean.live:
        table = replace(table, rules=replace(table.rules, live=True))
    yield from book_steps(book, CARIBBEAN.id)
    yield from round_steps(table, case.request["meter"])
    if "meter_after" in case.answer:
        yield step("meter-now", amount=case.answer["meter_after"] * CENT)


def _comparison(request: Json, answer: Json) -> Iterator[Step]:
    """A scenario reads its hands in one order: the first on which the answer has winners."""
    orders = codec.winner_keys(request["game"])
    key = next(key for key in orders if key in answer)
    if orders[key].low:
        yield step("order", order=orders[key].id)
    for number, hand in enumerate(request["hands"], 1):
        yield step("hand", number=number, cards=decode_cards(hand))
    for number, hand in enumerate(request["hands"], 1):
        yield step("ranks-as", number=number, category=orders[key].rank(decode_cards(hand)).kind)
    match answer[key]:
        case []:
            yield step("no-hand-wins")
        case [winner]:
            yield step("hand-wins", number=winner + 1)
        case _:
            yield step("hands-tie")


def setup_steps(request: Json) -> Iterator[Step]:
    """The table as the request gives it, even if the rules refuse it."""
    given = request["table"]
    table, bring_in = codec.decode_table(given), given["bring_in"]
    small, big = table.spread or (table.small_bet or bring_in, table.big_bet or bring_in)
    stakes = poker.Stakes(table.structure, given["ante"], bring_in, small, big)
    return table_steps(request["game"], table, stakes, request["stacks"])


def play_steps(case: Case) -> Iterator[Step]:
    """One step for each action, so that an action's number is its step's."""
    played = zip(case.reference.hands, map(decode, case.request["actions"]), strict=False)
    return filter(None, (action_step(hand, action) for hand, action in played))


def _check(case: Case) -> Step:
    reference = case.reference
    hand = reference.hands[-1]
    if reference.refusal:
        return step("refused", clause=reference.refusal.clause)
    if case.request["op"] == "play" or hand.phase is poker.Phase.OVER:
        return step("stacks-now", amounts=list(map(Decimal, hand.stacks)))
    if hand.to_act is None:
        return step("next-street", way=way_of_dealing(hand))
    return step("may-only", seat=hand.to_act + 1, moves=moves_of(hand, hand.to_act))
