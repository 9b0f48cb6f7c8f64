"""The verdict on one record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from stud.audit import house_tables, payouts, rake, unchecked
from stud.audit.claims import Claims
from stud.audit.divisions import divisions_of
from stud.audit.findings import Finding, Mispayment, Verdict
from stud.audit.record import Record
from stud.audit.replay import Misstated, Replay
from stud.audit.terms import TableTerms
from stud.audit.unfinished import Unfinished
from stud.common.money import MOST_DECIMALS, MOST_DIGITS, to_chips
from stud.engine import poker
from stud.engine.poker import Phase
from stud.errors import IllegalAction
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.spec.books import RuleBook

# Stands in for an unknown stack: more chips than any amount that a record may hold.
BOTTOMLESS = 10 ** (MOST_DIGITS + MOST_DECIMALS + 3)


@dataclass
class PlayedHand:
    """How far a record was played."""

    record: Record
    rules: poker.Rules
    terms: TableTerms = field(default_factory=TableTerms)
    replay: Replay | None = None
    entries_allowed: int = 0
    refusal: IllegalAction | None = None
    net_pots: Sequence[int] = ()
    errors: Sequence[Decimal] = ()

    @property
    def hand(self) -> poker.Hand | None:
        return self.replay.hand if self.replay else None


@dataclass(frozen=True)
class Auditor:
    """`given` is what the user says about every record's table."""

    book: RuleBook
    given: TableTerms = field(default_factory=TableTerms)
    keeps_hands: bool = True  # see `Replay`

    def judge(self, record: Record) -> Finding:
        rules = self.book.poker_rules(record.game)
        if record.short_ante and record.short_ante != rules.short_ante:
            rules = replace(rules, short_ante=record.short_ante)
        # Such cards play no part, and few records have them.
        if rules.deal_after_free_fold and not _deals_to_a_folded_seat(record):
            rules = replace(rules, deal_after_free_fold=False)
        found = Finding(
            record.source,
            record.hand,
            Verdict.VIOLATION,
            unit=record.unit,
            unchecked=(*record.unchecked, *unchecked.cash_outs(record)),
            book=self.book.id,
            evidence=PlayedHand(record, rules),
        )
        found = self._at_the_houses_tables(record, rules, found)
        if record.original_verdict and (
            record.original_verdict.clause or found.verdict is Verdict.OK
        ):
            verdict, clause, text, line = record.original_verdict
            cause, place = unchecked.IN_THE_ORIGINAL.given(text=text), f"{record.source}:{line}"
            return replace(
                found, verdict=verdict, clause=clause, cause=cause, place=place, action=None
            )
        return found

    def _at_the_houses_tables(self, record: Record, rules: poker.Rules, found: Finding) -> Finding:
        """Where several tables have the record's stakes, it need be right at only one."""
        try:
            _check_antes(record)
            posted = house_tables.posted_terms(record, self.book)
        except Misstated as wrong:
            place = f"{record.source}:{record.line}"
            return replace(found, place=place, cause=wrong.message, clause=wrong.clause)
        if not posted and self.book.tables:
            found = replace(found, unchecked=(*found.unchecked, unchecked.NO_SUCH_TABLE))
        every_terms = dict.fromkeys(map(self.given.laid_over, posted)) or [self.given]
        return mildest(self._play(PlayedHand(record, rules, t), found) for t in every_terms)

    def _play(self, played: PlayedHand, found: Finding) -> Finding:
        record, found = played.record, replace(found, evidence=played)
        chip, line, action = played.terms.chip_for(record), record.line, None
        try:
            start = _start(record, played.rules, played.terms, chip)
            played.replay = replay = Replay(start, self.keeps_hands)
            try:
                for entry in record.entries:
                    line, action = entry.line, entry.text
                    replay.enter(entry)
                    played.entries_allowed += 1
                replay.finish()
            finally:
                replay.hand.freeze()
            return _settle(played, replay, replace(found, place=f"{record.source}:{line}"))
        except IllegalAction as refusal:
            played.refusal, clause, cause = refusal, refusal.clause, Narrator(chip).message(refusal)
        except Misstated as misstated:
            clause, cause = misstated.clause, misstated.message
        place = f"{record.source}:{line}"
        return replace(found, place=place, cause=cause, clause=clause, action=action)


def mildest(findings: Iterable[Finding]) -> Finding:
    """Return the first finding that is ok, or else the one that allows most of the hand."""
    tried = []
    for finding in findings:
        if finding.verdict is Verdict.OK:
            return finding
        tried.append(finding)
    return max(tried, key=lambda f: (f.verdict is not Verdict.VIOLATION, _entries_allowed(f)))


def _entries_allowed(finding: Finding) -> int:
    assert isinstance(finding.evidence, PlayedHand)
    return finding.evidence.entries_allowed


