"""Starting and updating a language's folder."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from stud.cases.features import FEATURES, shipped_features
from stud.errors import InputError
from stud.files.reading import read_text
from stud.files.writing import Outputs, head_of
from stud.i18n.catalogs import ABOUT, ALL, ENGLISH, LOCALES, STAFF, Locales, catalogs_in
from stud.i18n.language import Language
from stud.i18n.po import read_catalog
from stud.messages import Message
from stud.spec.book_file import DEFAULT_BOOK
from stud.spec.books import RuleBook, built_in_books
from stud.translation.extract import messages
from stud.translation.features import translate_feature
from stud.translation.headers import PROJECT
from stud.translation.merge import Merge, template_texts
from stud.translation.page_map import PAGE_MAP, PageMap, shipped_page_map
from stud.translation.word_lists import WORD_LISTS, empty_lists

_ABOUT = """# The language that says all that this one does not, if any.
base = "{base}"
model-translated = false
# Whether a native speaker has reviewed all of it. The site says so.
reviewed = false
"""


@dataclass(frozen=True)
class Audience:
    """Whom a language is for: everyone, or only the staff, and under which rule book."""

    scope: str = ALL
    pages: PageMap = field(default_factory=shipped_page_map)
    rules: str = ""  # as `language.toml` has it, and empty for the default book


def rules_key(book: RuleBook, folder: Path) -> str:
    """How a language's folder names a rule book. A relative path survives a move of both."""
    if not book.path:
        return "" if book.id == DEFAULT_BOOK else book.id
    try:
        return Path(os.path.relpath(book.path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return str(book.path.resolve())


def rules_named(key: str, folder: Path) -> str:
    return key if key in built_in_books() else os.path.normpath(folder.resolve() / key)


def under(code: str, locales: Locales) -> Language | None:
    """The translations that the language's topmost folder falls back on."""
    if code == ENGLISH or (locales.roots[1:] and (LOCALES / code).is_dir()):
        return Language(code)
    base = locales.about(code).base
    return Language(base, locales=locales) if base else None


def require_unstarted(folder: Path) -> None:
    if catalogs_in(folder):
        exists = Message("translate.exists", "This language has been started. Use update.")
        raise InputError(exists, str(folder))


def start(code: str, locales: Locales, audience: Audience | None = None) -> Path:
    """Create a language's folder. A second variety of a language is an overlay on the first."""
    require_unstarted(folder := locales.roots[0] / code)
    texts, audience = dict[Path, str](), audience or Audience()
    if code in locales.codes:
        laid_over = under(code, locales)
    else:
        kin = (other for other in locales.codes if other.split("_")[0] == code.split("_")[0])
        base = next((other for other in kin if not locales.about(other).base), "")
        laid_over = Language(base, locales=locales) if base else None
        texts[folder / ABOUT] = _ABOUT.format(base=base)
    texts |= _folder_texts(folder, laid_over, audience, texts.get(folder / ABOUT), fill=True)
    write_all(texts)
    _update_features(code, locales, laid_over)
    return folder


def update(
    code: str, locales: Locales, audience: Audience, fill: bool = False, trim: bool = False
) -> list[Path]:
    """Merge the English into the catalogs, and return the files that changed."""
    folder, laid_over = locales.roots[0] / code, under(code, locales)
    changed = write_all(_folder_texts(folder, laid_over, audience, None, fill, trim))
    return changed + _update_features(code, locales, laid_over)


def update_templates(pages: PageMap) -> list[Path]:
    """Only in a clone. The page map is written first, since the notes draw on it."""
    changed = write_all({LOCALES / "templates" / PAGE_MAP: pages.as_json()})
    shipped_page_map.cache_clear()
    return changed + write_all(template_texts(pages))


def _folder_texts(
    folder: Path,
    laid_over: Language | None,
    audience: Audience,
    about: str | None,
    fill: bool,
    trim: bool = False,
) -> dict[Path, str]:
    wanted = audience.pages.staff if audience.scope == STAFF else None
    texts = Merge(folder, laid_over, fill, trim, audience.pages, wanted).texts()
    texts[folder / PAGE_MAP] = audience.pages.as_json() if audience.rules else ""
    if not laid_over and not (folder / WORD_LISTS).exists():
        texts[folder / WORD_LISTS] = empty_lists()
    if about is None:
        about = read_text(folder / ABOUT) if (folder / ABOUT).is_file() else ""
    settled = _with_key(_with_key(about, "scope", audience.scope, ALL), "rules", audience.rules, "")
    return texts | ({folder / ABOUT: settled} if settled != about else {})


def _with_key(about: str, key: str, value: str, default: str) -> str:
    """The text of `language.toml` with one key set, and its comments as they were."""
    line = f"{key} = {json.dumps(value, ensure_ascii=False)}"
    given = re.compile(rf"""(?m)^[ \t]*["']?{key}["']?[ \t]*=[ \t]*("(\\.|[^"\\])*"|'[^']*')""")
    if given.search(about):
        return given.sub(lambda _: line, about)
    return about if value == default else f"{about.rstrip()}\n{line}\n".lstrip()


def _update_features(code: str, locales: Locales, laid_over: Language | None) -> list[Path]:
    """Only the project's own whole languages have feature files, made from their catalogs."""
    if locales.roots != [LOCALES] or laid_over:
        return []
    return write_all(feature_texts(Language(code, locales=Locales())))


def feature_texts(language: Language) -> dict[Path, str]:
    folder, english = FEATURES / language.code, shipped_features(Language(ENGLISH))
    gone = dict.fromkeys(filter(_is_ours, folder.glob("*.feature")), "")
    return gone | {folder / f.path.name: translate_feature(f, language) for f in english}


def write_all(texts: dict[Path, str]) -> list[Path]:
    """Write all the texts or none, and return the files that changed. No text removes a file."""
    with Outputs() as outputs:
        changed = [
            path
            for path, text in texts.items()
            if (not outputs.holds(path, text) if text else path.exists())
        ]
        for path in changed:
            outputs.folder(path.parent)
            outputs.claim(path, _is_ours)
            if texts[path]:
                outputs.write(path, texts[path])
            else:
                outputs.remove(path)
    return changed


def _is_ours(path: Path) -> bool:
    """Whether the file is one that we generated, or a catalog of this program's."""
    if path.name == ABOUT:
        return True
    if path.name == PAGE_MAP:
        return '"english"' in head_of(path)
    if path.suffix == ".feature":
        return f"features/{ENGLISH}/{path.name}" in head_of(path).partition("\n\n")[0]
    catalog = read_catalog(path)
    if catalog.metadata.get("Project-Id-Version") == PROJECT or not len(catalog):
        return True
    english = {message.english for message in messages().values()}
    if any(entry.msgctxt in messages() for entry in catalog):
        return True
    return all(entry.msgid in english for entry in catalog)  # typed without their ids
