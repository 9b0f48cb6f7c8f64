"""The cache of `stud serve`, with a site of one page in place of a real build."""

import os
import stat
import time
import tomllib
from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace

import pytest

from stud import load_rules
from stud.files.reading import DATA, PACKAGE
from stud.i18n.catalogs import Locales
from stud.i18n.language import Language
from stud.site import cache
from stud.site.cache import MOST_SITES, SOURCES, CachedSite
from stud.site.variant import Variant

INPUTS = {
    "house.toml": 'extends = "group.toml"',
    "group.toml": 'logo = "logo.svg"',
    "logo.svg": "<svg/>",
    "package/deep/module.py": "",
    "mine/de/language.toml": "",
    "mine/de/site.po": "",
}


@pytest.fixture(autouse=True)
def inputs(write, tmp_path, monkeypatch):
    monkeypatch.setenv("STUD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "SOURCES", [tmp_path / "package"])
    monkeypatch.setattr(cache, "distributions", list)
    monkeypatch.setattr("stud.i18n.catalogs.LOCALES", tmp_path / "package")
    monkeypatch.chdir(tmp_path)
    for name, text in INPUTS.items():
        os.utime(write(name, text), (0, 0))


def entry(first="en", spoken=()):
    locales = Locales(Path("mine"))
    language, *others = (Language(code, locales=locales) for code in (first, *spoken))
    return CachedSite(load_rules("house.toml"), language, Variant(languages=tuple(others)))


def store(cached, text="page"):
    site = Path(mkdtemp(dir="."))
    (site / "en").mkdir()
    for name in ("a.html", "index.html"):
        (site / "en" / name).write_text(text)
    cached.store(site)


def restored(cached):
    """The cached page, or None if there is no sound entry."""
    site = Path(mkdtemp(dir="."))
    if cached.restore(site):
        return (site / "en/index.html").read_text()
    assert list(site.iterdir()) == []
    return None


def test_a_site_comes_back_while_nothing_changes(write):
    assert restored(entry()) is None
    store(entry())
    write("package/deep/__pycache__/module.pyc", "compiled")
    assert restored(entry()) == "page"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("house.toml", 'extends = "group.toml"\nname = "Another"'),
        ("group.toml", 'logo = "logo.svg"\ncurrency = "EUR"'),
        ("logo.svg", "<svg></svg>"),
        ("package/deep/module.py", "changed"),
        ("package/deep/new.py", ""),
        ("mine/de/language.toml", "reviewed = true"),
        ("mine/de/site.po", "# changed"),
        ("mine/de/more.po", ""),
        ("mine/fr/site.po", ""),
    ],
)
def test_a_changed_file_is_noticed_even_with_its_old_date(write, name, text):
    store(entry())
    os.utime(write(name, text), (0, 0))
    assert restored(entry()) is None


def test_a_change_to_an_earlier_edition_is_noticed(write):
    write("house.toml", 'edition = "2"\neffective = 2027-02-01\nreplaces = "first.toml"')
    write("first.toml", 'edition = "1"')
    store(entry())
    assert restored(entry()) == "page"
    write("first.toml", 'edition = "1"\ncurrency = "EUR"')
    assert restored(entry()) is None


def test_a_catalog_behind_a_link_is_watched(write, tmp_path):
    os.utime(write("elsewhere/site.po", ""), (0, 0))
    Path("mine/fr").symlink_to(tmp_path / "elsewhere")
    store(entry())
    assert restored(entry()) == "page"
    write("elsewhere/site.po", "# changed")
    assert restored(entry()) is None


def test_other_flags_or_libraries_make_another_site(monkeypatch):
    store(entry())
    assert [restored(entry("de")), restored(entry(spoken=["en"]))] == [None, None]
    with monkeypatch.context() as patch:
        patch.setenv("STUD_ENCODING", "cp1250")
        assert restored(entry()) is None
    monkeypatch.setattr(cache, "distributions", lambda: [SimpleNamespace(name="a", version="2")])
    assert restored(entry()) is None


def test_all_that_a_wheel_ships_is_watched():
    project = tomllib.loads((DATA / "pyproject.toml").read_text("utf-8"))
    data = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert set(SOURCES) == {PACKAGE, *(DATA / name for name in data)}


def test_a_site_is_not_kept_if_an_input_was_removed_during_its_build(write):
    building = entry()
    Path("mine/de/site.po").unlink()
    store(building)
    os.utime(write("mine/de/site.po", ""), (0, 0))
    assert restored(entry()) is None


def test_a_site_is_not_kept_if_an_input_was_saved_as_the_command_started():
    os.utime("mine/de/site.po", (time.time() - 1,) * 2)
    store(entry())
    assert restored(entry()) is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: b"",
        lambda raw: raw[:-30],
        lambda raw: raw.replace(b"index.html", b"index.htmx", 1),
    ],
)
def test_a_damaged_entry_is_passed_over_and_replaced(damage):
    store(entry())
    (archive,) = Path("cache/stud-sites").iterdir()
    archive.write_bytes(damage(archive.read_bytes()))
    assert restored(entry()) is None
    store(entry(), "built again")
    assert restored(entry()) == "built again"


def test_an_interrupt_leaves_nothing(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("zipfile.ZipFile.write", interrupt)
    with pytest.raises(KeyboardInterrupt):
        store(entry())
    assert list(Path("cache/stud-sites").iterdir()) == []


def test_two_servers_may_build_the_same_site():
    one, other = entry(), entry()
    store(one)
    store(other)
    assert (restored(entry()), len(list(Path("cache/stud-sites").iterdir()))) == ("page", 1)


def test_only_the_sites_last_used_are_kept(write):
    os.utime(write("cache/stud-sites/.stud-draft-of-a-killed-server", "half"), (0, 0))
    entries = [entry(spoken=["en"] * count) for count in range(MOST_SITES + 1)]
    for age, cached in enumerate(entries[:-1], 1):
        store(cached)
        os.utime(cached.folder / cached.name, (age, age))
    assert restored(entries[0]) == "page"
    store(entries[-1])
    kept = {path.name for path in Path("cache/stud-sites").iterdir()}
    assert kept == {cached.name for cached in entries if cached is not entries[1]}


def test_the_cache_is_private():
    (folder := Path("cache/stud-sites")).mkdir(0o777, parents=True)
    store(entry())
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_a_cache_that_cannot_be_made_is_done_without(write):
    write("cache", "a file in the way")
    store(entry())
    assert restored(entry()) is None
