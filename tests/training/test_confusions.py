"""Explanations say what is true of their own cards and seats, and no more than bears on them."""

import json
import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from stud import load_rules, parse_cards, poker
from stud.engine.caribbean import Jackpot
from stud.i18n.language import Language
from stud.play.positions import dealt
from stud.site.script_data import as_json
from stud.site.training.questions import _set, question_data
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import extend
from stud.training import course, live_table
from stud.training.drills import mistakes, turns
from stud.training.players import Turn
from stud.training.question import Question, answer, catches
from stud.training.question_context import QuestionContext
from stud.training.random_positions import at_showdown, before_street, behind_boards
from stud.training.steps.betting import how_much_to_wager, what_is_allowed
from stud.training.steps.caribbean import settle_the_spot
from stud.training.steps.jackpot import pay_the_jackpot
from stud.training.steps.opening import before_dealer_acts, who_opens, who_shows_first
from stud.training.steps.pots import build_the_pots
from stud.training.steps.pushing import split_the_pot
from stud.training.steps.reading import name_the_hand, pick_the_best_five
from tests.training.houses import made
from tests.training.test_teaching import (
    CALL,
    NO_LIMIT,
    limit,
    on_keying,
    reasons,
    shown,
    turn_after,
)

say = Language("en").say


def context_with(options=None):
    book = extend(load_rules(), {"seven-card": options or {}}, "house", "")
    return QuestionContext(book, "seven-card", Random(0))


def odd_chips(amount, *hands):
    context = context_with({"odd-chip": "high-card-in-best-five"})
    hand = at_showdown(context, limit(4, 8), [*map(parse_cards, hands)])
    _, step = split_the_pot(hand, poker.Pot(amount, tuple(range(len(hands)))))
    return step


def test_the_odd_chip_lists_the_best_five_and_explains_a_choice_of_suit():
    said = reasons(odd_chips(101, "Kc Td Ah 4s 7c Qs Jh", "Ad Js Qc As Kd Tc 6c"))
    assert "Seat 2: straight, A♠ K♦ Q♣ J♠ 10♣." in said
    assert [text for text in said if "same hand" in text] == [
        "Seat 2 makes the same hand with A♠ or A♦, and the higher suit counts."
    ]


def test_two_odd_chips_give_the_suits_once_and_both_causes_for_the_first_seat_alone():
    step = odd_chips(101, "3h 5d Qd 4h 6h 8h 7s", "2h 6d 7c Ts 5c 8c 4d", "2s 4s 6c 7d 8d Td 5s")
    assert " ".join(reasons(step)).count("♠ ♥ ♦ ♣") == 1
    assert on_keying(step, "seat:0")[0] == ["odd-chip-by-seat", "odd-chips-together"]


def jackpot_round(meter, *hands):
    context = QuestionContext(load_rules(), "caribbean", Random(0))
    table = live_table.bets_placed(context, len(hands), [500], range(len(hands)))
    table = replace(table, jackpot=Jackpot(meter))
    return live_table.played(table, [*map(parse_cards, hands), parse_cards("Ah Kd 9c 3d 2c")])


def test_a_rule_that_refers_to_a_table_is_quoted_with_it():
    book, round = load_rules(), jackpot_round(10**6, "As Ks Qs Js Ts")
    question = question_data(
        Question(3, [settle_the_spot(round, 0), pay_the_jackpot(round, 0)]), ""
    )
    data = _set(book, "caribbean", applicable_clauses(book, "caribbean"), [question])
    quoted = json.loads(as_json(data, Language("en", "USD")))["clauses"]
    assert ["Flush", "5 to 1"] in quoted["caribbean.pay-table"][4]
    assert quoted["jackpot.prizes"][4][1:3] == [
        ["Straight flush", "10% of the meter"],
        ["Four of a kind", "$500"],
    ]


