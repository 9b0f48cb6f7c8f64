"""Classes and the trainees in them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from stud.errors import InputError
from stud.i18n.stemming import folded
from stud.messages import Message

MOST_TRAINEES = 500  # in a class

TOO_MANY = Message("school.class-full", "A class has {most} trainees at most.", most=MOST_TRAINEES)


class NotFound(LookupError):
    """There is no such record, or it is not for the person who asked."""


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str


@dataclass(frozen=True)
class Trainee:
    id: int
    class_id: int
    name: str
    log_name: str


def add_class(db: Connection, name: str) -> SchoolClass:
    rows = db.execute("INSERT INTO classes (name) VALUES (?) RETURNING *", [name]).fetchall()
    return SchoolClass(*rows[0])


def all_classes(db: Connection) -> list[SchoolClass]:
    return [SchoolClass(*row) for row in db.execute("SELECT * FROM classes ORDER BY id DESC")]


def class_of(db: Connection, id: int) -> SchoolClass:
    if row := db.execute("SELECT * FROM classes WHERE id = ?", [id]).fetchone():
        return SchoolClass(*row)
    raise NotFound


def delete_class(db: Connection, group: SchoolClass) -> None:
    if trainees_in(db, group):
        raise InputError(Message("school.class-in-use", "Erase the trainees of this class first."))
    db.execute("DELETE FROM classes WHERE id = ?", [group.id])


def trainee_of(db: Connection, id: int) -> Trainee:
    if row := db.execute("SELECT * FROM trainees WHERE id = ?", [id]).fetchone():
        return Trainee(*row)
    raise NotFound


def trainees_in(db: Connection, group: SchoolClass) -> list[Trainee]:
    rows = db.execute("SELECT * FROM trainees WHERE class_id = ?", [group.id])
    return sorted((Trainee(*row) for row in rows), key=lambda trainee: folded(trainee.name))


def enrol(db: Connection, group: SchoolClass, names: Sequence[str]) -> list[str]:
    """Add trainees to a class. Returns the names that it already had, which are not added again."""
    present = {trainee.name.casefold() for trainee in trainees_in(db, group)}
    new = [name for name in names if name.casefold() not in present]
    if len(present) + len(new) > MOST_TRAINEES:
        raise InputError(TOO_MANY)
    db.executemany(
        "INSERT INTO trainees (class_id, name, log_name) VALUES (?, ?, ?)",
        [(group.id, name, secrets.token_hex(8)) for name in new],
    )
    return [name for name in names if name.casefold() in present]


def correct_name(db: Connection, trainee: Trainee, name: str) -> None:
    others = (t for t in trainees_in(db, class_of(db, trainee.class_id)) if t != trainee)
    if any(other.name.casefold() == name.casefold() for other in others):
        raise InputError(already_there([name]))
    db.execute("UPDATE trainees SET name = ? WHERE id = ?", [name, trainee.id])


def already_there(names: list[str]) -> Message:
    return Message(
        "school.already-there",
        "Already in this class: {name}. For another person of the same name, add an initial or "
        "a number.",
        name=names,
    )


def erase(db: Connection, trainee: Trainee) -> None:
    """Delete a trainee, and with them their cards, answers, sittings and table tests."""
    db.execute("DELETE FROM trainees WHERE id = ?", [trainee.id])
