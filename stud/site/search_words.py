"""One language's words for the search: what each means, and its stem."""

import re
from functools import cache
from typing import Any

from stud.i18n.language import Language
from stud.i18n.stemming import WORD, folded, stemmer
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.games import game_name
from stud.spec.glossary import terms_of
from stud.spec.search import questions, vocabulary

_BETWEEN_ITEMS = re.compile(r"[,;()\n،؛、，；]")


def listed(message: Message, language: Language) -> list[str]:
    """The items of a list in all of the language's catalogs, or in English if none has it.

    So an overlay, or a user's own catalog, adds to the list that it builds on.
    """
    texts = [entry.forms[0] for entry in language.locales.tries(language.code, message)]
    return _items(",".join(texts) or message.english)


def _names_of(game: str, language: Language) -> list[str]:
    """A game for which no words are listed is known by its name."""
    listed_words = vocabulary().games.get(game)
    return _words(listed_words, language) if listed_words else _items(language.say(game_name(game)))


def words_for(book: RuleBook, language: Language, text: str) -> dict[str, Any]:
    """The words of each meaning and of each game, and the stem of every word in `text`."""
    known = vocabulary()
    meanings = {id: _words(words, language) for id, words in known.meanings.items()}

    # A language that has no search.po still has the glossary's words for the same things.
    for id, term in terms_of(book).items():
        if id not in known.meanings or language.locales.tries(language.code, known.meanings[id]):
            continue
        also = listed(term.also, language) if term.also else []
        meanings[id] = [*meanings[id], *_items(language.say(term.name)), *also]
    spelt = WORD.findall(" ".join([text, *(word for words in meanings.values() for word in words)]))
    stems = {folded(word): stemmer(language)(word) for word in sorted({*spelt})}
    return {
        "meanings": meanings,
        "gameNames": {game: _names_of(game, language) for game in book.games},
        "implies": known.implies,
        "stems": {word: stem for word, stem in stems.items() if word != stem},
    }


def _words(message: Message, language: Language) -> list[str]:
    whole = _asks_in_english(language)
    english = [item for item in _items(message.english) if whole or item[0].isdigit()]
    return [*dict.fromkeys([*listed(message, language), *english])]


@cache
def _asks_in_english(language: Language) -> bool:
    """Whether most of its questions are still the English ones, which need the English words."""
    own = sum(bool(language.locales.tries(language.code, each.asked)) for each in questions())
    return 2 * own < len(questions())


def _items(text: str) -> list[str]:
    return [*dict.fromkeys(filter(None, map(str.strip, _BETWEEN_ITEMS.split(text))))]
