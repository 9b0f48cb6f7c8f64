"""For each option of the stud games: play in which it may matter."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from stud.editions.contrasts import Situation, is_it_allowed
from stud.engine import poker
from stud.engine.poker import Phase, stakes_of
from stud.messages import Message, Plural
from stud.play import positions, stages
from stud.play.actions import passive_action
from stud.play.positions import dealers_view, dealt
from stud.spec.concepts import Structure
from stud.spec.games import stud_game
from stud.training.drills import hands, stub, turns
from stud.training.players import WILD, PlayingStyle, Turn, betting_round, seen
from stud.training.question import NO, YES, AnswerKind, QuestionStep, answer
from stud.training.question_context import Levels, QuestionContext, require
from stud.training.random_positions import before_street, behind_boards, deep_stack, fair_holdings
from stud.training.shapes import deal_to_shape
from stud.training.steps.betting import how_much_to_wager, what_is_allowed
from stud.training.steps.opening import who_opens

_MOST_TURNS = 24
QUIET, _RAISING, _FOLDING = PlayingStyle(0, 0), PlayingStyle(1, 0), PlayingStyle(0.85, 0.6)
_EQUAL_BOARDS = ("A h / A h", "q l / q l")


def for_option(option: str, context: QuestionContext) -> list[Situation]:
    """The situations for an option. `context` has the edition that is now in force."""
    if option in ("odd-chip", "odd-chip-low"):
        return [partial(_a_tie, shape=shape) for shape in _TIES[option]]
    if option in _DRILLS:
        return _recipes(_DRILLS[option](context))
    return _SITUATIONS.get(option, [])


def _recipes(levels: Levels) -> list[Situation]:
    return [recipe for level in levels for recipe in level]


def street_dealt(
    context: QuestionContext,
    table: poker.Table,
    players: int,
    street: int,
    short: int = 0,
    boards: str = "",
) -> tuple[poker.Hand, positions.Holdings]:
    """A street just dealt. `short` players have less than two bets."""
    random, count = context.random, context.players(players, players)
    holdings = fair_holdings(context, count)
    if boards:
        holdings = behind_boards(context, deal_to_shape(boards, street + 1, random, count))
    big_bet = stakes_of(context.rules, table)[0].big_bet
    behind = {seat: random.randint(1, 2 * big_bet) for seat in random.sample(range(count), short)}
    return dealt(before_street(context, table, holdings, street, behind=behind), holdings), holdings


def a_betting_round(
    context: QuestionContext,
    style: PlayingStyle = WILD,
    players: int = 3,
    street: int | None = None,
    short: int = 0,
    boards: str = "",
    structure: Structure = "fixed-limit",
    final: bool = False,
) -> Iterator[QuestionStep]:
    """What each player may do in a round, and for how much."""
    table = replace(context.table(structure), tournament_final=final)
    street = context.random.randint(1, context.last_street) if street is None else street
    hand, _ = street_dealt(context, table, players, street, short, boards)
    last_two = Message("trial.final", "These are the last two players in a tournament.")
    for turn in islice(betting_round(hand, context.random, style), _MOST_TURNS):
        steps = [what_is_allowed(turn)]
        if boards or structure == "pot-limit":
            steps.append(how_much_to_wager(turn, most=True))
        yield from (replace(s, story=[last_two, *s.story]) if final else s for s in steps)


def _opening(context: QuestionContext, shape: str, upcards: int) -> Iterator[QuestionStep]:
    yield who_opens(turns.opened(context, shape, upcards, context.players(3, 3)))


def _common_card(context: QuestionContext) -> Iterator[QuestionStep]:
    hand, _ = street_dealt(context, context.table(), context.rules.max_players, context.last_street)
    require(hand.common)
    yield who_opens(hand)


def _a_tie(context: QuestionContext, shape: str) -> Iterator[QuestionStep]:
    """Who gets the odd chip, as the engine pays a pot that two equal hands share."""
    hand = hands.showdown(context, shape, 3)
    hand = positions.with_seat(hand, 0, paid=hand.seats[0].paid + context.random.randint(1, 4))
    (pot,) = poker.pots_of(hand)
    paid = stages.push(hand, pot).events
    odd = [event for event in paid if event.clause in ("pot.odd-chip", "pot.odd-chip-low")]
    require(len(odd) == 1 and "seat" in odd[0].data)
    prompt = Message("trial.odd-chip", "Equal hands leave one chip over. Who gets it?")
    yield QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEAT,
        scene=dealers_view(hand),
        right=[answer(odd[0].data["seat"])],
        reasons=odd,
        clause=odd[0].clause,
    )


def _seating(context: QuestionContext) -> Iterator[QuestionStep]:
    count = context.random.randint(2, stud_game(context.game).max_players)
    table = context.table()
    prompt = Plural(
        "trial.players",
        "May a hand be dealt to {count} player?",
        "May a hand be dealt to {count} players?",
    )
    attempt = partial(poker.start, context.rules, table, [deep_stack(context, table)] * count)
    yield is_it_allowed("table.players", prompt.given(count=count), attempt)


def _short_ante(context: QuestionContext) -> Iterator[QuestionStep]:
    table, count = context.table(), context.players(3, 5)
    ante = stakes_of(context.rules, table)[0].ante
    require(ante > 1)
    stacks = [context.random.randint(1, ante - 1)] + [deep_stack(context, table)] * (count - 1)
    hand = poker.start(context.rules, table, stacks)
    prompt = Message(
        "trial.short-ante", "Seat 1 had only {amount} for the ante. How much can seat 1 win?"
    )
    yield QuestionStep(
        prompt=prompt.given(amount=stacks[0] * table.chip),
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(dealt(hand, fair_holdings(context, count))),
        right=[answer(poker.pots_of(hand)[0].amount * table.chip)],
        reasons=[event for event in hand.events if event.clause == "ante.short"],
        clause="ante.short",
    )


def _free_fold(context: QuestionContext) -> Iterator[QuestionStep]:
    hand, _ = street_dealt(context, context.table(), 3, 1)
    seat = hand.to_act or 0
    require(not poker.refusal(hand, poker.Fold(seat)) and hand.live_seats[2:])
    after = checked_round(poker.apply(hand, poker.Fold(seat)))
    is_dealt = any(isinstance(due, poker.Deal) and due.seat == seat for due in after.due)
    prompt = Message(
        "trial.free-fold",
        "Seat {seat} folds with no bet to face, and the others check. Does seat {seat} get a card "
        "on the next street?",
    )
    yield QuestionStep(
        prompt=prompt.given(seat=seat + 1),
        kind=AnswerKind.OPTION,
        scene=dealers_view(hand),
        focus=seat,
        options=[YES, NO],
        right=[answer(YES if is_dealt else NO)],
        reasons=[],
        clause="deal.after-free-fold",
    )


def checked_round(hand: poker.Hand) -> poker.Hand:
    while hand.phase is Phase.BETTING:
        hand = poker.apply(hand, passive_action(hand))
    return hand


def _showdown(context: QuestionContext, short: int) -> tuple[poker.Hand, list[Turn]]:
    hand, _ = street_dealt(context, context.table(), 3, context.last_street, short)
    played = list(islice(betting_round(hand, context.random, WILD if short else QUIET), 8))
    require(played and played[-1].after.phase is Phase.SHOWDOWN)
    return played[-1].after, played


def _mucking(context: QuestionContext, short: int) -> Iterator[QuestionStep]:
    hand, played = _showdown(context, short)
    hand = poker.apply(hand, poker.Show(hand.to_show[0]))
    seat = hand.to_show[0]
    require(hand.seats[seat].paid <= min(hand.seats[n].paid for n in hand.live_seats))
    prompt = Message("trial.muck", "One hand has been shown. May seat {seat} muck, in turn?")
    attempt = partial(poker.apply, hand, poker.Muck(seat))
    step = is_it_allowed("showdown.muck", prompt.given(seat=seat + 1), attempt, dealers_view(hand))
    yield replace(step, story=seen(event for turn in played for event in turn.after.events))


def _showing_early(context: QuestionContext) -> Iterator[QuestionStep]:
    hand, _ = _showdown(context, 0)
    first, *_, last = hand.to_show
    prompt = Message(
        "trial.show-early", "Seat {seat} is to show first. May seat {other} show without waiting?"
    )
    prompt = prompt.given(seat=first + 1, other=last + 1)
    attempt = partial(poker.apply, hand, poker.Show(last))
    yield is_it_allowed("showdown.order", prompt, attempt, dealers_view(hand))


def _showing_second(context: QuestionContext) -> Iterator[QuestionStep]:
    holdings, short = fair_holdings(context, context.players(3, 3)), context.random.randrange(3)
    require(holdings[2:])
    hand = before_street(context, context.table(), holdings, context.last_street, bets=2)
    hand = positions.with_seat(
        hand, short, stack=0, paid=hand.seats[short].paid - hand.stakes.small_bet
    )
    hand = checked_round(dealt(hand, holdings))
    first, reasons = hand.to_show[0], [e for e in hand.events if e.clause.startswith("showdown.")]
    hand = poker.apply(hand, poker.Show(first))
    prompt = Message(
        "trial.show-second",
        "The last round was checked, and seat {seat} has shown. Whose turn is it to show?",
    )
    yield QuestionStep(
        prompt=prompt.given(seat=first + 1),
        kind=AnswerKind.SEAT,
        scene=dealers_view(hand),
        right=[answer(hand.to_show[0])],
        reasons=reasons,
        clause="showdown.side-pot-first",
    )


_TIES = {
    "odd-chip": ("a b c d e / a b c d e", "a b c d e A / a b c d e K", "x x h i j / x x h i j"),
    "odd-chip-low": ("l m n p q u u / l m n p q u u", "l m n p q h h / l m n p q i j"),
}
_DRILLS = {
    "shows-first": turns.showing_first,
    "short-deck": stub.counting,
}
_CAPPED: list[Situation] = [
    partial(a_betting_round, style=_RAISING),
    partial(a_betting_round, style=_RAISING, players=2),
    partial(a_betting_round, style=_RAISING, structure="spread-limit"),
]
_SITUATIONS: dict[str, list[Situation]] = {
    "max-players": [_seating],
    "short-ante": [_short_ante],
    "bring-in-may-open-full": [partial(a_betting_round, street=0)],
    "high-card-brings-in": [partial(_opening, shape="x / y / z", upcards=1)],
    "equal-boards": [partial(_opening, shape=shape, upcards=2) for shape in _EQUAL_BOARDS],
    "common-card-counts": [_common_card],
    "fold-without-bet": [a_betting_round],
    "deal-after-free-fold": [_free_fold],
    "open-pair-big-bet": [partial(a_betting_round, street=1, boards="x x")],
    "max-bets": _CAPPED,
    "capped-streets": _CAPPED,
    "heads-up-cap": [
        partial(a_betting_round, style=_RAISING, players=2),
        partial(a_betting_round, style=_FOLDING),
        partial(a_betting_round, style=_RAISING, players=2, final=True),
    ],
    "reopening": [partial(a_betting_round, short=1)],
    "side-pot-shows-first": [_showing_second],
    "show-out-of-turn": [_showing_early],
    "muck": [partial(_mucking, short=0), partial(_mucking, short=1)],
}
