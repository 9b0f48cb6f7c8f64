"""The suite alone catches each deliberately wrong engine, and blames the rule that it breaks."""

from collections import Counter
from functools import cache

import pytest

from stud.conformance.declarations import needs_of
from stud.conformance.session import judge, weighed
from stud.spec.clauses import clauses
from tests.conformance import wrong_engines, wrong_family, wrong_tables
from tests.conformance.alone.engine_search import reply_to
from tests.conformance.conftest import (
    BETS_HOUSE,
    HIGH_CARD_HOUSE,
    LIVE_HOUSE,
    rounds_of,
    suite_of,
    thinned,
    with_fewer_rankings,
)
from tests.conftest import plant

HIGH_GAMES = {"seven-card", "five-card"}
OPENERS = {"bring-in", "first-to-act"}
BETTING = {"legal-actions", "play"}
POTS = {"divide-pots", "play"}
STUD_PLAY = OPENERS | BETTING | POTS | {"fixed-limit", "no-limit"}
# One game is enough for each. Under `as-written` no hand of seven-card stud may be mucked.
MUCKING = {name: e for name, e in wrong_engines.STUD.items() if e[0] == "pot.claimant"}
NOT_MUCKING = {name: e for name, e in wrong_engines.STUD.items() if name not in MUCKING}

# Each group of engines, with all that a case may need if it is to be put to them.
GROUPS = [
    (wrong_engines.RANKING, HIGH_GAMES | {"compare"}),
    (NOT_MUCKING, STUD_PLAY | {"seven-card"}),
    (MUCKING, STUD_PLAY | {"five-card"}),
    (wrong_engines.CARIBBEAN, {"caribbean", "settle"}),
    (wrong_family.RAZZ_HANDS, {"razz", "compare"}),
    (wrong_family.QUALIFIED_LOWS, {"stud-8", "compare"}),
    (wrong_family.RAZZ_PLAY, OPENERS | BETTING | POTS | {"razz", "fixed-limit"}),
    (wrong_family.SPLIT_POTS, OPENERS | POTS | {"stud-8", "fixed-limit"}),
    (wrong_family.SPLIT_POTS_PLAYED, {"play", "stud-8", "fixed-limit"}),
    (wrong_family.SPREAD_LIMIT, BETTING | {"seven-card", "spread-limit"}),
    (wrong_family.POT_LIMIT, BETTING | {"seven-card", "pot-limit", "round-pot-to"}),
    (wrong_family.FIVE_CARD_NO_LIMIT, BETTING | {"five-card", "no-limit"}),
    (
        wrong_family.HIGH_CARD,
        OPENERS | BETTING | {"five-card", "fixed-limit", "high-card-brings-in"},
    ),
    (wrong_family.RAKE, {"seven-card", "play", "fixed-limit", "short-handed-caps", "jackpot-drop"}),
]


@cache
def with_their_needs(house):
    cases = with_fewer_rankings(thinned(suite_of(house)))
    return [(case, {need.name for need in needs_of(case.request)}) for case in cases]


def cases_within(declared):
    house = HIGH_CARD_HOUSE if "high-card-brings-in" in declared else "as-written"
    return [case for case, needs in with_their_needs(house) if needs <= declared]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("clause", "fault", "declared"),
    [
        pytest.param(clause, fault, frozenset(declared), id=name)
        for engines, declared in GROUPS
        for name, (clause, fault) in engines.items()
    ],
)
def test_a_wrong_engine_is_caught_and_its_rule_is_blamed_most_or_for_the_smallest_case(
    clause, fault, declared
):
    assert_caught(cases_within(declared), clause, fault)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("house", "clause", "fault"),
    [
        pytest.param(house, clause, fault, id=name)
        for house, engines in (
            (LIVE_HOUSE, wrong_tables.LIVE_HOUSE),
            ("france-2007", wrong_tables.FRANCE),
            (BETS_HOUSE, wrong_tables.EVERY_KIND_OF_BET),
        )
        for name, (clause, fault) in engines.items()
    ],
)
def test_a_wrong_table_is_caught_and_its_rule_is_blamed_most(house, clause, fault):
    cases = [case for case in rounds_of(house) if not case.id.startswith("qualify.")]
    blamed = assert_caught(cases, clause, fault)
    assert blamed[clause] > blamed.total() / 2, blamed


def failures(cases, fault):
    assert all(case.answer for case in cases)  # worked out now, while the reference is sound
    with plant(*fault):
        replies = [reply_to(case) for case in cases]
    results = (judge(case, reply) for case, reply in zip(cases, replies, strict=True))
    return weighed([result for result in results if result.clause])


def assert_caught(cases, clause, fault):
    """Returns how often each clause was blamed. A fifth of the cases will do, if they are clear."""
    failed = failures(cases[::5], fault)
    if sum(result.clause == clause for result in failed) <= max(2, len(failed) / 2):
        failed = failures(cases, fault)
    assert failed
    blamed, smallest = Counter(r.clause for r in failed), min(failed, key=lambda r: r.case.size)
    assert blamed[clause] == max(blamed.values()) or smallest.clause == clause, blamed
    foreign = {r.clause for r in failed if r.case.request["game"] not in clauses()[r.clause].basis}
    assert not foreign
    return blamed
