"""The list of an edition's changes: none is missing, and each example is right in both editions."""

from itertools import combinations

import pytest

from stud import load_rules
from stud.editions.contrasts import contrasts
from stud.editions.trials import option_trial
from stud.i18n.language import Language
from stud.site.changes_examples import shown_changes
from stud.site.changes_list import NOT_FOUND, NOT_IN_USE, NOT_PLAYED, OWN_WORDS
from stud.spec.books import extend
from stud.spec.clauses import option_values
from stud.spec.options import option_fields

say = Language("en").say
CARIBBEAN, SEVEN = 'games = ["caribbean"]\n', 'games = ["seven-card"]\n'
TABLE = '[[tables]]\ngame = "seven-card"\nsmall-bet = 4\nbig-bet = 8\nante = 1\nbring-in = 2\n'
BET = '[caribbean.side-bets.b]\nname = "Bonus"\nstake = 2\n'
PHONES = '[clauses."house.phones"]\ntitle = "Phones"\n'
MISDEAL = '[clauses."irregular.misdeal"]\n'


@pytest.fixture
def changes(write):
    def changes(games, before, now):
        write("jan.toml", games + before)
        return shown_changes(load_rules(write("feb.toml", f'replaces = "jan.toml"\n{games}{now}')))

    return changes


def worded(lines):
    return " | ".join(
        " ".join(say(part) for part in (head, *words) if part) for head, words in lines
    )


def figures(position):
    """The two answers of an example, in cents."""
    keys = position.old_keys[0], position.step["right"][0]
    return [int(key.removeprefix("number:")) for key in keys]


@pytest.mark.parametrize(
    ("games", "before", "now", "title", "was", "is_now", "no_example"),
    [
        (
            CARIBBEAN,
            "",
            "caribbean.pays.flush = 6",
            "The BackBet pay table",
            "flush 5 to 1",
            "flush 6 to 1",
            None,
        ),
        (
            CARIBBEAN,
            "",
            'caribbean.jackpot.flush = "none"',
            "Jackpot prizes",
            "flush $50",
            "flush nothing",
            None,
        ),
        (CARIBBEAN, "", "caribbean.envy.royal-flush = 9", "The envy bonus", "nothing", "$9", None),
        (
            CARIBBEAN,
            "",
            BET + "pays.flush = 5",
            "Side bet: Bonus",
            "no such side bet",
            "flush 5 to 1",
            None,
        ),
        (
            CARIBBEAN,
            BET + "pays.flush = 5",
            "",
            "Side bet: Bonus",
            "flush 5 to 1",
            "no such side bet",
            None,
        ),
        (
            CARIBBEAN,
            "",
            "caribbean.exchange.fees = [2]",
            "The exchange",
            "No card may",
            "1 card 2 antes",
            None,
        ),
        (
            CARIBBEAN,
            "",
            'caribbean.venue = "live"',
            "Where the game is played",
            "two forms",
            "by hand",
            NOT_PLAYED,
        ),
        (
            CARIBBEAN,
            'caribbean.venue = "live"',
            'caribbean = { venue = "live", max-hands = 2 }',
            "Hands per player",
            "3 hands",
            "2 hands",
            NOT_IN_USE,
        ),
        (SEVEN, "", "stud.max-bets = 5", "The cap", "capped at 4", "capped at 5", None),
        (
            SEVEN,
            TABLE,
            TABLE.replace("ante = 1", "ante = 2"),
            "Table: $4/$8",
            "Ante $1",
            "Ante $2",
            None,
        ),
        (
            SEVEN,
            TABLE,
            TABLE + TABLE.replace("8", "9"),
            "Table: $4/$9",
            "no such table",
            "Ante $1",
            NOT_PLAYED,
        ),
        (SEVEN, TABLE, TABLE + 'name = "Salon"', "Table: Salon", "$4/$8", "Name Salon", NOT_FOUND),
        (SEVEN, "", 'stud.floor-rules = "tda"', "A player acts out of turn", "", "", None),
        (SEVEN, "", MISDEAL + 'ruling = "Play on."', "Misdeal", "Yes.", "Play on.", OWN_WORDS),
        (
            SEVEN,
            MISDEAL + 'note = "A."',
            "",
            "Note on “Misdeal”",
            "A.",
            "There is no note.",
            OWN_WORDS,
        ),
        (SEVEN, PHONES + 'text = "A."', PHONES + 'text = "B."', "Phones", "A.", "B.", OWN_WORDS),
        (
            SEVEN,
            "",
            'clauses."irregular.late-bet".ruling = "No."',
            "A late bet, or a jackpot bet that did not register",
            "",
            "No.",
            NOT_IN_USE,
        ),
        (
            SEVEN,
            "",
            'card-note = "Ask."',
            "The note on the table card",
            "no note",
            "Ask.",
            OWN_WORDS,
        ),
        (SEVEN, "", 'currency = "EUR"', "The currency", "USD", "EUR", NOT_PLAYED),
        (SEVEN, "chips = [1]", "chips = [1, 5]", "The chips", "$1", "$1 · $5", NOT_PLAYED),
        (SEVEN, "", "exam.minutes = 9", "Exam", "Minutes: 25", "Minutes: 9", NOT_PLAYED),
        (
            "",
            SEVEN,
            'games = ["seven-card", "razz"]',
            "Razz",
            "does not offer",
            "offers",
            NOT_PLAYED,
        ),
    ],
)
def test_each_kind_of_change_is_given_before_and_after(
    changes, games, before, now, title, was, is_now, no_example
):
    (shown,) = (each for each in changes(games, before, now) if say(each.change.title) == title)
    assert was in worded(shown.change.before)
    assert is_now in worded(shown.change.now)
    assert (None if shown.positions else shown.change.no_example) == no_example


