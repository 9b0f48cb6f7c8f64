"""The real site as a phone gets it: its weight, its icons, and its use with no network."""

import gzip
import json
import os
import re
import shutil
import struct
from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import expect

from stud import load_rules
from stud.files.writing import files_in
from stud.site.home_screen import write_icons
from stud.site.unused_files import remove_indentation, remove_unused
from tests.chromium import BROWSERS, SWITCHES
from tests.site.hosting import Host, wait_for_copy
from tests.site.reading import Page

MOST_FOR_A_FIRST_VISIT = 300_000


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.mark.sweep
def test_staff_install_the_site_lose_the_network_and_settle_a_dispute_by_search(page, host):
    page.goto(host.url)
    page.click('a[hreflang="en"]')
    wait_for_copy(page)
    host.down = True
    page.context.set_offline(True)

    page.goto(f"{host.url}en/seven-card/floor.html")
    page.click(".stud-search-open")
    page.fill(".stud-search input[name=q]", "dealer six cards")
    page.locator(".stud-search .stud-results a").first.wait_for()
    page.goto(f"{host.url}en/search.html?q=two+identical+cards&game=seven-card")
    page.locator("#results a").first.click()
    assert page.url == f"{host.url}en/seven-card/floor.html#irregular.fouled-deck"
    expect(page.locator(":target")).to_be_in_viewport()

    page.goto(f"{host.url}en/seven-card/drill-bring-in.html")
    page.locator("article").get_by_text("Drill", exact=True).click()
    page.locator(".stud-drill img").first.wait_for()
    unreadable = """async (names) => {
        const read = (name) => fetch(`../${name}`).then(({ ok }) => ok, () => false);
        const found = await Promise.all(names.map(read));
        return names.filter((_, at) => !found[at]);
    }"""
    assert page.evaluate(unreadable, sorted(files_in(host.folder / "en"))) == []


@pytest.mark.sweep
def test_chromium_would_install_the_site(browser, host, tmp_path):
    # The headless shell finds no fault with any page, and a private window installs nothing.
    path = next(filter(None, map(shutil.which, BROWSERS[1:])), None)
    if path is None:
        pytest.skip("No full Chromium was found on PATH.")
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=path, args=SWITCHES) as context:
        page = context.pages[0]

        def faults(address):
            page.goto(host.url + address)
            found = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            return [error["errorId"] for error in found["installabilityErrors"]]

        assert [faults(""), faults("ru/seven-card/floor.html")] == [[], []]
        assert "no-manifest" in faults("en/assets/logo.svg")


@pytest.mark.sweep
def test_a_first_visit_to_the_heaviest_floor_guide_is_under_300_kb(page, site, host):
    def compressed(path):
        return len(gzip.compress(path.read_bytes(), 6))

    guide = max(site.glob("*/*/floor.html"), key=compressed)
    language = guide.parents[1]
    # The copy begins with this file, and nothing of it may be asked for before the page is shown.
    the_list = f"{language.name}/offline.json"
    host.drops = lambda path: path == the_list
    page.goto(host.url + guide.relative_to(site).as_posix())
    page.wait_for_selector('.stud-offline[data-state="paused"]')
    asked = [path for _, path in host.sent]
    assert asked.index("offline-worker.js") > max(
        at for at, path in enumerate(asked) if path.endswith(".css")
    )
    files = {site / path for path in asked} | {*site.glob("*.png"), *language.glob("*.webmanifest")}
    assert sum(map(compressed, files)) < MOST_FOR_A_FIRST_VISIT


def test_the_lists_hold_every_file_with_its_digest(site):
    published = json.loads((site / "offline.json").read_bytes())
    listed = dict(published["files"])
    for code, language in published["languages"].items():
        listed |= json.loads((site / code / "offline.json").read_bytes())
        listed[f"{code}/offline.json"] = language["digest"]
    # The browser itself keeps the worker's scripts.
    names = {name for name in files_in(site) if not name.startswith("offline")}
    assert listed == {name: sha256((site / name).read_bytes()).hexdigest()[:16] for name in names}


def unreached(site, language):
    """The files of the root and of one language that nothing leads to from the front page."""
    left = {path for path in (*site.iterdir(), *(site / language).rglob("*")) if path.is_file()}
    # A script draws any card by its code, and the worker finds a list by its language.
    left -= {*site.glob("*/assets/cards/*.svg"), *site.glob("*/offline.json")}
    found = {site / "index.html"}
    while found:
        left -= found
        paths, names = set(), set()
        for path in found:
            if path.suffix == ".html":
                links = (re.split("[?#]", link)[0] for link in Page(path).links)
                paths |= {Path(os.path.normpath(path.parent / link)) for link in links}
                code = " ".join(re.findall(r"<form .*?>", path.read_text(encoding="utf-8")))
            elif path.suffix in (".js", ".css", ".webmanifest") and ".min." not in path.name:
                code = re.sub(r"(?m)^\s*//.*", "", path.read_text(encoding="utf-8"))
            else:
                continue
            names |= {*re.findall(r"""(?<=["`/])[\w-]+\.\w+(?=["`?#])""", code)}
        found = {path for path in left if path in paths or path.name in names}
    return sorted(path.relative_to(site).as_posix() for path in left)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["site", "sample_site"])
def test_nothing_is_shipped_that_nothing_refers_to(request, name):
    site = request.getfixturevalue(name)
    # `stud serve` has that file for the worker of whatever site was at its port before.
    assert unreached(site, "en") == (["offline.json"] if name == "sample_site" else [])
    assert not [path for path in site.rglob("*.min.*") if b"sourceMappingURL" in path.read_bytes()]


def test_an_asset_stays_if_a_page_reaches_it_and_not_if_a_comment_names_it(write, tmp_path):
    write("game/page.html", '<script src="../assets/a.js?v=1"></script> assets/spare.js')
    write("assets/a.js", '// See "spare.js".\nload("deep/b.css");')
    write("assets/deep/b.css", "p { background: url(c.svg) }")
    for name in ("deep/c.svg", "cards/As.svg", "a.js.map", "spare.js"):
        write(f"assets/{name}", "")
    write("sitemap.xml", "")
    remove_unused(tmp_path)
    kept = ("a.js", "deep/b.css", "deep/c.svg", "cards/As.svg")
    assert files_in(tmp_path) == {"game/page.html", *(f"assets/{name}" for name in kept)}


def test_indentation_goes_but_that_of_an_articles_own_text(write, tmp_path):
    article = "<article><pre>Given\n  And</pre></article>"
    page = write("page.html", f"<nav>\n  \n    <a>A b</a>\n  </nav>{article}\n  <footer>")
    remove_indentation(tmp_path)
    assert page.read_text() == f"<nav>\n<a>A b</a>\n</nav>{article}\n<footer>"


def test_the_icons_show_the_houses_logo(write, tmp_path):
    def icon(colour):
        square = f'<rect width="9" height="9" fill="{colour}"/>'
        write(
            "logo.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>'
        )
        write_icons(load_rules(write("house.toml", 'logo = "logo.svg"')), tmp_path)
        return (tmp_path / "icon-512.png").read_bytes()

    assert icon("red") != icon("blue")
    assert struct.unpack(">4s12xII", icon("red")[:24]) == (b"\x89PNG", 512, 512)
