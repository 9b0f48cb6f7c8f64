"""A second edition, as a dealer meets it: the notice, the changes, their drill and the lapse."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.i18n.language import Language
from stud.site.variant import STATIC
from stud.spec.edition import edition_id, rules_digest
from tests.conftest import few_questions
from tests.site.hosting import Host, wait_for_copy
from tests.site.test_progress_log import logged, version_1, version_2
from tests.site.trainee import (
    answer_the_question,
    exported,
    fits_the_screen,
    give,
    import_file,
    questions_in,
    skill_report,
)

pytestmark = pytest.mark.sweep

JANUARY = """name = "Casino Aurora"
edition = "2027-01"
effective = 2027-01-01
games = ["caribbean"]
caribbean = { venue = "live", jackpot = "none" }
"""
FEBRUARY = """name = "Casino Aurora"
extends = "jan.toml"
edition = "2027-02"
effective = 2027-02-01
replaces = "jan.toml"
card-note = "Ask <the> floor."
caribbean.pays.flush = 6
[clauses]
"caribbean.pay-table".note = "Count a flush twice."
"irregular.late-bet".note = "Log each late bet."
"irregular.early-look" = { note = "Warn once.", on-card = false }
"house.phones" = { title = "Phones", text = "A player on the {phone} is *dealt* out." }
"""
PAY, QUALIFY = "caribbean/pay", "caribbean/qualify"


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    for name, text in (("jan.toml", JANUARY), ("feb.toml", FEBRUARY)):
        (folder / name).write_text(text, encoding="utf-8")
    return load_rules(folder / "jan.toml"), load_rules(folder / "feb.toml")


@pytest.fixture(scope="module")
def editions(built, books):
    variant = replace(STATIC, languages=(Language("en"),))
    with few_questions():
        return [built(f"edition {book.file.edition}", book, variant) for book in books]


def sit_the_drill(page, site, rightly):
    """Answer a round on the changes, rightly or as the old edition had it."""
    questions = questions_in(site / "en" / "data" / "changes.js")
    while id := page.get_attribute(".stud-drill", "data-question"):
        (step,) = questions[id]["steps"]
        give(page, step, step["right"][0] if rightly else step["slips"][0][0])
        verdict = "Right." if rightly else "That was the rule before this edition."
        expect(page.locator("#stud-feedback")).to_contain_text(verdict)
        page.click("[data-go=next]")


def test_a_second_edition_brings_the_notice_the_changes_and_a_lapsed_skill(page, editions, books):
    january, february = editions
    with Host(january) as host:
        for drill in ("pay", "qualify"):
            page.goto(f"{host.url}en/caribbean/drill-{drill}.html#drill")
            for _ in range(10):
                if not page.get_attribute(".stud-drill", "data-question"):
                    page.click("text=Go again")
                answer_the_question(page, january / f"en/caribbean/data/drill-{drill}.js", True)
        page.goto(f"{host.url}en/progress.html")
        pay, qualify = (page.locator(f'li[data-skill="{skill}"]') for skill in (PAY, QUALIFY))
        expect(pay).to_contain_text("Accurate")
        expect(page.locator(".stud-changed")).to_have_count(0)
        wait_for_copy(page)

        host.folder = february
        page.reload()
        page.click('.stud-update a[href$="changes.html"]', timeout=90_000)
        table = page.locator(".stud-one-change", has_text="The BackBet pay table").first
        expect(table.locator(".stud-before").first).to_contain_text("Flush 5 to 1")
        expect(table.locator(".stud-now").first).to_contain_text("Flush 6 to 1")
        ante = int(re.search(r"Ante: \$(\d+)", table.locator(".stud-felt").inner_text())[1])
        results = table.locator(".stud-answered p")
        expect(results).to_have_text([f"${ante + odds * 2 * ante:,}" for odds in (5, 6)])
        assert fits_the_screen(page)

        wait_for_copy(page)
        page.goto(f"{host.url}en/progress.html")
        expect(pay).to_contain_text("Lapsed")
        expect(pay).to_contain_text("have changed: The BackBet pay table.")
        expect(pay).not_to_contain_text("Accurate")
        expect(qualify).to_contain_text("Accurate")
        page.click(".stud-changed a")
        page.click("[data-read]")
        sit_the_drill(page, february, rightly=False)
        expect(page.locator(".stud-drill")).to_contain_text("Not passed yet")
        assert not page.evaluate("StudProgress.hasReached('passed')")
        page.click("text=Go again")
        sit_the_drill(page, february, rightly=True)
        page.click("text=Read the changes again")
        expect(page.locator(".stud-changes-state")).to_contain_text("passed their drill")
        page.goto(f"{host.url}en/caribbean/floor.html")
        expect(page.locator(".stud-changed")).to_be_hidden()
        page.goto(f"{host.url}en/progress.html")
        log = json.loads(exported(page))["log"]
        stages = [(e["edition"], e["stage"]) for e in log if e["kind"] == "changes"]
        assert stages == [(edition_id(books[1]), stage) for stage in ("read", "passed")]


def test_answers_without_a_digest_lapse_only_in_a_skill_that_changed(page, editions):
    old = [logged("a", n, True, skill=PAY) for n in range(10)]
    totals = [{"skill": s, "level": 2, "marks": "1" * 10, "pace": 1} for s in (PAY, QUALIFY)]
    summary = {"id": "scorm.1", "kind": "scorm-summary", "at": 0, "launch": 1, "covers": {}}
    skill_report(page, editions[1], PAY)
    import_file(page, version_2([*old, summary | {"levels": totals}]))
    import_file(page, version_1(1_600_000_000, "1" * 10, [2]))
    expect(page.locator(f'li[data-skill="{PAY}"] .stud-lapsed')).to_have_count(2)
    expect(page.locator(f'li[data-skill="{QUALIFY}"] .stud-fluent')).to_have_count(2)
    expect(page.locator(".stud-weak")).to_contain_text("Pay a hand")

    # Ten right answers under the new rules master the level again.
    rules = page.evaluate(f"STUD_PAGE.mastery.skills['{PAY}'].rules")
    new = [logged("b", 100 + n, True, skill=PAY, rules=rules) for n in range(10)]
    import_file(page, version_2(new))
    expect(page.locator(f'li[data-skill="{PAY}"]')).to_contain_text("10 of 10 right")
    expect(page.locator(f'li[data-skill="{PAY}"] .stud-lapsed')).to_have_count(1)


def test_what_an_lms_keeps_of_one_edition_lapses_in_the_next(page, editions):
    skill_report(page, editions[0], PAY)
    log = [logged(s[-3:], n, True, skill=s) for s in (PAY, QUALIFY) for n in range(10)]
    kept = page.evaluate("(log) => StudSuspendData.pack(log, '')", log)
    accurate = """([kept, skills]) => {
        const report = StudSkills.report(StudSuspendData.unpack(kept, ""));
        return skills.map((skill) => report.standing(skill, 1).accurate);
    }"""
    assert page.evaluate(accurate, [kept, [PAY, QUALIFY]]) == [True, True]
    skill_report(page, editions[1], PAY)
    assert page.evaluate(accurate, [kept, [PAY, QUALIFY]]) == [False, True]
    # What is then earned under the new rules is resumed, though the skill has changed.
    rules = page.evaluate(f"STUD_PAGE.mastery.skills['{PAY}'].rules")
    log = [logged("a", n, True, skill=PAY, rules=rules) for n in range(10)]
    kept = page.evaluate("(log) => StudSuspendData.pack(log, '')", log)
    assert page.evaluate(accurate, [kept, [PAY]]) == [True]


def test_a_house_file_that_was_edited_in_place_lapses_the_skill_too(page, editions):
    item = skill_report(page, editions[0], PAY)
    marks = [logged("a", n, True, skill=PAY, rules="00000000") for n in range(10)]
    import_file(page, version_2([*marks, *(logged("b", n, True, skill=PAY) for n in range(10))]))
    expect(item).to_contain_text("Its rules have changed")
    expect(item).not_to_contain_text("Accurate")


def test_every_page_and_printout_carries_its_edition(page, editions, books):
    for site, book in zip(editions, books, strict=True):
        for path in (site / "en").rglob("*.html"):
            assert f"Rules digest {rules_digest(book)}" in path.read_text("utf-8"), path
    page.emulate_media(media="print")
    line = "Edition 2027-02 · In force from February 1, 2027 · Replaces 2027-01 · Rules digest"
    for name in ("caribbean/card", "caribbean/floor", "caribbean/rules", "book", "changes"):
        page.goto((editions[1] / "en" / f"{name}.html").as_uri())
        assert line in page.inner_text("article"), name


def test_the_houses_own_words_are_printed(page, editions):
    own = "A player on the {phone} is *dealt* out."
    for name in ("book", "caribbean/rules", "caribbean/floor", "caribbean/card"):
        page.goto((editions[1] / "en" / f"{name}.html").as_uri())
        assert own in page.text_content("article"), name
    card = page.inner_text(".stud-table-card")
    assert all(note in card for note in ("Ask <the> floor.", "flush twice.", "each late bet."))
    assert "Warn once." not in card


def test_search_finds_an_own_clause(page, editions):
    page.goto((editions[1] / "en" / "search.html").as_uri() + "?q=phones")
    expect(page.locator("#results a").first).to_have_attribute("href", re.compile("#house.phones$"))


def test_a_first_edition_says_that_it_has_no_changes(page, editions):
    page.goto((editions[0] / "en" / "changes.html").as_uri())
    expect(page.locator("article")).to_contain_text("replace no earlier edition")


def test_an_address_chooses_the_level_of_a_drill(page, editions):
    drill = (editions[0] / "en" / "caribbean" / "drill-pay.html").as_uri()
    for query, level in (("", 1), ("?level=3", 3), ("?level=9", 3)):
        page.goto("about:blank")
        page.goto(f"{drill}{query}#drill")
        expect(page.locator('.stud-drill [aria-pressed="true"]')).to_have_text(f"Level {level}")
