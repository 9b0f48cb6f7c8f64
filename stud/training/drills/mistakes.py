"""The drill on another dealer's calls, of which at most one is wrong."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from stud.engine import poker
from stud.hands.cards import known
from stud.hands.high import Category
from stud.i18n.names import DEALER, SEAT, SPOT
from stud.messages import Message
from stud.play.positions import dealers_view
from stud.training import live_table
from stud.training.drills import betting, halves, hands, limits, lows, turns
from stud.training.drills.side_bets import pay_any_side_bet
from stud.training.low_errors import low_misreadings
from stud.training.question import (
    Answer,
    AnswerKind,
    Cited,
    Pick,
    QuestionStep,
    answer,
    each_once,
)
from stud.training.question_context import Levels, QuestionContext, require
from stud.training.reading_errors import misreadings
from stud.training.shapes import OF_CATEGORY
from stud.training.steps import betting as wagers
from stud.training.steps.caribbean import does_the_dealer_qualify, settle_the_spot
from stud.training.steps.halves import divide_the_pot, who_has_a_half
from stud.training.steps.lows import name_the_low
from stud.training.steps.opening import who_opens
from stud.training.steps.reading import name_the_hand

NO_MISTAKE = Message("step.mistake.none", "There is no mistake")
FAULTLESS = 0.2  # the share of questions

_CALL = Message("step.mistake.call", "{label}: {answer}")

Calls = Callable[
    [QuestionContext], Sequence[QuestionStep]
]  # steps that are all about one and the same table


def _spot_the_mistake(context: QuestionContext, calls: Calls) -> list[QuestionStep]:
    steps, random = calls(context), context.random
    open_to_error = [step for step in steps if step.slips]
    require(open_to_error)
    lines = [_CALL.given(label=step.label, answer=step.worded(step.right[0])) for step in steps]
    step = random.choice(open_to_error)
    asked = replace(
        step,
        prompt=Message("step.mistake.prompt", "Another dealer makes these calls. Which is wrong?"),
        kind=AnswerKind.OPTION,
        payout=False,
        settled=(),
        story=steps[0].story,
        focus=steps[0].focus if len({other.focus for other in steps}) == 1 else None,
    )
    if random.random() < FAULTLESS:
        return [_faultless(asked, steps, lines)]
    return [_spoiled(asked, steps, lines, step, random.choice(list(step.slips)))]


def _faultless(
    asked: QuestionStep, steps: Sequence[QuestionStep], lines: list[Message]
) -> QuestionStep:
    """Complete `asked` as a question in which every call is right."""
    every = Message("why.no-mistake", "So every call is right.")
    reasons = [reason for call in steps for reason in call.reasons]
    return replace(
        asked,
        options=[*lines, NO_MISTAKE],
        right=[answer(NO_MISTAKE)],
        tempting=(),
        reasons=each_once([*reasons, Cited(steps[-1].clause, every)]),
        clause=steps[-1].clause,
        deciding=(),
        parts={line: call.clause for line, call in zip(lines, steps, strict=True)},
        asides={},
    )


def _spoiled(
    asked: QuestionStep,
    steps: Sequence[QuestionStep],
    lines: list[Message],
    step: QuestionStep,
    wrong: Answer,
) -> QuestionStep:
    """Complete `asked` as a question in which `step`'s call gives the `wrong` answer."""
    at, clause = steps.index(step), step.rules_for(wrong)[0]
    spoiled = _CALL.given(label=step.label, answer=step.worded(wrong))
    should_be = Message("step.mistake.should-be", "So the call should have been “{call}”.")
    stands = Message("step.mistake.stands", "So the call “{call}” was right.")
    sound = {line: call for line, call in zip(lines, steps, strict=True) if call is not step}
    against = [reason for pick in wrong for reason in step.asides.get(pick, ())]
    parts: dict[Pick, str] = {line: call.clause for line, call in sound.items()}
    return replace(
        asked,
        options=[*lines[:at], spoiled, *lines[at + 1 :], NO_MISTAKE],
        right=[answer(spoiled)],
        verdict=Message("step.mistake.verdict", "“{call}” is the wrong call.", call=spoiled),
        tempting=[(cause, answer(NO_MISTAKE)) for cause in step.causes[wrong]],
        reasons=[*against, *step.reasons, Cited(clause, should_be, call=lines[at])],
        clause=clause,
        parts=parts | {spoiled: clause},
        asides={
            line: [*call.reasons, Cited(call.clause, stands, call=line)]
            for line, call in sound.items()
        },
    )


