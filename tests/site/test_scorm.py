"""The SCORM package, played in an independent run-time: scorm-again, from npm."""

import io
import json
import os
import re
import shutil
import threading
import xml.etree.ElementTree as ET
from contextlib import redirect_stdout
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from stud import load_rules
from stud.cli import main
from stud.i18n.language import Language
from stud.messages import Message
from stud.site.scorm import add_exam_pool
from tests.site.reading import Page, broken_links
from tests.site.test_progress import VERSION_1
from tests.site.trainee import (
    answer_the_question,
    import_file,
    questions_in,
    saved_rows,
    sit_the_exam,
    skip_questions,
)

pytestmark = pytest.mark.sweep

RUN_TIME = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.js"
HOUSE = """name = "R&D <room>"
games = ["caribbean"]
exam = { pass-mark = "60%", questions = 5 }
"""
# It refuses each call whose name and element match `refused`, and keeps only what is committed.
LMS = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>
function launch(kept, pattern) {
  const runTime = new Scorm12API({ logLevel: 5 });
  runTime.loadFromJSON(kept, "cmi");
  Object.assign(window, { runTime, refused: pattern, committed: kept, faults: [], API: {} });
  let failed = false;
  for (const name of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
    API[`LMS${name}`] = (...values) => {
      failed = Boolean(refused) && new RegExp(refused).test(`${name} ${values[0]}`);
      if (failed) return name === "GetValue" ? "" : "false";
      const result = runTime[`LMS${name}`](...values);
      if (name === "SetValue" && result !== "true") faults.push(values[0]);
      if (name === "Commit") committed = JSON.parse(JSON.stringify(runTime.cmi));
      return result;
    };
  }
  API.LMSGetLastError = () => (failed ? "101" : runTime.LMSGetLastError());
  document.body.innerHTML = '<iframe src="course/index.html" width="340" height="700"></iframe>';
}
</script><body></body>"""
# What version 1 wrote there for progress-v1.json.
SUSPENDED_BY_VERSION_1 = (
    '{"version":1,"levels":{"caribbean/pay":"1.s44we8.18xdr.2a",'
    '"seven-card/bring-in":"3.s44wh0.i.1o","seven-card/stub":"2.s44wjs.t.5k"},'
    '"exams":[{"at":1700000300,"number":1234,"game":"","name":"","paper":"abc","marks":"11010",'
    '"total":5,"pass":8000,"seconds":140,"breaks":0,"given":[]}],"sitting":{"at":0}}'
)
MARKED_HERE = (
    "Your browser marks this exam, and sends the score to the learning management system, which "
    "cannot check it. An exam that matters must be supervised."
)
START = "form.stud-form .stud-primary"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def course(tmp_path_factory, worker_id):
    """The package, unpacked beside the run-time. It is built once for all the workers of a run."""
    if not RUN_TIME.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for scorm-again.")
    root = tmp_path_factory.getbasetemp()
    root = (root if worker_id == "master" else root.parent) / "lms"
    root.mkdir(exist_ok=True)
    with FileLock(root / "lock"):
        if not (root / "lms.html").exists():
            house, package = root / "house.toml", root / "new" / "course.zip"
            house.write_text(HOUSE, "utf-8")
            words = ["site", "--scorm", package, "--rules", house, "--lang", "ru", "--json"]
            with redirect_stdout(io.StringIO()) as printed:
                main(list(map(str, words)))
            assert json.loads(printed.getvalue()) == {"scorm": str(package)}
            assert list(package.parent.iterdir()) == [package]
            ZipFile(package).extractall(root / "course")
            shutil.copy(RUN_TIME, root)
            (root / "lms.html").write_text(LMS, "utf-8")
    return root / "course"


@pytest.fixture
def learner(page, course):
    page.clock.install()
    handler = partial(Quiet, directory=course.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield Learner(page, f"http://127.0.0.1:{server.server_port}", course / "ru")
        server.shutdown()


class Learner:
    """Between launches, the LMS has only what was committed, and a computer only its own store."""

    def __init__(self, page, address, folder):
        self.page, self.address, self.folder = page, address, folder
        self.kept = {"core": {"student_id": "s1", "student_name": "Trainee, A"}}
        self.stores = {}

    def launch(self, path=None, computer=None, refused="", **core):
        """Without a `computer`, it is one that the learner has never used."""
        self.computer = computer
        core = self.kept["core"] | core | ({"lesson_location": path} if path else {})
        self.page.goto(f"{self.address}/lms.html")
        self.page.evaluate(
            """([store, kept, refused]) => {
                sessionStorage.clear();
                localStorage.clear();
                Object.assign(localStorage, store);
                launch(kept, refused);
            }""",
            [self.stores.get(computer, {}), self.kept | {"core": core}, refused],
        )
        self.page.frame_locator("iframe").frame_locator("iframe").locator("h1").wait_for()
        self.launcher, self.site = self.page.frames[1:]
        self.site.wait_for_load_state()
        self.site.keyboard = self.page.keyboard
        return self.site

    def go(self, path):
        self.site.goto(f"{self.address}/course/ru/{path}")

    def refuse(self, pattern):
        self.page.evaluate("(pattern) => (refused = pattern)", pattern)

    def drill(self, *marks):
        self.go("caribbean/drill-qualify.html#drill")
        for rightly in marks:
            answer_the_question(self.site, self.folder / "caribbean/data/drill-qualify.js", rightly)

    def skill(self, name="caribbean/qualify"):
        self.go("progress.html")
        return self.site.locator(f'li[data-skill="{name}"]')

    def sit(self, right, total, data="exam-pool"):
        sit_the_exam(self.site, self.folder, right, total, data)

    def result(self):
        core = self.page.evaluate("committed.core")
        return core.get("lesson_status"), core.get("score", {}).get("raw")

    def leave(self):
        self.launcher.goto("about:blank")
        cmi, faults, store = self.page.evaluate("[committed, faults, { ...localStorage }]")
        assert faults == []
        if self.computer:
            self.stores[self.computer] = store
        kept = ("student_id", "student_name", "lesson_location", "lesson_status", "score")
        core = {name: value for name, value in cmi["core"].items() if name in kept}
        self.kept = {"core": core, "suspend_data": cmi.get("suspend_data", "")}
        return self.result()


def test_the_manifest_lists_one_language_and_no_key(course):
    manifest = ET.parse(course / "imsmanifest.xml")
    files = {p.relative_to(course).as_posix() for p in course.rglob("*") if p.is_file()}
    assert {f.get("href") for f in manifest.iterfind(".//{*}file")} == files - {"imsmanifest.xml"}
    found = [
        manifest.findtext(f".//{{*}}{tag}") for tag in ("schemaversion", "title", "masteryscore")
    ]
    assert found == ["1.2", "R&D <room>", "60"]
    assert {name.partition("/")[0] for name in files if "/" in name} == {"ru"}
    assert "ru/exam-paper.html" not in files
    assert list(broken_links({path: Page(path) for path in course.rglob("*.html")})) == []


def test_the_package_reports_score_and_status_and_resumes(page, learner):
    learner.launch()
    learner.drill(True)
    assert learner.leave() == ("incomplete", "")
    assert page.evaluate("[runTime.isTerminated(), committed.core.exit]") == [True, "suspend"]

    site = learner.launch()
    assert site.url.endswith("/ru/caribbean/drill-qualify.html#drill")
    expect(learner.skill()).to_contain_text("верно 1 из 1")
    learner.go("exam.html")
    site.click(START)
    learner.sit(2, 2)
    assert learner.leave() == ("incomplete", "")

    site = learner.launch()
    expect(site.locator(".stud-count")).to_have_text("Вопрос 3 из 5")
    learner.sit(0, 3)
    assert learner.leave() == ("failed", "40")

    # A pass is reported, and a later failure does not take it back.
    for right in (4, 1):
        learner.launch().click(START)
        learner.sit(right, 5)
        assert learner.leave() == ("passed", "80")


@pytest.mark.parametrize("refused", ["SetValue|Commit", "Commit"])
def test_a_result_is_sent_again_until_the_lms_takes_it(page, learner, refused):
    learner.launch("exam.html").click(START)
    learner.sit(4, 4)
    learner.refuse(refused)
    learner.sit(1, 1)
    page.clock.run_for(10_000)
    assert learner.result() == ("incomplete", "")
    expect(learner.launcher.locator("p:visible")).to_have_count(1)
    learner.refuse("")
    page.clock.run_for(10_000)
    assert learner.result() == ("passed", "100")
    expect(learner.launcher.locator("p:visible")).to_have_count(0)


@pytest.mark.parametrize(("refused", "then"), [(".", "A"), ("SetValue.*(score|status)", "B")])
def test_a_result_that_was_never_taken_is_sent_at_the_next_launch(learner, refused, then):
    learner.launch("exam.html", computer="A").click(START)
    learner.refuse(refused)
    learner.sit(4, 5)
    assert learner.leave() == ("incomplete", "")
    learner.launch("index.html", computer=then)
    assert learner.leave() == ("passed", "80")


def test_a_failure_in_a_second_launch_does_not_write_over_a_pass(page, learner):
    second = Learner(page.context.new_page(), learner.address, learner.folder)
    second.launch("exam.html")
    learner.launch("exam.html").click(START)
    learner.sit(5, 5)
    expect(second.site.locator("[data-last]")).to_be_visible()
    second.site.click(START)
    skip_questions(second.site, 5)
    assert second.leave() == ("passed", "100")


def test_a_new_attempt_is_not_given_the_last_ones_result(learner):
    fresh = learner.kept
    learner.launch("exam.html", computer="A").click(START)
    learner.sit(5, 5)
    learner.leave()
    learner.kept = fresh
    for _ in range(2):
        learner.launch("exam.html", computer="A")
        assert learner.leave() == ("incomplete", "")


@pytest.mark.parametrize("refused", ["GetValue cmi.suspend_data", "Initialize"])
def test_an_lms_that_fails_at_the_launch_loses_nothing(page, learner, refused):
    learner.launch()
    learner.drill(True)
    learner.leave()
    learner.launch(refused=refused)
    expect(learner.launcher.locator("p:visible")).to_have_count(1)
    learner.drill(False)
    learner.refuse("")
    with learner.site.expect_navigation():
        page.clock.run_for(3000)
    expect(learner.skill()).to_contain_text("верно 1 из 1")


def test_the_learner_never_chooses_the_paper(page, learner):
    site, numbers = learner.launch("exam.html"), set()
    expect(site.locator("form.stud-form :is(input, select):not([readonly])")).to_have_count(0)
    for _ in range(2):
        site.click(START)
        # Nor can they give one up for another, by a button or by an import.
        first = site.get_attribute(".stud-drill", "data-question")
        expect(site.locator('[data-go="leave"]')).to_be_hidden()
        learner.go("progress.html")
        import_file(site, VERSION_1.read_text("utf-8").replace("1700000300", "4000000000"))
        learner.go("exam.html")
        expect(site.locator(".stud-drill")).to_have_attribute("data-question", first)
        skip_questions(site, 5)
        numbers.add(saved_rows(page, ";", site)[1][4])
        site.click("[data-again]")
    assert len(numbers) == 2


def test_the_pool_is_in_no_drill_and_no_other_package(course, tmp_path):
    def pool_in(package):
        return questions_in(package / "ru/caribbean/data/exam-pool.js").keys()

    shutil.copytree(course / "ru/caribbean", tmp_path / "ru/caribbean")
    add_exam_pool(load_rules(course.parent / "house.toml"), tmp_path, Language("ru"))
    others = [p for p in course.glob("ru/caribbean/data/*.js") if p.stem != "exam-pool"]
    published = "".join(path.read_text("utf-8") for path in others)
    assert len(pool_in(course)) == 70  # ten attempts' worth of each of seven skills
    assert [id for id in pool_in(course) if id in published] == []
    # Two pools may chance on one ruling at one table.
    assert len(pool_in(course) & pool_in(tmp_path)) < 5


def test_attempts_share_no_question_even_on_different_computers(learner):
    papers = []
    for _ in range(3):
        site = learner.launch("exam.html")
        site.click(START)
        papers.append([])
        for _ in range(5):
            papers[-1].append(site.get_attribute(".stud-drill", "data-question"))
            skip_questions(site, 1)
        (number,) = site.evaluate("StudProgress.exams().slice(-1).map(({ number }) => number)")
        learner.leave()
    site = learner.launch("exam.html")
    drawn = "(numbers) => numbers.map((n) => StudExam.draw(n, '').map(({ id }) => id))"
    papers += site.evaluate(drawn, list(range(number + 1, number + 28)))
    assert len({id for paper in papers[:10] for id in paper}) == 50
    assert len({frozenset(paper) for paper in papers}) == 30
    marked_here = Message("exam.marked-here", MARKED_HERE)
    expect(site.locator("form.stud-form")).to_contain_text(Language("ru").say(marked_here))


def test_an_attempt_that_an_earlier_package_began_is_finished_whole(learner):
    """Such a package drew on what are now the practice exam's questions."""
    site = learner.launch("exam.html")
    paper = site.evaluate("StudExam.digest(StudExam.draw(123456789, ''))")
    learner.leave()
    begun = {"at": 1700000400, "number": 123456789, "paper": paper, "marks": "10", "seconds": 30}
    old = json.loads(SUSPENDED_BY_VERSION_1)
    learner.kept["suspend_data"] = json.dumps(old | {"sitting": old["exams"][0] | begun})
    learner.launch()
    learner.sit(3, 3, "practice-exam")
    assert learner.leave() == ("passed", "80")


