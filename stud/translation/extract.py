"""Every sentence that a person can read, gathered into a few catalogs."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, nodes

import stud
from stud.cases.features import feature_title, scenario_title, shipped_features
from stud.cases.gherkin import parse
from stud.cases.vocabulary import POKER_GAMES
from stud.errors import InputError
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.i18n.po import english_forms
from stud.messages import Message, Plural
from stud.model.theory import DecisionTable, Theory
from stud.spec.books import built_in_books, load_rules
from stud.spec.clauses import Clause, clauses
from stud.spec.equivalent_mutants import equivalent_mutants
from stud.spec.formal import theories
from stud.spec.games import GAMES, game_name, game_summary
from stud.spec.glossary import glossary
from stud.spec.guide import floor_guide, table_card
from stud.spec.search import search_messages
from stud.spec.sources import authorities, reading_words, source_text, source_title, statement_words
from stud.training.course import lessons
from stud.training.drills.rulings import false_rulings, idea_behind, misrulings
from stud.training.how_to_play import how_to_play
from stud.translation.confused_terms import NUMBERS
from stud.translation.features import column_titles

PACKAGE = Path(stud.__file__).parent

_CATALOG_OF_PACKAGE = {
    "i18n": "play", "cases": "steps", "site": "site", "training": "training", "formal": "checks",
    "conformance": "checks", "odds": "odds", "school": "school", "exam": "school",
    "editions": "site",
}  # fmt: skip


@cache
def messages() -> dict[str, Message]:
    return {message.id: message for catalog in catalogs().values() for message in catalog}


def catalog_of(id: str) -> str:
    return _catalog_of_each()[id]


@cache
def _catalog_of_each() -> dict[str, str]:
    return {message.id: name for name, held in catalogs().items() for message in held}


@cache
def catalogs() -> dict[str, list[Message]]:
    """The messages of each catalog. An id stands once, and has one English text."""
    found = [
        *(("glossary", message) for message in _terms()),
        *(("floor", message) for message in _floor()),
        *(("rules", message) for message in _rules()),
        *(("sources", message) for message in _sources()),
        *(("model", message) for theory in theories().values() for message in _model(theory)),
        *(("model", message) for message in equivalent_mutants().values()),
        *(("features", message) for message in _features()),
        *(("site", message) for message in _lessons()),
        *(("training", message) for message in _course()),
        *(("steps", message) for message in POKER_GAMES.values()),
        *((_catalog_for(path), message) for path, message in written_in_code()),
        *(("search", message) for message in search_messages()),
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
        names = [bet.name for bet in book.caribbean.other_side_bets]
        texts = [book.title, book.summary, *map(book.note_on, book.file.clauses), *names]
        yield from (text for text in texts if isinstance(text, Message))
    for clause in clauses().values():
        yield from _clause(clause)
    yield from (title for title, _ in table_card().values())


def _sources() -> Iterator[Message]:
    yield from authorities().values()
    for game in (game for game in GAMES if source_text(game).title):
        yield source_title(game)
        yield from (statement_words(game, id) for id in source_text(game).statements)
        for id in source_text(game).readings:
            yield from reading_words(game, id)


def _terms() -> Iterator[Message]:
    for term in glossary().values():
        yield from filter(None, (term.name, term.meaning, term.also))
    yield from NUMBERS


def _clause(clause: Clause) -> Iterator[Message]:
    yield from (clause.topic, *clause.words, *clause.without_aside().words)


def _floor() -> Iterator[Message]:
    yield from (title for title, _ in floor_guide().values())
    for table in theories()["floor"].tables.values():
        yield from (*_clause(clauses()[table.clause]), *_table(table))


def _table(table: DecisionTable) -> Iterator[Message]:
    yield table.title
    for asked, answers in table.answers.items():
        yield from [table.asks[asked]] if asked in table.asks else answers.values()
    yield from (row.says for row in table.rows.values())
    if aside := clauses()[table.clause].aside:
        yield from (aside.cut_from(row.says) for row in table.rows.values())


def _model(theory: Theory) -> Iterator[Message]:
    yield from (message for table in theory.tables.values() for message in _table(table))
    yield from (variable.means for variable in theory.variables.values())
    yield from (action.says for action in theory.actions.values())
    yield from (*theory.claims.values(), *theory.invariants.values())


def _features() -> Iterator[Message]:
    features = shipped_features(Language(ENGLISH))
    for feature in features:
        yield from (feature_title(feature), *map(scenario_title, feature.cases))
    for feature in features:
        yield from column_titles(parse(feature.path))


def _lessons() -> Iterable[Message]:
    sections = (section for game in GAMES for section in how_to_play(game))
    return (text for s in sections for text in (s.heading, s.text) if text)


def _course() -> Iterator[Message]:
    for each in lessons():
        yield from (each.title, each.text, each.without_aside().text)
    yield from map(idea_behind, misrulings())
    yield from (ruling for clause in misrulings() for ruling in false_rulings(clause))


def _catalog_for(source: Path) -> str:
    return _CATALOG_OF_PACKAGE.get(source.parts[0], "commands")


@cache
def written_in_code() -> list[tuple[Path, Message]]:
    """Each message of the code and the templates, after its file's path within the package."""
    return list(_written_in_code())


def _written_in_code() -> Iterator[tuple[Path, Message]]:
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.jinja")]):
        calls = _python_calls if path.suffix == ".py" else _jinja_calls
        for name, texts in calls(path.read_text(encoding="utf-8")):
            if name in ("Message", "Plural") and len(texts) > 1:
                kind = Plural if name == "Plural" else Message
                yield path.relative_to(PACKAGE), kind(*map(str, texts))


def _python_calls(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name):
            yield call.func.id, [arg.value for arg in call.args if isinstance(arg, ast.Constant)]


def _jinja_calls(source: str) -> Iterator[tuple[str, Sequence[object]]]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name):
            yield call.node.name, [arg.value for arg in call.args if isinstance(arg, nodes.Const)]
