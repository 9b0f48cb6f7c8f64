import pytest

HOUSE = """
name = "Casino \\u001b[31mAurora"
[seven-card]
max-bets = 5
muck = "never"
[caribbean]
pays.royal-flush = 200
jackpot.straight = "2.5%"
"""


def test_diff_gives_each_option_that_differs(run, write):
    house = write("house.toml", HOUSE)
    expected = [
        {"game": "caribbean", "option": "pays.royal-flush", "a": 100, "b": 200},
        {"game": "caribbean", "option": "jackpot.straight", "a": "none", "b": "2.5%"},
        {"game": "seven-card", "option": "max-bets", "a": 4, "b": 5},
    ]
    assert run("rules", "diff", "as-written", house, "--json").json == [expected]
    assert run("rules", "diff", house, "--json", "--lang", "ru").json == [expected]
    assert "seven-card.max-bets: 4 → 5" in run("rules", "diff", house).out
    assert "do not differ" in run("rules", "diff", "online", "online").out


def test_list_and_show_take_built_in_books_and_files_alike(run, write):
    house = write("house.toml", HOUSE)
    (listed,) = run("rules", "list", house, "--json").json
    assert [(book["id"], book["extends"]) for book in listed][::6] == [
        ("as-written", None),
        (str(house), "as-written"),
    ]
    shown = run("rules", "show", "--rules", house).out
    assert "* seven-card.max-bets = 5" in shown
    assert '  seven-card.muck = "never"' in shown
    assert "\x1b" not in shown
    (live,) = run("rules", "show", "wsop-live-2024", "--json").json
    assert {"game": "five-card", "option": "max-bets", "value": 5, "changed": True} in live[
        "settings"
    ]


def test_init_writes_a_file_that_extends_the_chosen_book_and_overwrites_nothing(
    run, write, tmp_path
):
    chain, path = write("group/chain.toml", HOUSE), tmp_path / "room.toml"
    assert run("rules", "init", path, "--rules", chain, "--lang", "ru").status == 0
    text = path.read_text(encoding="utf-8")
    assert 'extends = "group/chain.toml"' in text
    assert "# max-bets = 5" in text
    assert run("rules", "diff", path, "--json").json == [[]]
    assert "never overwritten" in run("rules", "init", path).complaint
    assert path.read_text(encoding="utf-8") == text


def test_the_book_to_compare_may_be_given_as_to_any_command(run):
    assert run("rules", "diff", "--rules", "roberts").out == run("rules", "diff", "roberts").out


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("", "ACTION is missing"),
        ("dif a b", "Did you mean “diff”"),
        ("diff", "stud rules diff [A] B"),
        ("show roberts online", "stud rules show"),
        ("show robert", "Did you mean “roberts”"),
        ("init no/such/folder/house.toml", "no such file or folder"),
    ],
)
def test_bad_arguments_are_refused(run, words, complaint):
    assert complaint in run("rules", *words.split()).complaint
