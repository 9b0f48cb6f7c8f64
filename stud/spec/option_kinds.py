"""The kinds of value that an option may take, each with its check and its JSON Schema."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import GetPydanticSchema
from pydantic_core.core_schema import no_info_plain_validator_function

from stud.common.money import CENT, Percent, checked_amount
from stud.errors import InputError
from stud.messages import Message


def _checked(
    check: Callable[[object], object], schema: dict[str, Any], word: str = ""
) -> GetPydanticSchema:
    """Annotate a type with its check and its JSON Schema. `word` is also accepted, as it is."""

    def validate(value: object) -> object:
        try:
            return value if word and value == word else check(value)
        except InputError as error:
            or_word = Message("option.or-word", '{problem} Or write "{word}".', word=word)
            raise InputError(
                or_word.given(problem=error.message) if word else error.message
            ) from None

    return GetPydanticSchema(
        lambda *_: no_info_plain_validator_function(validate),
        lambda *_: {"anyOf": [schema, {"const": word}]} if word else dict(schema),
    )


def whole(least: int, most: int, word: str = "") -> GetPydanticSchema:
    def check(value: object) -> object:
        if type(value) is int and least <= value <= most:
            return value
        problem = Message(
            "option.whole", "Give a whole number from {least} to {most}, without quotes."
        )
        raise InputError(problem.given(least=least, most=most))

    return _checked(check, {"type": "integer", "minimum": least, "maximum": most}, word)


def _sum(value: object) -> Decimal:
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        amount = checked_amount(Decimal(value))
        # TOML reads 10.000 as ten, where much of the world means ten thousand.
        if amount > 0 and not amount % CENT and Decimal(value).as_tuple().exponent != -3:
            return amount
    raise InputError(
        Message(
            "option.sum", "Give a sum above zero, with two decimals at most and without quotes."
        )
    )


def _sum_or_zero(value: object) -> Decimal:
    return Decimal(0) if value == 0 and value is not False else _sum(value)


def _share(value: object) -> Percent:
    found = re.fullmatch(_PERCENT, value.strip()) if isinstance(value, str) else None
    if found and 0 < (percent := Decimal(found[1].replace(",", "."))) <= 100:
        return Percent(percent)
    raise InputError(Message("option.share", 'Give a share in quotes, from "0.01%" to "100%".'))


def _sum_or_share(value: object) -> object:
    return _share(value) if isinstance(value, str) else _sum(value)


def _prize(value: object) -> object:
    try:
        return _sum_or_share(value)
    except InputError:
        problem = Message(
            "option.prize-or-share",
            'Give a sum above zero without quotes, or a share of the meter from "0.01%" to "100%".',
        )
        raise InputError(problem) from None


_PERCENT = r"(\d{1,3}(?:[.,]\d{1,2})?)\s*%"
_SUM = {"type": "number", "exclusiveMinimum": 0}
_SHARE = {"type": "string", "pattern": rf"^\s*{_PERCENT}\s*$"}

Sum = Annotated[Decimal, _checked(_sum, _SUM)]
SumOrZero = Annotated[Decimal, _checked(_sum_or_zero, {"type": "number", "minimum": 0})]
Share = Annotated[Percent, _checked(_share, _SHARE)]
Limit = Annotated[Decimal | Literal["none"], _checked(_sum, _SUM, "none")]
Players = Annotated[int, whole(2, 9)]
Odds = Annotated[int, whole(0, 1_000_000)]
Prize = Annotated[
    Decimal | Percent | Literal["none"], _checked(_prize, {"anyOf": [_SUM, _SHARE]}, "none")
]
SumOrShare = Annotated[Decimal | Percent, _checked(_sum_or_share, {"anyOf": [_SUM, _SHARE]})]
SumFromZeroOrNone = Annotated[
    Decimal | Literal["none"], _checked(_sum_or_zero, {"type": "number", "minimum": 0}, "none")
]
ShareOrNone = Annotated[Percent | Literal["none"], _checked(_share, _SHARE, "none")]
