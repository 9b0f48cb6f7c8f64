"""The class server: its answers under load, and how its grid grows with the class."""

import json
import os
import threading
from http.client import HTTPConnection
from random import Random
from statistics import quantiles
from time import perf_counter, sleep

import stud
from stud.school import answers, classes
from stud.school.database import Database
from stud.school.syllabus import Syllabus
from tests.school.conftest import Instructor, answer, cards_in
from tests.school.process import Server

EVERY, ROUNDS = 2, 30  # seconds between a trainee's answers, and how many each gives
SKILLS = list(Syllabus(stud.load_rules()).digests.items())


def _answer(random):
    skill, rules = random.choice(SKILLS)
    return answer(random.random() < 0.8, skill, level=random.randint(1, 3), rules=rules, pace=5)


def _server(folder):
    os.environ["STUD_CACHE"] = str(folder / "cache")
    return Server(folder / "data", house="as-written", languages="en")


def _answer_steadily(server, card, times, errors):
    """One trainee, on a connection of their own. A time runs from when the answer was due."""
    random, connection = Random(card), HTTPConnection("127.0.0.1", server.port)
    token = card.partition("?")[0].rpartition("/")[2]
    sleep(random.random() * 10)

    def call(method, path, body=None, headers=()):
        connection.request(method, f"/school/{path}", body, dict(headers))
        response = connection.getresponse()
        return response, response.read()

    cookie = {"Cookie": call("GET", f"card/{token}")[0].headers["set-cookie"].partition(";")[0]}
    sent = {"log": json.loads(call("GET", "me/next", headers=cookie)[1])["log"], "cursor": {}}
    start = perf_counter()
    for turn in range(1, ROUNDS + 1):
        body = json.dumps(sent | {"entries": [_answer(random)]})
        sleep(max((due := start + turn * EVERY) - perf_counter(), 0))
        response, reply = call("POST", "me/sync", body, cookie)
        times.append(perf_counter() - due)
        if response.status == 200:
            sent["cursor"] = json.loads(reply)["cursor"]
        else:
            errors.append(response.status)


def _percentile_95(server, cards):
    times, errors = [], []
    threads = [
        threading.Thread(target=_answer_steadily, args=(server, card, times, errors))
        for card in cards
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return 1000 * quantiles(times, n=20)[-1], len(errors) + ROUNDS * len(cards) - len(times)


def under_load(folder):
    with _server(folder) as server:
        instructor = Instructor(server.browser, server.instructor)
        server.wait_until_built()
        instructor.post("classes", name="Class")
        instructor.post("classes/1/trainees", names="\n".join(f"Trainee {n}" for n in range(201)))
        first, *cards = cards_in(instructor.post("classes/1/cards").text)
        (alone, _), (together, errors) = (_percentile_95(server, c) for c in ([first], cards))
    return (
        f"95th percentile {together:.1f} ms for {len(cards)}, {alone:.1f} ms for one: "
        f"{together / alone:.1f} times; {errors} errors"
    )


def grid(folder):
    database, random, sizes = Database(folder / "data"), Random(0), (20, 200)
    with database.writing() as db:
        for size in sizes:
            group = classes.add_class(db, str(size))
            classes.enrol(db, group, [f"Trainee {n}" for n in range(size)])
            for trainee in classes.trainees_in(db, group):
                answers.store(db, trainee, [_answer(random) for _ in range(5000)])
    database.close()
    with _server(folder) as server:
        instructor = Instructor(server.browser, server.instructor)
        server.wait_until_built()

        def opening(id):
            start = perf_counter()
            instructor.get(f"classes/{id}")
            return perf_counter() - start

        small, large = (min(opening(id) for _ in range(3)) for id in (1, 2))
    return f"{small:.2f} s for 20 trainees, {large:.2f} s for 200: {large / small:.1f} times"
