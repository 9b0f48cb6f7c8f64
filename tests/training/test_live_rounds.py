"""Whole rounds at a live table, payouts in chips, and irregularities in the middle of play."""

from decimal import Decimal
from itertools import islice
from random import Random

import pytest

from stud import load_rules
from stud.i18n.language import Language
from stud.site.training.questions import question_data
from stud.spec.books import extend
from stud.training import course
from stud.training.chips import can_make
from stud.training.drills.rulings import rule_on_the_case
from stud.training.how_to_play import house_how_to_play
from stud.training.question_context import QuestionContext
from stud.training.simulator.caribbean import caribbean_rounds
from stud.training.steps.watching import PLAY_ON
from tests.training.at_the_table import errors_in_sight
from tests.training.houses import HOUSES, courses, made

say = Language("en").say


def ruling(rulings, error, **facts):
    book = extend(load_rules(), {"caribbean": {"rulings": rulings}}, "house", "")
    context = QuestionContext(book, "caribbean", Random(0))
    return rule_on_the_case(context, f"irregular.{error}", facts)[0]


def test_a_round_is_dealt_at_seven_seats_and_settled_from_the_dealers_right():
    for round in made("live", "caribbean")[1]["deal"]:
        assert round.steps[0].prompt.id == "step.bets.prompt"
        assert {len(step.scene.spots) for step in round.steps} == {7}
        paid = [step.focus for step in round.steps if step.prompt.id == "step.pay.prompt"]
        turned = next(step.scene for step in round.steps if step.prompt.id == "step.qualify.prompt")
        assert paid == [spot for spot in range(6, -1, -1) if turned.spots[spot].backbet]


@pytest.mark.parametrize(("house", "face_down"), [("live", False), ("france-2007", True)])
def test_against_no_hand_a_spot_is_paid_with_its_cards_as_the_house_leaves_them(house, face_down):
    context = QuestionContext(HOUSES[house](), "caribbean", Random(0))
    rounds = course._in_turn(context, 1, caribbean_rounds(context)[0], set())
    hidden = {True: set(), False: set()}
    for step in (step for round in islice(rounds, 16) for step in round.steps):
        if step.prompt.id == "step.pay.prompt":
            no_hand = step.clause == "caribbean.no-qualification"
            hidden[no_hand].add(None in step.scene.spots[step.focus].cards)
    assert hidden[False] == {False}
    assert max(hidden[True]) == face_down


@pytest.mark.parametrize(("house", "game"), courses("as-written", "live"))
@pytest.mark.sweep
def test_the_hardest_hands_have_an_error_to_notice_and_sound_sights_too(house, game):
    hands = made(house, game)[1]["deal"]
    rulings = [sum(s.prompt.id.startswith("step.ruling.") for s in hand.steps) for hand in hands]
    hardest = [count for hand, count in zip(hands, rulings, strict=True) if hand.level == 3]
    assert max(hardest) == 1
    assert sum(rulings) == sum(hardest) >= len(hardest) - 1
    assert any(PLAY_ON in step.right[0] for hand in hands for step in hand.steps)


@pytest.mark.parametrize("house", ["live", "france-2007"])
def test_the_ruling_is_on_the_error_that_shows_and_is_carried_out(house):
    context, met = QuestionContext(HOUSES[house](), "caribbean", Random(1)), set()
    for recipe in caribbean_rounds(context)[2][:-1]:
        steps = next(course._in_turn(context, 3, [recipe], set())).steps
        at = next(n for n, step in enumerate(steps) if step.prompt.id.startswith("step.ruling."))
        assert [steps[at].clause] == (errors_in_sight(steps[at - 1]) or ["irregular.wrong-backbet"])
        met.add(steps[at].clause)
        (said,) = map(say, steps[at].right[0])
        assert (at == len(steps) - 1) == ("round is void" in said or "floor decides" in said)
        out = [spot.outcome for spot in steps[-1].scene.spots if not spot.counts]
        assert len(out) == said.startswith(("That hand is void", "The hand of the player"))
    assert len(met) == 9


@pytest.mark.parametrize(
    ("rulings", "error", "facts", "says"),
    [
        ("practice", "dealer-miscount", {"four": True}, "Deal the dealer the next card"),
        ("practice", "dealer-miscount", {}, "The round is void"),
        ("france-2007", "dealer-miscount", {"four": True}, "do not deal the missing card"),
        ("practice", "dealer-card-exposed", {"in_the_deal": True}, "The round is void"),
        ("france-2007", "dealer-card-exposed", {"in_the_deal": True}, "It is no misdeal"),
        ("undecided", "dealer-card-exposed", {"in_the_deal": True}, "The books disagree"),
    ],
)
def test_a_case_is_ruled_by_the_houses_book(rulings, error, facts, says):
    assert says in say(*ruling(rulings, error, **facts).right[0])


@pytest.mark.parametrize(
    ("error", "fact"),
    [
        ("dealer-card-exposed", "in_the_deal"),
        ("dealer-miscount", "four"),
        ("face-up-card", "several"),
    ],
)
def test_where_no_book_is_chosen_no_books_ruling_is_a_wrong_choice(error, fact):
    step = ruling("undecided", error, **{fact: True})
    assert all(option.id.startswith("misruling.") for option in {*step.options} - step.right[0])


def test_a_houses_own_ruling_is_drilled_in_place_of_the_books():
    steps = [question.steps[0] for question in made("live", "caribbean")[1]["irregularities"]]
    own = [step for step in steps if step.clause == "irregular.shuffler-fault"]
    assert {"shuffle by hand" in say(*step.right[0]) for step in own} == {True}
    assert not any("deck checked" in say(option) for option in own[0].options)


def test_the_sums_that_chips_make_are_those_of_some_handful():
    handfuls = {
        4 * a + 7 * b + 25 * c for a in range(6) for b in range(6 - a) for c in range(6 - a - b)
    }
    assert {amount for amount in range(200) if can_make(amount, (4, 7, 25), 5)} == handfuls


def test_only_a_payout_that_the_chips_can_make_is_asked_in_chips():
    offered = set()
    for question in made("live", "caribbean")[1]["jackpot"]:
        shown = question_data(question, "", (100, 500, 100_000))["steps"]
        for step, data in zip(question.steps, shown, strict=True):
            (amount,) = (
                pick for right in step.right for pick in right if isinstance(pick, Decimal)
            )
            fewest = amount // 1000 + amount % 1000 // 5 + amount % 5
            assert bool(data["chips"]) == (amount % 1 == 0 and fewest <= 50)
            offered.add(bool(data["chips"]))
    assert offered == {True, False}


@pytest.mark.parametrize(
    ("house", "lessons", "sections"),
    [
        ("as-written", {"jackpot"}, {"jackpot", "online"}),
        ("mixed", set(), {"online"}),
        ("france-2007", {"side-bets"}, {"side-bets"}),
        (
            "live",
            {"jackpot", "side-bets", "envy", "exchange"},
            {"jackpot", "side-bets", "exchange"},
        ),
    ],
)
def test_a_house_is_taught_only_what_it_has(house, lessons, sections):
    book, optional = HOUSES[house](), {"jackpot", "side-bets", "envy", "exchange", "online"}
    assert {each.id for each in course.lessons_of(book, "caribbean")} & optional == lessons
    assert {each.id for each in house_how_to_play(book, "caribbean")} & optional == sections
