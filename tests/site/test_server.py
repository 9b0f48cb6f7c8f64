import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import pytest
from uvicorn import Config

from stud import InputError, load_rules
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.server import MOST_REQUEST_BYTES, application
from stud.site.serving import listen, serve
from stud.site.site_files import SiteFiles
from stud.site.variant import LIVE


def test_a_busy_port_is_reported(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in run("serve", "--port", port).complaint


def test_a_host_that_is_no_address_is_reported(run):
    assert "“the cage” is not an IP address" in run("serve", "--host", "the cage").complaint


def test_a_bad_house_file_is_refused_before_any_build(run, write):
    assert "house.toml" in run("serve", "--rules", write("house.toml", "gmes = []")).complaint


def get(url, path):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read(), response.getheader("Cache-Control")


@pytest.fixture
def serve_with(monkeypatch, tmp_path):
    """Run the server with a stand-in for the build, until it is idle. Returns what `idle` does."""
    monkeypatch.setenv("STUD_CACHE", str(tmp_path))
    monkeypatch.setattr("stud.site.cache.SOURCES", [])
    monkeypatch.setattr("stud.site.cache.START_UP_SECONDS", 0)
    on_sigterm = signal.getsignal(signal.SIGTERM)

    def serve_with(build, idle):
        urls, results = [], []

        def sleep(_):
            results.append(idle(*urls))
            raise KeyboardInterrupt

        def build_site(book, folder, first, variant, on_front_page):
            on_front_page()
            build(folder, *urls)

        monkeypatch.setattr("stud.site.build.build_site", build_site)
        monkeypatch.setattr("stud.site.serving.sleep", sleep)
        book, english = load_rules(), Language("en")

        def configure(files):
            return Config(application(book, files, english, "127.0.0.1"), log_level="error")

        with listen("127.0.0.1", 0) as listener:
            serve(book, listener, english, LIVE, configure, urls.append)
        return results

    yield serve_with
    signal.signal(signal.SIGTERM, on_sigterm)


def test_a_request_waits_for_its_page_and_a_restart_builds_nothing(serve_with, monkeypatch):
    missed, look_up, page = Event(), SiteFiles.lookup_path, (200, b"late", "no-cache")

    def lookup_path(files, path):
        found = look_up(files, path)
        missed.set()
        return found

    def build(folder, url):
        with ThreadPoolExecutor() as browser:
            early = browser.submit(get, url, "/late.html")
            assert missed.wait(60)
            (folder / "draft").write_text("late")
            (folder / "draft").rename(folder / "late.html")
            assert early.result() == page

    monkeypatch.setattr(SiteFiles, "lookup_path", lookup_path)
    assert serve_with(build, lambda url: get(url, "/never.html")[0]) == [404]
    assert serve_with(pytest.fail, lambda url: get(url, "/late.html")) == [page]


def test_a_build_that_fails_or_is_stopped_ends_the_server_and_is_not_kept(serve_with, tmp_path):
    def fail(folder, url):
        raise InputError(Message("test.full", "The disk is full."))

    def interrupt(folder, url):
        raise KeyboardInterrupt

    with pytest.raises(InputError, match="The disk is full"):
        serve_with(fail, pytest.fail)
    assert serve_with(interrupt, pytest.fail) == []
    assert list(tmp_path.glob("*/*")) == []


@pytest.fixture
def request_of(served):
    def request_of(method, path, body=None, headers=None):
        with closing(HTTPConnection(served, timeout=60)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read()

    return request_of


def test_nothing_outside_the_site_is_served(request_of, sample_site):
    secret = sample_site.with_name("beside-the-site.txt")
    secret.write_text("not for guests")
    assert request_of("GET", "/en/index.html")[0] == 200
    for path in ("/../", "/%2e%2e/", "/en/..%2f..%2f", "/..\\", f"/{secret.parent}/"):
        assert request_of("GET", path + secret.name)[0] == 404


def test_a_request_is_limited_however_it_is_sent(request_of):
    assert request_of("POST", "/ask", b" " * (MOST_REQUEST_BYTES + 1))[0] == 413
    assert request_of("POST", "/ask", iter([b" " * 1000] * 5))[0] == 413


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"lang": "en", "tool": "odds"}', b"[" * 3000]
)
def test_what_is_no_question_is_refused(request_of, body):
    status, answer = request_of("POST", "/ask", body)
    assert (status, json.loads(answer)) == (400, {"error": "The question could not be read."})


def test_on_this_computer_it_answers_only_to_its_own_names(request_of):
    assert request_of("GET", "/", headers={"Host": "localhost:8000"})[0] == 200
    assert request_of("GET", "/", headers={"Host": "elsewhere.example"})[0] == 400


def test_a_meter_that_outgrows_what_a_script_can_count_is_refused(request_of):
    round = {
        "seed": 1,
        "balance": 10**6,
        "meter": 2**53 - 1,
        "bets": [[2500, True]],
        "plays": [False],
    }
    turn = {"lang": "en", "game": "caribbean", "sitting": round, "move": {"do": "re-bet"}}
    status, answer = request_of("POST", "/play", json.dumps(turn))
    assert (status, "too large" in json.loads(answer)["error"]) == (422, True)
