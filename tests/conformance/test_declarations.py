"""An adapter is sent only what it declared, and the report says what that left out.

`first/` holds the request schema as protocol 1 was first released, and digests of the requests
that were then sent under `as-written`: one for each sweep, and one for each case from a scenario.
"""

import json
import xml.etree.ElementTree as ET
from hashlib import sha256
from pathlib import Path

import jsonschema
import pytest

from stud import load_rules
from stud.cli import conform
from stud.conformance.fuzz import fuzz
from stud.conformance.identify import identify
from stud.conformance.session import Session
from tests.conformance.conftest import EVERYTHING, FIRST_HELLO, HIGH_CARD_HOUSE, InProcess, suite_of

FIRST = Path(__file__).with_name("first")
FIRST_OPTIONS = {
    "max_players", "short_ante", "bring_in_may_open_full", "equal_boards", "fold_without_bet",
    "open_pair_big_bet", "max_bets", "capped_streets", "heads_up_cap", "reopening", "shows_first",
    "side_pot_shows_first", "show_out_of_turn", "muck", "odd_chip", "short_deck",
    "common_card_counts",
}  # fmt: skip


class Recording(InProcess):
    """It notes each request, and answers none."""

    def answer(self, request):
        self.heard.append(request)
        return {"unsupported": "only listening"}


def sent_to(hello, cases):
    adapter = Recording(hello)
    with Session(lambda: adapter, 5) as session:
        for case in cases:
            session.ask(case)
    return adapter.heard


def first_schema():
    """As it was released, but for refusing each key that it does not know."""
    schema = json.loads((FIRST / "request.schema.json").read_text())
    for model in schema["$defs"].values():
        if "properties" in model:
            model["additionalProperties"] = False
            if "additionalProperties" in (rules := model["properties"].get("rules", {})):
                rules["propertyNames"] = {"enum": sorted(FIRST_OPTIONS)}
    return jsonschema.Draft202012Validator(schema)


def shape(value):
    """The keys and the kinds of value in a request, so that one of each shape can be validated."""
    if isinstance(value, dict):
        named = ("op", "game", "do")
        return frozenset((key, v if key in named else shape(v)) for key, v in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


def assert_nothing_new(requests):
    schema = first_schema()
    assert requests
    for request in {shape(request): request for request in requests}.values():
        schema.validate(request)
        if request["game"] == "five-card" and "table" in request:
            assert request["table"]["small_bet"]


def digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:8]


@pytest.mark.sweep
def test_an_adapter_of_the_first_release_gets_all_that_it_got_and_nothing_it_cannot_read():
    heard = sent_to(FIRST_HELLO, suite_of("as-written"))
    assert_nothing_new(heard)
    then, names = json.loads((FIRST / "digests.json").read_text()), {}
    for case in suite_of("as-written"):
        names[case.sent["id"]] = None if ":" in case.id else case.id.partition(".")[0]
    for sweep, expected in then["sweeps"].items():
        requests = [request for request in heard if names[request["id"]] == sweep]
        assert digest(sorted(requests, key=lambda request: request["id"])) == expected, sweep
    now = {digest(request) for request in heard if not names[request["id"]]}
    assert now >= set(then["scenarios"].split())


@pytest.mark.parametrize(
    "id", ["sizes.seven-card.pot.cap", "rake.seven-card.caps-for-2", "bring-in.razz.2c-2d"]
)
def test_that_check_would_notice_something_new(id):
    with pytest.raises(jsonschema.ValidationError):
        assert_nothing_new([case.sent for case in suite_of("as-written") if case.id == id])


@pytest.mark.sweep
@pytest.mark.parametrize("house", ["as-written", HIGH_CARD_HOUSE])
def test_fuzzing_and_identifying_send_such_an_adapter_nothing_new_either(house):
    book, fuzzed, probed = load_rules(house), InProcess(FIRST_HELLO), Recording(FIRST_HELLO)
    with Session(lambda: fuzzed, 5) as session:
        fuzz(session, book, 60, 0, lambda _: None)
    with Session(lambda: probed, 5) as session:
        identify(session, book, lambda _: None)
    assert_nothing_new(fuzzed.heard)
    assert_nothing_new(probed.heard)


@pytest.mark.sweep
def test_the_high_card_option_is_sent_only_where_it_is_on_and_declared():
    cases = suite_of(HIGH_CARD_HOUSE)
    assert {request["op"] for request in sent_to(FIRST_HELLO, cases)} == {"compare"}
    heard = sent_to(FIRST_HELLO | {"extras": ["high-card-brings-in"]}, cases)
    assert {r["rules"]["high_card_brings_in"] for r in heard if "rules" in r} == {True}


