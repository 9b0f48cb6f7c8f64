"""A template with typed placeholders, matched against text and written back as text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stud.cases.values import Kind, plain
from stud.i18n.language import Language
from stud.messages import PLACEHOLDER, Message

# As in Cucumber expressions, a reader may leave out what a template has in brackets.
_OPTIONAL = re.compile(r"\(([^()]*)\)")
COLUMN = re.compile(r"<([^<>]+)>")


@dataclass(frozen=True)
class Phrase:
    message: Message
    kinds: Mapping[str, Kind]
    language: Language

    @cached_property
    def template(self) -> str:
        return self.language.template(self.message)

    @property
    def outline(self) -> str:
        """The template as it is shown to someone who is writing a step."""
        return _OPTIONAL.sub(r"\1", self.template)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        parts = re.split(r"(\{\w+\}|\([^()]*\))", plain(self.template))
        return re.compile("".join(map(self._part, parts)) + r"\.?", re.IGNORECASE)

    def _part(self, part: str) -> str:
        if found := PLACEHOLDER.fullmatch(part):
            return f"(?P<{found[1]}><[^<>]+>|{self.kinds[found[1]].pattern})"
        if found := _OPTIONAL.fullmatch(part):
            return f"(?:{re.escape(found[1])})?"
        return re.escape(part)

    def match(self, text: str) -> dict[str, str] | None:
        """The text of each placeholder, which may be an outline's `<column>`."""
        found = self._pattern.fullmatch(plain(text))
        return {name: part.strip() for name, part in found.groupdict().items()} if found else None

    def read(self, texts: Mapping[str, str]) -> dict[str, Any]:
        return {name: self.kinds[name].read(text, self.language) for name, text in texts.items()}

    def fill(self, texts: Mapping[str, str]) -> str:
        return PLACEHOLDER.sub(lambda found: texts[found[1]], self.outline)

    def write(self, values: Mapping[str, Any]) -> str:
        texts = {name: self.kinds[name].write(v, self.language) for name, v in values.items()}
        return self.fill({n: self.language.isolated(values[n], text) for n, text in texts.items()})
