"""`stud translate word`, which puts a house's own word in the place of another."""

import pytest

from stud.i18n.catalogs import LOCALES, Locales
from stud.i18n.language import Language
from stud.translation.extract import messages
from tests.translation.folders import entries

SHIPPED_FEATURE = LOCALES.parent / "features/en/20-caribbean-decisions.feature"


@pytest.fixture
def stud(run, tmp_path):
    (tmp_path / "mine").mkdir()
    return lambda *words: run(*words, "--locales", tmp_path / "mine")


@pytest.mark.sweep
def test_the_backbet_becomes_the_bet_and_scenarios_in_either_wording_still_run(
    stud, write, tmp_path
):
    stud("translate", "word", "en", "BackBet", "Bet")
    english = Language("en", locales=Locales(tmp_path / "mine"))
    left = {id for id, message in messages().items() if "BackBet" in english.template(message)}
    assert all(id.startswith(("sheet.", "search.")) or id.endswith(".also") for id in left)
    assert "term.backbet.also" in left
    plays = messages()["event.spot-plays"].given(spot=2, amount=20)
    assert english.say(plays) == "Spot 2 plays, with a Bet of 20."
    assert stud("translate", "check").status == 0

    old = SHIPPED_FEATURE.read_text("utf-8")
    own = write("own.feature", old.replace("the BackBet on spot", "the Bet on spot"))
    assert stud("check", SHIPPED_FEATURE).status == stud("check", own).status == 0
    (second,) = stud("translate", "word", "en", "Bet", "Wager", "--json").json
    assert "step.backbet" in second["kept"]
    assert stud("check", own).status == 0


@pytest.mark.sweep
def test_an_inflected_word_and_one_in_another_sense_are_listed_and_left(stud, tmp_path):
    (outcome,) = stud("translate", "word", "ru", "Бет", "Плей", "--json").json
    assert outcome["changed"]["term.backbet"] == "Плей"
    assert " плей " in outcome["agreement"]["step.backbet.prompt"]
    assert (
        "по бету"
        in outcome["inflected"][inflected := "formal.caribbean.claim.keeps-to-the-maximum"]
    )
    assert not {inflected, *outcome["other_sense"]} & entries(tmp_path / "mine/ru").keys()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("Backgammon", "Bet", "No entry of this language has “Backgammon”"),
        ("Kicker", "{seat}", "is not a word"),
        pytest.param("Kicker", "Card 2", "The numbers differ", marks=pytest.mark.sweep),
    ],
)
def test_a_word_that_cannot_be_used_changes_nothing(stud, tmp_path, old, new, complaint):
    assert complaint in stud("translate", "word", "en", old, new).complaint
    assert list((tmp_path / "mine").iterdir()) == []


def test_the_shipped_catalogs_are_never_changed(run):
    assert "--locales" in run("translate", "word", "es", "bote", "pozo").complaint
