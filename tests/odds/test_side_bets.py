"""Side bets' returns, against the published counts of hands and of outcomes."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from stud import DECK, Category, load_rules
from stud.engine.caribbean import Odds, SideBetTerms
from stud.hands.cards import Suit
from stud.odds.analysis import Analysis
from stud.odds.counting import count_one_hand
from stud.odds.side_bets import Fates, side_bet_return
from stud.site.charts import odds_page

DEALS, FOLDED, BEATEN = 19_933_230_517_200, 9_523_005_974_460, 2_726_592_727_512
FIVES, SIXES = comb(52, 5), comb(52, 6)
OF_SIX = {
    "royal-flush": 188,
    "straight-flush": 1_656,
    "four-of-a-kind": 14_664,
    "full-house": 165_984,
    "flush": 205_792,
    "straight": 361_620,
    "three-of-a-kind": 732_160,
}
CONDITIONS = [
    frozenset(some) for n in range(4) for some in combinations(("folded", "beaten", "exchanged"), n)
]
HOUSE = """
[caribbean]
venue = "{venue}"
seats = 6
jackpot = "none"
{more}

[caribbean.side-bets.five-plus-one]
name = "5+1"
cards = "hand-and-upcard"
least = 1
most = 25
pays.royal-flush = 1000
pays.straight-flush = 200
pays.four-of-a-kind = 100
pays.full-house = 20
pays.flush = 15
pays.straight = 10
pays.three-of-a-kind = 7

[caribbean.side-bets.mixed]
stake = 5
pays = {{ flush = 50 }}
prizes = {{ four-of-a-kind = 2500, royal-flush = "50%" }}
envy = {{ four-of-a-kind = 3000 }}
"""
MIXED_FIXED = Fraction(5108 * 51 + 624 * 500, FIVES)
MIXED_ENVY = Fraction(624 * 600, FIVES)


@pytest.fixture
def odds(run, write):
    def odds(*words, venue="live", more=""):
        house = write("house.toml", HOUSE.format(venue=venue, more=more))
        return run("odds", "--rules", house, *words)

    return odds


def on_any_hand(id, lost_if):
    """A bet that returns its stake unless it is lost."""
    prizes = dict.fromkeys(Category, Odds(0))
    return SideBetTerms(id=id, least=1, most=1, prizes=prizes, lost_if=lost_if)


def test_odds_sums_a_share_of_the_meter_and_envy(odds):
    bets = odds("--json", "--meter", "100000").json[0]["side_bets"]
    bonus, mixed = bets["five-plus-one"], bets["mixed"]
    assert {hand: Fraction(n * SIXES, DEALS) for hand, n in bonus["wins"].items()} == OF_SIX
    assert Fraction(bonus["net"], bonus["deals"]) == Fraction(-1_742_976, SIXES)
    assert bonus["house_edge"] == 1_742_976 / SIXES
    assert mixed["house_edge"] == float(1 - MIXED_FIXED - Fraction(4 * 10_000, FIVES))
    assert mixed["envy_per_player"] == float(MIXED_ENVY)
    assert mixed["break_even"] == str((1 - MIXED_FIXED) * FIVES * 10 / 4)


def test_a_bet_on_the_meter_has_an_edge_only_at_a_known_meter(odds):
    assert odds("--json").json[0]["side_bets"]["mixed"]["house_edge"] is None
    mixed = odds("--json", more="meter-reset = 1000").json[0]["side_bets"]["mixed"]
    assert (mixed["meter"], mixed["return"]) == ("1000", float(MIXED_FIXED + Fraction(400, FIVES)))


def test_the_envy_bonus_is_stated_for_a_live_table_alone(odds):
    both = odds(venue="both")
    assert "The house edge is 8.561% of the stake." in both.out
    assert "adds 14.406% of the stake to the return for each other player" in both.out
    assert "at every seat, it adds 72.029%." in both.out
    assert both.err == ""
    assert "envy" not in odds(venue="online").out


def test_the_sites_page_has_each_side_bet(write):
    house = write("house.toml", HOUSE.format(venue="live", more="meter-reset = 1000"))
    sections = {section.id: section for section in odds_page(load_rules(house)).sections}
    assert "jackpot" not in sections
    assert len(sections["side-bet-five-plus-one"].rows) == len(OF_SIX)
    assert sections["side-bet-mixed"].sentences[-1].id == "odds.rows-at-meter"


def test_a_side_bet_that_favours_the_player_gets_a_warning(odds):
    assert "“mixed” favours the player at a full table" in odds("--meter", "1000000").err
    assert odds("--meter", "6000000").err == "Warning: the side bet “mixed” favours the player.\n"


def test_each_set_of_conditions_loses_the_deals_that_meet_it():
    bets = tuple(on_any_hand(str(at), lost_if) for at, lost_if in enumerate(CONDITIONS))
    found = Analysis(replace(load_rules().caribbean, other_side_bets=bets)).side_bets
    for bet in bets:
        lost = FOLDED * ("folded" in bet.lost_if) + BEATEN * ("beaten" in bet.lost_if)
        assert found[bet.id].fixed == 1 - Fraction(lost, DEALS)


def test_a_deal_that_meets_two_conditions_is_lost_once():
    met = {(): 1, ("exchanged",): 2, ("exchanged", "folded"): 4, ("exchanged", "beaten"): 8}
    fates = Fates({(Category.PAIR, frozenset(key)): deals for key, deals in met.items()})
    kept = [side_bet_return(on_any_hand("any", each), fates).fixed * 15 for each in CONDITIONS]
    assert kept == [15, 11, 7, 1, 3, 1, 1, 1]


@pytest.mark.sweep
def test_frances_bonus_is_lost_to_each_better_hand_of_the_dealers():
    rules = load_rules("france-2007").caribbean
    clubs = [card for card in DECK if card.suit is Suit.CLUBS]
    clubs, beaten = [clubs[-1], *clubs], 0
    for low in range(9):
        cards = tuple(clubs[low : low + 5])
        for up in (c for c in DECK if c not in cards and c.suit <= Suit.DIAMONDS):
            suits = 4 if up.suit is Suit.CLUBS else 4 * 3
            beaten += suits * int(count_one_hand(cards, up, rules.lowest_qualifier).losses[0])
    wins = Analysis(rules).side_bets["bonus"].wins
    assert beaten
    assert wins[Category.STRAIGHT_FLUSH] == 36 * DEALS // FIVES - beaten
    assert wins[Category.ROYAL_FLUSH] == 4 * DEALS // FIVES
