"""Names, as people paste them and as spreadsheets save them."""

import re
from html import unescape

import pytest

from stud import InputError
from stud.school.roster import names_in_file, names_typed
from tests.audit.test_containers import xlsx
from tests.school.conftest import SPOKEN

NAMES = ["Ученик Первый", "Ученица Вторая"]
IN_COLUMNS = (
    "Spring class\n\nNo.;Surname;First name;E-mail\n1;Ученик;Первый;a@x\n2;Ученица;Вторая;\n"
)


@pytest.mark.parametrize(
    "typed",
    [
        "Ученик Первый\nУченица Вторая",
        "\ufeff  Ученик\xa0Первыи\u0306 \r\n\r\n\u202eУченица   Вторая\t\r\n",
        "1. Ученик Первый\n2) Ученица Вторая",
        "- Ученик Первый\n• Ученица Вторая",
    ],
)
def test_a_pasted_list(typed):
    assert names_typed(typed) == NAMES


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("A\n\nB\na", "Line 4 repeats “a”"),
        ("A\n" + "B, " * 40, "Line 2 is longer"),
        (" ", "No names"),
    ],
)
def test_a_list_that_is_refused(typed, problem):
    with pytest.raises(InputError, match=problem):
        names_typed(typed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    "text",
    [
        IN_COLUMNS,
        "sep=,\r\n" + IN_COLUMNS.replace(";", ","),
        IN_COLUMNS.replace(";", "\t"),
        "Name\nУченик Первый\nУченица Вторая",
        '1,"Ученик Первый",a@x,12.5\n2,"Ученица\nВторая"\n',
        "Employee,Trainee name,Pit\n1001,Ученик Первый,A\n1002,Ученица Вторая,B",
        "Name,Shift\nУченик\tПервый,day\nУченица Вторая,night",
        "Name\nУченик, Первый\nУченица, Вторая",
    ],
)
def test_a_file_of_names(text, encoding):
    assert names_in_file(text.encode(encoding), SPOKEN) == NAMES


def test_a_workbook():
    rows = [line.split(";") for line in IN_COLUMNS.splitlines()]
    assert names_in_file(xlsx({"Empty": [], "Class": rows}), SPOKEN) == NAMES


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "No names"),
        ("Josй Nъсez\nУченик Первый".encode("cp1251"), "seems to be misread"),
        (b'A\n"B\nC\n', "Line 2 has a quotation mark"),
        (b"%PDF-1.7\nobj", "not a spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
        (b"Trainee\n" * 600, "500 trainees at most"),
    ],
)
def test_a_file_that_is_refused(content, problem):
    with pytest.raises(InputError, match=problem):
        names_in_file(content, SPOKEN)


def typed_in(page):
    return unescape(re.search(r"<textarea.*?>\n(.*?)</textarea>", page.text, re.DOTALL)[1])


def test_columns_are_shown_as_names_before_anyone_is_added(room):
    room.post("classes", name="Class")
    uploaded = room.instructor.post("/school/classes/1/names", files={"file": IN_COLUMNS.encode()})
    pasted = room.post("classes/1/trainees", names=IN_COLUMNS.replace(";", "\t"))
    assert typed_in(uploaded) == typed_in(pasted) == "\n".join(NAMES)
    assert "/school/trainees/" not in room.get("classes/1/trainees").text


def test_a_refused_list_is_not_lost_and_nobody_is_added_twice(room):
    room.enrol("Trainee 1")
    assert typed_in(room.post("classes/1/trainees", names="A\nB\nA")) == "A\nB\nA"
    page = room.post("classes/1/trainees", names="TRAINEE 1\nTrainee 2").text
    assert "Already in this class: TRAINEE 1" in page
    assert page.count("/school/trainees/") == 2
    assert room.post("trainees/2/name", name="trainee 1").status_code == 422
