"""Finding the entries that a page's text was made from, by their wording."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from stud.i18n.language import IN_ENGLISH, Language
from stud.i18n.po import english_forms
from stud.messages import PLACEHOLDER
from stud.translation.editing import wording
from stud.translation.extract import messages
from stud.translation.meaning import has_meaning

Span = tuple[int, int]
_LONGEST_VALUE = 600
_UNSPACED_SCRIPTS = re.compile("[\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7ff]")


@dataclass(frozen=True)
class Wording:
    id: str
    form: int  # which plural form it is
    template: str

    @cached_property
    def pieces(self) -> list[str]:
        """The text before, between and after the placeholders."""
        return [_plain(piece) for piece in PLACEHOLDER.split(self.template)[::2]]

    @cached_property
    def longest(self) -> str:
        return max(self.pieces, key=len)

    def places_in(self, text: str) -> Iterator[tuple[Span, ...]]:
        """Where each piece stands. The other pieces are looked for outward from the longest."""
        middle, at = self.pieces.index(self.longest), -1
        while (at := text.find(self.longest, at + 1)) >= 0:
            spans = [(at, at + len(self.longest))]
            for piece in reversed(self.pieces[:middle]):
                edge = spans[0][0]
                start = text.rfind(piece, max(edge - _LONGEST_VALUE, 0), max(edge - 1, 0))
                spans.insert(0, (start, start + len(piece)))
            for piece in self.pieces[middle + 1 :]:
                edge = spans[-1][1]
                start = text.find(piece, edge + 1, edge + _LONGEST_VALUE)
                spans.append((start, start + len(piece)))
            is_whole = min(spans)[0] >= 0 and spans == sorted(spans)
            splits_a_word = (self.pieces[0] and _is_within_a_word(text, spans[0][0])) or (
                self.pieces[-1] and _is_within_a_word(text, spans[-1][1])
            )
            if is_whole and not splits_a_word:
                yield tuple(spans)


@dataclass(frozen=True)
class Found:
    wording: Wording
    text: int  # which of the texts it is in
    spans: tuple[Span, ...]


def _plain(text: str) -> str:
    """In lower case and with plain spaces, and with each character still in its place."""
    return "".join(" " if char.isspace() else char.lower()[0] for char in text)


def _is_within_a_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isalpha() and not _UNSPACED_SCRIPTS.search(pair)


class SentenceFinder:
    """Knows every wording that it has been shown, since an open page may still have an old one."""

    def __init__(self) -> None:
        self.wordings: dict[Wording, None] = {}

    def learn(self, language: Language) -> None:
        for id, message in messages().items():
            forms = wording(message, language) or english_forms(message)
            for at, form in enumerate(forms if has_meaning(id) else ()):
                if any(map(str.isalpha, PLACEHOLDER.sub("", form))):
                    self.wordings[Wording(id, at, form)] = None

    def find(self, texts: Sequence[str], likely: Container[str]) -> list[Found]:
        """The entries in the texts, in order. Of those worded alike, the `likely` are preferred."""
        plain = [_plain(text) for text in texts]
        everything = "\n".join(plain)
        present = [each for each in self.wordings if each.longest in everything]
        return [found for at, text in enumerate(plain) for found in _in(text, at, present, likely)]


def _in(text: str, at: int, wordings: list[Wording], likely: Container[str]) -> list[Found]:
    """Each letter goes to the longest wording that has it. A value fills a gap in another."""
    by_letters: dict[frozenset[int], list[Found]] = {}
    for each in (each for each in wordings if each.longest in text):
        for spans in each.places_in(text):
            letters = frozenset(n for span in spans for n in range(*span) if text[n].isalpha())
            by_letters.setdefault(letters, []).append(Found(each, at, _with_mark(spans, text)))
    marks = re.finditer(re.escape(_plain(IN_ENGLISH)), text)
    taken, found = {n for mark in marks for n in range(*mark.span())}, []
    for letters, alike in sorted(by_letters.items(), key=lambda item: -len(item[0])):
        if taken.isdisjoint(letters):
            taken |= letters
            found += [each for each in alike if each.wording.id in likely] or alike
    return sorted(found, key=lambda each: (each.spans[0][0], -each.spans[-1][1]))


def _with_mark(spans: tuple[Span, ...], text: str) -> tuple[Span, ...]:
    """The first piece of an untranslated text takes in the mark before it."""
    (start, end), mark = spans[0], _plain(f"{IN_ENGLISH} ")
    return ((start - len(mark), end), *spans[1:]) if text[:start].endswith(mark) else spans
