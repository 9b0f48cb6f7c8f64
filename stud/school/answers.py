"""The school's copy of each trainee's progress log, and its exchange with a browser.

docs/training.md gives the log's format. The school counts answers and the reading of changes, and
keeps every other kind of entry as it comes, for the trainee's other devices.
"""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from stud.errors import InputError
from stud.messages import Message
from stud.school.classes import Trainee

MOST_AT_ONCE = 500  # entries, each way
MOST_ENTRIES = 200_000  # for one trainee
LONGEST_ENTRY = 32_000  # characters
LONGEST_ANSWER = 300  # seconds, after which the trainee was away

_LOG_FULL = Message(
    "school.log-full", "The school keeps {most} answers of one trainee at most.", most=MOST_ENTRIES
)

Name = Annotated[str, Field(pattern=r"^[a-z0-9/-]{1,100}$")]
Seconds = Annotated[float, Field(ge=0)]


class LogEntry(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    id: Annotated[str, Field(pattern=r"^[a-z0-9]{1,16}\.[a-z0-9]{1,11}(\.[a-z0-9]{1,16})?$")]
    kind: Name
    at: Annotated[int, Field(ge=0, le=10**11)]


class Answer(LogEntry):
    skill: Name
    level: Annotated[int, Field(ge=1, le=9)]
    question: Name
    step: Annotated[int, Field(ge=0, le=1000)]
    given: Annotated[str, Field(max_length=200)]
    right: bool
    seconds: Seconds
    slips: list[Name] = []
    mark: Annotated[int, Field(ge=0, le=1)] | None = None
    pace: Seconds | None = None
    rules: Name | None = None


class Cursor(BaseModel):
    """The last entry that a browser has had from the school."""

    serial: Annotated[int, Field(ge=0, le=MOST_ENTRIES)] = 0
    id: str = ""


def store(db: Connection, trainee: Trainee, entries: Iterable[dict[str, Any]]) -> list[str]:
    """Add the entries that are new. Returns the ids of any that are not valid."""
    last, refused = _last_serial(db, trainee), []
    for fields in entries:
        try:
            row = _row(fields)
        except ValueError:  # from pydantic, or for a number that JSON cannot hold
            row = None
        if row is None:
            refused.append(str(fields.get("id")))
            continue
        last += db.execute(
            f"INSERT INTO entries (trainee_id, serial, {', '.join(row)}) "
            f"VALUES (?, ?{', ?' * len(row)}) ON CONFLICT (trainee_id, id) DO NOTHING",
            [trainee.id, last + 1, *row.values()],
        ).rowcount
    if last > MOST_ENTRIES:
        raise InputError(_LOG_FULL)
    return refused


def _row(fields: dict[str, Any]) -> dict[str, object] | None:
    entry = LogEntry.model_validate(fields)
    body = json.dumps(fields, separators=(",", ":"), allow_nan=False)
    if len(body) > LONGEST_ENTRY:
        return None
    row: dict[str, object] = {"id": entry.id, "kind": entry.kind, "at": entry.at, "body": body}
    if entry.kind != "answer":
        return row
    answer = Answer.model_validate(fields)
    counted = answer.model_dump(include={"skill", "level", "rules", "mark"})
    times = {
        "seconds": min(answer.seconds, LONGEST_ANSWER),
        "pace": answer.pace and min(answer.pace, LONGEST_ANSWER),
    }
    return row | counted | times | {"is_right": answer.right}


def _last_serial(db: Connection, trainee: Trainee) -> int:
    query = "SELECT ifnull(max(serial), 0) FROM entries WHERE trainee_id = ?"
    return int(db.execute(query, [trainee.id]).fetchone()[0])


def knows(db: Connection, trainee: Trainee, cursor: Cursor) -> bool:
    """False if the records were put back to a backup from before the browser's last exchange."""
    query = "SELECT 1 FROM entries WHERE trainee_id = ? AND serial = ? AND id = ?"
    found = db.execute(query, [trainee.id, cursor.serial, cursor.id]).fetchone()
    return not cursor.serial or found is not None


def since(db: Connection, trainee: Trainee, cursor: Cursor) -> dict[str, Any]:
    """The next entries after `cursor`, the cursor after them, and whether there may be `more`."""
    rows = db.execute(
        "SELECT serial, id, body FROM entries WHERE trainee_id = ? AND serial > ? "
        "ORDER BY serial LIMIT ?",
        [trainee.id, cursor.serial, MOST_AT_ONCE],
    ).fetchall()
    if rows:
        cursor = Cursor(serial=rows[-1]["serial"], id=rows[-1]["id"])
    return {
        "entries": [json.loads(row["body"]) for row in rows],
        "cursor": cursor.model_dump(),
        "more": len(rows) == MOST_AT_ONCE,
    }


def whole_log(db: Connection, trainee: Trainee) -> list[Any]:
    query = "SELECT body FROM entries WHERE trainee_id = ? ORDER BY at, id"
    return [json.loads(body) for (body,) in db.execute(query, [trainee.id])]
