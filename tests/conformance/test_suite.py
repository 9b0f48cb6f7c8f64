"""The cases, the protocol's schemas, fuzzing and identifying."""

import json
import re
import shlex
import sys
from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from random import Random

import jsonschema
import pytest

from stud import load_rules, rank_hand
from stud.cases.writing import feature_text
from stud.cli import conform
from stud.conformance import fuzz
from stud.conformance.betting_sweeps import betting_lines
from stud.conformance.declarations import needs_of
from stud.conformance.ending_sweeps import show_orders
from stud.conformance.protocol import EXTRAS, OPERATIONS
from stud.conformance.reference import rule_on
from stud.conformance.schemas import schemas
from stud.conformance.session import Session
from stud.conformance.suite import select_cases
from stud.engine import poker
from stud.engine.caribbean import Outcome
from stud.engine.poker import awards
from stud.hands.orders import EIGHT_OR_BETTER, LOW
from stud.i18n.language import Language
from stud.play.actions import decode_cards
from stud.spec.games import STUD_GAMES
from stud.spec.schema import SPEC
from stud.spec.settings import differences
from tests.conformance import wrong_family
from tests.conformance.conftest import (
    CARIBBEAN_EXTRAS,
    EVERYTHING,
    FIRST_HELLO,
    HIGH_CARD_HOUSE,
    InProcess,
    suite_of,
)
from tests.conformance.wrong_engines import paying_more, raising_from_the_last_wager
from tests.conftest import plant
from tests.faults import in_place_of
from tests.training.houses import HOUSES

FIRST_SWEEPS = (
    "pays", "prize", "qualify", "limits", "seats", "bring-in", "board", "sizes", "rake", "pots",
    "strength", "tie", "cards", "seven", "low", "low-tie", "small-cards", "high-half",
)  # fmt: skip
REFERENCE = (sys.executable, "-m", "stud.adapters.reference")


@pytest.mark.sweep
def test_the_export_has_every_case_apart_from_its_answer_and_fits_the_schemas(run, tmp_path, write):
    assert (
        run("conform", "--export", tmp_path, "--only", "sizes,pays,limits,cards,pots").status == 0
    )
    cases = json.loads((tmp_path / "cases.json").read_text())["cases"]
    answers = json.loads((tmp_path / "answers.json").read_text())["answers"]
    assert [case["case"] for case in cases] == [answer["case"] for answer in answers]
    needs = {case["case"]: case["needs"] for case in cases}
    assert needs["sizes.razz.pot-rounded.cap"] == {
        "structure": "pot-limit",
        "extras": ["round-pot-to"],
    }
    assert {"refused": "setup"} in [answer["answer"] for answer in answers]
    for name, schema in schemas().items():
        assert (SPEC / "protocol" / name).read_text() == (tmp_path / name).read_text()
        jsonschema.Draft202012Validator.check_schema(schema)
    mine = write("mine/cases.json", "{}")
    assert (
        "would be overwritten"
        in run("conform", "--export", mine.parent, "--only", "cards").complaint
    )


@pytest.mark.sweep
def test_cases_are_chosen_by_a_clause_that_decides_them():
    ties = select_cases(suite_of("as-written"), ["bring-in.suit-order"])
    asked = [case.request["upcards"] for case in ties if case.id.startswith("bring-in.")]
    assert ["Ts", "Th"] in [upcards[:2] for upcards in asked]
    assert all(len({card[0] for card in upcards}) < len(upcards) for upcards in asked)


def test_requests_and_answers_fit_the_schemas_and_no_request_names_its_case():
    request, reply = (jsonschema.Draft202012Validator(schema) for schema in schemas().values())
    cases = suite_of("as-written")
    assert {case.request["op"] for case in cases} == set(OPERATIONS)
    for case in (*cases[:1500:11], *cases[::397]):
        request.validate(case.sent)
        reply.validate({"id": case.sent["id"], **rule_on(case.request).answer})
        assert re.fullmatch("[0-9a-f]{12}", case.sent["id"])
    assert len({case.sent["id"] for case in cases}) == len(cases)


