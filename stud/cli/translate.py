"""`stud translate`: starts, updates, counts and checks translations, and changes a word."""

from collections.abc import Sequence
from dataclasses import asdict

from stud.cli.console import Console, ExitStatus, in_english
from stud.cli.translate_audience import audience_of, page_map_of
from stud.cli.translate_status import show_status
from stud.cli.usage import USAGE, Option, Words, require_action
from stud.errors import InputError
from stud.files.reading import INSTALLED
from stud.i18n.catalogs import ENGLISH, LOCALES, NO_SUCH_CODE, SCOPES, Locales, known_code
from stud.i18n.language import Language, language_named
from stud.messages import Message
from stud.spec.books import load_rules
from stud.translation.check import DOUBTS, faults
from stud.translation.editing import OWN_FOLDER
from stud.translation.own_word import change_word
from stud.translation.update import require_unstarted, start, update, update_templates
from stud.translation.word_lists import NOT, WORD_LISTS, word_lists

_USAGES = {
    "init": "stud translate init LANG [--for staff]",
    "update": "stud translate update [LANG...] [--for staff|all] [--fill] [--trim]",
    "status": "stud translate status [LANG...]",
    "check": "stud translate check [LANG...]",
    "word": "stud translate word LANG OLD NEW",
}
_NOT_STARTED = Message("translate.missing", "The language is not here. Start it with init.")


def run(
    console: Console,
    rules: str | None,
    words: Sequence[str],
    fill: bool,
    trim: bool,
    **keywords: str | None,  # `for`, which Python keeps for itself
) -> ExitStatus:
    name, *words = words
    require_action(name, _USAGES)
    locales, scope = console.language.locales, keywords["for"]
    if name != "update" and (fill or trim or (scope and name != "init")):
        raise InputError(USAGE.given(usage=_USAGES["update"]))
    if len(words) != {"init": 1, "word": 3}.get(name, len(words)):
        raise InputError(USAGE.given(usage=_USAGES[name]))
    if locales.roots == [LOCALES] and (
        name == "word" or (INSTALLED and name in ("init", "update"))
    ):
        raise InputError(OWN_FOLDER)
    if name == "init":
        return _init(words[0], console, scope, rules)
    if name == "word":
        return _word(console, *words)
    languages = _chosen(words, locales)
    if name == "update":
        return _update(languages, console, scope, rules, fill, trim)
    return (
        show_status(languages, console, rules) if name == "status" else _check(languages, console)
    )


def _chosen(words: list[str], locales: Locales) -> list[Language]:
    """Return the languages named, or else all: those in `--locales`, or the shipped ones."""
    codes = locales.codes_in(locales.roots[0])
    # `pt` may stand for `pt_BR`, but `pt_PT` never does.
    found = [
        language_named(word, locales).code if word.isalpha() else known_code(word) or word
        for word in words
    ]
    if not codes or {*found} - {*codes}:
        raise InputError(_NOT_STARTED, str(locales.roots[0]))
    return [Language(code, locales=locales) for code in found or codes]


def _init(word: str, console: Console, scope: str | None, rules: str | None) -> ExitStatus:
    locales = console.language.locales
    if not (code := known_code(word)) or (code == ENGLISH and not locales.roots[1:]):
        raise InputError(NO_SUCH_CODE.given(code=word))
    require_unstarted(locales.roots[0] / code)
    folder = start(
        code, locales, audience_of(Language(code, locales=locales), console, scope, rules)
    )
    started = Message("translate.started", "The catalogs are ready. Begin with {path}")
    console.result(
        {"language": code, "folder": str(folder)}, started.given(path=folder / "glossary.po")
    )
    return ExitStatus.ALL_WELL


