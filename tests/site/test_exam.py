"""The practice exam, in a house that sets 8 questions, 2 minutes and a pass mark of 62.5%."""

import json
import re

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.spec.games import GAMES
from stud.training.course import lessons_of
from tests.conftest import first_and_swept
from tests.site.conftest import games_in
from tests.site.test_paper import printed
from tests.site.test_progress import VERSION_1
from tests.site.trainee import (
    answer,
    begin_the_exam,
    fits_the_screen,
    on_screen,
    questions_in,
    saved_rows,
    sit_the_exam,
    skip_questions,
)

WORDS = {
    "en": ("Passed", "Not passed"),
    "pt_BR": ("Aprovado", "Reprovado"),
    "ru": ("Сдано", "Не сдано"),
    "es": ("Aprobado", "No aprobado"),
}


@pytest.mark.parametrize("code", first_and_swept(*WORDS))
def test_the_houses_mark_passes_and_one_answer_less_fails(page, contrary_site, code):
    for number, (right, verdict) in enumerate(zip((5, 4), WORDS[code], strict=True)):
        begin_the_exam(page, contrary_site / code, number + 2 * len(code))
        sit_the_exam(page, contrary_site / code, right, 8)
        expect(page.locator(".stud-stamp")).to_have_text(verdict)
        expect(page.locator(".stud-review > details")).to_have_count(8 - right)
        assert fits_the_screen(page)
    _, *rows = saved_rows(page, "," if code == "en" else ";")
    assert [row[-1] for row in rows] == list("11110000")
    assert len({row[-4] for row in rows}) == 8


def test_the_result_prints_and_its_csv_holds_no_formula(page, contrary, contrary_site):
    begin_the_exam(page, contrary_site / "en", 7, '=HYPERLINK("x"),<b>1</b>')
    sit_the_exam(page, contrary_site / "en", 1, 1)
    skip_questions(page, 7)
    head, first, *_ = saved_rows(page)
    row = dict(zip(head, first, strict=True))
    assert row["Name"] == "'" + '=HYPERLINK("x"),<b>1</b>'
    assert (row["Rule book"], row["Percent"], row["Pass mark"]) == (contrary.name, "12.5%", "62.5%")
    (sheet,) = printed(page, None)
    assert all(word in sheet for word in ("<b>1</b>", "Not passed", "1 of 8 right"))
    assert "Save as CSV" not in sheet


def test_an_exam_resumes_in_any_language_and_ends_when_its_time_is_up(page, contrary_site):
    page.clock.install()
    begin_the_exam(page, contrary_site / "ru", 11)
    sit_the_exam(page, contrary_site / "ru", 2, 2)
    third, _ = on_screen(page, contrary_site / "ru/{game}/data/practice-exam.js")
    expect(page.locator(".stud-verdict")).to_have_count(0)
    page.clock.fast_forward(60_000)
    page.goto((contrary_site / "en/exam.html").as_uri())
    page.click('[data-go="resume"]')
    assert (
        on_screen(page, contrary_site / "en/{game}/data/practice-exam.js")[0]["id"] == third["id"]
    )
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Time left: (1:00|0:\d\d)"))
    page.clock.fast_forward(61_000)
    for words in ("The time ran out", "2 of 8 right", "Times resumed1"):
        expect(page.locator(".stud-result")).to_contain_text(words)


def test_an_exam_whose_questions_have_changed_is_void(page, site, contrary_site):
    begin_the_exam(page, contrary_site / "en", 11)
    page.goto((site / "en/exam.html").as_uri())
    expect(page.locator(".stud-notice")).to_contain_text("is void")
    expect(page.locator("form.stud-form")).to_be_visible()


def test_the_site_has_no_key_and_no_questions_but_the_drills(site):
    assert [path.name for path in site.glob("en/**/*exam-*") if "assets" not in path.parts] == []
    assert not list(site.glob("en/**/exam-paper*"))
    for game in games_in(site):
        data = site / "en" / game / "data"
        drilled = {id for path in data.glob("drill-*.js") for id in questions_in(path)}
        assert set(questions_in(data / "practice-exam.js")) < drilled
        assert not (data / "exam.js").exists()


def test_it_is_called_a_practice_exam_at_every_turn(page, contrary_site):
    def bare_mentions():
        text = page.inner_text(".md-content").replace("a real exam", "")
        return re.findall(r"(?i).*(?<!practice )\bexam\b.*", text)

    begin_the_exam(page, contrary_site / "en", 11)
    assert bare_mentions() == []
    page.click('[data-go="leave"]')
    assert bare_mentions() == []
    page.click('[data-go="resume"]')
    skip_questions(page, 8)
    assert bare_mentions() == []
    assert "Practice exam number" in saved_rows(page)[0]


@pytest.mark.sweep
def test_a_stored_exam_still_finds_its_questions(page, site):
    """The digests are those that the site gave these exams when it had no practice exam."""
    if games_in(site) != list(GAMES):
        pytest.skip("This needs the whole site.")
    page.goto((site / "en/exam.html").as_uri())
    stored = {(1234, ""): "74ny81ql", (7, "razz"): "cqkm0vr6"}
    digest = "([number, game]) => StudExam.digest(StudExam.draw(number, game))"
    assert {exam: page.evaluate(digest, list(exam)) for exam in stored} == stored


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["razz", "stud-8"])
def test_the_exam_of_one_game_asks_each_of_its_skills(page, site, game):
    page.goto((site / "en/exam.html").as_uri())
    skills = page.evaluate("(game) => StudExam.draw(7, game).map(({ skill }) => skill)", game)
    assert len(skills) == 30
    assert set(skills) == {f"{game}/{lesson.id}" for lesson in lessons_of(load_rules(), game)}


