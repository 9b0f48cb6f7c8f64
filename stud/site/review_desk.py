"""What a reviewer can do: open the entries behind a page's text, and correct or approve one."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Any

from stud.errors import InputError
from stud.i18n.catalogs import Locales, catalogs_in
from stud.i18n.language import Language
from stud.i18n.po import english_forms
from stud.messages import PLACEHOLDER, Message
from stud.site.review_sentences import SentenceFinder
from stud.translation.check import DOUBTS
from stud.translation.editing import Edit, edited_texts, faults_added, rule_of, wording
from stud.translation.extract import messages
from stud.translation.notes import placeholders
from stud.translation.page_map import read_page_map, shipped_page_map
from stud.translation.update import write_all

_CHANGED = Message(
    "review.changed", "Someone else has changed this entry. Here is its text as it is now."
)
_EMPTY = Message("review.empty", "Type the translation first.")
_UNKNOWN = Message("review.unknown", "This entry cannot be reviewed. Load the page again.")
_SAMPLE_COUNTS = 3


class Desk:
    """One language of a user's folder. It sees what other programs save there too."""

    def __init__(self, served: Language) -> None:
        self.folder = served.locales.roots[0] / served.code
        self.finder, self._language, self._read = SentenceFinder(), served, object()
        self.finder.learn(served)
        self.pages = (read_page_map(self.folder) or shipped_page_map()).pages

    @property
    def language(self) -> Language:
        """The language as its files are now."""
        code, locales = self._language.code, self._language.locales
        paths = (path for folder in locales.folders(code) for path in catalogs_in(folder))
        if (
            stamp := [(path, path.read_bytes()) for path in filter(self._is_own, paths)]
        ) != self._read:
            self.finder.learn(language := Language(code, locales=Locales(locales.folder)))
            self._language, self._read = language, stamp
            locales.forget()  # which frees it, and has the server's own read its files again
        return self._language

    def _is_own(self, path: Path) -> bool:
        return path.parent.parent == self.folder.parent

    def open(self, page: str, texts: list[str]) -> list[dict[str, Any]]:
        """The entries in some of a page's text, each with the places where it stands."""
        language, entries = self.language, dict[str, dict[str, Any]]()
        for found in self.finder.find(texts, self.pages.get(page, ())):
            if (id := found.wording.id) not in entries:
                entries[id] = _entry(messages()[id], language) | {"places": []}
            text = texts[found.text]
            # JavaScript counts in units of UTF-16.
            spans = [[len(text[:n].encode("utf-16-le")) // 2 for n in span] for span in found.spans]
            was = {"form": found.wording.form, "template": found.wording.template}
            entries[id]["places"].append(was | {"text": found.text, "spans": spans})
        return list(entries.values())

    def approve(self, id: str, forms: list[str], version: str, accept: list[str]) -> dict[str, Any]:
        """Save and approve a translation, unless it has a fault or an unaccepted doubt."""
        language, message = self.language, messages().get(id)
        if not message or len(forms) != (rule_of(language).forms if message.plural else 1):
            raise InputError(_UNKNOWN)
        if version != _version(message, language):
            return {"saved": False, "problems": [_CHANGED], "entry": _entry(message, language)}
        typed = tuple(re.sub(r"\s*[\n\r\v\f\x85\u2028\u2029]\s*", " ", f).strip() for f in forms)
        if not all(typed):
            return {"saved": False, "problems": [_EMPTY]}
        accepted = [f"accept: {kind}" for kind in DOUBTS if kind in accept]
        if typed == wording(message, language) and (
            entry := language.locales.find(language.code, message)
        ):
            accepted += entry.accepted
        texts = edited_texts(language, {id: Edit(typed, True, tuple(accepted))})
        if faults := faults_added(language, texts, [id]):
            kinds = sorted({fault.kind for fault in faults})
            problems = list(dict.fromkeys(fault.problem for fault in faults))
            doubts = kinds if {*kinds} <= {*DOUBTS} else []
            return {"saved": False, "problems": problems, "doubts": doubts}
        # Checking takes a moment, in which an editor may have saved: start from the disk again.
        if version != _version(message, language := self.language):
            return {"saved": False, "problems": [_CHANGED], "entry": _entry(message, language)}
        write_all(edited_texts(language, {id: Edit(typed, True, tuple(accepted))}))
        corrected = typed != wording(message, language)
        return {"saved": True, "corrected": corrected, "entry": _entry(message, self.language)}


def _version(message: Message, language: Language) -> str:
    tried = [entry.forms for entry in language.locales.tries(language.code, message)]
    return sha256(ascii(tried).encode()).hexdigest()[:16]


def _entry(message: Message, language: Language) -> dict[str, Any]:
    rule, entry = rule_of(language), language.locales.find(language.code, message)
    needed = rule.forms if message.plural else 1
    # An out-of-date translation is not shown on the site, but is a good start.
    unshown = [e.forms for e in language.locales.tries(language.code, message)]
    start = next((forms for forms in unshown if len(forms) == needed), ("",) * needed)
    names = dict.fromkeys(PLACEHOLDER.findall(english_forms(message)[-1]))
    return {
        "id": message.id,
        "english": english_forms(message),
        "forms": wording(message, language) or start,
        "counts": [rule.counts(at)[:_SAMPLE_COUNTS] for at in range(needed) if message.plural],
        "placeholders": [f"{{{n}}}: {placeholders()[n][0]}" for n in names if n in placeholders()],
        "state": "untranslated" if not entry else "approved" if entry.is_approved else "unreviewed",
        "version": _version(message, language),
    }
