from collections import Counter

import pytest

from stud import load_rules, rank_hand
from stud.cards import known
from stud.spec.books import extend
from stud.spec.schema import GAMES
from stud.training.quiz import OF_EACH_KIND, quiz

ODD_HOUSE = {
    "seven-card": {"max-players": 2, "max-bets": 1, "open-pair-big-bet": True},
    "five-card": {"max-bets": "unlimited"},
    "caribbean": {"max-hands": 1, "min-ante": 50, "max-payout": 10, "jackpot": {"flush": "none"}},
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("house", [{}, ODD_HOUSE], ids=["as-written", "odd house"])
def test_each_question_has_one_right_choice_and_its_reasons(game, house):
    questions = quiz(extend(load_rules(), house, "house", ""), game)
    assert set(Counter(question.prompt.id for question in questions).values()) == {OF_EACH_KIND}
    for question in questions:
        assert question.choices.count(question.answer) == 1
        assert len(question.choices) > 1
        assert question.reasons


@pytest.mark.parametrize("game", GAMES)
def test_no_one_guess_answers_most_questions_of_a_kind(game):
    guesses = Counter()
    for question in quiz(load_rules(), game):
        place = question.choices.index(question.answer)
        guesses.update(
            {(question.prompt.id, place), (question.prompt.id, place - len(question.choices))}
        )
    assert max(guesses.values()) <= 0.6 * OF_EACH_KIND


def test_ties_are_asked_about():
    clauses = {game: {question.clause for question in quiz(load_rules(), game)} for game in GAMES}
    assert "caribbean.push" in clauses["caribbean"]
    assert "hand.suits-equal" in clauses["seven-card"] & clauses["five-card"]


def test_the_answer_can_be_read_from_the_cards_on_show():
    for question in quiz(load_rules(), "seven-card"):
        seats = question.table.seats
        if question.prompt.id == "quiz.bring-in":
            assert question.table.to_act is None
            low = min(range(len(seats)), key=lambda seat: seats[seat].up)
            assert question.answer is question.choices[low]
        if question.prompt.id == "quiz.who-wins":
            hands = [rank_hand(known(seat.down + seat.up)) for seat in seats]
            right = hands.index(max(hands)) if hands.count(max(hands)) == 1 else -1
            assert question.answer is question.choices[right]
