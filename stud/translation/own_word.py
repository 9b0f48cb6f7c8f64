"""Putting a house's own word in the place of another, throughout a language."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from stud.errors import InputError
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.i18n.names import capitalized
from stud.i18n.po import english_forms
from stud.i18n.stemming import names_in, stems
from stud.messages import PLACEHOLDER, Message
from stud.spec.glossary import Term, glossary
from stud.translation.check import DOUBTS, Fault, is_in_steps
from stud.translation.editing import Edit, edited_texts, faults_added, rule_of, wording
from stud.translation.extract import messages
from stud.translation.meaning import has_meaning
from stud.translation.update import write_all

_NOT_WORDS = r"\{\w+\}|(?<![\w-])--[a-z-]+"
_BEGINS_A_SENTENCE = re.compile(r"(^|[.!?] )\W*$")
_LONGEST_ENDING = 3
_NO_SUCH_WORD = Message("translate.no-word", "No entry of this language has “{word}”.")


@dataclass
class Renaming:
    """Each list has the ids of entries, with their text as it now stands."""

    changed: dict[str, str] = field(default_factory=dict)
    agreement: dict[str, str] = field(default_factory=dict)  # changed, among words that may inflect
    inflected: dict[str, str] = field(
        default_factory=dict
    )  # not changed: the word has another form
    other_sense: dict[str, str] = field(default_factory=dict)  # not changed: the English differs
    kept: dict[str, str] = field(default_factory=dict)  # not changed: scenarios would break


@dataclass(frozen=True)
class _Replacer:
    language: Language
    old: str
    new: str

    @property
    def term(self) -> Term | None:
        """The term of the glossary that the old word names, if any."""
        for term in glossary().values():
            if self.old.casefold() in map(str.casefold, names_in(self.language.say(term.name))):
                return term
        return None

    def replaced(self, text: str) -> str:
        word = re.compile(rf"({_NOT_WORDS})|(?<![\w-]){re.escape(self.old)}(?![\w-])", re.I)
        return word.sub(lambda found: found[1] or self._in_the_case_of(found), text)

    def _in_the_case_of(self, found: re.Match[str]) -> str:
        """The new word as it was typed, but with the capital that a sentence begins with."""
        if found[0][0].isupper() and _BEGINS_A_SENTENCE.search(found.string[: found.start()]):
            return capitalized(self.new)
        # Both were typed as they stand in the glossary, and this is a common noun.
        as_headings = self.old[0].isupper() and self.new == self.new.capitalize()
        return self.new.lower() if found[0].islower() and as_headings else self.new


def _has(text: str, name: str, language: Language) -> bool:
    """Whether the text has the name, in any of its forms."""
    wanted, said = stems(name, language), stems(re.sub(_NOT_WORDS, " ", text), language)
    # Snowball lacks many languages, and misses forms in others.
    slack = 0 if language.code == ENGLISH else _LONGEST_ENDING

    def is_a_form(stem: str, of: str) -> bool:
        root = of[:-1] if slack and len(of) > 4 else of
        return stem == of or (
            len(of) > 2 and stem.startswith(root) and len(stem) <= len(of) + slack
        )

    starts = range(len(said) - len(wanted) + 1)
    return any(all(map(is_a_form, said[at:], wanted)) for at in starts)


def change_word(language: Language, old: str, new: str) -> Renaming:
    """Write the changed entries to the topmost folder, all together or not at all."""
    old, new = (" ".join(unicodedata.normalize("NFC", word).split()) for word in (old, new))
    for word in (old, new):
        if not any(map(str.isalpha, word)) or PLACEHOLDER.search(word):
            raise InputError(Message("translate.no-letters", "“{word}” is not a word.", word=word))
    replacer, outcome = _Replacer(language, old, new), Renaming()
    edits = _edits(replacer, outcome)
    if not (edits or outcome.inflected or outcome.other_sense or outcome.kept):
        raise InputError(_NO_SUCH_WORD.given(word=old))
    if _hard_faults(language, edits):
        for id in [*filter(is_in_steps, edits)]:
            del edits[id]
            outcome.kept[id] = _now(messages()[id], language)[0]
        for fault in _hard_faults(language, edits):
            raise InputError(fault.problem, fault.entry)
    write_all(edited_texts(language, edits))
    outcome.changed = {id: " / ".join(edit.forms) for id, edit in edits.items()}
    outcome.agreement = {
        id: text
        for id, text in outcome.changed.items()
        if has_meaning(id) and _may_disagree(text, replacer)
    }
    return outcome


def _now(message: Message, language: Language) -> tuple[str, ...]:
    if (forms := wording(message, language)) or ENGLISH not in language.locales.lineage(
        language.code
    ):
        return forms or ()
    return english_forms(message)[: rule_of(language).forms]


def _edits(replacer: _Replacer, outcome: Renaming) -> dict[str, Edit]:
    language, term, edits = replacer.language, replacer.term, {}
    english, names = Language(ENGLISH), names_in(term.name.english) if term else []
    for id, message in messages().items():
        before = _now(message, language)
        if not _has(text := " / ".join(before), replacer.old, language):
            continue
        after = tuple(map(replacer.replaced, before))
        source = " ".join(english_forms(message))
        is_meant = not term or any(_has(source, name, english) for name in names)
        if not has_meaning(id):
            # A list of words by which something is recognised keeps the old one too.
            if after != before and is_meant and not id.startswith("number."):
                edits[id] = Edit((_with_word(before[0], replacer.new),))
        elif not is_meant:
            outcome.other_sense[id] = text
        elif is_in_steps(id) and before != _now(message, Language(language.code)):
            # Only the shipped wording and the present one are read, so this one would be lost.
            outcome.kept[id] = text
        else:
            if after != before:
                edits[id] = Edit(after, comments=_accepted(message, language))
            if _has(replace(replacer, new="…").replaced(text), replacer.old, language):
                outcome.inflected[id] = " / ".join(after)
    if term and term.also and term.name.id in edits:
        # So that the search still finds the term by its old name.
        edits[term.also.id] = Edit((_with_word("".join(_now(term.also, language)), replacer.old),))
    return edits


def _accepted(message: Message, language: Language) -> tuple[str, ...]:
    """The doubts that were accepted for the entry, which one word's change does not reopen."""
    entry = language.locales.find(language.code, message)
    return tuple(entry.accepted) if entry else ()


def _with_word(words: str, word: str) -> str:
    is_there = word.casefold() in map(str.casefold, names_in(words))
    return words if is_there else ", ".join(filter(None, (words, word)))


def _hard_faults(language: Language, edits: dict[str, Edit]) -> list[Fault]:
    found = faults_added(language, edited_texts(language, edits), [*edits])
    return [fault for fault in found if fault.kind not in DOUBTS]


def _may_disagree(text: str, replacer: _Replacer) -> bool:
    """In English only “a” and “an” depend on a word. Elsewhere its whole sentence may."""
    if ENGLISH not in replacer.language.locales.lineage(replacer.language.code):
        return text.casefold() != replacer.new.casefold()
    vowels = {word[0].lower() in "aeiou" for word in (replacer.old, replacer.new)}
    return len(vowels) > 1 and bool(re.search(rf"(?i)\ban? {re.escape(replacer.new)}", text))
