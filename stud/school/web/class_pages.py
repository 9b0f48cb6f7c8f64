"""The instructor's pages on classes: the list of them, a class's grid, mistakes and export."""

from contextlib import ExitStack
from datetime import date

from starlette.background import BackgroundTask
from starlette.responses import FileResponse, Response

from stud.files.writing import scratch_folder
from stud.messages import Message
from stud.school import classes
from stud.school.database import back_up
from stud.school.exams import exams_of
from stud.school.exports import class_as_csv
from stud.school.mistakes import misses_of, shared_slips
from stud.school.records import records_of
from stud.school.web.guard import Endpoint, Who
from stud.school.web.visit import Visit
from stud.training.misconceptions import MISCONCEPTIONS

MISSES_A_PAGE = 40
CLASS_NAME = Message("school.class-name", "Name of the class")


def list_of_classes(visit: Visit) -> Response:
    return visit.page("classes", classes=classes.all_classes(visit.db), CLASS_NAME=CLASS_NAME)


def add_class(visit: Visit) -> Response:
    group = classes.add_class(visit.db, visit.text("name", CLASS_NAME))
    return visit.go_to(f"classes/{group.id}/trainees")


def delete_class(visit: Visit) -> Response:
    classes.delete_class(visit.db, visit.group)
    return visit.go_to("classes")


def grid(visit: Visit) -> Response:
    records, games = records_of(visit.db, visit.group, visit.syllabus), visit.syllabus.book.games

    def time_spent(game: str) -> float:
        skills = visit.syllabus.of_game(game)
        return sum(record.standing.of(skill.id).seconds for record in records for skill in skills)

    game = visit.query("game", games) or max(games, key=time_spent)
    return visit.page("grid", group=visit.group, records=records, game=game)


def mistakes(visit: Visit) -> Response:
    everyone = {str(one.id): one for one in classes.trainees_in(visit.db, visit.group)}
    shown = {
        "trainee": visit.query("trainee", everyone),
        "skill": visit.query("skill", visit.syllabus.skills),
        "slip": visit.query("slip", MISCONCEPTIONS),
    }
    trainees = [everyone[shown["trainee"]]] if shown["trainee"] else everyone.values()
    misses = misses_of(visit.db, trainees, shown["skill"])
    slips = shared_slips(misses)
    if shown["slip"]:
        misses = [miss for miss in misses if shown["slip"] in miss.slips]
        slips = [slip for slip in slips if slip.name == shown["slip"]]
    starts = range(0, len(misses), MISSES_A_PAGE)
    start = int(visit.query("from", [str(start) for start in starts]) or 0)
    return visit.page(
        "mistakes",
        group=visit.group,
        trainees=everyone,
        shown=shown,
        slips=slips,
        misses=misses[start : start + MISSES_A_PAGE],
        older=start + MISSES_A_PAGE if start + MISSES_A_PAGE in starts else None,
    )


def export(visit: Visit) -> Response:
    records = records_of(visit.db, visit.group, visit.syllabus)
    text = class_as_csv(records, exams_of(visit.db, visit.group.id), visit.syllabus, visit.language)
    return visit.download(text, "text/csv", f"class-{visit.group.id}-{date.today()}.csv")


def backup(visit: Visit) -> Response:
    with ExitStack() as stack:
        copy = back_up(visit.school.database.path, stack.enter_context(scratch_folder()))
        when_sent = BackgroundTask(stack.pop_all().close)
    return FileResponse(copy, filename=f"school-{date.today()}.sqlite", background=when_sent)


ENDPOINTS = [
    Endpoint(Who.INSTRUCTOR, "GET", "/classes", list_of_classes),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes", add_class, form_on=list_of_classes),
    Endpoint(Who.INSTRUCTOR, "GET", "/classes/{class}", grid),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/delete", delete_class),
    Endpoint(Who.INSTRUCTOR, "GET", "/classes/{class}/mistakes", mistakes),
    Endpoint(Who.INSTRUCTOR, "GET", "/classes/{class}/export", export),
    Endpoint(Who.INSTRUCTOR, "POST", "/backup", backup, is_slow=True),
]
