"""Formulas of the spec's notation as plain data, which `floor-formulas.js` evaluates.

A term is a number, a truth value, a word, or a list of an operation and its operands. What the
house's rules settle is worked out here, so the data says nothing of a rule that it does not use.
"""

import ast
from collections.abc import Iterable, Mapping
from typing import Any

from stud.model.evaluation import unchained
from stud.model.theory import Formula, Theory

Term = Any
Definition = tuple[tuple[str, ...], Term]  # the parameters and the body

_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.And: "and", ast.Or: "or", ast.Not: "not",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip


class FormulaData:
    """Turns a theory's formulas into terms.

    `own` formulas stand in place of the theory's. A name that neither defines must be `given`.
    """

    def __init__(self, theory: Theory, own: Mapping[str, Formula], given: Iterable[str]) -> None:
        self.theory, self.formulas, self.given = theory, {**theory.formulas, **own}, {*given}
        self._definitions: dict[str, Definition] = {}

    def needed_for(self, names: Iterable[str]) -> dict[str, Definition]:
        """The definitions of those names, and of all that they read."""
        needed: dict[str, Definition] = {}
        waiting: list[Term] = [["get", name] for name in names]
        while waiting:
            if isinstance(term := waiting.pop(), list):
                waiting += term[1:]
                name = term[1] if term[0] == "get" else None
                if name and name not in needed and name not in self.given:
                    needed[name] = self._definition(name)
                    waiting.append(needed[name][1])
        return needed

    def _definition(self, name: str) -> Definition:
        if name not in self._definitions:
            formula = self.formulas.get(name)
            self._definitions[name] = (
                (formula.given, self._term(formula.tree, formula.given))
                if formula
                else self._of_a_table(name)
            )
        return self._definitions[name]

    def _get(self, name: str, *arguments: Term) -> Term:
        is_constant = name not in self.given and not isinstance(self._definition(name)[1], list)
        return self._definition(name)[1] if is_constant else ["get", name, *arguments]

    def _of_a_table(self, name: str) -> Definition:
        """A table gives the name of the row that holds, and an output gives that row's value."""
        id = self.theory.table_of(name) or name
        table = self.theory.tables[id]
        given = [["given", each] for each in table.given]

        def cell(asked: str, taken: Iterable[Term]) -> Term:
            is_option = asked not in table.answers
            answer = self._get(asked) if is_option else self._get(f"{id}.{asked}", *given)
            return _folded("or", *(_folded("==", answer, value) for value in taken))

        choice: Term = ["undefined"]
        for row_id, row in table.rows.items():
            if holds := _folded("and", *map(cell, row.when, row.when.values())):
                value = row_id if name == id else self._get(f"{id}.{row_id}.{name}", *given)
                choice = _folded("if", holds, value, choice)
        return table.given, choice

    def _term(self, node: ast.expr, local: tuple[str, ...]) -> Term:
        def terms(*nodes: ast.expr) -> list[Term]:
            return [self._term(part, local) for part in nodes]

        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return ["given", name] if name in local else self._get(name)
            case ast.Subscript(members, index):
                return ["at", *terms(members, index)]
            case ast.UnaryOp(sign, operand):
                return _folded(_SIGNS[type(sign)], *terms(operand))
            case ast.BoolOp(word, operands):
                return _folded(_SIGNS[type(word)], *terms(*operands))
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return _folded(_SIGNS[type(op)], *terms(left, right))
            case ast.Compare():
                return self._term(unchained(node), local)
            case ast.IfExp(test, body, orelse):
                return _folded("if", *terms(test, body, orelse))
            case ast.Call(
                ast.Name("min" | "max" as pick),
                [ast.GeneratorExp(body, [ast.comprehension(ast.Name(index), over, [])])],
            ):
                return [pick, ["each", *terms(over), index, self._term(body, (*local, index))]]
            case ast.Call(ast.Name("min" | "max" as pick), [_, _, *_] as operands):
                return [pick, *terms(*operands)]
            case ast.Call(ast.Name(name), arguments):
                return self._get(name, *terms(*arguments))
        raise NotImplementedError(ast.unparse(node))


def _folded(operation: str, *operands: Term) -> Term:
    """The operation as a term, or its result if constant operands settle it."""
    unknown = [each for each in operands if isinstance(each, list)]
    match operation, operands:
        case "and" | "or", _:
            decisive = operation == "or"
            if any(each is decisive for each in operands):
                return decisive
            return [operation, *unknown] if unknown[1:] else next(iter(unknown), not decisive)
        case "if", [bool(holds), body, orelse]:
            return body if holds else orelse
        case "not", [bool(value)]:
            return not value
        case "==" | "!=", [left, right] if not unknown:
            return (left == right) == (operation == "==")
    return [operation, *operands]
