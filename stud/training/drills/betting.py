"""The drills on what a player may do, and on building side pots."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from stud.engine import poker
from stud.engine.poker import Phase, stakes_of
from stud.play.positions import dealt
from stud.spec.concepts import Structure
from stud.training.players import CALM, LIVELY, WILD, PlayingStyle, Turn, betting_round
from stud.training.question import QuestionStep, screen_only
from stud.training.question_context import Levels, QuestionContext, Recipe, require
from stud.training.random_positions import before_street, behind_boards, fair_holdings
from stud.training.reasons.wagers import USUAL_CAP
from stud.training.shapes import deal_to_shape
from stud.training.steps.betting import (
    how_much_to_call,
    how_much_to_wager,
    legal_wagers,
    what_is_allowed,
)
from stud.training.steps.opening import before_dealer_acts
from stud.training.steps.pots import build_the_pots

Wanted = Callable[[poker.Hand], object]

_MOST_TURNS = 14  # so that the story of a round fits a phone


def a_turn(
    context: QuestionContext,
    wanted: Wanted,
    style: PlayingStyle = LIVELY,
    street: int | None = None,
    players: int = 4,
    short: int = 0,
    structure: Structure = "fixed-limit",
    boards: str = "",
    table: poker.Table | None = None,
) -> Turn:
    """Play a betting round, and return one of its turns before which `wanted(hand)` is true.

    `short` players start it nearly all-in, and `boards` is a shape for the upcards. It is at
    `table`, or else at one of the house's tables of the `structure`.
    """
    random, table = context.random, table or context.table(structure)
    count = context.players(min(players, 3), players)
    street = random.randint(0, context.last_street) if street is None else street
    holdings = fair_holdings(context, count)
    if boards:
        holdings = behind_boards(context, deal_to_shape(boards, street + 1, random, count))
    stakes, _ = stakes_of(context.rules, table)
    size = stakes.small_bet if context.rules.streets[street].bet == "small" else stakes.big_bet
    # Just under, at and just over half a bet, above each number of whole ones.
    parts = (size // 2 - 1, size // 2, (size + 1) // 2 + 1, size // 4, size - 1)
    behind = {
        seat: max(random.choice((0, 1, 1, 2)) * size + random.choice(parts), 1)
        for seat in random.sample(range(count), min(short, count))
    }
    hand = before_street(context, table, holdings, street, behind=behind, bets=random.randint(0, 2))
    played = betting_round(dealt(hand, holdings), random, style)
    turns = (turn for turn, _ in zip(played, range(_MOST_TURNS), strict=False))
    found = [turn for turn in turns if wanted(turn.before)]
    require(found)
    return random.choice(found)


def under_the_bring_in(hand: poker.Hand) -> bool:
    return hand.round.bettor is None and not hand.round.bring_in_due


def facing_a_wager(hand: poker.Hand) -> bool:
    return hand.round.bettor is not None


def near_the_cap(hand: poker.Hand) -> bool:
    cap = hand.rules.max_bets
    bets = min(cap, 6) if isinstance(cap, int) else USUAL_CAP
    # On the first street, stop one short: the question is then whether the bring-in counts.
    return hand.round.bets >= (bets if hand.street_index else bets - 1)


def facing_an_all_in(hand: poker.Hand) -> bool:
    return hand.round.bettor is not None and not hand.seats[hand.round.bettor].stack


def _has_acted(hand: poker.Hand) -> bool:
    seat = hand.to_act or 0
    return facing_an_all_in(hand) and (hand.seats[seat].bet > 0 or seat in hand.round.checkers)


TurnMaker = Callable[[QuestionContext], Turn]

TURN_MAKERS: tuple[list[TurnMaker], ...] = (
    [
        partial(a_turn, wanted=lambda hand: hand.round.bring_in_due, style=CALM, street=0),
        partial(a_turn, wanted=under_the_bring_in, style=CALM, street=0),
        partial(a_turn, wanted=lambda hand: not hand.round.level, style=CALM),
        partial(a_turn, wanted=facing_a_wager),
        partial(a_turn, wanted=facing_a_wager),
    ],
    [
        partial(a_turn, wanted=near_the_cap, style=WILD),
        partial(a_turn, wanted=near_the_cap, style=WILD, players=2),
        partial(a_turn, wanted=bool, street=1, boards="x x"),
        partial(a_turn, wanted=lambda hand: hand.to_act in hand.round.checkers),
        partial(a_turn, wanted=facing_a_wager, structure="no-limit"),
    ],
    [
        partial(a_turn, wanted=facing_an_all_in, style=WILD, short=1),
        partial(a_turn, wanted=_has_acted, style=WILD, short=1),
        partial(a_turn, wanted=_has_acted, style=WILD, short=2),
        partial(a_turn, wanted=_has_acted, style=WILD, short=2, structure="no-limit"),
    ],
)


def may_call(turn: Turn) -> bool:
    hand = turn.before
    return hand.faces_a_bet(hand.to_act or 0) and not hand.round.bring_in_due


def _what_may(context: QuestionContext, make_turn: TurnMaker) -> list[QuestionStep]:
    turn = make_turn(context)
    hand = turn.before
    if may_call(turn) and (not legal_wagers(hand) or context.random.random() < 0.2):
        return [what_is_allowed(turn), screen_only(how_much_to_call(turn))]
    most = (
        hand.street.open_pair
        and hand.stakes.structure.fixed_sizes
        and context.random.random() < 0.6
    )
    return [what_is_allowed(turn), screen_only(how_much_to_wager(turn, most))]


def betting(context: QuestionContext) -> Levels:
    easy, middling, hard = ([*level] for level in TURN_MAKERS)
    # These two have drills of their own on the amounts. What is left is the right to raise.
    limited: tuple[Structure, ...] = ("spread-limit", "pot-limit")
    for structure in filter(context.uses, limited):
        hard.append(partial(a_turn, wanted=_has_acted, style=WILD, short=2, structure=structure))
    return [
        [partial(_what_may, make_turn=maker) for maker in level] for level in (easy, middling, hard)
    ]


def _side_pots(
    context: QuestionContext, all_ins: int, players: int, style: PlayingStyle, folds: bool
) -> list[QuestionStep]:
    random, table, count = context.random, context.table(), context.players(players, players)
    street, all_ins = random.randint(2, context.last_street), min(all_ins, count - 1)
    stakes, _ = stakes_of(context.rules, table)
    most = stakes.big_bet * (all_ins + 1)
    round_sum = max(stakes.ante, 1) if all_ins < 2 else 1
    behind = {
        seat: max(random.randint(1, most) // round_sum, 1) * round_sum
        for seat in random.sample(range(count), all_ins)
    }
    holdings = fair_holdings(context, count)
    hand = before_street(context, table, holdings, street, behind=behind, bets=random.randint(1, 3))
    *_, last = islice(betting_round(dealt(hand, holdings), random, style), 40)
    require(last.after.phase in (Phase.DEALING, Phase.SHOWDOWN))
    ended = before_dealer_acts(last)
    require(len(ended.live_seats) - len(ended.betting_seats) == all_ins)
    require(not folds or count < 4 or any(seat.bet and not seat.live for seat in ended.seats))
    steps = list(build_the_pots(ended))
    require(steps[1:] or stakes.big_bet == 1)  # a bet of one chip cannot be called for less
    return steps


def side_pots(_: QuestionContext) -> Levels:
    def recipe(all_ins: int, players: int, folds: bool = False) -> Recipe:
        style = PlayingStyle(0.65, 0.3 if folds else 0)
        return partial(_side_pots, all_ins=all_ins, players=players, style=style, folds=folds)

    return (
        [recipe(1, 3), recipe(1, 4)],
        [recipe(2, 4), recipe(2, 3), recipe(1, 4, folds=True)],
        [recipe(3, 5), recipe(2, 5, folds=True), recipe(3, 4)],
    )
