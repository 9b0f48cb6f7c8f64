"""Single stages of a hand of stud, run on their own.

`poker.apply` goes on from an action to whatever is due next. Each function here does one thing
and stops. Like `apply`, it returns a new hand whose `events` are its own.
"""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from stud.engine.checks import raise_if_refused
from stud.engine.poker import (
    Action,
    Deal,
    Hand,
    Muck,
    awards,
    betting,
    dealing,
    flow,
    pots,
    refusal,
    showdown,
)

_P = ParamSpec("_P")


def _on_a_copy(
    change: Callable[Concatenate[Hand, _P], None],
) -> Callable[Concatenate[Hand, _P], Hand]:
    def changed(hand: Hand, /, *args: _P.args, **kwargs: _P.kwargs) -> Hand:
        hand = hand.copy_for_action()
        change(hand, *args, **kwargs)
        return hand.freeze()

    return changed


begin_street = _on_a_copy(dealing.begin_street)
begin_showdown = _on_a_copy(showdown.begin)
bet = _on_a_copy(betting.perform)
show_or_muck = _on_a_copy(showdown.perform)
return_uncalled = _on_a_copy(pots.return_uncalled)
push = _on_a_copy(awards.push)
award = _on_a_copy(awards.award)


@_on_a_copy
def concede(hand: Hand, seat: int) -> None:
    """Muck a hand before its last cards, which it is then not dealt."""
    raise_if_refused(showdown.check_muck(hand, seat))
    showdown.perform(hand, Muck(seat))
    hand.due = tuple(due for due in hand.due if not (isinstance(due, Deal) and due.seat == seat))
    if len(hand.live_seats) == 1:
        pots.return_uncalled(hand)
        awards.award(hand)


def apply_in_place(hand: Hand, action: Action) -> Hand:
    """`poker.apply` for a caller that keeps no earlier hand, and so needs no copy of it.

    The result is a working copy, which the next call changes. Freeze it before any other use.
    """
    raise_if_refused(refusal(hand, action))
    if type(hand) is Hand:
        hand = hand.copy_for_action()
    hand.events = ()
    flow.perform(hand, action)
    return hand
