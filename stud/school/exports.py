"""A class as a spreadsheet, and all of one trainee's data as JSON."""

import io
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from sqlite3 import Connection
from typing import Any

from stud.i18n.language import Language
from stud.messages import Listed, Message
from stud.reports.spreadsheet import Spreadsheet
from stud.school.answers import whole_log
from stud.school.exams import Exam
from stud.school.records import TraineeRecord
from stud.school.sittings import Sitting, in_language, question_in
from stud.school.syllabus import Syllabus
from stud.spec.games import game_name

PASSED, FAILED = Message("word.passed", "Passed"), Message("word.failed", "Not passed")

_OF_A_SKILL = (
    Message("school.column.accuracy", "{skill}: right, %"),
    Message("school.column.pace", "{skill}: seconds an answer"),
    Message("school.column.minutes", "{skill}: minutes"),
    Message("school.column.levels", "{skill}: levels that are accurate"),
)
_SCORE = Message("school.column.score", "{name}: score, %")
_RESULT = Message("school.column.result", "{name}: result")
_TABLE_TEST = Message("school.column.table-test", "{game}: table test")


def verdict(passed: bool) -> Message:
    return PASSED if passed else FAILED


def class_as_csv(
    records: Sequence[TraineeRecord], exams: Sequence[Exam], syllabus: Syllabus, language: Language
) -> str:
    """A row for each trainee. It begins with the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    file.write("\ufeff")
    sheet = Spreadsheet(file, language)
    rows = [list(_cells(record, exams, syllabus)) for record in records]
    sheet.add(heading for row in rows[:1] for heading, _ in row)
    for row in rows:
        sheet.add(cell for _, cell in row)
    return file.getvalue()


def _cells(
    record: TraineeRecord, exams: Sequence[Exam], syllabus: Syllabus
) -> Iterator[tuple[Message, object]]:
    """Each of a trainee's cells, under its heading."""
    yield Message("word.name", "Name"), record.trainee.name
    yield Message("school.class", "Class"), record.group.name
    yield Message("word.book", "Rule book"), syllabus.edition
    yield Message("school.practice-hours", "Hours of practice"), record.practice_hours
    yield Message("school.exam-hours", "Hours of exams"), record.exam_hours
    yield Message("school.column.done", "Assignments done"), Decimal(len(record.done))
    yield Message("school.column.to-do", "Assignments to do"), Decimal(len(record.to_do))
    yield Message("school.column.overdue", "Assignments overdue"), Decimal(record.overdue)
    if record.changes:
        yield Message("school.changes", "Changes to the rules"), record.changes
    results = {sitting.exam.id: sitting for sitting in record.results}
    for exam in exams:
        sitting = results.get(exam.id)
        yield _SCORE.given(name=exam.name), sitting and sitting.score.percent
        yield _RESULT.given(name=exam.name), sitting and verdict(sitting.passed)
    latest = {test.game: test for test in record.table_tests.values()}
    for game in syllabus.book.games:
        test = latest.get(game)
        cell = test and Listed((verdict(test.passed), test.day, test.instructor))
        yield _TABLE_TEST.given(game=game_name(game)), cell
    for skill in syllabus.skills.values():
        standing = record.standing.of(skill.id)
        figures = (
            standing.accuracy and standing.accuracy.percent,
            standing.pace and round(Decimal(standing.pace), 1),
            round(Decimal(standing.seconds) / 60, 1),
            Decimal(len(standing.accurate_at)),
        )
        for heading, figure in zip(_OF_A_SKILL, figures, strict=True):
            yield heading.given(skill=skill.name), figure


def trainee_as_json(db: Connection, record: TraineeRecord) -> dict[str, Any]:
    """It is also a progress file, which the site's page of progress can import."""
    return {
        "format": "stud-progress",
        "version": 2,
        "name": record.trainee.name,
        "class": record.group.name,
        "assignments": [
            {"skill": one.skill, "level": one.level, "due": one.due.isoformat(), "done": is_done}
            for is_done, some in ((True, record.done), (False, record.to_do))
            for one in some
        ],
        "exams": [_sitting(db, sitting) for sitting in record.sittings.values()],
        "table_tests": [
            vars(test) | {"day": test.day.isoformat(), "edition": in_language(test.edition, "en")}
            for test in record.table_tests.values()
        ],
        "log": whole_log(db, record.trainee),
    }


def _sitting(db: Connection, sitting: Sitting) -> dict[str, Any]:
    questions = []
    for number, mark in enumerate(sitting.marks, 1):
        question, given = question_in(db, sitting, number, "en")
        asked = [step["prompt"] for step in question["steps"]]
        questions.append({"skill": question["skill"], "asked": asked, "given": given, "mark": mark})
    return {
        "name": sitting.exam.name,
        "day": date.fromtimestamp(sitting.started).isoformat(),
        "edition": in_language(sitting.edition, "en"),
        "seconds": round(sitting.seconds),
        "extra_minutes": sitting.extra_minutes,
        "passed": None if sitting.is_running else sitting.passed,
        "questions": questions,
    }
