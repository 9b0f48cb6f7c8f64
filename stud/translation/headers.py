"""A catalog's header, which `msgfmt -c` accepts without a warning."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from polib import POFile

from stud.i18n.catalogs import ENGLISH
from stud.i18n.po import plural_header, plural_rule, usual_plural_forms

PROJECT = "stud-rules"
# What gettext's and Babel's templates leave for a person to fill in.
_UNFILLED = re.compile(r"(PROJECT|PACKAGE) VERSION|YEAR-MO-DA|EMAIL@ADDRESS|LL@li\.org|^$")


def empty_catalog(code: str, plural_forms: str | None, like: POFile | None = None) -> POFile:
    """A catalog with no entries. It keeps what an editor has put in the header of `like`."""
    catalog = POFile(wrapwidth=0)
    own = like.metadata if like is not None else {}
    catalog.header = like.header if like is not None else ""
    catalog.metadata = {
        "Project-Id-Version": PROJECT,
        "PO-Revision-Date": "1970-01-01 00:00+0000",  # until an editor sets it
        "Last-Translator": "none",
        "Language-Team": "none",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        **{field: value for field, value in own.items() if not _UNFILLED.search(value)},
        "Content-Type": "text/plain; charset=UTF-8",
        **({"Plural-Forms": plural_forms} if plural_forms else {}),
    }
    return catalog


def empty_template() -> POFile:
    return empty_catalog(ENGLISH, None)


def one_plural_header(code: str, files: Mapping[Path, POFile]) -> str:
    """The header that most of a language's catalogs have. In a tie, the usual one is preferred."""
    for path, catalog in files.items():
        plural_rule(catalog, path)  # raises for a false rule
    usual = usual_plural_forms(code)
    headers = Counter(plural_header(catalog, path) for path, catalog in files.items())
    return max(headers, key=lambda header: (headers[header], header == usual), default=usual)
