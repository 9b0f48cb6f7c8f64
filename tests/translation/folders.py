"""A translator's folder, edited as an editor would."""

import re

import polib

from stud.i18n.catalogs import LOCALES

_HEBREW = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבגדהוזחטיכלמנסעפצקרשתךםןף")
_KEPT = re.compile(
    r"(\{\w+\}|--[a-z-]+|\b(?:10|[2-9TJQKA])(?:(?:-(?:10|[2-9TJQKA]))+|[cdhs])\b|\w?[♣♦♥♠])"
)


def entries(folder):
    return {
        e.msgctxt: e for path in folder.glob("*.po") for e in polib.pofile(path.read_text("utf-8"))
    }


def edit(folder, change):
    """`change` gets each entry, and the catalogs are saved as Poedit wraps them."""
    for path in folder.glob("*.po"):
        catalog = polib.pofile(path.read_text("utf-8"), wrapwidth=79)
        for entry in catalog:
            change(entry)
        path.write_text(str(catalog), encoding="utf-8")


def set_entries(folder, **by_id):
    """Each value is the translation, or the entry's fields."""

    def change(entry):
        fields = by_id.get(entry.msgctxt, {})
        vars(entry).update({"msgstr": fields} if isinstance(fields, str) else fields)

    edit(folder, change)


def borrow(folder, code, *ids):
    """A small catalog with some entries of a shipped language."""
    catalog, shipped = polib.POFile(), entries(LOCALES / code)
    catalog.extend(shipped[id] for id in ids)
    (folder / code).mkdir(parents=True, exist_ok=True)
    (folder / code / "mine.po").write_text(str(catalog), encoding="utf-8")
    return folder / code


def in_hebrew_letters(entry):
    """A pseudo-translation: it has no Latin letter of its own, and runs from the right."""

    def spelt(text):
        parts = _KEPT.split(text)
        return "".join(p if at % 2 else p.lower().translate(_HEBREW) for at, p in enumerate(parts))

    if entry.msgid_plural:
        entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, spelt(entry.msgid_plural))
    elif not entry.msgctxt.startswith("gherkin.") or entry.msgctxt == "gherkin.generated":
        entry.msgstr = spelt(entry.msgid)
