"""Reading the cells of one row of a log as a hand."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, TypeVar

from stud.audit.logs import words
from stud.common.money import CENT, NOT_AN_AMOUNT, AmbiguousAmount, parse_amount
from stud.engine import caribbean
from stud.errors import InputError
from stud.hands.cards import Cards, parse_dealt
from stud.i18n.catalogs import SHIPPED, Locales
from stud.messages import Message
from stud.spec.books import load_rules

T = TypeVar("T")
Decision = Literal["play", "fold", "void", "dead"]

MONEY_COLUMNS = ("ante", "side_bet", "backbet", "net", "meter", "fee")
BET = "bet:"  # before its id, names the column of a side bet other than the jackpot's
A_CARD = r"(?:(?:10|[2-9TJQKAТКДВ])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?|\?\?)"
FIVE_CARDS = re.compile(rf"(?<![^\W_])(?:{A_CARD}[\s,;]{{0,3}}){{5}}(?![^\W_])", re.IGNORECASE)
_ONLY_CARDS = re.compile(rf"(?:{A_CARD}[\s,]{{0,3}}){{1,10}}", re.IGNORECASE)
_DASH = re.compile("[-–—−]")
_TICKS = ("✓", "✔", "☑")
_DECISIONS: dict[Decision, Message] = {
    "play": words.PLAY,
    "fold": words.FOLD,
    "void": words.VOID,
    "dead": words.DEAD,
}


@dataclass(frozen=True)
class LogOptions:
    """What the user and the rule book say about how to read a log."""

    decimal_mark: str | None = None
    play_word: str | None = None
    fold_word: str | None = None
    locales: Locales = SHIPPED
    columns: tuple[tuple[str, str], ...] = ()  # what a column holds, and its header or number
    rules: caribbean.Rules = field(default_factory=lambda: load_rules().caribbean)


@dataclass
class Row:
    """The text of one hand. `cells` are keyed by what they hold, and `others` by their headers."""

    line: int
    cells: Mapping[str, str]
    others: Mapping[str, str] = field(default_factory=dict)
    problem: Message | None = None  # why it cannot be read
    unchecked: tuple[Message, ...] = ()

    @property
    def sums(self) -> dict[str, str]:
        """The filled cells of the columns that hold money."""
        return {
            name: text
            for name, text in self.cells.items()
            if text and (name in MONEY_COLUMNS or name.startswith(BET))
        }


@dataclass(frozen=True)
class LoggedHand:
    """One hand as a log states it. Sums are in cents, and None where the log gives none."""

    ante: int
    side_bets: Mapping[str, int]  # the stake of each that was made, by its id
    backbet: int | None
    player: Cards  # after any exchange
    dealer: Cards
    decision: Decision
    net: int
    meter: int | None
    dealt: Cards
    discards: Cards
    drawn: Cards
    fee: int | None
    lists_exchanges: bool  # whether the log has a column for the cards of one

    @property
    def plays(self) -> bool:
        return self.decision == "play"


def read_row(row: Row, options: LogOptions, rules: caribbean.Rules) -> LoggedHand:
    """Read a row of a table with these rules, or raise an InputError that names the cell."""
    if row.problem:
        raise InputError(row.problem)

    def read(name: str, parse: Callable[[str, LogOptions], T], required: bool = False) -> T:
        try:
            if required and not row.cells.get(name):
                raise InputError(Message("sheet.empty", "The cell is empty."))
            return parse(row.cells.get(name, ""), options)
        except InputError as error:
            problem = Message("sheet.cell", "Column “{name}”: {problem}")
            problem = problem.given(name=name.removeprefix(BET), problem=error.message)
            raise InputError(problem) from None

    def read_cards(name: str) -> Cards:
        return read(name, changed_cards) if row.cells.get(name) else ()

    sums, stakes = row.sums, {}
    ante, backbet = read("ante", cents, True), read("backbet", cents)
    for name in sums:
        if name == "side_bet":
            stakes[caribbean.JACKPOT] = read(name, partial(side_bet, terms=rules.jackpot_bet))
        elif (bet := name.removeprefix(BET)) != name:
            stakes[bet] = read(name, partial(side_bet, terms=rules.side_bets.get(bet)))
    decision: Decision = "play" if backbet else "fold"
    if "decision" in row.cells:
        decision = read("decision", decision_in, True)
    dealt = read_cards("dealt")
    # Beside the hand as dealt, a final hand is needed only where it differs.
    player = read_cards("player") or dealt if "dealt" in row.cells else ()
    hand = LoggedHand(
        ante=ante,
        side_bets={bet: stake for bet, stake in stakes.items() if stake},
        backbet=backbet if "backbet" in sums else None,
        player=player or read("player", cards, decision in ("play", "fold")),
        dealer=read("dealer", cards),
        decision=decision,
        net=read("net", signed_cents, True),
        meter=read("meter", cents) or None,
        dealt=dealt,
        discards=read_cards("discards"),
        drawn=read_cards("drawn"),
        fee=read("fee", cents) if "fee" in sums else None,
        lists_exchanges=any(name in row.cells for name in ("dealt", "discards", "drawn")),
    )
    _require_one_currency(" ".join(sums.values()))
    return hand


def _require_one_currency(amounts: str) -> None:
    signs = {sign for sign in re.findall(r"[^\w\s.,-]", amounts) if _is_currency_sign(sign)}
    codes = set(re.findall(r"\b(?!YES|OFF)[A-Z]{3}\b", amounts))
    for found in (signs, codes):
        if len(found) > 1:
            mixed = Message("sheet.currencies", "The row has sums in several currencies: {names}.")
            raise InputError(mixed.given(names=sorted(found)))


def _is_currency_sign(char: str) -> bool:
    return unicodedata.category(char) == "Sc"


def cards(text: str, options: LogOptions) -> Cards:
    return parse_dealt(text)


def changed_cards(text: str, options: LogOptions) -> Cards:
    """Read the cards of an exchange. A bare count stands for that many unknown ones."""
    if re.fullmatch(r"[0-9](?:[.,]0+)?", text):
        return (None,) * int(text[0])
    text = _DASH.sub("", text).strip()
    return () if words.is_word(text, words.NO, options.locales) else parse_dealt(text)


def is_changed_cards(text: str, options: LogOptions) -> bool:
    try:
        changed_cards(text, options)
    except InputError:
        return False
    return True


def is_cards(text: str) -> bool:
    return bool(_ONLY_CARDS.fullmatch(text))


def cents(text: str, options: LogOptions, signed: bool = False) -> int:
    """Read a sum. An empty cell is zero, and so is a dash, as accountants write it."""
    digits = text if re.search(r"\d", text) else _DASH.sub("0", text, count=1)
    try:
        amount = parse_amount(digits or "0", options.decimal_mark, signed=signed)
    except AmbiguousAmount:
        either = Message(
            "sheet.ambiguous",
            "In “{text}” the mark may be for thousands or for decimals. Give --decimal-mark point "
            "or --decimal-mark comma.",
        )
        raise AmbiguousAmount(either.given(text=text)) from None
    if amount % CENT:
        raise InputError(NOT_AN_AMOUNT.given(text=text))
    return int(amount / CENT)


def signed_cents(text: str, options: LogOptions) -> int:
    return cents(text, options, signed=True)


def side_bet(
    text: str, options: LogOptions, terms: caribbean.SideBetTerms | None, signed: bool = False
) -> int:
    """Read a sum, or a yes or a no."""
    if text in _TICKS or words.is_word(text, words.YES, options.locales):
        if terms and terms.fixed_stake:
            return terms.least
        raise InputError(
            Message("sheet.no-fixed-stake", "This bet has no fixed stake, so the sum is needed.")
        )
    return 0 if words.is_word(text, words.NO, options.locales) else cents(text, options, signed)


def sum_in(text: str, options: LogOptions) -> int | None:
    """Return the sum that a cell of any column may state, or None if it states none."""
    with suppress(InputError):
        try:
            return side_bet(text, options, options.rules.jackpot_bet, signed=True)
        except AmbiguousAmount:
            return int(re.sub(r"\D", "", text)) * 100
    return None


def decision_in(text: str, options: LogOptions) -> Decision:
    """Read the player's decision, or the floor's ruling that took its place."""
    own: dict[Decision, str | None] = {"play": options.play_word, "fold": options.fold_word}
    for decision, given in own.items():
        if given and (words.plain(text) or text) == (words.plain(given) or given):
            return decision
    for decision, known in _DECISIONS.items():
        if words.is_word(text, known, options.locales):
            return decision
    problem = Message(
        "sheet.decision-unknown",
        "“{text}” is neither play nor fold. Give it to --play-word or to --fold-word.",
    )
    if words.is_word(text, words.PLAY_OR_FOLD, options.locales):
        problem = Message(
            "sheet.decision-either",
            "“{text}” can mean to fold or to stay in. Give it to --fold-word or to --play-word.",
        )
    raise InputError(problem.given(text=text[:40]))


def is_decision(text: str, options: LogOptions) -> bool:
    try:
        decision_in(text, options)
    except InputError:
        return False
    return True
