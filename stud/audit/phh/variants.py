"""The codes by which PHH names a game and its betting structure."""

import re

from stud.spec.concepts import Structure

_STRUCTURES: dict[str, Structure] = {
    "F": "fixed-limit",
    "S": "spread-limit",
    "P": "pot-limit",
    "N": "no-limit",
}
_GAMES = {"7S": "seven-card", "5S": "five-card", "R": "razz", "7S/8": "stud-8"}
# The standard's own codes are F7S, FR and F7S/8. The others are made in the same way.
VARIANTS = {
    letter + code: (game, structure)
    for letter, structure in _STRUCTURES.items()
    for code, game in _GAMES.items()
}
# The standard's other games, stud with another qualifier or with none, and deuce-to-seven razz.
_OTHER_VARIANT = re.compile(r"FT|NT|NS|PO|FO/8|N2L1D|F2L3D|FB|[FSPN](\dS/(\d+|NQ|HL)|2-?7?R)")


def is_another_game(variant: str) -> bool:
    return variant.upper() not in VARIANTS and bool(_OTHER_VARIANT.fullmatch(variant.upper()))
