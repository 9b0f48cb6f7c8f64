"""Play a hand of stud on the model. The theories make the rulings, and this passes values on."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from operator import add
from typing import TypeVar

from stud.hands.cards import Card, Cards, known
from stud.model.evaluation import FormalModel, Scope
from stud.model.position import DealerTask, ModelPosition, ModelRules
from stud.model.theory import Value

_T = TypeVar("_T")
_BURN, _SHUFFLE, _COMMON = ("burn", None), ("shuffle", None), ("common", None)
_NEW_ROUND = {"bet_in_round": False, "called": False}


def start(model: FormalModel, rules: ModelRules, stacks: Iterable[int]) -> "ModelHand":
    """A hand with the antes posted, and its first street to be dealt."""
    chips = tuple(stacks)
    options = {
        name: {option: v for option, v in rules.options.items() if option in theory.variables}
        for name, theory in model.theories.items()
    }
    history = {"played": False, "bet_in_hand": False, **_NEW_ROUND}
    nothing, everyone, no_cards = (0,) * len(chips), (True,) * len(chips), ((),) * len(chips)
    hand = ModelHand(model, rules, options, chips, nothing, everyone, no_cards, no_cards, history)
    return replace(hand, collected=hand.per_seat("ante_paid"))._begin_street()


class ModelHand(ModelPosition):
    """A position and what can happen in it. `kind` names a theory's action or a dealer's task."""

    @property
    def turn(self) -> int | None:
        return self._machine["turn"] if self._machine else None

    @cached_property
    def stacks(self) -> tuple[int, ...]:
        return tuple(map(add, self.per_seat("stack"), self.won))

    @cached_property
    def paid(self) -> tuple[int, ...]:
        return self.per_seat("paid")

    @cached_property
    def pots(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """Each pot's amount, with the seats that can win it."""
        return tuple(
            (amount, tuple(seat for seat in self.seats if self.money["claims", seat, pot]))
            for pot, amount in enumerate(self.per_seat("amount"))
            if amount
        )

    @property
    def stub(self) -> int:
        return int(self.deck["stub"])

    @cached_property
    def to_show(self) -> tuple[int, ...]:
        if self.phase != "showdown" or not self.showdown:
            return ()
        return tuple(self.showdown["in_place", n] for n in range(self.showdown["still_to_show"]))

    @cached_property
    def won(self) -> tuple[int, ...]:
        pots = self.shares if self.phase == "over" else []
        return tuple(sum(pot["share", seat] for pot in pots) for seat in self.seats)

    @property
    def rake(self) -> int:
        return self.money["rake"] if self.phase == "over" else 0

    @property
    def drop(self) -> int:
        return self.money["drop"] if self.phase == "over" else 0

    def allows(self, kind: str, seat: int, to: int = 0) -> bool:
        machine = self._machine
        if not machine or kind not in machine.theory.actions:
            return False
        return machine.allows(kind, *_arguments(kind, seat, to))

    def after(
        self, kind: str, seat: int | None = None, to: int = 0, cards: Iterable[Card | None] = ()
    ) -> "ModelHand":
        """The hand after an action. It is not checked: see `allows` and `due`."""
        if self.phase == "dealing":
            return self._after_dealer(kind, seat, tuple(cards))
        assert self._machine
        assert seat is not None
        moved = self._machine.after(kind, *_arguments(kind, seat, to))
        if self.phase == "betting":
            history = {**self.history, **self._history_after(kind, seat)}
            folded = self._folded_after(kind, seat)
            return replace(self, history=history, folded=folded, round=moved)._end_round_if_over()
        held = _replaced(self.cards_held, seat, tuple(cards) or self.cards_held[seat])
        return replace(
            self, cards_held=held, showdown=moved, phase="over" if moved["over"] else "showdown"
        )

    @property
    def _machine(self) -> Scope | None:
        """The state machine that players now act in: the betting round or the showdown."""
        return self.showdown if self.phase == "showdown" else self.round

    def _begin_street(self) -> "ModelHand":
        """List the dealer's tasks (deal.order, deal.burn). Only the last street can run short."""
        folded = self.folded if self.folded and self.deck["deals_to_folded"] else ()
        deals: list[DealerTask] = [("deal", s) for s in self.seats if self.live[s] or s in folded]
        burn, first = self.rules.streets[self.street].burn, list[DealerTask]()
        if self.last_street and "short_deck" in self.rules.options:
            deck, burn = self.deck, self.deck["burn"]
            if deck["shuffle"] == "midway":
                early = deck["dealt_before_shuffle"]
                first, deals = [_BURN, *deals[:early], _SHUFFLE], deals[early:]
            elif deck["shuffle"] == "first":
                first = [_SHUFFLE]
            if deck["common"]:
                deals = [_COMMON]
        if burn:
            first.append(_BURN)
        return replace(self, phase="dealing", due=(*first, *deals))

    def _after_dealer(self, kind: str, seat: int | None, cards: Cards) -> "ModelHand":
        due = self.due[1:]
        if seat is not None:
            up = self.up[seat] + known(cards[self.rules.streets[self.street].down :])
            held = _replaced(self.cards_held, seat, self.cards_held[seat] + cards)
            hand = replace(self, due=due, cards_held=held, up=_replaced(self.up, seat, up))
        elif kind == "common":
            hand = replace(self, due=due, common=known(cards))
        else:
            hand = replace(self, due=due, burns=self.burns + 1 if kind == "burn" else 0)
        return hand if due else hand._begin_betting()

    def _begin_betting(self) -> "ModelHand":
        rules = self.rules
        round = self.scope(
            "round",
            chips=self.stacks,
            dealt_in=self.live,
            first=self.opening["leader"],
            first_street=self.street == 0,
            last_street=self.last_street,
            big_street=rules.streets[self.street].big,
            open_pair=self.opening["open_pair"],
            fixed_limit=rules.structure == "fixed-limit",
            spread_limit=rules.structure == "spread-limit",
            pot_limit=rules.structure == "pot-limit",
            no_limit=rules.structure == "no-limit",
            small=rules.small,
            big=rules.big,
            bring_in=rules.bring_in,
            collected=sum(self.collected),
            rounded=rules.pot_unit is not None,
            pot_unit=rules.pot_unit or 1,
            tournament_final=self.opening["tournament_heads_up"],
        ).begin()
        # A round in which nobody has a turn is not the final round that the showdown looks to.
        noted = {} if round["over"] else {"played": True, "opener": round["opener"], **_NEW_ROUND}
        history = {**self.history, **noted}
        return replace(self, phase="betting", history=history, round=round)._end_round_if_over()

    def _history_after(self, kind: str, seat: int) -> dict[str, Value]:
        if kind == "wager":
            return {"bettor": seat, "bet_in_round": True, "bet_in_hand": True}
        return {"caller": seat, "called": self.history["bet_in_round"]} if kind == "call" else {}

    def _folded_after(self, kind: str, seat: int) -> tuple[int, ...]:
        assert self.round
        if kind == "fold" and not self.round["owes", seat]:
            return (*self.folded, seat)
        return () if kind == "wager" else self.folded

    def _end_round_if_over(self) -> "ModelHand":
        if not (round := self.round) or not round["over"]:
            return self
        hand = replace(self, round=None, collected=self.per_seat("after_round"), live=round["live"])
        if hand.money["uncontested"]:
            return replace(hand, phase="over")
        if not self.last_street:
            return replace(hand, street=self.street + 1)._begin_street()
        showdown = self.scope(
            "showdown",
            **self.history,
            best_board=hand.opening["leader"],
            live=hand.live,
            stack=hand.stacks,
            reach=hand.per_seat("reach"),
        )
        return replace(hand, phase="showdown", showdown=showdown.begin())


def _arguments(kind: str, seat: int, to: int) -> tuple[int, ...]:
    return (seat, to) if kind == "wager" else (seat,)


def _replaced(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
