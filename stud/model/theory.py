"""A theory is one file of `spec/formal`, with its decision tables from `spec/rules`."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from stud.messages import Message

Value = bool | int | str


@dataclass(frozen=True)
class WholeNumbers:
    least: int
    most: int | None


# Truth values, whole numbers, the words of an enumeration, or the name of a range.
Domain = type[bool] | WholeNumbers | tuple[str, ...] | str


@dataclass(frozen=True)
class IndexRange:
    """What a formula may loop over, such as the seats. Its members count from 0."""

    index: str
    sizes: range


@dataclass(frozen=True)
class Variable:
    domain: Domain
    means: Message
    per: str | None = None  # the range for each member of which it has a value
    option: bool = False  # whether the rule book sets it


@dataclass(eq=False)
class Formula:
    """An expression of the notation, with the names of its parameters."""

    tree: ast.expr
    given: tuple[str, ...] = ()
    closure: Callable[..., Any] | None = field(default=None, init=False)  # cached by `evaluation`

    @property
    def text(self) -> str:
        return ast.unparse(self.tree)


@dataclass(frozen=True)
class DecisionRow:
    """One row of a decision table. Its outputs are among the theory's formulas."""

    clause: str
    when: Mapping[str, tuple[Value, ...]]  # the answers that it takes, by question or option
    says: Message
    cites: Mapping[str, str]  # in the floor guide: each book that says so, with its rule's number
    calls_the_floor: bool


@dataclass(frozen=True)
class DecisionTable:
    """A decision table. Exactly one row holds, and gives each of the outputs."""

    clause: str
    title: Message
    given: tuple[str, ...]
    answers: Mapping[str, Mapping[Value, Message]]  # each question's yes and no, in words
    asks: Mapping[str, Message]  # the questions that are put as questions
    rows: Mapping[str, DecisionRow]
    outputs: tuple[str, ...]
    rare: tuple[str, ...]  # those of `asks` whose answer is no unless a scenario says yes
    or_after: tuple[str, ...]  # the clauses that it may follow where its own does not apply


@dataclass(frozen=True)
class MachineAction:
    """An action of a state machine: its name in words, its parameters, and what it changes."""

    says: Message
    given: tuple[str, ...]
    sets: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Theory:
    """Every formula stands in `formulas`, under one of these names.

    Rules: a definition's own name, `TABLE.QUESTION`, `TABLE.ROW.OUTPUT`, `start.VARIABLE`,
    `ACTION.guard` and `ACTION.VARIABLE`.
    What is said about the rules: `assume.NAME`, `claim.NAME`, `invariant.NAME` and `progress.N`.
    """

    name: str
    ranges: Mapping[str, IndexRange]
    variables: Mapping[str, Variable]
    formulas: Mapping[str, Formula]
    tables: Mapping[str, DecisionTable]
    actions: Mapping[str, MachineAction]
    claims: Mapping[str, Message]
    invariants: Mapping[str, Message]
    for_proofs: tuple[str, ...]  # the definitions that no rule uses

    def named(self, group: str) -> list[str]:
        """The names of the formulas in a group such as `assume` or `invariant`."""
        return [name for name in self.formulas if name.startswith(f"{group}.")]

    @cached_property
    def state(self) -> list[str]:
        """The variables that actions change."""
        return [name.removeprefix("start.") for name in self.named("start")]

    def table_of(self, output: str) -> str | None:
        """The id of the decision table that gives this output, if any does."""
        return self._tables_by_output.get(output)

    @cached_property
    def _tables_by_output(self) -> dict[str, str]:
        return {output: id for id, table in self.tables.items() for output in table.outputs}
