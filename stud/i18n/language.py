"""Rendering messages, numbers and lists in one language."""

import locale
import os
import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal

from stud.common.money import Figure, Money, Net, Percent
from stud.errors import InputError
from stud.hands.cards import Card
from stud.hands.high import Category
from stud.hands.low import Low
from stud.i18n.catalogs import ENGLISH, SHIPPED, About, Locales
from stud.i18n.names import CATEGORIES, LOWS, capitalized
from stud.i18n.po import SLANG
from stud.messages import PLACEHOLDER, Capitalized, Listed, Message, OwnWords

IN_ENGLISH = "[EN]"
_MARK = f"{IN_ENGLISH} "
_LEFT_TO_RIGHT = (tuple, Decimal, Money, Net, Percent, Figure)


class Alternatives(list[object]):
    """A list that is said with “or”."""


class Summed(list[object]):
    """A list that is said with plus signs."""


@dataclass(frozen=True)
class Language:
    code: str
    currency: str | None = None  # in which to say plain amounts
    locales: Locales = SHIPPED
    marks_english: bool = False  # whether to mark each text that is in English

    @property
    def about(self) -> About:
        return self.locales.about(self.code)

    @property
    def provenance(self) -> list[Message]:
        """Who made the translation, and whether it has been reviewed."""
        if ENGLISH in self.locales.lineage(self.code):
            return []
        made = [_BY_MODEL] if self.about.model_translated else []
        return [*made, _REVIEWED[self.about.reviewed]]

    @cached_property
    def direction(self) -> str:
        if self.code == ENGLISH:
            return "ltr"
        from babel import Locale

        return Locale.parse(self.code).text_direction

    @property
    def tag(self) -> str:
        """The code as HTML writes it."""
        return self.code.replace("_", "-")

    @property
    def name(self) -> str:
        """The language's name for itself."""
        from babel import Locale

        return capitalized(Locale.parse(self.code).display_name or self.code)

    def template(self, message: Message) -> str:
        if entry := self.locales.find(self.code, message):
            return entry.form(message.values.get("count"))
        return _MARK + message.english_form if self.flags(message) else message.english_form

    def flags(self, message: Message) -> bool:
        """Whether the message is shown in English, with the mark before it."""
        if not self.marks_english or self.locales.find(self.code, message):
            return False
        if ENGLISH in self.locales.lineage(self.code) or SLANG.fullmatch(message.id):
            return False
        has_words = any(map(str.isalpha, PLACEHOLDER.sub("", message.english_form)))
        return has_words and message.in_catalogs

    def isolated(self, value: object, text: str) -> str:
        """In a right-to-left language, mark a card or an amount to run from left to right."""
        mirrored = self.direction == "rtl" and isinstance(value, _LEFT_TO_RIGHT)
        return f"\u2066{text}\u2069" if mirrored else text

    def _within(self, value: object) -> str:
        text = self.say(value)
        return text if self.direction == "ltr" else self.isolated(value, text)

    def say(self, value: object) -> str:
        """Render a message, or any value that can fill a placeholder, as text."""
        match value:
            case Message():
                template = self.template(value)
                # One mark does for a sentence and for the English words within it.
                inner = replace(self, marks_english=False) if template.startswith(_MARK) else self
                return value.fill(template, inner._within)
            case str() | int() if type(value) in (str, int):  # the commonest, and no enumeration
                return str(value)
            case Card():
                return value.symbol
            case Decimal():
                return _number(Money(value, self.currency) if self.currency else value, self.code)
            case Capitalized(what):
                words = (text := self.say(what)).removeprefix(_MARK)
                return text.removesuffix(words) + capitalized(words)
            case Listed(items):
                return " · ".join(map(self.say, items))
            case Net(size, sign):
                return ("+" if sign > 0 else "−" if sign else "") + self.say(size)
            case OwnWords():
                return value.nearest(self.code)
            case date():
                from babel.dates import format_date

                return format_date(value, "long", locale=self.code)
            case Category():
                return self.say(CATEGORIES[value])
            case Low():
                return self.say(LOWS[value])
            case tuple():
                return " ".join("??" if card is None else self.say(card) for card in value)
            case Summed():
                return " + ".join(map(self._within, value))
            case list():
                said = [self._within(item) for item in value]
                return self.join(said, "or" if isinstance(value, Alternatives) else "and")
            case Money():
                return _number(value, self.code)
            case Percent(number, rounded=False):
                return _figure(f"{Decimal(number).normalize():f}", True, self.code)
            case Figure(number) | Percent(number):
                return _figure(f"{number:f}", isinstance(value, Percent), self.code)
        return str(value)

    def join(self, items: Sequence[str], word: Literal["and", "or"] = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        joiner = _AND if word == "and" else _OR
        return self.say(joiner.given(first=", ".join(items[:-1]), last=items[-1]))


@lru_cache(maxsize=8192)
def _figure(digits: str, percent: bool, code: str) -> str:
    """Format a number from its digits, so that 5.470 keeps its last zero."""
    from babel import Locale

    spoken, number = Locale.parse(code), Decimal(digits)
    pattern = copy((spoken.percent_formats if percent else spoken.decimal_formats)[None])
    pattern.frac_prec = (places := len(digits.partition(".")[2]), places)
    return str(pattern.apply(number / 100 if percent else number, spoken)).replace("-", "−")


@lru_cache(maxsize=8192)
def _number(value: Decimal | Money, code: str) -> str:
    from babel import numbers

    if isinstance(value, Decimal):
        pattern = "#,##0" if value == int(value) else "#,##0.00"
        return numbers.format_decimal(value, pattern, code, decimal_quantization=False)
    text = numbers.format_currency(
        value.amount, value.currency, locale=code, decimal_quantization=False
    )
    return re.sub(r"[.,]00(?!\d)", "", text)


_BY_MODEL = Message("language.by-model", "This translation was made by a language model.")
_REVIEWED = {
    True: Message("language.reviewed", "A native speaker has reviewed this translation."),
    False: Message("language.unreviewed", "No native speaker has reviewed this translation."),
}
PROVENANCE = (_BY_MODEL, *_REVIEWED.values())
_AND = Message("list.and", "{first} and {last}")
_OR = Message("list.or", "{first} or {last}")


def languages(locales: Locales = SHIPPED) -> list[Language]:
    return [Language(code, locales=locales) for code in locales.codes]


def find_language(name: str, locales: Locales = SHIPPED) -> Language | None:
    """`pt-br`, `pt` and `pt_BR.UTF-8` all find Brazilian Portuguese."""
    wanted = re.split("[.@]", name.strip())[0].replace("-", "_").lower()
    exact = [code for code in locales.codes if code.lower() == wanted]
    related = [code for code in locales.codes if code.split("_")[0] == wanted.split("_")[0]]
    whole_first = exact or sorted(related, key=lambda code: bool(locales.about(code).base))
    return Language(whole_first[0], locales=locales) if whole_first else None


def language_named(name: str, locales: Locales = SHIPPED) -> Language:
    if language := find_language(name, locales):
        return language
    raise InputError(
        Message(
            "language.unknown",
            "There is no language “{name}”. The languages are {codes}.",
            name=name,
            codes=locales.codes,
        )
    )


def language_from_environment(locales: Locales = SHIPPED) -> Language:
    """The language that the environment asks for. The variables are read in gettext's order."""
    variables = ("STUD_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, variables)), None)
    if setting is None and os.name == "nt":
        setting = locale.normalize((locale.getlocale()[0] or "").split("_")[0])
    found = (find_language(name, locales) for name in (setting or "").split(":"))
    return next(filter(None, found), Language(ENGLISH, locales=locales))
