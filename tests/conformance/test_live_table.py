"""The live Caribbean table, side bets, the meter and the exchange in the protocol."""

import re
import sys

import jsonschema
import pytest

from stud import load_rules
from stud.cases.writing import feature_text
from stud.cli import conform
from stud.conformance.declarations import needs_of
from stud.conformance.fuzz import fuzz
from stud.conformance.schemas import schemas
from stud.conformance.session import CaseVerdict, Session, judge
from stud.conformance.to_scenario import as_scenario
from stud.i18n.language import Language
from stud.spec.clauses import clauses
from stud.spec.settings import differences
from tests.conformance import wrong_tables
from tests.conformance.conftest import (
    BETS_HOUSE,
    CARIBBEAN_EXTRAS,
    EVERYTHING,
    FIRST_HELLO,
    LIVE_HOUSE,
    InProcess,
    rounds_of,
)
from tests.conformance.test_declarations import assert_nothing_new, sent_to, shape
from tests.conftest import plant

HOUSES = ["france-2007", LIVE_HOUSE, BETS_HOUSE]
SETTLES = {"games": ["caribbean"], "operations": ["settle"]}
SETTLED_EXTRAS = {*CARIBBEAN_EXTRAS} - {"online-game"}
REFERENCE = (sys.executable, "-m", "stud.adapters.reference")


def case_of(house, id):
    (case,) = (case for case in rounds_of(house) if case.id == id)
    return case


@pytest.fixture
def conform_with(run, monkeypatch):
    """Run the command on a house's rounds, against the reference with this hello."""

    def conform_with(house, hello, *flags, fault=None):
        monkeypatch.setattr(conform, "suite", lambda _: rounds_of(house))
        monkeypatch.setattr(conform, "further_cases", lambda *_: [])
        monkeypatch.setattr(conform, "ProcessConnection", lambda _: InProcess(hello, fault))
        return run("conform", "--rules", house, *flags, "--", "engine")

    return conform_with


# ruff: noqa: E501
# The ante is 1,000, the meter 12,345,678, a 5+1 is 337 and a bonus 238.
@pytest.mark.parametrize(
    ("house", "id", "answer"),
    [
        ("france-2007", "pays.flush", {"net": [1000 + 8 * 2000]}),
        ("france-2007", "side-bet.bonus.flush.dealer-fails", {"side_bet_returns": [{"bonus": 101 * 238}]}),
        ("france-2007", "side-bet.bonus.flush.dealer-strong", {"side_bet_returns": [{"bonus": 0}]}),
        ("france-2007", "side-bet.bonus.flush.lowest.upcard", {"side_bet_returns": [{"bonus": 0}]}),
        (LIVE_HOUSE, "side-bet.five-plus-one.flush.lowest.upcard", {"side_bet_returns": [{"five-plus-one": 16 * 337}]}),
        (LIVE_HOUSE, "side-bet.five-plus-one.flush.lowest.down-card", {"side_bet_returns": [{"five-plus-one": 0}]}),
        (LIVE_HOUSE, "exchange.cards-4.better.dealer-qualifies", {"net": [1000 + 2 * 2000 - 2000]}),
        (LIVE_HOUSE, "exchange.cards-3.better.folded", {"net": [-1000 - 3000]}),
        (LIVE_HOUSE, "exchange.cards-5.better.folded", {"refused": "setup"}),
        (LIVE_HOUSE, "envy.jackpot.royal-flush.plays", {"prizes": [100_000, 12_345_678, 100_000, 0]}),
        (LIVE_HOUSE, "meter.jackpot.pair", {"meter_after": 12_345_678 + 50}),
        (LIVE_HOUSE, "meter.jackpot.royal-flush", {"prizes": [12_345_678 + 50], "meter_after": 1_000_000}),
        (BETS_HOUSE, "seats.hands-6", {"refused": "setup"}),
    ],
)  # fmt: skip
def test_the_sweeps_ask_what_their_ids_say(house, id, answer):
    assert answer.items() <= case_of(house, id).answer.items()


@pytest.mark.parametrize("house", HOUSES)
def test_every_shape_of_round_and_answer_fits_the_schemas(house):
    request, reply = (jsonschema.Draft202012Validator(schema) for schema in schemas().values())
    for case in {shape(case.request["rules"]): case for case in rounds_of(house)}.values():
        request.validate(case.sent)
        reply.validate({"id": "x", **case.answer})