def test_hands_that_share_the_meter_are_paid_together():
    step = pay_the_jackpot(jackpot_round(8103711, "As Ks Qs Js Ts", "Ac Kc Qc Jc Tc"), 1)
    assert "paid together" in reasons(step)[-2]
    assert on_keying(step, "number:4051856")[0] == ["prize-rounded-up"]


def test_a_second_share_tells_the_old_meter_from_rounding_up():
    step = pay_the_jackpot(jackpot_round(5000193, "5s 4s 6s 2s 3s", "Jh Th Qh 8h 9h"), 1)
    assert on_keying(step, "number:500019")[0] == ["meter-not-lowered"]
    assert on_keying(step, "number:500020")[0] == ["meter-not-lowered", "prize-rounded-up"]
    assert on_keying(step, "number:450018")[0] == ["prize-rounded-up"]


@pytest.mark.parametrize(
    ("cards", "longer"),
    [
        ("5d 9c 4d Kd 3d 2d Ad", False),
        ("5d 6d 7d 8d 9d 4c Tc", False),
        ("5d 6c 7d 8h 9d 9c Kc", False),
        ("Ad 2c 3d 4h 5d 6c Kc", True),
        ("Ad Kd Qd Jd Td 9d 2c", True),
    ],
)
def test_a_longer_run_is_spoken_of_only_where_there_is_one(cards, longer):
    assert (
        "longer than five" in " ".join(reasons(pick_the_best_five(parse_cards(cards))))
    ) is longer


def test_a_flush_by_colour_is_four_of_a_suit_and_one_of_their_colour():
    step = pick_the_best_five(parse_cards("Qd 9d 5c Kd 9h Qh 5d"))
    assert {five for five, names in step.slips.items() if "colour-for-suit" in names} == {
        answer(*parse_cards("Kd Qd 9d 5d Qh"))
    }


def test_an_overlooked_flush_quotes_the_flush_alone():
    step = name_the_hand(parse_cards("Tc 9c Jc 7d Qc 3c Kd"))
    assert on_keying(step, "option:4") == (["flush-overlooked"], ["hand.flush"])
    assert on_keying(step, "option:8") == (["straight-and-flush"], ["hand.straight-flush"])


def street_dealt(context, street, *boards):
    holdings = behind_boards(context, [*map(parse_cards, boards)])
    return dealt(before_street(context, limit(10, 20), holdings, street - 3), holdings)


def test_the_wrong_one_of_two_equal_boards_is_not_put_down_to_kickers():
    hand = street_dealt(
        context_with({"equal-boards": "suit"}), 5, "Kh Ac 9h", "Kd 9d Ah", "As 2c 6c"
    )
    assert on_keying(who_opens(hand), "seat:0")[0] == ["boards-by-seat"]


def test_an_open_pair_is_quoted_for_the_right_to_raise_and_for_the_amount():
    hand = street_dealt(context_with({"open-pair-big-bet": True}), 4, "7h 7c", "8d 2s")
    after = poker.apply(hand, poker.Bet(0, 20))
    turn = Turn(after, poker.Call(1), after, hand.events + after.events)
    assert what_is_allowed(turn).clause == how_much_to_wager(turn).clause == "betting.open-pair"


@pytest.mark.parametrize("table", [limit(10, 20), NO_LIMIT])
def test_the_rule_on_a_short_all_in_speaks_of_a_player_who_has_not_acted(table):
    step = what_is_allowed(turn_after(table, 5, [500, 31, 500], [20, 31]))
    assert "has not yet acted" in reasons(step)[-2]
    assert "has not yet acted" in say(
        applicable_clauses(load_rules(), "seven-card")[step.clause].text
    )


def test_a_low_card_that_opens_for_a_full_bet_is_not_said_to_complete():
    book = context_with({"bring-in-may-open-full": True}).book
    opened = turn_after(limit(10, 20), 3, [500, 500, 500], [10], book)
    assert shown(what_is_allowed(opened))["story"][-1] == (
        "Seat 3 opens for a full bet of 10, in place of the bring-in."
    )


