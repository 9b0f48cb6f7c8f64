"""The published totals are the Wizard of Odds'. The rest is held to the engine."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest

from stud import DECK, Category, caribbean, load_rules, parse_cards, rank_hand
from stud.engine.caribbean.settlement import outcome_of
from stud.hands.bulk import ladder
from stud.odds.analysis import Analysis, advise
from stud.odds.counting import DEALER_HANDS, count_all_hands, count_one_hand
from stud.odds.returns import antes_won
from tests.faults import with_jackpot_bet

RULES = load_rules().caribbean
LOST = {
    "rules-of-thumb": 1_041_417_758_724,
    "a-k-j-8-3": 1_059_715_400_580,
    "matching-upcard": 1_063_176_931_284,
    "pair": 1_090_272_101_460,
    "ace-king": 1_132_600_203_540,
    "always": 3_310_360_338_060,
}


@pytest.fixture
def house(write):
    return lambda text: write("house.toml", f'name = "H"\nextends = "as-written"\n{text}')


def test_the_seven_published_totals_and_the_outcomes(run):
    (odds,) = run("odds", "--json", "--meter", "100000").json
    assert (odds["deals"], odds["net"]) == (19_933_230_517_200, -1_041_372_912_372)
    assert {id: -found["net"] for id, found in odds["strategies"].items()} == LOST
    assert {o["outcome"]: o["deals"] for o in odds["outcomes"] if not o["category"]} == {
        "fold": 9_523_005_974_460,
        "no-qualification": 4_532_514_033_720,
        "push": 321_623_100,
        "loss": 2_726_592_727_512,
    }
    assert (round(odds["house_edge"], 5), round(odds["element_of_risk"], 5)) == (0.05224, 0.02555)
    squares = sum(o["deals"] * (o["antes"] + odds["house_edge"]) ** 2 for o in odds["outcomes"])
    assert odds["standard_deviation"] ** 2 == pytest.approx(squares / odds["deals"])
    assert odds["jackpot"]["break_even"] == "218047.37"
    assert odds["jackpot"]["return"] == pytest.approx((941_800 + 7.6 * 100_000) / 2_598_960)


def test_a_maximum_payout_at_an_ante(run, house):
    capped = house("[caribbean]\nmax-payout = 5000")
    (odds,) = run("odds", "--rules", capped, "--ante", "100", "--json").json
    assert round(odds["house_edge"], 5) == 0.05276
    assert odds["by_ante"]["25"]["net"] == -1_041_372_912_372
    assert "cuts no win up to an ante of $25." in run("odds", "--rules", capped).out


def test_a_table_that_favours_the_player_gets_a_warning(run, house):
    assert run("odds").err == ""
    generous = run("odds", "--rules", house("[caribbean.pays]\npair = 2"), "--json")
    assert (generous.status, generous.json[0]["favours_player"]) == (0, True)
    assert "pay table favours the player" in generous.err
    assert "jackpot bet favours" in run("odds", "--meter", "218047.37").err
    assert run("odds", "--meter", "218047.36").err == ""


def test_a_warning_names_the_ante_at_which_it_holds(run, house):
    generous = house("[caribbean]\nmax-payout = 5000\npays.four-of-a-kind = 500")
    outcome = run("odds", "--rules", generous, "--ante", "100", "--json")
    assert not outcome.json[0]["favours_player"]
    assert "at smaller antes, such as $10." in outcome.err


def test_a_meter_is_idle_in_a_house_with_no_jackpot(run, house):
    outcome = run("odds", "--rules", house('[caribbean]\njackpot = "none"'), "--meter", "1000")
    assert "jackpot" not in outcome.out
    assert "has no jackpot" in outcome.err


def test_a_prize_that_a_folded_hand_forfeits_is_not_counted():
    on_nothing = with_jackpot_bet(RULES, prizes={Category.HIGH_CARD: 100})
    assert Analysis(on_nothing).jackpot.fixed == Fraction(1_302_540, 2_598_960)
    kept = Fraction(1_302_540, 2_598_960) - Fraction(9_523_005_974_460, 19_933_230_517_200)
    assert (
        Analysis(with_jackpot_bet(on_nothing, lost_if=frozenset(["folded"]))).jackpot.fixed == kept
    )


@pytest.mark.parametrize(("cards", "up"), [("As Kd Jc 8h 3s", "8d"), ("9h 7h 5h 4h 2h", "Kd")])
def test_one_hand_against_every_dealers_hand_on_the_engine(cards, up):
    held, (shown,) = parse_cards(cards), parse_cards(up)
    stub, own = [card for card in DECK if card not in (*held, shown)], rank_hand(held)
    found = Counter(outcome_of(RULES, own, rank_hand((shown, *h))) for h in combinations(stub, 4))
    lines = advise(RULES, held, shown, None).playing.lines
    assert {line.outcome: line.deals for line in lines if line.deals} == found


def test_the_count_of_all_deals_has_the_row_of_each_sampled_hand():
    rows, random = count_all_hands(RULES.lowest_qualifier), Random(0)
    table = np.column_stack([rows.strength, rows.up, rows.unqualified, rows.wins, rows.pushes])
    assert (rows.losses >= 0).all()
    for hand in [
        *random.sample(ladder(), 40),
        *(rank_hand(random.sample(DECK, 5)) for _ in range(20)),
    ]:
        up = random.choice([card for card in DECK if card not in hand.best])
        one = count_one_hand(hand.best, up, RULES.lowest_qualifier)
        row = np.concatenate([one.strength, one.up, one.unqualified, one.wins, one.pushes])
        assert (table[rows.strength == row[0]] == row).all(axis=1).any(), (hand, up)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_pay_table_pays_what_the_engine_pays_and_the_best_play_is_best(seed):
    random = Random(seed)
    pays = {hand: random.choice([0, 1, 2, 3, 17, 10**6]) for hand in Category}
    rules = replace(RULES, pays=pays, max_payout=random.choice([None, 777, 10**16 + 1]))
    ante = random.choice([300, 10**14 + 7])
    analysis = Analysis(rules, ante)
    assert all(analysis.best.net >= simple.net for simple in analysis.simple.values())
    each = {(line.outcome, line.category): line.each for line in analysis.best.lines}
    for hand in random.sample(ladder(), 200):
        dealer = tuple(random.sample([card for card in DECK if card not in hand.best], 5))
        table = caribbean.start(rules, 3 * ante)
        for action in (caribbean.Ante(0, ante), caribbean.Deal((hand.best,), dealer)):
            table = caribbean.apply(table, action)
        table = caribbean.apply(table, caribbean.Play(0))
        outcome = table.spots[0].outcome
        assert (
            table.balance - 3 * ante
            == ante * each[outcome, hand.category if outcome == "win" else None]
        )
    rows = analysis.rows
    for at in random.sample(range(len(rows.times)), 2000):
        won = antes_won(rules, ladder()[rows.strength[at]].category, ante)
        playing = int(rows.unqualified[at]) + int(rows.wins[at]) * won - 3 * int(rows.losses[at])
        assert analysis.plays[at] == (playing > -DEALER_HANDS)


def test_the_borders_and_the_chart_agree_with_hands_weighed_one_by_one():
    chart, random = Analysis(RULES).chart, Random(0)
    borders, marks = (
        list(chart.borders()),
        {hand.strength: row for hand, row in chart.close_hands()},
    )
    for _ in range(80):
        ranks = random.choice([*marks])[1:]
        cards = tuple(random.choice([c for c in DECK if c.rank == rank]) for rank in ranks)
        hand, up = rank_hand(cards), random.choice([card for card in DECK if card not in cards])
        plays = advise(RULES, cards, up, None).should_play
        (border,) = (b for b in borders if up.rank in b.ups and b.matched == (up.rank in ranks))
        assert hand >= border.fold_below if plays else hand < border.play_from
        if hand.strength in marks:
            assert marks[hand.strength][up.rank - 2] in ("suits", "play" if plays else "fold")


def test_the_command_weighs_one_hand(run):
    # A royal flush wins 1 or 201 antes, and never loses.
    (found,) = run("odds", "--hand", "As Ks Qs Js 10s", "--up", "2d", "--json").json
    assert (found["best"], found["fold"], found["deals"]) == ("play", -1, 163_185)
    assert 1 < found["play"] < 201
    assert run("odds", "--hand", "7s 5d 4c 3h 2s", "--up", "Ad").out.startswith("Fold.\n")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--hand", "As Ks Qs Js", "--up", "2d"], "--hand: Give five cards"),
        (["--hand", "As Ks Qs Js 9d"], "--up: Give five cards"),
        (["--hand", "As Ks Qs Js 9d", "--up", "9d"], "--up: Duplicate card"),
        (["--ante", "1.500"], "--ante: Give a number above 0"),
    ],
)
def test_bad_input_is_named(run, words, complaint):
    assert run("odds", *words).complaint.startswith(complaint)


def test_a_house_without_the_game_has_no_odds(run, house):
    assert "does not offer" in run("odds", "--rules", house('games = ["five-card"]')).complaint


@pytest.mark.parametrize("more", [[], ["--hand", "As Kd 9h 5c 2d", "--up", "Qs"]])
def test_an_ante_that_the_house_does_not_take_is_refused(run, write, more):
    house = write("house.toml", "[caribbean]\nmin-ante = 5\nmax-ante = 500")
    for ante, said in (("4.99", "smallest ante"), ("500.01", "largest ante")):
        assert said in run("odds", "--rules", house, "--ante", ante, *more).complaint
    for ante in ("5", "500") if more else ():
        assert run("odds", "--rules", house, "--ante", ante, *more).status == 0
