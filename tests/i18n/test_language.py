from decimal import Decimal

import pytest

from stud.common.money import Money
from stud.i18n.events import EVENTS
from stud.i18n.language import Language, find_language, language_from_environment
from stud.messages import Capitalized, Message


@pytest.mark.parametrize(
    ("name", "code"),
    [("pt", "pt_BR"), ("pt-br", "pt_BR"), ("pt_BR.UTF-8", "pt_BR"), ("RU", "ru"), ("en-GB", "en")],
)
def test_a_language_is_found_by_any_usual_name(name, code):
    assert find_language(name).code == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de:pt", "LANG": "ru"}, "pt_BR"),
    ],
)
def test_the_default_language_comes_from_the_environment(monkeypatch, variables, code):
    for name in ("STUD_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_from_environment().code == code


@pytest.mark.parametrize(("count", "ending"), [(1, "игрок."), (3, "игрока."), (8, "игроков.")])
def test_russian_has_its_three_plural_forms(count, ending):
    assert Language("ru").say(EVENTS["seated"].given(count=count)).endswith(ending)


@pytest.mark.parametrize(
    ("code", "whole", "cents"),
    [
        ("en", "€5,000", "€0.50"),
        ("pt_BR", "€\xa05.000", "€\xa00,50"),
        ("ru", "5\xa0000\xa0€", "0,50\xa0€"),
    ],
)
def test_money_is_in_the_readers_format(code, whole, cents):
    said = [Language(code).say(Money(Decimal(amount), "EUR")) for amount in ("5000", "0.5")]
    assert said == [whole, cents]


def test_a_translation_of_an_older_english_is_not_used():
    assert (
        Language("ru").say(Message("event.burned", "The dealer burns two."))
        == "The dealer burns two."
    )


def test_a_translation_cannot_reach_into_its_values():
    message = Message("id", "Seat {seat}", seat=1)
    assert message.fill("{seat.__class__}") == "{seat.__class__}"


def test_each_untranslated_text_is_marked_once():
    spanish = Language("es", marks_english=True)
    word = Message("new.word", "kicker")
    assert spanish.say(Capitalized(word)) == "[EN] Kicker"
    assert spanish.say(Message("new.sentence", "Read the {word}.", word=word)) == (
        "[EN] Read the kicker."
    )
    assert spanish.say([word, 2]) == "[EN] kicker y 2"
    assert spanish.say(Message("new.pair", "{one}/{other}", one=4, other=8)) == "4/8"
    assert Language("es").say(word) == Language("en", marks_english=True).say(word) == "kicker"
