"""Everything follows the house."""

import re
from decimal import Decimal

import pytest

from stud import load_rules
from stud.common.money import Money
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.spec.settings import differences, settings_of
from tests.conftest import first_and_swept
from tests.site.conftest import EACH_GAME, SPOKEN, games_in
from tests.site.reading import Page, broken_links, data_of, text_of

each_language = pytest.mark.parametrize(
    "language", first_and_swept(*SPOKEN), ids=lambda language: language.code
)


def said(language, what):
    return " ".join(language.say(what).split())


def texts_of(folder):
    return {p.name: text_of(p) for p in [*folder.glob("*.html"), *folder.glob("data/*.js")]}


def pages_saying(words, folder):
    """A list, since pytest takes hours to explain a failed `not in` on a whole site's text."""
    return [name for name, text in texts_of(folder).items() if words in text]


def test_the_contrary_house_changes_every_option(contrary):
    changed = {(d.game, d.option) for d in differences(load_rules(), contrary)}
    assert set(settings_of(load_rules())) - changed == {(None, "games")}


@each_language
@pytest.mark.parametrize("game", EACH_GAME)
def test_no_page_teaches_an_option_that_the_house_does_not_use(
    contrary, contrary_site, language, game
):
    texts = texts_of(contrary_site / language.code / game)
    whole, own = " ".join(texts.values()), applicable_clauses(contrary, game)
    for id, standard in applicable_clauses(load_rules(), game).items():
        if id in own and standard.clause.option:
            assert said(language, own[id].text) in texts["rules.html"]
            others = [standard.text, *(t for v, t in standard.clause.texts.items() if v)]
            for other in (said(language, text) for text in others):
                misleads = other in whole and other not in said(language, own[id].text)
                assert not misleads, other
    options = contrary.plain_options(game)
    for table in (table for theory in theories().values() for table in theory.tables.values()):
        rows = table.rows.values()
        used = [r for r in rows if all(options[o] in v for o, v in r.when.items() if o in options)]
        if game in clauses()[table.clause].basis:
            taught = " ".join(said(language, row.says) for row in used)
            unused = [text for row in rows if (text := said(language, row.says)) not in taught]
            section = entry(contrary_site / language.code / game / "floor.html", table.clause)
            assert not [text for text in unused if text in section], table.clause
    assert not re.search(r"(?<!R)\$|US\$", whole.replace("${x}", ""))


def entry(path, clause):
    found = re.search(rf'<h3 id="{clause}">(.*?)(?=<h[23] |\Z)', path.read_text("utf-8"), re.DOTALL)
    return " ".join(re.sub("<[^>]*>", "", found[1]).split()) if found else ""


@pytest.mark.parametrize(
    ("code", "payout", "stakes"),
    [
        ("en", "R$987,654.32", "R$1,500/R$3,000"),
        ("pt_BR", "R$ 987.654,32", "R$ 1.500/R$ 3.000"),
        ("ru", "987 654,32 R$", "1 500 R$/3 000 R$"),
    ],
)
def test_sums_are_in_the_houses_currency_and_the_readers_format(
    contrary_site, code, payout, stakes
):
    for page in (
        "caribbean/rules.html",
        "caribbean/pay-tables.html",
        "caribbean/card.html",
        "book.html",
    ):
        assert payout in text_of(contrary_site / code / page)
    for page in (
        "index.html",
        "seven-card/rules.html",
        "seven-card/card.html",
        "seven-card/data/quiz.js",
    ):
        assert stakes in text_of(contrary_site / code / page)


def test_examples_and_quizzes_pay_by_the_houses_table(contrary_site):
    examples = data_of(contrary_site / "en/caribbean/data/examples-caribbean-settlement.js")[
        "examples"
    ]
    steps = [
        " / ".join(text for _, text in row["steps"]) for rows in examples.values() for row in rows
    ]
    # An ante of 1,250 wins even money, and its BackBet of 2,500 wins 11 to 1 on a flush.
    assert [s for s in steps if "antes R$1,250 on" in s and s.count("♥") >= 5 and "+R$28,750" in s]
    for text in texts_of(contrary_site / "en/caribbean").values():
        assert set(re.findall(r"(\d+) to 1\b", text)) <= set(
            map(str, (2, 3, 6, 8, 9, 11, 13, 27, 61, 333))
        )
    drill = data_of(contrary_site / "en/caribbean/data/drill-jackpot.js")["questions"]
    prizes = {step["answer"] for question in drill for step in question["steps"]}
    assert prizes & {"R$77", "R$1,234.50"}
    assert not prizes & {"R$50", "R$100", "R$500"}


