from pathlib import Path

import pytest

from stud import load_rules
from stud.formal.decisions import Ruling, decisions
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import built_in_books, extend
from stud.spec.formal import theories

LIVE_HOUSE = str(Path(__file__).parents[2] / "docs/examples/live-house.toml")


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


def rows(book):
    return {d.id: " ".join(r.id for r in d.rulings) for d in tables(book, "caribbean")}


def test_one_listed_tables_maximum_payout_is_in_the_settlement():
    assert "win-at-maximum" in rows(load_rules(LIVE_HOUSE))["settlement"]
    assert "win-at-maximum" not in rows(house("caribbean", {"max-ante": 5}))["settlement"]


def test_side_bets_have_only_the_rows_of_the_houses_own_bets():
    live, france = rows(load_rules(LIVE_HOUSE)), rows(load_rules("france-2007"))
    assert (live["side-bet-stands"], live["side-bet-pays"]) == ("stands", "no-row odds")
    assert france["side-bet-stands"] == "folded beaten stands"  # it has no exchange
    assert france["side-bet-pays"] == "lost no-row odds"
    assert not {"side-bet-pays", "side-bet-stands", "exchange-terms"} & {*rows(load_rules())}


@pytest.mark.parametrize(
    ("seats", "fees", "when", "expected"),
    [
        (7, [1], "with-the-backbet", "again not-listed with-the-backbet"),
        (7, [1, 2], "before-deciding", "again not-listed short-stub then-decides"),
        (7, [1, 2, 3, 2, 1], "before-deciding", "again short-stub all-five then-decides"),
        # Four hands and the dealer's leave 27 cards, and five leave 22.
        (4, [1, 2, 3, 2, 1], "with-the-backbet", "again with-the-backbet"),
        (5, [1, 2, 3, 2, 1], "with-the-backbet", "again short-stub with-the-backbet"),
    ],
)
def test_an_exchange_has_only_the_rows_of_its_own_form(seats, fees, when, expected):
    book = house("caribbean", seats=seats, exchange={"fees": fees, "when": when})
    assert rows(book)["exchange-terms"] == expected


def test_no_table_of_a_live_house_speaks_of_the_online_game():
    for book in (load_rules(LIVE_HOUSE), load_rules("france-2007"), with_everything()):
        for d in tables(book, "caribbean"):
            said = [w for r in d.rulings for w in (*r.conditions, r.row.says)]
            words = " ".join(map(str, [*said, *d.formulas, *d.variables.values()])).lower()
            assert not [word for word in ("balance", "online", "button") if word in words]


def with_everything():
    bet = {"stake": 1, "lost-if": ["exchanged"], "prizes": {"flush": 5, "royal-flush": "10%"}}
    return extend(load_rules(LIVE_HOUSE), {"caribbean": {"side-bets": {"x": bet}}}, "house", "")


def every_decision():
    books = [*map(load_rules, built_in_books()), with_everything()]
    return [decision for book in books for game in book.games for decision in tables(book, game)]


def test_no_two_tables_can_follow_one_clause():
    every = [table for theory in theories().values() for table in theory.tables.values()]
    places = [clause for table in every for clause in (table.clause, *table.or_after)]
    assert len(set(places)) == len(places)


@pytest.mark.sweep
def test_every_table_is_shown_and_no_two_of_its_rows_read_alike():
    shown = every_decision()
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
    for decision in every_decision():
        (table,) = (t.tables[decision.id] for t in theories().values() if decision.id in t.tables)
        ends = list(leaves(decision.tree))
        assert {ruling.id for ruling, _ in ends} == {ruling.id for ruling in decision.rulings}
        for ruling, path in ends:
            cells = ((q, taken[0]) for q, taken in ruling.row.when.items() if q in table.answers)
            assert not [q for q, answer in cells if table.answers[q][not answer] in path]
