"""Logs as casinos keep them: their columns, tables and totals. No row is lost, and no sum ignored."""
# One case a line.
# ruff: noqa: E501

import pytest

HEAD = "round,ante,player,dealer,decision,net"
WIN = "9c 9d 5h 5s Jc,Ah Kd 8c 6d 2s,play"  # two pair: the ante, and 2 to 1 on twice the ante
FOLD = "Jh 7c 5d 4h 2h,As Qc 9h 5s 2c,fold"  # against another dealer hand
BESIDE = "Jh 7c 5d 4h 2h,Ah Kd 8c 6d 2s,fold"  # in the same round as WIN
FLUSH = "Qd Td 8d 6d 3d,As Qc 9h 5s 2c,play"  # the dealer fails, and the jackpot bet wins 50
STRAIGHT_FLUSH = "9h 8h 7h 6h 5h,Kc Ks 4d 3c 2d,play"  # 50 to 1, and a tenth of the meter
ROYAL = "Ah Kh Qh Jh Th,Kc Ks 4d 3c 2d,play"  # 100 to 1, and the rest of the meter
JACKPOT = f"{HEAD},side_bet,meter"


@pytest.fixture
def audit(run, write):
    def audit(*lines, flags=(), name="log.csv"):
        found = run("audit", write(f"in/{name}", "\n".join(lines) + "\n").parent, "--json", *flags)
        return found.json

    return audit


def results(found):
    return " ".join(finding["clause"] or finding["verdict"] for finding in found)


RIGHT = {
    "names beside cards": ["Round,Player,Dealer,Ante,Player cards,Dealer cards,Decision,Net", f"1,Ana,Bo,10,{WIN},50"],
    "a column that names the game": ["Game,Hand,ante,player,dealer,decision,net", f"Stud,1,10,{WIN},50", f"Stud,2,10,{FOLD},-10"],
    "a column that numbers the spot": ["Hand,Game ID,ante,player,dealer,decision,net", f"1,7,10,{WIN},50", f"2,7,10,{BESIDE},-10", f"1,8,10,{FOLD},-10"],
    "a result in words": ["Round no.,Ante amount,Cards,Bank,Move,Result,Win/Loss", f"1,10,{WIN},won,50"],
    "cards under an unknown header": ["round,ante,Guest,dealer,decision,net", f"1,10,{WIN},50"],
    "a card to a column": ["round,ante," + ",".join(f"{who} {n}" for who in ("Player", "Dealer") for n in range(1, 6)) + ",decision,net", f"1,10,{WIN.replace(' ', ',')},50"],
    "yes and no": [JACKPOT, f"1,10,{FLUSH},59,Yes,", f"2,10,{FLUSH},10,no,", f"3,10,{FLUSH},59,TRUE,", f"4,10,{FLUSH},10,-,"],
    "a jackpot column of stakes": [f"{HEAD},Jackpot", f"1,10,{FLUSH},59,1", f"2,10,{FLUSH},10,"],
    "a jackpot column of meters": [f"{HEAD},side bet,Jackpot", f"1,10,{STRAIGHT_FLUSH},2509,1,15000"],
    "a BackBet": [f"{HEAD},BackBet", f"1,10,{WIN},50,20", f"2,10,{FOLD},-10,0"],
    "a BackBet for the decision": ["round,ante,player,dealer,Raise,net", f"1,10,{WIN[:-4]}20,50", f"2,10,{FOLD[:-4]},-10"],
    "any currency": [HEAD, f"1,10 zł,{FOLD},-10 zł", f"2,S/ 10,{FOLD},(S/ 10)", f"3,₹10,{FOLD},−₹10"],
    "two tables in turn": [f"table,{HEAD}", f"A,1,10,{WIN},50", f"B,1,10,{FOLD},-10", f"A,1,10,{BESIDE},-10"],
    "a merged table cell": [f"Table no,{HEAD}", f"A,1,10,{WIN},50", f",,10,{BESIDE},-10", f"B,1,10,{FOLD},-10"],
    "tables under titles": ["Table 1", HEAD, f"1,10,{WIN},50", "Table 2", f"1,10,{FOLD},-10"],
    "tables with other headers": [HEAD, f"1,10,{WIN},50", "net,round,ante,player,dealer,decision", f"-10,1,10,{FOLD}"],
    "numbered anew each day": [f"date,{HEAD}", f"2026-03-01 23:00,1,10,{WIN},50", f"2026-03-02 20:00,1,10,{FOLD},-10"],
    "two winners far apart": [JACKPOT, f"1,10,{ROYAL},2909,1,1000", f"2,10,{FOLD},-10,0,", "1,10,9s 8s 7s 6s 5s,Kc Ks 4d 3c 2d,play,1109,1,1000"],
    "totals": [HEAD, f"1,10,{WIN},50", "Subtotal,10,,,,50", f"2,10,{FOLD},-10", ",,,,,-10", "Total,20,,,,40", "Printed on 2026-03-02"],
    "seats and staff": [f"Seat,Dealer ID,{HEAD}", f"3,4711,1,10,{WIN},50"],
    "bars": [HEAD.replace(",", "|"), f"1,10,{WIN},50".replace(",", "|")],
}  # fmt: skip


