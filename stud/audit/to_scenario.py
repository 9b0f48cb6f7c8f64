"""An audited hand as a scenario, whose check is what the rules give."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from pathlib import Path

from stud.audit.divisions import before_the_award
from stud.audit.findings import Finding
from stud.audit.judge import PlayedHand
from stud.audit.logs.judge import RefusedHand
from stud.audit.logs.results import ReplayedRound
from stud.audit.logs.scenario import refused_steps, settled_steps
from stud.audit.replay import Replay
from stud.audit.report import book_of
from stud.cases.model import Case, Step
from stud.cases.run import Run
from stud.cases.runner import run_case
from stud.cases.writing import action_step, book_steps, option_step, step, table_steps
from stud.engine import poker
from stud.errors import InputError
from stud.play import stages
from stud.play.queries import ShowdownAction
from stud.spec.books import RuleBook, load_rules


def as_scenario(finding: Finding, book: RuleBook) -> list[Step] | None:
    """None if the steps cannot say what the record does, as when a stack is unknown."""
    book = book_of(finding, book)
    match finding.evidence:
        case PlayedHand() as played if played.replay and all(
            s.is_finite() for s in played.record.stacks
        ):
            steps = [*book_steps(book, played.record.game), *_hand(played, played.replay, book)]
        case ReplayedRound() as settled:
            steps = settled_steps(settled, book)
        case RefusedHand() as refused if finding.clause:
            steps = refused_steps(refused, finding.clause, book)
        case _:
            return None
    try:
        failure = run_case(Case("", None, (), tuple(steps), "", Path(), 0), Run(load_rules()))
    except InputError:
        return None
    return None if failure else steps


def _hand(played: PlayedHand, replay: Replay, book: RuleBook) -> Iterator[Step]:
    record, first = played.record, [*replay.hands, replay.hand][0]
    for option in ("short-ante", "deal-after-free-fold"):  # which a record decides for itself
        value = getattr(first.rules, option.replace("-", "_"))
        if value != book.option(record.game, option):
            yield option_step(f"{record.game}.{option}", value)
    table = first.table
    yield from table_steps(
        record.game, table, first.stakes, [s.stack + s.paid for s in first.seats]
    )
    moves = [*zip(replay.hands, replay.actions, strict=False)]
    if replay.any_order and not played.refusal:  # a scenario must show hands in turn
        order = next((hand.to_show for hand in replay.hands if hand.to_show), ())
        moves.sort(key=lambda move: _turn_to_show(move[1], order))
    yield from filter(None, starmap(action_step, moves))
    if played.refusal:
        yield step("refused", clause=played.refusal.clause)
    else:
        # How a room spread its rake over the pots is not for the rules to say, so it is left out.
        last = replay.hand
        if last.rake or last.drop:
            last = stages.award(before_the_award(last))
        yield step("stacks-now", amounts=[stack * table.chip for stack in last.stacks])


def _turn_to_show(action: poker.Action, order: Sequence[int]) -> int:
    """Every other action comes before the showdown."""
    return order.index(action.seat) if isinstance(action, ShowdownAction) else -1
