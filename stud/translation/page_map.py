"""Which entries each page of a rule book's site says. `stud.site.survey` finds that out."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from stud.errors import InputError
from stud.files.reading import read_text
from stud.i18n.catalogs import LOCALES
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.translation.confused_terms import NUMBERS
from stud.translation.extract import messages

TEMPLATES = LOCALES / "templates"
PAGE_MAP = "pages.json"
EVERY_PAGE = "*"

# What staff read. A note names the first of these pages that has its entry.
_STAFF_PAGES = (
    r"glossary", r"[^/]+/floor", r"[^/]+/rules", r"(hands|lows)/index", r"[^/]+/card",
    r"[^/]+/pay-tables", r"[^/]+/course", r"[^/]+/drill-.+", r"[^/]+/deal", r"progress", r"exam",
    r"changes", r"index",
)  # fmt: skip


@dataclass(frozen=True)
class PageMap:
    said: Mapping[str, frozenset[str]]  # by page, apart from what is on `EVERY_PAGE`
    english: str = ""  # digests of what it was made from
    book: str = ""

    @cached_property
    def pages(self) -> dict[str, frozenset[str]]:
        """All the ids on each page, with the staff's pages first."""
        everywhere = self.said.get(EVERY_PAGE, frozenset())
        names = sorted(self.said.keys() - {EVERY_PAGE}, key=lambda page: (_rank(page), page))
        return {page: (self.said[page] | everywhere) & frozenset(messages()) for page in names}

    @cached_property
    def staff(self) -> frozenset[str]:
        """What staff read, with the lists of words that go with it."""
        read = {id for page, ids in self.pages.items() if is_for_staff(page) for id in ids}
        slang = {f"{id.removesuffix('.title')}.also" for id in read}
        return frozenset(read | (slang & messages().keys()) | {word.id for word in NUMBERS})

    @cached_property
    def first_page(self) -> dict[str, str]:
        return {id: page for page, ids in reversed(self.pages.items()) for id in ids}

    def as_json(self) -> str:
        pages = {page: " ".join(sorted(ids)) for page, ids in sorted(self.said.items())}
        data = {"english": self.english, "book": self.book, "pages": pages}
        return json.dumps(data, indent=0) + "\n"


def is_for_staff(page: str) -> bool:
    return _rank(page) < len(_STAFF_PAGES)


def _rank(page: str) -> int:
    fitting = (at for at, name in enumerate(_STAFF_PAGES) if re.fullmatch(rf"{name}\.html", page))
    return next(fitting, len(_STAFF_PAGES))


def english_digest() -> str:
    return _digest([(id, message.english) for id, message in messages().items()])


def book_digest(book: RuleBook) -> str:
    editions = (book, *book.earlier)
    return _digest([(b.built_in and b.id, b.own) for each in editions for b in each.lineage])


def _digest(data: object) -> str:
    return sha256(ascii(data).encode()).hexdigest()[:16]


def read_page_map(folder: Path) -> PageMap | None:
    """The map that is kept in a folder, unless it is missing or damaged."""
    try:
        data = json.loads(read_text(folder / PAGE_MAP))
        said = {page: frozenset(ids.split()) for page, ids in data["pages"].items()}
        return PageMap(said, data["english"], data["book"])
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


@cache
def shipped_page_map() -> PageMap:
    """The default rule book's."""
    if found := read_page_map(TEMPLATES):
        return found
    damaged = Message("translate.no-map", "This file is missing or damaged. Install stud again.")
    raise InputError(damaged, str(TEMPLATES / PAGE_MAP))
