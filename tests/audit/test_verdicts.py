import re
import tomllib
from itertools import product
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HAND = (ROOT / "docs/examples/hand.phh").read_text()
REAL_HANDS = ROOT.parent / "shared/hands/phh"
REAL_LOW = REAL_HANDS.with_name("phh-low")
real_hands = pytest.mark.skipif(not REAL_LOW.is_dir(), reason=f"{REAL_LOW} is missing")


@pytest.fixture
def audit(run, write):
    def audit(text, *options):
        outcome = run("audit", write("hand.phh", text), "--json", *options)
        (finding,) = outcome.json
        assert outcome.status == {"violation": 1, "unreadable": 2}.get(finding["verdict"], 0)
        return finding

    return audit


def changed(*pairs):
    text = HAND
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def record(stacks, actions, finishing=None, ante=1, extra=""):
    text = f"variant = 'F7S'\nantes = {[ante] * len(stacks)}\nbring_in = 2\nsmall_bet = 4\n"
    text += f"big_bet = 8\nstarting_stacks = {stacks}\nactions = {actions.split('; ')}\n{extra}\n"
    return text + (f"finishing_stacks = {finishing}" if finishing else "")


def test_a_legal_hand_is_ok_with_the_stacks_that_the_engine_computed(audit):
    finding = audit(HAND)
    assert (finding["verdict"], finding["clause"], finding["hand"]) == ("ok", None, "1")
    assert finding["finishing_stacks"] == ["136", "67", "97"]


@pytest.mark.parametrize(
    ("old", "new", "clause", "line"),
    [
        ('  "p3 f",\n', "", "betting.round-ends", 15),
        ('  "p2 cc",\n', "", "betting.turn", 14),
        ('  "p3 pb",\n', "", "bring-in.lowest-card", 12),
        ("p3 pb", "p3 f", "bring-in.forced", 12),
        ("p2 cbr 4", "p1 cbr 4", "opening.best-board", 18),
        ("p1 cbr 4", "p1 cbr 6", "bring-in.completion", 13),
        ("p2 cbr 8", "p2 cbr 4", "betting.fixed-limit", 22),
        ("p1 4s", "p1 3c", "deck.one-deck", 20),
        ("p1 4s", "p1 4s5s", "deal.streets", 20),
        ("p1 AhAd9c", "p1 AhAd", "deal.streets", 10),
        ("d dh p2 Qc", "d dh p3 Qc", "deal.order", 17),
        ("d dh p1 2h", "d db 2h", "deal.short-deck", 29),
        ("p2 sm Kh8s", "p2 sm KhKs", "showdown.show-to-win", 35),
        ("p2 sm Kh8sKdQc6h3d5c", "p2 sm", "showdown.muck", 35),
        ('  "p1 sm AhAd9c7d4sJc2h",\n', "", "showdown.first", 34),
        ('3d5c",\n', '3d5c",\n"p1 cc",', "pot.best-hand", 36),
        ("[136, 67, 97]", "[67, 136, 97]", "pot.best-hand", 37),
        ("[1, 1, 1]", "[1, 0, 1]", "ante.everyone", 3),
        ("bring_in = 2", "bring_in = 5", "bring-in.amount", 3),
    ],
)
def test_a_violation_names_its_clause_and_line(audit, old, new, clause, line):
    finding = audit(changed((old, new)), "--rules", "as-written")
    assert (finding["verdict"], finding["clause"]) == ("violation", clause)
    assert finding["place"].endswith(f"hand.phh:{line}")


def test_a_record_that_stops_anywhere_is_incomplete(audit):
    lines = HAND.splitlines()
    for end in range(8, 35):
        finding = audit("\n".join(lines[:end] + lines[35:]))
        assert (finding["verdict"], finding["finishing_stacks"]) == ("incomplete", None)


def test_a_folded_seat_cannot_win_even_in_a_record_that_stops_early(audit):
    text = changed(('  "p2 sm Kh8sKdQc6h3d5c",\n', ""), ("67, 97]", "67, 99]"))
    assert audit(text)["clause"] == "betting.fold"


