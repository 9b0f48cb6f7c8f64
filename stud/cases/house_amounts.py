"""Rewriting a Caribbean Stud scenario with a house's own limits and payouts."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from stud.cases.model import Case, Step
from stud.cases.run import Mismatch, Run
from stud.cases.runner import perform
from stud.cases.steps import TEMPLATES
from stud.common.money import CENT
from stud.errors import InputError
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN

BOOK_STEPS = ("step.book", "step.option", "step.house-line")

_SCALED = ("step.antes", "step.caribbean", "step.meter", "step.meter-restarts")
_LIMITS = ("min-ante", "max-ante", "max-payout")


def restated(case: Case, original: Run, book: RuleBook) -> Case | None:
    """The same round with the engine's amounts under `book`, if the same rules still decide it.

    `original` is the case's run as it was written. Its antes are scaled to fit the house's limits.
    It is an example, and no longer a test.
    """
    if not original.house_banked:
        return None
    steps = [step for step in case.steps if step.template not in BOOK_STEPS]
    for factor in _factors(steps, original.book, book):
        run = Run(book)
        try:
            answered = tuple(_answered(run, _scaled(step, factor)) for step in steps)
        except (Mismatch, InputError):
            continue
        if not run.refusal and _story(run) == _story(original):
            return replace(case, steps=answered)
    return None


def _story(run: Run) -> list[tuple[str, str]]:
    return [(event.clause, event.kind) for event in run.events]


def _factors(steps: list[Step], written_for: RuleBook, book: RuleBook) -> Iterator[Decimal]:
    antes = [step.values["amount"] for step in steps if step.template == "step.antes"]
    yield Decimal(1)
    for option in _LIMITS:
        limit, own = (b.option(CARIBBEAN.id, option) for b in (book, written_for))
        if limit != "none":
            for amount in filter(None, sorted({own} if own != "none" else set(antes))):
                if not any(ante * limit / amount % CENT for ante in antes):
                    yield limit / amount


def _scaled(step: Step, factor: Decimal) -> Step:
    if step.template not in _SCALED:
        return step
    return replace(step, values={**step.values, "amount": round(step.values["amount"] * factor, 2)})


def _answered(run: Run, step: Step) -> Step:
    try:
        perform(run, step)
    except Mismatch as mismatch:
        name = next((name for name in ("amount", "amounts", "net") if name in step.values), None)
        if not name or mismatch.ruled is None or TEMPLATES[step.template].role != "then":
            raise
        return replace(step, values={**step.values, name: mismatch.ruled})
    return step
