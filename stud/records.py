"""`dataclasses.replace`, several times as fast, for frozen records that have no slots."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # so that the names of the fields are still checked
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(record, /, **changes):
        changed = _new(type(record))
        _set(changed, "__dict__", record.__dict__ | changes)
        return changed
