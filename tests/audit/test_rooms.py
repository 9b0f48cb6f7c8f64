"""Poker-room histories: the project's own, and random ones."""
# One header a line.
# ruff: noqa: E501

import re
import tomllib
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stud import load_rules
from stud.audit.findings import Verdict
from stud.audit.judge import Auditor
from stud.audit.record import HandText
from stud.audit.runner import Job
from stud.i18n.language import Language
from stud.spec.clauses import clauses
from tests.audit.histories import BETS, NAMES, TITLES, history
from tests.audit.samples import HIGH_LOW
from tests.conftest import first_and_swept

ROOT = Path(__file__).parents[2]
HAND = (ROOT / "docs/examples/room.txt").read_text()
JOB = Job(Auditor(load_rules("online")), to_phh=True)


def judged(text, format="room"):
    (finding,) = JOB([HandText(format, "f", 1, text)])
    return finding


def test_a_raked_hand_with_a_side_pot_is_ok_and_says_what_was_hidden():
    finding = judged(HAND)
    assert finding.finishing_stacks == (Decimal("51.50"), Decimal("32.50"), Decimal("65.75"))
    assert (finding.verdict, finding.unchecked[0].values) == (Verdict.OK, {"seats": [3]})


@pytest.mark.parametrize(
    ("old", "new", "clause", "line"),
    [
        ("south: calls $3", "south: calls $4", "betting.call", 18),
        ("raises $2 to $4", "raises $3 to $5", "betting.fixed-limit", 16),
        ("raises $2 to $4", "raises $1 to $4", "betting.fixed-limit", 16),
        ("south: brings in", "north: brings in", "bring-in.lowest-card", 14),
        ("south: calls $2", "south: checks", "betting.check", 25),
        ("east: bets $4", "east: bets $4 and is all-in", "all-in.table-stakes", 31),
        ("east: posts the ante $0.25", "east: posts the ante $0.10", "ante.everyone", 1),
        ("[Ks Kc Kd", "[Ks As Kd", "pot.best-hand", 52),
        ("[Ks Kc Kd", "[Ks Ah Kd", "deck.one-deck", 51),
        ("Uncalled bet ($4) returned to north\n", "", "pot.uncalled-bet", 53),
        ("| Rake $1.50", "| Rake $1", "pot.side-pots", 50),
    ],
)
def test_a_violation_has_its_clause_and_its_line(old, new, clause, line):
    text = HAND.replace(old, new) if old.startswith("[") else HAND.replace(old, new, 1)
    finding = judged(text)
    assert (finding.verdict, finding.clause, finding.place) == ("violation", clause, f"f:{line}")


def test_money_that_went_to_the_wrong_player_is_reported_after_the_totals(run, write):
    path = write("a.txt", HAND.replace("east collected", "north collected"))
    outcome = run("audit", path, "--rules", "online")
    assert outcome.status == 1
    assert outcome.out.splitlines()[1] == "In $, overpaid: 32.50. Underpaid: 32.50."
    assert "north: overpaid by 32.50. east: underpaid by 32.50." in outcome.out


def test_a_stated_rake_is_held_to_one_that_is_given(run, write):
    path = write("a.txt", HAND.replace("$5.75", "$6").replace("$32.50", "$32.25"))
    assert run("audit", path, "--rake", 5, "--rake-cap", "1.50").status == 0
    assert (
        run("audit", path, "--rake", 5, "--rake-cap", 1, "--json").json[0]["clause"] == "pot.rake"
    )


@pytest.mark.parametrize(("cap", "clause"), [("1.50", None), ("1.25", "pot.rake")])
def test_a_stated_rake_is_held_to_a_cap_alone_and_to_the_houses_table(run, write, cap, clause):
    path = write("a.txt", HAND.replace("$5.75", "$6").replace("$32.50", "$32.25"))
    assert run("audit", path, "--rake-cap", cap, "--json").json[0]["clause"] == clause
    for small, found in ((2, clause), (3, None)):
        stakes = f"small-bet = {small}\nbig-bet = {2 * small}\nante = 0.25\nbring-in = 1"
        table = f'[[tables]]\ngame = "seven-card"\n{stakes}\nrake = "5%"\nrake-cap = {cap}'
        house = write("house.toml", table)
        assert run("audit", path, "--rules", house, "--json").json[0]["clause"] == found


def test_a_hand_that_fits_another_book_says_so(run, write):
    text = HAND.replace(
        "east: shows [Ks Kc Kd 2c 8h 6c 9d] (three of a kind, Kings)", "east: mucks hand"
    )
    text = text.replace("east collected", "north collected").partition("Seat 2: north showed")[0]
    (finding,) = run("audit", write("a.txt", text), "--json", "--rules", "as-written").json
    assert (finding["clause"], finding["fits"][:2]) == ("showdown.muck", ["online", "roberts"])


