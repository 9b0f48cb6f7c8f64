"""Razz and eight-or-better: each pot and each half is checked, and a wrong one is explained."""
# One case a line.
# ruff: noqa: E501

from dataclasses import replace
from decimal import Decimal

import pytest

from stud import load_rules
from stud.audit.judge import Auditor
from stud.audit.runner import Job
from stud.i18n.language import Language
from tests.audit.samples import HIGH_LOW, RAZZ, STARS, TILT, audited, changed, left_open

ROBERTS = Job(Auditor(load_rules("roberts")), to_phh=True)
KINGS, QUEENS = "KsKhKd9c9dTcJh", "QsQhQd9h9sTdJs"  # full houses with no low
JACKS = "JcJdThTs8c8dKc"
SEVEN, SEVEN_TOO = "Ac2c4d5d7hKcQc", "Ad2d4h5h7sJcJd"  # 7-5-4-2-A
EIGHT = "2s3c4c6d8hThTs"
WHEEL, WHEEL_TOO = "Ah2h3d4s5cKcQc", "As2s3h4c5sJcJd"
BROADWAY, BROADWAY_TOO = "AhKhQdJsTc9c9d", "AsKsQhJhTd9h9s"


def all_in(hands, stacks, results, variant="N7S/8"):
    """Seat 1 opens for all its chips, and the others call. `results` are more lines of PHH."""
    seats = [f"p{number}" for number in range(1, len(hands) + 1)]
    actions = [f"d dh {seat} ??????" for seat in seats]
    actions += [f"p1 cbr {stacks[0] - 1}", *(f"{seat} cc" for seat in seats[1:])]
    actions += [f"d dh {seat} ??" for seat in seats] * 4
    actions += [f"{seat} sm {cards}" for seat, cards in zip(seats, hands, strict=True)]
    head = f"variant = '{variant}'\nantes = {[1] * len(seats)}\nbring_in = 2\n"
    return f"{head}starting_stacks = {stacks}\nactions = {actions}\n{results}\n"


def judged(text):
    (finding,) = audited(text, ROBERTS)
    return finding


def said(finding):
    return Language("en").say(finding.cause)


# The hands and the stacks; what each seat is due; a wrong division, and the clause that it breaks.
DIVISIONS = {
    "low to the worse low": ([KINGS, SEVEN, EIGHT], [20] * 3, [30, 30, 0], [30, 0, 30], "pot.high-low"),
    "high to the worse high": ([KINGS, SEVEN, QUEENS], [20] * 3, [30, 30, 0], [0, 30, 30], "pot.high-low"),
    "a low overlooked": ([KINGS, EIGHT], [20] * 2, [20, 20], [40, 0], "pot.high-low"),
    "a low that is none": ([KINGS, JACKS], [20] * 2, [40, 0], [20, 20], "pot.no-low"),
    "a scoop halved": ([WHEEL, EIGHT], [20] * 2, [40, 0], [20, 20], "pot.scoop"),
    "thirds for quarters": ([KINGS, SEVEN, SEVEN_TOO], [20] * 3, [30, 15, 15], [20, 20, 20], "pot.quartering"),
    "a half for three quarters": ([SEVEN, SEVEN_TOO], [20] * 2, [10, 30], [20, 20], "pot.quartering"),
    "a tie both ways broken": ([WHEEL, WHEEL_TOO], [20] * 2, [20, 20], [30, 10], "pot.tied-both-ways"),
    "a tie with no low broken": ([BROADWAY, BROADWAY_TOO], [20] * 2, [20, 20], [30, 10], "pot.split"),
    "the odd chip to low": ([KINGS, SEVEN, EIGHT], [21] * 3, [32, 31, 0], [31, 32, 0], "pot.odd-chip-to-high"),
    "the odd chip to the ace of diamonds": ([KINGS, SEVEN, SEVEN_TOO], [22] * 3, [33, 17, 16], [33, 16, 17], "pot.odd-chip-low"),
    "the odd chip to the ace of hearts": ([BROADWAY, BROADWAY_TOO, SEVEN], [22] * 3, [16, 17, 33], [17, 16, 33], "pot.odd-chip"),
    "an all-in low in the side pot": ([KINGS, QUEENS, SEVEN], [30, 30, 10], [55, 0, 15], [35, 0, 35], "pot.low-per-pot"),
    "an all-in low over the side pot's own": ([KINGS, EIGHT, SEVEN], [30, 30, 10], [35, 20, 15], [35, 0, 35], "pot.low-per-pot"),
    "a side pot halved with no low": ([KINGS, QUEENS, SEVEN], [30, 30, 10], [55, 0, 15], [35, 20, 15], "pot.no-low"),
    "an all-in high in the side pot": ([QUEENS, SEVEN, KINGS], [30, 30, 10], [20, 35, 15], [0, 35, 35], "pot.side-pots"),
}  # fmt: skip
RAZZ_DIVISIONS = {
    "the higher low": ([SEVEN, EIGHT], [20] * 2, [40, 0], [0, 40], "pot.lowest-hand"),
    "equal lows": ([SEVEN, SEVEN_TOO], [20] * 2, [20, 20], [40, 0], "pot.split"),
    "the odd chip": ([SEVEN, SEVEN_TOO, EIGHT], [21] * 3, [32, 31, 0], [31, 32, 0], "pot.odd-chip-low"),
}  # fmt: skip


