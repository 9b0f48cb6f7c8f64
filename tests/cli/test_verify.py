"""The command. `make verify` runs the checks themselves, under every built-in book."""

import pytest

from stud import load_rules
from stud.formal import betting_rounds, runner
from stud.formal.checks import HANDS_SAMPLED, VerifySettings, checks
from stud.formal.result import CheckResult
from stud.spec.books import built_in_books
from stud.spec.formal import theories
from stud.spec.games import STUD_GAMES

STUD_BOOKS = [book for book in built_in_books() if "seven-card" in load_rules(book).games]


@pytest.mark.sweep
def test_json_is_alone_on_standard_output_and_the_same_in_every_language(run):
    words = ("verify", "--only", "table.cap,ranking.counts,trace", "--json")
    english, russian = run(*words, "--jobs", 1), run(*words, "--jobs", 2, "--lang", "ru")
    assert (english.status, english.out) == (0, russian.out)
    (report,) = english.json
    assert report["ok"]
    assert [(c["name"], c["method"], c["ok"]) for c in report["checks"][:2]] == [
        ("table.cap", "proved", True),
        ("ranking.counts", "exhausted", True),
    ]
    assert report["checks"][1]["cases"] == 2_598_960
    assert len(russian.err.splitlines()) == len(report["checks"]) == 6
    assert "Доказано" in russian.err


def test_a_house_at_the_limits_passes_and_no_file_is_left(run, write, tmp_path, monkeypatch):
    house = """
        seven-card = { max-players = 2, max-bets = "unlimited", fold-without-bet = false }
        [caribbean]
        max-hands = 1
        min-ante = 999_999.99
        max-payout = 0.01
        side-bet = 2.5
        jackpot = { pair = "12,5 %", flush = "none" }
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(HANDS_SAMPLED, "online", 30)
    monkeypatch.setitem(HANDS_SAMPLED, "live", 30)
    only = "sample.caribbean,lockstep.short-deck"
    outcome = run(
        "verify", "--rules", write("house.toml", house), "--only", only, "--seed", 7, "--jobs", 1
    )
    assert outcome.out.endswith("Proved: 0. Exhausted: 1. Sampled: 1. Failed: 0.\n")
    assert [path.name for path in tmp_path.iterdir()] == ["house.toml"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--only tables", "Did you mean “table”"),
        ("--only table,", "There is no check “”"),
        ("--jobs 0", "--jobs: Give a number from 1"),
        ("--seed x", "--seed: Give a number"),
        ("--rules nowhere", "neither a file nor a built-in"),
    ],
)
def test_bad_arguments_are_refused(run, words, complaint):
    assert complaint in run("verify", *words.split()).complaint


@pytest.mark.parametrize("book", STUD_BOOKS)
def test_the_rounds_explored_take_every_value_of_every_betting_option(book):
    rules, theory = load_rules(book), theories()["round"]
    steps = [
        step for variant in betting_rounds.variants(rules, theory) for step in variant.house.steps
    ]
    tried = {(s.values["option"], s.values["value"]) for s in steps if "option" in s.values}
    for name, variable in theory.variables.items():
        if variable.option:
            option = name.replace("_", "-")
            values = {v for key, v in tried if key == f"seven-card.{option}"}
            values.add(str(rules.option("seven-card", option)).lower())
            assert len(values) == (
                len(variable.domain)
                if type(variable.domain) is tuple
                else 2
                if variable.domain is bool
                else 4
            )


@pytest.mark.parametrize("book", STUD_BOOKS)
def test_each_games_rounds_are_explored_and_none_twice(book):
    rules, theory = load_rules(book), theories()["round"]
    options = [name for name, variable in theory.variables.items() if variable.option]

    def rounds(book, game):
        return STUD_GAMES[game].streets, *(book.plain_options(game)[name] for name in options)

    variants = [v for v in betting_rounds.variants(rules, theory) if v.structure.fixed_sizes]
    explored = [rounds(variant.house.book, variant.game) for variant in variants]
    assert len(set(explored)) == len(explored)
    assert {rounds(rules, game) for game in STUD_GAMES} <= set(explored)


def test_deep_runs_the_same_checks_within_wider_bounds():
    usual, deep = (checks(VerifySettings(load_rules(), deep), theories()) for deep in (False, True))
    assert [check.name for check in usual] == [check.name for check in deep]
    assert len({check.name for check in usual}) == len(usual)
    for structure, by_seats in betting_rounds.USUAL.items():
        for seats, stacks in by_seats.items():
            assert set(stacks) < set(betting_rounds.DEEP[structure][seats])


def test_only_book_runs_the_checks_that_are_given_the_rule_book(run, monkeypatch):
    ran = []
    monkeypatch.setattr(runner, "_run", lambda part: ran.append(part) or CheckResult())
    (report,) = run("verify", "--only", "book", "--jobs", 1, "--json").json
    every = checks(VerifySettings(load_rules()), theories())
    with_book = [check for check in every if check.name.startswith(("lockstep.", "sample."))]
    # This one sets each option that it depends on.
    with_book = [check for check in with_book if check.name != "lockstep.split-pot"]
    assert [check["name"] for check in report["checks"]] == [check.name for check in with_book]
    assert len(ran) == sum(len(check.parts) for check in with_book)


def test_a_book_with_no_stud_game_has_no_check_of_stud():
    found = checks(VerifySettings(load_rules("france-2007")), theories())
    names = {check.name for check in found}
    assert [check.name for check in found if check.depends_on_book] == ["sample.caribbean"]
    assert {"table.settlement", "table.early-look", "jackpot.in-range", "mutation"} <= names
    assert not names & {"table.cap", "table.string-bet", "round.ends", "ranking.lows"}
    assert not [name for name in names if name.startswith(("lockstep.", "pots.", "showdown."))]
