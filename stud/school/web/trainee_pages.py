"""The instructor's pages on trainees: adding them, their cards, and each one's record."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import segno
from markupsafe import Markup
from starlette.datastructures import FormData, UploadFile
from starlette.responses import JSONResponse, Response

from stud.errors import InputError
from stud.messages import Message
from stud.school import classes, roster, table_tests, tokens
from stud.school.classes import NotFound, Trainee
from stud.school.exports import trainee_as_json
from stud.school.question_archive import question_asked
from stud.school.records import record_of
from stud.school.web.guard import Endpoint, Handler, Who
from stud.school.web.limits import MOST_UPLOAD_BYTES
from stud.school.web.visit import Visit

LONGEST_NOTE = 500
LABELS = {
    "name": Message("word.name", "Name"),
    "game": Message("school.game", "Game"),
    "day": Message("word.date", "Date"),
    "result": Message("word.result", "Result"),
    "instructor": Message("school.instructor", "Instructor"),
    "note": Message("school.note", "Note"),
}
_CARDS = Message("school.cards", "Cards")
_IN_THE_FUTURE = Message("school.in-the-future", "A test cannot be signed off before its date.")
_NO_FILE = Message("school.no-file", "Choose a file first.")


def list_of_trainees(visit: Visit, notice: Message | None = None) -> Response:
    trainees = classes.trainees_in(visit.db, visit.group)
    return visit.page("trainees", group=visit.group, trainees=trainees, notice=notice)


def _to_be_checked(visit: Visit, names: list[str]) -> Response:
    notice = Message("school.check-names", "Check these names, and then add them.")
    return list_of_trainees(replace(visit, form=FormData(names="\n".join(names))), notice)


def add_trainees(visit: Visit) -> Response:
    text = visit.typed("names")
    if any("\t" in line.strip() for line in text.splitlines()):  # a spreadsheet's columns
        rows = text.splitlines()
        return _to_be_checked(visit, roster.names_in_rows(rows, "\t", visit.school.spoken))
    if known := classes.enrol(visit.db, visit.group, roster.names_typed(text)):
        return list_of_trainees(replace(visit, form=FormData()), classes.already_there(known))
    return visit.go_to(f"classes/{visit.group.id}/trainees")


def read_names(visit: Visit) -> Response:
    upload = visit.form.get("file")
    if not isinstance(upload, UploadFile) or not upload.filename:
        raise InputError(_NO_FILE)
    return _to_be_checked(visit, roster.names_in_file(upload.file.read(), visit.school.spoken))


def _cards(visit: Visit, trainees: Sequence[Trainee]) -> Response:
    def card(trainee: Trainee) -> tuple[Trainee, str, Markup]:
        path = visit.url(f"card/{tokens.issue_card(visit.db, trainee)}")
        address = f"{visit.school.address}{path}"
        code = segno.make_qr(address, error="m")
        return trainee, address, Markup(code.svg_inline(omitsize=True, light="#fff"))

    return visit.page("cards", group=visit.group, cards=list(map(card, trainees)))


def cards_for_the_class(visit: Visit) -> Response:
    return _cards(visit, classes.trainees_in(visit.db, visit.group))


def another_card(visit: Visit) -> Response:
    return _cards(visit, [visit.trainee])


def replace_card(visit: Visit) -> Response:
    """The form names the newest card that it knew of, so a reload spares the one just printed."""
    tokens.cancel_cards(visit.db, visit.trainee, visit.number("newest", _CARDS, 0, 10**9 - 1))
    return _cards(visit, [visit.trainee])


def one_trainee(visit: Visit) -> Response:
    record = record_of(visit.db, visit.trainee, visit.syllabus)
    newest = tokens.newest_card(visit.db)
    return visit.page("trainee", group=visit.group, record=record, newest=newest, LABELS=LABELS)


def _back(visit: Visit) -> Response:
    return visit.go_to(f"trainees/{visit.trainee.id}")


def rename(visit: Visit) -> Response:
    classes.correct_name(visit.db, visit.trainee, visit.text("name", LABELS["name"]))
    return _back(visit)


def sign_off(visit: Visit) -> Response:
    test = table_tests.TableTest(
        game=visit.chosen("game", LABELS["game"], visit.syllabus.book.games)[0],
        day=visit.day("day", LABELS["day"]),
        passed=visit.chosen("result", LABELS["result"], ("failed", "passed"))[0] == "passed",
        instructor=visit.text("instructor", LABELS["instructor"]),
        note=visit.text("note", LABELS["note"], LONGEST_NOTE, least=0),
        edition=visit.school.edition,
    )
    if test.day > date.today():
        raise InputError(_IN_THE_FUTURE)
    table_tests.sign_off(visit.db, visit.trainee, test)
    return _back(visit)


def strike_out(visit: Visit) -> Response:
    table_tests.strike_out(visit.db, visit.trainee, visit.id("test"))
    return _back(visit)


def record(visit: Visit) -> Response:
    found = record_of(visit.db, visit.trainee, visit.syllabus)
    return visit.page("record", record=found, back=visit.url(f"trainees/{visit.trainee.id}"))


def export(visit: Visit) -> Response:
    data = trainee_as_json(visit.db, record_of(visit.db, visit.trainee, visit.syllabus))
    return visit.download(json.dumps(data), "application/json", f"trainee-{visit.trainee.id}.json")


def erase(visit: Visit) -> Response:
    trainee = visit.trainee
    visit.require_confirmation()
    with visit.school.database.writing() as db:
        classes.erase(db, trainee)
    visit.db.rollback()  # the journal cannot be emptied while this request still reads from it
    visit.school.database.forget_what_was_deleted()
    return visit.go_to(f"classes/{trainee.class_id}/trainees")


def missed_question(visit: Visit) -> Response:
    """The step that an answer was given to, for `asked.html`."""
    query = "SELECT body FROM entries WHERE trainee_id = ? AND serial = ? AND kind = 'answer'"
    if not (row := visit.db.execute(query, [visit.trainee.id, visit.id("serial")]).fetchone()):
        raise NotFound
    answer, shown = json.loads(row["body"]), []
    question = question_asked(
        visit.db, answer["skill"], answer["question"], answer.get("rules"), visit.language.code
    )
    if question and (steps := question["steps"][answer["step"] :][:1]):
        shown = [{"question": question | {"steps": steps}, "given": [answer["given"]]}]
    context = {"trainee": visit.trainee, "answer": answer, "is_kept": bool(shown)}
    reply = {"html": visit.html("missed-question", context), "questions": shown}
    return JSONResponse(reply)


def _on_a_trainee(method: str, path: str, handler: Handler) -> Endpoint:
    return Endpoint(Who.INSTRUCTOR, method, f"/trainees/{{trainee}}{path}", handler, one_trainee)


ENDPOINTS = [
    Endpoint(Who.INSTRUCTOR, "GET", "/classes/{class}/trainees", list_of_trainees),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/trainees", add_trainees, list_of_trainees),
    Endpoint(
        Who.INSTRUCTOR,
        "POST",
        "/classes/{class}/names",
        read_names,
        list_of_trainees,
        most_bytes=MOST_UPLOAD_BYTES,
        is_slow=True,
    ),
    Endpoint(Who.INSTRUCTOR, "POST", "/classes/{class}/cards", cards_for_the_class),
    _on_a_trainee("GET", "", one_trainee),
    _on_a_trainee("GET", "/record", record),
    _on_a_trainee("GET", "/export", export),
    _on_a_trainee("GET", "/answers/{serial}", missed_question),
    _on_a_trainee("POST", "/name", rename),
    _on_a_trainee("POST", "/card", another_card),
    _on_a_trainee("POST", "/replace-card", replace_card),
    _on_a_trainee("POST", "/table-tests", sign_off),
    _on_a_trainee("POST", "/table-tests/{test}/delete", strike_out),
    replace(_on_a_trainee("POST", "/erase", erase), is_slow=True),
]
