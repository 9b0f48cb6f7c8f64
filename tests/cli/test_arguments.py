"""Command lines are read as the manual says, and help and errors are in the reader's language."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from stud.cli.commands import COMMANDS
from stud.i18n.catalogs import Locales
from stud.translation.update import start
from tests.translation.folders import edit, in_hebrew_letters

HAND = Path(__file__).parents[2] / "docs/examples/hand.phh"
BAD_LINES = [
    ("chek", "Did you mean “check”?"),
    ("chek --help", "Did you mean “check”?"),
    ("hand", "CARDS is missing"),
    ("hand As --jsn", "Did you mean “--json”?"),
    ("hand As --js", "does not take “--js”"),
    ("hand As -xyz", "does not take “-xyz”"),
    ("audit -x.phh", "does not take “-x.phh”"),
    ("hand As --json=1", "--json lacks its value, or has one"),
    ("hand As --rules", "--rules lacks its value"),
    ("audit x --html --csv y", "--html lacks its value"),
    ("audit x --html -- y", "--html lacks its value"),
    ("hand As --rules robert", "Did you mean “roberts”?"),
    ("rules dif", "Did you mean “diff”?"),
    ("site", "Give --out with a folder"),
    ("site extra --out x", "does not take “extra”"),
    ("serve --port 99999", "--port: Give a number from 0 to 65535"),
    ("serve --port -1", "--port: Give a number from 0 to 65535"),
    ("audit x --chip 1,500", "--chip: Give a number above 0"),
    ("audit x --decimal-mark dot", "--decimal-mark: Give point or comma."),
    ("conform --identify --only x", "--identify and --only cannot be used together"),
    ("conform --identify=-x --only x", "--identify and --only cannot be used together"),
    ("check missing.feature", "missing.feature: There is no such file"),
]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def in_hebrew(tmp_path_factory):
    """The flags that choose a pseudo-translation without a Latin letter."""
    folder = start("he", Locales(tmp_path_factory.mktemp("locales")))
    for path in folder.glob("*.po"):
        if path.stem not in ("commands", "play"):
            path.unlink()
    edit(folder, in_hebrew_letters)
    return ["--lang", "he", "--locales", folder.parent]


def latin_in(text):
    """The Latin words, other than cards, flags and the capitals that stand for their values."""
    words = re.findall(r"[A-Za-z]{2,}", re.sub(r"--[a-z-]+|\b[A-Z_]+\b(\.zip)?", "", text))
    return set(words) - {"As", "Kd"}


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        *BAD_LINES,
        ("hand As --lang", "--lang lacks its value"),
        ("hand As --lang xx", "The languages are en, es, pt_BR, pt_PT and ru."),
    ],
)
def test_a_bad_command_line_gets_one_line(run, words, complaint, tmp_path):
    assert complaint in run(*words.split()).complaint
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "words",
    [
        "--json hand As Ks",
        "hand As --json Ks",
        "--rules=roberts hand As --lang ru Ks --json",
        "hand --json As -- Ks",
        "--rules nothing hand --json --json As Ks --rules roberts",
    ],
)
def test_shared_options_may_stand_anywhere(run, words):
    assert run(*words.split()).json == run("hand", "As", "Ks", "--json").json != []


@pytest.mark.parametrize("words", ["-5", "'-a b.phh'", "-- -h", "-- --json", "'*.phh'", "'~'"])
def test_a_path_is_taken_as_it_is_written(run, words):
    *dashes, name = shlex.split(words)
    shutil.copy(HAND, name)
    shutil.copy(HAND, "another.phh")
    assert [hand["source"] for hand in run("audit", "--json", *dashes, name).json] == [name]


@pytest.mark.parametrize("words", ["--hand -5", "--hand=-5", "--hand=--csv"])
def test_a_value_may_begin_with_a_dash(run, words):
    value = words[len("--hand ") :]
    assert f"No hand has the id “{value}”" in run("audit", HAND, *words.split()).complaint


@pytest.mark.parametrize("words", ["-h audit", "audit --bogus -h", "audit --html --help"])
def test_help_comes_before_errors(run, words):
    outcome = run(*words.split())
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.startswith("Usage: stud audit")


def test_without_a_command_the_commands_are_listed(run):
    assert (run().status, run().out) == (2, run("--help").out)
    assert re.findall(r"^  (\w+)", run().out, re.MULTILINE) == list(COMMANDS)


def test_the_version_is_printed(run):
    assert re.fullmatch(r"stud \d\S+\n", run("hand", "--version").out)


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_is_in_the_readers_language(run, command):
    outcome = run(*command, "--help", "--lang", "ru")
    assert outcome.status == 0
    assert outcome.out.startswith("Использование: stud")
    assert not re.search(r"\b(the|usage|options|arguments)\b", outcome.out, re.IGNORECASE)


def test_help_reads_a_catalog_in_the_encoding_given(run, write):
    write("mine/pl/a.po", 'msgctxt "help.usage"\nmsgid "Usage"\nmsgstr "Użycie"\n', "cp1250")
    outcome = run("-h", "--lang", "pl", "--locales", "mine", "--encoding", "cp1250")
    assert outcome.out.startswith("Użycie: stud")


def test_no_english_is_left_in_help(run, in_hebrew):
    actions = {"init", "update", "status", "list", "show", "diff", "schema", "word", "staff", "all"}
    typed = {"stud", *COMMANDS, *actions, "reference", "pokerkit", "treys"}
    for command in ([], *([name] for name in COMMANDS)):
        outcome = run(*command, "-h", *in_hebrew)
        assert "stud" in latin_in(outcome.out) <= typed, command


def test_no_english_is_left_in_errors(run, in_hebrew):
    typed = {*COMMANDS, "roberts", "list", "show", "diff", "init", "schema"}
    for line, _ in BAD_LINES:
        if "robert" not in line:  # which lists the books, by their ids
            before, *after = line.partition(" -- ")
            said = run(*before.split(), *in_hebrew, *"".join(after).split()).complaint
            assert latin_in(said) <= typed | latin_in(line), line
