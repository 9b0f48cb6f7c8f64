"""The kinds of value that stand in a step, and how each language reads and writes them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal

from babel.numbers import get_decimal_symbol

from stud.common.money import Percent, parse_amount
from stud.errors import InputError, with_nearest
from stud.hands.cards import Card, parse_dealt
from stud.i18n.language import Language
from stud.messages import Message


@dataclass(frozen=True)
class Kind:
    """`pattern` is loose, so that a near miss gets a precise complaint from `read`."""

    pattern: str
    read: Callable[[str, Language], Any]
    write: Callable[[Any, Language], str] = lambda value, language: language.say(value)


# The last are the invisible marks that set the direction of text.
_AS_TYPED = str.maketrans("’ёЁ", "'еЕ", "\u061c\u200e\u200f\u2066\u2069")


@lru_cache(maxsize=256)  # a step is tried against every template in turn
def plain(text: str) -> str:
    """`text` with the variants of spaces and punctuation that people type made uniform."""
    return " ".join(text.translate(_AS_TYPED).split())


_CURRENCY = r"(?:R?\$|[€£₽])"
_NUMBER = rf"{_CURRENCY}? ?\d(?:[\d.,' ]*\d)?(?: ?{_CURRENCY})?"


def _read_amount(text: str, language: Language) -> Decimal:
    return parse_amount(text, get_decimal_symbol(language.code))


def _read_net(text: str, language: Language) -> Decimal:
    return parse_amount(text, get_decimal_symbol(language.code), signed=True)


def _read_position(text: str, language: Language) -> int:
    if not re.fullmatch(r"0?[1-9]\d?", text):
        message = Message("value.position", "“{text}” is not a number from 1 to 99.", text=text)
        raise InputError(message)
    return int(text)


def _read_card(text: str, language: Language) -> Card | None:
    card, *others = parse_dealt(text) or (None, None)
    if others:
        raise InputError(Message("value.one-card", "“{text}” must be a single card.", text=text))
    return card


COUNT = Kind(r"\d{1,3}", lambda text, _: int(text))
POSITION = Kind(r"\d+", _read_position)
AMOUNT = Kind(_NUMBER, _read_amount)
NET = Kind(f"[-+−]?{_NUMBER}", _read_net, lambda net, language: "+" * (net > 0) + language.say(net))
PERCENT = Kind(rf"{_NUMBER} ?%", lambda text, language: Percent(_read_amount(text[:-1], language)))
CARDS = Kind(r".+?", lambda text, _: parse_dealt(text))
CARD = Kind(r".+?", _read_card, lambda card, language: language.say((card,)))
NAME = Kind(r"\S+", lambda text, _: text.strip("\"'“”«»"))


def one_of(words: Mapping[Any, Message]) -> Kind:
    def read(text: str, language: Language) -> Any:
        said = {plain(language.say(word)).lower(): value for value, word in words.items()}
        if text.lower() not in said:
            raise not_one_of(text, [language.say(word) for word in words.values()])
        return said[text.lower()]

    return Kind(r".+?", read, lambda value, language: language.say(words[value]))


def not_one_of(text: str, words: list[str]) -> InputError:
    message = Message(
        "value.word", "“{text}” is not one of: {words}.", text=text, words="; ".join(words)
    )
    return InputError(with_nearest(message, text, words))


def list_of(kind: Kind, word: Literal["and", "or"] = "and") -> Kind:
    def read(text: str, language: Language) -> list[Any]:
        joiner = re.escape(language.join(["", ""], word).strip())
        items = re.split(rf",? {joiner} |, |; ?", text, flags=re.IGNORECASE)
        return [kind.read(item, language) for item in items]

    def write(values: list[Any], language: Language) -> str:
        return language.join([kind.write(value, language) for value in values], word)

    return Kind(r".+?" if kind.pattern == r".+?" else rf"{_CURRENCY}? ?\d.*?", read, write)
