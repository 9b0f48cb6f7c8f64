"""Reading one gettext catalog, however an editor has saved it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import c2py
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from stud.errors import InputError
from stud.files.reading import read_text
from stud.i18n.entry_checks import differences
from stud.messages import PLACEHOLDER, Message

if TYPE_CHECKING:
    from polib import POEntry, POFile

# Lists of a language's own words, which are no translation. Those for the search are optional.
FOR_SEARCH = re.compile(r"search\.(?:asked|word)\..*")
SLANG = re.compile(rf"(?:term|clause)\..*\.also|{FOR_SEARCH.pattern}")
APPROVAL = "reviewed: "
_COUNTS_TRIED = 200
_FORMS = Message("fault.plural", "Plural forms needed: {most}. Given: {number}.")


@dataclass(frozen=True)
class PluralRule:
    forms: int
    form_for: Callable[[int], int]

    @cached_property
    def choices(self) -> tuple[int, ...]:
        """The form for each count. Two rules that are only worded differently have the same."""
        return tuple(map(self.form_for, (*range(_COUNTS_TRIED), 10**6)))

    def counts(self, form: int) -> list[int]:
        return [count for count in range(_COUNTS_TRIED) if self.form_for(count) == form]


@dataclass(frozen=True)
class CatalogEntry:
    id: str
    english: tuple[str, ...]
    forms: tuple[str, ...]
    fuzzy: bool
    comment: str  # the translator's
    rule: PluralRule
    place: str

    def is_stale(self, message: Message) -> bool:
        changed = self.english != english_forms(message) and not FOR_SEARCH.fullmatch(self.id)
        return self.fuzzy or changed

    @property
    def accepted(self) -> list[str]:
        """The comments by which a translator has accepted a doubt of `check`."""
        return re.findall("accept:.*", self.comment)

    @property
    def is_approved(self) -> bool:
        """Whether a person has approved this very translation of this very English."""
        return APPROVAL in self.comment and approval(self.english, self.forms) in self.comment

    @cached_property
    def faults(self) -> list[Message]:
        needed = self.rule.forms if self.english[1:] else 1
        if (given := sum(bool(form.strip()) for form in self.forms[:needed])) < needed:
            return [_FORMS.given(most=needed, number=given)]
        return list(dict.fromkeys(f for at in range(needed) for f in self._differences(at)))

    def _differences(self, at: int) -> list[Message]:
        if SLANG.fullmatch(self.id):
            found = PLACEHOLDER.finditer(self.forms[at])
            return list(differences("", " ".join(name[0] for name in found)))
        allowed = list(self.english)
        if self.english[1:]:
            # A form that stands for one number alone may say it in a word.
            one_number = len(self.rule.counts(at)) == 1
            allowed = [allowed[1], *[allowed[0], allowed[1].replace("{count}", "")] * one_number]
        return min((list(differences(text, self.forms[at])) for text in allowed), key=len)

    def form(self, count: object) -> str:
        plural = self.english[1:] and isinstance(count, int)
        return self.forms[self.rule.form_for(count) if plural else 0]  # type: ignore[arg-type]


def approval(english: Sequence[str], forms: Sequence[str]) -> str:
    """The comment that approves a translation. It no longer fits once either text changes."""
    texts = "\n".join((*english, "", *forms))
    return APPROVAL + sha256(texts.encode()).hexdigest()[:8]


def english_forms(message: Message) -> tuple[str, ...]:
    return (message.english, message.plural) if message.plural else (message.english,)


def english_of(entry: "POEntry") -> tuple[str, ...]:
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)


def forms_of(entry: "POEntry") -> tuple[str, ...]:
    plurals = entry.msgstr_plural
    return (
        tuple(plurals.get(n, "") for n in range(max(plurals) + 1)) if plurals else (entry.msgstr,)
    )


def read_catalog(path: Path, notes: bool = True) -> "POFile":
    import polib  # here, so that English output starts without it

    # polib also breaks lines at characters that may stand in a text.
    text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", read_text(path, keep_spaces=True))
    for number, line in enumerate(text.split("\n"), 1):
        # polib would drop the last character of a text whose quote is never closed.
        if not re.fullmatch(r'\s*(?:#.*|(?:msg[\w\[\]]+\s+)?"(?:[^"\\]|\\.)*")?\s*', line):
            raise _unreadable(path, number)
    try:
        catalog = polib.pofile(
            (text if notes else re.sub(r"(?m)^#\..*", "", text)) + "\n", wrapwidth=0
        )
    except (OSError, ValueError) as error:
        found = re.search(r"line (\d+)", str(error))
        raise _unreadable(path, int(found[1]) if found else 1) from None
    if catalog.header and len(catalog) and not catalog.metadata:
        # With no header, polib takes the first entry's comment for the file's.
        catalog[0].tcomment = "\n".join(filter(None, (catalog.header, catalog[0].tcomment)))
        catalog.header = ""
    return catalog


def _unreadable(path: Path, line: int) -> InputError:
    problem = Message("catalog.syntax", "This line does not fit a .po file. Check its quotes.")
    return InputError(problem, f"{path}:{line}")


@cache
def usual_plural_forms(code: str) -> str:
    from babel.messages.plurals import get_plural

    usual = get_plural(code)
    # The Romance languages have a form for round millions, which no sentence here counts.
    if "1000000" in usual.plural_expr and usual.num_plurals == 3:
        return f"nplurals=2; plural=({'n != 1' if c2py(usual.plural_expr)(0) else 'n > 1'});"
    return usual.plural_forms


def plural_rule(catalog: "POFile", path: Path) -> PluralRule:
    return rule_in(plural_header(catalog, path), path)


def plural_header(catalog: "POFile", path: Path) -> str:
    return catalog.metadata.get("Plural-Forms") or usual_plural_forms(path.parent.name)


@cache
def rule_in(header: str, path: Path) -> PluralRule:
    try:
        ((forms, expression),) = re.findall(r"nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;]+)", header)
        rule = PluralRule(int(forms), c2py(expression))
        if {*rule.choices} <= {*range(rule.forms)}:
            return rule
    except (ValueError, ArithmeticError):
        pass
    problem = Message("catalog.plural-forms", "“Plural-Forms” is no rule. The usual one is: {text}")
    raise InputError(problem.given(text=usual_plural_forms(path.parent.name)), str(path))


def entries_in(path: Path) -> Iterator[CatalogEntry]:
    """The catalog's entries that have a translation."""
    catalog = read_catalog(path, notes=False)
    rule = plural_rule(catalog, path)
    for entry in catalog:
        if not entry.obsolete and "".join(forms := forms_of(entry)).strip():
            id, place = entry.msgctxt or "", f"{path}:{entry.linenum}"
            yield CatalogEntry(
                id, english_of(entry), forms, entry.fuzzy, entry.tcomment, rule, place
            )
