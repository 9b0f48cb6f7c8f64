"""Proofs about a state machine: what is true at the start, and is kept by every action."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from stud.formal.proofs import NO_CASE
from stud.formal.solver import assumed, case_of, every_size, in_words, names_read
from stud.messages import Message
from stud.model.terms import Term, Terms, every, negated, some
from stud.model.theory import Theory

END = "over"  # the definition that says when the machine has stopped


@dataclass(frozen=True)
class Step:
    action: str
    guard: Term
    after: Terms


@dataclass(frozen=True)
class Machine:
    """Any state in which all the invariants hold, at one size, and the steps out of it."""

    state: Terms
    known: Term
    first: Terms
    steps: list[Step]


@lru_cache(maxsize=1)  # building the terms takes longer than the proofs that share them
def machines(theory: Theory) -> list[Machine]:
    found = []
    for state in every_size(theory):
        steps = []
        for id, action in theory.actions.items():
            given = [state[name] for name in action.given]
            steps.append(
                Step(id, state.of(f"{id}.guard", *given), state.after(id, action.sets, *given))
            )
        known = every([assumed(state), *map(state.of, theory.named("invariant"))])
        found.append(Machine(state, known, state.after("start", theory.state), steps))
    return found


def invariant_faults(theory: Theory, id: str) -> list[Message]:
    name = f"invariant.{id}"
    return _kept(theory, lambda state: state.of(name), names_read(theory, [name]))


def domain_faults(theory: Theory) -> list[Message]:
    """The other proofs assume each variable's domain, so no action may break an assumption."""
    return _kept(theory, assumed, theory.state)


def _kept(theory: Theory, holds: Callable[[Terms], Term], names: list[str]) -> list[Message]:
    for machine in machines(theory):
        if case := case_of(assumed(machine.state), negated(holds(machine.first))):
            at_start = Message("verify.at-start", "It is not so at the start:")
            return [at_start, *in_words(case, machine.first, names)]
        if faults := _on_every_step(machine, lambda step: holds(step.after), names):
            return faults
    return []


def _on_every_step(
    machine: Machine, holds: Callable[[Step], Term], names: list[str]
) -> list[Message]:
    theory = machine.state.theory
    for step in machine.steps:
        if case := case_of(machine.known, step.guard, negated(holds(step))):
            action = theory.actions[step.action]
            return [
                Message("verify.before", "From this state:"),
                *in_words(case, machine.state, names),
                Message("verify.step", "This action is allowed: {action}.", action=action.says),
                *in_words(case, machine.state, action.given),
                Message("verify.after", "After it, the claim is untrue:"),
                *in_words(case, step.after, set(names) & set(action.sets)),
            ]
    return []


def deadlock_faults(theory: Theory) -> list[Message]:
    """Until the end some action is legal, and after it none is. No action is always illegal."""
    for machine in machines(theory):
        state = machine.state
        if not case_of(assumed(state)):
            return [NO_CASE]
        # A witness is needed for an action's arguments, so only those that take a seat are tried.
        legal = some(
            state.of(f"{id}.guard", member)
            for id, action in theory.actions.items()
            if len(action.given) == 1
            and isinstance(over := theory.variables[action.given[0]].domain, str)
            for member in range(state[over])
        )
        if case := case_of(machine.known, negated(state.of(END)), negated(legal)):
            stuck = Message("verify.stuck", "Play is not over, and nobody can act:")
            return [stuck, *in_words(case, state, theory.variables)]
        if case := case_of(machine.known, state.of(END), some(s.guard for s in machine.steps)):
            late = Message("verify.late", "Play is over, and somebody can still act:")
            return [late, *in_words(case, state, theory.variables)]
        for step in machine.steps:
            if not case_of(machine.known, step.guard):
                never = Message("verify.never", "This action is never allowed: {action}.")
                return [never.given(action=theory.actions[step.action].says)]
    return []


def progress_faults(theory: Theory) -> list[Message]:
    """Every action lowers the measures, in dictionary order, and none goes below zero."""
    measures = theory.named("progress")
    for machine in machines(theory):

        def falls(step: Step, state: Terms = machine.state) -> Term:
            lower: Term = False
            for name in reversed(measures):
                was, now = state.of(name), step.after.of(name)
                lower = every([now >= 0, some([now < was, every([now == was, lower])])])
            return lower

        if faults := _on_every_step(machine, falls, names_read(theory, measures)):
            return faults
    return []


OF_EVERY_MACHINE = {
    "in-range": domain_faults,
    "someone-can-act": deadlock_faults,
    "ends": progress_faults,
}
