import os
import threading
from dataclasses import replace
from pathlib import Path

import pytest
import uvicorn
from filelock import FileLock

from stud import load_rules
from stud.i18n.language import Language
from stud.site.build import build_site
from stud.site.server import application
from stud.site.serving import listen
from stud.site.site_files import SiteFiles
from stud.site.variant import LIVE, STATIC
from stud.spec.games import GAMES
from tests.conftest import few_questions

CODES = ("en", "pt_BR", "ru", "es")  # every language that is no overlay
SPOKEN = tuple(map(Language, CODES))
# A run with no sweep builds its sites for these games only.
QUICK_GAMES = ("caribbean", "seven-card", "five-card")
EACH_GAME = [pytest.param(g, marks=() if g in QUICK_GAMES else pytest.mark.sweep) for g in GAMES]
# A folder in which small sites are kept from run to run, for work on a test.
KEPT_SITES = os.environ.get("STUD_TEST_SITES")
SAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "house.toml"
LIVE_SAMPLE = SAMPLE.with_name("live-house.toml")


# To build these would take `make test` past its time, so a test that reads one is a sweep.
SWEPT_SITES = ("contrary_site", "live_site", "france_site")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        names = {*item.fixturenames, *(each for each in parameters if isinstance(each, str))}
        if not names.isdisjoint(SWEPT_SITES):
            item.add_marker(pytest.mark.sweep)


def games_in(site):
    """The games for which a site was built."""
    return [game for game in GAMES if (site / "en" / game).exists()]


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """Build a site once for all the workers of a run."""
    root = tmp_path_factory.getbasetemp()
    root = Path(KEPT_SITES) if KEPT_SITES else root if worker_id == "master" else root.parent
    root.mkdir(exist_ok=True)

    def built(name, book, variant=STATIC):
        with FileLock(root / f"{name}.lock"):
            if not (root / name / "index.html").exists():
                build_site(book, root / name, Language("en"), variant)
        return root / name

    return built


@pytest.fixture(scope="session")
def built_as_needed(built, request):
    """A site: whole in a run that has any sweep, and otherwise just what the others read.

    That is the `QUICK_GAMES`, the languages that are named, and enough questions for every recipe
    to have its turn.
    """
    whole = not KEPT_SITES and any(i.get_closest_marker("sweep") for i in request.session.items)

    def built_as_needed(name, book, variant, codes):
        if whole:
            return built(name, book, variant)
        book = replace(book, file=book.file.model_copy(update={"games": QUICK_GAMES}))
        with few_questions():
            return built(name, book, replace(variant, languages=tuple(map(Language, codes))))

    return built_as_needed


@pytest.fixture(scope="session")
def site(built_as_needed):
    return built_as_needed("site with a space", load_rules(), STATIC, ("en", "pt_BR", "ru"))


@pytest.fixture(scope="session")
def contrary():
    return load_rules(Path(__file__).with_name("contrary.toml"))


@pytest.fixture(scope="session")
def contrary_site(built_as_needed, contrary):
    return built_as_needed(
        "contrary", contrary, replace(STATIC, languages=SPOKEN), ("en", "pt_BR", "ru")
    )


@pytest.fixture(scope="session")
def sample_site(built_as_needed):
    return built_as_needed("sample", load_rules(SAMPLE), replace(LIVE, languages=SPOKEN), ("en",))


@pytest.fixture(scope="session")
def live_site(built):
    with few_questions():
        return built("live house", load_rules(LIVE_SAMPLE), replace(LIVE, languages=SPOKEN[:1]))


@pytest.fixture(scope="session")
def france_site(built):
    with few_questions():
        return built("france", load_rules("france-2007"), replace(LIVE, languages=SPOKEN[:1]))


@pytest.fixture(scope="session")
def served(sample_site):
    """The address of the sample house, with the engine behind it."""
    yield from _serving(SAMPLE, sample_site)


@pytest.fixture(scope="session")
def served_live(live_site):
    yield from _serving(LIVE_SAMPLE, live_site)


def _serving(house, site):
    app = application(load_rules(house), SiteFiles(site), Language("en"), "127.0.0.1")
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with listen("127.0.0.1", 0) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield address
        server.should_exit = True
        thread.join()


@pytest.fixture
def search(page):
    def search(query):
        page.click(".stud-search-open")
        page.fill(".stud-search input[name=q]", query)
        results = page.locator(".stud-search .stud-results a")
        results.first.wait_for()
        return results

    return search
