"""The search box and the results page, on a phone."""

from urllib.parse import urldefrag

from playwright.sync_api import expect

from tests.site.searching import shown_by_search


def test_every_result_leads_to_a_place_that_exists(site):
    addresses = {urldefrag(address) for address, _ in shown_by_search(site / "en")}
    pages = {path: (site / "en" / path).read_text("utf-8") for path in {a.url for a in addresses}}
    assert {"glossary.html", "exam.html", "seven-card/floor.html"} <= pages.keys()
    assert [path for path in pages if "/examples-" in path]
    assert [a for a in addresses if a.fragment and f'id="{a.fragment}"' not in pages[a.url]] == []


def test_a_tap_lands_on_the_rule_on_the_same_page_and_after_an_earlier_search(page, site, search):
    page.goto((site / "ru/seven-card/floor.html").as_uri())
    assert page.evaluate("window.STUD_SEARCH") is None
    for query, clause in [
        ("вне очереди", "irregular.out-of-turn"),
        ("all-in.reopening", "all-in.reopening"),
        ("all-in.reopening", "all-in.reopening"),
    ]:
        page.evaluate("for (const d of document.querySelectorAll('details')) d.open = false")
        page.evaluate("scrollTo(0, 0)")
        search(query).first.click()
        target = page.locator(f'[id="{clause}"]:target')
        expect(target).to_be_in_viewport()
        expect(page.locator(".stud-search")).to_be_hidden()
        assert target.evaluate("node => !node.closest('details:not([open])')")


def test_the_box_works_by_keyboard_in_the_game_that_is_being_read(page, site):
    page.goto((site / "en/five-card/rules.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("misdeal")
    expect(page.locator(".stud-search [role=status]")).to_contain_text("Results: ")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/five-card/floor.html#irregular.misdeal")


def test_the_page_gives_each_rule_once_and_no_ruling_without_its_condition(page, site):
    address = (site / "en/search.html").as_uri()
    page.goto(f"{address}?q=wrong+bring-in&game=five-card")
    links = page.locator("#results a")
    expect(links.first).to_contain_text("though another player’s upcard")
    expect(links.first.locator(".stud-result-ruling i")).to_contain_text("?")
    found = links.evaluate_all("links => links.map(link => link.href)")
    assert found[0].endswith("/five-card/floor.html#irregular.wrong-bring-in")
    assert len(found) == len(set(found))
    assert not [href for href in found if "/seven-card/" in href or "/caribbean/" in href]

    box = page.locator(".stud-search-page input")
    box.fill("kicker")
    expect(links.first).to_have_attribute(
        "href", f"{site.as_uri()}/en/five-card/rules.html#hand.kickers"
    )
    expect(page.locator('#results a[href$="glossary.html#kicker"]')).to_be_visible()
    links.first.click()
    page.go_back()
    expect(box).to_have_value("kicker")

    box.fill("<img src=x> xyzzy")
    expect(page.locator(".stud-search-page [role=status]")).to_contain_text("Nothing was found")
    expect(links).to_have_count(0)
