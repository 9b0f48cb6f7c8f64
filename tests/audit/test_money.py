"""`ok` means that every stated sum and card was checked, and the rest is named."""
# One case a line.
# ruff: noqa: E501

import csv
import tomllib
from dataclasses import replace
from decimal import Decimal

import pytest

from tests.audit.samples import PHH, STARS, TILT, UNCLAIMED, audited, changed, left_open

STACKS = "finishing_stacks = [136, 67, 97]"
SHOWS = '  "p1 sm AhAd9c7d4sJc2h",\n  "p2 sm Kh8sKdQc6h3d5c",\n'
UNSHOWN = changed(PHH, SHOWS, "")
ON_FOURTH = PHH[: PHH.index('  "d dh p1 4s"')] + f"]\n{STACKS}\n"
NO_SUMMARY = STARS.partition("*** SUMMARY")[0]
MAIN = "east collected $32.50 from main pot"
HIDDEN = STARS.replace("Ks Kc Kd", "?? ?? Kd")
RENAMED = changed(STARS, "east collected", "P9", "east showed [Ks Kc Kd 2c 8h 6c 9d] and won", "P9")
CASHED = changed(STARS, MAIN, "east cashed out the hand for $20 | Cash Out Fee $0.20")
COPYING = replace(UNCLAIMED, to_phh=True)

VIOLATIONS = {
    "winnings to the loser": (changed(PHH, STACKS, "winnings = [0, 69, 0]"), "pot.best-hand"),
    "winnings over the pot": (changed(PHH, STACKS, "winnings = [70, 0, 0]"), "pot.best-hand"),
    "winnings of half": (changed(PHH, STACKS, "winnings = [35, 0, 0]"), "pot.rake"),
    "winnings and stacks differ": (PHH + "winnings = [66, 0, 0]", "pot.best-hand"),
    "a rake that was not taken": (PHH + "_rake = 3", "pot.best-hand"),
    "a rake over the pot": (changed(PHH, "[136,", "[67,") + "_rake = 500", "pot.rake"),
    "false net pots": (PHH + "_net_pots = [60, 9]", "pot.side-pots"),
    "chips made, unshown": (changed(UNSHOWN, "[136, 67", "[136, 136"), "pot.best-hand"),
    "chips lost, unshown": (changed(UNSHOWN, "[136,", "[120,"), "pot.best-hand"),
    "more lost than was bet": (changed(UNSHOWN, "[136, 67", "[150, 53"), "pot.best-hand"),
    "chips made, on fourth": (changed(ON_FOURTH, "[136,", "[137,"), "pot.best-hand"),
    "a folded seat's winnings": (changed(UNSHOWN, STACKS, "winnings = [0, 0, 69]"), "betting.fold"),
    "a shown hand beats it": (
        changed(PHH, '  "p2 sm Kh8sKdQc6h3d5c",\n', "", "[136, 67", "[67, 136"),
        "pot.best-hand",
    ),
    "a stranger collects": (changed(STARS, "east coll", "west coll"), "pot.best-hand"),
    "a stranger with no verb": (changed(STARS, "east collected", "west"), "pot.best-hand"),
    "a stranger in the summary": (changed(STARS, "4: east showed", "4: west showed"), "pot.best-hand"),
    "a stranger wins": (changed(TILT, "wren wins", "crow wins"), "pot.best-hand"),
    "a stranger is refunded": (changed(STARS, "to north\n", "to west\n"), "pot.uncalled-bet"),
    "one who sat out collects": (changed(STARS, "east coll", "away coll"), "pot.best-hand"),
    "one who sat out has won": (changed(TILT, "6: swift is sitting out", "6: swift collected ($2)"), "pot.best-hand"),
    "a renamed loser": (changed(RENAMED, "Seat 4: P9", "Seat 7: P9", "Seat 7: south folded", "Seat 4: east folded"), "betting.fold"),
    "too much for a renamed winner": (changed(RENAMED, "P9 $32.50", "P9 $325").partition("*** SUMMARY")[0], "pot.best-hand"),
    "nobody is paid": (changed(TILT, "wren wins the pot ($33) with a pair of Queens\n", ""), "pot.uncontested"),
    "paid after the summary": (STARS + "north collected $1 from pot\n", "pot.best-hand"),
    "folded, no summary": (changed(NO_SUMMARY, "east coll", "south coll"), "betting.fold"),
    "folded, no last line end": (changed(NO_SUMMARY, "east coll", "south coll").strip(), "betting.fold"),
    "too much, no summary": (changed(NO_SUMMARY, "$32.50", "$34"), "pot.side-pots"),
    "too little, no summary": (changed(NO_SUMMARY, "$32.50", "$3"), "pot.side-pots"),
    "folded, cards hidden": (changed(HIDDEN, "east coll", "south coll"), "betting.fold"),
    "a false total, cards hidden": (changed(HIDDEN, "$39.75", "$49.75"), "pot.side-pots"),
    "too little, cards hidden": (HIDDEN.replace("$32.50", "$22.50"), "pot.best-hand"),
    "a rake of a third": (changed(TILT.replace("$33", "$23"), "Rake $1.50", "Rake $11.50"), "pot.rake"),
    "cashed out and paid": (changed(CASHED, "*** SUMMARY", f"{MAIN}\n*** SUMMARY"), "pot.side-pots"),
    "folded and cashed out": (changed(CASHED, "east cashed", "south cashed"), "betting.fold"),
    "a short call": (changed(STARS, "south: calls $3", "south: calls $1"), "betting.call"),
    "a check for a call": (changed(STARS, "south: calls $2", "south: checks"), "betting.check"),
    "a false all-in ante": (changed(TILT, "rook antes $0.50", "rook antes $0.50, and is all in"), "all-in.table-stakes"),
    "another low card": (changed(TILT, "low with [3d]", "low with [3c]"), "bring-in.lowest-card"),
    "a board of no cards": (changed(STARS, "Seat 2: north showed", "Board [Ts]\nSeat 2: north showed"), "deal.common-card"),
    "another's card, folded": (changed(STARS, "south: folds\n", "south: folds [Ah 4s]\n"), "deck.one-deck"),
}  # fmt: skip