def test_each_departure_is_marked_where_it_stands_and_listed_on_the_home_page(
    contrary, contrary_site
):
    home = Page(contrary_site / "en/index.html").links
    for game in games_in(contrary_site):
        for id, rule in applicable_clauses(contrary, game).items():
            listed = rule.clause.table in ("pays", "jackpot", "side-bets", "envy", "exchange")
            departs = bool(rule.clause.option or rule.ruling or listed)
            page = "floor.html" if rule.clause.irregularity else "rules.html"
            section = entry(contrary_site / "en" / game / page, id)
            assert ("it differs from “The texts as written”" in section) == departs, id
            assert (f"{game}/{page}#{id}" in home) == departs


def test_a_ruling_replaces_the_books_with_all_that_would_teach_it(site, contrary_site):
    for code, ruling in (("en", "Play it out."), ("pt_BR", "Play it out."), ("ru", "доигрывают")):
        assert ruling in entry(contrary_site / code / "seven-card/floor.html", "irregular.misdeal")
    for taught in (
        "two players have acted, not counting",
        "A misdeal gives back every ante and bet",
    ):
        assert pages_saying(taught, site / "en/seven-card")
        assert pages_saying(taught, contrary_site / "en/seven-card") == []


def test_a_game_without_a_cap_is_not_taught_when_it_is_lifted(contrary_site):
    assert pages_saying("The cap with two players", contrary_site / "en/five-card") == []
    assert "card.html" in pages_saying("There is no cap", contrary_site / "en/five-card")


def test_a_house_with_only_limit_tables_is_taught_no_no_limit(contrary_site):
    texts = texts_of(contrary_site / "en/seven-card")
    # The floor guide's data is formulas, which no reader sees.
    whole = " ".join(text for name, text in texts.items() if not name.endswith("floor.js"))
    # Only the key to a formula names it.
    assert not re.search("(?<!The table plays )no.limit", whole, re.IGNORECASE)


def test_a_houses_words_stay_text(contrary, contrary_site, page, search):
    for path in contrary_site.rglob("*.html"):
        assert not re.search(
            "<script>alert|<img src=x|<b>Felt|<i>Stack", path.read_text("utf-8")
        ), path
    for name in ("index.html", "ru/index.html", "en/seven-card/card.html", "pt_BR/book.html"):
        page.goto((contrary_site / name).as_uri())
        assert contrary.name in page.inner_text("body")
        assert contrary.name in page.title()
    page.goto((contrary_site / "en/index.html").as_uri())
    assert contrary.own["summary"] in page.inner_text("article")
    with page.expect_navigation():
        search("sandbagging").first.click()
    assert "</script><script>alert(3)</script> No sandbagging." in page.inner_text("article")
    page.goto((contrary_site / "en/five-card/floor.html").as_uri())
    assert "</script><script>alert(2)</script> {{ 6*7 }}" in page.inner_text("article")


@pytest.mark.sweep
def test_no_link_is_broken_by_what_the_house_leaves_out(contrary_site):
    pages = {path: Page(path) for path in contrary_site.rglob("*.html")}
    assert list(broken_links(pages)) == []


@each_language
def test_the_sample_house_has_its_own_values_throughout(sample_site, language):
    def euros(amount):
        return said(language, Money(Decimal(amount), "EUR"))

    texts = {game: texts_of(sample_site / language.code / game) for game in games_in(sample_site)}
    for game, page, words in [
        ("caribbean", "pay-tables.html", (euros("12500"), euros("2.50"), euros("75"), "200")),
        ("caribbean", "examples-jackpot.js", (euros("25"), euros("2.50"), euros("75"))),
        ("caribbean", "quiz.js", (euros("25"), euros("75"))),
        ("seven-card", "quiz.js", (f"{euros('3')}/{euros('6')}",)),
        ("five-card", "card.html", (f"{euros('2.50')}/{euros('5')}", "Example Card Room")),
    ]:
        assert [word for word in words if word not in texts[game][page]] == [], page
    assert not [name for game in texts for name, text in texts[game].items() if "$" in text]
    assert "base64" in (sample_site / language.code / "assets/logo.svg").read_text("utf-8")