def test_one_claimant_is_named_as_a_seat():
    turn = turn_after(limit(10, 20), 5, [500, 500, 15], [20, 40, CALL])
    folds = Turn(turn.before, poker.Fold(0), turn.after, turn.earlier)
    *_, claim = build_the_pots(before_dealer_acts(folds))
    assert reasons(claim)[-1] == "Side pot 1 is 10. Only seat 2 has a claim."


def test_calls_with_no_mistake_quote_the_rule_that_decides_the_pot_and_name_each_seat():
    context = context_with()
    held = ("8s Qd 9h Ks Th Js 4s", "4h 6c 7d Ah 5h 3c 2c", "8c 7s 6h Jc Tc 2s 5d")
    hand = at_showdown(context, limit(4, 8), [*map(parse_cards, held)])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mistakes.hands, "showdown", lambda *_, **__: hand)
        patch.setattr(mistakes, "FAULTLESS", 1)
        steps = [
            mistakes._spot_the_mistake(context, lambda _: mistakes._a_showdown(context, ""))[0]
            for _ in range(5)
        ]
    assert {step.clause for step in steps} == {"hand.kickers"}
    assert "Seat 3: J♣ 10♣ 8♣ 7♠ 6♥ is no straight, because a rank is missing: 9." in reasons(
        steps[0]
    )


def orders_of_showing(house):
    drills = made(house, "seven-card")[1]
    steps = (step for id in ("first-to-show", "deal") for q in drills[id] for step in q.steps)
    return [step for step in steps if step.prompt.id == "step.shows.prompt"]


def test_the_order_of_showing_is_told_with_only_what_bears_on_it():
    named_streets = 0
    for step in orders_of_showing("as-written"):
        said, ((first,),) = " ".join(reasons(step)), step.right
        assert f"Seat {first + 1}’s wager came in an earlier round" not in said
        assert "So far" not in " ".join(shown(step)["story"])
    for question in made("as-written", "seven-card")[1]["first-to-show"]:
        (step,) = question.steps
        if found := re.search(r"anybody had a turn: (.*?)\.", " ".join(reasons(step))):
            named_streets += 1
            story = " ".join(shown(step)["story"])
            assert re.findall(r"Next comes ([a-z ]+)\. Seat", story)[-1] == found[1]
    assert named_streets


def test_a_story_rules_out_an_earlier_bet_where_one_would_decide():
    context = context_with({"shows-first": "last-bettor-any-street"})
    (step,) = turns._shows(context, (turns._QUIET,), wanted=bool)
    assert shown(step)["story"][0] == "So far nobody has bet more than the bring-in."


def test_the_last_caller_is_blamed_only_on_the_seat_that_called_last():
    context = context_with({"side-pot-shows-first": True})
    holdings = [
        *map(parse_cards, ("2c 3c Ac Ad 9h 5s 4d", "2d 3d Qc Jd 8h 6s 4h", "2h 3h Tc 7d 5h 9s 4s"))
    ]
    hand = before_street(context, limit(10, 20), holdings, 4, behind={0: 500, 1: 30, 2: 10})
    hand = dealt(hand, holdings)
    for action in (poker.Bet(0, 20), poker.Call(1), poker.Call(2)):
        hand = poker.apply(hand, action)
    assert who_shows_first(hand, 7).slips[answer(2)] == ["caller-shows"]


def test_nobody_is_asked_who_shows_first_where_an_all_in_turns_every_hand_up():
    steps = orders_of_showing("wsop-tournament-2024")
    assert steps
    assert all(step.scene.betting_seats == step.scene.live_seats for step in steps)


def test_a_side_pot_that_shows_first_is_still_drilled_where_hands_show_in_turn():
    context = context_with({"shows-first": "last-to-act", "side-pot-shows-first": True})
    questions = course._in_turn(context, 3, turns.showing_first(context)[2], set())
    assert any(catches(question.steps, "side-pot-waits") for question in islice(questions, 20))
