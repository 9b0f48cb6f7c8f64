"""Spread limit, pot limit, and what a house takes at its tables."""
# One case a line.
# ruff: noqa: E501

import tomllib

import pytest

from tests.audit.samples import PHH, STARS, TILT, changed

EIGHT_DEALT = [
    f"d dh p{n} ????{card}"
    for n, card in enumerate(["2c", "9d", "9h", "9s", "Tc", "Td", "Th", "Ts"], 1)
]
JACKPOT = changed(TILT.replace("$33", "$32"), "Rake $1.50", "Rake $1.50 | Jackpot $1")
TABLE = "small-bet = 4\nbig-bet = 8\nante = 1\nbring-in = 2\n"  # that of PHH, whose pot is 69
ROOM_TABLE = 'small-bet = 2\nbig-bet = 4\nante = 0.5\nbring-in = 1\nrake = "5%"\nrake-cap = 1.5\n'


@pytest.fixture
def audit(run, write):
    def audit(text, *options, tables=()):
        listed = "".join(f'[[tables]]\ngame = "seven-card"\n{table}\n' for table in tables)
        house = write("house.toml", f'extends = "online"\n{listed}')
        (finding,) = run("audit", write("hand", text), "--rules", house, "--json", *options).json
        return finding

    return audit


def raised(variant, ante, bring_in, wagers, more=""):
    """Eight players. After the bring-in, each of `wagers` is made in turn, and the rest fold."""
    actions = [*EIGHT_DEALT, "p1 pb", *(f"p{n} cbr {to}" for n, to in enumerate(wagers, 2))]
    actions += [f"p{n % 8 + 1} f" for n in range(len(wagers) + 1, len(wagers) + 8)]
    head = f"variant = '{variant}'\nantes = {[ante] * 8}\nbring_in = {bring_in}\n"
    return f"{head}starting_stacks = {[10_000] * 8}\nactions = {actions}\n{more}\n"


@pytest.mark.parametrize(
    ("wagers", "clause"),
    [
        ([300], None),
        ([299], "betting.pot-limit-raise"),
        ([1250], None),  # a call of 150, and then the 1,100 in the pot
        ([1251], "betting.pot-limit"),
        ([650, 2900], None),
        ([650, 2901], "betting.pot-limit"),
    ],
)
def test_pot_limit(audit, wagers, clause):
    finding = audit(raised("P7S", 100, 150, wagers))
    assert (finding["verdict"], finding["clause"]) == ("violation" if clause else "ok", clause)


def test_the_pot_is_rounded_as_the_record_the_user_or_the_house_says(audit):
    plain, own = (raised("P7S", 100, 150, [1650], more) for more in ("", "_round_pot_to = 500"))
    table = "pot-limit = true\nante = 100\nbring-in = 150\n"
    assert audit(plain)["clause"] == audit(plain, tables=[table])["clause"] == "betting.pot-limit"
    assert audit(own)["verdict"] == audit(plain, "--round-pot-to", 500)["verdict"] == "ok"
    assert audit(plain, tables=[f"{table}round-pot-to = 500"])["verdict"] == "ok"
    assert audit(plain, tables=[f"{table}round-pot-to = 400"])["clause"] == "betting.pot-limit"
    assert audit(own, tables=[table])["clause"] == "betting.pot-rounding"
    no_limit = table.replace("pot-limit", "no-limit")
    assert "lists no table" in audit(own, tables=[no_limit])["unchecked"]


@pytest.mark.parametrize(
    ("wagers", "clause"),
    [([6, 11], None), ([7], "betting.spread-limit"), ([4, 6], "betting.spread-raise")],
)
def test_spread_limit(audit, wagers, clause):
    finding = audit(raised("S7S", 0, 1, wagers, "_spread = [1, 5]"))
    assert (finding["verdict"], finding["clause"]) == ("violation" if clause else "ok", clause)


@pytest.mark.parametrize(
    ("table", "clause", "unlisted"),
    [
        ("spread = [1, 5]", None, False),
        ("spread = [1, 5]\nante = 1", "ante.everyone", False),
        ("spread = [1, 5]\nbring-in = 2", "bring-in.amount", False),
        ("spread = [1, 4]", None, True),
        ("small-bet = 1\nbig-bet = 5\nante = 1\nbring-in = 1", None, True),
    ],
)
def test_a_spread_is_held_to_the_houses_table(audit, table, clause, unlisted):
    finding = audit(raised("S7S", 0, 1, [6], "_spread = [1, 5]"), tables=[table])
    assert finding["clause"] == clause
    assert ("lists no table" in (finding["unchecked"] or "")) == unlisted


@pytest.mark.parametrize(
    ("more", "complaint"),
    [("", "“_spread” is missing"), ("_spread = [5]", "the least bet"), ("spread = [1, 5]", "“_spread”?")],
)  # fmt: skip
def test_a_spread_must_be_given(audit, more, complaint):
    assert complaint in audit(raised("S7S", 0, 1, [6], more))["cause"]


@pytest.mark.parametrize(
    "text",
    [
        raised("S7S/8", 0, 1, [6], "_spread = [1, 5]\n_jackpot_drop = 1"),
        raised("P7S", 100, 150, [1650], "_round_pot_to = 500"),
    ],
    ids=["spread", "pot"],
)
def test_a_copy_and_a_scenario_keep_the_table(run, write, tmp_path, text):
    copies, feature = tmp_path / "copies", tmp_path / "a.feature"
    assert (
        run("audit", write("a.phh", text), "--to-phh", copies, "--to-feature", feature).status == 0
    )
    (copy,) = copies.iterdir()
    assert tomllib.loads(text).items() <= tomllib.loads(copy.read_text()).items()
    assert run("check", feature, "--json").json[0]["passed"] == 1


