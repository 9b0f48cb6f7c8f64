"""The routes of a trainee. None takes a trainee's id: each is about whoever is signed in."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from stud.errors import InputError
from stud.messages import Message
from stud.school import answers, sittings
from stud.school.classes import NotFound
from stud.school.exams import Exam, ExamState, exam_of, exams_of
from stud.school.exports import trainee_as_json
from stud.school.records import record_of
from stud.school.web.exam_pages import marked_paper
from stud.school.web.guard import Endpoint, Who
from stud.school.web.limits import MOST_UPLOAD_BYTES
from stud.school.web.visit import Visit

_NOT_OPEN = Message("class.exam-not-open", "This exam is not open.")


class SyncRequest(BaseModel):
    log: str  # whose log the browser takes this to be
    cursor: answers.Cursor = answers.Cursor()
    entries: Annotated[list[dict[str, Any]], Field(max_length=answers.MOST_AT_ONCE)] = []


class ExamAnswer(BaseModel):
    sitting: int
    number: int
    at: int
    key: Annotated[str, Field(max_length=200)] | None


def sync(visit: Visit) -> Response:
    """Take a browser's new entries, and give it those that it lacks."""
    sent, db, me = visit.json(SyncRequest), visit.db, visit.me
    if sent.log != me.log_name:  # another trainee has signed in on that browser
        return JSONResponse({"log": me.log_name, "name": me.name}, 409)
    is_lost = not answers.knows(db, me, sent.cursor)
    refused = answers.store(db, me, sent.entries)
    news = answers.since(db, me, answers.Cursor() if is_lost else sent.cursor)
    reply = json.dumps(news | {"refused": refused, "startAgain": is_lost})
    return Response(reply, media_type="application/json")


def what_next(visit: Visit) -> Response:
    record = record_of(visit.db, visit.me, visit.syllabus)
    exams = exams_of(visit.db, visit.me.class_id)
    html = visit.html("next", {"record": record, "exams": exams})
    return JSONResponse({"log": visit.me.log_name, "name": visit.me.name, "html": html})


def own_record(visit: Visit) -> Response:
    record = record_of(visit.db, visit.me, visit.syllabus).as_the_trainee_sees_it()
    return visit.page("record", record=record, back=visit.site_url("class.html"))


def own_data(visit: Visit) -> Response:
    record = record_of(visit.db, visit.me, visit.syllabus).as_the_trainee_sees_it()
    data = json.dumps(trainee_as_json(visit.db, record))
    return visit.download(data, "application/json", "stud-progress.json")


def _own_exam(visit: Visit) -> Exam:
    exam = exam_of(visit.db, visit.id("exam"))
    if exam.class_id != visit.me.class_id:
        raise NotFound
    return exam


def exam_state(visit: Visit) -> Response:
    """The step to be answered, or else the words for where the trainee stands."""
    exam = _own_exam(visit)
    sitting = sittings.sitting_at(visit.db, exam, visit.me)
    if sitting and sitting.is_running:
        asked = sittings.step_to_ask(visit.db, sitting, visit.language.code)
        return JSONResponse({"asked": asked | {"sitting": sitting.id, "name": visit.me.name}})
    if sitting and exam.state is ExamState.RELEASED:
        return JSONResponse(marked_paper(visit, sitting, visit.me))
    context = {"exam": exam, "sitting": sitting, "not_open": _NOT_OPEN}
    return JSONResponse({"html": visit.html("exam-lobby", context)})


def begin_exam(visit: Visit) -> Response:
    """Making the paper takes a while, and the exam may be closed or begun elsewhere meanwhile."""

    def may_begin() -> bool:
        exam = _own_exam(visit)
        if sittings.sitting_at(visit.db, exam, visit.me):
            return False
        if exam.state is not ExamState.OPEN:
            raise InputError(_NOT_OPEN)
        return True

    if not may_begin():
        return exam_state(visit)
    paper = visit.school.new_paper(_own_exam(visit))
    with visit.school.database.writing() as db:
        visit = Visit(visit.school, visit.request, visit.language, db)
        if may_begin():
            sittings.begin(db, _own_exam(visit), visit.me, paper, visit.school.edition)
        return exam_state(visit)


def answer_exam(visit: Visit) -> Response:
    answer = visit.json(ExamAnswer)
    sitting = sittings.sitting_at(visit.db, _own_exam(visit), visit.me)
    if sitting and sitting.id == answer.sitting:  # and not that of whoever had the phone before
        sittings.take_answer(visit.db, sitting, answer.number, answer.at, answer.key)
    return exam_state(visit)


ENDPOINTS = [
    Endpoint(Who.TRAINEE, "POST", "/me/sync", sync, most_bytes=MOST_UPLOAD_BYTES),
    Endpoint(Who.TRAINEE, "GET", "/me/next", what_next),
    Endpoint(Who.TRAINEE, "GET", "/me/record", own_record),
    Endpoint(Who.TRAINEE, "GET", "/me/export", own_data),
    Endpoint(Who.TRAINEE, "GET", "/me/exams/{exam}", exam_state),
    Endpoint(Who.TRAINEE, "POST", "/me/exams/{exam}/begin", begin_exam, is_slow=True),
    Endpoint(Who.TRAINEE, "POST", "/me/exams/{exam}/answer", answer_exam),
]