@pytest.mark.parametrize(
    "pairs",
    [
        [("p1 AhAd9c", "p1 ????9c"), ("p1 2h", "p1 ??")],
        [("p3 ????3c", "p3 ??????")],
        [("p2 Qc", "p2 ??")],
        [("sm AhAd9c7d4sJc2h", "sm -")],
        [
            ("p1 AhAd9c", 'p1 Ah", "d dh p2 Kh", "d dh p3 ??", "d dh p1 Ad9c'),
            ("p2 Kh8sKd", "p2 8sKd"),
            ("????3c", "??3c"),
        ],
        [('"p3 pb"', '"", "# low", " p3  pb # forced "')],
        [("cbr 4", "cbr 4.00"), ("[136,", "[136.0,")],
    ],
    ids=[
        "down unknown",
        "door unknown",
        "upcard unknown",
        "dash",
        "card by card",
        "comments",
        "zeros",
    ],
)
def test_other_ways_to_write_the_same_hand_are_ok(audit, pairs):
    finding = audit(changed(*pairs))
    assert (finding["verdict"], finding["finishing_stacks"]) == ("ok", ["136", "67", "97"])


def test_a_hand_that_is_never_made_known_leaves_no_verdict(audit):
    text = changed(("p1 AhAd9c", "p1 ????9c"), ("sm AhAd9c", "sm ????9c"))
    assert audit(text)["verdict"] == "incomplete"


def test_an_unknown_stack_stays_unknown(audit):
    finding = audit(
        changed(("[100, 100, 100]", "[inf, 100, inf]"), ("[136, 67, 97]", "[inf, 67, inf]"))
    )
    assert (finding["verdict"], finding["finishing_stacks"]) == ("ok", ["inf", "67", "inf"])


def test_amounts_stay_in_the_records_own_unit(audit):
    text = re.sub(r"(?<=[ \[])(\d+)(?=[\],\n\"])", lambda n: str(int(n[1]) / 100), HAND)
    assert audit(text)["finishing_stacks"] == ["1.36", "0.67", "0.97"]


def test_a_rake_must_be_declared(audit):
    raked = changed(("[136,", "[134,"))
    assert "--rake" in audit(raked)["cause"]
    assert audit(raked, "--rake", "5%", "--rake-cap", "2")["verdict"] == "ok"


OPENING = "d dh p1 AhAd9c; d dh p2 Kh8sKd"
RUN_OUT = (
    "d dh p1 7d; d dh p2 Qc; d dh p1 4s; d dh p2 6h; d dh p1 Jc; d dh p2 3d; d dh p1 2h; d dh p2 5c"
)
ALL_IN = f"{OPENING}; p1 pb; p2 cbr 4; p1 cc"


@pytest.mark.parametrize(
    ("book", "actions", "stacks"),
    [
        ("as-written", f"{ALL_IN}; p1 sm -; p2 sm -; {RUN_OUT}", [105, 0]),
        ("as-written", f"{ALL_IN}; {RUN_OUT}; p1 sm -; p2 sm -", [105, 0]),
        ("roberts", f"{ALL_IN}; p1 sm -; p2 sm -; {RUN_OUT}; p1 sm", [105, 0]),
        ("roberts", f"{ALL_IN}; p1 sm", [95, 10]),
        ("roberts", f"{OPENING}; p1 pb; p2 f; p1 sm AhAd9c", [101, 4]),
    ],
    ids=["tabled early", "any order", "cards speak", "conceded", "shown by choice"],
)
def test_showing_outside_the_showdown(audit, book, actions, stacks):
    assert audit(record([100, 5], actions, stacks), "--rules", book)["verdict"] == "ok"


def test_a_tournament_hand_cannot_be_mucked_once_a_player_is_all_in(audit):
    finding = audit(record([100, 5], f"{ALL_IN}; p1 sm"), "--rules", "wsop-tournament-2024")
    assert finding["clause"] == "showdown.muck"


def test_a_bet_may_be_written_as_the_part_that_can_be_called(audit):
    assert audit(record([100, 4], f"{OPENING}; p1 cbr 3; p2 f", [101, 3]))["verdict"] == "ok"
    assert audit(record([100, 9], f"{OPENING}; p1 cbr 3; p2 f"))["verdict"] == "violation"


