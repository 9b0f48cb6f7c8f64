import re
from collections import Counter
from itertools import combinations

import pytest

from stud import load_rules
from stud.files.writing import write_scratch
from stud.i18n.language import Language
from stud.site.training.questions import ids_in, question_files
from stud.spec.books import extend
from stud.training import exam
from stud.training.course import IRREGULARITIES, drill, lessons_of
from stud.training.exam import exam_skills, fresh_paper, published_ids
from tests.conftest import few_questions, first_and_swept
from tests.training.houses import HOUSES

BOOK = load_rules()
# The prompts that may stand together on paper: neither tells the other's answer.
INDEPENDENT = [
    {"back", "pot", "claim"},
    {"rake.how-much", "drop", "left"},
    {"least", "least.no-limit", "most", "most.bet-or-raise"},
    {"fee", "after-exchange"},
    {"low", "low-five"},  # where every hand has a low
    {"share", "odd"},
    {"stub", "short"},
]


def ids(paper):
    return [question.id for _, question in paper]


def test_each_skill_and_level_comes_in_turn():
    skills = exam_skills(BOOK, ["caribbean"])
    paper = fresh_paper(BOOK, skills, 21, 2**127 + 1, published=())
    assert len(skills) == 7
    assert {skill for skill, _ in paper[:7]} == set(skills)
    assert Counter((skill, q.level) for skill, q in paper) == Counter(
        (skill, level) for skill in skills for level in (1, 2, 3)
    )


def test_the_seed_alone_decides_the_paper():
    skills = exam_skills(BOOK, ["razz"])
    first, again, other = (
        ids(fresh_paper(BOOK, order, 14, seed, published=()))
        for order, seed in ((skills, 1), (skills[::-1], 1), (skills, 2**64 + 1))
    )
    assert first == again
    assert not set(first) & set(other)


def test_a_published_question_is_passed_over(monkeypatch):
    skills = exam_skills(BOOK, ["caribbean"])
    first = ids(fresh_paper(BOOK, skills, 14, 0, published=()))
    monkeypatch.setattr(exam, "published_ids", lambda _: frozenset(first))
    assert len({*first, *ids(fresh_paper(BOOK, skills, 14, 0))}) == 28


def test_the_published_ids_are_all_that_the_sites_files_have(tmp_path):
    book = extend(BOOK, {"games": ["caribbean"]}, "house", "")
    with few_questions():
        files, published = question_files(book, "caribbean", [Language("en")]), published_ids(book)
    for path, text in files.items():
        write_scratch(tmp_path / path, text)
    in_any_file = {id for text in files.values() for id in re.findall(r'"([0-9a-f]{10})"', text)}
    assert in_any_file == published == ids_in(tmp_path / "en")
    assert len(published) > 300


def test_rulings_are_the_published_ones_among_other_choices_and_none_comes_twice():
    (lesson,) = (each for each in lessons_of(BOOK, "razz") if each.id == IRREGULARITIES)
    published = drill(BOOK, "razz", lesson).questions
    drilled = {tuple(map(repr, q.steps[0].story)): q.steps[0] for q in published}
    paper = fresh_paper(BOOK, ["razz/irregularities"], 1000, 3, published=())
    asked = {tuple(map(repr, q.steps[0].story[1:])): q.steps[0] for _, q in paper}
    assert len(paper) == len(asked) == len(drilled)
    assert not set(ids(paper)) & {question.id for question in published}
    assert all(asked[case].right == step.right for case, step in drilled.items())
    assert any({*asked[case].options} != {*step.options} for case, step in drilled.items())
    assert len({q.steps[0].clause for _, q in paper[:30]}) == 30
    places = Counter(step.options.index(*step.right[0]) for step in asked.values())
    assert max(places.values()) < len(asked) / 2


def test_a_skill_that_the_house_lacks_is_refused():
    with pytest.raises(ValueError, match="razz/name-the-hand"):
        fresh_paper(BOOK, ["razz/name-the-hand"], 5, 0, published=())


@pytest.mark.parametrize("house", first_and_swept("family", "as-written", "live", "side-bets"))
def test_on_paper_no_part_gives_another_away(house):
    def name(step):
        prompt = step.prompt.values.get("question", step.prompt)
        return prompt.id.removeprefix("step.").removesuffix(".prompt")

    book, together = HOUSES[house](), set()
    skills = exam_skills(book, book.games)
    for skill, question in fresh_paper(book, skills, 6 * len(skills), 0, published=()):
        asked = [name(step) for step in question.for_paper().steps]
        assert asked
        assert skill != "stud-8/read-the-low" or asked == ["low"]
        assert not skill.endswith("/spread") or len(asked) == 2
        together |= {frozenset(pair) for pair in combinations({*asked}, 2)}
    assert [set(pair) for pair in together if not any(pair <= ok for ok in INDEPENDENT)] == []
