import pytest

from stud import Category, InputError, load_rules
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.books import built_in_books
from stud.spec.games import GAMES

BOOKS = ["as-written", "roberts", "wsop-live-2024", "wsop-tournament-2024", "online"]


@pytest.mark.parametrize(
    ("game", "option", "values"),
    [
        ("seven-card", "bring-in-may-open-full", [True] * 5),
        ("five-card", "bring-in-may-open-full", [False, True, True, True, True]),
        ("seven-card", "max-bets", [4, 4, 5, 5, 4]),
        (
            "seven-card",
            "heads-up-cap",
            [
                "stays",
                "lifted-before-cap",
                "lifted-from-start",
                "lifted-in-final",
                "lifted-before-cap",
            ],
        ),
        ("seven-card", "open-pair-big-bet", [False, True, True, False, True]),
        ("five-card", "open-pair-big-bet", [False, True, True, False, False]),
        ("seven-card", "equal-boards", ["position", "position", "position", "suit", "position"]),
        ("seven-card", "reopening", ["half-bet"] * 5),
        (
            "seven-card",
            "odd-chip",
            [
                "high-card",
                "high-card",
                "high-card-in-best-five",
                "high-card-in-best-five",
                "high-card",
            ],
        ),
        (
            "seven-card",
            "short-deck",
            ["roberts", "roberts", "players-plus-two", "players-plus-two", "common-card"],
        ),
        ("seven-card", "common-card-counts", [True, True, False, False, True]),
        ("seven-card", "side-pot-shows-first", [False, True, True, True, True]),
        ("seven-card", "deal-after-free-fold", [False, True, True, False, False]),
        ("seven-card", "muck", ["never", "allowed", "allowed", "unless-all-in", "allowed"]),
        ("five-card", "muck", ["allowed", "allowed", "allowed", "unless-all-in", "allowed"]),
    ],
)
def test_the_built_in_books_differ_as_their_sources_do(game, option, values):
    assert [load_rules(book).option(game, option) for book in BOOKS] == values


def test_each_option_that_a_built_in_book_sets_has_its_source():
    assert built_in_books() == sorted([*BOOKS, "france-2007"])
    for book in built_in_books():
        for game in GAMES:
            bases = [rule.basis for rule in applicable_clauses(load_rules(book), game).values()]
            assert all(basis.source or basis.statements for basis in bases)


def test_a_house_inherits_what_it_leaves_out(write):
    write(
        "group/base.toml", 'extends = "Roberts"\ncurrency\xa0= "EUR"\n[caribbean.pays]\nflush = 6'
    )
    house = load_rules(
        write("group/house.toml", 'extends = "base.toml"\n[seven-card]\nmax-bets = 5')
    )
    assert (house.name, house.currency) == ("house", "EUR")
    assert (house.seven_card.max_bets, house.five_card.max_bets) == (5, 4)
    assert house.seven_card.open_pair_big_bet
    assert [house.caribbean.pays[hand] for hand in (Category.FLUSH, Category.STRAIGHT)] == [6, 4]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[seven-card]\nmax-bet = 5", "Unknown key “seven-card.max-bet”. Did you mean “max-bets”"),
        ("[seven_card]\nmax-bets = 5", "Did you mean “seven-card”"),
        ("[five-card]\nshort-deck = 'roberts'", "Unknown key “five-card.short-deck”. It belongs"),
        ("[caribbean.pays]\nroyal = 5", "caribbean.pays.royal”. Did you mean “royal-flush”"),
        ("[caribbean.pays]\nflush = -5", "caribbean.pays.flush”: Give a whole number from 0"),
        ("[caribbean.jackpot]\nflush = '150%'", "a share of the meter"),
        ("[caribbean]\nside-bet = 0.001", "two decimals at most"),
        ("[caribbean]\nmax-payout = nan", "out of range"),
        ("[caribbean]\nmin-ante = 10\nmax-ante = 5", "is above"),
        ("[five-card]\nmax-players = 10", "from 2 to 9"),
        ("[seven-card]\nmax-players = 9", "from 2 to 8"),
        ("[seven-card]\nmax-bets = true", 'Or write "unlimited"'),
        ("[seven-card]\nmuck = 'yes'", 'must be one of: "never", "allowed", "unless-all-in"'),
        ("[seven-card]\nfold-without-bet = 'no'", "true or false"),
        ("seven-card = 4", "“seven-card” has the wrong kind"),
        ("currency = 'euro'", "three capital letters"),
        ("extends = 'robert'", "Did you mean “roberts”"),
        ("extends = 'house.toml'", "circle"),
    ],
)
def test_a_fault_in_a_house_file_names_the_file_and_the_key(write, text, complaint):
    path = write("house.toml", text)
    with pytest.raises(InputError, match=complaint) as error:
        load_rules(path)
    assert error.value.place == str(path)