def test_the_sweeps_have_every_strength_in_no_telling_order():
    cases = [case for case in suite_of("as-written") if case.id.startswith("strength.")]
    hands = {rank_hand(decode_cards(h)) for c in cases for h in c.request["hands"] if len(h) == 5}
    sevens = {rank_hand(decode_cards(h)) for c in cases for h in c.request["hands"] if len(h) == 7}
    assert (len(hands), len(sevens)) == (7462, 4824)
    assert 0.45 < sum(case.answer["winners"] == [0] for case in cases) / len(cases) < 0.55


def test_the_sweeps_have_every_low_against_its_neighbour_and_its_equal():
    def values(sweep, order, size):
        asked = [
            case.request["hands"] for case in suite_of("as-written") if case.id.startswith(sweep)
        ]
        ranked = [
            [order.rank(decode_cards(h)) for h in hands] for hands in asked if len(hands[0]) == size
        ]
        return {
            tuple(sorted(hand.strength for hand in pair)) for pair in ranked if min(pair).qualifies
        }

    for game, order, count in (("razz", LOW, 6175), ("stud-8", EIGHT_OR_BETTER, 56)):
        ties = values(f"low-tie.{game}.", order, 5)
        assert all(one == other for one, other in ties)
        assert len(ties) == count
        assert values(f"low.{game}.", order, 5) == set(pairwise(sorted(one for one, _ in ties)))
    assert len(values("low-tie.razz.", LOW, 7)) == 1287
    assert len(values("low.stud-8.", EIGHT_OR_BETTER, 7)) == 55


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        # Antes of 6 and a bring-in of 3. The call makes the pot 12, which is 15 in fives.
        ("sizes.razz.pot.street-3.first", {"do": "bet", "least": 6, "most": 15}),
        ("sizes.razz.pot-rounded.street-3.first", {"do": "bet", "least": 6, "most": 18}),
        # A bet of 8, a raise to 16 with a chip behind, and an all-in to 18, which is no raise.
        ("covered.razz.fixed-limit.street-7.raised.short", {"do": "bet", "least": 24, "most": 24}),
        # An all-in to 14 is less than half a raise on a bet of 10, and one to 15 is half.
        ("half-bet.razz.street-7.bet.under", {"do": "bet", "least": 20, "most": 20}),
        ("half-bet.razz.street-7.bet.half", {"do": "bet", "least": 25, "most": 25}),
        # In a spread of 3 to 10, a bet of 4 is raised by 4 to 10.
        ("sizes.stud-8.spread.street-4.more.call", {"do": "bet", "least": 8, "most": 14}),
        ("sizes.five-card.no-limit.street-2.first", {"do": "bet", "least": 6, "most": 498}),
    ],
)
def test_the_sweeps_of_wagers_ask_what_their_ids_say(id, answer):
    (case,) = (case for case in suite_of("as-written") if case.id == id)
    assert answer in case.answer["actions"]


def test_the_generated_ids_are_permanent():
    """A known-failures file holds these. New ones go in a sweep of their own."""
    sweeps = defaultdict(list)
    for case in suite_of("as-written"):
        sweeps[case.id.partition(".")[0] if ":" not in case.id else None].append(case)

    def digest(words):
        return sha256(" ".join(sorted(words)).encode()).hexdigest()[:16]

    assert digest(case.id for name in FIRST_SWEEPS for case in sweeps[name]) == "60a22f6a2d3a2b91"
    # These are numbered, so it is their requests that must stay the same.
    numbered = (case for name in ("hands", "shares", "stubs", "common") for case in sweeps[name])
    assert digest(json.dumps(case.sent, sort_keys=True) for case in numbered) == "00131c9d79ff5527"
    named = ("close", "rivals", "several", "opener", "bonus", "no-hand", "lines", "shows")
    assert digest(case.id for name in named for case in sweeps[name]) == "02bedbfc8fc9609c"
    short_stacks = ("half-bet", "covered", "ladder")
    assert digest(case.id for name in short_stacks for case in sweeps[name]) == "f622247816518de7"


