"""What a run's reports say of each clause, that no partial run reads as a pass, and comparisons."""

import json
import re
import xml.etree.ElementTree as ET
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.metadata import version
from pathlib import Path

import pytest

from stud import load_rules
from stud.cli import conform
from stud.conformance.caribbean_sweeps import caribbean_rounds
from stud.conformance.case import Case
from stud.conformance.connections import Breakdown
from stud.conformance.protocol import OPERATIONS
from stud.conformance.reach import exercised, reach_of
from stud.conformance.requests import compare_request
from stud.conformance.round_sweeps import stepwise_rounds
from stud.engine.caribbean import Outcome
from stud.messages import Message
from stud.spec.applicable_clauses import applicable_clauses
from tests.conformance import wrong_steps
from tests.conformance.conftest import EVERYTHING, InProcess, suite_of
from tests.conformance.wrong_engines import paying_more

FIRST_REPORT = Path(__file__).with_name("first") / "report.json"
FULL = EVERYTHING | {"name": "Acme & Co", "version": "3.2"}
SETTLE = FULL | {"operations": ["settle"]}
A_CENT_ON_A_LOSS = paying_more(Outcome.LOSS, lambda _: 1)
_, LATE_BETS = wrong_steps.ONLINE_ROUNDS["an ante raised after the deal"]
LOSSES = [f"pays.{hand}.dealer-strong" for hand in ("pair", "flush")]
GREEN = "#1a7f37"


@cache
def few_cases(source):
    book = load_rules(source)
    ids = {"pays.pair", "pays.flush", *LOSSES, "steps.online.closed.dealt.spot-0.ante"}
    wheel = compare_request(["5s", "4s", "3s", "2s", "As"], ["Kc", "Kd", "Kh", "Ks", "Ad"])
    return [
        *(case for case in (*caribbean_rounds(book), *stepwise_rounds(book, [])) if case.id in ids),
        Case("order-of-hands/2:compare", wheel),
    ]


class Declining(InProcess):
    def answer(self, request):
        return {"unsupported": "not yet"} if request["op"] == "settle" else super().answer(request)


class Dying(InProcess):
    def answer(self, request):
        if request["op"] == "settle":
            raise Breakdown(Message("conform.closed", "The adapter closed its output."))
        return super().answer(request)


@pytest.fixture
def conform_with(run, monkeypatch):
    """Run the command on a few cases of Caribbean Stud, as if they were the whole suite."""
    monkeypatch.setattr(conform, "suite", lambda book: few_cases(book.source))
    monkeypatch.setattr(conform, "further_cases", lambda *_: [])

    def conform_with(hello, *flags, fault=None, kind=InProcess):
        assert all(case.answer for case in few_cases("as-written"))
        monkeypatch.setattr(conform, "ProcessConnection", lambda _: kind(hello, fault))
        return run("conform", *flags, "--", "engine")

    return conform_with


def by_clause(report):
    return {
        row["clause"]: (row["cases"], row["passed"], row["status"]) for row in report["clauses"]
    }


def test_the_page_and_the_json_say_who_tested_what_and_when(conform_with, tmp_path):
    (report,) = conform_with(SETTLE, "--json", "--html", tmp_path / "r.html").json
    assert datetime.now(UTC) - datetime.fromisoformat(report["date"]) < timedelta(hours=1)
    assert report["stud_version"] == version("stud-rules")
    assert re.fullmatch("[0-9a-f]{64}", report["suite"])
    book, page = load_rules(), (tmp_path / "r.html").read_text("utf-8")
    every = {id for game in book.games for id in applicable_clauses(book, game)}
    assert sorted(by_clause(report)) == sorted(every)
    assert re.findall('data-clause="(.*?)"', page) == list(by_clause(report))
    facts = ("Acme &amp; Co", ">3.2<", f"stud {version('stud-rules')}", report["date"], book.name)
    assert all(fact in page for fact in (*facts, report["suite"], report["book"]["digest"]))


def test_the_digest_follows_the_rules_and_not_the_adapter_or_the_selection(conform_with, write):
    def digests(hello, *flags):
        (report,) = conform_with(hello, "--json", *flags).json
        return report["suite"], report["book"]["digest"]

    usual = digests(FULL)
    assert digests(SETTLE, "--only", "pays") == usual
    house = write("house.toml", "[caribbean.pays]\nroyal-flush = 101")
    assert set(digests(FULL, "--rules", house)).isdisjoint(usual)


def test_a_clause_is_tested_only_by_an_answer_that_could_show_a_fault_in_it(conform_with):
    (report,) = conform_with(SETTLE, "--json", fault=A_CENT_ON_A_LOSS).json
    rows = by_clause(report)
    assert rows["caribbean.pay-table"] == (2, 2, "passed")
    assert rows["caribbean.loss"] == (2, 0, "failed")
    # Not sent; sent, but in no case; and applied by the engine, but in no answer.
    for clause in (
        "caribbean.bets-closed",
        "hand.four-of-a-kind",
        "caribbean.push",
        "caribbean.deal",
    ):
        assert rows[clause] == (0, 0, "not-tested")
    (declined,) = conform_with(SETTLE, "--json", kind=Declining).json
    assert set(by_clause(declined).values()) == {(0, 0, "not-tested")}


