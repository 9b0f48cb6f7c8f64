"""Check coverage: that scenarios reach every statement of the texts, clause and table row."""

from dataclasses import dataclass
from functools import cache

from stud.cases.model import Case
from stud.cases.run import Run
from stud.cases.runner import Failure, fired_in, run_case
from stud.formal.replay import first_failed_step, recordings, shipped_cases
from stud.formal.result import CheckResult
from stud.messages import Message
from stud.model.evaluation import FormalModel
from stud.spec.books import load_rules
from stud.spec.clauses import clauses
from stud.spec.games import GAMES
from stud.spec.sources import source_text


@dataclass(frozen=True)
class ScenarioTrace:
    """A scenario as the engine ran it, with the clauses that it applied."""

    case: Case
    game: str | None  # None for a comparison of hands, which holds in every game
    fired: set[str]
    failure: Failure | None


@cache
def scenario_traces() -> list[ScenarioTrace]:
    found = []
    for case in shipped_cases():
        failure = run_case(case, run := Run(load_rules()))
        found.append(
            ScenarioTrace(case, run.game, set() if failure else fired_in(case, run), failure)
        )
    return found


def clauses_of(game: str, statement: str) -> list[str]:
    """The clauses that cite a statement of the game's source text."""
    return [
        id
        for id, clause in clauses().items()
        if game in clause.basis and statement in clause.basis[game].statements
    ]


def trace_statements() -> CheckResult:
    """A statement counts only if one of its clauses fires in a scenario of its own game."""
    unreached = Message("verify.statement", "No scenario of its game reaches the statement {id}.")
    statements = [(game, id) for game in GAMES for id in source_text(game).statements]
    fired = {
        g: {c for t in scenario_traces() if t.game in (g, None) for c in t.fired} for g in GAMES
    }
    missed = [id for game, id in statements if fired[game].isdisjoint(clauses_of(game, id))]
    return CheckResult(len(statements), [unreached.given(id=id) for id in missed])


def trace_clauses() -> CheckResult:
    unfired = Message("verify.unfired", "No scenario fires {id}.")
    fired = {id for trace in scenario_traces() for id in trace.fired}
    return CheckResult(
        len(clauses()), [unfired.given(id=id) for id in clauses() if id not in fired]
    )


def trace_tags() -> CheckResult:
    fails = Message("verify.engine-fails", "The engine fails {case}, at {place}. {problem}")
    idle = Message("verify.idle-tag", "{case} is tagged {clause}, which never fires in it.")
    untagged = Message("verify.untagged", "{case} is tagged with no clause.")
    faults = []
    for trace in scenario_traces():
        case = trace.case
        if failure := trace.failure:
            place = f"{case.path.name}:{failure.step.line}"
            faults.append(fails.given(case=case.id, place=place, problem=failure.message))
        else:
            faults += [
                idle.given(case=case.id, clause=c) for c in case.clauses if c not in trace.fired
            ]
            if not case.clauses:
                faults.append(untagged.given(case=case.id))
    return CheckResult(len(scenario_traces()), faults)


def trace_rows(model: FormalModel) -> CheckResult:
    """The model passes each scenario, and on the way uses each row of each table."""
    fails = Message("verify.model-fails", "The model fails {case}, at {place}.")
    unused = Message("verify.unused-row", "No scenario uses the row {row} (“{says}”).")
    faults = [
        fails.given(case=recording.case.id, place=f"{recording.case.path.name}:{step.line}")
        for recording in recordings()
        if (step := first_failed_step(recording, model))
    ]
    rows = {
        (theory.name, f"{name}.{id}"): row
        for theory in model.theories.values()
        for name, table in theory.tables.items()
        for id, row in table.rows.items()
    }
    faults += [
        unused.given(row=k[1], says=row.says) for k, row in rows.items() if k not in model.rows_used
    ]
    return CheckResult(len(rows), faults)
