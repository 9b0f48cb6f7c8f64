"""Every sentence that a person can read, gathered into a few catalogs."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, nodes

import stud
from stud.cases.features import feature_title, scenario_title, shipped_features
from stud.cases.gherkin import parse
from stud.errors import InputError
from stud.i18n.catalogs import ENGLISH, english_forms
from stud.i18n.language import Language
from stud.messages import Message, Plural
from stud.spec.books import built_in_books, load_rules
from stud.spec.clauses import clauses
from stud.spec.equivalents import equivalent_mutants
from stud.spec.formal import theories
from stud.spec.games import game_name, game_summary
from stud.spec.glossary import glossary
from stud.spec.schema import GAMES
from stud.spec.sources import authorities, reading_words, source_text, source_title, statement_words
from stud.training.lessons import lesson
from stud.translation.features import column_titles

PACKAGE = Path(stud.__file__).parent

_CATALOG_OF_PACKAGE = {
    "i18n": "play", "cases": "steps", "site": "site", "training": "site", "formal": "checks",
}  # fmt: skip


def catalogs() -> dict[str, list[Message]]:
    """The messages of each catalog. An id stands once, and has one English text."""
    found = [
        *(("glossary", message) for pair in glossary().values() for message in pair),
        *(("rules", message) for message in _rules()),
        *(("sources", message) for message in _sources()),
        *(("model", message) for message in _model()),
        *(("features", message) for message in _features()),
        *(("site", message) for message in _lessons()),
        *_written_in_code(),
    ]
    seen: dict[str, Message] = {}
    grouped: dict[str, list[Message]] = {}
    for catalog, message in found:
        if message.id not in seen:
            seen[message.id] = message
            grouped.setdefault(catalog, []).append(message)
        elif english_forms(seen[message.id]) != english_forms(message):
            clash = Message(
                "catalog.clash", "Two different sentences have the id {id}.", id=message.id
            )
            raise InputError(clash)
    return grouped


def _rules() -> Iterator[Message]:
    for game in GAMES:
        yield from (game_name(game), game_summary(game))
    for book in map(load_rules, built_in_books()):
        yield from (text for text in (book.title, book.summary) if isinstance(text, Message))
    for clause in clauses().values():
        yield from (clause.topic, clause.title, *clause.texts.values())
        yield from [clause.also] if clause.also else []


def _sources() -> Iterator[Message]:
    yield from authorities().values()
    for game in GAMES:
        yield source_title(game)
        yield from (statement_words(game, id) for id in source_text(game).statements)
        for id in source_text(game).readings:
            yield from reading_words(game, id)


def _model() -> Iterator[Message]:
    for theory in theories().values():
        for table in theory.tables.values():
            yield table.title
            yield from table.asks.values()
            for asked, answers in table.answers.items():
                yield from () if asked in table.asks else answers.values()
            yield from (row.says for row in table.rows.values())
        yield from (variable.means for variable in theory.variables.values())
        yield from (action.says for action in theory.actions.values())
        yield from (*theory.claims.values(), *theory.invariants.values())
    yield from equivalent_mutants().values()


def _features() -> Iterator[Message]:
    features = shipped_features(Language(ENGLISH))
    for feature in features:
        yield from (feature_title(feature), *map(scenario_title, feature.cases))
    for feature in features:
        yield from column_titles(parse(feature.path))


def _lessons() -> Iterable[Message]:
    return (text for game in GAMES for s in lesson(game) for text in (s.heading, s.text))


def _written_in_code() -> Iterator[tuple[str, Message]]:
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.jinja")]):
        catalog = _CATALOG_OF_PACKAGE.get(path.relative_to(PACKAGE).parts[0], "commands")
        calls = _python_calls if path.suffix == ".py" else _jinja_calls
        for name, texts in calls(path.read_text(encoding="utf-8")):
            if name in ("Message", "Plural") and len(texts) > 1:
                yield catalog, (Plural if name == "Plural" else Message)(*map(str, texts))


def _python_calls(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name):
            yield call.func.id, [arg.value for arg in call.args if isinstance(arg, ast.Constant)]


def _jinja_calls(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name):
            yield call.node.name, [arg.value for arg in call.args if isinstance(arg, nodes.Const)]
