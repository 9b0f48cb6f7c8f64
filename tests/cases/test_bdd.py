"""The shipped features, in every language, under pytest-bdd."""

import pytest
from pytest_bdd import parsers, scenarios, step

from stud import InputError, load_rules
from stud.cases.features import FEATURES
from stud.cases.model import Step
from stud.cases.phrasebook import phrasebook
from stud.cases.run import Mismatch, Run
from stud.cases.runner import perform, require_no_refusal
from stud.i18n.language import Language, languages


class PhraseParser(parsers.StepParser):
    def __init__(self, phrase):
        super().__init__(f"{phrase.language.code}: {phrase.template}")
        self.phrase = phrase

    def parse_arguments(self, name):
        return {"values": self.phrase.read(self.phrase.match(name))}

    def is_matching(self, name):
        try:
            return self.phrase.match(name) is not None and bool(self.parse_arguments(name))
        except InputError:
            return False


@pytest.fixture
def table():
    run = Run(load_rules())
    yield run
    require_no_refusal(run)


def bind(template, phrase):
    @step(PhraseParser(phrase), stacklevel=2)
    def _(table, values):
        try:
            perform(table, Step(template, values))
        except Mismatch as mismatch:
            pytest.fail(Language("en").say(mismatch.message))


for language in (each for each in languages() if (FEATURES / each.code).is_dir()):
    for template, phrase in phrasebook(language).items():
        bind(template, phrase)

scenarios(str(FEATURES))
