"""`stud rules`: lists, shows and compares rule books, and starts a house file."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from stud.cli.console import Console, ExitStatus
from stud.cli.usage import USAGE, Words, require_action
from stud.errors import InputError
from stud.files.writing import Outputs
from stud.messages import Message
from stud.spec.books import RuleBook, built_in_books, load_rules
from stud.spec.edition import edition_line, rules_digest
from stud.spec.settings import as_toml, clause_of, differences, settings_of
from stud.spec.starter import json_schema, starter


def run(console: Console, rules: str | None, words: Sequence[str]) -> ExitStatus:
    name, *words = words
    require_action(name, _ACTIONS)
    action, usage, counts = _ACTIONS[name]
    if action is _diff and not words and rules:
        words = [rules]
    if len(words) not in counts:
        raise InputError(USAGE.given(usage=f"stud rules {name} {usage}".strip()))
    action(words, rules, console)
    return ExitStatus.ALL_WELL


def _as_json(book: RuleBook) -> dict[str, Any]:
    parent = book.parent and book.parent.source
    return {"id": book.source, "name": book.name, "extends": parent, "built_in": book.built_in}


def _edition_as_json(book: RuleBook) -> dict[str, Any]:
    return {
        "edition": book.file.edition,
        "effective": book.file.effective and book.file.effective.isoformat(),
        "replaces": book.earlier[0].source if book.earlier else None,
        "digest": rules_digest(book),
    }


def _heading(book: RuleBook) -> object:
    if not book.parent:
        return book.title
    extending = Message("rules.extending", "{name}, which extends {parent}")
    return extending.given(name=book.title, parent=book.parent.source)


def _list(words: list[str], rules: str | None, console: Console) -> None:
    names = dict.fromkeys([*built_in_books(), *filter(None, [rules]), *words])
    books = [load_rules(name) for name in names]
    if console.json:
        console.emit([_as_json(book) for book in books])
    else:
        for book in books:
            console.say(_heading(book), book.source)


def _show(words: list[str], rules: str | None, console: Console) -> None:
    book = load_rules(words[0] if words else rules)
    settings = settings_of(book)
    changed = {(d.game, d.option) for d in differences(book.parent or book, book)}
    if console.json:
        rows = [
            {"game": game, "option": option, "value": value, "changed": (game, option) in changed}
            for (game, option), value in settings.items()
        ]
        console.emit(_as_json(book) | _edition_as_json(book) | {"settings": rows})
        return
    console.say(_heading(book), book.source)
    console.say(edition_line(book))
    if changed:
        console.say(
            Message("rules.starred", "A star marks what differs from the book that it extends.")
        )
    for (game, option), value in settings.items():
        if game is None or game in book.games:
            star = "*" if (game, option) in changed else " "
            line = f"{star} {_key(game, option)} = {as_toml(value)}"
            clause = clause_of(option)
            console.say(f"{line:<55}  # {console.language.say(clause.title)}" if clause else line)


def _key(game: str | None, option: str) -> str:
    return f"{game}.{option}" if game else option


def _diff(words: list[str], rules: str | None, console: Console) -> None:
    *first, b = map(load_rules, words)
    a = first[0] if first else b.parent or b
    found = differences(a, b)
    if console.json:
        console.emit([asdict(difference) for difference in found])
        return
    console.say(f"{a.source} → {b.source}")
    for d in found:
        was, now = ("–" if value is None else as_toml(value) for value in (d.a, d.b))
        line, clause = f"{_key(d.game, d.option)}: {was} → {now}", clause_of(d.option)
        console.say(f"{line:<65}  # {console.language.say(clause.title)}" if clause else line)
    if not found:
        console.say(Message("rules.same", "The two rule books do not differ."))


def _init(words: list[str], rules: str | None, console: Console) -> None:
    path, base = Path(words[0]), load_rules(rules)
    extends = Path(os.path.relpath(base.path, path.parent)).as_posix() if base.path else base.id
    text = starter(base, extends, console.language, path.name)
    with Outputs() as outputs:
        outputs.claim(path)
        outputs.write(path, text)
    written = Message("rules.written", "The house file is ready to edit: {path}", path=path)
    console.result({"file": str(path)}, written)


def _schema(words: list[str], rules: str | None, console: Console) -> None:
    print(json.dumps(json_schema(), indent=2))


# Each action's function, its usage, and how many words it takes.
_ACTIONS: dict[str, tuple[Callable[[list[str], str | None, Console], None], str, range]] = {
    "list": (_list, "[FILE...]", range(1000)),
    "show": (_show, "[NAME_OR_FILE]", range(2)),
    "diff": (_diff, "[A] B", range(1, 3)),
    "init": (_init, "FILE", range(1, 2)),
    "schema": (_schema, "", range(1)),
}

_USAGES = "; ".join(f"{name} {usage}".strip() for name, (_, usage, _) in _ACTIONS.items())
PARAMETERS = [
    Words("words", "ACTION...", Message("help.rules.words", "one of {actions}", actions=_USAGES))
]
