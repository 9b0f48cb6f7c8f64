"""The drills on the most in pot limit, and on the least and the most in spread limit."""

from dataclasses import replace
from functools import partial
from typing import Any

from stud.engine import poker
from stud.training.drills.betting import (
    TurnMaker,
    Wanted,
    a_turn,
    facing_a_wager,
    facing_an_all_in,
    near_the_cap,
    under_the_bring_in,
)
from stud.training.players import CALM, WILD, PlayingStyle, Turn, top_wager
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, Recipe, require, trap_for
from stud.training.reasons.wagers import after_a_short_all_in
from stud.training.steps.betting import how_much_to_wager, legal_wagers

# For a rule book that lists no tables.
_SAMPLE_POT_UNITS = (5, 25)
_SAMPLE_POT_LIMIT = ((1, 2), (2, 5), (5, 10), (25, 50))  # the ante and the bring-in
_SAMPLE_SPREADS = (
    poker.Table(spread=(1, 5)),
    poker.Table(spread=(2, 10), ante=1, bring_in=1),
    poker.Table(spread=(2, 6)),
    poker.Table(spread=(5, 25), ante=1, bring_in=2),
)


def pot_turn(context: QuestionContext, wanted: Wanted, rounds: bool = False, **how: Any) -> Turn:
    """A turn at a pot-limit table. With `rounds`, at one that rounds the pot, if there is any."""
    table = context.table("pot-limit")
    if not context.lists_tables:
        ante, bring_in = context.random.choice(
            _SAMPLE_POT_LIMIT[:2] if rounds else _SAMPLE_POT_LIMIT
        )
        unit = context.random.choice(_SAMPLE_POT_UNITS) if rounds else None
        table = replace(table, ante=ante, bring_in=bring_in, pot_unit=unit)
    # No book says what the player who is due to bring it in may bet.
    return a_turn(
        context,
        lambda hand: not hand.round.bring_in_due and wanted(hand) and legal_wagers(hand),
        table=table,
        **how,
    )


def spread_turn(context: QuestionContext, wanted: Wanted, **how: Any) -> Turn:
    sample = None if context.lists_tables else context.random.choice(_SAMPLE_SPREADS)
    return a_turn(context, wanted, structure="spread-limit", table=sample, **how)


def _nobody_has_bet(hand: poker.Hand) -> bool:
    return not hand.round.level


def _one_bet_out(hand: poker.Hand) -> bool:
    return sum(bool(seat.bet) for seat in hand.seats) == 1


def _several_bets_out(hand: poker.Hand) -> bool:
    return sum(bool(seat.bet) for seat in hand.seats) > 1 and not _has_bet(hand)


def _has_bet(hand: poker.Hand) -> bool:
    return bool(hand.seats[hand.to_act or 0].bet)


def _after_a_raise(hand: poker.Hand) -> bool:
    return hand.round.bets > 1


def _may_go_over_a_short_all_in(hand: poker.Hand) -> bool:
    return after_a_short_all_in(hand) and bool(legal_wagers(hand))


def _below_the_spread(hand: poker.Hand) -> bool:
    return facing_a_wager(hand) and not hand.round.bets


def _say_the_pot(
    context: QuestionContext, make_turn: TurnMaker, least: bool = False, deep: bool = True
) -> list[QuestionStep]:
    turn = make_turn(context)
    require(not deep or legal_wagers(turn.before)[-1] == top_wager(turn.before))
    return [how_much_to_wager(turn, most=True), *([how_much_to_wager(turn)] if least else [])]


def saying_the_pot(context: QuestionContext) -> Levels:
    def recipe(wanted: Wanted, least: bool = False, deep: bool = True, **how: Any) -> Recipe:
        make_turn = partial(pot_turn, wanted=wanted, **how)
        return partial(_say_the_pot, make_turn=make_turn, least=least, deep=deep)

    raising_and_folding = PlayingStyle(0.6, 0.4)
    hardest = [
        recipe(_has_bet, least=True, style=WILD),
        trap_for(
            "folded-chips-forgotten", recipe(_after_a_raise, style=raising_and_folding, players=5)
        ),
        recipe(facing_an_all_in, least=True, deep=False, style=WILD, short=2),
    ]
    if context.uses("pot-rounding"):
        hardest += [trap_for("pot-not-rounded", recipe(facing_a_wager, rounds=True))] * 2
    return (
        [recipe(_nobody_has_bet, style=CALM), recipe(_one_bet_out), recipe(_one_bet_out, street=0)],
        [
            recipe(_several_bets_out, players=5),
            recipe(_several_bets_out, street=0, players=5),
            recipe(_after_a_raise, least=True),
        ],
        hardest,
    )


def _least_and_most(context: QuestionContext, make_turn: TurnMaker) -> list[QuestionStep]:
    turn = make_turn(context)
    both = [how_much_to_wager(turn), how_much_to_wager(turn, most=True)]
    # On paper, a question of one part would show that no wager is allowed.
    return both if legal_wagers(turn.before) else [replace(both[0], on_paper=both)]


def within_the_spread(_: QuestionContext) -> Levels:
    def recipe(wanted: Wanted, **how: Any) -> Recipe:
        return partial(_least_and_most, make_turn=partial(spread_turn, wanted=wanted, **how))

    return (
        [recipe(_nobody_has_bet, style=CALM), recipe(facing_a_wager), recipe(_one_bet_out)],
        [
            recipe(under_the_bring_in, style=CALM, street=0),
            trap_for("least-bet-raises", recipe(_after_a_raise)),
            recipe(_has_bet),
        ],
        [
            recipe(_may_go_over_a_short_all_in, style=WILD, short=1),
            recipe(after_a_short_all_in, style=WILD, short=2),
            trap_for("short-all-in-counts", recipe(_below_the_spread, style=WILD, short=3)),
            recipe(near_the_cap, style=WILD),
        ],
    )
