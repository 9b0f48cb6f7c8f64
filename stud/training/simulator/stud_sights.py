"""What a stud dealer may see in a hand. Each error has a sound twin that looks like it.

An error is set only where the book's ruling leads to the play that the hand has anyway.
"""

from collections.abc import Iterator
from random import Random

from stud.engine import poker
from stud.messages import Message
from stud.play.positions import dealers_view
from stud.training.players import Turn
from stud.training.question import Cited
from stud.training.steps.betting import money
from stud.training.steps.watching import Sight

WRONG_BRING_IN, OUT_OF_TURN = "irregular.wrong-bring-in", "irregular.out-of-turn"
PREMATURE_CARD, STRING_BET = "irregular.premature-card", "irregular.string-bet"
ERRORS = (OUT_OF_TURN, PREMATURE_CARD, WRONG_BRING_IN, STRING_BET)
MOST_SEATS_TO_SET_ASIDE = 5  # with more, cards that are set aside could run the deck short

_BRINGS_IN = Message("sight.brings-in", "Seat {seat} puts out the bring-in.")
_SAYS: dict[type, Message] = {
    poker.Check: Message("sight.checks", "Seat {seat} says “check”."),
    poker.Call: Message("sight.calls", "Seat {seat} says “call”."),
}
_TO_ACT = Message("why.seat-to-act", "The turn is with seat {seat}.")
_NEXT_STREET = Message("sight.next-street", "You burn a card, and begin the next street.")


def at_the_bring_in(turn: Turn, random: Random) -> Iterator[Sight]:
    hand, seat = turn.before, turn.before.to_act or 0
    if not isinstance(turn.action, poker.BringIn) or len(hand.betting_seats) < len(hand.seats):
        return
    why = next(event for event in hand.events if event.clause.startswith("bring-in."))
    other = random.choice([other for other in hand.live_seats if other != seat])
    yield Sight(dealers_view(hand), [_BRINGS_IN.given(seat=seat + 1)], why)
    yield Sight(dealers_view(hand), [_BRINGS_IN.given(seat=other + 1)], why, WRONG_BRING_IN)


def before_a_turn(turn: Turn, following: Turn | None) -> Iterator[Sight]:
    """What may be seen as a turn comes. `following` is the next turn of the same round."""
    hand, seat = turn.before, turn.before.to_act or 0
    if type(turn.action) not in _SAYS:
        return
    scene, in_turn = dealers_view(hand), Cited("betting.turn", _TO_ACT, seat=seat)
    says, calls = _SAYS[type(turn.action)], isinstance(turn.action, poker.Call)
    yield Sight(scene, [says.given(seat=seat + 1)], in_turn)
    if following and type(following.action) is type(turn.action):
        early = says.given(seat=(following.before.to_act or 0) + 1)
        facts = {"early_check": True, "chips_between": calls}
        yield Sight(scene, [early], in_turn, OUT_OF_TURN, facts)
    if not following and _deals_on(turn) and len(hand.seats) <= MOST_SEATS_TO_SET_ASIDE:
        owed = Message(
            "why.round-not-over", "Seat {seat} has yet to act, so the round is not over."
        )
        why = Cited("betting.round-ends", owed, seat=seat)
        yield Sight(scene, [_NEXT_STREET], why, PREMATURE_CARD)
    if calls and turn.after.seats[seat].stack:
        yield from _chips_go_in(hand, seat)


def _chips_go_in(hand: poker.Hand, seat: int) -> Iterator[Sight]:
    sums = {"seat": seat + 1, "amount": money(hand, hand.price - hand.seats[seat].bet)}
    put = Message("sight.chips-in", "Without a word, seat {seat} puts in {amount}.").given(**sums)
    tidies = Message("sight.tidies", "The player then tidies the rest of the stack.")
    more = Message("sight.more-chips", "The player then goes back to the stack, and adds more.")
    once = Message("why.one-move", "Seat {seat} put in the exact call, in one move.")
    twice = Message("why.two-moves", "Seat {seat} put in the call, and then more in a second move.")
    scene = dealers_view(hand)
    yield Sight(scene, [put, tidies], Cited("betting.call", once, seat=seat))
    yield Sight(
        scene, [put, more], Cited(STRING_BET, twice, seat=seat), STRING_BET, {"all_needed": True}
    )


def _deals_on(turn: Turn) -> bool:
    """Whether a street is dealt after this turn, with one burn and no shortage of cards."""
    after = turn.after
    short = any(event.clause == "deal.short-deck" for event in after.events)
    return after.phase is poker.Phase.DEALING and not short


def after_a_round(last: Turn, table: poker.Hand) -> Iterator[Sight]:
    """What may be seen once `last` has ended the round, and left the `table` as it is."""
    if _deals_on(last):
        over = Message("why.all-have-acted", "Everyone has acted, so the round is over.")
        yield Sight(dealers_view(table), [_NEXT_STREET], Cited("betting.round-ends", over))
