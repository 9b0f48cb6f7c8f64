"""Finding the steps that had no effect in a scenario that passed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from stud.cases.model import Case, Step, UnusedStep
from stud.cases.planned_cards import faulty_plans
from stud.cases.run import Run
from stud.cases.steps import TEMPLATES, caribbean, poker_setup
from stud.cases.steps.irregular import FloorQuery
from stud.engine import poker
from stud.engine.caribbean import Table
from stud.errors import InputError
from stud.messages import Message
from stud.spec.clauses import clauses
from stud.spec.games import GAMES

_GAME_STEPS = (
    "step.limit-game", "step.spread-limit-game", "step.pot-limit-game", "step.no-limit-game",
    "step.caribbean", "step.live-table",
)  # fmt: skip
_STACK_STEPS = ("step.players", "step.stacks")
_COMPARISONS = ("step.hand-wins", "step.hands-tie", "step.no-hand-wins")
_RULINGS = ("step.ruling", "step.ruling-under")
# `stud audit --to-feature` gives the book's value for these, and then the record's own.
_RESTATED_OPTIONS = ("max-hands", "short-ante", "deal-after-free-fold")

_REPLACED = Message(
    "idle.replaced", "This step has no effect: line {line} replaces it before it is used."
)
_OTHER_GAME = Message(
    "idle.other-game", "This step has no effect: it belongs to another game than the one played."
)
_UNUSED = Message("idle.unused", "This step has no effect: no later step uses it.")
_NOTHING_TO_DO = Message("idle.nothing-to-do", "This step has no effect: it finds nothing to do.")
_OVERRULED = Message(
    "idle.overruled", "This step has no effect: the rule book sets “{option}” to another value."
)
_NOT_TWO = Message("idle.not-two", "This step has no effect: line {line} seats more than two.")


def require_every_step_to_count(runs: Sequence[tuple[Case, Run]]) -> None:
    """`runs` has every case of a feature file, each with its run, passed or failed.

    The rows of an outline share their steps, as scenarios share a background. Such a step need
    count in only one of them.
    """
    cases_with = Counter(step.line for case, _ in runs for step in case.steps)
    idle_in: Counter[int] = Counter()
    for case, run in runs:
        if not run.passed:
            continue
        found: dict[int, UnusedStep] = {}
        for idle in _idle_steps(case.steps, run):
            if not idle.is_a_default:
                found.setdefault(idle.step.line, idle)
        for line, idle in sorted(found.items()):
            idle_in[line] += 1
            if idle.contradicted or idle_in[line] == cases_with[line]:
                raise InputError(idle.message, f"{case.path}:{line}")


def _idle_steps(steps: Sequence[Step], run: Run) -> Iterator[UnusedStep]:
    yield from _of_another_game(steps, run)
    yield from _replaced(run)
    yield from _unused_settings(steps, run)
    yield from _overruled_meter(steps, run)
    yield from _unused_hands(run)
    yield from _unused_facts(steps)
    yield from _empty_actions(run)
    yield from faulty_plans(run)


def _last(steps: Sequence[Step], templates: Sequence[str]) -> Step | None:
    return next((step for step in reversed(steps) if step.template in templates), None)


def _is_a_table_setting(step: Step) -> bool:
    for_a_table = step.template in poker_setup.steps or step.template in caribbean.steps
    return for_a_table and TEMPLATES[step.template].role == "given"


def _options(steps: Sequence[Step]) -> Iterator[tuple[Step, tuple[str, ...]]]:
    """Each house option with its whole key, which begins with its game if it has one."""
    game: tuple[str, ...] = ()
    for step in steps:
        if step.template in _GAME_STEPS:
            game = (step.values.get("game", "caribbean"),)
        elif step.template == "step.option":
            key = tuple(step.values["option"].split("."))
            yield step, key if key[0] in GAMES else (*game, *key)
        elif step.template == "step.house-line":
            parts = step.values["line"].partition("=")[0].split(".")
            key = tuple(part.strip(" \"'") for part in parts)
            is_shared = key[0] == "stud" and game != ("caribbean",)
            yield step, (*(game or ["seven-card"]), *key[1:]) if is_shared else key


def _of_another_game(steps: Sequence[Step], run: Run) -> Iterator[UnusedStep]:
    named = _last(steps, _GAME_STEPS)
    guides = [step for step in steps if step.template == "step.irregularity"]
    games = {state.game for state in run.history if isinstance(state, FloorQuery)}
    if named:
        games.add(str(run.game))
        own = caribbean.steps if run.house_banked else poker_setup.steps
        for step in filter(_is_a_table_setting, steps):
            if step.template not in own and step.template not in _GAME_STEPS:
                yield UnusedStep(step, _OTHER_GAME, named)
    for guide in guides:
        basis = clauses()[guide.values["clause"]].basis
        if named and run.game not in basis:
            yield UnusedStep(named, _OTHER_GAME, guide)
        if not basis.keys() & games:
            games |= basis.keys()
    for step, key in _options(steps):
        if key[0] in GAMES and games and key[0] not in games:
            yield UnusedStep(step, _OTHER_GAME, named)
        elif key != ("currency",) and not (key[0] in GAMES and games):
            yield UnusedStep(step, _UNUSED)


def _replaced(run: Run) -> Iterator[UnusedStep]:
    """Settings that are given twice before anything reads them."""
    keys = {step.line: key for step, key in _options([taken.step for taken in run.taken])}
    standing: dict[object, Step] = {}
    for step in (taken.step for taken in run.taken if not taken.refused):
        role, subject = TEMPLATES[step.template].role, _subject(step, keys)
        if subject in standing:
            yield UnusedStep(standing[subject], _REPLACED.given(line=step.line), step)
        if subject:
            standing[subject] = step
        elif role != "given":
            standing.clear()


def _subject(step: Step, option_keys: dict[int, tuple[str, ...]]) -> object:
    """The name of the setting that the step gives, if it gives one."""
    values = step.values
    if step.template == "step.option":
        key = option_keys[step.line]
        return None if key[-1] in _RESTATED_OPTIONS and step.values["option"] != key[-1] else key
    if step.template == "step.fact":
        return step.template, values["fact"].replace("_", "-")
    if step.template == "step.irregularity" or TEMPLATES[step.template].role != "given":
        return None
    for alike in (_GAME_STEPS, _STACK_STEPS):
        if step.template in alike:
            return alike
    if step.template == "step.house-line":
        return option_keys[step.line]
    if step.template == "step.short-handed-cap":
        return step.template, values["count"]
    return step.template, values.get("seat"), values.get("spot"), values.get("number")


def _unused_settings(steps: Sequence[Step], run: Run) -> Iterator[UnusedStep]:
    hands = [state for state in run.history if isinstance(state, poker.Hand)]
    if hands and len(hands[0].seats) > 2 and (final := _last(steps, ["step.tournament-final"])):
        seating = _last(steps, _STACK_STEPS) or final
        yield UnusedStep(final, _NOT_TWO.given(line=seating.line), seating)
    if (order := _last(steps, ["step.order"])) and not _last(steps, ["step.hand"]):
        yield UnusedStep(order, _UNUSED)
    if (cap := _last(steps, ["step.short-handed-cap"])) and not _last(steps, ["step.rake"]):
        yield UnusedStep(cap, _UNUSED)
    refused_to_start = not run.history and any(taken.refused for taken in run.taken)
    if hands or refused_to_start or any(isinstance(state, Table) for state in run.history):
        return
    # With no table in play, only the floor guide can read anything: which game is meant.
    guide = _last(steps, ["step.irregularity"])
    for step in filter(_is_a_table_setting, steps):
        if not (guide and step.template in _GAME_STEPS):
            yield UnusedStep(step, _UNUSED)


def _overruled_meter(steps: Sequence[Step], run: Run) -> Iterator[UnusedStep]:
    """Where a book states the meter's reset or contribution, the table does not use its own."""
    if not (run.history and isinstance(table := run.history[0], Table)):
        return
    reset, share = table.rules.meter_reset, table.rules.meter_contribution
    step = _last(steps, ["step.meter-restarts"])
    if step and reset not in (None, run.chips(step.values["amount"])):
        yield _overruled(step, "meter-reset", steps)
    step = _last(steps, ["step.meter-gains"])
    if step and share not in (None, step.values["percent"].percent):
        yield _overruled(step, "meter-contribution", steps)


