import pytest

from stud import load_rules
from stud.formal.decisions import Ruling, decisions
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import built_in_books, extend
from stud.spec.formal import theories
from stud.spec.games import GAMES


def tables(book, game):
    return decisions(book, game, applicable_clauses(book, game)).values()


def house(game, posted=None, **options):
    """A house with these options and, if anything is `posted`, that one table."""
    listed = {"tables": [{"game": game, **posted}]} if posted else {}
    return extend(load_rules(), {game: options, **listed}, "house", "")


def rulings(table, game, posted=None, **options):
    (decision,) = (d for d in tables(house(game, posted, **options), game) if d.id == table)
    return [(list(map(str, r.conditions)), r.row.clause) for r in decision.rulings]


def test_a_table_has_only_the_rows_that_the_house_can_reach():
    assert "caribbean.max-payout" not in str(rulings("settlement", "caribbean"))
    assert "maximum" not in str(rulings("settlement", "caribbean"))
    assert "caribbean.max-payout" in str(rulings("settlement", "caribbean", **{"max-payout": 5}))
    assert rulings("cap", "seven-card", **{"max-bets": "unlimited"}) == [
        (["Not limit betting"], "betting.cap"),
        (["Limit betting"], "betting.cap"),
    ]


def test_a_house_with_one_structure_is_not_asked_which_it_plays():
    found = rulings("cap", "five-card", {"spread": [1, 5]}, **{"heads-up-cap": "stays"})
    assert [conditions for conditions, _ in found] == [
        ["The number of bets is below the cap"],
        ["The number of bets has reached the cap"],
    ]


@pytest.mark.parametrize(
    ("posted", "wagers", "all_ins", "reopening"),
    [
        (
            {"small-bet": 2, "big-bet": 4},
            "fixed-limit",
            "full half-or-more under-half",
            "still-open half-bet under-half",
        ),
        (
            {"spread": [1, 5]},
            "spread-bet spread-raise",
            "full spread-bet spread-raise",
            "still-open full-raise short-raise",
        ),
        (
            {"pot-limit": True, "ante": 1},
            "pot-bet pot-raise",
            "full no-limit",
            "still-open full-raise short-raise",
        ),
        (
            {"pot-limit": True, "ante": 1, "round-pot-to": 5},
            "pot-bet pot-raise pot-in-units",
            "full no-limit",
            "still-open full-raise short-raise",
        ),
        (
            {"no-limit": True, "ante": 1},
            "no-limit",
            "full no-limit",
            "still-open full-raise short-raise",
        ),
    ],
)
def test_each_structure_alone_has_its_own_rows(posted, wagers, all_ins, reopening):
    found = tables(house("razz", posted), "razz")
    rows = {decision.id: " ".join(r.id for r in decision.rulings) for decision in found}
    assert (rows["least-and-most"], rows["short-all-in"]) == (wagers, all_ins)
    assert rows["reopens"] == reopening
    assert ("bet-size" in rows) == ("small-bet" in posted)


@pytest.mark.parametrize(
    ("game", "options", "clauses"),
    [
        ("razz", {}, ["bring-in.highest-card", "opening.equal-low-boards"]),
        ("stud-8", {}, ["bring-in.lowest-card", "opening.equal-boards"]),
        (
            "five-card",
            {"high-card-brings-in": True},
            ["bring-in.high-card-option", "opening.equal-boards"],
        ),
    ],
)
def test_who_opens_follows_the_games_orders(game, options, clauses):
    assert [clause for _, clause in rulings("who-opens", game, **options)] == clauses


def test_no_two_tables_can_follow_one_clause():
    every = [table for theory in theories().values() for table in theory.tables.values()]
    places = [clause for table in every for clause in (table.clause, *table.or_after)]
    assert len(set(places)) == len(places)


@pytest.mark.sweep
def test_every_table_is_shown_and_no_two_of_its_rows_read_alike():
    shown = [d for b in built_in_books() for g in GAMES for d in tables(load_rules(b), g)]
    assert {d.id for d in shown} == {id for theory in theories().values() for id in theory.tables}
    for decision in shown:
        read = [tuple(str(condition) for condition in r.conditions) for r in decision.rulings]
        assert len(set(read)) == len(read) > 0


def leaves(node, path=()):
    if isinstance(node, Ruling):
        yield node, path
    else:
        for words, branch in node.branches:
            yield from leaves(branch, (*path, words))


def test_the_questions_lead_to_each_ruling_and_never_against_its_conditions():
    for decision in (d for b in built_in_books() for g in GAMES for d in tables(load_rules(b), g)):
        (table,) = (t.tables[decision.id] for t in theories().values() if decision.id in t.tables)
        ends = list(leaves(decision.tree))
        assert {ruling.id for ruling, _ in ends} == {ruling.id for ruling in decision.rulings}
        for ruling, path in ends:
            cells = ((q, taken[0]) for q, taken in ruling.row.when.items() if q in table.answers)
            assert not [q for q, answer in cells if table.answers[q][not answer] in path]
