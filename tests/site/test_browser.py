import json
import re

import pytest
from playwright.sync_api import expect

from stud.cases.phrasebook import KEYWORDS
from stud.i18n.language import Language
from tests.conftest import first_and_swept
from tests.site.reading import data_of
from tests.site.trainee import fits_the_screen

WORDS = {
    "en": "Seat 1 has the best hand and wins 71.",
    "pt_BR": "O jogador 1 tem a melhor mão e ganha 71.",
    "ru": "У игрока 1 лучшая рука, и он выигрывает 71.",
    "es": "El jugador 1 tiene la mejor mano y gana 71.",
}
each_language = pytest.mark.parametrize("code", first_and_swept(*WORDS))


@each_language
def test_a_reader_steps_through_an_example(page, site, code):
    page.goto((site / "index.html").as_uri())
    page.click(f'a[href="{code}/index.html"]')
    page.click("#learn summary")
    page.click('#learn [href="seven-card/index.html"]')
    page.click("#pot + div summary")
    page.click('[href$="#whole-seven-card-hand"]')
    example = page.locator('[data-example="whole-seven-card-hand"]')
    cards, story = example.locator(".stud-cards img"), example.locator(".stud-story")
    expect(cards).to_have_count(0)
    for _ in range(24):
        example.locator('[data-go="next"]').click()
        expect(story).not_to_be_empty()
    expect(story).to_contain_text(WORDS[code])
    expect(cards).to_have_count(18)
    expect(example.locator(".stud-won .stud-marked")).to_have_count(5)
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth)")
    example.locator('[data-go="back"]').click()
    expect(example.locator(".stud-won")).to_have_count(0)
    expect(example.locator(".stud-script li").first).to_be_hidden()
    example.locator(".stud-script summary").click()
    given = Language(code).say(KEYWORDS["given"])
    expect(example.locator(".stud-script li").first).to_contain_text(given)
    story.locator("a").first.click()
    assert page.url.endswith(f"{code}/seven-card/rules.html#showdown.order")


def test_an_example_is_told_as_a_dealer_would_tell_it(site):
    def told(chapter, id):
        row = data_of(site / f"en/seven-card/data/examples-{chapter}.js")["examples"][id][0]
        return [" ".join(frame["told"]) for frame in row["frames"]]

    frames = told("seven-card-showdown", "whole-seven-card-hand")
    assert frames[0].startswith("3 players are dealt in.")
    assert frames[2] == "Seat 3 brings it in for 2. Seat 1 is next."
    assert frames[-1] == "Seat 1 wins 71. The stacks are now 138, 67 and 95."
    for path in site.glob("en/*/data/examples-*.js"):
        rows = (row for example in data_of(path)["examples"].values() for row in example)
        for row in rows:
            story = [sentence for frame in row["frames"] for sentence in frame["told"]]
            assert not [s for s in story if re.search("^(Given|When|Then|And) |will be dealt", s)]
            # A scenario may name a game in its background, and then another.
            assert sum("game of" in sentence for sentence in story) <= 1


def shapes_in(table):
    """The parts of a picture as far as their widths go: any card or digit is as wide as another."""
    seats = [seat | {"cards": len(seat.get("cards", ()))} for seat in table["seats"]]
    rest = [{name: part} for name, part in table.items() if name != "seats"]
    texts = (json.dumps([part, table.get("plain")], ensure_ascii=False) for part in (*seats, *rest))
    return {re.sub(r'"chips": \[.*?\]|\d(?<!"cards": \d)', "0", text) for text in texts}


# The languages with the longest labels, and the house with the longest sums.
@pytest.mark.sweep
@pytest.mark.parametrize(("built_as", "code"), [("site", "ru"), ("contrary_site", "pt_BR")])
def test_every_frame_of_every_example_draws_within_a_phone(page, request, built_as, code):
    seen = set()
    for path in sorted((request.getfixturevalue(built_as) / code).glob("*/examples-*.html")):
        examples, new = data_of(path.parent / "data" / f"{path.stem}.js")["examples"], []
        for id, frame in ((i, f) for i in examples for row in examples[i] for f in row["frames"]):
            assert frame["told"], id
            if not (shapes := shapes_in(frame["table"])) <= seen:
                seen |= shapes
                new.append((id, frame["table"]))
        page.goto(path.as_uri())
        spills = page.evaluate(
            """(tables) => tables.filter(([, table]) => {
                const stage = document.querySelector(".stud-stage");
                StudTable.draw(stage, table);
                return stage.firstChild.scrollWidth > stage.firstChild.clientWidth;
            }).map(([id]) => id)""",
            new,
        )
        assert spills == []
        assert fits_the_screen(page)
    assert len(seen) > 100


def test_the_language_switch_keeps_the_page_and_the_place(page, site):
    page.goto((site / "en/five-card/rules.html").as_uri() + "#betting.cap")
    page.click(".stud-languages summary")
    page.click('.stud-languages a[hreflang="ru"]')
    assert page.url == (site / "ru/five-card/rules.html").as_uri() + "#betting.cap"
    expect(page.locator('[id="betting.cap"]')).to_be_in_viewport()


@pytest.mark.parametrize(("preference", "scheme"), [("light", "default"), ("dark", "slate")])
def test_colours_follow_the_device(page, site, preference, scheme):
    page.emulate_media(color_scheme=preference)
    page.goto((site / "en/hands/index.html").as_uri())
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
    expect(page.get_by_alt_text("ace of spades").first).to_be_visible()


def test_a_decision_table_is_in_the_readers_language_with_its_formula_folded(page, site):
    page.goto((site / "ru" / "caribbean" / "rules.html").as_uri())
    table = page.locator('[id="table.qualification"]')
    assert table.locator("tbody tr").count() == 3
    assert "дилер" in table.inner_text().lower()
    formula = page.locator('[id="table.qualification"] + details')
    code = formula.get_by_text("dealer_holds(ace) and dealer_holds(king)").first
    assert not code.is_visible()
    formula.locator("summary").click()
    assert code.is_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_trace_leads_from_a_statement_to_its_clause_and_a_scenario(page, site):
    page.goto((site / "pt_BR" / "trace.html").as_uri())
    assert page.locator("details.stud-statement[id]").count() == 74
    page.locator("#CS16 summary").click()
    assert page.locator('#CS16 a[href="caribbean/rules.html#caribbean.push"]').is_visible()
    page.locator('#CS16 a[href$="#push"]').first.click()
    expect(page.locator("h2#push")).to_be_visible()
