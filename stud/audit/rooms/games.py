"""The game and the betting structure that a room's header names.

Only a name that is known word for word is taken for one of our games, so that a game which merely
resembles one is never judged by its rules.
"""

import re

from stud.errors import InputError
from stud.messages import Message
from stud.spec.concepts import Structure

_GAMES = {
    "seven-card": r"(?:7[- ]Card )?Stud(?: Hi)?",
    "five-card": r"5[- ]Card Stud(?: Hi)?",
    "razz": r"Razz",
    "stud-8": r"(?:7[- ]Card )?Stud (?:Hi/Lo|H/L)",
}
_STRUCTURES: dict[str, Structure] = {
    "Limit": "fixed-limit",
    "Fixed Limit": "fixed-limit",
    "FL": "fixed-limit",
    "Spread Limit": "spread-limit",
    "Pot Limit": "pot-limit",
    "PL": "pot-limit",
    "No Limit": "no-limit",
    "NL": "no-limit",
}
_LIMIT = "|".join(_STRUCTURES)
# A tournament's buy-in, or the name of a mix of games, may stand before the game.
_BEFORE = r"\S*[+/$€£¥₹]\S*|\d+ ?(?:FPP|SC)|[A-Z]{3}|HOR?SE|Freeroll|Ante|Cap|\d+-Game"
_NAMED = {
    game: re.compile(
        rf"(?:(?:{_BEFORE}) )*(?:(?P<before>{_LIMIT}) )?{name}(?: (?P<after>{_LIMIT}))?"
    )
    for game, name in _GAMES.items()
}
_OTHER_FAMILY = r"Hold.?em|Omaha|Draw|Bad[aeu]|Courchevel|Irish|Fusion|Lowball"
_ANY_GAME = re.compile(rf"Stud|Razz|{_OTHER_FAMILY}", re.IGNORECASE)
_OTHER_GAME = re.compile(
    rf"{_OTHER_FAMILY}|Razz ?d[aeu]|Deuce|Super|Mississippi|London|Mexican|Regular|Declare"
    r"|No Qual|\bNQ\b|(?<![\d/-])(?:2-7|2 to 7|A-6)(?![\d/-])|\b27 Razz"
    r"|\b[4-6][- ]Card (?:Razz|Stud (?:Hi/Lo|H/L))|\b[46][- ]Card Stud",
    re.IGNORECASE,
)
_BETWEEN_FIELDS = re.compile(r" - |[()\[\]]|[,:] ")


def game_in(header: str, has_other_streets: bool) -> tuple[str, Structure] | None:
    """None for a game that is not ours. `has_other_streets` says that the hand is not of stud."""
    fields = [" ".join(field.split()) for field in _BETWEEN_FIELDS.split(header)]
    # The name of a mix or of a table may be that of a game too, but it comes first.
    at = max((at for at, field in enumerate(fields) if _ANY_GAME.search(field)), default=None)
    if at is not None:
        if _OTHER_GAME.search(" ".join(fields[at:])):
            return None
        for game, pattern in _NAMED.items():
            if named := pattern.fullmatch(fields[at]):
                return game, _STRUCTURES[named["before"] or named["after"] or "Limit"]
    if has_other_streets:
        return None
    raise InputError(Message("room.no-game", "The header does not name a known game."))