@pytest.mark.parametrize("case", VIOLATIONS)
def test_a_wrong_record_is_a_violation_and_so_is_its_copy(case):
    text, clause = VIOLATIONS[case]
    (finding,) = audited(text, COPYING)
    assert (finding.verdict, finding.clause) == ("violation", clause), finding.cause
    (copy,) = audited(finding.phh)
    assert (copy.verdict, copy.clause) == ("violation", clause)


@pytest.mark.parametrize(
    "text",
    [
        UNSHOWN,
        changed(UNSHOWN, "[136, 67", "[67, 136"),  # the aces may yet muck
        changed(UNSHOWN, "[136,", "[133,") + "winnings = [66, 0, 0]",
        changed(ON_FOURTH, "[136, 67", "[91, 91") + "winnings = [0, 0, 0]",  # as they then stood
        changed(ON_FOURTH, "[136, 67", "[0, 203"),
        NO_SUMMARY,
        HIDDEN,
    ],
    ids=range(7),
)
def test_results_that_some_end_could_give_are_incomplete_and_so_is_the_copy(text):
    (finding,) = audited(text, COPYING)
    assert finding.verdict == "incomplete", finding.cause
    assert audited(finding.phh)[0].verdict == "incomplete"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (STARS, "How the rake was spread"),
        (TILT, "The rake of 1.50 was not checked"),
        (CASHED, "east cashed out for 20"),
        (RENAMED, "the payout to east was checked only by its seat number"),
        (changed(PHH, "[136,", "[133,") + "winnings = [66, 0, 0]", "The winnings are 3 less"),
        (changed(PHH, STACKS, ""), "gives no payout"),
        (changed(PHH, "[136,", "[inf,"), "not known, and so not checked: seats [1]"),
        (changed(PHH, "????3c", "??????"), "Some upcards"),
        (PHH + "payouts = [0, 69, 0]", "payouts"),
        (PHH + "_finishing_stacks = [0, 0, 300]", "_finishing_stacks"),
        (PHH + "blinds_or_straddles = [1, 2, 0]", "blinds_or_straddles"),
        (changed(STARS, "Rake $1.50", "Rake $1.50 | Bingo $1"), "Line 54"),
        (
            changed(STARS, "south: folds\n", "south: folds\nsouth is given $9\n"),
            "south is given $9",
        ),
        (changed(TILT, "*** SUMMARY", "a: b wins the pot ($5)\n*** SUMMARY"), "a: b wins"),
        ("Monday’s hands\n\n" + STARS, "Line 1 "),
    ],
    ids=lambda value: value[:20],
)
def test_what_could_not_be_checked_is_named(text, named):
    (finding,) = audited(text)
    assert finding.verdict == "ok", finding.cause
    assert named in left_open(finding)