@pytest.mark.parametrize("case", RIGHT)
def test_a_right_log_is_ok_with_nothing_left_open(audit, case):
    found = audit(*RIGHT[case])
    hands = [line for line in RIGHT[case] if any(card in line for card in ("Jc", "2h", "3d", "2d"))]
    assert [(f["verdict"], f["unchecked"]) for f in found] == [("ok", None)] * len(hands)


WRONG = {
    "a royal flush unpaid": ([f"{HEAD},Progressive,meter", f"1,10,{ROYAL},2010,1,150000"], "jackpot.prizes"),
    "yes, and no prize": ([JACKPOT, f"1,10,{FLUSH},9,yes,"], "jackpot.any-result"),
    "no, and a prize": ([JACKPOT, f"1,10,{FLUSH},60,no,"], "caribbean.no-qualification"),
    "a BackBet too large": ([f"{HEAD},backbet", f"1,10,{WIN},50,50"], "caribbean.play"),
    "no BackBet": ([f"{HEAD},Call bet", f"1,10,{WIN},50,0"], "caribbean.play"),
    "a BackBet on a fold": ([f"{HEAD},Raise", f"1,10,{FOLD},-10,20"], "caribbean.fold"),
    "a round comes back": ([HEAD, f"1,10,{WIN},50", f"2,10,{FOLD},-10", f"1,10,{FOLD},-10"], "ok caribbean.deal ok"),
    "a hand is paid again later": ([HEAD, f"1,10,{WIN},50", f"2,10,{FOLD},-10", f"1,10,{WIN},50"], "ok deck.one-deck ok"),
    "a round comes back at its table": ([f"table,{HEAD}", f"A,1,10,{WIN},50", f"B,1,10,{FOLD},-10", f"A,1,10,{FOLD},-10"], "ok caribbean.deal ok"),
    "a round comes back that day": ([f"time,{HEAD}", f"1.3.26 20:00,1,10,{WIN},50", f"1.3.26 20:01,1,10,{FOLD},-10"], "ok caribbean.deal"),
    "a card twice over midnight": ([f"time,{HEAD}", f"1.3.26 23:59,1,10,{WIN},50", f"2.3.26 00:00,1,10,{WIN},50"], "ok deck.one-deck"),
    "a card twice over a page": ([HEAD, f"1,10,{WIN},50", HEAD, f"1,10,{WIN},50"], "ok deck.one-deck"),
    "two upcards": ([HEAD, "1,10,Jh 7c 5d 4h 2h,As,fold,-10", "1,10,Js 7d 5c 4s 2s,Kd,fold,-10"], "ok caribbean.deal"),
    "a card twice, in a hand half known": ([HEAD, "1,10,9c ?? ?? ?? ??,,fold,-10", f"1,10,{WIN},50"], "incomplete deck.one-deck"),
    "a fold is paid, its cards unknown": ([HEAD, "1,10,?? ?? ?? ?? ??,,fold,9000"], "caribbean.fold"),
    "more than any dealer hand gives": ([HEAD, "1,10,9c 9d 5h 5s Jc,Ah,play,9000"], "caribbean.pay-table"),
    "more than any hand wins": ([HEAD, "1,10,?? ?? ?? ?? ??,,play,90000"], "caribbean.pay-table"),
    "two meters": ([JACKPOT, f"1,10,{WIN},50,0,15000", f"1,10,{BESIDE},-10,0,150000"], "ok jackpot.meter"),
    "mispaid beside a seat and a balance": ([f"seat,balance,{HEAD}", f"1,1075,1,10,{WIN},70"], "caribbean.pay-table"),
    "an open quote": ([f"{HEAD},note", f'1,10,{WIN},50,"floor', f"2,10,{FOLD},9000,", f"3,10,{FOLD},-10,"], "unreadable caribbean.fold ok"),
    "two stray quotes": ([f"{HEAD},note", f'1,10,{WIN},50,"floor', f"2,10,{FOLD},9000,", f'3,10,{FOLD},-10,6"'], "unreadable caribbean.fold ok"),
    "a payment with no cards": ([HEAD, f"1,10,{WIN},50", "2,10,,,,9000"], "ok unreadable"),
    "a payment and nothing else": ([HEAD, f"1,10,{WIN},50", ",,,,,9000"], "unreadable ok"),
    "an adjustment": ([HEAD, f"1,10,{WIN},50", "Adjustment,,,,,9000"], "ok unreadable"),
    "a hand that says total": ([f"{HEAD},note", f"1,10,{FOLD},9000,total"], "caribbean.fold"),
    "a hand above the header": ([f"1,10,{FOLD},9000", HEAD, f"2,10,{WIN},50"], "unreadable ok"),
    "a hand with another delimiter": ([HEAD, f"1,10,{WIN},50", f"2,10,{FOLD},9000".replace(",", ";")], "ok unreadable"),
    "a hand whose ante says ante": ([HEAD, f"1,ante,{FOLD},9000"], "unreadable"),
    "a hand joined to a header": ([HEAD, f"1,10,{WIN},50", f"2,10,{FOLD},9000{HEAD}"], "ok unreadable"),
    "two currencies": ([HEAD, f"1,$10,{WIN},€50"], "unreadable"),
    "two nets": ([f"{HEAD},net", f"1,10,{WIN},50,9000"], "unreadable"),
    "no header": ([f"1,10,{FOLD},9000"], "unreadable"),
    "cards in words": (["Coup,Mise,Main,Banque,Gain", "1,10,two pair,ace king,9000"], "unreadable"),
}  # fmt: skip


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_log_does_not_pass(audit, case):
    lines, expected = WRONG[case]
    assert results(audit(*lines)) == expected


