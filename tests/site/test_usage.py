"""A house is taught nothing that it does not use, and all that can happen at its tables."""

import html
import re
from dataclasses import replace
from random import Random

import pytest

from stud import DECK, load_rules
from stud.engine import poker
from stud.errors import InputError
from stud.i18n.language import Language
from stud.site.content import gather
from stud.site.page_writer import PageWriter
from stud.site.pages import Pages
from stud.site.variant import LIVE
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import built_in_books, extend
from stud.spec.concepts import Aside
from stud.spec.games import GAMES
from stud.spec.usage import unused_clauses
from stud.training.course import hands_to_deal, lessons_of
from stud.training.players import WILD, chosen_action
from stud.training.practice import caribbean as practice
from tests.conftest import few_questions
from tests.site.reading import Page, broken_links, text_of
from tests.site.searching import shown_by_search

ENGLISH = Language("en")
ON_OTHER_BOOKS = ("sources", "trace", "books")
TWO_SEATS = {
    "games": ["seven-card"],
    "seven-card": {"max-players": 2, "max-bets": "unlimited"},
    "tables": [{"game": "seven-card", "small-bet": 4, "big-bet": 8}],
}


def house(own, extends="as-written"):
    return extend(load_rules(extends), own, "house", "")


def markdown_of(book, folder):
    """Each page's text by its path, without the keys to formulas, which name every variable."""
    Pages(PageWriter(gather(book), ENGLISH, folder, LIVE)).write()
    return {
        path.relative_to(folder).with_suffix("").as_posix(): html.unescape(
            re.sub('(?s)<details class="stud-formula".*?</details>', "", path.read_text("utf-8"))
        )
        for path in folder.rglob("*.md")
    }


def matching(pattern, pages):
    return {
        name: found[0]
        for name, text in pages.items()
        if name not in ON_OTHER_BOOKS and (found := re.search(pattern, text, re.IGNORECASE))
    }


@pytest.fixture(scope="module")
def no_jackpot():
    return house(
        {"games": ["caribbean"], "caribbean": {"jackpot": "none", "max-payout": 900}}, "roberts"
    )


@pytest.fixture(scope="module")
def no_jackpot_site(built, no_jackpot):
    return built("no jackpot", no_jackpot, replace(LIVE, languages=(ENGLISH,))) / "en"


@pytest.mark.sweep
def test_a_house_with_no_jackpot_never_hears_of_the_bet_or_the_meter(no_jackpot_site):
    paths = [*no_jackpot_site.rglob("*.html"), *no_jackpot_site.glob("*/data/*.js")]
    pages = {path.stem + path.suffix.removeprefix(".html"): text_of(path) for path in paths}
    assert {"floor", "card", "glossary", "book", "ask", "table", "practice-exam.js"} <= pages.keys()
    assert matching(r"jackpot|\bmeter|progressive|\bprize|the light", pages) == {}
    assert "A bet was put down after the bets were closed." in pages["floor"]
    assert "It does not touch the ante or any other bet." in pages["card"]
    found = dict(shown_by_search(no_jackpot_site))
    assert matching(r"jackpot|\bmeter|sensor|shove", found) == {}
    assert matching("backbet", found)
    assert not list(
        broken_links({path: Page(path) for path in no_jackpot_site.parent.rglob("*.html")})
    )


def test_a_house_with_only_caribbean_stud_is_taught_nothing_of_the_others(no_jackpot_site):
    pages = {path.stem: text_of(path) for path in no_jackpot_site.rglob("*.html")}
    assert matching(r"seven-card|seventh|bring-in|side pot|\bboard|five-card stud", pages) == {}
    assert [game for game in GAMES if (no_jackpot_site / game).exists()] == ["caribbean"]


def test_the_practice_table_has_a_jackpot_bet_and_a_meter_only_if_the_house_does(no_jackpot):
    def table(book):
        played = practice.play(book, practice.sit_down(book, 1), None)
        return "jackpot" in {c.move.do for c in played.controls}, played.sitting.meter > 0

    fixed = house({"caribbean": {"jackpot": {"straight-flush": 5000, "royal-flush": 9000}}})
    assert table(load_rules()) == (True, True)
    assert table(fixed) == (True, False)
    assert table(no_jackpot) == (False, False)
    assert {"jackpot.prizes", "jackpot.meter"} & applicable_clauses(fixed, "caribbean").keys() == {
        "jackpot.prizes"
    }


