"""The drill on taking the rake and the jackpot drop."""

from dataclasses import replace
from functools import partial

from stud.engine import poker
from stud.engine.poker import Rake, Status, stakes_of
from stud.messages import Message
from stud.play import positions
from stud.training.question import QuestionStep
from stud.training.question_context import (
    Levels,
    QuestionContext,
    Recipe,
    require,
    tables_of,
    trap_for,
)
from stud.training.random_positions import deep_stack, fair_holdings
from stud.training.steps.rake import take_the_rake, what_is_left

# For a rule book that lists no tables: the terms of each level, at one small table.
_SAMPLE_TABLE = poker.Table(small_bet=4, big_bet=8, ante=1, bring_in=2)
_SAMPLE_TERMS = (
    (Rake(10, 4), Rake(5, 3), Rake(10, 5)),
    (Rake(10, 5, ((3, 2), (5, 3))), Rake(5, 4, ((4, 2),)), Rake(10, 4, drop=1, drop_from=30)),
    (Rake(10, 5, ((3, 2), (5, 3)), 2, 30), Rake(5, 4, ((4, 2),), 1, 40)),
)


def _table(context: QuestionContext, level: int) -> poker.Table:
    if not context.lists_tables:
        return replace(_SAMPLE_TABLE, rake=context.random.choice(_SAMPLE_TERMS[level]))
    tables = tables_of(context.book, context.game)
    return context.random.choice([t for t in tables if t.rake.percent or t.rake.drop])


def _finished_hand(
    context: QuestionContext, table: poker.Table, players: int, all_in: bool, uncalled: bool
) -> poker.Hand:
    """A hand in which most have folded. The pot is often near the cap, or near the drop's least."""
    random, (stakes, _), terms = context.random, stakes_of(context.rules, table), table.rake
    live = random.sample(range(players), 1 if uncalled else min(2 + all_in, players))
    # Nobody has called the last bet, but somebody stayed until it was made.
    stayed = live if live[1:] else [*live, (live[0] + 1) % players]
    capped_at = int(100 * terms.cap / terms.percent) if terms.cap and terms.percent else 0
    aim = random.choice(
        [pot for pot in (capped_at, terms.drop_from) if pot] or [10 * stakes.big_bet]
    )
    paid = [stakes.ante + random.choice((0, 0, stakes.bring_in)) for _ in range(players)]
    each = (random.randint(aim // 2, aim * 3 // 2) - sum(paid)) // len(stayed)
    each = max(each, stakes.bring_in + (stakes.small_bet if all_in else 0))
    for number in stayed:
        paid[number] = stakes.ante + each
    short = live[2:]
    for number in short:
        paid[number] -= random.randint(1, each - stakes.bring_in)
    holdings = fair_holdings(context, len(live))
    seats = [
        positions.seat(
            context.rules,
            holdings[live.index(number)] if number in live else (),
            stack=0 if number in short else deep_stack(context, table),
            ante=stakes.ante,
            paid=chips,
            status=(Status.PLAYING if uncalled else Status.SHOWN)
            if number in live
            else Status.FOLDED,
        )
        for number, chips in enumerate(paid)
    ]
    hand = positions.at_showdown(context.rules, seats, table)
    if uncalled:
        bet = stakes.big_bet
        hand = positions.with_seat(hand, live[0], bet=bet, paid=paid[live[0]] + bet)
        hand = replace(hand, phase=poker.Phase.BETTING)
    return hand


def _take(
    context: QuestionContext, level: int, all_in: bool = False, uncalled: bool = False
) -> list[QuestionStep]:
    table, most = _table(context, level), context.rules.max_players
    # The first level is at a table too full for a short table's cap, where there is such a one.
    least = 2 if level else max((n + 1 for n, _ in table.rake.short_handed_caps), default=4)
    players = context.players(min(least, most), most)
    require(players > 2 or not all_in)
    hand = _finished_hand(context, table, players, all_in, uncalled)
    steps = take_the_rake(hand)
    if not table.rake.percent and not table.rake.drop_from:
        steps = [what_is_left(hand)]  # the drop itself is the same in every hand
    elif level == 2 and table.rake.drop:
        steps.append(what_is_left(hand))
    if not uncalled:
        return steps
    (seat,) = hand.live_seats
    won = Message(
        "step.rake.uncalled", "Seat {seat} has bet {amount}, and everyone else has folded."
    )
    won = won.given(seat=seat + 1, amount=hand.seats[seat].bet * table.chip)
    return [replace(step, story=[won, *step.story]) for step in steps]


def raking(context: QuestionContext) -> Levels:
    middling: list[Recipe] = [partial(_take, level=1)]
    if context.uses("short-handed-rake"):
        middling += [
            trap_for(n, middling[0]) for n in ("short-cap-forgotten", "cap-by-players-left")
        ]
    if context.uses("jackpot-drop"):
        middling.append(trap_for("drop-after-rake", middling[0]))
    uncalled = partial(_take, level=2, uncalled=True)
    return (
        [partial(_take, level=0)],
        middling,
        [partial(_take, level=2, all_in=True), trap_for("uncalled-bet-stays", uncalled), uncalled],
    )
