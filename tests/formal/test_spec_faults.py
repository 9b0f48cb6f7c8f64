"""A fault planted in the formal spec is reported, in words that name it."""

import re

import pytest

from stud.formal import betting_rounds, mutation, replay, solver, trace
from stud.messages import Message
from stud.model.caribbean import DealtRound
from stud.spec.formal import theories

ANY_HAND_ENTERS = "jackpot.jackpot-entry.no-bet.entered: False -> True"
SETTLEMENT = "rules/10-caribbean-settlement.toml"
LOSS = "when = { played = true, qualifies = true, beats = false, ties = false }"
ROUND = "formal/round.toml"


def test_a_gap_is_shown_by_the_case_that_falls_into_it(edit_spec, failure):
    edit_spec("rules/03-deal.toml", "enough = false }", "enough = false, last_card = false }")
    said = failure("table.seventh-street")["said"]
    assert said.startswith("No row covers this case")
    assert "The stub is a single card" in said
    assert "When the deck runs short: common-card" in said


def test_an_overlap_names_both_rows(edit_spec, failure):
    edit_spec(SETTLEMENT, LOSS, LOSS.replace(", ties = false", ""))
    said = failure("table.settlement")["said"]
    assert "The rows push" in said
    assert "and loss" in said
    assert "The hand ties with the dealer’s" in said


def test_a_dead_row_is_named(edit_spec, failure):
    row = "[decisions.settlement.rows.both]\nwhen = { beats = true, ties = true }\n"
    row += 'then = { winnings = "0" }\nsays = "Both."\n'
    edit_spec(SETTLEMENT, "[decisions.qualification]", f"{row}[decisions.qualification]")
    assert failure("table.settlement")["faults"] == ["No case can reach the row both (“Both.”)."]


def test_a_settlement_that_takes_too_much_is_refuted(edit_spec, failure):
    edit_spec(SETTLEMENT, '"-ante - backbet"', '"-ante - backbet - (1 if ante > 987654 else 0)"')
    assert "The ante: 98" in failure("caribbean.never-takes-more-than-staked")["said"]


@pytest.mark.parametrize(
    ("check", "file", "old", "new"),
    [
        ("shares.halves", "rules/08-pots.toml", '"prize // 2"', '"(prize + 1) // 2"'),
        ("shares.low-paid", "formal/shares.toml", "for_low % low_winners", "for_low % winners"),
        ("pots.all-paid", "formal/pots.toml", " - drop_from(pot)", ""),
        ("pots.house-takes-no-more", "formal/pots.toml", "n - rake_on(n))", "n)"),
    ],
)
def test_a_pot_that_gains_or_loses_a_chip_is_refuted(edit_spec, failure, check, file, old, new):
    edit_spec(file, old, new)
    assert failure(check)["said"].startswith("It is not so in this case")


@pytest.mark.parametrize(
    ("invariant", "old", "new"),
    [
        ("within-the-spread", '"level + big"', '"level + big + 1"'),
        ("within-the-pot", '"max(size, pot)"', '"max(size, pot + 1)"'),
    ],
)
def test_a_wager_over_its_limit_is_refuted(edit_spec, failure, monkeypatch, invariant, old, new):
    few = {structure: {2: (9,), 3: ()} for structure in betting_rounds.USUAL}
    monkeypatch.setattr(betting_rounds, "USUAL", few)
    edit_spec("rules/02-table.toml", old, new)
    found = failure(f"round.{invariant}")
    assert "After it, the claim is untrue" in found["said"]
    assert found["scenario"]


def test_assumptions_that_contradict_each_other_prove_nothing(edit_spec, failure):
    edit_spec("formal/deal.toml", '"stub >= 1"', '"stub >= 99"')
    assert "contradict" in failure("deal.enough-cards")["said"]


@pytest.mark.parametrize(
    ("check", "file", "old", "new"),
    [
        ("conserves-chips", ROUND, "stack[s] + bet[s] - afford(s, price)", "stack[s] - 1"),
        ("no-overdraft", ROUND, '"afford(s, price) if', '"price if'),
        ("respects-the-cap", "rules/05-betting.toml", '"bets >= max_bets"', '"bets > max_bets"'),
    ],
)
def test_a_broken_invariant_comes_with_a_hand_that_the_engine_plays_otherwise(
    edit_spec, failure, run, write, check, file, old, new
):
    edit_spec(file, old, new)
    found = failure(f"round.{check}")
    assert "After it, the claim is untrue" in found["said"]
    assert run("check", write("hand.feature", found["scenario"])).status == 1


