"""Real engines. The manual's table and tutorial are what these runs give."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from stud import load_rules, rank_hand
from stud.play.actions import decode_cards
from stud.spec.books import built_in_books

ROOT = Path(__file__).parents[2]
ADAPTERS = ROOT / "docs/examples/adapters"
FAULTY = (sys.executable, Path(__file__).with_name("faulty_peer.py"))
MANUAL = (ROOT / "docs/conformance.md").read_text("utf-8")
PLAYING = "bring-in,first-to-act,legal-actions,play"
DIFFERENCES = MANUAL.partition("### Where PokerKit differs")[2]
STUD_BOOKS = [book for book in built_in_books() if load_rules(book).games != ["caribbean"]]
PEERS = {
    "PokerKit": ("--adapter", "pokerkit"),
    "treys": ("--adapter", "treys"),
    "pokersolver": ("--", "node", ADAPTERS / "pokersolver.js"),
    "tilted": ("--", *FAULTY, "tilted"),
    "Poker65": ("--", *FAULTY, "Poker65"),
}


@pytest.mark.sweep
def test_the_tutorials_adapter_gets_the_report_that_the_manual_shows(run):
    assert (ADAPTERS / "first.py").read_text("utf-8").split('"""\n\n', 1)[1] in MANUAL
    outcome = run("conform", "--", sys.executable, ADAPTERS / "first.py")
    (shown,) = re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)
    for line in (line for line in shown.splitlines() if "stud conform" not in line and line != "…"):
        assert line in outcome.out


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("peer", "book"),
    [*(("PokerKit", b) for b in STUD_BOOKS), *((p, "any") for p in PEERS)],
)
def test_the_manuals_table_is_each_peers_result(run, peer, book):
    if peer == "pokersolver" and not (
        shutil.which("node") and (ROOT / "node_modules" / peer).exists()
    ):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for pokersolver.")
    flags = ["--rules", book, "--only", PLAYING] if book != "any" else []
    if (peer, book) == ("PokerKit", "any"):
        flags = ["--only", "compare"]
    (report,) = run("conform", *flags, "--json", *PEERS[peer]).json
    clauses = {failure["clause"] for failure in report["failures"]}
    (row,) = re.findall(rf"^\| {peer} [^|]*\| `?{book}`? \|(.*)", MANUAL, re.MULTILINE)
    figures = (report[name] for name in ("passed", "failed", "errors", "unsupported"))
    assert row.startswith(" " + " | ".join(f"{figure:,}" for figure in figures))
    if (peer, book) == ("PokerKit", "wsop-live-2024"):
        expected = "all-in.half-bet bring-in.short pot.odd-chip betting.open-pair betting.cap"
        assert clauses >= set(expected.split())
    if peer == "PokerKit" and book in ("wsop-live-2024", "roberts"):
        blamed = {failure["case"]: failure["clause"] for failure in report["failures"]}
        rows = re.findall(r"^\| (`.*) \| (.*) \| (.*) \|$", DIFFERENCES, re.MULTILINE)
        assert rows
        for named, words, examples in rows:
            if ("`roberts`" in words) == (book == "roberts"):
                assert all(f"`{blamed[id]}`" in named for id in re.findall("`(.*?)`", examples))
    if peer in ("tilted", "Poker65"):
        ranked = [f for f in report["failures"] if "winners" in f["expected"]]
        assert ranked
        for failure in ranked:
            hands = [rank_hand(decode_cards(hand)) for hand in failure["request"]["hands"]]
            assert failure["got"]["winners"] != [n for n, h in enumerate(hands) if h == max(hands)]
    else:
        assert not [clause for clause in clauses if clause.startswith(("hand.", "low."))]


@pytest.mark.sweep
def test_pokerkit_is_identified_with_what_no_option_explains(run, write):
    claimed = write("claimed.toml", 'games = ["seven-card"]')
    outcome = run("conform", "--rules", claimed, "--identify", "--adapter", "pokerkit")
    assert load_rules(write("pokerkit.toml", outcome.out)).seven_card.odd_chip == "first-seat"
    assert re.search(r"# No option explains this: .*\(bring-in\.short\)", outcome.out)
