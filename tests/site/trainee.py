"""Answering in the browser, by the controls that a trainee would use."""

import csv
import io
from functools import cache
from pathlib import Path

from tests.site.reading import data_of

SMALL_PHONE = {"width": 360, "height": 640}
# The controls that lie over the parts that a selector names, with the page at its top, at its
# foot, and where it was. Controls that are on the table itself do not count.
COVERED = """(selector) => {
    const parts = [...document.querySelectorAll(selector)];
    if (!parts.length) return ["nothing to cover"];
    const controls = ".stud-answers, .stud-dock, .stud-moves, .md-content :is(button, input)";
    const others = [...document.querySelectorAll(controls)]
        .filter((control) => !parts.some((part) => part.contains(control)));
    const overlap = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5
        && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5;
    return [0, document.body.scrollHeight, scrollY].flatMap((top) => {
        scrollTo({ top, behavior: "instant" });
        const boxes = parts.map((part) => part.getBoundingClientRect());
        return others
            .filter((control) => boxes.some((box) => overlap(box, control.getBoundingClientRect())))
            .map((control) => control.className);
    });
}"""


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@cache
def questions_in(path):
    return {question["id"]: question for question in data_of(path)["questions"]}


def on_screen(page, path):
    """The question that is being asked, and its step. `path` may have a place for the game."""
    at = page.evaluate("({...document.querySelector('.stud-drill').dataset})")
    game = at["skill"].partition("/")[0]
    question = questions_in(type(path)(str(path).replace("{game}", game)))[at["question"]]
    return question, question["steps"][int(at["step"])]


def wrong_answer(step):
    """One that a misconception leads to, if the step has any."""
    for key, _ in step.get("slips", ()):
        return key
    if step["way"] in ("amount", "count"):
        return "number:98765400"
    if step["way"] == "cards":
        cards = step["table"]["seats"][0]["cards"]
        fives = (" ".join(sorted((cards * 2)[at : at + 5])) for at in range(7))
        return next(five for five in fives if five not in step["right"])
    kind = step["way"].rstrip("s")
    return next(key for key in (f"{kind}:0", f"{kind}:1") if key not in step["right"])


def give(page, step, key):
    host = page.locator(".stud-drill .stud-step")
    if key.startswith("number:"):
        whole, cents = divmod(int(key.removeprefix("number:")), 100)
        decimal = page.evaluate("STUD_PAGE.decimal")
        host.locator("input").fill(f"{whole}{decimal}{cents:02}" if cents else str(whole))
    else:
        for pick in key.split():
            host.locator(f'[data-pick="{pick}"]').click()
    if key.startswith("number:") or step["way"] in ("options", "seats", "cards"):
        host.locator(".stud-primary").click()


def answer(page, path, rightly):
    """Answer the step on the screen, and give the step and the answer."""
    _, step = on_screen(page, path)
    give(page, step, key := step["right"][-1] if rightly else wrong_answer(step))
    return step, key


def answer_the_question(page, path, rightly):
    question, _ = on_screen(page, path)
    for _ in question["steps"]:
        answer(page, path, rightly)
        page.keyboard.press("Enter")
    return question


def sit_the_exam(page, folder, right, total, data="practice-exam"):
    path = folder / "{game}/data" / f"{data}.js"
    for number in range(total):
        question, _ = on_screen(page, path)
        for _ in question["steps"]:
            answer(page, path, number < right)


def open_drill(page, site, code, game, drill):
    page.goto("about:blank")
    page.goto((site / code / game / f"drill-{drill}.html").as_uri() + "#drill")
    return site / code / game / "data" / f"drill-{drill}.js"


def skill_report(page, site, skill, code="en"):
    page.goto((site / code / "progress.html").as_uri())
    return page.locator(f'li[data-skill="{skill}"]')


def exported(page):
    """The text that Export gives, on the page of progress."""
    with page.expect_download() as download:
        page.click("[data-export]")
    return Path(download.value.path()).read_text("utf-8")


def import_file(page, text, encoding="utf-8", name="progress.json"):
    """Import a file on the page of progress, and give what the page then says."""
    page.evaluate("document.querySelector('.stud-notice').textContent = ''")
    file = {"name": name, "mimeType": "application/json", "buffer": text.encode(encoding)}
    page.set_input_files("[data-import]", file)
    return page.inner_text(".stud-notice:not(:empty)")


def begin_the_exam(page, folder, number, name="Ana"):
    page.goto("about:blank")
    page.goto((folder / "exam.html").as_uri())
    page.fill('[name="candidate"]', name)
    page.fill('[name="number"]', str(number))
    page.click("form.stud-form .stud-primary")


def saved_rows(page, delimiter=",", frame=None):
    with page.expect_download() as download:
        (frame or page).click("[data-csv]")
    data = Path(download.value.path()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def skip_questions(page, count):
    for _ in range(count):
        page.dispatch_event('[data-go="skip"]', "click")