def test_a_hand_that_hides_nothing_leaves_nothing_open():
    (finding,) = audited(changed(PHH, "????3c", "TsTd3c") + "winnings = [69, 0, 0]\n_note = 'x'")
    assert (finding.verdict, finding.unchecked) == ("ok", ())


def test_winnings_may_take_the_rake_from_either_pot():
    copy = audited(STARS, COPYING)[0].phh.partition("finishing_stacks")[0]
    # The main pot has 33.75 and the side pot 6.
    for north, east in (("6", "32.25"), ("5.75", "32.5"), ("4.5", "33.75")):
        (finding,) = audited(f"{copy}winnings = [{north}, {east}, 0]")
        assert (finding.verdict, finding.finishing_stacks[1]) == ("ok", Decimal(east))
    assert audited(f"{copy}winnings = [6.25, 32, 0]")[0].verdict == "violation"


def test_a_house_may_state_a_rake_that_no_room_takes(run, write):
    path = write("a.txt", changed(TILT.replace("$33", "$27.50"), "Rake $1.50", "Rake $7"))
    assert run("audit", path).status == 1
    assert run("audit", path, "--rake-cap", 7).status == 0


def test_every_report_names_what_was_not_checked(run, write, tmp_path):
    path, sheet, page = write("a.txt", CASHED), tmp_path / "a.csv", tmp_path / "a.html"
    said = "east cashed out for 20"
    assert said in run("audit", path, "--csv", sheet, "--html", page).out
    assert said in run("audit", path, "--json").json[0]["unchecked"]
    assert said in page.read_text("utf-8")
    (row,) = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert (said in row["Unchecked"], row["Rule book"]) == (True, "online")
    assert said in left_open(audited(audited(CASHED, COPYING)[0].phh)[0])


@pytest.mark.parametrize(
    ("stakes", "clause", "unlisted"),
    [
        ((2, 4, 0.25, 1), None, False),
        ((2, 4, 0.5, 1), "ante.everyone", False),
        ((2, 4, 0.25, 0.5), "bring-in.amount", False),
        ((3, 6, 0.5, 1), None, True),
    ],
)
def test_a_hand_is_held_to_the_houses_table(run, write, stakes, clause, unlisted):
    table = "small-bet = {}\nbig-bet = {}\nante = {}\nbring-in = {}".format(*stakes)
    house = write("aurora.toml", f'extends = "online"\n[[tables]]\ngame = "seven-card"\n{table}')
    (found,) = run("audit", write("a.txt", STARS), "--rules", house, "--json").json
    assert (found["clause"], found["book"]) == (clause, "aurora")
    assert ("lists no table" in (found["unchecked"] or "")) == unlisted


@pytest.mark.parametrize(
    "fields",
    [{"currency": "USD"}, {"currency_symbol": "$"}, {"currency": "EUR", "currency_symbol": "€"}],
)
def test_a_copy_keeps_its_currency_under_the_standards_keys(fields):
    text = PHH + "".join(f'{key} = "{value}"\n' for key, value in fields.items())
    copy = tomllib.loads(audited(text, COPYING)[0].phh)
    assert {key: value for key, value in copy.items() if "currency" in key} == fields
