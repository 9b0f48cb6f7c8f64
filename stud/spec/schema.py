"""Validating TOML data against strict models, with errors that name the file and the key."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from stud.errors import BAD_VALUE, MISSING_KEY, WRONG_TYPE, InputError, with_nearest
from stud.files.reading import DATA
from stud.messages import Message

SPEC = DATA / "spec"

T = TypeVar("T")


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        alias_generator=lambda name: name.replace("_", "-"),
    )


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def validate(shape: type[T], data: Mapping[str, Any], place: str) -> T:
    adapter: TypeAdapter[T] = _adapter(shape)
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    # People count the tables of a list from 1.
    path = [
        part if isinstance(part, str) else str(part + 1) for part in fault["loc"] if part != "[key]"
    ]
    if fault["type"] == "extra_forbidden" or "[key]" in fault["loc"]:
        message = Message("spec.unknown-key", "Unknown key “{key}”.", key=".".join(path))
        keys = _keys(adapter.json_schema())
        if path[-1] in keys:
            elsewhere = Message(
                "spec.misplaced", "{problem} It belongs under another heading, or above them all."
            )
            raise InputError(elsewhere.given(problem=message), place)
        raise InputError(with_nearest(message, path[-1], keys), place)
    raise InputError(_describe(fault).given(key=".".join(path)), place)


def _keys(schema: Mapping[str, Any]) -> set[str]:
    models = [schema, *schema.get("$defs", {}).values()]
    return {key for model in models for key in model.get("properties", model.get("enum", ()))}


def _describe(fault: Mapping[str, Any]) -> Message:
    context = fault.get("ctx", {})
    if isinstance(context.get("error"), InputError):
        return BAD_VALUE.given(problem=context["error"].message)
    match fault["type"]:
        case "missing":
            return MISSING_KEY
        case "literal_error":
            choices = context["expected"].replace(" or ", ", ").replace("'", '"')
            return Message("spec.choice", "“{key}” must be one of: {choices}.", choices=choices)
        case "bool_type":
            return Message("spec.boolean", "“{key}” must be true or false, without quotes.")
        case "tuple_type":
            return Message(
                "spec.list", '“{key}” must be a list: ["a", "b"], or headings in double brackets.'
            )
        case "string_type":
            return Message("spec.text", "“{key}” must be text in quotes.")
    return WRONG_TYPE


def less_those_taken_away(named: Any) -> Any:
    """A table of tables, without the inherited ones that a house has set to "none"."""
    return {id: v for id, v in named.items() if v != "none"} if isinstance(named, dict) else named


def require_known(names: Iterable[str], known: Iterable[str], key: str, place: str) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            message = Message(
                "spec.dangling",
                "“{key}” refers to “{name}”, which does not exist.",
                key=key,
                name=name,
            )
            raise InputError(with_nearest(message, name, known), place)
