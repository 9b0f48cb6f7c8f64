"""Decision tables as they stand under one rule book: only the rows that its games can reach."""

from collections.abc import Iterator
from dataclasses import dataclass

from stud.formal.solver import assumed, case_of, names_read
from stud.messages import Message
from stud.model.terms import Terms, negated, plain
from stud.model.theory import Row, Table, Theory, Value
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.formal import theories

_ROOMY = 5  # seats or cards: enough for any row to be reached


@dataclass(frozen=True)
class Ruling:
    conditions: list[Message]
    says: Message
    clause: str


@dataclass(frozen=True)
class Decision:
    id: str
    clause: str
    title: Message
    rulings: list[Ruling]
    formulas: list[str]
    variables: dict[str, Message]


def decisions(book: RuleBook, game: str) -> list[Decision]:
    return [
        _decision(_under(book, game, theory), id)
        for theory in theories().values()
        for id, table in theory.tables.items()
        if game in clauses()[table.clause].basis
    ]


def _under(book: RuleBook, game: str, theory: Theory) -> Terms:
    known = {name: min(over.sizes[-1], _ROOMY) for name, over in theory.ranges.items()}
    for name, value in book.plain_options(game).items():
        if name in theory.variables and theory.variables[name].option:
            known[name] = plain(value)
    if game not in clauses()["betting.no-limit"].basis:
        known["no_limit"] = False
    return Terms(theory, known)


def _decision(terms: Terms, id: str) -> Decision:
    theory, table = terms.theory, terms.theory.tables[id]
    world, given = assumed(terms), [terms[name] for name in table.given]
    reached = [row for row, holds in terms.rows(id, *given).items() if case_of(world, holds)]
    # A question that the rule book has already answered is not asked.
    answers = {asked: terms.of(f"{id}.{asked}", *given) for asked in table.answers}
    open_ = [
        q for q, yes in answers.items() if case_of(world, yes) and case_of(world, negated(yes))
    ]
    rows = {name: table.rows[name] for name in reached}
    asked = [f"{id}.{q}" for q in table.answers if any(q in row.when for row in rows.values())]
    names = names_read(theory, [*asked, *(f"{id}.{r}.{o}" for r in rows for o in table.outputs)])
    return Decision(
        id,
        table.clause,
        table.title,
        [Ruling(_conditions(table, row, open_), row.says, row.clause) for row in rows.values()],
        [*_rows_as_text(theory, id, rows), *_definitions(theory, names)],
        {n: v.means for n, v in theory.variables.items() if n in names or n in table.given},
    )


def _conditions(table: Table, row: Row, open_: list[str]) -> list[Message]:
    return [table.answers[asked][taken[0]] for asked, taken in row.when.items() if asked in open_]


def _rows_as_text(theory: Theory, id: str, rows: dict[str, Row]) -> Iterator[str]:
    table = theory.tables[id]

    def cell(asked: str, taken: tuple[Value, ...]) -> str:
        text = f"({theory.formulas[f'{id}.{asked}'].text})" if asked in table.answers else asked
        if isinstance(taken[0], bool):
            return text if taken[0] else f"not {text}"
        return f"{text} in {taken!r}" if taken[1:] else f"{text} == {taken[0]!r}"

    for name, row in rows.items():
        gives = (f"{o} = {theory.formulas[f'{id}.{name}.{o}'].text}" for o in table.outputs)
        yield f"{' and '.join(cell(*c) for c in row.when.items())} → {', '.join(gives)}"


def _definitions(theory: Theory, names: list[str]) -> Iterator[str]:
    for name in names:
        if "." not in name and (formula := theory.formulas.get(name)):
            head = f"{name}({', '.join(formula.given)})" if formula.given else name
            yield f"{head} = {formula.text}"
