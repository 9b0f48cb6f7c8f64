"""Why a logged hand cannot be called right."""

from dataclasses import replace

from stud.audit.findings import Finding, Verdict
from stud.messages import Message

UNKNOWN_CARDS = Message("audit.unknown-cards", "The result turns on cards that the log lacks.")
IMPOSSIBLE_NET = Message(
    "audit.impossible-net",
    "The log lacks some cards, but none of them could give a net result of {claimed}.",
)


class SetAside(Exception):
    """A hand is a violation of `clause`, or without one incomplete."""

    def __init__(self, cause: Message, clause: str | None = None) -> None:
        self.cause, self.clause = cause, clause

    def applied_to(self, finding: Finding) -> Finding:
        verdict = Verdict.VIOLATION if self.clause else Verdict.INCOMPLETE
        return replace(finding, verdict=verdict, cause=self.cause, clause=self.clause)
