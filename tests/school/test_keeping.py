"""Nothing that the school has acknowledged is lost."""

import resource
import sqlite3
import threading
from contextlib import closing, suppress

import httpx2
import pytest

from stud import InputError
from stud.school import database as module
from stud.school.database import FILE_NAME, Database
from tests.school.conftest import Classroom, Instructor, Phone, answer
from tests.school.process import Server


def ids_kept(instructor):
    return {entry["id"] for entry in instructor.get("trainees/1/export").json()["log"]}


@pytest.mark.sweep
def test_an_acknowledged_answer_survives_a_kill_and_a_full_disk(tmp_path):
    acknowledged, enough = set(), threading.Event()

    def send():
        entry = answer()
        status = phone.send(entry).status_code
        if status == 200:
            acknowledged.add(entry["id"])
        return status

    def send_until_it_dies():
        with suppress(httpx2.TransportError):
            for _ in range(150):
                send()
                if len(acknowledged) >= 20:
                    enough.set()

    with Server(tmp_path / "data", languages="en") as server:
        instructor = Instructor(server.browser, first_address := server.instructor)
        (phone,) = instructor.enrol("Trainee 1")
        exam = instructor.open_exam()
        server.wait_until_built()
        asked = phone.http.post(f"{exam}/begin").json()["asked"]
        sender = threading.Thread(target=send_until_it_dies)
        sender.start()
        assert enough.wait(60)
        server.kill()
        sender.join()
        server.start()
        assert ids_kept(instructor) >= acknowledged
        assert server.browser().get(first_address).status_code == 401

        # A limit on the size of files stands in for a full disk.
        size = max(path.stat().st_size for path in (tmp_path / "data").iterdir())
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + 100_000, unlimited))
        statuses = [send() for _ in range(150)]
        assert set(statuses) == {200, 507}
        assert ids_kept(instructor) >= acknowledged
        skip = {"sitting": asked["sitting"], "number": 1, "at": 0, "key": None}
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        assert phone.http.post(f"{exam}/answer", json=skip).status_code == 507
        assert phone.http.get(exam).json()["asked"]["number"] == 1

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert send() == 200
        assert phone.http.post(f"{exam}/answer", json=skip).json()["asked"]["number"] == 2
        server.kill()
        server.start()
        assert ids_kept(instructor) >= acknowledged
        assert phone.http.get(exam).json()["asked"]["number"] == 2
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_commit_waits_for_the_disk(database):
    with database.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone()[0] == 2  # FULL


@pytest.mark.parametrize("by", ["command", "button"])
def test_a_backup_taken_while_it_runs_opens_whole_and_phones_send_what_it_lacks(
    room, run, tmp_path, house, questions, by
):
    (phone,) = room.enrol("Trainee 1")
    phone.sync(first := answer())
    (copy := tmp_path / "restored").mkdir()
    if by == "button":
        (copy / FILE_NAME).write_bytes(room.post("backup").content)
    else:
        words = ("school", "--data", tmp_path / "data", "--backup", copy / FILE_NAME)
        assert run(*words).status == 0
        assert (copy / FILE_NAME).stat().st_mode & 0o077 == 0
        assert run(*words).complaint  # an earlier backup is never replaced
    phone.sync(second := answer())
    with closing(Database(copy)) as database:
        restored = Classroom(database, house, questions)
        assert ids_kept(restored) == {first["id"]}
        # Another device gets in first, so the serial of the phone's cursor is in use again.
        Phone(restored.browser(), phone.card).sync(third := answer())
        again = Phone(restored.browser(), phone.card)
        again.cursor = phone.cursor
        reply = again.sync()
        assert (reply["startAgain"], reply["entries"]) == (True, [first, third])
        assert again.sync(first, second)["startAgain"] is False


def test_a_backup_of_no_school_makes_nothing(run, tmp_path):
    outcome = run("school", "--data", tmp_path, "--backup", tmp_path / "copy")
    assert "no such file" in outcome.complaint
    assert not list(tmp_path.iterdir())


def test_only_this_user_can_read_the_records(room):
    folder = room.school.database.path.parent
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}


def test_a_migration_is_run_once_and_whole_or_not_at_all(room, write, monkeypatch):
    room.enrol("Trainee 1")
    folder, before, released = (
        room.school.database.path.parent,
        room.everything(),
        module.MIGRATIONS,
    )
    good = "ALTER TABLE trainees ADD COLUMN shift TEXT DEFAULT 'day';"
    monkeypatch.setattr(module, "MIGRATIONS", [*released, write("bad.sql", f"{good} NONSENSE;")])
    with pytest.raises(InputError, match="could not be read or written"):
        Database(folder)
    assert room.everything() == before
    monkeypatch.setattr(module, "MIGRATIONS", [*released, write("good.sql", good)])
    for _ in range(2):
        with closing(Database(folder)) as database, database.reading() as db:
            assert [*db.execute("SELECT name, shift FROM trainees").fetchone()] == [
                "Trainee 1",
                "day",
            ]
    monkeypatch.setattr(module, "MIGRATIONS", released)
    with pytest.raises(InputError, match="newer version"):
        Database(folder)


@pytest.mark.parametrize("is_sqlite", [True, False])
def test_another_programs_file_is_left_alone(tmp_path, is_sqlite):
    if is_sqlite:
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
            db.execute("CREATE TABLE pupils (name)")
    else:
        (tmp_path / FILE_NAME).write_text("Notes\n" * 100)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(InputError, match="not a school’s records"):
        Database(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
