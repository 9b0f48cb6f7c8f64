"""The two WSOP books, rule by rule, against what the spec cites and what the guide says."""

import pytest

from stud import load_rules
from stud.formal.decisions import decisions
from stud.i18n.language import Language
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.citations import citation, coverages
from stud.spec.clauses import clauses
from stud.spec.formal import theories
from stud.training.drills.rulings import misrulings

LIVE, TOURNAMENT = "wsop-live-2024", "wsop-tournament-2024"
TABLES = theories()["floor"].tables
say = Language("en").say
each_book = pytest.mark.parametrize("book", [LIVE, TOURNAMENT])


def cited_by_rows(book):
    return {
        (number, table.clause)
        for table in TABLES.values()
        for row in table.rows.values()
        for number in filter(None, row.cites.get(book, "").split(", "))
    }


def listed(book):
    return {(number, id) for number, ids in coverages()[book].covered.items() for id in ids}


def rulings_under(book):
    rules = load_rules(book)
    tables = decisions(rules, "seven-card", applicable_clauses(rules, "seven-card")).values()
    return [(t.id, ruling) for t in tables if t.id in TABLES for ruling in t.rulings]


@each_book
def test_each_rule_is_covered_or_left_out_for_a_reason(book):
    coverage = coverages()[book]
    left_out = [n for entry in coverage.left_out if not entry.in_part for n in entry.numbers]
    assert sorted([*map(int, coverage.covered), *left_out]) == [*range(1, coverage.last_rule + 1)]
    named = {id for ids in (*coverage.covered.values(), *coverage.chapters.values()) for id in ids}
    assert named <= set(clauses())


@each_book
def test_a_rule_is_listed_under_just_the_irregularities_whose_rulings_cite_it(book):
    irregular = {entry for entry in listed(book) if clauses()[entry[1]].irregularity}
    assert irregular == cited_by_rows(book)


@each_book
@pytest.mark.parametrize("game", ["seven-card", "razz", "stud-8"])
def test_a_clause_that_rests_on_a_numbered_rule_is_listed_under_it(book, game):
    rules = applicable_clauses(load_rules(book), game).items()
    cited = {(p.basis.rule, id) for id, p in rules if p.basis.source == book and p.basis.rule}
    assert cited <= listed(book)


def test_the_tournament_book_takes_no_ruling_from_a_book_other_than_its_own_two():
    assert load_rules(TOURNAMENT).parent.id == LIVE
    borrowed = [
        id for id, r in rulings_under(TOURNAMENT) if not {LIVE, TOURNAMENT} & {*r.row.cites}
    ]
    assert {*borrowed} == {"over-the-spread"}  # neither book has spread limit


def test_a_ruling_that_comes_by_rule_129_says_so():
    dropped = TABLES["card-off-the-table"].rows["may-be-dead"]
    assert say(citation(dropped.cites, TOURNAMENT)) == (
        "WSOP Live-Action Rules 2024, rule 121. "
        "This book applies by: WSOP Official Tournament Rules 2024, rule 129"
    )


def test_no_ruling_cites_a_book_that_is_sent_to_another_row_in_the_same_circumstances():
    for table in TABLES.values():
        for id, row in table.rows.items():
            own = row.when.get("floor_rules")
            facts = {name: taken for name, taken in row.when.items() if name != "floor_rules"}
            for other in table.rows.values():
                same = {n: t for n, t in other.when.items() if n != "floor_rules"} == facts
                if own and same and other.says.english != row.says.english:
                    assert not {*row.cites} & {*other.when["floor_rules"]}, (table.clause, id)


@pytest.mark.parametrize(
    ("table", "row", "words"),
    [
        ("absent-player", "abandoned", "will be given a penalty"),
        ("oversize-chip", "raise-to-the-most", "the most that the limit allows"),
        ("exposed-down-card", "no-rule", "does not say"),
        ("out-of-turn", "check-binds", "called early may not bet or raise"),
    ],
)
def test_a_ruling_says_what_its_book_does(table, row, words):
    assert words in say(TABLES[table].rows[row].says)


@pytest.mark.parametrize(
    ("clause", "right_somewhere"),
    [
        # Live-action rules 140 and 122, and articles 55-16 to 55-18 of France's order of 2007.
        ("irregular.miscalled-hand", "named wrongly is dead, and"),
        ("irregular.burn-error", "make up for it"),
        ("irregular.player-miscount", "round is void"),
        ("irregular.sharing-information", "void"),
        ("irregular.dealer-card-exposed", "play on"),
    ],
)
def test_no_wrong_choice_is_the_ruling_of_some_book(clause, right_somewhere):
    assert not [text for text in misrulings()[clause].wrong.values() if right_somewhere in text]