def _a_street_begins(context: QuestionContext, shape: str, upcards: int) -> list[QuestionStep]:
    hand = turns.opened(context, shape, upcards, context.players(3, 4))
    calls = [who_opens(hand)]
    if hand.stakes.structure.fixed_sizes:
        calls.append(wagers.size_of_the_bet(hand))
    for seat in sorted(context.random.sample(hand.live_seats, 2)) if upcards > 1 else ():
        whose = Message("step.mistake.board", "Seat {seat} shows", seat=seat + 1)
        board, order, scene = (
            known(hand.seats[seat].up),
            hand.rules.opener_order,
            dealers_view(hand),
        )
        calls.append(
            name_the_low(board, order, whose, scene, seat)
            if order.low
            else name_the_hand(board, whose, scene, seat)
        )
    return calls


def _a_turn_comes(context: QuestionContext, make_turn: betting.TurnMaker) -> list[QuestionStep]:
    turn = make_turn(context)
    calling = [wagers.how_much_to_call(turn)] if betting.may_call(turn) else []
    require(calling)
    return [*calling, wagers.how_much_to_wager(turn)]


def _a_limit_is_called(
    context: QuestionContext, make_turn: betting.TurnMaker
) -> list[QuestionStep]:
    turn = make_turn(context)
    require(wagers.legal_wagers(turn.before))
    calling = wagers.how_much_to_call(turn)
    return [calling, wagers.how_much_to_wager(turn), wagers.how_much_to_wager(turn, most=True)]


def _lows_are_read(context: QuestionContext, shape: str) -> list[QuestionStep]:
    hand = hands.showdown(context, shape, 3)
    order, scene, (pot,) = hand.rules.pot_orders[-1], dealers_view(hand), poker.pots_of(hand)
    held = {seat: known(hand.cards_of(seat)) for seat in hand.live_seats}
    whose = Message("step.mistake.low", "Seat {seat}, for low")
    readings = (
        name_the_low(cards, order, whose.given(seat=seat + 1), scene, seat)
        for seat, cards in held.items()
    )
    (best,) = [who_has_a_half(hand, pot, order)] if context.high_low else hands.pushes(hand)
    misread = {name for cards in held.values() for name in low_misreadings(cards, order)}
    return [*readings, _without(misread, best)]


def _a_pot_is_divided(context: QuestionContext, shape: str) -> list[QuestionStep]:
    hand = halves.high_low_showdown(context, shape)
    *winners, amount = divide_the_pot(hand, poker.pots_of(hand)[0], context.random)
    # Wrong winners beside a right sum would give themselves away, so only the sum may be wrong.
    return [*(replace(step, tempting=(), story=amount.story) for step in winners), amount]


def _a_showdown(context: QuestionContext, shape: str) -> list[QuestionStep]:
    hand = hands.showdown(context, shape, 3, all_in=context.random.random() < 0.5)
    readings = (
        name_the_hand(
            known(hand.cards_of(seat)), SEAT.given(number=seat + 1), dealers_view(hand), seat
        )
        for seat in hand.live_seats
    )
    # A dealer who has just named every hand rightly does not then misread one.
    held = (known(hand.cards_of(seat)) for seat in hand.live_seats)
    misread = {name for cards in held for name, _ in misreadings(cards)}
    return [*readings, *(_without(misread, push) for push in hands.pushes(hand))]


def _without(misconceptions: set[str], step: QuestionStep) -> QuestionStep:
    """A step in which these misconceptions lead to no wrong answer."""
    left = [
        (cause, wrong)
        for wrong, causes in step.causes.items()
        for cause in causes
        if cause.name not in misconceptions
    ]
    return replace(step, tempting=left, asides={})


