"""Finding a translation that says the opposite of its English, by counting listed words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from stud.i18n.po import SLANG
from stud.messages import PLACEHOLDER, Message
from stud.translation.word_lists import IMPLIES_NOT, NOT, OPPOSITES, WordLists

_LOST = Message("fault.negation", "The English has “{word}”, and the translation lacks a negation.")
_ADDED = Message(
    "fault.negation.added", "The translation has “{word}”, and the English lacks a negation."
)
_OPPOSITE = Message(
    "fault.opposite", "The English has “{english}”, and the translation has its opposite, “{word}”."
)
_SWAPPED = Message(
    "fault.opposite.swapped", "“{one}” and “{other}” stand in another order than in the English."
)
_IN_ANY_ORDER = [
    ("first", "last")
]  # “The last to bet shows first” is turned round in most languages
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])(?=.)")
_BETWEEN_CLAUSES = re.compile(r"[,;:.!?—，；。]")


def has_meaning(id: str) -> bool:
    """False for an entry that is a list of words."""
    return not SLANG.fullmatch(id) and not id.startswith(("number.", "sheet."))


@dataclass(frozen=True)
class _Sentence:
    text: str
    found: list[tuple[int, str, str]]

    def words(self, *keys: str) -> list[str]:
        return [word for _, key, word in self.found if key in keys]

    @property
    def least_negations(self) -> int:
        """Many languages negate one clause with several words, so those count once."""
        places = (at for at, key, _ in self.found if key == NOT)
        return len({len(_BETWEEN_CLAUSES.findall(self.text[:at])) for at in places})

    @property
    def most_negations(self) -> int:
        return len(self.words(NOT, IMPLIES_NOT))

    def most(self, side: str) -> int:
        return len(self.words(side, f"implies-{side}"))

    def order(self, pair: tuple[str, str]) -> list[str]:
        return [side for side, _ in groupby(key for _, key, _ in self.found if key in pair)]


@dataclass(frozen=True)
class MeaningCheck:
    english: WordLists
    translated: WordLists

    def doubts(self, english: str, translation: str) -> Iterator[Message]:
        ours, theirs = _BETWEEN_SENTENCES.split(english), _BETWEEN_SENTENCES.split(translation)
        if len(ours) != len(theirs):
            ours, theirs = [english], [translation]
        for our, their in zip(ours, theirs, strict=True):
            meant, said = _read(our, self.english), _read(their, self.translated)
            if NOT in self.translated.lists:
                yield from _negations(meant, said)
            for pair in OPPOSITES:
                if self.translated.lists.keys() >= {*pair}:
                    yield from _opposites(meant, said, pair)


def _read(text: str, lists: WordLists) -> _Sentence:
    text = PLACEHOLDER.sub("{}", text)
    return _Sentence(text, sorted(lists.found_in(text)))


def _negations(meant: _Sentence, said: _Sentence) -> Iterator[Message]:
    if meant.least_negations > said.most_negations:
        yield _LOST.given(word=meant.words(NOT)[0])
    if said.least_negations > meant.most_negations:
        yield _ADDED.given(word=said.words(NOT)[0])


def _opposites(meant: _Sentence, said: _Sentence, pair: tuple[str, str]) -> Iterator[Message]:
    for one, other in (pair, pair[::-1]):
        if len(meant.words(one)) > said.most(one) and len(said.words(other)) > meant.most(other):
            yield _OPPOSITE.given(english=meant.words(one)[0], word=said.words(other)[0])
            return
    ours, theirs = meant.order(pair), said.order(pair)
    if pair not in _IN_ANY_ORDER and len(ours) == len(theirs) > 1 and ours != theirs:
        yield _SWAPPED.given(one=said.words(theirs[0])[0], other=said.words(theirs[1])[0])