@pytest.mark.parametrize("house", HOUSES)
def test_an_adapter_of_the_first_release_gets_plain_rounds_only(house):
    heard, book = sent_to(FIRST_HELLO, rounds_of(house)), load_rules(house)
    assert_nothing_new(heard)
    # Online it is still asked to refuse a fourth hand.
    assert [len(r["spots"]) for r in heard if r["spots"][3:]] == [4] * (not book.caribbean.live)
    assert {r["rules"]["max_hands"] for r in heard} == {3}
    jackpot_bets = any(spot["side_bet"] for request in heard for spot in request["spots"])
    assert jackpot_bets == (house != "france-2007")


@pytest.mark.parametrize("extra", ["live-table", "side-bets", "exchange", "meter"])
def test_each_declaration_brings_its_own_key_and_no_other(extra):
    heard = sent_to(SETTLES | {"extras": [extra]}, rounds_of(LIVE_HOUSE))
    key, plain = extra.replace("-", "_"), case_of(LIVE_HOUSE, "pays.pair").request
    assert {k for r in heard for k in r["rules"]} - {*plain["rules"]} == {key}
    on_spots = {k for r in heard for spot in r["spots"] for k in spot} - {*plain["spots"][0]}
    assert on_spots == {key} & {"side_bets", "exchange"}


@pytest.mark.sweep
def test_the_summary_names_what_the_house_uses_and_the_adapter_lacks(conform_with):
    def untested(house, hello):
        (report,) = conform_with(house, hello, "--json").json
        assert report["passed"] > 300
        assert not report["failures"]
        return {entry["name"] for entry in report["untested"]}

    assert untested(LIVE_HOUSE, SETTLES) == SETTLED_EXTRAS
    assert untested("france-2007", SETTLES) == {"live-table", "side-bets"}
    assert not untested("france-2007", SETTLES | {"extras": ["live-table", "side-bets"]})


def test_an_adapter_of_the_first_release_is_held_to_frances_pay_table(conform_with):
    clause, fault = wrong_tables.FRANCE["the usual 7 for a full house"]
    outcome = conform_with("france-2007", SETTLES, "--only", "pays", "--json", fault=fault)
    assert {failure["clause"] for failure in outcome.json[0]["failures"]} == {clause}


def test_a_scenario_lends_its_terms_only_to_a_book_that_has_none_of_that_kind():
    def offered(house, key):
        rules = (case.request["rules"] for case in rounds_of(house))
        return [each[key] for each in rules if key in each]

    assert {id for bets in offered("france-2007", "side_bets") for id in bets} == {"bonus"}
    assert {tuple(terms["fees"]) for terms in offered(LIVE_HOUSE, "exchange")} == {(1, 2, 3, 2, 1)}
    lent = case_of("france-2007", "exchange-with-backbet-fees/2:settle")
    assert lent.request["rules"]["exchange"]["when"] == "with-the-backbet"
    assert lent.answer["net"] == [3000]


def test_a_reply_may_leave_out_a_lost_bet_but_not_the_key():
    lost = case_of("france-2007", "side-bet.bonus.flush.dealer-strong")
    plain = {"net": [-3000], "prizes": [0]}
    assert judge(lost, plain | {"side_bet_returns": [{}]}).verdict is CaseVerdict.PASS
    assert judge(lost, plain).verdict is CaseVerdict.FAIL
    assert judge(lost, plain | {"side_bet_returns": [{"other": 5}]}).verdict is CaseVerdict.FAIL


def test_a_report_shows_the_stake_and_the_terms_of_a_failed_bet(conform_with, tmp_path):
    clause, fault = wrong_tables.LIVE_HOUSE["upcard ignored"]
    flags = "--only", "side-bet.five-plus-one.flush.lowest.upcard", "--html", tmp_path / "r.html"
    outcome = conform_with(LIVE_HOUSE, EVERYTHING, *flags, fault=fault)
    assert outcome.status == 1
    for text in outcome.out, (tmp_path / "r.html").read_text("utf-8"):
        assert all(word in text for word in (clause, "337", "hand-and-upcard"))


