"""`init`, `update` and `status`, in a translator's own folder."""

import shutil

import pytest

from stud.cli import translate
from stud.i18n.catalogs import LOCALES
from tests.translation.folders import borrow, edit, entries, set_entries


@pytest.fixture
def stud(run, tmp_path):
    return lambda *words: run(*words, "--locales", tmp_path / "mine")


@pytest.fixture
def german(stud, tmp_path):
    assert "glossary.po" in stud("translate", "init", "DE").out
    return tmp_path / "mine/de"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.sweep
def test_a_language_starts_from_its_code_and_works_while_partly_translated(stud, german):
    set_entries(german, **{"category.pair": "Paar", "step.folds": "Platz {seat} passt"})
    (status,) = stud("translate", "status", "--json").json
    assert (status["de"]["translated"], status["de"]["catalogs"]["play"]["translated"]) == (2, 1)
    assert "No native speaker" in stud("translate", "status").out
    assert stud("hand", "As Ad", "--lang", "de").out == "Hand 1: Paar, A♠ A♦\n"
    assert stud("check", "--lang", "de", "--json").json[0]["failed"] == 0
    assert stud("translate", "check").status == 0
    assert "has been started" in stud("translate", "init", "de").complaint
    (german / "language.toml").write_text("reviewed = true")
    assert "A native speaker has reviewed" in stud("translate", "status").out


@pytest.mark.sweep
def test_a_change_in_the_english_keeps_the_translation_and_the_earlier_english(stud, german):
    earlier = {"msgid": "one pair", "msgstr": "ein Paar", "tcomment": "Asked the pit."}
    set_entries(german, **{"category.pair": earlier})
    for _ in range(3):
        assert stud("translate", "status", "--json").json[0]["de"]["stale"] == 1
        assert ": pair," in stud("hand", "As Ad", "--lang", "de").out
        stud("translate", "update")
    entry = entries(german)["category.pair"]
    assert (entry.fuzzy, entry.previous_msgid, entry.msgid) == (True, "one pair", "pair")
    assert (entry.msgstr, entry.tcomment) == ("ein Paar", "Asked the pit.")
    assert entries(german)["category.two-pair"].msgstr == ""
    set_entries(german, **{"category.pair": {"flags": []}})
    stud("translate", "update")
    assert entries(german)["category.pair"].previous_msgid is None
    assert "ein Paar" in stud("hand", "As Ad", "--lang", "de").out


@pytest.mark.sweep
def test_an_entry_that_moves_or_goes_keeps_its_translation(stud, german):
    set_entries(
        german, **{"term.ante": "Grundeinsatz", "term.pot": {"msgctxt": "gone", "msgstr": "Topf"}}
    )
    (german / "site.po").write_bytes((german / "glossary.po").read_bytes())
    (german / "glossary.po").unlink()
    for _ in range(2):
        stud("translate", "update")
    assert "Grundeinsatz" in (german / "glossary.po").read_text("utf-8")
    assert (entries(german)["gone"].obsolete, entries(german)["gone"].msgstr) == (True, "Topf")
    assert entries(german)["term.pot"].msgstr == ""
    set_entries(german, gone={"msgctxt": "term.pot"})
    stud("translate", "update")
    assert (entries(german)["term.pot"].obsolete, entries(german)["term.pot"].msgstr) == (
        False,
        "Topf",
    )


def test_two_translations_of_one_entry_stop_an_update(stud, german):
    set_entries(german, **{"term.ante": "Grundeinsatz"})
    (german / "z.po").write_text('msgctxt "term.ante"\nmsgid "Ante"\nmsgstr "Einsatz"\n')
    before = contents(german)
    assert "also translated" in stud("translate", "update").complaint
    assert contents(german) == before


@pytest.mark.sweep
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editors_wrapping_mark_and_line_ends_do_no_harm(stud, tmp_path, encoding):
    folder = shutil.copytree(LOCALES / "ru", tmp_path / "mine/be")
    stud("translate", "update")
    before = contents(folder)
    edit(folder, lambda entry: vars(entry).update(occurrences=[("x.py", "1")]))
    for path in folder.glob("*.po"):
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    (status,) = stud("translate", "status", "--json").json
    assert status["be"]["translated"] == status["be"]["total"]
    stud("translate", "update")
    assert contents(folder) == before
    assert stud("translate", "update", "--json").json == [{"changed": []}]


