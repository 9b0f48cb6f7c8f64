"""The copy of the site on a phone: how it is stored, used without a network, and renewed.

These tests use a site of a few pages, with the real worker, scripts and templates of the theme.
"""

import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import Error, expect

from stud import load_rules, parse_cards
from stud.i18n.language import Language
from stud.site import build, page_writer
from stud.site.offline import FILE_LIST, write_file_lists
from stud.site.variant import Variant
from tests.chromium import PHONE, UNHURRIED
from tests.site.hosting import Host, wait_for_copy

sweep = pytest.mark.sweep

CODES = ["en", "pt_BR"]
FILLERS = [f"en/data/{number}.js" for number in range(12)]
NOTICE = ".stud-update"
# By edition. The third does not say what it replaces, so it has no changes to show.
HOUSES = {"1": "", "2": 'replaces = "1.toml"\nfive-card.max-bets = 3', "3": ""}
# The page waits before it starts a download, and between tries. Here it waits a tenth as long.
HURRIED = "{ const wait = setTimeout; window.setTimeout = (act, ms) => wait(act, ms / 10); }"


class FewPages:
    """Stands for `Pages`. A page and each of its scripts name their edition."""

    def __init__(self, writer):
        self.writer = writer

    def write(self):
        edition = self.writer.content.book.file.edition
        pages = ["index", "rules", "changes", *(["new"] if edition == "2" else [])]
        rules = "".join(f"## Rule {n} {{#rule-{n}}}\n\nText.\n\n" for n in range(40))
        for name in pages:
            text = f'# {name} {edition}\n\n<script src="data/now.js"></script>\n\n{rules}'
            self.writer.write(f"{name}.md", text)
        for name in ("now", "later"):
            self.writer.write(f"data/{name}.js", f"window.{name} = '{edition}';")
        for number in range(len(FILLERS)):
            self.writer.write(f"data/{number}.js", f"// {number}")
        return [(name, f"{name}.md") for name in pages]


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Makes the site of an edition, in two languages."""
    root, made = tmp_path_factory.mktemp("editions"), {}

    def site(edition, variant=Variant()):  # noqa: B008
        if (edition, variant) not in made:
            out = made[edition, variant] = root / str(len(made))
            for name, more in HOUSES.items():
                text = f'edition = "{name}"\ngames = ["five-card"]\n{more}'
                (root / f"{name}.toml").write_text(f'name = "house"\n{text}')
            book = load_rules(root / f"{edition}.toml")
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(build, "Pages", FewPages)
                patch.setattr(build, "gather", lambda book, _: Bare(book))
                patch.setattr(page_writer, "DECK", parse_cards("As Kh Qc Jd"))  # the front page's
                patch.setattr(build, "write_search", lambda *_: None)
                patch.setattr(build, "write_school_pages", school_words)
                patch.setattr(build, "set_files", lambda *_: {"en/data/none.js": ""})
                spoken = replace(variant, languages=tuple(map(Language, CODES)))
                build.build_site(book, out, Language("en"), spoken)
        return made[edition, variant]

    return site


def school_words(writer):
    writer.write("data/school.js", "const STUD_SCHOOL = {};")


class Bare:
    """Stands for `Content`."""

    def __init__(self, book):
        self.book, self.games = book, ()


@pytest.fixture
def host(editions):
    with Host(editions("1")) as host:
        # The worker treats `localhost` itself apart, and this name like that of any other host.
        host.url = host.url.replace("127.0.0.1", "rules.localhost")
        yield host


@pytest.fixture
def phone(browser):
    context, errors = browser.new_context(viewport=PHONE), []
    context.on("weberror", lambda error: errors.append(error.error))
    context.add_init_script(UNHURRIED + HURRIED)
    context.set_default_timeout(20_000)
    expect.set_options(timeout=20_000)
    yield context.new_page()
    context.close()
    expect.set_options(timeout=None)
    assert errors == []


@pytest.fixture
def installed(phone, host):
    phone.goto(f"{host.url}en/index.html")
    wait_for_copy(phone)
    host.sent.clear()
    return phone


def shown(page):
    """The editions of a page, of the script that came with it, and of one that it loads now."""
    page.add_script_tag(url="data/later.js")
    return {page.inner_text("h1")[-1], *page.evaluate("[now, later]")}


def wait_for(page, notice):
    page.wait_for_selector(f'{NOTICE}[data-kind="{notice}"] p')


def fetched(host):
    return [path for _, path in host.sent if not path.startswith(("offline", "/"))]


def stored(page):
    return page.evaluate("""async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map((r) => r.url);
    }""")


def test_a_new_edition_is_announced_and_an_open_page_keeps_its_own(installed, host, editions):
    expect(installed.locator(NOTICE)).to_be_empty()
    host.folder = editions("2")
    installed.goto(f"{host.url}en/rules.html#rule-20")
    wait_for(installed, "replaced")
    assert shown(installed) == {"1"}
    notice, rule = (installed.locator(each).bounding_box() for each in (NOTICE, "#rule-20"))
    assert 0 < notice["y"] < notice["y"] + notice["height"] <= rule["y"] < PHONE["height"] / 2
    pages = [f"en/{name}.html" for name in ("changes", "index", "new", "rules")]
    assert sorted(fetched(host)) == sorted(
        [*pages, "en/assets/edition.js", "en/data/later.js", "en/data/now.js", f"en/{FILE_LIST}"]
    )

    host.down = True
    installed.get_by_role("button", name="Show the new edition").click()
    wait_for(installed, "arrived")
    assert shown(installed) == {"2"}
    installed.get_by_role("link", name="See what changed").click()
    expect(installed.locator("h1")).to_have_text("changes 2")
    installed.wait_for_load_state()  # its script notes that the changes were seen
    installed.goto(f"{host.url}en/new.html")
    wait_for_copy(installed)
    expect(installed.locator(NOTICE)).to_be_empty()


@sweep
def test_an_edition_with_no_changes_to_show_offers_no_link_to_them(installed, host, editions):
    host.folder = editions("3")
    installed.reload()
    wait_for(installed, "replaced")
    expect(installed.locator(f"{NOTICE} a")).to_have_count(0)
    installed.get_by_role("button", name="Show the new edition").click()
    wait_for(installed, "arrived")
    expect(installed.locator(f"{NOTICE} a")).to_have_count(0)


@sweep
def test_a_stored_page_opens_by_any_of_its_addresses_and_never_waits(installed, host):
    host.stalled = True
    for address, title in [
        ("en/rules.html?q=a+b&game=razz#rule-3", "rules 1"),
        ("en/rules", "rules 1"),
        ("en/", "index 1"),
        ("", "house"),
    ]:
        installed.goto(host.url + address)
        expect(installed.locator("h1")).to_contain_text(title)
    assert installed.evaluate("[...document.images].every((image) => image.naturalWidth)")


@sweep
def test_an_interrupted_download_goes_on_from_where_it_stopped(phone, host):
    host.drops = lambda path: path == FILLERS[5]
    phone.goto(f"{host.url}en/index.html")
    phone.wait_for_selector('.stud-offline[data-state="paused"]')
    had = {url.removeprefix(host.url).partition("?")[0] for url in stored(phone)}
    assert FILLERS[0] in had
    phone.goto("about:blank")
    session = phone.context.new_cdp_session(phone)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    host.drops, host.sent = lambda _: False, []
    phone.goto(f"{host.url}en/rules.html")
    wait_for_copy(phone)
    assert sorted(set(fetched(host)) & {*FILLERS}) == sorted({*FILLERS} - had)


@sweep
@pytest.mark.parametrize("fault", ["half-published", "half-downloaded"])
def test_part_of_an_edition_is_never_used_and_the_reader_is_told(installed, host, editions, fault):
    host.folder, late = editions("2"), "en/rules.html"
    if fault == "half-published":
        host.instead = {late: (editions("1") / late).read_bytes()}
    else:
        host.drops = lambda path: path == late
    installed.reload()
    wait_for(installed, "coming")
    while ("GET", "en/new.html") not in host.sent:
        installed.wait_for_timeout(50)
    for host.down in (False, True):
        installed.reload()
        wait_for(installed, "coming")
        assert shown(installed) == {"1"}

    host.down = False
    installed.goto(f"{host.url}en/new.html")
    assert shown(installed) == {"2"}
    host.instead, host.drops = {}, lambda _: False
    installed.goto(f"{host.url}en/index.html")
    installed.wait_for_selector(f'{NOTICE} a[href$="changes.html"]')
    installed.reload()
    assert shown(installed) == {"2"}


@sweep
def test_a_page_left_open_hears_of_an_edition_and_old_files_go_with_it(installed, host, editions):
    host.folder = editions("2")
    installed.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for(installed, "replaced")
    session = installed.context.new_cdp_session(installed)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    assert shown(installed) == {"1"}
    assert sum("en/rules.html" in url for url in stored(installed)) == 2
    installed.reload()
    for _ in range(200):
        if (copies := sum("en/rules.html" in url for url in stored(installed))) == 1:
            break
        installed.evaluate("dispatchEvent(new Event('online'))")
        installed.wait_for_timeout(100)
    assert copies == 1


@sweep
def test_a_language_is_stored_once_opened_and_renewed_with_the_others(installed, host, editions):
    assert not [url for url in stored(installed) if "/pt_BR/" in url]
    host.down = True
    installed.goto(f"{host.url}pt_BR/rules.html")
    wait_for(installed, "diverted")
    assert installed.url == f"{host.url}en/rules.html"

    host.down = False
    installed.goto(f"{host.url}pt_BR/rules.html")
    wait_for_copy(installed)
    host.folder = editions("2")
    installed.goto(f"{host.url}en/index.html")
    wait_for(installed, "replaced")
    host.down = True
    installed.goto(f"{host.url}pt_BR/rules.html")
    assert (installed.url, shown(installed)) == (f"{host.url}pt_BR/rules.html", {"2"})


@sweep
def test_a_change_that_is_not_to_the_rules_arrives_unannounced(installed, host, tmp_path):
    mended = shutil.copytree(host.folder, tmp_path / "mended")
    (mended / FILLERS[0]).write_text("// mended")
    for path in list(mended.rglob(FILE_LIST)):
        path.unlink()
    (tmp_path / "house.toml").write_text('edition = "1"\ngames = ["five-card"]')
    write_file_lists(mended, load_rules(tmp_path / "house.toml"), CODES)
    host.folder = mended
    for _ in range(200):
        installed.reload()
        if "mended" in (text := installed.evaluate("fetch('data/0.js').then((r) => r.text())")):
            break
    assert (text, fetched(host)) == ("// mended", [f"en/{FILE_LIST}", FILLERS[0]])
    wait_for_copy(installed)
    expect(installed.locator(NOTICE)).to_be_empty()


@sweep
def test_a_copy_that_cannot_be_checked_is_kept_and_says_so(installed, host):
    for host.status in (404, 401):
        installed.reload()
        wait_for(installed, "unconfirmed")
        assert shown(installed) == {"1"}
    host.status = None
    expect(installed.locator(NOTICE)).to_be_empty()
    host.down = True
    installed.add_init_script("{ const now = Date.now; Date.now = () => now() + 3 * 864e5; }")
    installed.reload()
    wait_for(installed, "unconfirmed")
    expect(installed.get_by_role("button", name="Keep no copy")).to_be_hidden()
    installed.get_by_role("button", name="Close").click()
    expect(installed.locator(NOTICE)).to_be_empty()


@sweep
def test_on_a_metered_line_the_reader_chooses(phone, host):
    phone.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    phone.goto(f"{host.url}en/index.html")
    expect(phone.locator(".stud-offline")).to_contain_text("A copy takes 1 MB.")
    assert FILLERS[0] not in fetched(host)
    phone.get_by_role("button", name="Save a copy").click()
    wait_for_copy(phone)
    phone.get_by_role("button", name="Keep no copy").click()
    phone.wait_for_selector('.stud-offline[data-state="declined"]')
    assert not [url for url in stored(phone) if ".html" in url]
    host.down = True
    with pytest.raises(Error, match="net::ERR"):
        phone.goto(f"{host.url}en/rules.html")


@sweep
def test_a_full_device_says_so_and_keeps_the_edition_that_it_has(installed, host, editions):
    origin, used = installed.evaluate(
        "navigator.storage.estimate().then(({ usage }) => [origin, usage])"
    )
    session = installed.context.new_cdp_session(installed)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used})
    host.folder = editions("2")
    installed.reload()
    installed.wait_for_selector('.stud-offline[data-state="no-room"]')
    wait_for(installed, "coming")
    assert shown(installed) == {"1"}


@sweep
def test_the_servers_routes_are_never_answered_or_stored(phone, host, editions):
    host.folder = editions("1", Variant(live=True, for_school=True))
    phone.goto(f"{host.url}en/index.html")
    wait_for_copy(phone)
    asked = [("GET", path) for path in ("ask", "play", "review/a", "school", "school/a.html")]
    for method, path in [*asked, ("POST", "ask"), ("POST", "en/index.html")]:
        with phone.expect_response(host.url + path) as answered:
            phone.evaluate("([url, method]) => fetch(url, { method })", [host.url + path, method])
        assert (method, path) in host.sent
        assert not answered.value.from_service_worker


@sweep
@pytest.mark.parametrize("successor", ["stud serve", "another program"])
def test_the_next_server_on_a_local_port_is_not_haunted(phone, editions, tmp_path, successor):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/index.html").write_text("<h1>index 2</h1>")
    with Host(editions("1")) as host:
        phone.goto(f"{host.url}en/index.html")
        wait_for_copy(phone)
        phone.goto("about:blank")
        host.folder = editions("2", Variant(live=True)) if successor == "stud serve" else tmp_path
        phone.goto(f"{host.url}en/index.html")
        expect(phone.locator("h1")).to_have_text("index 2")
        left = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
        assert (phone.evaluate(left), stored(phone)) == (0, [])


@sweep
@pytest.mark.parametrize(
    "variant", [Variant(live=True), Variant(for_lms=True)], ids=["serve", "lms"]
)
def test_stud_serve_and_a_scorm_package_have_no_worker(editions, variant):
    site = editions("2", variant)
    scripts = [*site.rglob("*.js"), *site.rglob("*.html")]
    assert not [path for path in scripts if "serviceWorker" in path.read_text(encoding="utf-8")]
    assert not [*site.rglob("offline*.js"), *site.rglob("*.webmanifest"), *site.rglob("*.png")]
