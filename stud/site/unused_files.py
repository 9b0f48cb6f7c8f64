"""Taking out of a built language what no reader needs."""

import html
import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from stud.files.writing import files_in, remove_scratch, write_scratch

# What MkDocs writes for a site whose address is known.
_NEED_AN_ADDRESS = ("404.html", "sitemap.xml", "sitemap.xml.gz")
_LINK = re.compile(r' (?:src|href)="([^"]+)')
# A file's name at the end of a string or of a url().
_NAMED = re.compile(r"""["'(/]([\w.-]+\.\w+)["')]""")
_COMMENT_LINE = re.compile(r"^\s*(?://|/\*\*|\*\s).*", re.MULTILINE)
_INDENTATION = re.compile(r"\n[ \n]+")
_SOURCE_MAP = re.compile(r"/[/*]# sourceMappingURL=\S+(?: \*/)?\s*\Z")


def linked_from(page: Path) -> set[Path]:
    """The files that a page loads or links to."""
    links = set(_LINK.findall(page.read_text(encoding="utf-8")))
    paths = {unquote(urlsplit(html.unescape(link)).path) for link in links} - {""}
    return {Path(os.path.normpath(page.parent / path)) for path in paths}


def remove_unused(site: Path) -> None:
    """Remove the assets that no page reaches. A script draws any card, so the cards all stay."""
    for name in _NEED_AN_ADDRESS:
        remove_scratch(site / name)
    assets = site / "assets"
    unused = {assets / name for name in files_in(assets) if not name.startswith("cards/")}
    reached = unused & {path for page in site.rglob("*.html") for path in linked_from(page)}
    while reached:
        unused -= reached
        names = {name for path in reached for name in _names_in(path)}
        for path in reached:
            _drop_source_map(path)
        reached = {path for path in unused if path.name in names}
    for path in unused:
        remove_scratch(path)


def remove_indentation(site: Path) -> None:
    """Take the theme's indentation, which is half of a short page, from around each article."""
    for page in site.rglob("*.html"):
        before, start, rest = page.read_text(encoding="utf-8").partition("<article")
        article, end, after = rest.rpartition("</article>")
        parts = (_INDENTATION.sub("\n", before), start, article, end, _INDENTATION.sub("\n", after))
        write_scratch(page, "".join(parts))


def _names_in(path: Path) -> list[str]:
    if path.suffix not in (".js", ".css"):
        return []
    return _NAMED.findall(_COMMENT_LINE.sub("", path.read_text(encoding="utf-8")))


def _drop_source_map(path: Path) -> None:
    if path.name.endswith((".min.js", ".min.css")):
        write_scratch(path, _SOURCE_MAP.sub("", path.read_text(encoding="utf-8")))