def test_a_count_is_no_sum_of_money_in_a_house_with_a_currency(contrary_site, sample_site):
    paths = [
        path for s in (contrary_site, sample_site) for path in s.glob("en/*/data/practice-exam.js")
    ]
    steps = [step for path in paths for q in questions_in(path).values() for step in q["steps"]]
    counts, sums = ([step for step in steps if step["way"] == way] for way in ("count", "amount"))
    assert counts
    assert [step["answer"] for step in counts if not step["answer"].isdigit()] == []
    assert [step["answer"] for step in sums if step["answer"].isdigit()] == []


@pytest.mark.sweep
def test_a_reload_keeps_a_wrong_first_part(page, contrary_site):
    path = contrary_site / "en/{game}/data/practice-exam.js"
    page.goto((contrary_site / "en/exam.html").as_uri())
    number = page.evaluate(
        "[...Array(999).keys()].find((number) => StudExam.draw(number, '')[0].steps.length > 1)"
    )
    begin_the_exam(page, contrary_site / "en", number)
    question, _ = on_screen(page, path)
    answer(page, path, rightly=False)
    page.reload()
    for step in question["steps"][1:]:
        assert answer(page, path, rightly=True)[0] is step
    skip_questions(page, 7)
    page.reload()
    expect(page.locator(".stud-facts")).to_contain_text("0 of 8 right")


@pytest.mark.parametrize("hears_of_it", [True, False])
@pytest.mark.sweep
def test_an_exam_that_one_tab_finished_stays_finished_in_another(page, contrary_site, hears_of_it):
    begin_the_exam(page, contrary_site / "en", 11)
    second = page.context.new_page()
    if not hears_of_it:  # as a tab that is asleep
        second.add_init_script(
            """addEventListener("storage", (event) => event.stopImmediatePropagation());
            window.setInterval = () => 0;"""
        )
    second.goto(page.url)
    if second.locator(".stud-drill").is_hidden():
        second.click('[data-go="resume"]')
    skip_questions(page, 8)
    if hears_of_it:
        expect(second.locator(".stud-stamp")).to_be_visible()
    else:
        answer(second, contrary_site / "en/{game}/data/practice-exam.js", rightly=True)
    for tab in (second, page):
        tab.reload()
        expect(tab.locator(".stud-drill")).to_be_hidden()
        expect(tab.locator(".stud-facts")).to_contain_text("0 of 8 right")


def test_the_next_person_sees_whose_exam_waits_and_takes_their_own(page, contrary_site):
    folder = contrary_site / "en"
    begin_the_exam(page, folder, 11, "Ana <b>")
    sit_the_exam(page, folder, 2, 2)
    expect(page.locator(".stud-drill")).to_contain_text("Ana <b>")
    page.goto((folder / "index.html").as_uri())
    page.goto((folder / "exam.html").as_uri())
    expect(page.locator(".stud-unfinished")).to_contain_text("question 3 of 8")
    expect(page.locator('[data-go="resume"]')).to_have_text("Continue the practice exam: Ana <b>")
    expect(page.locator('[name="candidate"]')).to_be_empty()
    page.fill('[name="candidate"]', "Boris")
    page.click("form.stud-form .stud-primary")
    expect(page.locator(".stud-count")).to_have_text("Question 1 of 8")
    page.click('[data-go="leave"]')
    page.click("text=Continue the practice exam: Ana")
    expect(page.locator(".stud-count")).to_have_text("Question 3 of 8")


@pytest.mark.parametrize("name", ["", " \u200b"])
def test_an_exam_needs_a_name(page, contrary_site, name):
    begin_the_exam(page, contrary_site / "en", 11, name)
    expect(page.locator(".stud-drill")).to_be_hidden()
    expect(page.get_by_role("alert")).to_have_text("Type your name first.")


def test_the_exams_of_version_1_are_taken_up_and_saved(page, contrary_site):
    page.goto((contrary_site / "en/exam.html").as_uri())
    paper = page.evaluate("StudExam.digest(StudExam.draw(11, ''))")
    old = json.loads(VERSION_1.read_text("utf-8"))
    begun = {"number": 11, "paper": paper, "total": 8, "marks": "10", "given": [], "seconds": 30}
    old["sitting"] = old["exams"][0] | begun | {"at": 1700000400, "name": ""}
    page.evaluate("(text) => (localStorage['stud-progress'] = text)", json.dumps(old))
    page.reload()
    page.click("[data-last]")
    # This site does not have that exam's questions.
    _, *rows = saved_rows(page)
    assert [(row[0], row[-3], row[-1]) for row in rows[:3]] == [
        ("Trainee 7", "Seat 2", "1"),
        ("Trainee 7", "", "1"),
        ("Trainee 7", "", "0"),
    ]
    page.click("[data-again]")
    page.click('[data-go="resume"]')
    sit_the_exam(page, contrary_site / "en", 6, 6)
    expect(page.locator(".stud-facts")).to_contain_text("7 of 8 right")
