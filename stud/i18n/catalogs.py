"""The gettext catalogs in `locales/`: a folder a language, with entries keyed by message id."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from gettext import c2py

from stud.files import DATA, read_text
from stud.messages import PLACEHOLDER, Message

LOCALES = DATA / "locales"
ENGLISH = "en"


@dataclass(frozen=True)
class Entry:
    english: tuple[str, ...]
    forms: tuple[str, ...]
    plural_form: Callable[[int], int]

    def translating(self, message: Message) -> str | None:
        """None if the English has changed since, so that stale text never teaches an old rule."""
        if self.english != english_forms(message):
            return None
        count = message.values.get("count")
        form = self.forms[
            self.plural_form(count) if message.plural and isinstance(count, int) else 0
        ]
        allowed = PLACEHOLDER.findall(" ".join(self.english))
        return form if set(PLACEHOLDER.findall(form)) <= set(allowed) else None


def english_forms(message: Message) -> tuple[str, ...]:
    return (message.english, message.plural) if message.plural else (message.english,)


@cache
def language_codes() -> list[str]:
    return [ENGLISH, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")})]


@cache
def entries(code: str) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for path in sorted((LOCALES / code).glob("*.po")):
        # Imported here, so that English output starts without Babel.
        from babel.messages.pofile import read_po

        catalog = read_po(io.StringIO(read_text(path)))
        plural_form = c2py(catalog.plural_expr)
        for entry in catalog:
            forms = as_tuple(entry.string)
            if entry.context and all(forms) and not entry.fuzzy:
                found[entry.context] = Entry(as_tuple(entry.id), forms, plural_form)
    return found


def as_tuple(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
