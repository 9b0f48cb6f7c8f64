"""The keys of a PHH hand, and what to make of one that is not among them."""

import re
from difflib import get_close_matches
from functools import lru_cache

_RESULTS = ("finishing_stacks", "winnings", "_rake", "_jackpot_drop", "_net_pots")
_AUDITED = (
    "variant", "antes", "bring_in", "small_bet", "big_bet", "starting_stacks", "actions",
    "ante_trimming_status", "_spread", "_round_pot_to", *_RESULTS,
)  # fmt: skip
_DESCRIPTIVE = (
    "author", "event", "url", "venue", "address", "city", "region", "postal_code", "country",
    "time", "time_zone", "time_zone_abbreviation", "day", "month", "year", "hand", "level",
    "seats", "seat_count", "table", "players", "currency", "currency_symbol", "time_limit",
    "time_banks",
)  # fmt: skip
# Those that `phh_writing` adds.
_OWN = (
    "_verdict", "_original_finding", "_unchecked", "_from_a_room", "_bring_in_assumed",
    "_currency_sign",
)  # fmt: skip
KNOWN_KEYS = frozenset((*_AUDITED, *_DESCRIPTIVE, *_OWN))
_OF_OTHER_GAMES = ("min_bet", "blinds_or_straddles")


def key_meant(key: str) -> str | None:
    """The audited key that an unknown one is a slip for. A leading `_` says that it is none."""
    if key.startswith("_") or key in _OF_OTHER_GAMES:
        return None
    return _nearest(key[:40], _AUDITED)


def is_worth_naming(key: str, value: object) -> bool:
    """The standard leaves keys that begin with `_` to the user."""
    if key.startswith("_"):
        return _nearest(key[:40], (*_AUDITED, *_OWN)) is not None
    return key not in _OF_OTHER_GAMES or bool(any(value) if isinstance(value, list) else value)


def result_within(value: object) -> str | None:
    """A result that TOML has put into a table, because it was written below the table's heading."""
    if not isinstance(value, dict):
        return None
    found = (key if key in _RESULTS else result_within(inner) for key, inner in value.items())
    return next(filter(None, found), None)


@lru_cache(maxsize=1024)
def _nearest(key: str, known: tuple[str, ...]) -> str | None:
    spellings = {_letters(name): name for name in known}
    near = get_close_matches(_letters(key), spellings, n=1, cutoff=0.79)
    return spellings[near[0]] if near else None


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())
