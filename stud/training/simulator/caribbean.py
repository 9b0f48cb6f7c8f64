"""A whole round at a live Caribbean Stud table, from the bets to the last payout."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from stud.engine import caribbean
from stud.engine.caribbean import Phase
from stud.hands.cards import DECK, Card
from stud.hands.high import HAND_SIZE, Category, rank_hand
from stud.messages import Message
from stud.training.chips import chips_of
from stud.training.drills.rulings import rule_on_the_case
from stud.training.live_table import (
    FAILING,
    ODD_ANTES,
    QUALIFYING,
    ROUND_ANTES,
    SettledRound,
    dealers_view,
    dealt,
    table_with_bets,
    unrelated_hands,
)
from stud.training.question import QuestionStep, Scene
from stud.training.question_context import Levels, QuestionContext, require
from stud.training.shapes import OF_CATEGORY
from stud.training.simulator import caribbean_sights as sights
from stud.training.simulator.caribbean_payout import pay_out
from stud.training.simulator.story import StepOrEvent, with_stories
from stud.training.steps import procedure
from stud.training.steps.exchange import after_the_exchange, take_the_fee
from stud.training.steps.watching import Sight, is_anything_wrong

NO_ERROR = "none"  # the trainee is asked to watch a round in which nothing goes wrong
# By the id of a row of the floor guide: what becomes of the hand at fault.
_ON_ONE_HAND: dict[str, Callable[[int], caribbean.Action]] = {
    "hand-void": caribbean.VoidHand,
    "dead-hand": caribbean.KillHand,
}
_LEFT_TO_THE_FLOOR = ("books-differ", "floor-decides")
_HEARD = ("exchanged", "spot-plays", "spot-folds")
_PUT_RIGHT = Message("step.bets.put-right", "The player puts the bets right.")

# Part of a round, which returns the table that it leaves, or None if a ruling ends the round.
Stage = Generator[StepOrEvent, None, caribbean.Table | None]


def _rule(
    context: QuestionContext,
    table: caribbean.Table,
    spot: int,
    scene: Scene,
    error: str,
    facts: Mapping[str, bool],
) -> Stage:
    """Ask for the ruling on an irregularity at a spot, and carry it out."""
    step, ruling = rule_on_the_case(context, error, facts)
    yield replace(step, scene=scene)
    if ruling and ruling.id in _ON_ONE_HAND:
        table = caribbean.apply(table, _ON_ONE_HAND[ruling.id](spot))
        yield table.events[0]
    # Nothing can tell how a round goes on after a house's own ruling.
    elif not ruling or ruling.row.clause == "irregular.void" or ruling.id in _LEFT_TO_THE_FLOOR:
        return None
    return table


def _watch(context: QuestionContext, table: caribbean.Table, sight: Sight, spot: int) -> Stage:
    yield is_anything_wrong(sight)
    if not sight.irregularity:
        return table
    return (yield from _rule(context, table, spot, sight.scene, sight.irregularity, sight.facts))


def _before_the_deal(context: QuestionContext, table: caribbean.Table, error: str | None) -> Stage:
    random, scene = context.random, replace(table, events=())
    yield (checked := procedure.check_the_bets(table, chips_of(context.book)[0], random))
    if procedure.IN_ORDER not in checked.right[0]:
        yield _PUT_RIGHT
    if error:
        spot = random.choice(table.anted_spots)
        sight = sights.a_bet_is_added(table, spot, late=error == sights.LATE_BET)
        return (yield from _watch(context, table, sight, spot))
    for task in ("live.close", random.choice(("live.shuffle", "live.deal"))):
        yield procedure.what_comes_next(task, scene, random)
    yield procedure.who_is_dealt_first(table)
    return table


def _wanted_exchange(context: QuestionContext, table: caribbean.Table) -> caribbean.Exchange | None:
    """What the player to act changes, if anything: unpaired cards, from the lowest up."""
    random, number = context.random, table.to_act or 0
    cards = table.spots[number].cards
    if rank_hand(cards).category not in list(Category)[:4] or random.random() < 0.65:
        return None
    ranks = Counter(card.rank for card in cards)
    spare = sorted(card for card in cards if ranks[card.rank] == 1)
    if not (counts := [n for n in caribbean.exchange_counts(table) if n <= len(spare)]):
        return None
    count = random.choice([*counts, counts[-1]])
    drawn = random.sample([card for card in DECK if card not in table.cards_out], count)
    return caribbean.Exchange(number, tuple(spare[:count]), tuple(drawn))


def _decisions(context: QuestionContext, table: caribbean.Table, error: str | None) -> Stage:
    random = context.random
    careless, talker = (random.choice(table.anted_spots) for _ in range(2))
    yield procedure.who_decides(table)
    asked_on_a_fold = False
    while (spot := table.to_act) is not None:
        if error and spot == talker:
            sight = sights.a_player_talks(table, spot, error == sights.SHARING, random)
            talker = -1
            if not (ruled := (yield from _watch(context, table, sight, spot))):
                return None
            table = ruled
            continue
        held = table.spots[spot]
        action: caribbean.Action = caribbean.Play(spot)
        if spot == careless and (not error or error == sights.WRONG_BACKBET):
            yield (step := procedure.check_the_backbet(table, spot, random.choice((-1, 1))))
            if error and not (yield from _rule(context, table, spot, step.scene, error, {})):
                return None
        elif exchange := _wanted_exchange(context, table):
            yield take_the_fee(table, action := exchange)
            if len(exchange.discards) == HAND_SIZE or random.random() < 0.4:
                yield after_the_exchange(table, exchange)
        elif rank_hand(held.cards) < table.rules.lowest_qualifier:
            action = caribbean.Fold(spot)
            if not asked_on_a_fold:
                yield procedure.take_the_fold(table, spot)
            asked_on_a_fold = True
        elif random.random() < 0.25:
            yield procedure.check_the_backbet(table, spot, 0)
        table = caribbean.apply(table, action)
        yield from (event for event in table.events if event.kind in _HEARD)
    return table


def _round(
    context: QuestionContext, table: caribbean.Table, hands: Sequence[list[Card]], error: str | None
) -> Iterator[StepOrEvent]:
    random = context.random
    if not (yield from _before_the_deal(context, table, error)):
        return
    table = dealt(table, hands)
    if error:
        spot = random.choice(table.anted_spots)
        sight = sights.the_deal_ends(
            table, spot, error if error in sights.IN_THE_DEAL else None, random
        )
        if not (ruled := (yield from _watch(context, table, sight, spot))):
            return
        table = ruled
    elif random.random() < 0.5:
        yield procedure.what_comes_next("live.decisions", dealers_view(table), random)
    require(table.phase is Phase.DECIDING)
    if settled := (yield from _decisions(context, table, error)):
        yield from pay_out(context, SettledRound(settled, table.jackpot.meter))


def happenings(
    context: QuestionContext,
    empty: int,
    best: Category,
    dealers: Sequence[str],
    error: str | None = None,
) -> Iterator[StepOrEvent]:
    """A round with up to `empty` empty seats, in which one player is dealt the `best` hand.

    `error` is the clause of an irregularity that happens in it, or `NO_ERROR`.
    """
    random, rules = context.random, context.random.choice(context.live_tables)
    seats = range(rules.max_hands)
    spots = sorted(random.sample(seats, max(len(seats) - empty, min(len(seats), 2))))
    lucky, usual = random.choice(spots), [*list(Category)[:2] * 3, *list(Category)[2:4]]
    shapes = [OF_CATEGORY[best], random.choice(dealers)]
    shapes += [OF_CATEGORY[random.choice(usual)] for _ in spots[1:]]
    first, dealer, *hands = unrelated_hands(context, shapes)
    hands.insert(spots.index(lucky), first)
    # One bet on the meter at most, so that a prize from it belongs to one bet.
    on_the_meter = [id for id, terms in rules.side_bets.items() if terms.progressive]
    offered = [id for id in rules.side_bets if id not in on_the_meter]
    offered = [
        *random.sample(on_the_meter, min(len(on_the_meter), 1)),
        *random.sample(offered, min(len(offered), 2)),
    ]
    bets = {n: [id for id in offered if n == lucky or random.random() < 0.3] for n in spots}
    table = table_with_bets(context, rules, bets, ROUND_ANTES if empty > 2 else ODD_ANTES)
    return _round(context, table, [*hands, dealer], error)


def _deal(
    context: QuestionContext,
    empty: int,
    best: Category,
    dealers: Sequence[str],
    error: str | None = None,
) -> list[QuestionStep]:
    return with_stories(happenings(context, empty, best, dealers, error))


def caribbean_rounds(_: QuestionContext) -> Levels:
    kinds, either = list(Category), (*QUALIFYING, *FAILING)
    errors = [sights.PLAYER_EXPOSED, sights.SHARING, sights.WRONG_BACKBET]
    errors += [*sights.IN_THE_DEAL[1:], sights.LATE_BET, NO_ERROR]
    return [
        *(
            [
                partial(_deal, empty=empty, best=best, dealers=dealers)
                for dealers in (QUALIFYING, either)
                for best in bests
            ]
            for empty, bests in ((3, kinds[2:6]), (0, kinds[:3:-1]))
        ),
        [
            partial(_deal, empty=at % 2, best=kinds[5 + at % 5], dealers=QUALIFYING, error=error)
            for at, error in enumerate(errors)
        ],
    ]
