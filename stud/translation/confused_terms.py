"""Finding a term, a hand, a rank or a number that is translated by the word for another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.i18n.names import CATEGORIES, COURT, OF_SUIT, STREETS
from stud.i18n.stemming import names_in, stems
from stud.messages import PLACEHOLDER, Message
from stud.spec.glossary import glossary

NUMBERS = (
    Message("number.2", "two, second, twice, both, double"),
    Message("number.3", "three, third"),
    Message("number.4", "four, fourth"),
    Message("number.5", "five, fifth"),
    Message("number.6", "six, sixth"),
    Message("number.7", "seven, seventh"),
    Message("number.8", "eight, eighth"),
    Message("number.9", "nine, ninth"),
    Message("number.10", "ten, tenth"),
)
# Across these groups the same stem is too often an everyday word, as “pay” is for “call”.
_LIKE_TERMS = (
    "bet call check complete fold muck raise",
    "all-in check-raise string-bet heads-up",
    "ante bring-in small-bet big-bet jackpot rake",
    "down-card upcard burn common-card door-card boxed-card kicker",
    "fixed-limit spread-limit pot-limit no-limit cap",
    "side-pot split-pot odd-chip",
    "pot stack stub",
    "dealer floor",
    "street showdown misdeal dead-hand",
)
_MIXED_UP = Message(
    "fault.term", "The English has “{term}”, and the translation has the word for “{english}”."
)

Stems = tuple[str, ...]


def families() -> list[Sequence[Message]]:
    """The groups of words that could be confused with one another."""
    terms = ([glossary()[id].name for id in family.split()] for family in _LIKE_TERMS)
    return [
        *terms,
        NUMBERS,
        *([*names.values()] for names in (CATEGORIES, STREETS, COURT, OF_SUIT)),
    ]


def _stems(text: str, language: Language) -> Stems:
    return tuple(stems(PLACEHOLDER.sub(" ", text), language))


@cache
def _names(language: Language, slang: bool) -> dict[str, list[tuple[Stems, Message]]]:
    """The names that are translated, under their first stem."""
    also = {term.name: term.also for term in glossary().values() if slang and term.also}
    found: dict[str, list[tuple[Stems, Message]]] = {}
    for word in (word for family in families() for word in family):
        for listed in filter(None, (word, also.get(word))):
            if language.code == ENGLISH or language.locales.find(language.code, listed):
                names = {_stems(name, language) for name in names_in(language.template(listed))}
                for name in filter(None, names):
                    found.setdefault(name[0], []).append((name, word))
    return found


def _named_in(text: str, language: Language, slang: bool = False) -> Counter[Message]:
    names = _names(language, slang)
    # A stemmer may leave a letter of the ending on, as in the German “schiebt” from “schieben”.
    said = tuple(
        stem[:-1] if stem not in names and len(stem) > 5 and stem[:-1] in names else stem
        for stem in _stems(text, language)
    )
    named = ((at, *name) for at, stem in enumerate(said) for name in names.get(stem, ()))
    spans = [({*range(at, at + len(n))}, w) for at, n, w in named if said[at : at + len(n)] == n]
    # The “flush” of “royal flush” is no flush.
    whole = (word for span, word in spans if slang or not any(span < other for other, _ in spans))
    return Counter(whole)


def mix_ups(english: str, translation: str, language: Language) -> Iterator[Message]:
    """Cases where a translation lacks a term of the English, and has another of the same group."""
    meant = _named_in(english, Language(ENGLISH))
    gone = meant.keys() - _named_in(translation, language, slang=True).keys()
    gone = {word for word in gone if language.locales.find(language.code, word)}
    come = _named_in(translation, language) - meant
    for family in families() if gone and come else ():
        if (lost := gone.intersection(family)) and (instead := come.keys() & family):
            yield _MIXED_UP.given(term=_name(lost), english=_name(instead))


def _name(words: set[Message]) -> str:
    return min(names_in(PLACEHOLDER.sub("", word.english))[0].lower() for word in words)
