"""Translate a Caribbean house, deal and actions into the model's terms.

The house is read from its book's options, and not from the rules that the engine was given.
"""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from stud.cases.run import Run
from stud.common.money import CENT, Percent, to_chips
from stud.engine import caribbean
from stud.hands.cards import known
from stud.hands.high import HAND_SIZE, Category
from stud.model.caribbean import DealtRound, Hand, ModelHouse, ModelRound, ModelSpot
from stud.model.side_bets import JACKPOT
from stud.spec.caribbean_options import CaribbeanOptions, SideBetEntry
from stud.spec.games import CARIBBEAN

_KINDS: dict[type, str] = {
    caribbean.Play: "play",
    caribbean.Fold: "fold",
    caribbean.Exchange: "exchange",
    caribbean.VoidHand: "void",
    caribbean.KillHand: "dead",
    caribbean.VoidRound: "void-round",
}


class RoundAction(NamedTuple):
    """The arguments of `ModelRound.after`."""

    kind: str
    spot: int = 0
    discards: Hand = ()
    drawn: Hand = ()

    def is_allowed(self, round: ModelRound) -> bool:
        return round.allows(*self)


def round_action(action: object) -> RoundAction | None:
    """The model's form of an action, or None for a bet or a deal."""
    if isinstance(action, caribbean.Exchange):
        return RoundAction("exchange", action.spot, known(action.discards), known(action.drawn))
    kind = _KINDS.get(type(action))
    return RoundAction(kind, getattr(action, "spot", 0)) if kind else None


def dealt_round(run: Run) -> DealtRound:
    """The round that the run's last action dealt, from the bets and the meter before it."""
    before: Any = run.history[-2]
    deal: Any = run.actions[-1]
    bets = [(number, spot) for number, spot in enumerate(before.spots) if spot.ante]
    spots = {
        number: ModelSpot(spot.ante, {bet.id: bet.stake for bet in spot.side_bets}, known(cards))
        for (number, spot), cards in zip(bets, deal.hands, strict=True)
    }
    return DealtRound(_house(run), spots, known(deal.dealer), before.jackpot.meter)


def _house(run: Run) -> ModelHouse:
    """What the book states of the meter comes before what the scenario does."""
    options = run.book.file.caribbean
    reset, share = options.meter_reset, options.meter_contribution
    jackpot = SideBetEntry.model_construct(
        lost_if=() if options.folded_hand_collects else ("folded",),
        prizes=options.jackpot,
        envy=options.envy,
    )
    bets = {JACKPOT: jackpot, **options.side_bets}
    return ModelHouse(
        live=run.setup["balance"] is None,
        backbet_multiple=CARIBBEAN.backbet_multiple,
        max_payout=_number(options.max_payout),
        pays=options.pays,
        folded_hand_collects=options.folded_hand_collects,
        side_bets={
            id: side_bet_variables(entry) | {"jackpot_bet": id == JACKPOT}
            for id, entry in bets.items()
        },
        exchange=exchange_variables(options),
        reset=_number(run.setup.get("reset") if reset == "none" else reset),
        contribution=_number(
            Percent(Decimal(run.setup.get("contribution", 0))) if share == "none" else share
        ),
    )


def side_bet_variables(entry: SideBetEntry) -> dict[str, Any]:
    """A bet's terms, as variables of the theory `side-bet`."""
    rows = [_row(entry, category) for category in Category]
    return {
        "kinds": len(rows),
        "reads_upcard": entry.cards == "hand-and-upcard",
        "row": tuple(row for row, _ in rows),
        "amount": tuple(amount for _, amount in rows),
        "envy": tuple(_number(entry.envy.get(category)) for category in Category),
        **{f"lost_if_{case}": case in entry.lost_if for case in ("exchanged", "folded", "beaten")},
    }


def exchange_variables(options: CaribbeanOptions) -> Mapping[str, Any]:
    """The house's exchange, as variables of the theory `exchange`."""
    fees = options.exchange.fees if options.exchange else ()
    return {
        "most": len(fees),
        "fees": (*fees, *[0] * (HAND_SIZE - len(fees))),
        "with_backbet": bool(options.exchange and options.exchange.when == "with-the-backbet"),
    }


def _row(entry: SideBetEntry, category: Category) -> tuple[str, int]:
    if category in entry.pays:
        return "odds", entry.pays[category]
    prize = entry.prizes.get(category)
    row = "share" if isinstance(prize, Percent) else "sum" if isinstance(prize, Decimal) else "none"
    return row, _number(prize)


def _number(value: object) -> int:
    """A sum in cents, a share in hundredths of a percent, and 0 where there is neither."""
    if isinstance(value, Percent):
        return int(value.percent * 100)
    return to_chips(value, CENT) if isinstance(value, Decimal) else 0