@pytest.mark.parametrize("key", ["finishing_stacks", "winnings"])
@pytest.mark.parametrize("case", DIVISIONS | RAZZ_DIVISIONS)
def test_a_wrong_division_names_its_clause_and_its_sums(case, key):
    hands, stacks, due, wrong, clause = (DIVISIONS | RAZZ_DIVISIONS)[case]
    variant = "NR" if case in RAZZ_DIVISIONS else "N7S/8"
    assert judged(all_in(hands, stacks, f"{key} = {due}", variant)).verdict == "ok"
    finding = judged(all_in(hands, stacks, f"{key} = {wrong}", variant))
    assert (finding.verdict, finding.clause) == ("violation", clause)
    errors = [paid - right for paid, right in zip(wrong, due, strict=True) if paid != right]
    assert [amount for _, amount in finding.mispayments] == errors


@pytest.mark.parametrize(
    ("case", "explanation"),
    [
        ("the odd chip to low", "The pot of 63 is halved. High half, 32: Seat 1. Low half, 31: Seat 2."),
        ("thirds for quarters", "High half, 30: Seat 1. Low half, 30: Seat 2 and Seat 3."),
        ("an all-in low in the side pot", "The pot of 40 is not halved, since no hand with a claim to it has a low. Best high hand: Seat 1."),
        ("a scoop halved", "The pot of 40 is won whole. Best for high and for low: Seat 1."),
    ],
)  # fmt: skip
def test_a_wrong_division_is_explained(case, explanation):
    hands, stacks, _, wrong, _ = DIVISIONS[case]
    assert explanation in said(judged(all_in(hands, stacks, f"winnings = {wrong}")))


def test_a_half_is_rounded_to_the_smallest_chip(run, write):
    path = write("a.phh", all_in([KINGS, SEVEN, EIGHT], [25] * 3, "winnings = [40, 35, 0]"))
    path.write_text(changed(path.read_text(), "[1, 1, 1]", "[5, 5, 5]", "= 2", "= 10", "24", "20"))
    house = 'extends = "roberts"\n[[tables]]\ngame = "stud-8"\nno-limit = true\nante = 5\nchip = 5'
    assert "give --chip" in run("audit", path, "--rules", "roberts").out
    assert run("audit", path, "--rules", "roberts", "--chip", 5).status == 0
    assert run("audit", path, "--rules", write("house.toml", house)).status == 0


@pytest.mark.parametrize(
    ("won", "verdict"),
    [
        ([33, 20, 13], "ok"),  # 4 from the main pot of 30
        ([33, 18, 15], "ok"),  # 4 from the side pot of 40
        ([34, 19, 13], "ok"),  # 3 and 1, which leaves the high an odd chip in each
        ([31, 20, 15], "violation"),  # the high hand pays it all
        ([35, 20, 11], "violation"),
        ([32, 20, 14], "violation"),
    ],
)
@pytest.mark.parametrize("results", ["winnings = {}", "finishing_stacks = {}\n_rake = 4"])
def test_a_rake_may_come_from_any_pot_but_never_from_one_half(won, verdict, results):
    finding = judged(all_in([KINGS, EIGHT, SEVEN], [30, 30, 10], results.format(won)))
    assert finding.verdict == verdict
    assert ("How the rake was spread" in left_open(finding)) == (verdict == "ok")


@pytest.mark.parametrize(
    ("stacks", "verdict"),
    [([30, 30, 0], "incomplete"), ([0, 0, 60], "incomplete"), ([0, 60, 0], "violation")],
)
def test_a_low_cannot_scoop_a_better_high_even_if_a_third_hand_is_not_shown(stacks, verdict):
    text = all_in([KINGS, SEVEN, EIGHT], [20] * 3, f"finishing_stacks = {stacks}")
    assert judged(changed(text, f", 'p3 sm {EIGHT}'", "")).verdict == verdict


def test_a_quartered_main_pot_and_a_scooped_side_pot_are_ok():
    (finding,) = audited(HIGH_LOW)
    assert finding.finishing_stacks == tuple(map(Decimal, ("63.69", "33.25", "3.31", "18.50")))
    assert "not checked in full" not in left_open(finding)


