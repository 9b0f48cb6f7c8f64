"""Reaching an adapter: a child process, or an address. No wait and no buffer is without a limit."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from queue import Empty, SimpleQueue
from select import select
from threading import Thread
from typing import IO, Protocol
from urllib.parse import urlsplit

from stud.errors import InputError, StudError
from stud.messages import Message

MOST_REPLY_BYTES = 65_536
MOST_LOG_BYTES = 16_384  # the last that many are kept

_TOO_LONG = Message(
    "conform.too-long", "The adapter’s reply is longer than {size} bytes.", size=MOST_REPLY_BYTES
)


class Breakdown(StudError):
    """The adapter can no longer be trusted to answer the request that it is sent."""

    def __init__(self, message: Message, timed_out: bool = False) -> None:
        super().__init__(message)
        self.message, self.timed_out = message, timed_out


def _silence(seconds: float) -> Breakdown:
    silent = Message(
        "conform.silent", "The adapter gave no reply within {seconds} s. Does it flush each line?"
    )
    return Breakdown(silent.given(seconds=seconds), timed_out=True)


class Connection(Protocol):
    @property
    def log(self) -> str: ...

    def exchange(self, request: bytes, seconds: float) -> bytes: ...

    def close(self) -> None: ...


class _Worker:
    """Runs calls that may never return in a thread, which can then be given up on."""

    def __init__(self) -> None:
        self.calls: SimpleQueue[Callable[[], bytes] | None] = SimpleQueue()
        self.results: SimpleQueue[bytes | Breakdown] = SimpleQueue()
        Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while call := self.calls.get():
            try:
                self.results.put(call())
            except Breakdown as broken:
                self.results.put(broken)

    def run(self, call: Callable[[], bytes], seconds: float) -> bytes:
        self.calls.put(call)
        try:
            result = self.results.get(timeout=seconds)
        except Empty:
            raise _silence(seconds) from None
        if isinstance(result, Breakdown):
            raise result
        return result

    def end(self) -> None:
        self.calls.put(None)


class ProcessConnection:
    """One line each way, over standard input and output."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe, self.noise = subprocess.PIPE, b""
        try:
            self.process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except (OSError, ValueError) as error:
            problem = Message(
                "conform.missing",
                "The adapter “{command}” could not be started: {cause}.",
                command=command[0],
                cause=getattr(error, "strerror", None) or error,
            )
            raise Breakdown(problem) from None
        assert self.process.stdin
        assert self.process.stdout
        self.to_it, self.from_it = self.process.stdin.fileno(), self.process.stdout.fileno()
        self.unread = b""
        # Windows cannot wait on a pipe for a limited time. Elsewhere a thread would only be slower.
        self.worker = _Worker() if sys.platform == "win32" else None
        if not self.worker:
            os.set_blocking(self.to_it, False)
        self.listener = Thread(target=self._listen, args=(self.process.stderr,), daemon=True)
        self.listener.start()

    @property
    def log(self) -> str:
        return self.noise.decode(errors="replace")

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := os.read(stream.fileno(), MOST_LOG_BYTES):
                self.noise = (self.noise + chunk)[-MOST_LOG_BYTES:]

    def exchange(self, request: bytes, seconds: float) -> bytes:
        if self.worker:
            return self.worker.run(lambda: self._exchange(request, seconds), seconds)
        return self._exchange(request, seconds)

    def _exchange(self, request: bytes, seconds: float) -> bytes:
        deadline, unsent = time.monotonic() + seconds, request + b"\n"

        def wait(readers: list[int], writers: list[int]) -> None:
            left = max(deadline - time.monotonic(), 0)
            if not self.worker and not any(select(readers, writers, [], left)):
                raise _silence(seconds)

        while unsent:
            try:
                unsent = unsent[os.write(self.to_it, unsent) :]
            except BlockingIOError:
                wait([], [self.to_it])
            except OSError:  # an adapter that has gone is found out by the reading
                break
        while b"\n" not in self.unread and len(self.unread) <= MOST_REPLY_BYTES:
            wait([self.from_it], [])
            if not (chunk := os.read(self.from_it, MOST_REPLY_BYTES)):
                break
            self.unread += chunk
        line, end, self.unread = self.unread.partition(b"\n")
        if len(line + end) > MOST_REPLY_BYTES:
            raise Breakdown(_TOO_LONG)
        if line or end:
            return line
        try:
            status = self.process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            raise Breakdown(Message("conform.closed", "The adapter closed its output.")) from None
        raise Breakdown(
            Message("conform.exited", "The adapter exited with status {status}.", status=status)
        )

    def close(self) -> None:
        """Its children go with it."""
        if self.worker:
            self.worker.end()
        if sys.platform == "win32":
            kill = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
            subprocess.run(kill, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.listener.join(timeout=0.5)


class HttpConnection:
    """One POST for each request. A redirect is not followed, and no proxy is used."""

    log = ""

    def __init__(self, url: str) -> None:
        try:
            self.url = urlsplit(url)
            kind = {"http": HTTPConnection, "https": HTTPSConnection}[self.url.scheme]
            self.connection = kind(self.url.hostname or "\0", self.url.port)
        except (ValueError, KeyError, HTTPException):
            problem = Message("conform.url", "Give an address such as http://127.0.0.1:8080/.")
            raise InputError(problem, "--url") from None
        self.worker = _Worker()

    def exchange(self, request: bytes, seconds: float) -> bytes:
        self.connection.timeout = seconds + 1
        return self.worker.run(lambda: self._exchange(request), seconds)

    def _exchange(self, request: bytes) -> bytes:
        path = (self.url.path or "/") + f"?{self.url.query}" * bool(self.url.query)
        headers = {"Content-Type": "application/json", "Connection": "close"}
        try:
            self.connection.request("POST", path, request, headers)
            with self.connection.getresponse() as response:
                body: bytes = response.read(MOST_REPLY_BYTES + 1)
        except (OSError, ValueError, HTTPException) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            problem = Message("conform.unreachable", "The adapter could not be reached: {cause}.")
            raise Breakdown(problem.given(cause=cause)) from None
        finally:
            self.connection.close()
        if response.status != 200:
            problem = Message("conform.status", "The adapter answered with HTTP status {status}.")
            raise Breakdown(problem.given(status=response.status))
        if len(body) > MOST_REPLY_BYTES:
            raise Breakdown(_TOO_LONG)
        return body

    def close(self) -> None:
        self.worker.end()
