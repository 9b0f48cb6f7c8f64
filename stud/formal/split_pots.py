"""Compare how the engine and the model divide pots in the games that have low hands.

Three seats are all-in on the ante, so that there is no betting, and each takes each of `HOLDINGS`.
"""

from collections.abc import Iterator
from decimal import Decimal
from itertools import product
from typing import get_args

from stud.cases.model import Step
from stud.cases.writing import option_step, step
from stud.common.money import Percent
from stud.engine.option_values import OddChip, OddChipLow
from stud.formal.lockstep import HouseRules, Lockstep
from stud.formal.result import CheckResult
from stud.hands.cards import known, parse_cards
from stud.hands.census import Held
from stud.model.evaluation import FormalModel
from stud.play.transcript import from_holdings
from stud.spec.books import load_rules
from stud.spec.games import STUD_GAMES, StudGame
from stud.spec.options import option_fields

SEATS = 3
# Seven ranks each. The first three tie for high with a straight, and the others are weaker. In each
# three there is the best low, a worse one, and no low of eight or better.
HOLDINGS = (
    "5 6 7 8 9 A 2", "5 6 7 8 9 A 3", "5 6 7 8 9 K Q",
    "5 6 7 Q J A 2", "5 6 7 Q J A 3", "5 6 7 Q J K 9",
)  # fmt: skip
# A main pot of 21 and a side pot of 12, which the rake brings down to 18 and 11. The drops leave 17
# or 14 in the main pot, so that there are odd chips between the halves, and within each half when
# two share it and when three do.
STACKS = (13, 7, 13)
RAKE, DROPS = 15, (1, 4)

GAMES = [game for game in STUD_GAMES.values() if {"low-hands", "seven-cards"} <= game.concepts]
RULES = list(zip(get_args(OddChip), get_args(OddChipLow), strict=True))


def explore(model: FormalModel, game: StudGame, rules: tuple[str, str]) -> CheckResult:
    """Play each deal to its end, with these values of `odd-chip` and `odd-chip-low`."""
    options = zip(("odd-chip", "odd-chip-low"), rules, strict=True)
    changes = [option_step(f"{game.id}.{k}", v) for k, v in options if k in option_fields(game.id)]
    house = HouseRules(load_rules(), game.id, changes)
    # Where only the low counts, the second three holdings add nothing.
    holdings = HOLDINGS if "high-low" in game.concepts else HOLDINGS[:3]
    deals = list(product(product(holdings, repeat=SEATS), DROPS))
    for deal, drop in deals:
        hands = [_cards(seat, ranks) for seat, ranks in enumerate(deal)]
        state = Lockstep.start(model, house, [*_table(game.id, hands, drop)])
        source = from_holdings(hands, lambda hand, seat, count: [])
        while state.model_hand.phase == "dealing":
            state = state.deal_street(source)
        while state.model_hand.phase == "showdown":
            state = state.play(state.choices[0].action())
        state.compare()
    return CheckResult(len(deals))


def _cards(seat: int, ranks: str) -> Held:
    """A suit for each rank, so that no two seats hold one card and nobody has a flush.

    Which seat has the higher suit changes from rank to rank, so each rule picks its own seat.
    """
    suited = (rank + "cdhs"[(seat + "A23456789TJQK".index(rank)) % 4] for rank in ranks.split())
    return known(parse_cards(" ".join(suited)))


def _table(game: str, hands: list[Held], drop: int) -> Iterator[Step]:
    yield step("no-limit-game", game=game)
    yield step("ante", amount=Decimal(max(STACKS)))
    yield step("rake", percent=Percent(Decimal(RAKE)), amount=Decimal(sum(STACKS)))
    yield step("drop", amount=Decimal(drop), least=Decimal(sum(STACKS)))
    yield step("stacks", amounts=list(map(Decimal, STACKS)))
    for seat, cards in enumerate(hands, 1):
        yield step("seat-will-get", seat=seat, cards=cards)
