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
