import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag

import pytest

from stud import DECK, load_rules
from stud.site.card_art import card_svg
from stud.spec.provisions import provisions
from stud.spec.schema import GAMES


class Page(HTMLParser):
    """What a page links to, what it can be linked at, and what a reader can read on it."""

    def __init__(self, path):
        super().__init__()
        self.links, self.ids, self.text, self.tag = [], [], [], None
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        attrs, self.tag = dict(attrs), tag
        self.links += [attrs[name] for name in ("href", "src") if name in attrs]
        self.ids += [attrs["id"]] if "id" in attrs else []
        self.text += [
            attrs.get(name) or "" for name in ("alt", "title", "aria-label", "placeholder")
        ]
        if attrs.get("hreflang"):
            self.tag = "a language's own name"

    def handle_endtag(self, tag):
        self.tag = None

    def handle_data(self, data):
        if self.tag not in ("script", "style", "code", "a language's own name"):
            self.text.append(data)


@pytest.fixture(scope="module")
def pages(site):
    return {path: Page(path) for path in site.rglob("*.html")}


def data_of(path):
    return json.loads(path.read_text(encoding="utf-8").removeprefix("window.STUD_PAGE=")[:-2])


def test_every_link_leads_to_a_file_and_an_anchor_of_the_site(pages):
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), path
        for link in set(page.links):
            file, anchor = urldefrag(link)
            target = (path.parent / unquote(file)).resolve() if file else path
            assert target.is_file(), (path, link)
            assert not anchor or anchor in pages[target].ids, (path, link)


def test_the_languages_have_the_same_pages(site):
    names = [
        {p.relative_to(site / c) for p in (site / c).rglob("*.html")} for c in ("en", "pt_BR", "ru")
    ]
    assert names[0] == names[1] == names[2]


@pytest.mark.parametrize("game", GAMES)
def test_each_clause_has_its_anchor_and_its_standing(site, pages, game):
    path, rules = site / "ru" / game / "rules.html", provisions(load_rules(), game)
    assert set(rules) <= set(pages[path].ids)
    labelled = re.findall(
        r'<p class="stud-basis">\s*<span class="[^"]*standing-(\w+)', path.read_text("utf-8")
    )
    assert labelled == [rule.basis.standing for rule in rules.values()]


def sentences_in(data):
    """The text in a page's data, without the ids and codes that only scripts read."""
    if isinstance(data, dict):
        hidden = ("kind", "state", "rulesPage")
        shown = (
            v for k, v in data.items() if k not in hidden and (k != "cards" or isinstance(v, dict))
        )
        return [text for value in shown for text in sentences_in(value)]
    if isinstance(data, list):
        return [text for value in data for text in sentences_in(value)]
    return [data] if isinstance(data, str) and not re.fullmatch(r"[a-z-]+\.[a-z-]+", data) else []


def words_in(site, pages, code):
    text = [t for path, page in pages.items() if site / code in path.parents for t in page.text]
    text += [t for path in (site / code).glob("*/data/*.js") for t in sentences_in(data_of(path))]
    return set(re.findall(r"[^\W\d_]{3,}", " ".join(text).lower()))


def test_no_english_is_left_on_the_russian_pages(site, pages):
    names = {"wsop", "barge", "pokerstars", "full", "tilt", "javascript"}
    assert {word for word in words_in(site, pages, "ru") if word.isascii()} <= names


def test_no_english_is_left_on_the_portuguese_pages(site, pages):
    borrowed = """all ante antes barge bring caribbean check dealer flush full heads house ins
        jackpot javascript kicker kickers pokerstars raise rake robert royal showdown stack stacks
        straight flushes stud tilt wsop"""
    portuguese_too = """chance chances compare complete decide final literal line site some total
        use usual for zero"""
    shared = words_in(site, pages, "pt_BR") & words_in(site, pages, "en")
    assert shared - set(borrowed.split()) - set(portuguese_too.split()) == set()


def test_a_suit_is_told_by_more_than_its_colour():
    assert len({re.sub(r"#[0-9a-f]{3,6}\b", "", card_svg(card)) for card in DECK}) == len(DECK)


def test_a_house_gets_its_own_rules_and_its_name_stays_text(run, write, tmp_path):
    name = "<script>alert(1)</script> {{ 7*7 }} *Bar* [x](y) & 🂡"
    text = f"name = '{name}'\nsummary = '{name}'\ncurrency = 'EUR'\n[seven-card]\nmax-bets = 5\n"
    house = write("house.toml", text + "muck = 'allowed'\n[caribbean.pays]\nroyal-flush = 250")
    out = tmp_path / "out"
    assert run("site", "--out", out, "--rules", house, "--lang", "ru").status == 0

    def text_of(page):
        return " ".join(Page(out / page).text)

    assert not [path for path in out.rglob("*.html") if "<script>alert" in path.read_text("utf-8")]
    assert name in text_of("index.html")
    assert text_of("en/index.html").count(name) >= 4
    assert "capped at 5 bets" in text_of("en/seven-card/index.html")
    assert f"House rule of {name}" in text_of("en/seven-card/rules.html")
    assert all(text in text_of("en/caribbean/pay-tables.html") for text in ("250 to 1", "€500"))
    assert "must be shown" not in text_of("en/seven-card/examples.html")
