"""Jinja2, set up so that every value is said in the page's language and stays plain text."""

import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from stud.common.money import Percent
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.i18n.names import STREETS, card_name
from stud.messages import Capitalized, Message, Plural
from stud.reports.card_art import card_code
from stud.translation.provenance import provenance

TEMPLATES = Path(__file__).parent / "templates"

_ACTIVE = re.compile(r"""[&<>"'*_`\[\]{}#|!\\\x00-\x1f]""")
# What would begin a list, a rule or a block of code.
_ACTIVE_AT_THE_START = re.compile(r"\A(?:[-+](?= |--)|\d(?=\d*\. )| (?= {3}))")


def as_text(text: str) -> Markup:
    """Escape text for both HTML and Markdown."""
    for active in (_ACTIVE, _ACTIVE_AT_THE_START):
        text = active.sub(lambda found: f"&#{max(ord(found[0]), 32)};", text)
    return Markup(text)


def environment(language: Language) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else as_text(language.say(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["say"] = language.say
    jinja.filters["heading"] = lambda value: language.say(Capitalized(value))
    jinja.tests["message"] = lambda value: isinstance(value, Message)
    jinja.globals |= {
        "Message": Message,
        "Percent": Percent,
        "Plural": Plural,
        "narrator": Narrator,
        "STREETS": STREETS,
        "card_code": card_code,
        "card_name": card_name,
        "language": language,
        "provenance": partial(provenance, language),
    }
    return jinja
