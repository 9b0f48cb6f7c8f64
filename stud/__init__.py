"""The rules of Caribbean Stud, seven-card stud and five-card stud.

The names in `__all__` are the public API; `docs/api.md` describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from stud.cards import DECK, Card, Suit, parse_cards
from stud.errors import IllegalAction, InputError, StudError
from stud.hands import Category, RankedHand, rank_hand
from stud.hands.lookup import strength

if TYPE_CHECKING:
    from stud.engine import caribbean, poker
    from stud.engine.events import Event
    from stud.i18n.explain import explain
    from stud.spec.books import RuleBook, load_rules

__all__ = [
    "DECK", "Card", "Category", "Event", "IllegalAction", "InputError", "RankedHand", "RuleBook",
    "StudError", "Suit", "caribbean", "explain", "load_rules", "parse_cards", "poker", "rank_hand",
    "strength",
]  # fmt: skip

# Loaded on first use, so that a command imports only what it needs.
_ENGINES = ("caribbean", "poker")
_HOMES = {
    "Event": "stud.engine.events",
    "explain": "stud.i18n.explain",
    "RuleBook": "stud.spec.books",
    "load_rules": "stud.spec.books",
}


def __getattr__(name: str) -> object:
    if name in _ENGINES:
        return import_module(f"stud.engine.{name}")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'stud' has no attribute {name!r}")
