"""Checks that both engines make. A check returns its refusal, or None if all is well."""

from collections.abc import Iterable

from stud.errors import IllegalAction
from stud.hands.cards import Card, first_repeat


def raise_if_refused(refusal: IllegalAction | None) -> None:
    if refusal:
        try:
            raise refusal
        finally:
            # Otherwise its traceback and this frame would keep each other, and the hand, alive.
            del refusal


def check_whole(*amounts: object) -> IllegalAction | None:
    for amount in amounts:
        if not isinstance(amount, int) or amount < 0:
            return IllegalAction("table.chip", "not-an-amount", text=repr(amount))
    return None


def check_one_deck(cards: Iterable[Card | None]) -> IllegalAction | None:
    card = first_repeat(cards)
    return IllegalAction("deck.one-deck", "duplicate-card", card=card) if card else None


def require_one_deck(cards: Iterable[Card | None]) -> None:
    raise_if_refused(check_one_deck(cards))
