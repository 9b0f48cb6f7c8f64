"""A game's pool of quiz questions. It is seeded, so every build and language has the same."""

from collections.abc import Callable
from functools import partial
from random import Random

from stud.spec.books import RuleBook
from stud.training.caribbean_questions import does_dealer_qualify, jackpot_prize, net_result
from stud.training.poker_questions import how_much, who_acts_first, who_brings_it_in, who_wins
from stud.training.question import Question, draw

OF_EACH_KIND = 20


def quiz(book: RuleBook, game: str) -> list[Question]:
    random = Random(game)
    makers: list[Callable[[], Question | None]]
    if game == "caribbean":
        kinds = (does_dealer_qualify, net_result, jackpot_prize)
        makers = [partial(kind, book.caribbean, random) for kind in kinds]
    else:
        stud_kinds = (who_brings_it_in, who_acts_first, how_much, who_wins)
        makers = [partial(kind, book.poker_rules(game), random) for kind in stud_kinds]
    return [question for make in makers for question in draw(make, OF_EACH_KIND)]
