"""The suite as plain JSON, for those who want no runner."""

import json
from collections.abc import Sequence
from pathlib import Path

from stud.conformance.case import Case
from stud.conformance.protocol import VERSION, schemas
from stud.errors import InputError
from stud.messages import Message
from stud.spec.books import RuleBook


def export(cases: Sequence[Case], book: RuleBook, folder: Path) -> None:
    def listed(name: str, entries: list[object]) -> str:
        head = json.dumps({"stud_protocol": VERSION, "rules": book.name})[:-1]
        return f'{head}, "{name}": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]}\n"

    texts = {
        "cases.json": listed("cases", [{"case": c.id, "request": c.sent} for c in cases]),
        "answers.json": listed("answers", [{"case": c.id, "answer": c.answer} for c in cases]),
        **{name: json.dumps(schema, indent=2) + "\n" for name, schema in schemas().items()},
    }
    for path in (folder / name for name in texts if (folder / name).exists()):
        with path.open("rb") as earlier:
            if b"stud" not in earlier.read(200):
                in_the_way = Message(
                    "conform.in-the-way",
                    "This file is not from an earlier export, and would be overwritten.",
                )
                raise InputError(in_the_way, str(path))
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
