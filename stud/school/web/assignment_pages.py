"""The instructor's page of assignments."""

from collections.abc import Iterable

from starlette.responses import Response

from stud.messages import Message
from stud.school import assignments
from stud.school.assignments import Task
from stud.school.classes import trainees_in
from stud.school.records import records_of
from stud.school.standings import LEVELS
from stud.school.web.guard import Endpoint, Who
from stud.school.web.visit import Visit

LABELS = {
    "game": Message("school.game", "Game"),
    "first": Message("school.first-day", "First day"),
    "skills": Message("school.drills", "Drills"),
    "levels": Message("school.levels", "Levels"),
    "due": Message("school.due", "Due"),
    "who": Message("school.for-whom", "For whom"),
}
EVERYONE = "class"


def page(visit: Visit) -> Response:
    records = records_of(visit.db, visit.group, visit.syllabus)
    assigned = assignments.assignments_of(visit.db, visit.group.id, visit.syllabus)
    # For each assignment: how many have done it, and who has not.
    done = dict.fromkeys(assigned, 0)
    waiting: dict[assignments.Assignment, list[str]] = {one: [] for one in assigned}
    for record in records:
        for one in record.done:
            done[one] += 1
        for one in record.to_do:
            waiting[one].append(record.trainee.name)
    return visit.page(
        "assignments",
        group=visit.group,
        trainees={record.trainee.id: record.trainee for record in records},
        done=done,
        waiting=waiting,
        LABELS=LABELS,
        EVERYONE=EVERYONE,
    )


def _assign(visit: Visit, tasks: Iterable[Task]) -> Response:
    trainees = {str(trainee.id): trainee for trainee in trainees_in(visit.db, visit.group)}
    who = visit.chosen("who", LABELS["who"], [EVERYONE, *trainees])[0]
    assignments.assign(visit.db, visit.group, trainees.get(who), tasks)
    return visit.go_to(f"classes/{visit.group.id}/assignments")


def assign_drills(visit: Visit) -> Response:
    skills = visit.chosen("skills", LABELS["skills"], visit.syllabus.skills)
    levels = visit.chosen("levels", LABELS["levels"], [str(level) for level in LEVELS])
    due = visit.day("due", LABELS["due"])
    return _assign(visit, [(skill, int(level), due) for skill in skills for level in levels])


def assign_course(visit: Visit) -> Response:
    game = visit.chosen("game", LABELS["game"], visit.syllabus.book.games)[0]
    first_day = visit.day("first", LABELS["first"])
    return _assign(visit, assignments.weeks_course(visit.syllabus, game, first_day))


def withdraw(visit: Visit) -> Response:
    assigned = assignments.assignments_of(visit.db, visit.group.id, visit.syllabus)
    ticked = (one.id for one in assigned if str(one.id) in visit.ticked("withdrawn"))
    assignments.withdraw(visit.db, visit.group, ticked)
    return visit.go_to(f"classes/{visit.group.id}/assignments")


ENDPOINTS = [
    Endpoint(Who.INSTRUCTOR, "GET", "/classes/{class}/assignments", page),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/assignments", assign_drills, page),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/course", assign_course, page),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/withdraw", withdraw, page),
]
