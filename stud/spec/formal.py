"""Reading the formal model: the theories of `spec/formal`, and the tables of `spec/rules`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from stud.errors import MISSING_KEY, WRONG_TYPE, InputError, located
from stud.files.reading import read_toml
from stud.messages import Message
from stud.model.notation import TypeChecker, ValueType, parse, require_type
from stud.model.theory import (
    DecisionRow,
    DecisionTable,
    Domain,
    Formula,
    IndexRange,
    MachineAction,
    Theory,
    Value,
    Variable,
    WholeNumbers,
)
from stud.spec.formal_file import DecisionEntry, FactEntry, TheoryFile
from stud.spec.schema import SPEC, require_known, validate
from stud.spec.sources import authorities

_YES = Message("fact.yes", "{question} Yes.")
_NO = Message("fact.no", "{question} No.")


@cache
def theories(spec: Path = SPEC) -> dict[str, Theory]:
    topics = {path: read_toml(path) for path in sorted((spec / "rules").glob("*.toml"))}
    clauses = {id: entry for topic in topics.values() for id, entry in topic["clauses"].items()}
    drafts = {path.stem: _Draft(path, clauses) for path in sorted((spec / "formal").glob("*.toml"))}
    for path, topic in topics.items():
        entries = validate(dict[str, DecisionEntry], topic.get("decisions", {}), str(path))
        for id, entry in entries.items():
            require_known([entry.theory], drafts, id, str(path))
            drafts[entry.theory].add_table(id, entry, str(path))
    return {name: draft.checked() for name, draft in drafts.items()}


def _head(text: str) -> list[str]:
    """Split a definition's head into its name and its arguments."""
    return re.findall(r"\w+", text) or [text]


