"""What the player whose turn it is may do, and for how much."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from random import Random
from typing import Any

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import limits
from stud.errors import IllegalAction
from stud.messages import Message
from stud.training.players import Turn, seen
from stud.training.question import Answer, Reason, Step, Way, answer, slips
from stud.training.staging import from_the_box

FOLD = Message("act.fold", "Fold")
CHECK = Message("act.check", "Check")
CALL = Message("act.call", "Call")
BRING_IN = Message("act.bring-in", "Bring it in")
WAGER = Message("act.wager", "Bet, complete or raise")
NO_WAGER = Message("step.wager.none", "No bet or raise is allowed")
ALLOW, STOP = Message("step.allow", "Allow it"), Message("step.stop", "Stop it")

_BIG_NOW = Message("step.wager.big-now", "The big bet has been used, so each raise is now that.")
_OPTION_OF: dict[type, Message] = {
    poker.Fold: FOLD,
    poker.Check: CHECK,
    poker.Call: CALL,
    poker.BringIn: BRING_IN,
    poker.Bet: WAGER,
    poker.BetRange: WAGER,
}
# What the rules have made of the round so far, where it bears on the next wager.
_RULINGS = (
    "open-pair", "open-pair-no-change", "under-half-a-bet", "half-a-bet", "half-a-bet-reopens",
    "short-of-full-raise", "cap-reached", "cap-stays", "cap-lifted", "street-has-no-cap",
)  # fmt: skip


def outcome(hand: poker.Hand, action: poker.Action) -> Event | IllegalAction:
    try:
        return poker.apply(hand, action).events[0]
    except IllegalAction as refusal:
        return refusal.with_traceback(None)


def legal_wagers(hand: poker.Hand) -> list[int]:
    """The least and the most, if there are any."""
    wagers = (a for a in poker.legal_actions(hand) if isinstance(a, poker.Bet | poker.BetRange))
    return [
        to for a in wagers for to in ([a.to] if isinstance(a, poker.Bet) else [a.least, a.most])
    ]


def _why(turn: Turn, to: int | None = None) -> list[Event | IllegalAction]:
    """What decides whether this wager, or else the least, is allowed. The weightiest comes last."""
    hand = turn.before
    usual = limits.price(hand) + hand.round.sizes[0]
    verdict = outcome(hand, poker.Bet(hand.to_act or 0, to or [*legal_wagers(hand), usual][0]))
    wagers = [at for at, e in enumerate(turn.earlier) if e.kind in ("bet", "complete", "raise")]
    rulings = [
        event
        for at, event in enumerate(turn.earlier)
        if event.kind in _RULINGS and (at > max(wagers, default=-1) or "pair" in event.kind)
    ]
    return [*rulings, verdict] if isinstance(verdict, IllegalAction) else [verdict, *rulings]


def _in_order(why: Sequence[Event | IllegalAction], hand: poker.Hand) -> list[Reason]:
    """A wager that is allowed has not been made, so it is not told as if it had been."""
    wagers = [to * hand.table.chip for to in legal_wagers(hand)]
    if isinstance(why[-1], IllegalAction):
        return [*why[:-1], *[_BIG_NOW] * _gone_big(hand), why[-1]]
    allowed = Message("step.wager.one", "A wager to {least} is allowed.")
    if wagers[1:]:
        allowed = Message(
            "step.wager.range", "The least wager is to {least}, and the most to {most}."
        )
    return [
        *why[1:],
        *[_BIG_NOW] * _gone_big(hand),
        allowed.given(least=wagers[0], most=wagers[-1]),
    ]


def _gone_big(hand: poker.Hand) -> bool:
    return hand.street.open_pair and hand.round.sizes[0] > hand.stakes.small_bet


def _false_bars(hand: poker.Hand) -> Iterator[str]:
    """Why someone might forbid a wager that is allowed."""
    round, cap = hand.round, hand.rules.max_bets
    if round.bring_in_due:
        yield "bring-in-only"
    if hand.to_act in round.checkers:
        yield "no-check-raise"
    if round.short_all_in or (hand.stakes.no_limit and _after_an_all_in(hand)):
        yield "all-in-closes"
    if isinstance(cap, int) and round.bets >= cap:
        yield "cap-everywhere"
    elif round.bets + 1 == cap and not hand.street_index and not hand.stakes.no_limit:
        yield "bring-in-counted"


def _after_an_all_in(hand: poker.Hand) -> bool:
    return hand.round.bettor is not None and not hand.seats[hand.round.bettor].stack


_BARS_OVERLOOKED = {
    "capped": "cap-overlooked",
    "not-reopened": "all-in-reopens",
    "nobody-to-raise": "raising-an-all-in",
    "bring-in-only": "low-card-opens-full",
    "too-few-chips": "stack-overlooked",
}


def false_wagers(turn: Turn) -> Iterator[tuple[str, int]]:
    hand = turn.before
    round, stakes, seat = hand.round, hand.stakes, hand.seats[hand.to_act or 0]
    size, legal = round.sizes[0], legal_wagers(hand)
    if not legal:
        refusal = _why(turn)[-1]
        assert isinstance(refusal, IllegalAction)
        base = round.level if stakes.no_limit else round.full_level
        yield from ((_BARS_OVERLOOKED[refusal.reason], to + size) for to in {base, round.level})
    elif stakes.no_limit and round.level:
        yield "double-the-bet", 2 * round.level
        yield "least-bet-raises", round.level + stakes.bring_in
    elif not stakes.no_limit:
        other = stakes.big_bet if size == stakes.small_bet else stakes.small_bet
        if len(round.sizes) > 1:
            yield "open-pair-ignored", round.full_level + size
        paired = any(event.kind == "open-pair-no-change" for event in turn.earlier)
        name = "back-to-small" if _gone_big(hand) else "wrong-street"
        if len(round.sizes) == 1:
            yield "open-pair-doubles" if paired else name, round.full_level + other
        if round.full_level < limits.price(hand):
            name = "short-all-in-counts" if round.short_all_in else "raise-on-bring-in"
            yield name, limits.price(hand) + size
        elif round.short_all_in and round.before:
            yield "short-all-in-ignored", round.before.round.full_level + size
        if round.full_level + size > seat.all_in_to:
            yield "stack-overlooked", round.full_level + size


def _step(turn: Turn, **fields: Any) -> Step:
    hand = turn.before
    return Step(scene=from_the_box(hand), focus=hand.to_act, story=seen(turn.earlier), **fields)


def _money(hand: poker.Hand, chips: int) -> Decimal:
    return chips * hand.table.chip


def what_is_allowed(turn: Turn) -> Step:
    hand, why = turn.before, _why(turn)
    seat = hand.to_act or 0
    legal: Answer = frozenset(_OPTION_OF[type(action)] for action in poker.legal_actions(hand))
    plain = (poker.Fold(seat), poker.Check(seat))
    refusals = [r for action in plain if isinstance(r := outcome(hand, action), IllegalAction)]
    tempting = [(name, legal - {WAGER}) for name in _false_bars(hand)]
    if isinstance(why[-1], IllegalAction):
        tempting.append((_BARS_OVERLOOKED[why[-1].reason], legal | {WAGER}))
    if hand.round.bring_in_forced:
        tempting += [
            ("low-card-declines", legal | more) for more in ({FOLD}, {CHECK}, {FOLD, CHECK})
        ]
    elif CHECK in legal:
        tempting += [("free-fold-barred", legal - {FOLD}), ("free-fold-allowed", legal | {FOLD})]
    else:
        tempting.append(("check-facing-a-bet", legal | {CHECK}))
    free_fold = [Message("step.may.free-fold", "A fold is allowed, though a check is free.")]
    return _step(
        turn,
        label=Message("step.may.label", "Seat {seat} may", seat=seat + 1),
        prompt=Message("step.may.prompt", "What may seat {seat} do?").given(seat=seat + 1),
        way=Way.OPTIONS,
        options=[FOLD, CHECK, CALL, *[BRING_IN] * (not hand.street_index), WAGER],
        right=[legal],
        slips=slips([legal], tempting),
        reasons=[
            *{str(refusal): refusal for refusal in refusals}.values(),
            *(free_fold if {FOLD, CHECK} <= legal else ()),
            *_in_order(why, hand),
        ],
        clause=why[-1].clause,
    )


def how_much_to_call(turn: Turn) -> Step:
    hand = turn.before
    number = hand.to_act or 0
    seat, called = hand.seats[number], outcome(hand, poker.Call(number))
    assert isinstance(called, Event)
    more = called.data["amount"] - seat.bet
    tempting = {
        "own-chips-forgotten": min(hand.round.level, seat.stack),
        "stack-overlooked": hand.round.level - seat.bet,
        "ante-counted": more if hand.street_index else max(more - seat.ante, 0) or more,
    }
    right = [answer(_money(hand, more))]
    why = Message(
        "step.call.why",
        "The bet is {level}. Seat {seat} has put in {bet} in this round, and has {stack} behind.",
        level=_money(hand, hand.round.level),
        seat=number + 1,
        bet=_money(hand, seat.bet),
        stack=_money(hand, seat.stack),
    )
    return _step(
        turn,
        label=Message("step.call.label", "Seat {seat} adds, to call", seat=number + 1),
        prompt=Message(
            "step.call.prompt", "How much must seat {seat} add, to call?", seat=number + 1
        ),
        way=Way.AMOUNT,
        right=right,
        slips=slips(right, ((name, answer(_money(hand, n))) for name, n in tempting.items())),
        reasons=[why],
        clause="all-in.table-stakes" if more == seat.stack else called.clause,
    )


def how_much_to_wager(turn: Turn, most: bool = False) -> Step:
    hand, why = turn.before, _why(turn)
    seat, legal = (hand.to_act or 0) + 1, legal_wagers(hand)
    right = [answer(_money(hand, legal[-most]) if legal else NO_WAGER)]
    tempting = [(name, answer(_money(hand, to))) for name, to in false_wagers(turn)]
    tempting += [(name, answer(NO_WAGER)) for name in _false_bars(hand)]
    if legal and hand.round.level:
        tempting.append(("by-for-to", answer(_money(hand, legal[-most] - hand.round.level))))
    label = Message("step.least.label", "Least wager for seat {seat}, in all")
    prompt = Message(
        "step.least.prompt",
        "Seat {seat} wants to bet, complete or raise. To what amount in all, at the least?",
    )
    if most:
        label = Message("step.most.label", "Largest wager for seat {seat}, in all")
        prompt = Message(
            "step.most.prompt",
            "Seat {seat} wants to bet, complete or raise. To what amount in all, at the most?",
        )
    return _step(
        turn,
        label=label.given(seat=seat),
        prompt=prompt.given(seat=seat),
        way=Way.AMOUNT,
        options=[NO_WAGER],
        right=right,
        slips=slips(right, tempting),
        reasons=_in_order(why, hand),
        clause=why[-1].clause,
    )


def allow_or_stop(turn: Turn, random: Random, lawful: bool) -> Step | None:
    """A player tries a wager: the one that they go on to make, or one that is not allowed."""
    hand = turn.before
    seat = hand.to_act or 0
    if lawful:
        tries = [("", turn.action.to)] if isinstance(turn.action, poker.Bet) else []
    else:
        tries = [
            (name, to)
            for name, to in (
                *false_wagers(turn),
                ("any-amount", hand.round.level + 3 * hand.round.sizes[0]),
            )
            if legal_wagers(hand) or name != "any-amount"
            if limits.price(hand) < to <= hand.seats[seat].all_in_to
            and isinstance(outcome(hand, poker.Bet(seat, to)), IllegalAction)
        ]
    if not tries:
        return None
    name, to = random.choice(tries)
    why, right = _why(turn, to), [answer(ALLOW if lawful else STOP)]
    tempting = [(bar, answer(STOP)) for bar in _false_bars(hand)] + [(name, answer(ALLOW))]
    prompt = Message(
        "step.allow.prompt",
        "Seat {seat} tries to make it {amount} in all. What do you do?",
        seat=seat + 1,
        amount=_money(hand, to),
    )
    return _step(
        turn,
        label=prompt,
        prompt=prompt,
        way=Way.OPTION,
        options=[ALLOW, STOP],
        right=right,
        slips=slips(right, tempting),
        reasons=_in_order(why, hand),
        clause=why[-1].clause,
    )


def size_of_the_bet(hand: poker.Hand) -> Step:
    """`hand` has just been dealt a street, at a fixed-limit table."""
    turn = Turn(hand, poker.Check(0), hand, hand.events)
    right = [answer(_money(hand, hand.round.sizes[0]))]
    reasons = [event for event in hand.events if event.clause.startswith("betting.")]
    label = Message("step.size.label", "Least full bet in this round")
    tempting = ((n, to) for n, to in false_wagers(turn) if to not in hand.round.sizes)
    return Step(
        label=label,
        prompt=label,
        way=Way.AMOUNT,
        scene=from_the_box(hand),
        right=right,
        slips=slips(right, ((name, answer(_money(hand, to))) for name, to in tempting)),
        reasons=reasons,
        clause=reasons[0].clause,
    )
