"""Evaluate formulas. Each is turned once into nested closures, and is never run as code."""

import ast
import operator
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from stud.errors import StudError
from stud.model.theory import Theory, Value

Closure = Callable[["Scope", tuple[Any, ...]], Any]

MOST_SCOPES_KEPT = 20_000


class Undefined(StudError):
    """The model has no answer: no row or several rows hold, or an index or a divisor is bad."""


class NotGiven(Undefined):
    """A formula reads a variable that the scope has no value for."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class FormalModel:
    """The theories, with caches of what has been worked out from them.

    `used` collects the theory and the name of each formula and `TABLE.ROW` that is evaluated.
    `rows_used` has the rows alone, since a row may have the name of a question.
    """

    def __init__(self, theories: Mapping[str, Theory]) -> None:
        self.theories = theories
        self.used: set[tuple[str, str]] = set()
        self.rows_used: set[tuple[str, str]] = set()
        self.memo: dict[Any, Any] = {}  # for the modules that drive the model
        self.closures: dict[str, dict[str, Closure]] = {name: {} for name in theories}
        self._scopes: dict[tuple[Any, ...], Scope] = {}

    def scope(self, theory: str, /, **variables: Any) -> "Scope":
        """A theory with values for its variables. The same values give the same cached scope.

        Give a range as its size, and a variable that runs over a range as a tuple.
        """
        key = theory, *variables.items()
        if (scope := self._scopes.get(key)) is None:
            if len(self._scopes) >= MOST_SCOPES_KEPT:
                self._scopes.clear()
            scope = self._scopes[key] = Scope(self, self.theories[theory], variables)
        return scope


class Scope(dict[Any, Any]):
    """`scope[name]` or `scope[name, argument, ...]` is a value, worked out when first asked for.

    The name is that of a variable, a formula, a table's output, or a table, which gives its row.
    """

    __slots__ = ("closures", "model", "theory", "variables")

    def __init__(self, model: FormalModel, theory: Theory, variables: dict[str, Any]) -> None:
        super().__init__(variables)
        self.model, self.theory, self.variables = model, theory, variables
        self.closures = model.closures[theory.name]

    def __missing__(self, key: str | tuple[Any, ...]) -> Any:
        name, arguments = (key, ()) if isinstance(key, str) else (key[0], key[1:])
        value = self[key] = (self.closures.get(name) or self._closure(name))(self, arguments)
        return value

    def _closure(self, name: str) -> Closure:
        """The function that works out `name`. Its first use is noted in the model."""
        if closure := self.closures.get(name):
            return closure
        if formula := self.theory.formulas.get(name):
            self.model.used.add((self.theory.name, name))
            closure = formula.closure = formula.closure or _read(formula.tree, formula.given)
        elif name in self.theory.tables:
            closure = partial(_row_that_holds, name)
        elif table := self.theory.table_of(name):
            closure = partial(_table_output, table, name)
        else:
            raise NotGiven(name)
        self.closures[name] = closure
        return closure

    def begin(self) -> "Scope":
        """The state machine's first state."""
        return self._next("start", self.theory.state, ())

    def allows(self, action: str, *arguments: Value) -> bool:
        return bool(self._closure(f"{action}.guard")(self, arguments))

    def after(self, action: str, *arguments: Value) -> "Scope":
        return self._next(action, self.theory.actions[action].sets, arguments)

    def _next(self, action: str, names: Iterable[str], arguments: tuple[Value, ...]) -> "Scope":
        variables = dict(self.variables)
        for name in names:
            new_value = self._closure(f"{action}.{name}")
            if per := self.theory.variables[name].per:
                members = _with_each_member(arguments, self[per])
                variables[name] = tuple([new_value(self, member) for member in members])
            else:
                variables[name] = new_value(self, arguments)
        return Scope(self.model, self.theory, variables)


def _row_that_holds(name: str, scope: Scope, arguments: tuple[Value, ...]) -> str:
    table, rows = scope.theory.tables[name], []
    for id, row in table.rows.items():
        for asked, taken in row.when.items():
            key = (f"{name}.{asked}", *arguments) if asked in table.answers else asked
            if scope[key] not in taken:
                break
        else:
            rows.append(id)
    if len(rows) != 1:
        raise Undefined(name)
    held = scope.theory.name, f"{name}.{rows[0]}"
    scope.model.used.add(held)
    scope.model.rows_used.add(held)
    return rows[0]


def _table_output(table: str, output: str, scope: Scope, arguments: tuple[Value, ...]) -> Any:
    return scope[f"{table}.{scope[table, *arguments]}.{output}", *arguments]


@lru_cache(maxsize=4096)
def _with_each_member(values: tuple[Any, ...], size: int) -> list[tuple[Any, ...]]:
    """`values` followed by each member of a range in turn."""
    return [(*values, member) for member in range(size)]


def _dividing(divide: Callable[[int, int], int]) -> Callable[[int, int], int]:
    def checked(number: int, by: int) -> int:
        if by <= 0:
            raise Undefined(by)
        return divide(number, by)

    return checked


OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.FloorDiv: _dividing(operator.floordiv), ast.Mod: _dividing(operator.mod),
    ast.Eq: operator.eq, ast.NotEq: operator.ne,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_FOLDS: dict[str, Any] = {"sum": sum, "min": min, "max": max, "any": any, "all": all}


def _read(node: ast.expr, local: tuple[str, ...]) -> Closure:
    """A function that evaluates `node`, from a scope `s` and the values `v` of the `local` names.

    Some cases repeat a later, more general one. They are the common forms, and save a call.
    """

    def read(*nodes: ast.expr) -> list[Closure]:
        return [_read(part, local) for part in nodes]

    match node:
        case ast.Constant(value):
            return lambda s, v: value
        case ast.Name(name) if name in local:
            slot = local.index(name)
            return lambda s, v: v[slot]
        case ast.Name(name) | ast.Call(ast.Name("len"), [ast.Name(name)]):
            return lambda s, v: s[name]
        case ast.Subscript(ast.Name(name), ast.Name(index)) if index in local:
            return _member_at(name, local.index(index))
        case ast.Subscript(ast.Name(name), index):
            (a,) = read(index)
            return lambda s, v: _member(s[name], a(s, v))
        case ast.UnaryOp(sign, operand):
            (a,) = read(operand)
            return (lambda s, v: not a(s, v)) if type(sign) is ast.Not else lambda s, v: -a(s, v)
        case ast.BoolOp(word, [first, *rest]):
            a, b = read(first, ast.BoolOp(word, rest) if rest[1:] else rest[0])
            if type(word) is ast.And:
                return lambda s, v: a(s, v) and b(s, v)
            return lambda s, v: a(s, v) or b(s, v)
        case ast.Compare(left, [ast.In() | ast.NotIn() as test], [ast.Tuple(choices)]):
            a, *parts = read(left, *choices)
            words = [choice.value for choice in choices if isinstance(choice, ast.Constant)]
            if len(words) == len(choices) and type(test) is ast.In:
                return lambda s, v: a(s, v) in words
            return lambda s, v: (a(s, v) in [p(s, v) for p in parts]) == (type(test) is ast.In)
        case ast.BinOp(left, op, ast.Constant(value)) | ast.Compare(
            left, [op], [ast.Constant(value)]
        ):
            (a,), apply = read(left), OPERATORS[type(op)]
            return lambda s, v: apply(a(s, v), value)
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
            (a, b), apply = read(left, right), OPERATORS[type(op)]
            return lambda s, v: apply(a(s, v), b(s, v))
        case ast.Compare():
            return _read(unchained(node), local)
        case ast.IfExp(condition, body, orelse):
            c, a, b = read(condition, body, orelse)
            return lambda s, v: a(s, v) if c(s, v) else b(s, v)
        case ast.Call(ast.Name(name), [ast.GeneratorExp(body, [loop])], keywords):
            return _fold(_FOLDS[name], body, loop, read(*(k.value for k in keywords)), local)
        case ast.Call(ast.Name("min" | "max" as name), operands):
            parts, pick = read(*operands), _FOLDS[name]
            return lambda s, v: pick([part(s, v) for part in parts])
        case ast.Call(ast.Name(name), [ast.Name(given)]) if given in local:
            slot = local.index(given)
            return lambda s, v: s[name, v[slot]]
        case ast.Call(ast.Name(name), [argument]):
            (a,) = read(argument)
            return lambda s, v: s[name, a(s, v)]
        case ast.Call(ast.Name(name), [first, second]):
            a, b = read(first, second)
            return lambda s, v: s[name, a(s, v), b(s, v)]
        case ast.Call(ast.Name(name), arguments):
            parts = read(*arguments)
            return lambda s, v: s[name, *[part(s, v) for part in parts]]
    raise AssertionError(node)  # the notation lets nothing else through


def _fold(
    fold: Any, body: ast.expr, loop: ast.comprehension, default: list[Closure], local: Any
) -> Closure:
    over, inner = ast.unparse(loop.iter), (*local, ast.unparse(loop.target))
    term, keep = _read(body, inner), _read(loop.ifs[0], inner) if loop.ifs else None

    def folded(s: Scope, v: tuple[Any, ...]) -> Any:
        terms = (term(s, w) for w in _with_each_member(v, s[over]) if not keep or keep(s, w))
        return fold(terms, default=default[0](s, v)) if default else fold(terms)

    return folded


def _member_at(name: str, slot: int) -> Closure:
    """`name[seat]`, the commonest expression of all, in one call."""

    def member(s: Scope, v: tuple[Any, ...]) -> Any:
        values, index = s[name], v[slot]
        if not 0 <= index < len(values):
            raise Undefined(index)
        return values[index]

    return member


def _member(values: tuple[Value, ...], index: int) -> Value:
    if not 0 <= index < len(values):
        raise Undefined(index)
    return values[index]


def unchained(chain: ast.Compare) -> ast.expr:
    """`a < b < c` as `a < b and b < c`."""
    links = zip(chain.ops, pairwise([chain.left, *chain.comparators]), strict=True)
    return ast.BoolOp(ast.And(), [ast.Compare(a, [op], [b]) for op, (a, b) in links])
