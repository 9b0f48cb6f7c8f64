"""Setting up a live Caribbean Stud table, and playing a round of given cards on it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import cast

from stud.engine import caribbean
from stud.engine.events import Event
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE
from stud.play.queries import about_spot, has_a_side_bet_left
from stud.training.chips import can_make, chips_of
from stud.training.question_context import QuestionContext, require
from stud.training.shapes import UnsuitableDeal, deal_to_shape

# In cents. Odd antes make the sums that dealers get wrong.
ROUND_ANTES, ODD_ANTES = (500, 1000, 2000, 2500, 5000, 10000), (700, 1500, 1750, 3500, 6500, 12500)
STAKES = (100, 200, 300, 500, 1000, 1500, 2500)
TRIES_FOR_A_HAND = 20
QUALIFYING, FAILING = ("A K", "x x", "h h"), ("A Q", "K Q", "A J", "")


@dataclass(frozen=True)
class SettledRound:
    """A round that the engine has settled, with the meter as it stood before any prize."""

    table: caribbean.Table
    meter: int

    @property
    def scene(self) -> caribbean.Table:
        """The table with every card face up and nothing yet paid or taken."""
        spots = tuple(
            replace(
                spot,
                outcome=None if spot.backbet and spot.counts else spot.outcome,
                returned=0,
                side_bets=tuple(bet._replace(returned=0) for bet in spot.side_bets),
            )
            for spot in self.table.spots
        )
        jackpot = caribbean.Jackpot(self.meter)
        # Not yet settled, which would show each spot's result, nor still hiding the dealer's cards.
        phase = caribbean.Phase.BETTING
        return replace(self.table, spots=spots, jackpot=jackpot, events=(), phase=phase)

    def about(self, spot: int, topic: str) -> list[Event]:
        """A spot's events under the clauses whose ids begin with `topic`."""
        return [e for e in about_spot(self.table.events, spot) if e.clause.startswith(topic)]


def sums_within(
    least: int | None, most: int | None, usual: Sequence[int], chips: tuple[int, ...]
) -> list[int]:
    """The `usual` sums, scaled up to the limits, without those that the chips cannot make."""
    scale = -(-max(least or 1, chips[0]) // min(*usual, *ROUND_ANTES))
    for sums in ([each * scale for each in usual], [n * chip for chip in chips for n in (1, 2, 3)]):
        within = [each for each in sums if (least or 1) <= each <= (most or each)]
        if fitting := [each for each in within if can_make(each, chips)]:
            return fitting
    return [limit for limit in (least, most) if limit]


def table_with_bets(
    context: QuestionContext,
    rules: caribbean.Rules,
    bets: Mapping[int, Iterable[str]],
    antes: Sequence[int],
) -> caribbean.Table:
    """A table with an ante on each spot of `bets`, and the side bets whose ids are given for it."""
    random, chips = context.random, chips_of(context.book)
    meter = (rules.meter_reset or 0) + rules.jackpot_bet.least * random.randint(10_000, 90_000)
    meter += random.randrange(100) if antes is ODD_ANTES else 0
    fed = any(rules.side_bets[id].progressive for ids in bets.values() for id in ids)
    table = caribbean.start(
        rules, jackpot=caribbean.Jackpot(meter if fed and context.uses("meter") else 0)
    )
    fitting = sums_within(rules.min_ante, rules.max_ante, antes, chips)
    for spot, ids in bets.items():
        table = caribbean.apply(table, caribbean.Ante(spot, random.choice(fitting)))
        for terms in (rules.side_bets[id] for id in ids):
            stake = random.choice(sums_within(terms.least, terms.most, STAKES, chips))
            table = caribbean.apply(table, caribbean.SideBet(spot, terms.id, stake))
    return table


def bets_placed(
    context: QuestionContext,
    spots: int,
    antes: Sequence[int],
    side_bets: Collection[int] = (),
    bet: str = caribbean.JACKPOT,
) -> caribbean.Table:
    """The first `spots` of one of the house's tables, with `bet` on those in `side_bets`."""
    rules = context.random.choice(context.live_tables)
    require(spots <= rules.max_hands)
    bets = {n: [bet] if n in side_bets and bet in rules.side_bets else [] for n in range(spots)}
    return table_with_bets(context, replace(rules, max_hands=spots), bets, antes)


def dealt(table: caribbean.Table, hands: Sequence[Sequence[Card]]) -> caribbean.Table:
    """Deal `hands`, of which the last is the dealer's."""
    *players, dealer = map(tuple, hands)
    return caribbean.apply(table, caribbean.Deal(tuple(players), dealer))


def played(
    table: caribbean.Table,
    hands: Sequence[Sequence[Card]],
    folds: Collection[int] = (),
    exchange: caribbean.Exchange | None = None,
) -> SettledRound:
    """Deal `hands`, make any exchange of the first spot, and play all but the spots in `folds`."""
    # A question on paying shows every hand, so its reasons may read them all.
    table = dealt(replace(table, rules=replace(table.rules, face_down_if_no_hand=False)), hands)
    meter = table.jackpot.meter
    if exchange:
        table = caribbean.apply(table, exchange)
    while (spot := table.to_act) is not None:
        table = caribbean.apply(table, (caribbean.Fold if spot in folds else caribbean.Play)(spot))
    return SettledRound(table, meter)


def unrelated_hands(context: QuestionContext, shapes: Sequence[str]) -> list[list[Card]]:
    """One hand for each shape. A letter may stand for another rank or suit in each."""
    hands: list[list[Card]] = []
    for shape in shapes:
        hands.append(_one_more(context, shape, [card for held in hands for card in held]))
    return hands


def _one_more(context: QuestionContext, shape: str, taken: Collection[Card]) -> list[Card]:
    for _ in range(TRIES_FOR_A_HAND):  # at a full table, many ranks have run out
        with suppress(UnsuitableDeal):
            return deal_to_shape(shape, HAND_SIZE, context.random, taken=taken)[0]
    raise UnsuitableDeal


def with_spot(table: caribbean.Table, number: int, spot: caribbean.Spot) -> caribbean.Table:
    return replace(table, spots=(*table.spots[:number], spot, *table.spots[number + 1 :]))


def face_down(spot: caribbean.Spot, count: int = HAND_SIZE) -> caribbean.Spot:
    backs = cast("tuple[Card, ...]", (None,) * count)  # only a scene holds unknown cards
    return replace(spot, cards=backs, dealt=backs)


def before_settling(table: caribbean.Table) -> caribbean.Table:
    """What the dealer sees of the players: hands face down, and folded ones cleared."""

    def shown(spot: caribbean.Spot) -> caribbean.Spot:
        if not spot.outcome:
            return face_down(spot, len(spot.cards))
        if spot.counts and has_a_side_bet_left(table, spot):
            return face_down(replace(spot, ante=0))
        return caribbean.Spot(outcome=spot.outcome)

    return replace(table, spots=tuple(map(shown, table.spots)), events=())


def dealers_view(table: caribbean.Table) -> caribbean.Table:
    """The table while the players decide."""
    return replace(before_settling(table), dealer=caribbean.view(table).dealer)
