"""Each kind of fault is planted, and must be found at its entry."""

import pytest

from stud.i18n.catalogs import LOCALES, Locales
from stud.i18n.language import Language
from stud.translation.extract import messages
from stud.translation.update import start
from tests.translation.folders import borrow, entries, set_entries

SHIPPED = {code: entries(LOCALES / code) for code in ("pt_BR", "ru", "es")}
# fmt: off
PLANTED = [
    ("placeholder", "pt_BR", "event.called", "{amount}", "tudo"),
    ("placeholder", "pt_BR", "event.called", "{amount}", "{amount} {pot}"),
    ("placeholder", "pt_BR", "event.called", "{amount}", "{valor}"),
    ("placeholder", "pt_BR", "event.called", "{amount}", "{amount.__class__}"),
    ("number", "ru", "hands.size", "7", "8"),
    ("number", "pt_BR", "odds.simple", "simples", "simples ٣"),
    ("order", "ru", "hands.size", "от 1 до 7", "от 7 до 1"),
    ("card", "pt_BR", "strategy.ace-king", "A-K", "A-Q"),
    ("card", "es", "term.suit.meaning", "♦", "♥"),
    ("flag", "ru", "odds.cards", "--up", "--вверх"),
    ("term", "pt_BR", "odds.fold", "desiste", "pede mesa"),
    ("term", "ru", "odds.fold", "пасует", "отвечает чеком"),
    ("term", "es", "event.folded", "se retira", "pasa"),
    ("term", "pt_BR", "odds.of-five", "cinco", "seis"),
    ("term", "ru", "odds.thumb", "валет", "король"),
    ("term", "pt_BR", "strategy.pair", "par", "trinca"),
    ("negation", "es", "clause.hand.flush.text", "no ", ""),
    ("negation", "ru", "odds.fold", "пасует", "не пасует"),
    ("opposite", "pt_BR", "odds.fold", "jogador", "dealer"),
    ("markup", "pt_BR", "odds.simple", "simples", "<img src=x onerror=alert()>"),
    ("markup", "pt_BR", "odds.simple", "simples", "{{ config }}"),
    ("markup", "pt_BR", "odds.simple", "simples", "[aqui](outra.html)"),
    ("same", "pt_BR", "step.checks", None, SHIPPED["pt_BR"]["step.folds"].msgstr),
    ("same", "ru", "term.fold", None, "Чек"),
    ("keyword", "pt_BR", "gherkin.given", None, "Supondo"),
    ("feature", "pt_BR", "heading.cards", None, "cartas>"),
]
# fmt: on


def found_in(run, folder):
    outcome = run("translate", "check", "--locales", folder, "--json")
    assert outcome.status == (not outcome.json[0]["ok"])
    return outcome.json[0]["faults"]


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "code", "id", "old", "new"), PLANTED)
def test_a_planted_fault_is_found_with_its_file_and_entry(run, tmp_path, kind, code, id, old, new):
    folder, text = borrow(tmp_path, code, id), SHIPPED[code][id].msgstr
    assert old is None or old in text
    set_entries(folder, **{id: text.replace(old, new) if old else new})
    found = [f for f in found_in(run, tmp_path) if (f["kind"], f["entry"]) == (kind, id)]
    assert found
    assert found[0]["place"].startswith(f"{folder / 'mine.po'}:")
    if kind in ("placeholder", "number", "card"):
        assert Language(code, locales=Locales(tmp_path)).template(messages()[id]) == text


def test_a_term_is_known_in_a_form_that_the_stemmer_misses(run, tmp_path):
    german = {"term.fold": "Passen", "term.check": "Schieben", "step.folds": "Platz {seat} schiebt"}
    set_entries(start("de", Locales(tmp_path)), **german)
    assert [(f["kind"], f["entry"]) for f in found_in(run, tmp_path)] == [("term", "step.folds")]


def test_a_move_that_spoils_a_list_of_moves_is_found_at_the_step(run, tmp_path):
    set_entries(borrow(tmp_path, "pt_BR", "move.fold"), **{"move.fold": "desistir ou correr"})
    (fault,) = found_in(run, tmp_path)
    assert "desistir" in fault["cause"]
    assert "{moves}" in messages()[fault["entry"]].english


@pytest.mark.parametrize(
    "forms", [{0: "{count} игрок", 1: "{count} игрока"}, {0: "{count}", 1: "", 2: "{count}"}]
)
def test_a_missing_plural_form_is_found(run, tmp_path, forms):
    set_entries(
        borrow(tmp_path, "ru", "event.seated"), **{"event.seated": {"msgstr_plural": forms}}
    )
    assert [(f["kind"], f["entry"]) for f in found_in(run, tmp_path)] == [
        ("plural", "event.seated")
    ]


def test_a_doubt_can_be_accepted_and_a_wrong_digit_cannot(run, tmp_path):
    folder = borrow(tmp_path, "pt_BR", "odds.fold")
    set_entries(folder, **{"odds.fold": "O jogador pede mesa"})
    assert "“accept: term”" in run("translate", "check", "--locales", tmp_path).out
    set_entries(folder, **{"odds.fold": {"tcomment": "accept: term, number"}})
    assert found_in(run, tmp_path) == []
    set_entries(folder, **{"odds.fold": "2 jogadores desistem"})
    assert [f["kind"] for f in found_in(run, tmp_path)] == ["number"]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('msgctxt "a"\nmsgid "b"\nmsgstr "c\n', "x.po:3", "Check its quotes"),
        ('msgctxt "a"\nmsgstr "c"\n', "x.po:2", "Check its quotes"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n+5;\\n"\n', "x.po", "is no rule"),
    ],
)
def test_a_damaged_catalog_is_named_by_every_command(run, write, tmp_path, text, place, cause):
    path = write("de/x.po", text)
    (fault,) = found_in(run, tmp_path)
    assert fault["place"].endswith(place)
    assert cause in fault["cause"]
    assert cause in run("hand", "As", "--locales", tmp_path, "--lang", "de").complaint
    assert cause in run("translate", "update", "--locales", tmp_path).complaint
    assert path.read_text() == text
