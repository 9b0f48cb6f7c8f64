"""Packing JSON so that each repeated part is written once. `training-common.js` unpacks it.

A school keeps packed questions in its records, so every later release must still read this format.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from decimal import Decimal
from typing import Any

from stud.hands.cards import Card
from stud.messages import Message


def packed(data: object) -> list[object]:
    """Flatten `data` into a list of its distinct parts, with the whole last.

    A list or a dictionary holds the index of each of its parts. Empty values of a dictionary are
    left out.
    """
    places: dict[Hashable, int] = {}
    parts: list[object] = []
    # The same object often stands many times over, and need be walked only once.
    walked: dict[int, int] = {}

    def place(part: object) -> int:
        if id(part) in walked:
            return walked[id(part)]
        key: Hashable
        written = part
        if isinstance(part, dict):
            written = {name: place(value) for name, value in without_empty(part).items()}
            key = (dict, *written.items())
        elif isinstance(part, (list, tuple)):
            written = [place(item) for item in part]
            key = (list, *written)
        else:
            key = _exact_form(part)
        at = walked[id(part)] = places.setdefault(key, len(parts))
        if at == len(parts):
            parts.append(written)
        return at

    place(data)
    return parts


def unpacked(packed_parts: Sequence[object]) -> Any:
    """The data that `packed` flattened."""
    parts: list[object] = []
    for part in packed_parts:
        if isinstance(part, dict):
            parts.append({name: parts[at] for name, at in part.items()})
        else:
            parts.append([parts[at] for at in part] if isinstance(part, list) else part)
    return parts[-1]


def without_empty(values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if value or value == 0}


def _exact_form(value: object) -> tuple[object, ...]:
    """A key that two values share only if they are said alike.

    Equality will not do. The count 9 equals the sum `Decimal(9)`, `True` equals 1, 5.470 equals
    5.47, and a list joined by "or" equals one joined by "and", however deep in a sentence.
    """
    if type(value) in (str, int, Card):
        return type(value), value
    if type(value) is Decimal:
        return Decimal, str(value)
    if isinstance(value, Message):
        values = value.values
        return type(value), value.id, value.english, *values, *map(_exact_form, values.values())
    if isinstance(value, (list, tuple)):
        return type(value), *map(_exact_form, value)
    if isinstance(value, Mapping):
        return type(value), *map(_exact_form, value.items())
    if is_dataclass(value):
        return type(value), *(_exact_form(getattr(value, field.name)) for field in fields(value))
    return type(value), repr(value)