def test_an_uncalled_bet_that_was_not_returned_is_named(audit):
    finding = audit(record([100, 100], f"{OPENING}; p1 cbr 4; p2 f", [97, 103]))
    assert finding["clause"] == "pot.uncalled-bet"


@pytest.mark.parametrize(
    ("setting", "stacks"),
    [
        ("", ["2", "99"]),
        ("ante_trimming_status = true", ["2", "99"]),
        ("ante_trimming_status = false", ["4", "97"]),
    ],
)
def test_a_short_ante_follows_the_record_and_else_the_book(audit, setting, stacks):
    text = record([1, 100], f"{OPENING}; {RUN_OUT}; p1 sm -; p2 sm -", ante=3, extra=setting)
    assert audit(text)["finishing_stacks"] == stacks


def test_a_short_ante_that_won_too_much_is_named(audit):
    text = record([1, 100], f"{OPENING}; {RUN_OUT}; p1 sm -; p2 sm -", [4, 97], ante=3)
    assert audit(text)["clause"] == "ante.short"


def checked_down(holdings, last_street):
    """Seat 1 must have the best board throughout, and the last seat the low card."""
    seats = range(1, len(holdings) + 1)
    checks = [f"p{seat} cc" for seat in seats]
    actions = [f"d dh p{seat} {''.join(holdings[seat - 1][:3])}" for seat in seats]
    actions += [f"p{seats[-1]} pb", *checks[:-1]]
    for card in (3, 4, 5):
        actions += [*(f"d dh p{seat} {holdings[seat - 1][card]}" for seat in seats), *checks]
    return "; ".join([*actions, last_street, *checks, *(f"p{seat} sm -" for seat in seats)])


def test_the_odd_chip_depends_on_the_smallest_chip(audit):
    hands = [
        text.split() for text in ("2c 3d As Kd Qh Js", "2d 3h Ah Kc Qd Jh", "4c 4d 5s 8c 9d 2h")
    ]
    actions = checked_down(hands, "d dh p1 Tc; d dh p2 Td; d dh p3 Ks")
    assert audit(record([100] * 3, actions))["finishing_stacks"] == ["102", "101", "97"]
    assert audit(record([100] * 3, actions, [101, 102, 97]))["clause"] == "pot.odd-chip"
    halves = audit(record([100] * 3, actions), "--chip", "0,5")
    assert halves["finishing_stacks"] == ["101.5", "101.5", "97"]


def test_eight_players_to_the_end_share_a_common_card(audit):
    hands = """2h 2s As Kd 9h 4c, 3h 3s Kc Qd 8h 5c, 4h 4s Qc Jd 7h 6c, 5h 5s Jc Td 6h 7c,
        Ah Ad Tc 9d Qh 8c, Kh Ks 9c 8d Jh 3d, Qs Js 8s 7d Th 4d, Ts 9s 2c 6d 5d 3c"""
    hands = [text.split() for text in hands.split(",")]
    finding = audit(record([100] * 8, checked_down(hands, "d db Ac")))
    assert finding["finishing_stacks"] == ["97"] * 4 + ["121"] + ["97"] * 3
    assert (
        audit(record([100] * 8, checked_down(hands, "d dh p1 Ac")))["clause"] == "deal.short-deck"
    )


@real_hands
@pytest.mark.parametrize(("folder", "hands"), [(REAL_HANDS, 13), (REAL_LOW, 16)], ids=[13, 16])
def test_the_real_tournament_hands_are_ok(run, folder, hands):
    outcome = run("audit", folder, "--rules", "wsop-tournament-2024", "--json")
    assert [finding["verdict"] for finding in outcome.json] == ["ok"] * hands
    assert outcome.status == 0
    assert "Passed over 1 file" in outcome.err


