"""Merging the English into a language's catalogs. Entries are matched by id, never by text."""

import re
from collections.abc import Container
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path

from polib import POEntry, POFile

from stud.errors import InputError
from stud.i18n.catalogs import catalogs_in
from stud.i18n.language import Language
from stud.i18n.po import (
    FOR_SEARCH,
    PluralRule,
    english_forms,
    english_of,
    forms_of,
    plural_rule,
    read_catalog,
    rule_in,
)
from stud.messages import PLACEHOLDER, Message
from stud.translation.extract import catalogs
from stud.translation.headers import empty_catalog, empty_template, one_plural_header
from stud.translation.notes import note_on
from stud.translation.page_map import PAGE_MAP, TEMPLATES, PageMap, shipped_page_map

TWICE = Message("fault.twice", "This entry is also translated, differently, at {place}.")
_ACCEPTED_MEANING = re.compile(r"(?m)^accept: (negation|opposite)$\n?")
_BRACES = "python-brace-format"  # so that editors check the placeholders too


@dataclass(frozen=True)
class Merge:
    """The merge into one language's folder. An overlay gets new entries only if asked to."""

    folder: Path
    under: Language | None  # what is said where this folder is silent
    fill: bool = False
    trim: bool = False
    pages: PageMap = field(default_factory=shipped_page_map)
    wanted: Container[str] | None = None  # if not every id. What has been worked on always stays

    def texts(self) -> dict[Path, str]:
        code = self.folder.name
        files = {path: read_catalog(path) for path in catalogs_in(self.folder)}
        header = one_plural_header(code, files)
        rule, earlier = rule_in(header, self.folder), _by_id(files)
        for path, entry in earlier.values():
            _renumber(entry, plural_rule(files[path], path), rule)
        merged = {path: empty_catalog(code, header, like=old) for path, old in files.items()}
        for name, its_messages in catalogs().items():
            for message in its_messages:
                was_in, old = earlier.pop(message.id, (None, None))
                # A file under a name of the user's own keeps its entries.
                is_own = was_in and was_in.stem not in catalogs()
                path = was_in if was_in and is_own else self.folder / f"{name}.po"
                if self._holds(message, old) and (new := self._entry(name, message, old, rule)):
                    if path not in merged:
                        merged[path] = empty_catalog(code, header)
                    merged[path].append(new)
        for path, old in earlier.values():
            if "".join(forms_of(old)) and not self.trim:
                old.obsolete, old.comment, old.occurrences = True, "", []
                merged[path].append(old)
        return {path: str(catalog) if len(catalog) else "" for path, catalog in merged.items()}

    def _holds(self, message: Message, old: POEntry | None) -> bool:
        if self.wanted is not None and message.id not in self.wanted:
            return bool(old and (old.tcomment or "".join(forms_of(old))))
        return bool(not self.under or self.fill or old)

    def _entry(
        self, name: str, message: Message, old: POEntry | None, rule: PluralRule
    ) -> POEntry | None:
        forms = list(forms_of(old)) if old else [""]
        if message.plural:
            forms += [""] * (rule.forms - len(forms))
        entry = new_entry(message, forms)
        entry.comment = note_on(name, message, self.pages, old.comment if old else "")
        if old:
            entry.tcomment = old.tcomment
            entry.flags[:0] = [flag for flag in old.flags if flag not in ("fuzzy", _BRACES)]
            if "".join(forms):
                _mark_if_changed(entry, old)
        if self.under:
            found = self.under.locales.find(self.under.code, message)
            inherited = found.forms if found else english_forms(message)
            if self.trim and not (entry.tcomment or ("".join(forms) and tuple(forms) != inherited)):
                return None
            entry.comment += f"\nIf left empty: {' / '.join(inherited)}"
        return entry


def new_entry(message: Message, forms: list[str]) -> POEntry:
    entry = POEntry(msgctxt=message.id, msgid=message.english)
    if message.plural:
        entry.msgid_plural, entry.msgstr_plural = message.plural, dict(enumerate(forms))
    else:
        entry.msgstr = " / ".join(filter(None, forms))
    entry.flags = [_BRACES] if PLACEHOLDER.search(message.english) else []
    return entry


def forms_under(forms: tuple[str, ...], was: PluralRule, now: PluralRule) -> list[str]:
    """The plural forms of one rule as another numbers them."""
    if was.choices == now.choices:
        return list(forms)
    old_form = dict(reversed(list(zip(now.choices, was.choices, strict=True))))
    return [dict(enumerate(forms)).get(old_form.get(at, -1), "") for at in range(now.forms)]


def _renumber(entry: POEntry, was: PluralRule, now: PluralRule) -> None:
    """A form for which the new rule has no place is kept in a comment."""
    if entry.msgid_plural:
        forms = forms_under(earlier := forms_of(entry), was, now)
        spare = (f"Another form: {form}" for form in earlier if form and form not in forms)
        entry.tcomment = "\n".join(filter(None, (entry.tcomment, *spare)))
        entry.msgstr_plural = dict(enumerate(forms))


def _mark_if_changed(entry: POEntry, old: POEntry) -> None:
    """A fuzzy entry is not shown. The English that it was translated from stays beside it."""
    kept = tuple(filter(None, (old.previous_msgid, old.previous_msgid_plural))) if old.fuzzy else ()
    translated_from = kept or english_of(old)
    if translated_from != english_of(entry) and not FOR_SEARCH.fullmatch(entry.msgctxt or ""):
        entry.previous_msgid, entry.previous_msgid_plural = (*translated_from, None)[:2]
        entry.flags.insert(0, "fuzzy")
        # The new English may be the very opposite, so its meaning is to be checked afresh.
        entry.tcomment = _ACCEPTED_MEANING.sub("", entry.tcomment).strip()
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


def template_texts(pages: PageMap) -> dict[Path, str]:
    """The shipped `.pot` files and page map. A template that is no longer needed has no text."""
    texts = dict.fromkeys(TEMPLATES.glob("*.pot"), "") | {TEMPLATES / PAGE_MAP: pages.as_json()}
    for name, its_messages in catalogs().items():
        path, template = TEMPLATES / f"{name}.pot", empty_template()
        notes = {e.msgctxt: e.comment for e in read_catalog(path)} if path.exists() else {}
        for message in its_messages:
            template.append(entry := new_entry(message, ["", ""]))
            entry.comment = note_on(name, message, pages, notes.get(message.id, ""))
        texts[path] = str(template)
    return texts
