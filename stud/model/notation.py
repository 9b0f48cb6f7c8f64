"""The notation: which Python expressions are formulas, and what kind of value each has."""

import ast
from collections.abc import Iterable, Mapping

from stud.errors import InputError, with_nearest
from stud.messages import Message
from stud.model.theory import Domain, Formula, Theory

# A truth value, a whole number, or one of some words.
Kind = type[bool] | type[int] | frozenset[str]

MOST_CHARACTERS = 1000
ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod)
ORDER = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
FOLDS: dict[str, Kind] = {"sum": int, "min": int, "max": int, "any": bool, "all": bool}

_OUTSIDE = Message("notation.outside", "“{text}” is not in the notation.")
_MISFIT = Message("notation.misfit", "“{text}” is the wrong kind of value for its place.")


def parse(text: str, given: Iterable[str] = ()) -> Formula:
    if len(text) <= MOST_CHARACTERS:
        try:
            return Formula(ast.parse(" ".join(text.split()), mode="eval").body, tuple(given))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            pass
    raise InputError(_OUTSIDE.given(text=text[:60]))


class Checker:
    """Refuses all but the whitelist, and recursion, so that every formula has a value."""

    def __init__(self, theory: Theory) -> None:
        self.theory = theory
        self.kinds: dict[str, Kind | None] = {}

    def kind_of(self, name: str) -> Kind:
        """The kind of a variable, a formula or a table's output."""
        theory = self.theory
        if name in theory.variables:
            return _kind_in(theory.variables[name].domain)
        if table := theory.table_of(name):
            for question in theory.tables[table].answers:
                self.kind_of(f"{table}.{question}")
            rows = [f"{table}.{row}.{name}" for row in theory.tables[table].rows]
            return _either([(self.kind_of(row), theory.formulas[row].tree) for row in rows])
        if name not in theory.formulas:
            unknown = Message("notation.unknown", "“{name}” is not defined.", name=name)
            raise InputError(with_nearest(unknown, name, [*theory.variables, *theory.formulas]))
        if name not in self.kinds:
            self.kinds[name], formula = None, theory.formulas[name]
            given = {p: self.kind_of(p) if p in theory.variables else int for p in formula.given}
            self.kinds[name] = self._kind(formula.tree, given)
        if (kind := self.kinds[name]) is None:
            raise InputError(Message("notation.circle", "“{name}” depends on itself.", name=name))
        return kind

    def _kind(self, node: ast.expr, local: Mapping[str, Kind]) -> Kind:
        def each(kind: Kind, *nodes: ast.expr) -> Kind:
            for part in nodes:
                require(kind, self._kind(part, local), part)
            return kind

        variables = self.theory.variables
        match node:
            case ast.Constant(bool() | int() as value):
                return type(value)
            case ast.Constant(str(word)):
                return frozenset([word])
            case ast.Name(name) if name in local:
                return local[name]
            case ast.Name(name) if not self._given(name):
                if name not in variables or not variables[name].per:
                    return self.kind_of(name)
            case ast.Subscript(ast.Name(name), index) if name in variables and variables[name].per:
                each(int, index)
                return self.kind_of(name)
            case ast.UnaryOp(ast.Not(), operand):
                return each(bool, operand)
            case ast.UnaryOp(ast.USub(), operand):
                return each(int, operand)
            case ast.BoolOp(_, operands):
                return each(bool, *operands)
            case ast.BinOp(left, op, right) if isinstance(op, ARITHMETIC):
                return each(int, left, right)
            case ast.Compare(left, ops, rest) if all(isinstance(op, ORDER) for op in ops):
                each(int, left, *rest)
                return bool
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                each(self._kind(left, local), right)
                return bool
            case ast.Compare(left, [ast.In() | ast.NotIn()], [ast.Tuple(choices)]):
                each(self._kind(left, local), *choices)
                return bool
            case ast.IfExp(test, body, orelse):
                each(bool, test)
                return _either([(self._kind(part, local), part) for part in (body, orelse)])
            case ast.Call(ast.Name("len"), [ast.Name(name)], []) if name in self.theory.ranges:
                return int
            case ast.Call(ast.Name(fold), [ast.GeneratorExp(body, [loop])], keywords):
                # The least or the most of nothing must be given.
                wanted = ["default"] * bool(loop.ifs and fold in ("min", "max"))
                if fold in FOLDS and [keyword.arg for keyword in keywords] == wanted:
                    each(int, *(keyword.value for keyword in keywords))
                    return self._fold(FOLDS[fold], body, loop, local)
            case ast.Call(ast.Name("min" | "max"), [_, _, *_] as operands, []):
                return each(int, *operands)
            case ast.Call(ast.Name(name), arguments, []) if name not in (*variables, *FOLDS):
                kind = self.kind_of(name)
                if len(arguments) == len(self._given(name)) > 0:
                    for given, argument in zip(self._given(name), arguments, strict=True):
                        each(self.kind_of(given) if given in variables else int, argument)
                    return kind
        raise InputError(_OUTSIDE.given(text=ast.unparse(node)))

    def _fold(
        self, kind: Kind, body: ast.expr, loop: ast.comprehension, local: Mapping[str, Kind]
    ) -> Kind:
        match loop:
            case ast.comprehension(ast.Name(index), ast.Name(over), [] | [_], 0):
                if over in self.theory.ranges and index not in local:
                    for wanted, part in ((kind, body), *((bool, test) for test in loop.ifs)):
                        require(wanted, self._kind(part, {**local, index: int}), part)
                    return kind
        raise InputError(_OUTSIDE.given(text=ast.unparse(loop).strip()))

    def _given(self, name: str) -> tuple[str, ...]:
        if table := self.theory.table_of(name):
            return self.theory.tables[table].given
        return self.theory.formulas[name].given if name in self.theory.formulas else ()


def require(wanted: Kind, found: Kind, node: ast.expr) -> None:
    """A word must be one that could stand there, which catches a misspelt one."""
    words = isinstance(wanted, frozenset) and isinstance(found, frozenset) and found <= wanted
    if found != wanted and not words:
        raise InputError(_MISFIT.given(text=ast.unparse(node)))


def _either(choices: list[tuple[Kind, ast.expr]]) -> Kind:
    words = [word for kind, _ in choices if isinstance(kind, frozenset) for word in kind]
    whole = frozenset(words) or choices[0][0]
    for kind, node in choices:
        require(whole, kind, node)
    return whole


def _kind_in(domain: Domain) -> Kind:
    return frozenset(domain) if isinstance(domain, tuple) else bool if domain is bool else int
