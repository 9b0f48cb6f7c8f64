"""Steps as a feature file that `stud check` can run."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from stud.cases.gherkin import dialect_of
from stud.cases.model import Step
from stud.cases.phrasebook import KEYWORDS, phrasebook
from stud.cases.steps import TEMPLATES
from stud.i18n.language import Language
from stud.messages import Message
from stud.spec.books import RuleBook


def step(name: str, /, **values: Any) -> Step:
    return Step(f"step.{name}", values)


def book_steps(book: RuleBook, game: str) -> list[Step]:
    """Steps that set up `book` for one game, so that a scenario needs no house file beside it."""
    base = book.base
    inherited = dict(_options(base.settings[game], game))
    changed = ((k, v) for k, v in _options(book.settings[game], game) if inherited.get(k) != v)
    return [step("book", book=base.id), *(option_step(*option) for option in changed)]


def option_step(key: str, value: object) -> Step:
    text = f"{value:.2f}" if isinstance(value, Decimal) else str(value).lower().replace(" ", "")
    return step("option", option=key, value=text)


def _options(settings: Mapping[str, Any], under: str) -> Iterator[tuple[str, object]]:
    for key, value in settings.items():
        nested = isinstance(value, Mapping)
        yield from _options(value, f"{under}.{key}") if nested else [(f"{under}.{key}", value)]


def keywords_of(steps: Sequence[Step]) -> Iterator[Message]:
    previous = None
    for role in (TEMPLATES[step.template].role for step in steps):
        yield KEYWORDS["and" if role == previous else role]
        previous = role


def feature_text(title: Message, steps: Sequence[Step], language: Language) -> str:
    say, phrases = language.say, phrasebook(language)
    lines = [
        f"# language: {dialect_of(language)}",
        f"{say(KEYWORDS['feature'])}: {say(title)}",
        f"  {say(KEYWORDS['scenario'])}: {say(title)}",
        *(
            f"    {say(keyword)} {phrases[step.template].write(step.values)}"
            for keyword, step in zip(keywords_of(steps), steps, strict=True)
        ),
    ]
    return "".join(f"{line}\n" for line in lines)