def test_an_unknown_column_of_money_is_named_and_accuses_nobody(audit, run, tmp_path):
    lines = f"{HEAD},Lucky,Draw", f"1,10,{WIN},45,5,", f"2,10,{WIN},50,5,", f"3,10,{WIN},50,0,Qs"
    lost, unpaid, drawn = audit(*lines)
    assert (lost["verdict"], lost["overpaid"]) == ("unreadable", [])
    assert "The column “Lucky”" in lost["cause"]
    assert "“Lucky”" in unpaid["unchecked"]
    assert drawn["unchecked"] == "The column “Draw” is not known, and was not checked."
    assert "unknown column “Lucky”, which was not checked: 1." in run("audit", tmp_path).out
    assert results(audit(*lines, flags=["--columns", "ignore=lucky"]))[:10] == "caribbean."


def test_a_false_total_is_named(audit):
    (found,) = audit(HEAD, f"1,10,{WIN},50", "Total,10,,,,500")
    assert "in line 3 is 500, but the rows above it come to 50." in found["unchecked"]


def test_columns_can_be_named_by_header_or_by_number(audit, run, tmp_path):
    lines = 'Coup,Mise,Main,Banque,Choix,"Gain, net"', f"1,10,{WIN},50", f"2,10,{FOLD},10"
    assert "--columns ante=HEADER" in audit(*lines)[0]["cause"]
    named = ["--columns", "round=Coup,ante=mise,net=Gain, net,player=3"]
    assert results(audit(*lines, flags=named)) == "ok caribbean.fold"
    numbered = ["--columns", "round=1,ante=2,player=3,net=6"]
    assert results(audit(*lines[1:], flags=numbered)) == "ok caribbean.fold"
    assert "The names are round, ante" in run("audit", tmp_path, "--columns", "won=6").complaint


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.json", '[{"ante": 10, "player": "Jh 7c 5d 4h 2h", "net": 9000}]'),
        ("log.txt", "1   10   Jh 7c 5d 4h 2h   As Qc 9h 5s 2c   fold   9000"),
        ("log.html", "<tr><td>10</td><td>J♥ 7♣ 5♦ 4♥ 2♥</td></tr>"),
        ("logs.7z", "7z\0"),
        ("log.pdf", "%PDF-1.7\0"),
        ("log.xlsx", "\0 damaged"),
    ],
)
def test_what_may_be_a_record_is_unreadable_even_in_a_folder(audit, name, text):
    (found,) = audit(text, name=name)
    assert (found["verdict"], found["source"][-len(name) :]) == ("unreadable", name)
    assert "save a log as CSV" in found["cause"]


def test_a_linked_folder_is_searched_once_and_a_broken_link_is_named(run, write, tmp_path):
    write("elsewhere/log.csv", f"{HEAD}\n1,10,{FOLD},9000")
    folder = write("in/README.md", f"| {HEAD.replace(',', ' | ')} |\n{WIN}").parent
    for name, target in (("a", "elsewhere"), ("b", "in"), ("c.csv", "gone")):
        (folder / name).symlink_to(tmp_path / target)
    assert results(run("audit", folder, "--json").json) == "unreadable caribbean.fold"
