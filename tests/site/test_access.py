"""axe-core on one page of each kind, as it opens and as it is used."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from stud.spec.games import GAMES

# Each page, with what to tap on it first.
PAGES = {
    "../index": [],
    "index": ["#verify summary", "#read summary"],
    "ask": ['[name="cards"]'],
    "glossary": [],
    "book": [],
    "books": [],
    "sources": [],
    "trace": ["#CS1 summary"],
    "review": [],
    "../ru/review": [".stud-review summary"],
    "hands/index": [],
    "hands/frequencies": [],
    "lows/index": [],
    "lows/frequencies": [],
    "stud-8/index": ["#lows summary"],
    "caribbean/odds": [".stud-statement summary"],
    "five-card/index": [".stud-word:visible"],
    "five-card/floor": [".stud-fork input"],
    "five-card/quiz": ["[data-pick]"],
    "five-card/course": [],
    "five-card/deal": [".stud-tap"],
    "five-card/drill-side-pots": [],
    "seven-card/drill-best-five": ['[href="#drill"]', "#drill .stud-card"],
    "caribbean/drill-pay": ['[href="#drill"]'],
    "caribbean/table": [
        ".stud-do-ante",
        ".stud-do-deal:enabled",
        ".stud-do-fold",
        ".stud-log summary",
    ],
    "progress": [],
    "exam": [],
    "changes": [],
    "search": [],
    "five-card/card": [],
    "caribbean/rules": [".stud-formula summary"],
    "caribbean/pay-tables": [],
    "caribbean/examples": [],
    "caribbean/examples-void-rounds": ['[data-go="next"]'] * 3,
}


def serious_faults(page):
    violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (v["id"], v["nodes"][0]["html"])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]


def test_every_kind_of_page_is_among_those_checked(sample_site):
    def kind(name):
        return re.sub(
            rf"^({'|'.join(GAMES)})/|(?<=examples-).*|(?<=drill-).*",
            "",
            re.sub("(hands|lows)/ex", "ex", name),
        ) + "/" * (name.removesuffix("/index") in GAMES)

    found = (
        p.relative_to(sample_site / "en").with_suffix("").as_posix()
        for p in sample_site.glob("en/**/*.html")
    )
    assert set(map(kind, found)) <= set(map(kind, PAGES))


@pytest.mark.sweep
@pytest.mark.parametrize(("code", "scheme", "width"), [("ru", "light", 360), ("en", "dark", 1280)])
def test_no_page_has_a_serious_fault(page, served, code, scheme, width):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 800})
    faults = {}
    for name, taps in PAGES.items():
        page.goto(f"http://{served}/{code}/{name}.html")
        for tap in taps:
            page.locator(tap).first.click()
        page.mouse.move(0, 0)
        faults[name] = serious_faults(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    assert {name: found for name, found in faults.items() if found} == {}


def test_search_results_have_no_serious_fault(page, served, search):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"http://{served}/en/index.html")
    search("misdeal")
    assert serious_faults(page) == []


def test_axe_sees_a_planted_fault(page, served):
    page.goto(f"http://{served}/en/index.html")
    page.evaluate("document.querySelector('article').append(document.createElement('button'))")
    assert "button-name" in str(serious_faults(page))
