"""Reading what `stud conform --json` printed, in this release or in the first."""

from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, ValidationError

from stud.conformance.declarations import undeclared
from stud.conformance.protocol import Handshake, Json
from stud.errors import InputError
from stud.files.reading import read_text
from stud.messages import Message


class SavedCase(BaseModel):
    case: str
    clause: str | None
    verdict: str
    request: Json
    further: bool = False  # whether it was asked only because the adapter lacks another operation


class SavedClause(BaseModel):
    clause: str
    cases: int
    passed: int


class SavedBook(BaseModel):
    digest: str


class SavedAdapter(Handshake):
    id: str = "hello"


class SavedRun(BaseModel):
    """A field that is None by default is one that the first release did not write."""

    total: int
    passed: int
    unsupported: int
    excused: int
    not_run: int
    adapter: SavedAdapter
    rules: str
    failures: list[SavedCase]
    breakdowns: list[SavedCase]
    excused_cases: list[SavedCase] = []
    declined_cases: set[str] = set()
    only: str | None = None
    mode: str | None = None
    date: str | None = None
    suite: str | None = None
    book: SavedBook | None = None
    clauses: list[SavedClause] | None = None

    @property
    def engine(self) -> str:
        return " ".join(filter(None, (self.adapter.name, self.adapter.version)))

    @cached_property
    def failing(self) -> dict[str, SavedCase]:
        """Each case that failed, broke down or was excused, by its id."""
        listed = (*self.failures, *self.breakdowns, *self.excused_cases)
        return {each.case: each for each in listed if each.verdict != "unexpected-pass"}

    @property
    def failed_clauses(self) -> set[str]:
        return {each.clause for each in self.failing.values() if each.clause}

    @property
    def tested_clauses(self) -> set[str]:
        """As far as is known: the first release listed only those that failed."""
        return self.failed_clauses | {row.clause for row in self.clauses or () if row.cases}

    def would_send(self, request: Json) -> bool:
        try:
            return not undeclared(self.adapter, request)
        except (KeyError, TypeError, ValueError, ArithmeticError):  # it is no request of ours
            return False


def read_run(path: Path) -> SavedRun:
    text = read_text(path, keep_spaces=True)
    try:
        return SavedRun.model_validate_json(text)
    except ValidationError as error:
        problem = Message(
            "conform.not-a-run", "This is not a whole report as “stud conform --json” prints it."
        )
        if key := ".".join(map(str, error.errors()[0]["loc"][:3])):
            problem = Message(
                "conform.not-a-run-key",
                "This is not a report from “stud conform --json”: “{key}” is missing or wrong.",
                key=key,
            )
        raise InputError(problem, str(path)) from None
