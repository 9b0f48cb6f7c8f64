"""Logs of a live table: seats, tables' limits, side bets, the exchange and the floor's rulings."""
# One case a line.
# ruff: noqa: E501

from pathlib import Path

import pytest

from tests.audit.live_logs import (
    EXAMPLES,
    FOLD,
    HEAD,
    KINGS,
    LIVE_HOUSE,
    ROYAL,
    STRAIGHT_FLUSH,
    audited,
    results,
)

LIVE, FRANCE = str(LIVE_HOUSE), "france-2007"
ONLINE, ENVY = '\nvenue = "online"', "\nenvy = { straight-flush = 100 }"
EARLY = '\nexchange = { fees = [1], when = "with-the-backbet" }'
NAMED = (
    '\nside-bets.b = { name = { en = "Lucky", ru = "Удача" }, stake = 2, pays = { two-pair = 4 } }'
)

SAMPLE = Path(__file__).parent / "live-log.csv"

TWO_PAIR = "9c 9d 5h 5s Jc"
NINE_UP, NINE_DOWN = "9h Ad Kc 6d 2s", "Ad 9h Kc 6d 2s"  # ace-king: two pair nets five antes
FLUSH = "Qd Td 8d 6d 3d"
PLUS_ONE, BONUS, JACKPOT = f"{HEAD},5+1", f"{HEAD},Bonus", f"{HEAD},jackpot bet,meter"
DEALT, DISCARDS = f"{HEAD},dealt,fee", f"{HEAD},discards,fee"
QUEENS, TRIPS = "Qs Qh 7c 4d 3s", f"Qs Qh Qd 7c 8s,{NINE_UP},play"  # seven antes, less a fee of two
FIVE_OTHERS = "Js 7d 5c 4s 3h"


def folds(count):
    cards = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
    return [f"1,10,{' '.join(cards[5 * n : 5 * n + 5])},,fold,-10" for n in range(count)]


