import pytest


def test_json_names_the_hands_and_the_winners(run):
    outcome = run("hand", "10s Js Qs Ks As 2c", "A♥ 2♦ 3♣ 4♠ 5♥", "--json")
    royal = {"category": "royal-flush", "best": ["As", "Ks", "Qs", "Js", "Ts"]}
    wheel = {"category": "straight", "best": ["5h", "4s", "3c", "2d", "Ah"]}
    assert (outcome.status, outcome.json) == (0, [{"hands": [royal, wheel], "winners": [0]}])


def test_a_kicker_beats_no_card_at_all(run):
    assert "Hand 2 wins. The hands match as far" in run("hand", "Kc Kd", "Kh Ks 2c").out


def test_a_tie_has_every_winner(run):
    assert run("hand", "Kc 9d", "2c", "--json", "Kh 9s").json[0]["winners"] == [0, 2]


@pytest.mark.parametrize(
    ("code", "verdict"),
    [("en", "Hand 2 wins"), ("pt-br", "A mão 2 vence"), ("ru", "Выигрывает рука 2")],
)
def test_the_winner_is_explained_in_the_readers_language(run, code, verdict):
    last = run("--lang", code, "hand", "Qh Qs 4c 4d Ah", "Qc Qd 7h 7s 2c").out.splitlines()[-1]
    assert all(part in last for part in (verdict, "7♠", "4♦", "hand.kickers"))


@pytest.mark.parametrize(
    ("hands", "complaint"),
    [
        (["As As"], "Hand 1: Duplicate card: As"),
        (["As Kd", "As Qd"], "Hand 2: Duplicate card: As"),
        (["Тs"], "Hand 1: “Тs” has a Cyrillic Т"),
        ([""], "Hand 1: A hand has 1 to 7 cards, not 0."),
        (["2c3c4c5c6c7c8c9c"], "not 8"),
    ],
)
def test_bad_cards_get_one_line(run, hands, complaint):
    assert complaint in run("hand", *hands).complaint


def test_razz_is_won_by_the_lowest_hand(run):
    (told,) = run("hand", "--game", "razz", "8d 7c 3c 2h As", "8s 6d 5c 4h 3s", "--json").json
    assert told["winners"] == [1]
    assert told["hands"][0] == {"category": "eight-low", "best": ["8d", "7c", "3c", "2h", "As"]}


@pytest.mark.parametrize(("low_card", "low_winners"), [("8s", [0]), ("9s", [])])
def test_eight_or_better_has_a_low_half_only_if_a_hand_qualifies(run, low_card, low_winners):
    hands = (f"{low_card} 6d 5c 4h 3s", "Kc Kd 3c 2h As")
    (told,) = run("hand", "--game", "stud-8", *hands, "--json").json
    assert (told["winners"], told["low_winners"]) == ([1], low_winners)
    assert ("High takes the whole pot" in run("hand", "--game", "stud-8", *hands).out) != bool(
        low_winners
    )


def test_an_unknown_game_is_an_error(run):
    outcome = run("hand", "--game", "raz", "As")
    assert outcome.status == 2
    assert "Did you mean “razz”" in outcome.err
