"""Formulas of the spec's notation as plain data, which `floor-formulas.js` evaluates.

A term is a number, a truth value, a word, or a list of an operation and its operands.
"""

import ast
from collections.abc import Iterable, Mapping
from typing import Any

from stud.model.evaluation import unchained
from stud.model.theory import Formula, Theory

Term = Any

_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.And: "and", ast.Or: "or", ast.Not: "not",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip


class FormulaData:
    """Collects, in `defined`, the formulas that some terms need: their parameters and bodies.

    `own` formulas stand in place of the theory's. A name that neither defines must be `given`.
    """

    def __init__(self, theory: Theory, own: Mapping[str, Formula], given: Iterable[str]) -> None:
        self.theory, self.formulas = theory, {**theory.formulas, **own}
        self.given = {*given}
        self.defined: dict[str, tuple[tuple[str, ...], Term]] = {}

    def need(self, name: str) -> str:
        if name not in self.given and name not in self.defined:
            self.defined[name] = self._definition(name)
        return name

    def _definition(self, name: str) -> tuple[tuple[str, ...], Term]:
        if formula := self.formulas.get(name):
            return formula.given, self.term(formula.tree, formula.given)
        # A table gives the name of the row that holds, and an output gives that row's value.
        id = self.theory.table_of(name) or name
        table = self.theory.tables[id]
        arguments = [["get", each] for each in table.given]

        def read(name: str) -> Term:
            return ["get", self.need(name), *arguments]

        def cell(asked: str, taken: Iterable[Term]) -> Term:
            answer = read(f"{id}.{asked}") if asked in table.answers else ["get", self.need(asked)]
            return ["or", *(["==", answer, value] for value in taken)]

        if name == id:
            rows = [
                (["and", *map(cell, r.when, r.when.values())], n) for n, r in table.rows.items()
            ]
        else:
            rows = [(["==", read(id), row], read(f"{id}.{row}.{name}")) for row in table.rows]
        choice: Term = ["undefined"]
        for holds, value in reversed(rows):
            choice = ["if", holds, value, choice]
        return table.given, choice

    def term(self, node: ast.expr, local: tuple[str, ...] = ()) -> Term:
        def terms(*nodes: ast.expr) -> list[Term]:
            return [self.term(part, local) for part in nodes]

        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return ["get", name if name in local else self.need(name)]
            case ast.Subscript(members, index):
                return ["at", *terms(members, index)]
            case ast.UnaryOp(sign, operand):
                return [_SIGNS[type(sign)], *terms(operand)]
            case ast.BoolOp(word, operands):
                return [_SIGNS[type(word)], *terms(*operands)]
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return [_SIGNS[type(op)], *terms(left, right)]
            case ast.Compare():
                return self.term(unchained(node), local)
            case ast.IfExp(test, body, orelse):
                return ["if", *terms(test, body, orelse)]
            case ast.Call(
                ast.Name("min" | "max" as pick),
                [ast.GeneratorExp(body, [ast.comprehension(ast.Name(index), over, [])])],
            ):
                return [pick, ["each", *terms(over), index, self.term(body, (*local, index))]]
            case ast.Call(ast.Name("min" | "max" as pick), [_, _, *_] as operands):
                return [pick, *terms(*operands)]
            case ast.Call(ast.Name(name), arguments):
                return ["get", self.need(name), *terms(*arguments)]
        raise NotImplementedError(ast.unparse(node))
