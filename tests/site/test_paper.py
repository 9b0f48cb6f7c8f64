import io
import re
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from pypdf import PdfReader

from stud import load_rules
from stud.hands.high import Category
from stud.site.build import write_project
from stud.site.content import gather
from stud.site.variant import Variant
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import extend
from stud.spec.edition import edition_line
from stud.spec.games import GAMES, STUD_GAMES
from stud.spec.guide import spec_version
from stud.spec.house import MOST_TABLES
from tests.conftest import first_and_swept
from tests.site.conftest import SPOKEN, games_in


def printed(page, path: Path, paper="A4"):
    if path:
        page.goto(path.as_uri())
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def fullest_house():
    """The most tables of each game, with all that a table can post, and three more side bets."""
    structures = [
        {"small-bet": 1500, "big-bet": 3000},
        {"spread": [1000, 5000]},
        {"pot-limit": True, "round-pot-to": 1000},
        {"no-limit": True},
    ]
    posted = {
        "name": "The high-stakes room",
        "ante": 250,
        "rake": "2.5%",
        "rake-cap": 1000,
        "short-handed-caps": [{"players": 3, "cap": 250}, {"players": 5, "cap": 500}],
        "jackpot-drop": 100,
        "jackpot-drop-from": 5000,
    }
    tables = [
        {"game": game, **posted, **structures[number % len(structures)]}
        for game in STUD_GAMES
        for number in range(MOST_TABLES)
    ]
    limits = {"name": posted["name"], "min-ante": 2500, "max-ante": 5000, "max-payout": 250000}
    tables += [{"game": "caribbean", **limits}] * MOST_TABLES
    pays = {str(hand): 1000 for hand in Category}
    bet = {"least": 5, "most": 500, "lost-if": ["folded", "beaten", "exchanged"], "pays": pays}
    return {"tables": tables, "caribbean": {"side-bets": {f"bet-{n}": bet for n in range(3)}}}


def assert_is_one_page(page, card):
    page.goto(card.as_uri())
    for paper in ("A4", "Letter"):
        (sheet,) = printed(page, None, paper)
        assert spec_version() in "".join(sheet.split())
    return sheet


@pytest.mark.parametrize("code", first_and_swept("ru", "en", "pt_BR", "es"))
def test_a_table_card_is_one_page(page, contrary_site, code):
    for game in games_in(contrary_site):
        assert "{{ 7*7 }}" in assert_is_one_page(page, contrary_site / code / game / "card.html")


@pytest.mark.sweep
def test_a_table_card_is_one_page_even_in_the_fullest_house(page, contrary, tmp_path):
    book = extend(contrary, fullest_house(), "fullest", "")
    content = gather(book)
    for language in SPOKEN:
        folder = tmp_path / language.code
        config = write_project(content, language, folder, Variant(languages=(language,)))
        for path in list(folder.rglob("*.md")):
            if path.name != "card.md":
                path.write_text("")  # only the cards are read, so the rest need not be converted
        build(load_config(str(config), site_dir=str(folder / "site")))
        for game in GAMES:
            assert_is_one_page(page, folder / "site" / game / "card.html")


@pytest.mark.sweep
def test_the_whole_book_prints_every_rule_and_none_of_the_sites_controls(page, site):
    sheets = printed(page, site / "en/book.html")
    assert spec_version() in sheets[0]
    assert "The texts as written" in sheets[0]
    assert all(len(sheet) > 100 for sheet in sheets)
    text = "".join("".join(sheets).split())
    for game in GAMES:
        assert [id for id in applicable_clauses(load_rules(), game) if id not in text] == []
    assert "Hasthenextplayeracted?Yes." in text
    assert not [word for word in ("Print", "Tableofcontents", "Search") if word in text]


def test_the_book_has_a_title_its_contents_and_a_header_on_every_page(page, france_site):
    book = load_rules("france-2007")
    sheets = ["".join(sheet.split()) for sheet in printed(page, france_site / "en/book.html")]
    title = "France,orderof14May2007"
    assert f"Rulebook:{title}" in sheets[0]
    edition = "".join(SPOKEN[0].say(edition_line(book)).split())
    for number, sheet in enumerate(sheets, 1):
        assert f"{title}·{edition}" in sheet
        chapter = "" if number == 1 else "(1.CaribbeanStud|2.Glossary)·"
        assert re.search(f"{chapter}{number}/{len(sheets)}", sheet)
    listed = ["".join(e.split()) for e in page.locator(".stud-contents a").all_inner_texts()]
    assert (listed[:2], listed[-1]) == (["1.CaribbeanStud", "1.1Cardsandhands"], "2.Glossary")
    assert [e for e in listed if e not in sheets[0] or e not in "".join(sheets[1:])] == []


def test_a_houses_name_stays_text_in_the_books_header(page, contrary_site):
    page.goto((contrary_site / "en/book.html").as_uri())
    (sheet,) = PdfReader(io.BytesIO(page.pdf(page_ranges="2"))).pages
    assert '{{7*7}}{%raw%}*Bar*[x](y)"q"' in "".join(sheet.extract_text().split())


def test_the_print_button_prints(page, site):
    page.goto((site / "en/caribbean/card.html").as_uri())
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    page.click("[data-print]")
    assert page.evaluate("window.printed")
