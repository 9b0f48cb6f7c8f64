"""The suite as plain JSON, for those who want no runner."""

import json
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from stud.conformance.case import Case
from stud.conformance.declarations import needs_of
from stud.conformance.protocol import VERSION, Json
from stud.conformance.schemas import schemas
from stud.files.writing import Outputs, head_of
from stud.spec.books import RuleBook

# How each file begins, in any version.
_LIST = r'{"stud_protocol": \d+, "rules": ".*", "%s": \[\n'
_SCHEMA = r'{\n  "\$schema": ".*",\n  "title": "A \w+ of stud\'s conformance protocol, version'


def claim_export(outputs: Outputs, folder: Path) -> None:
    beginnings = {f"{name}.json": _LIST % name for name in ("cases", "answers")}
    outputs.folder(folder)
    for name, beginning in (beginnings | dict.fromkeys(schemas(), _SCHEMA)).items():
        outputs.claim(folder / name, partial(_begins_with, beginning))


def _begins_with(pattern: str, path: Path) -> bool:
    return bool(re.match(pattern, head_of(path)))


def _needs(case: Case) -> Json:
    """What the runner would look for in a hello, beside the game and the operation."""
    needs = list(needs_of(case.request))
    return {
        "structure": next((need.name for need in needs if need.kind == "structure"), None),
        "extras": [need.name for need in needs if need.kind == "extra"],
    }


def export(cases: Sequence[Case], book: RuleBook, outputs: Outputs, folder: Path) -> None:
    def listed(name: str, entries: list[object]) -> str:
        head = json.dumps({"stud_protocol": VERSION, "rules": book.name})[:-1]
        return f'{head}, "{name}": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]}\n"

    texts = {
        "cases.json": listed(
            "cases", [{"case": c.id, "request": c.sent, "needs": _needs(c)} for c in cases]
        ),
        "answers.json": listed("answers", [{"case": c.id, "answer": c.answer} for c in cases]),
        **{name: json.dumps(schema, indent=2) + "\n" for name, schema in schemas().items()},
    }
    for name, text in texts.items():
        outputs.write(folder / name, text)
