"""A house file's edition, its digest, and the house's own clauses."""

import json
from datetime import date

import pytest

from stud import InputError, load_rules
from stud.i18n.language import Language
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.edition import edition_id, edition_line, has_changes, rules_digest

JANUARY = 'edition = "2027-01"\neffective = 2027-01-01\n'
FEBRUARY = 'edition = "2027-02"\neffective = 2027-02-01\nreplaces = "jan.toml"\n'
PHONES = '[clauses."house.phones"]\n'
WORDED = PHONES + 'title = "Phones"\ntext = "Dealt out."\n'
TABLE = '[[tables]]\ngame = "seven-card"\nsmall-bet = 4\nbig-bet = 8\n'
SPREAD = '[[tables]]\ngame = "razz"\nspread = [1, 5]\n'
BET = "[caribbean.side-bets.b]\nstake = 1\n"
ON_MISDEAL = '[clauses."irregular.misdeal"]\n'


def test_the_line_has_the_edition_its_date_what_it_replaces_and_the_digest(write):
    write("jan.toml", JANUARY)
    book = load_rules(write("feb.toml", FEBRUARY))
    assert Language("en").say(edition_line(book)) == (
        "Edition 2027-02 · In force from February 1, 2027 · Replaces 2027-01 · "
        f"Rules digest {rules_digest(book)}."
    )
    assert not has_changes(book)


def test_an_edition_is_not_inherited(write):
    write("jan.toml", JANUARY)
    write("feb.toml", FEBRUARY)
    salon = load_rules(write("salon.toml", 'extends = "feb.toml"'))
    assert (salon.file.edition, salon.file.effective, salon.earlier) == (None, None, ())


def test_each_edition_is_found_from_the_folder_of_the_one_after_it(write, tmp_path):
    (tmp_path / "old").mkdir()
    write("old/jan.toml", JANUARY)
    write("old/feb.toml", FEBRUARY)
    book = load_rules(write("mar.toml", "edition = 3\nreplaces = 'old\\feb.toml'"))
    assert [each.file.edition for each in (book, *book.earlier)] == ["3", "2027-02", "2027-01"]
    assert {path.name for path in book.paths} == {"mar.toml", "feb.toml", "jan.toml"}


@pytest.mark.parametrize("written", ["2027-02-01", '"2027-02-01"', "2027-02-01T06:00:00"])
def test_a_date_is_read_as_it_is_usually_typed(write, written):
    book = load_rules(write("house.toml", f"effective = {written}"))
    assert book.file.effective == date(2027, 2, 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('replaces = "gone.toml"', "“replaces”: There is no file “gone.toml”"),
        ('replaces = ""', "“replaces”: There is no file"),
        ('replaces = "feb.toml"', "“replaces”: “feb.toml” is this edition"),
        (FEBRUARY.replace("2027-02-01", "2026-12-31"), "“effective”: It is before .*jan.toml"),
        (FEBRUARY.replace('"2027-02"', '"2027-01"'), "“edition”: .*jan.toml.* the same name"),
        ('effective = "01/02/2027"', "“effective”: Give the year, the month and the day"),
        ('effective = "2027-02-30"', "“effective”: Give the year"),
        ('edition = " "', "“edition”: Give a name"),
        (PHONES + 'title = "Phones"', "“clauses.house.phones.text” is missing"),
        (PHONES + 'text = "Dealt out."', "“clauses.house.phones.title” is missing"),
        (WORDED.replace("Dealt out.", ""), "“clauses.house.phones.text”: Give a text"),
        (WORDED + 'games = ["omaha"]', "“clauses.house.phones.games.1” must be one of"),
        (WORDED + "games = []", "“clauses.house.phones.games”: Name at least one"),
        ('games = ["razz"]\n' + WORDED + 'games = ["stud-8"]', "“stud-8” is not among"),
        (WORDED + 'ruling = "No."', "“clauses.house.phones.ruling”: .* in “text”"),
        (WORDED.replace("house.phones", "house.a b"), "“clauses.house.a b”: After “house.”"),
        (WORDED.replace("house.phones", "my.phones"), "its id begins with “house.”"),
        (ON_MISDEAL + 'text = "No."', "“clauses.irregular.misdeal.text”: Only a rule of"),
    ],
)
def test_a_fault_is_named_with_its_file_and_key(write, text, said):
    write("jan.toml", JANUARY)
    with pytest.raises(InputError, match=rf"feb\.toml: .*{said}"):
        load_rules(write("feb.toml", text))


def test_a_loop_through_two_files_is_blamed_on_the_one_that_closes_it(write):
    write("jan.toml", 'replaces = "feb.toml"')
    with pytest.raises(
        InputError, match=r"jan\.toml: “replaces”: “feb.toml” is this edition, or a"
    ):
        load_rules(write("feb.toml", 'replaces = "jan.toml"'))


