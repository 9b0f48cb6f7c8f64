"""Asking Z3 for a case, and saying the case that it found."""

import ast
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import z3

from stud.errors import StudError
from stud.messages import Message
from stud.model.terms import Term, Terms, every, word_number
from stud.model.theory import Theory, Variable

# In Z3's own measure of work, which unlike seconds is the same on every machine. A search through
# products of unknowns can start badly, so it is begun afresh a few times.
EFFORTS = [10_000_000 * 2**attempt for attempt in range(6)]
_TRUTH = {True: Message("verify.yes", "yes"), False: Message("verify.no", "no")}


class Undecided(StudError):
    """Z3 found neither a proof nor a counterexample."""


def every_size(theory: Theory) -> Iterator[Terms]:
    """The theory with all its variables unknown, for each size of its ranges."""
    for sizes in product(*(over.sizes for over in theory.ranges.values())):
        yield Terms(theory, dict(zip(theory.ranges, sizes, strict=True)))


def assumed(terms: Terms) -> Term:
    theory = terms.theory
    return every([terms.within(theory.variables), *map(terms.of, theory.named("assume"))])


def case_of(*conditions: Term) -> z3.ModelRef | None:
    """Values that meet all the conditions. None is a proof that there are none."""
    claim = z3.And(*conditions)
    for attempt, effort in enumerate(EFFORTS):
        # In a context of its own, a proof does not depend on those that came before it.
        solver = z3.SimpleSolver(ctx=z3.Context())
        solver.set(rlimit=effort, random_seed=attempt)
        solver.add(claim.translate(solver.ctx))
        if (verdict := solver.check()) != z3.unknown:
            return solver.model().translate(claim.ctx) if verdict == z3.sat else None
    raise Undecided


class Possibilities:
    """Many easy questions about one world, which are not worth a solver each."""

    def __init__(self, world: Term) -> None:
        self.solver = z3.SimpleSolver()
        self.solver.add(world)

    def can(self, *conditions: Term) -> bool:
        both = every(conditions)
        return both if isinstance(both, bool) else self.solver.check(both) != z3.unsat


def names_read(theory: Theory, formulas: Iterable[str]) -> list[str]:
    """The variables, formulas and tables on which these depend, the nearest first."""
    found = list(formulas)
    for name in found:
        more: list[str] = []
        if formula := theory.formulas.get(name):
            names = (node.id for node in ast.walk(formula.tree) if isinstance(node, ast.Name))
            more = [other for other in names if other not in formula.given]
        elif table := theory.tables.get(name):
            options = {a for row in table.rows.values() for a in row.when} - {*table.answers}
            more = [*sorted(options), *(f"{name}.{asked}" for asked in table.answers)]
        elif id := theory.table_of(name):
            more = [id, *(f"{id}.{row}.{name}" for row in theory.tables[id].rows)]
        found += [other for other in dict.fromkeys(more) if other not in found]
    return found


def value_in(case: z3.ModelRef, term: Term) -> Any:
    if not z3.is_expr(term):
        return term
    value = case.eval(term, model_completion=True)
    return z3.is_true(value) if z3.is_bool(value) else value.as_long()


def in_words(case: z3.ModelRef, terms: Terms, names: Iterable[str]) -> list[Message]:
    """A line for each of the variables among `names`."""
    wanted, lines = set(names), []
    for name, variable in terms.theory.variables.items():
        if name in wanted:
            members = terms[name] if variable.per else [terms[name]]
            value = [_said(variable, value_in(case, member)) for member in members]
            lines.append(
                Message("verify.value", "{what}: {value}", what=variable.means, value=value)
            )
    return lines


def _said(variable: Variable, value: Any) -> object:
    match variable.domain:
        case tuple(words):
            return next((word for word in words if word_number(word) == value), value)
        case str():
            return value + 1  # people count seats from 1
    return _TRUTH[value] if isinstance(value, bool) else value
