"""Writing an English feature file as real Gherkin in another language."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from stud.cases.features import (
    FEATURES,
    feature_title,
    read_feature,
    scenario_title,
    shipped_features,
)
from stud.cases.gherkin import (
    Document,
    Node,
    cells_of,
    header_of,
    keyword,
    keyword_of,
    line_of,
    parse,
)
from stud.cases.model import ROW_COLUMN, Feature
from stud.cases.phrasebook import phrasebook
from stud.cases.phrases import COLUMN
from stud.cases.values import CARDS, Kind
from stud.cases.vocabulary import KINDS
from stud.i18n.catalogs import ENGLISH, SHIPPED
from stud.i18n.language import Language
from stud.messages import Message

_GENERATED = Message("gherkin.generated", "Generated from {path} and the catalogs. Do not edit.")


def column_title(name: str) -> Message:
    return Message(f"heading.{name.lower().replace(' ', '-')}", name)


def column_titles(document: Document) -> Iterator[Message]:
    for scenario in document.nodes("scenario"):
        for table in scenario["examples"]:
            yield from (
                column_title(name) for name in cells_of(table["tableHeader"]) if name != ROW_COLUMN
            )


def translate_feature(feature: Feature, language: Language) -> str:
    return "".join(f"{line}\n" for line in _Translation(feature, language).lines())


def read_back(feature: Feature, language: Language) -> Feature:
    path = Path(language.code, feature.path.name)
    return read_feature(path, language.locales, translate_feature(feature, language))


def features_in(language: Language) -> Sequence[Feature]:
    """The language's committed features. For an overlay or a user's folder, they are generated."""
    if language.locales is SHIPPED and (FEATURES / language.code).is_dir():
        return shipped_features(language)
    return [read_back(feature, language) for feature in shipped_features(Language(ENGLISH))]


class _Translation:
    def __init__(self, feature: Feature, language: Language) -> None:
        self.feature, self.language = feature, language
        self.document, self.keyword = parse(feature.path), partial(keyword, language=language)
        self.templates = {step.line: step.template for case in feature.cases for step in case.steps}
        self.column_kinds: dict[str, Kind] = {}

    def say(self, message: Message) -> str:
        """Translate a message onto one line, since a second line would be read as Gherkin."""
        return " ".join(self.language.say(message).splitlines())

    def lines(self) -> Iterator[str]:
        yield header_of(self.language)
        yield f"# {self.say(_GENERATED.given(path=f'features/en/{self.feature.path.name}'))}"
        yield f"{self.keyword('feature')}: {self.say(feature_title(self.feature))}"
        for background in self.document.nodes("background"):
            yield from ("", f"  {self.keyword('background')}:")
            yield from map(self._step, background["steps"])
        titles = {case.name: scenario_title(case) for case in self.feature.cases}
        for scenario in self.document.nodes("scenario"):
            kind = "outline" if scenario["examples"] else "scenario"
            yield from ("", "  " + " ".join(tag["name"] for tag in scenario["tags"]))
            yield f"  {self.keyword(kind)}: {self.say(titles[scenario['name']])}"
            yield from map(self._step, scenario["steps"])
            for table in scenario["examples"]:
                yield from ("", f"    {self.keyword('examples')}:", *self._table(table))

    def _step(self, step: Node) -> str:
        template, texts = self.templates[line_of(step)], {}
        english = phrasebook(self.document.language)[template].match(step["text"]) or {}
        for name, text in english.items():
            if columns := COLUMN.findall(text):  # the whole value, or some of its cards
                self.column_kinds |= dict.fromkeys(columns, KINDS[name])
                texts[name] = COLUMN.sub(lambda c: f"<{self.say(column_title(c[1]))}>", text)
            else:
                texts[name] = self._value(text, KINDS[name])
        sentence = phrasebook(self.language)[template].fill(texts)
        return f"    {self.keyword(keyword_of(step))} {sentence}"

    def _value(self, text: str, kind: Kind) -> str:
        # Cards stay as they were typed: a scenario may be about their spelling.
        if kind is CARDS:
            return text
        return kind.write(kind.read(text, self.document.language), self.language)

    def _table(self, table: Node) -> Iterator[str]:
        names = cells_of(table["tableHeader"])
        rows = [[name if name == ROW_COLUMN else self.say(column_title(name)) for name in names]]
        for row in table["tableBody"]:
            cells = zip(names, cells_of(row), strict=True)
            rows.append(
                [c if n == ROW_COLUMN else self._value(c, self.column_kinds[n]) for n, c in cells]
            )
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for texts in rows:
            yield "      | " + " | ".join(map(str.ljust, texts, widths)) + " |"
