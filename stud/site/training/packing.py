"""Data in which each repeated part is written once. `drills.js` puts it together again."""

from collections.abc import Hashable


def packed(data: object) -> list[object]:
    """A list of parts, the whole last. In a list or a dictionary, each part is its place there.

    An entry of a dictionary that is empty is left out.
    """
    places: dict[Hashable, int] = {}
    parts: list[object] = []
    # The same object often stands many times over, and need be walked only once.
    walked: dict[int, int] = {}

    def place(part: object) -> int:
        if id(part) in walked:
            return walked[id(part)]
        key: Hashable = (type(part), part)
        written = part
        if isinstance(part, dict):
            written = {name: place(value) for name, value in part.items() if value or value == 0}
            key = (dict, *written.items())
        elif isinstance(part, list | tuple):
            written = [place(item) for item in part]
            key = (list, *written)
        at = walked[id(part)] = places.setdefault(key, len(parts))
        if at == len(parts):
            parts.append(written)
        return at

    place(data)
    return parts
