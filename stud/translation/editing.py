"""Changing single entries in a user's folder, and trying the changes before they are saved."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from polib import POEntry, POFile

from stud.errors import InputError
from stud.files.writing import scratch_folder, write_scratch
from stud.i18n.catalogs import LOCALES, Locales, catalogs_in
from stud.i18n.language import Language
from stud.i18n.po import (
    APPROVAL,
    PluralRule,
    approval,
    english_forms,
    forms_of,
    plural_header,
    plural_rule,
    read_catalog,
    rule_in,
    usual_plural_forms,
)
from stud.messages import Message
from stud.translation.check import Fault, faults_at
from stud.translation.extract import catalog_of, messages
from stud.translation.headers import empty_catalog, one_plural_header
from stud.translation.merge import forms_under, new_entry

OWN_FOLDER = Message("translate.where", "Give a folder of your own with --locales.")


@dataclass(frozen=True)
class Edit:
    forms: tuple[str, ...]  # in the order of `rule_of`
    approved: bool = False
    comments: tuple[str, ...] = ()  # to add


def rule_of(language: Language) -> PluralRule:
    """The plural rule of the language's topmost catalogs."""
    entries = (e for layer in language.locales.layers(language.code) for e in layer.values())
    first = next(entries, None)
    return first.rule if first else rule_in(usual_plural_forms(language.code), Path(language.code))


def wording(message: Message, language: Language) -> tuple[str, ...] | None:
    """The translation that readers see, in the order of `rule_of`."""
    if not (entry := language.locales.find(language.code, message)):
        return None
    if not message.plural:
        return entry.forms[:1]
    return tuple(forms_under(entry.forms, entry.rule, rule_of(language)))


def edited_texts(language: Language, edits: Mapping[str, Edit]) -> dict[Path, str]:
    """The new text of each catalog that changes. All else in it is as it is on the disk now."""
    code, rule = language.code, rule_of(language)
    folder = language.locales.roots[0] / code
    files = {path: read_catalog(path) for path in catalogs_in(folder)}
    header, changed = one_plural_header(code, files), set[Path]()
    standing: dict[str, list[tuple[Path, POEntry]]] = {}
    for path, entry in ((path, entry) for path, catalog in files.items() for entry in catalog):
        standing.setdefault(entry.msgctxt or "", []).append((path, entry))
    for id, edit in edits.items():
        if id not in standing:
            path = folder / f"{catalog_of(id)}.po"
            files.setdefault(path, empty_catalog(code, header)).append(entry := POEntry(msgctxt=id))
            standing[id] = [(path, entry)]
        for path, entry in standing[id]:
            forms = edit.forms
            if messages()[id].plural:
                forms = tuple(forms_under(forms, rule, plural_rule(files[path], path)))
            _change(entry, messages()[id], replace(edit, forms=forms))
            changed.add(path)
    return {path: _text_of(files[path], path) for path in sorted(changed)}


def _text_of(catalog: POFile, path: Path) -> str:
    if path.resolve().is_relative_to(LOCALES):  # through a link
        raise InputError(OWN_FOLDER, str(path))
    header = empty_catalog(path.parent.name, plural_header(catalog, path), like=catalog)
    catalog.metadata = header.metadata
    return str(catalog)


def _change(entry: POEntry, message: Message, edit: Edit) -> None:
    # An approval, or a doubt that was accepted, held only for the text as it was.
    lapsed = APPROVAL if forms_of(entry) == edit.forms else f"{APPROVAL}|accept:"
    comments = [line for line in entry.tcomment.splitlines() if not re.match(lapsed, line)]
    comments += edit.comments
    if edit.approved:
        comments.append(approval(english_forms(message), edit.forms))
    new = new_entry(message, list(edit.forms))
    for name in ("msgid", "msgid_plural", "msgstr", "msgstr_plural", "obsolete"):
        setattr(entry, name, getattr(new, name))
    entry.previous_msgid = entry.previous_msgid_plural = entry.previous_msgctxt = None
    entry.flags = [flag for flag in dict.fromkeys((*entry.flags, *new.flags)) if flag != "fuzzy"]
    entry.tcomment = "\n".join(dict.fromkeys(comments))


def faults_added(language: Language, texts: Mapping[Path, str], ids: Sequence[str]) -> list[Fault]:
    """The faults that the entries would have, and those that they would cause elsewhere."""
    with _trial(language, texts) as tried:
        found = faults_at(ids, tried)
    if all(fault.entry in ids for fault in found):
        return found
    before = {(fault.entry, fault.kind) for fault in faults_at(ids, language)}
    return [f for f in found if f.entry in ids or (f.entry, f.kind) not in before]


@contextmanager
def _trial(language: Language, texts: Mapping[Path, str]) -> Iterator[Language]:
    """The language as it would be with these catalogs, read from a copy of the user's folder."""
    root = language.locales.roots[0]
    with scratch_folder() as copy:
        for folder in (root / code for code in language.locales.codes):
            for path in (*catalogs_in(folder), *folder.glob("*.toml")):
                write_scratch(copy / folder.name / path.name, path.read_bytes())
        for path, text in texts.items():
            write_scratch(copy / path.relative_to(root), text)
        yield Language(language.code, locales=(tried := Locales(copy)))
        tried.forget()  # caches elsewhere keep the language itself
