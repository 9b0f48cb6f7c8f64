from pathlib import Path

import pytest

HAND = (Path(__file__).parents[2] / "docs/examples/hand.phh").read_text()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("bring_in = 2\n", "", ":1: The key “bring_in” is missing"),
        ("bring_in = 2", "bring_in = '2'", ":4: “bring_in”: “2” must be a number"),
        ("bring_in = 2", "bring_in = -2", ":4: “bring_in”"),
        ("bring_in = 2", "bring_in = nan", ":4: “bring_in”: The amount NaN is out of range"),
        ("bring_in = 2", "bring_in = 1e400", "out of range"),
        ("bring_in = 2", "bring_in = ", ":4: This is not valid TOML"),
        ("[1, 1, 1]", "[1, 1]", ":3: “antes” must have one amount for each"),
        ("[1, 1, 1]", "1", ":3: “antes” has the wrong kind"),
        ("p3 f", "p4 f", ":15: “p4” is not a player"),
        ("p3 f", "p3 sd", ":15: “p3 sd” is not an action"),
        ("p1 cbr 4", "p1 cbr four", ":13: “p1 cbr four” is not an action"),
        ("p1 7d", "p1 7x", ":16: “7x” is not a card"),
    ],
)
def test_an_unreadable_hand_gets_one_line_with_its_place(run, write, old, new, complaint):
    path = write("hand.phh", HAND.replace(old, new, 1))
    line = run("audit", path).complaint
    assert line.startswith(str(path))
    assert complaint in line


def test_each_hand_of_a_phhs_file_has_its_own_verdict(run, write):
    hands = [HAND, HAND.replace("F7S", "NT"), "oops", HAND.replace("p3 pb", "p3 f")]
    path = write("day.phhs", "".join(f"[{n}]\n{hand}\n" for n, hand in enumerate(hands, 1)))
    outcome = run("audit", path, "--json")
    verdicts = [(finding["hand"], finding["verdict"]) for finding in outcome.json]
    assert verdicts == [("1", "ok"), ("2", "skipped"), ("3", "unreadable"), ("4", "violation")]
    assert outcome.status == 2
    line = int(outcome.json[3]["place"].rpartition(":")[2])
    assert path.read_text().splitlines()[line - 1] == '  "p3 f",'


@pytest.mark.parametrize("variant", ["F7S/9", "F7S/NQ", "F5S/8", "F27R", "FO/8"])
def test_a_game_that_only_resembles_one_of_ours_is_skipped(run, write, variant):
    path = write("hand.phh", HAND.replace("F7S", variant))
    assert run("audit", path, "--json").json[0]["verdict"] == "skipped"


@pytest.mark.parametrize("variant", ["F7S/8", "FR"])
def test_a_damaged_hand_of_a_low_game_is_unreadable(run, write, variant):
    path = write("hand.phh", HAND.replace("F7S", variant).replace("p1 7d", "p1 7x"))
    assert "“7x” is not a card" in run("audit", path).complaint


def test_a_folder_is_searched_by_content_and_other_files_are_counted(run, write, tmp_path):
    write("a/HAND.PHH", HAND.replace("\n", "\r\n"), "utf-16")
    write("b/hand.phh.txt", HAND, "utf-8-sig")
    write("LICENSE", "Anyone may copy this.")
    write("._hand.phh", "\0\5\x16")
    (tmp_path / "photo.png").write_bytes(bytes(range(256)))
    outcome = run("audit", tmp_path, "--json")
    assert [finding["verdict"] for finding in outcome.json] == ["ok", "ok"]
    names = ", ".join(str(tmp_path / name) for name in ("._hand.phh", "LICENSE", "photo.png"))
    assert outcome.status == 0
    assert outcome.err == f"Passed over 3 files that are not records. ({names})\n"


def test_finding_no_hand_is_a_failure(run, write, tmp_path):
    assert "No recorded hand" in run("audit", tmp_path).complaint
    assert "no such file" in run("audit", tmp_path / "gone.phh").complaint
    assert "is no PHH file" in run("audit", write("notes.txt", "hello")).complaint
    assert "is no PHH file" in run("audit", write("empty.phh", "")).complaint


def test_json_is_the_same_in_every_language_and_text_is_not(run, write):
    path = write("hand.phh", HAND.replace("p1 cbr 4", "p1 cbr 6"))
    assert run("audit", path, "--json", "--lang", "ru").out == run("audit", path, "--json").out
    assert "нарушено правило bring-in.completion" in run("audit", path, "--lang", "ru").out


def test_a_records_text_cannot_drive_the_terminal(run, write):
    path = write("hand.phh", HAND.replace('"F7S"', '"\\u001b[2J\\nX"').replace("bring_in", "_x"))
    assert "The variant is \\x1b[2J\\nX." in run("audit", path).out
