"""Caribbean Stud's live table on the site, beside the online game and without it."""

import json
import re

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.common.money import CENT
from stud.engine import caribbean
from stud.hands.cards import parse_cards
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.site.book_comparison import compared
from stud.site.caribbean_terms import CaribbeanTerms
from stud.site.pictures import Painter
from stud.site.script_data import as_json
from stud.spec.books import extend
from tests.site.conftest import LIVE_SAMPLE
from tests.site.reading import Page, broken_links, data_of, text_of
from tests.site.searching import shown_by_search
from tests.site.test_access import serious_faults
from tests.site.test_paper import assert_is_one_page

ENGLISH = Language("en")
OF_THE_ONLINE_GAME = re.compile(
    r"(?i:\bre-?bet\b|is disabled|balance|button|online|\bpress(es|ing)?\b|three (hands|spots)"
    r"|hands per player|five cards (all lie )?face up|player’s right|from right to left)"
    r"|[a-z,] Clear\b|\bClear (returns|takes)"
)
EACH_LIVE_SITE = ["france_site", pytest.param("live_site", marks=pytest.mark.sweep)]
PROCEDURE = (
    "Check the bets", "Close the bets", "Shuffle and cut", "Deal.", "Take the decisions",
    "Count and clear a folded hand", "Turn the dealer’s hand", "Announce the dealer’s hand",
    "Settle seat by seat",
)  # fmt: skip


def of_the_online_game(site):
    """The first such word in each page, data file and search result that has one."""
    paths = [*site.rglob("*.html"), *site.glob("en/**/data/*.js")]
    texts = {path.relative_to(site).as_posix(): text_of(path) for path in paths}
    texts |= {f"search: {address}": text for address, text in shown_by_search(site / "en")}
    found = {path: OF_THE_ONLINE_GAME.search(text) for path, text in texts.items()}
    return {
        path: word.string[max(word.start() - 40, 0) : word.end() + 40]
        for path, word in found.items()
        if word
    }


@pytest.mark.parametrize("name", EACH_LIVE_SITE)
def test_a_live_house_has_not_a_word_of_the_online_game(request, name):
    site = request.getfixturevalue(name)
    assert list(site.glob("en/caribbean/data/drill-*.js"))
    assert of_the_online_game(site) == {}
    assert not list(broken_links({path: Page(path) for path in site.rglob("*.html")}))


def test_the_default_site_has_both_forms_and_says_which_is_which(site):
    folder = site / "en/caribbean"
    rules = text_of(folder / "rules.html")
    online = rules[rules.rindex("The online game Hands per player") :]
    assert "Deal is disabled" in online
    assert "No more bets”" in rules[rules.index("The live table, step by step The seats") :]
    listed = text_of(folder / "examples.html")
    assert "Deal is disabled until there is an ante online game" in listed
    assert "Nothing is dealt until someone has an ante live table" in listed
    for page in ("rules", "examples"):
        assert OF_THE_ONLINE_GAME.search(text_of(folder / f"{page}.html"))


@pytest.mark.parametrize("name", ["site", "contrary_site", "france_site"])
@pytest.mark.parametrize("page", ["floor", "card"])
def test_the_floor_guide_and_the_card_give_the_live_round_in_order(request, name, page):
    text = text_of(request.getfixturevalue(name) / f"en/caribbean/{page}.html")
    assert not OF_THE_ONLINE_GAME.search(text)
    steps = text[
        text.rindex("A round, in order Check" if page == "floor" else "A round, in order") :
    ]
    places = [steps.index(step) for step in PROCEDURE]
    assert places == sorted(places)


@pytest.mark.parametrize("page", ["book", "caribbean/card", "caribbean/floor"])
def test_paper_says_where_the_text_differs_from_casinos(site, page):
    said = "still collects its jackpot prize. differs from many casinos"
    assert said in text_of(site / f"en/{page}.html")


def test_frances_notes_are_the_books_and_its_rules_are_cited_by_article(france_site):
    for page in ("book", "caribbean/rules"):
        text = text_of(france_site / f"en/{page}.html")
        assert "Note on “France, order of 14 May 2007”: Article 55-17 has no row" in text
        assert "on casino games, article 55-17" in text
        assert "House note" not in text
    pays = text_of(france_site / "en/caribbean/pay-tables.html")
    assert "Bonus. The stake is 20% of the table’s smallest ante." in pays
    assert "It is lost if the hand folds. It is lost if the hand is beaten." in pays
    assert "Full house150 to 1" in pays


@pytest.mark.sweep
def test_a_house_posts_its_side_bets_its_fees_and_each_tables_limits(live_site):
    for page in ("rules", "pay-tables", "card"):
        text = text_of(live_site / f"en/caribbean/{page}.html")
        assert "5+1. The stake is from €1 to €25." in text
        assert "Three of a kind7 to 1" in text
        assert "33 antes 42 antes 51 ante" in text
        assert "JackpotStraight flush€100" in text
        assert "Except at “Salon”: The BackBet of one hand wins at most €20,000." in text
    assert "the BackBet wins the maximum payout" in text_of(live_site / "en/caribbean/floor.html")
    assert "Main floor. Smallest ante €5. Largest ante €100." in text_of(
        live_site / "en/index.html"
    )


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["france_site", "live_site"])
def test_a_live_table_card_is_one_legible_page(request, page, name):
    card = request.getfixturevalue(name) / "en/caribbean/card.html"
    assert_is_one_page(page, card)
    assert float(re.search(r"--type: ([\d.]+)pt", card.read_text("utf-8"))[1]) >= 7


