"""`make peers`: run real engines, and print their rows of the table in docs/conformance.md."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from stud import load_rules
from stud.spec.books import built_in_books

ADAPTERS = Path(__file__).parents[2] / "docs/examples/adapters"
_FAULTY = (sys.executable, Path(__file__).with_name("faulty_peer.py"))
_WITH_RULES = "bring-in,first-to-act,legal-actions,divide-pots,play"
_ON_OPTIONS = "board,limits,lines,sizes,shows,stubs,pots,shares"
_POKERKIT = ("--adapter", "pokerkit")
EVALUATORS = {
    "treys": ("--adapter", "treys"),
    "pokersolver": ("--", "node", ADAPTERS / "pokersolver.js"),
    "tilted": ("--", *_FAULTY, "tilted"),
    "Poker65": ("--", *_FAULTY, "Poker65"),
}


def figures(report):
    return " | ".join(f"{report[name]:,}" for name in ("passed", "failed", "errors", "unsupported"))


def rows():
    """Each row's engine and book, and the flags that give it."""
    yield "PokerKit", "any", ("--only", "compare", *_POKERKIT)
    for book in (book for book in built_in_books() if load_rules(book).games != ["caribbean"]):
        only = _WITH_RULES if book == "as-written" else _ON_OPTIONS
        yield "PokerKit", book, ("--rules", book, "--only", only, *_POKERKIT)
    yield from ((engine, "any", flags) for engine, flags in EVALUATORS.items())


def main(wanted):
    """`wanted` are engines, books or `ENGINE:BOOK`. With none, every row is measured."""
    for engine, book, flags in rows():
        if not wanted or {engine, book, f"{engine}:{book}"} & {*wanted}:
            command = [Path(sys.executable).with_name("stud"), "conform", "--json", *flags]
            report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
            blamed = Counter(failure["clause"] for failure in report["failures"])
            print(f"| {engine} | {book} | {figures(report)} | {dict(blamed)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