@real_hands
@pytest.mark.parametrize("folder", [REAL_HANDS, REAL_LOW], ids=["high", "low"])
def test_a_real_hand_with_any_action_dropped_or_any_bet_changed_is_not_ok(
    run, write, tmp_path, folder
):
    for path in folder.glob("*.phh"):
        text = path.read_text()
        for found in re.finditer(r"'[dp][^']*', |(?<=cbr )\d", text):
            if " sm " in found[0] and text.count(found[0][:6]) > 1:
                continue  # a hand that is turned up twice is still shown
            new = "9" if found[0].isdigit() else ""
            write(
                f"{path.stem}-{found.start()}.phh",
                text[: found.start()] + new + text[found.end() :],
            )
    findings = run("audit", tmp_path, "--rules", "wsop-tournament-2024", "--json").json
    assert len(findings) > 250
    assert [finding["source"] for finding in findings if finding["verdict"] == "ok"] == []


@real_hands
def test_a_real_low_hand_with_a_half_misplaced_or_an_amount_changed_is_a_violation(
    run, write, tmp_path
):
    for path in REAL_LOW.glob("*.phh"):
        text = path.read_text()
        fields = tomllib.loads(text)
        starts, ends = fields["starting_stacks"], fields["finishing_stacks"]
        winner = max(range(len(ends)), key=lambda seat: ends[seat] - starts[seat])
        # Without its winnings, that seat has lost as much as the one that lost most.
        lost = max(start - end for start, end in zip(starts, ends, strict=True))
        won = min(ends[winner] - starts[winner] + lost, ends[winner])
        for other, moved in product(range(len(ends)), (won, won // 2, 0)):
            wrong = [*ends]
            wrong[winner] -= moved
            wrong[other] += moved if moved and other != winner else 500
            stacks = re.sub(r"(?<=finishing_stacks = )\[.*\]", str(wrong), text)
            write(f"{path.stem}-{other}-{moved}.phh", stacks)
    findings = run("audit", tmp_path, "--rules", "wsop-tournament-2024", "--json").json
    assert len({finding["source"][len(str(tmp_path)) :][:12] for finding in findings}) == 16
    assert {(f["verdict"], f["action"]) for f in findings} == {("violation", "finishing_stacks")}


@real_hands
def test_a_real_low_hand_with_a_bet_changed_is_a_violation(run, write, tmp_path):
    for path in REAL_LOW.glob("*.phh"):
        text = path.read_text()
        for bet in re.finditer(r"(?<=cbr )\d+", text):
            wrong = f"{text[: bet.start()]}{int(bet[0]) - 500}{text[bet.end() :]}"
            write(f"{path.stem}-{bet.start()}.phh", wrong)
    findings = run("audit", tmp_path, "--rules", "wsop-tournament-2024", "--json").json
    assert len(findings) > 60
    assert [f["source"] for f in findings if f["verdict"] != "violation"] == []


def test_with_no_book_claimed_a_hand_is_a_violation_only_if_every_book_says_so(audit):
    mucked = changed(("p2 sm Kh8sKdQc6h3d5c", "p2 sm"))
    assert audit(HAND)["book"] == "as-written"
    assert audit(mucked, "--rules", "as-written")["verdict"] == "violation"
    assert (audit(mucked)["verdict"], audit(mucked)["book"]) == ("ok", "online")
    # The fault that is reported is the one that no book allows.
    finding = audit(mucked.replace("[136, 67", "[67, 136"))
    assert (finding["action"], finding["book"]) == ("finishing_stacks", "online")


def test_each_kind_of_record_has_its_own_book(run, write, tmp_path):
    names = ("caribbean.csv", "hand.phh", "room.txt")
    paths, page = [ROOT / "docs/examples" / name for name in names], tmp_path / "a.html"
    found = run("audit", *paths, "--json", "--html", page).json
    assert [finding["book"] for finding in found] == ["as-written"] * 5 + ["online"]
    assert "Hands judged by the rule book “online”: 1." in page.read_text("utf-8")
    assert {f["book"] for f in run("audit", *paths, "--json", "--rules", "roberts").json} == {
        "roberts"
    }


@real_hands
def test_no_real_hand_is_accused_when_no_book_is_claimed(run):
    folders = map(REAL_HANDS.with_name, ("phh", "phh-low", "rooms", "rooms-low"))
    found = run("audit", *folders, "--json").json
    assert [finding["verdict"] for finding in found] == ["ok"] * 64
