"""Parsing Gherkin text, whatever language it is in and however that is declared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gherkin.dialect import DIALECTS
from gherkin.errors import CompositeParserException
from gherkin.parser import Parser
from gherkin.token_matcher import TokenMatcher

from stud.errors import InputError, located
from stud.files import read_text
from stud.i18n.language import Language, language_named, languages
from stud.messages import Message

Node = dict[str, Any]

_HEADER = re.compile(r"\s*#\s*language\s*:\s*(\S+)\s*", re.IGNORECASE)
_STEP_KEYWORDS = {"Context": "given", "Action": "when", "Outcome": "then"}
_HEADINGS = ("feature", "rule", "background", "scenario", "scenarioOutline", "examples")


@dataclass(frozen=True)
class Document:
    path: Path
    language: Language
    lines: list[str]
    tree: Node

    def place(self, node: Node) -> str:
        return f"{self.path}:{line_of(node)}"

    def nodes(self, kind: str) -> Iterator[Node]:
        """Every `background`, `scenario` or `rule`, inside a rule or not."""
        children = self.tree["feature"]["children"]
        in_rules = [
            child for outer in children for child in outer.get("rule", {}).get("children", ())
        ]
        return (child[kind] for child in children + in_rules if kind in child)


def dialect_of(language: Language) -> str:
    return language.code.split("_")[0]


def keywords(language: Language, *kinds: str) -> list[str]:
    dialect: Any = DIALECTS[dialect_of(language)]
    return [word for kind in kinds for word in dialect[kind]]


def line_of(node: Node) -> int:
    return int(node["location"]["line"])


def cells_of(row: Node) -> list[str]:
    return [cell["value"] for cell in row["cells"]]


def keyword_of(step: Node) -> str:
    return _STEP_KEYWORDS.get(step["keywordType"], "and")


def parse(path: Path) -> Document:
    lines = read_text(path).split("\n")
    language = _language_of(lines, path)
    # Gherkin knows `pt` but not `pt-BR`, so the header is read here and hidden from it.
    lines = ["#" if _HEADER.fullmatch(line) else line for line in lines]
    try:
        tree: Any = Parser().parse("\n".join(lines), TokenMatcher(dialect_of(language)))
    except CompositeParserException as error:
        line = min(error.errors[0].location["line"], len(lines))
        raise InputError(_syntax_fault(lines[line - 1].strip()), f"{path}:{line}") from None
    if "feature" not in tree:
        raise InputError(NO_SCENARIO, str(path))
    return Document(path, language, lines, tree)


NO_SCENARIO = Message("feature.no-scenario", "The file has no scenario.")


def _language_of(lines: list[str], path: Path) -> Language:
    for number, line in enumerate(lines, 1):
        if header := _HEADER.fullmatch(line):
            with located(f"{path}:{number}"):
                return language_named(header[1])
        for language in languages():
            if line.partition(":")[0].strip() in keywords(language, "feature"):
                return language
    return languages()[0]


def lacks_colon(line: str) -> bool:
    headings = {word for language in languages() for word in keywords(language, *_HEADINGS)}
    if line.partition(":")[0] in headings and ":" in line:
        return False
    return any(f"{line} ".startswith(f"{word} ") for word in headings)


MISSING_COLON = Message("feature.missing-colon", "A colon must follow the keyword in “{text}”.")


def _syntax_fault(line: str) -> Message:
    if lacks_colon(line):
        message = MISSING_COLON
    elif line.startswith("|"):
        message = Message("feature.bad-row", "This row does not fit its table: {text}")
    else:
        message = Message(
            "feature.syntax",
            "“{text}” cannot stand here. Check its keyword, and the language of the file.",
        )
    return message.given(text=line[:100])
