"""Running a case against the reference engine."""

from dataclasses import dataclass

from stud.cases.model import Case, Step
from stud.cases.run import Mismatch, Run
from stud.cases.steps import TEMPLATES
from stud.cases.steps.rules import REFUSALS
from stud.errors import IllegalAction, InputError, located
from stud.messages import Message
from stud.spec.books import RuleBook


@dataclass(frozen=True)
class Failure:
    step: Step
    message: Message


def perform(run: Run, step: Step) -> None:
    """Take one step. A refusal waits for the next step, which must say that it is expected."""
    if step.template not in REFUSALS:
        require_no_refusal(run)
    try:
        TEMPLATES[step.template].perform(run, **step.values)
    except IllegalAction as refusal:
        run.refusal = refusal


def require_no_refusal(run: Run) -> None:
    if run.refusal:
        raise Mismatch(
            Message(
                "check.refused",
                "This is refused under rule {clause}: {reason}",
                clause=run.refusal.clause,
                reason=run.narrator.message(run.refusal),
            )
        )


def run_case(case: Case, run: Run) -> Failure | None:
    for step, following in zip(case.steps, (*case.steps[1:], None), strict=True):
        try:
            with located(f"{case.path}:{step.line}"):
                perform(run, step)
            if following is None or following.template not in REFUSALS:
                require_no_refusal(run)
        except Mismatch as mismatch:
            return Failure(step, mismatch.message)
    return None


def fired_in(case: Case, run: Run) -> set[str]:
    """The clauses of a passed case's events, and of the refusals that it expected."""
    refusals = {step.values["clause"] for step in case.steps if step.template == "step.refused"}
    return refusals | {event.clause for event in run.events}


def applies_to(case: Case, book: RuleBook) -> bool:
    """Whether the engine, under `book`, gives the case's written answers."""
    try:
        return run_case(case, Run(book, keep_book=True)) is None
    except InputError:
        # Under other rules the play can take a turn for which the scenario has no cards.
        return False
