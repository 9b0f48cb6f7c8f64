"""Proofs about decision tables and claims. Each returns what is wrong, or nothing."""

from itertools import combinations

import z3

from stud.formal.solver import assumed, case_of, every_size, in_words, names_read, value_in
from stud.messages import Message
from stud.model.terms import Terms, every, negated, some
from stud.model.theory import Theory


def table_faults(theory: Theory, name: str) -> list[Message]:
    """No gap and no overlap at any size, and no row that is dead at every size."""
    table = theory.tables[name]
    dead = list(table.rows)
    for terms in every_size(theory):
        world = assumed(terms)
        rows = terms.rows(name, *(terms[given] for given in table.given))
        if case := case_of(world, negated(some(rows.values()))):
            gap = Message("verify.gap", "No row covers this case:")
            return [gap, *_table_case(case, terms, name)]
        if case := case_of(world, some(map(every, combinations(rows.values(), 2)))):
            one, other, *_ = (id for id, holds in rows.items() if value_in(case, holds))
            overlap = Message(
                "verify.overlap",
                "The rows {one} (“{says}”) and {other} (“{other_says}”) both cover this case:",
                one=one,
                says=table.rows[one].says,
                other=other,
                other_says=table.rows[other].says,
            )
            return [overlap, *_table_case(case, terms, name)]
        dead = [id for id in dead if not case_of(world, rows[id])]
    unreachable = Message("verify.dead-row", "No case can reach the row {row} (“{says}”).")
    return [unreachable.given(row=id, says=table.rows[id].says) for id in dead]


def _table_case(case: z3.ModelRef, terms: Terms, name: str) -> list[Message]:
    table = terms.theory.tables[name]
    given = [terms[given] for given in table.given]
    answers = [
        words[value_in(case, terms.of(f"{name}.{asked}", *given))]
        for asked, words in table.answers.items()
    ]
    return [*answers, *in_words(case, terms, [*table.given, *names_read(terms.theory, [name])])]


def claim_faults(theory: Theory, id: str) -> list[Message]:
    name = f"claim.{id}"
    for terms in every_size(theory):
        world = assumed(terms)
        if not case_of(world):
            return [NO_CASE]
        if case := case_of(world, negated(terms.of(name))):
            untrue = Message("verify.untrue", "It is not so in this case:")
            return [untrue, *in_words(case, terms, names_read(theory, [name]))]
    return []


NO_CASE = Message("verify.vacuous", "The assumptions contradict each other, and so prove nothing.")
