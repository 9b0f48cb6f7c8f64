"""Each mutant of the formal rules must break a scenario, or be listed as changing nothing."""

from collections.abc import Mapping
from functools import lru_cache

from stud.formal.mutants import Mutant, mutants
from stud.formal.replay import Recording, first_failed_step, recordings
from stud.formal.result import CheckResult
from stud.messages import Message
from stud.model.evaluation import FormalModel
from stud.model.theory import Theory
from stud.spec.equivalent_mutants import equivalent_mutants

Uses = dict[Recording, set[tuple[str, str]]]


@lru_cache(maxsize=1)
def _uses(theories: tuple[Theory, ...]) -> Uses:
    """For each scenario that the model passes, the formulas and rows it uses. Shortest first."""
    uses = {}
    for recording in sorted(recordings(), key=lambda recording: len(recording.entries)):
        model = FormalModel({theory.name: theory for theory in theories})
        if not first_failed_step(recording, model):
            uses[recording] = model.used
    return uses


def survivors(theories: Mapping[str, Theory], tried: list[Mutant]) -> list[Mutant]:
    """The mutants that pass every scenario."""
    uses, found = _uses(tuple(theories.values())), []
    order = list(uses)
    for mutant in tried:
        name = mutant.theory.name
        model = FormalModel({**theories, name: mutant.theory})
        touched = {(name, formula) for formula in mutant.touches}
        if killer := next(
            (s for s in order if touched & uses[s] and first_failed_step(s, model)), None
        ):
            order.sort(
                key=lambda recording: recording is not killer
            )  # it may well kill the next one too
        else:
            found.append(mutant)
    return found


def mutate(theories: Mapping[str, Theory], name: str) -> CheckResult:
    survives = Message("verify.survivor", "No scenario notices this change: {mutant}")
    stale = Message("verify.stale", "This is listed as an equivalent mutant, and is none: {mutant}")
    tried = list(mutants(theories[name]))
    alive = [mutant.id for mutant in survivors(theories, tried)]
    listed = [id for id in equivalent_mutants() if id.startswith(f"{name}.")]
    faults = [survives.given(mutant=id) for id in alive if id not in listed]
    return CheckResult(
        len(tried), faults + [stale.given(mutant=id) for id in listed if id not in alive]
    )
