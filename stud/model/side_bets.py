"""The side bets of a Caribbean round, by `spec/formal/side-bet.toml` and `jackpot.toml`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from stud.model.evaluation import FormalModel, Scope, Undefined

JACKPOT = "jackpot"


@dataclass(frozen=True)
class ModelBet:
    """One side bet of one hand. `variables` are those of the theory `side-bet`."""

    spot: int
    id: str
    variables: Mapping[str, Any]

    def scope(self, model: FormalModel, **more: int) -> Scope:
        return model.scope("side-bet", **self.variables, **more)


class SettledBets(NamedTuple):
    returned: dict[tuple[int, str], int]  # by the spot and the bet's id
    meter: int


class _Claim(NamedTuple):
    """One member of each list of the theory `jackpot`."""

    side_bet: int
    played: bool
    kind: int
    fixed: int
    share: int


_NO_JACKPOT_BET = _Claim(0, True, 0, 0, 0)


def settle_bets(
    model: FormalModel, bets: Sequence[ModelBet], meter: int, reset: int, folded_hand_collects: bool
) -> SettledBets:
    """Settle the bets, given in the order of their spots. `meter` has all that they added."""
    scopes = [bet.scope(model) for bet in bets]
    claims = [_claim(bet.id, scope) for bet, scope in zip(bets, scopes, strict=True)]
    jackpot = _paid_out(
        model,
        claims or [_NO_JACKPOT_BET],
        opening=meter,
        reset=reset,
        folded_hand_collects=folded_hand_collects,
    )
    returned = {}
    for bet, won in zip(bets, jackpot["won"], strict=False):
        envy = sum(
            scope["brings_envy"]
            for other, scope in zip(bets, scopes, strict=True)
            if other.id == bet.id and other.spot != bet.spot
        )
        own = bet.scope(model, from_meter=won, from_others=envy)
        returned[bet.spot, bet.id] = own["returned", won if bet.id == JACKPOT else own["paid"]]
    return SettledBets(returned, jackpot["meter"])


def _claim(id: str, bet: Scope) -> _Claim:
    """The bet as the jackpot sees it. Of the other side bets, it sees only a win from the meter."""
    listed, amount = bet["listed"], bet["amount"][bet["kind"]]
    fixed, share = (amount if listed == row else 0 for row in ("sum", "share"))
    if id == JACKPOT:
        stake = bet["stake"] if bet["in_play"] else 0
        return _Claim(stake, bet["played"], bet["kind"], fixed, share)
    if share and bet["wins"]:
        return _Claim(bet["stake"], True, bet["kind"], 0, share)
    return _NO_JACKPOT_BET


def _paid_out(model: FormalModel, claims: Sequence[_Claim], **variables: int) -> Scope:
    lists = dict(zip(_Claim._fields, zip(*claims, strict=True), strict=True))
    state = model.scope("jackpot", spots=len(claims), **lists, **variables).begin()
    for _ in range(len(claims) + 1):
        due = [place for place in range(len(claims)) if state.allows("pay", place)]
        if state["over"] and not due:
            return state
        if state["over"] or len(due) != 1:
            break
        state = state.after("pay", *due)
    raise Undefined("pay")
