"""The values that a house file may give to `edition` and `effective`."""

import re
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated
from unicodedata import normalize

from pydantic import PlainValidator, WithJsonSchema

from stud.errors import InputError
from stud.messages import Message

LONGEST_NAME = 60  # it stands on every page


def _name(value: object) -> str:
    # Without its quotes, a name such as 2, 1.10 or 2027-02-01 is a number or a date to TOML.
    if type(value) in (str, int, Decimal, date):
        name = " ".join(normalize("NFC", str(value)).split())
        if 0 < len(name) <= LONGEST_NAME:
            return name
    problem = Message(
        "edition.name", 'Give a name of at most {most} characters, in quotes, such as "2027-02".'
    )
    raise InputError(problem.given(most=LONGEST_NAME))


def _day(value: object) -> date:
    if isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    # No other order is read: 01/02/2027 is a different day in different countries.
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value.strip()):
        with suppress(ValueError):
            return date.fromisoformat(value.strip())
    raise InputError(
        Message("edition.date", "Give the year, the month and the day, such as 2027-02-01.")
    )


EditionName = Annotated[
    str,
    PlainValidator(_name),
    WithJsonSchema({"type": ["string", "number"], "minLength": 1, "maxLength": LONGEST_NAME}),
]
# JSON Schema has no type for TOML's dates.
Day = Annotated[date, PlainValidator(_day), WithJsonSchema({"format": "date"})]