@pytest.mark.parametrize(
    ("declared", "keys"),
    [
        ({}, set()),
        ({"structures": {"seven-card": ["pot-limit"]}}, set()),
        ({"structures": {"razz": ["spread-limit"]}}, {"spread"}),
        ({"structures": {"razz": ["pot-limit"]}}, {"pot_limit"}),
        ({"extras": ["round-pot-to"]}, set()),
        (
            {"structures": {"razz": ["pot-limit"]}, "extras": ["round-pot-to"]},
            {"pot_limit", "round_pot_to"},
        ),
        ({"extras": ["jackpot-drop"]}, {"jackpot_drop", "jackpot_drop_from"}),
        ({"extras": ["short-handed-caps"]}, {"short_handed_caps"}),
    ],
)
def test_each_declaration_brings_its_own_keys_and_no_others(declared, keys):
    cases = [case for case in suite_of("as-written") if "table" in case.request]
    heard = sent_to({"games": ["razz"], "operations": ["play"], **declared}, cases)
    assert {request["game"] for request in heard} == {"razz"}
    usual = {"ante", "bring_in", "small_bet", "big_bet", "rake", "tournament_final"}
    assert {key for request in heard for key in request["table"]} - usual == keys
    fixed = "razz" not in declared.get("structures", {})
    assert {bool(request["table"]["small_bet"]) for request in heard} == {fixed}


def test_a_low_of_five_cards_is_not_taken_for_a_hand_of_caribbean_stud():
    cases = [case for case in suite_of("as-written")[::50] if case.request["op"] == "compare"]
    heard = sent_to({"games": ["caribbean"], "operations": ["compare"]}, cases)
    assert {request["game"] for request in heard} == {"five-card"}


@pytest.fixture
def conform_with(run, monkeypatch):
    """Run the command on a few cases of each kind, against the reference with this hello."""
    ids = {
        "bring-in.seven-card.2c-2d", "bring-in.razz.2c-2d", "bring-in.razz.2d-2c",
        "sizes.five-card.no-limit.cap", "sizes.seven-card.no-limit.cap",
        "rake.five-card.drop-from-0-alone",
    }  # fmt: skip
    monkeypatch.setattr(
        conform, "suite", lambda _: [c for c in suite_of("as-written") if c.id in ids]
    )

    def conform_with(hello, *flags, kind=InProcess):
        monkeypatch.setattr(conform, "ProcessConnection", lambda _: kind(hello))
        return run("conform", *flags, "--", "engine")

    return conform_with


def test_every_report_of_a_partial_run_says_what_was_not_tested(conform_with, tmp_path):
    html, junit = tmp_path / "r.html", tmp_path / "r.xml"
    outcome = conform_with(FIRST_HELLO, "--html", html, "--junit", junit)
    lines = [
        "Not tested: the adapter does not declare the game “razz”. Cases: 2.",
        "Not tested: the adapter does not declare the structure “no-limit” for five-card. "
        "Cases: 1.",
        "Not tested: the adapter does not declare the extra “jackpot-drop”. Cases: 1.",
        "This run tested only a part of the rule book.",
    ]
    printed = outcome.out.splitlines()[:-1]
    assert (outcome.status, [*printed[:3], printed[-1]]) == (0, lines)
    assert all(line in html.read_text("utf-8") for line in lines)
    suite = ET.parse(junit).find("testsuite")
    assert suite.findtext("system-out").splitlines() == printed
    assert "“razz”" in suite.findtext("testcase[@name='bring-in.razz.2c-2d']/skipped")
    (report,) = conform_with(FIRST_HELLO, "--json", "--junit", junit).json
    assert (report["partial"], report["passed"], report["unsupported"]) == (True, 2, 4)
    assert [(u["kind"], u["name"], u["games"], u["cases"]) for u in report["untested"]] == [
        ("game", "razz", ["razz"], 2),
        ("structure", "no-limit", ["five-card"], 1),
        ("extra", "jackpot-drop", ["five-card"], 1),
    ]


def test_only_a_run_of_everything_is_not_called_partial(conform_with):
    (report,) = conform_with(EVERYTHING, "--json").json
    assert (report["partial"], report["untested"], report["passed"]) == (False, [], 6)
    assert "outside --only no-limit" in conform_with(EVERYTHING, "--only", "no-limit").out
    assert (
        "operation “play”. Cases: 3." in conform_with(EVERYTHING | {"operations": ["bring-in"]}).out
    )
    assert "only listening Cases: 6." in conform_with(EVERYTHING, kind=Recording).out
    fuzzed = conform_with(FIRST_HELLO, "--fuzz", 2).out
    assert "the game “stud-8”.\n" in fuzzed
    assert "“pot-limit” for seven-card and five-card.\n" in fuzzed


@pytest.mark.parametrize(
    ("declared", "key"),
    [
        ({"structures": ["pot-limit"]}, "structures"),
        ({"structures": {"razz": ["potlimit"]}}, "structures.razz.0"),
        ({"extras": ["jackpot_drop"]}, "extras.0"),
    ],
)
def test_a_mistyped_declaration_is_refused_and_not_ignored(conform_with, declared, key):
    assert f"“{key}” is missing or wrong" in conform_with(FIRST_HELLO | declared).complaint
