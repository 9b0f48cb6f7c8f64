"""The exams that an instructor sets. `sittings.py` has each trainee's paper and answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection, Row

from stud.errors import InputError
from stud.messages import Message
from stud.school.classes import NotFound, SchoolClass


class ExamState(StrEnum):
    CLOSED = "closed"  # nobody can begin it, though a sitting that was begun runs to its end
    OPEN = "open"
    RELEASED = "released"  # closed for good, and each trainee sees their marks and the answers


@dataclass(frozen=True)
class ExamTerms:
    name: str
    skills: Sequence[str]
    questions: int
    minutes: int
    pass_mark: int  # in hundredths of a percent


@dataclass(frozen=True)
class Exam(ExamTerms):
    id: int
    class_id: int
    state: ExamState


def _exam(row: Row) -> Exam:
    return Exam(**{**row, "skills": row["skills"].split(), "state": ExamState(row["state"])})


def set_exam(db: Connection, group: SchoolClass, terms: ExamTerms) -> Exam:
    rows = db.execute(
        "INSERT INTO exams (class_id, name, skills, questions, minutes, pass_mark, state) "
        "VALUES (:class_id, :name, :skills, :questions, :minutes, :pass_mark, 'closed') "
        "RETURNING *",
        vars(terms) | {"class_id": group.id, "skills": " ".join(terms.skills)},
    )
    return _exam(rows.fetchall()[0])


def exam_of(db: Connection, id: int) -> Exam:
    if row := db.execute("SELECT * FROM exams WHERE id = ?", [id]).fetchone():
        return _exam(row)
    raise NotFound


def exams_of(db: Connection, class_id: int) -> list[Exam]:
    query = "SELECT * FROM exams WHERE class_id = ? ORDER BY id"
    return list(map(_exam, db.execute(query, [class_id])))


def require_unreleased(exam: Exam) -> None:
    if exam.state is ExamState.RELEASED:
        released = Message(
            "school.already-released",
            "This exam’s results have been released, so it cannot be changed. Set a new exam.",
        )
        raise InputError(released)


def change_state(db: Connection, exam: Exam, state: ExamState) -> None:
    if state is not exam.state:
        require_unreleased(exam)
    db.execute("UPDATE exams SET state = ? WHERE id = ?", [state, exam.id])


def delete_exam(db: Connection, exam: Exam) -> None:
    if db.execute("SELECT 1 FROM sittings WHERE exam_id = ?", [exam.id]).fetchone():
        sat = Message("school.exam-was-sat", "Somebody has sat this exam, so it cannot be deleted.")
        raise InputError(sat)
    db.execute("DELETE FROM exams WHERE id = ?", [exam.id])
