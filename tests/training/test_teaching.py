"""Positions whose explanations once misled, as the trainee reads them."""

import json
import re
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from stud import caribbean, load_rules, parse_cards, poker
from stud.common.money import Percent
from stud.i18n.language import Language
from stud.odds.wording import percent
from stud.play.positions import dealt
from stud.site.script_data import as_json
from stud.site.training.questions import question_data
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import extend
from stud.training.drills import mistakes
from stud.training.drills.rulings import ruling_questions
from stud.training.players import Turn
from stud.training.question import Question, catches
from stud.training.question_context import QuestionContext
from stud.training.random_positions import before_street, behind_boards
from stud.training.steps.betting import how_much_to_call, how_much_to_wager, what_is_allowed
from stud.training.steps.opening import before_dealer_acts
from stud.training.steps.pots import build_the_pots
from stud.training.steps.procedure import check_the_backbet

NO_LIMIT = poker.Table(ante=5)
BOARDS = ("Ac Kd 9h", "Qc Jd 8h", "Tc 7d 5h", "6c 4d 2h")  # seat 1 opens every round
CALL = "call"


def limit(small, big):
    return poker.Table(small_bet=small, big_bet=big, ante=1, bring_in=2)


def turn_after(table, street, stacks, wagers, book=None):
    """Seats act in turn from seat 1: a sum is a wager to that sum, and 0 is a check."""
    context = QuestionContext(book or load_rules(), "seven-card", Random(0))
    holdings = behind_boards(context, [parse_cards(board) for board in BOARDS[: len(stacks)]])
    hand = before_street(context, table, holdings, street - 3, behind=dict(enumerate(stacks)))
    hand = dealt(hand, holdings)
    earlier = hand.events
    for wager in wagers:
        plain = {0: poker.Check, CALL: poker.Call}.get(wager)
        hand = poker.apply(hand, plain(hand.to_act) if plain else poker.Bet(hand.to_act, wager))
        earlier += hand.events
    return Turn(hand, poker.Call(hand.to_act), hand, earlier)


def shown(step):
    data = question_data(Question(3, [step]), "drill")
    return json.loads(as_json(data, Language("en")))["steps"][0]


def reasons(step):
    return [sentence for sentence, _ in shown(step)["reasons"]]


def on_keying(step, key):
    """The likely causes and the quoted rules for a wrong answer."""
    data = shown(step)
    return dict(data["slips"])[key], dict(data.get("rules", ())).get(key, [data["clause"]])


def test_no_limit_has_no_big_bet_on_fourth_street():
    step = how_much_to_wager(turn_after(NO_LIMIT, 4, [500, 500, 500], [30, 80]))
    assert reasons(step) == [
        "Seat 2’s 80 adds 80 − 30 = 50, so the next raise must add at least 50.",
        "The bet stands at 80, so the least full raise by seat 3 is to 80 + 50 = 130.",
    ]
    assert step.clause == "betting.minimum-raise"


def test_the_big_bet_on_an_open_pair_is_still_explained():
    book = extend(load_rules(), {"seven-card": {"open-pair-big-bet": True}}, "house", "")
    context = QuestionContext(book, "seven-card", Random(0))
    holdings = behind_boards(context, [parse_cards("9c 9d"), parse_cards("Ah Kd")])
    hand = dealt(before_street(context, limit(4, 8), holdings, 1), holdings)
    after = poker.apply(hand, poker.Bet(0, 8))
    step = how_much_to_wager(Turn(after, poker.Call(1), after, hand.events + after.events))
    assert reasons(step)[1:] == [
        "Seat 1’s 8 is more than the small bet of 4, so each raise in this round is 8.",
        "A full raise by seat 2 adds one bet to the 8: 8 + 8 = 16.",
    ]


def test_each_of_two_short_all_ins_is_measured_by_name():
    turn = turn_after(limit(4, 8), 5, [500, 500, 18, 20], [8, 16, 18, 20])
    _, first, second, total = reasons(how_much_to_wager(turn))
    assert re.fullmatch(r"Seat 3’s 18 .* 18 − 16 = 2\..*the 18 does not count as a bet\.", first)
    assert re.fullmatch(r"Seat 4’s 20 .* 20 − 16 = 4\..*the 20 counts as a bet\.", second)
    assert total.endswith("20 + 8 = 28.")


def test_a_seat_with_nobody_to_raise_is_never_told_that_it_may_raise():
    said = reasons(what_is_allowed(turn_after(limit(20, 40), 5, [119, 900, 90], [40, 80, 90, 119])))
    assert said[-2:] == [
        "Every opponent of seat 2 is all-in, so seat 2 may not raise.",
        "So the choices for seat 2 are: Fold · Call.",
    ]
    assert not re.search("may raise|reopen", " ".join(said))


def test_a_seat_that_may_raise_is_never_told_that_the_betting_is_not_reopened():
    turn = turn_after(NO_LIMIT, 5, [500, 500, 5, 14], [0, 10, CALL, 14])
    said = reasons(what_is_allowed(turn))
    assert said[-2].startswith("Seat 2’s 10 was a full wager, made since seat 1 last acted")
    assert said[-1] == "So the choices for seat 1 are: Fold · Call · Bet or raise."
    assert "not reopen" not in " ".join(said)


def test_a_raise_on_half_a_bet_shows_its_sum_its_rule_and_the_likely_cause():
    step = how_much_to_wager(turn_after(limit(20, 40), 5, [900, 60, 900], [40, 60]))
    assert on_keying(step, "number:8000") == (["short-all-in-ignored"], ["all-in.half-bet"])
    *_, counts, total = reasons(step)
    assert counts.endswith("the 60 counts as a bet.")
    assert total.endswith("60 + 40 = 100.")


