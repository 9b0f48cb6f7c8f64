"""The shipped features, in every language, under pytest-bdd."""

from contextlib import suppress
from functools import cache

import pytest
from pytest_bdd import parsers, scenarios, step

from stud import InputError, load_rules
from stud.cases.features import FEATURES
from stud.cases.model import Step
from stud.cases.phrasebook import matching, phrasebook
from stud.cases.run import Mismatch, Run
from stud.cases.runner import perform, require_no_refusal
from stud.i18n.language import Language, languages

LANGUAGES = [language for language in languages() if (FEATURES / language.code).is_dir()]


@cache
def reading(text):
    for language in LANGUAGES:
        for template, texts in matching(text, language).items():
            with suppress(InputError):
                return Step(template, phrasebook(language)[template].read(texts))
    return None


class AnyPhrase(parsers.StepParser):
    """One parser for all the phrases, since pytest-bdd looks each of its own up for every step."""

    def parse_arguments(self, name):
        return {"written": reading(name)}

    def is_matching(self, name):
        return reading(name) is not None


@pytest.fixture
def table():
    run = Run(load_rules())
    yield run
    require_no_refusal(run)


@step(AnyPhrase("any known step"))
def take(table, written):
    try:
        perform(table, written)
    except Mismatch as mismatch:
        pytest.fail(Language("en").say(mismatch.message))


scenarios(str(FEATURES / "en"))
IN_ENGLISH = set(globals())
scenarios(*(str(FEATURES / language.code) for language in LANGUAGES if language.code != "en"))
for name in set(globals()) - IN_ENGLISH:
    if name.startswith("test_"):
        pytest.mark.sweep(globals()[name])
