"""Where an entry shows: on a page of the site, or else in a command's output."""

import re
from collections import Counter
from functools import cache

from stud.i18n.po import SLANG
from stud.spec.clauses import Clause
from stud.translation.extract import written_in_code
from stud.translation.page_map import PageMap, shipped_page_map

_PAGE, _OTHER_HOUSE, _COMMAND = "Page: ", "Page, under other rules: ", "Command: stud "

# For an entry that no built page has: the first pattern that fits "catalog:source file:id".
_ELSEWHERE = {
    rf".*:({SLANG.pattern})$": f"{_PAGE}search.html",
    r".*:(site/ask/|site/server)": f"{_PAGE}ask.html",
    r".*:(site/training|training)/practice": f"{_PAGE}seven-card/table.html",
    r".*:site/(templates/)?review": f"{_PAGE}review.html",
    r".*:(site/templates/changes|site/changes|editions/)": f"{_OTHER_HOUSE}changes.html",
    r".*:site/(scorm|output|templates/(launcher|front|imsmanifest))": f"{_COMMAND}site",
    r".*:site/serving": f"{_COMMAND}serve",
    r".*:(number|fault|catalog)\.": f"{_COMMAND}translate check",
    r".*:(cli/)?(audit|check|conform|exam|hand|odds|rules|school|serve|verify)": _COMMAND + r"\2",
    r".*:cli/site": f"{_COMMAND}site",
    r".*:(cli/translate|translation/)": f"{_COMMAND}translate",
    r".*:adapters/": f"{_COMMAND}conform",
    r".*:spec/|rules:.*:book\.": f"{_COMMAND}rules show",
    r".*:cli/|.*:language\.": f"{_COMMAND}--help",
    r"(steps|features):": f"{_COMMAND}check",
    r"(model|checks):": f"{_COMMAND}verify",
    r"(play|commands):": f"{_COMMAND}audit",
    r"sources:": f"{_OTHER_HOUSE}sources.html",
    r"glossary:": f"{_OTHER_HOUSE}glossary.html",
}


def place_of(catalog: str, id: str, clause: Clause | None, pages: PageMap, note: str = "") -> str:
    """The line of an entry's note. The page of its earlier `note` is kept while that is true."""
    named = re.search(rf"(?m)^{_PAGE}(\S+)$", note)
    if named and id in pages.pages.get(named[1], ()):
        return named[0]
    if page := pages.first_page.get(id):
        return _PAGE + page
    if page := shipped_page_map().first_page.get(id):
        return _OTHER_HOUSE + page
    if clause and clause.basis and not SLANG.fullmatch(id) and catalog in ("rules", "floor"):
        page = "floor" if clause.irregularity else "rules"
        return f"{_OTHER_HOUSE}{next(iter(clause.basis))}/{page}.html"
    source = _sources().get(id, "")
    for pattern, place in _ELSEWHERE.items():
        if found := re.match(pattern, f"{catalog}:{source}:{id}"):
            return found.expand(place)
    return _OTHER_HOUSE + _page_of_its_kin(id)


@cache
def _sources() -> dict[str, str]:
    return {message.id: path.as_posix() for path, message in reversed(written_in_code())}


def _kin(id: str) -> list[str]:
    """What an entry may share with others, closest first: its source file, or its id's start."""
    starts = [id.rsplit(".", dropped)[0] for dropped in range(1, id.count(".") + 1)]
    return [*starts[:-1], *filter(None, [_sources().get(id)]), *starts[-1:]]


def _page_of_its_kin(id: str) -> str:
    known = _pages_of_kin()
    return next((known[kin].most_common(1)[0][0] for kin in _kin(id) if kin in known), "index.html")


@cache
def _pages_of_kin() -> dict[str, Counter[str]]:
    found: dict[str, Counter[str]] = {}
    for id, page in sorted(shipped_page_map().first_page.items()):
        for kin in _kin(id):
            found.setdefault(kin, Counter())[page] += 1
    return found
