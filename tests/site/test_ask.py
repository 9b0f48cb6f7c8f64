"""Ask the engine. The answers here are worked out from the rules."""

import json

import pytest
from playwright.sync_api import expect

from stud import InputError, load_rules
from stud.i18n.language import Language
from stud.site.ask.form import Query
from stud.site.ask.reply import reply
from stud.site.script_data import as_json
from tests.conftest import first_and_swept
from tests.site.conftest import LIVE_SAMPLE

ACES, QUEENS = "Ah Ad Kd 9c 7s 4h 2c", "Qh Qd 3c 8d 6s Jh 5c"
OTHER_QUEENS, NOTHING = "Qs Qc 3d 8h 6d Jc 5h", "Kh Ts 9d 7c 4s 3h 2d"
WAGER = {"tool": "pot-limit", "in-all": "50", "last-raise": "10"}
PLAYED = {"tool": "caribbean", "ante": "10", "dealer": "As Kd 9c 5s 3d"}
VERIFY = (
    "Leave the cards face up where they are. "
    "Pay only once the floor and surveillance have checked the hand."
)
NO_BET = "No jackpot bet was made, so the hand wins no jackpot prize."


def ask(book=None, lang="en", **query):
    query = {
        "lang": lang,
        "game": "caribbean" if query["tool"] == "caribbean" else "seven-card",
    } | query
    try:
        data = reply(Query.model_validate(query), book or load_rules(), Language(lang))
    except InputError as error:
        data = {"error": error.message}
    return json.loads(as_json(data, Language(lang)))


def seats(*rows):
    return [dict(zip(("paid", "cards", "folded"), row, strict=False)) for row in rows]


def test_the_winner_comes_with_the_clause_that_decides():
    answer = ask(tool="winner", seats=seats(("", QUEENS), ("", ""), ("", ACES)))
    assert answer["verdict"] == ["Seat 3 wins: pair."]
    assert answer["clauses"]["hand.kickers"][1] == "seven-card/rules.html#hand.kickers"
    assert [seat["name"] for seat in answer["table"]["seats"]] == ["Seat 1", "Seat 3"]


def test_a_tie_is_divided_and_its_odd_chip_placed():
    answer = ask(
        tool="winner",
        seats=seats(("", QUEENS), ("", OTHER_QUEENS)),
        pot="7,50",
        chip="0,5",
        lang="pt_BR",
    )
    assert [line.split()[-1] for line in answer["verdict"][1:]] == ["3,50.", "4."]
    assert "pot.odd-chip" in answer["clauses"]


def test_a_common_card_plays_in_every_hand():
    hands = seats(("", ACES[:-3]), ("", QUEENS[:-3]))
    assert ask(tool="winner", seats=hands, common="Qs")["verdict"] == [
        "Seat 2 wins: three of a kind."
    ]


def test_side_pots_are_built_and_with_the_cards_awarded():
    paid = [("10", ACES), ("35", QUEENS), ("30", NOTHING), ("12", "", True)]
    assert ask(tool="pots", seats=seats(*paid))["verdict"] == [
        "Seat 2 takes back 5, which nobody matched.",
        "The main pot is 40. Seats with a claim to it: 1, 2 and 3.",
        "Side pot 1 is 42. Seats with a claim to it: 2 and 3.",
        "Seat 1 gets 40.",
        "Seat 2 gets 42.",
    ]
    some = ask(tool="pots", seats=seats(("10",), ("30", QUEENS), ("30",)))
    assert some["verdict"][2].startswith("To have the pots awarded")


@pytest.mark.parametrize("tool", ["winner", "pots"])
def test_each_seats_best_five_is_given_and_nothing_is_said_twice(tool):
    answer = ask(tool=tool, seats=seats(("10", ACES), ("35", QUEENS), ("30", NOTHING)))
    said = [text for text, _ in answer["reasons"]]
    assert {
        "Seat 1: pair, A♥ A♦ K♦ 9♣ 7♠.",
        "Seat 2: pair, Q♥ Q♦ J♥ 8♦ 6♠.",
        "Seat 3: high card, K♥ 10♠ 9♦ 7♣ 4♠.",
    } <= {*said}
    assert len({*said}) == len(said)


