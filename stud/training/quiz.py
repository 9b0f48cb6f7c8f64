"""A game's pool of quiz questions. It is seeded, so every build and language has the same."""

from collections.abc import Callable
from functools import partial
from random import Random

from stud.engine import poker
from stud.spec.books import RuleBook
from stud.training.caribbean_questions import does_dealer_qualify, jackpot_prize, net_result
from stud.training.poker_questions import how_much, who_acts_first, who_brings_it_in, who_wins
from stud.training.question import Question, draw

OF_EACH_KIND = 20
USUAL_TABLE = poker.Table(small_bet=10, big_bet=20, ante=1, bring_in=5)


def quiz(book: RuleBook, game: str) -> list[Question]:
    random = Random(game)
    makers: list[Callable[[], Question | None]]
    if game == "caribbean":
        kinds = (does_dealer_qualify, net_result, jackpot_prize)
        makers = [partial(kind, book.caribbean, random) for kind in kinds]
    else:
        tables = [listed.table for listed in book.tables_of(game)] or [USUAL_TABLE]
        limit = [table for table in tables if table.small_bet]
        asked = {
            who_brings_it_in: tables,
            who_acts_first: tables,
            how_much: limit,
            who_wins: tables,
        }
        makers = [
            partial(_at_one_of, at, kind, book.poker_rules(game), random)
            for kind, at in asked.items()
            if at
        ]
    return [question for make in makers for question in draw(make, OF_EACH_KIND)]


def _at_one_of(
    tables: list[poker.Table],
    kind: Callable[..., Question | None],
    rules: poker.Rules,
    random: Random,
) -> Question | None:
    return kind(rules, random.choice(tables), random)
