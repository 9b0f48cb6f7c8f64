"""`dataclasses.replace`, several times as fast, for frozen records that have no slots."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # so that the names of the fields are still checked
else:

    def replace(record, /, **changes):
        changed = object.__new__(type(record))
        object.__setattr__(changed, "__dict__", record.__dict__ | changes)
        return changed
