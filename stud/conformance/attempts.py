"""One moment of a hand, asked both ways: what may be done, and whether each thing may.

An engine that only plays is never asked for its list of actions, so it is made to try them.
"""

from collections.abc import Iterator

from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.engine import poker
from stud.engine.poker import Phase
from stud.errors import IllegalAction
from stud.hands.cards import DECK
from stud.play.actions import choices, decode, encode_cards
from stud.play.queries import ChosenSizes
from stud.play.transcript import Transcript


def tried(case: Case, only: str | None = None) -> Iterator[Case]:
    """For a case of `legal-actions`, one of `play` for each action, legal or just not.

    `only` names the one kind of action that is wanted.
    """
    run = case.reference
    for action in () if run.refusal else _attempts(run.hands[-1]):
        if only in (None, action["do"]):
            name = "-".join(str(action[key]) for key in ("seat", "do", "to") if key in action)
            request = case.request | {"op": "play", "actions": [*case.request["actions"], action]}
            known, clauses = _outcome(run.hands[-1], request)
            yield Case(f"try.{case.id.replace(':', '.')}.{name}", request, clauses, known=known)


def _outcome(hand: poker.Hand, request: Json) -> tuple[Json, list[str]]:
    """The answer and its clauses. `hand` is before the last action, which saves a replay."""
    transcript, actions = Transcript([hand]), request["actions"]
    try:
        transcript.act_with_implied_burns(decode(actions[-1]))
    except IllegalAction as refusal:
        return {"refused": len(actions) - 1}, [refusal.clause]
    return {"stacks": list(transcript.hand.stacks)}, [e.clause for e in transcript.hand.events]


def listed(case: Case) -> Case:
    """A case of `play` as one of `legal-actions`, which must accept and refuse the same."""
    return Case(f"list.{case.id.replace(':', '.')}", case.request | {"op": "legal-actions"})


def both_ways(case: Case) -> Iterator[Case]:
    """The same moment through the other operation, if the case is of either."""
    if case.request["op"] == "legal-actions":
        yield from tried(case)
    elif case.request["op"] == "play":
        yield listed(case)


def _attempts(hand: poker.Hand) -> Iterator[Json]:
    match hand.phase:
        case Phase.BETTING:
            yield from _in_a_round(hand)
        case Phase.DEALING if hand.street_index:
            yield from _before_a_deal(hand)
        case Phase.SHOWDOWN:
            yield from ({"do": do, "seat": s} for s in hand.to_show for do in ("show", "muck"))


def _in_a_round(hand: poker.Hand) -> Iterator[Json]:
    seat, stakes = hand.to_act or 0, hand.stakes
    plain = (
        ["fold", "check", "call"] if hand.street_index else ["fold", "check", "call", "bring-in"]
    )
    yield from ({"do": do, "seat": seat} for do in plain)
    yield {
        "do": "fold",
        "seat": next(s for s in hand.clockwise_from(seat + 1) if s in hand.live_seats),
    }
    all_in = hand.seats[seat].all_in_to
    amounts = {all_in}
    for choice in choices(hand):
        if wagers := choice.wagers:
            amounts |= {wagers[0] - 1, wagers[0], wagers[-1], wagers[-1] + 1}
    # A whole bet on top of the price, and on top of the last full bet, whether or not one is open.
    for size in (stakes.small_bet, stakes.big_bet):
        amounts |= {min(base + size, all_in) for base in (hand.price, hand.round.full_level)}
    if isinstance(stakes.structure, ChosenSizes):
        amounts.add(min(stakes.structure.least(hand), all_in))
    amounts.add(hand.price - hand.round.sizes[0])  # as if the last raise had not been made
    # An engine may fairly take a wager of the price, or an all-in for less, as a call.
    amounts -= {min(hand.price, all_in)}
    yield from ({"do": "bet", "seat": seat, "to": to} for to in sorted(amounts) if to > 0)


def _before_a_deal(hand: poker.Hand) -> Iterator[Json]:
    """The round is over, and the next card goes to one seat or to all."""
    yield from ({"do": "fold", "seat": seat} for seat in hand.betting_seats[:4])
    out, count = set(hand.cards_out), hand.street.down + hand.street.up
    cards = encode_cards([card for card in DECK if card not in out][:count])
    due = (task.seat for task in hand.due if isinstance(task, poker.Deal))
    yield {"do": "deal", "seat": next(due, hand.live_seats[0]), "cards": cards}
    if hand.street_index == len(hand.rules.streets) - 1:
        yield {"do": "common", "cards": cards[:1]}