def test_a_room_need_not_show_the_bring_in_of_a_pot_limit_table(audit):
    lines = TILT[: TILT.index("rook is low")].replace("Limit", "Pot Limit").replace("0.50", "0.10")
    lines = changed(lines, "$1.50", "$0.30") + "rook bets $0.25\nwren folds\nlark folds\n"
    assert audit(lines)["verdict"] == "incomplete"
    assert audit(changed(lines, "bets $0.25", "bets $0.31"))["clause"] == "betting.pot-limit"


RAKE = 'rake = "10%"\nrake-cap = 5\n'
SHORT = RAKE + "short-handed-caps = [{ players = 3, cap = 2 }]"
DROP = RAKE + "jackpot-drop = 1\njackpot-drop-from = "


@pytest.mark.parametrize(
    ("terms", "taken", "clause"),
    [
        ([SHORT], 2, None),
        ([SHORT], 5, "pot.short-handed-rake"),
        ([SHORT], 3, "pot.rake"),
        ([SHORT.replace("= 3", "= 2")], 5, None),  # three were dealt in, though two are left
        ([SHORT.replace("= 3", "= 2")], 2, "pot.rake"),
        ([DROP + "69"], 6, None),
        ([DROP + "69"], 5, "pot.jackpot-drop"),
        ([DROP + "70"], 5, None),
        ([DROP + "70"], 6, "pot.jackpot-drop"),
        (["jackpot-drop = 1"], 1, None),
        (["jackpot-drop = 1"], 0, "pot.jackpot-drop"),
        ([RAKE, SHORT], 2, None),
        ([RAKE, SHORT], 5, None),
        ([RAKE, SHORT], 4, "pot.rake"),
    ],
)
@pytest.mark.parametrize("as_winnings", [False, True])
def test_what_the_house_took_is_held_to_its_table(audit, terms, taken, clause, as_winnings):
    results = f"winnings = [{69 - taken}, 0, 0]"
    if not as_winnings:
        results = f"finishing_stacks = [{136 - taken}, 67, 97]"
    text = changed(PHH, "finishing_stacks = [136, 67, 97]", results)
    finding = audit(text, tables=[TABLE + each for each in terms])
    assert (finding["verdict"], finding["clause"]) == ("violation" if clause else "ok", clause)


def test_a_drop_may_be_given_on_the_command_line(audit, run):
    text, drop = changed(PHH, "[136,", "[135,"), ("--jackpot-drop", 1, "--jackpot-drop-from")
    assert audit(text, *drop, 69)["verdict"] == "ok"
    assert audit(text, *drop, 70)["clause"] == "pot.jackpot-drop"
    assert "Give --jackpot-drop with" in run("audit", "a.phh", *drop[2:], 5).complaint


@pytest.mark.parametrize(
    ("text", "table", "clause"),
    [
        (JACKPOT, None, None),
        (changed(JACKPOT, "Jackpot $1", "Jackpot $1 | Bingo $0 | Tax $0.00"), None, None),
        (changed(TILT, "Rake $1.50", "Rake $1.50 | Jackpot $0"), None, None),
        (changed(STARS.replace("$32.50", "$31.50"), "Rake $1.50", "Rake $1.50 | Jackpot $1"), None, None),
        (JACKPOT, "jackpot-drop = 1", None),
        (TILT.replace("$33", "$32"), "jackpot-drop = 1", None),
        (JACKPOT, "jackpot-drop = 2", "pot.jackpot-drop"),
        (JACKPOT, "jackpot-drop = 1\njackpot-drop-from = 35", "pot.jackpot-drop"),
        (JACKPOT, "", "pot.jackpot-drop"),
        (TILT, "jackpot-drop = 1", "pot.jackpot-drop"),
        (JACKPOT.replace("$32", "$33"), None, "pot.jackpot-drop"),
        (changed(JACKPOT.replace("$32", "$23"), "Jackpot $1", "Jackpot $10"), None, "pot.jackpot-drop"),
        (changed(JACKPOT, "wren wins", "lark wins"), None, "pot.uncontested"),
        (JACKPOT.replace("$32", "$31.50"), None, "pot.uncontested"),
    ],
    ids=range(14),
)  # fmt: skip
def test_a_rooms_jackpot_line_is_part_of_the_sums(audit, text, table, clause):
    finding = audit(text, tables=[] if table is None else [ROOM_TABLE + table])
    assert (finding["verdict"], finding["clause"]) == ("violation" if clause else "ok", clause)
    assert "not checked in full" not in (finding["unchecked"] or "")


def test_a_drop_that_nobody_posted_is_named_and_survives_a_copy(audit, tmp_path):
    note = "jackpot drop of 1 was not checked"
    assert note in audit(JACKPOT, "--to-phh", tmp_path / "copies")["unchecked"]
    assert note not in audit(JACKPOT, "--jackpot-drop", 1)["unchecked"]
    (copy,) = (tmp_path / "copies").iterdir()
    assert audit(copy.read_text())["finishing_stacks"] == ["65.5", "29", "28.5"]


@pytest.mark.parametrize(("end", "verdict"), [(135, "incomplete"), (136, "violation")])
def test_the_drop_is_due_even_if_the_winner_is_not_known(audit, end, verdict):
    text = changed(PHH, '  "p2 sm Kh8sKdQc6h3d5c",\n', "", "[136,", f"[{end},")
    assert audit(text, "--jackpot-drop", 1)["verdict"] == verdict
