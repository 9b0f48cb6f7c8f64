"""House files: what they may hold, and what is said of a fault."""

import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from stud import InputError, load_rules
from stud.i18n.language import Language, languages
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.settings import differences
from stud.spec.starter import json_schema, starter

SAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "house.toml"
TABLE = '[[tables]]\ngame = "seven-card"\nsmall-bet = 4\nbig-bet = 8\n'
NO_LIMIT = '[[tables]]\ngame = "seven-card"\nno-limit = true\n'
RAZZ = '[[tables]]\ngame = "razz"\n'
RAKED = TABLE + 'rake = "5%"\nshort-handed-caps = '
ON_MISDEAL = '[clauses."irregular.misdeal"]\n'

# Faults that an editor can see from the schema alone.
MISSHAPEN = [
    ("[caribbean.pays]\nflush = -1", "“caribbean.pays.flush”: Give a whole number from 0"),
    ("[seven-card]\nmax-players = 10", "“seven-card.max-players”: .* from 2 to 8"),
    ("[caribbean.jackpot]\nflush = 'half'", "“caribbean.jackpot.flush”: Give a sum"),
    ("[tables]\ngame = 'five-card'", "“tables” must be a list"),
    ("[caribbean]\ncurrency = 'EUR'", "belongs under another heading"),
    ("[stud]\nmax-bet = 3", "“stud.max-bet”.*Did you mean “max-bets”"),
    ("[stud]\nmuck = 'no'", "“stud.muck” must be one of"),
    ("stud = 3", "“stud”"),
    ("[razz]\nhigh-card-brings-in = true", "“razz.high-card-brings-in”"),
    (RAZZ + "spread = [1, 5, 10]", "“tables.1.spread”: Give the least bet and the most"),
    (RAZZ + "spread = '1-5'", "“tables.1.spread” must be a list"),
    (RAKED + "[{ players = 3 }]", "“tables.1.short-handed-caps.1.cap” is missing"),
    ("gmaes = []", "Did you mean “games”"),
    ("games = ['omaha']", "“games.1” must be one of"),
    (TABLE + "bringin = 1", "“tables.1.bringin”.*Did you mean “bring-in”"),
    (TABLE + "ante = -1", "“tables.1.ante”: Give a sum"),
    (TABLE + "rake = 5", "“tables.1.rake”: Give a share"),
    ("[[tables]]\nsmall-bet = 4", "“tables.1.game” is missing"),
    ('[clauses."irregular.misdael"]\nnote = "x"', "Did you mean “irregular.misdeal”"),
    (ON_MISDEAL + "notes = 'x'", "Did you mean “note”"),
    (ON_MISDEAL + "note = 5", "“clauses.irregular.misdeal.note”: Give a text"),
]
IMPOSSIBLE = [
    (TABLE + TABLE + "bring-in = 5", "“tables.2.bring-in”: .*small bet"),
    (TABLE.replace("8", "2"), "“tables.1.big-bet”: "),
    (TABLE.replace("big-bet = 8", ""), "“tables.1.big-bet” is missing"),
    (TABLE + "chip = 5", "“tables.1.chip”: An amount of 4 cannot"),
    (TABLE + "rake-cap = 3", "“tables.1.rake” is missing"),
    (TABLE.replace("seven", "five"), "“tables.1.ante”: "),
    (TABLE + "no-limit = true", "“tables.1.big-bet”: A table has one betting structure"),
    (NO_LIMIT, "“tables.1.ante”: "),
    (NO_LIMIT + "ante = 1\npot-limit = true", "“tables.1.pot-limit”: .* not go with “no-limit”"),
    (TABLE + "round-pot-to = 5", "“tables.1.round-pot-to”: A table has one betting structure"),
    (TABLE + "spread = [1, 5]", "does not go with “spread”"),
    (RAZZ + "spread = [5, 1]", "“tables.1.spread”: The least bet"),
    (RAZZ + "spread = [1, 5]\nbring-in = 6", "“tables.1.bring-in”: .*top of the spread"),
    (RAZZ + "pot-limit = true", "“tables.1.ante”: "),
    (TABLE + "jackpot-drop-from = 20", "“tables.1.jackpot-drop” is missing"),
    (TABLE + "short-handed-caps = [{ players = 3, cap = 1 }]", "“tables.1.rake” is missing"),
    (RAKED + "[{ players = 3, cap = 1 }, { players = 3, cap = 2 }]", "only one cap for each"),
    ("[stud]\nmax-players = 9", "“seven-card.max-players”: .* from 2 to 8"),
    (TABLE * 13, "at most 12"),
    ("games = []", "at least one game"),
    ("games = ['caribbean']\n" + TABLE, "“tables.1.game”: This game is not among"),
    ("extends = 'house.toml'", "“extends” goes round in a circle"),
    ("logo = 'none.png'", "“logo”: There is no such file"),
    ("logo = 'house.toml'", "“logo”: A logo must be"),
    (ON_MISDEAL + "ruling.russian = 'x'", "“russian” is not the code of a language"),
    (ON_MISDEAL + "ruling = ' '", "Give a text"),
    ('[clauses."betting.cap"]\nruling = "Six."', "Only an error in the floor guide"),
    ("[caribbean]\nmax-ante = 10.000", "two decimals at most"),
]


