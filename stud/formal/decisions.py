"""Decision tables as they stand under one rule book: only the rows that its games can reach."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import get_args

from stud.formal.caribbean_to_model import exchange_variables, side_bet_variables
from stud.formal.solver import IncrementalSolver, assumptions, names_read
from stud.messages import Message
from stud.model.symbolic import SymbolicScope, Term, all_of, any_of, as_term, negated
from stud.model.theory import DecisionRow, Theory, Value
from stud.spec.applicable_clauses import ApplicableClause
from stud.spec.books import RuleBook
from stud.spec.concepts import STRUCTURE_GROUPS, Aside, Concept, Structure
from stud.spec.formal import theories
from stud.spec.usage import in_use, unused_clauses

FixedValues = tuple[tuple[str, Term], ...]  # some of a theory's variables, with their values
Cases = tuple[FixedValues, ...]  # of which one holds, if there are any

_ENOUGH_MEMBERS = 5  # seats or cards: enough for any row to be reached


@dataclass(frozen=True)
class Ruling:
    """A row of a decision table, with the conditions for it that the rule book leaves open."""

    id: str
    conditions: list[Message]
    row: DecisionRow


@dataclass(frozen=True)
class Fork:
    """A question in a decision tree. If `asks` is None, the words of its branches say it all."""

    asks: Message | None
    branches: "list[tuple[Message, Fork | Ruling]]"


@dataclass(frozen=True)
class Decision:
    """A decision table under one rule book: as rows, as a tree of questions, and as formulas."""

    id: str
    clause: str
    title: Message
    rulings: list[Ruling]
    tree: Fork | Ruling
    formulas: list[str]
    variables: dict[str, Message]


def decisions(
    book: RuleBook, game: str, clauses: Mapping[str, ApplicableClause]
) -> dict[str, Decision]:
    """The game's tables, by the clause that each follows.

    One that a house's own ruling replaces is left out.
    """
    found, used = {}, in_use(book, game)
    unused_by_house = unused_clauses(book, game) - clauses.keys()
    for theory in theories().values():
        cases = _cases(book, theory)
        differing = {name for case in cases for name, _ in case}
        known = tuple(v for v in _fixed_values(book, game, theory) if v[0] not in differing)
        for id, table in theory.tables.items():
            place = next((c for c in (table.clause, *table.or_after) if c in clauses), None)
            if place and not clauses[place].ruling:
                cited = frozenset(row.clause for row in table.rows.values()) - {table.clause}
                aside = clauses[place].clause.aside
                if aside and aside.needs in used:
                    aside = None  # it applies to this house, so it is not cut from the rows
                decision = _decision(theory, known, cases, id, cited & unused_by_house, aside)
                found[place] = replace(decision, clause=place)
    return found


def _fixed_values(book: RuleBook, game: str, theory: Theory) -> FixedValues:
    """The variables whose values follow from the rule book and the game."""
    known: dict[str, Term] = {
        name: max(over.sizes[0], min(over.sizes[-1], _ENOUGH_MEMBERS))
        for name, over in theory.ranges.items()
    }
    for name, value in book.plain_options(game).items():
        if name in theory.variables and theory.variables[name].option:
            known[name] = as_term(value)
    settled = _settled_concepts(book, game)
    for name, variable in theory.variables.items():
        # The floor guide's fact `no_limit` asks after pot limit too.
        concept = (
            "big-bet" if (theory.name, name) == ("floor", "no_limit") else name.replace("_", "-")
        )
        if concept in settled and variable.domain is bool and not variable.option:
            known[name] = settled[concept]
    return tuple(known.items())


def _cases(book: RuleBook, theory: Theory) -> Cases:
    """The values that a theory's variables take at each Caribbean table, or for each side bet."""
    options = book.file.caribbean
    found: list[Mapping[str, Term]] = []
    if theory.name == "caribbean":
        tables = (book.caribbean, *(table.rules for table in book.caribbean_tables))
        found = [{"max_payout": rules.max_payout or 0} for rules in tables]
    elif theory.name == "side-bet":
        house = {} if options.exchange else {"exchanged": False}
        found = [side_bet_variables(bet) | house for bet in options.side_bets.values()]
    elif theory.name == "exchange":
        found = [exchange_variables(options)]
    return tuple(tuple(v for v in case.items() if v[0] in theory.variables) for case in found)


def _settled_concepts(book: RuleBook, game: str) -> dict[str, bool]:
    """Each concept that all the house's tables of the game have, or that none has.

    A truth value that is named for one takes its value.
    """
    used = in_use(book, game)
    settled: dict[str, bool] = {concept: concept in used for concept in get_args(Concept)}
    played = used & {*get_args(Structure)}
    groups = {**{each: {each} for each in get_args(Structure)}, **STRUCTURE_GROUPS}
    for concept, structures in groups.items():
        if played & structures and played - structures:
            del settled[concept]
    return settled


