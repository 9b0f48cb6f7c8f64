"""The school keeps the paper, the clock and the marks."""

import json
from time import time

import pytest

from stud.school import sittings
from stud.site.training.questions import ids_in
from tests.school.conftest import Classroom, Phone, text_of


@pytest.fixture
def phones(room):
    return room.enrol("Trainee 1", "Trainee 2")


@pytest.fixture
def clock(monkeypatch):
    now = [int(time())]
    monkeypatch.setattr(sittings, "time", lambda: now[0])
    return now


def paper_of(room, sitting):
    return [each["question"] for each in room.get(f"sittings/{sitting}").json()["questions"]]


def give(phone, exam, asked, key):
    place = {name: asked[name] for name in ("sitting", "number", "at")}
    return phone.http.post(f"{exam}/answer", json=place | {"key": key}).json()


def sit(room, phone, exam, right):
    """Answer so many questions rightly, and the others wrongly at their first step alone."""
    replies = [phone.http.post(f"{exam}/begin").json()]
    paper = paper_of(room, replies[0]["asked"]["sitting"])
    while asked := replies[-1].get("asked"):
        step = paper[asked["number"] - 1]["steps"][asked["at"]]
        is_wrong = asked["number"] > right and asked["at"] == 0
        replies.append(give(phone, exam, asked, "seat:99" if is_wrong else step["right"][-1]))
    return replies


def test_each_sitting_has_new_questions_that_are_in_no_published_file(room, phones, questions):
    exam = room.open_exam(questions=20)
    for phone in phones:
        phone.http.post(f"{exam}/begin")
    first, second = ({q["id"] for q in paper_of(room, sitting)} for sitting in (1, 2))
    assert len(first) == len(second) == 20
    assert first != second
    assert (first | second).isdisjoint(ids_in(questions / "en"))


def test_an_exam_asks_only_its_skills(room, phones):
    phones[0].http.post(f"{room.open_exam(skills=['five-card', 'five-card/bring-in'])}/begin")
    assert [question["skill"] for question in paper_of(room, 1)] == ["five-card/bring-in"] * 5
    sit(room, phones[0], "/school/me/exams/1", right=5)
    assert "Five-card stud: Who brings it in Casino" in text_of(room.get("trainees/1/record").text)


def test_nothing_of_the_answers_or_the_marks_is_sent_before_the_release(room, phones):
    exam, phone = room.open_exam(questions=15), phones[0]
    *asked, last = sit(room, phone, exam, right=12)
    for reply in asked:
        assert set(reply) == {"asked"}
        assert set(reply["asked"]["step"]) <= {
            "prompt", "way", "story", "table", "focus", "closeUp", "options",
        }  # fmt: skip
    assert "when your instructor releases it" in last["html"]

    def seen():
        paths = [exam, *(f"/school/me/{path}" for path in ("next", "record", "export"))]
        return [phone.http.get(path).text for path in paths]

    room.post("exams/1/state", state="closed")
    for text in seen():
        assert not any(word in text for word in ("Passed", '"passed"', "12 of", '"right"'))
    room.post("exams/1/state", state="released", sure="on")
    paper, *pages, data = seen()
    assert all("12 of 15 right · 80%" in page and "Passed" in page for page in pages)
    assert [each["mark"] for each in json.loads(paper)["questions"]] == [1] * 12 + [0] * 3
    assert json.loads(data)["exams"][0]["passed"] is True


@pytest.mark.parametrize(("mark", "shown"), [("66,66 %", "Passed"), ("66.67", "Not passed")])
def test_a_score_is_not_rounded_up_to_the_pass_mark(room, phones, mark, shown):
    sit(room, phones[0], room.open_exam(questions=6, **{"pass": mark}), right=4)
    assert f"Trainee 1 {shown} 4 of 6 right · 66.66%" in text_of(room.get("exams/1").text)


