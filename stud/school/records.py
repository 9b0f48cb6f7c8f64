"""Everything that the school knows of one trainee, for the grid, the record and the exports."""

import json
from dataclasses import dataclass, replace
from decimal import Decimal
from sqlite3 import Connection

from stud.messages import Message
from stud.school.assignments import Assignment, assignments_of, own_assignments
from stud.school.classes import SchoolClass, Trainee, class_of, trainees_in
from stud.school.exams import ExamState
from stud.school.sittings import Sitting, sittings_by
from stud.school.standings import Standing, standing_of
from stud.school.syllabus import Syllabus
from stud.school.table_tests import TableTest, table_tests_of

NOT_READ = Message("school.changes-unread", "Not read")
READ = Message("school.changes-read", "Read")
READ_AND_PASSED = Message("school.changes-passed", "Read and passed")


@dataclass(frozen=True)
class TraineeRecord:
    trainee: Trainee
    group: SchoolClass
    standing: Standing
    done: list[Assignment]
    to_do: list[Assignment]
    sittings: dict[int, Sitting]  # by the exam's id
    table_tests: dict[int, TableTest]
    changes: Message | None  # how far they are with this edition's changes, if it has any

    @property
    def overdue(self) -> int:
        return sum(one.is_past_due for one in self.to_do)

    @property
    def changes_to_pass(self) -> bool:
        return self.changes in (NOT_READ, READ)

    @property
    def results(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings.values() if not sitting.is_running]

    @property
    def practice_hours(self) -> Decimal:
        return _hours(self.standing.seconds)

    @property
    def exam_hours(self) -> Decimal:
        return _hours(sum(sitting.seconds for sitting in self.results))

    def as_the_trainee_sees_it(self) -> "TraineeRecord":
        """Without the exams whose results are not released."""
        shown = {id: s for id, s in self.sittings.items() if s.exam.state is ExamState.RELEASED}
        return replace(self, sittings=shown)


def _hours(seconds: float) -> Decimal:
    return round(Decimal(seconds) / 3600, 2)


def record_of(db: Connection, trainee: Trainee, syllabus: Syllabus) -> TraineeRecord:
    return _record(db, trainee, syllabus, assignments_of(db, trainee.class_id, syllabus))


def records_of(db: Connection, group: SchoolClass, syllabus: Syllabus) -> list[TraineeRecord]:
    assigned = assignments_of(db, group.id, syllabus)
    return [_record(db, trainee, syllabus, assigned) for trainee in trainees_in(db, group)]


def _record(
    db: Connection, trainee: Trainee, syllabus: Syllabus, assigned: list[Assignment]
) -> TraineeRecord:
    standing = standing_of(db, trainee, syllabus)
    own = {one: one.is_done(standing) for one in own_assignments(assigned, trainee)}
    return TraineeRecord(
        trainee,
        class_of(db, trainee.class_id),
        standing,
        [one for one, is_done in own.items() if is_done],
        [one for one, is_done in own.items() if not is_done],
        sittings_by(db, trainee),
        table_tests_of(db, trainee),
        _changes(db, trainee, syllabus) if syllabus.has_changes else None,
    )


def _changes(db: Connection, trainee: Trainee, syllabus: Syllabus) -> Message:
    query = "SELECT body FROM entries WHERE trainee_id = ? AND kind = 'changes'"
    entries = (json.loads(body) for (body,) in db.execute(query, [trainee.id]))
    own = [entry for entry in entries if entry.get("edition") == syllabus.edition_id]
    if any(entry.get("stage") == "passed" for entry in own):
        return READ_AND_PASSED
    return READ if own else NOT_READ
