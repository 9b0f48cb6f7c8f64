"""Answers reach the school once, and the instructor's pages count them as the rules say."""

import csv
import io
import re
from datetime import date, timedelta

import pytest

from stud import load_rules
from stud.site.training.questions import read_set
from stud.training.misconceptions import MISCONCEPTIONS
from tests.school.conftest import SKILL, Classroom, Phone, answer, text_of
from tests.school.process import HOUSE

TODAY = date.today()


@pytest.fixture
def phone(room):
    return room.enrol("Trainee 1")[0]


def cell(room, skill=SKILL):
    found = re.search(
        f'<td data-skill="{skill}" class="(.*?)">(.*?)</td>', room.get("classes/1").text
    )
    return found[1], text_of(found[2])


def assign(room, due=TODAY, who="class", skills=SKILL, levels="1"):
    room.post(
        "classes/1/assignments", skills=skills, levels=levels, due=due, who=who
    ).raise_for_status()


def test_two_devices_merge_and_nothing_counts_twice(room, phone):
    tablet = Phone(room.browser(), phone.card)
    first, second = [answer() for _ in range(3)], [answer(right=False)]
    phone.send(*first)  # the reply is lost, so the phone sends them again
    assert phone.sync(*first, first[0])["entries"] == first
    assert tablet.sync(*second)["entries"] == first + second
    assert phone.sync()["entries"] == second
    assert phone.sync()["entries"] == []
    assert cell(room) == ("", "75% ○○○ – · 0.4 min")


def test_a_long_log_comes_in_parts(phone):
    for _ in range(2):
        phone.send(*(answer() for _ in range(300)))
    parts = [phone.sync() for _ in range(2)]
    assert [(len(part["entries"]), part["more"]) for part in parts] == [(500, True), (100, False)]


@pytest.mark.parametrize(
    "damage",
    [
        {"seconds": -1}, {"level": "1"}, {"mark": 2}, {"at": 10**30}, {"slips": "x"}, {"id": 5},
        {"skill": "<b>"}, {"right": 1}, {"note": "x" * 40_000}, {"kind": None}, {"step": -1},
    ],
)  # fmt: skip
def test_a_damaged_entry_is_refused_and_holds_up_no_other(phone, damage):
    bad, good = answer(**damage), answer()
    reply = phone.sync(bad, good)
    assert (reply["refused"], reply["entries"]) == ([str(bad["id"])], [good])


def test_a_kind_that_the_school_does_not_count_is_kept_for_other_devices(phone):
    entry = {"id": "a.1.b", "kind": "v1-slip", "at": 0, "skill": SKILL, "slip": "x", "times": 2}
    assert phone.sync(entry)["entries"] == [entry]


def test_the_grid_judges_the_last_twenty_answers(room, phone):
    # Ten wrong, and then 18 right among 20. The last ten paces are 11 to 20, whose median is 15.5.
    answers = [answer(right=False) for _ in range(12)]
    answers += [answer(pace=pace) for pace in range(3, 21)]
    phone.sync(*reversed(answers[:-1]))
    assert cell(room) == ("weak", "85% ○○○ 14.5 s · 2.9 min")
    phone.sync(answers[-1])
    assert cell(room) == ("accurate", "90% ●○○ 15.5 s · 3.0 min")


def test_nine_right_answers_are_too_few_and_a_pause_is_no_practice(room, phone):
    phone.sync(*(answer() for _ in range(8)), answer(seconds=10**6))
    assert cell(room) == ("", "100% ○○○ – · 5.8 min")  # 8 × 6 s, and 300 s at most


def test_the_first_screen_says_what_to_do_next(room, phone):
    assert "nothing to hand in" in phone.next()
    assign(room, TODAY + timedelta(1), skills="five-card/bring-in")
    assign(room, TODAY - timedelta(1))
    assert re.search("next.*Level 1 · Overdue since.*After that.*Due:", phone.next())
    assert "drill-name-the-hand.html?level=1#drill" in phone.http.get("/school/me/next").text
    phone.sync(*(answer(level=2) for _ in range(10)))
    assert "Overdue" in phone.next()
    phone.sync(*(answer() for _ in range(10)), *(answer(right=False) for _ in range(5)))
    assert "Overdue" not in phone.next()  # a bad day does not undo it
    assert "Assignments done: 1" in phone.next()


