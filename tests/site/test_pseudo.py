"""A pseudo-language in Hebrew letters: any Latin word is English that escaped the catalogs.

What staff are not meant to read is in Arabic letters.
"""

import json
import re
from decimal import Decimal
from pathlib import Path

import pytest

from stud import load_rules, parse_cards
from stud.cli.commands import COMMANDS
from stud.common.money import Net
from stud.i18n.catalogs import Locales
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.script_data import as_json
from stud.site.training import practice
from stud.site.variant import Variant
from stud.spec.clauses import clauses
from stud.spec.games import GAMES
from stud.translation.page_map import shipped_page_map
from stud.translation.update import start
from tests.site.reading import Page, said_in, sentences_in
from tests.site.staff_pages import staff_texts
from tests.translation.folders import edit, in_hebrew_letters, set_entries

pytestmark = pytest.mark.sweep

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
STALE, NASTY = "pot.split", "<script>שלום</script>{{ שלום }}[א](ב)"


_ARABIC = str.maketrans("אבגדהוזחטיכלמנסעפצקרשתךםןף", "ابتثجحخدذرزسشصضطظعغفقكلمنه")


def _in_arabic_letters_unless_for_staff(entry):
    if entry.msgctxt not in shipped_page_map().staff:
        entry.msgstr = entry.msgstr.translate(_ARABIC)
        entry.msgstr_plural = {
            n: form.translate(_ARABIC) for n, form in entry.msgstr_plural.items()
        }


@pytest.fixture(scope="module")
def hebrew(tmp_path_factory):
    root = tmp_path_factory.mktemp("locales")
    edit(folder := start("he", Locales(root)), in_hebrew_letters)
    edit(folder, _in_arabic_letters_unless_for_staff)
    changed = {f"clause.{STALE}.text": {"msgid": "An older rule."}, "home.houses": NASTY}
    set_entries(folder, **changed)
    return Language("he", locales=Locales(root))


@pytest.fixture(scope="module")
def pseudo_site(hebrew, built):
    return built("pseudo", load_rules(), Variant(live=True, languages=(hebrew,))) / "he"


def latin_in(*texts):
    text = " ".join(texts).replace(clauses()[STALE].texts[""].english, "").replace(NASTY, "")
    text = re.sub(r"\b[0-9a-f]{6,}\b", "", text)  # a digest of the rules
    # Ids, paths, flags and placeholders are no words.
    return set(re.findall(r"[A-Za-z]{3,}", re.sub(r"\S*\w[-./:_]\w\S*|--\w+|{\w+}", "", text)))


def test_no_english_is_left_in_pages_drills_or_tables(pseudo_site, hebrew):
    pages = (path for path in pseudo_site.rglob("*.html") if path.name != "review.html")
    assert latin_in(*(text for path in pages for text in Page(path).text)) == set()
    assert (
        latin_in(*(t for path in pseudo_site.glob("**/data/*.js") for t in said_in(path))) == set()
    )
    for game in GAMES:
        turn = {"lang": "he", "game": game}
        for _ in range(12):
            asked = practice.PracticeRequest.model_validate_json(json.dumps(turn))
            reply = json.loads(as_json(practice.reply(asked, load_rules()), hebrew))
            labels = [control["label"] for control in reply["controls"]]
            assert latin_in(*sentences_in(reply["frames"]), *labels) <= {"back"}
            move = [c for c in reply["controls"] if c["enabled"] > c["keyed"]][-1]["move"]
            turn |= {"sitting": reply["sitting"], "move": move | {"cents": move.get("cents", 100)}}


def test_the_staffs_pages_and_drills_need_only_the_staffs_entries(pseudo_site):
    """A failure here may only mean that `make translations` has not been run."""
    arabic, texts = re.compile("[\u0620-\u064a]+"), staff_texts(pseudo_site)
    assert {"razz/floor.html", "caribbean/rules.html", "stud-8/drill-betting.html"} < texts.keys()
    assert {
        page: found[:9] for page, text in texts.items() if (found := arabic.findall(text))
    } == {}
    assert arabic.search(" ".join(Page(pseudo_site / "sources.html").text))


