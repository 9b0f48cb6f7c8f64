"""What the search finds. The site's own scripts are run in Node."""

import json
import shutil
from functools import cache

import pytest

from stud import load_rules
from stud.errors import InputError
from stud.i18n.catalogs import Locales
from stud.i18n.language import Language
from stud.site.content import Content, game_part
from stud.site.script_data import as_json
from stud.site.search import search_index
from stud.spec.clauses import clauses
from stud.spec.search import questions, search_messages
from tests.site.conftest import CODES, SAMPLE
from tests.site.searching import PHRASES, answers, clauses_in, phrases_in, tally

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node was not found on PATH.")

STUD, CARIBBEAN = "seven-card", "caribbean"


@cache
def content_of(house):
    book = load_rules(house)
    return Content(book, [game_part(book, game, {}) for game in book.games], [], None, {}, [])


def index_in(language, house=None):
    return json.loads(as_json(search_index(content_of(house), language, []), language))


@cache
def index(code):
    return index_in(Language(code))


def first_found(index, queries):
    return [next(iter(clauses_in(answer)), None) for answer in answers(index, queries)]


def test_every_clause_has_questions_in_every_language():
    assert {each.clause for each in questions() if not each.rows} == clauses().keys()
    for language in map(Language, CODES[1:]):
        assert [
            m.id for m in search_messages() if not language.locales.tries(language.code, m)
        ] == []


def test_a_question_for_a_row_that_does_not_exist_is_refused(tmp_path):
    (tmp_path / "questions.toml").write_text(
        '[clauses]\n[[cases]]\nclause = "irregular.joker"\nrows = ["replced"]\nasked = ["x"]\n'
    )
    with pytest.raises(InputError, match="replced"):
        questions(tmp_path)


FIRST = {
    "en": [
        ("dealer six cards", CARIBBEAN, "irregular.dealer-miscount"),
        ("croupier has 6 cards", CARIBBEAN, "irregular.dealer-miscount"),
        ("dealer dealt the player six cards", CARIBBEAN, "irregular.player-miscount"),
        ("player beats dealer", CARIBBEAN, "caribbean.win"),
        ("dealer beats player", CARIBBEAN, "caribbean.loss"),
        ("misdael", STUD, "irregular.misdeal"),
        ("out of trun", STUD, "irregular.out-of-turn"),
        ("sandbag", STUD, "betting.check-raise"),
        ("who acts first", STUD, "opening.best-board"),
        ("who acts first", "razz", "opening.lowest-board"),
        ("who acts first", "", "opening.best-board"),
        ("who acts first", "no such game", "opening.best-board"),
        ("razz bring in", STUD, "bring-in.highest-card"),
        ("odd chip", "razz", "pot.odd-chip-low"),
        ("hand rankings", "razz", "low.order"),
        ("spread limit raise", STUD, "betting.spread-raise"),
        ("#all-in.half-bet", CARIBBEAN, "all-in.half-bet"),
        ("irregular.boxed", STUD, "irregular.boxed-card"),
        ("xyzzy", STUD, None),
        ("constructor __proto__", "constructor", None),
        ("", STUD, None),
    ],
    "pt_BR": [
        ("banca com carta a mais", CARIBBEAN, "irregular.dealer-miscount"),
        ("crupie com 6 cartas", CARIBBEAN, "irregular.dealer-miscount"),
        ("quem fala primeiro", STUD, "opening.best-board"),
        ("mao morta", STUD, "irregular.dead-hand"),
    ],
    "pt_PT": [
        ("o baralhador encravou", CARIBBEAN, "irregular.shuffler-fault"),
        ("banca com seis cartas", CARIBBEAN, "irregular.dealer-miscount"),
    ],
    "ru": [
        ("у крупье 6 карт", CARIBBEAN, "irregular.dealer-miscount"),
        ("неверный брингин", STUD, "irregular.wrong-bring-in"),
        ("кто ставит бринг-ин", "", "bring-in.lowest-card"),
        ("побочными банками", STUD, "pot.side-pots"),
    ],
    "es": [
        ("abrio quien no debia", STUD, "irregular.wrong-bring-in"),
        ("errores de reparto", STUD, "irregular.misdeal"),
    ],
}  # fmt: skip


@pytest.mark.sweep
@pytest.mark.parametrize("code", FIRST)
def test_a_phrase_finds_its_rule_first(code):
    found = first_found(index(code), [(query, game) for query, game, _ in FIRST[code]])
    assert found == [clause for *_, clause in FIRST[code]]


# Of 40 phrases a language: found first, and in the first three. docs/search.md has these figures.
HELD_OUT = {"en": (45, 50), "pt_BR": (46, 50), "ru": (49, 49), "es": (45, 49)}
# Rewording a clause can move a phrase that is a close call.
LEEWAY = 1


@pytest.mark.sweep
@pytest.mark.parametrize("code", CODES)
def test_phrases_that_were_never_tuned_on_find_their_rules(code):
    counts = tally(index(code), phrases_in(PHRASES / "held-out/d.toml", code))
    first, three = HELD_OUT[code]
    assert counts["phrases"] == 50
    assert counts["first"] >= first - LEEWAY
    assert counts["three"] >= three - LEEWAY


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["tuning/a.toml", "held-out/b.toml", "held-out/c.toml"])
def test_nine_in_ten_of_the_other_phrases_find_their_rules_first(name):
    counts = [tally(index(code), phrases_in(PHRASES / name, code)) for code in CODES]
    assert (
        sum(each["first"] for each in counts) >= 0.9 * sum(each["phrases"] for each in counts) > 0
    )


@pytest.mark.sweep
def test_a_result_has_the_case_that_was_asked_about_with_its_conditions():
    queries = [("two boxed cards", STUD), ("boxed card", STUD)]
    two, one = (answer["rules"][0] for answer in answers(index("en"), queries))
    assert "misdeal" in two["ruling"]["says"]
    assert one["ruling"]["says"].startswith("The card counts for nothing.")
    assert two["oneOfSeveral"]
    assert two["ruling"]["when"] != one["ruling"]["when"] != []


@pytest.mark.sweep
def test_a_houses_own_clause_is_found():
    own = index_in(Language("en"), SAMPLE.with_name("house-2027-02.toml"))
    assert first_found(own, [("guy on his phone", STUD)]) == ["house.phones"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("code", "id", "words", "query", "clause"),
    [
        ("es", "clause.pot.odd-chip.also", "la yapa", "yapa", "pot.odd-chip"),
        ("es", "search.asked.pot.rake", "la mordida", "mordida", "pot.rake"),
        ("de", "search.word.dealer", "Geber*", "Gebers 6", "irregular.dealer-miscount"),
    ],
)
def test_a_users_catalog_adds_to_the_search(tmp_path, code, id, words, query, clause):
    (tmp_path / code).mkdir()
    english = {m.id: m for m in (*search_messages(), clauses()["pot.odd-chip"].also)}[id].english
    (tmp_path / code / "own.po").write_text(
        f'msgctxt "{id}"\nmsgid "{english}"\nmsgstr "{words}"\n'
    )
    own = index_in(Language(code, locales=Locales(tmp_path)))
    assert first_found(own, [(query, "")]) == [clause]
