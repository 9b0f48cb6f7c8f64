"""Reading PHH, the poker hand history format: one hand in a file, or one under each heading."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

from stud.audit.findings import Finding, Verdict
from stud.audit.phh.actions import NO_AMOUNT, amount_of, read_action
from stud.audit.phh.keys import KNOWN_KEYS, is_worth_naming, key_meant, result_within
from stud.audit.phh.variants import VARIANTS, is_another_game
from stud.audit.record import Entry, HandText, OriginalVerdict, Record
from stud.audit.unchecked import IN_THE_ORIGINAL, KEYS_NOT_READ, MOST_NAMED
from stud.engine.option_values import ShortAnte
from stud.errors import BAD_VALUE, MISSING_KEY, WRONG_TYPE, InputError, with_nearest
from stud.files.reading import parse_toml
from stud.messages import Message
from stud.spec.clauses import clauses
from stud.spec.concepts import Structure

SUFFIXES = (".phh", ".phhs")
# The keys that mean something under one structure only.
_KEYS_OF: dict[str, Structure] = {
    "small_bet": "fixed-limit",
    "big_bet": "fixed-limit",
    "_spread": "spread-limit",
    "_round_pot_to": "pot-limit",
}
_HEADING = re.compile(r"[ \t]*\[\[?(.{1,200}?)\]\]?[ \t]*(?:#.*)?$", re.MULTILINE)
_VARIANT = re.compile(r"""^[ \t]*["']?variant["']?[ \t]*=[ \t]*["']?([\w/]*)""", re.MULTILINE)

_MOST_MISSES = 20
_UNKNOWN_STACK = Decimal("inf")
_SHORT_ANTE: dict[bool, ShortAnte] = {True: "matched", False: "every-ante"}


def is_phh(text: str) -> bool:
    return sum(bool(_key(text, name)) for name in ("variant", "actions", "starting_stacks")) > 1


def _key(text: str, name: str) -> re.Match[str] | None:
    return _key_pattern(name[:200]).search(text)


@lru_cache(maxsize=64)
def _key_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"""^[ \t]*["']?{re.escape(name)}["']?[ \t]*=""", re.MULTILINE)


def name_in(section: str) -> str | None:
    """That of its heading, if it begins with one."""
    found = _HEADING.match(section)
    return re.sub("[\"']", "", found[1]).strip() if found else None


def is_table_of(section: str, hand: str | None) -> bool:
    """Whether a headed section is a part of the hand before it, which may have no name."""
    if any(_key(section, name) for name in ("variant", "actions", "starting_stacks")):
        return False
    return hand is None or (name_in(section) or "").startswith(f"{hand}.")


def read_hand(piece: HandText) -> Record | Finding:
    name = name_in(piece.text)
    body = piece.text if name is None else "\n" + piece.text.partition("\n")[2]
    section = _Section(piece.source, name, body, piece.line)
    try:
        return section.record()
    except InputError as error:
        cause, variants = error.message, _VARIANT.findall(body)
        if variants and all(map(is_another_game, variants)):
            return section.skipped(variants[0])
        if variants[1:]:
            several = Message(
                "phh.several", "{problem} No hand in lines {least} to {most} was read."
            )
            last = piece.line + body.rstrip().count("\n")
            cause = several.given(problem=cause, least=str(piece.line), most=str(last))
        return Finding(piece.source, section.name, Verdict.UNREADABLE, error.place, cause)


@dataclass
class _Section:
    source: str
    name: str | None
    text: str
    first_line: int

    def skipped(self, variant: str) -> Finding:
        cause = Message("phh.another-game", "It is of another game. The variant is {variant}.")
        place = self._place("variant")
        return Finding(
            self.source, self.name or "1", Verdict.SKIPPED, place, cause.given(variant=variant[:40])
        )

    def record(self) -> Record | Finding:
        fields = parse_toml(self.text, self.source, self.first_line)
        heading, self.name = self.name, self.name or str(fields.get("hand", 1))
        if "variant" not in fields:
            self._unknown_keys(fields, heading)
        variant = self._field(fields, "variant", str)
        if (code := variant.strip().upper()) not in VARIANTS:
            if "bring_in" in fields and not is_another_game(code):  # it may well be stud
                unknown = Message("phh.variant", "“{variant}” is not a known variant.")
                cause = with_nearest(unknown.given(variant=variant[:40]), code[:40], VARIANTS)
                raise InputError(cause, self._place("variant"))
            return self.skipped(variant)
        game, structure = VARIANTS[code]
        not_read = self._unknown_keys(fields, heading)
        not_read += [key for key, own in _KEYS_OF.items() if key in fields and own != structure]
        stacks = self._amounts(fields, "starting_stacks", None)
        finishing, winnings = (
            self._amounts(fields, key, len(stacks)) if key in fields else None
            for key in ("finishing_stacks", "winnings")
        )
        short_ante, names = None, fields.get("players", [])
        if "ante_trimming_status" in fields:
            short_ante = _SHORT_ANTE[self._field(fields, "ante_trimming_status", bool)]
        if not isinstance(names, list) or len(names) not in (0, len(stacks)):
            names, not_read = [], [*not_read, "players"]
        unchecked = (
            [KEYS_NOT_READ.given(names=[k[:40] for k in not_read[:MOST_NAMED]])] if not_read else []
        )
        if "_unchecked" in fields:
            copied = self._field(fields, "_unchecked", list)
            unchecked += [IN_THE_ORIGINAL.given(text=str(text)) for text in copied]
        symbol = str(fields.get("currency_symbol") or fields.get("_currency_sign") or "")[:10]
        antes, bring_in = self._amounts(fields, "antes", len(stacks)), self._sum(fields, "bring_in")
        small_bet, big_bet = self._bets(fields, structure)
        return Record(
            source=self.source,
            hand=self.name,
            line=self._line("antes"),
            game=game,
            structure=structure,
            antes=antes,
            bring_in=bring_in,
            bring_in_stated=not fields.get("_bring_in_assumed"),
            small_bet=small_bet,
            big_bet=big_bet,
            pot_unit=self._any_sum(fields, "_round_pot_to") if structure == "pot-limit" else None,
            stacks=stacks,
            entries=tuple(self._entries(self._field(fields, "actions", list), len(stacks))),
            finishing_stacks=finishing,
            finishing_line=self._line("finishing_stacks"),
            winnings=winnings,
            winnings_line=self._line("winnings") if winnings else 0,
            short_ante=short_ante,
            names=tuple(map(str, names)),
            unit=str(fields.get("currency") or symbol)[:10],
            symbol=symbol,
            rake=self._any_sum(fields, "_rake"),
            rake_line=self._line("_rake") if "_rake" in fields else self.first_line,
            drop=self._any_sum(fields, "_jackpot_drop"),
            drop_line=self._line("_jackpot_drop") if "_jackpot_drop" in fields else 0,
            net_pots=self._amounts(fields, "_net_pots", None) if "_net_pots" in fields else (),
            from_a_room=fields.get("_from_a_room") is True,
            unchecked=tuple(unchecked),
            original_verdict=self._original_verdict(fields)
            if "_original_finding" in fields
            else None,
        )

    def _bets(self, fields: Mapping[str, Any], structure: Structure) -> Sequence[Decimal | None]:
        """The small bet and the big, or the ends of a spread."""
        if structure == "fixed-limit":
            return self._sum(fields, "small_bet"), self._sum(fields, "big_bet")
        if structure != "spread-limit":
            return None, None
        if len(spread := self._amounts(fields, "_spread", None)) != 2:
            problem = Message("house.spread", "Give the least bet and the most, such as [1, 5].")
            cause = BAD_VALUE.given(key="_spread", problem=problem)
            raise InputError(cause, self._place("_spread"))
        return spread

    def _unknown_keys(self, fields: Mapping[str, Any], heading: str | None) -> list[str]:
        """Those to name as not checked. One that was surely meant to be read is an error."""
        found = []
        for key in (key for key in fields if key not in KNOWN_KEYS):
            if meant := key_meant(key):
                unknown = Message(
                    "phh.key", "“{key}” is not a key of PHH. Did you mean “{nearest}”?"
                )
                raise InputError(unknown.given(key=key[:40], nearest=meant), self._place(key))
            if inner := result_within(fields[key]):
                astray = Message("phh.key-in-table", "“{key}” must stand above the table “{name}”.")
                raise InputError(astray.given(key=inner, name=key[:40]), self._place(inner))
            if key != heading and is_worth_naming(key, fields[key]):
                found.append(key)
        return found

    def _original_verdict(self, fields: Mapping[str, Any]) -> OriginalVerdict:
        verdict, _, clause = self._field(fields, "_verdict", str).partition(" ")
        cause, line = self._field(fields, "_original_finding", str), self._line("_original_finding")
        if verdict == Verdict.INCOMPLETE:
            return OriginalVerdict(Verdict.INCOMPLETE, None, cause, line)
        if verdict != Verdict.VIOLATION or clause not in clauses():
            raise InputError(WRONG_TYPE.given(key="_verdict"), self._place("_verdict"))
        return OriginalVerdict(Verdict.VIOLATION, clause, cause, line)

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

    def _any_sum(self, fields: Mapping[str, Any], key: str) -> Decimal | None:
        return self._sum(fields, key) if key in fields else None

    def _amount(self, value: object, key: str) -> Decimal:
        try:
            if value == _UNKNOWN_STACK and key.endswith("stacks"):
                return _UNKNOWN_STACK
            if isinstance(value, bool) or not isinstance(value, int | Decimal):
                raise InputError(NO_AMOUNT.given(text=str(value)[:40]))
            return amount_of(value)
        except InputError as error:
            message = BAD_VALUE.given(key=key, problem=error.message)
            raise InputError(message, self._place(key)) from None

    def _entries(self, actions: list[Any], players: int) -> Iterator[Entry]:
        start = _key(self.text, "actions")
        at, line = start.start() if start else 0, self._line("actions")
        misses = 0
        for action in map(str, actions):
            if not (text := action.partition("#")[0].strip()):
                continue
            # TOML keeps no positions, so each action is looked for after the one before it.
            # One that was written with escapes is not found, and costs a search to the end.
            if misses < _MOST_MISSES and (found := self.text.find(action, at)) >= 0:
                line, at = line + self.text.count("\n", at, found), found + len(action)
            else:
                misses += 1
            try:
                yield Entry(" ".join(text.split()), line, *read_action(text, players))
            except InputError as error:
                raise InputError(error.message, f"{self.source}:{line}") from None
