"""The operations `round` and `deal`: their answers, their wrong engines, and fuzzing them."""

from collections import Counter
from functools import cache

import pytest

from stud import load_rules
from stud.cases.writing import feature_text
from stud.conformance.caribbean_sweeps import caribbean_rounds
from stud.conformance.deal_sweeps import deal_request, deals
from stud.conformance.declarations import undeclared
from stud.conformance.fuzz import fuzz
from stud.conformance.protocol import Handshake
from stud.conformance.reference import rule_on
from stud.conformance.round_sweeps import replayed, stepwise_rounds
from stud.conformance.session import CaseVerdict, Session, in_the_terms_of, judge, weighed
from stud.conformance.stepwise_scenarios import as_scenario
from stud.i18n.language import Language
from tests.conformance import wrong_steps
from tests.conformance.conftest import (
    BETS_HOUSE,
    CARIBBEAN_EXTRAS,
    FIRST_HELLO,
    LIVE_HOUSE,
    InProcess,
)
from tests.conftest import plant

ROUND = {"games": ["caribbean"], "operations": ["round"]}
ONLINE = ROUND | {"extras": ["online-game"]}
EVERY_EXTRA = ROUND | {"extras": list(CARIBBEAN_EXTRAS)}
DEAL = {"games": ["seven-card", "five-card"], "operations": ["deal"]}


@cache
def cases_of(house):
    book = load_rules(house)
    games = [game for game in DEAL["games"] if game in book.games]
    cases = [*stepwise_rounds(book, []), *(case for game in games for case in deals(book, game))]
    assert all(case.answer for case in cases)  # worked out now, while the reference is sound
    return {case.id: case for case in cases}


def results_of(house, hello, fault):
    adapter = Handshake(id="hello", protocol=1, name="x", **hello)
    cases = [case for case in cases_of(house).values() if not undeclared(adapter, case.request)]
    with plant(*fault):
        replies = [rule_on(case.request).answer for case in cases]
    return weighed(in_the_terms_of(load_rules(house), list(map(judge, cases, replies))))


# The antes are 1,000, 1,100 and 1,200, the jackpot bet is 100, of which 35 goes on the meter, and
# the meter starts at 12,345,678 and restarts at 1,000,000. The dealer has A-K.
@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("closed.dealt.spot-0.jackpot", {"refused": 3}),
        ("turns.spots-02.turn-1", {"phase": "deciding", "spot": 2}),
        ("turns.spots-02.turn-0.play-2", {"refused": 3}),
        # A pair wins the ante, and twice the ante at evens.
        ("open.ante-raised", {"net": [4500]}),
        ("open.jackpot.ante-taken-back", {"prizes": [0], "meter_after": 12_345_678}),
        (
            "rulings.jackpot.after-fold.void-round-0",
            {"net": [0, 0, 0], "prizes": [100, 100, 100], "meter_after": 12_345_678},
        ),
        # The royal flush is dead, so the straight flush takes a tenth of 12,345,783 and no more.
        (
            "rulings.jackpot.dealt.dead-hand-1.played-out",
            {"net": [101_000, -1100, 3600], "prizes": [1_234_578, 0, 0], "meter_after": 11_111_205},
        ),
        # The royal flush takes it all, and the next round's bet makes the meter 1,000,035.
        (
            "meter.jackpot.royal-flush.then-straight-flush",
            {"prizes": [100_003], "meter_after": 900_032},
        ),
        ("balance.backbet.enough", {"balance": 6000}),
        ("balance.backbet.a-cent-short", {"refused": 2}),
    ],
)
def test_a_round_has_the_answer_that_the_rules_give(id, answer):
    given = cases_of("as-written")[f"steps.online.{id}"].answer
    assert {key: given.get(key) for key in answer} == answer


@pytest.mark.parametrize(
    ("book", "folded", "stub", "steps"),
    [
        # Eight hands of six cards and three burns leave one card.
        ("roberts", [], 1, "shuffle burn common"),
        ("roberts", [6, 6, 6, 6], 1, "shuffle 4 5 6 7"),
        ("roberts", [3, 5, 6], 5, "burn 3 4 5 shuffle burn 6 7"),
        ("roberts", [3, 3], 7, "burn 2 3 4 5 6 shuffle burn 7"),
        ("roberts", [3, 4, 5], 7, "burn 3 4 5 6 7"),
        ("wsop-live-2024", [3, 5, 6], 5, "shuffle burn 3 4 5 6 7"),
        ("wsop-live-2024", [4], 3, "burn common"),
        ("online", [3, 5, 6], 5, "3 4 5 6 7"),
        ("online", [], 1, "common"),
    ],
)
def test_seventh_street_is_dealt_as_the_book_says(book, folded, stub, steps):
    seats = [*folded, *[None] * (8 - len(folded))]
    answer = rule_on(deal_request(load_rules(book), "seven-card", 7, seats)).answer
    assert answer["stub"] == stub
    assert " ".join(str(step.get("seat", step["do"])) for step in answer["steps"]) == steps


def test_one_street_is_dealt_and_no_more():
    answer = rule_on(deal_request(load_rules(), "five-card", 2, [None, None])).answer
    deal = {"do": "deal", "down": 1, "up": 1}
    assert answer == {"stub": 52, "steps": [deal | {"seat": 0}, deal | {"seat": 1}]}


def test_a_replayed_round_has_the_results_that_settle_has():
    book = load_rules(LIVE_HOUSE)
    settled = [case for case in caribbean_rounds(book) if case.id.startswith(("pays", "limits"))]
    for whole, stepwise in zip(settled, replayed(book, settled), strict=True):
        assert whole.answer.get("net") == stepwise.answer.get("net")
        assert ("refused" in whole.answer) == ("refused" in stepwise.answer)