@pytest.mark.parametrize(
    ("header", "read_as"),
    [
        ("PokerStars Home Game #1: {Razz (1/2) club} 7 Card Stud Limit ($2/$4 USD) - 2026/01/05", "F7S"),
        ("PokerStars Hand #1:  HORSE (7 Card Stud Limit, $2/$4 USD) - 2026/01/05", "F7S"),
        ("PokerStars Hand #1: Tournament #2, $5+$1 USD 7 Card Stud Limit - Level I (2/4) - 2026/1/5", "F7S"),
        ("PokerStars Hand #1: Tournament #2, Freeroll  Razz Limit - Level I (2/4) - 2026-2-7", "FR"),
        ("PokerStars Hand #1: Tournament #2, 1,000+100 Razz Limit - Level I (2/4) - 2026/1/5", "FR"),
        ("PokerStars Hand #1:  7 Card Stud Hi/Lo Limit ($2/$4 USD) - 2026/01/05", "F7S/8"),
        ("PokerStars Hand #1:  Triple Stud (Razz Limit, $2/$4) - 2026/01/05", "FR"),
        ("PokerStars Hand #1: Tournament #2, $9+$1 USD 8-Game (7 Card Stud Hi/Lo Limit) - Level X (2/4)", "F7S/8"),
        ("PokerStars Home Game #1: {7 Card Stud Limit} Razz Limit ($2/$4 USD)", "FR"),
        ("PokerStars Hand #1:  7 Card Stud Hi/Lo Pot Limit ($2/$4 USD) - 2026/01/05", "P7S/8"),
        ("Full Tilt Poker Game #1: Table Stud Hi - $2/$4 Ante $1 - Limit Stud H/L - 12:00", "F7S/8"),
        ("Full Tilt Poker Game #1: Super Draw - Razz (5), Table 1 - 2/4 Ante 1 - Limit Stud Hi - 12:00", "F7S"),
        ("Full Tilt Poker Game #1: Table A - $2/$4 Ante $1 - Pot Limit Stud Hi - 12:00", "P7S"),
        ("Full Tilt Poker Game #1: Table A - NL Razz - $2/$4 Ante $1 - 12:00", "NR"),
        ("Full Tilt Poker Game #1: Table A - $2/$4 - Spread Limit Razz - 12:00", "SR"),
        ("PokerStars Hand #1:  Hold'em No Limit ($2/$4 USD) - 2026/01/05", "skipped"),
        ("PokerStars Hand #1:  HORSE (Omaha Hi/Lo Limit, $2/$4 USD) - 2026/01/05", "skipped"),
        ("Full Tilt Poker Game #1: Table A - Razz - $2/$4 - Limit Hold'em - 12:00", "skipped"),
        ("PokerStars Hand #1:  2-7 Razz Limit ($2/$4 USD) - 2026/01/05", "skipped"),
        ("PokerStars Hand #1:  Razz (2-7) Limit ($2/$4 USD) - 2026/01/05", "skipped"),
        ("PokerStars Hand #1:  Razzdugi Limit ($2/$4 USD) - 2026/01/05", "skipped"),
        ("PokerStars Hand #1:  7 Card Stud Hi/Lo Regular Limit ($2/$4 USD) - 2026/01/05", "skipped"),
        ("PokerStars Hand #1:  7 Card Stud Hi/Lo Limit (no qualifier) ($2/$4 USD)", "skipped"),
        ("PokerStars Hand #1:  Super Stud Hi/Lo Limit ($2/$4 USD) - 2026/01/05", "skipped"),
        ("Full Tilt Poker Game #1: Table A - $2/$4 Ante $1 - Limit 5 Card Stud H/L - 12:00", "skipped"),
        ("Full Tilt Poker Game #1: Table A - $2/$4 Ante $1 - Limit Deuce to Seven Razz - 12:00", "skipped"),
        ("PokerStars Hand #1:  Action Razz Limit ($2/$4 USD) - 2026/01/05", "unreadable"),
        ("PokerStars Hand #1:  7 Card Stud Hi/Lo 9 Limit ($2/$4 USD) - 2026/01/05", "unreadable"),
        ("PokerStars Hand #1:  7 Card Stud Limit - 2026/01/05", "unreadable"),
    ],
)  # fmt: skip
def test_the_header_says_which_game_it_is(header, read_as):
    finding = judged(header + HAND[HAND.index("\n") :])
    assert (tomllib.loads(finding.phh)["variant"] if finding.phh else finding.verdict) == read_as
    if read_as == "F7S" and "Full Tilt" not in header:
        assert finding.verdict == "ok"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_damaged_hand_has_its_place_and_the_rest_are_audited(run, write, encoding):
    hand = HAND.replace("$", "€").replace("north", "Zé: [1] (x)")
    hands = [hand, hand.replace("[Kd]", "[of]", 1), hand, hand[: hand.index("calls €4") + 7]]
    path = write("day.log", "\n\n".join(hands).replace("\n", "\r\n"), encoding)
    outcome = run("audit", path, "--json")
    assert [f["verdict"] for f in outcome.json] == ["ok", "unreadable", "ok", "incomplete"]
    assert outcome.complaint.startswith(f"{path}:71: “of” is not a card")


