"""What a player may do, as a scenario lists it: “fold, call 2 or complete to 4”."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from stud.cases.phrases import COLUMN, Phrase
from stud.cases.values import AMOUNT, Kind, not_one_of
from stud.engine import poker
from stud.i18n.language import Language
from stud.messages import Message
from stud.play.actions import Choice, choices
from stud.play.queries import bet_name

MOVES = {
    "fold": Message("move.fold", "fold"),
    "check": Message("move.check", "check"),
    "bring-in": Message("move.bring-in", "bring it in for {amount}"),
    "call": Message("move.call", "call {amount}"),
    "complete": Message("move.complete", "complete to {amount}"),
    "bet": Message("move.bet", "bet {amount}"),
    "raise": Message("move.raise", "raise to {amount}"),
    "bet-range": Message("move.bet-range", "bet anything from {amount} to {most}"),
    "complete-range": Message(
        "move.complete-range", "complete to anything from {amount} to {most}"
    ),
    "raise-range": Message("move.raise-range", "raise to anything from {amount} to {most}"),
    "show": Message("move.show", "show"),
    "muck": Message("move.muck", "muck"),
}


@dataclass(frozen=True)
class Move:
    name: str
    amount: Decimal | None = None
    most: Decimal | None = None

    @property
    def message(self) -> Message:
        return MOVES[self.name].given(amount=self.amount, most=self.most)


def moves_of(hand: poker.Hand, seat: int) -> list[Move]:
    wager = bet_name(hand) if hand.phase is poker.Phase.BETTING else "bet"
    return [as_move(choice, wager, hand.table.chip) for choice in choices(hand, seat)]


def as_move(choice: Choice, wager: str, chip: Decimal) -> Move:
    """A choice in money. `wager` is what a wager is now called: bet, complete or raise."""
    name = wager if choice.name == "bet" else choice.name
    if choice.least is None or choice.most is None:
        return Move(name)
    if choice.least == choice.most:
        return Move(name, choice.least * chip)
    return Move(f"{name}-range", choice.least * chip, choice.most * chip)


@cache
def _phrases(language: Language) -> dict[str, Phrase]:
    kinds = {"amount": AMOUNT, "most": AMOUNT}
    return {name: Phrase(message, kinds, language) for name, message in MOVES.items()}


def _read(text: str, language: Language) -> Move:
    for name, phrase in _phrases(language).items():
        if (texts := phrase.match(text)) is not None and not COLUMN.search(text):
            return Move(name, **phrase.read(texts))
    raise not_one_of(text, [phrase.outline for phrase in _phrases(language).values()])


MOVE = Kind(r".+?", _read, lambda move, language: language.say(move.message))
