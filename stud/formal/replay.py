"""Run the shipped scenarios on the model.

Each scenario is first run once on the engine, to record the single actions that its steps stand
for. The model must then allow each action, refuse each that the scenario says is refused, and give
the scenario's written answers.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Any

from stud.cases.features import shipped_features
from stud.cases.model import Case, Step
from stud.cases.run import ComparedHands, Mismatch, Run
from stud.cases.runner import perform
from stud.cases.steps import TEMPLATES
from stud.cases.steps.irregular import FloorQuery
from stud.engine import caribbean, poker
from stud.formal import model_answers as answers
from stud.formal.caribbean_to_model import RoundAction, dealt_round, round_action
from stud.formal.to_model import ModelAction, model_action, model_table
from stud.i18n.catalogs import ENGLISH
from stud.i18n.language import Language
from stud.model.caribbean import DealtRound, ModelRound, start_round
from stud.model.evaluation import FormalModel, Undefined
from stud.model.orders import RANKINGS
from stud.model.poker import ModelHand, start
from stud.model.position import ModelRules
from stud.play.queries import Irregularity
from stud.spec.books import load_rules

# Refusals for a repeated, unknown or missing card, which the model does not look for.
_ABOUT_CARDS = ("deck.one-deck", "showdown.show-to-win", "deal.streets")
# Nor does it look at a balance, or at which hands the floor may rule on.
_NOT_IN_A_ROUND = ("caribbean.balance", "irregular.void", "irregular.dead-hand")


@dataclass(frozen=True)
class HandStart:
    rules: ModelRules
    stacks: tuple[int, ...]


@dataclass(frozen=True)
class RefusedAction:
    action: ModelAction | RoundAction


@dataclass(frozen=True)
class ThenStep:
    """Marks a step that the model must answer. `chip` is what one chip is worth."""

    chip: Decimal


# What a step means to the model. None stands for a Caribbean round that is not yet dealt.
Entry = (
    HandStart
    | ModelAction
    | RefusedAction
    | DealtRound
    | RoundAction
    | ComparedHands
    | FloorQuery
    | ThenStep
    | None
)


@dataclass(frozen=True, eq=False)
class Recording:
    """A scenario's steps as entries, as far as the model covers it. A step may have several."""

    case: Case
    entries: tuple[tuple[Step, Entry], ...]


def shipped_cases() -> list[Case]:
    return [case for feature in shipped_features(Language(ENGLISH)) for case in feature.cases]


@cache
def recordings() -> list[Recording]:
    return [Recording(case, tuple(_entries(case))) for case in shipped_cases()]


def _entries(case: Case) -> Iterator[tuple[Step, Entry]]:
    run = Run(load_rules())
    for step in case.steps:
        states, actions = len(run.history), len(run.actions)
        try:
            perform(run, step)
        except Mismatch:
            return  # the trace reports a scenario that the engine fails
        latest = run.history[-1] if run.history else None
        if any(isinstance(a, Irregularity) for a in run.actions[actions:]):
            return  # the model plays no errors of stud
        if isinstance(latest, poker.Hand):
            if any(None in (seat.up if seat.live else seat.up[:1]) for seat in latest.seats):
                return  # the model deals no unknown upcard
            yield from ((step, entry) for entry in _poker_entries(run, states, actions))
        elif isinstance(latest, ComparedHands | FloorQuery) and len(run.history) > states:
            yield step, latest
        elif isinstance(latest, caribbean.Table) and run.actions[actions:]:
            yield from ((step, entry) for entry in _caribbean_entries(run))
        if TEMPLATES[step.template].role == "then":
            yield step, ThenStep(run.chip)


def _poker_entries(
    run: Run, states: int, actions: int
) -> Iterator[HandStart | ModelAction | RefusedAction]:
    """The entries for all that happened after the run had `states` states and `actions` actions."""
    hands: list[Any] = run.history[states:]
    if not states:
        del hands[0]
        yield HandStart(*model_table(run))
    taken: list[Any] = run.actions[actions:]
    yield from map(model_action, taken, hands)
    if run.refusal and taken[len(hands) :] and run.refusal.clause not in _ABOUT_CARDS:
        yield RefusedAction(model_action(taken[-1], run.hand))


def _caribbean_entries(run: Run) -> Iterator[DealtRound | RoundAction | RefusedAction | None]:
    """The entry for the run's last action. The model has no balance, and takes no bets."""
    action = round_action(run.actions[-1])
    if not run.refusal:
        yield dealt_round(run) if isinstance(run.actions[-1], caribbean.Deal) else action
    elif action and run.table.to_act is not None and run.refusal.clause not in _NOT_IN_A_ROUND:
        yield RefusedAction(action)


def first_failed_step(recording: Recording, model: FormalModel) -> Step | None:
    """The first step at which the model disagrees with the scenario, or None if it passes."""
    state: Any = None
    for step, entry in recording.entries:
        try:
            match entry:
                case ModelAction() | RoundAction() if entry.is_allowed(state):
                    state = state.after(*entry)
                case ModelAction() | RoundAction():
                    return step
                case ThenStep(chip):
                    answer = _answer(model, state, step, chip)
                    if answer and not answers.same_answer(answer, step):
                        return step
                case RefusedAction(action):
                    if action.is_allowed(state):
                        return step
                case HandStart(rules, stacks):
                    state = start(model, rules, stacks)
                case DealtRound():
                    state = start_round(model, entry)
                case ComparedHands(hands, order=order):
                    rank = RANKINGS[order.id]
                    state = {number: rank(model, cards) for number, cards in hands.items()}
                case FloorQuery() | None:
                    state = entry
        except Undefined:
            return step
    return None


def _answer(model: FormalModel, state: Any, step: Step, chip: Decimal) -> Step | None:
    name, values = step.template.removeprefix("step."), step.values
    match state:
        case ModelHand():
            return answers.poker_answer(state, name, values.get("seat", 1) - 1, chip)
        case ModelRound():
            spot = values.get("spot", 1) - 1
            return answers.caribbean_answer(state, name, spot, values.get("bet", ""))
        case FloorQuery():
            rulings = (state.ruling(model, book) for book in values.get("books", [None]))
            other = next((ruling for ruling in rulings if ruling != values["ruling"]), None)
            return replace(step, values={**values, "ruling": other}) if other else step
        case dict():
            return answers.hands_answer(state, name, values.get("number", 1))
    return None