def _overruled(step: Step, option: str, steps: Sequence[Step]) -> UnusedStep:
    cause = next((given for given, key in _options(steps) if key[-1] == option), None)
    return UnusedStep(step, _OVERRULED.given(option=option), cause)


def _unused_hands(run: Run) -> Iterator[UnusedStep]:
    waiting: dict[int, Step] = {}
    for taken in run.taken:
        step = taken.step
        if taken.refused or step.template in _COMPARISONS:
            waiting.clear()
        elif step.template == "step.hand":
            if earlier := waiting.get(step.values["number"]):
                yield UnusedStep(earlier, _REPLACED.given(line=step.line), step)
            waiting[step.values["number"]] = step
        elif "number" in step.values:
            waiting.pop(step.values["number"], None)
    yield from (UnusedStep(step, _UNUSED) for step in waiting.values())


def _unused_facts(steps: Sequence[Step]) -> Iterator[UnusedStep]:
    """The steps that open the floor guide, or give it a fact, but lead to no ruling."""
    ruling_follows = False
    for step in reversed(steps):
        if step.template in ("step.irregularity", "step.fact") and not ruling_follows:
            yield UnusedStep(step, _UNUSED)
        if step.template in (*_RULINGS, "step.irregularity"):
            ruling_follows = step.template in _RULINGS


def _empty_actions(run: Run) -> Iterator[UnusedStep]:
    for taken in run.taken:
        step = taken.step
        if step.template == "step.antes-posted":
            idle = taken.actions.start > 0
        else:
            is_an_action = TEMPLATES[step.template].role == "when" and step.template != "step.fact"
            idle = is_an_action and not (taken.actions or taken.refused)
        if idle:
            yield UnusedStep(step, _NOTHING_TO_DO)