@lru_cache(maxsize=1024)  # most tables read alike in several games and books
def _decision(
    theory: Theory,
    known: FixedValues,
    cases: Cases,
    id: str,
    unused_by_house: frozenset[str],
    aside: Aside | None,
) -> Decision:
    terms, possible = _scope_and_solver(theory, known, cases)
    return _TableReader(terms, possible, id, unused_by_house, aside).decision()


@lru_cache(maxsize=1)  # a theory's tables are read one after another
def _scope_and_solver(
    theory: Theory, known: FixedValues, cases: Cases
) -> tuple[SymbolicScope, IncrementalSolver]:
    terms = SymbolicScope(theory, dict(known))
    in_a_case = any_of(all_of(_is(terms[name], v) for name, v in case) for case in cases or [()])
    return terms, IncrementalSolver(all_of([assumptions(terms), in_a_case]))


def _is(variable: Term, value: Term) -> Term:
    if isinstance(value, tuple):
        return all_of(map(_is, variable, value))
    return variable == as_term(value)


class _TableReader:
    """Asks Z3 which rows of a table can be reached, and which questions are still open."""

    def __init__(
        self,
        terms: SymbolicScope,
        possible: IncrementalSolver,
        id: str,
        unused_by_house: frozenset[str],
        aside: Aside | None,
    ) -> None:
        self.theory, self.possible, self.id = terms.theory, possible, id
        self.table = table = terms.theory.tables[id]
        given = [terms[name] for name in table.given]
        self.holds = terms.rows(id, *given)
        self.answers = {asked: terms.of(f"{id}.{asked}", *given) for asked in table.answers}
        # A row that applies a rule which the house has no use for is never reached. In the floor
        # guide, whose rows work nothing out, a row's clause is only further reading.
        self.settled = [
            negated(self.holds[name])
            for name, row in table.rows.items()
            if table.outputs and row.clause in unused_by_house
        ]
        asked = self._open_questions(self.settled)
        self.rulings = {
            name: Ruling(
                name,
                [table.answers[q][v[0]] for q, v in row.when.items() if q in asked],
                replace(row, says=aside.cut_from(row.says)) if aside else row,
            )
            for name, row in table.rows.items()
            if possible.can(*self.settled, self.holds[name])
        }

    def _open_questions(self, known: list[Term]) -> list[str]:
        """The questions that the rule book and the answers so far have not settled."""
        can = self.possible.can
        return [
            q for q, yes in self.answers.items() if can(*known, yes) and can(*known, negated(yes))
        ]

    def _tree(self, known: list[Term]) -> Fork | Ruling:
        left = [
            r for name, r in self.rulings.items() if self.possible.can(*known, self.holds[name])
        ]
        if len(left) == 1:
            return left[0]
        asked = next(
            q for q in self._open_questions(known) if any(q in ruling.row.when for ruling in left)
        )
        yes, words = self.answers[asked], self.table.answers[asked]
        sides = ((words[True], yes), (words[False], negated(yes)))
        return Fork(
            self.table.asks.get(asked), [(w, self._tree([*known, side])) for w, side in sides]
        )

    def decision(self) -> Decision:
        table, id, rulings = self.table, self.id, list(self.rulings.values())
        asked = [f"{id}.{q}" for q in table.answers if any(q in r.row.when for r in rulings)]
        gives = [f"{id}.{ruling.id}.{output}" for ruling in rulings for output in table.outputs]
        names = names_read(self.theory, [*asked, *gives])
        variables = self.theory.variables.items()
        return Decision(
            id,
            table.clause,
            table.title,
            rulings,
            self._tree(self.settled),
            [*map(self._as_text, rulings), *_definitions(self.theory, names)],
            {
                name: variable.means
                for name, variable in variables
                if name in (*names, *table.given)
            },
        )

    def _as_text(self, ruling: Ruling) -> str:
        def text(name: str) -> str:
            return self.theory.formulas[f"{self.id}.{name}"].text

        def cell(asked: str, taken: tuple[Value, ...]) -> str:
            subject = f"({text(asked)})" if asked in self.answers else asked
            if isinstance(taken[0], bool):
                return subject if taken[0] else f"not {subject}"
            return f"{subject} in {taken!r}" if taken[1:] else f"{subject} == {taken[0]!r}"

        when = " and ".join(cell(*c) for c in ruling.row.when.items())
        return f"{when} → " + ", ".join(
            f"{o} = {text(f'{ruling.id}.{o}')}" for o in self.table.outputs
        )


def _definitions(theory: Theory, names: list[str]) -> Iterator[str]:
    for name in names:
        if "." not in name and (formula := theory.formulas.get(name)):
            head = f"{name}({', '.join(formula.given)})" if formula.given else name
            yield f"{head} = {formula.text}"
