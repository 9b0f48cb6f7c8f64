"""The clause to blame for a legal action that is refused, or for a wrong list of choices."""

from dataclasses import replace
from itertools import product

from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.engine import poker
from stud.engine.poker import Phase
from stud.errors import IllegalAction
from stud.play import queries
from stud.play.actions import SEAT_ACTIONS
from stud.play.queries import ChosenSizes


def of_an_action(hand: poker.Hand, action: poker.Action) -> str:
    """An action that the rules allow, and the other engine does not."""
    if hand.phase is Phase.DEALING:
        return _of_the_deal(hand)
    opens = hand.turn_clause not in ("betting.turn", "showdown.order")
    if isinstance(action, poker.Bet):
        ordinary = hand.turn_clause in ("betting.turn", queries.opening_clause(hand))
        return _of_a_wager(hand, action.to) if ordinary else hand.turn_clause
    clause = poker.apply(hand, action).events[0].clause
    particular = clause in ("betting.fold-without-bet", "showdown.muck")
    if not opens and not particular and hand.phase is Phase.BETTING and hand.round.bettor is None:
        return "betting.turn"
    return hand.turn_clause if opens and not particular else clause


def _of_the_deal(hand: poker.Hand) -> str:
    """It has not seen that the round is over, or would deal otherwise."""
    special = ("deal.short-deck", "bring-in.no-option", "all-in.no-opponent", "betting.round-ends")
    fired = [event.clause for event in hand.events]
    if queries.way_of_dealing(hand) != "stub":
        return "deal.short-deck"
    return next((clause for clause in special if clause in fired), "deal.order")


def _of_a_wager(hand: poker.Hand, to: int) -> str:
    round, seat, cap = hand.round, hand.to_act or 0, hand.rules.max_bets
    structure = hand.stakes.structure
    if all(hand.seats[other].all_in_to <= hand.price for other in hand.live_seats if other != seat):
        return "all-in.no-opponent"
    if isinstance(structure, ChosenSizes) and to == structure.limit(hand) != structure.least(hand):
        return _of_the_most(hand, structure, to - 1)
    if round.bettor is not None and not hand.seats[round.bettor].stack:
        again = hand.seats[seat].bet or seat in round.checkers
        if isinstance(structure, ChosenSizes):
            return structure.reopening_clause if again or not round.bets else structure.raise_clause
        if round.short_all_in:
            return "all-in.reopening" if again else "all-in.half-bet"
    doubled = hand.street.open_pair and round.sizes[0] > hand.stakes.small_bet
    if structure.fixed_sizes and (round.sizes[1:] or doubled):
        return "betting.open-pair"
    if structure.has_cap and round.bets >= (min(cap, 4) if isinstance(cap, int) else 4) - 1:
        lifted = [event.clause for event in structure.cap_ruling(hand, round.bets)[1]]
        return lifted[0] if lifted else "betting.cap"
    if seat in round.checkers:
        return "betting.check-raise"
    return poker.apply(hand, poker.Bet(seat, to)).events[0].clause


def _of_the_most(hand: poker.Hand, structure: ChosenSizes, allowed: int) -> str:
    """The other engine allows less than the limit, and no more than `allowed`."""
    unrounded = structure.limit(replace(hand, table=replace(hand.table, pot_unit=None)))
    return "betting.pot-rounding" if unrounded and unrounded <= allowed else structure.bet_clause


def of_the_choices(case: Case, hand: poker.Hand, reply: Json) -> str | None:
    if hand.phase is Phase.DEALING:
        return _of_the_deal(hand)
    if hand.to_act is None:
        return "pot.uncontested"
    if reply["seat"] != hand.to_act:
        ended = reply["seat"] is None and hand.turn_clause == "betting.turn"
        return "betting.round-ends" if ended else hand.turn_clause
    if hand.round.bring_in_due and not hand.round.bring_in_forced:
        return "bring-in.all-in"
    allowed, seat = case.answer["actions"], hand.to_act
    extra = [choice for choice in reply["actions"] if choice not in allowed]
    missing = [choice for choice in allowed if choice not in reply["actions"]]
    if any("to" in choice for choice in missing) and any("to" in choice for choice in extra):
        if max(other.bet for other in hand.seats) < hand.round.level:
            return "bring-in.short"
        _, settings = poker.stakes_of(hand.rules, hand.table)
        amount_set = next(event for event in settings if event.kind == "bring-in-set")
        return amount_set.clause if hand.round.bring_in_due else "betting.call"
    for action in (action for choice in extra for action in _actions(choice, seat)):
        try:
            poker.apply(hand, action)
        except IllegalAction as refusal:
            return refusal.clause
    structure = hand.stakes.structure
    for theirs, ours in product(extra, missing):
        same_least = "most" in theirs and "most" in ours and theirs.get("least") == ours["least"]
        if same_least and isinstance(structure, ChosenSizes):
            return _of_the_most(hand, structure, theirs["most"])
    for action in (action for choice in missing for action in _actions(choice, seat)):
        if isinstance(action, poker.Bet):
            return _of_a_wager(hand, action.to)
        return poker.apply(hand, action).events[0].clause
    return None


def _actions(choice: Json, seat: int) -> list[poker.Action]:
    if choice["do"] in SEAT_ACTIONS:
        return [SEAT_ACTIONS[choice["do"]](seat)]
    return [poker.Bet(seat, choice[end]) for end in ("least", "most") if end in choice] or [
        poker.Burn()
    ]
