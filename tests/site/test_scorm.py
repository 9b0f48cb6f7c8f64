"""The SCORM package, played in an independent run-time: scorm-again, from npm."""

import os
import threading
import xml.etree.ElementTree as ET
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.site.reading import Page, broken_links
from tests.site.trainee import answer_the_question, sit_the_exam

RUN_TIME = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.js"
HOUSE = """name = "R&D <room>"
games = ["caribbean"]
exam = { pass-mark = "60%", questions = 5 }
"""
LMS = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>
function launch(kept) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(kept, "cmi");
  window.faults = [];
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => {
    const result = set(name, value);
    if (result !== "true") faults.push(name);
    return result;
  };
  document.body.innerHTML = '<iframe src="course/index.html" width="340" height="700"></iframe>';
}
</script><body></body>"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def lms(run, write, tmp_path):
    if not RUN_TIME.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for scorm-again.")
    house, package = write("house.toml", HOUSE), tmp_path / "new" / "course.zip"
    made = run("site", "--scorm", package, "--rules", house, "--lang", "ru", "--json")
    assert made.json == [{"scorm": str(package)}]
    assert list(package.parent.iterdir()) == [package]
    ZipFile(package).extractall(tmp_path / "course")
    write("scorm12.js", RUN_TIME.read_text("utf-8"))
    write("lms.html", LMS)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def check_the_manifest(folder):
    manifest = ET.parse(folder / "imsmanifest.xml")
    files = {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}
    assert {f.get("href") for f in manifest.iterfind(".//{*}file")} == files - {"imsmanifest.xml"}
    found = [
        manifest.findtext(f".//{{*}}{tag}") for tag in ("schemaversion", "title", "masteryscore")
    ]
    assert found == ["1.2", "R&D <room>", "60"]
    assert {name.partition("/")[0] for name in files if "/" in name} == {"ru"}
    assert "ru/exam-paper.html" not in files
    assert list(broken_links({path: Page(path) for path in folder.rglob("*.html")})) == []


class Learner:
    """Each launch is on another device: only what the run-time kept comes along."""

    def __init__(self, page, address):
        self.page, self.address = page, address
        self.kept = {"core": {"student_id": "s1", "student_name": "Trainee, A"}}

    def launch(self):
        self.page.goto(f"{self.address}/lms.html")
        self.page.evaluate("(kept) => { localStorage.clear(); launch(kept); }", self.kept)
        self.page.frame_locator("iframe").frame_locator("iframe").locator("h1").wait_for()
        site = self.page.frames[-1]
        site.wait_for_load_state()
        site.keyboard = self.page.keyboard
        return site

    def leave(self):
        self.page.frames[1].goto("about:blank")
        cmi, ended, faults = self.page.evaluate(
            "[JSON.parse(JSON.stringify(API.cmi)), API.isTerminated(), faults]"
        )
        assert (ended, faults, cmi["core"]["exit"]) == (True, [], "suspend")
        kept = ("student_id", "student_name", "lesson_location", "lesson_status", "score")
        self.kept = {"core": {k: cmi["core"][k] for k in kept}, "suspend_data": cmi["suspend_data"]}
        return cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"]


def test_the_package_reports_score_and_status_and_resumes(page, lms, tmp_path):
    check_the_manifest(tmp_path / "course")
    learner, folder, pages = Learner(page, lms), tmp_path / "course/ru", f"{lms}/course/ru"

    site = learner.launch()
    site.goto(f"{pages}/caribbean/drill-qualify.html")
    site.click('.stud-tabs [href="#drill"]')
    answer_the_question(site, folder / "caribbean/data/drill-qualify.js", rightly=True)
    assert learner.leave() == ("incomplete", "")

    site = learner.launch()
    assert site.url == f"{pages}/caribbean/drill-qualify.html#drill"
    site.goto(f"{pages}/progress.html")
    expect(site.locator('li[data-skill="caribbean/qualify"]')).to_contain_text("верно 1 из 1")
    site.goto(f"{pages}/exam.html")
    expect(site.locator('[name="candidate"]')).to_have_value("Trainee, A")
    site.click("form.stud-form .stud-primary")
    sit_the_exam(site, folder, 2, 2)
    assert learner.leave() == ("incomplete", "")

    site = learner.launch()
    expect(site.locator(".stud-count")).to_have_text("Вопрос 3 из 5")
    sit_the_exam(site, folder, 0, 3)
    assert learner.leave() == ("failed", "40")

    # A pass is reported, and a later failure does not take it back.
    for right in (4, 1):
        site = learner.launch()
        site.click("form.stud-form .stud-primary")
        sit_the_exam(site, folder, right, 5)
        assert learner.leave() == ("passed", "80")

    page.goto(f"{lms}/course/index.html")
    expect(page.get_by_role("status")).to_be_visible()
    expect(page.frame_locator("iframe").locator("h1")).to_be_visible()


def test_the_most_that_there_is_to_resume_fits_scorms_limit(page, site):
    page.add_init_script(
        "window.StudLms = { suspended: () => '', suspend: (text) => (window.kept = text) }"
    )
    page.goto((site / "en/progress.html").as_uri())
    page.evaluate(
        """() => {
            const answers = [{ right: true, seconds: 300, slips: [] }];
            for (const skill in STUD_PAGE.skills) for (let n = 0; n < 60; n++) {
                StudProgress.record({ skill, level: 1 + n % 3, id: "0" }, answers);
            }
            const exam = {
                number: 999999, game: "seven-card", name: "x".repeat(80), paper: "z".repeat(8),
                marks: "1".repeat(100), total: 100, pass: 10000, seconds: 14400, breaks: 999,
                given: [],
            };
            StudProgress.close(exam);
            StudProgress.sit(exam);
        }"""
    )
    assert 2000 < len(page.evaluate("kept")) <= 4096


def test_a_file_that_is_not_an_earlier_package_is_not_overwritten(run, write):
    mine = write("notes.zip", "mine")
    assert "would be overwritten" in run("site", "--scorm", mine).complaint
    assert mine.read_text() == "mine"