@pytest.mark.parametrize(("text", "start"), [(HAND, "\n"), (HIGH_LOW, "*** SHOW")], ids=[1, 2])
def test_a_file_cut_anywhere_is_never_a_violation(text, start):
    for end in range(text.index(start), len(text), 3):
        assert judged(text[:end]).verdict is not Verdict.VIOLATION, text[:end][-40:]


@pytest.mark.sweep
@settings(max_examples=300)
@given(
    st.data(),
    st.sampled_from(["PokerStars", "Full Tilt"]),
    st.sampled_from([*TITLES]),
    st.sampled_from(["Limit", *BETS]),
)
def test_a_hand_survives_being_written_as_a_history_and_then_as_phh(data, room, game, limit):
    text, stacks = history(data.draw, room, game, limit)
    finding = judged(text)
    assert (finding.verdict, finding.finishing_stacks) == ("ok", stacks), finding.cause
    again = judged(finding.phh, "phh")
    assert (again.verdict, again.finishing_stacks, again.phh) == ("ok", stacks, finding.phh)
    assert set(tomllib.loads(finding.phh)["players"]) <= set(NAMES)


def split_pots_hold(data, room, game):
    """The history is ok, and so is PHH with only its winnings. With a payout moved, it is not."""
    text, stacks = history(data.draw, room, game, "No Limit", to_the_end=True)
    finding = judged(text)
    assert (finding.verdict, finding.finishing_stacks) == ("ok", stacks), finding.cause
    names = tomllib.loads(finding.phh)["players"]
    won = re.findall(r"(?m)^Seat \d: .* (?:collected \(.([\d.,]+)\)|folded)$", text)
    winnings = ", ".join(amount.replace(",", "") or "0" for amount in won)
    bare = re.sub(r"(?m)^(finishing_stacks|_rake|_net_pots) = .*\n", "", finding.phh)
    again = judged(f"{bare}winnings = [{winnings}]", "phh")
    assert (again.verdict, again.finishing_stacks) == ("ok", stacks), again.cause
    payouts = re.finditer(r"(?m)^(.+?)(?= (?:collected \S+ from|wins the) )(?!.*[$€]0\.00\b)", text)
    payout = data.draw(st.sampled_from([*payouts]))
    other = data.draw(st.sampled_from([name for name in names if name != payout[1]]))
    moved = judged(text[: payout.start()] + other + text[payout.end() :])
    assert moved.verdict == "violation"
    assert clauses()[moved.clause].game_for(game) == game
    assert Language("en").say(moved.cause)


@pytest.mark.parametrize("examples", first_and_swept(40, 600))
def test_every_pot_and_half_of_a_random_showdown_is_checked(examples, monkeypatch):
    monkeypatch.setattr(Job, "_others", lambda *_: [])
    rooms, games = ["PokerStars", "Full Tilt"], ["stud-8", "stud-8", "razz"]
    hands = given(st.data(), st.sampled_from(rooms), st.sampled_from(games))
    settings(max_examples=examples)(hands(split_pots_hold))()


JUNK = [
    "",
    "\n",
    "[",
    "]",
    "(",
    "0",
    "9" * 30,
    ",",
    ".",
    ": ",
    "*** RIVER *** [2h]\n",
    "??",
    "\0",
    "Seat 9: x (1)\n",
    "Dealt to away [3c]\n",
]


@settings(max_examples=700)
@given(
    st.lists(
        st.tuples(st.integers(30, len(HIGH_LOW)), st.integers(0, 90), st.sampled_from(JUNK)),
        max_size=3,
    ),
    st.sampled_from([HAND, HIGH_LOW]),
)
def test_a_mangled_history_gets_a_verdict(edits, text):
    for at, dropped, added in edits:
        text = text[:at] + added + text[at + dropped :]
    finding = judged(text)
    assert finding.verdict is Verdict.OK or Language("ru").say(finding.cause)
