"""The sites that `stud serve` built last, kept so that a restart need not build them again.

Each is one ZIP file, named for a digest of everything that it was built from. A server unpacks a
copy for itself, so the cache may be changed or deleted at any time. Where it cannot be read or
written, the site is simply built.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path

from platformdirs import user_cache_path

from stud.errors import InputError
from stud.files.reading import DATA, ENCODING_VARIABLE, PACKAGE
from stud.files.writing import Outputs, make_private_folder, remove_scratch, unzip_scratch
from stud.i18n.catalogs import ABOUT, Locales, catalogs_in
from stud.i18n.language import Language
from stud.site.variant import Variant
from stud.spec.books import RuleBook

MOST_SITES = 4
SOURCES = (PACKAGE, DATA / "spec", DATA / "features", DATA / "locales", DATA / "docs" / "lessons")
# Some code and catalogs were read as the command started, up to this long before the digest.
START_UP_SECONDS = 10


class CachedSite:
    """The cache's entry for the site of one rule book in some languages."""

    def __init__(self, book: RuleBook, first: Language, variant: Variant) -> None:
        self.started = time.time() - START_UP_SECONDS
        self.locales = first.locales
        editions = (book, *book.earlier)
        self.settings = (
            # The house files as they were loaded, whatever has become of them since.
            [(b.source, b.own, b.logo and b.logo.data) for e in editions for b in e.lineage],
            [language.code for language in (first, *variant.languages)],
            replace(variant, languages=()),
            first.locales.codes,
            first.locales.roots,
            os.environ.get(ENCODING_VARIABLE),
        )
        root = Path(os.environ.get("STUD_CACHE") or user_cache_path())
        self.folder, self.name = root / "stud-sites", self._current_name()

    def restore(self, site: Path) -> bool:
        """Fill the empty folder `site` from the cache. Returns whether that was possible."""
        # A damaged archive raises errors of many kinds, and each means the same here.
        with suppress(Exception):
            make_private_folder(self.folder)
            os.utime(self.folder / self.name)  # the least recently used site is dropped first
            unzip_scratch(self.folder / self.name, site)
            return True
        return False

    def store(self, site: Path) -> None:
        """Keep the finished site, unless an input changed while it was being built."""
        with suppress(OSError, InputError):
            edited = (path.stat().st_mtime for path in _input_files(self.locales))
            if any(self.started < when <= time.time() for when in edited):
                return
            if self._current_name() != self.name:
                return
            make_private_folder(self.folder)
            # This also clears away, in time, the draft of a server that was killed as it wrote.
            for old in sorted(self.folder.iterdir(), key=os.path.getmtime)[: 1 - MOST_SITES]:
                remove_scratch(old)
            with Outputs() as outputs:
                outputs.claim(self.folder / self.name, is_ours=lambda _: True)
                outputs.write_zip(self.folder / self.name, site)

    def _current_name(self) -> str:
        files = [(path, sha256(path.read_bytes()).digest()) for path in _input_files(self.locales)]
        libraries = sorted(f"{library.name} {library.version}" for library in distributions())
        inputs = ascii((self.settings, files, libraries, sys.version))
        return f"{sha256(inputs.encode()).hexdigest()}.zip"


def _input_files(locales: Locales) -> list[Path]:
    """The package's code and data, and the user's own catalogs."""
    paths = [path for source in SOURCES for path in _files_under(source)]
    for folder in (root / code for root in locales.roots for code in locales.codes):
        paths += [folder / ABOUT, *catalogs_in(folder)]
    return sorted(filter(Path.is_file, set(paths)))


def _files_under(source: Path) -> Iterator[Path]:
    for folder, _, names in os.walk(source, followlinks=True):
        if Path(folder).name != "__pycache__":
            yield from (Path(folder, name) for name in names)
