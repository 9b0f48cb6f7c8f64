"""Generated cases on dealing a street: its burns, its order, and a stub that runs short."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.requests import new_request
from stud.spec.books import RuleBook

FEWEST_PLAYERS = 2


def deal_request(book: RuleBook, game: str, street: int, folded: Sequence[int | None]) -> Json:
    """`folded` has, for each seat, the street on which it folded, or None if it is still in."""
    return new_request("deal", book, game, street=street, folded=list(folded))


def deals(book: RuleBook, game: str) -> Iterator[Case]:
    """Each street at each size of table, and the last with every stub that folds can leave."""
    rules = book.poker_rules(game)
    *earlier, last = streets = [street.number for street in rules.streets]
    for seats in range(FEWEST_PLAYERS, rules.max_players + 1):
        for at, street in enumerate(streets):
            yield _case(book, game, seats, street, ())
            if at and seats > FEWEST_PLAYERS:
                yield _case(book, game, seats, street, streets[at - 1 : at])
        for count in range(1, seats - FEWEST_PLAYERS + 1):
            # Folds that take as many cards between them leave the same stub.
            ways = {sum(folds): folds for folds in combinations_with_replacement(earlier, count)}
            yield from (_case(book, game, seats, last, folds) for folds in ways.values())
    yield _case(book, game, rules.max_players + 1, streets[0], ())


def _case(book: RuleBook, game: str, seats: int, street: int, folds: Sequence[int]) -> Case:
    """The seats that fold move round the table from case to case."""
    folded = [*folds, *[None] * (seats - len(folds))]
    turn = (street + sum(folds)) % seats
    id = f"deal.{game}.seats-{seats}.street-{street}.folds-{''.join(map(str, folds)) or 'none'}"
    return Case(id, deal_request(book, game, street, folded[turn:] + folded[:turn]))
