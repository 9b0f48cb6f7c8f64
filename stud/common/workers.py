"""Work in other processes."""

import gc
import os
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from multiprocessing import parent_process
from signal import SIG_DFL, SIGINT, SIGTERM, signal
from threading import Thread
from typing import Any, ParamSpec, TypeVar, cast

MOST_JOBS = 61  # as many processes as Windows lets a pool have

P = ParamSpec("P")
T = TypeVar("T")


class _Pool(ProcessPoolExecutor):
    """A pool that pickles each job as it is submitted.

    The standard one does so later and in another thread. By then the caller may be changing the
    same objects, if only by filling a cache of theirs.
    """

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(_do, pickle.dumps(partial(fn, *args, **kwargs)))


def _do(job: bytes) -> Any:
    return pickle.loads(job)()


class _Pickled:
    def __init__(self, value: object) -> None:
        self.data = pickle.dumps(value)

    def __reduce__(self) -> tuple[Callable[[bytes], Any], tuple[bytes]]:
        return _unpickled, (self.data,)


@lru_cache(maxsize=1)
def _unpickled(data: bytes) -> Any:
    return pickle.loads(data)


def pickled_once(value: T) -> T:
    """A stand-in for a large argument of several jobs. Those of one worker share one copy of it."""
    return cast("T", _Pickled(value))


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)


@contextmanager
def workers(count: int, begin: Callable[[], None] | None = None) -> Iterator[ProcessPoolExecutor]:
    """Work that has not begun when the block is left is dropped."""
    pool = _Pool(count, initializer=_begin, initargs=(begin,))
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _begin(begin: Callable[[], None] | None) -> None:
    for stop in (SIGINT, SIGTERM):
        signal(stop, SIG_DFL)  # Ctrl-C ends a worker at once, and without a traceback
    Thread(target=_end_with_the_parent, daemon=True).start()
    gc.freeze()
    gc.set_threshold(200_000)  # as in the command's own process
    if begin:
        begin()


def _end_with_the_parent() -> None:
    """The workers of a killed command would wait for ever, and keep a server's port."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
