"""The instructor's pages on exams: setting one, running it, and reading the papers."""

from collections import Counter
from typing import Any

from starlette.responses import JSONResponse, Response

from stud.common.money import parse_amount
from stud.errors import InputError
from stud.messages import Message
from stud.school import exams, sittings
from stud.school.classes import Trainee, class_of, trainee_of, trainees_in
from stud.school.exams import Exam, ExamState
from stud.school.sittings import Sitting
from stud.school.web.guard import Endpoint, Who
from stud.school.web.visit import Visit
from stud.training.exam import game_of

LABELS = {
    "name": Message("school.exam-name", "Name of the exam"),
    "skills": Message("school.exam-skills", "Games or skills"),
    "questions": Message("school.exam-questions", "Questions"),
    "minutes": Message("school.minutes", "Minutes"),
    "pass": Message("school.exam-pass-mark", "Pass mark, %"),
    "state": Message("school.exam-state", "State"),
}
STATES = {
    ExamState.CLOSED: Message("school.state.closed", "Closed: nobody can begin it."),
    ExamState.OPEN: Message("school.state.open", "Open: the trainees can begin it."),
    ExamState.RELEASED: Message(
        "school.state.released", "Released: each trainee sees their result and the answers."
    ),
}
_BAD_PASS_MARK = Message("school.bad-pass-mark", "Give a pass mark above 0, and of 100 at most.")
_STILL_SITTING = Message(
    "school.still-sitting", "The results cannot be released while somebody is sitting it: {name}."
)


def list_of_exams(visit: Visit) -> Response:
    found = exams.exams_of(visit.db, visit.group.id)
    return visit.page("exams", group=visit.group, exams=found, LABELS=LABELS, STATES=STATES)


def _pass_mark(text: str) -> int:
    try:
        percent = parse_amount(text.strip(" %"), "," if "," in text else ".", decimals=2)
    except InputError:
        raise InputError(_BAD_PASS_MARK) from None
    if not 0 < percent <= 100:
        raise InputError(_BAD_PASS_MARK)
    return int(percent * 100)


def set_exam(visit: Visit) -> Response:
    name, examined = visit.text("name", LABELS["name"]), visit.syllabus.examined
    chosen = visit.chosen("skills", LABELS["skills"], [*visit.syllabus.book.games, *examined])
    in_part = {game_of(skill) for skill in chosen if skill in examined}
    terms = exams.ExamTerms(
        name,
        [skill for skill in examined if skill in chosen or game_of(skill) in {*chosen} - in_part],
        visit.number("questions", LABELS["questions"], 5, 100),
        visit.number("minutes", LABELS["minutes"], 1, 240),
        _pass_mark(visit.typed("pass")),
    )
    return visit.go_to(f"exams/{exams.set_exam(visit.db, visit.group, terms).id}")


def _exam(visit: Visit) -> Exam:
    return exams.exam_of(visit.db, visit.id("exam"))


def _sittings(visit: Visit, exam: Exam) -> dict[Trainee, Sitting | None]:
    trainees = trainees_in(visit.db, class_of(visit.db, exam.class_id))
    return {one: sittings.sitting_at(visit.db, exam, one) for one in trainees}


def one_exam(visit: Visit) -> Response:
    exam = _exam(visit)
    sat = _sittings(visit, exam)
    asked: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for sitting in (one for one in sat.values() if one and not one.is_running):
        asked.update(sitting.skills)
        right.update(s for s, mark in zip(sitting.skills, sitting.marks, strict=True) if mark)
    weakest_first = sorted(asked, key=lambda skill: right[skill] / asked[skill])
    return visit.page(
        "exam",
        group=class_of(visit.db, exam.class_id),
        exam=exam,
        sittings=sat,
        by_skill=[(skill, right[skill], asked[skill]) for skill in weakest_first],
        LABELS=LABELS,
        STATES=STATES,
    )


def change_state(visit: Visit) -> Response:
    exam, state = _exam(visit), ExamState(visit.chosen("state", LABELS["state"], STATES)[0])
    if state is ExamState.RELEASED:
        sat = _sittings(visit, exam)
        if running := [one.name for one, sitting in sat.items() if sitting and sitting.is_running]:
            raise InputError(_STILL_SITTING.given(name=running))
        visit.require_confirmation()
    exams.change_state(visit.db, exam, state)
    return visit.go_to(f"exams/{exam.id}")


def give_more_time(visit: Visit) -> Response:
    exam = _exam(visit)
    exams.require_unreleased(exam)
    unfinished = {
        str(one.id): one for one in _sittings(visit, exam).values() if one and not one.finished
    }
    minutes = visit.number("minutes", LABELS["minutes"], 1, 240)
    for id in visit.chosen("sittings", Message("school.trainees", "Trainees"), unfinished):
        sittings.give_more_time(visit.db, unfinished[id], minutes)
    return visit.go_to(f"exams/{exam.id}")


def delete_exam(visit: Visit) -> Response:
    exam = _exam(visit)
    exams.delete_exam(visit.db, exam)
    return visit.go_to(f"classes/{exam.class_id}/exams")


def marked_paper(visit: Visit, sitting: Sitting, trainee: Trainee) -> dict[str, Any]:
    """A sitting's result, and each question with its solution and the answers that were given."""
    questions = []
    for number, mark in enumerate(sitting.marks, 1):
        question, given = sittings.question_in(visit.db, sitting, number, visit.language.code)
        title = Message(
            "class.marked-question",
            "Question {number}. {skill}. {verdict}",
            number=number,
            skill=visit.syllabus.name_of(question["skill"]),
            verdict=_MARKS[mark],
        )
        questions.append(
            {"question": question, "given": given, "title": visit.language.say(title), "mark": mark}
        )
    html = visit.html("exam-result", {"sitting": sitting, "trainee": trainee})
    return {"html": html, "questions": questions}


_MARKS = {
    1: Message("word.right", "Right."),
    0: Message("class.mark-wrong", "Wrong."),
    None: Message("class.mark-unanswered", "Not answered."),
}


def one_paper(visit: Visit) -> Response:
    sitting = sittings.sitting_of(visit.db, visit.id("sitting"))
    return JSONResponse(marked_paper(visit, sitting, trainee_of(visit.db, sitting.trainee_id)))


ENDPOINTS = [
    Endpoint(Who.INSTRUCTOR, "GET", "/classes/{class}/exams", list_of_exams),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/exams", set_exam, list_of_exams),
    Endpoint(Who.INSTRUCTOR, "GET", "/exams/{exam}", one_exam),
    Endpoint(Who.INSTRUCTOR, "POST", "/exams/{exam}/state", change_state, one_exam),
    Endpoint(Who.INSTRUCTOR, "POST", "/exams/{exam}/time", give_more_time, one_exam),
    Endpoint(Who.INSTRUCTOR, "POST", "/exams/{exam}/delete", delete_exam, one_exam),
    Endpoint(Who.INSTRUCTOR, "GET", "/sittings/{sitting}", one_paper),
]