def test_a_clause_says_in_which_games_it_was_not_tested(conform_with):
    (report,) = conform_with(SETTLE, "--json").json
    (row,) = (row for row in report["clauses"] if row["clause"] == "hand.flush")
    assert (row["status"], row["untested_games"]) == (
        "passed",
        ["seven-card", "five-card", "stud-8"],
    )


def test_the_summary_names_the_operation_that_would_test_more(conform_with):
    hello = SETTLE | {"games": ["caribbean"]}
    (report,) = conform_with(hello, "--json").json
    # The ante, the balance, Re-Bet, Clear, the decision, void and dead hands, the live bets, and in
    # each venue the closed bets and the order of decisions.
    assert report["would_test_more"] == [{"operation": "round", "clauses": 12}]
    assert "The operation “round” would test more clauses: up to 12." in conform_with(hello).out


@pytest.mark.sweep
def test_each_operation_exercises_what_it_is_said_to_reach():
    found = {operation: set() for operation in OPERATIONS}
    for at, case in enumerate(suite_of("as-written")):
        if at % 20 == 0 or not case.id.startswith(("order", "strength", "low", "opener", "high")):
            found[case.request["op"]] |= exercised(case.request["op"], case.applied)
    book = load_rules()
    every = {id for game in book.games for id in applicable_clauses(book, game)}
    # Under this book these set no limit, or are an option that is off.
    idle = {
        "caribbean.min-ante", "caribbean.max-ante", "caribbean.max-payout", "showdown.show-to-win",
        "betting.capped-streets", "bring-in.high-card-option", "showdown.side-pot-first",
    }  # fmt: skip
    missed = {op: reach_of(op) & every - found[op] - idle for op in OPERATIONS}
    assert missed == {op: set() for op in OPERATIONS}


@pytest.mark.parametrize(
    ("hello", "flags", "how", "result", "status"),
    [
        (FULL, [], {}, "passed", 0),
        (SETTLE, [], {}, "partial", 0),
        (FULL | {"games": ["five-card"]}, [], {}, "partial", 0),
        (FULL, ["--only", "pays"], {}, "partial", 0),
        (FULL | {"operations": ["compare"]}, ["--fuzz", 2], {}, "partial", 0),
        (FULL, [], {"kind": Declining}, "partial", 0),
        (FULL, ["--known-failures"], {"fault": A_CENT_ON_A_LOSS}, "known-failures", 0),
        (FULL, [], {"kind": Dying}, "stopped", 2),
    ],
)
def test_no_report_lets_a_partial_run_read_as_a_pass(
    conform_with, tmp_path, write, hello, flags, how, result, status
):
    if "--known-failures" in flags:
        flags = [*flags, write("known.txt", "\n".join(LOSSES))]
    html, junit, badge = (tmp_path / name for name in ("r.html", "r.xml", "r.svg"))
    files = ("--html", html, "--junit", junit, "--badge", badge)
    outcome = conform_with(hello, *flags, *files, **how)
    (report,) = conform_with(hello, *flags, *files, "--json", **how).json
    whole, page = result == "passed", html.read_text("utf-8")
    assert (report["result"], report["partial"], outcome.status) == (result, not whole, status)
    tested = sum(row["cases"] > 0 for row in report["clauses"])
    for text in (outcome.out, page, ET.parse(junit).findtext("testsuite/system-out")):
        assert f"Clauses tested: {tested} of {len(report['clauses'])}." in text
        assert ("tested only a part" in text) != whole
    assert bool(ET.parse(junit).findall(".//skipped")) != whole
    assert ("Whole suite passed" in page) == whole
    assert (ET.parse(badge).find("{*}rect").get("fill") == GREEN) == whole


def test_a_known_failure_leaves_its_clause_failed(conform_with, write):
    known = write("known.txt", "\n".join(LOSSES))
    (report,) = conform_with(FULL, "--json", "--known-failures", known, fault=A_CENT_ON_A_LOSS).json
    assert by_clause(report)["caribbean.loss"] == (2, 0, "failed")


def test_a_junit_failure_has_its_rule_its_steps_and_both_answers_in_its_body(
    conform_with, tmp_path
):
    conform_with(FULL, "--junit", tmp_path / "r.xml", fault=LATE_BETS)
    (failure,) = ET.parse(tmp_path / "r.xml").iterfind(".//failure")
    for part in ("caribbean.bets-closed", "Once the cards are dealt", " 3 the player antes 19 on"):
        assert part in failure.text
    assert 'The rules give {"refused": 3}, and the engine' in failure.text


