"""What an action caused, and which clause says so."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Event(NamedTuple):
    """`data` holds only what everybody at the table may know."""

    clause: str
    kind: str
    data: Mapping[str, Any]

    def __hash__(self) -> int:
        return hash((self.clause, self.kind))


def event(clause: str, kind: str, /, **data: object) -> Event:
    return tuple.__new__(Event, (clause, kind, data))
