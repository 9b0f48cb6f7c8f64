"""What a class or a trainee is to learn, and by when."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from sqlite3 import Connection

from stud.school.classes import SchoolClass, Trainee
from stud.school.standings import Standing
from stud.school.syllabus import Syllabus

DAYS_OF_LESSONS = 6  # of a week's course. On the seventh, whole hands are dealt.

Task = tuple[str, int, date]  # a skill, a level of it, and the day on which it is due


@dataclass(frozen=True)
class Assignment:
    id: int
    trainee_id: int | None  # None for the whole class
    skill: str
    level: int
    due: date

    def is_for(self, trainee: Trainee) -> bool:
        return self.trainee_id in (None, trainee.id)

    def is_done(self, standing: Standing) -> bool:
        return standing.of(self.skill).level(self.level).ever_accurate

    @property
    def is_past_due(self) -> bool:
        return self.due < date.today()


def assign(
    db: Connection, group: SchoolClass, trainee: Trainee | None, tasks: Iterable[Task]
) -> None:
    """Assign tasks to a trainee, or to the whole class. One that they have gets the new day."""
    db.executemany(
        "INSERT OR REPLACE INTO assignments (class_id, trainee_id, skill, level, due) "
        "VALUES (?, ?, ?, ?, ?)",
        [(group.id, trainee and trainee.id, *task[:2], task[2].isoformat()) for task in tasks],
    )


def withdraw(db: Connection, group: SchoolClass, ids: Iterable[int]) -> None:
    query = "DELETE FROM assignments WHERE class_id = ? AND id = ?"
    db.executemany(query, [(group.id, id) for id in ids])


def weeks_course(syllabus: Syllabus, game: str, first_day: date) -> list[Task]:
    """A game's lessons in order and evenly spread, each at levels 1 and 2, and then dealing."""
    *lessons, dealing = syllabus.of_game(game)
    tasks = [
        (skill.id, level, first_day + timedelta(at * DAYS_OF_LESSONS // len(lessons)))
        for at, skill in enumerate(lessons)
        for level in (1, 2)
    ]
    return [*tasks, (dealing.id, 1, first_day + timedelta(DAYS_OF_LESSONS))]


def assignments_of(db: Connection, class_id: int, syllabus: Syllabus) -> list[Assignment]:
    """By due day, and then in the course's order. A skill that the house dropped is left out."""
    rows = db.execute(
        "SELECT id, trainee_id, skill, level, due FROM assignments WHERE class_id = ?", [class_id]
    )
    places = {skill: place for place, skill in enumerate(syllabus.skills)}
    found = [
        Assignment(id, trainee_id, skill, level, date.fromisoformat(due))
        for id, trainee_id, skill, level, due in rows
        if skill in places
    ]
    return sorted(found, key=lambda one: (one.due, places[one.skill], one.level))


def own_assignments(assignments: Iterable[Assignment], trainee: Trainee) -> list[Assignment]:
    """A trainee's share of a class's assignments. Their own due day replaces the class's."""
    own = [one for one in assignments if one.is_for(trainee)]
    personal = {(one.skill, one.level) for one in own if one.trainee_id}
    return [one for one in own if one.trainee_id or (one.skill, one.level) not in personal]
