"""Two taps 120 ms apart at one spot are one action. Fast input that is meant is not lost."""

import time

import pytest
from playwright.sync_api import expect

from tests.site.trainee import answer, begin_the_exam, on_screen, open_drill, skill_report

pytestmark = pytest.mark.sweep


class Finger:
    """Each tap carries its own time, so that a busy machine changes nothing."""

    def __init__(self, page, kind="touch"):
        page.add_init_script("window.realTime = true")
        # Ahead of the clock, since a page cannot tell the time of a tap from before it was opened.
        self.page, self.kind, self.time = page, kind, time.time() + 3600
        self.device = page.context.new_cdp_session(page)
        self.device.send("Emulation.setTouchEmulationEnabled", {"enabled": kind == "touch"})

    def spot(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, spot, after=1.0):
        self.time += after
        for touch, mouse in (("touchStart", "mousePressed"), ("touchEnd", "mouseReleased")):
            if self.kind == "touch":
                event = {"type": touch, "touchPoints": [spot] if touch == "touchStart" else []}
            else:
                event = {"type": mouse, "button": "left", "clickCount": 1, **spot}
            send = f"Input.dispatch{self.kind.title()}Event"
            self.device.send(send, event | {"timestamp": self.time})
        self.page.wait_for_function("true")

    def double_tap(self, control):
        """Gives the number of clicks that got through to the page, wherever they landed."""
        spot = self.spot(control)
        self.page.evaluate(
            "() => { window.clicks = 0; document.onclick = (e) => { clicks += e.isTrusted; }; }"
        )
        self.tap(spot)
        self.tap(spot, after=0.12)
        return self.page.evaluate("window.clicks")


@pytest.fixture
def finger(page):
    return Finger(page)


@pytest.mark.parametrize("kind", ["touch", "mouse"])
def test_an_answer_and_next_are_each_one_action_in_a_drill(page, site, kind):
    finger = Finger(page, kind)
    open_drill(page, site, "en", "caribbean", "qualify")
    for number in (1, 2):
        assert finger.double_tap(page.locator("#drill [data-pick]").first) == 1
        expect(page.locator("#drill .stud-verdict")).to_be_visible()
        assert finger.double_tap(page.locator('[data-go="next"]')) == 1
        expect(page.locator("#drill .stud-verdict")).to_have_count(0)
        expect(page.locator(".stud-count")).to_have_text(f"Question {number + 1} of 10")


@pytest.mark.parametrize("name", ["caribbean/quiz", "seven-card/deal"])
def test_next_is_one_action_in_a_quiz_and_in_a_hand(page, site, finger, name):
    page.goto((site / "en" / f"{name}.html").as_uri())
    answer(page, site / "en" / f"{name.replace('/', '/data/')}.js", rightly=True)
    assert finger.double_tap(page.locator('[data-go="next"]')) == 1
    expect(page.locator(".stud-verdict")).to_have_count(0)
    expect(page.locator(".stud-count")).to_contain_text(" 2 of ")


def test_no_question_of_an_exam_is_answered_unseen(page, site, finger):
    begin_the_exam(page, site / "en", 7)
    for number in (2, 3):
        assert finger.double_tap(page.locator('[data-go="skip"]')) == 1
        expect(page.locator(".stud-count")).to_have_text(f"Question {number} of 30")


def test_1100_is_keyed_at_full_speed_and_confirmed_once(page, site, finger):
    open_drill(page, site, "en", "caribbean", "pay")
    page.locator("#drill .stud-toggle").press("Enter")
    for digit in "1100":
        finger.tap(finger.spot(page.locator(f'#drill [aria-label="{digit}"]')), after=0.08)
    expect(page.locator("#drill input")).to_have_value("1100")
    assert finger.double_tap(page.locator("#drill .stud-keypad .stud-primary")) == 1
    expect(page.locator("#drill .stud-keyed")).to_have_text("1100")


