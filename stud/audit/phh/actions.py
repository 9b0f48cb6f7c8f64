"""Reading one action of a PHH hand, and one amount."""

import re
from decimal import Decimal
from functools import lru_cache

from stud.audit.record import EntryKind
from stud.common.money import checked_amount
from stud.errors import InputError
from stud.hands.cards import Cards, parse_dealt
from stud.messages import Message

_PLAIN_DEEDS: dict[str, EntryKind] = {
    "pb": "bring-in",
    "cc": "check-or-call",
    "f": "fold",
    "sm": "muck",
}
NO_AMOUNT = Message("phh.amount", "“{text}” must be a number, from zero up and without quotes.")


@lru_cache(maxsize=4096)
def amount_of(number: Decimal | int) -> Decimal:
    if (amount := checked_amount(Decimal(number))) < 0:
        raise InputError(NO_AMOUNT.given(text=str(number)))
    return amount


@lru_cache(maxsize=4096)
def read_action(text: str, players: int) -> tuple[EntryKind, int, Cards, Decimal | None]:
    words = text.split()
    match text.lower().split():
        case ["d", "dh", player, _, *_]:
            return "deal", _seat(player, players), parse_dealt(" ".join(words[3:])), None
        case ["d", "db", _, *_]:
            return "common", 0, parse_dealt(" ".join(words[2:])), None
        case [player, deed] if deed in _PLAIN_DEEDS:
            return _PLAIN_DEEDS[deed], _seat(player, players), (), None
        case [player, "cbr", amount] if re.fullmatch(
            r"(\d+(\.\d*)?|\.\d+)(e[-+]?\d{1,3})?", amount
        ):
            return "bet", _seat(player, players), (), amount_of(Decimal(amount))
        case [player, "sm", "-"]:
            return "show", _seat(player, players), (), None
        case [player, "sm", *_]:
            return "show", _seat(player, players), parse_dealt(" ".join(words[2:])), None
    raise InputError(Message("phh.action", "“{text}” is not an action of stud.", text=text[:60]))


def _seat(player: str, players: int) -> int:
    if re.fullmatch(r"p\d{1,3}", player) and 1 <= int(player[1:]) <= players:
        return int(player[1:]) - 1
    raise InputError(
        Message(
            "phh.player",
            "“{text}” is not a player of this hand, which has p1 to p{number}.",
            text=player[:20],
            number=players,
        )
    )
