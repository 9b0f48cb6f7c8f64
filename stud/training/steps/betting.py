"""Steps on what the seat to act may do, and for how much."""

from decimal import Decimal
from typing import Any

from stud.engine import poker
from stud.engine.events import Event
from stud.messages import Listed, Message
from stud.play import queries
from stud.play.actions import choices
from stud.play.positions import dealers_view
from stud.training.betting_errors import (
    BARS_OVERLOOKED,
    imagined_bars,
    mistaken_tops,
    mistaken_wagers,
)
from stud.training.players import Turn, seen, top_wager
from stud.training.question import (
    Answer,
    AnswerKind,
    Cited,
    Pick,
    QuestionStep,
    answer,
    each_once,
)
from stud.training.reasons.amounts import amount_of_a_wager
from stud.training.reasons.choices import (
    cost_of_a_call,
    on_bringing_it_in,
    on_calling,
    on_checking,
    on_folding,
)
from stud.training.reasons.wagers import (
    bar_to_wagering,
    right_to_wager,
)

FOLD = Message("act.fold", "Fold")
CHECK = Message("act.check", "Check")
CALL = Message("act.call", "Call")
BRING_IN = Message("act.bring-in", "Bring it in")
NO_WAGER = Message("step.wager.none", "No bet or raise is allowed")

OPTION_FOR = {"fold": FOLD, "check": CHECK, "call": CALL, "bring-in": BRING_IN}


def _speaks_of_completing(hand: poker.Hand) -> bool:
    return hand.stakes.structure.fixed_sizes or queries.bet_name(hand) == "complete"


def wager_option(hand: poker.Hand) -> Message:
    """The option for betting or raising."""
    if not _speaks_of_completing(hand):
        return Message("act.wager.no-limit", "Bet or raise")
    return Message("act.wager", "Bet, complete or raise")


def legal_wagers(hand: poker.Hand) -> list[int]:
    """The totals to which the seat to act may wager, lowest first. A range gives its two ends."""
    wagers = (choice for choice in choices(hand) if choice.name == "bet")
    return sorted({to for wager in wagers for to in (wager.least, wager.most) if to})


def step_at(turn: Turn, **fields: Any) -> QuestionStep:
    """A step about the seat to act, with the round so far as its story."""
    hand = turn.before
    story: list[Event | Message] = [*seen(turn.earlier)]
    if hand.table.pot_unit:
        unit = Message("step.pot.unit", "This table counts the pot in units of {amount}.")
        story.insert(0, unit.given(amount=money(hand, hand.table.pot_unit)))
    return QuestionStep(scene=dealers_view(hand), focus=hand.to_act, story=story, **fields)


def money(hand: poker.Hand, chips: int) -> Decimal:
    return chips * hand.table.chip


def what_is_allowed(turn: Turn) -> QuestionStep:
    hand, on_wagering = turn.before, right_to_wager(turn)
    seat, wager = hand.to_act or 0, wager_option(hand)
    legal: Answer = frozenset(OPTION_FOR.get(choice.name, wager) for choice in choices(hand))
    tempting = [(name, legal - {wager}) for name in imagined_bars(turn)]
    if bar := bar_to_wagering(hand):
        tempting.append((BARS_OVERLOOKED[bar.reason], legal | {wager}))
    if hand.round.bring_in_forced:
        tempting += [
            ("low-card-declines", legal | more) for more in ({FOLD}, {CHECK}, {FOLD, CHECK})
        ]
    elif CHECK in legal:
        tempting += [("free-fold-barred", legal - {FOLD}), ("free-fold-allowed", legal | {FOLD})]
    elif CALL in legal:
        tempting.append(("check-facing-a-bet", legal | {CHECK}))
    grounds = {
        FOLD: on_folding(hand),
        CHECK: on_checking(hand),
        CALL: on_calling(hand),
    }
    if not hand.street_index:
        grounds[BRING_IN] = on_bringing_it_in(hand)
    options, clause = [*grounds, wager], on_wagering[-1].clause
    so = Message("why.choices", "So the choices for seat {seat} are: {answer}.")
    allowed = Listed(tuple(option for option in options if option in legal))
    parts: dict[Pick, str] = {option: reason.clause for option, reason in grounds.items()}
    return step_at(
        turn,
        prompt=Message("step.may.prompt", "What may seat {seat} do?").given(seat=seat + 1),
        kind=AnswerKind.OPTIONS,
        options=options,
        right=[legal],
        tempting=tempting,
        reasons=each_once(
            [*grounds.values(), *on_wagering, Cited(clause, so, seat=seat, answer=allowed)]
        ),
        clause=clause,
        parts=parts | {wager: clause},
    )


