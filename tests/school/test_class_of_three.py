"""A class of three in Chromium, on phones and in Russian, from the cards to the printed record."""

import io
import os
from datetime import date
from pathlib import Path
from unicodedata import normalize

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from stud.i18n.language import Language
from stud.site.training.questions import parse_set
from stud.translation.extract import messages
from tests.chromium import PHONE, UNHURRIED
from tests.school.process import Server
from tests.site.trainee import fits_the_screen, give, wrong_answer

pytestmark = pytest.mark.sweep

# To take the manual's pictures, name a folder for them: the class is then in English.
PICTURES = os.environ.get("STUD_PICTURES")
LANGUAGE = Language(os.environ.get("STUD_PICTURES_LANG", "en") if PICTURES else "ru")
NAMES = [f"{'Ученик' if LANGUAGE.code == 'ru' else 'Trainee'} {n}" for n in (1, 2, 3)]
SKILL = "five-card/name-the-hand"


def say(id, **values):
    return LANGUAGE.say(messages()[id].given(**values))


def squeezed(text):
    """Without the spaces and ligatures that a PDF may have."""
    return "".join(normalize("NFKC", text).split())


def press(page, id, within="body"):
    page.locator(f"{within} :is(button, a, summary):visible").filter(has_text=say(id)).last.click()
    page.wait_for_load_state()


def look_at(page, name):
    assert fits_the_screen(page), name
    if page.url.split("/")[3] == "school":  # the site's own pages are checked with the site
        found = Axe().run(page).response["violations"]
        assert [violation["id"] for violation in found] == [], name
    if PICTURES:
        page.screenshot(path=Path(PICTURES, f"{name}.png"), full_page=False)


@pytest.fixture
def new_phone(browser):
    contexts, faults = [], []

    def new_phone():
        # The copy of the site for use offline has tests of its own.
        context = browser.new_context(
            viewport=PHONE, reduced_motion="reduce", service_workers="block"
        )
        context.add_init_script(UNHURRIED)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.set_default_timeout(60_000)
        contexts.append(context)
        return context.new_page()

    expect.set_options(timeout=60_000)
    yield new_phone
    expect.set_options(timeout=None)
    for context in contexts:
        context.close()
    assert faults == []


def drill(page, questions, marks):
    for is_right in marks:
        id = page.locator(".stud-drill[data-question]").get_attribute("data-question")
        (step,) = questions[id]["steps"]
        give(page, step, step["right"][0] if is_right else wrong_answer(step))
        page.click("[data-go=next]")
    return step


def until_synced(page):
    assert page.evaluate("StudSync.sync()")


def sit(page, instructor, sitting, numbers, rightly):
    """Answer these questions of the exam. Only the instructor can read the answers."""
    address = instructor.url.partition("/school/")[0]
    paper = instructor.request.get(f"{address}/school/sittings/{sitting}").json()["questions"]
    for number in numbers:
        for at, step in enumerate(paper[number - 1]["question"]["steps"]):
            page.wait_for_selector(f'.stud-drill[data-number="{number}"][data-step="{at}"]')
            assert fits_the_screen(page)
            give(page, step, step["right"][0] if rightly else wrong_answer(step))


