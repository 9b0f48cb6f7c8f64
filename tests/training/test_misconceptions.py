"""Each misconception about lows, split pots, limits and the rake gives its own wrong answer."""

from dataclasses import replace
from random import Random

import pytest

from stud import load_rules, parse_cards, poker
from stud.hands.orders import EIGHT_OR_BETTER, LOW
from stud.play import positions
from stud.spec.books import extend
from stud.training.players import CALM, chosen_action
from stud.training.question_context import QuestionContext
from stud.training.random_positions import before_street, behind_boards
from stud.training.steps.betting import how_much_to_wager
from stud.training.steps.halves import how_much_to_a_seat, who_has_a_half
from stud.training.steps.lows import is_there_a_low, name_the_low
from stud.training.steps.opening import who_opens
from stud.training.steps.pushing import push_the_pot
from stud.training.steps.rake import take_the_rake
from tests.training.test_confusions import say
from tests.training.test_teaching import CALL, limit, reasons, turn_after

SEVEN_LOW, SAME_LOW = "7c 5d 4h 2s Ac Kd Qh", "7d 5h 4s 2c Ad Js 9h"
KINGS, QUEENS = "Kc Kh Ks 9c Td 8d 3s", "Qc Qd Jh Tc 9d 6s 3d"


def answers(step):
    """The right answer, and by misconception the wrong one, as the trainee reads them."""
    wrong = {name: say(step.worded(picks)) for picks, names in step.slips.items() for name in names}
    return say(step.worded(step.right[0])), wrong


def check(step, right, wrong):
    found, mistaken = answers(step)
    assert (found, {name: mistaken.get(name) for name in wrong}) == (right, wrong)


def showdown(game, *seats, table=None, folded=0):
    """Each seat is its cards and what it paid. One that paid less than the most is all-in."""
    rules, most = load_rules().poker_rules(game), max(paid for _, paid in seats)
    shown = [
        positions.seat(
            rules,
            parse_cards(cards),
            stack=99 * (paid == most),
            paid=paid,
            status=poker.Status.SHOWN,
        )
        for cards, paid in seats
    ]
    out = [poker.Seat(99, paid=1, status=poker.Status.FOLDED)] * folded
    return positions.at_showdown(rules, [*shown, *out], table or limit(4, 8))


@pytest.mark.parametrize(
    ("cards", "right", "wrong"),
    [
        ("Ac 2d 4h 6s 7c Td Kh", "seven low", {"ace-high-in-low": "ten low"}),
        ("3c 4d 5h 6s 7c Jd Kh", "seven low", {"straight-spoils-low": "jack low"}),
        ("2c 3c 5c 6c 8c 9d Kh", "eight low", {"flush-spoils-low": "nine low"}),
        (
            "2c 2d 4h 5s 7c 9d Kh",
            "nine low",
            {"pair-spoils-low": "pair", "pair-counted": "seven low"},
        ),
        ("2c 2d 4h 4s 6c 6d 8h", "pair", {"pair-counted": "eight low"}),
    ],
)
def test_a_low_is_misread(cards, right, wrong):
    check(name_the_low(parse_cards(cards), LOW), right, wrong)


@pytest.mark.parametrize(
    ("cards", "right", "misconception"),
    [
        ("Ac 2d 3h 4s 9c Td Kh", "No", "nine-qualifies"),
        ("Ac 2d 3h 4s 4c Td Kh", "No", "pair-counted"),
        ("Ac 2d 3h 4s 8c 8d Kh", "Yes", "pair-spoils-low"),
        ("4c 5d 6h 7s 8c Qd Kh", "Yes", "straight-spoils-low"),
        ("2c 3c 5c 6d 8h Qc Kc", "Yes", "same-five-both-ways"),
    ],
)
def test_a_low_is_missed_or_imagined(cards, right, misconception):
    other = "No" if right == "Yes" else "Yes"
    check(is_there_a_low(parse_cards(cards)), right, {misconception: other})


def test_lows_are_compared_from_the_bottom_or_by_the_top_card_alone():
    hand = showdown("razz", ("8c 6d 5h 4s 3c Kd Qh", 20), ("8d 7h 3s 2c Ad Ks Kh", 20))
    wrong = {"low-from-the-bottom": "Seat 2", "top-card-only": "Seat 1 · Seat 2"}
    check(push_the_pot(hand, *poker.pots_of(hand)), "Seat 1", wrong)


@pytest.mark.parametrize(
    ("game", "options", "right", "wrong"),
    [
        ("razz", {}, "Seat 3", {"ace-is-high": "Seat 1", "lowest-suit-opens": "Seat 2"}),
        ("stud-8", {}, "Seat 4", {"ace-is-low": "Seat 1"}),
        ("five-card", {"high-card-brings-in": True}, "Seat 1", {"ace-passed-over": "Seat 3"}),
    ],
)
def test_the_same_upcards_bring_it_in_differently_in_each_game(game, options, right, wrong):
    context = QuestionContext(extend(load_rules(), {game: options}, "house", ""), game, Random(0))
    holdings = behind_boards(context, [*map(parse_cards, ("Ac", "Kd", "Ks", "2h"))])
    hand = positions.dealt(before_street(context, limit(4, 8), holdings, 0), holdings)
    check(who_opens(hand), right, wrong)


