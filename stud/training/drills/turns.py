"""The drills on who brings it in, who acts first, and who shows first."""

from collections.abc import Callable
from functools import partial

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import Phase
from stud.messages import Message
from stud.play import queries
from stud.play.positions import dealt
from stud.training.players import CALM, LIVELY, PlayingStyle, betting_round, seen
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, require, trap_for
from stud.training.random_positions import before_street, behind_boards, fair_holdings
from stud.training.shapes import deal_to_shape
from stud.training.steps.opening import who_opens, who_shows_first

_QUIET = PlayingStyle(0, 0)


def opened(
    context: QuestionContext,
    shape: str,
    upcards: int,
    players: int,
    all_in: bool = False,
    street: int = -1,
) -> poker.Hand:
    """A street just dealt, with boards that fit `shape`. With `all_in`, one of those is all-in."""
    boards = deal_to_shape(shape, upcards, context.random, players)[: context.rules.max_players]
    short = [context.random.choice(boards[: shape.count("/") + 1])] if all_in else []
    context.random.shuffle(boards)
    holdings, table = behind_boards(context, boards), context.table()
    behind = {seat: 0 for seat, board in enumerate(boards) if board in short}
    hand = before_street(context, table, holdings, max(street, upcards - 1), behind=behind)
    require(len(hand.betting_seats) > 1 and (hand.stakes.ante or upcards > 1 or not all_in))
    return dealt(hand, holdings)


def _upcards(
    context: QuestionContext, shape: str, most: int, all_in: bool = False
) -> list[QuestionStep]:
    return [who_opens(opened(context, shape, 1, context.players(most - 2, most), all_in))]


def _high_card_bringing_in(ace_is_low: bool) -> Levels:
    ace = "ace-is-high" if ace_is_low else "ace-passed-over"
    return (
        [
            partial(_upcards, shape="x / y / z", most=5),
            trap_for(ace, partial(_upcards, shape="A", most=5)),
        ],
        [
            trap_for("lowest-suit-opens", partial(_upcards, shape="h / h", most=6)),
            trap_for("high-tie-by-seat", partial(_upcards, shape="h / h / 2", most=6)),
            trap_for(ace, partial(_upcards, shape="A / A / K", most=5)),
        ],
        [
            trap_for("lowest-suit-opens", partial(_upcards, shape="h / h / h / i", most=8)),
            trap_for("high-tie-by-seat", partial(_upcards, shape="x / x / x / A / 2", most=4)),
            trap_for("all-in-acts", partial(_upcards, shape="K / K / A", most=6, all_in=True)),
            partial(_upcards, shape="K / K / Q", most=6, all_in=True),
        ],
    )


def bringing_in(context: QuestionContext) -> Levels:
    if not context.uses("bring-in-by-high"):
        return _high_card_bringing_in(context.rules.bring_in_order.low)
    return (
        [
            partial(_upcards, shape="x / y / z", most=5),
            trap_for("ace-is-low", partial(_upcards, shape="A", most=5)),
        ],
        [
            trap_for("suits-reversed", partial(_upcards, shape="x / x", most=6)),
            trap_for("low-tie-by-seat", partial(_upcards, shape="x / x / A", most=6)),
            trap_for("ace-is-low", partial(_upcards, shape="A / A / h", most=5)),
        ],
        [
            trap_for("suits-reversed", partial(_upcards, shape="a / a / a / b", most=8)),
            trap_for("low-tie-by-seat", partial(_upcards, shape="h / h / h / A / A / K", most=4)),
            trap_for("all-in-acts", partial(_upcards, shape="a / a / b", most=6, all_in=True)),
            partial(_upcards, shape="a / a / b", most=6, all_in=True),
        ],
    )


def _first(
    context: QuestionContext, shape: str, least: int = 2, all_in: bool = False, most: int = 5
) -> list[QuestionStep]:
    upcards = context.random.randint(least, 4)
    return [who_opens(opened(context, shape, upcards, context.players(3, most), all_in))]


def _with_a_common_card(context: QuestionContext) -> list[QuestionStep]:
    holdings = fair_holdings(context, context.rules.max_players)
    hand = before_street(context, context.table(), holdings, context.last_street)
    require(poker.DealCommon() in hand.due)
    return [who_opens(dealt(hand, holdings))]