def test_an_exam_that_moves_between_computers_has_a_whole_record(page, learner):
    learner.launch("exam.html", computer="A").click(START)
    learner.sit(2, 3)
    learner.leave()
    site = learner.launch()
    learner.sit(2, 2)
    _, *rows = saved_rows(page, ";", site)
    assert [(row[0], row[-1]) for row in rows] == [("Trainee, A", mark) for mark in "11011"]
    assert all(re.fullmatch(r"(?!.*(seat|option|number):).+", row[-3]) for row in rows)
    learner.leave()
    # The first computer still has it unfinished.
    site = learner.launch(computer="A")
    site.click("[data-last]")
    assert saved_rows(page, ";", site)[1:] == rows


@pytest.mark.parametrize("core", [{"lesson_mode": "review"}, {"credit": "no-credit"}])
def test_the_page_says_when_a_result_will_not_count(learner, core):
    failed = {"lesson_status": "failed", "score": {"raw": "20"}}
    site = learner.launch("exam.html", computer="A", **failed, **core)
    expect(learner.launcher.locator('[data-warning="no-credit"]')).to_be_visible()
    expect(site.locator(".stud-uncredited")).to_be_visible()
    site.click(START)
    learner.sit(5, 5, "practice-exam")  # its result must not show the answers of the pool
    site.click("[data-again]")
    site.click(START)
    assert learner.leave() == ("failed", "20")
    # What was begun without credit is not finished for it.
    site = learner.launch(computer="A")
    expect(site.locator(START)).to_be_visible()
    expect(site.locator(".stud-uncredited")).to_be_hidden()
    assert learner.leave() == ("failed", "20")


