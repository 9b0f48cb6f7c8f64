"""The whole order of hands and of boards, through the operations that do not ask for it outright.

These cases are too many to put to every operation of an engine in every run. So each order goes
through the quickest operation that the adapter declares, unless `--only` names these sweeps.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from stud.conformance.case import Case
from stud.conformance.declarations import Need, declares
from stud.conformance.order_sweeps import every_opening, every_showdown
from stud.conformance.payout_sweeps import every_strength_settled
from stud.conformance.protocol import OPERATIONS, Handshake
from stud.conformance.round_sweeps import replayed
from stud.conformance.suite import collector_paused
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES

_SWEEPS = ("order", "boards")


def further_cases(
    book: RuleBook, adapter: Handshake | None, wanted: Collection[str] = ()
) -> list[Case]:
    """Those for this adapter, or for one that declares everything. `wanted` is as in `--only`."""
    named = {name.partition(".")[0] for name in wanted}.intersection(_SWEEPS)
    games = [game for game in book.games if not adapter or game in adapter.games]
    with collector_paused():
        found = {case.id: case for game in games for case in _of(book, game, adapter, named)}
    return list(found.values())


def _of(book: RuleBook, game: str, adapter: Handshake | None, named: set[str]) -> Iterator[Case]:
    offered = adapter.operations if adapter else OPERATIONS

    def through(sweep: str, outright: str, *others: str) -> list[str]:
        declared = [op for op in others if op in offered]
        return declared if sweep in named else [] if outright in offered else declared[:1]

    if game not in STUD_GAMES:
        for op in through("order", "compare", "settle", "round"):
            yield from every_strength_settled(book) if op == "settle" else _in_steps(book)
        return
    structure = _in_place_of_fixed_limit(game, adapter)
    for op in through("order", "compare", "divide-pots", "play"):
        yield from every_showdown(book, game, op, structure if op == "play" else None)
    for op in through("boards", "first-to-act", "legal-actions", "play"):
        yield from every_opening(book, game, op, structure)


def _in_steps(book: RuleBook) -> Iterator[Case]:
    for case in replayed(book, every_strength_settled(book)):
        yield replace(case, id=f"{case.id.removeprefix('round.')}.round")


def _in_place_of_fixed_limit(game: str, adapter: Handshake | None) -> str | None:
    names = STUD_GAMES[game].structures
    declared = [n for n in names if not adapter or declares(adapter, Need("structure", n, game))]
    return None if "fixed-limit" in declared else next(iter(declared), None)
