"""What a house file may hold beside options: its tables and its logo."""

import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictBool

from stud.common.money import to_chips
from stud.engine import caribbean, poker
from stud.engine.poker import stakes_of
from stud.errors import BAD_VALUE, MISSING_KEY, IllegalAction, InputError
from stud.files.reading import read_bytes
from stud.i18n.explain import Narrator
from stud.messages import Message, OwnWords
from stud.spec.concepts import Structure
from stud.spec.games import CARIBBEAN, GameId, stud_game
from stud.spec.option_kinds import Limit, Players, Share, Sum, SumOrZero
from stud.spec.own_words import Words
from stud.spec.schema import Model

MOST_TABLES = 12  # of one game, so that its table card stays on one page
MOST_LOGO_MEGABYTES = 1

_USUAL_CHIPS = tuple(map(Decimal, ("1", "0.50", "0.25", "0.10", "0.05", "0.01")))
_KEY_OF_CLAUSE = {
    "table.stakes": "big-bet",
    "table.spread": "spread",
    "table.chip": "chip",
    "ante": "ante",
    "bring-in": "bring-in",
}
_KEYS_OF_STRUCTURE: dict[Structure, tuple[str, ...]] = {
    "fixed-limit": ("small-bet", "big-bet"),
    "spread-limit": ("spread",),
    "pot-limit": ("pot-limit", "round-pot-to"),
    "no-limit": ("no-limit",),
}
# Keys that mean nothing without another.
_GOES_WITH = {"rake-cap": "rake", "short-handed-caps": "rake", "jackpot-drop-from": "jackpot-drop"}
_CARIBBEAN_KEYS = ("min-ante", "max-ante", "max-payout")
_TWO_ITEMS: dict[str, Any] = {"minItems": 2, "maxItems": 2}
_IMAGES = {
    rb"\x89PNG": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"RIFF....WEBP": "image/webp",
    rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].*)?<svg\b": "image/svg+xml",
}


class ShortHandedCap(Model):
    """The most rake in a hand that is dealt to no more than `players`."""

    players: Players
    cap: SumOrZero


class TableEntry(Model):
    game: GameId
    name: Words | None = None
    no_limit: StrictBool = False
    pot_limit: StrictBool = False
    spread: Annotated[tuple[Sum, ...], Field(json_schema_extra=_TWO_ITEMS)] | None = None
    small_bet: Sum | None = None
    big_bet: Sum | None = None
    ante: SumOrZero | None = None
    bring_in: Sum | None = None
    round_pot_to: Sum | None = None
    chip: Sum | None = None
    rake: Share | None = None
    rake_cap: Sum | None = None
    short_handed_caps: tuple[ShortHandedCap, ...] | None = None
    jackpot_drop: Sum | None = None
    jackpot_drop_from: Sum | None = None
    # Caribbean Stud's
    min_ante: Limit | None = None
    max_ante: Limit | None = None
    max_payout: Limit | None = None

    @property
    def given(self) -> dict[str, Any]:
        """The values that the file gives, by their keys, apart from the game and the name."""
        values = {name.replace("_", "-"): v for name, v in self if v is not None and v is not False}
        return {key: value for key, value in values.items() if key not in ("game", "name")}

    @property
    def structure(self) -> Structure:
        if self.no_limit or self.pot_limit:
            return "no-limit" if self.no_limit else "pot-limit"
        return "fixed-limit" if self.spread is None else "spread-limit"


@dataclass(frozen=True)
class HouseTable:
    """One of a house's kinds of table, in chips, with its ante and its bring-in filled in."""

    game: str
    structure: Structure
    name: OwnWords | None
    table: poker.Table


@dataclass(frozen=True)
class CaribbeanTable:
    """One of a house's kinds of live Caribbean table, with its own limits in its rules."""

    name: OwnWords | None
    rules: caribbean.Rules


def check_keys(entry: TableEntry, key: str) -> None:
    """Refuse a key that belongs to a table of the other family."""
    for name in entry.given:
        if (name in _CARIBBEAN_KEYS) != (entry.game == CARIBBEAN.id):
            problem = Message("house.other-family", "A table of this game has no such key.")
            raise InputError(BAD_VALUE.given(key=f"{key}.{name}", problem=problem))


