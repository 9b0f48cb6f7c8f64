from functools import cache
from pathlib import Path

import pytest

from stud import load_rules
from stud.spec.books import extend
from stud.training import course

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
HOUSES = {
    "as-written": load_rules,
    "wsop-tournament-2024": lambda: load_rules("wsop-tournament-2024"),
    "contrary": lambda: load_rules(Path(__file__).parents[1] / "site" / "contrary.toml"),
    "odd": lambda: extend(load_rules(), ODD_HOUSE, "house", ""),
}


@cache
def made(house, game):
    """The whole of the default course. Of the others, enough for every recipe to have its turn."""
    book = HOUSES[house]()
    with pytest.MonkeyPatch.context() as patch:
        if house != "as-written":
            patch.setattr(course, "A_LEVEL", 8)
            patch.setattr(course, "HANDS_A_LEVEL", 3)
        drills = {
            lesson.id: course.drill(book, game, lesson) for lesson in course.lessons_of(book, game)
        }
        questions = {id: [d.example, *d.questions, *d.for_the_exam] for id, d in drills.items()}
        return book, questions | {"deal": course.hands_to_deal(book, game)}
