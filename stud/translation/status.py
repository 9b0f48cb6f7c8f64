"""How much of a language is translated, and how much is reviewed."""

from collections.abc import Iterable
from dataclasses import dataclass

from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.i18n.po import FOR_SEARCH, english_forms
from stud.messages import Message
from stud.translation.extract import messages


@dataclass
class Count:
    """Counts of entries, and of their English words.

    An overlay's include its base's, and a faulty entry is not counted as translated.
    """

    total: int = 0
    translated: int = 0
    stale: int = 0
    entries_reviewed: int = 0
    words: int = 0
    words_translated: int = 0
    words_reviewed: int = 0

    @property
    def complete(self) -> bool:
        return self.translated == self.total


def required() -> list[Message]:
    """What a complete language has."""
    return [message for id, message in messages().items() if not FOR_SEARCH.fullmatch(id)]


def count(counted: Iterable[Message], language: Language) -> Count:
    locales, code, found = language.locales, language.code, Count()
    is_english = ENGLISH in locales.lineage(code)
    for message in counted:
        words = len(english_forms(message)[-1].split())
        found.total += 1
        found.words += words
        if any(entry.is_stale(message) for entry in locales.tries(code, message)[:1]):
            found.stale += 1
        elif (entry := locales.find(code, message)) or is_english:
            found.translated += 1
            found.words_translated += words
            if entry and entry.is_approved:
                found.entries_reviewed += 1
                found.words_reviewed += words
    return found
