"""A language's `meaning.toml`: its words of negation, and its words for opposites."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from stud.errors import WRONG_TYPE, InputError, with_nearest
from stud.files.reading import read_toml
from stud.i18n.catalogs import ENGLISH, LOCALES, NO_SUCH_KEY
from stud.i18n.language import Language

WORD_LISTS = "meaning.toml"
NOT, IMPLIES_NOT, IGNORED = "not", "implies-not", "ignored"
OPPOSITES = (
    ("high", "low"),
    ("at-least", "at-most"),
    ("up", "down"),
    ("before", "after"),
    ("player", "dealer"),
    ("first", "last"),
    ("left", "right"),
    ("win", "lose"),
)
_SIDES = [side for pair in OPPOSITES for side in pair]
_KEYS = (NOT, IMPLIES_NOT, IGNORED, *(key for side in _SIDES for key in (side, f"implies-{side}")))

_EMPTY = """# The words by which `stud translate check` finds a translation that says the opposite.
# Give each list as one text, with commas between its words. A * stands for any letters.
# A list that is left empty is not checked.
"""
_HINTS = {
    IMPLIES_NOT: "Words that may stand for a negation. Each opposite can have such a list too.",
    IGNORED: "Phrases in which a listed word means something else.",
}


@dataclass(frozen=True)
class WordLists:
    lists: Mapping[str, tuple[str, ...]]

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        """The lists that each word is in, with the longest phrases first."""
        found: dict[str, list[str]] = {}
        for key, words in self.lists.items():
            for word in words:
                found.setdefault(word, []).append(key)
        return dict(sorted(found.items(), key=lambda item: -len(item[0].replace("*", ""))))

    @cached_property
    def _patterns(self) -> list[tuple[str, re.Pattern[str], list[str]]]:
        return [(max(w.split("*"), key=len), _pattern(w), keys) for w, keys in self._keys.items()]

    def found_in(self, text: str) -> Iterator[tuple[int, str, str]]:
        """The place, the list and the text of each listed word. A longer one hides a shorter."""
        text, taken = _plain(text), set[int]()
        for letters, pattern, keys in self._patterns:
            for found in pattern.finditer(text) if letters in text else ():
                if taken.isdisjoint(span := range(*found.span())):
                    taken.update(span)
                    whole = re.match(r"\w*", text[found.end() :])
                    yield from (
                        (span[0], key, found[0] + (whole[0] if whole else "")) for key in keys
                    )


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower().replace("’", "'").replace("ё", "е")


def _pattern(word: str) -> re.Pattern[str]:
    inside = re.escape(word.strip("*")).replace(r"\*", r"\w*")
    start = "" if word.startswith("*") else r"(?<!\w)"
    return re.compile(start + inside + ("" if word.endswith("*") else r"(?!\w)"))


def word_lists(language: Language) -> WordLists:
    """The language's lists. An overlay's or a user's words are added to those beneath."""
    return _read_all([folder / WORD_LISTS for folder in language.locales.folders(language.code)])


def english_lists() -> WordLists:
    return _read_all([LOCALES / ENGLISH / WORD_LISTS])


def _read_all(paths: list[Path]) -> WordLists:
    lists: dict[str, tuple[str, ...]] = {}
    for path in filter(Path.is_file, paths):
        for key, given in read_toml(path).items():
            if key not in _KEYS:
                raise InputError(with_nearest(NO_SUCH_KEY.given(key=key), key, _KEYS), str(path))
            texts = given if isinstance(given, list) else [given]
            if not all(isinstance(text, str) for text in texts):
                raise InputError(WRONG_TYPE.given(key=key), str(path))
            words = (" ".join(w.split()) for w in re.split("[,;，、،\n]", _plain(",".join(texts))))
            if new := [word for word in words if word.strip("* ")]:
                lists[key] = tuple(dict.fromkeys((*lists.get(key, ()), *new)))
    return WordLists(lists)


def empty_lists() -> str:
    """The file with which a new language starts, with the English words as hints."""
    english, parts = english_lists().lists, [_EMPTY]
    for key in (NOT, IMPLIES_NOT, *_SIDES, IGNORED):
        hint = f"# {_HINTS[key]}\n" if key in _HINTS else ""
        parts.append(f'{hint}# In English: {", ".join(english[key][:8])}\n{key} = ""\n')
    return "\n".join(parts)
