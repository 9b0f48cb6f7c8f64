"""Working out what each column of a log holds, from its header and its first rows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from stud.audit.logs import cells, words
from stud.audit.logs.cells import BET, LogOptions, Row
from stud.audit.logs.words import COLUMNS
from stud.errors import InputError
from stud.hands.high import HAND_SIZE
from stud.messages import Message

_REQUIRED = ("ante", "player", "dealer", "decision", "net", "round")
_HANDS = ("player", "dealer", "dealt", "final")
_BY_HEADER = (*_HANDS, "decision", "ante", "side_bet", "backbet", "net", "meter")
_LEAST_METER = 100  # jackpot bets
_TOO_WIDE = Message(
    "sheet.too-wide", "This row has more cells than the header. A cell with a comma needs quotes."
)


def parse_columns(text: str, side_bets: Sequence[str]) -> tuple[tuple[str, str], ...]:
    """Read the value of `--columns`, such as `net=Won,ignore=Tip`, as pairs."""
    names = {name: name for name in COLUMNS}
    for bet in side_bets:
        names.setdefault(_as_a_name(bet), BET + bet)
    pairs = []
    for part in re.split(r",(?=[\w\s-]+=)", text):
        name, _, header = (side.strip() for side in part.partition("="))
        if _as_a_name(name) not in names or not header:
            usage = Message(
                "sheet.columns",
                "Write NAME=HEADER, with commas between several. The names are {names}.",
            )
            raise InputError(usage.given(names=[*COLUMNS, *side_bets]), "--columns")
        pairs.append((names[_as_a_name(name)], header))
    return tuple(pairs)


def _as_a_name(text: str) -> str:
    return text.lower().replace("-", "_")


def is_header_row(row: Sequence[str], options: LogOptions) -> bool:
    """Return whether at least three cells of a row are known headers."""
    named = {words.plain(header) for _, header in options.columns if not header.isdigit()}
    known = (
        words.plain(cell) in named
        or any(words.is_header(cell, column, options.locales) for column in COLUMNS.values())
        for cell in row
        if cell
    )
    return sum(known) >= 3


@dataclass(frozen=True)
class Layout:
    """The positions of the columns that hold each thing, and the names of all the others."""

    positions: dict[str, list[int]]
    others: dict[int, str]
    width: int

    def row(self, line: int, texts: Sequence[str]) -> Row:
        padded = [*texts, *[""] * (self.width - len(texts))]
        return Row(
            line,
            {name: " ".join(padded[n] for n in at).strip() for name, at in self.positions.items()},
            {name: padded[at] for at, name in self.others.items() if padded[at]},
            _TOO_WIDE if any(texts[self.width :]) else None,
        )


def choose_layout(
    header: Sequence[str], sample: Sequence[Sequence[str]], options: LogOptions
) -> Layout:
    """Match columns to what they hold. Raise InputError if one is missing or in doubt."""
    width = len(header) or max(map(len, sample))
    columns = [
        _Column(at, name, [row[at] if at < len(row) else "" for row in sample])
        for at, name in enumerate(header or [""] * width)
    ]
    chooser = _Chooser(columns, options)
    chooser.choose()
    positions = {name: [c.at for c in chosen] for name, chosen in chooser.chosen.items() if chosen}
    for name in _REQUIRED:
        if name not in positions and not (name == "decision" and "backbet" in positions):
            raise InputError(_missing(name))
    return Layout(positions, {column.at: column.name for column in chooser.free}, width)


def _missing(name: str) -> Message:
    missing = Message("sheet.no-column", "The header has no column “{name}”.", name=name)
    return _name_it(missing, name)


def _name_it(problem: Message, name: str) -> Message:
    hint = Message(
        "sheet.name-it",
        "{problem} Name it by its header or its number, as in --columns {name}=HEADER.",
    )
    return hint.given(problem=problem, name=name)


@dataclass(eq=False)
class _Column:
    at: int
    header: str
    texts: list[str]

    @property
    def name(self) -> str:
        return self.header[:40] or str(self.at + 1)

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        """Return whether any cell is filled, and at least half of those pass the test."""
        filled = [text for text in self.texts if text]
        return bool(filled) and 2 * sum(bool(test(text)) for text in filled) >= len(filled)


@dataclass
class _Chooser:
    free: list[_Column]
    options: LogOptions
    chosen: dict[str, list[_Column]] = field(default_factory=dict)

    def choose(self) -> None:
        """Go from the surest evidence to the weakest."""
        for name, header in self.options.columns:
            self._take(name, self._named(header), beside_others=True)
        self._choose_side_bets()
        for name in _BY_HEADER:
            self._take_one(name, [c for c in self._headed(COLUMNS[name]) if self._fits(name, c)])
        self._choose_exchange()
        self._choose_by_contents()
        for name in _BY_HEADER:
            # Its header is right and its cells are empty or damaged, which each row will report.
            self._take(name, [c for c in self._headed(COLUMNS[name]) if self._may_be(name, c)][:1])
        self._settle_the_hands()
        self._choose_round()
        for name in ("table", "date", "ignore"):
            self._take(name, self._headed(COLUMNS[name]), beside_others=True)
        labels = (COLUMNS["round"], COLUMNS["player"], COLUMNS["dealer"], words.HAND)
        ids = [c for c in self._headed(*labels) if not c.is_mostly(cells.is_cards)]
        self._take("ignore", ids, beside_others=True)

    def _take(self, name: str, columns: list[_Column], beside_others: bool = False) -> None:
        if beside_others or not self.chosen.get(name):
            self.chosen[name] = [*self.chosen.get(name, ()), *columns]
            taken = set(columns)
            self.free = [column for column in self.free if column not in taken]

    def _take_one(self, name: str, columns: list[_Column]) -> None:
        """Take the one candidate, or five that hold a card each. Two that differ are an error."""
        own = [column for column in columns if words.plain(column.header) == words.plain(name)]
        columns = own or columns
        if self.chosen.get(name) or not columns:
            return
        a_card_each = all(c.is_mostly(lambda text: len(text) <= 4) for c in columns)
        if name in _HANDS and a_card_each and len(columns) == HAND_SIZE:
            self._take(name, columns)
            return
        if any(column.texts != columns[0].texts for column in columns):
            several = Message("sheet.several", "Each of the columns {names} could be “{name}”.")
            names, name = [column.name for column in columns[:5]], name.removeprefix(BET)
            raise InputError(_name_it(several.given(names=names, name=name), name))
        self._take(name, columns[:1])

    def _named(self, header: str) -> list[_Column]:
        found = [c for c in self.free if c.header.casefold() == header.casefold()]
        return found[:1] or [column for column in self.free if str(column.at + 1) == header]

    def _headed(self, *messages: Message) -> list[_Column]:
        locales = self.options.locales
        return [
            c for c in self.free if any(words.is_header(c.header, m, locales) for m in messages)
        ]

    def _fits(self, name: str, column: _Column) -> bool:
        if name in _HANDS:
            return column.is_mostly(cells.is_cards)
        if name == "decision":
            return column.is_mostly(lambda text: cells.is_decision(text, self.options))
        return column.is_mostly(lambda text: cells.sum_in(text, self.options) is not None)

    def _may_be(self, name: str, column: _Column) -> bool:
        """“Raise” or “Bet” over words is no BackBet, and “Final” over sums is no hand."""
        if name in ("dealt", "final"):
            return not any(text.strip("-–—") for text in column.texts)
        return name != "backbet" or column.is_mostly(lambda text: re.search(r"\d", text))

    def _choose_side_bets(self) -> None:
        """A bet's own name comes before any other meaning that a header may have."""
        rules, locales = self.options.rules, self.options.locales
        names = {
            BET + bet.id: {bet.id.casefold(), *words.spellings(bet.name, locales)}
            for bet in rules.other_side_bets
        }
        for bet, own in names.items():
            self._take_one(bet, [c for c in self.free if c.header.casefold() in own])
        for bet, own in names.items():
            self._take_one(bet, [c for c in self.free if words.is_header_of_a_bet(c.header, own)])
        if len(names) == len(rules.side_bets) == 1:  # “side bet” can mean no other
            any_bet = self._headed(COLUMNS["side_bet"])
            mine = [c for c in any_bet if not words.speaks_of_the_jackpot(c.header, locales)]
            self._take_one(next(iter(names)), mine)

    def _choose_exchange(self) -> None:
        """Where nothing speaks of an exchange, “Fee” is some other fee."""
        for name in ("discards", "drawn"):
            fits = partial(cells.is_changed_cards, options=self.options)
            headed = self._headed(COLUMNS[name])
            self._take(name, [c for c in headed if c.is_mostly(fits) or not any(c.texts)])
        self._take_one("fee", self._headed(COLUMNS["fee"]))
        if self.options.rules.exchange or any(map(self.chosen.get, ("dealt", "discards", "final"))):
            self._take_one("fee", self._headed(words.ANY_FEE))

    def _settle_the_hands(self) -> None:
        """Leave the final hand under `player`. Beside a `final`, `player` is the hand as dealt."""
        chosen = self.chosen
        if final := chosen.pop("final", None):
            first, chosen["player"] = chosen.get("player", []), final
            if chosen.get("dealt"):
                self.free += first
            else:
                chosen["dealt"] = first
        elif not chosen.get("player") and chosen.get("dealt"):
            if not chosen.get("drawn") and (chosen.get("discards") or chosen.get("fee")):
                raise InputError(_missing("final"))
            chosen["player"] = chosen.pop("dealt")

    def _choose_by_contents(self) -> None:
        """Cards and decisions show what they are. A sum does not, unless its header hints at it."""
        self._take_one("player", [c for c in self._headed(words.HAND) if self._fits("player", c)])
        if not self.chosen.get("player") and self.chosen.get("final"):
            self.chosen["player"] = self.chosen.pop("final")
        hands = [column for column in self.free if column.is_mostly(cells.FIVE_CARDS.search)]
        for name, other in (("player", "dealer"), ("dealer", "player")):
            if self.chosen.get(other) and len(hands) == 1 and hands[0] in self.free:
                self._take(name, hands)
        self._take_one("decision", [c for c in self.free if self._fits("decision", c)])
        price = self.options.rules.jackpot_bet.least
        for column in self._headed(words.JACKPOT):
            sums = [cells.sum_in(text, self.options) for text in column.texts]
            if 2 * sums.count(price) >= len(sums) - sums.count(0):
                self._take("side_bet", [column])
            elif all(found and found > _LEAST_METER * price for found in sums):
                self._take("meter", [column])

    def _choose_round(self) -> None:
        """Take the column that changes just when the dealer's cards do."""
        dealer = [*zip(*(column.texts for column in self.chosen.get("dealer", ())), strict=True)]

        def merit(column: _Column) -> tuple[bool, int]:
            pairs = pairwise(zip(column.texts, dealer, strict=False))
            agrees = sum((b in (a, "")) == (after == before) for (a, before), (b, after) in pairs)
            return words.plain(column.header) == "round", agrees

        def could_number(column: _Column) -> bool:
            """A column that only names the game could not."""
            varies = len({*column.texts}) > 1 or not any(column.texts)
            return merit(column)[0] or varies or column.is_mostly(re.compile(r"\d").search)

        candidates = dict.fromkeys([*self._headed(COLUMNS["round"]), *self._headed(words.HAND)])
        self._take("round", sorted(filter(could_number, candidates), key=merit, reverse=True)[:1])