def _settle(played: PlayedHand, replay: Replay, found: Finding) -> Finding:
    record, hand = played.record, replay.hand
    over, stated = hand.phase is Phase.OVER, rake.stated_in(record, hand)
    if over:
        if (stated.rake or stated.drop) and not hand.table.rake.percent:
            allowed = min(stated.rake or 0, rake.most_rake(hand, rake.in_the_pots(hand)))
            replay.hand, played.net_pots = rake.with_rake(hand, record, allowed)
        elif record.rake or record.drop or record.net_pots or record.claims:
            played.net_pots = rake.net_pots(hand)
        stacks = tuple(
            stack * hand.table.chip if started.is_finite() else started
            for stack, started in zip(replay.hand.stacks, record.stacks, strict=True)
        )
        found = replace(found, finishing_stacks=stacks)
    for wrong in _false_results(played, replay, stated):
        played.errors = wrong.errors
        mispayments = [Mispayment(record.name_of(n), e) for n, e in enumerate(wrong.errors) if e]
        return replace(
            found,
            place=f"{record.source}:{wrong.line}",
            cause=wrong.cause,
            clause=wrong.clause,
            action=wrong.action,
            mispayments=(wrong.stranger,) if wrong.stranger else tuple(mispayments),
        )
    if over and not record.cut_short:
        left_open = (*_left_open(played, replay), *found.unchecked)
        return replace(found, verdict=Verdict.OK, place="", unchecked=left_open)
    cause = Message("audit.stops-early", "The record is legal, but stops before a winner is known.")
    if over:
        cause = Message("audit.cut-short", "The record is legal, but stops before its summary.")
    return replace(found, verdict=Verdict.INCOMPLETE, cause=cause)


def _false_results(
    played: PlayedHand, replay: Replay, stated: rake.Stated
) -> Iterator[payouts.FalseResult]:
    record, hand = played.record, replay.hand
    claims = Claims(record, hand, replay.events, played.net_pots)
    yield from payouts.paid_to_strangers(record, played.rules)
    if hand.phase in (Phase.SHOWDOWN, Phase.OVER):
        if record.claims:
            yield from claims.false_before_the_award()
        if hand.phase is Phase.OVER or record.rake is not None:
            yield from payouts.false_rake(record, hand, stated.rake)
        if hand.phase is Phase.OVER or record.drop is not None:
            yield from payouts.false_drop(record, hand, stated.drop, played.terms.drop is not None)
    if hand.phase is not Phase.OVER:
        yield from Unfinished(record, hand).false_results()
        yield from claims.false_returns_so_far()
        return
    yield from payouts.false_winnings(claims)
    yield from payouts.false_stacks(claims)
    yield from payouts.false_net_pots(record, hand, played.net_pots)
    if record.cut_short:
        yield from claims.false_in_a_cut_record()
    elif record.claims:
        yield from claims.false_in_a_whole_record()


def _start(record: Record, rules: poker.Rules, terms: TableTerms, chip: Decimal) -> poker.Hand:
    table = terms.table_for(record, rules, chip)
    stacks = [to_chips(s, chip) if s.is_finite() else BOTTOMLESS for s in record.stacks]
    return poker.start(rules, table, stacks)


def _deals_to_a_folded_seat(record: Record) -> bool:
    folded = set()
    for entry in record.entries:
        if entry.kind == "fold":
            folded.add(entry.seat)
        elif entry.kind == "deal" and entry.seat in folded:
            return True
    return False


def _check_antes(record: Record) -> None:
    due = record.ante
    for seat, (ante, stack) in enumerate(zip(record.antes, record.stacks, strict=True), 1):
        if not min(due, stack) <= ante <= due:
            stray = Message(
                "audit.stray-ante", "Seat {seat} antes {amount}, and the ante is {most}."
            )
            raise Misstated("ante.everyone", stray.given(seat=seat, amount=ante, most=due))


def _left_open(played: PlayedHand, replay: Replay) -> Iterator[Message]:
    """What could not be checked in a hand that was played to its end."""
    record, hand = played.record, replay.hand
    hidden = [
        number + 1
        for number, seat in enumerate(hand.seats)
        if None in seat.down and not replay.is_known(number)
    ]
    if hidden:
        yield unchecked.UNSEEN.given(seats=hidden)
    if any(isinstance(action, poker.NameOpener) for action in replay.actions):
        yield unchecked.UPCARDS
    if hand.rake and not hand.table.rake.percent:
        note = unchecked.RAKE_IMPLIED if record.rake is None else unchecked.RAKE_RATE
        yield note.given(amount=hand.rake * hand.table.chip)
    if hand.drop and played.terms.drop is None:
        yield unchecked.DROP.given(amount=hand.drop * hand.table.chip)
    if played.net_pots[1:] and (hand.rake or hand.drop) and not hand.table.rake.percent:
        first, *others = (pot.proportions for pot in divisions_of(hand))
        if any(proportions != first for proportions in others):
            yield unchecked.RAKE_SPREAD
    if record.winnings or record.claims:
        return
    if not record.finishing_stacks:
        yield unchecked.NO_PAYOUT
        return
    pairs = enumerate(zip(record.stacks, record.finishing_stacks, strict=True), 1)
    if unknown := [seat for seat, (start, end) in pairs if not (start + end).is_finite()]:
        yield unchecked.UNKNOWN_STACKS.given(seats=unknown)
