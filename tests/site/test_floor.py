"""A dealer with a dispute, on a phone, from a folder."""

import re

import pytest
from playwright.sync_api import expect

from stud.i18n.language import Language
from stud.spec.formal import theories
from tests.conftest import first_and_swept
from tests.site.conftest import CODES

YES, NO = 0, 1
# The game, the irregularity, the answer to its question if it has one, and the ruling.
DISPUTES = [
    ("seven-card", "exposed-down-card", NO, "upcard-no-bring-in"),
    ("seven-card", "wrong-bring-in", YES, "stands"),
    ("seven-card", "misdeal", YES, "too-late"),
    ("seven-card", "premature-card", NO, "set-aside"),
    ("seven-card", "oversize-chip", NO, "call"),
    ("seven-card", "absent-player", NO, "killed-in-turn"),
    ("five-card", "exposed-down-card", NO, "upcard-no-bring-in"),
    ("five-card", "miscalled-hand", NO, "cards-speak"),
    ("razz", "wrong-bring-in", YES, "stands"),
    ("stud-8", "misdeal", YES, "too-late"),
    ("caribbean", "dealer-miscount", YES, "books-differ"),
    ("caribbean", "dealer-card-exposed", NO, "void"),
]
each_language = pytest.mark.parametrize("code", first_and_swept(*CODES))


@each_language
@pytest.mark.sweep
def test_disputes_are_settled_in_three_taps(page, site, code):
    for game, table, answer, ruling in DISPUTES:
        page.goto((site / code / "index.html").as_uri())
        first = page.locator(f'.stud-urgent a[href="{game}/floor.html"]')
        expect(first).to_be_in_viewport()
        first.click()
        page.click(f'.stud-index a[href="#irregular.{table}"]')
        entry = page.locator(f'[id="irregular.{table}"] + .stud-entry')
        if answer is not None:
            expect(entry.locator(".stud-ruling:visible")).to_have_count(0)
            entry.locator("input:visible").nth(answer).click()
        shown = entry.locator(".stud-ruling:visible")
        expect(shown).to_be_in_viewport(ratio=0.99)
        expect(shown).to_contain_text(
            Language(code).say(theories()["floor"].tables[table].rows[ruling].says)
        )
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_questions_come_one_at_a_time_and_an_answer_can_be_changed(page, site):
    page.goto((site / "en/seven-card/floor.html").as_uri())
    entry = page.locator('[id="irregular.last-card-up"] + .stud-entry')
    questions, ruling = entry.locator("legend:visible"), entry.locator(".stud-ruling:visible")
    for asked, answer in enumerate((NO, YES, YES)):
        expect(questions).to_have_count(asked + 1)
        entry.locator("input:visible").nth(2 * asked + answer).click()
    expect(ruling).to_contain_text("the other player’s goes face up too")
    expect(ruling).to_contain_text("Call the floor before play goes on")
    expect(ruling).to_contain_text("Robert’s Rules of Poker")
    entry.locator("input:visible").nth(NO).focus()
    page.keyboard.press("ArrowUp")
    expect(questions).to_have_count(1)
    expect(ruling).to_have_attribute("data-ruling", "all-in-keeps")


def test_a_ruling_names_its_book_and_says_when_it_is_borrowed(page, contrary_site):
    for game, source in (
        ("seven-card", "WSOP Live-Action Rules 2024, rule 232"),
        ("five-card", "Robert’s Rules of Poker. No rule on this was found in: The Poker TDA rules"),
    ):
        page.goto((contrary_site / "en" / game / "floor.html").as_uri())
        expect(page.locator('[id="irregular.beaten-on-board"] + .stud-entry')).to_contain_text(
            source
        )


