"""A bar on standard error, where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

WIDTH = 30


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how much is done. Without a total, it only counts."""
    shown = ""

    def show(line: str) -> None:
        nonlocal shown
        if line != shown and sys.stderr.isatty():
            print(line.ljust(len(shown)), end="\r", file=sys.stderr, flush=True)
            shown = line

    def tick(done: int) -> None:
        share = min(done / total, 1) if total else 0
        bar = ("█" * int(share * WIDTH)).ljust(WIDTH, "░")
        show(f"{bar} {share:4.0%}" if total else str(done - done % 100))

    try:
        yield tick
    finally:
        show("")
