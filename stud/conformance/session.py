"""A conversation with an adapter: the handshake, and then a verdict on each reply."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from pydantic import ValidationError
from pydantic_core import from_json

from stud.conformance.blame import suspects
from stud.conformance.case import Case
from stud.conformance.connections import MOST_LOG_BYTES, Breakdown, Connection
from stud.conformance.declarations import Need, undeclared
from stud.conformance.protocol import (
    NON_ANSWERS,
    REPLY_MODELS,
    VERSION,
    Handshake,
    Json,
)
from stud.conformance.round_codec import clause_in
from stud.errors import InputError
from stud.messages import Message
from stud.spec.books import RuleBook

START_UP_SECONDS = 20
MOST_RESTARTS = 3
MOST_QUOTED = 200  # characters of an adapter's words


class CaseVerdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    ERROR = "error"
    TIME_OUT = "time-out"
    UNSUPPORTED = "unsupported"
    NOT_RUN = "not-run"


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: CaseVerdict
    reply: Json | None = None  # of a failure
    clause: str | None = None  # that it breaks
    cause: Message | None = None  # of an error, a time-out, or a case that the adapter declines
    missing: Need | None = None  # from the adapter's hello, and so the case was not sent
    suspects: Sequence[str] = ()  # every clause that would explain a failure


def _quoted(text: str) -> str:
    text = text.strip()
    return text[:MOST_QUOTED] + "…" * (len(text) > MOST_QUOTED)


class MalformedReply(Breakdown):
    """A reply to the right request, of the wrong shape. The next one may be sound."""


def read_reply(line: bytes, request: Json) -> Json:
    text = line.decode("utf-8-sig", errors="replace")
    try:
        reply = from_json(text)
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        problem = Message(
            "conform.not-json",
            "The adapter wrote “{text}”, which is not a JSON object. Logs go to standard error.",
        )
        raise Breakdown(problem.given(text=_quoted(text)))
    if reply == request:
        raise Breakdown(Message("conform.echo", "The adapter sent the request back."))
    if reply.get("id") != request["id"]:
        problem = Message("conform.wrong-id", "The adapter answered “{got}” when asked “{asked}”.")
        raise Breakdown(problem.given(got=_quoted(str(reply.get("id"))), asked=request["id"]))
    instead = (kind for key, kind in NON_ANSWERS.items() if reply.get(key) is not None)
    try:
        read = next(instead, REPLY_MODELS[request["op"]]).model_validate_json(text)
    except ValidationError as error:
        key = ".".join(map(str, error.errors()[0]["loc"][:3]))
        problem = Message(
            "conform.malformed", "In the adapter’s reply, “{key}” is missing or wrong: {text}"
        )
        raise MalformedReply(problem.given(key=_quoted(key), text=_quoted(text))) from None
    plain = read.model_dump(mode="json", exclude={"id"}, exclude_none=True)
    return {"seat": None} | plain if "actions" in plain else plain


def judge(case: Case, reply: Json) -> Result:
    if "error" in reply:
        said = Message("conform.error", "The adapter reports an error: {text}")
        return Result(case, CaseVerdict.ERROR, cause=said.given(text=_quoted(reply["error"])))
    if "unsupported" in reply:
        said = Message("conform.unsupported", "Not supported: {text}")
        return Result(
            case, CaseVerdict.UNSUPPORTED, cause=said.given(text=_quoted(reply["unsupported"]))
        )
    if list(case.answer) == ["categories"] and "winners" in reply and "categories" not in reply:
        said = Message("conform.no-categories", "Not tested: the adapter gives no “categories”.")
        return Result(case, CaseVerdict.UNSUPPORTED, cause=said)
    if case.is_answered_by(reply):
        return Result(case, CaseVerdict.PASS)
    clauses = suspects(case, reply)
    return Result(case, CaseVerdict.FAIL, reply, clauses[0], suspects=clauses)


def weighed(results: Sequence[Result]) -> list[Result]:
    """Each failure blamed on the one of its suspects that explains the most failures in all."""
    explained = Counter(clause for result in results for clause in result.suspects)
    return [
        replace(r, clause=max(r.suspects, key=explained.__getitem__)) if r.suspects[1:] else r
        for r in results
    ]


def in_the_terms_of(book: RuleBook, results: Sequence[Result]) -> list[Result]:
    """Each failure with its suspects named as the book names them."""

    def renamed(result: Result) -> Result:
        named = list(dict.fromkeys(clause_in(book, clause) for clause in result.suspects))
        return replace(result, clause=named[0], suspects=named)

    return [renamed(result) if result.suspects else result for result in results]


class Session:
    """An adapter that breaks down is started again, if it had been answering until then."""

    def __init__(self, connect: Callable[[], Connection], seconds: float) -> None:
        self.connect, self.seconds = connect, seconds
        self.link: Connection | None = None
        self.log = ""
        self.restarts = 0
        self.answered = False  # since it was last started
        self.stopped_by: Message | None = None

    def __enter__(self) -> Self:
        try:
            self.adapter = self._start()
        except Breakdown as broken:
            raise InputError(self._ended_by(broken)) from None
        except BaseException:
            self._close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def _start(self) -> Handshake:
        self.link, self.answered = self.connect(), False
        reply = self._exchange(
            {"id": "hello", "op": "hello", "protocol": VERSION}, START_UP_SECONDS
        )
        if "name" not in reply:
            problem = Message("conform.no-handshake", "The adapter declined the handshake: {text}")
            raise Breakdown(problem.given(text=_quoted(json.dumps(reply, ensure_ascii=False))))
        return Handshake(id="hello", **reply)

    def _exchange(self, request: Json, seconds: float) -> Json:
        assert self.link
        return read_reply(self.link.exchange(json.dumps(request).encode(), seconds), request)

    def _close(self) -> None:
        if link := self.link:
            self.link = None
            link.close()
            self.log = (self.log + link.log)[-MOST_LOG_BYTES:]

    def _ended_by(self, broken: Breakdown) -> Message:
        link = self.link
        self._close()
        lines = [line for line in (link.log if link else "").splitlines() if line.strip()]
        if not lines:
            return broken.message
        last = Message("conform.last-words", "{problem} Its last line on standard error: {text}")
        return last.given(problem=broken.message, text=_quoted(lines[-1]))

    def ask(self, case: Case, excused: bool = False) -> Result:
        """A breakdown that was expected does not count toward giving up."""
        if missing := undeclared(self.adapter, case.request):
            return Result(case, CaseVerdict.UNSUPPORTED, missing=missing)
        if self.stopped_by:
            return Result(case, CaseVerdict.NOT_RUN)
        try:
            reply = self._exchange(case.sent, self.seconds)
        except MalformedReply as malformed:
            return Result(case, CaseVerdict.ERROR, cause=malformed.message)
        except Breakdown as broken:
            cause = self._ended_by(broken)
            self.restarts += not excused
            self._recover(
                cause, worth_it=excused or (self.answered and self.restarts <= MOST_RESTARTS)
            )
            return Result(
                case, CaseVerdict.TIME_OUT if broken.timed_out else CaseVerdict.ERROR, cause=cause
            )
        self.answered = True
        return judge(case, reply)

    def _recover(self, cause: Message, worth_it: bool) -> None:
        if not worth_it:
            self.stopped_by = cause
            return
        try:
            self._start()
        except Breakdown as broken:
            self.stopped_by = self._ended_by(broken)
