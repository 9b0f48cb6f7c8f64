"""For the terms of a stud table: play in which its stakes or its rake may matter."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial

from stud.common.money import to_chips
from stud.editions.contrasts import Situation, in_words
from stud.editions.stud_situations import QUIET, a_betting_round, checked_round, street_dealt
from stud.engine import poker
from stud.engine.poker import stakes_of
from stud.messages import Message, Plural
from stud.play import positions, stages
from stud.play.positions import dealt
from stud.training.players import betting_round, top_wager
from stud.training.question import AnswerKind, QuestionStep, answer
from stud.training.question_context import QuestionContext, require
from stud.training.random_positions import deep_stack, fair_holdings
from stud.training.steps.betting import how_much_to_wager
from stud.training.steps.rake import take_the_rake

_POTS = (20, 30, 40, 60, 80, 120, 200, 400, 1000)  # in halves of the small bet


def for_a_table(context: QuestionContext) -> list[Situation]:
    """The situations for the terms of the context's one table."""
    table = context.table()
    unit = stakes_of(context.rules, table)[0].small_bet * table.chip
    # Whole sums, which the chips of both editions can make.
    rakes = [partial(_raked, each=Decimal(max(int(unit * pot / 4), 1))) for pot in _POTS]
    return [_opening_pot, _first_wager, partial(a_betting_round, structure="pot-limit"), *rakes]


def _opening_pot(context: QuestionContext) -> Iterator[QuestionStep]:
    table, count = context.table(), context.players(2, 6)
    start = poker.start(context.rules, table, [deep_stack(context, table)] * count)
    hand = checked_round(dealt(start, fair_holdings(context, count)))
    story = Plural(
        "trial.limped",
        "A hand is dealt to {count} player. All stay in for the bring-in, and nobody bets more.",
        "A hand is dealt to {count} players. All stay in for the bring-in, and nobody bets more.",
    )
    forced = Message("tables.forced", "Ante {ante}, bring-in {bring_in}.")
    stakes, chip = hand.stakes, table.chip
    yield QuestionStep(
        prompt=Message("trial.pot", "How much is in the pot?"),
        kind=AnswerKind.AMOUNT,
        scene=None,
        story=[story.given(count=count)],
        right=[answer(sum(pot.amount for pot in poker.pots_of(hand)) * chip)],
        reasons=[forced.given(ante=stakes.ante * chip, bring_in=stakes.bring_in * chip)],
        clause="ante.everyone",
    )


def _first_wager(context: QuestionContext) -> Iterator[QuestionStep]:
    hand, _ = street_dealt(context, context.table(), 2, context.last_street)
    turn = next(betting_round(hand, context.random, QUIET))
    story = Message("trial.last-street", "It is the last street, and nobody has bet yet.")
    least = Message("trial.least-bet", "What is the smallest bet?")
    yield replace(in_words(how_much_to_wager(turn), story), prompt=least, options=(), asides={})
    if hand.table.spread and top_wager(hand):
        step = in_words(how_much_to_wager(turn, most=True), story)
        most = Message("trial.most-bet", "What is the largest bet?")
        yield replace(step, prompt=most, options=(), asides={})


def _raked(context: QuestionContext, each: Decimal) -> Iterator[QuestionStep]:
    """What the house takes from a pot to which two players have paid `each`."""
    table, count = context.table(), context.players(2, context.rules.max_players)
    require(not each % table.chip)
    paid, status = to_chips(each, table.chip), poker.Status
    live = fair_holdings(context, 2)
    seats = [positions.seat(context.rules, c, paid=paid, status=status.SHOWN) for c in live]
    seats += [positions.seat(context.rules, (), status=status.FOLDED)] * (count - 2)
    hand = positions.at_showdown(context.rules, seats, table)
    story = Plural(
        "trial.raked",
        "A hand that was dealt to {count} player ends with a pot of {amount}.",
        "A hand that was dealt to {count} players ends with a pot of {amount}.",
    )
    awarded, explained = stages.award(hand), take_the_rake(hand)
    yield QuestionStep(
        prompt=Message("trial.taken", "How much do you take from it in all, for the house?"),
        kind=AnswerKind.AMOUNT,
        scene=None,
        story=[story.given(count=count, amount=2 * each)],
        right=[answer((awarded.rake + awarded.drop) * table.chip)],
        reasons=[step.told(reason) for step in explained for reason in step.reasons],
        clause=explained[0].clause if explained else "pot.rake",
    )