class _Draft:
    """A theory that is being read, with the place of each formula and the kind that it must be."""

    def __init__(self, path: Path, clauses: Mapping[str, Any]) -> None:
        self.name, self.place, self.clauses = path.stem, str(path), clauses
        self.file = file = validate(TheoryFile, read_toml(path), self.place)
        self.formulas: dict[str, Formula] = {}
        self.wanted: dict[str, tuple[str, ValueType | str | None]] = {}
        self.tables: dict[str, DecisionTable] = {}
        self.variables = dict(self._variables())
        for head, text in (*file.define.items(), *file.define_for_proofs.items()):
            name, *given = _head(head)
            self._add(name, text, None, given)
        for name, variable in file.variables.items():
            if variable.start:
                self._add_change("start", (), name, variable.start)
        for id, action in file.actions.items():
            require_known(action.given, file.variables, id, self.place)
            self._add(f"{id}.guard", action.guard, bool, action.given)
            for name, text in action.sets.items():
                require_known(
                    [name], [n for n, v in file.variables.items() if v.start], id, self.place
                )
                self._add_change(id, action.given, name, text)
        for group, kind, texts in (
            ("assume", bool, file.assume),
            ("progress", int, file.progress),
            ("invariant", bool, {id: entry.holds for id, entry in file.invariants.items()}),
            ("claim", bool, {id: entry.holds for id, entry in file.claims.items()}),
        ):
            for id, text in texts.items():
                self._add(f"{group}.{id}", text, kind)

    def _words(self, id: str, english: str) -> Message:
        return Message(f"formal.{self.name}.{id}", english)

    def _title(self, clause: str) -> Message:
        return Message(f"clause.{clause}.title", self.clauses[clause]["title"])

    def _variables(self) -> Iterable[tuple[str, Variable]]:
        setting = {entry.get("option"): id for id, entry in self.clauses.items()}
        for name, kind in self.file.options.items():
            option = name.replace("_", "-")
            require_known([option], filter(None, setting), "options", self.place)
            yield (
                name,
                Variable(self._domain(name, kind), self._title(setting[option]), option=True),
            )
        for name, entry in self.file.variables.items():
            require_known([entry.per] if entry.per else [], self.file.ranges, name, self.place)
            means = self._words(name, entry.means)
            yield name, Variable(self._domain(name, entry.type), means, entry.per)

    def _domain(self, name: str, kind: str | tuple[str, ...]) -> Domain:
        if isinstance(kind, tuple) or kind in self.file.ranges:
            return kind
        if found := re.fullmatch(r"(-?\d+)\.\.(\d*)", kind):
            return WholeNumbers(int(found[1]), int(found[2]) if found[2] else None)
        if kind != "bool":
            raise InputError(WRONG_TYPE.given(key=f"{name}.type"), self.place)
        return bool

    def _add(
        self,
        name: str,
        text: str,
        kind: ValueType | str | None,
        given: Iterable[str] = (),
        place: str = "",
    ) -> None:
        """Parse a formula, and note the kind that it must have: `kind`, or that variable's kind."""
        place = f"{place or self.place}: {name}"
        self._require_new(name, place)
        with located(place):
            self.formulas[name] = parse(text, given)
        self.wanted[name] = place, kind

    def _require_new(self, name: str, place: str) -> None:
        outputs = [output for table in self.tables.values() for output in table.outputs]
        if name in (*self.formulas, *self.variables, *self.file.ranges, *self.tables, *outputs):
            raise InputError(
                Message("notation.twice", "“{name}” is defined twice.", name=name), place
            )

    def _add_change(self, step: str, given: tuple[str, ...], name: str, text: str) -> None:
        per = self.variables[name].per
        self._add(
            f"{step}.{name}", text, name, (*given, *([self.file.ranges[per].index] if per else []))
        )

    def add_table(self, id: str, entry: DecisionEntry, place: str) -> None:
        require_known(entry.given, self.file.variables, id, place)
        outputs = tuple(dict.fromkeys(name for row in entry.rows.values() for name in row.then))
        for name in (id, *outputs):
            self._require_new(name, place)
        answers: dict[str, dict[Value, Message]] = {}
        asks = {}
        for asked, question in entry.questions.items():
            key = f"{id}.{asked}"
            if isinstance(question, FactEntry):
                asks[asked] = self._words(key, question.asks)
                self.variables.setdefault(asked, Variable(bool, asks[asked]))
                formula = f"{question.only_if} and {asked}".removeprefix("True and ")
                yes, no = (words.given(question=asks[asked]) for words in (_YES, _NO))
            else:
                formula = question.formula
                yes, no = (
                    self._words(f"{key}.yes", question.yes),
                    self._words(f"{key}.no", question.no),
                )
            self._add(key, formula, bool, entry.given, place)
            answers[asked] = {True: yes, False: no}
        rows = {}
        for name, row in entry.rows.items():
            key, clause = f"{id}.{name}", row.clause or entry.clause
            require_known([entry.clause, *entry.or_after, clause], self.clauses, key, place)
            require_known(row.when, [*answers, *self.file.options], key, place)
            when = {a: cell if isinstance(cell, tuple) else (cell,) for a, cell in row.when.items()}
            for asked, taken in when.items():
                domain = bool if asked in answers else self.variables[asked].domain
                possible = (
                    domain if isinstance(domain, tuple) else ("True", "False") * (domain is bool)
                )
                require_known(map(str, taken), possible, key, place)
            for output in outputs:
                if output not in row.then:
                    raise InputError(MISSING_KEY.given(key=f"{key}.then.{output}"), place)
                self._add(f"{key}.{output}", row.then[output], None, entry.given, place)
            cites = {book: rule for book, _, rule in (cite.partition(" ") for cite in row.cites)}
            require_known(cites, authorities(), key, place)
            says = self._words(f"{key}.says", row.says)
            rows[name] = DecisionRow(clause, when, says, cites, row.call_the_floor)
        title = (
            self._words(f"{id}.title", entry.title) if entry.title else self._title(entry.clause)
        )
        rare = tuple(name for name, q in entry.questions.items() if getattr(q, "rare", False))
        self.tables[id] = DecisionTable(
            entry.clause, title, entry.given, answers, asks, rows, outputs, rare, entry.or_after
        )

    def checked(self) -> Theory:
        file = self.file
        theory = Theory(
            self.name,
            {
                n: IndexRange(r.index, range(r.sizes[0], r.sizes[1] + 1))
                for n, r in file.ranges.items()
            },
            self.variables,
            self.formulas,
            self.tables,
            {
                id: MachineAction(
                    self._words(f"action.{id}", action.says), action.given, tuple(action.sets)
                )
                for id, action in file.actions.items()
            },
            {id: self._words(f"claim.{id}", entry.says) for id, entry in file.claims.items()},
            {id: self._words(f"invariant.{id}", e.says) for id, e in file.invariants.items()},
            tuple(_head(head)[0] for head in file.define_for_proofs),
        )
        checker = TypeChecker(theory)
        for name, (place, wanted) in self.wanted.items():
            with located(place):
                found, tree = checker.type_of(name), self.formulas[name].tree
                if wanted:
                    require_type(
                        checker.type_of(wanted) if isinstance(wanted, str) else wanted, found, tree
                    )
        with located(self.place):
            for table in self.tables.values():
                for output in table.outputs:
                    checker.type_of(output)
        return theory
