"""What staff type into the form, and reading its fields."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from babel.numbers import get_decimal_symbol
from pydantic import Field

from stud.common.money import CENT, parse_amount, to_chips
from stud.engine.events import Event
from stud.errors import IllegalAction, InputError
from stud.hands.cards import Card, parse_cards
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.messages import Message, OwnWords, Plural
from stud.site.pictures import Picture
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES, GameId
from stud.spec.schema import Model

NO_SUCH_GAME = Message("ask.no-game", "This house does not offer that game.")
STAKE_ON = Message("ask.stake-on", "Stake on “{title}”, if any")
FIELDS = {
    "common": Message("ask.common", "Common card, if any"),
    "pot": Message("ask.pot", "The pot, to have it divided"),
    "chip": Message("ask.chip", "Smallest chip"),
    "ante": Message("table.ante", "Ante"),
    "player": Message("ask.player", "Player’s cards"),
    "dealer": Message("ask.dealer", "Dealer’s cards"),
    "discards": Message("ask.discards", "Cards given up in an exchange, if any"),
    "drawn": Message("ask.drawn", "New cards from the exchange"),
    "meter": Message("ask.meter", "Jackpot meter"),
    "in_all": Message("ask.in-all", "The pot, with the antes and every bet on the table"),
    "to_match": Message("ask.to-match", "The highest bet of this round, if any"),
    "own_bet": Message("ask.own-bet", "This player’s own bet in this round, if any"),
    "last_raise": Message(
        "ask.last-raise",
        "What the last full bet or raise of this round added. With none, the size of the bring-in",
    ),
    "unit": Message("ask.unit", "The unit to which the pot is rounded up, if any"),
}


class SeatAsked(Model):
    cards: str = ""
    paid: str = ""
    folded: bool = False


class Query(Model):
    """The form, as it was typed."""

    lang: str
    tool: Literal["winner", "pots", "pot-limit", "caribbean"]
    game: GameId = "caribbean"
    seats: tuple[SeatAsked, ...] = Field(default=(), max_length=9)
    common: str = ""
    pot: str = ""
    chip: str = ""
    ante: str = ""
    player: str = ""
    dealer: str = ""
    meter: str = ""
    folded: bool = False
    side_bet: bool = False
    stakes: dict[str, str] = Field(default_factory=dict)  # of the other side bets, by id
    discards: str = ""
    drawn: str = ""
    table: int | None = None  # among the house's Caribbean tables, from 0
    in_all: str = ""
    to_match: str = ""
    own_bet: str = ""
    last_raise: str = ""
    unit: str = ""


@dataclass(frozen=True)
class FormAnswer:
    verdict: Sequence[Message | OwnWords]
    reasons: Sequence[Event]
    shown: Picture | None


class Form:
    def __init__(self, query: Query, book: RuleBook, language: Language) -> None:
        for_stud = query.tool != "caribbean"
        if query.game not in book.games or (query.game in STUD_GAMES) != for_stud:
            raise InputError(NO_SUCH_GAME)
        self.query, self.book, self.language = query, book, language
        self.chip = self._amount(query.chip, FIELDS["chip"]) if for_stud else CENT
        self.narrator = Narrator(self.chip or CENT, book.currency_of(query.game))

    def _amount(self, text: str, field: Message) -> Decimal | None:
        with _in(field):
            # Three digits after the decimal mark were surely meant as thousands.
            point = get_decimal_symbol(self.language.code)
            return parse_amount(text, point, decimals=2) if text.strip() else None

    def chips(self, text: str, field: Message, needed: bool = False) -> int:
        amount = self._amount(text, field)
        with _in(field):
            if needed and not amount:
                raise InputError(Message("ask.amount-needed", "Give an amount above zero."))
            return to_chips(amount or Decimal(0), self.narrator.chip)


def cards_in(text: str, count: int | None, field: Message) -> tuple[Card, ...]:
    """The cards in a field: `count` of them, or any number for None."""
    with _in(field):
        cards = parse_cards(text)
        if count not in (None, len(cards)):
            needed = Plural(
                "ask.card-count",
                "Give {count} card, not {given}.",
                "Give {count} cards, not {given}.",
            )
            raise InputError(needed.given(count=count, given=len(cards)))
    return cards


@contextmanager
def _in(field: Message) -> Iterator[None]:
    """Put the field's name in front of any error that is raised inside."""
    try:
        yield
    except (InputError, IllegalAction) as fault:
        problem = fault.message if isinstance(fault, InputError) else Narrator().message(fault)
        raise InputError(
            Message("ask.field", "{field}: {problem}", field=field, problem=problem)
        ) from None
