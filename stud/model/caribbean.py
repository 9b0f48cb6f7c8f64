"""A round of Caribbean Stud from the deal on, by `spec/formal/caribbean.toml` and `exchange.toml`.

Amounts are in cents, and spots are numbered from 0.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from stud.hands.cards import DECK, Card
from stud.model.evaluation import FormalModel, Scope
from stud.model.hands import rank
from stud.model.side_bets import ModelBet, SettledBets, settle_bets

Hand = tuple[Card, ...]


@dataclass(frozen=True)
class ModelHouse:
    """The table's rules. Each mapping of names has variables of a theory."""

    live: bool
    backbet_multiple: int
    max_payout: int
    pays: Mapping[Any, int]  # by category
    folded_hand_collects: bool
    side_bets: Mapping[str, Mapping[str, Any]]  # by id, in the order in which they are listed
    exchange: Mapping[str, Any]
    reset: int
    contribution: int  # in hundredths of a percent


@dataclass(frozen=True)
class ModelSpot:
    ante: int
    stakes: Mapping[str, int]  # of its side bets, by id
    dealt: Hand
    discards: Hand = ()
    drawn: Hand = ()
    fee: int = 0
    played: bool = False
    decided: bool = False
    void: bool = False
    dead: bool = False

    @property
    def cards(self) -> Hand:
        return (*(card for card in self.dealt if card not in self.discards), *self.drawn)


@dataclass(frozen=True)
class DealtRound:
    house: ModelHouse
    spots: Mapping[int, ModelSpot]  # those with an ante, in order
    dealer: Hand  # the upcard first
    meter: int  # before this round's bets add to it


@dataclass(frozen=True)
class ModelRound:
    model: FormalModel
    deal: DealtRound
    spots: Mapping[int, ModelSpot]

    @property
    def turn(self) -> int | None:
        """The spot that is to decide, or None once the round is settled."""
        return next((number for number, spot in self.spots.items() if not spot.decided), None)

    def allows(self, kind: str, number: int, discards: Hand = (), drawn: Hand = ()) -> bool:
        """Whether a spot may `play`, `fold` or `exchange`, or the floor may give a ruling."""
        if kind not in ("play", "fold", "exchange"):
            return self.turn is not None
        if kind != "exchange" or number != self.turn:
            return number == self.turn
        out = {*self.deal.dealer, *(c for s in self.spots.values() for c in (*s.dealt, *s.drawn))}
        return (
            self._exchange(number, len(discards))["answer"] != "refused"
            and len({*discards} & {*self.spots[number].cards}) == len(discards) == len(drawn)
            # Whether the stub has enough cards is for the theory alone to say.
            and len({*drawn} - out) == min(len(drawn), len(DECK) - len(out))
        )

    def after(self, kind: str, number: int, discards: Hand = (), drawn: Hand = ()) -> "ModelRound":
        """`kind` is a player's action, `void` or `dead` for one hand, or `void-round`."""
        changes: dict[str, Any] = {"decided": True}
        if kind == "exchange":
            terms = self._exchange(number, len(discards))
            plays = terms["answer"] == "plays"
            changes = {"decided": plays, "played": plays, "fee": terms["fee"]}
            changes |= {"discards": discards, "drawn": drawn}
        elif kind != "fold":
            changes[{"play": "played", "void-round": "void"}.get(kind, kind)] = True
        changed = self.spots if kind == "void-round" else [number]
        spots = {n: replace(s, **changes) if n in changed else s for n, s in self.spots.items()}
        return replace(self, spots=spots)

    def _exchange(self, number: int, count: int) -> Scope:
        return self.model.scope(
            "exchange",
            **self.deal.house.exchange,
            ante=self.spots[number].ante,
            count=count,
            exchanged=bool(self.spots[number].drawn),
            hands=len(self.spots),
            drawn=sum(len(spot.drawn) for spot in self.spots.values()),
        )

    def backbet(self, number: int) -> int:
        return int(self._hand(number)["backbet"])

    @property
    def meter(self) -> int:
        return self._meter_with_bets if self.turn is not None else self.side_bets.meter

    @cached_property
    def side_bets(self) -> SettledBets:
        """The side bets as they are settled, once every hand has decided."""
        house, meter = self.deal.house, self._meter_with_bets
        return settle_bets(self.model, self._bets, meter, house.reset, house.folded_hand_collects)

    def net(self, number: int) -> int:
        spot = self.spots[number]
        returns = sum(self.side_bets.returned[number, id] for id in spot.stakes)
        hand = self._hand(number, side_stakes=sum(spot.stakes.values()), side_returns=returns)
        return int(hand["net", spot.fee])

    @property
    def _meter_with_bets(self) -> int:
        return self.deal.meter + sum(int(bet.scope(self.model)["adds"]) for bet in self._bets)

    @cached_property
    def _bets(self) -> list[ModelBet]:
        house = self.deal.house
        return [
            ModelBet(number, id, {**terms, **self._for_side_bets(number), "stake": spot.stakes[id]})
            for number, spot in self.spots.items()
            for id, terms in house.side_bets.items()
            if id in spot.stakes
        ]

    def _for_side_bets(self, number: int) -> dict[str, Any]:
        spot, house = self.spots[number], self.deal.house
        return {
            "dealt_kind": rank(self.model, spot.dealt).strength[0],
            "upcard_kind": rank(self.model, (*spot.dealt, self.deal.dealer[0])).strength[0],
            "exchanged": bool(spot.drawn),
            "played": spot.played,
            "beaten": self._hand(number)["beaten"],
            "void": spot.void,
            "dead": spot.dead,
            "live": house.live,
            "contribution": house.contribution,
        }

    def _hand(self, number: int, **more: int) -> Scope:
        spot, house = self.spots[number], self.deal.house
        hand = rank(self.model, spot.cards)
        return self.model.scope(
            "caribbean",
            **_dealer_variables(self.model, self.deal.dealer),
            max_payout=house.max_payout,
            backbet_multiple=house.backbet_multiple,
            odds=house.pays[hand.category],
            ante=spot.ante,
            played=spot.played,
            void=spot.void,
            dead=spot.dead,
            player_kind=hand.strength[0],
            player=hand.strength[1:],
            **more,
        )


def start_round(model: FormalModel, deal: DealtRound) -> ModelRound:
    return ModelRound(model, deal, deal.spots)


def qualifies(model: FormalModel, dealer: Sequence[Card]) -> bool:
    return bool(model.scope("caribbean", **_dealer_variables(model, dealer))["qualifies"])


def _dealer_variables(model: FormalModel, dealer: Sequence[Card]) -> dict[str, Any]:
    kind, *ranks = rank(model, dealer).strength
    return {"cards": len(dealer), "dealer_kind": kind, "dealer": tuple(ranks)}
