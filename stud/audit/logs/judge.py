"""The verdict on each hand of a logged round of Caribbean Stud."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from stud.audit import unchecked
from stud.audit.findings import Finding, Verdict, not_offered
from stud.audit.logs import meter, possible
from stud.audit.logs.cells import LoggedHand, LogOptions, Row, is_cards, read_row, sum_in
from stud.audit.logs.deal import LoggedDeal
from stud.audit.logs.forms import House, TableForm
from stud.audit.logs.reading import LoggedRound
from stud.audit.logs.results import Results
from stud.audit.logs.set_aside import SetAside
from stud.common.money import CENT
from stud.errors import IllegalAction, InputError
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.spec.games import CARIBBEAN

_FAULTY = (Verdict.VIOLATION, Verdict.UNREADABLE)


@dataclass(frozen=True)
class RefusedHand:
    """A hand that broke a rule before it could be settled."""

    hand: LoggedHand
    form: TableForm


class _Reading(NamedTuple):
    """A round as it was judged in one of the ways in which it may have been played."""

    found: list[Finding]
    move: meter.MeterMove | None

    @property
    def faults(self) -> tuple[int, int, int]:
        verdicts = [finding.verdict for finding in self.found]
        wrong, in_doubt = verdicts.count(Verdict.VIOLATION), verdicts.count(Verdict.INCOMPLETE)
        return wrong + verdicts.count(Verdict.UNREADABLE), wrong, in_doubt


def judge_round(round: LoggedRound, house: House) -> list[Finding]:
    """Return a finding for each row. One that cannot be settled does not stop the others."""
    if CARIBBEAN.id not in house.book.games:
        return [not_offered(found, house.book, CARIBBEAN.id) for found in _blanks(round, house)]
    found, round.moves[house.book.source] = _best_reading(round, house)
    remark = meter.follow(round, partial(_move_of, house=house), house.online.rules)
    # The meter is the whole round's, so its first row that shows it and is otherwise sound answers.
    sound = (at for at, finding in enumerate(found) if finding.verdict not in _FAULTY)
    for at in sorted(sound, key=lambda at: not round.rows[at].cells.get("meter"))[:1]:
        if isinstance(remark, SetAside):
            found[at] = replace(remark.applied_to(found[at]), action="meter")
        elif remark:
            found[at] = _noting(found[at], remark)
    return [
        replace(f, place="") if f.verdict is Verdict.OK and not f.unchecked else f for f in found
    ]


def _move_of(round: LoggedRound, house: House) -> meter.MeterMove | None:
    if house.book.source not in round.moves:
        round.moves[house.book.source] = _best_reading(round, house).move
    move: meter.MeterMove | None = round.moves[house.book.source]
    return move


def _noting(finding: Finding, *notes: Message) -> Finding:
    return replace(finding, unchecked=(*finding.unchecked, *notes)) if notes else finding


def _best_reading(round: LoggedRound, house: House) -> _Reading:
    """Return the first reading that finds no fault, or else the one that finds fewest."""
    best: _Reading | None = None
    for form in house.forms_of(round):
        live = best
        for reading in _readings(round, house, form):
            if live and not form.rules.live:
                reading = _only_online(reading, live)
            if not best or reading.faults < best.faults:
                best = reading
            if not any(best.faults):
                return best
    assert best
    return best


def _only_online(online: _Reading, live: _Reading) -> _Reading:
    found = [
        _noting(mine, unchecked.ONLY_ONLINE.given(problem=theirs.cause))
        if theirs.clause and mine.verdict not in _FAULTY
        else mine
        for mine, theirs in zip(online.found, live.found, strict=True)
    ]
    return online._replace(found=found)


def _blanks(round: LoggedRound, house: House) -> Iterator[Finding]:
    """Yield for each row a finding that has no fault yet."""
    name = (round.rows[0].cells["round"] or "?")[:40]
    table: tuple[Message, ...] = ()
    if round.place.table and any(form.name for form in house.live) and not house.named(round):
        table = (unchecked.TABLE.given(name=round.place.table[:40]),)
    for at, row in enumerate(round.rows):
        yield Finding(
            round.source,
            f"{name}/{at + 1}" if len(round.rows) > 1 else name,
            Verdict.OK,
            f"{round.source}:{row.line}",
            unit=house.book.currency,
            book=house.book.id,
            unchecked=(*row.unchecked, *_columns_not_checked(row, round.options), *table),
        )


def _readings(round: LoggedRound, house: House, form: TableForm) -> Iterator[_Reading]:
    deal = LoggedDeal(form.rules, house.shares_of_the_ante)
    taken = [
        _take_in(finding, at, round, deal, form) for at, finding in enumerate(_blanks(round, house))
    ]
    lost = sum(finding.verdict is not Verdict.OK for finding in taken)
    line = next((row.line for row in round.rows if row.cells.get("meter")), 0)
    # A log may show the meter before the round's bets are added to it, or after.
    for before_the_bets in (True, False):
        results, found = Results(deal, form, lost, before_the_bets), [*taken]
        for at in deal.hands:
            found[at] = results.compare(found[at], at, round.rows[at], round.options)
        yield _Reading(found, move := results.move(line))
        if not (move and move.paid and move.gain):
            return


def _take_in(
    finding: Finding, at: int, round: LoggedRound, deal: LoggedDeal, form: TableForm
) -> Finding:
    try:
        hand = read_row(round.rows[at], round.options, form.rules)
    except InputError as error:
        return replace(finding, verdict=Verdict.UNREADABLE, cause=error.message, book=None)
    try:
        deal.add(at, hand)
    except IllegalAction as refusal:
        aside = SetAside(Narrator(CENT).message(refusal), refusal.clause)
    except SetAside as error:
        aside = error if error.clause else possible.whatever_was_exchanged(hand, deal)
    else:
        if at not in deal.hands:
            finding = replace(finding, finishing_stacks=(hand.net * CENT,))
            return _noting(finding, unchecked.RULING)
        stakes = (unchecked.STAKE.given(name=bet.id) for bet in deal.unposted(hand))
        return _noting(finding, *stakes, *[unchecked.DISCARDS] * (None in deal.hands[at].discards))
    return replace(aside.applied_to(finding), evidence=RefusedHand(hand, form))


def _columns_not_checked(row: Row, options: LogOptions) -> Iterator[Message]:
    for name, text in row.others.items():
        if is_cards(text) or sum_in(text, options):
            yield unchecked.COLUMN.given(name=name)
