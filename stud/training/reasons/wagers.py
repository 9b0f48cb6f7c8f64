"""Why the seat whose turn it is may wager or may not.

The last reason of each chain names the clause that decides.
"""

from collections.abc import Iterable, Iterator

from stud.engine import poker
from stud.engine.events import Event
from stud.errors import IllegalAction
from stud.messages import Message
from stud.play import queries
from stud.play.queries import ChosenSizes
from stud.training.players import Turn
from stud.training.question import Cited, ClauseReason

FULL_WAGERS = ("bet", "complete", "raise")
SHORT_RULINGS = ("under-half-a-bet", "half-a-bet", "short-of-full-raise")
USUAL_CAP = 4  # what a trainee may expect where the house has none


def bar_to_wagering(hand: poker.Hand) -> IllegalAction | None:
    """The refusal that bars the seat to act from any bet or raise, or None if it may make one."""
    seat = hand.to_act or 0
    usual = hand.price + hand.round.sizes[0]
    return poker.refusal(hand, poker.Bet(seat, next(iter(queries.bet_amounts(hand, seat)), usual)))


def after_a_short_all_in(hand: poker.Hand) -> bool:
    round = hand.round
    return round.short_all_in or (round.bettor is not None and round.level > round.full_level)


def told(turn: Turn, *kinds: str) -> list[Event]:
    """The events of these kinds in the round so far."""
    return [event for event in turn.earlier if event.kind in kinds]


def right_to_wager(turn: Turn) -> list[ClauseReason]:
    """Explain why the seat to act may bet or raise, or why it may not."""
    bar = bar_to_wagering(turn.before)
    if bar is None:
        return with_the_measure(turn, _doubts_answered(turn)) or [_nothing_in_the_way(turn)]
    if bar.reason == "capped":
        return with_the_measure(turn, [*_count_of_bets(turn), *_cap_with_two_players(turn), bar])
    if bar.reason == "not-reopened":
        return with_the_measure(turn, [*size_of_a_raise(turn), bar])
    return [bar]


def with_the_measure(turn: Turn, reasons: Iterable[ClauseReason]) -> list[ClauseReason]:
    """Add why an all-in on an open pair is measured against the small bet, before the first is."""
    chain, stakes = list(reasons), turn.before.stakes
    if not told(turn, "open-pair"):
        return chain
    for at, reason in enumerate(chain):
        on_all_in = reason.clause in ("all-in.half-bet", "all-in.reopening")
        if on_all_in and reason.data.get("full") == stakes.small_bet < stakes.big_bet:
            measure = Message(
                "why.measured-by-small-bet",
                "Until the big bet of {big} is used in the round, the small bet of {small} is a "
                "full bet, and a short all-in is measured against the {small}, whichever bet the "
                "next raise uses.",
            )
            sizes = {"small": stakes.small_bet, "big": stakes.big_bet}
            return [*chain[:at], Cited("betting.open-pair", measure, **sizes), *chain[at:]]
    return chain


def _doubts_answered(turn: Turn) -> Iterator[ClauseReason]:
    """For a wager that is allowed: each thing that might seem to bar it, and why it does not."""
    hand, seat = turn.before, turn.before.to_act or 0
    round, own = hand.round, hand.seats[seat]
    if round.bring_in_due:
        clause = "bring-in.full-bet" if round.bring_in_forced else "bring-in.all-in"
        full = Message(
            "why.open-full", "Seat {seat} may open for a full bet, in place of a bring-in."
        )
        yield Cited(clause, full, seat=seat)
        return
    if seat in round.checkers and not own.bet and not after_a_short_all_in(hand):
        check_raise = Message("why.check-raise", "Seat {seat} has checked, and may still raise.")
        yield Cited("betting.check-raise", check_raise, seat=seat)
    yield from _room_under_the_cap(turn)
    if own.acted_at is not None:
        yield from size_of_a_raise(turn)
        yield queries.why_reopened(hand, seat)
    elif after_a_short_all_in(hand):
        yield _untouched_by_the_all_in(turn)


def _untouched_by_the_all_in(turn: Turn) -> Cited:
    hand, seat = turn.before, turn.before.to_act or 0
    clause, short = hand.stakes.structure.reopening_clause, hand.round.level
    if not hand.seats[seat].bet and seat not in hand.round.checkers:
        free = Message(
            "why.not-yet-acted",
            "Seat {seat} has not yet acted in this round, so the short all-in to {level} does not "
            "stop seat {seat} from going higher.",
        )
        return Cited(clause, free, seat=seat, level=short)
    full = (told(turn, "least-raise-set") or told(turn, *FULL_WAGERS))[-1].data
    reopened = Message(
        "why.full-wager-since",
        "Seat {other}’s {amount} was a full wager, made since seat {seat} last acted, so the short "
        "all-in to {level} does not stop seat {seat} from going higher.",
    )
    return Cited(
        clause, reopened, seat=seat, other=full["seat"], amount=full["amount"], level=short
    )


