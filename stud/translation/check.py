"""Automatic checks of a translation."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from stud.cases.features import shipped_features
from stud.cases.gherkin import keyword_choices
from stud.cases.model import Feature
from stud.cases.moves import MOVES
from stud.cases.phrasebook import KEYWORDS, phrasebook, read_as_worded
from stud.cases.steps import TEMPLATES
from stud.cases.values import plain
from stud.cases.vocabulary import POKER_GAMES, WAYS
from stud.errors import InputError
from stud.i18n.catalogs import ENGLISH, catalogs_in
from stud.i18n.entry_checks import numbers_in
from stud.i18n.language import Language
from stud.i18n.names import BUTTONS
from stud.i18n.po import SLANG, CatalogEntry, entries_in, usual_plural_forms
from stud.messages import PLACEHOLDER, Message
from stud.spec.concepts import Family
from stud.spec.glossary import glossary
from stud.translation.confused_terms import families, mix_ups
from stud.translation.extract import catalog_of, messages
from stud.translation.features import read_back, translate_feature
from stud.translation.meaning import MeaningCheck, has_meaning
from stud.translation.merge import TWICE
from stud.translation.word_lists import english_lists, word_lists

# A translator who has looked, and finds the entry right, says so in a comment: “accept: term”.
DOUBTS = ("term", "order", "negation", "opposite")
_MARKUP = re.compile(
    r"</?[^\W\d]|<!|[{}`\\]|\*\*|__|\]\(|&#?\w+;|\w+://|javascript:|%[sd(]|[\x00-\x1f\u202a-\u202e]"
)
_WORD_LIST = re.compile(rf"{SLANG.pattern}|number\..*")
_NAMES_IN_STEPS = ("category.", "low.", "street.", "button.", "list.")

_UNKNOWN = Message("fault.unknown", "No sentence has this id. Run update.")
_ADDED_MARKUP = Message("fault.markup", "The translation has markup that the English lacks: {text}")
_ORDER = Message("fault.order", "The numbers stand in another order than in the English.")
_SAME = Message("fault.same", "This cannot be told apart from the entry {id}.")
_KEYWORD = Message("fault.keyword", "Gherkin has only these words for this: {words}.")
_STEP = Message("fault.step", "The step “{text}” is not read back as it was meant.")
_FEW_FORMS = Message("fault.plural-forms", "The language has more plural forms than this: {text}")
_OTHER_FORMS = Message(
    "fault.plural-forms.differ", "“Plural-Forms” is another rule than in {file}. Run update."
)
_FEATURE = Message("fault.feature", "The scenarios are not read back as they were meant. {problem}")


@dataclass(frozen=True)
class Fault:
    place: str
    entry: str
    problem: Message

    @property
    def kind(self) -> str:
        return self.problem.id.split(".")[1] if self.problem.id.startswith("fault.") else "file"


def faults(language: Language) -> list[Fault]:
    """The faults in the language's catalogs, in the folder that takes precedence."""
    folder = language.locales.roots[0] / language.code
    entries, found = list[CatalogEntry](), list[Fault]()
    for path in catalogs_in(folder):
        try:
            entries += entries_in(path)
        except InputError as error:
            found.append(Fault(error.place, "", error.message))
    try:
        meaning = MeaningCheck(english_lists(), word_lists(language))
    except InputError as error:
        return [*found, Fault(error.place, "", error.message)]
    if found:
        return found
    seen: dict[str, CatalogEntry] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.id, entry)).forms != entry.forms:
            found.append(Fault(entry.place, entry.id, TWICE.given(place=first.place)))
        found += _entry_faults(entry, language, meaning)
    return [*found, *_mixed_plural_rules(entries), *_CrossChecks(language, folder).faults(seen)]


def faults_at(ids: Sequence[str], language: Language) -> list[Fault]:
    """The faults of some entries of the topmost folder, and those of the language as a whole."""
    folder = language.locales.roots[0] / language.code
    meaning = MeaningCheck(english_lists(), word_lists(language))
    entries = filter(None, map(language.locales.entries(folder).get, ids))
    own = [fault for entry in entries for fault in _entry_faults(entry, language, meaning)]
    return own + _CrossChecks(language, folder).faults(ids)


def _entry_faults(
    entry: CatalogEntry, language: Language, meaning: MeaningCheck
) -> Iterator[Fault]:
    for problem in dict.fromkeys(_problems(entry, language, meaning)):
        fault = Fault(entry.place, entry.id, problem)
        if fault.kind not in DOUBTS or fault.kind not in re.findall(
            r"\w+", " ".join(entry.accepted)
        ):
            yield fault


def _mixed_plural_rules(entries: list[CatalogEntry]) -> Iterator[Fault]:
    rules = {entry.place.rpartition(":")[0]: entry.rule.choices for entry in entries}
    usual = max(rules, key=lambda file: [*rules.values()].count(rules[file]), default="")
    for file in (file for file, rule in rules.items() if rule != rules[usual]):
        yield Fault(file, "", _OTHER_FORMS.given(file=Path(usual).name))


