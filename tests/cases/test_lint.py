"""Each mistake that Gherkin would pass in silence."""

import pytest

from stud import InputError
from stud.cases import phrasebook
from stud.cases.features import read_feature
from stud.cases.phrases import Phrase
from stud.cases.vocabulary import KINDS
from stud.i18n.language import Language
from stud.messages import Message

GOOD = """\
Feature: Hands
  The description may say anything about a hand.

  Scenario: A pair
    Given hand 1 is As Ad
    Then hand 1 ranks as pair

  Scenario Outline: Others
    Given hand 1 is <cards>
    Then hand 1 ranks as high card

    Examples:
      | cards |
      | As Kd |
"""


def test_the_good_file_has_two_cases(write):
    assert [case.line for case in read_feature(write("f.feature", GOOD)).cases] == [4, 14]


@pytest.mark.parametrize(
    ("old", "new", "line", "complaint"),
    [
        ("Outline: Others", "Outline: A pair", 8, "line 4 is also named"),
        ("Given hand 1 is As Ad", "Gven hand 1 is As Ad", 5, "would be skipped"),
        ("Given hand 1 is As Ad", "given the hand is As Ad", 5, "would be skipped"),
        ("Given hand 1 is As Ad", "hand 1 is As Ad", 5, "would be skipped"),
        (
            "Given hand 1 is As Ad\n    Then",
            "Dado hand 1 is As Ad\n    Então",
            5,
            "another language",
        ),
        ("Given hand 1 is As Ad", "Пусть в руке 1 карты As Ad", 5, "another language"),
        ("Then hand 1 ranks as pair", "Thn hand 1 ranks as pair", 6, "cannot stand here"),
        ("Scenario: A pair", "Scenario A pair", 4, "A colon must follow"),
        ("Scenario: A pair", "Scenaro: A pair", 5, "outside any scenario"),
        ("Outline: Others", "Outline Others", 8, "A colon must follow"),
        ("Examples:", "Examples", 12, "A colon must follow"),
        ("Feature: Hands", "Feature Hands", 1, "A colon must follow"),
        ("      | As Kd |\n", "", 12, "no rows"),
        ("      | cards |\n      | As Kd |\n", "", 12, "no rows"),
        ("| cards |", "| card |", 9, "“cards” needs exactly one column"),
        ("\n    Examples:\n      | cards |\n      | As Kd |\n", "", 9, "needs exactly one column"),
        (
            "|\n      | As Kd |",
            "| kind |\n      | As Kd | flush |",
            13,
            "No step uses the column “kind”",
        ),
        ("| As Kd |", "| As Kd | x |", 14, "does not fit its table"),
        ("    Then hand 1 ranks as pair\n", "", 4, "checks nothing"),
        ("as pair\n", "as pair\n      | x |\n", 6, "No step takes a table"),
        ("as pair\n", "as pair\n    And the ante is 3\n", 7, "cannot check it"),
        ("ranks as pair", "rank as a pair", 6, "nearest known step is “hand {number} ranks as"),
        ("ranks as pair", "ranks as pear", 6, "Did you mean “pair”"),
        ("As Ad", "As Ax", 5, "“Ax” is not a card"),
        ("  Scenario: A", "  @hand.pear\n  Scenario: A", 5, "Did you mean “hand.pair”"),
        ("Feature:", "# language: tlh\nFeature:", 1, "no language “tlh”"),
    ],
)
def test_a_mistake_is_reported_with_its_line(write, old, new, line, complaint):
    assert old in GOOD
    path = write("f.feature", GOOD.replace(old, new))
    with pytest.raises(InputError, match=complaint) as error:
        read_feature(path)
    assert error.value.place == f"{path}:{line}"


@pytest.mark.parametrize("text", ["", "# a comment\n", "Feature: Empty\n"])
def test_a_file_with_no_scenario_is_an_error(write, text):
    with pytest.raises(InputError, match="no scenario"):
        read_feature(write("f.feature", text))


def test_a_step_that_two_patterns_match_is_an_error(write, monkeypatch):
    english = Language("en")
    twin = Phrase(Message("step.twin", "hand {seat} is {cards}"), KINDS, english)
    monkeypatch.setitem(phrasebook.phrasebook(english), "step.twin", twin)
    monkeypatch.setattr(phrasebook, "matching", phrasebook.matching.__wrapped__)
    with pytest.raises(InputError, match="fits more than one known step"):
        read_feature(write("f.feature", GOOD))