def test_a_trainees_own_day_replaces_the_classs(room):
    first, second = room.enrol("Trainee 1", "Trainee 2")
    assign(room, TODAY - timedelta(1))
    assign(room, TODAY + timedelta(1), who="2")
    assert ["Overdue" in phone.next() for phone in (first, second)] == [True, False]
    assert "After that" not in second.next()
    assert "Overdue: Trainee 1" in text_of(room.get("classes/1/assignments").text)
    room.post("classes/1/withdraw", withdrawn="1")
    assert ["Level 1" in phone.next() for phone in (first, second)] == [False, True]


def test_a_weeks_course_has_every_lesson_in_seven_days(room, phone):
    for _ in range(2):
        room.post("classes/1/course", game="five-card", first="2027-02-01", who="class")
    tasks = room.get("trainees/1/export").json()["assignments"]
    *lessons, dealing = room.school.syllabus.skills
    assert [(task["skill"], task["level"]) for task in tasks] == [
        *((lesson, level) for lesson in lessons for level in (1, 2)),
        (dealing, 1),
    ]
    assert {task["due"] for task in tasks} == {f"2027-02-0{day}" for day in range(1, 8)}


def test_a_refused_form_says_why_and_keeps_what_was_typed(room, phone):
    response = room.post("classes/1/assignments", skills=SKILL, levels="2", due="1/2", who="class")
    assert response.status_code == 422
    assert "Due: give a date" in response.text
    assert f'value="{SKILL}" checked' in response.text
    assert 'value="1/2"' in response.text


def test_the_misconception_that_most_trainees_share_comes_first(room):
    common, frequent = list(MISCONCEPTIONS)[:2]
    phones = room.enrol("Trainee 1", "Trainee 2", "Trainee 3")
    phones[0].sync(*(answer(False, slips=[frequent, "unknown"]) for _ in range(45)))
    for phone in phones[1:]:
        phone.sync(answer(False, "five-card/bring-in", slips=[common]), answer())
    page = text_of(room.get("classes/1/mistakes").text)
    assert (
        f"{MISCONCEPTIONS[common]} Trainees: 2 of 3. Times: 2. Trainee 3, Trainee 2 "
        f"{MISCONCEPTIONS[frequent]} Trainees: 1 of 3. Times: 45."
    ) in page
    for query, shown in (
        ({}, 40),
        ({"from": 40}, 7),
        ({"slip": common}, 2),
        ({"skill": "five-card/bring-in", "trainee": 3}, 1),
    ):
        assert room.get("classes/1/mistakes", **query).text.count("asked.html") == shown


@pytest.fixture
def next_edition(write):
    write("house.toml", HOUSE.read_text())
    text = 'name = "Casino"\nextends = "house.toml"\nedition = "2027-02"\nreplaces = "house.toml"\n'
    return load_rules(write("next.toml", f"{text}[five-card]\nhigh-card-brings-in = true\n"))


def test_a_missed_question_is_shown_as_it_was_though_the_rules_have_changed(
    room, phone, questions, next_edition, tmp_path
):
    skill = "five-card/bring-in"
    room.school.archive_questions()
    asked = read_set(questions / "ru/five-card/data/drill-bring-in.js")["questions"][3]
    rules = room.school.syllabus.digests[skill]
    phone.sync(answer(False, skill, question=asked["id"], given="seat:1", rules=rules))
    phone.sync(answer(False, skill, question=asked["id"], rules="0000"))
    later = Classroom(room.school.database, next_edition, tmp_path)
    (shown,) = later.get("trainees/1/answers/1", lang="ru").json()["questions"]
    assert (shown["question"]["steps"], shown["given"]) == (asked["steps"][:1], ["seat:1"])
    assert "have changed since" in later.get("trainees/1/answers/1").json()["html"]
    assert later.get("trainees/1/answers/2").json()["questions"] == []


