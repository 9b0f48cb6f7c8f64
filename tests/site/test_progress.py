"""Progress: what is kept, what comes back, and a store that has gone wrong."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.trainee import (
    answer_the_question,
    exported,
    import_file,
    on_screen,
    open_drill,
    skill_report,
)

VERSION_1 = Path(__file__).with_name("progress-v1.json")
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def stored(page, key="stud-progress"):
    return page.evaluate("(key) => localStorage.getItem(key)", key)


def store(page, site, text):
    page.goto((site / "index.html").as_uri())
    page.evaluate("(text) => (localStorage.clear(), localStorage['stud-progress'] = text)", text)


@pytest.mark.sweep
def test_accuracy_comes_before_speed_and_outlives_a_language_and_a_rebuild(
    page, site, contrary_site
):
    page.clock.install(time=NOW)
    path = open_drill(page, site, "en", "caribbean", "qualify")
    for _ in range(9):
        page.clock.fast_forward(8000)
        answer_the_question(page, path, rightly=True)
    expect(skill_report(page, site, "caribbean/qualify")).to_contain_text(
        "Work on accuracy · 9 of 9 right"
    )
    answer_the_question(page, open_drill(page, site, "ru", "caribbean", "qualify"), rightly=True)
    item = skill_report(page, contrary_site, "caribbean/qualify")
    expect(item).to_contain_text("Accurate: now work on speed · 10 of 10 right · 8")
    open_drill(page, site, "en", "caribbean", "qualify")
    expect(page.locator('.stud-tabs [aria-pressed="true"]')).to_have_text("Level 2")


@pytest.mark.sweep
def test_a_missed_question_comes_back_at_longer_and_longer_waits(page, site):
    page.clock.set_fixed_time(now := NOW)
    path = open_drill(page, site, "en", "caribbean", "qualify")
    missed = answer_the_question(page, path, rightly=False)
    for wait in (timedelta(minutes=2), *(timedelta(days) for days in (1, 3, 7, 21)), None):
        page.clock.set_fixed_time(now + (wait or timedelta(999)) - timedelta(seconds=5))
        page.reload()
        expect(page.locator(".stud-count")).to_have_text(re.compile(r"Question \d of 10$"))
        if wait:
            page.clock.set_fixed_time(now := now + wait)
            page.reload()
            expect(page.locator(".stud-count")).to_contain_text("You missed this")
            assert answer_the_question(page, path, rightly=True) is missed


def test_the_first_format_opens_whole_and_shows_the_weak_spots(page, site):
    store(page, site, VERSION_1.read_text("utf-8"))
    expect(skill_report(page, site, "caribbean/pay")).to_contain_text("Accurate and quick")
    (weakest, weak) = page.locator(".stud-weak li").all_inner_texts()
    assert "Who brings it in" in weakest
    assert "Commonest slip: Taking the ace for the low card." in weakest
    assert "Count the stub" in weak
    # The question that was missed is no longer on the site, so one on the same rule is asked.
    page.click(".stud-weak a")
    expect(page.locator(".stud-count")).to_contain_text("You missed this")
    _, step = on_screen(page, site / "en/seven-card/data/drill-bring-in.js")
    assert step["clause"] == "bring-in.all-in"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_adds_to_what_is_there_however_the_file_was_saved(page, site, encoding):
    answer_the_question(page, open_drill(page, site, "en", "caribbean", "qualify"), rightly=True)
    own = skill_report(page, site, "caribbean/qualify")
    text = VERSION_1.read_text("utf-8").replace("\n", "\r\n")
    assert "<b>.json: its progress has been added" in import_file(page, text, encoding, "<b>.json")
    expect(own).to_contain_text("1 of 1 right")
    expect(page.locator('li[data-skill="caribbean/pay"]')).to_contain_text("19 of 20 right")


def test_a_bad_file_is_refused_by_name_and_changes_nothing(page, site):
    store(page, site, sound := VERSION_1.read_text("utf-8"))
    skill_report(page, site, "caribbean/pay")
    before = exported(page)
    for text, complaint in [
        ("", "is not a progress file"),
        (sound[:200], "is not a progress file"),
        ('{"skills": {}}', "is not a progress file"),
        (sound.replace('"version": 1', '"version": 3'), "a newer version"),
        (sound.replace('"box": 0', '"box": -1'), "damaged at skills.seven-card/bring-in.missed."),
        (sound.replace("caribbean/pay", "__proto__"), "damaged at skills.__proto__"),
        (before.replace('"box":0', '"box":6'), "damaged at log."),
        (before.replace('"kind":"exam"', '"kind":"constructor"'), "damaged at log."),
        (" " * 10_000_001, "too large"),
    ]:
        assert complaint in import_file(page, text)
    assert exported(page) == before


def test_erasing_takes_two_taps(page, site):
    store(page, site, VERSION_1.read_text("utf-8"))
    item = skill_report(page, site, "caribbean/pay")
    for expected in ("19 of 20", "Not started"):
        page.click("[data-erase]")
        expect(item).to_contain_text(expected)


@pytest.mark.sweep
def test_a_damaged_store_is_kept_aside_and_its_sound_parts_are_used(page, site):
    spoilt = VERSION_1.read_text("utf-8").replace('"recent": "0010"', '"recent": null')
    for text in ("{", "null", "[1]", '{"format":"stud-progress","version":1,"skills":7}', spoilt):
        store(page, site, text)
        path = open_drill(page, site, "en", "caribbean", "qualify")
        answer_the_question(page, path, rightly=True)
        expect(page.locator(".stud-notice")).to_contain_text("could not be read")
        assert stored(page, "stud-progress.damaged") == text
    expect(skill_report(page, site, "caribbean/pay")).to_contain_text("19 of 20")
    # One entry of the log is damaged, and costs no other.
    page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find((k) => localStorage[k].includes("asking"));
            localStorage[key] = "{half";
        }"""
    )
    expect(skill_report(page, site, "caribbean/pay")).to_contain_text("19 of 20")
    assert stored(page, "stud-progress.damaged") == f"{spoilt}\n{{half"


