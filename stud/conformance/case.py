"""A conformance case: a request, and the answer that the rules give to it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from stud.conformance.protocol import Json
from stud.conformance.reference import ReferenceRun, rule_on


@dataclass(frozen=True)
class Case:
    id: str
    request: Json
    clauses: Sequence[str] = ()  # the clauses that the case was written to test
    checked_keys: Sequence[str] = ()  # of the answer; by default, all of them
    known: Json | None = None  # the answer, where a sweep has a quicker way to it

    @cached_property
    def sent(self) -> Json:
        """The request as sent. Its id is a digest, since `wheel-loses` gives the answer away."""
        return {"id": sha256(self.id.encode()).hexdigest()[:12], **self.request}

    @property
    def reference(self) -> ReferenceRun:
        """The reference engine's run of the request. It is large, and so is not kept."""
        return rule_on(self.request)

    @cached_property
    def _ruled(self) -> tuple[Json, frozenset[str]]:
        if self.known:
            return self.known, frozenset(self.clauses)
        run = self.reference
        return run.answer, run.clauses

    @property
    def applied(self) -> frozenset[str]:
        """The clauses that lead to the answer."""
        return self._ruled[1]

    @property
    def answer(self) -> Json:
        answer = self._ruled[0]
        return {key: answer[key] for key in self.checked_keys if key in answer} or answer

    @property
    def size(self) -> tuple[int, int]:
        """A key that sorts the simplest case first."""
        return len(self.request.get("actions", ())), len(json.dumps(self.request))

    def is_answered_by(self, reply: Json) -> bool:
        """Whether a reply agrees with the answer. One that names winners may omit `categories`."""
        omitted = "categories" not in reply and "refused" not in reply
        return all(
            _normalized(key, right) == _normalized(key, reply.get(key))
            for key, right in self.answer.items()
            if not (key == "categories" and omitted)
        )


def _normalized(key: str, value: object) -> object:
    """Winners and actions may come in any order, and a royal flush may be called a straight one."""
    if not isinstance(value, list):
        return value
    if key == "categories":
        return [str(name).replace("royal", "straight") for name in value]
    if key == "side_bet_returns":  # a bet that returns nothing may be left out
        return [{id: amount for id, amount in spot.items() if amount} for spot in value]
    if key in ("winners", "low_winners", "actions"):
        return sorted(json.dumps(item, sort_keys=True) for item in value)
    return value
