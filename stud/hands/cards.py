"""Playing cards, and reading them as people type them."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from stud.errors import InputError
from stud.messages import Message

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANK_LETTERS = dict(zip(range(2, 15), "23456789TJQKA", strict=True))


class Suit(IntEnum):
    """In the order that breaks ties for the bring-in and the odd chip."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    """Cards sort by rank, ace high, and then by suit."""

    rank: int
    suit: Suit

    @property
    def index(self) -> str:  # type: ignore[override]
        """The rank as it is printed in the card's corner."""
        return "10" if self.rank == TEN else RANK_LETTERS[self.rank]

    @property
    def symbol(self) -> str:
        return self.index + "♣♦♥♠"[self.suit]

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank] + "cdhs"[self.suit]


DECK = tuple(Card(rank, suit) for rank in RANK_LETTERS for suit in Suit)

# None stands for a card that was dealt but is not known, as in a recorded hand.
Cards = tuple[Card | None, ...]

_RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_RUSSIAN_RANKS = {"Т": ACE, "К": KING, "Д": QUEEN, "В": JACK}
_SUIT_LETTERS = dict(zip("CDHS", Suit, strict=True))
_SUIT_SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤", [*Suit, *Suit], strict=True))
_WORD = re.compile(r"1\d[^\s,]?|[^\s,]{1,2}")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b]")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `As Kd`, `10s,Js` or `A♠K♦`. A repeated card is an error."""
    cards = tuple(map(_parse_card, _split(text)))
    require_distinct(cards)
    return cards


def parse_dealt(text: str) -> Cards:
    """Read a deal, in which `??` is an unknown card. Repeats are left for the engine to refuse."""
    return tuple([None if word == "??" else _parse_card(word) for word in _split(text)])


def known(cards: Iterable[Card | None]) -> tuple[Card, ...]:
    return tuple(filter(None, cards))


def first_repeat(cards: Iterable[Card | None]) -> Card | None:
    out = known(cards)
    if len(set(out)) == len(out):
        return None
    return next(card for at, card in enumerate(out) if card in out[:at])


def require_distinct(cards: Iterable[Card]) -> None:
    if card := first_repeat(cards):
        raise InputError(
            Message(
                "cards.duplicate",
                "Duplicate card: {card} appears twice, and a deck holds only one.",
                card=repr(card),
            )
        )


def _split(text: str) -> list[str]:
    return _WORD.findall(_INVISIBLE.sub("", text))


@cache
def _parse_card(word: str) -> Card:
    rank, suit = word[:-1].upper(), word[-1].upper()
    if suit in _SUIT_SYMBOLS and rank in _RANKS | _RUSSIAN_RANKS:
        return Card((_RANKS | _RUSSIAN_RANKS)[rank], _SUIT_SYMBOLS[suit])
    if suit in _SUIT_LETTERS and rank in _RANKS:
        return Card(_RANKS[rank], _SUIT_LETTERS[suit])
    raise InputError(_why_no_card(rank, suit).given(text=word))


def _why_no_card(rank: str, suit: str) -> Message:
    if rank == "Т" and suit in _SUIT_LETTERS:
        return Message(
            "cards.cyrillic-t",
            "“{text}” has a Cyrillic Т (ace), which looks like the Latin T (ten). "
            "Write A for an ace or 10 for a ten, or use a suit symbol.",
        )
    if _CYRILLIC.search(rank + suit):
        return Message(
            "cards.cyrillic",
            "“{text}” has a Cyrillic letter. Suit letters are the Latin c, d, h and s, "
            "and the Russian ranks Т, К, Д and В need a suit symbol.",
        )
    return Message(
        "cards.unreadable",
        "“{text}” is not a card. Write a rank (2 to 10, J, Q, K, A) "
        "and then a suit (c, d, h, s or its symbol).",
    )
