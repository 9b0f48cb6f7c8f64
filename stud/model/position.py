"""The model's state of a hand of stud, and the variables that each theory gets from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from stud.hands.cards import Card, Cards, known
from stud.model.evaluation import FormalModel, Scope
from stud.model.orders import RANKINGS, compared, highest_card, order_numbers
from stud.model.theory import Value

Phase = Literal["dealing", "betting", "showdown", "over"]
DealerTask = tuple[str, int | None]  # 'burn', 'shuffle' or 'common'; or 'deal', with its seat


@dataclass(frozen=True)
class ModelStreet:
    down: int
    up: int
    burn: bool
    big: bool
    open_pair: bool


@dataclass(frozen=True)
class ModelRules:
    """The game's streets and orders, the rule book's options, and the table's stakes in chips."""

    options: Mapping[str, Value]
    streets: tuple[ModelStreet, ...]
    bring_in_order: str  # each order by its id, such as "low"
    opener_order: str
    pot_orders: tuple[str, ...]
    structure: str  # its id, such as "fixed-limit"
    ante: int
    bring_in: int
    small: int
    big: int
    pot_unit: int | None
    rake: int  # in hundredths of a percent
    rake_cap: int | None
    short_handed_caps: tuple[tuple[int, int], ...]  # the most players, and the cap for them
    drop: int
    drop_from: int
    tournament_final: bool


@dataclass(eq=False)
class ModelPosition:
    """Never assign to a field: the scopes below are cached. Use `dataclasses.replace`."""

    model: FormalModel
    rules: ModelRules
    options: Mapping[str, Mapping[str, Value]]  # by theory: those that it reads
    chips: tuple[int, ...]  # when the hand began
    collected: tuple[int, ...]  # the antes, and the bets of finished rounds
    live: tuple[bool, ...]  # as the last finished round left them
    cards_held: tuple[Cards, ...]
    up: tuple[tuple[Card, ...], ...]
    history: Mapping[str, Value]  # what the showdown needs to know of the betting
    phase: Phase = "dealing"
    street: int = 0
    due: tuple[DealerTask, ...] = ()
    common: tuple[Card, ...] = ()
    burns: int = 0
    folded: tuple[int, ...] = ()  # the seats that folded with no bet to face, since the last bet
    round: Scope | None = None
    showdown: Scope | None = None

    @property
    def seats(self) -> range:
        return range(len(self.chips))

    @property
    def last_street(self) -> bool:
        return self.street == len(self.rules.streets) - 1

    def scope(self, theory: str, /, **variables: Any) -> Scope:
        return self.model.scope(theory, **self.options[theory], seats=len(self.chips), **variables)

    @cached_property
    def deck(self) -> Scope:
        """The theory `deal`, which counts the stub."""
        dealt = sum(map(len, (*self.cards_held, self.common)))
        counts = {"players": sum(self.live), "folded": len(self.folded), "burns": self.burns}
        return self.scope("deal", dealt=dealt, **counts)

    @cached_property
    def opening(self) -> Scope:
        """The theory `opening`, which says who acts first."""
        model, order = self.model, self.rules.opener_order
        rank = RANKINGS[order]
        return self.scope(
            "opening",
            bring_in_by_low=self.rules.bring_in_order == "low",
            opener_by_low=order == "low",
            high_card_option="high_card_brings_in" in self.rules.options,
            first_street=self.street == 0,
            pair_street=self.rules.streets[self.street].open_pair,
            common=bool(self.common),
            tournament_final=self.rules.tournament_final,
            live=self.live,
            door_rank=tuple(cards[0].rank for cards in self.up),
            door_suit=tuple(int(cards[0].suit) for cards in self.up),
            last_rank=tuple(cards[-1].rank for cards in self.up),
            top_suit=tuple(int(highest_card(model, order, cards).suit) for cards in self.up),
            own_board=order_numbers(rank(model, cards).strength for cards in self.up),
            full_board=order_numbers(rank(model, up + self.common).strength for up in self.up),
        )

    @cached_property
    def money(self) -> Scope:
        """The theory `pots`, which gives the stacks, the pots, the rake and the drop."""
        rules, nobody = self.rules, (False,) * len(self.chips)
        return self.scope(
            "pots",
            ante=rules.ante,
            rake_rate=rules.rake,
            capped=rules.rake_cap is not None,
            rake_cap=rules.rake_cap or 0,
            caps=len(rules.short_handed_caps),
            short_table=tuple(players for players, _ in rules.short_handed_caps),
            short_cap=tuple(cap for _, cap in rules.short_handed_caps),
            posted_drop=rules.drop,
            drop_least=rules.drop_from,
            chips=self.chips,
            collected=self.collected,
            bet=self.round["bet"] if self.round else (0,) * len(self.chips),
            live=self.live,
            mucked=self.showdown["mucked"] if self.showdown else nobody,
        )

    @cached_property
    def shares(self) -> list[Scope]:
        """The theory `shares` for each pot. A hand that was not shown counts as no cards."""
        orders, money = self.rules.pot_orders, self.money
        hands = [
            known(self.cards_held[s]) + self.common
            if self.showdown and self.showdown["shown"][s]
            else ()
            for s in self.seats
        ]
        facts: dict[str, Any] = {"pot_by_low": orders == ("low",), "high_low": len(orders) > 1}
        for order in orders:
            facts |= compared(self.model, order, hands)
        return [
            self.scope(
                "shares",
                prize=money["prize", pot],
                claims=tuple(money["claims", seat, pot] for seat in self.seats),
                **facts,
            )
            for pot, amount in enumerate(self.per_seat("amount"))
            if amount
        ]

    def per_seat(self, name: str) -> tuple[int, ...]:
        """The value of a formula of the theory `pots` for each seat."""
        return tuple([self.money[name, seat] for seat in self.seats])