def test_each_pot_of_a_ladder_has_another_winner():
    (case,) = (case for case in suite_of("as-written") if case.id == "ladder.razz.seats-7.pots")
    assert sorted(seat["paid"] for seat in case.request["seats"]) == [5, 8, 11, 14, 17, 41, 41]
    assert sorted(case.answer["won"]) == sorted([7 * 5, 6 * 3, 5 * 3, 4 * 3, 3 * 3, 2 * 24, 0])


def test_an_illegal_action_is_a_case_with_its_step():
    cases = {case.id: case for case in suite_of("as-written")}
    case = cases["no-limit-raise-too-small:play"]
    assert case.answer == {"refused": len(case.request["actions"]) - 1}


@pytest.mark.sweep
def test_the_claimed_book_is_what_an_engine_is_held_to(run, monkeypatch, tmp_path):
    book = load_rules("roberts")
    cases = [*betting_lines(book, "seven-card"), *show_orders(book, "seven-card")]
    monkeypatch.setattr(conform, "suite", lambda _: cases)
    asked = ("conform", "--rules", "roberts", "--only", "lines,shows", "--json")
    assert run(*asked, "--adapter", "reference").status == 0
    outcome = run(*asked, "--html", tmp_path / "r.html", "--", *REFERENCE, "as-written")
    (report,) = outcome.json
    assert outcome.status == 1
    assert {"betting.open-pair", "showdown.muck"} <= {f["clause"] for f in report["failures"]}
    assert report["passed"] + report["failed"] == report["total"]
    (again,) = run("--json", *shlex.split(report["failures"][0]["rerun"])[1:]).json
    assert (again["total"], again["failures"]) == (1, report["failures"][:1])
    assert not re.search(r"(src|href)=\"(?!#|data:)", (tmp_path / "r.html").read_text("utf-8"))


class Guessing(InProcess):
    """Its replies have the right shape, and numbers that mean nothing."""

    def answer(self, request):
        random = Random(request["id"])

        def some():
            return [random.randrange(4) for _ in range(random.randrange(5))]

        bet = {"do": "bet", "least": random.randrange(12), "most": random.randrange(30)}
        return {
            key: some() for key in ("winners", "low_winners", "won", "stacks", "net", "prizes")
        } | {
            "seat": random.randrange(3),
            "actions": [{"do": "fold"}, bet],
        }


@pytest.mark.sweep
def test_any_wrong_reply_is_blamed_and_reported(run, monkeypatch, tmp_path):
    cases = suite_of("as-written")
    sample = [case for at, case in enumerate(cases) if at % 41 == 0 or "upside-down" in case.id]
    monkeypatch.setattr(conform, "suite", lambda _: sample)
    monkeypatch.setattr(conform, "ProcessConnection", lambda _: Guessing(EVERYTHING))
    outcome = run("conform", "--html", tmp_path / "r.html", "--", "engine")
    assert outcome.status == 1
    assert re.search(r"a spread-limit game of [^;]*, 10 to 3;", outcome.out)
    assert "sizes.razz.spread-upside-down" in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.sweep
def test_the_sweeps_are_made_for_the_smallest_and_strictest_house(write):
    options = (
        "max-players = 2\nmax-bets = 1\nbring-in-may-open-full = false\nfold-without-bet = false"
    )
    cases = suite_of(write("house.toml", f'games = ["stud-8"]\n[stud-8]\n{options}'))
    made = [case for case in cases if case.id.startswith(("sizes.", "pots.", "rake."))]
    assert {case.id.partition(".")[0] for case in made} == {"sizes", "pots", "rake"}
    assert {len(case.request.get("stacks") or case.request["seats"]) for case in made} == {2}


@in_place_of(awards.push)
def uncontested_pots_are_77(push, hand, pot):
    push(hand, pot if pot.claimants[1:] else replace(pot, amount=77))


POT_LIMIT_RAZZ = {
    "games": ["razz"],
    "operations": ["legal-actions"],
    "structures": {"razz": ["pot-limit"]},
}
SETTLES = {"games": ["caribbean"], "operations": ["settle"]}
RAZZ_HANDS, SPLIT_HANDS = ({"games": [g], "operations": ["compare"]} for g in ("razz", "stud-8"))


