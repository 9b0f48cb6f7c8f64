"""A dealer with a dispute, on a phone, from a folder."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from stud import load_rules
from stud.formal.decisions import Fork, decisions
from stud.i18n.language import Language
from stud.site.floor_headings import heading
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.formal import theories
from stud.spec.guide import floor_guide
from tests.conftest import first_and_swept
from tests.site.conftest import CODES, LIVE_SAMPLE

YES, NO = 0, 1
# The game, the irregularity, the answer to its question if it has one, and the ruling.
DISPUTES = [
    ("seven-card", "exposed-down-card", NO, "upcard-no-bring-in"),
    ("seven-card", "wrong-bring-in", YES, "stands"),
    ("seven-card", "misdeal", YES, "too-late"),
    ("seven-card", "premature-card", NO, "set-aside"),
    ("seven-card", "oversize-chip", NO, "call"),
    ("seven-card", "absent-player", NO, "killed-in-turn"),
    ("five-card", "exposed-down-card", NO, "upcard-no-bring-in"),
    ("five-card", "miscalled-hand", NO, "cards-speak"),
    ("razz", "wrong-bring-in", YES, "stands"),
    ("stud-8", "misdeal", YES, "too-late"),
    ("caribbean", "dealer-miscount", YES, "books-differ"),
    ("caribbean", "dealer-card-exposed", NO, "void"),
]
each_language = pytest.mark.parametrize("code", first_and_swept(*CODES))


@each_language
@pytest.mark.sweep
def test_disputes_are_settled_in_three_taps_from_the_list_of_guides(page, site, code):
    for game, table, answer, ruling in DISPUTES:
        page.goto((site / code / "index.html").as_uri())
        page.click("#settle summary")
        page.click(f'#settle a[href="{game}/floor.html"]')
        page.click(f'.stud-index a[href="#irregular.{table}"]')
        entry = page.locator(f'[id="irregular.{table}"] + .stud-entry')
        if answer is not None:
            expect(entry.locator(".stud-ruling:visible")).to_have_count(0)
            entry.locator("input:visible").nth(answer).click()
        shown = entry.locator(".stud-ruling:visible")
        expect(shown).to_be_in_viewport(ratio=0.99)
        expect(shown).to_contain_text(
            Language(code).say(theories()["floor"].tables[table].rows[ruling].says)
        )
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_questions_come_one_at_a_time_and_an_answer_can_be_changed(page, site):
    page.goto((site / "en/seven-card/floor.html").as_uri())
    entry = page.locator('[id="irregular.last-card-up"] + .stud-entry')
    questions, ruling = entry.locator("legend:visible"), entry.locator(".stud-ruling:visible")
    for asked, answer in enumerate((NO, YES, YES)):
        expect(questions).to_have_count(asked + 1)
        entry.locator("input:visible").nth(2 * asked + answer).click()
    expect(ruling).to_contain_text("the other player’s goes face up too")
    expect(ruling).to_contain_text("Call the floor before play goes on")
    expect(ruling).to_contain_text("Robert’s Rules of Poker")
    entry.locator("input:visible").nth(NO).focus()
    page.keyboard.press("ArrowUp")
    expect(questions).to_have_count(1)
    expect(ruling).to_have_attribute("data-ruling", "all-in-keeps")


def test_a_ruling_names_its_book_and_says_when_it_is_borrowed(page, contrary_site):
    for game, source in (
        ("seven-card", "WSOP Live-Action Rules 2024, rule 232"),
        ("five-card", "Robert’s Rules of Poker. No rule on this was found in: The Poker TDA rules"),
    ):
        page.goto((contrary_site / "en" / game / "floor.html").as_uri())
        expect(page.locator('[id="irregular.beaten-on-board"] + .stud-entry')).to_contain_text(
            source
        )


@pytest.mark.parametrize(
    ("code", "word", "meaning"),
    [("en", "stub", "not been dealt"), ("pt_BR", "maço", "baralho"), ("ru", "остатке", "колоды")],
)
def test_a_term_explains_itself_where_it_stands(page, site, code, word, meaning):
    page.goto((site / code / "seven-card/rules.html").as_uri())
    page.locator('[id="deal.short-deck"] + div .stud-word', has_text=word).first.click()
    popover = page.locator(".stud-popover:visible")
    expect(popover).to_contain_text(meaning)
    expect(popover).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(popover).to_have_count(0)


def forks(node):
    if isinstance(node, Fork):
        yield node
        for _, branch in node.branches:
            yield from forks(branch)


@pytest.mark.sweep
def test_every_question_is_headed_in_its_own_words(contrary):
    entries = {id for _, ids in floor_guide().values() for id in ids}
    unheaded = {
        fork.branches[0][0].id
        for book in (load_rules(), load_rules(LIVE_SAMPLE), contrary)
        for game in book.games
        for id, decision in decisions(book, game, applicable_clauses(book, game)).items()
        for fork in forks(decision.tree)
        if id in entries and heading(decision, fork) == decision.title
    }
    assert unheaded == set()


@pytest.mark.parametrize("game", first_and_swept("caribbean", "seven-card"))
def test_on_paper_every_ruling_stands_under_its_conditions(page, site, game):
    def squeezed(text):
        return "".join(text.replace("ﬂ", "fl").replace("ﬁ", "fi").replace("ﬀ", "ff").split())

    page.goto((site / "en" / game / "floor.html").as_uri())
    # Each question, answer and ruling, in the order in which they must be read.
    parts = page.locator("legend:has(~ .stud-branch), .stud-branch, .stud-says").evaluate_all(
        """(parts) => parts.map((part) => part.dataset.answer ?? part.textContent)"""
    )
    page.add_style_tag(content="@page { @bottom-right { content: none !important } }")
    pages = PdfReader(io.BytesIO(page.pdf())).pages
    printed, at = squeezed("".join(each.extract_text() for each in pages)), 0
    assert len(parts) > 50
    for part in parts:
        assert (at := printed.find(squeezed(part), at)) >= 0, part
    assert squeezed(page.text_content("footer .stud-edition")) in printed
