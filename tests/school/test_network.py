"""Where the school listens, and what it takes to reach it from a phone."""

import shutil
import ssl
import subprocess
from functools import partial

import pytest
from starlette.testclient import TestClient

from stud.school.address import parse_url, require_safe
from stud.school.school import School
from stud.school.syllabus import Syllabus
from stud.school.web.app import application
from stud.site.site_files import SiteFiles
from tests.school.conftest import ADDRESS, SPOKEN, Instructor, cards_in
from tests.school.process import Server


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["--host", "0.0.0.0"], "--host: Over plain HTTP"),
        (["--host", "::", "--url", "https://school.example"], "--host: Over plain HTTP"),
        (["--url", "http://school.example"], "--url: Over plain HTTP"),
        (["--host", "0.0.0.0", "--plain-http"], "The cards need an address"),
        (["--url", "https://casino.example/school"], "no path"),
        (["--url", "school.example"], "is not an address"),
        (["--key", __file__], "not a certificate"),
        (["--cert", __file__], "not a certificate"),
        (["--cert", "missing.pem"], "missing.pem: There is no such file"),
    ],
)
def test_what_is_refused_before_a_port_is_opened(run, tmp_path, monkeypatch, words, problem):
    monkeypatch.setattr("stud.site.serving.listen", lambda *_: pytest.fail("It listened."))
    assert problem in run("school", "--data", tmp_path / "data", *words).complaint
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("host", "url", "has_certificate", "plain_http"),
    [
        ("127.0.0.1", "https://school.example", False, False),
        ("0.0.0.0", "https://school.example:8443", True, False),
        ("0.0.0.0", "http://school.example", False, True),
    ],
)
def test_what_is_allowed(host, url, has_certificate, plain_http):
    assert require_safe(host, parse_url(url), has_certificate, plain_http) is None


@pytest.mark.parametrize("host", ["school.example", "127.0.0.1:8000"])
def test_behind_a_proxy_that_passes_the_host_on_or_not(database, house, questions, host):
    public = parse_url("HTTPS://School.example:443/")
    school = School(database, Syllabus(house), SiteFiles(questions), SPOKEN, public)
    proxy = TestClient(application(school, ADDRESS), f"http://{host}", follow_redirects=False)
    signed_in = proxy.get(f"/school/key/{school.key}")
    assert "; Secure" in signed_in.headers["set-cookie"]
    assert signed_in.headers["location"].startswith("/school/")
    cookie = signed_in.headers["set-cookie"].partition(";")[0]
    proxy.headers.update({"Cookie": cookie, "Origin": "https://school.example"})
    proxy.post("/school/classes", data={"name": "Class"})
    proxy.post("/school/classes/1/trainees", data={"names": "Trainee 1"})
    page = proxy.post("/school/classes/1/cards").text
    assert cards_in(page)[0].startswith("https://school.example/school/card/")
    assert "only on this computer" not in page


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_with_a_certificate(tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    made = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=school -addext"
    words = [*made.split(), "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key]
    subprocess.run(words, check=True, capture_output=True)
    with Server(tmp_path / "data", "--cert", cert, "--key", key, languages="en") as server:
        assert server.url.startswith("https://127.0.0.1:")
        browser = partial(server.browser, verify=ssl.create_default_context(cafile=cert))
        (phone,) = Instructor(browser, server.instructor).enrol("Trainee 1")
        assert [cookie.secure for cookie in phone.http.cookies.jar] == [True]