@pytest.mark.sweep
def test_a_second_variety_is_an_overlay_that_can_be_trimmed_and_filled(stud, tmp_path):
    stud("translate", "init", "es-mx")
    folder = tmp_path / "mine/es_MX"
    assert "If left empty: pareja" in entries(folder)["category.pair"].comment
    set_entries(folder, **{"category.pair": "par", "category.flush": "color"})
    stud("translate", "update", "--trim")
    stud("translate", "update")
    assert list(entries(folder)) == ["category.pair"]
    said = stud("hand", "As Ad", "Ks 2d", "--lang", "es_MX").out
    assert "par," in said
    assert "carta alta" in said
    assert "not here" in stud("translate", "update", "es_AR").complaint
    set_entries(folder, **{"category.pair": ""})
    stud("translate", "update", "--trim")
    stud("translate", "update", "es_MX", "--fill")
    assert len(entries(folder)) > 3000


@pytest.mark.parametrize("code", ["pt_BR", "en"])
def test_a_house_overrides_a_term_and_its_files_and_json_stay_as_they_were(run, stud, write, code):
    write(f"mine/{code}/house.po", 'msgctxt "category.pair"\nmsgid "pair"\nmsgstr "duque"\n')
    assert "duque" in stud("hand", "As Ad", "--lang", code).out
    assert "duque" not in run("hand", "As Ad", "--lang", code).out
    shipped = next((LOCALES.parent / "features" / code).glob("01-*"))
    assert stud("check", shipped, "--json").json == run("check", shipped, "--json").json


def test_a_feature_is_read_in_its_language_without_a_header_or_under_an_overlays(run, write):
    for code, header in (("pt_BR", ""), ("es", ""), ("pt_BR", "# language: pt-PT")):
        text = next((LOCALES.parent / "features" / code).glob("01-*")).read_text("utf-8")
        body = text.split("\n", 1)[1].replace("Funcionalidade:", "Característica:")
        assert run("check", write("a.feature", f"{header}\n{body}")).status == 0


def test_bad_input_is_named(run, stud, write, tmp_path, monkeypatch):
    assert "mine: There is no such" in stud("translate", "status").complaint
    for code in ("xx", "../de", "klingon"):
        assert "is not the code of a language" in stud("translate", "init", code).complaint
    (tmp_path / "mine").mkdir()  # which an init that failed has not left behind
    assert "Start it with init" in stud("translate", "update").complaint
    borrow(tmp_path / "mine", "ru", "term.ante")
    write("mine/ru/language.toml", "reviewd = true")
    assert "Did you mean “reviewed”?" in stud("translate", "status").complaint
    (tmp_path / "mine/ru").rename(tmp_path / "mine/pt-br")
    assert "Did you mean “pt_BR”?" in stud("hand", "As").complaint
    monkeypatch.setattr(translate, "INSTALLED", True)
    assert "--locales" in run("translate", "init", "de").complaint


# As the first release wrote them: no page in the notes, and a catalog with a form for millions.
EARLIER = {
    "rules.po": """msgid ""
msgstr ""
"Project-Id-Version: stud-rules\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

# Asked the pit.
#. The rule book and the floor guide.
msgctxt "clause.hand.flush.text"
msgid "Five cards of one suit, not in sequence."
msgstr "Cinco cartas de um só naipe, fora de sequência."
""",
    "training.po": """msgid ""
msgstr ""
"Project-Id-Version: PROJECT VERSION\\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"
"Last-Translator: Translator 1\\n"
"Plural-Forms: nplurals=3; plural=(n == 0 || n == 1) ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;\\n"

msgctxt "course.name-the-hand.title"
msgid "Name the hand"
msgstr "Diga qual é a mão"

msgctxt "step.rows.cards"
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} naipe"
msgstr[1] "{count} de naipes"
msgstr[2] "{count} naipes"
""",
}


def test_catalogs_of_the_first_release_merge_under_one_plural_header(stud, write, tmp_path):
    for name, text in EARLIER.items():
        write(f"mine/pt_BR/{name}", text)
    assert [f["kind"] for f in stud("translate", "check", "--json").json[0]["faults"]] == [
        "plural-forms"
    ]
    stud("translate", "update")
    assert stud("translate", "check").status == 0
    merged = entries(folder := tmp_path / "mine/pt_BR")
    flush, cards = merged["clause.hand.flush.text"], merged["step.rows.cards"]
    assert (flush.tcomment, flush.fuzzy) == ("Asked the pit.", False)
    assert flush.msgstr == "Cinco cartas de um só naipe, fora de sequência."
    assert cards.msgstr_plural == {0: "{count} naipe", 1: "{count} naipes"}
    assert "{count} de naipes" in cards.tcomment
    written = "".join(path.read_text("utf-8") for path in folder.glob("*.po"))
    assert "Translator 1" in written
    assert "nplurals=3" not in written
    assert "YEAR-MO-DA" not in written
