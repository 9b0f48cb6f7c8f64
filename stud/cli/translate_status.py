"""`stud translate status`: how far each language has come, by catalog and by page."""

from dataclasses import asdict

from stud.cli.console import Console, ExitStatus
from stud.cli.translate_audience import audience_of
from stud.i18n.catalogs import STAFF
from stud.i18n.language import Language
from stud.messages import Message
from stud.translation.extract import catalogs, messages
from stud.translation.page_map import is_for_staff
from stud.translation.provenance import provenance
from stud.translation.status import Count, count, required

_NEAREST_PAGES = 5
_ENTRIES = Message("translate.count", "Translated: {translated} of {total}. Stale: {stale}.")
_WORDS = Message("translate.words", "Words translated: {translated} of {total}.")
_FOR_STAFF = Message("translate.for-staff", "It is for staff. The whole has {number} words.")
_COMPLETE = Message("translate.complete", "Complete pages: {number} of {total}.")
_TO_GO = Message("translate.to-go", "Words to go: {number}.")


def show_status(languages: list[Language], console: Console, rules: str | None) -> ExitStatus:
    report = {}
    for language in languages:
        audience = audience_of(language, console, None, rules)
        for_staff, everything = audience.scope == STAFF, count(required(), language)
        wanted = audience.pages.staff if for_staff else messages().keys()
        whole = count((m for m in required() if m.id in wanted), language)
        held = {name: [m for m in each if m.id in wanted] for name, each in catalogs().items()}
        parts = {name: count(each, language) for name, each in held.items() if each}
        pages = {
            page: count((messages()[id] for id in ids), language)
            for page, ids in audience.pages.pages.items()
            if not for_staff or is_for_staff(page)
        }
        report[language.code] = {
            **asdict(whole),
            **asdict(language.about),
            "words_in_all": everything.words,
            "catalogs": {name: asdict(part) for name, part in parts.items()},
            "pages": {name: asdict(p) | {"complete": p.complete} for name, p in pages.items()},
        }
        if not console.json:
            extent = [_FOR_STAFF.given(number=everything.words)] if for_staff else []
            said = (*_counts(whole), *extent, *provenance(language))
            console.say(" ".join(map(console.line, said)), f"{language.code} ({language.name})")
            for name, part in parts.items():
                console.say(" ".join(map(console.line, _counts(part))), f"  {name}.po")
            _show_pages(pages, console)
    if console.json:
        console.emit(report)
    return ExitStatus.ALL_WELL


def _counts(found: Count) -> tuple[Message, Message]:
    words = _WORDS.given(translated=found.words_translated, total=found.words)
    return _ENTRIES.given(**asdict(found)), words


def _show_pages(pages: dict[str, Count], console: Console) -> None:
    """The complete pages, unless all are, and those that are nearest to it."""
    complete = [page for page, found in pages.items() if found.complete]
    console.say("  " + console.line(_COMPLETE.given(number=len(complete), total=len(pages))))
    if len(complete) == len(pages):
        return
    if complete:
        console.say("    " + " ".join(complete))
    left = sorted(
        (p.words - p.words_translated, name) for name, p in pages.items() if not p.complete
    )
    for words, page in left[:_NEAREST_PAGES]:
        console.say(_TO_GO.given(number=words), f"    {page}")