def test_a_new_edition_lapses_the_changed_skill_and_shows_who_has_passed_the_changes(
    room, questions, next_edition
):
    changed, digests = "five-card/bring-in", room.school.syllabus.digests
    cards = [phone.card for phone in room.enrol("Trainee 1", "Trainee 2", "Trainee 3")]
    assign(room, skills=[SKILL, changed])
    first = Phone(room.browser(), cards[0])
    first.sync(*(answer(True, s, rules=digests[s]) for s in (SKILL, changed) for _ in range(10)))
    assert "nothing to hand in" in first.next()

    room = Classroom(room.school.database, next_edition, questions)
    phones = [Phone(room.browser(), card) for card in cards]
    assert [cell(room, skill)[0] for skill in (SKILL, changed)] == ["accurate", "lapsed"]
    assert re.search("next The rules have changed.*Assignments done: 1", phones[0].next())
    edition = room.school.syllabus.edition_id
    for phone, (of, stage) in zip(
        phones, [(edition, "passed"), (edition, "read"), ("0000", "passed")], strict=True
    ):
        phone.sync({"id": "a.1", "kind": "changes", "at": 1, "edition": of, "stage": stage})
    shown = re.findall('class="changes">(.*?)<', room.get("classes/1").text)
    assert shown == ["Read and passed", "Read", "Not read"]
    assert ["rules have changed" in phone.next() for phone in phones] == [False, True, True]


@pytest.mark.parametrize(("code", "mark", "minutes"), [("en", ",", "1.1"), ("ru", ";", "1,1")])
def test_the_class_as_a_spreadsheet(room, code, mark, minutes):
    phones = room.enrol('=HYPERLINK("x"); 1, 2', "Ученик")
    phones[1].sync(*(answer(pace=4) for _ in range(10)), answer(right=False))
    content = room.get("classes/1/export", lang=code).content
    assert content.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=mark)
    assert [row[0] for row in rows] == ['\'=HYPERLINK("x"); 1, 2', "Ученик"]
    assert len(set(head)) == len(rows[0]) == len(rows[1])
    at = rows[1].index("90")
    assert rows[1][at + 2 : at + 4] == [minutes, "1"]


def test_what_people_type_stays_text_on_every_page(database, questions, write):
    marked = write("house.toml", HOUSE.read_text().replace("Aurora", "<b>Aurora</b>"))
    room = Classroom(database, load_rules(marked), questions)
    name = "<img src=x> {name} {{ 7*7 }} \"'&"
    (phone,) = room.enrol(name)
    room.post("classes", name=name)
    phone.sync(answer(right=False))
    assign(room, TODAY - timedelta(1), who="1")
    exam = room.open_exam(name=name)
    pages = [phone.http.get(exam).json()["html"], phone.http.get("/school/me/next").json()["html"]]
    phone.http.post(f"{exam}/begin")
    form = {"game": "five-card", "day": TODAY, "result": "passed", "instructor": name, "note": name}
    pages += [room.post("trainees/1/table-tests", **form).text, room.post("classes/1/cards").text]
    tabs = ("", "/trainees", "/assignments", "/mistakes", "/exams")
    paths = ["classes", "exams/1", "trainees/1/record", *(f"classes/1{tab}" for tab in tabs)]
    pages += [room.get(path).text for path in paths]
    pages += [room.get(path).json()["html"] for path in ("sittings/1", "trainees/1/answers/1")]
    for page in pages:
        assert name in text_of(page)
        assert "<img" not in page
        assert "<b>Aurora" not in page


def test_erasing_a_trainee_leaves_no_trace_in_the_files(room):
    gone, kept = room.enrol("Trainee Erased", "Trainee Kept")
    gone.sync(answer(asking="only-theirs"))
    kept.sync(answer())
    gone.http.post(f"{room.open_exam()}/begin")
    assert room.post("trainees/1/erase").status_code == 422
    room.post("trainees/1/erase", sure="on").raise_for_status()
    stored = b"".join(path.read_bytes() for path in room.school.database.path.parent.iterdir())
    assert [text in stored for text in (b"Erased", b"only-theirs", b"Kept")] == [False, False, True]
    assert not [row for row in room.everything() if row.startswith('INSERT INTO "sitting')]
    assert gone.send(answer()).status_code == 401
    assert len(room.get("trainees/2/export").json()["log"]) == 1


def test_a_table_test_is_signed_off_once_and_not_ahead_of_its_day(room, phone):
    form = {"game": "five-card", "result": "failed", "instructor": "Instructor"}
    days = (TODAY + timedelta(1), TODAY, TODAY)
    statuses = [room.post("trainees/1/table-tests", **form, day=day).status_code for day in days]
    assert statuses == [422, 200, 200]
    assert [test["passed"] for test in room.get("trainees/1/export").json()["table_tests"]] == [
        False
    ]
