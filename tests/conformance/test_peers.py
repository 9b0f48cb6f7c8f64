"""Real engines. The manual's table and tutorial are what these runs give."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from stud import load_rules, rank_hand
from stud.adapters import pokerkit
from stud.cli import conform
from stud.conformance.from_scenarios import from_scenarios
from stud.conformance.limit_sweeps import table_limits
from stud.conformance.pot_sweeps import divided_pots
from stud.conformance.size_sweeps import wager_sizes
from stud.conformance.stack_sweeps import covered_opponents
from stud.play.actions import decode_cards
from tests.conformance.conftest import suite_of
from tests.conformance.peers import ADAPTERS, EVALUATORS, figures

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/conformance.md").read_text("utf-8")
FAULTY = ("tilted", "Poker65")
DIFFERENCES = MANUAL.partition("### Where PokerKit differs")[2]


def cases_with_examples(book):
    """The parts of the suite that the table of differences draws on."""
    sweeps = (table_limits, wager_sizes, divided_pots, covered_opponents)
    swept = [case for sweep in sweeps for game in ("razz", "stud-8") for case in sweep(book, game)]
    return [*from_scenarios(book), *swept]


@pytest.mark.sweep
def test_the_reference_passes_the_whole_suite(run):
    """So each answer that a sweep works out for itself is the engine's."""
    (report,) = run("conform", "--json", "--adapter", "reference").json
    assert (report["result"], report["passed"]) == ("passed", len(suite_of("as-written")))
    assert f"`--adapter reference` is {report['total']:,} cases" in MANUAL


@pytest.mark.sweep
def test_the_tutorials_adapter_gets_the_report_that_the_manual_shows(run):
    assert (ADAPTERS / "first.py").read_text("utf-8").split('"""\n\n', 1)[1] in MANUAL
    outcome = run("conform", "--", sys.executable, ADAPTERS / "first.py")
    (shown,) = re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)
    for line in (line for line in shown.splitlines() if "stud conform" not in line and line != "…"):
        assert line in outcome.out


@pytest.mark.sweep
@pytest.mark.parametrize("peer", EVALUATORS)
def test_the_manuals_table_has_each_evaluators_result(run, peer):
    if peer == "pokersolver" and not (
        shutil.which("node") and (ROOT / "node_modules" / peer).exists()
    ):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for pokersolver.")
    (report,) = run("conform", "--json", *EVALUATORS[peer]).json
    (row,) = re.findall(rf"^\| {peer} [^|]*\| any \|(.*)", MANUAL, re.MULTILINE)
    assert row.startswith(f" {figures(report)} |")
    ranked = [failure for failure in report["failures"] if "winners" in failure["expected"]]
    assert bool(ranked) == (peer in FAULTY)
    for failure in ranked:
        hands = [rank_hand(decode_cards(hand)) for hand in failure["request"]["hands"]]
        assert failure["got"]["winners"] != [n for n, h in enumerate(hands) if h == max(hands)]


@pytest.mark.sweep
@pytest.mark.parametrize("book", ["wsop-live-2024", "roberts"])
def test_pokerkit_differs_where_the_manual_says(run, monkeypatch, book):
    monkeypatch.setattr(conform, "suite", cases_with_examples)
    clauses_of = {
        id: named
        for named, words, ids in re.findall(
            r"^\| (`.*) \| (.*) \| (.*) \|$", DIFFERENCES, re.MULTILINE
        )
        if ("`roberts`" in words) == (book == "roberts")
        for id in re.findall("`(.*?)`", ids)
    }
    flags = "--rules", book, "--only", ",".join(clauses_of), "--json"
    (report,) = run("conform", *flags, "--adapter", "pokerkit").json
    blamed = {failure["case"]: failure["clause"] for failure in report["failures"]}
    assert blamed.keys() == clauses_of.keys() != set()
    assert all(f"`{blamed[id]}`" in named for id, named in clauses_of.items())


@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pokerkit_divides_pots_as_the_rules_do_but_for_the_odd_chips():
    cases = [case for case in suite_of("as-written") if case.request["op"] == "divide-pots"]
    without_odd_chips = [
        case
        for case in cases[::12]
        if not any("odd-chip" in id or id == "pot.tied-both-ways" for id in case.applied)
    ]
    assert sum("pot.side-pots" in case.applied for case in without_odd_chips) > 20
    for case in without_odd_chips:
        assert pokerkit.divide_pots(case.request) == case.answer, case.id


@pytest.mark.sweep
def test_pokerkit_is_identified_with_what_no_option_explains(run, write):
    claimed = write("claimed.toml", 'games = ["seven-card"]')
    outcome = run("conform", "--rules", claimed, "--identify", "--adapter", "pokerkit")
    assert load_rules(write("pokerkit.toml", outcome.out)).seven_card.odd_chip == "first-seat"
    assert re.search(r"# No option explains this: .*\(bring-in\.short\)", outcome.out)
