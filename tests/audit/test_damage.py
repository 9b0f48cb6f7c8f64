"""Damage a record in any way: the same players get the same money, or the audit is not `ok`."""

import random
import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from stud.audit.findings import Verdict
from stud.audit.report import sentences
from stud.audit.runner import Job
from stud.i18n.language import Language
from tests.audit.samples import HIGH_LOW, PHH, RAZZ, STARS, TILT, UNCLAIMED, audited
from tests.conftest import first_and_swept

RAKED_PHH = PHH.replace("[136,", "[133,") + "winnings = [66, 0, 0]\n"
JACKPOT = TILT.replace("$33", "$32").replace("Rake $1.50", "Rake $1.50 | Jackpot $1")
# Each with what its seats gain, worked out from its actions.
RECORDS = {
    "phh": (PHH, ["36", "-33", "-3"]),
    "raked phh": (RAKED_PHH, ["33", "-33", "-3"]),
    "stars": (STARS, ["-8.50", "21.25", "-14.25"]),
    "tilt": (TILT, ["16.50", "-16.50", "-1.50"]),
    "razz phh": (RAZZ, ["-29", "32", "-3"]),
    "high-low": (HIGH_LOW, ["13.69", "-12.25", "-0.94", "-1.50"]),
    "jackpot": (JACKPOT, ["15.50", "-16.50", "-1.50"]),
}
WITH_PLAY = replace(UNCLAIMED, evidence=(Verdict.OK,))
NUMBER = re.compile(r"\d+(?:\.\d+)?")
CARD = re.compile(r"[2-9TJQKA][cdhs]")
WORD = re.compile(r"[A-Za-z_]+\d?")
MARKS = "\"'[]().,:;#=$-?*019xe \n\t\0"


@pytest.fixture(autouse=True)
def one_book(monkeypatch, request):
    """Which other books a history fits does not bear on its verdict."""
    if request.node.callspec.params["kind"] in ("stars", "tilt", "high-low", "jackpot"):
        monkeypatch.setattr(Job, "_others", lambda *_: [])


def damaged(text, dice):
    at, lines = dice.randrange(len(text)), text.splitlines(keepends=True)
    one, other = (dice.randrange(len(lines)) for _ in range(2))

    def swapped(pattern, new):
        found = dice.choice(list(pattern.finditer(text)))
        return text[: found.start()] + new + text[found.end() :]

    match dice.randrange(10):
        case 0:
            return text[:at] + text[at + dice.choice([1, 1, 2, 5, 40]) :]
        case 1:
            return text[:at] + dice.choice(MARKS) + text[at + dice.randrange(2) :]
        case 2:
            return text[: max(at, 1)]
        case 3:
            return swapped(NUMBER, dice.choice([*NUMBER.findall(text), "0", "7", "1000"]))
        case 4:
            return swapped(CARD, dice.choice("23456789TJQKA") + dice.choice("cdhs"))
        case 5:
            return swapped(WORD, dice.choice([*WORD.findall(text), "stranger"]))
        case 6:
            del lines[one]
        case 7:
            lines.insert(one, lines[other])
        case 8:
            lines.insert(one, lines.pop(other))
        case 9:
            lines[one], lines[other] = lines[other], lines[one]
    return "".join(lines)


def gains(finding):
    """A seat's number and stack are only what the record says, so neither is compared."""
    record = finding.evidence.record
    ends = zip(record.stacks, finding.finishing_stacks, strict=True)
    return {
        record.names[n] if record.names else n: end - start for n, (start, end) in enumerate(ends)
    }


@pytest.mark.parametrize("seed", first_and_swept(1, 2, 3))
@pytest.mark.parametrize("kind", RECORDS)
def test_a_damaged_hand_pays_the_same_or_is_not_ok(kind, seed):
    text, due = RECORDS[kind]
    (right,) = audited(text, WITH_PLAY)
    assert list(gains(right).values()) == list(map(Decimal, due))
    dice, seen = random.Random(seed), Counter()
    for _ in range(250):
        spoilt = damaged(text, dice)
        for finding in audited(spoilt, WITH_PLAY) or ():
            seen[finding.verdict] += 1
            assert all(map(Language("en").say, sentences(finding)))
            if finding.verdict is Verdict.OK:
                assert gains(finding) == gains(right), spoilt
    assert min(seen[verdict] for verdict in ("ok", "violation", "unreadable")) > 5


@pytest.mark.parametrize("kind", RECORDS)
def test_no_stated_sum_can_change_in_a_hand_that_is_ok(kind):
    """The engine's result is the same whatever a payout says, so the test above cannot see this."""
    text = RECORDS[kind][0]
    if "phh" in kind:
        sums = list(re.finditer(r"(?<=[ \[])\d+(?=[\],\"])", text))
    else:  # but for the stacks, which nothing else in a history need bear out
        stacks = range(text.index("Seat "), re.search(" antes|: posts", text).start())
        sums = [s for s in re.finditer(r"(?<=\$)\d+(\.\d+)?", text) if s.start() not in stacks]
    assert len(sums) > 10
    for found in sums:
        for step in ("1", "-0.25"):
            spoilt = (
                text[: found.start()] + str(Decimal(found[0]) + Decimal(step)) + text[found.end() :]
            )
            assert audited(spoilt)[0].verdict is not Verdict.OK, spoilt


@pytest.mark.parametrize("seed", first_and_swept(1, 2, 3))
@pytest.mark.parametrize("kind", ["phh", "stars", "tilt", "razz phh", "high-low"])
def test_a_wrong_hand_among_right_ones_never_vanishes(kind, seed):
    text = RECORDS[kind][0]
    wrong = text.replace("[136, 67", "[67, 136").replace("east coll", "north coll")
    wrong = wrong.replace("wren wins", "lark wins").replace("[71, 132", "[132, 71")
    dice = random.Random(seed)
    for _ in range(80):
        hands, at = [text] * 2, dice.randrange(3)
        hands.insert(at, wrong)
        if "phh" in kind:
            hands = [f"[{number}]\n{hand}" for number, hand in enumerate(hands)]
        # Its first lines are what sets a hand apart from the one before.
        start, rest = hands[at][:160], hands[at][160:]
        hands[at] = damaged(start + " As ", dice).removesuffix(" As ") + rest
        whole = "\n\n".join(hands)
        found = Counter(finding.verdict for finding in audited(whole))
        assert found["ok"] <= 2, whole
        assert found["violation"] or found["unreadable"], whole