def schema_faults(text):
    return list(Draft202012Validator(json_schema()).iter_errors(tomllib.loads(text)))


@pytest.mark.parametrize(("text", "complaint"), MISSHAPEN + IMPOSSIBLE)
def test_a_fault_names_the_file_the_key_and_the_reason(write, text, complaint):
    path = write("house.toml", text)
    with pytest.raises(InputError) as error:
        load_rules(path)
    assert re.search(complaint, Language("en").say(error.value.message))
    assert error.value.place == str(path)


@pytest.mark.parametrize("text", [text for text, _ in MISSHAPEN])
def test_the_schema_refuses_what_is_misshapen(text):
    assert schema_faults(text)


def test_the_published_schema_is_current_and_takes_the_sample(run):
    Draft202012Validator.check_schema(json_schema())
    published = SAMPLE.parents[2] / "spec" / "house.schema.json"
    assert published.read_text(encoding="utf-8") == run("rules", "schema").out
    for sample in (SAMPLE, SAMPLE.with_name("house-2027-02.toml")):
        assert schema_faults(sample.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.code)
def test_the_starter_changes_nothing_and_every_line_of_it_can_be_switched_on(write, language):
    base = load_rules("wsop-live-2024")
    text = starter(base, base.id, language, "my house.toml")
    assert differences(base, load_rules(write("house.toml", text))) == []
    write("logo.png", "\x89PNG", "latin-1")
    write("house-2027-01.toml", "")
    live = re.sub("^# ", "", text, flags=re.MULTILINE)
    changed = [d.option for d in differences(base, load_rules(write("house.toml", live)))]
    assert changed == [
        "clauses.irregular.misdeal.note",
        "clauses.house.phones.title",
        "clauses.house.phones.text",
        "card-note",
        "tables",
    ]
    assert schema_faults(live) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_notepads_ways_of_saving_make_no_difference(write, encoding):
    text = SAMPLE.read_text(encoding="utf-8")
    write("logo.svg", SAMPLE.with_name("logo.svg").read_text(encoding="utf-8"))
    saved = load_rules(write("house.toml", text.replace("\n", "\r\n"), encoding))
    assert differences(saved, load_rules(SAMPLE)) == []
    assert saved.logo == load_rules(SAMPLE).logo


def test_a_table_gets_the_usual_ante_and_bring_in_and_the_largest_chip_that_fits(write):
    book = load_rules(write("house.toml", TABLE + TABLE.replace("4", "3") + NO_LIMIT + "ante = 2"))
    found = [
        (t.table.chip, t.table.ante, t.table.bring_in, t.structure == "no-limit")
        for t in book.tables
    ]
    assert found == [(1, 1, 2, False), (0.25, 3, 6, False), (1, 2, 4, True)]


def test_a_table_may_have_a_spread_caps_for_few_players_and_a_drop(write):
    text = RAZZ + (
        'spread = [1, 5]\nrake = "10%"\nrake-cap = 4\njackpot-drop = 0.50\njackpot-drop-from = 10\n'
        "short-handed-caps = [{ players = 5, cap = 2 }, { players = 3, cap = 0 }]"
    )
    (listed,) = load_rules(write("house.toml", text)).tables
    table, rake = listed.table, listed.table.rake
    assert (table.chip, table.spread, table.ante, table.bring_in) == (0.5, (2, 10), 0, 2)
    assert [rake.cap_for(players) for players in range(2, 8)] == [0, 0, 4, 4, 8, 8]
    assert (rake.drop, rake.drop_from) == (1, 20)


def test_options_under_stud_reach_each_game_that_has_them_and_sets_no_other(write):
    text = "[stud]\nmax-bets = 3\nodd-chip-low = 'first-seat'\n[razz]\nmax-bets = 6"
    found = differences(load_rules(), load_rules(write("house.toml", text)))
    assert {(d.game, d.option, d.b) for d in found} == {
        *((game, "max-bets", 3) for game in ("seven-card", "five-card", "stud-8")),
        ("razz", "max-bets", 6),
        *((game, "odd-chip-low", "first-seat") for game in ("razz", "stud-8")),
    }