@pytest.mark.parametrize(
    ("seats", "folded", "seat", "right", "wrong"),
    [
        ([KINGS, QUEENS], 0, 0, "120", {"halved-without-low": "60"}),
        ([KINGS, SEVEN_LOW], 1, 0, "61", {"odd-chip-to-low": "60", "low-forgotten": "121"}),
        ([KINGS, SEVEN_LOW, SAME_LOW], 0, 1, "45", {"thirds-for-quarters": "60"}),
        ([SEVEN_LOW, SAME_LOW], 0, 0, "90", {"thirds-for-quarters": "80", "one-share-each": "60"}),
        ([SEVEN_LOW, "8c 6d 5s 3c 2d Jd 9s"], 0, 0, "120", {"one-way-only": "60"}),
        # Each half of 122 would leave an odd chip, and seat 1 would get both.
        (["As Ac 2d 3h 4s 5c Kd", "Ad 2c 3s 4h 5d Qc Jh"], 2, 0, "61", {"halved-both-ways": "62"}),
    ],
)
def test_a_pot_is_misdivided(seats, folded, seat, right, wrong):
    hand = showdown("stud-8", *((cards, 60) for cards in seats), folded=folded)
    check(how_much_to_a_seat(hand, *poker.pots_of(hand), seat), right, wrong)


def test_a_side_pot_is_halved_for_the_low_of_an_all_in():
    hand = showdown("stud-8", (SEVEN_LOW, 10), (KINGS, 30), (QUEENS, 30))
    _, side = poker.pots_of(hand)
    low = who_has_a_half(hand, side, EIGHT_OR_BETTER, 1, 2)
    check(low, "Nobody has a low", {"all-in-low-counts": "Seat 1"})
    step = how_much_to_a_seat(hand, side, 1, 1, 2)
    check(step, "40", {"all-in-low-counts": "20"})
    assert low.clause == step.clause == "pot.low-per-pot"


def test_three_quarters_are_added_up():
    hand = showdown("stud-8", (SEVEN_LOW, 51), (SAME_LOW, 51), folded=1)
    said = reasons(how_much_to_a_seat(hand, *poker.pots_of(hand), 0))
    # 103 is 52 for high and 51 for low, and the ace of clubs is the lowest card.
    assert said[-1] == "So seat 1 gets 52 + 25 + 1 = 78."


def test_the_pot_is_miscounted():
    # The middle has 4 × (5 + 10). Seat 1 has bet 20, seat 2 raised to 50, and the others called.
    table = poker.Table(pot_limit=True, ante=5)
    turn = turn_after(table, 5, [900] * 4, [20, 50, CALL, CALL])
    wrong = {
        "call-forgotten": "280",
        "raise-to-the-pot": "260",
        "own-chips-forgotten": "330",
        "middle-forgotten": "250",
        "other-bets-forgotten": "210",
    }
    check(how_much_to_wager(turn, most=True), "310", wrong)
    rounded = turn_after(replace(table, pot_unit=25), 5, [900] * 4, [20, 50, CALL, CALL])
    step = how_much_to_wager(rounded, most=True)
    check(step, "325", {"pot-not-rounded": "310", "pot-rounded-down": "300"})
    assert say(step.story[0]) == "This table counts the pot in units of 25."


def test_a_spread_is_misapplied():
    table = poker.Table(spread=(2, 10), ante=1, bring_in=1)
    turn = turn_after(table, 5, [900] * 3, [3, 8])
    check(how_much_to_wager(turn), "13", {"least-bet-raises": "10", "double-the-bet": "16"})
    wrong = {"spread-limits-the-total": "10", "raise-as-the-last": "13", "spread-doubles": "28"}
    check(how_much_to_wager(turn, most=True), "18", wrong)
    below = turn_after(table, 5, [1, 900, 900], [1])
    check(how_much_to_wager(below), "2", {"short-all-in-counts": "3"})
    check(how_much_to_wager(below, most=True), "10", {"short-all-in-counts": "11"})


def test_the_rake_and_the_drop_are_mistaken():
    terms = poker.Rake(10, 5, ((2, 1), (4, 3)), drop=2, drop_from=50)
    table = replace(limit(4, 8), rake=terms)
    rake, drop = take_the_rake(showdown("razz", (KINGS, 25), (QUEENS, 25), table=table, folded=2))
    check(rake, "3", {"short-cap-forgotten": "5", "cap-by-players-left": "1"})
    check(drop, "2", {"drop-after-rake": "0", "drop-within-cap": "0"})
    rake, drop = take_the_rake(showdown("razz", (KINGS, 19), (QUEENS, 19), table=table, folded=3))
    check(rake, "4", {"rake-rounded-up": "5"})
    check(drop, "0", {"drop-always": "2"})


@pytest.mark.parametrize(
    ("game", "cards", "shows"),
    [("stud-8", SEVEN_LOW, True), ("stud-8", QUEENS, False), ("razz", SEVEN_LOW, True)],
)
def test_a_scripted_player_mucks_only_a_hand_that_can_win_nothing(game, cards, shows):
    hand = showdown(game, (KINGS, 20), (cards, 20))
    hand = replace(
        positions.with_seat(hand, 1, status=poker.Status.PLAYING), to_act=1, to_show=(1,)
    )
    assert chosen_action(hand, Random(0), CALM) == (poker.Show if shows else poker.Muck)(1)
