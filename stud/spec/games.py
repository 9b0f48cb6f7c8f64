"""The registry of games: one for each file in `spec/games`, under the file's name."""

import re
from abc import abstractmethod
from decimal import Decimal
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, cast

from pydantic import Field

from stud.engine import poker
from stud.engine.option_values import BetSize
from stud.errors import BAD_VALUE, MISSING_KEY, InputError
from stud.files.reading import read_toml
from stud.hands.cards import DECK
from stud.hands.high import HAND_SIZE, MOST_CARDS
from stud.hands.orders import ORDERS
from stud.messages import Message
from stud.play.queries import SPARE_CARDS
from stud.spec.concepts import STRUCTURE_GROUPS, Concept, Order, Structure
from stud.spec.schema import SPEC, Model, require_known, validate


class StreetRow(Model):
    down: int = 0
    up: int = 0
    burn: bool = False
    bet: BetSize
    open_pair: bool = False


class AnteRow(Model):
    small_bet: Decimal
    big_bet: Decimal
    ante: Decimal


class TableRow(Model):
    small_bet: int | None = None
    big_bet: int | None = None
    ante: int | None = None
    bring_in: int | None = None
    spread: tuple[int, int] | None = None
    pot_limit: bool = False


class Game(Model):
    """The keys that every game file has. `position` is the game's place in lists of games."""

    id: str
    position: int
    name: str
    summary: str

    @property
    @abstractmethod
    def concepts(self) -> frozenset[Concept]:
        """Every concept that the game has. A house may do without some: see `usage.in_use`."""

    @property
    def facts(self) -> dict[str, bool]:
        """The concepts that the floor guide's decision tables read, by their variables' names."""
        asked = ("seven-cards", "two-hole-cards", "pot-by-low")
        return {concept.replace("-", "_"): concept in self.concepts for concept in asked}


class CaribbeanGame(Game):
    id: Literal["caribbean"]  # the family's engine plays no other game
    family: Literal["house-banked"]
    backbet_multiple: int
    lowest_qualifier: str
    # These two are validated as options, after a rule book's own rows are laid over them.
    pays: dict[str, Any]
    jackpot: dict[str, Any]

    @property
    def hand_size(self) -> int:
        return HAND_SIZE

    @property
    def concepts(self) -> frozenset[Concept]:
        return frozenset((
            "house-banked", "pot-by-high", "jackpot", "meter", "online-game", "side-bets",
            "any-side-bet", "envy", "no-exchange", "exchange", "exchange-first",
            "exchange-with-backbet", "exchange-all-five", "progressive", "side-bet-after-fold",
            "table-limits",
        ))  # fmt: skip

    @property
    def default_options(self) -> dict[str, Any]:
        return {"pays": self.pays, "jackpot": self.jackpot}


