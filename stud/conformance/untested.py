"""What a run did not test, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from stud.conformance.declarations import Need
from stud.conformance.session import CaseVerdict, Result
from stud.messages import Message
from stud.spec.games import GAMES

_UNDECLARED = {
    "game": Message(
        "conform.untested-game", "Not tested: the adapter does not declare the game “{name}”."
    ),
    "operation": Message(
        "conform.untested-operation",
        "Not tested: the adapter does not declare the operation “{name}”.",
    ),
    "structure": Message(
        "conform.untested-structure",
        "Not tested: the adapter does not declare the structure “{name}” for {names}.",
    ),
    "extra": Message(
        "conform.untested-extra", "Not tested: the adapter does not declare the extra “{name}”."
    ),
}
_KINDS = (*_UNDECLARED, "declined")
WITH_CASES = Message("conform.cause", "{problem} Cases: {number}.")


@dataclass(frozen=True)
class Untested:
    kind: str  # of what the adapter did not declare, or "declined" if it was asked
    name: str | None
    games: list[str]
    cases: int  # 0 for random hands, which are dealt only within what is declared
    why: Message

    @property
    def message(self) -> Message:
        counted = WITH_CASES.given(problem=self.why, number=Decimal(self.cases))
        return counted if self.cases else self.why


def untested(results: Iterable[Result], left_out: Iterable[Need] = ()) -> list[Untested]:
    """One entry for each reason. `left_out` is what no case was made for."""
    groups: dict[tuple[str, str | Message], list[tuple[str, int]]] = {}
    for need in left_out:
        groups.setdefault((need.kind, need.name), []).append((need.game, 0))
    for result in results:
        if missing := result.missing:
            groups.setdefault((missing.kind, missing.name), []).append((missing.game, 1))
        elif result.verdict is CaseVerdict.UNSUPPORTED and result.cause:
            asked = result.case.request["game"]
            groups.setdefault(("declined", result.cause), []).append((asked, 1))
    found = []
    for (kind, what), entries in groups.items():
        among = {game for game, _ in entries}
        games, cases = [game for game in GAMES if game in among], sum(n for _, n in entries)
        if isinstance(what, Message):
            found.append(Untested(kind, None, games, cases, what))
        else:
            found.append(Untested(kind, what, games, cases, _why(kind, what, games)))
    return sorted(found, key=lambda entry: (_KINDS.index(entry.kind), -entry.cases))


def why_unsupported(result: Result) -> Message | None:
    need = result.missing
    return _why(need.kind, need.name, [need.game]) if need else result.cause


def _why(kind: str, name: str, games: list[str]) -> Message:
    return _UNDECLARED[kind].given(name=name, names=games)
