"""Auditing every piece, over the cores, in order and in bounded memory."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, islice

from stud.audit import phh, rooms
from stud.audit.judge import Auditor, Judged
from stud.audit.phh_writing import as_phh
from stud.audit.record import Finding, Piece, Record, Verdict
from stud.audit.rounds import judge_round
from stud.records import replace
from stud.spec.books import built_in_books, load_rules
from stud.workers import workers

A_BATCH = 50  # hands, or
A_BATCH_OF_TEXT = 200_000  # characters


@dataclass(frozen=True)
class Job:
    auditor: Auditor
    only: str | None = None  # a hand's id
    evidence: tuple[Verdict, ...] = ()  # the verdicts whose play is wanted
    to_phh: bool = False

    @cached_property
    def others(self) -> list[Auditor]:
        books = map(load_rules, built_in_books())
        return [
            replace(self.auditor, book=b) for b in books if b.source != self.auditor.book.source
        ]

    def __call__(self, batch: list[Piece | Finding]) -> list[Finding]:
        found = (
            f
            for piece in batch
            for f in ([piece] if isinstance(piece, Finding) else self._of(piece))
        )
        return [
            f
            for f in found
            if self.only is None
            or f.hand is None
            or self.only in (f.hand, f.hand.partition("/")[0])
        ]

    def _of(self, piece: Piece) -> Iterator[Finding]:
        if piece.format == "log":
            rows, dialect = piece.rows
            found = judge_round(piece.source, rows, dialect, self.auditor.book)

            def under(other: Auditor, at: int) -> Finding:
                return judge_round(piece.source, rows, dialect, other.book)[at]
        else:
            record = phh.read_hand(piece) if piece.format == "phh" else rooms.read_hand(piece)
            if not isinstance(record, Record):
                yield record
                return
            found = [self.auditor.judge(record)]

            def under(other: Auditor, at: int) -> Finding:
                return other.judge(record)

        for at, finding in enumerate(found):
            if finding.verdict is Verdict.VIOLATION:
                fits = (o.book.id for o in self.others if under(o, at).verdict is Verdict.OK)
                finding = replace(finding, fits=tuple(fits))
            if self.to_phh and isinstance(finding.evidence, Judged):
                finding = replace(finding, phh=as_phh(finding.evidence, finding))
            yield finding if finding.verdict in self.evidence else replace(finding, evidence=None)


def _batches(pieces: Iterable[Piece | Finding]) -> Iterator[list[Piece | Finding]]:
    batch: list[Piece | Finding] = []
    size = 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece.text) if isinstance(piece, Piece) else 0
        if len(batch) == A_BATCH or size > A_BATCH_OF_TEXT:
            yield batch
            batch, size = [], 0
    yield batch


_job: list[Job] = []


def _work(batch: list[Piece | Finding]) -> list[Finding]:
    return _job[0](batch)


def findings(pieces: Iterable[Piece | Finding], job: Job, jobs: int) -> Iterator[Finding]:
    batches = _batches(pieces)
    first = list(islice(batches, 3))
    if jobs == 1 or len(first) < 3:  # too few to be worth starting other processes
        yield from chain.from_iterable(map(job, chain(first, batches)))
        return
    with workers(jobs, partial(_begin, job)) as pool:
        waiting: deque[Future[list[Finding]]] = deque()
        for batch in chain(first, batches):
            waiting.append(pool.submit(_work, batch))
            if len(waiting) > 2 * jobs:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def _begin(job: Job) -> None:
    _job[:] = [job]
