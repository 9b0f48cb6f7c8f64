"""The keys of a theory and of a decision table. `docs/notation.md` describes them."""

from pydantic import Field

from stud.spec.schema import Model


class RangeEntry(Model):
    index: str
    sizes: tuple[int, int]


class VariableEntry(Model):
    type: str | tuple[str, ...]
    means: str
    per: str | None = None
    start: str | None = None


class ActionEntry(Model):
    says: str
    given: tuple[str, ...]
    guard: str
    sets: dict[str, str]


class ClaimEntry(Model):
    says: str
    holds: str


class TheoryFile(Model):
    ranges: dict[str, RangeEntry] = Field(default_factory=dict)
    options: dict[str, str | tuple[str, ...]] = Field(default_factory=dict)
    variables: dict[str, VariableEntry]
    assume: dict[str, str] = Field(default_factory=dict)
    define: dict[str, str] = Field(default_factory=dict)
    define_for_proofs: dict[str, str] = Field(default_factory=dict)
    actions: dict[str, ActionEntry] = Field(default_factory=dict)
    invariants: dict[str, ClaimEntry] = Field(default_factory=dict)
    progress: dict[str, str] = Field(default_factory=dict)
    claims: dict[str, ClaimEntry] = Field(default_factory=dict)


class QuestionEntry(Model):
    formula: str
    yes: str
    no: str


class FactEntry(Model):
    """A question that only someone at the table can answer. It declares a variable of its name."""

    asks: str
    only_if: str = "True"  # else the answer is no
    rare: bool = False  # a scenario that does not mention it means no


class RowEntry(Model):
    when: dict[str, bool | str | tuple[str, ...]] = Field(default_factory=dict)
    then: dict[str, str] = Field(default_factory=dict)
    says: str
    clause: str | None = None
    cites: tuple[str, ...] = ()
    call_the_floor: bool = False


class DecisionEntry(Model):
    theory: str
    clause: str
    or_after: tuple[str, ...] = ()  # where it stands in a house that has no use for `clause`
    title: str | None = None  # by default, the clause's
    given: tuple[str, ...] = ()
    questions: dict[str, QuestionEntry | FactEntry] = Field(default_factory=dict)
    rows: dict[str, RowEntry]
