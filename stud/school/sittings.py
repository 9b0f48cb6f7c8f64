"""A trainee's sitting of an exam. The paper, the clock and the marking are all kept here."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from time import time
from typing import Any

from stud.common.money import Percent
from stud.school.classes import NotFound, Trainee
from stud.school.database import from_blob, to_blob
from stud.school.exams import Exam, exam_of
from stud.school.standings import share

# All of a step that is sent while it is asked. A step's other fields hold its answer, or hint at
# it: `settled` gives the earlier steps' answers, and `chips` is left out where they cannot make it.
ASKED_FIELDS = ("prompt", "way", "story", "table", "focus", "closeUp", "options")

InEachLanguage = Mapping[str, Any]  # by the language's code


@dataclass(frozen=True)
class Sitting:
    id: int
    exam: Exam
    trainee_id: int
    edition: InEachLanguage
    started: int
    deadline: int
    extra_minutes: int
    finished: int | None
    marks: Sequence[int | None]  # of each question: None until it is answered
    skills: Sequence[str]  # of each question

    @property
    def seconds_left(self) -> float:
        return max(self.deadline - time(), 0)

    @property
    def is_running(self) -> bool:
        return self.finished is None and self.seconds_left > 0

    @property
    def answered(self) -> int:
        return sum(mark is not None for mark in self.marks)

    @property
    def right(self) -> int:
        return sum(mark or 0 for mark in self.marks)

    @property
    def score(self) -> Percent:
        return share(self.right, len(self.marks), places=2)

    @property
    def passed(self) -> bool:
        return self.right * 10_000 >= self.exam.pass_mark * len(self.marks)

    @property
    def seconds(self) -> float:
        """The time taken so far. A pause before extra time was given is not counted."""
        allowed = 60 * (self.exam.minutes + self.extra_minutes)
        return allowed - max(self.deadline - (self.finished or time()), 0)


def in_language(versions: InEachLanguage, code: str) -> Any:
    """Any language is better than none, if the school has gained one since this was stored."""
    return versions.get(code) or versions.get("en") or next(iter(versions.values()))


def sitting_of(db: Connection, id: int) -> Sitting:
    row = db.execute("SELECT * FROM sittings WHERE id = ?", [id]).fetchone()
    if row is None:
        raise NotFound
    query = "SELECT mark, skill FROM sitting_questions WHERE sitting_id = ? ORDER BY number"
    marks, skills = zip(*db.execute(query, [id]), strict=True)
    fields = {**row, "edition": json.loads(row["edition"]), "marks": marks, "skills": skills}
    return Sitting(exam=exam_of(db, fields.pop("exam_id")), **fields)


def sitting_at(db: Connection, exam: Exam, trainee: Trainee) -> Sitting | None:
    query = "SELECT id FROM sittings WHERE trainee_id = ? AND exam_id = ?"
    row = db.execute(query, [trainee.id, exam.id]).fetchone()
    return sitting_of(db, row["id"]) if row else None


def sittings_by(db: Connection, trainee: Trainee) -> dict[int, Sitting]:
    """By the exam's id."""
    query = "SELECT exam_id, id FROM sittings WHERE trainee_id = ? ORDER BY id"
    return {exam: sitting_of(db, id) for exam, id in db.execute(query, [trainee.id]).fetchall()}


def begin(
    db: Connection,
    exam: Exam,
    trainee: Trainee,
    paper: Sequence[InEachLanguage],
    edition: InEachLanguage,
) -> Sitting:
    """Store a paper, and start its clock."""
    now = int(time())
    (id,) = db.execute(
        "INSERT INTO sittings (exam_id, trainee_id, edition, started, deadline) "
        "VALUES (?, ?, ?, ?, ?) RETURNING id",
        [exam.id, trainee.id, json.dumps(edition), now, now + 60 * exam.minutes],
    ).fetchall()[0]
    db.executemany(
        "INSERT INTO sitting_questions (sitting_id, number, skill, data) VALUES (?, ?, ?, ?)",
        [
            (id, number, in_language(question, "en")["skill"], to_blob(json.dumps(question)))
            for number, question in enumerate(paper, 1)
        ],
    )
    return sitting_of(db, id)


def question_in(
    db: Connection, sitting: Sitting, number: int, code: str
) -> tuple[dict[str, Any], list[str]]:
    """A question with its answers, and the key that was given at each of its steps so far."""
    query = "SELECT data, given FROM sitting_questions WHERE sitting_id = ? AND number = ?"
    data, given = db.execute(query, [sitting.id, number]).fetchone()
    return in_language(from_blob(data), code), json.loads(given)


def step_to_ask(db: Connection, sitting: Sitting, code: str) -> dict[str, Any]:
    """The step at which a running sitting stands, with nothing of its answer."""
    number = sitting.answered + 1
    question, given = question_in(db, sitting, number, code)
    step = question["steps"][len(given)]
    return {
        "number": number,
        "total": len(sitting.marks),
        "skill": question["skill"],
        "at": len(given),
        "step": {field: step[field] for field in ASKED_FIELDS if field in step},
        "cards": len(step["right"][0].split()) if step["way"] == "cards" else 0,  # to be picked
        "secondsLeft": sitting.seconds_left,
    }


def take_answer(db: Connection, sitting: Sitting, number: int, at: int, key: str | None) -> None:
    """Mark the answer to step `at` of a question. With no `key`, the question is skipped.

    An answer that is late, or for any step but the one being asked, changes nothing. So one that
    is sent twice counts once, and none can be taken back.
    """
    if not sitting.is_running or number != sitting.answered + 1:
        return
    question, given = question_in(db, sitting, number, "en")
    if at != len(given):
        return
    steps, mark = question["steps"], None
    if key is None:
        mark = 0
    else:
        given.append(key)
        if len(given) == len(steps):
            mark = int(all(key in step["right"] for key, step in zip(given, steps, strict=True)))
    db.execute(
        "UPDATE sitting_questions SET given = ?, mark = ? WHERE sitting_id = ? AND number = ?",
        [json.dumps(given), mark, sitting.id, number],
    )
    if mark is not None and number == len(sitting.marks):
        db.execute("UPDATE sittings SET finished = ? WHERE id = ?", [int(time()), sitting.id])


def give_more_time(db: Connection, sitting: Sitting, minutes: int) -> None:
    """For a dead phone or a power cut. A sitting whose time had run out goes on from now."""
    db.execute(
        "UPDATE sittings SET deadline = max(deadline, ?) + ?, extra_minutes = extra_minutes + ? "
        "WHERE id = ? AND finished IS NULL",
        [int(time()), 60 * minutes, minutes, sitting.id],
    )