def test_a_badge_keeps_a_houses_name_as_text_and_replaces_no_other_picture(conform_with, write):
    house = write("house.toml", f'name = "<a> & {"Ж" * 50}"')
    badge = house.with_name("badge.svg")
    assert conform_with(FULL, "--rules", house, "--badge", badge).status == 0
    label, status = (text.text for text in ET.parse(badge).iterfind(".//{*}text"))
    assert (label[:7], label[-1]) == ("<a> & Ж", "…")
    assert re.fullmatch(r"Whole suite passed · clauses passed: \d+ of \d+", status)
    assert "overwritten" in conform_with(FULL, "--badge", write("logo.svg", "<svg/>")).complaint


@pytest.fixture
def compare(run, conform_with, write):
    """Compare two runs, each given as the arguments of `conform_with` or as a saved file."""

    def saved(name, given):
        if isinstance(given, Path):
            return given
        *words, how = given
        return write(name, conform_with(*words, "--json", **how).out)

    def compare(before, after, *flags):
        return run("conform", "--compare", saved("a.json", before), saved("b.json", after), *flags)

    return compare


def cases_in(changes):
    kinds = ("fixed", "newly_failing", "still_failing", "no_longer_tested")
    return {kind: sorted(each["case"] for each in changes[kind]) for kind in kinds if changes[kind]}


BROKEN = (FULL, {"fault": A_CENT_ON_A_LOSS})


def test_a_comparison_tells_what_is_fixed_from_what_newly_fails(compare):
    outcome = compare(BROKEN, (FULL, {"fault": LATE_BETS}), "--json")
    (changes,) = outcome.json
    late = ["steps.online.closed.dealt.spot-0.ante"]
    assert cases_in(changes) == {"fixed": sorted(LOSSES), "newly_failing": late}
    assert changes["clauses"]["fixed"] == ["caribbean.loss"]
    assert changes["clauses"]["newly_failing"] == ["caribbean.bets-closed"]
    assert (outcome.status, changes["same_suite"], changes["same_rules"]) == (1, True, True)
    mended = compare(BROKEN, (FULL, {}))
    assert mended.status == 0
    assert "Fixed cases: 2.\n    caribbean.loss: " in mended.out


@pytest.mark.parametrize(
    "after",
    [
        (FULL | {"operations": ["round"]}, {}),
        (FULL, "--only", "round", {}),
        (FULL, {"kind": Declining}),
        (FULL | {"operations": ["compare"]}, "--fuzz", 2, {}),
        (FULL, "--rules", "france-2007", {}),
    ],
)
def test_a_failure_that_is_not_asked_again_is_not_fixed(compare, after):
    outcome = compare(BROKEN, after, "--json")
    assert (outcome.status, cases_in(*outcome.json)) == (1, {"no_longer_tested": sorted(LOSSES)})
    assert outcome.json[0]["clauses"]["fixed"] == []


def test_an_excused_failure_still_fails(compare, write):
    excused = (FULL, "--known-failures", write("known.txt", "\n".join(LOSSES)), BROKEN[-1])
    assert cases_in(*compare(BROKEN, excused, "--json").json) == {"still_failing": sorted(LOSSES)}


def test_a_comparison_says_when_less_is_tested_or_the_rules_differ(compare):
    less = compare((FULL, {}), (SETTLE, {}))
    assert less.status == 1
    assert re.search("no longer tested: .*\n.*caribbean.bets-closed", less.out)
    other = compare((FULL, {}), (FULL, "--rules", "france-2007", {})).out
    assert "different rules" in other
    assert "different suites" in other


def test_a_report_of_the_first_release_can_be_compared_either_way(compare, tmp_path):
    (changes,) = compare(FIRST_REPORT, (FULL, {}), "--json").json
    assert "order-of-hands/2:compare" in cases_in(changes)["fixed"]
    assert (changes["same_suite"], changes["clauses"]["newly_tested"]) == (None, [])
    back = compare((FULL, {}), FIRST_REPORT)
    assert back.status == 1
    assert "first release" in back.out
    assert "Newly failing cases: 3." in back.out
    # As PowerShell saves what a command prints.
    (saved := tmp_path / "saved.json").write_text(FIRST_REPORT.read_text(), "utf-16")
    assert "still fail: 3." in compare(FIRST_REPORT, saved).out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIRST_REPORT.read_text()[:500], "not a whole report"),
        ("toy: Cases: 9.", "not a whole report"),
        ('{"cases": 9}', "“total” is missing"),
        (
            json.dumps(json.loads(FIRST_REPORT.read_text()) | {"failures": [{}]}),
            "“failures.0.case”",
        ),
    ],
    ids=["cut short", "not JSON", "other JSON", "damaged"],
)
def test_a_file_that_is_no_report_is_named(compare, write, text, cause):
    complaint = compare(FIRST_REPORT, write("other.json", text)).complaint
    assert "other.json" in complaint
    assert cause in complaint


def test_a_comparison_takes_two_files_and_no_adapter(run):
    assert "BEFORE.json AFTER.json" in run("conform", "--compare", FIRST_REPORT).complaint
    assert "together" in run("conform", "--compare", "a", "b", "--adapter", "treys").complaint
