"""A language that holds only what staff read."""

import pytest

from stud.translation.extract import messages
from stud.translation.page_map import PageMap, book_digest, english_digest
from tests.translation.folders import entries, set_entries

FLUSH, STRAIGHT, CALLED = "clause.hand.flush.text", "clause.hand.straight.text", "event.called"


@pytest.fixture
def stud(run, tmp_path):
    return lambda *words: run("translate", *words, "--locales", tmp_path / "mine")


@pytest.fixture
def surveys(monkeypatch):
    """A stand-in for the survey, with the name of each book that it was asked about."""
    asked = []

    def survey(book):
        asked.append(book.name)
        pages = {
            "*": {"page.home"},
            "razz/rules.html": {FLUSH},
            "razz/drill-betting.html": {CALLED, *([STRAIGHT] if book.name == "Later" else [])},
            "sources.html": {"page.sources"},
        }
        said = {page: frozenset(ids) for page, ids in pages.items()}
        return PageMap(said, english_digest(), book_digest(book))

    monkeypatch.setattr("stud.site.survey.survey", survey)
    return asked


def held(folder):
    return {id for id in entries(folder) if not id.startswith("number.") and ".also" not in id}


def test_a_houses_staff_language_follows_its_rules_and_says_which_pages_are_complete(
    stud, write, surveys, tmp_path
):
    house, german = write("house.toml", 'name = "First"'), tmp_path / "mine/de"
    stud("init", "de", "--for", "staff", "--rules", house)
    assert held(german) == {"page.home", FLUSH, CALLED}
    assert "\nPage: razz/drill-betting.html\n" in entries(german)[CALLED].comment
    set_entries(german, **{"page.home": "Start", FLUSH: "Fünf Karten einer Farbe, nicht in Folge."})
    status = stud("status", "--json").json[0]["de"]
    assert status["words_translated"] == 1 + 8
    assert {page: found["complete"] for page, found in status["pages"].items()} == {
        "razz/rules.html": True,
        "razz/drill-betting.html": False,
    }
    assert "Complete pages: 1 of 2.\n    razz/rules.html\n" in stud("status").out
    assert stud("update", "--json").json == [{"changed": []}]
    assert surveys == ["First"]

    house.write_text('name = "Later"')
    stud("update")
    assert held(german) == {"page.home", FLUSH, CALLED, STRAIGHT}
    house.unlink()
    assert stud("status").status == 0
    (german / "pages.json").write_text("{")
    assert "Name them with --rules" in stud("update").complaint


@pytest.mark.sweep
def test_a_staff_language_grows_to_the_whole_and_back_and_loses_nothing(stud, tmp_path):
    german = tmp_path / "mine/de"
    stud("init", "de", "--for", "staff")
    staff = set(entries(german))
    assert FLUSH in staff
    assert not any(id.startswith(("audit.", "help.", "reading.")) for id in staff)
    set_entries(german, **{FLUSH: {"msgstr": "Fünf Karten", "tcomment": "Asked the pit."}})
    stud("update", "--for", "all")
    assert set(entries(german)) == set(messages())
    set_entries(german, **{"help.usage": "Aufruf"})
    stud("update", "--for", "staff")
    now = entries(german)
    assert set(now) == {*staff, "help.usage"}
    assert (now[FLUSH].msgstr, now[FLUSH].tcomment) == ("Fünf Karten", "Asked the pit.")
    assert now["help.usage"].msgstr == "Aufruf"


def test_a_wrong_audience_is_named_and_leaves_nothing(stud, tmp_path):
    assert "Did you mean “staff”?" in stud("init", "de", "--for", "staf").complaint
    assert "nowhere.toml" in stud("init", "de", "--rules", "nowhere.toml").complaint
    assert not (tmp_path / "mine").exists()