def test_a_house_that_extends_another_inherits_its_tables_words_and_logo(write):
    text = f"extends = '{SAMPLE}'\n[clauses.irregular.misdeal]\nnote.pt-PT = 'Registe.'"
    book = load_rules(write("branch.toml", text))
    assert (book.logo, book.tables) == (load_rules(SAMPLE).logo, load_rules(SAMPLE).tables)
    note = applicable_clauses(book, "five-card")["irregular.misdeal"].note
    said = {code: note.nearest(code)[:7] for code in ("pt_PT", "pt_BR", "pt_AO", "es")}
    assert said == {"pt_PT": "Registe", "pt_BR": "Anote t", "pt_AO": "Anote t", "es": "Write e"}


def test_only_a_real_change_is_a_departure(write):
    text = "extends = 'roberts'\n[seven-card]\nmax-bets = 4\nmuck = 'never'"
    rules = applicable_clauses(load_rules(write("house.toml", text)), "seven-card")
    assert [id for id, rule in rules.items() if rule.house] == ["showdown.muck"]
    assert rules["betting.cap"].basis.source == "roberts"


def test_a_house_file_of_the_first_format_still_opens(write):
    text = 'name = "Aurora"\nsummary = ""\ncurrency = "BRL"\n[caribbean.jackpot]\nflush = "2,5 %"'
    book = load_rules(write("house.toml", text))
    assert (book.name, book.summary, len(book.games)) == ("Aurora", None, 5)


LIVE = SAMPLE.with_name("live-house.toml")
BET = "[caribbean.side-bets.pairs]\n"
PAYS = "\npays.pair = 1"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[caribbean]\nseats = 8", "“caribbean.seats”: .* from 1 to 7"),
        ("[caribbean]\nexchange = { fees = [] }", "“caribbean.exchange.fees”: Give one to five"),
        ("[caribbean]\nexchange = { fees = [1], when = 'later' }", "“caribbean.exchange.when”"),
        ("[caribbean]\nexchange = true", "“caribbean.exchange”"),
        ("[caribbean]\nenvy.pair = 5", "“caribbean.envy.pair”: This hand wins nothing"),
        (BET + "stake = 1", "“caribbean.side-bets.pairs.pays” is missing"),
        (BET + PAYS, "“caribbean.side-bets.pairs.stake” is missing"),
        (BET + "stake = 1\nmost = 5" + PAYS, "either “stake”, or “least”"),
        (BET + "least = 5\nmost = 1" + PAYS, "least”: It is above “most”"),
        (BET + "least = 1\nprizes.flush = 50", "needs a fixed stake"),
        (BET + "stake = 1\nprizes.pair = 5" + PAYS, "prizes.pair”: It is under “pays” too"),
        (BET + "stake = 1\nlost-if = ['fold']" + PAYS, "lost-if.1” must be one of"),
        (BET + "stake = 1\npays.flsh = 1", "Did you mean “flush”"),
        (BET.replace("pairs", "jackpot") + "stake = 1" + PAYS, "is not “jackpot”"),
        ("[[tables]]\ngame = 'caribbean'\nsmall-bet = 4", "“tables.1.small-bet”: .*no such key"),
        (TABLE + "min-ante = 4", "“tables.1.min-ante”: .*no such key"),
        (TABLE + "[[tables]]\ngame = 'caribbean'\nmin-ante = 9\nmax-ante = 5", "tables.2.min-ante"),
        ("chips = [5, 5]", "“chips”: Give from 1 to 12 different"),
    ],
)
def test_a_fault_in_a_caribbean_house_names_its_key(write, text, complaint):
    test_a_fault_names_the_file_the_key_and_the_reason(write, text, complaint)


def test_the_live_sample_fits_the_schema_and_each_table_has_its_own_limits():
    assert schema_faults(LIVE.read_text(encoding="utf-8")) == []
    rules = [table.rules for table in load_rules(LIVE).caribbean_tables]
    found = [(r.live, r.max_hands, r.min_ante, r.max_ante, r.max_payout) for r in rules]
    assert found == [(True, 7, 500, 10_000, None), (True, 7, 2_500, 20_000, 2_000_000)]


def test_the_french_bonus_costs_a_fifth_of_each_tables_least_ante_and_can_be_dropped(write):
    text = "extends = 'france-2007'\n[[tables]]\ngame = 'caribbean'\nmin-ante = 2\n[caribbean]\n"
    (table,) = load_rules(write("house.toml", text)).caribbean_tables
    assert (table.rules.side_bets["bonus"].least, table.rules.side_bets["bonus"].most) == (40, 40)
    without = text + "side-bets.bonus = 'none'"
    assert load_rules(write("house.toml", without)).caribbean.side_bets == {}
    assert schema_faults(without) == []
