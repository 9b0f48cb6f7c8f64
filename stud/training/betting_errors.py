"""How people misjudge a wager: the wrong result of each misconception."""

from collections.abc import Iterator

from stud.engine import poker
from stud.training.players import Turn, top_wager
from stud.training.reasons.wagers import after_a_short_all_in, bar_to_wagering, told


def imagined_bars(turn: Turn) -> Iterator[str]:
    """The misconceptions under which the seat to act would be barred from betting or raising."""
    hand = turn.before
    round, cap = hand.round, hand.rules.max_bets
    if round.bring_in_due:
        yield "bring-in-only"
    if after_a_short_all_in(hand):
        yield "all-in-closes"
    elif hand.to_act in round.checkers and not hand.seats[hand.to_act].bet:
        yield "no-check-raise"
    if isinstance(cap, int) and round.bets >= cap:
        yield "cap-everywhere"
    elif round.bets + 1 == cap and told(turn, "brought-in") and _bring_in_is_no_bet(hand):
        yield "bring-in-counted"


def _bring_in_is_no_bet(hand: poker.Hand) -> bool:
    return hand.stakes.bring_in < hand.stakes.small_bet


BARS_OVERLOOKED = {
    "capped": "cap-overlooked",
    "not-reopened": "all-in-reopens",
    "nobody-to-raise": "raising-an-all-in",
    "bring-in-only": "low-card-opens-full",
    "too-few-chips": "stack-overlooked",
}


def mistaken_wagers(turn: Turn) -> Iterator[tuple[str, int]]:
    """Each misconception that applies to a turn, with the total wager that it would allow."""
    hand = turn.before
    round, stakes, seat = hand.round, hand.stakes, hand.seats[hand.to_act or 0]
    size = round.sizes[0]
    if bar := bar_to_wagering(hand):
        bases = {hand.stakes.structure.raised_from(hand), round.level}
        yield from ((BARS_OVERLOOKED[bar.reason], base + size) for base in bases)
        return
    base = stakes.structure.raised_from(hand)
    if base + size > seat.all_in_to:
        yield "stack-overlooked", base + size
    if not stakes.structure.fixed_sizes and base:
        yield "double-the-bet", 2 * round.level
        yield "least-bet-raises", round.level + stakes.small_bet
    elif not stakes.structure.fixed_sizes and round.level:
        yield _on_top_of_no_bet(hand), round.level + size
    elif stakes.structure.fixed_sizes:
        other = stakes.big_bet if size == stakes.small_bet else stakes.small_bet
        if len(round.sizes) > 1:
            yield "open-pair-ignored", round.full_level + size
        paired = told(turn, "open-pair-no-change")
        name = "back-to-small" if told(turn, "big-bet-used") else "wrong-street"
        if len(round.sizes) == 1:
            yield "open-pair-doubles" if paired else name, round.full_level + other
        if round.full_level < hand.price:
            name = "short-all-in-counts" if round.short_all_in else "raise-on-bring-in"
            yield name, hand.price + size
        for counted in told(turn, "half-a-bet"):
            if counted.data["amount"] == round.full_level:
                yield "short-all-in-ignored", counted.data["base"] + size


def _on_top_of_no_bet(hand: poker.Hand) -> str:
    return "raise-on-bring-in" if hand.round.bettor is None else "short-all-in-counts"


def mistaken_tops(hand: poker.Hand) -> Iterator[tuple[str, int]]:
    """Each misconception about the pot or the spread, with the most that it would allow."""
    top, all_in = top_wager(hand) or 0, hand.seats[hand.to_act or 0].all_in_to
    if bar := bar_to_wagering(hand):
        yield BARS_OVERLOOKED[bar.reason], min(top, all_in)
        return
    yield "stack-overlooked", top
    wrong = _miscounted_pots(hand) if hand.table.pot_limit else _misread_spreads(hand)
    yield from ((name, min(to, all_in)) for name, to in wrong if to > hand.round.level)


def _miscounted_pots(hand: poker.Hand) -> Iterator[tuple[str, int]]:
    level, unit = hand.round.level, hand.table.pot_unit or 1
    pot, bets = sum(seat.paid for seat in hand.seats), sum(seat.bet for seat in hand.seats)
    call = level - hand.seats[hand.to_act or 0].bet

    def rounded(chips: int) -> int:
        return chips + -chips % unit

    yield "pot-not-rounded", level + pot + call
    yield "pot-rounded-down", level + (pot + call) // unit * unit
    if not level:
        return
    yield "call-forgotten", level + rounded(pot)
    yield "raise-to-the-pot", rounded(pot + call)
    yield "own-chips-forgotten", level + rounded(pot + level)
    yield "middle-forgotten", level + rounded(bets + call)
    yield "other-bets-forgotten", level + rounded(pot - bets + 2 * level)
    folded = sum(seat.bet for seat in hand.seats if not seat.live)
    yield "folded-chips-forgotten", level + rounded(pot - folded + call)


def _misread_spreads(hand: poker.Hand) -> Iterator[tuple[str, int]]:
    level, top = hand.round.level, hand.stakes.big_bet
    base = hand.stakes.structure.raised_from(hand)
    if base:
        yield "spread-limits-the-total", top
        yield "raise-as-the-last", base + hand.round.sizes[0]
    elif level:
        yield _on_top_of_no_bet(hand), level + top
    if hand.street.bet == "big":
        yield "spread-doubles", base + 2 * top