def test_a_caribbean_rule_does_not_differ_from_a_book_without_the_game(no_jackpot_site):
    rules = text_of(no_jackpot_site / "caribbean/rules.html")
    assert re.findall("it differs from “(.*?)”", rules) == ["The texts as written"]
    assert "“Robert’s Rules of Poker” has no rules for this game" in text_of(
        no_jackpot_site / "index.html"
    )
    (heads,) = re.findall("<thead>.*?</thead>", (no_jackpot_site / "books.html").read_text("utf-8"))
    assert re.findall("<span>(.*?)</span>", heads) == [
        "house",
        "The texts as written",
        "France, order of 14 May 2007",
    ]


@pytest.mark.parametrize(
    "extends", [b for b in built_in_books() if "seven-card" in load_rules(b).games]
)
def test_each_departure_is_from_a_book_that_has_the_game(extends):
    seats = {"max-players": 4}
    book = house({"caribbean": {"max-hands": 1}, "seven-card": seats, "five-card": seats}, extends)
    seven, five = (
        applicable_clauses(book, game)["table.players"] for game in ("seven-card", "five-card")
    )
    assert applicable_clauses(book, "caribbean")["caribbean.hands"].differs_from.id == "as-written"
    assert (seven.differs_from.id, seven.by_analogy) == (extends, False)
    assert five.by_analogy == (extends != "as-written")


@pytest.mark.parametrize(
    ("seats", "floor_rules", "ruling", "runs_short"),
    [
        # Seventh street needs a card each and two more. Before it, 52 - 3 - 6 a seat are left.
        (7, "tda", None, True),  # 7 of the 9 that are needed
        (6, "tda", None, False),  # 13 of 8
        (6, "roberts", None, True),  # 6 of 8, once an early street and its burn are set aside
        (6, "tda", "The early cards are dead.", True),
        (5, "roberts", None, False),  # 13 of 7, even then
    ],
)
def test_the_short_deck_is_taught_where_the_deck_can_run_short(
    seats, floor_rules, ruling, runs_short
):
    own = {"seven-card": {"max-players": seats, "floor-rules": floor_rules}}
    book = house(own | {"clauses": {"irregular.premature-card": {"ruling": ruling}}})
    rules = applicable_clauses(book, "seven-card")
    assert ("deal.short-deck" in rules, "deal.common-card" in rules) == (runs_short, runs_short)
    assert ("common card" in str(rules["pot.odd-chip"].text)) == runs_short
    assert ("stub" in [lesson.id for lesson in lessons_of(book, "seven-card")]) == runs_short


@pytest.mark.sweep
def test_a_five_seat_no_limit_house_is_taught_neither_the_short_deck_nor_fixed_limit(tmp_path):
    tables = [{"game": "seven-card", "no-limit": True, "ante": 5}]
    own = {"games": ["seven-card"], "seven-card": {"max-players": 5}, "tables": tables}
    pages = markdown_of(house(own), tmp_path)
    assert "Number of players" in pages["seven-card/card"]
    assert matching("When the deck runs short|common card|Count the stub", pages) == {}
    assert matching("capped at|fixed.limit|small bet|>Big<|five-card/|backbet", pages) == {}
    assert [game for game in GAMES if (tmp_path / game).exists()] == ["seven-card"]


@pytest.mark.sweep
def test_two_seats_with_no_cap_and_no_rake_are_taught_none_of_their_details(tmp_path):
    book = house(TWO_SEATS)
    pages = markdown_of(book, tmp_path)
    assert "There is no cap" in pages["seven-card/card"]
    assert (
        matching(r"side pot\b|main pot|capped|toward (the|any) cap|The rake|no.limit", pages) == {}
    )
    cited = {step.clause for hand in hands_to_deal(book, "seven-card") for step in hand.steps}
    assert "betting.round-ends" in cited
    assert "pot.side-pots" not in cited