def _a_round(context: QuestionContext, spots: int, bet: str | None = None) -> list[QuestionStep]:
    """Calls on a round of Caribbean Stud, in which the first spot has made any side `bet`."""
    random, rules = context.random, context.book.caribbean
    dealer = random.choice((*live_table.QUALIFYING, *live_table.FAILING[:2], "A K", "A 2 3 4 5"))
    kinds, spots = list(Category)[: 3 + 2 * spots], min(spots, rules.max_hands)
    shapes = [OF_CATEGORY[random.choice(kinds)] for _ in range(spots)]
    if bet:
        shapes[0] = OF_CATEGORY[random.choice(list(rules.side_bets[bet].prizes))]
    held = live_table.unrelated_hands(context, [*shapes, dealer])
    antes = live_table.ODD_ANTES if spots > 1 else live_table.ROUND_ANTES
    table = live_table.bets_placed(context, spots, antes, [0] if bet else [], bet or "")
    round = live_table.played(table, held)
    # One call must not give another away, so qualifying is not called beside the pay.
    if spots == 1 and random.random() < 0.5:
        return [
            name_the_hand(held[0], SPOT.given(number=1), round.scene, 0),
            does_the_dealer_qualify(rules, held[-1], round.scene),
        ]
    return [
        *([name_the_hand(held[-1], DEALER, round.scene)] if spots < 3 else []),
        *(settle_the_spot(round, spot) for spot in range(spots)),
        *([pay_any_side_bet(round, 0, bet)] if bet else []),
    ]


def _openings(context: QuestionContext) -> list[Calls]:
    first = "x / x / A" if context.uses("bring-in-by-high") else "h / h / A"
    later = ("x x / A K", "vs ws xs / z z", "a b c d / A")
    if context.uses("opener-by-low"):
        later = ("m m / u r", "A q n / r m p", "r l m n / q p n m")
    shapes = enumerate((first, *later), 1)
    return [partial(_a_street_begins, shape=shape, upcards=up) for up, shape in shapes]


def _turns(context: QuestionContext) -> list[Calls]:
    makers = (maker for level in betting.TURN_MAKERS for maker in level[1:4])
    calls: list[Calls] = [partial(_a_turn_comes, make_turn=maker) for maker in makers]
    if context.uses("spread-limit"):
        in_a_spread = partial(limits.spread_turn, wanted=betting.facing_a_wager)
        calls.append(partial(_a_limit_is_called, make_turn=in_a_spread))
    if context.uses("pot-limit"):
        for_the_pot = partial(limits.pot_turn, wanted=betting.facing_a_wager)
        calls.append(partial(_a_limit_is_called, make_turn=for_the_pot))
    return calls


def _showdowns(context: QuestionContext) -> list[Calls]:
    if context.uses("high-only"):
        return [
            partial(_a_showdown, shape=s) for _, s in (*hands.CLOSE_CALLS, *hands.HAIRSBREADTHS)
        ]
    shapes = (shape for _, shape in (*lows.CLOSE_LOWS, *lows.CLOSEST_LOWS))
    calls: list[Calls] = [partial(_lows_are_read, shape=shape) for shape in shapes]
    if context.high_low:
        splits = (*halves.CLEAR_SPLITS, *halves.QUARTERS) * 2
        calls += [partial(_a_pot_is_divided, shape=shape) for shape in splits]
    return calls


def spotting(context: QuestionContext) -> Levels:
    levels: list[list[Calls]]
    if context.uses("house-banked"):
        bets: list[str | None] = [*context.book.caribbean.side_bets] or [None]
        hardest: list[Calls] = [partial(_a_round, spots=3, bet=bet) for bet in bets]
        levels = [[partial(_a_round, spots=1)], [partial(_a_round, spots=2)], hardest]
    else:
        levels = [_openings(context), _turns(context), _showdowns(context)]
    return [[partial(_spot_the_mistake, calls=c) for c in some] for some in levels]
