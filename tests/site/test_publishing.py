"""The recipes of docs/publishing.md, run as they are written."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from stud.files.writing import files_in
from stud.site import output
from stud.site.build import build_site
from stud.training import course
from tests.site.hosting import Host, wait_for_copy

pytestmark = pytest.mark.sweep

MANUAL = Path(__file__).parents[2] / "docs" / "publishing.md"
ONCE, EACH_EDITION, WITH_ZENSICAL = re.findall(r"```sh\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
HOUSE = 'name = "Aurora & <Sons>"\ngames = ["five-card"]\n'


@pytest.fixture
def follow(run, monkeypatch, tmp_path):
    """Run a recipe's lines, for a small site. `stud` runs in this process, where it is made so."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(course, "QUESTIONS_PER_LEVEL", 4)
    monkeypatch.setattr(course, "HANDS_PER_LEVEL", 1)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    Path("gitconfig").write_text("[user]\nname = Trainer 1\nemail = trainer@example.com\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))

    def follow(recipe):
        for line in recipe.splitlines():
            if line.startswith("stud "):
                outcome = run(*shlex.split(line)[1:])
                assert outcome.status == 0, outcome.err
            else:
                subprocess.run(line, shell=True, check=True)

    return follow


def test_the_recipe_publishes_an_edition_and_then_the_next(follow, page, monkeypatch, tmp_path):
    def in_english(book, out, first, variant):
        build_site(book, out, first, type(variant)(languages=(first,)))

    monkeypatch.setattr(output, "build_site", in_english)
    # The host serves what was last pushed to it.
    monkeypatch.setenv("REPOSITORY", str(served := tmp_path / "host"))
    follow("git init host\ngit -C host config receive.denyCurrentBranch updateInstead")
    Path("house.toml").write_text(f'{HOUSE}edition = "January"')
    follow(ONCE + EACH_EDITION)
    with Host(served) as host:
        page.goto(f"{host.url}en/five-card/floor.html")
        wait_for_copy(page)

        Path("house.toml").write_text(f'{HOUSE}edition = "February"')
        follow(EACH_EDITION)
        host.sent.clear()
        page.reload()
        page.get_by_role("button", name="Show the new edition").click(timeout=60_000)
        expect(page.locator("footer")).to_contain_text("Edition February")
    # Only the pages name the edition: the questions and examples are the same from build to build.
    fetched = {path for _, path in host.sent if path.startswith("en/five-card/")}
    assert fetched == {f"en/five-card/{path.name}" for path in served.glob("en/five-card/*.html")}
    assert files_in(served / "en") == files_in(tmp_path / "published" / "en")


def test_zensical_builds_the_sources_and_they_work_in_a_browser(follow, page, tmp_path):
    Path("house.toml").write_text(HOUSE)
    follow(WITH_ZENSICAL)
    site = tmp_path / "sources" / "site"
    written = files_in(tmp_path / "sources" / "docs")
    assert {re.sub(r"\.md$", ".html", name) for name in written} <= files_in(site)
    with Host(site) as host:
        for root in (host.url, f"{site.as_uri()}/"):
            page.goto(f"{root}index.html")
            page.click('a[hreflang="en"]')
            assert "zensical" in page.get_attribute('meta[name="generator"]', "content")
            assert "Aurora & <Sons>" in page.title()
            page.click(".stud-search-open")
            page.fill(".stud-search input[name=q]", "two identical cards")
            page.locator(".stud-search .stud-results a").first.click()
            assert page.url == f"{root}en/five-card/floor.html#irregular.fouled-deck"
            expect(page.locator(":target")).to_be_in_viewport()
            page.goto(f"{root}en/search.html?q=two+identical+cards")
            expect(page.locator("#results a").first).to_have_attribute("href", re.compile("fouled"))
            page.goto(f"{root}en/five-card/drill-bring-in.html")
            page.locator("article").get_by_text("Drill", exact=True).click()
            page.locator(".stud-drill img").first.wait_for()
            page.goto(f"{root}en/five-card/index.html")
            page.locator("article img:visible").first.wait_for()
