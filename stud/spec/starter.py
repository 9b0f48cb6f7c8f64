"""Help with writing a house file: a commented starter, and a JSON Schema for editors."""

import shlex
import textwrap
from collections.abc import Iterator
from typing import Any

from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Alternatives, Language
from stud.messages import Message
from stud.spec.book_file import WholeBookFile
from stud.spec.books import RuleBook, built_in_books
from stud.spec.clauses import clauses, option_values
from stud.spec.games import GAMES, game_name
from stud.spec.options import option_fields
from stud.spec.own_clauses import OWN_ID
from stud.spec.settings import as_toml, clause_of, settings_of

KEYS = {
    "name": Message("key.name", "The house’s name, for the site and its printed pages."),
    "summary": Message("key.summary", "A few words for the home page."),
    "extends": Message(
        "key.extends",
        "The built-in rule book, or the house file, that decides all that this file does not.",
    ),
    "edition": Message("key.edition", "The name of this edition of the house’s rules."),
    "effective": Message("key.effective", "The day from which this edition is in force."),
    "replaces": Message(
        "key.replaces",
        "The file of the edition before, by its path from this file. The site then shows staff "
        "what has changed.",
    ),
    "card-note": Message("key.card-note", "A few words to print on every table card."),
    "currency": Message("key.currency", "The three-letter code of the house’s currency."),
    "logo": Message("key.logo", "A PNG, JPEG, WebP or SVG picture, by its path from this file."),
    "games": Message("key.games", "The games that the house offers."),
    "chips": Message("key.chips", "The values of the chips with which the dealer pays."),
    "exam": Message("key.exam", "The dealer’s exam: its pass mark, its length and its time limit."),
    "stud": Message("key.stud", "An option here is for every stud game that sets no other value."),
    "tables": Message(
        "key.tables",
        "One of these for each kind of table. Leave out an ante or a bring-in to get the "
        "usual one.",
    ),
    "clauses": Message(
        "key.clauses",
        "A note stands beside any rule. A ruling replaces the floor guide’s on an error. Give one "
        "text, or one for each "
        "language.",
    ),
}
_INTRO = Message(
    "starter.intro",
    "A house file holds only what differs from the rule book that it extends. The options below "
    "show that book’s values. To change one, take the # from its line.",
)
_TRY = Message(
    "starter.try", "To see what it changes, to build its site, and to get a schema for your editor:"
)
_CHOICES = Message("starter.choices", "{title}: {choices}")
_CARD_NOTE = Message("starter.card-note", "If in doubt, stop the game and call the floor.")
_OWN_CLAUSE = Message(
    "starter.own-clause",
    "A rule of the house’s own has an id that begins with “house.”. It is for every game, unless "
    "it has a list of “games”.",
)
_PHONES = {
    "title": Message("starter.own-title", "Phones"),
    "text": Message("starter.own-text", "A player who is on the phone is dealt out."),
}
_TABLE = """[[tables]]
game = "seven-card"
small-bet = 4
big-bet = 8
ante = 0.50
bring-in = 1.50
rake = "5%"
rake-cap = 4"""


def starter(base: RuleBook, extends: str, language: Language, file: str) -> str:
    return "".join(f"{line}\n" for line in _starter_lines(base, extends, language, file))


