"""A catalog's words stay text, wherever they are put."""

import csv
from html import escape
from pathlib import Path

import pytest
from markdown import markdown

from stud import load_rules
from stud.i18n.catalogs import Locales
from stud.i18n.language import Language
from stud.site.build import build_site
from stud.site.templating import as_text
from stud.site.variant import Variant
from stud.translation.update import start
from tests.site.reading import Page
from tests.translation.folders import edit

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
MARKUP = "\"'></title></script><mark-up>"


@pytest.mark.parametrize(
    "text", ["- a", "+ a", "1. a", "---", "    a", "> a", "# a", "*a* `b`", "[a](b)", "<b>a</b>"]
)
def test_markdown_finds_nothing_in_a_text(text, write):
    page = markdown(as_text(text))
    assert (page[:3], page.count("<")) == ("<p>", 2)
    assert "".join(Page(write("page.html", page)).text).strip() == text.strip()


def test_a_translated_heading_is_no_formula_in_a_sheet(run, write, tmp_path):
    write("mine/en/a.po", 'msgctxt "audit.column.file"\nmsgid "File"\nmsgstr "=File"\n')
    sheet = tmp_path / "sheet.csv"
    run("audit", EXAMPLES / "hand.phh", "--csv", sheet, "--locales", tmp_path / "mine")
    assert next(csv.reader(sheet.read_text("utf-8-sig").splitlines()))[0] == "'=File"


@pytest.mark.sweep
def test_markup_in_every_entry_reaches_no_page(run, write, tmp_path):
    def with_markup(entry):
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgid_plural + MARKUP)
        elif not entry.msgctxt.startswith("gherkin."):
            entry.msgstr = entry.msgid + MARKUP

    mine, out = tmp_path / "mine", tmp_path / "out"
    mine.mkdir()
    edit(start("de", Locales(mine)), with_markup)
    german = Language("de", locales=Locales(mine))
    book = load_rules(write("house.toml", 'games = ["caribbean", "five-card"]'))
    build_site(book, out, german, Variant(live=True, languages=(german,)))
    log = write("a.csv", (EXAMPLES / "caribbean.csv").read_text().replace("play,59", "play,9"))
    run("audit", log, "--html", out / "audit.html", "--lang", "de", "--locales", mine)
    pages = {path: path.read_text("utf-8") for path in out.rglob("*.html")}
    assert [path.name for path, text in pages.items() if "<mark-up" in text] == []
    for name in ("de/glossary.html", "audit.html"):
        assert escape("<mark-up>") in pages[out / name].partition("</title>")[0]
