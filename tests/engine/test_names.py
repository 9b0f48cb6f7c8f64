"""The ids and kinds that the engine writes as plain strings."""

import ast
import re
from pathlib import Path

import stud
from stud.i18n.events import EVENTS
from stud.i18n.refusals import REFUSALS
from stud.spec.clauses import clauses

PACKAGE = Path(stud.__file__).parent
STRINGS = {
    node.value
    for path in [*PACKAGE.glob("engine/**/*.py"), PACKAGE / "common/money.py"]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    if isinstance(node, ast.Constant) and isinstance(node.value, str)
}


def test_the_engine_names_each_clause_and_no_other():
    named = {text for text in STRINGS if re.fullmatch(r"[a-z-]+\.[a-z-]+", text)}
    by_category = {f"hand.{category}" for category in stud.Category}
    looked_up = {id for id, clause in clauses().items() if clause.irregularity}
    looked_up |= {"irregular.floor-rules", "irregular.table-rulings"}
    about_typing = {"money.too-large", "money.ambiguous", "value.amount"}  # messages, not clauses
    assert named - about_typing | by_category | looked_up == set(clauses())


def test_no_sentence_is_left_without_an_event_or_a_refusal():
    assert {part for key in (*EVENTS, *REFUSALS) for part in key.split(".")} <= STRINGS


def test_every_refusal_has_a_sentence():
    source = "".join(p.read_text(encoding="utf-8") for p in PACKAGE.glob("engine/**/*.py"))
    reasons = set(re.findall(r'IllegalAction\(\s*[^\n]+?,\s*"([a-z-]+)"', source))
    assert reasons | {"not-whole-chips"} == {key.split(".")[0] for key in REFUSALS}
