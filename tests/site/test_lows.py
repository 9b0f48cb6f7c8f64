"""The low games, the betting structures and the drop: their charts, figures and pictures."""

import json
from decimal import Decimal
from html import unescape
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from stud import load_rules, parse_cards
from stud.engine import poker
from stud.hands.orders import EIGHT_OR_BETTER, LOW
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.play import positions, stages
from stud.site import rankings
from stud.site.pictures import Painter, pointed_at
from stud.site.script_data import as_json
from stud.site.stakes import posted_terms
from tests.site.reading import text_of

ENGLISH = Language("en")
FLUSH_AND_SEVEN, SIX_LOW = "7h 5h 4h 3h 2h Kd Qd", "6c 4c 3d 2d Ad Jc Js"
KINGS = "Kh Ks 9c 9d 8s Qc 5d"
LIMIT = poker.Table(small_bet=10, big_bet=20, ante=1)


def test_the_lows_of_seven_cards_have_their_published_counts():
    to_an_eight = [781_824, 3_151_360, 7_426_560, 13_171_200]
    to_a_king = [19_174_400, 23_675_904, 24_837_120, 21_457_920, 13_939_200]
    razz, split = (rankings.count_lows(order, 7) for order in (LOW, EIGHT_OR_BETTER))
    assert list(razz.values()) == [*to_an_eight, *to_a_king, 5_948_800, 219_648, 624]
    assert list(razz)[-4:] == ["king-low", "pair", "two-pair", "full-house"]
    assert list(split.values()) == [*to_an_eight, 133_784_560 - 24_530_944]


def test_each_hand_of_a_chart_beats_the_next_and_is_laid_out_as_it_is_read():
    for chart in rankings.charts(load_rules(), rankings.LOWS):
        lows = [hand for _, hand in chart.samples if hand.qualifies]
        assert all(better > worse for better, worse in pairwise(lows))
        assert [[card.rank for card in cards] for cards, _ in chart.samples[: len(lows)]] == [
            [card.rank for card in hand.best] for hand in lows
        ]
    assert [hand.kind for _, hand in chart.samples][-3:] == ["eight-low", "no-low", "no-low"]


def at_showdown(game, *hands, table=LIMIT):
    rules = load_rules().poker_rules(game)
    seats = [
        positions.seat(rules, parse_cards(cards), paid=paid, status=poker.Status.SHOWN)
        for cards, paid in hands
    ]
    return positions.at_showdown(rules, seats, table)


def drawn(hand, marked=()):
    return json.loads(as_json(Painter(Narrator(Decimal(1))).picture(hand, marked), ENGLISH))


def with_mark(seat, mark):
    return " ".join(card[:2] for card in seat["cards"] if mark in card)


def test_a_winner_is_marked_only_for_the_half_that_it_wins():
    hand = at_showdown("stud-8", (FLUSH_AND_SEVEN, 20), (SIX_LOW, 20), (KINGS, 20))
    high, low, beaten = drawn(stages.award(hand))["seats"]
    assert (with_mark(high, "*"), with_mark(high, "_")) == ("7h 5h 4h 3h 2h", "")
    assert (with_mark(low, "*"), with_mark(low, "_")) == ("", "6c 4c 3d 2d Ad")
    assert (high["key"], low["key"]) == ([["high", "High: flush"]], [["low", "Low: 6-4-3-2-A"]])
    assert (beaten["cards"], beaten["key"]) == (KINGS.split(), [])


def test_a_low_that_wins_only_a_side_pot_is_marked_too():
    hand = at_showdown("stud-8", (FLUSH_AND_SEVEN, 30), (SIX_LOW, 10), (KINGS, 30))
    both = drawn(stages.award(hand))["seats"][0]
    assert both["key"] == [["high", "High: flush"], ["low", "Low: 7-5-4-3-2"]]


def test_in_razz_the_lowest_five_are_marked():
    hand = at_showdown("razz", (FLUSH_AND_SEVEN, 20), (SIX_LOW, 20))
    beaten, winner = drawn(stages.award(hand))["seats"]
    assert (with_mark(beaten, "*"), with_mark(winner, "*")) == ("", "6c 4c 3d 2d Ad")