def _nothing_in_the_way(turn: Turn) -> Cited:
    hand = turn.before
    match queries.bet_name(hand):
        case "bet":
            may = Message("why.may-bet", "Nobody has bet in this round, so seat {seat} may bet.")
        case "complete":
            may = Message(
                "why.may-complete",
                "The bring-in of {level} is less than a full bet, so seat {seat} may complete.",
            )
        case "raise":
            may = Message(
                "why.may-raise", "Seat {seat} has the chips to go above {level}, and so may raise."
            )
    return Cited(sizing_clause(turn), may, seat=hand.to_act, level=hand.round.level)


def _room_under_the_cap(turn: Turn) -> Iterator[ClauseReason]:
    hand, bets, cap = turn.before, turn.before.round.bets, turn.before.rules.max_bets
    structure = hand.stakes.structure
    if not structure.has_cap or cap == "unlimited":
        if bets >= (USUAL_CAP if cap == "unlimited" else cap):
            none = Message("why.no-cap", "This table has no cap, so seat {seat} may raise again.")
            clause = "betting.cap" if structure.has_cap else _chosen(hand).bet_clause
            yield Cited(clause, none, seat=hand.to_act)
    elif bets >= cap:
        yield from _count_of_bets(turn)
        yield told(turn, "cap-lifted", "street-has-no-cap")[-1]
    elif bets and bets == cap - 1:
        yield from _count_of_bets(turn)
        allowed = Message(
            "why.under-the-cap",
            "A wager by seat {seat} would be bet number {number}, which the cap still allows.",
        )
        yield Cited("betting.cap", allowed, seat=hand.to_act, number=cap)


def _count_of_bets(turn: Turn) -> Iterator[ClauseReason]:
    hand = turn.before
    counted = [event.data["amount"] for event in told(turn, *FULL_WAGERS, "half-a-bet")]
    if told(turn, "brought-in") and hand.stakes.bring_in >= hand.stakes.small_bet:
        counted.insert(0, hand.stakes.bring_in)
    elif told(turn, "brought-in"):
        uncounted = Message(
            "why.bring-in-uncounted",
            "The bring-in of {amount} is less than a full bet, and does not count toward the cap.",
        )
        yield Cited("betting.cap", uncounted, amount=hand.stakes.bring_in)
    yield from told(turn, *SHORT_RULINGS)
    so_far = Message(
        "why.bets-so-far", "Wagers counted as bets so far: {parts}, or {number} in all."
    )
    yield Cited("betting.cap", so_far, parts=counted, number=hand.round.bets)


def _cap_with_two_players(turn: Turn) -> Iterator[ClauseReason]:
    if stays := told(turn, "cap-stays"):
        yield stays[-1]
    elif len(seats := turn.before.betting_seats) == 2:
        too_late = Message(
            "why.capped-before-heads-up",
            "Only seats {seats} can still bet, but more players could when the cap was reached.",
        )
        yield Cited("betting.heads-up", too_late, seats=seats)


def size_of_a_raise(turn: Turn) -> list[ClauseReason]:
    """Explain the size of a full bet or raise at this point of the round."""
    hand = turn.before
    if hand.stakes.structure.fixed_sizes:
        return [*told(turn, "bet-size", "open-pair", "open-pair-no-change", "big-bet-used")]
    if raises := told(turn, "least-raise-set"):
        return [raises[-1]]
    if spread := told(turn, "spread-set")[-1:]:
        return [*spread, *_raised_by_the_bring_in(hand)]
    least = Message(
        "why.least-bet", "At this table the least bet or raise is the size of the bring-in: {full}."
    )
    return [Cited(_chosen(hand).bet_clause, least, full=hand.stakes.bring_in)]


def _chosen(hand: poker.Hand) -> ChosenSizes:
    assert isinstance(hand.stakes.structure, ChosenSizes)
    return hand.stakes.structure


def _raised_by_the_bring_in(hand: poker.Hand) -> Iterator[Cited]:
    if hand.round.sizes[0] > hand.stakes.small_bet:
        above = Message(
            "why.bring-in-in-the-spread",
            "The bring-in of {full} is within the spread, so no bet or raise in this round may add "
            "less than {full}.",
        )
        yield Cited("bring-in.spread-limit", above, full=hand.round.sizes[0])


def sizing_clause(turn: Turn) -> str:
    """The clause that sets the size of the next wager."""
    hand = turn.before
    if not hand.stakes.structure.fixed_sizes:
        return _chosen(hand).wager_clause(hand)
    if hand.round.short_all_in:
        return "all-in.half-bet"
    if told(turn, "open-pair", "open-pair-no-change"):
        return "betting.open-pair"
    if not hand.street_index and hand.round.bettor is None:
        return "bring-in.completion"
    return "betting.fixed-limit"