def test_the_package_says_when_it_has_no_lms(page, learner):
    page.goto(f"{learner.address}/course/index.html")
    expect(page.locator('[data-warning="alone"]')).to_be_visible()
    expect(page.frame_locator("iframe").locator("h1")).to_be_visible()
    page.goto(f"{learner.address}/course/ru/exam.html")  # as from a link that opens a new tab
    expect(page.locator(".stud-uncredited")).to_be_visible()


def test_answers_on_two_computers_add_up_even_if_the_lms_missed_some(learner):
    learner.launch(computer="A")
    learner.drill(True, False)
    learner.refuse("SetValue|Commit")
    learner.drill(True)
    learner.leave()
    learner.launch(computer="B")
    learner.drill(True)
    expect(learner.skill()).to_contain_text("верно 2 из 3")
    for computer in "ABA":
        learner.leave()
        learner.launch(computer=computer)
        expect(learner.skill()).to_contain_text("верно 3 из 4")


def test_progress_is_kept_where_the_browser_blocks_its_store(page, learner):
    page.add_init_script(
        "Storage.prototype.setItem = (key) => { if (key.startsWith('stud-')) throw Error('no'); }"
    )
    learner.launch()
    learner.drill(True)
    expect(learner.skill()).to_contain_text("верно 1 из 1")
    learner.leave()
    learner.launch()
    expect(learner.skill()).to_contain_text("верно 1 из 1")


