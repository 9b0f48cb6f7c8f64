"""The practice tables in the browser, at the sample house."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.i18n.language import Language
from stud.site.script_data import as_json
from stud.site.training.practice import PracticeRequest, reply
from stud.site.training.table_names import table_placards
from tests.conftest import first_and_swept
from tests.site.conftest import CODES, LIVE_SAMPLE
from tests.site.trainee import COVERED, SMALL_PHONE, fits_the_screen

each_language = pytest.mark.parametrize("code", first_and_swept(*CODES))
# Each language plays two of the games.
SWEPT = [
    ("en", "razz"), ("pt_BR", "seven-card"), ("pt_BR", "stud-8"), ("ru", "five-card"),
    ("ru", "razz"), ("es", "seven-card"), ("es", "stud-8"),
]  # fmt: skip


@pytest.fixture
def page(page):
    page.set_viewport_size(SMALL_PHONE)
    return page


def press(page, selector):
    page.locator(f".stud-practice {selector}").first.click()
    expect(page.locator(".stud-practice")).to_have_attribute("aria-busy", "false")
    assert page.evaluate(COVERED, ".stud-practice .stud-stage") == []


def check_why(page):
    press(page, ".stud-log > :last-child summary")
    expect(page.locator(".stud-log details[open] a")).to_be_visible()
    assert page.request.get(page.locator(".stud-log details[open] a").get_attribute("href")).ok
    assert fits_the_screen(page)


@each_language
def test_three_hands_of_caribbean_stud_are_played(page, served, code):
    page.goto(f"http://{served}/{code}/caribbean/table.html")
    deal, again = page.locator(".stud-do-deal"), page.locator(".stud-do-re-bet")
    expect(deal).to_be_disabled()
    press(page, ".stud-rack > :nth-child(2)")
    for move in ("ante:0", "ante:1", "ante:2", "jackpot:1"):
        press(page, f'[data-move="{move}"]')
    expect(page.locator(".stud-seat").nth(1)).to_contain_text("100")
    press(page, ".stud-do-deal")
    expect(deal).to_have_count(0)
    page.reload()
    for spot, do in enumerate(("play", "fold", "play")):
        expect(page.locator(".stud-dealer [data-card=back]")).to_have_count(4)
        expect(page.locator(".stud-seat").nth(spot).locator("button")).to_have_count(2)
        press(page, f".stud-do-{do}")
    expect(page.locator("[data-card=back]")).to_have_count(0)
    check_why(page)
    expect(again).to_be_enabled()
    press(page, ".stud-do-re-bet")
    expect(deal).to_be_enabled()


@pytest.mark.parametrize(
    ("code", "game"),
    [
        *((CODES[0], game) for game in ("seven-card", "five-card")),
        *(pytest.param(*pair, marks=pytest.mark.sweep) for pair in SWEPT),
    ],
)
def test_a_hand_of_stud_is_played_to_its_end(page, served, code, game):
    page.goto(f"http://{served}/{code}/{game}/table.html")
    page.locator("[data-move]").first.wait_for()
    while not page.locator(".stud-do-next").count():
        press(page, ":is(.stud-do-check, .stud-do-call, .stud-do-bring-in, .stud-do-show)")
    expect(page.locator(".stud-won").first).to_be_visible()
    check_why(page)
    press(page, ".stud-do-next")
    expect(page.locator(".stud-down").first).to_be_visible()


@pytest.mark.sweep
def test_a_live_house_offers_its_side_bet_and_its_exchange(page, served, live_site):
    def from_the_live_house(route):
        path = urlsplit(route.request.url).path
        if path == "/play":
            asked = PracticeRequest.model_validate_json(route.request.post_data)
            route.fulfill(body=as_json(reply(asked, load_rules(LIVE_SAMPLE)), Language("en")))
        else:
            route.fulfill(path=live_site / path.lstrip("/"))

    page.route("**/*", from_the_live_house)
    page.goto(f"http://{served}/en/caribbean/table.html")
    for move in ("ante", "side-bet", "deal"):
        press(page, f".stud-do-{move}")
    expect(page.locator(".stud-do-exchange")).to_be_disabled()
    for pick in page.locator(".stud-change [aria-pressed]").all():
        pick.click()
    press(page, ".stud-do-exchange")
    expect(page.locator(".stud-log")).to_contain_text("changed all five cards, and so must play")
    expect(page.locator(".stud-log")).to_contain_text(
        "(5+1) is settled on the cards that were first"
    )
    check_why(page)


def test_a_stored_sitting_that_is_damaged_is_left_behind(browser, served):
    with browser.new_page() as page:  # not the strict one: the browser logs the refusal
        page.add_init_script(
            """sessionStorage.setItem("stud-practice:caribbean", '{"seed": "x"}')"""
        )
        page.goto(f"http://{served}/en/caribbean/table.html")
        expect(page.locator(".stud-do-ante").first).to_be_enabled()


def test_two_tables_of_one_structure_are_told_apart(tmp_path):
    table = '[[tables]]\ngame = "seven-card"\nno-limit = true\nante = {}\nbring-in = {}\n'
    house = tmp_path / "house.toml"
    house.write_text('name = "A"\ncurrency = "USD"\n' + table.format(1, 2) + table.format(5, 10))
    assert [*map(Language("en").say, table_placards(load_rules(house), "seven-card"))] == [
        "No limit · ante $1 · bring-in $2",
        "No limit · ante $5 · bring-in $10",
    ]
