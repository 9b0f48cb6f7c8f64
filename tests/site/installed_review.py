"""A house starts a language for its staff, and corrects a drill's sentence in the browser."""

import json
from html import unescape
from http.client import HTTPConnection
from urllib.parse import urlsplit

from playwright.sync_api import expect

from stud.messages import PLACEHOLDER
from stud.translation.page_map import is_for_staff
from tests.translation.folders import edit, entries

DRILL, PROMPT = "caribbean/drill-qualify.html#drill", "#drill .stud-prompt"
CORRECTED = "Spielt der Geber mit?"
PATIENCE_MS = 180_000  # for a page that waits for a build


def _with_dots(entry):
    def spelt(text):
        parts = PLACEHOLDER.split(text)
        return "".join(f"{{{p}}}" if at % 2 else p.replace("e", "ë") for at, p in enumerate(parts))

    entry.msgstr_plural = {at: spelt(entry.msgid_plural) for at in entry.msgstr_plural}
    entry.msgstr = "" if entry.msgid_plural else spelt(entry.msgid)


def staff_review(start, page, folder):
    """`start` runs Python in `folder` with the words that it is given, and returns the process."""

    def stud(words):
        with start("-m", "stud", *words.split(), "--locales", "mine", "--json") as process:
            result = json.load(process.stdout)
        assert process.returncode == 0
        return result

    (folder / "house.toml").write_text('games = ["caribbean"]')
    stud("translate init de --for staff --rules house.toml")
    edit(german := folder / "mine/de", _with_dots)
    status = stud("translate status")["de"]
    assert status["words_translated"] == status["words"] < status["words_in_all"] / 5
    assert all(found["complete"] for found in status["pages"].values())
    assert not any("bring-in" in entry.msgid for entry in entries(german).values())

    flags = "--rules house.toml --locales mine --languages de --lang de --port 0 --json"
    with start("-m", "stud", "serve", *flags.split()) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            page.set_default_timeout(PATIENCE_MS)
            _correct_a_drill(page, url, german)
            _find_no_english(url, filter(is_for_staff, status["pages"]))
        finally:
            server.terminate()


def _correct_a_drill(page, url, german):
    page.goto(f"{url}de/{DRILL}")
    prompt, toggle = page.locator(PROMPT), page.locator("header .stud-reviewer button").first
    toggle.click()
    prompt.click()
    editor = page.locator("dialog section").first
    id = editor.get_attribute("data-entry")
    assert editor.locator('[lang="en"]').first.inner_text() == entries(german)[id].msgid
    editor.locator("textarea").fill(CORRECTED)
    editor.locator("button").click()
    expect(editor).to_have_attribute("data-state", "approved", timeout=PATIENCE_MS)
    assert entries(german)[id].msgstr == CORRECTED
    page.keyboard.press("Escape")
    assert CORRECTED in prompt.inner_text()
    page.reload()
    assert CORRECTED in prompt.inner_text()
    toggle.click()
    page.locator("#drill .stud-options button").first.click()
    assert page.locator("#drill .stud-verdict").is_visible()
    assert "[EN]" not in page.inner_text("article")
    page.goto(f"{url}de/index.html")
    assert "has rëviëwëd: 1 of" in page.locator("article").text_content()


def _find_no_english(url, pages):
    def get(path):
        connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
        connection.request("GET", f"/de/{path}")
        response = connection.getresponse()
        text = unescape(response.read().decode()) if response.status == 200 else None
        connection.close()
        return text

    read = {page: get(page) for page in pages}
    drills = (
        page.replace("/", "/data/").replace(".html", ".js") for page in read if "drill-" in page
    )
    read |= {path: get(path) for path in (*drills, "caribbean/data/deal.js")}
    assert sum(map(bool, read.values())) > 15
    assert [path for path, text in read.items() if text and "[EN]" in text] == []
    assert "[EN]" in get("sources.html")
