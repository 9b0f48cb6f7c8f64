"""The messages between the runner and an adapter."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from stud.engine.option_values import ExchangeTime, LostIf, SideBetCards
from stud.hands.high import Category
from stud.spec.concepts import Structure
from stud.spec.games import GameId, StudGameId

VERSION = 1

Json = dict[str, Any]
FirstOperation = Literal[
    "compare", "bring-in", "first-to-act", "legal-actions", "divide-pots", "play", "settle"
]
Operation = Literal[FirstOperation, "round", "deal"]
FIRST_OPERATIONS: tuple[Operation, ...] = get_args(FirstOperation)  # those of the first release
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
CARIBBEAN_OPERATIONS: tuple[Operation, ...] = ("settle", "round")
# Keys of `rules` and of `table`, with `-` for `_`, that go only to an adapter that declares them.
# A case that lacks several is counted under the first, so those that bring others come first.
StudExtra = Literal["high-card-brings-in", "short-handed-caps", "jackpot-drop", "round-pot-to"]
CaribbeanExtra = Literal["envy", "meter", "exchange", "side-bets", "live-table", "online-game"]
Extra = Literal[StudExtra, CaribbeanExtra]
EXTRAS: tuple[Extra, ...] = get_args(Extra)

Card = Annotated[str, Field(pattern="^([2-9TJQKA]|10)[cdhs]$")]
Chips = Annotated[int, Field(ge=-(10**18), le=10**18)]
Place = Annotated[int, Field(ge=0, le=99)]
Few = Field(max_length=20)
Words = Annotated[str, Field(min_length=1, max_length=200)]


class ProtocolObject(BaseModel):
    """A key that is not known is ignored, so that a later version may add some."""

    model_config = ConfigDict(strict=True)


class Numbered(ProtocolObject):
    id: str


class Hello(Numbered):
    op: Literal["hello"]
    protocol: Literal[1]


class Compare(Numbered):
    op: Literal["compare"]
    game: StudGameId
    hands: list[list[Card]]


class UnderRules(Numbered):
    game: StudGameId
    rules: dict[str, bool | int | str]


class BringIn(UnderRules):
    op: Literal["bring-in"]
    upcards: list[Card]


class FirstToAct(UnderRules):
    op: Literal["first-to-act"]
    boards: list[list[Card]]


class Rake(ProtocolObject):
    percent: float
    cap: Chips | None


class ShortHandedCap(ProtocolObject):
    players: int
    cap: Chips


class Table(ProtocolObject):
    ante: Chips
    bring_in: Chips
    small_bet: Chips | None
    big_bet: Chips | None
    rake: Rake | None = None
    tournament_final: bool = False
    spread: tuple[Chips, Chips] | None = None
    pot_limit: bool = False
    round_pot_to: Chips | None = None
    short_handed_caps: list[ShortHandedCap] = []
    jackpot_drop: Chips = 0
    jackpot_drop_from: Chips = 0


class Action(ProtocolObject):
    do: Literal["deal", "common", "bring-in", "check", "call", "bet", "fold", "show", "muck"]
    seat: Place | None = None
    cards: list[Card] = []
    to: Chips | None = None


class Play(UnderRules):
    op: Literal["play", "legal-actions"]
    table: Table
    stacks: list[Chips]
    actions: list[Action]


class Payer(ProtocolObject):
    paid: Chips
    ante: Chips
    all_in: bool
    cards: list[Card] | None


class DividePots(UnderRules):
    op: Literal["divide-pots"]
    seats: list[Payer]


class Deal(UnderRules):
    op: Literal["deal"]
    street: int
    folded: list[int | None]


class Prize(ProtocolObject):
    amount: Chips | None = None
    percent: float | None = None


class SideBetPrize(Prize):
    odds: int | None = None


class SideBet(ProtocolObject):
    cards: SideBetCards
    least: Chips
    most: Chips | None
    lost_if: list[LostIf]
    pays: dict[Category, SideBetPrize]


class ExchangeTerms(ProtocolObject):
    fees: list[int]
    when: ExchangeTime


class MeterTerms(ProtocolObject):
    reset: Chips | None
    contribution: float | None


class CaribbeanRules(ProtocolObject):
    max_hands: int
    min_ante: Chips | None
    max_ante: Chips | None
    max_payout: Chips | None
    side_bet: Chips
    folded_hand_collects: bool
    pays: dict[Category, int]
    jackpot: dict[Category, Prize]
    live_table: bool = False
    side_bets: dict[str, SideBet] = {}
    exchange: ExchangeTerms | None = None
    meter: MeterTerms | None = None
    envy: dict[str, dict[Category, Chips]] = {}


class Exchange(ProtocolObject):
    discards: list[Card]
    drawn: list[Card]


class Spot(ProtocolObject):
    ante: Chips
    side_bet: bool
    cards: list[Card]
    decision: Literal["play", "fold"]
    side_bets: dict[str, Chips] = {}
    exchange: Exchange | None = None


class Settle(Numbered):
    op: Literal["settle"]
    game: Literal["caribbean"]
    rules: CaribbeanRules
    spots: list[Spot]
    dealer: list[Card]
    meter: Chips


class AnteStep(ProtocolObject):
    do: Literal["ante"]
    spot: Place
    to: Chips


class SideBetStep(ProtocolObject):
    do: Literal["side-bet"]
    spot: Place
    bet: str
    stake: Chips


class DealStep(ProtocolObject):
    do: Literal["deal"]
    hands: list[list[Card]]
    dealer: list[Card]


class ExchangeStep(Exchange):
    do: Literal["exchange"]
    spot: Place


class SpotStep(ProtocolObject):
    do: Literal["jackpot-bet", "play", "fold", "void-hand", "dead-hand"]
    spot: Place


class TableStep(ProtocolObject):
    do: Literal["void-round", "re-bet", "clear"]


class Round(Numbered):
    op: Literal["round"]
    game: Literal["caribbean"]
    rules: CaribbeanRules
    meter: Chips
    balance: Chips | None = None
    actions: list[AnteStep | SideBetStep | DealStep | ExchangeStep | SpotStep | TableStep]


class Handshake(Numbered):
    protocol: Literal[1]
    name: Words
    version: Words | None = None
    games: Annotated[list[GameId], Few]
    operations: Annotated[list[Operation], Few]
    structures: dict[StudGameId, Annotated[list[Structure], Few]] = {}
    extras: Annotated[list[Extra], Few] = []


class Winners(Numbered):
    winners: Annotated[list[Place], Few]
    categories: Annotated[list[Category], Few] | None = None
    low_winners: Annotated[list[Place], Few] | None = None


class Seat(Numbered):
    seat: Place


class Choice(ProtocolObject):
    do: Literal["deal", "common", "bring-in", "check", "call", "bet", "fold", "show", "muck"]
    to: Chips | None = None
    least: Chips | None = None
    most: Chips | None = None


class Choices(Numbered):
    seat: Place | None
    actions: Annotated[list[Choice], Few]


class Won(Numbered):
    won: Annotated[list[Chips], Few]


class Stacks(Numbered):
    stacks: Annotated[list[Chips], Few]


class Settled(Numbered):
    net: Annotated[list[Chips], Few]
    prizes: Annotated[list[Chips], Few]
    side_bet_returns: Annotated[list[Annotated[dict[Words, Chips], Few]], Few] | None = None
    meter_after: Chips | None = None


class RoundState(Numbered):
    phase: Literal["betting", "deciding", "settled"]
    spot: Place | None = None
    net: Annotated[list[Chips], Few] | None = None
    prizes: Annotated[list[Chips], Few] | None = None
    side_bet_returns: Annotated[list[Annotated[dict[Words, Chips], Few]], Few] | None = None
    meter_after: Chips | None = None
    balance: Chips | None = None


class DealerStep(ProtocolObject):
    do: Literal["burn", "shuffle", "deal", "common"]
    seat: Place | None = None
    down: Place | None = None
    up: Place | None = None


class Dealt(Numbered):
    stub: Chips
    steps: Annotated[list[DealerStep], Few]


class Refused(Numbered):
    refused: Annotated[int, Field(ge=0, le=10**6)] | Literal["setup"]


class Unsupported(Numbered):
    unsupported: str


class Error(Numbered):
    error: str


REPLY_MODELS: dict[str, type[Numbered]] = {
    "hello": Handshake,
    "compare": Winners,
    "bring-in": Seat,
    "first-to-act": Seat,
    "legal-actions": Choices,
    "divide-pots": Won,
    "play": Stacks,
    "settle": Settled,
    "round": RoundState,
    "deal": Dealt,
}
NON_ANSWERS: dict[str, type[Numbered]] = {
    "error": Error,
    "unsupported": Unsupported,
    "refused": Refused,
}