def how_much_to_call(turn: Turn) -> QuestionStep:
    hand, reasons = turn.before, list(cost_of_a_call(turn))
    number = hand.to_act or 0
    seat = hand.seats[number]
    more = next(choice.least or 0 for choice in choices(hand) if choice.name == "call") - seat.bet
    tempting = {
        "own-chips-forgotten": min(hand.round.level, seat.stack),
        "stack-overlooked": hand.round.level - seat.bet,
        "ante-counted": more if hand.street_index else max(more - seat.ante, 0) or more,
    }
    right = [answer(money(hand, more))]
    return step_at(
        turn,
        label=Message("step.call.label", "Seat {seat} adds, to call", seat=number + 1),
        prompt=Message(
            "step.call.prompt", "How much must seat {seat} add, to call?", seat=number + 1
        ),
        kind=AnswerKind.AMOUNT,
        right=right,
        tempting=[(name, answer(money(hand, n))) for name, n in tempting.items()],
        reasons=reasons,
        clause=reasons[-1].clause,
    )


def _asking_for_a_wager(hand: poker.Hand, most: bool) -> Message:
    if most and _speaks_of_completing(hand):
        return Message(
            "step.most.prompt",
            "Seat {seat} wants to bet, complete or raise. To what amount in all, at the most?",
        )
    if most:
        return Message(
            "step.most.bet-or-raise",
            "Seat {seat} wants to bet or raise. To what amount in all, at the most?",
        )
    if _speaks_of_completing(hand):
        return Message(
            "step.least.prompt",
            "Seat {seat} wants to bet, complete or raise. To what amount in all, at the least?",
        )
    return Message(
        "step.least.no-limit",
        "Seat {seat} wants to bet or raise. To what amount in all, at the least?",
    )


def how_much_to_wager(turn: Turn, most: bool = False) -> QuestionStep:
    hand, on_wagering = turn.before, right_to_wager(turn)
    seat, legal = (hand.to_act or 0) + 1, legal_wagers(hand)
    wager = (max if most else min)(legal, default=0)
    right = [answer(money(hand, wager) if legal else NO_WAGER)]
    mistaken = mistaken_tops(hand) if most and top_wager(hand) else mistaken_wagers(turn)
    tempting = [(name, answer(money(hand, to))) for name, to in mistaken]
    if most and legal and hand.table.spread and hand.round.level >= hand.stakes.big_bet:
        tempting.append(("spread-limits-the-total", answer(NO_WAGER)))
    tempting += [(name, answer(NO_WAGER)) for name in imagined_bars(turn)]
    if legal and hand.round.level:
        tempting.append(("by-for-to", answer(money(hand, wager - hand.round.level))))
    label = Message("step.least.label", "Least wager for seat {seat}, in all")
    if most:
        label = Message("step.most.label", "Largest wager for seat {seat}, in all")
    prompt = _asking_for_a_wager(hand, most)
    reasons = amount_of_a_wager(turn, most) if legal else on_wagering
    return step_at(
        turn,
        label=label.given(seat=seat),
        prompt=prompt.given(seat=seat),
        kind=AnswerKind.AMOUNT,
        options=[NO_WAGER],
        right=right,
        tempting=tempting,
        reasons=reasons,
        clause=reasons[-1].clause,
        parts={NO_WAGER: on_wagering[-1].clause},
        asides={NO_WAGER: [r for r in on_wagering if r not in reasons]} if legal else {},
    )


def size_of_the_bet(hand: poker.Hand) -> QuestionStep:
    """Ask for the size of a bet on a street just dealt, at a fixed-limit table."""
    turn = Turn(hand, poker.Check(0), hand, hand.events)
    right = [answer(money(hand, hand.round.sizes[0]))]
    reasons = [event for event in hand.events if event.clause.startswith("betting.")]
    label = Message("step.size.label", "Least full bet in this round")
    tempting = [(name, to) for name, to in mistaken_wagers(turn) if to not in hand.round.sizes]
    return QuestionStep(
        label=label,
        prompt=label,
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(hand),
        right=right,
        tempting=[(name, answer(money(hand, to))) for name, to in tempting],
        reasons=reasons,
        clause=reasons[0].clause,
    )
