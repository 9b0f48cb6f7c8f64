"""The JSON Schemas of the protocol, as `spec/protocol` holds them."""

from typing import Any

from pydantic import TypeAdapter

from stud.conformance.protocol import (
    VERSION,
    BringIn,
    Choices,
    Compare,
    Deal,
    Dealt,
    DividePots,
    Error,
    FirstToAct,
    Handshake,
    Hello,
    Json,
    Play,
    Refused,
    Round,
    RoundState,
    Seat,
    Settle,
    Settled,
    Stacks,
    Unsupported,
    Winners,
    Won,
)


def schemas() -> dict[str, Json]:
    kinds: dict[str, Any] = {
        "request": Hello
        | Compare
        | BringIn
        | FirstToAct
        | Play
        | DividePots
        | Settle
        | Round
        | Deal,
        "reply": Handshake
        | Winners
        | Seat
        | Choices
        | Won
        | Stacks
        | Settled
        | RoundState
        | Dealt
        | Refused
        | Unsupported
        | Error,
    }
    return {
        f"{name}.schema.json": {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": f"A {name} of stud's conformance protocol, version {VERSION}",
            **TypeAdapter(kind).json_schema(),
        }
        for name, kind in kinds.items()
    }
