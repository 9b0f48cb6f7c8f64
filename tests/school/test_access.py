"""Every route, as a stranger, as another trainee, as the instructor and from another site."""

import re

import pytest

from stud.school.web import limits
from stud.school.web.app import ENDPOINTS
from stud.school.web.guard import Who
from stud.school.web.limits import RateLimit
from tests.school.conftest import SKILL, Phone, answer, cards_in

ONE = "Trainee One"
# A form that every route accepts, so that only the guard stands between it and a change.
FORM = {
    "name": "Changed", "names": "Trainee Three", "game": "five-card", "first": "2027-02-01",
    "due": "2027-02-01", "day": "2020-02-01", "who": "class", "skills": SKILL, "levels": "1",
    "withdrawn": "1", "questions": "5", "minutes": "5", "pass": "80", "state": "closed",
    "sittings": "1", "result": "passed", "instructor": "Instructor", "sure": "on", "newest": "1",
}  # fmt: skip
FROM_ELSEWHERE = [
    {"Sec-Fetch-Site": "cross-site"},
    {"Sec-Fetch-Site": "same-site", "Origin": "http://127.0.0.1:8001"},
    {"Origin": "http://127.0.0.1:80001"},
    {"Origin": "null"},
    {"Referer": "http://127.0.0.1:8000.example/"},
]


@pytest.fixture
def phones(room):
    """The first trainee has a record of every kind. Everything of theirs has the id 1."""
    phones = room.enrol(ONE, "Trainee Two")
    phones[0].sync(answer(right=False, given="option:7"))
    phones[0].http.post(f"{room.open_exam()}/begin").raise_for_status()
    for path in ("classes/1/assignments", "trainees/1/table-tests"):
        room.post(path, **FORM).raise_for_status()
    return phones


def request(client, endpoint, token="wrong", **options):
    path = re.sub(r"\{\w+\}", "1", endpoint.path.replace("{token}", token))
    data = FORM if endpoint.method == "POST" else None
    return client.request(
        endpoint.method, f"/school{path}", data=data, follow_redirects=False, **options
    )


def only(who):
    return [endpoint for endpoint in ENDPOINTS if endpoint.who is who]


def test_no_route_escapes_the_guard(room):
    paths = {route.path for route in room.app.routes}
    guarded = {f"/school{endpoint.path}" for endpoint in ENDPOINTS}
    assert paths - guarded == {"/school/static", "/ask", "/play", ""}
    assert all(endpoint.path.startswith("/me/") for endpoint in only(Who.TRAINEE))
    assert {e.path for e in only(Who.ANYONE)} == {"", "/", "/card/{token}", "/key/{token}"}


def test_a_stranger_gets_nothing(room, phones):
    before, stranger = room.everything(), room.browser()
    for endpoint in ENDPOINTS:
        response = request(stranger, endpoint)
        assert (response.status_code, list(response.json())) == (401, ["error"]), endpoint
    assert room.everything() == before
    assert not stranger.cookies


def test_a_trainee_gets_no_route_of_the_instructors(room, phones):
    before, other = room.everything(), phones[1].http
    # Not even with their card in the place of the instructor's cookie, or of the key.
    (card,) = other.cookies.values()
    other.cookies.set(f"stud-instructor-{room.school.database.id}", card)
    for endpoint in only(Who.INSTRUCTOR):
        assert request(other, endpoint).status_code == 401, endpoint
    assert other.get(f"/school/key/{card}").status_code == 401
    assert room.everything() == before


def test_a_trainee_reaches_only_their_own_records(room, phones):
    one, other = phones
    before = room.get("trainees/1/export").json()
    for endpoint in only(Who.TRAINEE):
        if endpoint.path != "/me/sign-out":
            response = request(other.http, endpoint)
            assert response.status_code in (200, 422), endpoint
            assert ONE not in response.text
            assert "option:7" not in response.text
    assert other.sync()["entries"] == []
    as_the_first = other.http.post("/school/me/sync", json={"log": one.log, "entries": [answer()]})
    assert (as_the_first.status_code, as_the_first.json()) == (
        409,
        {"log": other.log, "name": "Trainee Two"},
    )
    skip = {"sitting": 1, "number": 1, "at": 0, "key": None}
    assert other.http.post("/school/me/exams/1/answer", json=skip).json()["asked"]["number"] == 1
    after = room.get("trainees/1/export").json()
    for data in (before, after):
        del data["exams"][0]["seconds"]
    assert after == before


def test_another_classs_exam_is_not_there(room, phones):
    (outsider,) = room.enrol("Trainee Three")
    for endpoint in only(Who.TRAINEE):
        if "{exam}" in endpoint.path and "answer" not in endpoint.path:
            assert request(outsider.http, endpoint).status_code == 404


def test_the_instructor_gets_every_route_of_theirs_and_none_of_a_trainees(room, phones):
    for endpoint in only(Who.TRAINEE):
        assert request(room.instructor, endpoint).status_code == 401, endpoint
    last = ("/trainees/{trainee}/erase", "/sign-out")
    refused = []
    for endpoint in sorted(
        only(Who.INSTRUCTOR), key=lambda e: last.index(e.path) if e.path in last else -1
    ):
        response = request(room.instructor, endpoint)
        assert response.headers["cache-control"] == "no-store"
        if response.status_code not in (200, 303):
            refused.append((endpoint.path, response.status_code))
    # The class has trainees, no file was sent, and the exam has been sat.
    assert refused == [
        ("/classes/{class}/delete", 422),
        ("/classes/{class}/names", 422),
        ("/exams/{exam}/delete", 422),
    ]


