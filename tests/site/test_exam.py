"""The exam, in a house that sets 8 questions, 2 minutes and a pass mark of 62.5%."""

import csv
import io
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.conftest import first_and_swept
from tests.site.test_paper import printed
from tests.site.trainee import fits_the_screen, on_screen, sit_the_exam

WORDS = {
    "en": ("Passed", "Not passed"),
    "pt_BR": ("Aprovado", "Reprovado"),
    "ru": ("Сдано", "Не сдано"),
    "es": ("Aprobado", "No aprobado"),
}


def begin(page, folder, number, name=""):
    page.goto((folder / "exam.html").as_uri())
    page.fill('[name="candidate"]', name)
    page.fill('[name="number"]', str(number))
    page.click("form.stud-form .stud-primary")


def saved_rows(page, delimiter=","):
    with page.expect_download() as download:
        page.click("[data-csv]")
    data = Path(download.value.path()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize("code", first_and_swept(*WORDS))
def test_the_houses_mark_passes_and_one_answer_less_fails(page, contrary_site, code):
    for number, (right, verdict) in enumerate(zip((5, 4), WORDS[code], strict=True)):
        begin(page, contrary_site / code, number + 2 * len(code))
        sit_the_exam(page, contrary_site / code, right, 8)
        expect(page.locator(".stud-stamp")).to_have_text(verdict)
        expect(page.locator(".stud-review > details")).to_have_count(8 - right)
        assert fits_the_screen(page)
    _, *rows = saved_rows(page, "," if code == "en" else ";")
    assert [row[-1] for row in rows] == list("11110000")
    assert len({row[-4] for row in rows}) == 8


def test_the_result_prints_and_its_csv_holds_no_formula(page, contrary, contrary_site):
    begin(page, contrary_site / "en", 7, '=HYPERLINK("x"),<b>1</b>')
    sit_the_exam(page, contrary_site / "en", 1, 1)
    for _ in range(7):
        page.click('[data-go="skip"]')
    head, first, *_ = saved_rows(page)
    row = dict(zip(head, first, strict=True))
    assert row["Name"] == "'" + '=HYPERLINK("x"),<b>1</b>'
    assert (row["Rule book"], row["Percent"], row["Pass mark"]) == (contrary.name, "12.5%", "62.5%")
    (sheet,) = printed(page, None)
    assert all(word in sheet for word in ("<b>1</b>", "Not passed", "1 of 8 right"))
    assert "Save as CSV" not in sheet


def test_an_exam_resumes_in_any_language_and_ends_when_its_time_is_up(page, contrary_site):
    page.clock.install()
    begin(page, contrary_site / "ru", 11)
    sit_the_exam(page, contrary_site / "ru", 2, 2)
    third, _ = on_screen(page, contrary_site / "ru/{game}/data/exam.js")
    expect(page.locator(".stud-verdict")).to_have_count(0)
    page.clock.fast_forward(60_000)
    page.goto((contrary_site / "en/exam.html").as_uri())
    assert on_screen(page, contrary_site / "en/{game}/data/exam.js")[0]["id"] == third["id"]
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Time left: (1:00|0:\d\d)"))
    page.clock.fast_forward(61_000)
    for words in ("The time ran out", "2 of 8 right", "Times resumed1"):
        expect(page.locator(".stud-result")).to_contain_text(words)


def test_an_exam_whose_questions_have_changed_is_void(page, site, contrary_site):
    begin(page, contrary_site / "en", 11)
    page.goto((site / "en/exam.html").as_uri())
    expect(page.locator(".stud-notice")).to_contain_text("is void")
    expect(page.locator("form.stud-form")).to_be_visible()


def test_the_paper_and_its_key_have_the_screens_questions(page, site):
    def show(number, which):
        page.fill('[name="number"]', str(number))
        page.click(f'[value="{which}"]')
        return page.locator("li[data-question]").evaluate_all(
            "(l) => l.map((i) => i.dataset.question)"
        )

    begin(page, site / "ru", 42)
    first, _ = on_screen(page, site / "en/{game}/data/exam.js")
    page.goto((site / "en/exam-paper.html").as_uri())
    other, paper = show(43, "paper"), show(42, "paper")
    assert (paper[0], len(set(paper))) == (first["id"], 30)
    assert len(set(paper) & set(other)) < 10
    expect(page.locator(".stud-sheet :is(.stud-marked, .stud-right, button)")).to_have_count(0)
    sheets = printed(page, None)
    assert len(sheets) <= 8
    assert "Show the paper" not in sheets[0]
    assert show(42, "key") == paper
    expect(page.locator(".stud-key b").first).to_have_text(
        " | ".join(s["answer"] for s in first["steps"])
    )
    skills = page.locator(".stud-key small").all_inner_texts()
    assert len({skill.split(" · ")[0] for skill in skills}) == 28