def _problems(entry: CatalogEntry, language: Language, meaning: MeaningCheck) -> Iterator[Message]:
    if not (message := messages().get(entry.id)):
        yield _UNKNOWN
    if not message or entry.is_stale(message):
        return
    yield from entry.faults
    usual = usual_plural_forms(language.code)
    if message.plural and entry.rule.forms < int(re.findall(r"\d", usual)[0]):
        yield _FEW_FORMS.given(text=usual)
    english = " ".join(entry.english)
    for form in dict.fromkeys(filter(None, entry.forms)):
        if added := _markup_in(form) - _markup_in(english):
            yield _ADDED_MARKUP.given(text=" ".join(added))
        if _WORD_LIST.fullmatch(entry.id):
            continue
        ours, theirs = numbers_in(entry.english[-1]), numbers_in(form)
        if ours != theirs and sorted(ours) == sorted(theirs):
            yield _ORDER
        yield from mix_ups(english, form, language)
        if has_meaning(entry.id):
            # A plural form need agree with only one of the two English ones.
            yield from min(([*meaning.doubts(text, form)] for text in entry.english), key=len)
    kind = next((kind for kind, word in KEYWORDS.items() if word.id == entry.id), None)
    if kind and entry.forms[0] not in (choices := keyword_choices(kind, language)):
        yield _KEYWORD.given(words=", ".join(choices))


def _terms_by_family() -> Iterator[list[Message]]:
    """The terms of each family of games. One word may serve in both, as “bet” does."""
    for other in get_args(Family):
        yield [term.name for term in glossary().values() if other not in term.needs]


def is_in_steps(id: str) -> bool:
    """Whether users' feature files may be written in the entry's words."""
    return catalog_of(id) == "steps" or id.startswith(_NAMES_IN_STEPS)


def _is_in_features(id: str) -> bool:
    return id in messages() and (is_in_steps(id) or catalog_of(id) == "features")


def _markup_in(text: str) -> Counter[str]:
    return Counter(_MARKUP.findall(PLACEHOLDER.sub("", text)))


@dataclass
class _CrossChecks:
    """Checks that compare entries with one another."""

    language: Language
    folder: Path

    def faults(self, ids: Iterable[str]) -> list[Fault]:
        if (alike := [*dict.fromkeys(self._alike())]) or not any(map(_is_in_features, ids)):
            return alike
        # A step that is not read back spoils every feature that has it, so it is told alone.
        return [*self._steps()] or [*self._features()]

    def _fault(self, id: str, problem: Message) -> Fault:
        entry = self.language.locales.find(self.language.code, messages()[id])
        return Fault(entry.place if entry else str(self.folder), id, problem)

    def _alike(self) -> Iterator[Fault]:
        steps = [template.message for template in TEMPLATES.values()]
        others = ([*words.values()] for words in (MOVES, BUTTONS, POKER_GAMES, WAYS))
        family: Sequence[Message]
        for family in (steps, *_terms_by_family(), *families(), *others):
            seen: dict[str, Message] = {}
            for word in family:
                pattern = PLACEHOLDER.sub("{}", plain(self.language.template(word)).casefold())
                other = seen.setdefault(pattern, word)
                if PLACEHOLDER.sub("", other.english) != PLACEHOLDER.sub("", word.english):
                    yield self._fault(word.id, _SAME.given(id=other.id))
                    yield self._fault(other.id, _SAME.given(id=word.id))

    def _steps(self) -> Iterator[Fault]:
        cases = (case for feature in shipped_features(Language(ENGLISH)) for case in feature.cases)
        tried, failed = set(), set()
        for step in (step for case in cases for step in case.steps):
            text = phrasebook(self.language)[step.template].write(step.values)
            if text in tried or step.template in failed:
                continue
            tried.add(text)
            try:
                if read_as_worded(text, self.language) == (step.template, step.values):
                    continue
                problem = _STEP.given(text=text)
            except InputError as error:
                problem = _FEATURE.given(problem=error.message)
            failed.add(step.template)
            yield self._fault(step.template, problem)

    def _features(self) -> Iterator[Fault]:
        for feature in shipped_features(Language(ENGLISH)):
            try:
                pairs = zip(feature.cases, read_back(feature, self.language).cases, strict=False)
                for meant, read in pairs:
                    if meant != read:
                        raise InputError(_STEP.given(text=read.name), f":{read.line}")
            except InputError as error:
                yield self._on_line(feature, error)

    def _on_line(self, feature: Feature, error: InputError) -> Fault:
        """The entry that supplied the largest part of a line of a translated feature."""
        lines, number = (
            translate_feature(feature, self.language).split("\n"),
            error.place.split(":")[-1],
        )
        line = lines[int(number) - 1] if number.isdigit() else ""
        titles = (m for m in messages().values() if re.match(r"(scenario|title|heading)\.", m.id))
        said = {m.id: text for m in titles if (text := self.language.say(m).split("\n")[0]) in line}
        problem = _FEATURE.given(problem=error.message)
        id = max(said, key=lambda id: len(said[id]), default="")
        return self._fault(id, problem) if id else Fault(str(self.folder), "", problem)
