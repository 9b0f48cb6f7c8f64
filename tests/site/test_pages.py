import re

import pytest

from stud import DECK, load_rules
from stud.i18n.language import Language, languages
from stud.reports.card_art import card_svg
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.glossary import glossary
from tests.site.conftest import EACH_GAME
from tests.site.reading import Page, broken_links, said_in


@pytest.fixture(scope="module")
def pages(site):
    return {path: Page(path) for path in site.rglob("*.html")}


def test_every_link_leads_to_a_file_and_an_anchor_of_the_site(pages):
    assert list(broken_links(pages)) == []


@pytest.mark.sweep
def test_the_languages_have_the_same_pages(site):
    folders = [site / language.code for language in languages()]
    english, *others = ({p.relative_to(f) for p in f.rglob("*.html")} for f in folders)
    assert others == [english] * 4


@pytest.mark.parametrize("game", EACH_GAME)
def test_each_clause_has_its_anchor_and_its_standing(site, pages, game):
    path, rules = site / "ru" / game / "rules.html", applicable_clauses(load_rules(), game)
    assert set(rules) <= set(pages[path].ids)
    labelled = re.findall(
        r'<p class="stud-basis">\s*<span class="[^"]*standing-(\w+)', path.read_text("utf-8")
    )
    assert labelled == [
        rule.basis.standing for rule in rules.values() if not rule.clause.irregularity
    ]


def words_in(site, pages, code):
    own = (path for path in pages if site / code in path.parents and path.name != "review.html")
    text = [t for path in own for t in pages[path].text]
    text += [t for path in (site / code).glob("**/data/*.js") for t in said_in(path)]
    said = re.sub(r"{\w+}|\b[0-9a-f]{8}\b", "", " ".join(text))  # less placeholders and digests
    return set(re.findall(r"[^\W\d_]{3,}", said.lower()))


def test_no_english_is_left_on_the_russian_pages(site, pages):
    names = {"wsop", "barge", "pokerstars", "full", "tilt", "javascript", "tda", "csv", "gherkin"}
    assert {word for word in words_in(site, pages, "ru") if word.isascii()} <= names


def test_no_english_is_left_on_the_portuguese_pages(site, pages):
    borrowed = """all ante antes barge big blind bring
        caribbean csv check gherkin
        dealer dealers flush full heads house houses ins
        jackpot javascript kicker kickers pokerstars raise rake riffle robert royal showdown stack
        stacks poker straight flushes stud tda tilt wsop
        high low lows limit razz scoop spread"""
    portuguese_too = """abuse assume chance chances compare complete continue decide decimal
        divide final literal line site some total
        face supervisor use usual for zero"""
    slang = " ".join(Language("pt_BR").say(term.also or "") for term in glossary().values())
    shared = words_in(site, pages, "pt_BR") & words_in(site, pages, "en")
    shared -= set(re.findall(r"\w+", slang.lower()))
    assert shared - set(borrowed.split()) - set(portuguese_too.split()) == set()


def test_a_suit_is_told_by_more_than_its_colour():
    assert len({re.sub(r"#[0-9a-f]{3,6}\b", "", card_svg(card)) for card in DECK}) == len(DECK)


def test_the_static_site_has_nothing_that_needs_the_server(site, pages):
    for name in ("ask.", "practice.", "table.html"):
        assert not list(site.rglob(f"{name}*"))
        assert not [link for page in pages.values() for link in page.links if name in link]


def test_the_books_stand_side_by_side(site):
    text = (site / "en/books.html").read_text(encoding="utf-8")
    (row,) = re.findall(r"capped at 5 bets.*?</tr>", text[: text.index('id="five-card"')])
    assert ["✓" in cell for cell in row.split("<td")[1:]] == [False, False, False, True, True]
