"""What people ask for each rule, and the words that mean the same: `spec/search`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from stud.files.reading import read_toml
from stud.messages import Message
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.spec.games import GAMES
from stud.spec.schema import SPEC, Model, require_known, validate


class CaseEntry(Model):
    clause: str
    rows: tuple[str, ...]
    asked: tuple[str, ...]


class QuestionsFile(Model):
    clauses: dict[str, tuple[str, ...]]
    cases: tuple[CaseEntry, ...] = ()


class WordsFile(Model):
    meanings: dict[str, tuple[str, ...]]
    games: dict[str, tuple[str, ...]]
    implies: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Questions:
    """What people type to find a clause or, if `rows` are named, one case in its table."""

    clause: str
    rows: tuple[str, ...]
    asked: Message  # with commas between


@dataclass(frozen=True)
class SearchVocabulary:
    meanings: dict[str, Message]  # the words for each, with commas between
    games: dict[str, Message]
    implies: dict[str, tuple[str, ...]]  # a meaning, and the wider ones that come with it


@cache
def questions(folder: Path = SPEC / "search") -> list[Questions]:
    path = folder / "questions.toml"
    file = validate(QuestionsFile, read_toml(path), str(path))
    require_known(file.clauses, clauses(), "clauses", str(path))
    found = [Questions(id, (), _list(f"asked.{id}", asked)) for id, asked in file.clauses.items()]
    rows = {table.clause: table.rows for table in theories()["floor"].tables.values()}
    for case in file.cases:
        require_known([case.clause], rows, "cases", str(path))
        require_known(case.rows, rows[case.clause], case.clause, str(path))
        asked = _list(f"asked.{case.clause}.{case.rows[0]}", case.asked)
        found.append(Questions(case.clause, case.rows, asked))
    return found


@cache
def vocabulary(folder: Path = SPEC / "search") -> SearchVocabulary:
    path = folder / "words.toml"
    file = validate(WordsFile, read_toml(path), str(path))
    require_known(file.games, GAMES, "games", str(path))
    require_known(file.implies, file.meanings, "implies", str(path))
    return SearchVocabulary(
        {id: _list(f"word.{id}", words) for id, words in file.meanings.items()},
        {id: _list(f"word.game.{id}", words) for id, words in file.games.items()},
        file.implies,
    )


def search_messages() -> list[Message]:
    words = vocabulary()
    return [*words.meanings.values(), *words.games.values(), *(q.asked for q in questions())]


def _list(id: str, items: tuple[str, ...]) -> Message:
    return Message(f"search.{id}", ", ".join(items))
