"""Each operation is enough alone. This is a part of the measurement that `make alone` makes."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from stud import load_rules
from stud.conformance.case import Case
from stud.conformance.declarations import undeclared
from stud.conformance.fuzz import fuzz
from stud.conformance.protocol import OPERATIONS, Handshake
from stud.conformance.reference import rule_on
from stud.conformance.rival_hands import close_calls, whole_order
from stud.conformance.session import CaseVerdict, Session, judge, weighed
from stud.conformance.whole_orders import further_cases
from stud.hands.high import Category, rank_hand
from stud.hands.orders import EIGHT_OR_BETTER, HIGH, LOW
from stud.model.evaluation import FormalModel
from stud.spec.formal import theories
from stud.spec.games import GAMES
from tests.conformance import wrong_readings
from tests.conformance.alone import measure
from tests.conformance.alone.engine_search import WRONG_ENGINES, reply_to
from tests.conformance.alone.model_adapter import ModelAdapter
from tests.conformance.alone.mutant_search import every_mutant, told_apart
from tests.conformance.alone.witnesses import witnesses
from tests.conformance.conftest import InProcess, suite_of
from tests.conftest import plant

SETTLES = {"games": ["caribbean"], "operations": ["settle"]}
HANDS, SEED = 40, 2


def hello(operations, games=tuple(GAMES), **more):
    return Handshake(id="", protocol=1, name="x", games=[*games], operations=[*operations], **more)


@pytest.mark.parametrize("name", wrong_readings.ONCE_MISSED)
def test_a_misread_hand_is_caught_and_blamed_through_settle_alone(name):
    clause, fault = wrong_readings.ONCE_MISSED[name]
    cases = [case for case in suite_of("as-written") if case.id.startswith("close.caribbean.")]
    assert not any(undeclared(hello(["settle"], ["caribbean"]), case.request) for case in cases)
    with plant(*fault):
        replies = list(map(reply_to, cases))
    assert {result.clause for result in weighed([*map(judge, cases, replies)])} == {None, clause}


@pytest.mark.sweep
@pytest.mark.parametrize("name", wrong_readings.ONCE_MISSED)
def test_a_thousand_random_rounds_catch_it_too(name):
    clause, fault = wrong_readings.ONCE_MISSED[name]
    with Session(lambda: InProcess(SETTLES, fault), 5) as session:
        last = fuzz(session, load_rules(), 1000, 0, lambda _: None).results[-1]
    assert (last.verdict, last.clause) == (CaseVerdict.FAIL, clause)


@pytest.mark.parametrize("size", [5, 7])
def test_the_close_calls_have_each_deciding_card_of_each_kind_in_both_seats(size):
    found = set()
    for pair in close_calls(HIGH, size):
        one, other = hands = [rank_hand(cards) for cards in pair]
        assert len({*pair[0], *pair[1]}) == 2 * size
        if one.category is other.category:
            ranks = zip(one.strength[1:], other.strength[1:], strict=True)
            place = next((at for at, (a, b) in enumerate(ranks) if a != b), None)
            found.add((one.category, place, hands.index(max(hands))))
    deciding = wrong_readings.DECIDING.items()
    assert found >= {(kind, at, seat) for kind, ats in deciding for at in ats for seat in (0, 1)}
    # No deck has two equal sets of three.
    with_a_set = {Category.THREE_OF_A_KIND, Category.FULL_HOUSE, Category.FOUR_OF_A_KIND}
    assert {kind for kind, place, _ in found if place is None} == {*Category} - with_a_set


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("order", "size", "count"), [(HIGH, 5, 7462), (HIGH, 7, 4824), (EIGHT_OR_BETTER, 7, 56)]
)
def test_the_whole_order_has_each_strength_and_each_step_that_a_deck_holds(order, size, count):
    met = {tuple(map(order.strength, pair)) for pair in whole_order(order, size)}
    ladder = sorted({strength for pair in met for strength in pair})
    assert len(ladder) == count
    for weaker, stronger in (*pairwise(ladder), *zip(ladder, ladder, strict=True)):
        in_a_deck = max(Counter((*weaker[1:], *stronger[1:])).values()) <= 4
        # Seven cards need two more each, which the lowest kickers leave no room for.
        if in_a_deck and (size == 5 or order.low or min(weaker[-1], stronger[-1]) > 3):
            assert {(weaker, stronger), (stronger, weaker)} <= met


@pytest.mark.sweep
def test_the_whole_order_of_razz_has_every_low_that_seven_cards_can_make():
    lows = {LOW.rank(tuple(cards)) for pair in whole_order(LOW, 7) for cards in pair}
    # Five ranks of 13; four, with any one paired; three, with any two; and two, the lower tripled.
    assert Counter(low.category for low in lows) == {
        Category.HIGH_CARD: 1287, Category.PAIR: 715 * 4, Category.TWO_PAIR: 286 * 3,
        Category.FULL_HOUSE: 78,
    }  # fmt: skip


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "declared", "wanted", "through"),
    [
        ("caribbean", ["settle"], (), {"settle"}),
        ("caribbean", ["round"], (), {"round"}),
        ("caribbean", OPERATIONS, (), set()),
        ("caribbean", ["compare", "settle"], ["order"], {"settle"}),
        ("five-card", ["play", "first-to-act"], (), {"play"}),
        (
            "five-card",
            ["play", "divide-pots", "legal-actions"],
            (),
            {"divide-pots", "legal-actions"},
        ),
        ("five-card", OPERATIONS, (), set()),
    ],
)
def test_each_order_goes_through_the_quickest_operation_declared(game, declared, wanted, through):
    cases = further_cases(load_rules(), hello(declared, [game]), wanted)
    assert {case.request["op"] for case in cases} == through
    assert all(case.is_answered_by(rule_on(case.request).answer) for case in cases[::211])


@pytest.mark.sweep
def test_an_engine_with_no_fixed_limit_gets_the_orders_at_a_table_that_it_has():
    adapter = hello(["play"], ["five-card"], structures={"five-card": ["pot-limit"]})
    cases = further_cases(load_rules(), adapter)[::97]
    assert {case.id.partition(".")[0] for case in cases} == {"order", "boards"}
    assert not any(undeclared(adapter, case.request) for case in cases)
    assert all(case.is_answered_by(rule_on(case.request).answer) for case in cases)


@pytest.mark.sweep
def test_an_answer_that_a_sweep_works_out_is_the_engines_under_other_options_too():
    carried = [case for case in suite_of(measure.OTHER_OPTIONS) if case.known]
    assert len(carried) > 10_000
    assert all(case.is_answered_by(rule_on(case.request).answer) for case in carried[::9])


@pytest.mark.sweep
def test_a_wrong_engine_that_one_operation_can_show_is_caught_through_it():
    """Each engine in one of its games, and only those that follow the usual book."""
    random, shown = Random(SEED), Counter()
    for engine in (engine for engine in WRONG_ENGINES if engine.house == "as-written"):
        in_one_game = engine._replace(games=[random.choice(engine.games)])
        for finding in measure.of_an_engine(in_one_game, HANDS, SEED):
            assert finding.caught_by, (finding.fault, finding.witness.request)
            shown[finding.op] += 1
    assert shown.keys() == {*OPERATIONS}
    assert shown.total() > 300


@pytest.mark.sweep
def test_so_is_a_sample_of_the_mutants():
    in_reach = [name for name in every_mutant() if not name.startswith("floor.")]
    names = Random(SEED).sample(in_reach, 40)
    findings = list(measure.of_mutants(names, HANDS, SEED, ["as-written"]))
    assert len(findings) > 40
    assert [(f.fault, f.op) for f in findings if not f.caught_by] == []


@pytest.mark.sweep
def test_the_model_as_an_adapter_is_right_until_it_is_mutated():
    adapter, pool = ModelAdapter(FormalModel(theories())), witnesses("as-written", HANDS, SEED)
    for case in (case for op in OPERATIONS for cases in pool[op][:12] for case in cases):
        refusal = case.reference.refusal  # the model counts neither cards nor seats
        if not refusal or refusal.clause not in ("deck.one-deck", "table.players"):
            assert case.is_answered_by(adapter.answer(case.request)), case.request


def test_the_measurement_sees_a_mutant_only_in_a_case_that_shows_it():
    def seen(*hands):
        request = {"op": "compare", "game": "five-card", "hands": [h.split() for h in hands]}
        return told_apart(["hands.wheel: holds(5) -> holds(6)"], [[Case("x", request)]])

    assert seen("As 2d 3c 4h 5s", "Kd Kh 9c 8s 7d")
    assert not seen("6s 2d 3c 4h 5s", "Kd Kh 9c 8s 7d")
