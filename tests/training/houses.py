import pickle
from contextlib import nullcontext
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from stud import load_rules
from stud.spec.books import extend
from stud.training import course
from tests.conftest import few_questions

SMALL = {"max-players": 2, "max-bets": 1}
ODD_HOUSE = {
    "seven-card": SMALL | {"open-pair-big-bet": True},
    "five-card": SMALL | {"max-bets": "unlimited"},
    "caribbean": {"max-hands": 1, "min-ante": 50, "max-ante": 50, "max-payout": 10},
    "tables": [
        {"game": "seven-card", "no-limit": True, "ante": 5},
        {"game": "five-card", "small-bet": 1, "big-bet": 1, "ante": 0, "bring-in": 1},
    ],
}
# Both structures side by side, with the options that make the most of short all-ins.
STRICT = {"reopening": "full-raise", "open-pair-big-bet": True, "side-pot-shows-first": True}
MIXED_HOUSE = {
    "seven-card": STRICT | {"short-deck": "common-card", "heads-up-cap": "lifted-before-cap"},
    "five-card": STRICT | {"odd-chip": "first-seat", "equal-boards": "suit"},
    "caribbean": {"jackpot": "none", "max-payout": 500},
    "tables": [
        {"game": "seven-card", "no-limit": True, "ante": 5},
        {"game": "seven-card", "small-bet": 5, "big-bet": 15, "ante": 1, "bring-in": 5},
        {"game": "five-card", "small-bet": 10, "big-bet": 20, "ante": 1, "rake": "5%"},
    ],
}
# Low hands and the newer structures, with the options and the terms that the default lacks.
SHORT_CAPS = [{"players": 3, "cap": 1}, {"players": 5, "cap": 2}]
DROP = {"jackpot-drop": 1, "jackpot-drop-from": 20}
FAMILY_HOUSE = {
    "games": ["five-card", "razz", "stud-8"],
    "five-card": {"high-card-brings-in": True},
    "razz": {"equal-boards": "suit", "odd-chip-low": "high-card-in-best-five"},
    "stud-8": {"odd-chip": "high-card-in-best-five", "short-ante": "every-ante"},
    "tables": [
        {"game": "five-card", "spread": [2, 10], "ante": 1, "bring-in": 3, "jackpot-drop": 1},
        {"game": "razz", "pot-limit": True, "ante": 1, "bring-in": 2, "round-pot-to": 5},
        {"game": "razz", "small-bet": 4, "big-bet": 8, "ante": 1, "rake": "10%", "rake-cap": 4}
        | {"short-handed-caps": SHORT_CAPS, **DROP},
        {
            "game": "stud-8",
            "spread": [2, 6],
            "ante": Decimal("0.5"),
            "bring-in": 1,
            "rake": "5%",
            **DROP,
        },
        {"game": "stud-8", "pot-limit": True, "ante": 2, "bring-in": 5},
    ],
}
# Side bets of every kind, an exchange with the BackBet, and chips that cannot make every sum.
LUCKY = {"cards": "hand-and-upcard", "stake": 2, "lost-if": ["exchanged"], "envy": {"flush": 7}}
LUCKY |= {"prizes": {"straight": 33, "flush": "10%", "full-house": "100%"}}
PAIRS = {"least": 2, "lost-if": ["folded", "beaten"], "pays": {"pair": 1, "two-pair": 3}}
SIDE_BET_HOUSE = {
    "games": ["caribbean"],
    "chips": [2, 5, 100],
    "caribbean": {
        "seats": 5,
        "exchange": {"fees": [1], "when": "with-the-backbet"},
        "side-bets": {"lucky": LUCKY, "pairs": PAIRS},
    },
}
LIVE_HOUSES = {
    "live": lambda: load_rules(Path(__file__).parents[2] / "docs/examples/live-house.toml"),
    "france-2007": lambda: load_rules("france-2007"),
    "side-bets": lambda: extend(load_rules(), SIDE_BET_HOUSE, "house", ""),
    "one-seat": lambda: extend(load_rules(), {"caribbean": {"seats": 1}}, "house", ""),
}
HOUSES = {
    **LIVE_HOUSES,
    "as-written": load_rules,
    "wsop-tournament-2024": lambda: load_rules("wsop-tournament-2024"),
    "contrary": lambda: load_rules(Path(__file__).parents[1] / "site" / "contrary.toml"),
    "odd": lambda: extend(load_rules(), ODD_HOUSE, "house", ""),
    "mixed": lambda: extend(load_rules(), MIXED_HOUSE, "house", ""),
    "family": lambda: extend(load_rules(), FAMILY_HOUSE, "house", ""),
    "heads-up": lambda: extend(load_rules(), {"stud": {"max-players": 2}}, "house", ""),
}
_HIGH_GAMES, _LOW_GAMES = ("caribbean", "seven-card", "five-card"), ("razz", "stud-8")
_GAMES_OF = {
    "as-written": (*_HIGH_GAMES, *_LOW_GAMES),
    "wsop-tournament-2024": (*_HIGH_GAMES, *_LOW_GAMES),
    "family": ("five-card", *_LOW_GAMES),
    "heads-up": _LOW_GAMES,
    **dict.fromkeys(LIVE_HOUSES, ("caribbean",)),
}


def courses(*quick):
    """Each house with each game that it sets. The `quick` houses' high games are in every run."""

    def marks(house, game):
        is_quick = house in quick and game in _HIGH_GAMES
        return () if is_quick or (house == "family" and game in _LOW_GAMES) else pytest.mark.sweep

    return [
        pytest.param(house, game, marks=marks(house, game))
        for house in HOUSES
        for game in _GAMES_OF.get(house, _HIGH_GAMES)
    ]


@cache
def made(house, game):
    """The whole of the default course. Of the others, enough for every recipe to have its turn."""
    book = HOUSES[house]()
    if book.games[1:]:
        book.poker_rules(book.games[-1])  # which the book then keeps, and so takes with it
    book = pickle.loads(pickle.dumps(book))  # as the site's build sends it to a worker
    with nullcontext() if house == "as-written" else few_questions():
        drills = {
            lesson.id: course.drill(book, game, lesson) for lesson in course.lessons_of(book, game)
        }
        questions = {id: [d.example, *d.questions] for id, d in drills.items()}
        return book, questions | {"deal": course.hands_to_deal(book, game)}
