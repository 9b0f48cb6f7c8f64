"""The steps and the Gherkin keywords of one language."""

from collections.abc import Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import Any

from stud.cases.phrases import Phrase
from stud.cases.steps import TEMPLATES
from stud.cases.values import plain
from stud.cases.vocabulary import KINDS
from stud.errors import InputError
from stud.i18n.language import Language
from stud.messages import PLACEHOLDER, Message

MOST_STEP_CHARACTERS = 500

# A translation must be one of the words that Gherkin has for that language.
KEYWORDS = {
    "feature": Message("gherkin.feature", "Feature"),
    "background": Message("gherkin.background", "Background"),
    "scenario": Message("gherkin.scenario", "Scenario"),
    "outline": Message("gherkin.outline", "Scenario Outline"),
    "examples": Message("gherkin.examples", "Examples"),
    "given": Message("gherkin.given", "Given"),
    "when": Message("gherkin.when", "When"),
    "then": Message("gherkin.then", "Then"),
    "and": Message("gherkin.and", "And"),
}


@cache
def phrasebook(language: Language) -> dict[str, Phrase]:
    return {id: Phrase(step.message, KINDS, language) for id, step in TEMPLATES.items()}


@lru_cache(maxsize=4096)  # most steps stand in many scenarios
def matching(text: str, language: Language) -> Mapping[str, Mapping[str, str]]:
    """Each template that `text` fits, with the text of its placeholders."""
    if len(text) > MOST_STEP_CHARACTERS:
        return {}
    matches = {id: phrase.match(text) for id, phrase in phrasebook(language).items()}
    return {id: texts for id, texts in matches.items() if texts is not None}


def read_step(text: str, language: Language) -> tuple[str, dict[str, Any]]:
    """The id and the values of the one step that `text` is.

    The wording that an overlay or a user's folder has replaced is still read.
    """
    try:
        return read_as_worded(text, language)
    except InputError:
        for code in language.locales.lineage(language.code):
            for earlier in (Language(code, locales=language.locales), Language(code)):
                with suppress(InputError):
                    return read_as_worded(text, earlier)
        raise


def read_as_worded(text: str, language: Language) -> tuple[str, dict[str, Any]]:
    phrases, readings, faults = phrasebook(language), {}, []
    for id, texts in matching(text, language).items():
        try:
            readings[id] = phrases[id].read(texts)
        except InputError as fault:
            faults.append((len("".join(texts.values())), fault))
    if len(readings) > 1:
        raise InputError(
            Message(
                "feature.ambiguous",
                "The step “{text}” fits more than one known step: {steps}.",
                text=text,
                steps="; ".join(phrases[id].outline for id in readings),
            )
        )
    if readings:
        return readings.popitem()
    if faults:
        raise min(faults, key=lambda fault: fault[0])[1]
    raise InputError(
        Message(
            "feature.unknown-step",
            "Unknown step “{text}”. The nearest known step is “{nearest}”.",
            text=text[:MOST_STEP_CHARACTERS],
            nearest=nearest_step(text, language).outline,
        )
    )


def nearest_step(text: str, language: Language) -> Phrase:
    # Values differ from step to step, so only the words without digits or suits are compared.
    words = plain(text[:MOST_STEP_CHARACTERS]).lower().split()
    wording = " ".join(word for word in words if not any(c in "0123456789♣♦♥♠" for c in word))

    def likeness(phrase: Phrase) -> float:
        return SequenceMatcher(None, wording, plain(PLACEHOLDER.sub("", phrase.outline))).ratio()

    return max(phrasebook(language).values(), key=likeness)
