"""Translations that say the opposite of their English."""

import pytest

from stud.i18n.catalogs import Locales
from stud.i18n.language import Language
from stud.translation.extract import messages
from stud.translation.meaning import MeaningCheck
from stud.translation.word_lists import empty_lists, english_lists, word_lists
from tests.translation.planted_meaning import CODES, measure

FLUSH = messages()["clause.hand.flush.text"]
PAYS = "The dealer pays the player."
# fmt: off
CASES = [
    ("es", "Suits do not break that tie.", "Los palos deshacen ese empate.", "negation"),
    ("es", "Suits break that tie.", "Los palos no deshacen ese empate.", "negation.added"),
    ("es", "Suits do not count. Ranks count.", "Los palos cuentan. Los valores no.", "negation"),
    ("es", "The player gets nothing.", "El jugador no recibe nada.", None),
    ("es", PAYS, "El jugador paga al crupier.", "opposite.swapped"),
    ("es", PAYS, "El crupier paga al jugador.", None),
    ("pt_BR", "The lowest card opens.", "A carta mais alta abre.", "opposite"),
    ("pt_BR", "The lowest card opens.", "A carta mais baixa abre.", None),
    ("pt_BR", "It goes in the pot.", "Entra no pote.", None),
    ("pt_PT", "Burn before the deal.", "Queime depois de distribuir.", "opposite"),
    ("ru", "Deal it face down.", "Сдайте её открытой.", "opposite"),
    ("ru", "Bet at least {amount}.", "Поставьте не больше {amount}.", "opposite"),
    ("ru", "Bet at least {amount}.", "Поставьте не меньше {amount}.", None),
    ("ru", "Nobody wins.", "Никто не выигрывает.", None),
    ("ru", "{first} and {last}", "{last} и {first}", None),
]
# fmt: on


@pytest.mark.parametrize(("code", "english", "translation", "kind"), CASES)
def test_a_change_of_meaning_is_found_and_a_true_translation_passes(
    code, english, translation, kind
):
    check = MeaningCheck(english_lists(), word_lists(Language(code)))
    found = [doubt.id for doubt in check.doubts(english, translation)]
    assert found[:1] == ([f"fault.{kind}"] if kind else [])


def test_a_users_language_has_its_own_lists_and_a_doubt_hides_nothing(run, write, tmp_path):
    def check():
        return run("translate", "check", "--locales", tmp_path, "--json").json[0]

    wrong = "Fünf Karten einer Farbe, in Folge."
    write("de/a.po", f'msgctxt "{FLUSH.id}"\nmsgid "{FLUSH.english}"\nmsgstr "{wrong}"\n')
    lists = write("de/meaning.toml", empty_lists())
    assert (check()["ok"], check()["meaning_unchecked"]) == (True, ["de"])
    lists.write_text('not = "Nicht; kein*"')
    assert [(f["kind"], f["entry"]) for f in check()["faults"]] == [("negation", FLUSH.id)]
    assert Language("de", locales=Locales(tmp_path)).say(FLUSH) == wrong
    lists.write_text('hihg = ["hoch"]')
    assert "Did you mean “high”?" in check()["faults"][0]["cause"]


@pytest.mark.sweep
@pytest.mark.parametrize("code", CODES)
def test_most_planted_faults_are_caught(code):
    made, caught, _ = measure(code, one_in=5)
    assert made.total() > 1000
    assert caught.total() > 0.6 * made.total()