CASES = {
    "seven seats": ("", [HEAD, *folds(7)], "ok " * 7),
    "an eighth hand": ("", [HEAD, *folds(8)], "ok " * 7 + "live.seats"),
    "a fourth hand online": (ONLINE, [HEAD, *folds(4)], "ok ok ok caribbean.hands"),
    "more hands online than seats": ("\nseats = 2", [HEAD, *folds(3)], "ok ok ok"),
    "a third hand at two seats": ('\nseats = 2\nvenue = "live"', [HEAD, *folds(3)], "ok ok live.seats"),

    "a table's own limits": (LIVE, [f"table,{HEAD}", f"Salon,1,150,{FOLD},-150", f"main floor 2,1,150,{FOLD},-150", f"SALON,2,10,{FOLD},-10"], "ok caribbean.max-ante caribbean.min-ante"),
    "a table that is not listed": (LIVE, [f"table,{HEAD}", f"7,1,150,{FOLD},-150", f"7,2,201,{FOLD},-201"], "ok? caribbean.max-ante"),
    "antes that no one table takes": (LIVE, [HEAD, f"1,5,{FOLD},-5", f"1,150,{TWO_PAIR},,fold,-150"], "ok caribbean.max-ante"),
    "a table's payout limit": (LIVE, [f"table,{HEAD}", f"Salon,1,200,{ROYAL},20200", f"Salon,2,200,{ROYAL},40200"], "ok caribbean.max-payout"),

    "5+1 with the upcard": (LIVE, [PLUS_ONE, f"1,10,{TWO_PAIR},{NINE_UP},play,150,5"], "ok"),
    "5+1 without it": (LIVE, [PLUS_ONE, f"1,10,{TWO_PAIR},{NINE_UP},play,45,5"], "side-bet.cards"),
    "5+1 with a down card": (LIVE, [PLUS_ONE, f"1,10,{TWO_PAIR},{NINE_DOWN},play,150,5"], "side-bet.pays"),
    "5+1 on a fold": (LIVE, [PLUS_ONE, f"1,10,{TWO_PAIR},9h,fold,90,5", f"2,10,{TWO_PAIR},9h,fold,-15,5"], "ok side-bet.cards"),
    "5+1 with no upcard": (LIVE, [PLUS_ONE, f"1,10,{TWO_PAIR},,fold,90,5", f"2,10,{TWO_PAIR},,fold,65,5"], "incomplete side-bet.pays"),
    "5+1 over its limit": (LIVE, [PLUS_ONE, f"1,10,{FOLD},-36,26"], "side-bet.stake"),
    "5+1 as a yes": (LIVE, [PLUS_ONE, f"1,10,{FOLD},-11,yes"], "unreadable"),
    "two upcards": (LIVE, [PLUS_ONE, f"1,10,{FIVE_OTHERS},{NINE_DOWN},fold,-10,0", f"1,10,{TWO_PAIR},{NINE_UP},play,150,5"], "ok live.deal"),
    "a bet by its id": (LIVE, [f"{HEAD},five-plus-one", f"1,10,{FOLD},-15,5"], "ok"),
    "a bet in another language": (NAMED, [f"{HEAD},УДАЧА (EUR)", f"1,10,{TWO_PAIR},{NINE_UP},play,58,yes", f"2,10,{FOLD},-13,3"], "ok side-bet.stake"),

    "France's odds": (FRANCE, [HEAD, f"1,10,{FLUSH},As Ac 9h 5s 2c,play,170", f"2,10,{FLUSH},As Ac 9h 5s 2c,play,110"], "ok caribbean.pay-table"),
    "the bonus, with no dealer hand": (FRANCE + "\nmin-ante = 10", [BONUS, f"1,10,{FLUSH},As Qc 9h 5s 2c,play,210,2"], "ok"),
    "the bonus, beaten": (FRANCE, [BONUS, f"1,10,{FLUSH},As Ac Ah 5s 5c,play,-32,2", f"2,10,{FLUSH},As Ac Ah 5s 5c,play,170,2"], "ok? side-bet.lost"),
    "the bonus, as the only side bet": (FRANCE, [f"{HEAD},side bet", f"1,10,{FOLD},-12,2"], "ok?"),
    "a bonus above a fifth of the ante": (FRANCE, [BONUS, f"1,10,{FOLD},-13,3"], "side-bet.stake"),
    "two prices for the bonus": (FRANCE, [BONUS, f"1,10,{FOLD},-12,2", f"1,10,{TWO_PAIR},,fold,-11,1"], "ok? side-bet.stake"),
    "no jackpot in France": (FRANCE, [JACKPOT, f"1,10,{FOLD},-11,1,"], "jackpot.bet"),

    "envy paid": (LIVE, [JACKPOT, f"1,10,{STRAIGHT_FLUSH},3009,1,20000", f"1,10,{FOLD},89,1,"], "ok ok"),
    "envy unpaid": (LIVE, [JACKPOT, f"1,10,{STRAIGHT_FLUSH},3009,1,20000", f"1,10,{FOLD},-11,1,"], "ok side-bet.envy"),
    "envy of nobody": (LIVE, [JACKPOT, f"1,10,{FOLD},89,1,20000"], "side-bet.envy"),
    "envy of a row that is wrong": (LIVE, [JACKPOT, f"1,1,{STRAIGHT_FLUSH},2100,1,20000", f"1,10,{FOLD},89,1,"], "caribbean.min-ante incomplete"),
    "envy of a hidden loser": (LIVE, [JACKPOT, "1,10,?? ?? ?? ?? ??,,fold,-11,1,", f"1,10,{FOLD},89,1,"], "incomplete side-bet.envy"),
    "envy for a hidden hand": (LIVE, [JACKPOT, f"1,10,{STRAIGHT_FLUSH},3009,1,20000", "1,10,?? ?? ?? ?? ??,,fold,89,1,"], "ok incomplete"),
    "envy without the bet": (LIVE, [JACKPOT, f"1,10,{STRAIGHT_FLUSH},3009,1,20000", f"1,10,{FOLD},90,0,"], "ok side-bet.envy"),
    "no envy online": (ENVY, [JACKPOT, f"1,10,{STRAIGHT_FLUSH},3009,1,20000", f"1,10,{FOLD},-11,1,"], "ok ok?"),
    "no envy, in a log of a live table": (ENVY, [JACKPOT, *folds(4), f"2,10,{STRAIGHT_FLUSH},3009,1,20000", f"2,10,{FOLD},-11,1,"], "ok " * 5 + "side-bet.envy"),
    "a share unpaid, with no meter": ("", [JACKPOT, f"1,10,{ROYAL},2009,1,"], "jackpot.prizes"),

    "the hand as dealt": (LIVE, [DEALT, f"1,10,{TRIPS},50,{QUEENS},20"], "ok"),
    "the discards": (LIVE, [DISCARDS, f"1,10,{TRIPS},50,4d 3s,20", f"2,10,{FOLD},-10,-,"], "ok ok"),
    "a final hand beside the player's": (LIVE, ["round,ante,player,final hand,dealer,decision,net", f"1,10,{QUEENS},{TRIPS},50"], "ok"),
    "new cards beside the player's": (LIVE, [f"{HEAD},discards,drawn", f"1,10,{QUEENS},{NINE_UP},play,50,4d 3s,Qd 8s"], "ok"),
    "only a count": (LIVE, [DISCARDS, f"1,10,{TRIPS},50,2,20"], "ok?"),
    "only a fee": (LIVE, [f"{HEAD},fee", f"1,10,{TRIPS},50,20", f"2,10,{TRIPS},30,40"], "ok? exchange.cards"),
    "a hidden final hand": (LIVE, [DEALT, f"1,10,?? ?? ?? ?? ??,,fold,-40,{QUEENS},", f"2,10,?? ?? ?? ?? ??,,fold,-50,{QUEENS},"], "incomplete caribbean.fold"),
    "a fee where there is no exchange": (FRANCE, [f"{HEAD},exchange fee", f"1,10,{FOLD},-20,10"], "caribbean.decision"),
    "a fee too small": (LIVE, [DEALT, f"1,10,{TRIPS},60,{QUEENS},10"], "exchange.cards"),
    "a fee given back": (LIVE, [DEALT, f"1,10,{TRIPS},70,{QUEENS},20"], "exchange.cards"),
    "a fee for nothing": (LIVE, [DISCARDS, f"1,10,{FOLD},-20,,10"], "exchange.cards"),
    "five changed, and a fold": (LIVE, [DISCARDS, f"1,10,{FOLD},-20,{TWO_PAIR},10"], "exchange.all-five"),
    "a fold after buying": (EARLY, [DISCARDS, f"1,10,{FOLD},-20,9c,10"], "exchange.with-the-backbet"),
    "too many cards": (EARLY, [DISCARDS, f"1,10,{TRIPS},50,4d 3s,20"], "exchange.cards"),
    "no exchange here": ("", [DISCARDS, f"1,10,{TRIPS},50,4d 3s,20"], "caribbean.decision"),
    "a discard kept": (LIVE, [DISCARDS, f"1,10,{TRIPS},50,4d 7c,20"], "exchange.stub"),
    "a discard of the dealer's": (LIVE, [DISCARDS, f"1,10,{TRIPS},50,4d Ad,20"], "deck.one-deck"),
    "a discard dealt again": (LIVE, [DISCARDS, f"1,10,{TRIPS},50,4d 3h,20", f"1,10,{FIVE_OTHERS},,fold,-10,,"], "ok deck.one-deck"),
    "columns that disagree": (LIVE, [f"{DEALT},discards", f"1,10,{TRIPS},60,{QUEENS},10,4d"], "exchange.cards"),
    "more than the stub": (LIVE, [DISCARDS, *(f"{row[:-3]}-30,2,20" for row in folds(7))], "ok? " * 6 + "exchange.stub"),
    "5+1 on the new cards": (LIVE, [f"{DEALT},5+1", f"1,10,{TRIPS},45,{QUEENS},20,5", f"2,10,{TRIPS},85,{QUEENS},20,5"], "ok exchange.side-bets"),
    "5+1 on cards that may be new": (LIVE, [f"{DISCARDS},5+1", f"1,10,{TRIPS},85,4d 3s,20,5", f"2,10,{TRIPS},145,4d 3s,20,5"], "incomplete side-bet.pays"),

    "a void hand": (LIVE, [JACKPOT, "1,10,9h 8h 7h 6h,,void,0,1,", "2,10,,,void,-11,1,"], "ok? irregular.void"),
    "a dead hand": (LIVE, [JACKPOT, f"1,10,{ROYAL[:-4]}dead,-11,1,", f"1,10,{FOLD},-11,1,", f"2,10,{ROYAL[:-4]}dead,0,1,"], "ok? ok irregular.dead-hand"),
    "a void round, dealt again": (LIVE, [HEAD, f"1,10,{TWO_PAIR},{KINGS},void,0", *folds(7)], "ok? " + "ok " * 7),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_each_row_gets_its_verdict(case):
    house, lines, expected = CASES[case]
    assert results(house, *lines) == expected.strip()


def test_a_hand_that_is_right_in_france_says_so():
    (found,) = audited("", HEAD, f"1,10,{FLUSH},As Ac 9h 5s 2c,play,170")
    assert found.fits == (FRANCE,)


def test_a_log_becomes_scenarios_that_need_no_house_file(run, write, tmp_path):
    text = SAMPLE.read_text()
    assert run("audit", SAMPLE, "--rules", LIVE).status == 0
    wrong = f"Salon,1,10,0,0,{QUEENS},,,,fold,-10,\nSalon,2,25,0,30,{QUEENS},,,,fold,-55,\n"
    log = write("log.csv", text.replace("play,100", "play,140") + wrong)
    feature, page = tmp_path / "log.feature", tmp_path / "log.html"
    found = run("audit", log, "--rules", LIVE, "--json", "--to-feature", feature, "--html", page)
    assert [(f["hand"], f["clause"]) for f in found.json if f["clause"]] == [
        ("1/2", "exchange.cards"),
        ("1", "caribbean.min-ante"),
        ("2", "side-bet.stake"),
    ]
    assert found.json[1]["overpaid"] == [{"player": None, "amount": "40"}]
    assert run("check", feature, "--json").json[0]["passed"] == 5
    assert "the net result on spot 2 is +100" in feature.read_text()
    assert "Spot 2 gives up 4♦ 3♠, for a fee of 40" in page.read_text()
    assert "€25" in page.read_text()  # the Salon's smallest ante, and not the house's


def test_a_side_bets_column_can_be_named(run, write):
    log = write("log.csv", f"{HEAD},Extra\n1,10,{FOLD},-36,26")
    (found,) = run("audit", log, "--rules", LIVE, "--json", "--columns", "five-plus-one=Extra").json
    assert found["clause"] == "side-bet.stake"


def test_a_game_that_the_book_does_not_offer_is_skipped(run, write):
    stud_only = write("house.toml", 'name = "Stud only"\ngames = ["seven-card"]')
    for record, book in (("hand.phh", FRANCE), ("caribbean.csv", stud_only)):
        found = run("audit", EXAMPLES / record, "--rules", book, "--json").json
        assert {(f["verdict"], f["book"]) for f in found} == {("skipped", None)}
        assert "does not offer the game" in found[0]["cause"]


def test_a_log_with_no_rounds_says_so(run, write):
    done = run("audit", write("log.csv", f"Table 4\n{HEAD}\n\n"), "--json")
    assert (done.status, done.json[0]["cause"]) == (2, "This log has a header, but no rounds.")
