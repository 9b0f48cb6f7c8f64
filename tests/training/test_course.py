from collections import Counter

import pytest

from stud import load_rules, rank_hand
from stud.formal.decisions import decisions
from stud.hands.cards import parse_cards
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import extend
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.spec.games import GAMES
from stud.training.course import IRREGULARITIES, RECIPES, drill, is_repeated, lessons, lessons_of
from stud.training.drills.rulings import misrulings
from stud.training.question import catches
from stud.training.reading_errors import misreadings, mistaken_winners
from tests.training.houses import HOUSES


def lesson(id):
    return next(lesson for lesson in lessons() if lesson.id == id)


def test_every_lesson_is_in_the_course_of_some_game():
    taught = {lesson.id for game in GAMES for lesson in lessons_of(load_rules(), game)}
    taught |= {lesson.id for lesson in lessons_of(HOUSES["live"](), "caribbean")}
    assert taught == {lesson.id for lesson in lessons()} == {*RECIPES, IRREGULARITIES}


def test_a_drill_is_the_same_each_time_and_has_the_practice_exams_questions():
    one, again = (drill(load_rules(), "caribbean", lesson("pay")) for _ in range(2))
    assert [q.id for q in one.questions] == [q.id for q in again.questions]
    ids = [q.id for q in (one.example, *one.questions)]
    assert len(set(ids)) == len(ids)
    assert {q.id for q in one.for_the_practice_exam} < set(ids[1:])


def test_a_house_that_leaves_the_common_card_out_drills_that():
    book = extend(load_rules(), {"seven-card": {"common-card-counts": False}}, "house", "")
    questions = drill(book, "seven-card", lesson("first-to-act")).questions
    assert sum(catches(question.steps, "common-card-counted") for question in questions) >= 10


def test_a_drill_with_nothing_to_ask_is_left_out():
    prizes = dict.fromkeys(load_rules().file.caribbean.jackpot, "none")
    own = {"caribbean": {"jackpot": prizes}, "five-card": {"max-players": 2}}
    book = extend(load_rules(), own, "house", "")
    assert lesson("jackpot") not in lessons_of(book, "caribbean")
    assert lesson("side-pots") not in lessons_of(book, "five-card")


@pytest.mark.parametrize(
    ("cards", "misconception", "seen"),
    [
        ("As 2d 3c 4h 5s Kd Kc", "ace-never-low", "pair"),
        ("Qs Kd Ac 2h 3s", "round-the-corner", "straight"),
        ("5h 6h 7h 8h 9c Kh 2s", "straight-and-flush", "straight-flush"),
        ("2h 7h 9h Jh Kd", "colour-for-suit", "flush"),
        ("9c 9d 9h 4c 4d 4h Ks", "full-house-overlooked", "three-of-a-kind"),
        ("As 2s 3s 4s 5s", "false-royal", "royal-flush"),
        ("5c 6d 7h 8s Tc", "gap-overlooked", "straight"),
    ],
)
def test_a_misconception_reads_a_hand_as_its_name_says(cards, misconception, seen):
    assert dict(misreadings(parse_cards(cards)))[misconception].category == seen
    assert rank_hand(parse_cards(cards)).category != seen


@pytest.mark.parametrize(
    ("first", "second", "misconception", "winners"),
    [
        ("6c 5d 4h 3s 2c", "As 5c 4d 3h 2s", "wheel-is-high", [1]),
        ("Ac Ad 2h 2s 9c", "Kc Kd Qh Qs 9d", "second-set-first", [1]),
        ("8c 8d Ah Ks 9c", "8h 8s Ad Kc 7d", "kickers-ignored", [0, 1]),
        ("8c 8d Ah Ks Qc 3c 2d", "8h 8s Ad Kc Qd 4d 2c", "sixth-card", [1]),
        ("9c 8d 7h 6s 5c", "9s 8c 7d 6h 5s", "suits-break-ties", [1]),
    ],
)
def test_a_misconception_picks_the_winner_that_its_name_says(first, second, misconception, winners):
    hands = dict(enumerate(map(parse_cards, (first, second))))
    assert {cause.name: seats for cause, seats in mistaken_winners(hands)}[misconception] == winners


def test_every_irregularity_has_wrong_rulings_and_names_only_its_own_rows():
    assert set(misrulings()) == {id for id, clause in clauses().items() if clause.irregularity}
    for table in theories()["floor"].tables.values():
        entry = misrulings()[table.clause]
        assert {row for group in entry.alike for row in group} <= set(table.rows)
        assert not set(entry.wrong.values()) & {row.says.english for row in table.rows.values()}


@pytest.mark.parametrize("name", ["as-written", "roberts", "wsop-tournament-2024"])
def test_each_ruling_that_the_house_can_reach_is_asked_once(name):
    book = load_rules(name)
    rules = applicable_clauses(book, "seven-card").items()
    irregularities = {id: rule for id, rule in rules if rule.clause.irregularity}
    tables = decisions(book, "seven-card", irregularities).values()
    steps = [q.steps[0] for q in drill(book, "seven-card", lesson(IRREGULARITIES)).questions]
    assert Counter((*step.right[0], *step.story[1:]) for step in steps) == Counter(
        (ruling.row.says, *ruling.conditions) for table in tables for ruling in table.rulings
    )
    for step in steps:
        assert {*step.right, *step.slips} == {frozenset([option]) for option in step.options}
        assert step.slips


NEWER = {
    "is-there-a-low", "read-the-low", "which-low-wins", "split-the-pot", "quarter-the-pot",
    "spread", "say-the-pot", "take-the-rake",
}  # fmt: skip
LIMIT = {"small-bet": 4, "big-bet": 8, "ante": 1}


@pytest.mark.parametrize(
    ("game", "table", "newer"),
    [
        ("seven-card", LIMIT, set()),
        ("seven-card", {"spread": [1, 5], "jackpot-drop": 1}, {"spread", "take-the-rake"}),
        (
            "five-card",
            {"pot-limit": True, "ante": 1, "rake": "5%"},
            {"say-the-pot", "take-the-rake"},
        ),
        ("razz", LIMIT, {"read-the-low", "which-low-wins"}),
        ("stud-8", LIMIT, NEWER - {"spread", "say-the-pot", "take-the-rake"}),
    ],
)
def test_a_house_has_only_the_drills_of_its_games_and_tables(game, table, newer):
    book = extend(load_rules(), {"tables": [{"game": game, **table}]}, "house", "")
    taught = {lesson.id for lesson in lessons_of(book, game)}
    assert taught & NEWER == newer
    assert ("name-the-hand" in taught) == (game != "razz")
    assert ("push-the-pot" in taught) == (game not in ("razz", "stud-8"))


def test_a_skill_that_an_earlier_game_drills_has_fewer_questions():
    book, razz_alone = load_rules(), extend(load_rules(), {"games": ["razz"]}, "house", "")
    repeated = {each.id for each in lessons_of(book, "razz") if is_repeated(book, "razz", each)}
    assert repeated == {
        "betting", "spread", "say-the-pot", "side-pots", "stub", "first-to-show", "odd-chip",
        "take-the-rake",
    }  # fmt: skip
    counts = [len(drill(b, "razz", lesson("stub")).questions) for b in (book, razz_alone)]
    assert counts == [51, 228]
