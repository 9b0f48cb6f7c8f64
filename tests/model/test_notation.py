"""What the notation refuses, and that its two readings agree."""

import subprocess
import sys
from random import Random

import pytest

from stud import InputError
from stud.formal.solver import assumptions, every_size, find_case, value_in
from stud.model.evaluation import FormalModel, Undefined
from stud.model.symbolic import as_term
from stud.spec.clauses import option_values
from stud.spec.formal import theories
from stud.spec.options import OPTIONS

THEORY = """
ranges.seats = { index = "s", sizes = [3, 3] }
variables.ante = { type = "0..", means = "The ante" }
variables.stack = { type = "0..", per = "seats", means = "The stacks" }
variables.size = { type = ["small", "big"], means = "The size" }
[define]
"twice(n)" = "2 * n"
"""


@pytest.fixture
def defined(write, tmp_path):
    def defined(formula):
        write("formal/t.toml", f"{THEORY}it = '''{formula} '''")
        return theories(tmp_path)

    return defined


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * ante - -1", 8),
        ("-7 // 2 + -7 % 2", -3),
        ("1 < ante <= 3 and not 1 < ante < 3", True),
        ("size == 'big' or ante != 3", False),
        ("size not in ('big',) and ante in (2, twice(1) + 1)", True),
        ("'big' if ante > len(seats) else size", "small"),
        ("sum(stack[s] for s in seats if s != 1)", 12),
        ("max(stack[s] for s in seats) - min(ante, stack[2], 9)", 4),
        ("min((stack[s] for s in seats if stack[s] > 0), default=-1)", 5),
        ("max((stack[s] for s in seats if stack[s] > 7), default=-1)", -1),
        ("all(any(stack[t] > stack[s] for t in seats) for s in seats if s < 2)", True),
        ("stack[ante - 1]", 7),
    ],
)
def test_both_readings_give_a_formulas_value(defined, formula, value):
    found, given = defined(formula), {"ante": 3, "stack": (5, 0, 7), "size": "small"}
    assert FormalModel(found).scope("t", seats=3, **given)["it"] == value
    (terms,) = every_size(found["t"])
    pins = [terms["ante"] == 3, terms["size"] == as_term("small")]
    pins += [term == chips for term, chips in zip(terms["stack"], given["stack"], strict=True)]
    assert not find_case(*pins, terms.of("it") != as_term(value))


@pytest.mark.parametrize("formula", ["stack[ante]", "stack[-1]", "ante // (ante - 3)", "ante % -2"])
def test_what_has_no_value_raises_and_lets_no_proof_rest_on_it(defined, formula):
    found = defined(formula)
    with pytest.raises(Undefined):
        FormalModel(found).scope("t", seats=3, ante=3, stack=(0, 0, 0))["it"]
    (terms,) = every_size(found["t"])
    pins = [terms["ante"] == 3, *(chips == 0 for chips in terms["stack"])]
    assert find_case(*pins, terms.of("it") == 12345)


@pytest.mark.parametrize(
    ("formula", "complaint"),
    [
        *(
            (text, "not in the notation")
            for text in (
                "ante.real", "(lambda: 1)()", "[1][0]", "1.5", "None", "ante / 2", "2 ** 9",
                "f'{ante}'", "(n := 1)", "ante is ante", "stack", "stack[0:1]", "twice",
                "twice(1, 2)", "twice(n=1)", "ante(1)", "sum(s for s in range(9))",
                "sum(s for s in seats for t in seats)", "min(s for s in seats if s > 9)",
                "sum(sum(s for s in seats) for s in seats)", "1 +", "1; 2", "1 + " * 400 + "1",
            )
        ),
        ("__import__('os')", "“__import__” is not defined"),
        ("anti", "Did you mean “ante”"),
        ("it + 1", "“it” depends on itself"),
        ("ante and True", "“ante” is the wrong kind"),
        ("1 + (ante > 1)", "wrong kind"),
        ("size == 'smal'", "“'smal'” is the wrong kind"),
        ("1 if ante > 1 else 'big'", "wrong kind"),
    ],
)  # fmt: skip
def test_anything_else_is_refused_with_its_place(defined, formula, complaint):
    with pytest.raises(InputError, match=complaint) as error:
        defined(formula)
    assert error.value.place.endswith("t.toml: it")


@pytest.mark.parametrize("name", theories())
def test_the_readings_agree_on_every_shipped_formula(name):
    theory, random, compared = theories()[name], Random(0), set()
    terms = list(every_size(theory))[1 if "seats" in theory.ranges else -1]
    world, rows = assumptions(terms), [True]
    for id, table in theory.tables.items():
        rows += terms.rows(id, *(terms[given] for given in table.given)).values()
    words = {
        as_term(w): w
        for v in theory.variables.values()
        if type(v.domain) is tuple
        for w in v.domain
    }

    for case in filter(None, (find_case(world, row) for row in rows)):

        def value(term, case=case):
            if isinstance(term, tuple):
                return tuple(map(value, term))
            return words.get(number := value_in(case, term), number)

        scope = FormalModel(theories()).scope(
            name, **{n: value(t) for n, t in terms.variables.items()}
        )
        for id, formula in theory.formulas.items():
            given = [
                terms[g] if g in theory.variables else random.randrange(2) for g in formula.given
            ]
            try:
                read = scope[id, *map(value, given)]
            except Undefined:
                continue
            assert as_term(read) == value_in(case, terms.of(id, *given)), id
            compared.add(id)
    assert compared == set(theory.formulas)


def test_the_model_knows_every_value_of_each_option_that_it_reads():
    fields = {name: f for model in OPTIONS.values() for name, f in model.model_fields.items()}
    for theory in theories().values():
        for name, variable in theory.variables.items():
            if variable.option and isinstance(variable.domain, tuple):
                assert set(variable.domain) == option_values(fields[name].annotation)


@pytest.mark.parametrize(
    ("imports", "never"),
    [
        ("stud.model.poker, stud.model.caribbean, stud.model.symbolic, stud.spec.formal", "engine"),
        ("stud.engine.poker, stud.engine.caribbean", "model"),
    ],
)
def test_the_model_and_the_engine_load_nothing_of_each_other(imports, never):
    code = f"import sys, {imports}; sys.exit('stud.{never}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
