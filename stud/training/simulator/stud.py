"""A whole hand of stud, from the antes to the last pot, as the steps of one question."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, zip_longest

from stud.engine import poker
from stud.engine.poker import Phase
from stud.hands.cards import known
from stud.i18n.names import SEAT
from stud.messages import Message
from stud.play import queries, stages
from stud.play.positions import Holdings, dealers_view, dealt
from stud.training.drills import halves, hands, lows
from stud.training.drills.rulings import rule_on_the_case
from stud.training.players import (
    CALM,
    PlayingStyle,
    Turn,
    betting_round,
    chosen_action,
    seen,
    top_wager,
)
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, require
from stud.training.random_positions import deep_stack, fair_holdings
from stud.training.shapes import deal_to_shape
from stud.training.simulator import stud_sights
from stud.training.simulator.story import StepOrEvent, with_stories
from stud.training.steps.betting import how_much_to_wager
from stud.training.steps.halves import divide_the_pot
from stud.training.steps.lows import name_the_low
from stud.training.steps.opening import before_dealer_acts, who_is_next, who_opens, who_shows_first
from stud.training.steps.pots import build_the_pots
from stud.training.steps.pushing import push_the_pot, split_the_pot
from stud.training.steps.rake import take_the_rake
from stud.training.steps.reading import name_the_hand
from stud.training.steps.stub import count_the_stub
from stud.training.steps.tries import STOP, allow_or_stop
from stud.training.steps.watching import PLAY_ON, Sight, is_anything_wrong

MOST_STEPS = 40
MORE_FOR_TWO_HALVES = 10
MORE_FOR_WATCHING = 5


@dataclass
class _Watch:
    """Puts one error into a hand, among sights that look like errors and are none."""

    context: QuestionContext
    error: str | None  # its clause, until it has happened
    last_step: QuestionStep | None = None  # a house's own ruling, after which nothing is known

    def over(self, sights: Iterable[Sight], chance: float) -> list[QuestionStep]:
        """The steps on one of the `sights`, or none. `chance` is that of a sound one."""
        random, possible = self.context.random, list(sights)
        error = next((s for s in possible if self.error and s.irregularity == self.error), None)
        if error and self.error and random.random() < 0.5:
            step, row = rule_on_the_case(self.context, self.error, error.facts)
            step = replace(step, scene=error.scene)
            self.error, self.last_step = None, None if row else step
            return [is_anything_wrong(error), step]
        sound = [sight for sight in possible if not sight.irregularity]
        return (
            [is_anything_wrong(random.choice(sound))] if sound and random.random() < chance else []
        )


def _hand(
    context: QuestionContext,
    hand: poker.Hand,
    holdings: Holdings,
    style: PlayingStyle,
    watch: _Watch | None,
) -> Iterator[StepOrEvent]:
    yield from (event for event in hand.events if event.kind in ("antes-posted", "street"))
    final_street = None
    while hand.phase is Phase.DEALING:
        if any(event.clause == "deal.short-deck" for event in hand.events):
            yield from count_the_stub(hand)
        hand = dealt(replace(hand, events=()), holdings)
        yield from seen(hand.events)
        turns = list(betting_round(hand, context.random, style))
        for turn, following in zip_longest(turns, turns[1:]):
            yield from _turn_comes(turn, following, turn is turns[0], watch)
            yield from _turn(context, turn, watch)
            hand, final_street = turn.after, turn.before.street.number
    require(hand.phase is Phase.SHOWDOWN)
    if not queries.all_show_at_once(hand):
        yield who_shows_first(hand, final_street)
    yield from _showdown(context, hand)


def _turn_comes(
    turn: Turn, following: Turn | None, opens: bool, watch: _Watch | None
) -> Iterator[QuestionStep]:
    """Who opens the round, or else a chance to stop the play. One would give the other away."""
    steps: list[QuestionStep] = []
    if watch and opens:
        steps = watch.over(stud_sights.at_the_bring_in(turn, watch.context.random), 0.5)
    elif watch:
        steps = watch.over(stud_sights.before_a_turn(turn, following), 0.1)
    yield from steps or ([who_opens(turn.before)] if opens else [])


def _turn(context: QuestionContext, turn: Turn, watch: _Watch | None) -> Iterator[StepOrEvent]:
    """The events of one turn, and now and then a question about it or about who is next."""
    random, table = context.random, before_dealer_acts(turn)
    lawful = isinstance(turn.action, poker.Bet) and random.random() < 0.6
    chance = 0.5 if lawful else 0.15
    if random.random() < chance and (step := allow_or_stop(turn, random, lawful)):
        yield _already_told(step)
    elif top_wager(turn.before) and lawful:
        yield _already_told(how_much_to_wager(turn, most=True))
    yield from seen(table.events)
    require(turn.after.phase is not Phase.OVER)
    over = turn.after.phase is not Phase.BETTING
    neighbour = table.clockwise_from(turn.before.to_act or 0)[1]
    if watch and (steps := watch.over(stud_sights.after_a_round(turn, table), 0.3)):
        yield from steps
    elif random.random() < (0.3 if over or turn.after.to_act != neighbour else 0.1):
        yield who_is_next(turn)
    if over and any(seat.live and seat.bet and not seat.stack for seat in table.seats):
        yield from build_the_pots(table)
    yield from (event for event in turn.after.events if event.kind == "street")


def _already_told(step: QuestionStep) -> QuestionStep:
    """A step without the events of its story, which the hand has shown as they happened."""
    return replace(step, story=[told for told in step.story if isinstance(told, Message)])


def _showdown(context: QuestionContext, hand: poker.Hand) -> Iterator[StepOrEvent]:
    after, at_once = hand, queries.all_show_at_once(hand)
    while after.phase is Phase.SHOWDOWN:
        action = chosen_action(after, context.random, CALM)
        assert isinstance(action, poker.Show | poker.Muck)
        # `apply` pays the pots after the last seat, and `hand` must stop short of that.
        hand, after = stages.show_or_muck(after, action), poker.apply(after, action)
        yield from seen(hand.events)
        if isinstance(action, poker.Show) and not at_once:
            yield from _read(hand, action.seat)
    if at_once:
        yield from (step for seat in hand.live_seats for step in _read(hand, seat))
    require(len(hand.live_seats) > 1)
    yield from take_the_rake(hand)
    net = queries.less_rake(hand, poker.pots_of(hand)).pots
    for number, pot in reversed(list(enumerate(net))):
        if pot.claimants[1:] and context.high_low:
            yield from divide_the_pot(hand, pot, context.random, number, len(net))
        elif pot.claimants[1:]:
            yield push_the_pot(hand, pot, number, len(net))
            yield from split_the_pot(hand, pot)


def _read(hand: poker.Hand, seat: int) -> Iterator[QuestionStep]:
    whose, cards = SEAT.given(number=seat + 1), known(hand.cards_of(seat))
    scene, orders = dealers_view(hand), hand.rules.pot_orders
    for order in orders:
        if order.low:
            yield name_the_low(cards, order, whose, scene, seat)
        else:
            yield name_the_hand(cards, whose, scene, seat, high_low=len(orders) > 1)


def _deal(
    context: QuestionContext,
    shape: str,
    players: int,
    short: int,
    style: PlayingStyle,
    error: str | None = None,
) -> list[QuestionStep]:
    """A hand whose cards fit `shape`, in which `short` players have few chips.

    `error` is the clause of an irregularity that happens in it.
    """
    random, table, count = context.random, context.table(), context.players(players, players)
    short = short if context.uses("side-pots") else 0
    holdings = (
        deal_to_shape(shape, context.hand_size, random, count)
        if shape
        else fair_holdings(context, count)
    )
    stacks = [deep_stack(context, table) for _ in range(count)]
    for seat in random.sample(range(count), min(short, count - 1)):
        stacks[seat] = random.randint(stacks[seat] // 25, stacks[seat] // 8) + 1
    hand = poker.start(context.rules, table, stacks)
    watch = _Watch(context, error) if error else None
    steps = with_stories(_hand(context, hand, random.sample(holdings, count), style, watch))
    most = MOST_STEPS + (MORE_FOR_TWO_HALVES if context.high_low else 0)
    most += MORE_FOR_WATCHING if watch else 0
    require(len(steps) <= most and any(STOP in step.right[0] for step in steps))
    require(not short or any(step.clause == "pot.side-pots" for step in steps))
    if watch:
        require(not watch.error and any(PLAY_ON in step.right[0] for step in steps))
    if watch and watch.last_step:
        return steps[: [step.prompt for step in steps].index(watch.last_step.prompt) + 1]
    return steps


def _shapes(context: QuestionContext) -> list[Sequence[str]]:
    """For each level, the showdowns that its hands lead to."""
    if context.high_low:
        return [
            halves.CLEAR_SPLITS,
            [shape for _, shape in halves.CLOSE_SPLITS],
            halves.QUARTERS * 2,
        ]
    clear: Sequence[str] = hands.CLEAR_WINS
    close = hands.CLOSE_CALLS, hands.HAIRSBREADTHS
    if context.uses("pot-by-low"):
        clear, close = lows.CLEAR_LOWS, (lows.CLOSE_LOWS, lows.CLOSEST_LOWS)
    return [clear, *([shape for _, shape in level] for level in close)]


def stud_hands(context: QuestionContext) -> Levels:
    loose, (clear, close, closest) = PlayingStyle(0.25, 0.04), _shapes(context)
    full_table = partial(_deal, shape="", players=8, short=1, style=PlayingStyle(0.1, 0.02))
    hardest = [partial(_deal, shape=s, players=5, short=2, style=loose) for s in closest]
    errors = [error for error in stud_sights.ERRORS if error in context.irregularities]
    return (
        [partial(_deal, shape=s, players=3, short=0, style=CALM) for s in clear],
        [partial(_deal, shape=s, players=4, short=1, style=loose) for s in close],
        [
            *(partial(deal, error=error) for deal, error in zip(hardest, cycle(errors))),
            *(partial(full_table, error=error) for error in (errors[0], errors[-1])),
        ],
    )