def test_two_pots_of_one_size_are_both_paid_in_the_reasons():
    answer = ask(tool="pots", seats=seats(("10", NOTHING), ("25", QUEENS), ("25", ACES)))
    assert answer["reasons"].count(["Seat 3 has the best hand and wins 30.", "pot.best-hand"]) == 2


# A flush that is also 7-5-4-3-2; two more lows, the second the same; and kings with no low.
FLUSH_AND_SEVEN, SIX_LOW = "7h 5h 4h 3h 2h Kd Qd", "6c 4c 3d 2d Ad Jc Js"
OTHER_SIX_LOW, KINGS = "6s 4s 3s 2c Ac Tc Td", "Kh Ks 9c 9d 8s Qc 5d"


@pytest.mark.parametrize(
    ("game", "hands", "verdict"),
    [
        ("razz", [KINGS, FLUSH_AND_SEVEN], ["Seat 2 wins: seven low.", "Seat 2 gets 101."]),
        (
            "razz",  # four ranks each, and aces are the lowest pair
            ["Ac Ad Kc Kd Qc Qd Jc", "2c 2d 3c 3d 4c 4d 5c"],
            ["Seat 1 wins: pair.", "Seat 1 gets 101."],
        ),
        (
            "stud-8",
            [FLUSH_AND_SEVEN, SIX_LOW],
            [
                "Seat 1 wins the high: flush.",
                "Seat 2 wins the low: six low.",
                "Seat 1 gets 51.",
                "Seat 2 gets 50.",
            ],
        ),
        (
            "stud-8",
            [SIX_LOW, KINGS, OTHER_SIX_LOW],
            [
                "Seat 2 wins the high: two pair.",
                "Seats 1 and 3 tie for the low: six low.",
                "Seat 1 gets 25.",
                "Seat 2 gets 51.",
                "Seat 3 gets 25.",
            ],
        ),
        (
            "stud-8",
            [KINGS, FLUSH_AND_SEVEN],
            ["Seat 2 wins the high: flush.", "Seat 2 wins the low: seven low.", "Seat 2 gets 101."],
        ),
        (
            "stud-8",
            [KINGS, "Ah Ad Jd 9h 7s 4h 2c"],
            [
                "Seat 1 wins the high: two pair.",
                "Nobody has a low, so the high takes the whole pot.",
                "Seat 1 gets 101.",
            ],
        ),
    ],
)
def test_a_pot_goes_by_the_games_own_orders(game, hands, verdict):
    asked = seats(*(("", cards) for cards in hands))
    assert ask(tool="winner", game=game, seats=asked, pot="101", chip="1")["verdict"] == verdict


def test_the_picture_marks_the_high_and_the_low_apart():
    asked = seats(("", SIX_LOW), ("", KINGS))
    low, high = ask(tool="winner", game="stud-8", seats=asked)["table"]["seats"]
    assert low["cards"] == ["6c*_", "4c*_", "3d_", "2d_", "Ad*_", "Jc*", "Js*"]
    assert low["key"] == [["high", "High: pair"], ["low", "Low: 6-4-3-2-A"]]
    assert high["key"] == [["high", "High: two pair"], ["low", "No low"]]
    assert not [card for card in high["cards"] if "_" in card]


def test_a_side_pot_has_no_low_half_if_only_the_short_player_has_a_low():
    paid = seats(("11", SIX_LOW), ("31", KINGS), ("31", "Ah As Jd 9h 7s Th 2c"))
    answer = ask(tool="pots", game="stud-8", seats=paid, chip="1")
    # The main pot of 33 is halved, 17 to the high. The side pot of 40 is all the high's.
    assert answer["verdict"][2:] == ["Seat 1 gets 16.", "Seat 2 gets 57."]
    assert {"pot.low-per-pot", "pot.odd-chip-to-high"} <= answer["clauses"].keys()


@pytest.mark.parametrize(
    ("sums", "verdict"),
    [
        # Eight antes of 100 and a bring-in of 150; then the same after a raise to 650.
        (("950", "150", "", "150", ""), "The least raise is to 300, and the most is to 1,250."),
        (("1600", "650", "", "500", ""), "The least raise is to 1,150, and the most is to 2,900."),
        # The bring-in has 500 to call, which makes the pot 2,100.
        (
            ("1600", "650", "150", "500", ""),
            "The least raise is to 1,150, and the most is to 2,750.",
        ),
        (("62", "", "", "10", ""), "The least bet is 10, and the most is 62."),
        (("62", "", "", "10", "25"), "The least bet is 10, and the most is 75."),
    ],
)
def test_the_least_and_the_most_in_pot_limit(sums, verdict):
    asked = dict(zip(("in-all", "to-match", "own-bet", "last-raise", "unit"), sums, strict=True))
    answer = ask(tool="pot-limit", **asked)
    assert answer["verdict"] == [verdict]
    assert "betting.pot-limit" in answer["clauses"]


