"""Reading PHH, the poker hand history format: one hand in a file, or one under each heading."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

from stud.audit.record import Deed, Entry, Finding, Piece, Record, Verdict
from stud.cards import Cards, parse_dealt
from stud.engine.poker.rules import ShortAnte
from stud.errors import BAD_VALUE, MISSING_KEY, WRONG_TYPE, InputError
from stud.files import parse_toml
from stud.messages import Message
from stud.money import checked_amount

SUFFIXES = (".phh", ".phhs")
# Each game, and whether it is no limit. Only the first code is the standard's own.
VARIANTS = {
    "F7S": ("seven-card", False),
    "N7S": ("seven-card", True),
    "F5S": ("five-card", False),
    "N5S": ("five-card", True),
}
HEADING = re.compile(
    r"""^[ \t]*\[[ \t]*["']?([^\[\]\n"',]{1,200}?)["']?[ \t]*\][ \t]*(?:#.*)?$""", re.M
)

_PLAIN_DEEDS: dict[str, Deed] = {"pb": "bring-in", "cc": "check-or-call", "f": "fold", "sm": "muck"}
_SHORT_ANTE: dict[bool, ShortAnte] = {True: "matched", False: "every-ante"}


def is_phh(text: str) -> bool:
    return bool(_key(text, "variant") and _key(text, "actions"))


def _key(text: str, name: str) -> re.Match[str] | None:
    return re.search(rf"""^[ \t]*["']?{name}["']?[ \t]*=""", text, re.M)


def has_many(text: str) -> bool:
    heading, variant = HEADING.search(text), _key(text, "variant")
    return bool(heading and not (variant and variant.start() < heading.start()))


def read_hand(piece: Piece) -> Record | Finding:
    heading = HEADING.match(piece.text)
    body = piece.text[heading.end() :] if heading else piece.text
    section = _Section(piece.source, heading[1] if heading else None, body, piece.line)
    try:
        return section.record()
    except InputError as error:
        return Finding(piece.source, section.name, Verdict.UNREADABLE, error.place, error.message)


@dataclass
class _Section:
    source: str
    name: str | None
    text: str
    first_line: int

    def record(self) -> Record | Finding:
        fields = parse_toml(self.text, self.source, self.first_line)
        self.name = self.name or str(fields.get("hand", 1))
        variant = self._field(fields, "variant", str)
        if variant.strip().upper() not in VARIANTS:
            cause = Message("phh.other-game", "The variant is {variant}.", variant=variant)
            return Finding(self.source, self.name, Verdict.SKIPPED, self._place("variant"), cause)
        game, no_limit = VARIANTS[variant.strip().upper()]
        stacks = self._amounts(fields, "starting_stacks", None)
        finishing, short_ante, names = None, None, fields.get("players")
        if "finishing_stacks" in fields:
            finishing = self._amounts(fields, "finishing_stacks", len(stacks))
        if "ante_trimming_status" in fields:
            short_ante = _SHORT_ANTE[self._field(fields, "ante_trimming_status", bool)]
        return Record(
            source=self.source,
            hand=self.name,
            line=self._line("antes"),
            game=game,
            antes=self._amounts(fields, "antes", len(stacks)),
            bring_in=self._sum(fields, "bring_in"),
            small_bet=None if no_limit else self._sum(fields, "small_bet"),
            big_bet=None if no_limit else self._sum(fields, "big_bet"),
            stacks=stacks,
            entries=tuple(self._entries(self._field(fields, "actions", list), len(stacks))),
            finishing_stacks=finishing,
            finishing_line=self._line("finishing_stacks"),
            short_ante=short_ante,
            names=tuple(map(str, names))
            if isinstance(names, list) and len(names) == len(stacks)
            else (),
            unit=str(fields.get("currency") or fields.get("currency_symbol") or "")[:10],
            rake=self._sum(fields, "_rake") if "_rake" in fields else None,
            net_pots=self._amounts(fields, "_net_pots", None) if "_net_pots" in fields else (),
        )

    def _line(self, key: str) -> int:
        found = _key(self.text, key)
        return self.first_line + self.text.count("\n", 0, found.start() if found else 0)

    def _place(self, key: str) -> str:
        return f"{self.source}:{self._line(key)}"

    def _field(self, fields: Mapping[str, Any], key: str, kind: type) -> Any:
        if key not in fields:
            message = MISSING_KEY.given(key=key)
            raise InputError(message, self._place(key))
        if not isinstance(fields[key], kind):
            message = WRONG_TYPE.given(key=key)
            raise InputError(message, self._place(key))
        return fields[key]

    def _amounts(
        self, fields: Mapping[str, Any], key: str, players: int | None
    ) -> tuple[Decimal, ...]:
        values = self._field(fields, key, list)
        if players is not None and len(values) != players:
            message = Message(
                "phh.one-each", "“{key}” must have one amount for each starting stack.", key=key
            )
            raise InputError(message, self._place(key))
        return tuple(self._amount(value, key) for value in values)

    def _sum(self, fields: Mapping[str, Any], key: str) -> Decimal:
        return self._amount(self._field(fields, key, object), key)

    def _amount(self, value: object, key: str) -> Decimal:
        try:
            if key.endswith("stacks") and value == Decimal("inf"):
                return Decimal("inf")
            if isinstance(value, bool) or not isinstance(value, int | Decimal):
                raise InputError(_NO_AMOUNT.given(text=str(value)[:40]))
            return _amount_of(Decimal(value))
        except InputError as error:
            message = BAD_VALUE.given(key=key, problem=error.message)
            raise InputError(message, self._place(key)) from None

    def _entries(self, actions: list[Any], players: int) -> Iterator[Entry]:
        start = _key(self.text, "actions")
        at, line = start.start() if start else 0, self._line("actions")
        for action in map(str, actions):
            if not (text := action.partition("#")[0].strip()):
                continue
            # TOML keeps no positions, so each action is looked for after the one before it.
            if (found := self.text.find(action, at)) >= 0:
                line, at = line + self.text.count("\n", at, found), found + len(action)
            try:
                yield Entry(" ".join(text.split()), line, *_action(text, players))
            except InputError as error:
                raise InputError(error.message, f"{self.source}:{line}") from None


_NO_AMOUNT = Message("phh.amount", "“{text}” must be a number, from zero up and without quotes.")


def _amount_of(number: Decimal) -> Decimal:
    if (amount := checked_amount(number)) < 0:
        raise InputError(_NO_AMOUNT.given(text=str(number)))
    return amount


@lru_cache(maxsize=4096)
def _action(text: str, players: int) -> tuple[Deed, int, Cards, Decimal | None]:
    words = text.split()
    match text.lower().split():
        case ["d", "dh", player, _, *_]:
            return "deal", _seat(player, players), parse_dealt(" ".join(words[3:])), None
        case ["d", "db", _, *_]:
            return "common", 0, parse_dealt(" ".join(words[2:])), None
        case [player, deed] if deed in _PLAIN_DEEDS:
            return _PLAIN_DEEDS[deed], _seat(player, players), (), None
        case [player, "cbr", amount] if re.fullmatch(r"(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?", amount):
            return "bet", _seat(player, players), (), _amount_of(Decimal(amount))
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
