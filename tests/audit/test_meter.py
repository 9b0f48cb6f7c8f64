"""The jackpot meter, from one round of a log to the next."""
# One case a line.
# ruff: noqa: E501

import pytest

from stud.i18n.language import Language
from tests.audit.live_logs import FOLD, HEAD, ROYAL, STRAIGHT_FLUSH, audited, results

STATED = '\nmeter-reset = 10000\nmeter-contribution = "70%"'
LOG = f"table,{HEAD},jackpot bet,meter"


def lost(number, meter, table="A"):
    return f"{table},{number},10,{FOLD},-11,1,{meter}"


def tenth(number, meter, table="A"):
    return f"{table},{number},10,{STRAIGHT_FLUSH},{1009 + meter / 10:.2f},1,{meter}"


def whole(number, meter):
    return f"A,{number},10,{ROYAL},{2009 + meter},1,{meter}"


CASES = {
    "it falls by the prize": ("", [tenth(1, 100000), lost(2, 90000)], "ok ok"),
    "it never falls": ("", [tenth(1, 100000), tenth(2, 100000)], "ok jackpot.meter"),
    "it runs on, fed by others": ("", [tenth(1, 100000), lost(2, 100040)], "ok jackpot.meter"),
    "a small one runs on": ("", [tenth(1, 1000), lost(2, 1001)], "ok jackpot.meter"),
    "it hardly falls": ("", [tenth(1, 100000), lost(2, 99000)], "ok jackpot.meter"),
    "others feed it": ("", [tenth(1, 100000), lost(2, 90400), lost(3, 93000)], "ok ok ok"),
    "others refill a small one": ("", [tenth(1, 1000), lost(2, 1050)], "ok ok?"),
    "others refill it in many rounds": ("", [tenth(1, 100000), lost(500, 101000)], "ok ok?"),
    "others are seen to feed that much": ("", [lost(1, 85000), lost(2, 99999), tenth(3, 100000), lost(4, 102000)], "ok ok ok ok?"),
    "others may have won it": ("", [lost(1, 100000), lost(2, 70000)], "ok ok?"),
    "it leaps as it is won": ("", [lost(1, 20000), tenth(2, 200000)], "ok ok?"),
    "a hidden hand may have won the rest": ("", [tenth(1, 10000), "A,1,10,?? ?? ?? ?? ??,,fold,8989,1,", lost(2, 10000)], "ok incomplete ok?"),
    "any reset": ("", [whole(1, 100000), lost(2, 60000)], "ok ok"),
    "it may stand at its reset": ("", [whole(1, 10000), lost(2, 10000)], "ok ok?"),
    "it may have dipped below its reset": ("", [lost(1, 8100), lost(90, 10000), whole(91, 10001), lost(92, 10001)], "ok ok ok ok?"),
    "it grew far, and does not restart": ("", [*(lost(n, 900 * n) for n in range(1, 7)), whole(7, 5401), lost(8, 5401)], "ok " * 7 + "jackpot.meter"),

    "a share of bets that may have been added": ("", [f"A,1,10,{STRAIGHT_FLUSH},3009.07,1,20000"], "incomplete"),
    "more than they could add": ("", [f"A,1,10,{STRAIGHT_FLUSH},3009.11,1,20000"], "jackpot.prizes"),
    "the stated share": (STATED, [lost(1, 20000), lost(2, 20000.7), lost(3, 20025)], "ok ok ok"),
    "less than the stated share": (STATED, [lost(1, 20000), lost(2, 20000.5)], "ok jackpot.contribution"),
    "shown before the bets": (STATED, [f"A,1,10,{STRAIGHT_FLUSH},3009.07,1,20000", lost(2, 18000.63)], "ok ok"),
    "shown after the bets": (STATED, [tenth(1, 20000), lost(2, 18000.7)], "ok ok"),
    "the stated reset": (STATED, [whole(1, 50000), lost(2, 10000)], "ok ok"),
    "below the reset": (STATED, [whole(1, 50000), lost(2, 9500)], "ok jackpot.reset"),
    "no reset": (STATED, [whole(1, 50000), lost(2, 50000)], "ok jackpot.reset"),
    "a fall that no prize gives": (STATED, [lost(1, 50000), lost(2, 30000)], "ok jackpot.meter"),
    "a fall that a prize gives": (STATED, [lost(1, 50000), lost(2, 45010)], "ok ok?"),
    "a void bet adds nothing": (STATED, ["A,1,10,,,void,0,1,20000", lost(2, 20000)], "ok? ok"),

    "a meter for each table": ("", [tenth(1, 100000), lost(1, 30000, "B"), lost(2, 90000), lost(2, 30000, "B")], "ok ok ok ok"),
    "one table's never falls": ("", [tenth(1, 100000), lost(1, 30000, "B"), lost(2, 100000)], "ok ok jackpot.meter"),
    "linked tables": (STATED, [lost(1, 99990, "B"), tenth(1, 100000), lost(2, 90001, "B"), lost(2, 90002)], "ok ok ok ok"),
    "one prize at two tables": ("", [tenth(1, 100000), tenth(1, 100000, "B")], "ok ok?"),
    "newest first": (STATED, [lost(3, 90001), tenth(2, 100000), lost(1, 99999)], "ok ok ok"),
    "newest first, it never falls": ("", [lost(2, 100000), tenth(1, 100000)], "ok jackpot.meter"),
    "over a page": ("", [tenth(1, 100000, ""), LOG, lost(2, 100000, "")], "ok jackpot.meter"),
    "under another title": ("", [tenth(7, 100000, ""), "Table 2", lost(1, 100000, "")], "ok ok?"),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_the_meter_is_followed(case):
    house, lines, expected = CASES[case]
    assert results(house, LOG, *lines) == expected


def test_a_wrong_meter_names_both_rounds_and_fits_no_other_book():
    _, found = audited("", LOG, tenth(1, 100000), f"A,2,10,{FOLD},-10,0,100000")
    assert Language("en").say(found.cause) == (
        "The meter is 100,000 in line 3, but the prize in the round of line 2 left 90,000 on it."
    )
    assert not found.fits


def test_the_meter_is_followed_from_one_process_to_the_next(run, write):
    rounds = [tenth(number, 100000) for number in range(1, 161)]
    found = run("audit", write("log.csv", "\n".join([LOG, *rounds])), "--json", "--jobs", 2).json
    assert [f["clause"] for f in found] == [None] + ["jackpot.meter"] * 159
