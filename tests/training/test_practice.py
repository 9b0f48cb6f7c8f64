"""The practice tables, through the replies that their page gets."""

import json
import re
from itertools import product
from random import Random

import pytest

from stud import caribbean, load_rules, parse_cards, rank_hand
from stud.i18n.language import Language
from stud.site.script_data import as_json
from stud.site.server import MOST_REQUEST_BYTES
from stud.site.training.practice import PracticeRequest, reply
from stud.training.practice.best_play import best_play
from tests.training.houses import HOUSES

BEST = re.compile("was best|the best of|not weighed")


class Player:
    def __init__(self, game, book=None, **sitting):
        self.game, self.book, self.sitting = game, book or load_rules(), sitting or None
        self.send(None)

    def send(self, move):
        asked = {"lang": "en", "game": self.game, "sitting": self.sitting, "move": move}
        assert len(json.dumps(asked)) < MOST_REQUEST_BYTES
        data = reply(PracticeRequest.model_validate_json(json.dumps(asked)), self.book)
        self.reply = json.loads(as_json(data, Language("en")))
        self.sitting, self.table = self.reply["sitting"], self.reply["frames"][-1]["table"]

    def do(self, do, at=0, cents=0):
        self.send({"do": do, "at": at, "cents": cents})

    @property
    def buttons(self):
        """Those of the whole table, and those beside a spot that decides."""
        bets = ("ante", "jackpot", "side-bet")
        controls = (c for c in self.reply["controls"] if c["move"]["do"] not in bets)
        return {(c["label"], c["spot"]): c["enabled"] for c in controls}

    @property
    def said(self):
        return " ".join(text for frame in self.reply["frames"] for text, _ in frame["lines"])


def before_the_deal(deal, re_bet, clear):
    return {("Deal", None): deal, ("Re-Bet", None): re_bet, ("Clear", None): clear}


def test_the_caribbean_buttons_come_and_go_as_the_text_says():
    player = Player("caribbean", seed=1, balance=100_000, meter=500_000)
    assert player.buttons == before_the_deal(False, False, False)
    for at, cents in ((0, 500), (0, 100), (2, 2500)):
        player.do("ante", at, cents)
    player.do("jackpot", 2)
    assert player.buttons == before_the_deal(True, False, True)
    assert player.table["near"]["amount"] == "$968"
    player.do("deal")
    assert player.table["dealer"]["cards"][1:] == ["back"] * 4
    assert player.buttons == {("Play", 0): True, ("Fold", 0): True}
    player.do("play")
    assert player.table["near"]["amount"] == "$956"
    assert player.buttons == {("Play", 2): True, ("Fold", 2): True}
    player.do("fold", 2)
    assert "back" not in player.table["dealer"]["cards"]
    assert player.buttons == before_the_deal(False, True, False)
    player.do("re-bet")
    assert [[p["amount"] for p in s["piles"]] for s in player.table["seats"]] == [
        ["$6"],
        [],
        ["$25"],
    ]
    player.do("clear")
    assert player.buttons == before_the_deal(False, True, False)


def test_the_caribbean_table_says_what_the_best_play_was():
    seen = set()
    for seed in range(12):
        player = Player("caribbean", seed=seed, balance=100_000, meter=0)
        player.do("ante", 0, 500)
        player.do("deal")
        assert "was best" not in player.said
        hand = rank_hand(parse_cards(" ".join(player.table["seats"][0]["cards"])))
        player.do("fold")
        if hand.strength[:3] != (0, 14, 13):
            seen.add(best := "Fold" if hand.category == "high-card" else "Play")
            assert f"{best} was best" in player.said
    assert seen == {"Play", "Fold"}