def _update(
    languages: list[Language],
    console: Console,
    scope: str | None,
    rules: str | None,
    fill: bool,
    trim: bool,
) -> ExitStatus:
    locales, changed = console.language.locales, []
    if locales.roots == [LOCALES]:
        changed += update_templates(page_map_of(load_rules(), console))
    for language in languages:
        audience = audience_of(language, console, scope, rules)
        changed += update(language.code, locales, audience, fill, trim)
    updated = Message("translate.updated", "Files changed: {number}.", number=len(changed))
    console.result({"changed": [*map(str, changed)]}, updated)
    return ExitStatus.ALL_WELL


_TO_LOOK_AT = {
    "inflected": Message("translate.inflected", "These have the old word in another form:"),
    "agreement": Message(
        "translate.agreement", "These are changed, but the words around the new one may not fit it:"
    ),
    "other_sense": Message(
        "translate.other-sense", "These are unchanged, because the word may mean something else:"
    ),
    "kept": Message("translate.kept", "These are unchanged, so that scenarios can still be read:"),
}


def _word(console: Console, name: str, old: str, new: str) -> ExitStatus:
    locales = console.language.locales
    code = language_named(name, locales).code
    if not name.isalpha() and code != known_code(name):
        raise InputError(_NOT_STARTED, str(locales.roots[0]))
    outcome = asdict(change_word(Language(code, locales=locales), old, new))
    if console.json:
        console.emit({"language": code} | outcome)
        return ExitStatus.ALL_WELL
    for kind, heading in _TO_LOOK_AT.items():
        if outcome[kind]:
            console.say(heading)
        for id, text in outcome[kind].items():
            console.say(text, f"  {id}")
    done = Message("translate.renamed", "Entries changed: {number}, in {path}")
    console.say(done.given(number=len(outcome["changed"]), path=locales.roots[0] / code))
    return ExitStatus.ALL_WELL


def _check(languages: list[Language], console: Console) -> ExitStatus:
    found = [(language.code, fault) for language in languages for fault in faults(language)]
    sound = not any(fault.kind == "file" for _, fault in found)
    unread = [each.code for each in languages if sound and NOT not in word_lists(each).lists]
    if console.json:
        listed = [
            {
                "language": code,
                "place": f.place,
                "entry": f.entry,
                "kind": f.kind,
                "cause": in_english(f.problem),
            }
            for code, f in found
        ]
        console.emit({"ok": not found, "faults": listed, "meaning_unchecked": unread})
    else:
        doubt = Message(
            "translate.doubt", "{problem} If it is right, give the entry the comment “{text}”."
        )
        for _, fault in found:
            waived = doubt.given(problem=fault.problem, text=f"accept: {fault.kind}")
            place = ": ".join(filter(None, (fault.place, fault.entry)))
            console.say(waived if fault.kind in DOUBTS else fault.problem, place)
        no_lists = Message("translate.no-lists", "Meaning was not checked. Fill in this file.")
        for code in unread:
            console.say(no_lists, str(console.language.locales.roots[0] / code / WORD_LISTS))
        total = Message("translate.checked", "Checked: {codes}. Faults: {number}.")
        console.say(total.given(codes=[language.code for language in languages], number=len(found)))
    return ExitStatus.RULE_BROKEN if found else ExitStatus.ALL_WELL


_ACTION_HELP = Message(
    "help.translate.action",
    "one of {actions}, and then the codes of languages",
    actions=", ".join(_USAGES),
)
_TRIM_HELP = Message(
    "help.translate.trim", "drop obsolete entries, and those of an overlay that change nothing"
)
_FOR_HELP = Message(
    "help.translate.for",
    "one of {choices}: only what staff read, or everything",
    choices="staff, all",
)


def _scope(word: str) -> str:
    require_action(word, SCOPES)
    return word


PARAMETERS = [
    Words("words", "ACTION...", _ACTION_HELP),
    Option("--for WHOM", _FOR_HELP, _scope),
    Option("--fill", Message("help.translate.fill", "give an overlay every entry, to choose from")),
    Option("--trim", _TRIM_HELP),
]
