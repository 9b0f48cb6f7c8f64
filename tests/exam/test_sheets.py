"""`stud exam`, in a house of two games that sets 12 questions and a pass mark of 70%."""

import json
import re
from html import unescape

import pytest

from stud import load_rules
from stud.exam.sheets import exam_sheets
from stud.hands.cards import parse_cards
from stud.i18n.language import Language
from stud.training import exam
from stud.training.exam import fresh_paper
from stud.training.question import answer

HOUSE = """name = "R&D <room>"
edition = "2027-02"
games = ["caribbean", "seven-card"]
exam = { pass-mark = "70%", questions = 12, minutes = 9 }
"""


@pytest.fixture(autouse=True)
def nothing_published(monkeypatch):
    """Making a whole site's questions takes seconds, and test_fresh_papers.py covers it."""
    monkeypatch.setattr(exam, "published_ids", lambda *_: frozenset())


@pytest.fixture
def house(write):
    return write("house.toml", HOUSE)


@pytest.fixture
def written(run, house, tmp_path):
    def written(*words):
        outcome = run("exam", "--out", tmp_path / "out", "--rules", house, "--json", *words)
        pages = ((tmp_path / "out" / f"{n}.html").read_text("utf-8") for n in ("paper", "key"))
        return json.loads(outcome.out), *pages

    return written


def words_of(page):
    return " ".join(unescape(re.sub(r"(?s)<style>.*</style>|<[^>]+>", " ", page)).split())


def test_the_paper_and_the_key_have_the_houses_terms_and_one_id(written, tmp_path):
    said, paper, key = written()
    assert said["paper"] == str(tmp_path / "out" / "paper.html")
    assert said["key"] == str(tmp_path / "out" / "key.html")
    for page in (paper, key):
        for words in ("R&D <room>", "Edition 2027-02", "Questions: 12. Minutes: 9.", said["id"]):
            assert words in words_of(page)
        assert not re.search(r"<script|<room>|src=|href=\"(?!data:)", page)
    assert paper.count('<section class="question">') == 12
    assert "Right answers needed 9" in words_of(key)  # 70% of 12 is 8.4
    assert f"--seed {said['seed']}" in key
    assert str(said["seed"]) not in paper


def test_each_run_is_new_and_its_seed_makes_it_again_in_any_language(written):
    (first, paper, key), (second, *_) = written(), written()
    assert first["id"] != second["id"]
    assert written("--seed", first["seed"]) == (first, paper, key)
    said, russian, _ = written("--seed", first["seed"], "--lang", "ru")
    cards = re.compile(r">(\w+)<big>(.)")
    assert (said["id"], cards.findall(russian)) == (first["id"], cards.findall(paper))
    assert '<html lang="ru"' in russian


def test_each_game_has_its_own_currency_and_one_can_be_chosen(written):
    assert "$" in words_of(written("--seed", 1, "--game", "caribbean")[1])
    _, paper, key = written("--seed", 1, "--game", "seven-card")
    assert not re.search(r"\$|Caribbean", words_of(paper))
    assert "--seed 1 --game seven-card" in key


def test_the_paper_is_the_same_whatever_the_answers(house, monkeypatch):
    book = load_rules(house)
    true = exam_sheets(book, None, 5, Language("en"))

    def with_other_answers(*arguments):
        paper = fresh_paper(*arguments)
        for step in (step for _, question in paper for step in question.for_paper().steps):
            last = answer(step.options[-1]) if step.options else step.right[0]
            changes = {
                "right": [last],
                "reasons": step.reasons[:1],
                "tempting": (),
                "settled": (),
                "asides": {},
            }
            vars(step).update(changes, verdict=None, payout=False, clause="hand.order")
        return paper

    monkeypatch.setattr("stud.exam.sheets.fresh_paper", with_other_answers)
    false = exam_sheets(book, None, 5, Language("en"))
    assert false.paper == true.paper
    assert false.key != true.key


def test_the_keys_letters_are_those_of_the_paper(written):
    _, paper, key = written("--seed", 2)
    questions = paper.split('<section class="question">')[1:]
    lettered = re.findall(r"<th>(\d+)</th><td><b>(\w)</b>\. (?:“(.*?)” is|(.*?)</td>)", key)
    assert len(lettered) >= 3
    for number, letter, call, words in lettered:
        assert f">{letter}. {call or words}<".lower() in questions[int(number) - 1].lower()


def test_the_key_has_every_right_set_of_five(house, monkeypatch):
    book = load_rules(house)
    paper = fresh_paper(book, ["seven-card/best-five"], 30, 0)
    skill, question = next((s, q) for s, q in paper if q.steps[0].right[1:])
    monkeypatch.setattr("stud.exam.sheets.fresh_paper", lambda *_: [(skill, question)])
    (cell,) = re.findall("<th>1</th><td>(.*?)</td>", exam_sheets(book, None, 0, Language("en")).key)
    fives = {frozenset(parse_cards(five.replace("·", ""))) for five in re.split(", | or ", cell)}
    assert fives == set(question.steps[0].right)


@pytest.mark.parametrize("name", ["paper.html", "key.html"])
def test_a_file_of_the_users_is_not_overwritten(run, write, name):
    mine = write(f"out/{name}", "mine")
    assert "would be overwritten" in run("exam", "--out", mine.parent).complaint
    assert [path.read_text() for path in mine.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("words", "named"), [(["--game", "razz"], "razz"), (["--seed", "1.5"], "--seed")]
)
def test_a_bad_option_writes_nothing(run, house, tmp_path, words, named):
    assert named in run("exam", "--out", tmp_path / "out", "--rules", house, *words).complaint
    assert not (tmp_path / "out").exists()