def test_cards_are_picked_at_full_speed_and_a_double_tap_picks_one(page, site, finger):
    path = open_drill(page, site, "en", "seven-card", "best-five")
    cards, picked = page.locator("#drill .stud-card"), page.locator(".stud-card[aria-pressed=true]")
    finger.double_tap(cards.nth(0))
    expect(picked).to_have_count(1)
    # Even at the edges where two cards meet.
    for at, shift, after in ((1, 20, 1), (2, -20, 0.08), (3, 0, 0.08), (4, 0, 0.08)):
        spot = finger.spot(cards.nth(at))
        finger.tap(spot | {"x": spot["x"] + shift}, after)
    assert on_screen(page, path)[1]["way"] == "cards"
    expect(picked).to_have_count(5)


def test_a_worked_example_moves_one_frame(page, site, finger):
    page.goto((site / "en/caribbean/examples-void-rounds.html").as_uri())
    example = page.locator(".stud-example").first
    finger.double_tap(example.locator('[data-go="next"]'))
    expect(example.locator(".stud-count")).to_contain_text("2 of ")


def test_the_floor_guide_takes_one_answer(page, site, finger):
    page.goto((site / "en/seven-card/floor.html").as_uri())
    assert finger.double_tap(page.locator('.stud-index a[href="#irregular.misdeal"]')) == 1
    expect(page.locator(".stud-fork :checked")).to_have_count(0)
    assert finger.double_tap(page.locator(".stud-fork:has(.stud-fork) > label").first) == 1
    expect(page.locator(".stud-fork :checked")).to_have_count(1)


def test_the_second_tap_does_nothing_on_the_page_that_the_first_opened(page, site, finger):
    page.goto((site / "en/caribbean/course.html").as_uri())
    finger.tap(spot := finger.spot(page.locator(".stud-course a").first))
    page.wait_for_url("**/drill-*.html")
    page.evaluate("() => { window.clicks = 0; document.onclick = () => { clicks++; }; }")
    finger.tap(spot, after=0.12)
    assert page.evaluate("clicks") == 0


def test_a_double_tap_does_not_confirm_an_erasure(page, site, finger):
    answer(page, open_drill(page, site, "en", "caribbean", "qualify"), rightly=True)
    item = skill_report(page, site, "caribbean/qualify")
    finger.double_tap(page.locator("[data-erase]"))
    expect(item).to_contain_text("1 of 1 right")


def test_asking_the_engine_adds_one_seat_and_erases_one_card(page, served, finger):
    page.goto(f"http://{served}/en/ask.html")
    assert finger.double_tap(page.locator("[data-more]")) == 1
    expect(page.locator("fieldset.stud-row:visible")).to_have_count(3)
    field = page.locator('[name="cards"]').first
    field.fill("As Kd Qc")
    finger.double_tap(page.locator("[data-erase]"))
    expect(field).to_have_value("As Kd")


def test_a_practice_table_takes_one_chip_unless_they_are_counted_down(page, served, finger):
    page.goto(f"http://{served}/en/caribbean/table.html")
    ante = page.locator('[data-move="ante:0"]')
    assert finger.double_tap(ante) == 1
    expect(page.locator(".stud-practice")).to_have_attribute("aria-busy", "false")
    finger.tap(finger.spot(ante), after=0.2)
    assert page.evaluate("clicks") == 2
    expect(page.locator(".stud-practice")).to_have_attribute("aria-busy", "false")
    assert finger.double_tap(page.locator(".stud-do-deal")) == 1
    expect(page.locator(".stud-do-play")).to_be_visible()


def test_an_enter_that_is_held_down_skips_no_verdict(page, site):
    open_drill(page, site, "en", "caribbean", "pay")
    page.fill("#drill input", "7")
    for _ in range(2):
        page.keyboard.down("Enter")
    expect(page.locator("#drill .stud-verdict")).to_be_visible()
