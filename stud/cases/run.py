"""The state of a scenario while it runs: its setup, and the play so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, TypeVar

from stud.cases.model import Step
from stud.common.money import CENT, to_chips
from stud.engine import caribbean, poker
from stud.engine.events import Event
from stud.engine.states import State, frozen_state
from stud.errors import IllegalAction, InputError, StudError
from stud.hands.cards import Card, Cards
from stud.hands.orders import HIGH, ORDERS, HandOrder
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.games import GAMES, STUD_GAMES

T = TypeVar("T")


class Mismatch(StudError):
    """The rules do not give a scenario's written answer."""

    def __init__(self, message: Message, ruled: object = None) -> None:
        super().__init__(message)
        self.message, self.ruled = message, ruled


def expect(written: object, ruled: object) -> None:
    if written != ruled:
        nothing = Message("check.nothing", "none")
        raise Mismatch(
            Message(
                "check.mismatch",
                "The scenario says {written}, but the rules give {ruled}.",
                written=written,
                ruled=nothing if ruled in (None, []) else ruled,
            ),
            ruled,
        )


def expect_true(holds: bool) -> None:
    if not holds:
        raise Mismatch(Message("check.untrue", "By the rules, this is not so."))


@frozen_state
class ComparedHands(State):
    """Hands laid side by side, with no game in play."""

    hands: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    winners: tuple[int, ...] = ()
    order: HandOrder = HIGH


@dataclass(frozen=True)
class StepTaken:
    """A step of a case, with the places of its actions among the run's."""

    step: Step
    actions: range
    refused: bool


@dataclass
class Run:
    book: RuleBook
    keep_book: bool = False  # True to ask whether a case also holds under `book`
    game: str | None = None
    setup: dict[str, Any] = field(default_factory=dict)  # in money, until play starts
    planned: dict[int | None, Cards] = field(default_factory=dict)  # None is the dealer
    history: list[State] = field(default_factory=list)
    actions: list[poker.Action | caribbean.Action] = field(default_factory=list)  # refused ones too
    refused: list[int] = field(default_factory=list)  # the places of those among the actions
    refusal: IllegalAction | None = None  # until a step says that it was expected
    taken: list[StepTaken] = field(default_factory=list)  # kept by `run_case`, as is the next
    passed: bool = False

    def configure(self, **settings: Any) -> None:
        if self.history:
            raise InputError(Message("step.too-late", "This step must come before play begins."))
        self.setup |= settings

    def choose_game(self, game: str, **settings: Any) -> None:
        self.configure(**settings)
        self.game = game

    @property
    def house_banked(self) -> bool:
        return self.game is not None and GAMES[self.game].family == "house-banked"

    @property
    def chip(self) -> Decimal:
        return CENT if self.house_banked else Decimal(self.setup.get("chip", 1))

    def chips(self, amount: Decimal) -> int:
        return to_chips(amount, self.chip)

    def money(self, chips: int) -> Decimal:
        return chips * self.chip

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.chip, self.book.currency_of(self.game))

    @property
    def events(self) -> list[Event]:
        return [event for state in self.history for event in state.events]

    @property
    def hand(self) -> poker.Hand:
        """The hand of stud, which starts when it is first needed."""
        if not self.history and self.game in STUD_GAMES and "stacks" in self.setup:
            stacks = [self.chips(stack) for stack in self.setup["stacks"]]
            self.history.append(
                poker.start(self.book.poker_rules(self.game), self._stakes(), stacks)
            )
        missing = Message(
            "step.no-stud-game", "This step needs a game of stud and its stacks first."
        )
        return self.latest(poker.Hand, missing)

    @property
    def table(self) -> caribbean.Table:
        if not self.history and self.house_banked:
            meter, reset = (self._setting(name) or 0 for name in ("meter", "reset"))
            jackpot = caribbean.Jackpot(meter, reset, self.setup.get("contribution", 0))
            balance = self._setting("balance")
            rules = self.book.caribbean_rules(live=balance is None)
            self.history.append(caribbean.start(rules, balance or 0, jackpot))
        missing = Message(
            "step.no-caribbean-table", "This step needs a Caribbean Stud table first."
        )
        return self.latest(caribbean.Table, missing)

    @property
    def comparison(self) -> ComparedHands:
        if not self.history:
            return ComparedHands(order=ORDERS[self.setup.get("order", HIGH.id)])
        missing = Message("step.no-comparison", "This step cannot be used while a game is in play.")
        return self.latest(ComparedHands, missing)

    def act(self, action: poker.Action) -> None:
        self._try(poker.apply, self.hand, action)

    def press(self, action: caribbean.Action) -> None:
        self._try(caribbean.apply, self.table, action)

    def _try(self, apply: Callable[[Any, Any], State], state: State, action: Any) -> None:
        self.actions.append(action)
        try:
            self.history.append(apply(state, action))
        except IllegalAction:
            self.refused.append(len(self.actions) - 1)
            raise

    def latest(self, kind: type[T], missing: Message) -> T:
        if self.history and isinstance(latest := self.history[-1], kind):
            return latest
        raise InputError(missing)

    def _setting(self, name: str) -> int | None:
        amount = self.setup.get(name)
        return None if amount is None else self.chips(amount)

    def _stakes(self) -> poker.Table:
        spread, caps = self.setup.get("spread"), self.setup.get("short_handed_caps", {})
        rake = poker.Rake(
            self.setup.get("rake", 0),
            self._setting("rake_cap"),
            tuple((players, self.chips(cap)) for players, cap in sorted(caps.items())),
            drop=self._setting("drop") or 0,
            drop_from=self._setting("drop_from") or 0,
        )
        return poker.Table(
            spread=spread and (self.chips(spread[0]), self.chips(spread[1])),
            pot_limit=self.setup.get("pot_limit", False),
            pot_unit=self._setting("pot_unit"),
            small_bet=self._setting("small_bet"),
            big_bet=self._setting("big_bet"),
            ante=self._setting("ante"),
            bring_in=self._setting("bring_in"),
            rake=rake,
            chip=self.chip,
            tournament_final=self.setup.get("tournament_final", False),
        )


def at(items: tuple[T, ...], position: int) -> T:
    """The seat or the spot at `position`, counting from 1."""
    if position > len(items):
        raise InputError(
            Message("step.no-position", "This table has no place {number}.", number=position)
        )
    return items[position - 1]