SEARCHES = {
    "en": {
        "hole card flashed": "irregular.(exposed-down-card|dealer-card-exposed)",
        "wrong bring in": "irregular.wrong-bring-in",
        "string bets": "irregular.string-bet",
        "misdael": "irregular.misdeal",
        "out of turn": "irregular.out-of-turn",
        "run out of cards": "deal.short-deck",
        "who shows first": "showdown.first",
        "odd chip": "pot.odd-chip",
        "chop": "pot.(split|high-low)",
        "dealer has four cards": "irregular.dealer-miscount",
        "all-in.half-bet": "all-in.half-bet",
    },
    "pt_BR": {
        "ficha impar": "pot.odd-chip",
        "mao morta": "irregular.dead-hand|dead-hand",
        "erro na distribuicao": "irregular.misdeal",
        "fora da vez": "irregular.out-of-turn",
        "potes paralelos": "pot.side-pots",
        "carteador": "dealer",
        "quanto paga flush": "caribbean.pay-table",
        "bring-in.suit-order": "bring-in.suit-order",
    },
    "ru": {
        "нечетную фишку": "pot.odd-chip",
        "побочными банками": "pot.side-pots",
        "неправильной сдаче": "irregular.misdeal",
        "стринг-бетом": "irregular.string-bet",
        "шоудаун": "showdown",
        "шесть карт": "irregular.(wrong-count|player-miscount)",
        "irregular.boxed-card": "irregular.boxed-card",
    },
    "es": {
        "fichas impares": "odd-chip",
        "botes secundarios": "side-pot",
        "errores de reparto": "irregular.misdeal",
        "abrio quien no debia": "irregular.wrong-bring-in",
        "fuera de turno": "irregular.out-of-turn",
    },
}


@each_language
def test_one_search_finds_the_rule_first(page, site, search, code):
    for query, anchor in SEARCHES[code].items():
        page.goto((site / code / "index.html").as_uri())
        first = search(query).first
        expect(first).to_be_visible()
        assert re.search(f"#.*({anchor})", first.get_attribute("href")), query


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("start", "query", "found"),
    [
        ("index", "razz bring in", "razz/.*#.*bring-in"),
        ("index", "quartered", "stud-8/.*#pot.quartering"),
        ("index", "scoop", "#(pot.)?scoop"),
        ("index", "jackpot drop", "#pot.jackpot-drop"),
        ("index", "spread limit raise", "#betting.spread-raise"),
        ("razz/rules", "who brings it in", "razz/"),
        ("razz/rules", "odd chip", "razz/.*#pot.odd-chip-low"),
        ("razz/rules", "hand rankings", "(razz|lows)/"),
        ("razz/rules", "flush", "(razz|lows)/"),
        ("razz/rules", "wheel", "(razz|lows)/|#low-wheel"),
        ("stud-8/floor", "no low", "stud-8/.*#(pot.no-low|low.qualifier)"),
    ],
)
def test_search_finds_the_rule_of_the_game_that_is_meant(page, site, search, start, query, found):
    page.goto((site / f"en/{start}.html").as_uri())
    assert re.search(found, search(query).first.get_attribute("href"))


def test_search_finds_another_inflection_and_opens_it(page, site, search):
    page.goto((site / "ru/index.html").as_uri())
    results = search("ставками")
    assert "ставка" in {word.lower() for word in results.locator("mark").all_inner_texts()}
    results.first.click()
    expect(page.locator(":target")).to_be_in_viewport()


def test_search_puts_the_game_that_is_being_read_first(page, site, search):
    page.goto((site / "en/five-card/rules.html").as_uri())
    assert "five-card/" in search("misdeal").first.get_attribute("href")


@pytest.mark.parametrize(
    ("code", "word", "meaning"),
    [("en", "stub", "not been dealt"), ("pt_BR", "maço", "baralho"), ("ru", "остатке", "колоды")],
)
def test_a_term_explains_itself_where_it_stands(page, site, code, word, meaning):
    page.goto((site / code / "seven-card/rules.html").as_uri())
    page.locator('[id="deal.short-deck"] + div .stud-word', has_text=word).first.click()
    popover = page.locator(".stud-popover:visible")
    expect(popover).to_contain_text(meaning)
    expect(popover).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(popover).to_have_count(0)


def test_a_search_result_never_shows_a_ruling_without_its_question(page, site, search):
    page.goto((site / "en/index.html").as_uri())
    text = search("wrong bring in").first.inner_text()
    assert "though another player’s upcard" in text
    assert "stands" not in text