@pytest.mark.parametrize(
    ("check", "old", "new", "said"),
    [
        ("someone-can-act", 'and due"', 'and due and bettors < 8"', "nobody can act"),
        ("someone-can-act", '"to_act(actor) and not owes', '"not owes', "can still act"),
        ("someone-can-act", '"may_wager(actor) and', '"to < 0 and', "never allowed"),
        ("ends", '"acted[s] or s == actor"', '"acted[s]"', "allowed: check"),
        ("in-range", '"bets + 1 if', '"bets - 1 if', "toward the cap: -1"),
        ("conserves-chips", 'start = "chips[s]"', 'start = "chips[s] + 1"', "not so at the start"),
    ],
)
def test_a_round_that_sticks_or_never_ends_is_refuted(edit_spec, failure, check, old, new, said):
    edit_spec(ROUND, old, new)
    assert said in failure(f"round.{check}")["said"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("check", "file", "old", "new"),
    [
        ("caribbean.fee-is-kept", "caribbean", "if void else 0", "if void or ties else 0"),
        ("caribbean.sum-of-its-parts", "caribbean", "side_returns - side_stakes", "side_returns"),
        ("side-bet.lost-wins-only-envy", "side-bet", "envy[kind] if wins", "envy[kind] if in_play"),
        ("jackpot.in-range", "jackpot", "meter // sharers", "meter"),
        ("jackpot.only-shares-come-off", "jackpot", "spot) and share[s] != 0", "spot)"),
        ("exchange.one-deck", "exchange", '(hands + 1) - drawn"', '(hands + 1)"'),
    ],
)
def test_a_wrong_rule_of_the_live_table_is_refuted(edit_spec, failure, check, file, old, new):
    edit_spec(f"formal/{file}.toml", old, new)
    assert re.search("It is not so in this case|the claim is untrue", failure(check)["said"])


def test_a_floor_table_that_forgets_one_books_ruling_has_a_gap(edit_spec, failure):
    edit_spec(
        "rules/15-caribbean-errors.toml",
        'when = { rulings = ["undecided", "practice"] }\nsays = "The bet does not play',
        'when = { rulings = "practice" }\nsays = "The bet does not play',
    )
    said = failure("table.late-bet")["said"]
    assert "No row covers this case" in said
    assert "Whose rulings apply: undecided" in said


def test_what_z3_cannot_decide_is_not_proved(monkeypatch, failure):
    monkeypatch.setattr(solver, "EFFORTS", [1])
    assert "neither prove nor refute" in failure("jackpot.meter-covers-its-prizes")["said"]


def test_an_assumption_that_real_hands_break_is_reported(edit_spec, failure):
    edit_spec(ROUND, '"small <= big and', '"small < big and')
    assert "assume.stakes" in failure("sample.five-card")["said"]


def test_a_model_that_ranks_wrongly_misses_the_known_counts(edit_spec, failure):
    edit_spec("rules/01-hands.toml", '"run or wheel"', '"run"')
    assert "straight: the model counts 9180, and not 10200." in failure("ranking.counts")["faults"]


@pytest.mark.sweep
def test_a_model_that_lets_a_nine_qualify_misses_the_known_counts(edit_spec, failure):
    edit_spec("rules/01-low-hands.toml", '"top <= 8"', '"top <= 9"')
    assert failure("ranking.low-counts")["faults"] == [
        "eight-or-better-values: the model counts 126, and not 56.",  # five ranks from nine
        f"eight-or-better: the model counts {24_530_944 + 19_174_400}, and not 24530944.",
    ]


def test_a_model_that_departs_from_a_scenario_is_reported(edit_spec, failure):
    edit_spec(SETTLEMENT, 'winnings = "ante" }', 'winnings = "0" }')
    assert "The model fails ante-paid-without-qualifying/1" in failure("trace.rows")["said"]


def without(monkeypatch, module, name, keep):
    kept = [item for item in getattr(module, name)() if keep(item.case)]
    monkeypatch.setattr(module, name, lambda: kept)


def test_a_row_that_no_scenario_uses_is_named(monkeypatch, failure):
    without(monkeypatch, trace, "recordings", lambda case: case.id != "all-ins-make-a-full-raise")
    (fault,) = failure("trace.rows")["faults"]
    assert "reopens.full-bet" in fault


def test_a_clause_and_a_statement_that_nothing_reaches_are_named(monkeypatch, failure):
    clearing = {t.case.id for t in trace.scenario_traces() if "caribbean.clear" in t.fired}
    without(monkeypatch, trace, "scenario_traces", lambda case: case.id not in clearing)
    assert "No scenario fires caribbean.clear." in failure("trace.clauses")["faults"]
    assert "statement CS28" in failure("trace.statements")["said"]


def test_a_tag_counts_only_if_its_clause_fires(monkeypatch, failure):
    first, *_ = trace.scenario_traces()
    monkeypatch.setattr(
        trace, "scenario_traces", lambda: [trace.ScenarioTrace(first.case, None, set(), None)]
    )
    assert "which never fires in it" in failure("trace.tags")["said"]


@pytest.fixture
def jackpot_mutants(monkeypatch):
    def faults(keep=lambda case: True):
        kept = [
            recording
            for recording in replay.recordings()
            if keep(recording.case) and any(type(e) is DealtRound for _, e in recording.entries)
        ]
        monkeypatch.setattr(mutation, "recordings", lambda: kept)
        mutation._uses.cache_clear()
        return [str(fault) for fault in mutation.mutate(theories(), "jackpot").faults]

    yield faults
    mutation._uses.cache_clear()


def test_a_mutant_survives_once_its_scenario_is_gone(jackpot_mutants):
    assert jackpot_mutants() == []
    faults = jackpot_mutants(lambda case: case.id != "dead-hand-leaves-the-meter")
    assert f"No scenario notices this change: {ANY_HAND_ENTERS}" in faults


def test_a_mutant_that_is_caught_may_not_be_listed_as_equivalent(jackpot_mutants, monkeypatch):
    listed = {ANY_HAND_ENTERS: Message("x", "Untrue.")}
    monkeypatch.setattr(mutation, "equivalent_mutants", lambda: listed)
    (fault,) = jackpot_mutants()
    assert "listed as an equivalent mutant, and is none" in fault