UNNAMED = HIGH_LOW.replace("the high ", "the ").replace("the low ", "the ")
LOW_MAIN = "ties for the low main pot ($3.31)"
# Each with its clause, the line that is blamed, and a part of the explanation.
WRONG = {
    "a quarter to the loser": (changed(HIGH_LOW, "rook ties", "lark ties"), "pot.high-low", "lark ties", "High half, 6.63: wren. Low half, 6.62: wren and rook."),
    "a quarter to the high": (changed(HIGH_LOW, "rook ties", "wren ties"), "pot.quartering", "wren ties", "wren gets 13.25 from the pot of 13.25, but the rules give 9.94."),
    "a quarter to one who folded": (changed(HIGH_LOW, "rook ties", "swift ties"), "betting.fold", "swift ties", "swift gets 3.31"),
    "the side pot to the all-in low": (changed(HIGH_LOW, "wren wins the low side", "rook wins the low side"), "pot.low-per-pot", "rook wins", "The pot of 16 is won whole."),
    "the odd cent to low": (changed(HIGH_LOW, "$6.63", "$6.62", f"rook {LOW_MAIN}", "rook ties for the low main pot ($3.32)"), "pot.odd-chip-to-high", "rook ties", "rook gets 3.32"),
    "uneven halves to one seat": (changed(HIGH_LOW, "high side pot ($8)", "high side pot ($9)", "low side pot ($8)", "low side pot ($7)"), "pot.high-low", "wren wins the high side", "wren gets 9 for high, but the rules give 8."),
    "uneven halves, not named": (changed(UNNAMED, "($8)", "($9)", "($8)", "($7)"), "pot.high-low", "wren wins the side", "wren gets 9 and 7 from one pot"),
    "the low called the high": (changed(HIGH_LOW, "rook ties for the low", "rook ties for the high"), "pot.high-low", "rook ties", "rook gets 3.31 for high, but the rules give 0."),
    "a pot that there is not": (changed(HIGH_LOW, "low side pot", "low side pot #2"), "pot.side-pots", "wren wins the low side", "no such side pot"),
    "no low, it says": (changed(HIGH_LOW, "*** SUMMARY", "No low hand qualified\n*** SUMMARY"), "low.qualifier", "No low", "wren has one"),
    "the big bet on an open pair": (changed(HIGH_LOW.replace("9d", "Kh"), "lark bets $2", "lark bets $4"), "betting.open-pair", "lark bets $4", ""),
    "the low card in razz": (changed(RAZZ, "p3 pb", "p2 pb"), "bring-in.highest-card", "p2 pb", ""),
    "the pair opens in razz": (changed(RAZZ, '"p1 cc", "p2 cc"', '"p2 cc", "p1 cc"'), "opening.lowest-board", "p2 cc", ""),
    "8-7 beats 8-6": (changed(RAZZ, "[71, 132", "[132, 71"), "pot.lowest-hand", "finishing", ""),
    "a stranger wins razz": (changed(RAZZ, "[71, 132, 97]", "[71, 71, 158]"), "pot.lowest-hand", "finishing", ""),
}  # fmt: skip


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_hand_is_a_violation_at_its_line_and_so_is_its_copy(case):
    text, clause, action, words = WRONG[case]
    finding = judged(text)
    assert (finding.verdict, finding.clause) == ("violation", clause), finding.cause
    assert finding.action.startswith(action)
    assert words in said(finding)
    assert judged(finding.phh).clause == clause


@pytest.mark.parametrize(
    ("line", "clause"),
    [("wren is high with [Kc]", None), ("lark is high with [Ac]", "bring-in.highest-card")],
)
def test_an_unmatched_ante_goes_back_at_once_and_the_high_card_is_still_named(line, clause):
    text = f"""\
Full Tilt Poker Game #79: Cup (1), Table 1 - 40/80 Ante 8 - Limit Razz - 21:00:00 ET - 2026/03/01
Seat 1: wren (995)
Seat 2: lark (5)
wren antes 8
lark antes 5, and is all in
Uncalled bet of 3 returned to wren
*** 3RD STREET *** (Total Pot: 10, 2 Players, 1 All-In)
Dealt to wren [2h 3h] [Kc]
Dealt to lark [Ac]
{line}
"""
    finding = judged(text)
    assert (finding.verdict, finding.clause) == ("violation" if clause else "incomplete", clause)


def test_halves_need_not_be_named_or_paid_apart():
    at_once = changed(UNNAMED, "($8)", "($16)", "wren wins the side pot ($8) with 7,5,4,2,A\n", "")
    assert [judged(text).verdict for text in (UNNAMED, at_once)] == ["ok", "ok"]


@pytest.mark.parametrize(
    "text",
    [
        changed(TILT, "wins the pot", "wins the low pot"),
        changed(STARS, "*** SUMMARY", "No low hand qualified\n*** SUMMARY"),
    ],
    ids=["half", "remark"],
)
def test_talk_of_a_low_in_a_game_that_has_none_is_named(text):
    assert "not checked in full" in left_open(
        audited(text, replace(ROBERTS, book_claimed=False))[0]
    )


def test_the_page_and_the_scenario_show_the_right_division(run, write, tmp_path):
    page, feature = tmp_path / "a.html", tmp_path / "a.feature"
    paths = (
        write("a.txt", WRONG["a quarter to the loser"][0]),
        write("b.phh", WRONG["8-7 beats 8-6"][0]),
    )
    assert run("audit", *paths, "--html", page, "--to-feature", feature).status == 1
    text = page.read_text("utf-8")
    for words in ("wins half of the pot", "6.63 for high and 6.62 for low", "has the lowest hand"):
        assert words in text
    assert run("check", feature, "--json").json[0]["passed"] == 2
