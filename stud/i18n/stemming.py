"""Reducing words to stems, so that they match in any case, accents and inflection."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

import snowballstemmer
from babel import Locale

from stud.i18n.language import Language

WORD = re.compile(r"[^\W_]+")
# Snowball keeps the vowel that Russian drops in other forms: «ставок», but «ставки».
_FLEETING = re.compile("(?<=...)[ое](?=к$)")


def folded(text: str) -> str:
    """Text in lower case and without accents. `search-words.js` does the same to a query."""
    parts = unicodedata.normalize("NFD", text.lower())
    return "".join(char for char in parts if not unicodedata.combining(char))


@cache
def stemmer(language: Language) -> Callable[[str], str]:
    """A function from a word to its folded stem. A language that Snowball lacks is only folded."""
    name = str(Locale(language.code.partition("_")[0]).english_name).lower()
    if name not in snowballstemmer.algorithms():
        return folded
    snowball = snowballstemmer.stemmer(name)
    return cache(lambda word: _FLEETING.sub("", folded(snowball.stemWord(word.lower()))))


def stems(text: str, language: Language) -> list[str]:
    return [stemmer(language)(word) for word in WORD.findall(text)]


def names_in(text: str) -> list[str]:
    """The names in a list such as “Heads-up (mano a mano), one on one”."""
    return [name.strip() for name in re.split(r"[(),;]", text) if name.strip()]
