import shutil
from pathlib import Path

import pytest

from stud import InputError, load_rules
from stud.cases.features import shipped_features
from stud.i18n.language import Language
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.spec.games import GAMES
from stud.spec.guide import floor_guide
from stud.spec.options import OPTIONS
from stud.spec.schema import SPEC
from stud.spec.sources import source_text

ENGLISH = Language("en")


def test_the_spec_holds_every_statement_and_reading():
    texts = [source_text(game) for game in GAMES]
    assert [len(text.statements) for text in texts] == [30, 21, 23, 0, 0]
    assert [len(text.readings) for text in texts] == [28, 24, 21, 0, 0]


@pytest.mark.parametrize("game", GAMES)
def test_every_option_has_a_clause(game):
    stated = {c.option or c.table for c in clauses().values() if game in c.basis}
    assert {field.alias for field in OPTIONS[game].model_fields.values()} <= stated


def test_no_clause_or_case_id_is_lost():
    """Ids are permanent. Add new ones to the list; never take one out."""
    cases = [case.id for feature in shipped_features(ENGLISH) for case in feature.cases]
    listed = Path(__file__).with_name("permanent-ids.txt").read_text().split()
    assert sorted([*clauses(), *cases]) == listed


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        (
            "rules/04-opening.toml",
            'title = "Equal low',
            'titel = "Equal low',
            "titel.*Did you mean “title”",
        ),
        ("rules/04-opening.toml", '["S14"]', '["S99"]', "refers to “S99”"),
        ("rules/04-opening.toml", '["V4"]', '["C4"]', "refers to “C4”"),
        ("rules/04-opening.toml", '"roberts"', '"robert"', "refers to “robert”.*“roberts”"),
        (
            "rules/04-opening.toml",
            'option = "equal-boards"',
            'option = "equal"',
            "refers to “equal”",
        ),
        ("rules/04-opening.toml", "when.suit", "when.suits", "refers to “suits”"),
        ("rules/04-opening.toml", "when.suit", "# when.suit", "when.suit” is missing"),
        ("rules/04-opening.toml", "{bring_in_share}", "{share}", "refers to “share”"),
        ("rules/04-opening.toml", '"stated"', '"said"', "must be one of"),
        ("rules/04-opening.toml", 'source = "roberts", ', "", "has no source"),
        ("rules/04-opening.toml", '"opening.all-in"', '"deal.burn"', "defined twice"),
        (
            "sources/five-card.toml",
            "F23 =",
            'F24 = { lines = [1], says = "x" }\nF23 =',
            "statement F24",
        ),
    ],
)
def test_a_fault_in_the_spec_names_its_file(tmp_path, file, old, new, complaint):
    spec = shutil.copytree(SPEC, tmp_path / "spec")
    text = (spec / file).read_text(encoding="utf-8")
    (spec / file).write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=complaint) as error:
        clauses(spec)
    assert error.value.place == str(spec / file)


def test_a_clause_takes_its_words_and_its_source_from_the_book():
    written, live = (
        applicable_clauses(load_rules(b), "seven-card") for b in ("as-written", "wsop-live-2024")
    )
    assert "4 bets" in ENGLISH.say(written["betting.cap"].text)
    assert "5 bets" in ENGLISH.say(live["betting.cap"].text)
    assert written["betting.cap"].basis.statements == ("S6",)
    assert (live["betting.cap"].basis.source, live["betting.cap"].basis.rule) == (
        "wsop-live-2024",
        "126",
    )
    assert written["showdown.muck"].basis.departs
    assert not live["showdown.muck"].basis.departs


def test_a_book_without_five_card_stud_does_not_claim_to_state_it():
    basis = applicable_clauses(load_rules("wsop-live-2024"), "five-card")["betting.open-pair"].basis
    assert basis.standing == "interpreted"


def test_every_irregularity_has_a_table_and_a_place_in_the_floor_guide():
    irregularities = {id for id, clause in clauses().items() if clause.irregularity}
    assert irregularities == {table.clause for table in theories()["floor"].tables.values()}
    assert irregularities <= {id for _, entries in floor_guide().values() for id in entries}
