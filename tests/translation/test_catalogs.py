"""The committed catalogs and features are complete, and are what the English generates."""

import re

import pytest

from stud.cases.features import FEATURES, shipped_features
from stud.i18n.catalogs import LOCALES, english_forms, entries
from stud.i18n.language import languages
from stud.messages import PLACEHOLDER, Message
from stud.translation.extract import catalogs
from stud.translation.features import translate_feature
from stud.translation.update import updated_catalog

ENGLISH, *OTHERS = languages()
each_language = pytest.mark.parametrize("language", OTHERS, ids=lambda language: language.code)


@pytest.fixture(scope="module")
def messages():
    return catalogs()


@each_language
def test_every_message_is_translated_with_its_placeholders_and_figures(messages, language):
    for message in (message for catalog in messages.values() for message in catalog):
        entry = entries(language.code).get(message.id)
        assert entry, message.id
        assert entry.english == english_forms(message), message.id
        for form in entry.forms:
            for pattern in (PLACEHOLDER, re.compile(r"\d+")):
                assert set(pattern.findall(form)) == set(pattern.findall(message.english)), (
                    message.id
                )


@each_language
def test_the_catalogs_are_up_to_date(messages, language):
    for name, catalog in messages.items():
        path = LOCALES / language.code / f"{name}.po"
        assert path.read_text(encoding="utf-8") == updated_catalog(path, catalog, language.code)


@each_language
def test_the_features_are_up_to_date(language):
    generated = {f.path.name: translate_feature(f, language) for f in shipped_features(ENGLISH)}
    committed = {
        p.name: p.read_text(encoding="utf-8") for p in (FEATURES / language.code).iterdir()
    }
    assert committed == generated


def test_an_update_marks_a_changed_entry_and_lends_no_translation_to_another(write):
    path = write("x.po", 'msgctxt "a"\nmsgid "pays 3 to 1"\nmsgstr "paga 3 para 1"\n')
    text = updated_catalog(
        path, [Message("a", "pays 2 to 1"), Message("b", "pays 3 to 1")], "pt_BR"
    )
    assert '#, fuzzy\nmsgctxt "a"\nmsgid "pays 2 to 1"\nmsgstr "paga 3 para 1"' in text
    assert 'msgctxt "b"\nmsgid "pays 3 to 1"\nmsgstr ""' in text
