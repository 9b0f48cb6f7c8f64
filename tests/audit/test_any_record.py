"""Whatever a record's actions are, it gets a verdict that can be put into words."""

import tomllib
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from stud import load_rules
from stud.audit.findings import Verdict
from stud.audit.judge import Auditor
from stud.audit.phh.reading import read_hand
from stud.audit.record import HandText
from stud.i18n.language import Language
from stud.spec.books import built_in_books
from stud.spec.clauses import clauses

ACTIONS = tomllib.loads((Path(__file__).parents[2] / "docs/examples/hand.phh").read_text())[
    "actions"
]
PLAYED = ["pb", "f", "cc", "cbr 0", "cbr 3", "cbr 8", "sm", "sm -", "sm ??", "sm AhAd", "sm 2s2d"]
STRAYS = [
    *(f"p{seat} {deed}" for seat in (1, 2, 3) for deed in PLAYED),
    *(f"d dh p{seat} {cards}" for seat in (1, 2, 3) for cards in ("??", "Ts", "??????")),
    "d db Td",
]
EDITS = st.tuples(
    st.integers(0, len(ACTIONS)), st.integers(0, 3), st.lists(st.sampled_from(STRAYS), max_size=2)
)


@settings(max_examples=1500)
@given(
    book=st.sampled_from(built_in_books()),
    stacks=st.lists(st.sampled_from([1, 3, 5, 9, 100, 100]), min_size=3, max_size=3),
    edits=st.lists(EDITS, max_size=3),
    with_betting=st.booleans(),
    variant=st.sampled_from(["F7S", "F7S", "FR", "F7S/8", "S7S/8", "P7S/8", "NR"]),
)
def test_a_mangled_record_gets_a_verdict(book, stacks, edits, with_betting, variant):
    actions = [a for a in ACTIONS if with_betting or a.startswith("d") or " sm" in a]
    for at, dropped, added in edits:
        actions[at : at + dropped] = added
    text = f"variant = '{variant}'\nantes = [1, 1, 1]\nbring_in = 2\n"
    text += "small_bet = 4\nbig_bet = 8\n_spread = [4, 8]\n"
    if variant.endswith("R"):  # the king brings it in
        actions = [a.replace("????3c", "????Ks") for a in actions]
    record = read_hand(
        HandText("phh", "hand.phh", 1, f"{text}starting_stacks = {stacks}\nactions = {actions}")
    )
    finding = Auditor(load_rules(book)).judge(record)
    in_place = Auditor(load_rules(book), keeps_hands=False).judge(record)
    assert replace(in_place, evidence=None) == replace(finding, evidence=None)
    assert in_place.evidence.hand == finding.evidence.hand
    if finding.verdict is Verdict.OK:
        assert sum(finding.finishing_stacks) == sum(stacks)
    else:
        assert Language("ru").say(finding.cause)
        assert (finding.clause in clauses()) == (finding.verdict is Verdict.VIOLATION)