@pytest.mark.sweep
@pytest.mark.parametrize("house", HOUSES)
def test_a_round_of_each_kind_is_written_as_a_scenario_that_holds(house, run, write):
    book = load_rules(house)
    swept = (c for c in rounds_of(house) if ":" not in c.id and "refused" not in c.answer)
    for number, case in enumerate({tuple(needs_of(c.request)): c for c in swept}.values()):
        text = feature_text("x", as_scenario(case, book), Language("en"))
        assert run("check", write(f"{number}.feature", text)).status == 0, text
        assert not book.caribbean.live or "balance" not in text


@pytest.mark.sweep
@pytest.mark.parametrize(
    "name", ["a down card for the upcard", "fee paid as ante", "the meter is not fed", "no envy"]
)
def test_fuzzing_finds_a_fault_and_writes_a_scenario_that_shows_it(name, run, write):
    clause, fault = wrong_tables.LIVE_HOUSE[name]
    with Session(lambda: InProcess(EVERYTHING | SETTLES, fault), 5) as session:
        fuzzed = fuzz(session, load_rules(LIVE_HOUSE), 400, 0, lambda _: None)
    assert clause in fuzzed.results[-1].suspects
    path = write("found.feature", feature_text("x", fuzzed.scenario, Language("en")))
    assert run("check", path).status == 0
    with plant(*fault):
        assert run("check", path).status == 1


@pytest.mark.sweep
@pytest.mark.parametrize("house", HOUSES)
def test_fuzzing_deals_legal_rounds_with_what_is_declared_and_nothing_else(house):
    def heard_by(hello):
        adapter = InProcess(hello | SETTLES)
        with Session(lambda: adapter, 5) as session:
            results = fuzz(session, load_rules(house), 60, 0, lambda _: None).results
        assert all(r.verdict is CaseVerdict.PASS and "net" in r.case.answer for r in results)
        return adapter.heard

    assert_nothing_new(heard_by(FIRST_HELLO))
    dealt = {n.name for r in heard_by(EVERYTHING) for n in needs_of(r) if n.kind == "extra"}
    assert dealt == ({"live-table", "side-bets"} if house == "france-2007" else SETTLED_EXTRAS)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("claimed", "changes"),
    [
        ("france-2007", "seats = 5\npays.flush = 6"),
        ("france-2007", ""),
        (LIVE_HOUSE, "seats = 6"),
    ],
)
def test_identifying_under_a_book_of_caribbean_stud_alone(run, write, tmp_path, claimed, changes):
    followed = write("followed.toml", f"extends = '{claimed}'\n[caribbean]\n{changes}")
    found = tmp_path / "found.toml"
    outcome = run("conform", "--rules", claimed, "--identify", found, "--", *REFERENCE, followed)
    assert outcome.status == 0
    missed = {d.option for d in differences(load_rules(followed), load_rules(found)) if d.game}
    assert missed <= {"tables"}


@pytest.mark.sweep
def test_identifying_does_not_pass_a_side_bet_that_differs_from_the_claim(conform_with, tmp_path):
    clause, fault = wrong_tables.FRANCE["bonus paid to a beaten hand"]
    found = tmp_path / "found.toml"
    conform_with("france-2007", EVERYTHING | SETTLES, "--identify", found, fault=fault)
    assert not [d for d in differences(load_rules("france-2007"), load_rules(found)) if d.game]
    unexplained = re.findall(
        r"# No option explains this: .*?\(([a-z.-]+)\)", found.read_text("utf-8")
    )
    assert unexplained == [clause]


@pytest.mark.sweep
@pytest.mark.parametrize("house", HOUSES)
def test_any_wrong_reply_to_a_round_is_blamed_on_a_clause_of_the_game(house):
    for case in (case for case in rounds_of(house) if not case.id.startswith("qualify.")):
        right = {"net": [0], "prizes": [0]} if "refused" in case.answer else case.answer
        replies = [
            {"refused": "setup"},
            right | {"net": []},
            right | {"prizes": [7] * 9},
            right | {"side_bet_returns": [{"bonus": -1, "sums": 7}], "meter_after": 7},
        ]
        for result in (judge(case, reply) for reply in replies):
            assert result.verdict is CaseVerdict.PASS or result.suspects
            assert all("caribbean" in clauses()[id].basis for id in result.suspects)
