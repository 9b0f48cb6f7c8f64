"""The totals come from an independent enumeration. Single hands are held to a brute force."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from stud import Category, load_rules, parse_cards, rank_hand
from stud.engine.caribbean import ExchangeTerms, Outcome
from stud.hands.bulk import ladder
from stud.hands.cards import Suit
from stud.odds import analysis
from stud.odds.analysis import Analysis, advise
from stud.odds.discards import best_discard, weigh_discards
from stud.odds.draws import Draws, Prospect
from stud.odds.exchange import Upcard, count_with_exchange
from stud.odds.returns import Payoffs
from tests.conftest import first_and_swept
from tests.odds import brute_force

USUAL, FRANCE = load_rules().caribbean, load_rules("france-2007").caribbean
EVOLUTION = replace(
    USUAL, pays=dict(zip(Category, (1, 1, 2, 3, 5, 7, 10, 25, 50, 100), strict=True))
)
DEALS = 837_195_681_722_400
LIVE_HOUSE = Path(__file__).parents[2] / "docs/examples/live-house.toml"


def changing(rules, when="before-deciding", fee=1, **others):
    return replace(rules, exchange=ExchangeTerms((fee,), when), **others)


TOTALS = [
    (changing(USUAL), -8_683_003_637_268),
    (changing(USUAL, "with-the-backbet"), -16_305_207_291_900),
    (changing(FRANCE, "with-the-backbet"), 21_365_022_312_756),
    (changing(USUAL, fee=100), -43_737_662_319_624),  # too dear ever to be worth it
]
# The upcards are clubs, as in the count of all deals.
HANDS = [
    (changing(USUAL), "9h 7h 5h 4h 9s", "Qc", 100),
    (changing(USUAL), "Tc 9c 8c 2c 7d", "3c", 100),
    (changing(USUAL, "with-the-backbet"), "8s 7d 6h 5c 2c", "8c", 100),
    (changing(FRANCE, "with-the-backbet"), "As Ks Qs Js Td", "Ac", 100),
    (changing(USUAL, fee=0), "Kc Kd Ks Kh 4d", "4c", 100),
    (changing(USUAL, fee=0), "6c 6d 6s Kh 4c", "Kc", 100),
    (changing(USUAL, fee=2, max_payout=77_777), "Qd Jd Td 9d 2s", "5c", 1300),
    (changing(USUAL, max_payout=10**16 + 1), "Ah Kh Qh Jh 3c", "2c", 10**14 + 7),
]


@pytest.fixture(scope="module")
def draws():
    return Draws()


@cache
def brute(at):
    rules, cards, up, ante = HANDS[at]
    return brute_force.weigh(rules, parse_cards(cards), *parse_cards(up), ante)


@pytest.mark.parametrize(
    ("rules", "net"),
    [(USUAL, -43_737_662_319_624), (FRANCE, -30_360_669_646_104), (EVOLUTION, -31_007_033_793_624)],
)
def test_the_totals_with_no_exchange_need_no_count_of_one(rules, net, monkeypatch):
    monkeypatch.delattr(analysis, "count_with_exchange")
    best = Analysis(rules).best
    assert (42 * best.deals, 42 * best.net) == (DEALS, net)


@pytest.mark.sweep
def test_the_totals_with_an_exchange_and_what_they_are_made_of():
    payoffs, steps = tuple(Payoffs.of(rules, None) for rules, _ in TOTALS), []
    count = count_with_exchange(USUAL.lowest_qualifier, payoffs, steps.append)
    assert [(t.deals, t.net) for t in count.totals.values()] == [(DEALS, net) for _, net in TOTALS]
    assert (count.best.deals, count.best.net) == (DEALS, TOTALS[0][1])
    assert steps == [*range(1, 14)]

    # The outcomes, the side bets' conditions and the choices are each added up in their own way.
    lines = count.best.lines
    met = {
        "folded": sum(line.deals for line in lines if line.outcome is Outcome.FOLD),
        "beaten": sum(line.deals for line in lines if line.outcome is Outcome.LOSS),
        "exchanged": sum(line.deals for line in lines if line.exchanged),
    }
    for fates in count.fates.values():
        assert fates.total() == DEALS
        assert {c: sum(n for (_, of), n in fates.items() if c in of) for c in met} == met

    def chance(wanted):
        hands = sum(n for key, n in count.choices.items() if wanted(*key))
        return Fraction(hands, count.choices.total())

    assert chance(lambda _, __, choice: choice == "exchange") == Fraction(met["exchanged"], DEALS)
    # Four of a suit, and a fifth card that pairs one of them.
    paired_flush_draws = chance(lambda *key: key[:2] == (Category.PAIR, Prospect.FLUSH))
    assert paired_flush_draws == Fraction(4 * 715 * 12, 2_598_960)


@pytest.mark.parametrize("at", first_and_swept(*range(len(HANDS))))
def test_each_discard_is_worth_what_a_brute_force_finds(at):
    rules, cards, up, ante = HANDS[at]
    hand = rules, parse_cards(cards), *parse_cards(up), ante
    advice, discards, expected = advise(*hand), weigh_discards(*hand), brute(at)
    assert max(advice.play_value, -1) == expected[None].value
    for discard in discards:
        assert discard.value == expected[discard.card].value
        assert Fraction(len(discard.fold_on), 46) == expected[discard.card].folded
    best = best_discard(advice, discards)
    assert expected[best and best.card].value == max(end.value for end in expected.values())


@pytest.mark.sweep
@pytest.mark.parametrize("at", range(len(HANDS)))
def test_the_count_of_all_deals_plays_a_hand_as_the_brute_force_does(draws, at):
    rules, cards, up, ante = HANDS[at]
    cards, (up,) = parse_cards(cards), parse_cards(up)
    discard, end = max(brute(at).items(), key=lambda entry: entry[1].value)
    upcard = Upcard(draws, up.rank - 2, rules.lowest_qualifier)
    rows = upcard.played_hands(upcard.best_play(Payoffs.of(rules, ante)))
    clubs = sum(1 << card.rank - 2 for card in cards if card.suit is Suit.CLUBS)
    alike = (rows.strength == ladder().index(rank_hand(cards))) & (rows.suited == clubs)
    found = np.column_stack([rows.exchanged, rows.folded, rows.beaten, rows.deals])[alike].tolist()
    assert (discard is not None, end.folded, end.beaten) in [
        (changed, Fraction(folded, deals), Fraction(beaten, deals))
        for changed, folded, beaten, deals in found
    ]


@pytest.mark.sweep
def test_the_sample_live_house(run):
    outcome = run("odds", "--rules", LIVE_HOUSE, "--json")
    (odds,) = outcome.json
    assert (odds["deals"], odds["net"], outcome.err) == (DEALS, -8_683_003_637_268, "")
    assert sum(o["deals"] * o["antes"] for o in odds["outcomes"]) == odds["net"]
    assert odds["exchange"]["without"]["net"] == -1_041_372_912_372
    bet = odds["side_bets"]["five-plus-one"]
    assert Fraction(bet["net"], bet["deals"]) == Fraction(-1_742_976, 20_358_520)
    edges = {(row["name"], row["ante"]): row["house_edge"] for row in odds["tables"]}
    assert edges["Salon", "200"] > edges["Salon", "25"] == edges["Main floor", "100"]


@pytest.mark.sweep
def test_the_report_follows_the_maximum_payout_and_says_what_it_leaves_out(run, write):
    house = write(
        "house.toml",
        "[caribbean]\nmin-ante = 5\nmax-ante = 50\nmax-payout = 5000\n"
        'exchange = { fees = [1, 2], when = "with-the-backbet" }',
    )
    said = run("odds", "--rules", house, "--ante", "50").out
    assert "Exchanges of more cards are not counted, so the true edge may be lower." in said
    assert "must play the hand" in said
    assert "Exchange, the player folds" not in said
    by_ante = dict(line.split() for line in said.splitlines() if line.startswith("  $"))
    assert by_ante["$5"] == by_ante["$25"] == "1.948%" < by_ante["$50"]
    assert f"the house edge is {by_ante['$50']} of the ante" in said


def test_the_command_weighs_each_choice_for_one_hand(run):
    def ask(cards, *more):
        return run("odds", "--rules", LIVE_HOUSE, "--hand", cards, "--up", "Qc", *more)

    (found,) = ask(HANDS[0][1], "--json").json
    values = {repr(card): float(end.value) for card, end in brute(0).items() if card}
    assert {each["discard"]: each["value"] for each in found["exchanges"]} == values
    assert (found["best"], found["discard"], found["fold"]) == ("play", None, -1)

    (found,) = ask("9h 7h 5h 4h 2s", "--json").json
    assert (found["best"], found["discard"]) == ("exchange", "2s")
    assert {"Ah", "9d"} <= {*found["exchanges"][0]["play_on"]}
    assert "As" not in found["exchanges"][0]["play_on"]
    said = ask("9h 7h 5h 4h 2s").out
    assert said.startswith("Change 2♠.\n  Then fold, unless the new card is one of these: A♥ ")
    assert "more than one card are not weighed" in said
    assert ask("Ks 9d 7c 4h 2s").out.startswith("Fold.\n")