def test_a_live_table_has_no_balance_and_none_of_the_online_buttons():
    player = Player("caribbean", HOUSES["live"](), seed=1, balance=0, meter=0)
    player.do("ante", 0, 500)
    player.do("side-bet", 0, 10_000)
    assert "near" not in player.table
    assert [pile["amount"] for pile in player.table["seats"][0]["piles"]] == ["€5", "€25"]
    assert {label for label, _ in player.buttons} == {"Take my bets back", "I am ready"}
    player.do("deal")
    first = player.table["seats"][0]["cards"]
    player.send({"do": "exchange", "cards": [0, 3]})
    player.send(None)
    now = player.table["seats"][0]["cards"]
    assert [at for at in range(5) if first[at] != now[at]] == [0, 3]
    assert "€10" in [pile["amount"] for pile in player.table["seats"][0]["piles"]]
    player.do("play")
    assert not BEST.search(player.said)  # two new cards are beyond what is weighed


def test_the_best_play_takes_an_exchange_into_account():
    def remarks(table):
        return " ".join(map(Language("en").say, best_play(table)))

    table = caribbean.apply(caribbean.start(HOUSES["live"]().caribbean), caribbean.Ante(0, 500))
    deal = caribbean.Deal((parse_cards("Ts Js Qs Ks 2d"),), parse_cards("5c 5d 8h 9h 3c"))
    table = caribbean.apply(table, deal)
    assert "Change 2♦. Exchanges of more than one card are not weighed" in remarks(table)
    for drawn, best in (("As", "Play"), ("4h", "Fold")):
        exchange = caribbean.Exchange(0, parse_cards("2d"), parse_cards(drawn))
        assert f"{best} was best" in remarks(caribbean.apply(table, exchange))


def test_a_player_who_cannot_pay_the_backbet_can_only_fold():
    player = Player("caribbean", seed=1, balance=1000, meter=0)
    player.do("ante", 0, 500)
    player.do("deal")
    assert player.buttons == {("Play", 0): False, ("Fold", 0): True}


def test_a_move_that_is_refused_is_explained_and_changes_nothing():
    player = Player("caribbean", HOUSES["contrary"]())
    before = player.sitting
    player.do("ante", 0, 900_100)
    assert (player.said, player.sitting) == ("The ante may be at most R$9,000.", before)
    player = Player("seven-card", seed=3)
    before = player.sitting
    player.do("bet", cents=123_400)
    assert player.reply["frames"][0]["refused"]
    assert player.sitting == before


def test_a_sitting_that_the_rules_no_longer_allow_starts_afresh():
    player = Player(
        "caribbean", HOUSES["contrary"](), seed=1, balance=900, meter=0, bets=[[5, False]]
    )
    assert player.buttons == before_the_deal(False, False, False)


@pytest.mark.parametrize(
    ("house", "game", "table"),
    [
        *product(["as-written", "contrary", "odd"], ["caribbean", "seven-card", "five-card"], [0]),
        *product(["family"], ["razz", "stud-8"], [0, 1]),
        ("family", "five-card", 0),
        *product(["live", "france-2007", "side-bets"], ["caribbean"], [0]),
    ],
)
def test_every_control_that_is_offered_works_and_every_event_has_its_why(house, game, table):
    bank = {"balance": 10**9, "meter": 10**6}
    start = {"seed": 7} | (bank if game == "caribbean" else {"table": table})
    player, random, seeds = Player(game, HOUSES[house](), **start), Random(0), set()
    for _ in range(70):
        control = random.choice([c for c in player.reply["controls"] if c["enabled"] > c["keyed"]])
        chip = {"cents": player.reply["chips"][0][0]} if control["move"]["do"] == "ante" else {}
        player.send(control["move"] | chip | ({"cards": [1]} if control["cards"] else {}))
        seeds.add(player.sitting["seed"])
        for frame in player.reply["frames"]:
            assert not frame["refused"] or "at most" in player.said
            assert all(c in player.reply["clauses"] or BEST.search(t) for t, c in frame["lines"])
    assert len(seeds) > 2


@pytest.mark.parametrize("game", ["seven-card", "five-card"])
def test_the_player_sees_their_own_down_cards_and_no_others(game):
    first = {"seven-card": 2, "five-card": 1}[game]
    for at, seat in enumerate(Player(game, seed=5).table["seats"]):
        assert [card.endswith("?") if at == 2 else card == "back" for card in seat["cards"]] == [
            *[True] * first,
            False,
        ]
