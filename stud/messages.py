"""Sentences for people: a permanent id, the English, and the values to fill in."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Message:
    """A sentence that `stud.i18n` can say in any language. The id keys the catalogs."""

    plural: str | None = None
    in_catalogs = True  # and so is English unless it is translated

    def __init__(self, id: str, english: str, /, **values: object) -> None:
        self.id = id
        self.english = english
        self.values = values

    def given(self, **values: object) -> Self:
        message = object.__new__(type(self))
        message.__dict__ = {**self.__dict__, "values": self.values | values}
        return message

    @property
    def english_form(self) -> str:
        return self.plural if self.plural and self.values.get("count") != 1 else self.english

    def fill(self, template: str, show: Callable[[object], str] = str) -> str:
        # Not str.format: a translation is text, and must not reach into the values.
        text, placeholders = _parts_of(template)
        for name, following in placeholders:
            text += show(self.values[name]) + following
        return text

    def __str__(self) -> str:
        return self.fill(self.english_form)

    def __repr__(self) -> str:
        return f"<{self.id} {self.values}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        values = (tuple(v) if isinstance(v, list) else v for v in self.values.values())
        return hash((self.id, frozenset(values)))


@lru_cache(maxsize=16384)
def _parts_of(template: str) -> tuple[str, list[tuple[str, str]]]:
    """The text before the first placeholder, and each placeholder's name with the text after it."""
    first, *rest = PLACEHOLDER.split(template)
    return first, list(zip(rest[::2], rest[1::2], strict=True))


class Plural(Message):
    """A sentence whose form depends on its `count` value."""

    def __init__(self, id: str, english: str, plural: str, /, **values: object) -> None:
        super().__init__(id, english, **values)
        self.plural = plural


@dataclass(frozen=True, slots=True)
class Capitalized:
    """Anything that can be said, as it stands at the head of a line."""

    what: object


@dataclass(frozen=True, slots=True)
class Listed:
    """Things that are said with only a mark between them."""

    items: tuple[object, ...]


@dataclass(frozen=True)
class OwnWords:
    """A house's own text, by language code. It has no placeholders."""

    texts: Mapping[str, str] = field(hash=False)

    def nearest(self, code: str) -> str:
        """Better another language's words than none: a ruling must never go missing."""
        code, texts = code.lower(), {other.lower(): text for other, text in self.texts.items()}
        related = [other for other in texts if other.split("_")[0] == code.split("_")[0]]
        return next(texts[other] for other in (code, *related, "en", *texts) if other in texts)
