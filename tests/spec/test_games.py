"""The registry of games, and a made-up game that is added by its file alone."""

import json
import os
import re
import shutil
import subprocess
import sys
from html import unescape
from typing import get_args

import pytest

from stud import InputError, load_rules
from stud.engine import poker
from stud.files.reading import DATA
from stud.hands.orders import ORDERS
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.concepts import Order, Structure
from stud.spec.games import GAMES, read_game
from stud.spec.usage import in_use

SIX_CARD = """
family = "stud"
position = 9
name = "Six-card stud"
summary = "Six cards each, two of them face down."
bring-in-order = "high"
opener-order = "high"
pot-orders = ["high"]
structures = ["fixed-limit", "no-limit"]
max-players = 8
ante-share = 0.25
bring-in-share = 0.5
no-limit-bring-in = 2
practice-tables = [{ small-bet = 4, big-bet = 8 }, { ante = 5 }]
streets = [
    { down = 2, up = 1, bet = "small" },
    { up = 1, burn = true, bet = "small", open-pair = true },
    { up = 1, burn = true, bet = "big" },
    { up = 1, burn = true, bet = "big" },
]
"""
LAST_CARD_DOWN = (
    SIX_CARD.replace("down = 2", "down = 1")
    .replace("max-players = 8", "max-players = 7")
    .replace("},\n]", '},\n    { down = 1, burn = true, bet = "big" },\n]')
)
# Words that are true only of another game.
FOREIGN = re.compile(
    r"seventh|seven cards|of seven|(five|seven)-card stud|common card|other two\b", re.IGNORECASE
)
# An adapter from before the game was added. It notes each game that it is sent.
OLDER_ADAPTER = """
from stud.adapters.serving import serve
from stud.conformance.protocol import OPERATIONS
from stud.conformance.reference import rule_on

def noting(request):
    with open("sent.txt", "a") as sent:
        print(request["game"], file=sent)
    return rule_on(request).answer

serve("stud-rules", ["five-card"], dict.fromkeys(OPERATIONS, noting))
"""


def test_the_games_come_in_the_order_that_their_files_give():
    assert list(GAMES) == ["caribbean", "seven-card", "five-card", "razz", "stud-8"]


@pytest.mark.parametrize(
    "ask",
    [
        lambda book: book.poker_rules("pineapple"),
        lambda book: book.option("pineapple", "max-bets"),
        lambda book: book.structures("pineapple"),
        lambda book: in_use(book, "pineapple"),
        lambda book: applicable_clauses(book, "pineapple"),
    ],
)
def test_an_unknown_game_is_an_error(ask):
    with pytest.raises(InputError, match="“pineapple”, which does not exist"):
        ask(load_rules())


def test_a_game_file_may_name_each_order_and_structure_that_the_engine_has():
    assert set(get_args(Order)) == ORDERS.keys()
    assert set(get_args(Structure)) == poker.STRUCTURES.keys()


def test_caribbean_stud_has_no_rules_for_the_stud_engine():
    with pytest.raises(InputError):
        load_rules().poker_rules("caribbean")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("down = 2", "down = 3", "streets.*do not describe"),
        ('up = 1, bet = "small"', 'up = 1, bet = "big"', "streets.*do not describe"),
        ("burn = true, ", "", "streets.*do not describe"),
        ("max-players = 8", "max-players = 9", "max-players.*too small"),
        ('opener-order = "high"', 'opener-order = "sideways"', "opener-order.*must be one of"),
        ('"no-limit"]', '"some-limit"]', "structures.*must be one of"),
        ('"stud"', '"draw"', "family.*must be one of"),
    ],
)
def test_a_game_that_the_clauses_do_not_describe_is_refused(write, old, new, complaint):
    path = write("six-card.toml", SIX_CARD.replace(old, new))
    with pytest.raises(InputError, match=complaint) as error:
        read_game(path)
    assert error.value.place == str(path)


@pytest.fixture(scope="module", params=[SIX_CARD, LAST_CARD_DOWN], ids=["two-first", "last-down"])
def project(request, tmp_path_factory):
    """A copy of the project with one more game file, and a house that deals only that game."""
    root = tmp_path_factory.mktemp("project")
    for folder in ("stud", "spec", "features/en", "docs/lessons", "locales"):
        shutil.copytree(DATA / folder, root / folder)
    (root / "spec/games/six-card.toml").write_text(request.param)
    (root / "house.toml").write_text('extends = "roberts"\ngames = ["six-card"]')
    return root


def stud(project, *words):
    env = os.environ | {"PYTHONPATH": str(project), "STUD_LANG": "en"}
    done = subprocess.run(
        [sys.executable, "-m", "stud", *words], cwd=project, env=env, capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def words_of(page):
    """Less the formulas, which are the same for every game and name what any of them has."""
    text = re.sub('(?s)<details class="stud-formula".*?</details>', "", page.read_text("utf-8"))
    return " ".join(unescape(re.sub("<[^>]*>", " ", text)).split())


@pytest.mark.sweep
def test_a_new_game_gets_true_pages_and_drills(project):
    stud(project, "site", "--out", "out", "--languages", "en", "--rules", "house.toml")
    folder = project / "out/en/six-card"
    rules = words_of(folder / "rules.html")
    assert "Sixth street" in rules
    assert "the best five of the cards" in rules
    assert "Bets in no limit" in rules
    # With no text of its own, a rule is filled in, or is taken from the book by analogy.
    page = (folder / "rules.html").read_text("utf-8").partition("</dl>")[2]
    assert set(re.findall(r"stud-standing-(\w+)", page)) == {"filled", "interpreted"}
    assert "applied by analogy" in words_of(folder / "floor.html")

    drills = {path.stem.removeprefix("drill-"): path for path in folder.glob("data/drill-*.js")}
    assert drills.keys() == {
        "name-the-hand", "best-five", "bring-in", "first-to-act", "betting", "side-pots",
        "first-to-show", "push-the-pot", "odd-chip", "irregularities", "mistakes", "take-the-rake",
    }  # fmt: skip
    assert all(path.read_text("utf-8").count('"steps"') > 20 for path in drills.values())

    files = [*folder.glob("*.html"), *folder.glob("data/*.js"), project / "out/en/book.html"]
    assert not [(path.name, m[0]) for path in files if (m := FOREIGN.search(words_of(path)))]


@pytest.mark.sweep
def test_a_new_game_gets_conformance_cases_that_the_reference_passes(project):
    stud(project, "conform", "--export", "suite", "--rules", "house.toml")
    cases = json.loads((project / "suite/cases.json").read_text("utf-8"))["cases"]
    operations = {case["request"]["op"] for case in cases}
    assert operations == {
        "compare", "bring-in", "first-to-act", "legal-actions", "play", "divide-pots", "deal",
    }  # fmt: skip
    words = ["conform", "--adapter", "reference", "--json", "--rules", "house.toml"]
    for more in ([], ["--fuzz", "30"]):
        report = json.loads(stud(project, *words, *more))
        assert report["passed"] == report["total"] > 0


@pytest.mark.sweep
def test_an_adapter_is_not_sent_a_game_that_it_did_not_declare(project):
    adapter = (sys.executable, "-c", OLDER_ADAPTER)
    (project / "two.toml").write_text('games = ["five-card", "six-card"]')
    stud(project, "conform", "--rules", "two.toml", "--only", "six-card,bring-in", "--", *adapter)
    assert set((project / "sent.txt").read_text().split()) == {"five-card"}