def test_no_english_is_left_in_commands_or_reports(run, hebrew, write, tmp_path):
    def said(*words):
        outcome = run("--lang", "he", "--locales", hebrew.locales.folder, *words)
        return latin_in(outcome.out, outcome.err)

    typed = {"stud", *COMMANDS, "init", "update", "status", "word", "staff", "all"}
    for name in COMMANDS:
        names = {"reference", "pokerkit", "treys", "list", "show", "diff", "schema"}
        assert {word for word in said(name, "--help") if not word.isupper()} <= typed | names
    log = write("a.csv", (EXAMPLES / "caribbean.csv").read_text().replace("play,59", "play,9"))
    quoted = {"reference", "net", "USD"}  # an adapter, a log's column and a currency
    page, sheet, report = (tmp_path / name for name in ("a.html", "b.csv", "c.html"))
    for words in (
        ["hand", "As Ad", "Ks Kd"],
        ["hand", "As As"],
        ["odds"],
        ["check", EXAMPLES / "dispute.feature"],
        ["audit", log, "--html", page, "--csv", sheet],
        ["verify", "--only", "table.cap"],
        ["conform", "--adapter", "reference", "--only", "bring-in", "--html", report],
    ):
        assert said(*words) <= quoted, words
    assert latin_in(*Page(page).text, *Page(report).text) <= {*quoted, "UTC"}
    assert latin_in(sheet.read_text("utf-8").replace(",", " ")) <= {*quoted, "violation"}
    assert run("check", "--lang", "he", "--locales", hebrew.locales.folder).status == 0


def test_a_changed_clause_is_shown_in_marked_english_and_a_translation_stays_text(
    page, pseudo_site
):
    page.goto((pseudo_site / "seven-card/rules.html").as_uri())
    marked = page.locator(".stud-clause .stud-english")
    assert marked.all_inner_texts() == ["[EN] " + clauses()[STALE].texts[""].english]
    assert page.locator("p.stud-english").is_visible()
    page.goto((pseudo_site / "index.html").as_uri())
    assert NASTY in page.inner_text("article")


def lefts(locator):
    return [box.bounding_box()["x"] for box in locator.all()]


def test_the_layout_mirrors_while_cards_and_amounts_do_not(page, pseudo_site):
    page.goto((pseudo_site / "hands/index.html").as_uri())
    cards = lefts(page.locator(".stud-rankings li").first.locator("img"))
    assert cards == sorted(cards)
    assert page.locator('.md-header label[for="__drawer"]').bounding_box()["x"] > 300
    page.goto((pseudo_site / "caribbean/odds.html").as_uri())
    heads = lefts(page.locator(".stud-figures").first.locator("thead th"))
    assert heads == sorted(heads, reverse=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("shown", ["10♠ 9♦ 2♣", "−1,500"])
def test_cards_and_amounts_in_a_sentence_run_from_the_left(page, hebrew, shown):
    value = parse_cards(shown) if "♠" in shown else Net(Decimal(1500), -1)
    text = hebrew.say(Message("x", "שלום {value} שלום", value=value))
    page.set_content(f'<p dir="rtl">{text}</p>')
    places = page.evaluate(
        """([from, size]) => Array.from({ length: size }, (_, at) => {
          const range = new Range(), node = document.querySelector("p").firstChild;
          range.setStart(node, from + at);
          range.setEnd(node, from + at + 1);
          return range.getBoundingClientRect().x;
        })""",
        [text.index(shown), len(shown)],
    )
    assert places == sorted(places)


def test_the_review_page_sets_each_clause_beside_its_english_with_an_example(page, site):
    page.goto((site / "es/review.html").as_uri())
    entry = page.locator(f'[id="{STALE}"]')
    english, spanish = entry.locator(".stud-pair").nth(1).locator("p").all()
    text = clauses()[STALE].texts[""]
    assert (english.inner_text(), spanish.inner_text()) == (text.english, Language("es").say(text))
    assert english.bounding_box()["y"] == spanish.bounding_box()["y"]
    assert entry.locator("details .stud-pair").count() > 3
    assert Language("es").say(Language("es").provenance[-1]) in page.inner_text("article")
