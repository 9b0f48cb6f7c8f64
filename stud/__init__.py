"""The rules of Caribbean Stud and of the stud poker games.

The names in `__all__` are the public API; `docs/api.md` describes them.
"""

from importlib import import_module

TYPE_CHECKING = False  # not typing's, whose import would come before the command can catch Ctrl-C
if TYPE_CHECKING:
    from stud.engine import caribbean, poker
    from stud.engine.events import Event
    from stud.errors import IllegalAction, InputError, StudError
    from stud.hands.cards import DECK, Card, Suit, parse_cards
    from stud.hands.high import Category, RankedHand, rank_hand
    from stud.hands.lookup import strength
    from stud.hands.low import rank_eight_or_better, rank_low
    from stud.i18n.explain import explain
    from stud.spec.books import RuleBook, load_rules

__all__ = [
    "DECK", "Card", "Category", "Event", "IllegalAction", "InputError", "RankedHand", "RuleBook",
    "StudError", "Suit", "caribbean", "explain", "load_rules", "parse_cards", "poker",
    "rank_eight_or_better", "rank_hand", "rank_low", "strength",
]  # fmt: skip

# Loaded on first use, so that a command imports only what it needs.
_ENGINES = ("caribbean", "poker")
_HOMES = {
    "stud.hands.cards": ("DECK", "Card", "Suit", "parse_cards"),
    "stud.engine.events": ("Event",),
    "stud.errors": ("IllegalAction", "InputError", "StudError"),
    "stud.hands.high": ("Category", "RankedHand", "rank_hand"),
    "stud.hands.lookup": ("strength",),
    "stud.hands.low": ("rank_eight_or_better", "rank_low"),
    "stud.i18n.explain": ("explain",),
    "stud.spec.books": ("RuleBook", "load_rules"),
}


def __getattr__(name: str) -> object:
    if name in _ENGINES:
        return import_module(f"stud.engine.{name}")
    for home, names in _HOMES.items():
        if name in names:
            # Kept, so that `stud.strength` in a loop costs no more than any other name.
            return globals().setdefault(name, getattr(import_module(home), name))
    raise AttributeError(f"module 'stud' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
