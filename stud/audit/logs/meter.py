"""Following the jackpot meter from one round of a log to the next.

Tables that the log does not show may feed the same meter and win from it. So a meter is a
violation only where they could not account for it, and is named as unchecked where they must.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from stud.audit.logs.order import Trail
from stud.audit.logs.reading import LoggedRound
from stud.audit.logs.set_aside import SetAside
from stud.common.money import CENT
from stud.engine import caribbean
from stud.messages import Message

MOST_BETS_ELSEWHERE = 1000  # in the time of one round, unless the log shows a larger rise
_MOST_PRIZES_IN_A_ROW = 7  # before the meter has made any of them up
_WHOLE = 100

_NOT_FALLEN = Message(
    "audit.meter-not-fallen",
    "The meter is {claimed} in line {line}, but the prize in the round of line {other} left "
    "{amount} on it.",
)
_NOT_RESTARTED = Message(
    "audit.meter-not-restarted",
    "The meter is {claimed} in line {line}, although all of it was won in the round of line "
    "{other}.",
)
_TOO_LOW = Message(
    "audit.meter-too-low",
    "The meter is {claimed} in line {line}, but the round of line {other} left at least {amount} "
    "on it.",
)
_LEAPS = Message(
    "audit.meter-leaps",
    "A prize is paid from a meter of {claimed} in line {line}, although the round of line {other} "
    "left only {amount} on it.",
)
_UNLESS_ELSEWHERE = Message(
    "audit.meter-elsewhere",
    "{problem} Play that the log does not show could account for that, so it was not checked.",
)
_UNLESS_THE_RESET = Message(
    "audit.meter-no-reset",
    "{problem} The house does not state where it restarts, so that was not checked.",
)
_UNLESS_APART = Message(
    "audit.meter-apart",
    "{problem} That round was at another table, so this is right only if each has its own meter.",
)


@dataclass(frozen=True)
class MeterMove:
    """What a round did to the meter. Sums are in cents."""

    line: int
    shown: int
    stakes: int  # of the bets that feed it
    gain: int  # from those, by the house's word
    paid: int = 0  # in shares of it
    emptied: bool = False
    in_doubt: bool = False  # whether a hand that could not be settled may have won a share


Remark = SetAside | Message | None  # a violation, or what was left unchecked


def follow(
    round: LoggedRound, move_of: Callable[[LoggedRound], MeterMove | None], rules: caribbean.Rules
) -> Remark:
    """Hold the round's meter to that of its table's round above it."""
    if not (_shares(rules) and (this := move_of(round))):
        return None
    stake = max(bet.least for bet in rules.side_bets.values() if bet.progressive)
    trail, usual = round.trail, MOST_BETS_ELSEWHERE * stake
    if round.previous and (above := move_of(round.previous)):
        in_time = -1 if trail.newest_first else 1
        first, second = (round.previous.place, round.place)[::in_time]
        before, after = (above, this)[::in_time]
        apart = first.rounds_to(second)
        in_order = apart is None or apart > 0
        step = _Step(before, after, rules, trail, usual * max(apart or 0, 0), adjacent=apart == 1)
        if remark := step.remark():
            others = filter(None, map(move_of, round.elsewhere[::in_time]))
            if step.is_explained_by(others, step.fed or max(usual, trail.largest_rise)):
                return None
            # Under another title, or out of order, it may be another table's or an older meter.
            same_table = first.table or first.part == second.part or apart == 1
            if isinstance(remark, SetAside) and not (same_table and in_order):
                return _UNLESS_ELSEWHERE.given(problem=remark.cause)
            return remark
    return next(_ignored_prizes(round, this, move_of, max(usual, trail.largest_rise)), None)


def _shares(rules: caribbean.Rules) -> set[Decimal]:
    prizes = (prize for bet in rules.side_bets.values() for prize in bet.prizes.values())
    return {prize.percent for prize in prizes if isinstance(prize, caribbean.MeterShare)}


def _ignored_prizes(
    round: LoggedRound,
    this: MeterMove,
    move_of: Callable[[LoggedRound], MeterMove | None],
    fed: int,
) -> Iterator[Message]:
    """Name a prize at another table, since this one's last round, from what seems this meter."""
    since = round.previous.last_line if round.previous else 0
    for other in () if round.trail.newest_first else round.elsewhere:
        move = move_of(other) if other.last_line > since else None
        if move and move.paid and 0 <= this.shown - move.shown <= fed:
            said = _NOT_RESTARTED if move.emptied else _NOT_FALLEN
            yield _UNLESS_APART.given(problem=_said(said, move, this, move.shown - move.paid))