def test_a_class_of_three(new_phone, tmp_path):
    with Server(tmp_path / "data", "--lang", LANGUAGE.code) as server:
        # ---- The instructor makes a class, and prints its cards.
        trainer = new_phone()
        trainer.goto(server.instructor)
        trainer.fill("[name=name]", "2027-01")
        look_at(trainer, "classes")
        press(trainer, "school.make-class")
        trainer.fill("[name=names]", "\n".join(NAMES))
        look_at(trainer, "names")
        press(trainer, "school.add")
        press(trainer, "school.print-cards")
        look_at(trainer, "cards")
        cards = trainer.locator(".card code").all_inner_texts()
        (sheet,) = PdfReader(io.BytesIO(trainer.pdf())).pages
        assert all(name in sheet.extract_text() for name in NAMES)

        press(trainer, "school.assignments")
        press(trainer, "school.choose-drills")
        trainer.check(f'[value="{SKILL}"]')
        press(trainer, "school.assign", "#drills form")
        look_at(trainer, "assignments")

        # ---- Each trainee scans a card, and is led to the drill.
        phones = [new_phone() for _ in NAMES]
        for phone, card, name in zip(phones, cards, NAMES, strict=True):
            phone.goto(card)
            phone.wait_for_function("() => typeof StudStore !== 'undefined' && StudStore.isInClass")
            expect(phone.locator(".stud-me")).to_contain_text(name)
            look_at(phone, "next")
            phone.click(".stud-school .stud-primary")
            phone.wait_for_selector(".stud-drill[data-question]")
        path = f"{LANGUAGE.code}/five-card/data/drill-name-the-hand.js"
        drilled = parse_set(trainer.request.get(server.url + path).text())["questions"]
        questions = {question["id"]: question for question in drilled}
        drill(phones[0], questions, [True] * 10)
        until_synced(phones[0])
        missed = drill(phones[2], questions, [True, False])
        until_synced(phones[2])

        # The second answers half with no signal, and the rest on a tablet.
        phones[1].context.set_offline(True)
        drill(phones[1], questions, [True] * 5)
        assert not phones[1].evaluate("StudSync.sync()")
        tablet = new_phone()
        tablet.goto(cards[1])
        tablet.wait_for_function("() => typeof StudStore !== 'undefined' && StudStore.isInClass")
        tablet.click(".stud-school .stud-primary")
        drill(tablet, questions, [True] * 5)
        until_synced(tablet)
        phones[1].context.set_offline(False)
        phones[1].wait_for_function("StudStore.all().length === 10")
        until_synced(tablet)
        assert tablet.evaluate("StudStore.all().length") == 10

        # The tablet is the school's, so the trainee signs out, and leaves nothing on it.
        left_open, tablet = tablet, tablet.context.new_page()
        expect(left_open.locator(".stud-practising")).to_contain_text(NAMES[1])
        tablet.goto(f"{server.url}{LANGUAGE.code}/class.html")
        expect(tablet.locator("[data-all-done]")).to_be_visible()
        tablet.click("[data-sign-out]")
        expect(tablet.locator(".stud-notice")).to_contain_text(say("school.sign-in"))
        expect(left_open.locator(".stud-practising")).to_contain_text(say("class.unsigned"))
        stored = tablet.evaluate("JSON.stringify(localStorage)")
        assert [text for text in (SKILL, NAMES[1]) if text in stored] == []

        # ---- The grid leads to the question that was missed.
        press(trainer, "school.progress", "nav")
        look_at(trainer, "grid")
        cells = trainer.locator(f'td[data-skill="{SKILL}"]')
        expect(cells).to_contain_text(["100", "100", "50"])
        expect(trainer.locator("td.accurate")).to_have_count(2)
        cells.last.click()
        trainer.wait_for_selector(".misses")
        look_at(trainer, "mistakes")
        trainer.click(".misses a")
        expect(trainer.locator(".stud-verdict")).to_contain_text(missed["answer"])
        expect(trainer.locator("button.stud-wrong")).to_have_attribute(
            "data-pick", wrong_answer(missed)
        )
        look_at(trainer, "missed")
        trainer.go_back()

        # ---- The exam, in the middle of which the server dies.
        press(trainer, "school.exams", "nav")
        trainer.fill("[name=name]", say("page.exam"))
        trainer.fill("[name=questions]", "5")
        look_at(trainer, "new-exam")
        press(trainer, "school.set-exam")
        press(trainer, "school.open-exam")
        for phone in phones:
            phone.goto(f"{server.url}{LANGUAGE.code}/class.html")
            press(phone, "class.to-exam")
            phone.click("[data-begin]")
            phone.wait_for_selector(".stud-drill[data-number]")
        look_at(phones[0], "sitting")
        sit(phones[0], trainer, 1, [1, 2], rightly=True)
        phones[0].wait_for_selector('.stud-drill[data-number="3"]')
        server.kill()
        phones[0].click("[data-go=skip]")
        expect(phones[0].locator(".stud-notice")).to_contain_text(say("class.waiting"))
        server.start()
        sit(phones[0], trainer, 1, [4, 5], rightly=True)
        phones[1].reload()
        sit(phones[1], trainer, 2, range(1, 6), rightly=True)
        sit(phones[2], trainer, 3, range(1, 6), rightly=False)
        for phone in phones:
            expect(phone.locator("[data-handed-in]")).to_be_visible()

        press(trainer, "school.close-exam")
        trainer.check("[name=sure]")
        press(trainer, "school.release")
        scores = [say("word.tally", right=right, total=5) for right in (4, 5, 0)]
        expect(trainer.locator(".sittings td")).to_contain_text(scores)
        look_at(trainer, "exam")
        expect(phones[2].locator(".stud-stamp")).to_have_text(say("word.failed"))
        phones[2].click(".stud-marked-questions summary >> nth=0")
        expect(phones[2].locator(".stud-verdict").first).to_be_visible()
        look_at(phones[2], "result")

        # ---- The table test, and the record on paper.
        press(trainer, "school.trainees", "nav")
        trainer.click(f"text={NAMES[0]}")
        press(trainer, "school.table-test")
        trainer.check("[value=passed]")
        trainer.fill("[name=instructor]", say("school.instructor"))
        look_at(trainer, "trainee")
        press(trainer, "school.sign-off", "#table-test form")
        press(trainer, "school.record")
        look_at(trainer, "record")
        (sheet,) = PdfReader(io.BytesIO(trainer.pdf())).pages
        printed = squeezed(sheet.extract_text())
        for fact in (
            NAMES[0],
            LANGUAGE.say(date.today()),
            say("edition.named", name="2027-01"),
            say("school.practice-hours"),
            say("course.name-the-hand.title") + "1 100",
            scores[0],
            say("school.signed-by", name=say("school.instructor")),
        ):
            assert squeezed(fact) in printed
        assert say("paper.print") not in printed
