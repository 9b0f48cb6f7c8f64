"""The cap on the number of bets in a round, which fixed limit and spread limit share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from stud.engine.events import Event, event
from stud.engine.poker.structure import Structure

if TYPE_CHECKING:
    from stud.engine.poker.state import Hand


class Capped(Structure):
    has_cap = True

    def cap_ruling(self, hand: Hand, bets: int, **wager: int) -> tuple[bool, list[Event]]:
        rules = hand.rules
        if rules.max_bets == "unlimited" or bets < rules.max_bets:
            if bets == 1:
                return False, []
            return False, [event("betting.cap", "bets-counted", number=bets, **wager)]
        if rules.capped_streets == "last" and not hand.on_last_street:
            return False, [event("betting.capped-streets", "street-has-no-cap")]
        seats = hand.betting_seats
        if _heads_up_lifts_cap(hand):
            return False, [event("betting.heads-up", "cap-lifted", seats=seats)]
        events = [event("betting.cap", "cap-reached", number=bets, **wager)]
        if len(seats) == 2:
            case = "began-with-more" if rules.heads_up_cap == "lifted-from-start" else None
            events.append(event("betting.heads-up", "cap-stays", seats=seats, case=case))
        return True, events


def _heads_up_lifts_cap(hand: Hand) -> bool:
    match hand.rules.heads_up_cap:
        case "stays":
            return False
        case "lifted-before-cap":
            return len(hand.betting_seats) == 2
        case "lifted-from-start":
            return hand.round.began_heads_up
        case "lifted-in-final":
            return hand.table.tournament_final and len(hand.seats) == 2