def test_an_answer_counts_once_and_cannot_be_changed(room, phones):
    exam, phone = room.open_exam(skills="five-card/name-the-hand"), phones[0]
    asked = phone.http.post(f"{exam}/begin").json()["asked"]
    right = paper_of(room, 1)[0]["steps"][0]["right"][0]
    for place, key in ((asked, "option:99"), (asked, right), (asked | {"number": 3}, right)):
        assert give(phone, exam, place, key)["asked"]["number"] == 2
    marks = [each["mark"] for each in room.get("sittings/1").json()["questions"]]
    assert marks == [0, None, None, None, None]


def test_a_sitting_goes_on_after_a_restart_on_another_phone_in_another_language(
    room, phones, house, questions, clock
):
    exam = room.open_exam()
    asked = phones[0].http.post(f"{exam}/begin").json()["asked"]
    second = give(phones[0], exam, asked, None)["asked"]
    clock[0] += 100
    other = Phone(Classroom(room.school.database, house, questions).browser(), phones[0].card)
    assert other.http.post(f"{exam}/begin").json()["asked"] == second | {"secondsLeft": 500}
    in_russian = other.http.get(exam, params={"lang": "ru"}).json()["asked"]
    assert in_russian["number"] == 2
    assert in_russian["step"]["prompt"] != second["step"]["prompt"]


def test_a_late_answer_does_not_count_unless_more_time_is_given(room, phones, clock):
    exam, phone = room.open_exam(skills="five-card/name-the-hand"), phones[0]
    asked = phone.http.post(f"{exam}/begin").json()["asked"]
    right = paper_of(room, 1)[0]["steps"][0]["right"][0]
    clock[0] += 600
    assert "time ran out" in give(phone, exam, asked, right)["html"]
    assert "asked" not in phone.http.post(f"{exam}/begin").json()
    assert "0 of 5 right" in room.get("exams/1").text
    clock[0] += 3600
    room.post("exams/1/time", sittings="1", minutes="2").raise_for_status()
    assert give(phone, exam, asked, right)["asked"]["secondsLeft"] == 120
    clock[0] += 120
    record = text_of(room.get("trainees/1/record").text)
    assert "1 of 5 right" in record
    assert "Extra minutes given: 2" in record
    assert "Hours of exams 0.20" in record


def test_an_exam_is_begun_only_while_it_is_open_and_released_only_once_all_have_finished(
    room, phones
):
    exam = room.open_exam()
    assert "Go to the exam" in phones[0].next()
    phones[0].http.post(f"{exam}/begin")
    room.post("exams/1/state", state="closed")
    assert phones[1].http.post(f"{exam}/begin").status_code == 422
    assert "exam" not in phones[1].next()
    assert "Go on with the exam" in phones[0].next()
    assert (
        "is sitting it: Trainee 1" in room.post("exams/1/state", state="released", sure="on").text
    )
    sit(room, phones[0], exam, right=0)
    assert "Tick the box" in room.post("exams/1/state", state="released").text
    assert room.post("exams/1/state", state="released", sure="on").status_code == 200
    assert room.post("exams/1/state", state="open").status_code == 422
    assert "questions" not in phones[1].http.get(exam).json()


@pytest.mark.parametrize(
    ("terms", "problem"),
    [
        ({"questions": "4"}, "Questions: give a whole number from 5 to 100"),
        ({"minutes": "1e2"}, "Minutes: give a whole number"),
        ({"pass": "101"}, "Give a pass mark"),
        ({"pass": "most"}, "Give a pass mark"),
        ({"skills": "razz"}, "Games or skills: choose at least one"),
        ({"skills": "five-card/deal"}, "Games or skills: choose at least one"),
        ({"name": " "}, "Name of the exam: fill this in"),
    ],
)
def test_terms_that_cannot_be_set(room, phones, terms, problem):
    form = {"name": "Final", "skills": "five-card", "questions": 5, "minutes": 10, "pass": "80"}
    assert problem in room.post("classes/1/exams", **form | terms).text
