"""Dealing at a live Caribbean table on a phone, and paying in chips."""

import pytest
from playwright.sync_api import expect

from tests.site.trainee import answer, fits_the_screen, on_screen, open_drill, questions_in


def pay_in_chips(page, step):
    """Build the right sum from the largest chips down, with one too many that is taken back."""
    owed, host = int(step["right"][0].removeprefix("number:")), page.locator(".stud-drill")
    smallest = step["chips"][0][0]
    host.locator(f'.stud-rack [data-cents="{smallest}"]').click()
    for cents, *_ in reversed(step["chips"]):
        count, owed = divmod(owed, cents)
        if count:
            host.locator(f'.stud-rack [data-cents="{cents}"]').click(click_count=count)
    host.locator(f'.stud-stacks [data-cents="{smallest}"]').click()
    host.locator(".stud-keypad .stud-primary").click()


@pytest.mark.sweep
def test_a_whole_round_of_the_live_house_is_dealt_on_a_phone(page, live_site):
    path = live_site / "en/caribbean/data/deal.js"
    wanted = ("What is the fee?", "side bet (5+1)", "What jackpot prize", "envy bonus for")
    round = next(
        question
        for question in questions_in(path).values()
        if question["level"] == 2
        and all(any(words in step["prompt"] for step in question["steps"]) for words in wanted)
    )
    page.goto((live_site / "en/caribbean/deal.html").as_uri())
    while on_screen(page, path)[0] is not round:
        page.locator(".stud-tabs button").nth(1).click()
    paid = 0
    for step in round["steps"]:
        expect(page.locator(".stud-drill .stud-seat")).to_have_count(7)
        assert fits_the_screen(page)
        if "chips" in step and step["right"][0].startswith("number:"):
            expect(page.locator(".stud-turn .stud-cards")).to_be_in_viewport(ratio=1)
            pay_in_chips(page, step)
            paid += 1
        else:
            answer(page, path, rightly=True)
        expect(page.locator(".stud-drill .stud-verdict")).to_have_text("Right.")
        page.keyboard.press("Enter")
    total = len(round["steps"])
    expect(page.locator(".stud-score")).to_have_text(f"Your score: {total} of {total}.")
    assert paid >= 3


def test_chips_are_named_for_a_screen_reader_and_give_way_to_keys(page, france_site):
    open_drill(page, france_site, "en", "caribbean", "pay")
    host = page.locator(".stud-drill")
    for chip in ("€20", "€0.20", "€0.20"):
        host.get_by_role("button", name=f"Add a chip of {chip}", exact=True).press("Enter")
    expect(host.get_by_role("status")).to_have_text("The chips come to 20.40.")
    host.get_by_role("button", name="Take back a chip of €20. In the stack: 1").press("Enter")
    expect(host.locator("input")).to_have_value("0.40")
    host.locator("input").fill("7")
    expect(host.locator(".stud-stacks button:visible")).to_have_count(0)
    host.get_by_role("button", name="Keys").click()
    host.locator(".stud-keys button", has_text="5").click()
    expect(host.locator("input")).to_have_value("75")


def test_the_hardest_round_does_not_say_how_many_steps_it_has(page, live_site):
    page.goto((live_site / "en/caribbean/deal.html").as_uri())
    page.locator(".stud-tabs button").last.click()
    expect(page.locator(".stud-count")).to_have_text("Step 1")
    expect(page.locator(".stud-drill progress")).to_be_hidden()
