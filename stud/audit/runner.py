"""Auditing every hand and round on several cores, in order and in bounded memory."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from operator import attrgetter

from stud.audit.findings import Finding, Verdict, not_offered
from stud.audit.formats import Item
from stud.audit.judge import Auditor, mildest
from stud.audit.logs.forms import House
from stud.audit.logs.judge import judge_round
from stud.audit.logs.reading import LoggedRound
from stud.audit.phh import reading as phh
from stud.audit.phh.writing import as_phh
from stud.audit.record import HandText, Record
from stud.audit.report import book_of
from stud.audit.rooms import reading as rooms
from stud.common.workers import workers
from stud.spec.books import built_in_books, load_rules

BATCH_HANDS = 50
BATCH_CHARACTERS = 200_000

ROOMS_BOOK = "online"

_id = attrgetter("id")


@dataclass(frozen=True)
class Job:
    """What to do with each hand. Call it with a batch of them to get their findings."""

    auditor: Auditor
    only: str | None = None  # the id of the one hand or round to report
    evidence: tuple[Verdict, ...] = ()  # the verdicts whose findings keep their play
    to_phh: bool = False
    book_claimed: bool = True  # if not, each hand of stud gets the book that suits it

    def __call__(self, batch: list[Item]) -> list[Finding]:
        return [
            finding if finding.verdict in self.evidence else replace(finding, evidence=None)
            for item in batch
            for finding in self._judge(item)
            if self.only is None
            or finding.hand is None
            or self.only in (finding.hand, finding.hand.partition("/")[0])
        ]

    def _judge(self, item: Item) -> list[Finding]:
        if isinstance(item, LoggedRound):
            return self._judge_round(item)
        return [self._judge_hand(item) if isinstance(item, HandText) else item]

    @cached_property
    def _built_in(self) -> dict[str, Auditor]:
        return {name: replace(self.auditor, book=load_rules(name)) for name in built_in_books()}

    def _others(self, than: Auditor) -> list[Auditor]:
        return [other for other in self._built_in.values() if other.book.source != than.book.source]

    @cached_property
    def _house(self) -> House:
        return House(self.auditor.book)

    @cached_property
    def _other_houses(self) -> list[House]:
        return [House(other.book) for other in self._others(self.auditor)]

    def _judge_round(self, round: LoggedRound) -> list[Finding]:
        found = judge_round(round, self._house)
        # A book with no jackpot would allow any meter.
        wrong = [at for at, f in enumerate(found) if f.clause and f.action != "meter"]
        for other in self._other_houses if wrong else ():
            again = judge_round(round, other)
            for at in (at for at in wrong if again[at].verdict is Verdict.OK):
                # Another book may only leave unchecked what this one found wrong.
                if {*map(_id, again[at].unchecked)} <= {*map(_id, found[at].unchecked)}:
                    found[at] = replace(found[at], fits=(*found[at].fits, other.book.id))
        return found

    def _judge_hand(self, text: HandText) -> Finding:
        record = phh.read_hand(text) if text.format == "phh" else rooms.read_hand(text)
        if not isinstance(record, Record):
            return record
        auditor = self.auditor
        if record.game not in auditor.book.games:
            hand = Finding(record.source, record.hand, Verdict.OK, f"{record.source}:{record.line}")
            return not_offered(hand, auditor.book, record.game)
        if record.from_a_room and not self.book_claimed:
            auditor = self._built_in[ROOMS_BOOK]
        finding = auditor.judge(record)
        if finding.verdict is Verdict.VIOLATION:
            others = (o.judge(record) for o in self._others(auditor) if record.game in o.book.games)
            if self.book_claimed or record.from_a_room:
                fits = (str(other.book) for other in others if other.verdict is Verdict.OK)
                finding = replace(finding, fits=tuple(fits))
            else:
                finding = mildest(chain([finding], others))
        if self.to_phh:
            auditor = replace(auditor, book=book_of(finding, auditor.book))
            finding = replace(finding, phh=as_phh(finding, auditor))
        return finding


def findings(items: Iterable[Item], job: Job, processes: int) -> Iterator[Finding]:
    """Yield the findings on all the items, in their order."""
    batches = _batches(items)
    first = list(islice(batches, 3))
    if processes == 1 or len(first) < 3:  # too few to be worth starting other processes
        yield from chain.from_iterable(map(job, chain(first, batches)))
        return
    with workers(processes, partial(_set_job, job)) as pool:
        waiting: deque[Future[list[Finding]]] = deque()
        for batch in chain(first, batches):
            waiting.append(pool.submit(_do_batch, batch))
            if len(waiting) > 2 * processes:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += 0 if isinstance(item, Finding) else item.size
        if len(batch) == BATCH_HANDS or size > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


_job: Job  # of a worker process, which is sent it once


def _set_job(job: Job) -> None:
    global _job
    _job = job


def _do_batch(batch: list[Item]) -> list[Finding]:
    return _job(batch)
