import re
from contextlib import closing
from functools import partial
from html import unescape
from itertools import count

import pytest
from starlette.testclient import TestClient

from stud import load_rules
from stud.files.writing import write_scratch
from stud.i18n.language import Language
from stud.school.address import parse_url
from stud.school.database import Database
from stud.school.school import School
from stud.school.syllabus import Syllabus
from stud.school.web.app import application
from stud.site.site_files import SiteFiles
from stud.site.training.questions import question_files
from tests.conftest import few_questions
from tests.school.process import HOUSE

SPOKEN = (Language("en"), Language("ru"))
ADDRESS = parse_url("http://127.0.0.1:8000")
SKILL = "five-card/name-the-hand"
_serials = count(1)


def answer(right=True, skill=SKILL, **fields):
    """An entry of the log, later than the last one."""
    serial = next(_serials)
    return {
        "id": f"phone.{serial}",
        "kind": "answer",
        "at": 1_800_000_000 + serial,
        "skill": skill,
        "level": 1,
        "question": "0123456789",
        "asking": f"a{serial}",
        "step": 0,
        "given": "option:0",
        "right": right,
        "seconds": 6,
        "mark": int(right),
    } | fields


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def cards_in(html):
    return [unescape(address) for address in re.findall(r"<code>(.*?)</code>", html)]


class Phone:
    """A trainee's browser, signed in by a card."""

    def __init__(self, client, card):
        self.http, self.card, self.cursor = client, card, {}
        assert client.get(card, follow_redirects=False).status_code == 303
        self.log = client.get("/school/me/next").json()["log"]

    def send(self, *entries):
        data = {"log": self.log, "cursor": self.cursor, "entries": entries}
        return self.http.post("/school/me/sync", json=data)

    def sync(self, *entries):
        reply = self.send(*entries).raise_for_status().json()
        self.cursor = reply["cursor"]
        return reply

    def next(self):
        return text_of(self.http.get("/school/me/next").json()["html"])


class Instructor:
    """The instructor's browser, signed in at `address`. `browser` makes another."""

    def __init__(self, browser, address):
        self.browser, self.instructor = browser, browser()
        self.instructor.get(address).raise_for_status()

    def get(self, path, **query):
        return self.instructor.get(f"/school/{path}", params=query).raise_for_status()

    def post(self, path, **form):
        return self.instructor.post(f"/school/{path}", data=form)

    def enrol(self, *names):
        """Make a class of these, and give each one's phone."""
        roster = self.post("classes", name="Class").url.path.removeprefix("/school/")
        self.post(roster, names="\n".join(names)).raise_for_status()
        cards = cards_in(self.post(roster.replace("trainees", "cards")).text)
        return [Phone(self.browser(), card) for card in cards]

    def open_exam(self, group=1, **terms):
        form = {"name": "Final", "skills": "five-card", "questions": 5, "minutes": 10, "pass": "80"}
        exam = self.post(f"classes/{group}/exams", **form | terms).raise_for_status().url.path
        self.post(f"{exam.removeprefix('/school/')}/state", state="open").raise_for_status()
        return exam.replace("/school/", "/school/me/")


class Classroom(Instructor):
    """A school in this process."""

    def __init__(self, database, book, site):
        self.school = School(database, Syllabus(book), SiteFiles(site), SPOKEN, ADDRESS)
        self.app = application(self.school, ADDRESS)
        browser = partial(TestClient, self.app, base_url=str(ADDRESS))
        super().__init__(browser, self.school.instructors_address)

    def everything(self):
        with self.school.database.reading() as db:
            return list(db.iterdump())


@pytest.fixture(scope="session")
def house():
    return load_rules(HOUSE)


@pytest.fixture(scope="session")
def questions(house, tmp_path_factory):
    """A site that has only its files of questions."""
    site = tmp_path_factory.mktemp("questions")
    with few_questions():
        for path, text in question_files(house, "five-card", SPOKEN).items():
            write_scratch(site / path, text)
    return site


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield database


@pytest.fixture
def room(database, house, questions):
    return Classroom(database, house, questions)