THREE_GAMES = {
    "games": ["caribbean", "seven-card", "five-card"],
    "tables": [
        {"game": "seven-card", "small-bet": 4, "big-bet": 8, "rake": "5%"},
        {"game": "five-card", "small-bet": 4, "big-bet": 8, "ante": 1},
    ],
}
OF_LOWS = (
    r"razz|eight.or.better|stud-8|\blows\b|\blow (hand|half|board)|\b(a|no|best|the|seven) low\b"
    r"(?! (up)?cards?\b| pair| straight| ace| end)|lowest (hand wins|board)"
    r"|high.low|scoop|quartered"
)
OF_OTHER_TABLES = r"spread(?!s? it)|pot.limit|jackpot drop|short.handed|at a short table"


@pytest.mark.sweep
def test_a_house_with_three_games_never_hears_of_the_other_two_or_of_other_tables(built):
    with few_questions():
        site = built("three games", house(THREE_GAMES), replace(LIVE, languages=(ENGLISH,))) / "en"
    paths = [*site.rglob("*.html"), *site.glob("*/data/*.js")]
    pages = {path.relative_to(site).as_posix(): text_of(path) for path in paths}
    assert {"glossary.html", "trace.html", "books.html", "ask.html"} <= pages.keys()
    assert matching(f"{OF_LOWS}|{OF_OTHER_TABLES}", pages) == {}
    assert matching(f"{OF_LOWS}|lowball", dict(shown_by_search(site))) == {}
    assert not [name for name in ("razz", "stud-8", "lows") if (site / name).exists()]


def test_a_razz_house_is_taught_no_high_hand_and_no_split_pot(tmp_path):
    tables = [{"game": "razz", "spread": [1, 5]}]
    pages = markdown_of(house({"games": ["razz"], "tables": tables}), tmp_path)
    assert {"lows/index", "lows/frequencies", "razz/card"} <= pages.keys()
    assert not [name for name in pages if name.startswith("hands/")]
    of_high = "royal|high hand|kicker|low card brings|lowest upcard|eight.or.better|scoop|low half"
    assert matching(f"{of_high}|small bet|pot.limit|no.limit", pages) == {}
    assert "three texts" not in pages["sources"]
    assert "Spread limit $1 to $5" in pages["razz/card"]


@pytest.mark.sweep
def test_an_eight_or_better_house_is_taught_no_razz(tmp_path):
    pages = markdown_of(house({"games": ["stud-8"]}), tmp_path)
    assert {"hands/index", "lows/index"} <= pages.keys()
    assert matching("razz|(nine|king) low|lowest board|lowest hand wins|lowest pair", pages) == {}


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_no_rule_that_is_left_out_ever_applies_in_play(seats):
    options = {"max-players": seats, "max-bets": "unlimited", "short-ante": "every-ante"}
    book = house(TWO_SEATS | {"seven-card": options}, "wsop-live-2024")
    random, fired = Random(seats), set()
    for _ in range(40):
        stacks = [random.choice((1, 2, 3, 9, 30, 500, 500)) for _ in range(seats)]
        hand = poker.start(book.seven_card, poker.Table(small_bet=4, big_bet=8, ante=2), stacks)
        deck = random.sample(DECK, len(DECK))
        while hand.phase is not poker.Phase.OVER:
            if hand.phase is poker.Phase.DEALING:
                hand = poker.deal_from(hand, deck)
            else:
                hand = poker.apply(hand, chosen_action(hand, random, WILD))
            fired |= {event.clause for event in hand.events}
    assert fired & unused_clauses(book, "seven-card") == set()
    assert ("pot.side-pots" in fired) == (seats > 2)


@pytest.mark.parametrize("allowed", [True, False])
def test_the_deal_after_a_free_fold_is_taught_only_where_one_is_allowed(allowed):
    rules = applicable_clauses(house({"seven-card": {"fold-without-bet": allowed}}), "seven-card")
    assert ("deal.after-free-fold" in rules) == allowed


def test_an_aside_whose_words_have_left_its_text_is_refused():
    aside = Aside(needs="jackpot", words=(" or a jackpot prize",))
    with pytest.raises(InputError, match="or a jackpot prize"):
        aside.require_in(["It does not touch the ante."], "x", "")