def _starter_lines(base: RuleBook, extends: str, language: Language, file: str) -> Iterator[str]:
    def comment(words: object) -> list[str]:
        return textwrap.wrap(
            language.say(words),
            98,
            initial_indent="## ",
            subsequent_indent="## ",
            break_on_hyphens=False,
        )

    def setting(key: str, value: object, live: bool = True) -> list[str]:
        return ["", *comment(KEYS[key]), f"{'' if live else '# '}{key} = {as_toml(value)}"]

    yield from (*comment(_INTRO), *comment(_TRY))
    file = shlex.quote(file) if file.isprintable() else "FILE"
    yield from (f"##   stud {command} {file}" for command in ("rules diff", "serve --rules"))
    yield "##   stud rules schema"
    yield from setting("name", language.say(Message("starter.name", "My card room")))
    yield from setting("extends", extends)
    yield from setting("edition", "2027-02", live=False)
    yield from ("", *comment(KEYS["effective"]), "# effective = 2027-02-01")
    yield from setting("replaces", "house-2027-01.toml", live=False)
    yield from setting("currency", base.currency)
    yield from setting("logo", "logo.png", live=False)
    yield from setting("games", list(base.games), live=False)
    yield from setting("chips", settings_of(base)[None, "chips"], live=False)
    yield from setting("card-note", language.say(_CARD_NOTE), live=False)
    yield from ("", *comment(KEYS["exam"]), "[exam]")
    for (_, key), value in settings_of(base).items():
        if key.startswith("exam."):
            yield f"# {key.removeprefix('exam.')} = {as_toml(value)}"
    yield from ("", *comment(KEYS["stud"]), "[stud]", '# floor-rules = "tda"')
    for game in GAMES:
        yield from ("", *comment(game_name(game)), f"[{game}]")
        fields, last = option_fields(game), None
        for (of, option), value in settings_of(base).items():
            if of == game and (clause := clause_of(option)):
                named = option in fields and not clause.table
                names = sorted(option_values(fields[option].annotation)) if named else []
                choices = Alternatives(
                    n if n in ("true", "false") else as_toml(n) if n else _NUMBER for n in names
                )
                title = (
                    _CHOICES.given(title=clause.title, choices=choices) if names else clause.title
                )
                yield from comment(title) if clause is not last else ()
                yield f"# {option} = {as_toml(value)}"
                last = clause
    yield from ("", *comment(KEYS["tables"]), *(f"# {line}" for line in _TABLE.splitlines()))
    sample = Message("starter.note", "Tell the shift manager about every misdeal.")
    yield from ("", *comment(KEYS["clauses"]), '# [clauses."irregular.misdeal"]')
    yield f"# note.{language.code} = {as_toml(language.say(sample))}"
    yield from ("", *comment(_OWN_CLAUSE), '# [clauses."house.phones"]')
    for key, words in _PHONES.items():
        yield f"# {key}.{language.code} = {as_toml(language.say(words))}"


_NUMBER = Message("starter.number", "a number")


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a house file. Only a table's game is required: the rest is inherited."""
    schema, english = WholeBookFile.model_json_schema(), Language(ENGLISH)
    for name, model in {"": schema, **schema["$defs"]}.items():
        model.pop("description", None)
        model.pop("title", None)
        if name not in ("TableEntry", "ShortHandedCap"):
            model.pop("required", None)
        for key, field in model.get("properties", {}).items():
            field.pop("title", None)
            field.pop("default", None)
            clause = clause_of(key) if name.endswith("Options") else None
            if words := (clause.title if clause else None if name else KEYS.get(key)):
                field["description"] = english.say(words)
    caribbean = schema["$defs"]["CaribbeanOptions"]["properties"]
    caribbean["jackpot"] = {"anyOf": [caribbean["jackpot"], {"const": "none"}]}
    caribbean["exchange"] = {"anyOf": [{"$ref": "#/$defs/ExchangeEntry"}, {"const": "none"}]}
    each_bet = caribbean["side-bets"]["additionalProperties"]
    caribbean["side-bets"]["additionalProperties"] = {"anyOf": [each_bet, {"const": "none"}]}
    keys = schema["properties"]
    del keys["basis"], schema["$defs"]["Basis"]  # only built-in books have these
    keys["extends"]["examples"] = built_in_books()
    ids = [{"enum": list(clauses())}, {"pattern": f"^{OWN_ID}$"}]
    keys["clauses"]["propertyNames"] = {"anyOf": ids}
    on_clause = keys["clauses"]["additionalProperties"]
    keys["clauses"]["additionalProperties"] = {"anyOf": [on_clause, {"const": "none"}]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A house file",
        **schema,
    }
