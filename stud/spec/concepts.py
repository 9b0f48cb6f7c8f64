"""Concepts: the features of games to which clauses, terms and lessons attach by their `needs`.

A game's file decides which concepts it has, and `stud.spec.usage` which of those a house uses.
"""

from collections.abc import Iterable
from typing import Literal

from stud.messages import Message
from stud.spec.schema import Model, require_known

Family = Literal["stud", "house-banked"]
Order = Literal["high", "low", "eight-or-better"]
Structure = Literal["fixed-limit", "spread-limit", "pot-limit", "no-limit"]
Concept = Literal[
    Family,
    Structure,
    # Fixed or spread limit, where a round may be capped; and pot or no limit.
    "limit-betting", "big-bet",
    # The hand order that picks the bring-in, that picks the opener, and that wins a share of a pot.
    "bring-in-by-high", "opener-by-high", "pot-by-high",
    "bring-in-by-low", "opener-by-low", "pot-by-low", "pot-by-eight-or-better",
    # From the orders that win: only the high one, any low one, and two that share each pot.
    "high-only", "low-hands", "high-low",
    # A house may choose to have the high card bring it in.
    "high-card-option",
    # From the streets: over five cards, seven, two down cards at first, a deck that can run short.
    "extra-cards", "seven-cards", "two-hole-cards", "short-deck",
    # How the usual ante is found.
    "ante-by-share", "ante-by-stakes",
    # What a house may switch off.
    "cap", "free-fold", "side-pots", "rake", "short-handed-rake", "jackpot-drop", "pot-rounding",
    "jackpot", "meter", "online-game", "no-exchange",
    # What a house may add to Caribbean Stud. `side-bets` are those other than the jackpot bet.
    "side-bets", "any-side-bet", "progressive", "envy", "exchange", "exchange-first",
    "exchange-with-backbet", "exchange-all-five", "side-bet-after-fold", "table-limits",
]  # fmt: skip

# Each concept that stands for any of several structures.
STRUCTURE_GROUPS: dict[Concept, set[Structure]] = {
    "limit-betting": {"fixed-limit", "spread-limit"},
    "big-bet": {"pot-limit", "no-limit"},
}


class Aside(Model):
    """Words of a general text that are left out where their concept is not in use."""

    needs: Concept
    words: tuple[str, ...]

    def cut_from(self, text: Message) -> Message:
        """`text` without the words. It gets an id of its own, so it is translated as a whole."""
        english = text.english
        for words in self.words:
            english = english.replace(words, "")
        if english == text.english:
            return text
        owner, _, part = text.id.rpartition(".")
        return Message(f"{owner}.no-{self.needs}.{part}", english)

    def require_in(self, texts: Iterable[str], key: str, place: str) -> None:
        whole = "\n".join(texts)
        require_known(self.words, [words for words in self.words if words in whole], key, place)
