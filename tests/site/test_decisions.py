from stud import load_rules
from stud.site.decisions import decisions
from stud.spec.books import built_in_books, extend
from stud.spec.formal import theories
from stud.spec.schema import GAMES


def rulings(table, game, **options):
    book = extend(load_rules(), {game: options}, "house", "")
    (decision,) = (d for d in decisions(book, game) if d.id == table)
    return [(list(map(str, r.conditions)), r.clause) for r in decision.rulings]


def test_a_table_has_only_the_rows_that_the_house_can_reach():
    assert "caribbean.max-payout" not in str(rulings("settlement", "caribbean"))
    assert "maximum" not in str(rulings("settlement", "caribbean"))
    assert "caribbean.max-payout" in str(rulings("settlement", "caribbean", **{"max-payout": 5}))
    assert rulings("cap", "seven-card", **{"max-bets": "unlimited"}) == [
        (["No limit"], "betting.no-limit"),
        (["Fixed limit"], "betting.cap"),
    ]


def test_a_game_without_no_limit_rules_is_not_asked_about_them():
    assert [
        conditions for conditions, _ in rulings("cap", "five-card", **{"heads-up-cap": "stays"})
    ] == [
        ["The number of bets is below the cap"],
        ["The number of bets has reached the cap"],
    ]


def test_every_table_is_shown_and_no_two_of_its_rows_read_alike():
    shown = [d for b in built_in_books() for g in GAMES for d in decisions(load_rules(b), g)]
    assert {d.id for d in shown} == {id for theory in theories().values() for id in theory.tables}
    for decision in shown:
        read = [tuple(condition.id for condition in r.conditions) for r in decision.rulings]
        assert len(set(read)) == len(read) > 0
