"""Real poker-room histories, as recorded and with one thing changed."""

import re
import tomllib
import warnings
from decimal import Decimal
from pathlib import Path

import pytest
from pokerkit import HandHistory

from stud.audit.runner import Job
from stud.files.reading import read_text
from tests.audit.test_rooms import judged
from tests.conftest import first_and_swept

REAL = Path(__file__).parents[3] / "shared/hands/rooms"
REAL_LOW = REAL.with_name("rooms-low")
real_hands = pytest.mark.skipif(not REAL_LOW.is_dir(), reason=f"{REAL_LOW} is missing")


def real(folder):
    texts = (read_text(path) for path in sorted(folder.iterdir()))
    return [
        hand for text in texts for hand in re.split(r"(?m)^(?=PokerStars|Full Tilt)", text) if hand
    ]


@real_hands
@pytest.mark.parametrize(("folder", "hands"), [(REAL, 16), (REAL_LOW, 19)], ids=["high", "low"])
def test_the_real_hands_are_ok(run, folder, hands):
    outcome = run("audit", folder, "--rules", "online", "--json")
    assert [finding["verdict"] for finding in outcome.json] == ["ok"] * hands
    assert not any("not checked in full" in (f["unchecked"] or "") for f in outcome.json)


def spoilt(hand):
    """The hand with one amount, one actor or one winner changed, in every way."""
    lines, names = hand.split("\n"), re.findall(r"Dealt to (\w+)", hand)
    acts = r"antes|the ante|brings in|calls|bets|raises|completes|folds|checks|shows|wins|collected"
    for at, line in enumerate(lines):
        changed = []
        if re.search(
            rf"\b(?:{acts}|Uncalled|from pot|Total [pP]ot)\b|^Seat.*\(\$?[\d.,]+\)(?: with|, m|$)",
            line,
        ) and (not line.startswith("Seat") or "SUMMARY" in "".join(lines[:at])):
            for amount in re.finditer(
                r"(?<![\w\[.,])\$?(\d[\d,]*(?:\.\d+)?)(?![\w:]| Players| All-In)",
                re.split(r"L[Oo]: |\b[TJQK],", line)[0],  # a low's ranks are no amounts
            ):
                more = Decimal(amount[1].replace(",", "")) + Decimal(
                    "0.01" if "$0." in hand else "1"
                )
                changed.append(f"{line[: amount.start(1)]}{more}{line[amount.end(1) :]}")
        if actor := re.match(rf"\w+(?=:? (?:posts )?(?:{acts})\b)", line):
            changed += [
                name + line[actor.end() :] for name in dict.fromkeys(names) if name != actor[0]
            ][:2]
        yield from ((new, "\n".join([*lines[:at], new, *lines[at + 1 :]])) for new in changed)


@real_hands
@pytest.mark.parametrize(
    ("folder", "step"), [(REAL, 1), *first_and_swept((REAL_LOW, 5), (REAL_LOW, 1))], ids=range(3)
)
def test_each_real_hand_with_one_amount_actor_or_winner_changed_is_a_violation(
    monkeypatch, folder, step
):
    monkeypatch.setattr(Job, "_others", lambda *_: [])
    changes = [change for hand in real(folder) for change in spoilt(hand)]
    assert len(changes) > 1000
    others = {
        line: v for line, text in changes[::step] if (v := judged(text).verdict) != "violation"
    }
    # Once another has shown them, the cards in this player's next deal come from nowhere.
    assert others.items() <= {"Hero shows [9d 9s 2c]": "unreadable"}.items()


@real_hands
def test_each_real_low_hand_with_a_pot_or_a_half_pushed_to_another_seat_is_a_violation():
    for hand in real(REAL_LOW):
        payouts = [*re.finditer(r"(?m)^(\w+)(?: collected|.* wins the pot \() ?\$?([\d.]+)", hand)]
        assert payouts
        for payout in payouts:
            for name in {*re.findall(r"Dealt to (\w+)", hand)} - {payout[1]}:
                # With no seat's result in the summary, only the cards can give it away.
                moved = hand[: payout.start()] + name + hand[payout.end(1) :]
                finding = judged(re.sub(r"(?s)(\| Rake[^\n]*\n).*", r"\1", moved))
                amount = Decimal(payout[2])
                assert finding.verdict == "violation"
                assert dict(finding.mispayments) == {name: amount, payout[1]: -amount}


@real_hands
def test_the_real_low_hands_become_phh_and_scenarios_that_hold(run, tmp_path):
    feature, copies = tmp_path / "low.feature", tmp_path / "phh"
    paths = REAL_LOW, REAL_LOW.with_name("phh-low")
    found = run("audit", *paths, "--to-phh", copies, "--to-feature", feature, "--json").json
    again = run("audit", copies, "--json").json
    ends = [sorted((f["verdict"], f["finishing_stacks"]) for f in each) for each in (found, again)]
    assert ends[0] == ends[1]
    assert run("check", feature, "--json").json[0]["passed"] == 35


@real_hands
def test_pokerkit_replays_the_real_seven_card_hands_that_its_rules_allow(run, tmp_path):
    run("audit", REAL, "--rules", "online", "--to-phh", tmp_path)
    assert [f["verdict"] for f in run("audit", tmp_path, "--rules", "online", "--json").json] == [
        "ok"
    ] * 16
    refused = []
    for path in sorted(tmp_path.iterdir()):
        fields = tomllib.loads(path.read_text("utf-8"), parse_float=Decimal)
        if fields["variant"] == "F7S":
            try:
                with warnings.catch_warnings(action="ignore"):
                    *_, state = HandHistory.loads(path.read_text("utf-8"))
            except (ValueError, KeyError):
                refused.append(fields["hand"])
                continue
            gaps = [
                own - due for own, due in zip(state.stacks, fields["finishing_stacks"], strict=True)
            ]
            assert (min(gaps), sum(gaps)) == (0, fields.get("_rake", 0)), path
    # It has no big bet on an open pair, and deals no common card in the third of these.
    assert set(refused) == {35874334277, 60974484959, 30506593746}
