"""The templates of the school's own pages, and the figures that they show."""

from datetime import date, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path

from babel.dates import format_datetime
from jinja2 import Environment, Template

from stud.common.money import Figure, Percent
from stud.i18n.language import Language
from stud.reports.pages import environment
from stud.school.exports import verdict
from stud.school.sittings import in_language
from stud.school.standings import LEVELS
from stud.spec.games import GAMES, game_name

TEMPLATES = Path(__file__).parents[1] / "templates"


def template(name: str, language: Language) -> Template:
    return _environment(language).get_template(f"{name}.html.jinja")


@cache
def _environment(language: Language) -> Environment:
    jinja = environment(TEMPLATES, language)
    jinja.globals |= {"LEVELS": LEVELS, "verdict": verdict, "zip": zip}
    jinja.filters |= {
        "day": date.fromtimestamp,
        "moment": lambda at: format_datetime(
            datetime.fromtimestamp(at), "short", None, language.code
        ),
        "tenths": lambda number: Figure(round(Decimal(number), 1)),
        "pass_mark": lambda hundredths: Percent(Decimal(hundredths) / 100),
        "in_language": lambda versions: in_language(versions, language.code),
        "game_name": lambda game: game_name(game) if game in GAMES else game,
    }
    return jinja
