"""Running a case against the reference engine."""

from dataclasses import dataclass

from stud.cases.model import Case, Step
from stud.cases.run import Mismatch, Run, StepTaken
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
    """Run one step. A refusal is kept for the next step, which must expect it."""
    if step.template not in REFUSALS:
        require_no_refusal(run)
    try:
        TEMPLATES[step.template].perform(run, **step.values)
    except IllegalAction as refusal:
        run.refusal = refusal.with_traceback(None)  # whose frames would hold `run` in a cycle
        if TEMPLATES[step.template].role == "then":
            # It is the table that was refused, and so the check was never made.
            require_no_refusal(run)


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
            begun = len(run.actions)
            with located(f"{case.path}:{step.line}"):
                perform(run, step)
            run.taken.append(StepTaken(step, range(begun, len(run.actions)), bool(run.refusal)))
            if following is None or not _expects_refusal(following, run.taken[-1]):
                require_no_refusal(run)
        except Mismatch as mismatch:
            return Failure(step, mismatch.message)
    run.passed = True
    return None


def _expects_refusal(following: Step, taken: StepTaken) -> bool:
    """A table is set up at its first action. If the table is refused, the action was never tried.

    That is expected only by naming the clause, or after the step that does no more than set it up.
    """
    step = taken.step
    untried = TEMPLATES[step.template].role == "when" and not taken.actions
    if untried and step.template != "step.antes-posted":
        return following.template == "step.refused"
    return following.template in REFUSALS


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
