"""The home page and the menu have three ways in: learn, settle a dispute, read the rules."""

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.i18n.language import Language
from stud.site.content import gather
from stud.site.page_writer import PageWriter
from stud.site.pages import Pages
from stud.site.variant import FOR_LMS, FOR_SCHOOL, STATIC
from tests.site.conftest import games_in
from tests.site.test_lesson import SMALL_PHONE

WAYS = ["Learn", "Settle a dispute", "Read the rules"]


@pytest.mark.parametrize("name", ["site", "contrary_site"])
def test_a_phones_first_screen_has_the_three_and_a_floor_guide_is_two_taps_away(
    page, request, name
):
    site = request.getfixturevalue(name)
    page.set_viewport_size(SMALL_PHONE)
    page.goto((site / "ru/index.html").as_uri())
    for way in ("learn", "settle", "read"):
        expect(page.locator(f"#{way} summary")).to_be_in_viewport(ratio=1)
    page.click("#settle summary")
    for game in games_in(site):
        expect(page.locator(f'#settle [href="{game}/floor.html"]')).to_be_in_viewport(ratio=1)
    page.click("#learn summary")
    page.click("#read summary")
    expect(page.locator("#read summary")).to_be_in_viewport(ratio=1)
    expect(page.locator("#settle a").first).to_be_hidden()


@pytest.fixture(scope="module")
def content():
    return gather(load_rules("france-2007"))


def written(content, folder, variant):
    """The menu, and the home page's text."""

    def said(entries):
        return {str(title): to if isinstance(to, str) else said(to) for title, to in entries}

    menu = Pages(PageWriter(content, Language("en"), folder, variant)).write()
    return said(menu), (folder / "index.md").read_text("utf-8")


@pytest.mark.sweep
def test_the_menu_has_the_three_and_one_entry_for_translators_and_verifiers(content, tmp_path):
    menu, home = written(content, tmp_path, STATIC)
    assert [*menu] == ["Home", *WAYS, "For translators and verifiers"]
    assert menu["Settle a dispute"] == {"Caribbean Stud": "caribbean/floor.md"}
    assert menu["Learn"]["Practice exam"] == "exam.md"
    assert [*menu["For translators and verifiers"].values()] == [
        "sources.md",
        "trace.md",
        "review.md",
    ]
    assert "class.html" not in home


@pytest.mark.sweep
def test_a_school_leads_first_to_the_class(content, tmp_path):
    menu, home = written(content, tmp_path, FOR_SCHOOL)
    assert next(iter(menu.items())) == ("Your class", "class.md")
    assert 'href="class.html">Your class<' in home


@pytest.mark.sweep
def test_in_a_learning_system_the_exam_is_no_practice(content, tmp_path):
    menu, home = written(content, tmp_path, FOR_LMS)
    assert menu["Learn"]["Exam"] == "exam.md"
    assert "Practice exam" not in home