def test_a_change_to_several_games_is_given_once(changes):
    (shown,) = changes('games = ["razz", "stud-8"]\n', "", "stud.max-bets = 5")
    assert shown.change.games == ("razz", "stud-8")


def test_a_flush_wins_the_ante_and_five_or_six_times_a_backbet_of_two_antes(changes):
    (shown,) = changes(CARIBBEAN, "", "caribbean.pays.flush = 6")
    assert len(shown.positions) > 3
    for position in shown.positions:
        ante = int(100 * position.step["table"]["seats"][0]["piles"][0]["amount"])
        assert figures(position) == [ante + 5 * 2 * ante, ante + 6 * 2 * ante]


def test_the_old_answer_is_that_of_the_whole_earlier_edition(changes):
    """The old cap of 10 holds in the old answer, though the example is of the pay table."""
    limits = "[caribbean]\nmin-ante = 5\nmax-ante = 5\n"
    _, table = changes(CARIBBEAN, limits + "max-payout = 10", limits + "pays.flush = 6")
    assert table.change.key == "pays"
    assert {tuple(figures(position)) for position in table.positions} == {(500 + 1000, 500 + 6000)}


def test_the_rake_of_an_example_is_five_or_ten_in_a_hundred(changes):
    (shown,) = changes(SEVEN, TABLE + 'rake = "5%"', TABLE + 'rake = "10%"')
    for position in shown.positions:
        pot = position.step["story"][0].values["amount"]
        assert figures(position) == [100 * (pot * 5 // 100), 100 * (pot * 10 // 100)]
    assert shown.positions


# Two values for each option that takes a figure. The others are tried with every pair of names.
FIGURES = {
    "max-players": (5, 7), "max-bets": (3, "unlimited"), "seats": (5, 7), "max-hands": (2, 3),
    "min-ante": (5, 10), "max-ante": ("none", 100), "max-payout": ("none", 5000),
    "side-bet": (1, 2), "meter-reset": (1000, 2000), "meter-contribution": ("50%", "60%"),
    "pays": ({"pair": 1}, {"pair": 2}), "jackpot": ({"flush": 50}, {"flush": "1%"}),
    "envy": ({}, {"royal-flush": 100}), "exchange": ({"fees": [1]}, {"fees": [2]}),
}  # fmt: skip
NOT_BY_PLAY = ("venue", "floor-rules", "rulings", "side-bets")


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["caribbean", "seven-card", "razz"])
def test_any_two_values_of_an_option_have_an_example(game):
    base, without = load_rules("roberts"), []
    for option, field in option_fields(game).items():
        names = sorted(option_values(field.annotation))
        values = FIGURES.get(option) or [{"true": True, "false": False}.get(n, n) for n in names]
        for pair in combinations(values, 2) if option not in NOT_BY_PLAY else ():
            before, now = (extend(base, {game: {option: value}}, "house", "") for value in pair)
            if not contrasts(option_trial(now, before, game, option), 1):
                without.append((option, *pair))
    assert without == []