def test_pot_limit_is_not_worked_out_for_a_game_that_the_house_plays_otherwise(contrary):
    asked = {"tool": "pot-limit", "in-all": "62", "last-raise": "10"}
    assert "does not play that game at pot limit" in ask(contrary, game="razz", **asked)["error"]
    assert "R$62" in ask(contrary, game="stud-8", **asked)["verdict"][0]


def test_the_answer_follows_the_house(contrary):
    answer = ask(contrary, tool="pots", ante="5", seats=seats(("2",), ("20",), ("20",)))
    assert answer["verdict"][0].startswith("The main pot is R$12.")
    assert ["<i>Stack</i> them _apart_.", "pot.side-pots"] in answer["reasons"]


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ({"player": "Kh Ks 9d 7s 2h"}, ["Pay $30. The ante and the BackBet go back too."]),
        ({"player": "Qh Js 9d 7s 2h"}, ["Take $30."]),
        ({"player": "Kh Ks 9d 7s 2h", "folded": True}, ["Take $10."]),
        (
            {"player": "Ah Kh 9d 5c 3c"},
            ["The ante and the BackBet go back, and nothing is paid on them."],
        ),
        (
            {"player": "9h 8h 7h 6h 5h", "side-bet": True, "meter": "12,345.67"},
            [
                VERIFY,
                "Pay $1,010. The ante and the BackBet go back too.",
                "Pay a jackpot prize of $1,234.56.",
            ],
        ),
        (
            {"player": "Ah Kh Qh Jh Th"},
            [VERIFY, "Pay $2,010. The ante and the BackBet go back too.", NO_BET],
        ),
        # A flush is no large payout, but with the bet it wins a jackpot prize.
        ({"player": "Ah Jh 9h 6h 3h"}, ["Pay $110. The ante and the BackBet go back too.", NO_BET]),
        (
            {"player": "Ah Jh 9h 6h 3h", "side-bet": True},
            [
                VERIFY,
                "Pay $110. The ante and the BackBet go back too.",
                "Pay a jackpot prize of $50.",
            ],
        ),
    ],
)
def test_a_caribbean_payout(query, verdict):
    assert ask(**PLAYED | query)["verdict"] == verdict