@pytest.mark.sweep
def test_staff_ask_about_an_exchange_and_a_side_bet_on_a_phone(page, served_live):
    page.goto(f"http://{served_live}/en/ask.html")
    page.get_by_label("Salon").check()
    for label, typed in {
        "Player’s cards": "Ah Kh Qh Jh Ad",
        "Dealer’s cards": "As Kd 9c 5s 3d",
        "Cards given up": "Ad",
        "New cards": "Th",
        "Ante": "200",
        "Stake on “5+1”": "5",
    }.items():
        page.get_by_role("textbox", name=label).fill(typed)
    page.click(".stud-ask .stud-primary")
    # The salon caps the royal flush. The 5+1 reads three aces: two as dealt, and the upcard.
    expect(page.locator(".stud-answer .stud-says")).to_have_text(
        [
            "Leave the cards face up where they are. "
            "Pay only once the floor and surveillance have checked the hand.",
            "Pay €20,200. The ante and the BackBet go back too.",
            "The house keeps the fee of €200.",
            "5+1: pay €35. The stake goes back too.",
        ]
    )
    assert serious_faults(page) == []
    for name in ("floor", "pay-tables", "examples-live-procedure"):
        page.goto(f"http://{served_live}/en/caribbean/{name}.html")
        assert serious_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_example_is_shown_only_where_its_terms_hold(site, france_site):
    def titles(built):
        return text_of(built / "en/caribbean/examples.html")

    assert "In France a straight" in titles(france_site)
    assert not re.search("In France|5\\+1|The fee", titles(site))
    assert "Seven players are each settled" in titles(site)
    (chapter,) = france_site.glob("en/caribbean/data/examples-france*.js")
    (row, *_) = data_of(chapter)["examples"]["france-pays"]
    assert len(row["frames"][-1]["table"]["seats"]) == 7


def test_a_picture_hides_each_hand_from_all_but_its_player():
    hands = (parse_cards("Ah Ad 9h 6h 3h"), parse_cards("2c 3c 4c 7c 8d"))
    table = caribbean.start(load_rules(LIVE_SAMPLE).caribbean)
    for action in (
        caribbean.Ante(0, 1000),
        caribbean.SideBet(0, "five-plus-one", 500),
        caribbean.Ante(6, 500),
        caribbean.Deal(hands, parse_cards("As Kd 9c 5s 3d")),
        caribbean.Exchange(0, parse_cards("Ad"), parse_cards("2h")),
    ):
        table = caribbean.apply(table, action)
    onlooker, player = (
        json.loads(as_json(Painter(Narrator(CENT, "EUR"), viewer).picture(table), ENGLISH))
        for viewer in (None, 0)
    )
    assert "near" not in onlooker
    assert [seat["state"] for seat in onlooker["seats"]] == ["turn", *["empty"] * 5, None]
    assert len({card for seat in onlooker["seats"] for card in seat["cards"]}) == 1
    assert onlooker["seats"][0]["aside"] == "Changed 1 card"
    own = player["seats"][0]
    assert (own["cards"], own["aside"]) == (["Ah", "2h", "9h", "6h", "3h"], "Gave up A♦")
    assert player["seats"][6] == onlooker["seats"][6]
    piles = [(pile["name"], pile["amount"]) for pile in own["piles"]]
    assert piles == [("Ante", "€10"), ("5+1", "€5"), ("Fee", "€10")]


def test_france_stands_beside_the_other_books_for_caribbean_stud_alone():
    book = extend(load_rules(), {"caribbean": {"side-bet": 2}}, "house", "")
    assert "france-2007" not in [other.id for other in compared(book, "seven-card").books]
    found = compared(book, "caribbean")
    assert [other.id for other in found.books] == ["house", "as-written", "france-2007"]
    rows = {ENGLISH.say(text): ticks for _, rows in found.differences for text, ticks in rows}
    assert rows["Flush: 8 to 1"] == rows["Bonus"] == [False, False, True]
    # France has no jackpot bet, whatever price it inherits.
    assert [ticks for text, ticks in rows.items() if "jackpot bet of" in text] == [
        [True, False, False],
        [False, True, False],
    ]


def test_a_side_bets_terms_are_said_as_the_house_wrote_them():
    bet = {"stake": 2, "lost-if": ["exchanged"], "prizes": {"flush": 75, "royal-flush": "10%"}}
    options = {"side-bets": {"extra": bet}, "exchange": {"fees": [1]}}
    (posted,) = CaribbeanTerms(extend(load_rules(), {"caribbean": options}, "h", "")).side_bets()
    assert " ".join(map(ENGLISH.say, posted.sentences)) == (
        "The stake is $2. It reads the player’s five cards. It is lost if a card is exchanged. "
        "Folding or being beaten does not lose it."
    )
    assert [ENGLISH.say(prize) for _, prize in posted.rows] == ["10% of the meter", "$75"]