def test_the_rule_quoted_is_the_one_for_the_part_that_was_wrong():
    step = what_is_allowed(turn_after(limit(4, 8), 5, [500, 10, 500], [8, 10, CALL]))
    fold, check, call, wager = (f"option:{at}" for at in range(4))
    assert on_keying(step, f"{fold} {check} {call}")[1] == ["betting.check"]
    assert on_keying(step, f"{fold} {call} {wager}")[1] == ["all-in.reopening"]


def test_half_a_bet_does_not_reopen_where_the_house_asks_for_a_full_raise():
    book = extend(load_rules(), {"seven-card": {"reopening": "full-raise"}}, "house", "")
    turn = turn_after(limit(4, 8), 5, [500, 13, 500], [8, 13, CALL], book)
    assert reasons(what_is_allowed(turn))[-2] == (
        "Since seat 1 last acted, the bet has risen by 13 − 8 = 5. A rise of 5 is less than a full "
        "raise of 8, so seat 1 may not raise."
    )


def test_two_short_all_ins_are_added_up_to_a_full_raise():
    turn = turn_after(NO_LIMIT, 5, [500, 30, 42, 500], [20, 30, 42, CALL])
    assert reasons(what_is_allowed(turn))[-2] == (
        "Since seat 1 last acted, the bet has risen by 42 − 20 = 22. A rise of 22 is at least a "
        "full raise of 20, so seat 1 may raise."
    )


def test_a_later_side_pot_shows_the_subtraction_and_the_pots_already_built():
    turn = turn_after(limit(10, 20), 5, [500, 59, 42], [20, 40, 42, 60])
    _, main, side, _ = build_the_pots(before_dealer_acts(turn))
    assert any("59 − 42 = 17 from each" in sentence for sentence in reasons(side))
    assert reasons(side)[-1] == "Side pot 1: 34."
    # Each seat had put in the ante and the bring-in before this round.
    assert shown(side)["settled"][1:] == [f"Main pot: {3 * 3 + 3 * 42}."]
    assert shown(main)["settled"] == []


def test_a_wrong_backbet_is_told_what_it_should_be():
    table = caribbean.apply(
        caribbean.start(load_rules().caribbean, 10**6), caribbean.Ante(0, 10000)
    )
    deal = caribbean.Deal((parse_cards("Ac Ad 9h 5s 2c"),), parse_cards("Kc Qd 8h 4s 3c"))
    assert reasons(check_the_backbet(caribbean.apply(table, deal), 0, 1)) == [
        "Spot 1’s ante is 100, so the BackBet should be 100 × 2 = 200.",
        "Spot 1 has put out 300 and not 200, so stop the BackBet.",
    ]


def test_whoever_faults_a_sound_call_is_told_why_it_was_right():
    turn = turn_after(limit(20, 40), 5, [900, 60, 900], [40, 60])
    calls = [how_much_to_call(turn), how_much_to_wager(turn)]
    context = QuestionContext(load_rules(), "seven-card", Random(0))
    asked = (mistakes._spot_the_mistake(context, lambda _: calls)[0] for _ in range(20))
    data = next(data for data in map(shown, asked) if data["right"] == ["option:1"])
    assert [sentence for sentence, _ in dict(data["asides"])["option:0"]] == [
        "Seat 3 has bet nothing in this round, so a full call is the whole 60.",
        "So the call “Seat 3 adds, to call: 60” was right.",
    ]


def test_a_dealer_who_named_a_hand_rightly_is_not_said_to_have_misread_it():
    context = QuestionContext(load_rules(), "seven-card", Random(0))
    *readings, push = mistakes._a_showdown(context, "A 2 3 4 5 / h h h")
    assert any(catches([reading], "ace-never-low") for reading in readings)
    assert not catches([push], "ace-never-low")


@pytest.mark.parametrize(("clause", "share"), [("ante.usual-size", 25), ("bring-in.amount", 50)])
def test_a_clause_gives_a_share_with_no_idle_zeros(clause, share):
    text = applicable_clauses(load_rules(), "seven-card")[clause].text
    assert f" {share}% of the small bet" in Language("en").say(text)


def test_only_a_rounded_percentage_keeps_its_zeros():
    shares = [Percent(Decimal("2.50")), Percent(Decimal(100)), percent(Fraction(547, 10000))]
    assert [*map(Language("en").say, shares)] == ["2.5%", "100%", "5.470%"]


def test_a_ruling_names_its_source_and_the_case_that_a_wrong_choice_is_for():
    context = QuestionContext(load_rules("wsop-tournament-2024"), "seven-card", Random(0))
    steps = [step for question in ruling_questions(context) for step in question.steps]
    for step in steps:
        # Neither WSOP book has spread limit.
        source = "Common practice" if step.clause == "irregular.over-the-spread" else "WSOP"
        assert f"Source: {source}" in Language("en").say(step.reasons[-1])
        for (choice,), causes in step.slips.items():
            assert bool(step.asides.get(choice)) == (causes == ["circumstance-overlooked"])
    (dropped,) = (s for s in steps if "deal it off the table? No" in str(s.story[-1]))
    (aside,) = dropped.asides.values()
    assert str(*aside) == (
        "Your choice is the ruling for another case, in which the answer differs: "
        "Did the dealer deal it off the table? Yes."
    )
