"""How to play follows one hand, which is true in any house and gives no hidden card away."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from stud import load_rules, parse_cards
from stud.i18n.language import Language
from stud.site.lesson_hand import lesson_hand
from stud.site.script_data import as_json
from stud.spec.books import built_in_books, extend
from stud.spec.games import GAMES, STUD_GAMES
from stud.training.how_to_play import hand_scripts, house_how_to_play
from tests.site.conftest import EACH_GAME, LIVE_SAMPLE, SAMPLE

ENGLISH = Language("en")
SMALL_PHONE = {"width": 360, "height": 640}


def house(own):
    return extend(load_rules(), own, "house", "")


def every_stud_table(table, **options):
    tables = [{"game": game, **table} for game in STUD_GAMES]
    return {"tables": tables, **dict.fromkeys(STUD_GAMES, options)}


HOUSES = {
    **{name: name for name in built_in_books()},
    "contrary": Path(__file__).with_name("contrary.toml"),
    "sample": SAMPLE,
    "live": LIVE_SAMPLE,
    "two seats": every_stud_table({"no-limit": True, "ante": 5}, **{"max-players": 2})
    | {"caribbean": {"seats": 2}},
    "no spread": every_stud_table({"spread": [5, 5], "rake": "10%"}) | {"caribbean": {"seats": 1}},
    "full bring-in": every_stud_table({"small-bet": 4, "big-bet": 8, "ante": 50, "bring-in": 4}),
}


def scenes_of(book, game):
    """Each scene in order, as its stage, its picture and its words."""
    return [
        (stage, json.loads(as_json(scene.picture, ENGLISH)), ENGLISH.say(tuple(scene.story)))
        for stage, scenes in lesson_hand(book, game).items()
        for scene in scenes
    ]


@pytest.mark.parametrize("name", HOUSES)
def test_the_hand_reaches_the_pot_and_shows_no_card_before_its_time(name):
    rules = HOUSES[name]
    book = house(rules) if isinstance(rules, dict) else load_rules(rules)
    for game in book.games:
        scenes, script = scenes_of(book, game), hand_scripts()[game]
        dealt = [parse_cards(seat.cards) for seat in script.seats]
        if game == "caribbean":
            until = {"showdown": parse_cards(script.dealer)[1:], "pot": dealt[2], None: dealt[1]}
        else:
            down = (0,) if game == "five-card" else (0, 1, 6)
            first, second, folded = ([cards[at] for at in down] for cards in dealt)
            until = {"showdown": first + second, None: folded}
        for stage, picture, words in scenes:
            until.pop(stage, None)
            drawn = {c[:2] for p in (picture["dealer"], *picture["seats"]) for c in p["cards"]}
            hidden = [card for cards in until.values() for card in cards]
            assert [c for c in hidden if repr(c) in drawn or c.symbol in words] == [], (game, stage)
            assert words, (game, stage)
        assert (stage, picture["seats"][0]["state"]) == ("pot", "won")
        shown = [stage for section in house_how_to_play(book, game) for stage in section.shows]
        told = [*dict.fromkeys(stage for stage, *_ in scenes)]
        assert told in (shown, shown[1:]), game


@pytest.mark.parametrize(
    ("game", "own", "said"),
    [
        # 3 antes of 5, then 3 × 20, 2 × 20, 2 × 40, a checked round and 2 × 80.
        ("seven-card", {}, "Seat 1 has the best hand and wins 355."),
        ("razz", {}, "Seat 3 has the highest upcard, K♣."),
        ("stud-8", {}, "high: 178 for high and 177 for low"),
        ("five-card", {}, "Seat 3 has the lowest upcard, 3♠."),
        ("five-card", {"five-card": {"high-card-brings-in": True}}, "Seat 1 brings it in"),
        # 3 antes of 1, then 3 × 4, 2 × 4, 2 × 8 and 2 × 16 make 71, of which 10% is over the cap.
        (
            "seven-card",
            every_stud_table(
                {"small-bet": 4, "big-bet": 8, "ante": 1, "rake": "10%", "rake-cap": 5}
            ),
            "Seat 1 has the best hand and wins 66.",
        ),
        ("caribbean", {"caribbean": {"min-ante": 25, "pays": {"two-pair": 3}}}, "$50 × 3 = $150"),
    ],
)
def test_the_hand_is_played_by_the_houses_rules_at_its_table(game, own, said):
    assert said in " ".join(words for *_, words in scenes_of(house(own), game))


def test_a_table_with_no_ante_is_not_shown_one():
    book = house(every_stud_table({"spread": [1, 5]}))
    assert next(iter(lesson_hand(book, "razz"))) == "deal"


def test_no_hand_has_a_card_twice():
    for game in GAMES:
        script = hand_scripts()[game]
        cards = " ".join([script.dealer, *(seat.cards for seat in script.seats)]).split()
        assert len(cards) == len(set(cards)), game


@pytest.mark.parametrize("game", EACH_GAME)
def test_a_phone_opens_on_a_picture_and_each_step_has_one_over_its_folded_rules(page, site, game):
    page.set_viewport_size(SMALL_PHONE)
    page.goto((site / "ru" / game / "index.html").as_uri())
    expect(page.locator(".stud-felt").first).to_be_in_viewport(ratio=1)
    steps = page.locator(".stud-lesson-step")
    whole = page.locator(".stud-lesson-step:has(.stud-felt):has(details .stud-quote)")
    assert steps.count() == whole.count() == (4 if game == "caribbean" else 7)
    expect(page.locator(".stud-quote:visible")).to_have_count(0)
    steps.last.locator("summary").click()
    expect(steps.last.locator(".stud-quote").first).to_be_visible()
    page.goto(f"{page.url}#aim")
    expect(page.locator("#aim > p").first).to_be_in_viewport()