@pytest.mark.parametrize(
    ("hello", "keys"),
    [(FIRST_HELLO, None), (ROUND, set()), (ONLINE, {"balance", "re-bet", "clear"})],
)
def test_an_adapter_gets_no_step_and_no_key_that_it_has_not_declared(hello, keys):
    adapter = InProcess(hello)
    with Session(lambda: adapter, 5) as session:
        for case in list(cases_of(BETS_HOUSE).values())[::3]:
            session.ask(case)
    optional = {"balance", "re-bet", "clear", "side-bet", "exchange", "live_table", "envy"}
    heard = {
        word
        for request in adapter.heard
        for word in (*request, *request["rules"], *(step["do"] for step in request["actions"]))
    }
    assert (heard & optional if heard else None) == keys


@pytest.mark.parametrize(
    "options",
    [
        "max-hands = 1\nseats = 1\nmin-ante = 5\nmax-ante = 5",
        'venue = "live"\nseats = 2\nexchange = { fees = [1], when = "with-the-backbet" }',
    ],
)
def test_the_sweeps_are_made_for_the_smallest_house(write, options):
    book = load_rules(write("house.toml", f"[caribbean]\n{options}"))
    phases = {case.answer.get("phase") for case in stepwise_rounds(book, [])}
    assert phases == {"betting", "deciding", "settled", None}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("house", "hello", "clause", "fault"),
    [
        pytest.param(house, hello, clause, fault, id=name)
        for house, hello, engines in (
            ("as-written", ROUND, wrong_steps.ONLINE_ROUNDS),
            ("as-written", ONLINE, wrong_steps.BALANCES),
            (LIVE_HOUSE, EVERY_EXTRA, wrong_steps.LIVE_ROUNDS),
            ("as-written", DEAL, wrong_steps.DEALS),
        )
        for name, (clause, fault) in engines.items()
    ],
)
def test_a_wrong_engine_with_one_operation_is_caught_and_its_rule_is_blamed_most(
    house, hello, clause, fault
):
    blamed = Counter(result.clause for result in results_of(house, hello, fault) if result.clause)
    assert blamed[clause] > blamed.total() / 2, blamed


def test_a_live_house_is_blamed_in_its_own_clauses_with_no_extra_declared():
    _, fault = wrong_steps.ONLINE_ROUNDS["an ante raised after the deal"]
    assert {result.clause for result in results_of("france-2007", ROUND, fault)} == {
        None,
        "live.close",
    }


@pytest.mark.sweep
@pytest.mark.parametrize("house", ["as-written", BETS_HOUSE])
def test_any_wrong_reply_is_blamed_on_a_clause(house):
    replies = [
        {"refused": "setup"}, {"refused": 0}, {"refused": 2}, {"refused": 99}, {"phase": "betting"},
        {"phase": "settled"}, {"phase": "deciding", "spot": 9},
        {"phase": "settled", "net": [1] * 9, "prizes": [], "side_bet_returns": [{"x": 1}]},
    ]  # fmt: skip
    steps = [{"stub": 1, "steps": []}, {"stub": 52, "steps": [{"do": "deal"}]}, {"refused": 1}]

    class Guessing(InProcess):
        def answer(self, request):
            self.heard.append(request)
            among = replies if request["op"] == "round" else steps
            return among[len(self.heard) % len(among)]

    hello = EVERY_EXTRA | {"games": ["caribbean", *DEAL["games"]], "operations": ["round", "deal"]}
    with Session(lambda: Guessing(hello), 5) as session:
        results = [session.ask(case) for case in cases_of(house).values()]
    assert all(result.clause for result in results if result.verdict is not CaseVerdict.PASS)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("house", "hello", "engines", "name"),
    [
        ("as-written", ROUND, wrong_steps.ONLINE_ROUNDS, "a fold out of turn"),
        ("as-written", ROUND, wrong_steps.ONLINE_ROUNDS, "a void bet feeds the meter"),
        ("as-written", ONLINE, wrong_steps.BALANCES, "Re-Bet in the first round"),
        (LIVE_HOUSE, EVERY_EXTRA, wrong_steps.LIVE_ROUNDS, "the dealer's right decides first"),
        ("as-written", DEAL, wrong_steps.DEALS, "two spare cards wanted"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_fuzzing_finds_a_fault_and_writes_a_scenario_that_shows_it(
    house, hello, engines, name, run, write
):
    (clause, fault), book = engines[name], load_rules(house)
    with Session(lambda: InProcess(hello, fault), 5) as session:
        fuzzed = fuzz(session, book, 300, 0, lambda _: None)
    assert clause in in_the_terms_of(book, fuzzed.results)[-1].suspects
    path = write("found.feature", feature_text("x", fuzzed.scenario, Language("en")))
    assert run("check", path).status == 0
    with plant(*fault):
        assert run("check", path).status == 1


@pytest.mark.sweep
@pytest.mark.parametrize("house", ["as-written", LIVE_HOUSE])
def test_the_scenario_of_a_case_passes(house, run, write):
    book, cases = load_rules(house), list(cases_of(house).values())
    # No step deals the wrong number of hands, or seats too many.
    legal = [
        c for c in cases[::19] if "too-many" not in c.id and c.answer.get("refused") != "setup"
    ]
    paths = [
        write(f"{at}.feature", feature_text(case.id, as_scenario(case, book), Language("en")))
        for at, case in enumerate(legal)
    ]
    outcome = run("check", *paths)
    assert outcome.status == 0, outcome.out + outcome.err
