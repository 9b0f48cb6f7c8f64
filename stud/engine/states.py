"""States are frozen. The engine takes a working copy, assigns to it, and freezes the result."""

from collections.abc import Callable
from dataclasses import FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, NoReturn, Self, TypeVar, dataclass_transform

from stud.engine.events import Event

_new_tuple = tuple.__new__


class Copyable:
    """The base of each class that is declared with `frozen_state`."""

    __slots__ = ("__weakref__",)
    _frozen: ClassVar[Any]

    def working_copy(self) -> Self:
        """A copy whose fields can be assigned to. `frozen_state` writes this for each class."""
        raise NotImplementedError

    def freeze(self) -> Self:
        """Freeze this state, if it is a working copy, and return it."""
        if type(self) is not self._frozen:
            self.__class__ = self._frozen
        return self


_C = TypeVar("_C", bound=Copyable)


@dataclass_transform(field_specifiers=(field,))
def frozen_state(cls: type[_C]) -> type[_C]:
    """Declare a frozen dataclass, and a subclass for its working copies that allows assignment."""
    frozen: Any = dataclass(frozen=True, slots=True)(cls)
    unlocked = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    working = type(f"Working{cls.__name__}", (frozen,), {"__slots__": (), **unlocked})
    frozen._frozen, frozen.working_copy = frozen, _copier(working)
    # With slots, `dataclass` would raise a `TypeError` for a name that is no field.
    frozen.__setattr__ = frozen.__delattr__ = _refuse_change
    return frozen  # type: ignore[no-any-return]


def _refuse_change(_: object, name: str, *value: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name!r}")


def _copier(working: Any) -> Callable[[Any], Any]:
    """Write out an assignment for each field, as `dataclass` does. It is faster than a loop."""
    assignments = "".join(f"copy.{each.name} = state.{each.name}; " for each in fields(working))
    names = {"new": object.__new__, "Working": working}
    exec(f"def working_copy(state): copy = new(Working); {assignments}return copy", names)
    return names["working_copy"]  # type: ignore[no-any-return]


@frozen_state
class State(Copyable):
    """The state of a game. `events` tells what the latest action caused."""

    events: tuple[Event, ...] = field(default=(), kw_only=True)

    def emit(self, clause: str, kind: str, /, **data: object) -> None:
        """Add an event to a working copy."""
        self.events += (_new_tuple(Event, (clause, kind, data)),)  # `Event(...)`, but faster

    def emit_all(self, *events: Event) -> None:
        self.events += events
