"""A skill's digest changes with its rules, and with nothing else."""

import pytest

from stud import load_rules
from stud.editions.skills import lapsed_digests, skill_digests, skills_ever_changed

HOUSE = """games = ["caribbean", "seven-card", "razz"]
[caribbean.side-bets.b]
stake = 1
pays.flush = 5
[[tables]]
game = "seven-card"
small-bet = 4
big-bet = 8
rake = "5%"
"""
TABLE = '[[tables]]\ngame = "seven-card"\nsmall-bet = {}\nbig-bet = 20\nante = 1\nrake = "{}%"'


@pytest.mark.parametrize(
    ("change", "game", "lapsing"),
    [
        ("caribbean.pays.flush = 6", "caribbean", "pay mistakes deal"),
        ("caribbean.jackpot.flush = 60", "caribbean", "jackpot mistakes deal"),
        ("caribbean.side-bets.b.pays.flush = 6", "caribbean", "side-bets mistakes deal"),
        ("caribbean.max-ante = 100", "caribbean", "procedure deal"),
        ('caribbean.rulings = "practice"', "caribbean", "irregularities deal"),
        ('clauses."irregular.late-bet".ruling = "No."', "caribbean", "irregularities deal"),
        ("seven-card.max-bets = 5", "seven-card", "betting mistakes deal"),
        ('seven-card.equal-boards = "suit"', "seven-card", "first-to-act mistakes deal"),
        ('razz.odd-chip-low = "first-seat"', "razz", "odd-chip deal"),
        (TABLE.format(10, 10), "seven-card", "take-the-rake deal"),
        (TABLE.format(10, 5), "", ""),
        ('caribbean.side-bets.b.name = "Bonus"', "", ""),
        ('clauses."caribbean.pay-table".note = "Count twice."', "", ""),
        ('clauses."house.a" = { title = "A", text = "B" }', "", ""),
        ('edition = "2"\ncurrency = "EUR"\nexam.minutes = 9\ncaribbean.max-hands = 2', "", ""),
    ],
)
def test_which_skills_a_change_touches(write, change, game, lapsing):
    before = skill_digests(load_rules(write("jan.toml", HOUSE)))
    book = load_rules(write("feb.toml", f'extends = "jan.toml"\nreplaces = "jan.toml"\n{change}'))
    touched = {skill for skill, now in skill_digests(book).items() if before[skill] != now}
    assert touched == {f"{game}/{lesson}" for lesson in lapsing.split()}
    assert skills_ever_changed(book) == touched


def test_a_change_two_editions_ago_still_shows(write):
    write("jan.toml", "")
    write("feb.toml", 'replaces = "jan.toml"\ncaribbean.pays.flush = 6')
    march = load_rules(write("mar.toml", 'extends = "feb.toml"\nreplaces = "feb.toml"'))
    assert "caribbean/pay" in skills_ever_changed(march)


@pytest.mark.parametrize(
    ("carried", "ever_changed", "lapsed"),
    [
        ([None, "abcd1234", "abcd"], False, set()),
        ([None, "abcd1234"], True, {None}),
        ([None, "abcd1234", "ffff0000"], False, {None, "ffff0000"}),
        (["ffff"], True, {"ffff"}),
    ],
)
def test_which_answers_lapse(carried, ever_changed, lapsed):
    assert lapsed_digests(carried, "abcd1234", ever_changed) == lapsed
