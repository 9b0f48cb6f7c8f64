"""A whole hand of stud, from the antes to the last pot, as the steps of one question."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from stud.engine import poker
from stud.engine.poker import Phase
from stud.hands.cards import known
from stud.i18n.names import SEAT
from stud.play import queries, stages
from stud.play.positions import Holdings, dealers_view, dealt
from stud.training.drills.hands import CLEAR_WINS, CLOSE_CALLS, HAIRSBREADTHS
from stud.training.players import CALM, PlayingStyle, Turn, betting_round, chosen_action, seen
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, require
from stud.training.random_positions import deep_stack, fair_holdings
from stud.training.shapes import deal_to_shape
from stud.training.simulator.story import StepOrEvent, with_stories
from stud.training.steps.betting import STOP, allow_or_stop
from stud.training.steps.opening import before_dealer_acts, who_is_next, who_opens, who_shows_first
from stud.training.steps.pots import build_the_pots, push_the_pot, split_the_pot, take_the_rake
from stud.training.steps.reading import name_the_hand
from stud.training.steps.stub import count_the_stub

MOST_STEPS = 40


def _hand(
    context: QuestionContext, hand: poker.Hand, holdings: Holdings, style: PlayingStyle
) -> Iterator[StepOrEvent]:
    yield from (event for event in hand.events if event.kind in ("antes-posted", "street"))
    final_street = None
    while hand.phase is Phase.DEALING:
        if any(event.clause == "deal.short-deck" for event in hand.events):
            yield from count_the_stub(hand)
        hand = dealt(replace(hand, events=()), holdings)
        yield from seen(hand.events)
        if hand.phase is Phase.BETTING:
            yield who_opens(hand)
        for turn in betting_round(hand, context.random, style):
            yield from _turn(context, turn)
            hand, final_street = turn.after, turn.before.street.number
    require(hand.phase is Phase.SHOWDOWN)
    if not queries.all_show_at_once(hand):
        yield who_shows_first(hand, final_street)
    yield from _showdown(context, hand)


def _turn(context: QuestionContext, turn: Turn) -> Iterator[StepOrEvent]:
    """The events of one turn, and now and then a question about it or about who is next."""
    random, table = context.random, before_dealer_acts(turn)
    lawful = isinstance(turn.action, poker.Bet) and random.random() < 0.6
    chance = 0.5 if lawful else 0.15
    if random.random() < chance and (step := allow_or_stop(turn, random, lawful)):
        yield replace(step, story=())
    yield from seen(table.events)
    require(turn.after.phase is not Phase.OVER)
    over = turn.after.phase is not Phase.BETTING
    neighbour = table.clockwise_from(turn.before.to_act or 0)[1]
    if random.random() < (0.3 if over or turn.after.to_act != neighbour else 0.1):
        yield who_is_next(turn)
    if over and any(seat.live and seat.bet and not seat.stack for seat in table.seats):
        yield from build_the_pots(table)
    yield from (event for event in turn.after.events if event.kind == "street")


def _showdown(context: QuestionContext, hand: poker.Hand) -> Iterator[StepOrEvent]:
    after, at_once = hand, queries.all_show_at_once(hand)
    while after.phase is Phase.SHOWDOWN:
        action = chosen_action(after, context.random, CALM)
        assert isinstance(action, poker.Show | poker.Muck)
        # `apply` pays the pots after the last seat, and `hand` must stop short of that.
        hand, after = stages.show_or_muck(after, action), poker.apply(after, action)
        yield from seen(hand.events)
        if isinstance(action, poker.Show) and not at_once:
            yield _read(hand, action.seat)
    if at_once:
        yield from (_read(hand, seat) for seat in hand.live_seats)
    require(len(hand.live_seats) > 1)
    for raked in (event for event in after.events if event.kind == "raked"):
        yield take_the_rake(hand, raked)
    net = queries.less_rake(hand, poker.pots_of(hand)).pots
    for number, pot in reversed(list(enumerate(net))):
        if pot.claimants[1:]:
            yield push_the_pot(hand, pot, number, len(net))
            yield from split_the_pot(hand, pot)


def _read(hand: poker.Hand, seat: int) -> QuestionStep:
    whose, cards = SEAT.given(number=seat + 1), known(hand.cards_of(seat))
    return name_the_hand(cards, whose, dealers_view(hand), seat)


def _deal(
    context: QuestionContext, shape: str, players: int, short: int, style: PlayingStyle
) -> list[QuestionStep]:
    """A hand whose cards fit `shape`, in which `short` players have few chips."""
    random, table, count = context.random, context.table(), context.players(players, players)
    holdings = (
        deal_to_shape(shape, context.hand_size, random, count)
        if shape
        else fair_holdings(context, count)
    )
    stacks = [deep_stack(context, table) for _ in holdings]
    for seat in random.sample(range(count), min(short, count - 1)):
        stacks[seat] = random.randint(stacks[seat] // 25, stacks[seat] // 8) + 1
    hand = poker.start(context.rules, table, stacks)
    steps = with_stories(_hand(context, hand, random.sample(holdings, count), style))
    require(len(steps) <= MOST_STEPS and any(STOP in step.right[0] for step in steps))
    require(not short or any(step.clause == "pot.side-pots" for step in steps))
    return steps


def stud_hands(context: QuestionContext) -> Levels:
    loose = PlayingStyle(0.25, 0.04)
    full_table = partial(_deal, shape="", players=8, short=1, style=PlayingStyle(0.1, 0.02))
    return (
        [partial(_deal, shape=s, players=3, short=0, style=CALM) for s in CLEAR_WINS],
        [partial(_deal, shape=s, players=4, short=1, style=loose) for _, s in CLOSE_CALLS],
        [
            *(partial(_deal, shape=s, players=5, short=2, style=loose) for _, s in HAIRSBREADTHS),
            *[full_table] * 2,
        ],
    )
