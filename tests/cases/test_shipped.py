"""What the shipped scenarios must cover, and that they can fail."""

from dataclasses import replace
from decimal import Decimal
from itertools import combinations

import pytest

from stud import load_rules
from stud.cases.house_amounts import BOOK_STEPS
from stud.cases.run import Run
from stud.cases.runner import applies_to, run_case
from stud.cases.steps import TEMPLATES
from stud.i18n.language import Language, languages
from stud.spec.books import extend
from stud.spec.clauses import clauses, option_values
from stud.spec.options import OPTIONS
from stud.translation.features import features_in

ENGLISH = Language("en")


def cases_in(language):
    return [case for feature in features_in(language) for case in feature.cases]


@pytest.fixture(scope="module")
def runs():
    """Each case, with its finished run."""
    pairs = [(case, Run(load_rules())) for case in cases_in(ENGLISH)]
    assert [case.id for case, run in pairs if run_case(case, run)] == []
    return pairs


@pytest.mark.parametrize("language", languages()[1:], ids=lambda language: language.code)
def test_a_translation_parses_back_to_the_same_cases(language):
    assert cases_in(language) == cases_in(ENGLISH)


def test_there_are_enough_cases_and_each_has_its_own_id():
    ids = [case.id for case in cases_in(ENGLISH)]
    assert len(set(ids)) == len(ids) >= 1000
    assert not [id for id in ids if ":" in id]


def test_every_step_of_the_vocabulary_is_used():
    assert {step.template for case in cases_in(ENGLISH) for step in case.steps} == set(TEMPLATES)


def option_pairs():
    samples = {"true": [True], "false": [False], "": [1, 2]}
    for clause in clauses().values():
        # `venue` says which forms of the game a house's pages describe. It changes no play: a
        # scenario names its own table, live or online.
        if clause.option and clause.option != "venue":
            fields = OPTIONS[next(iter(clause.basis))].model_fields
            names = sorted(option_values(fields[clause.option.replace("-", "_")].annotation))
            values = [value for name in names for value in samples.get(name, [name])]
            if 2 in values:  # stakes and counts around those that the scenarios use
                values = [*values[2:], *NUMBERS[clause.option]]
            for pair in combinations(values, 2):
                yield pytest.param(clause, *pair, id=f"{clause.option}:{pair}")


NUMBERS = {
    "max-players": [7, 8],
    "max-bets": [4, 5],
    "max-hands": [1, 3],
    "seats": [5, 7],
    "meter-reset": [5000, 10000],
    "meter-contribution": ["70%", "100%"],
    "min-ante": [5],
    "max-ante": [25],
    "max-payout": [500],
    "side-bet": [1, 5],
}


@pytest.mark.parametrize(("clause", "one", "other"), list(option_pairs()))
def test_a_scenario_tells_any_two_values_of_an_option_apart(runs, clause, one, other):
    def holds(case, run, value):
        steps = tuple(s for s in case.steps if s.template not in BOOK_STEPS)
        book = extend(run.book, {run.game: {clause.option: value}}, "house", "")
        return applies_to(replace(case, steps=steps), book)

    on_topic = (
        (case, run)
        for case, run in runs
        if run.game in clause.basis and (clause.id in case.clauses or clause.option in case.id)
    )
    assert any(holds(case, run, one) != holds(case, run, other) for case, run in on_topic)


def spoiled(value):
    match value:
        case Decimal():
            return value + 1
        case list() | tuple():
            return value[1:] + value[:1] * 2 if isinstance(value, tuple) else value[1:]
    return None


def test_a_check_with_a_wrong_amount_card_or_list_fails(runs):
    tried = set()
    for case, _ in runs:
        for index, step in enumerate(case.steps):
            wrong = {n: spoiled(v) for n, v in step.values.items() if spoiled(v) is not None}
            wrong.pop("books", None)  # a ruling holds under fewer books just as well
            if "clauses" in wrong:  # as does an order of fewer clauses
                wrong["clauses"] = step.values["clauses"][::-1]
            wrong |= {"ruling": "other"} if "ruling" in step.values else {}
            if TEMPLATES[step.template].role == "then" and wrong:
                steps = (*case.steps[:index], replace(step, values={**step.values, **wrong}))
                failure = run_case(replace(case, steps=steps), Run(load_rules()))
                assert failure, (case.id, step.line)
                assert failure.step is steps[-1]
                tried.add(step.template)
    assert len(tried) > 15
