"""Merging the English into a language's catalogs, by message id and never by likeness."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from polib import POEntry, POFile

from stud.cases.features import FEATURES, shipped_features
from stud.errors import InputError
from stud.i18n.catalogs import ABOUT, ENGLISH, LOCALES, Locales, catalogs_in
from stud.i18n.language import Language
from stud.i18n.po import (
    english_forms,
    english_of,
    forms_of,
    plural_rule,
    read_catalog,
    usual_plural_forms,
)
from stud.messages import PLACEHOLDER, Message
from stud.translation.extract import catalogs
from stud.translation.features import translate_feature
from stud.translation.notes import note_on

TWICE = Message("fault.twice", "This entry is also translated, differently, at {place}.")
_NOT_KEPT = ("fuzzy", "python-brace-format")
_ABOUT = """# The language that says all that this one does not, if any.
base = "{base}"
model-translated = false
# Whether a native speaker has reviewed it. The site says so.
reviewed = false
"""


@dataclass(frozen=True)
class Merge:
    """One language's folder. An overlay gets no new entries, unless it is to be filled."""

    folder: Path
    under: Language | None  # what is said where this folder is silent
    fill: bool = False
    trim: bool = False

    def texts(self) -> dict[Path, str]:
        files = {path: read_catalog(path) for path in catalogs_in(self.folder)}
        for path, catalog in files.items():
            plural_rule(catalog, path)  # so that a false rule stops the update
        earlier = _by_id(files)
        merged = {path: self._empty(path, like=old) for path, old in files.items()}
        for name, messages in catalogs().items():
            for message in messages:
                was_in, old = earlier.pop(message.id, (None, None))
                # A file under a name of the user's own keeps its entries.
                path = (
                    was_in
                    if was_in and was_in.stem not in catalogs()
                    else self.folder / f"{name}.po"
                )
                if not self.under or self.fill or old:
                    catalog = merged[path] if path in merged else self._empty(path)
                    if entry := self._entry(name, message, old, catalog, path):
                        merged.setdefault(path, catalog).append(entry)
        for path, old in earlier.values():
            if "".join(forms_of(old)) and not self.trim:
                old.obsolete, old.comment, old.occurrences = True, "", []
                merged[path].append(old)
        return {path: str(catalog) if len(catalog) else "" for path, catalog in merged.items()}

    def _empty(self, path: Path, like: POFile | None = None) -> POFile:
        catalog, code = POFile(wrapwidth=0), self.folder.name
        own = like.metadata if like is not None else {}
        catalog.header = like.header if like is not None else ""
        catalog.metadata = {
            "Project-Id-Version": "stud-rules",
            "Language": code,
            "MIME-Version": "1.0",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": usual_plural_forms(code),
            **own,
            "Content-Type": "text/plain; charset=UTF-8",
        }
        return catalog

    def _entry(
        self, name: str, message: Message, old: POEntry | None, catalog: POFile, path: Path
    ) -> POEntry | None:
        entry = POEntry(msgctxt=message.id, msgid=message.english, comment=note_on(name, message))
        forms = list(forms_of(old)) if old else [""]
        if message.plural:
            forms += [""] * (plural_rule(catalog, path).forms - len(forms))
            entry.msgid_plural, entry.msgstr_plural = message.plural, dict(enumerate(forms))
        else:
            entry.msgstr = " / ".join(filter(None, forms))
        if old:
            entry.tcomment, entry.flags = old.tcomment, [f for f in old.flags if f not in _NOT_KEPT]
            if "".join(forms):
                _mark_if_changed(entry, old)
        if PLACEHOLDER.search(message.english):
            entry.flags.append("python-brace-format")  # so that editors check them too
        if self.under:
            found = self.under.locales.find(self.under.code, message)
            inherited = found.forms if found else english_forms(message)
            if self.trim and not (entry.tcomment or ("".join(forms) and tuple(forms) != inherited)):
                return None
            entry.comment += f"\nIf left empty: {' / '.join(inherited)}"
        return entry


def _mark_if_changed(entry: POEntry, old: POEntry) -> None:
    """A fuzzy entry is not shown. The English that it was translated from stays beside it."""
    kept = tuple(filter(None, (old.previous_msgid, old.previous_msgid_plural))) if old.fuzzy else ()
    translated_from = kept or english_of(old)
    if translated_from != english_of(entry):
        entry.previous_msgid, entry.previous_msgid_plural = (*translated_from, None)[:2]
        entry.flags.insert(0, "fuzzy")
    elif old.fuzzy and english_of(old) == english_of(entry):
        entry.flags.insert(0, "fuzzy")


def _by_id(files: dict[Path, POFile]) -> dict[str, tuple[Path, POEntry]]:
    found: dict[str, tuple[Path, POEntry]] = {}
    for path, entry in ((path, entry) for path, catalog in files.items() for entry in catalog):
        id, translated = entry.msgctxt or f"?{entry.msgid}", "".join(forms_of(entry))
        if id in found and "".join(forms_of(other := found[id][1])):
            if translated and forms_of(entry) != forms_of(other):
                place = f"{found[id][0]}:{other.linenum}"
                raise InputError(TWICE.given(place=place), f"{path}:{entry.linenum}")
        else:
            found[id] = path, copy(entry)
    return found


def under(code: str, locales: Locales) -> Language | None:
    """What the language's folder in the topmost root is laid over."""
    if code == ENGLISH or (locales.roots[1:] and (LOCALES / code).is_dir()):
        return Language(code)
    base = locales.about(code).base
    return Language(base, locales=locales) if base else None


def start(code: str, locales: Locales) -> Path:
    """A second variety of a language starts as an overlay on the first."""
    folder = locales.roots[0] / code
    if catalogs_in(folder):
        exists = Message("translate.exists", "This language has been started. Use update.")
        raise InputError(exists, str(folder))
    folder.mkdir(parents=True, exist_ok=True)
    if code not in locales.codes:
        kin = (other for other in locales.codes if other.split("_")[0] == code.split("_")[0])
        base = next((other for other in kin if not locales.about(other).base), "")
        (folder / ABOUT).write_bytes(_ABOUT.format(base=base).encode())
    update(code, Locales(locales.folder), fill=True)
    return folder


def update(code: str, locales: Locales, fill: bool = False, trim: bool = False) -> list[Path]:
    """The files that changed."""
    folder, laid_over = locales.roots[0] / code, under(code, locales)
    changed = list(_written(Merge(folder, laid_over, fill, trim).texts()))
    if locales.roots == [LOCALES] and not laid_over:
        changed += _written(feature_texts(Language(code, locales=Locales())))
    return changed


def feature_texts(language: Language) -> dict[Path, str]:
    folder, english = FEATURES / language.code, shipped_features(Language(ENGLISH))
    gone = dict.fromkeys(folder.glob("*.feature"), "")
    return gone | {folder / f.path.name: translate_feature(f, language) for f in english}


def _written(texts: dict[Path, str]) -> Iterator[Path]:
    """All are written aside first, so that a full disk cannot cost an entry that changes files."""
    changed = {
        path: text
        for path, text in texts.items()
        if (path.read_bytes() if path.exists() else b"") != text.encode()
    }
    for path in (path for path, text in changed.items() if text):
        path.parent.mkdir(exist_ok=True)
        path.with_name(f".{path.name}").write_bytes(changed[path].encode())
    for path, text in changed.items():
        if text:
            path.with_name(f".{path.name}").replace(path)
        else:
            path.unlink()
        yield path
