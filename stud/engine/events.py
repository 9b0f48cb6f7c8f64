"""What an action caused, and which clause says so."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from stud.errors import IllegalAction
from stud.records import replace


@dataclass(frozen=True, init=False)
class Event:
    """`data` holds only what everybody at the table may know."""

    clause: str
    kind: str
    data: Mapping[str, Any] = field(hash=False)

    def __init__(self, clause: str, kind: str, data: Mapping[str, Any]) -> None:
        # Twice as fast as a frozen dataclass's own, and a hand makes a hundred of them.
        fields = self.__dict__
        fields["clause"], fields["kind"], fields["data"] = clause, kind, data


def event(clause: str, kind: str, /, **data: object) -> Event:
    return Event(clause, kind, data)


@dataclass(frozen=True, kw_only=True)
class State:
    """The state of a game. `events` tells what the latest action caused."""

    events: tuple[Event, ...] = ()

    def after(self, *events: Event) -> Self:
        return replace(self, events=self.events + events) if events else self

    def noting(self, clause: str, kind: str, /, **data: object) -> Self:
        return replace(self, events=(*self.events, Event(clause, kind, data)))


def is_legal(check: Callable[..., None], *arguments: object) -> bool:
    """Lets the check that refuses an action also decide whether to list it."""
    try:
        check(*arguments)
    except IllegalAction:
        return False
    return True


def require_whole(*amounts: object) -> None:
    for amount in amounts:
        if not isinstance(amount, int) or amount < 0:
            raise IllegalAction("table.chip", "not-an-amount", text=repr(amount))