def house_table(entry: TableEntry, rules: poker.Rules, key: str) -> HouseTable:
    _check_structure(entry, key)
    # With no chip named, the largest usual one in which every amount is whole will do.
    for chip in (chips := [entry.chip] if entry.chip else _USUAL_CHIPS):
        try:
            return HouseTable(
                entry.game, entry.structure, entry.name, _in_chips(entry, rules, chip)
            )
        except IllegalAction as refusal:
            if refusal.clause != "table.chip" or chip == chips[-1]:
                name = next(
                    k for clause, k in _KEY_OF_CLAUSE.items() if refusal.clause.startswith(clause)
                )
                problem = Narrator(chip).message(refusal)
                raise InputError(BAD_VALUE.given(key=f"{key}.{name}", problem=problem)) from None
    raise AssertionError(chips)


def _check_structure(entry: TableEntry, key: str) -> None:
    def refuse(name: str, problem: Message) -> InputError:
        return InputError(BAD_VALUE.given(key=f"{key}.{name}", problem=problem))

    given = set(entry.given)
    own = _KEYS_OF_STRUCTURE[entry.structure]
    if entry.structure not in stud_game(entry.game).structures:
        problem = Message("house.no-such-structure", "This game is not played with such betting.")
        raise refuse(own[0], problem)
    for keys in _KEYS_OF_STRUCTURE.values():
        for name in sorted(given.intersection(keys).difference(own)):
            problem = Message(
                "house.two-structures",
                "A table has one betting structure, and this key does not go with “{name}”.",
            )
            raise refuse(name, problem.given(name=own[0]))
    needed = [*own] if entry.structure == "fixed-limit" else []
    for name in needed + [other for name, other in _GOES_WITH.items() if name in given]:
        if name not in given:
            raise InputError(MISSING_KEY.given(key=f"{key}.{name}"))
    if entry.spread is not None and len(entry.spread) != 2:
        problem = Message("house.spread", "Give the least bet and the most, such as [1, 5].")
        raise refuse("spread", problem)
    sizes = [row.players for row in entry.short_handed_caps or ()]
    if len(set(sizes)) < len(sizes):
        problem = Message("house.caps-twice", "Give only one cap for each number of players.")
        raise refuse("short-handed-caps", problem)


def _in_chips(entry: TableEntry, rules: poker.Rules, chip: Decimal) -> poker.Table:
    def chips(amount: Decimal | None) -> int | None:
        return None if amount is None else to_chips(amount, chip)

    caps = sorted((row.players, to_chips(row.cap, chip)) for row in entry.short_handed_caps or ())
    spread = [to_chips(end, chip) for end in entry.spread or ()]
    table = poker.Table(
        small_bet=chips(entry.small_bet),
        big_bet=chips(entry.big_bet),
        spread=(spread[0], spread[1]) if spread else None,
        pot_limit=entry.pot_limit,
        pot_unit=chips(entry.round_pot_to),
        ante=chips(entry.ante),
        bring_in=chips(entry.bring_in),
        rake=poker.Rake(
            entry.rake.percent if entry.rake else 0,
            chips(entry.rake_cap),
            tuple(caps),
            drop=chips(entry.jackpot_drop) or 0,
            drop_from=chips(entry.jackpot_drop_from) or 0,
        ),
        chip=chip,
    )
    stakes, _ = stakes_of(rules, table)
    return replace(table, ante=stakes.ante, bring_in=stakes.bring_in)


@dataclass(frozen=True)
class Logo:
    media_type: str
    data: bytes = field(repr=False)


def read_logo(path: Path) -> Logo:
    data = read_bytes(path, MOST_LOGO_MEGABYTES)
    for start, media_type in _IMAGES.items():
        if re.match(start, data[:2000], re.DOTALL):
            return Logo(media_type, data)
    raise InputError(Message("house.logo", "A logo must be a PNG, JPEG, WebP or SVG picture."))
