"""Stud positions with random cards, stacks and earlier bets, for questions to start from."""

from collections.abc import Collection, Mapping

from stud.engine import poker
from stud.engine.poker import Status, stakes_of
from stud.hands.cards import DECK
from stud.play import positions
from stud.play.positions import Holdings
from stud.training.question_context import QuestionContext
from stud.training.shapes import shuffled

NONE: Mapping[int, int] = {}


def fair_holdings(context: QuestionContext, players: int) -> Holdings:
    """Holdings from a shuffled deck. At a full table they may lack the last card."""
    deck, each = shuffled(context.random), min(context.hand_size, len(DECK) // players)
    return [deck[seat * each : (seat + 1) * each] for seat in range(players)]


def behind_boards(context: QuestionContext, boards: Holdings) -> Holdings:
    """Holdings with these upcards, and random down cards."""
    deck = iter(shuffled(context.random, {card for board in boards for card in board}))
    return [positions.in_dealt_order(context.rules, board, deck) for board in boards]


def deep_stack(context: QuestionContext, table: poker.Table) -> int:
    """A random stack that is large enough to last a hand."""
    stakes, _ = stakes_of(context.rules, table)
    bets = context.random.randint(15, 40) * (1 if stakes.structure.has_cap else 2)
    return bets * max(stakes.big_bet, stakes.ante)


def before_street(
    context: QuestionContext,
    table: poker.Table,
    holdings: Holdings,
    street: int,
    *,
    behind: Mapping[int, int] = NONE,
    folded: Mapping[int, int] = NONE,
    bets: int = 0,
) -> poker.Hand:
    """The hand as street number `street`, from 0, is about to be dealt.

    The live seats have each put in `bets` small bets, or else the bring-in. `behind` gives the
    stacks of the short seats, and `folded` the street on which each seat that is out folded.
    """
    stakes, _ = stakes_of(context.rules, table)
    seats = []
    for number, cards in enumerate(holdings):
        streets = context.rules.streets[: min(street, folded.get(number, street) + 1)]
        stayed = street and folded.get(number) != 0
        called = (bets * stakes.small_bet if number not in folded else 0) or stakes.bring_in
        seats.append(
            positions.seat(
                context.rules,
                cards[: streets[-1].number if streets else 0],
                stack=behind[number] if number in behind else deep_stack(context, table),
                ante=stakes.ante,
                paid=stakes.ante + (called if stayed else 0),
                status=Status.FOLDED if number in folded else Status.PLAYING,
            )
        )
    return positions.before_street(context.rules, table, seats, street)


def at_showdown(
    context: QuestionContext, table: poker.Table, holdings: Holdings, all_in: Collection[int] = ()
) -> poker.Hand:
    """A showdown with every hand face up. Those who are `all_in` have missed the last bets."""
    stakes, _ = stakes_of(context.rules, table)
    early = stakes.ante + stakes.small_bet * context.random.randint(1, 3)
    late = stakes.big_bet * context.random.randint(1, 4)
    seats = (
        positions.seat(
            context.rules,
            cards,
            stack=0 if number in all_in else deep_stack(context, table),
            ante=stakes.ante,
            paid=early if number in all_in else early + late,
            status=Status.SHOWN,
        )
        for number, cards in enumerate(holdings)
    )
    return positions.at_showdown(context.rules, seats, table)