FIVE_PLUS_ONE = {"stakes": {"five-plus-one": "5"}}
ONE_CARD = {"player": "Ah Ad 9h 6h 3h", "discards": "Ad", "drawn": "2h"}


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        # The flush wins 10 + 20 × 5. The 5+1 reads the aces as dealt, with the upcard: 5 × 7.
        (
            ONE_CARD | FIVE_PLUS_ONE | {"side-bet": True},
            [
                "Pay €110. The ante and the BackBet go back too.",
                "The house keeps the fee of €10.",
                "5+1: pay €35. The stake goes back too.",
            ],
        ),
        # The dealer's ace is now a down card.
        (
            FIVE_PLUS_ONE
            | {"player": "Ah Ad 9h 6h 3h", "dealer": "Kd As 9c 5s 3d", "folded": True},
            ["Take €10.", "5+1: take the stake of €5."],
        ),
        # In the salon the BackBet's 400 × 100 is cut to 20,000.
        (
            {"player": "Ah Kh Qh Jh Th", "ante": "200", "table": 1},
            [VERIFY, "Pay €20,200. The ante and the BackBet go back too.", NO_BET],
        ),
        # The meter is paid as it was read, with no share of this bet added.
        (
            {"player": "9h 8h 7h 6h 5h", "side-bet": True, "meter": "20000"},
            [
                VERIFY,
                "Pay €1,010. The ante and the BackBet go back too.",
                "Pay a jackpot prize of €2,000.",
            ],
        ),
    ],
)
def test_a_payout_with_a_side_bet_an_exchange_or_a_tables_limit(query, verdict):
    assert ask(load_rules(LIVE_SAMPLE), **PLAYED | query)["verdict"] == verdict


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ({"drawn": ""}, "New cards from the exchange: Give 1 card, not 0"),
        ({"drawn": "Kd"}, "Duplicate card: Kd"),
        ({"discards": "Ah Ad 9h 6h 3h", "drawn": "2c 3c 4c 7c 8d", "folded": True}, "cannot fold"),
        ({"stakes": {"five-plus-one": "26"}}, "€25"),
        ({"stakes": {"five-plus-one": "x"}}, "Stake on “5+1”, if any: “x” is not an amount"),
        ({"stakes": {"bonus": "1"}}, "no such table or side bet"),
        ({"table": 2}, "no such table or side bet"),
        ({"table": 1}, "€25"),
    ],
)
def test_a_live_round_that_cannot_be_is_refused(query, error):
    assert error in ask(load_rules(LIVE_SAMPLE), **PLAYED | ONE_CARD | query)["error"]


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ({"tool": "winner", "seats": seats(("", ACES))}, "from 2 to 8 seats"),
        (
            {"tool": "winner", "seats": seats(("", ACES), ("", "Qh Qd"))},
            "Seat 2: Give 7 cards, not 2",
        ),
        ({"tool": "winner", "seats": seats(("", ACES), ("", ACES))}, "Duplicate card: Ah"),
        ({"tool": "winner", "seats": seats(("", ACES), ("", "Zz"))}, "Seat 2: “Zz” is not a card"),
        ({"tool": "winner", "game": "caribbean"}, "does not offer"),
        (
            {"tool": "winner", "seats": seats(("", QUEENS), ("", OTHER_QUEENS)), "pot": "7"},
            "give the smallest chip",
        ),
        (
            {
                "tool": "winner",
                "game": "stud-8",
                "seats": seats(("", SIX_LOW), ("", KINGS)),
                "pot": "7",
            },
            "give the smallest chip",
        ),
        ({"tool": "pot-limit", "in-all": "50"}, "bring-in: Give an amount"),
        (WAGER | {"to-match": "10", "own-bet": "20"}, "cannot be above the highest"),
        (WAGER | {"to-match": "40", "own-bet": "20"}, "must include the bets"),
        ({"tool": "pots", "seats": seats(("5",), ("20.000",))}, "“20.000” is not an amount"),
        (
            {"tool": "pots", "chip": "1", "seats": seats(("5",), ("2.5",))},
            "Seat 2: An amount of 2.50 cannot",
        ),
        ({"tool": "pots", "seats": seats(("5",), ("-1",))}, "Seat 2: “-1” is not an amount"),
        (
            {"tool": "pots", "seats": seats(("5",), ("9", "", True))},
            "who has not folded",
        ),
        ({"tool": "pots", "seats": seats(("5", "", True), ("5", "", True))}, "who has not folded"),
        ({"tool": "pots", "seats": seats(("5",), ("", ACES))}, "Seat 2: Give an amount"),
        ({"tool": "pots", "seats": seats(("5",), ("9" * 20,))}, "out of range"),
        (PLAYED | {"player": "Kh Ks 9d 7s 2h", "ante": ""}, "Ante: Give an amount"),
        (PLAYED | {"player": "Ah Kh Qh Jh Th", "side-bet": True}, "Jackpot meter: Give an amount"),
    ],
)
def test_what_cannot_be_settled_is_refused_with_its_field(query, error):
    assert error in ask(**query)["error"]


@pytest.mark.parametrize(
    ("code", "sum"), first_and_swept(("en", "€275"), ("pt_BR", "€\xa0275"), ("ru", "275\xa0€"))
)
def test_staff_tap_in_a_hand_on_a_phone(page, served, code, sum):
    page.goto(f"http://{served}/{code}/index.html")
    page.click("#settle summary")
    page.click('#settle a[href="ask.html"]')
    page.check('[value="caribbean"]')
    for field, cards in (("player", "A♥ J♥ 9♥ 6♥ 3♥ 2♣"), ("dealer", "A♠ K♦ 10♣ 5♠ 3♦ 2♣")):
        page.click(f'[name="{field}"]')
        for card in cards.split():
            page.click(f'[data-rank="{card[:-1]}"]')
            page.click(f'[data-suit="{card[-1]}"]')
        page.click("[data-erase]")
    page.fill('[name="ante"]', "25")
    page.click(".stud-ask .stud-primary")
    verdict = page.locator(".stud-answer .stud-says").first
    expect(verdict).to_contain_text(sum)
    expect(verdict).to_be_in_viewport()
    link = page.locator('.stud-answer a[href$="#caribbean.pay-table"]').get_attribute("href")
    page.fill('[name="ante"]', "50")
    expect(verdict).to_have_count(0)
    page.goto(f"http://{served}/{code}/{link}")
    expect(page.locator(":target")).to_be_visible()