def _said(message: Message, before: MeterMove, after: MeterMove, amount: int) -> Message:
    lines = {"line": str(after.line), "other": str(before.line)}
    return message.given(**lines, claimed=after.shown * CENT, amount=amount * CENT)


@dataclass(frozen=True)
class _Step:
    """Two rounds of one table."""

    before: MeterMove
    after: MeterMove
    rules: caribbean.Rules
    trail: Trail
    usual: int  # the most that other tables add in that many rounds, or 0 if those are not known
    adjacent: bool

    @property
    def fed(self) -> int | None:
        """The most that other tables can have added, if there is a most."""
        return max(self.usual, self.trail.largest_rise) if self.usual else None

    def _left_by(self, move: MeterMove) -> int:
        return (self.rules.meter_reset or 0) if move.emptied else move.shown - move.paid

    @property
    def least(self) -> int:
        """A log may show the meter before a round's bets are added to it, or after."""
        gain = 0 if self.before.emptied else min(self.before.gain, self.after.gain)
        return self._left_by(self.before) + gain

    def is_explained_by(self, others: Iterable[MeterMove], fed: int) -> bool:
        """Return whether prizes at other tables of the log lead from the one meter to the other."""
        left: int | None = self._left_by(self.before)
        for other in others:
            if not (other.paid or other.in_doubt) or abs(other.shown - (left or other.shown)) > fed:
                continue
            left = None if other.in_doubt else self._left_by(other)
            leads_there = not left or 0 <= self.after.shown - left <= fed
            if leads_there and (self.after.shown < self.least or other.emptied or other.in_doubt):
                return True
        return False

    def remark(self) -> Remark:
        if self.after.shown < self.least:
            return None if self.before.in_doubt else self._too_low(_shares(self.rules))
        return (self._too_high() if self.before.paid else None) or self._leap()

    def _leap(self) -> Message | None:
        """Name a meter that leaps just as it is won."""
        before, after = self.before, self.after
        known = not before.emptied or self.rules.meter_reset is not None
        if after.paid and known and self.usual and after.shown - self.least > self.usual:
            return _UNLESS_ELSEWHERE.given(problem=_said(_LEAPS, before, after, self.least))
        return None

    def _too_low(self, shares: set[Decimal]) -> Remark:
        before, shown, reset = self.before, self.after.shown, self.rules.meter_reset
        problem = _said(_TOO_LOW, before, self.after, self.least)
        if before.emptied and self.adjacent:
            return SetAside(problem, "jackpot.reset")
        if shown >= self._left_by(before):
            return SetAside(problem, "jackpot.contribution")
        if self.fed is None or (_WHOLE in shares and reset is None):
            return _UNLESS_ELSEWHERE.given(problem=problem)
        left = self._left_by(before)
        lows = ((reset or 0) if p == _WHOLE else left - left * p // _WHOLE for p in shares)
        if any(low <= shown <= low + self.fed for low in lows):
            return _UNLESS_ELSEWHERE.given(problem=problem)
        return SetAside(problem, "jackpot.reset" if before.emptied else "jackpot.meter")

    def _has_outgrown_its_reset(self) -> bool:
        """Prizes can take a meter below where it restarts, so a lower figure is not enough."""
        part = max(_shares(self.rules) - {Decimal(_WHOLE)}, default=Decimal(0)) / _WHOLE
        deepest_dip = self.before.shown * (1 - part) ** _MOST_PRIZES_IN_A_ROW
        return self.trail.lowest_meter < deepest_dip - self.usual

    def _too_high(self) -> Remark:
        before, shown, left = self.before, self.after.shown, self._left_by(self.before)
        own = before.stakes + self.after.stakes
        if before.emptied and self.rules.meter_reset is None:
            if shown < before.shown:
                return None
            problem = _said(_NOT_RESTARTED, before, self.after, 0)
            if self.fed and self._has_outgrown_its_reset():
                return SetAside(problem, "jackpot.meter")
            return _UNLESS_THE_RESET.given(problem=problem)
        problem = _said(_NOT_FALLEN, before, self.after, left)
        extra = shown - left - own
        if extra <= 0:
            return None
        runs_on = not before.emptied and 0 <= shown - before.shown <= own
        beyond_others = self.fed is not None and extra > self.fed
        mostly_stays = 2 * extra > before.shown - left
        # A hand that is not settled may have won the rest, so that the meter restarted.
        if not before.in_doubt and (runs_on or (beyond_others and mostly_stays)):
            return SetAside(problem, "jackpot.reset" if before.emptied else "jackpot.meter")
        return (
            _UNLESS_ELSEWHERE.given(problem=problem)
            if runs_on or beyond_others or mostly_stays
            else None
        )
