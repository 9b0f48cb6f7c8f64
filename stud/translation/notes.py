"""The note above each entry: where it is read, its rule, its placeholders and an example."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from stud.cases.features import scenario_title, shipped_features
from stud.cases.phrasebook import phrasebook
from stud.cases.run import Run
from stud.cases.runner import perform
from stud.engine.events import Event
from stud.errors import MISSING_KEY, IllegalAction, InputError
from stud.files.reading import read_toml
from stud.i18n.catalogs import ENGLISH
from stud.i18n.events import EVENTS
from stud.i18n.language import Language
from stud.i18n.po import SLANG
from stud.messages import PLACEHOLDER, Message
from stud.spec.books import load_rules
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.translation.page_map import PageMap
from stud.translation.places import place_of

_PLACEHOLDERS = Path(__file__).with_name("placeholders.toml")
_MOST_RULES = 3
_WORD_LIST = "Words with commas between them. Give those of your own tables, not a translation."
# The first pattern that fits the catalog's name and the id.
_WHERE = {
    r"search:search\.asked\.": "For the search. What staff at your tables would type to find this "
    "rule, with commas between. Not a translation.",
    r"search:search\.word\.": "For the search. Your words for this one meaning, with commas "
    "between. A * at a word’s end stands for any ending.",
    rf".*:{SLANG.pattern}$": f"For the search box. {_WORD_LIST}",
    r"glossary:number\.": "Every word for this number, with commas. Only `check` reads it.",
    r"glossary:.*\.meaning$": "What a term means.",
    r"glossary:": "A term. Put a second name for it in round brackets.",
    r"steps:gherkin\.": "A keyword. It must be one that Gherkin has for the language.",
    r"steps:move\.": "Part of a step. It may hold neither a comma nor the word for “or”.",
    r"steps:(step|word)\.": "A step of a scenario or a word in one, or an error about a step. "
    "Whoever types a step may leave out what is in round brackets.",
    r"features:heading\.": "The heading of a column of examples. Each must differ from the others.",
    r"features:": "The title of a worked example, or of a chapter of them.",
    r"commands:sheet\.(round|ante|side-bet|backbet|player|dealer|decision|net|meter|table|date"
    r"|dealt|discards|drawn|final|fee|any-fee|void|dead"
    r"|no-money|jackpot|hand|play|fold|either|yes|no|total)$": (
        f"What a Caribbean Stud log may call this. {_WORD_LIST}"
    ),
    r".*:sheet\.trainee-names$": f"What a class list may call its column of names. {_WORD_LIST}",
    r"school:": "The class server, and the exam.",
    r"(rules|floor):": "The rule book and the floor guide.",
    r"sources:": "What a source text says, or the decision on an unclear point in it.",
    r"model:": "A decision table, or the formal model.",
    r"play:": "Said of play, in examples, drills and reports.",
    r"training:(slip|misruling)\.": "A mistake, named in a drill. It is meant to be wrong.",
    r"training:": "The dealer’s course.",
    r"site:": "The site.",
    r"odds:": "The odds page, and `stud odds`.",
    r"": "A command’s output.",
}


@cache
def placeholders() -> dict[str, tuple[str, str]]:
    """The meaning and a sample value of each placeholder."""
    groups = read_toml(_PLACEHOLDERS)
    return {name: (said[0], said[1]) for names, said in groups.items() for name in names.split()}


def note_on(catalog: str, message: Message, pages: PageMap, earlier_note: str = "") -> str:
    return "\n".join(_lines(catalog, message, pages, earlier_note))


def _lines(catalog: str, message: Message, pages: PageMap, earlier_note: str) -> Iterator[str]:
    yield next(text for where, text in _WHERE.items() if re.match(where, f"{catalog}:{message.id}"))
    rules, examples = _from_the_spec()
    named = (id for id in clauses() if f".{id}." in f".{message.id}.")
    cited = [*dict.fromkeys([*named, *rules.get(message.id, ())])][:_MOST_RULES]
    clause = clauses().get(cited[0]) if cited else None
    yield place_of(catalog, message.id, clause, pages, earlier_note)
    if cited:
        yield "Rule: " + ", ".join(cited)
    names = [*dict.fromkeys(PLACEHOLDER.findall(message.english_form))]
    if unknown := [name for name in names if name not in placeholders()]:
        raise InputError(MISSING_KEY.given(key=unknown[0]), str(_PLACEHOLDERS))
    yield from (f"{{{name}}}: {placeholders()[name][0]}" for name in names)
    if names:
        sample = PLACEHOLDER.sub(lambda found: placeholders()[found[1]][1], message.english_form)
        yield f"Example: {examples.get(message.id, sample)}"


@cache
def _from_the_spec() -> tuple[dict[str, list[str]], dict[str, str]]:
    """For each message id, the clauses that it belongs to and an example from a scenario."""
    english, rules, examples = Language(ENGLISH), dict[str, list[str]](), dict[str, str]()
    for case in (case for feature in shipped_features(english) for case in feature.cases):
        rules[scenario_title(case).id], run = list(case.clauses), Run(load_rules())
        rulings: list[Event | IllegalAction] = []
        for step in case.steps:
            examples.setdefault(
                step.template, phrasebook(english)[step.template].write(step.values)
            )
            perform(run, step)
            rulings += filter(None, [run.refusal])
        rulings += (event for event in run.events if event.kind in EVENTS)
        for what in rulings:
            said = run.narrator.message(what)
            rules.setdefault(said.id, []).append(what.clause)
            examples[said.id] = examples.get(said.id) or english.say(said)
    for table in (table for theory in theories().values() for table in theory.tables.values()):
        answers = (said for each in table.answers.values() for said in each.values())
        rows = (row.says for row in table.rows.values())
        for message in (table.title, *table.asks.values(), *answers, *rows):
            rules.setdefault(message.id, []).append(table.clause)
    for clause in clauses().values():
        for basis in clause.basis.values():
            for id in (*(f"statement.{s}" for s in basis.statements), *_readings(basis.readings)):
                rules.setdefault(id, []).append(clause.id)
    return rules, examples


def _readings(ids: tuple[str, ...] | list[str]) -> Iterator[str]:
    return (f"reading.{id}.{part}" for id in ids for part in ("problem", "decision"))
