"""Render a report as one self-contained HTML file. Every value is translated and escaped."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from stud.hands.cards import DECK
from stud.i18n.language import Language
from stud.i18n.names import capitalized, card_name, place_name
from stud.messages import Message
from stud.reports.card_art import card_code, card_svg

_SHARED = Path(__file__).parent / "templates"


def template(path: Path, language: Language) -> Template:
    """The Jinja template at `path`, which may use those in `templates/` beside this module."""
    return environment(path.parent, language).get_template(path.name)


def environment(folder: Path, language: Language) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader([folder, _SHARED]),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else language.say(value),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["heading"] = lambda value: capitalized(language.say(value))
    jinja.globals |= {
        "Message": Message,
        "language": language,
        "card_code": card_code,
        "card_name": card_name,
        "place_name": place_name,
        "card_faces": _card_faces,
    }
    return jinja


def render(path: Path, language: Language, **context: object) -> str:
    return template(path, language).render(context)


def _card_faces() -> Iterator[tuple[str, str]]:
    """Each card's code with its SVG in base64, for embedding in a style sheet."""
    for card in (*DECK, None):
        yield card_code(card), b64encode(card_svg(card).encode()).decode()
