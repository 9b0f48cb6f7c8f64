"""A wrong answer's cause, and the reasons after it, fit the cards and the sums on the table."""

from decimal import Decimal
from random import Random

import pytest

from stud import load_rules, parse_cards, poker
from stud.play.positions import dealt
from stud.training import live_table
from stud.training.players import Turn
from stud.training.question import answer
from stud.training.question_context import QuestionContext
from stud.training.random_positions import at_showdown, before_street, behind_boards, fair_holdings
from stud.training.steps.betting import how_much_to_wager, what_is_allowed
from stud.training.steps.caribbean import TAKE, settle_the_spot
from stud.training.steps.opening import who_opens
from stud.training.steps.pushing import push_the_pot
from stud.training.steps.stub import count_the_stub
from tests.training.test_confusions import context_with, say, street_dealt
from tests.training.test_teaching import limit, reasons

BY_THE_SMALL_BET = (
    "Until the big bet of 20 is used in the round, the small bet of 10 is a full bet, and a short "
    "all-in is measured against the 10, whichever bet the next raise uses."
)


def causes(step, *picks):
    return [say(cause.sentence) for cause in step.causes.get(answer(*picks), ())]


def on_an_open_pair(stacks, *wagers):
    """A 10/20 game. Seats wager in turn from seat 1, or call where the wager is None."""
    context = context_with({"open-pair-big-bet": True})
    holdings = behind_boards(context, [*map(parse_cards, ("9c 9d", "Ah Kd", "7s 2d"))])
    hand = before_street(context, limit(10, 20), holdings, 1, behind=dict(enumerate(stacks)))
    hand = dealt(hand, holdings)
    earlier = hand.events
    for to in wagers:
        hand = poker.apply(hand, poker.Bet(hand.to_act, to) if to else poker.Call(hand.to_act))
        earlier += hand.events
    return Turn(hand, poker.Call(hand.to_act), hand, earlier)


def test_a_big_raise_on_half_a_small_bet_says_which_bet_is_the_measure():
    step = how_much_to_wager(on_an_open_pair([500, 16, 500], 10, 16), most=True)
    _, measure, counts, _, total = reasons(step)
    assert measure == BY_THE_SMALL_BET
    assert counts.endswith("Since 6 is at least half of 10, the 16 counts as a bet.")
    assert total.endswith("16 + 20 = 36.")


@pytest.mark.parametrize(("all_in", "ending"), [(16, "may raise."), (14, "may not raise.")])
def test_reopening_on_an_open_pair_says_which_bet_is_the_measure(all_in, ending):
    said = reasons(what_is_allowed(on_an_open_pair([500, all_in, 500], 10, all_in, None)))
    assert said[-3] == BY_THE_SMALL_BET
    assert said[-2].endswith(f"half of 10, so seat 1 {ending}")


def test_once_the_big_bet_is_used_it_is_the_measure():
    said = " ".join(reasons(how_much_to_wager(on_an_open_pair([500, 26, 500], 20, 26))))
    assert "6 is less than half of 20" in said
    assert BY_THE_SMALL_BET not in said


def test_a_pot_pushed_past_a_flush_names_the_seat_whose_flush_was_missed():
    held = ("Kc Kd Ks 9c 7d 3s 2c", "Ah Jh 8h 4h 2h Qc 6d", "Td 9s 8c 7s 6c 2d 3d")
    hand = at_showdown(context_with(), limit(4, 8), [*map(parse_cards, held)])
    step = push_the_pot(hand, *poker.pots_of(hand))
    assert "Overlooking that five of seat 2’s cards are of one suit." in causes(step, 2)


@pytest.mark.parametrize(("board", "kind"), [("8h 7c 6d", "straight"), ("Jh 7h 2h", "flush")])
def test_a_draw_is_called_by_its_own_kind(board, kind):
    step = who_opens(street_dealt(context_with(), 5, "Ac Kd 3s", board))
    assert causes(step, 1) == [f"Counting seat 2’s part of a {kind}."]
    assert f"only part of a {kind}, which" in say(step.told(step.asides[1][0]))


def payment(player, dealer):
    """With an ante of 5, and so a BackBet of 10."""
    context = QuestionContext(load_rules(), "caribbean", Random(0))
    table = live_table.bets_placed(context, 1, [500])
    return settle_the_spot(live_table.played(table, [parse_cards(player), parse_cards(dealer)]), 0)


@pytest.mark.parametrize(
    ("player", "dealer", "cause"),
    [
        ("Ac Ad 2h 2s 9c", "Kc Kd Qh Qs 9d", "Comparing the lower pairs first."),
        ("9c 9d 9h 2s 2c", "8c 8d 8h Ks Kd", "Comparing full houses by their pairs first."),
    ],
)
def test_a_cause_names_only_the_kind_of_hand_that_is_there(player, dealer, cause):
    assert causes(payment(player, dealer), TAKE)[0] == cause


def test_a_dealer_who_misses_their_own_flush_does_not_qualify_and_pays_only_the_ante():
    step = payment("9c 9d 7s 4c 2d", "Qh Jh 8h 5h 3h")
    assert causes(step, Decimal(5)) == [
        "Overlooking that five of the dealer’s cards are of one suit."
    ]
    assert causes(step, Decimal(15)) == []


def test_a_straight_that_is_only_imagined_is_paid_at_a_straights_odds():
    step = payment("9c 8d 7s 6c 4d", "Qh Qd 8h 5s 3h")
    assert causes(step, Decimal(5 + 10 * 4)) == [
        "Seeing a straight in spot 1’s cards, where a rank is missing."
    ]


def last_card(rule, players):
    context = context_with({"short-deck": rule})
    _, step = count_the_stub(
        before_street(context, limit(4, 8), fair_holdings(context, players), 4)
    )
    return reasons(step)


def test_a_short_stub_is_given_a_second_test_and_not_told_that_the_first_was_needless():
    # Seven hands of six cards and three burns leave 52 - 42 - 3 = 7.
    assert last_card("roberts", 7)[1:3] == [
        "The stub has 7, which is less than 9.",
        "So the usual deal is out, and a second test applies: the stub and the burn cards together "
        "must give each player one card, 7 in all.",
    ]


@pytest.mark.parametrize("players", [6, 7, 8])
def test_a_house_that_needs_no_spare_cards_is_not_taught_to_count_two(players):
    said = last_card("common-card", players)
    assert said[0].endswith(f"Cards needed: {players}.")
    assert "two more" not in " ".join(said)
