"""An instructor's sign-off of a trainee's test at a real table."""

import json
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from stud.school.classes import Trainee
from stud.school.sittings import InEachLanguage


@dataclass(frozen=True)
class TableTest:
    game: str
    day: date
    passed: bool
    instructor: str
    note: str
    edition: InEachLanguage


def sign_off(db: Connection, trainee: Trainee, test: TableTest) -> None:
    if test not in table_tests_of(db, trainee).values():  # the form may be sent twice
        stored = {"day": test.day.isoformat(), "edition": json.dumps(test.edition)}
        db.execute(
            "INSERT INTO table_tests (trainee_id, game, day, passed, instructor, note, edition) "
            "VALUES (:trainee, :game, :day, :passed, :instructor, :note, :edition)",
            vars(test) | stored | {"trainee": trainee.id},
        )


def table_tests_of(db: Connection, trainee: Trainee) -> dict[int, TableTest]:
    """By id, the oldest first."""
    rows = db.execute(
        "SELECT id, game, day, passed, instructor, note, edition FROM table_tests "
        "WHERE trainee_id = ? ORDER BY day, id",
        [trainee.id],
    )
    return {
        id: TableTest(game, date.fromisoformat(day), bool(passed), by, note, json.loads(edition))
        for id, game, day, passed, by, note, edition in rows
    }


def strike_out(db: Connection, trainee: Trainee, id: int) -> None:
    db.execute("DELETE FROM table_tests WHERE trainee_id = ? AND id = ?", [trainee.id, id])