def test_a_newer_store_is_left_alone(page, site):
    store(page, site, text := '{"format": "stud-progress", "version": 3, "other": 1}')
    answer_the_question(page, open_drill(page, site, "en", "caribbean", "qualify"), rightly=True)
    kept = page.evaluate("Object.entries(localStorage)")
    assert [pair for pair in kept if "stud-progress" in pair[0]] == [["stud-progress", text]]


def test_version_1_stays_in_a_store_that_has_no_room_to_migrate_it(page, site):
    store(page, site, text := VERSION_1.read_text("utf-8"))
    page.evaluate(
        """() => {
            for (let size = 2 ** 22; size >= 1; size /= 2) {
                try { localStorage[`filler ${size}`] = "x".repeat(size); } catch {}
            }
        }"""
    )
    expect(skill_report(page, site, "caribbean/pay")).to_contain_text("19 of 20")
    assert "cannot keep all" in import_file(page, text)
    assert stored(page) == text


@pytest.mark.parametrize("method", ["getItem", "setItem"])
def test_a_blocked_or_full_store_breaks_no_drill(page, site, method):
    page.add_init_script(
        f"""const real = Storage.prototype.{method};
        Storage.prototype.{method} = function (key, value) {{
            if (key.startsWith("stud-")) throw new DOMException("no", "SecurityError");
            return real.call(this, key, value);
        }};"""
    )
    path = open_drill(page, site, "en", "caribbean", "qualify")
    for _ in range(10):
        answer_the_question(page, path, rightly=True)
    expect(page.locator(".stud-drill")).to_contain_text("You are accurate at this level")
    expect(page.locator(".stud-notice")).to_contain_text("not keeping your progress")
