"""The committed catalogs and features are complete, and are what the English generates."""

import os
import re
import shutil
import subprocess
from itertools import combinations

import pytest

from stud.audit.logs import words
from stud.i18n.catalogs import LOCALES, SHIPPED
from stud.i18n.language import Language, languages
from stud.messages import PLACEHOLDER
from stud.translation.extract import messages
from stud.translation.merge import Merge, template_texts
from stud.translation.page_map import TEMPLATES, english_digest, shipped_page_map
from stud.translation.status import count, required
from stud.translation.update import feature_texts, under
from tests.translation.folders import entries

each_language = pytest.mark.parametrize("language", languages()[1:], ids=lambda each: each.code)


def test_each_language_is_complete_and_says_that_it_is_unreviewed(run):
    (status,) = run("translate", "status", "--json").json
    assert list(status) == ["es", "pt_BR", "pt_PT", "ru"]
    for code, found in status.items():
        assert (found["translated"], found["stale"]) == (found["total"], 0), code
        assert found["words_translated"] == found["words"] == found["words_in_all"], code
        assert all(page["complete"] for page in found["pages"].values()), code
        assert (found["model_translated"], found["reviewed"]) == (True, False)


@each_language
def test_the_catalogs_and_features_are_what_an_update_leaves(language):
    laid_over = under(language.code, SHIPPED)
    texts = Merge(LOCALES / language.code, laid_over, trim=True).texts()
    for path, text in (texts | ({} if laid_over else feature_texts(language))).items():
        assert (path.read_text("utf-8") if path.exists() else "") == text, path


@pytest.mark.sweep
def test_the_templates_are_what_an_update_leaves():
    assert shipped_page_map().english == english_digest()
    for path, text in template_texts(shipped_page_map()).items():
        assert path.read_text("utf-8") == text, path


def test_staff_read_under_half_of_the_words():
    staff = [message for message in required() if message.id in shipped_page_map().staff]
    english = Language("en")
    assert 0.25 < count(staff, english).words / count(required(), english).words < 0.5


def test_msgfmt_has_no_warning_and_a_language_has_one_plural_header():
    for language in languages()[1:]:
        texts = (path.read_text("utf-8") for path in (LOCALES / language.code).glob("*.po"))
        assert len({re.search('(?m)^"Plural-Forms: .*', text)[0] for text in texts}) == 1
    if not shutil.which("msgfmt"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("gettext is not installed.")
    for path in (*LOCALES.glob("*/*.po"), *TEMPLATES.glob("*.pot")):
        done = subprocess.run(["msgfmt", "-c", "-o", os.devnull, path], capture_output=True)
        assert (done.returncode, done.stderr) == (0, b""), path


def test_european_portuguese_is_a_small_overlay():
    assert SHIPPED.lineage("pt_PT") == ["pt_PT", "pt_BR"]
    assert 0 < len(entries(LOCALES / "pt_PT")) < len(messages()) / 3


def test_each_entry_has_its_rule_its_placeholders_and_an_example_in_its_note():
    notes = {id: entry.comment for id, entry in entries(LOCALES / "ru").items()}
    for id, message in ((message.id, message) for message in required()):
        names = PLACEHOLDER.findall(message.english)
        assert all(f"{{{name}}}: " in notes[id] for name in names), id
        assert ("\nExample: " in notes[id]) == bool(names), id
        assert "\nRule: " in notes[id] or not id.startswith(("clause.", "statement.")), id
    for id, note in notes.items():
        place = re.search(r"(?m)^(Page|Page, under other rules|Command): (.+)$", note)
        assert place, id
        assert place[1] != "Page" or place[2] in shipped_page_map().pages, id
    assert "\nPage: caribbean/rules.html" in notes["clause.caribbean.pay-table.text"]
    assert "\nCommand: stud audit" in notes["audit.backbet"]
    assert "Rule: betting.call\n" in notes["event.called"]


def test_no_word_of_a_log_has_two_meanings_among_the_languages():
    decisions = words.PLAY, words.FOLD, words.PLAY_OR_FOLD, words.VOID, words.DEAD
    for group in (words.COLUMNS.values(), decisions, (words.YES, words.NO)):
        for one, other in combinations(group, 2):
            assert not words.words_of(one, SHIPPED) & words.words_of(other, SHIPPED), (one, other)