def acting_first(context: QuestionContext) -> Levels:
    other_tie = "boards-by-suit" if context.rules.equal_boards == "position" else "boards-by-seat"
    common = "common-card-ignored" if context.rules.common_card_counts else "common-card-counted"
    short_deck = [trap_for(common, _with_a_common_card)] if context.uses("short-deck") else []
    if context.uses("opener-by-low"):
        return (
            [
                partial(_first, shape="q m p n / u"),
                partial(_first, shape="u l m n / r q p n"),
                trap_for("high-board-opens", partial(_first, shape="r m n p / h h")),
            ],
            [
                trap_for("pair-counted", partial(_first, shape="m m l n / u r q p")),
                trap_for("ace-high-in-low", partial(_first, shape="A q n m / r m p n")),
                trap_for("low-from-the-bottom", partial(_first, shape="r l m n / q p n m")),
            ],
            [
                trap_for(other_tie, partial(_first, shape="q l n m / q l n m")),
                trap_for("top-card-only", partial(_first, shape="r n q m / r n q l", least=3)),
                trap_for("ace-high-in-low", partial(_first, shape="A A / m m / x x", most=3)),
                trap_for("all-in-acts", partial(_first, shape="l m n p / r q p n", all_in=True)),
                *short_deck,
            ],
        )
    lowest = trap_for("best-low-opens", partial(_first, shape="l m n p / h i"))
    return (
        [
            partial(_first, shape="A / K"),
            partial(_first, shape="h h / x x"),
            trap_for("high-card-over-pair", partial(_first, shape="x x / A K")),
            *([lowest] if context.uses("high-low") else []),
        ],
        [
            trap_for("draws-count", partial(_first, shape="vs ws xs ys / z z", least=3)),
            trap_for("draws-count", partial(_first, shape="a b c d / A", least=3)),
            trap_for("kickers-ignored", partial(_first, shape="A h / A i")),
            trap_for("two-pair-over-three", partial(_first, shape="h h i i / x x x", least=4)),
        ],
        [
            trap_for(other_tie, partial(_first, shape="A h x y / A h x y")),
            trap_for("kickers-ignored", partial(_first, shape="x x h / x x h", least=4)),
            trap_for("all-in-acts", partial(_first, shape="h h / x x", all_in=True)),
            *short_deck,
        ],
    )


def _shows(
    context: QuestionContext,
    styles: tuple[PlayingStyle, ...],
    wanted: Callable[[poker.Hand], object],
    short: int = 0,
) -> list[QuestionStep]:
    """Play the last rounds, one in each of `styles`, and ask who shows first.

    `short` players start nearly out of chips. The try is rejected unless `wanted(hand)` is true.
    """
    holdings, table = fair_holdings(context, context.players(3, 4)), context.table()
    big = table.big_bet or 4 * (table.ante or 1)
    seats = context.random.sample(range(len(holdings)), min(short, len(holdings)))
    behind = {seat: context.random.randint(1, 2 * big) for seat in seats}
    hand = before_street(
        context, table, holdings, context.last_street + 1 - len(styles), behind=behind
    )
    story: list[Event | Message] = [*seen(hand.events)]
    final_street = None
    for style in styles:
        known = len(hand.events)
        hand = dealt(hand, holdings)
        story += seen(hand.events[known:])
        for turn in betting_round(hand, context.random, style):
            hand, final_street = turn.after, turn.before.street.number
            story += seen(hand.events)
    if hand.phase is Phase.DEALING:
        hand = dealt(hand, holdings)
    require(hand.phase is Phase.SHOWDOWN and wanted(hand))
    require(not queries.all_show_at_once(hand))
    if context.rules.shows_first == "last-bettor-any-street" and hand.last_bettor is None:
        # Only then could a bet from before the story decide.
        so_far = Message("step.shows.so-far", "So far nobody has bet more than the bring-in.")
        story.insert(0, so_far)
    return [who_shows_first(hand, final_street, story)]


def showing_first(context: QuestionContext) -> Levels:
    def bets(least: int, most: int) -> Callable[[poker.Hand], bool]:
        return lambda hand: least <= hand.round.bets <= most

    def earlier_bet(hand: poker.Hand) -> bool:
        return hand.last_bettor is not None

    def all_in(hand: poker.Hand) -> bool:
        return hand.betting_seats != hand.live_seats

    hardest = [
        partial(_shows, styles=(LIVELY,), wanted=all_in, short=1),
        partial(_shows, styles=(LIVELY, CALM), wanted=all_in, short=2),
    ]
    if context.rules.muck == "unless-all-in":  # where an all-in leaves no order of showing
        hardest = [partial(_shows, styles=(LIVELY, CALM), wanted=earlier_bet)]
    return (
        [
            partial(_shows, styles=(CALM,), wanted=bets(1, 1)),
            partial(_shows, styles=(_QUIET,), wanted=bets(0, 0)),
        ],
        [
            partial(_shows, styles=(LIVELY,), wanted=bets(2, 3)),
            partial(_shows, styles=(CALM, _QUIET), wanted=earlier_bet),
        ],
        hardest,
    )