@pytest.mark.parametrize("id", ["999", "0", "-1", "1e3", "9" * 30, "١", "1%20OR%201"])
def test_a_record_that_is_not_there(room, phones, id):
    for path in ("classes/{}", "trainees/{}", "exams/{}", "sittings/{}", "trainees/1/answers/{}"):
        assert room.instructor.get(f"/school/{path.format(id)}").status_code == 404


def test_a_request_from_another_site_changes_nothing(room, phones):
    before = room.everything()
    clients = {Who.INSTRUCTOR: room.instructor, Who.TRAINEE: phones[1].http}
    for endpoint in ENDPOINTS:
        is_by_card = "card" in endpoint.path
        token = re.split("[/?]", phones[0].card)[-2] if is_by_card else room.school.key
        for headers in FROM_ELSEWHERE:
            client = clients.get(endpoint.who) or room.browser()
            response = request(client, endpoint, token, headers=headers)
            assert "set-cookie" not in response.headers
            assert response.status_code == 403 or endpoint.method == "GET"
    assert room.everything() == before


def test_a_card_that_another_app_opens_asks_first(room, phones):
    browser, card = room.browser(), phones[0].card
    assert ONE in browser.get(card, headers=FROM_ELSEWHERE[0]).text
    own = {"Sec-Fetch-Site": "same-origin", "Origin": "http://127.0.0.1:8000"}
    assert browser.post(card, headers=own, follow_redirects=False).status_code == 303
    assert browser.get("/school/me/next").json()["log"] == phones[0].log


def test_another_name_for_this_computer_is_refused(room):
    assert room.instructor.get("/school/classes", headers={"Host": "x.example"}).status_code == 400


def test_cookies_are_out_of_a_scripts_reach_and_tokens_are_not_stored(room, phones):
    for address in (phones[0].card, room.school.instructors_address):
        cookie = room.browser().get(address, follow_redirects=False).headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert "SameSite=lax" in cookie
    secrets = [room.school.key, *room.instructor.cookies.values(), *phones[0].http.cookies.values()]
    stored = b"".join(path.read_bytes() for path in room.school.database.path.parent.iterdir())
    assert ONE.encode() in stored
    assert [len(secret) >= 24 and secret.encode() not in stored for secret in secrets] == [True] * 3


def test_replacing_a_lost_card_signs_out_whoever_found_it(room, phones):
    (spare,) = cards_in(room.post("trainees/1/card").text)
    assert phones[0].send().status_code == 200
    newest = re.search(r'name="newest" value="(\d+)"', room.get("trainees/1").text)[1]
    (new,) = cards_in(room.post("trainees/1/replace-card", newest=newest).text)
    room.post("trainees/1/replace-card", newest=newest)  # a reload must not cancel the new card
    assert phones[0].send().status_code == 401
    assert [room.browser().get(old).status_code for old in (phones[0].card, spare)] == [401, 401]
    assert len(Phone(room.browser(), new).sync()["entries"]) == 1
    assert phones[1].send().status_code == 200


def test_signing_out_ends_the_instructors_session_on_every_device(room):
    laptop = room.browser()
    laptop.get(room.school.instructors_address).raise_for_status()
    room.post("sign-out")
    assert laptop.get("/school/classes").status_code == 401


def test_a_session_expires(room, monkeypatch):
    from time import time

    later = time() + 31 * 86_400
    cookies = {"Cookie": "=".join(*room.instructor.cookies.items())}
    assert room.browser().get("/school/classes", headers=cookies).status_code == 200
    monkeypatch.setattr("stud.school.tokens.time.time", lambda: later)
    assert room.browser().get("/school/classes", headers=cookies).status_code == 401


def test_a_request_past_its_size_is_refused(room, phones):
    before = room.everything()
    for client, path, size in (
        (room.instructor, "classes", limits.MOST_FORM_BYTES),
        (phones[0].http, "me/sync", limits.MOST_UPLOAD_BYTES),
    ):
        assert client.post(f"/school/{path}", content=b" " * size).status_code == 422
        assert client.post(f"/school/{path}", content=b" " * (size + 1)).status_code == 413
        assert client.post(f"/school/{path}", content=iter([b" "])).status_code == 413
    assert phones[0].send(*(answer() for _ in range(501))).status_code == 422
    assert room.everything() == before


def test_one_who_asks_too_often_waits_and_nobody_else_does(room, phones, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 1e9)
    stranger = room.browser()
    for client, path, allowed in (
        (phones[0].http, "/school/me/exams/9", [404] * 200),
        (stranger, "/school/card/guess", [401] * 100),
    ):
        statuses = [client.get(path).status_code for _ in range(len(allowed) + 1)]
        assert statuses == [*allowed, 429]
    assert Phone(stranger, phones[1].card).send().status_code == 200
    assert [stranger.post("/ask").status_code for _ in range(201)] == [400] * 200 + [429]


def test_a_limit_is_earned_back(monkeypatch):
    limit, now = RateLimit(burst=2, per_second=0.5), [0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    assert [limit.allows("a") for _ in range(3)] == [True, True, False]
    now[0] = 2
    assert [limit.allows("a") for _ in range(2)] == [True, False]
    now[0] = 1000
    assert [limit.allows("a") for _ in range(3)] == [True, True, False]