@pytest.mark.sweep
def test_staff_split_a_pot_and_say_the_pot_on_a_phone(page, served):
    page.goto(f"http://{served}/en/ask.html")
    page.check('[value="stud-8"]')
    for seat, cards in enumerate((FLUSH_AND_SEVEN, SIX_LOW)):
        page.locator('[name="cards"]').nth(seat).fill(cards)
    page.fill('[name="pot"]', "101")
    page.keyboard.press("Enter")
    expect(page.locator(".stud-answer")).to_contain_text("Seat 1 gets €51.")
    expect(page.locator(".stud-key-low")).to_have_text(["Low: 7-5-4-3-2", "Low: 6-4-3-2-A"])
    expect(page.locator(".stud-answer .stud-low")).to_have_count(10)
    # The house plays seven-card and five-card stud at fixed limit only.
    page.check('[value="seven-card"]')
    page.check('[value="pot-limit"]')
    expect(page.locator('[value="seven-card"]')).to_be_hidden()
    expect(page.locator('[value="razz"]')).to_be_checked()
    for field, amount in (("in-all", "950"), ("to-match", "150"), ("last-raise", "150")):
        page.fill(f'[name="{field}"]', amount)
    page.keyboard.press("Enter")
    expect(page.locator(".stud-says")).to_contain_text("the most is to €1,250")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_seats_can_be_added_and_the_chip_follows_the_game(page, served):
    page.goto(f"http://{served}/en/ask.html")
    page.check('[value="pots"]')
    expect(page.locator('[name="chip"]')).to_have_value("0.50")
    page.check('[value="five-card"]')
    expect(page.locator('[name="chip"]')).to_have_value("0.25")
    page.click("[data-more]")
    for seat, paid in enumerate(("1.25", "5", "5")):
        page.locator('[name="paid"]').nth(seat).fill(paid)
    page.keyboard.press("Enter")
    expect(page.locator(".stud-answer")).to_contain_text("Side pot 1 is €7.50")
    page.click("[data-clear]")
    expect(page.locator('[name="paid"]').first).to_be_empty()
    expect(page.locator('[value="pots"]')).to_be_checked()


def test_the_keypad_changes_any_card_takes_none_twice_and_back_keeps_them(page, served):
    def key(card):
        page.click(f'[data-rank="{card[:-1]}"]')
        page.click(f'[data-suit="{card[-1]}"]')

    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"http://{served}/en/ask.html")
    page.click("[data-more]")
    first, _, third, *_ = page.locator('[name="cards"]').all()
    first.fill("Ah Ad Kd Tc 7s 4h 2c")
    third.click()
    for card in ["Q♥", "Q♦", "3♣", "8♦", "6♠", "J♥", "5♣", "9♠"]:
        key(card)
    page.wait_for_function(
        """(field) => field.getBoundingClientRect().bottom
            <= document.querySelector(".stud-keys").getBoundingClientRect().top""",
        arg=third.element_handle(),
    )
    for rank, free in (("A", "♣♠"), ("10", "♦♥♠"), ("Q", "♣♠")):
        page.click(f'[data-rank="{rank}"]')
        expect(page.locator("[data-suit]:enabled")).to_have_text(list(free))
    page.click('[data-place="2"]')
    key("Q♠")
    page.click('[data-place="3"]')
    page.click("[data-erase]")
    expect(third).to_have_value(cards := "Q♥ Q♦ Q♠ 6♠ J♥ 5♣ 9♠")
    page.keyboard.press("Enter")
    page.locator(".stud-answer a").first.click()
    page.wait_for_url("**/rules.html*")
    page.go_back()
    expect(third).to_have_value(cards)
    expect(third).to_be_visible()
    expect(page.locator(".stud-says")).to_have_text("Seat 3 wins: three of a kind.")
    page.goto(f"http://{served}/en/index.html")
    page.goto(f"http://{served}/en/ask.html")
    expect(first).to_be_empty()
