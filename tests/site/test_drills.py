"""The drills, the quiz and the simulator, from a folder and at a phone's width."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.spec.games import GAMES
from stud.spec.usage import in_use
from stud.training.course import IRREGULARITIES, is_repeated, lessons, lessons_of
from stud.training.misconceptions import MISCONCEPTIONS
from tests.conftest import first_and_swept
from tests.site.conftest import EACH_GAME
from tests.site.reading import data_of
from tests.site.trainee import (
    COVERED,
    SMALL_PHONE,
    answer,
    answer_the_question,
    begin_the_exam,
    fits_the_screen,
    on_screen,
    open_drill,
    questions_in,
    skill_report,
    skip_questions,
)

RIGHT = {"en": "Right.", "pt_BR": "Certo.", "ru": "Верно.", "es": "Correcto.", "pt_PT": "Certo."}
LAYOUT = ("chips", "closeUp", "options", "plain", "meter")
each_language = pytest.mark.parametrize("code", first_and_swept(*RIGHT))


def check_feedback(page, code, step, key, slips):
    story = page.locator(".stud-drill .stud-story").evaluate(
        """(story) => ({
            text: story.textContent,
            verdict: story.firstChild.textContent,
            link: story.querySelector(".stud-rule a").href,
            marked: [...story.parentNode.querySelectorAll(".stud-marked")]
                .map((card) => card.dataset.card),
        })"""
    )
    if key in step["right"]:
        assert story["verdict"] == RIGHT[code]
    else:
        assert story["verdict"].endswith(step["answer"])
        general = [slips[name] for name in dict(step.get("slips", ())).get(key, ())]
        causes = dict(step.get("causes", ())).get(key, general)
        assert all(cause in story["text"] for cause in causes[:2])
    quoted = dict(step.get("rules", ())).get(key, [step["clause"]])
    if key in (*step["right"], *dict(step.get("slips", ()))) or "parts" not in step:
        assert story["link"].endswith(f".html#{quoted[0]}")
    assert step["way"] == "cards" or sorted(story["marked"]) == step.get("deciding", [])
    assert fits_the_screen(page)


@pytest.mark.parametrize("built_as", ["site", "contrary_site"])
@pytest.mark.sweep
def test_each_drill_has_distinct_questions_that_no_one_guess_answers(request, built_as, contrary):
    book, site = load_rules() if built_as == "site" else contrary, request.getfixturevalue(built_as)
    drills = {
        site / "en" / game / f"data/drill-{lesson.id}.js": (game, lesson)
        for game in book.games
        for lesson in lessons_of(book, game)
    }
    assert drills.keys() == set(site.glob("en/*/data/drill-*.js"))
    for path, (game, lesson) in drills.items():
        if lesson.id == IRREGULARITIES:
            continue
        least = 43 if is_repeated(book, game, lesson) else 100 if lesson.short else 200
        firsts = [question["steps"][0] for question in questions_in(path).values()]
        shown = {str([step.get(part) for part in ("story", "table", "options")]) for step in firsts}
        assert len(shown) >= least, path
        guesses = Counter(step["right"][0] for step in firsts)
        assert max(guesses.values()) <= 0.65 * len(firsts), path
        hard = [q for q in questions_in(path).values() if q["level"] == 3]
        assert sum(any("slips" in s for s in q["steps"]) for q in hard) >= 0.6 * len(hard), path


@pytest.mark.sweep
def test_every_misconception_is_met_in_some_house(
    site, contrary_site, sample_site, live_site, france_site
):
    sites = (site, contrary_site, sample_site, live_site, france_site)
    paths = (p for s in sites for p in s.glob("en/*/data/d*.js"))
    steps = (
        step for p in paths for question in questions_in(p).values() for step in question["steps"]
    )
    met = {name for step in steps for _, names in step.get("slips", ()) for name in names}
    # These need options that none of these houses has.
    assert set(MISCONCEPTIONS) - met == {"common-card-counted", "side-pot-shows", "side-pot-waits"}


@each_language
@pytest.mark.sweep
def test_every_drill_is_answered_rightly_and_wrongly(page, site, code):
    slips, turn = data_of(site / code / "data/training.js")["slips"], list(RIGHT).index(code)
    for lesson in lessons():
        # Between them, the languages take each drill through each of its games and levels.
        games = [game for game in GAMES if lesson.fits(in_use(load_rules(), game))]
        if not games:
            continue  # it is answered at the live house
        path = open_drill(page, site, code, games[turn % len(games)], lesson.id)
        page.locator(".stud-drill .stud-tabs button").nth(turn % 3).click()
        for rightly in (True, False):
            for _ in on_screen(page, path)[0]["steps"]:
                check_feedback(page, code, *answer(page, path, rightly), slips)
                page.keyboard.press("Enter")


@pytest.mark.sweep
def test_nobody_having_a_low_is_answered_beside_the_seats(page, site):
    path = open_drill(page, site, "en", "stud-8", "split-the-pot")
    steps = (step for question in questions_in(path).values() for step in question["steps"])
    step = next(step for step in steps if step["right"] == ["option:0"])
    page.evaluate(
        """(step) => StudStep.ask(
            document.querySelector(".stud-drill .stud-step"), step, (got) => (window.got = got))""",
        step,
    )
    page.get_by_role("button", name="Nobody has a low").click()
    page.get_by_role("button", name="Confirm").click()
    assert page.evaluate("window.got.right")


def test_the_rule_and_the_reasons_are_those_for_the_part_that_was_wrong(page, site):
    def told(drill, step, key):
        open_drill(page, site, "en", "seven-card", drill)
        return page.evaluate(
            """([step, key]) => {
                const { clauses } = StudTraining.sets[0].questions[0];
                const [host] = StudStep.solved({ steps: [step], clauses }, [{ key, right: false }]);
                const rules = [...host.querySelectorAll(".stud-rule a")].map((a) => a.hash);
                return { rules, text: host.textContent };
            }""",
            [step, key],
        )

    def steps(drill):
        questions = questions_in(site / f"en/seven-card/data/drill-{drill}.js").values()
        return (step for question in questions for step in question["steps"])

    # Fold and Call are right. Check and a raise are both wrong, each under its own rule.
    barred = next(
        step
        for step in steps("betting")
        if (step["clause"], step["right"]) == ("all-in.reopening", ["option:0 option:2"])
        and len(step["options"]) == 4
    )
    everything = told("betting", barred, "option:0 option:1 option:2 option:3")
    assert everything["rules"] == ["#betting.check", "#all-in.reopening"]
    assert told("betting", barred, "option:2")["rules"] == ["#betting.fold"]

    spoiled = next(step for step in steps("mistakes") if "asides" in step)
    (sound, reasons), *_ = spoiled["asides"]
    no_mistake = f"option:{len(spoiled['options']) - 1}"
    assert reasons[-1][0] in told("mistakes", spoiled, sound)["text"]
    assert reasons[-1][0] not in told("mistakes", spoiled, no_mistake)["text"]

    misread = next(step for step in steps("push-the-pot") if "’s cards" in str(step.get("causes")))
    key, (cause, *_) = next(row for row in misread["causes"] if "’s cards" in str(row))
    assert cause in told("push-the-pot", misread, key)["text"]

    later = next(step for step in steps("side-pots") if "settled" in step)
    assert told("side-pots", later, "number:1")["text"].startswith("Pots already built: Main pot")


@each_language
@pytest.mark.parametrize("game", EACH_GAME)
def test_a_hand_is_dealt_and_graded_step_by_step(page, site, code, game):
    path = site / code / game / "data/deal.js"
    page.goto((site / code / game / "deal.html").as_uri())
    page.locator(".stud-tabs button").nth(int(code == "ru")).click()
    steps = len(on_screen(page, path)[0]["steps"])
    for number in range(steps):
        answer(page, path, rightly=number != 1)
        if number == 1:
            quoted = page.locator(".stud-drill .stud-rule a").all_inner_texts()
        page.keyboard.press("Enter")
    assert page.inner_text(".stud-score").endswith(f" {steps}.")
    assert f" {steps - 1} " in page.inner_text(".stud-score")
    assert page.locator(".stud-drill .stud-reasons a").all_inner_texts() == quoted
    assert fits_the_screen(page)


@pytest.mark.sweep
@pytest.mark.parametrize("drill", ["side-bets", "envy", "exchange", "irregularities"])
def test_the_live_houses_own_drills_are_answered_rightly_and_wrongly(page, live_site, drill):
    slips = data_of(live_site / "en/data/training.js")["slips"]
    path = open_drill(page, live_site, "en", "caribbean", drill)
    for rightly in (True, False):
        for _ in on_screen(page, path)[0]["steps"]:
            check_feedback(page, "en", *answer(page, path, rightly), slips)
            page.keyboard.press("Enter")


@pytest.mark.sweep
def test_a_hand_with_one_wrong_step_is_a_miss_and_comes_back(page, site):
    page.clock.set_fixed_time(now := 1_800_000_000)
    path, address = site / "en/caribbean/data/deal.js", (site / "en/caribbean/deal.html").as_uri()
    page.goto(address)
    page.locator(".stud-tabs button").last.click()
    hand, _ = on_screen(page, path)
    for step in hand["steps"]:
        answer(page, path, rightly=step is not hand["steps"][-1])
        page.keyboard.press("Enter")
    page.clock.set_fixed_time(now + 120)
    expect(skill_report(page, site, "caribbean/deal")).to_contain_text(
        "Level 3. Work on accuracy · 0 of 1 rightTo review now: 1"
    )
    page.goto(address)
    expect(page.locator(".stud-count")).to_contain_text("You missed this")
    assert on_screen(page, path)[0] is hand


@pytest.mark.parametrize("name", ["deal", "drill-side-pots"])
@pytest.mark.sweep
def test_a_reload_keeps_the_question_and_its_wrong_step(page, site, name):
    path = site / f"en/five-card/data/{name}.js"
    page.goto((site / f"en/five-card/{name}.html").as_uri() + "#drill")
    page.locator(".stud-drill .stud-tabs button").last.click()
    question, _ = on_screen(page, path)
    answer(page, path, rightly=False)
    page.reload()
    expect(page.locator(".stud-drill .stud-verdict")).to_contain_text("Not quite")
    page.keyboard.press("Enter")
    # The miss counts even if the trainee never comes back to finish.
    item = skill_report(page, site, question["skill"])
    expect(item).to_contain_text("0 of 1 right")
    page.go_back()
    for step in question["steps"][1:]:
        assert answer(page, path, rightly=True)[0] is step
        page.keyboard.press("Enter")
    expect(skill_report(page, site, question["skill"])).to_contain_text("0 of 1 right")


def test_a_quiz_takes_its_skills_in_turn_and_gives_a_score(page, site):
    page.goto((site / "en/caribbean/quiz.html").as_uri())
    path = site / "en/caribbean/data/quiz.js"
    asked = [answer_the_question(page, path, rightly=number < 7) for number in range(9)]
    page.reload()
    answer_the_question(page, path, rightly=False)
    assert len({question["skill"] for question in asked[:4]}) == 4
    expect(page.locator(".stud-score")).to_have_text("Your score: 7 of 10.")
    page.click('[data-go="again"]')
    expect(page.locator(".stud-count")).to_have_text("Question 1 of 10")


def test_a_lesson_has_a_worked_example_and_loads_only_its_own_questions(page, site):
    loaded = []
    page.on("request", lambda request: "/data/" in request.url and loaded.append(request.url))
    page.goto((site / "en/five-card/course.html").as_uri())
    page.click("text=Build the side pots")
    example = data_of(site / "en/five-card/data/drill-side-pots.js")["example"]
    expect(page.locator(".stud-worked .stud-verdict")).to_have_text(
        [f"The answer is: {step['answer']}" for step in example["steps"]]
    )
    expect(page.locator(".stud-drill")).to_be_hidden()
    page.click("text=Start the drill")
    expect(page.locator(".stud-drill input")).to_be_in_viewport()
    assert {url.rpartition("/")[2] for url in loaded} == {"training.js", "drill-side-pots.js"}


@pytest.mark.parametrize("drill", ["best-five", "push-the-pot", "bring-in", "stub"])
def test_a_drill_is_answered_with_the_keyboard_alone(page, site, drill):
    path = open_drill(page, site, "en", "seven-card", drill)
    page.locator(".stud-drill .stud-tabs button").first.press("Enter")
    _, step = on_screen(page, path)
    cards = step["table"]["seats"][0]["cards"]
    for pick in step["right"][0].split():
        kind, _, number = pick.partition(":")
        if kind == "number":
            page.keyboard.type(number[:-2])
        else:
            page.keyboard.press(str(1 + (int(number) if number else cards.index(pick))))
    if step["way"] != "seat":
        page.keyboard.press("Enter")
    expect(page.locator(".stud-drill .stud-verdict")).to_have_text("Right.")
    expect(page.locator('[data-go="next"]')).to_be_focused()


def test_a_sum_is_read_however_it_is_keyed(page, contrary_site):
    path = open_drill(page, contrary_site, "pt_BR", "caribbean", "pay")
    page.click(".stud-drill .stud-toggle")
    for key in ("1", "2", ",", "5", "9", "⌫"):
        page.locator(".stud-drill .stud-keys button", has_text=key).click()
    expect(page.locator(".stud-drill input")).to_have_value("12,5")
    read = page.evaluate(
        """(texts) => texts.map((text) => {
            let read = null;
            const pad = StudStep.keypad("", true, (value) => (read = value));
            document.body.append(pad);
            pad.querySelector("input").value = text;
            pad.requestSubmit();
            return read;
        })""",
        ["12,5", "12.50", "1.250", "1 250,05", "1,250.05", "007", ",5", "", "1,2,3", "1e3", "-4"],
    )
    assert read == ["1250", "1250", "125000", "125005", "125005", "700", "50", *[None] * 4]
    page.fill(".stud-drill input", "12,345,6x")
    page.press(".stud-drill input", "Enter")
    expect(page.locator(".stud-drill .stud-problem")).not_to_be_empty()
    answer(page, path, rightly=True)
    expect(page.locator(".stud-drill .stud-verdict")).to_have_text("Certo.")


def faults_on_a_small_phone(page, steps):
    """Show each step where the page shows its own, and give what does not fit or is covered."""
    return page.evaluate(
        f"""(steps) => {{
            const host = document.querySelector(".stud-drill .stud-step");
            return steps.flatMap((step) => {{
                StudStep.ask(host, step, () => {{}});
                const felt = host.querySelector(".stud-felt") ?? host;
                const wide = [felt, host].some((box) => box.scrollWidth > box.clientWidth);
                const small = [...host.querySelectorAll("button")]
                    .filter((key) => key.offsetParent)
                    .some((key) => Math.min(key.offsetWidth, key.offsetHeight) < 44);
                const covered = ({COVERED})(".stud-step > :is(.stud-head, .stud-stage)");
                return wide || small || covered.length ? [[step.prompt, wide, small, covered]] : [];
            }});
        }}""",
        steps,
    )


def fullest_steps(paths):
    """For each layout of a step, the one that has the most in it."""
    fullest = {}
    for path in paths:
        for step in (step for asked in questions_in(path).values() for step in asked["steps"]):
            table = step.get("table", {})
            parts = (bool(each.get(name)) for each in (step, table) for name in LAYOUT)
            layout = (step["way"], len(table.get("seats", ())), *parts)
            size = len(str([table, step.get("options")]))
            fullest[layout] = max(fullest.get(layout, (0,)), (size, step), key=lambda pair: pair[0])
    return [step for _, step in fullest.values()]


@pytest.mark.parametrize(
    "sets", ["c*/data/deal", pytest.param("*/data/d*", marks=pytest.mark.sweep)]
)
def test_every_table_fits_a_small_phone_and_no_control_covers_it(page, contrary_site, sets):
    page.set_viewport_size(SMALL_PHONE)
    open_drill(page, contrary_site, "ru", "caribbean", "pay")
    steps = fullest_steps(sorted(contrary_site.glob(f"ru/{sets}.js")))
    assert len(steps) > 3
    assert faults_on_a_small_phone(page, steps) == []
    # The check can fail: controls that float are found.
    page.add_style_tag(content=".stud-answers { position: sticky; bottom: 0 }")
    assert faults_on_a_small_phone(page, steps[:12])


def test_nothing_covers_a_question_of_the_exam(page, site):
    page.set_viewport_size(SMALL_PHONE)
    begin_the_exam(page, site / "ru", 7)
    for _ in range(6):
        assert page.evaluate(COVERED, ".stud-step > :is(.stud-head, .stud-stage)") == []
        skip_questions(page, 1)