class StudGame(Game):
    """A game of the stud family. `docs/rule-books.md` describes the keys."""

    family: Literal["stud"]
    streets: tuple[StreetRow, ...]
    bring_in_order: Literal["high", "low"]
    high_card_option: bool = False
    opener_order: Literal["high", "low"]
    pot_orders: tuple[Order, ...]
    structures: tuple[Structure, ...]
    max_players: Annotated[int, Field(ge=2)]
    covered_by_books: bool = False
    ante_share: Decimal | None = None
    posted_antes: tuple[AnteRow, ...] = ()
    bring_in_share: Decimal
    no_limit_bring_in: int
    practice_tables: Annotated[tuple[TableRow, ...], Field(min_length=1)]

    @property
    def hand_size(self) -> int:
        return sum(row.down + row.up for row in self.streets)

    def cards_needed(self, players: int) -> int:
        """How large a deck deals every street as usual, if none of the players folds."""
        burns = sum(row.burn for row in self.streets[:-1])  # the last is one of the spare cards
        return players * self.hand_size + burns + SPARE_CARDS

    @property
    def concepts(self) -> frozenset[Concept]:
        facts = {
            "extra-cards": self.hand_size > HAND_SIZE,
            "seven-cards": self.hand_size == MOST_CARDS,
            "two-hole-cards": self.streets[0].down == 2,
            "short-deck": self.cards_needed(self.max_players) > len(DECK),
            "ante-by-share": self.ante_share is not None,
            "ante-by-stakes": self.ante_share is None,
            "high-only": self.pot_orders == ("high",),
            "low-hands": self.pot_orders != ("high",),
            "high-low": len(self.pot_orders) > 1,
            "high-card-option": self.high_card_option,
            "pot-rounding": "pot-limit" in self.structures,
        }
        found = {"stud", "cap", "free-fold", "side-pots", *self.structures}
        found |= {"rake", "short-handed-rake", "jackpot-drop"}
        found |= {group for group, any_of in STRUCTURE_GROUPS.items() if any_of & found}
        found |= {f"bring-in-by-{self.bring_in_order}", f"opener-by-{self.opener_order}"}
        found |= {f"pot-by-{order}" for order in self.pot_orders}
        found |= {fact for fact, holds in facts.items() if holds}
        return cast("frozenset[Concept]", frozenset(found))

    @property
    def default_options(self) -> dict[str, Any]:
        return {"max-players": self.max_players}

    def rules(self, **options: Any) -> poker.Rules:
        """The engine's rules for this game, given a rule book's options."""
        held = accumulate(row.down + row.up for row in self.streets)
        numbered = zip(held, self.streets, strict=True)
        return poker.Rules(
            streets=tuple(poker.Street(number, **dict(row)) for number, row in numbered),
            bring_in_order=ORDERS[self.bring_in_order],
            opener_order=ORDERS[self.opener_order],
            pot_orders=tuple(ORDERS[order] for order in self.pot_orders),
            posted_antes=tuple(poker.PostedAnte(**dict(row)) for row in self.posted_antes),
            ante_share=self.ante_share,
            bring_in_share=self.bring_in_share,
            no_limit_bring_in=self.no_limit_bring_in,
            **options,
        )

    def checked(self, place: str) -> Self:
        """Refuse a game of which the clauses' sentences would be false."""
        if not _are_described(self.streets):
            problem = Message(
                "spec.streets",
                "The clauses do not describe these streets. Deal one or two down cards with an "
                "upcard, then three more upcards, then at most one down card, with burns and bets "
                "as in seven-card stud.",
            )
            raise InputError(BAD_VALUE.given(key="streets", problem=problem), place)
        if self.pot_orders not in (("high",), ("low",), ("high", "eight-or-better")):
            problem = Message(
                "spec.pot-orders",
                'The clauses describe only ["high"], ["low"] and ["high", "eight-or-better"].',
            )
            raise InputError(BAD_VALUE.given(key="pot-orders", problem=problem), place)
        if "fixed-limit" not in self.structures:
            raise InputError(MISSING_KEY.given(key="structures.fixed-limit"), place)
        needed = self.cards_needed(self.max_players)
        if "seven-cards" in self.concepts:
            # The clauses on a short deck let one card, with no burn, serve as all seventh cards.
            needed -= self.max_players + SPARE_CARDS - 1
        if needed > len(DECK):
            problem = Message("spec.too-many-players", "The deck is too small for so many.")
            raise InputError(BAD_VALUE.given(key="max-players", problem=problem), place)
        return self


def _are_described(streets: tuple[StreetRow, ...]) -> bool:
    """Whether the clauses on the deal, on boards and on the size of bets hold for these streets."""
    cards = " ".join("d" * row.down + "u" * row.up for row in streets)
    return bool(re.fullmatch("dd?u u u u( d)?", cards)) and all(
        (row.burn, row.open_pair, row.bet) == (at > 0, at == 1, "small" if at < 2 else "big")
        for at, row in enumerate(streets)
    )


def read_game(path: Path) -> StudGame | CaribbeanGame:
    data, place = {**read_toml(path), "id": path.stem}, str(path)
    if data.get("family") == "house-banked":
        return validate(CaribbeanGame, data, place)
    return validate(StudGame, data, place).checked(place)


_FILES = sorted((SPEC / "games").glob("*.toml"))
GAMES = {game.id: game for game in sorted(map(read_game, _FILES), key=lambda game: game.position)}
STUD_GAMES = {id: game for id, game in GAMES.items() if isinstance(game, StudGame)}
(CARIBBEAN,) = (game for game in GAMES.values() if isinstance(game, CaribbeanGame))

# For the fields of models: pydantic accepts only the registry's ids, and mypy sees a string.
if TYPE_CHECKING:
    GameId = str
    StudGameId = str
else:
    GameId = Literal[*GAMES]
    StudGameId = Literal[*STUD_GAMES]


def find_game(id: str) -> StudGame | CaribbeanGame:
    """The game with this id. Raises `InputError` if there is none."""
    require_known([id], GAMES, "game", "")
    return GAMES[id]


def stud_game(id: str) -> StudGame:
    """The stud game with this id. Raises `InputError` if there is none."""
    require_known([id], STUD_GAMES, "game", "")
    return STUD_GAMES[id]


def game_name(game: str) -> Message:
    return Message(f"game.{game}.name", find_game(game).name)


def game_summary(game: str) -> Message:
    return Message(f"game.{game}.summary", find_game(game).summary)
