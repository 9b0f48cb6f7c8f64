"""Reading PHH, the poker hand history format: one hand in a file, or one under each heading."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from stud.audit.record import Deed, Entry, Finding, Record, Verdict
from stud.cards import parse_dealt
from stud.engine.poker.rules import ShortAnte
from stud.errors import BAD_VALUE, MISSING_KEY, WRONG_TYPE, InputError, located
from stud.files import parse_toml
from stud.messages import Message
from stud.money import checked_amount

SUFFIXES = (".phh", ".phhs")
GAMES = {"F7S": "seven-card"}

_HEADING = re.compile(r"""^[ \t]*\[[ \t]*["']?([^\[\]\n"',]+?)["']?[ \t]*\][ \t]*(?:#.*)?$""", re.M)
_PLAIN_DEEDS: dict[str, Deed] = {"pb": "bring-in", "cc": "check-or-call", "f": "fold", "sm": "muck"}
_SHORT_ANTE: dict[bool, ShortAnte] = {True: "matched", False: "every-ante"}


def is_phh(text: str) -> bool:
    return bool(_key(text, "variant") and _key(text, "actions"))


def _key(text: str, name: str) -> re.Match[str] | None:
    return re.search(rf"""^[ \t]*["']?{name}["']?[ \t]*=""", text, re.M)


def read_phh(text: str, source: str) -> Iterator[Record | Finding]:
    """Each hand is parsed on its own, so that a broken one does not hide the others."""
    for section in _sections(text, source):
        try:
            yield section.record()
        except InputError as error:
            yield Finding(source, section.name, Verdict.UNREADABLE, error.place, error.message)


def _sections(text: str, source: str) -> Iterator["_Section"]:
    preamble, *parts = _HEADING.split(text)
    if not parts or _key(preamble, "variant"):
        yield _Section(source, None, text, 1)
        return
    line = 1 + preamble.count("\n")
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        yield _Section(source, name, body, line)
        line += body.count("\n")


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
        if variant.strip().upper() not in GAMES:
            cause = Message("phh.other-game", "The variant is {variant}.", variant=variant)
            return Finding(self.source, self.name, Verdict.SKIPPED, self._place("variant"), cause)
        stacks = self._amounts(fields, "starting_stacks", None)
        finishing, short_ante = None, None
        if "finishing_stacks" in fields:
            finishing = self._amounts(fields, "finishing_stacks", len(stacks))
        if "ante_trimming_status" in fields:
            short_ante = _SHORT_ANTE[self._field(fields, "ante_trimming_status", bool)]
        return Record(
            source=self.source,
            hand=self.name,
            line=self._line("antes"),
            game=GAMES[variant.strip().upper()],
            antes=self._amounts(fields, "antes", len(stacks)),
            bring_in=self._amount(self._field(fields, "bring_in", object), "bring_in"),
            small_bet=self._amount(self._field(fields, "small_bet", object), "small_bet"),
            big_bet=self._amount(self._field(fields, "big_bet", object), "big_bet"),
            stacks=stacks,
            entries=tuple(self._entries(self._field(fields, "actions", list), len(stacks))),
            finishing_stacks=finishing,
            finishing_line=self._line("finishing_stacks"),
            short_ante=short_ante,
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
            if not (words := action.partition("#")[0].split()):
                continue
            # TOML keeps no positions, so each action is looked for after the one before it.
            if (found := self.text.find(action, at)) >= 0:
                line, at = line + self.text.count("\n", at, found), found + len(action)
            with located(f"{self.source}:{line}"):
                yield _entry(words, line, players)


_NO_AMOUNT = Message("phh.amount", "“{text}” must be a number, from zero up and without quotes.")


def _amount_of(number: Decimal) -> Decimal:
    if (amount := checked_amount(number)) < 0:
        raise InputError(_NO_AMOUNT.given(text=str(number)))
    return amount


def _entry(words: list[str], line: int, players: int) -> Entry:
    text = " ".join(words)
    match [word.lower() for word in words]:
        case ["d", "dh", player, _, *_]:
            return Entry(
                text, line, "deal", _seat(player, players), parse_dealt(" ".join(words[3:]))
            )
        case ["d", "db", _, *_]:
            return Entry(text, line, "common", cards=parse_dealt(" ".join(words[2:])))
        case [player, deed] if deed in _PLAIN_DEEDS:
            return Entry(text, line, _PLAIN_DEEDS[deed], _seat(player, players))
        case [player, "cbr", amount] if re.fullmatch(r"(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?", amount):
            return Entry(text, line, "bet", _seat(player, players), (), _amount_of(Decimal(amount)))
        case [player, "sm", "-"]:
            return Entry(text, line, "show", _seat(player, players))
        case [player, "sm", *_]:
            return Entry(
                text, line, "show", _seat(player, players), parse_dealt(" ".join(words[2:]))
            )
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