def test_an_edition_cannot_leave_one_language_with_the_old_ruling(write):
    write("jan.toml", ON_MISDEAL + 'ruling.en = "Deal again."\nruling.ru = "Пересдайте."')
    start = f'extends = "jan.toml"\n{FEBRUARY}{ON_MISDEAL}'
    with pytest.raises(InputError, match=r"“clauses.irregular.misdeal.ruling.ru”: .*give this one"):
        load_rules(write("feb.toml", start + 'ruling.en = "Play on."'))
    assert has_changes(load_rules(write("feb.toml", start + 'ruling.es = "Reparte de nuevo."')))


def test_an_own_clause_is_in_its_games_and_can_be_taken_away(write):
    text = PHONES + 'title = "Phones"\ntext.en = "No {phones}."\ntext.ru = "Без телефонов."\n'
    book = load_rules(write("jan.toml", text + 'games = ["razz"]'))
    rule = applicable_clauses(book, "razz")["house.phones"]
    said = [Language(code).say(rule.text) for code in ("en", "ru", "es")]
    assert said == ["No {phones}.", "Без телефонов.", "No {phones}."]
    assert (rule.is_own, rule.house) == (True, book)
    assert "house.phones" not in applicable_clauses(book, "seven-card")
    later = load_rules(write("feb.toml", 'extends = "jan.toml"\nclauses."house.phones" = "none"'))
    assert "house.phones" not in applicable_clauses(later, "razz")


def test_every_difference_in_the_rules_gives_another_digest(write):
    houses = [
        "", "caribbean.pays.flush = 6", "caribbean.pays.flush = 7", "caribbean.jackpot.flush = 51",
        'currency = "EUR"', 'games = ["razz"]', "razz.max-bets = 5", "stud-8.max-bets = 5",
        TABLE, TABLE + "ante = 0.50", TABLE + 'rake = "5%"', TABLE + 'name = "Salon"', TABLE * 2,
        BET + "pays.flush = 5", BET + "pays.flush = 6",
        BET + 'pays.flush = 5\nlost-if = ["folded"]',
        ON_MISDEAL + 'note = "A"', ON_MISDEAL + 'note = "B"', ON_MISDEAL + 'ruling = "A"',
        WORDED, WORDED + 'games = ["razz"]', WORDED.replace("out", "in"), 'card-note = "A"',
    ]  # fmt: skip
    digests = {rules_digest(load_rules(write("house.toml", text))) for text in houses}
    assert len(digests) == len(houses)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("", '# A comment\nname = "Aurora"\nsummary = "Hello"\n' + JANUARY),
        ("", "caribbean.pays.flush = 5\nexam.minutes = 5"),
        ('games = ["razz", "stud-8"]', 'games = ["stud-8", "razz"]\ncaribbean.pays.flush = 6'),
        ('games = ["razz"]\nstud.max-bets = 5', 'games = ["razz"]\nrazz.max-bets = 5'),
        (TABLE + SPREAD, SPREAD + TABLE + "ante = 1.00\nbring-in = 2"),
        (TABLE + TABLE.replace("8", "9"), TABLE.replace("8", "9") + TABLE),
        (
            BET + 'pays = { flush = 5, pair = 1 }\nlost-if = ["folded", "beaten"]',
            BET + 'lost-if = ["beaten", "folded"]\npays = { pair = 1, flush = 5 }',
        ),
        (ON_MISDEAL + 'note = "Café  log"', ON_MISDEAL + 'note.en = """\nCafe\u0301\r\nlog"""'),
    ],
)
def test_another_way_of_writing_the_same_rules_gives_the_same_digest(write, one, other):
    books = load_rules(write("a.toml", one)), load_rules(write("b.toml", other, "utf-16"))
    assert rules_digest(books[0]) == rules_digest(books[1])


def test_going_back_to_earlier_rules_is_still_a_new_edition(write):
    january = load_rules(write("jan.toml", JANUARY))
    write("feb.toml", FEBRUARY + "caribbean.pays.flush = 6")
    march = load_rules(write("mar.toml", 'replaces = "feb.toml"'))
    assert rules_digest(march) == rules_digest(january)
    assert has_changes(march)
    assert edition_id(march) != edition_id(january)


def test_show_and_diff_give_the_edition_and_the_own_clauses(write, run):
    january, february = write("jan.toml", JANUARY), write("feb.toml", FEBRUARY + WORDED)
    shown = json.loads(run("rules", "show", february, "--json").out)
    assert [shown[key] for key in ("edition", "effective", "replaces")] == [
        "2027-02", "2027-02-01", str(january),
    ]  # fmt: skip
    assert f"Rules digest {shown['digest']}." in run("rules", "show", february).out
    assert (
        'clauses.house.phones.text: – → "Dealt out."' in run("rules", "diff", january, february).out
    )