def test_what_version_1_left_in_the_lms_and_the_browser_counts_once(learner):
    old = json.loads(VERSION_1.read_text("utf-8"))
    old["skills"]["caribbean/qualify"] = {"levels": old["skills"]["seven-card/stub"]["levels"]}
    suspended = SUSPENDED_BY_VERSION_1.replace("seven-card/stub", "caribbean/qualify")
    for order in ("AB", "BA"):
        learner.kept["suspend_data"] = suspended
        learner.stores = {"A": {"stud-progress:s1": json.dumps(old)}}
        for computer in order:
            site = learner.launch("progress.html", computer=computer)
            for skill, words in (("qualify", "верно 3 из 4"), ("pay", "верно 19 из 20 · 8,2")):
                expect(site.locator(f'li[data-skill="caribbean/{skill}"]')).to_contain_text(words)
            (exam,) = site.evaluate("StudProgress.exams()")
            assert (exam["number"], exam["marks"]) == (1234, "11010")
            learner.leave()


def test_every_level_and_the_longest_exam_fit_scorms_limit(page, site):
    page.goto((site / "en/exam.html").as_uri())
    size, lost, keys, resumed_keys = page.evaluate(
        """() => {
            const log = Object.keys(STUD_PAGE.skills).flatMap((skill) =>
                Array.from({ length: 60 }, (_, n) => ({
                    id: StudLog.makeId(`device${n + 10}`, Date.now() + n), kind: "answer",
                    skill, level: 1 + (n % 3), mark: 1, pace: 300,
                })));
            STUD_PAGE.exam.questions = 100;
            const given = StudExam.draw(1, "")
                .map(({ steps }) => steps.map(({ right: [key] }) => ({ key })));
            const exam = {
                id: log[0].id, kind: "exam", at: 1e10, finished: 1e10, number: 2e9, game: "",
                name: "x".repeat(80), paper: "z".repeat(8), marks: "1".repeat(100), total: 100,
                pass: 10000, seconds: 14400, breaks: 999, given, edition: STUD_PAGE.mastery.edition,
            };
            const text = JSON.stringify(StudSuspendData.pack([...log, exam], ""));
            const resumed = StudSuspendData.unpack(JSON.parse(text), "");
            const levels = StudSkills.levels(resumed);
            const whole = [...levels.values()].filter(({ marks }) => marks.length === 20);
            return [text.length, log.length / 20 - whole.length, given, resumed[1].given];
        }"""
    )
    assert 2000 < size <= 4000
    assert (lost, resumed_keys) == (0, keys)


def test_levels_that_an_lms_holds_under_their_whole_ids_are_read(page, site):
    page.goto((site / "en/exam.html").as_uri())
    # Level 2; the marks 101 behind a 1, which is 13; and 42 tenths of a second.
    held = {"version": 2, "launch": 1, "covers": {}, "levels": {"caribbean/pay": "2.d.16"}}
    (summary,) = page.evaluate("(data) => StudSuspendData.unpack(data, '')", held)
    assert summary["levels"] == [
        {"skill": "caribbean/pay", "level": 2, "marks": "101", "pace": 4.2}
    ]


def test_a_file_that_is_not_an_earlier_package_is_not_overwritten(run, write):
    mine = write("notes.zip", "mine")
    assert "would be overwritten" in run("site", "--scorm", mine).complaint
    assert mine.read_text() == "mine"
