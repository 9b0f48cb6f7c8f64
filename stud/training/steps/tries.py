"""The step on whether to allow a wager that a player tries to make."""

from collections.abc import Iterator
from random import Random

from stud.engine import poker
from stud.messages import Message
from stud.training.betting_errors import imagined_bars, mistaken_tops, mistaken_wagers
from stud.training.players import Turn, top_wager
from stud.training.question import AnswerKind, Cited, ClauseReason, QuestionStep, answer, each_once
from stud.training.reasons.amounts import amount_of_a_wager
from stud.training.reasons.wagers import bar_to_wagering, right_to_wager
from stud.training.steps.betting import legal_wagers, money, step_at

ALLOW, STOP = Message("step.allow", "Allow it"), Message("step.stop", "Stop it")


def allow_or_stop(turn: Turn, random: Random, lawful: bool) -> QuestionStep | None:
    """Ask whether to allow a wager: if `lawful`, the one made on this turn, or else an illegal one.

    Returns None if the turn has no such wager.
    """
    hand = turn.before
    seat = hand.to_act or 0
    mistaken = list(mistaken_wagers(turn))
    top = top_wager(hand) if legal_wagers(hand) else None
    tops = list(mistaken_tops(hand)) if top else []
    if top:
        mistaken += [(name, to) for name, to in tops if to > top]
        mistaken.append(("limit-overlooked", top + hand.round.sizes[0]))
    elif legal_wagers(hand) and hand.stakes.structure.fixed_sizes:
        mistaken.append(("any-amount", hand.round.level + 3 * hand.round.sizes[0]))
    if lawful:
        tries = [turn.action.to] if isinstance(turn.action, poker.Bet) else []
    else:
        affordable = range(hand.price + 1, hand.seats[seat].all_in_to + 1)
        tries = [
            to
            for _, to in mistaken
            if to in affordable and poker.refusal(hand, poker.Bet(seat, to))
        ]
    if not tries:
        return None
    to = random.choice(tries)
    right = [answer(ALLOW if lawful else STOP)]
    tempting = [(bar, answer(STOP)) for bar in imagined_bars(turn)]
    tempting += [(name, answer(ALLOW)) for name, tried in mistaken if tried == to]
    tempting += [(name, answer(STOP)) for name, most in tops if most < to]
    prompt = Message(
        "step.allow.prompt",
        "Seat {seat} tries to make it {amount} in all. What do you do?",
        seat=seat + 1,
        amount=money(hand, to),
    )
    reasons = _on_a_try(turn, to)
    return step_at(
        turn,
        prompt=prompt,
        kind=AnswerKind.OPTION,
        options=[ALLOW, STOP],
        right=right,
        tempting=tempting,
        reasons=each_once(reasons),
        clause=reasons[-1].clause,
    )


def _on_a_try(turn: Turn, to: int) -> list[ClauseReason]:
    """The reasons for allowing or stopping a wager to `to`."""
    hand, seat = turn.before, turn.before.to_act or 0
    so, top = Message("why.stop-wager", "So stop seat {seat}’s wager to {tried}."), top_wager(hand)
    if bar_to_wagering(hand):
        chain = right_to_wager(turn)
    elif poker.refusal(hand, poker.Bet(seat, to)):
        chain = amount_of_a_wager(turn, most=bool(top and to > top))
        if hand.round.sizes[1:]:
            chain += amount_of_a_wager(turn, most=True)
    else:
        chain = [*right_to_wager(turn), *_why_it_fits(turn, to)]
        so = Message("why.allow-wager", "So allow seat {seat}’s wager to {tried}.")
    return [*chain, Cited(chain[-1].clause, so, seat=seat, tried=to)]


def _why_it_fits(turn: Turn, to: int) -> Iterator[ClauseReason]:
    hand, seat, legal = turn.before, turn.before.to_act or 0, legal_wagers(turn.before)
    fixed, larger = hand.stakes.structure.fixed_sizes, to > legal[0]
    yield from (chain := amount_of_a_wager(turn, most=fixed and larger))
    if fixed or not larger:
        return
    fits = Message(
        "why.above-the-least",
        "Seat {seat}’s {tried} is more than {amount}. In a no-limit game, any sum above the least "
        "is allowed.",
    )
    if top_wager(hand):
        yield from (chain := amount_of_a_wager(turn, most=True))
        fits = Message(
            "why.between-the-limits",
            "Seat {seat}’s {tried} is within the range allowed, from {amount} to {level}.",
        )
    yield Cited(chain[-1].clause, fits, seat=seat, tried=to, amount=legal[0], level=legal[-1])