@pytest.mark.parametrize(
    ("fault", "hello", "clause", "most_steps", "lang"),
    [
        (raising_from_the_last_wager(lambda _: True), FIRST_HELLO, "bring-in.completion", 9, "ru"),
        (uncontested_pots_are_77, FIRST_HELLO, "pot.uncontested", 12, "pt_BR"),
        (paying_more(Outcome.LOSS, lambda _: 1), SETTLES, "caribbean.loss", 9, "en"),
        (wrong_family.pot_without_the_call, POT_LIMIT_RAZZ, "betting.pot-limit", 10, "en"),
        (wrong_family.lows_from_the_bottom, RAZZ_HANDS, "low.order", 6, "en"),
        (wrong_family.qualifying_up_to(9), SPLIT_HANDS, "low.qualifier", 6, "en"),
    ],
)
@pytest.mark.sweep
def test_fuzzing_shrinks_a_difference_to_a_scenario_that_shows_it(
    fault, hello, clause, most_steps, lang, run, write
):
    with Session(lambda: InProcess(hello, fault), 5) as session:
        fuzzed = fuzz.fuzz(session, load_rules(), 200, 0, lambda _: None)
    assert clause in fuzzed.results[-1].suspects
    assert len(fuzzed.scenario) <= most_steps
    path = write("found.feature", feature_text("x", fuzzed.scenario, Language(lang)))
    assert run("check", path).status == 0
    with plant(*fault):
        assert run("check", path).status == 1


def test_fuzzing_the_reference_finds_nothing(run):
    (report,) = run("conform", "--fuzz", 25, "--adapter", "reference", "--json").json
    assert (report["passed"], report["total"], report["scenario"]) == (25, 25, None)


@pytest.mark.sweep
def test_fuzzing_deals_all_that_an_adapter_declares():
    adapter = InProcess(EVERYTHING | {"operations": ["play", "compare"]})
    with Session(lambda: adapter, 5) as session:
        fuzz.fuzz(session, load_rules(), 300, 0, lambda _: None)
    dealt = {need.name for request in adapter.heard for need in needs_of(request)}
    assert dealt >= {*STUD_GAMES, *poker.STRUCTURES, *EXTRAS} - {
        "high-card-brings-in",
        *CARIBBEAN_EXTRAS,
    }


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("house", "games"),
    [
        ("contrary", ["caribbean"]),
        ("lows", ["stud-8"]),
        ("contrary", ["seven-card", "five-card"]),
        ("wsop-tournament-2024", ["razz"]),
        ("high-card", ["five-card"]),
    ],
)
def test_identifying_recovers_the_book_that_an_engine_follows(run, write, tmp_path, house, games):
    lows = write("lows.toml", '[stud-8]\nodd-chip-low = "first-seat"\nequal-boards = "suit"')
    own = {"lows": lows, "high-card": HIGH_CARD_HOUSE}
    book, found = (
        load_rules(own[house]) if house in own else HOUSES[house](),
        tmp_path / "found.toml",
    )
    claimed = ("--rules", write("claimed.toml", f"games = {json.dumps(games)}"))
    assert run("conform", *claimed, "--identify", found, "--", *REFERENCE, book.source).status == 0
    missed = {(d.game, d.option) for d in differences(book, load_rules(found)) if d.game in games}
    # With five cards the highest card always plays, and with no cap its details are idle.
    idle = ("capped-streets", "heads-up-cap") if house == "contrary" else ("odd-chip",)
    missed -= {("five-card", option) for option in idle}
    if book.seven_card.max_players < 8:  # then the burns always make up a short deck
        missed -= {("seven-card", "short-deck"), ("seven-card", "common-card-counts")}
    unseen = {"floor-rules", "tables", "side-bet", "venue", "rulings", "face-down-if-no-hand"}
    # The claimed book has none of these, and an adapter with no live table shows no seats.
    unasked = {"side-bets", "exchange", "envy", "meter-reset", "meter-contribution", "seats"}
    assert {option.partition(".")[0] for _, option in missed} <= unseen | unasked, missed