def test_a_showdown_that_is_set_as_a_question_gives_nothing_away():
    seats = drawn(at_showdown("stud-8", (FLUSH_AND_SEVEN, 20), (SIX_LOW, 20)))["seats"]
    assert [(seat["cards"], "key" in seat) for seat in seats] == [
        (FLUSH_AND_SEVEN.split(), False),
        (SIX_LOW.split(), False),
    ]


def test_the_card_that_brings_it_in_at_razz_is_pointed_at():
    boards = {0: tuple(parse_cards("As")), 1: tuple(parse_cards("Qd"))}
    _, why = poker.opener(load_rules().poker_rules("razz"), boards)
    assert pointed_at([why]) == set(parse_cards("Qd"))


@pytest.mark.parametrize(
    ("table", "placard"),
    [
        (poker.Table(small_bet=10, big_bet=20, ante=1, bring_in=3), "10/20 · ante 1 · bring-in 3"),
        (poker.Table(spread=(2, 10)), "Spread limit 2 to 10 · ante 0 · bring-in 2"),
        (poker.Table(pot_limit=True, ante=5), "Pot limit · ante 5 · bring-in 10"),
        (poker.Table(ante=5), "No limit · ante 5 · bring-in 10"),
    ],
)
def test_the_felt_names_the_structure(table, placard):
    assert drawn(at_showdown("razz", (KINGS, 1), (SIX_LOW, 1), table=table))["placard"] == placard


def test_the_drop_lies_beside_the_rake():
    table = poker.Table(spread=(1, 5), rake=poker.Rake(10, 3, drop=2))
    hand = stages.award(at_showdown("razz", (KINGS, 20), (SIX_LOW, 20), table=table))
    piles = [(pile["name"], pile["amount"]) for pile in drawn(hand)["middle"]]
    assert piles[-2:] == [("Rake", "3"), ("Jackpot drop", "2")]


def test_a_houses_table_is_listed_with_all_that_it_posts(contrary):
    def said(game):
        return ENGLISH.say(tuple(posted_terms(contrary.tables_of(game)[0].table, Decimal)))

    assert said("razz") == (
        "Ante 0, bring-in 2. Rake 10%, up to 5. With 2 players, up to 1. "
        "With 3 to 5 players, up to 3. Jackpot drop 2, once the pot is 20."
    )
    assert said("stud-8") == (
        "Ante 5, bring-in 10. Count the pot up to a multiple of 25. Jackpot drop 1."
    )


@pytest.mark.sweep
def test_each_game_is_led_only_to_the_hands_that_it_has(site):
    def leads_to(game):
        text = "".join(path.read_text("utf-8") for path in (site / "en" / game).glob("*.html"))
        articles = "".join(part.partition("</article>")[0] for part in text.split("<article")[1:])
        return [section for section in ("hands", "lows") if f'href="../{section}/' in articles]

    assert [*map(leads_to, ("seven-card", "razz", "stud-8"))] == [
        ["hands"],
        ["lows"],
        ["hands", "lows"],
    ]
    high, low = (text_of(site / "en" / section / "index.html") for section in ("hands", "lows"))
    assert (
        "games: Caribbean Stud, Seven-card stud, Five-card stud and Stud eight-or-better." in high
    )
    assert "Only in: Razz A player with fewer than five different ranks" in low
    assert "Only in: Stud eight-or-better A low counts only if" in low


@pytest.mark.sweep
def test_a_site_with_every_game_has_every_formula_and_check_and_each_games_sources(site):
    def html(name):
        return unescape((site / "en" / f"{name}.html").read_text("utf-8"))

    assert "<code>pot_by_low</code>" in html("razz/rules")
    assert 'class="stud-checks"' in html("trace")
    assert 'href="razz/rules.html#low.order"' in html("sources")
    assert "Razz: none of the texts describes this game." in html("index")


@pytest.mark.sweep
def test_the_exam_names_the_game_of_each_question(page, site):
    page.goto((site / "en/exam.html").as_uri())
    page.fill("[name=candidate]", "A")
    page.select_option("[name=game]", "razz")
    page.click(".stud-lobby form .stud-primary")
    expect(page.locator(".stud-game")).to_have_text("Razz")
    expect(page.locator(".stud-game")).to_be_in_viewport()
