"""Each fault as an adapter with one operation: can it change an answer, and does the suite see?"""

from collections import defaultdict
from functools import cache
from itertools import chain, groupby, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from stud.conformance.attempts import both_ways
from stud.conformance.case import Case
from stud.conformance.protocol import OPERATIONS
from tests.conformance.alone.engine_search import first_failed, reaching, with_their_calls
from tests.conformance.alone.mutant_search import told_apart
from tests.conformance.alone.witnesses import witnesses
from tests.conformance.conftest import BETS_HOUSE, LIVE_HOUSE, suite_of
from tests.conftest import plant

OTHER_OPTIONS = Path(__file__).parents[1] / "other-options.toml"
# Between them they have every value of every option that a request carries.
HOUSES = (
    "as-written", "wsop-live-2024", "wsop-tournament-2024", "online", OTHER_OPTIONS, LIVE_HOUSE,
    BETS_HOUSE,
)  # fmt: skip
MOST_TRIES = 20  # hands in which a mutant goes astray to no effect, before the search lets it go
_LAST_TO_CATCH = {}
_OTHER_WAY = {"legal-actions": "play", "play": "legal-actions"}


class Finding(NamedTuple):
    """A fault that changes the answer to `witness`, and the case of the suite that catches it."""

    fault: str
    house: object
    witness: Case
    caught_by: Case | None

    @property
    def op(self):
        return self.witness.request["op"]


def _in_turn(cases):
    """One from each sweep in turn, so that no great sweep holds up the search."""
    sweeps, random = defaultdict(list), Random(0)
    for each in cases:
        id = each[0].id if isinstance(each, list) else each.id
        sweeps["scenario" if ":" in id else id.partition(".")[0]].append(each)
    for own in sweeps.values():
        random.shuffle(own)
    placed = [(at, each) for own in sweeps.values() for at, each in enumerate(own)]
    return [each for _, each in sorted(placed, key=lambda pair: pair[0])]


@cache
def _suite_by_operation(house, game):
    found = defaultdict(list)
    for case in (case for case in suite_of(house) if case.request["game"] == game):
        assert case.answer  # worked out now, while the reference is sound
        found[case.request["op"]].append(case)
    return {op: _in_turn(cases) for op, cases in found.items()}


@cache
def _witnesses_by_game(house, hands, seed):
    """Of each hand that is played, the last moment and a few others, with what each one calls."""
    found, random = defaultdict(list), Random(seed)
    for op, played in witnesses(house, hands, seed).items():
        for cases in filter(None, played):
            if "stacks" in cases[0].request:
                cases = [*random.sample(cases[:-1], min(4, len(cases) - 1)), cases[-1]]
            found[op, cases[0].request["game"]] += cases
    return {key: with_their_calls(cases) for key, cases in found.items()}


def of_an_engine(engine, hands, seed):
    """A finding for each operation and each game in which the fault shows."""
    suites = {game: _suite_by_operation(engine.house, game) for game in engine.games}
    pool = _witnesses_by_game(engine.house, hands, seed)
    with plant(*engine.fault):
        return [
            Finding(engine.name, engine.house, witness, _caught_by(op, suites[game][op]))
            for (op, game), cases in pool.items()
            if game in engine.games and (witness := first_failed(reaching(engine.fault, cases)))
        ]


def _caught_by(op, cases):
    """Faults of a kind stand together, so the sweep that caught the last has every other turn."""
    likely = [case for case in cases if case.id.startswith(_LAST_TO_CATCH.get(op, ()))]
    failed = first_failed(filter(None, chain.from_iterable(zip_longest(likely, cases))))
    if failed:
        _LAST_TO_CATCH[op] = failed.id.partition(".")[0]
    return failed


def _suite_by_hand(house, op):
    def setup(case):
        request = case.request
        return request.get("table"), request.get("stacks"), request.get("actions", [case.id])[:1]

    runs = [
        [*run] for _, run in groupby((c for c in suite_of(house) if c.request["op"] == op), setup)
    ]
    return _in_turn([run[at : at + 40] for run in runs for at in range(0, len(run), 40)])


def _scenarios(house, op):
    """They are in the suite, but it is `stud verify` that shows each mutant to break one."""
    return [[case] for case in suite_of(house) if ":" in case.id and case.request["op"] == op]


def of_mutants(names, hands, seed, houses=HOUSES):
    """A finding for each operation in which a mutant shows, under the first house where it does."""
    shown = set()
    for house in houses:
        pool = witnesses(house, hands if house == houses[0] else hands // 2, seed)
        if house != houses[0]:  # no option bears on how a hand is read
            names = [name for name in names if not name.startswith(("hands.", "lows."))]
        found = {
            op: told_apart(
                [name for name in names if (name, op) not in shown],
                [*pool[op], *_scenarios(house, op)],
                MOST_TRIES,
            )
            for op in OPERATIONS
        }
        # A moment at which a mutant errs in one of these two is likely to show it in the other.
        for op, other in _OTHER_WAY.items():
            for name, witness in list(found[op].items()):
                if name not in found[other] and (name, other) not in shown:
                    same = Case(witness.id, witness.request | {"op": other})
                    found[other] |= told_apart([name], [[same, *both_ways(witness)]])
        for op, own in found.items():
            caught = told_apart(own, _suite_by_hand(house, op)) if own else {}
            shown |= {(name, op) for name in own}
            yield from (Finding(name, house, own[name], caught.get(name)) for name in own)
