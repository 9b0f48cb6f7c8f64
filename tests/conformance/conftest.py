import json
import signal
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from stud import load_rules
from stud.cli import conform
from stud.conformance import probes, ranking_sweeps, session, suite
from stud.conformance.protocol import EXTRAS, FIRST_OPERATIONS, OPERATIONS, CaribbeanExtra
from stud.conformance.reference import rule_on
from stud.spec.books import built_in_books
from stud.spec.games import GAMES, STUD_GAMES
from tests.conftest import plant

UNRULY = Path(__file__).with_name("unruly.py")
HIGH_CARD_HOUSE = Path(__file__).with_name("high-card.toml")
BETS_HOUSE = Path(__file__).with_name("side-bets.toml")
LIVE_HOUSE = Path(__file__).parents[2] / "docs/examples/live-house.toml"
CARIBBEAN_EXTRAS = get_args(CaribbeanExtra)
FIRST_HELLO = {
    "games": ["caribbean", "seven-card", "five-card"],
    "operations": list(FIRST_OPERATIONS),
}
EVERYTHING = FIRST_HELLO | {
    "games": list(GAMES),
    "operations": list(OPERATIONS),
    "structures": {id: game.structures for id, game in STUD_GAMES.items()},
    "extras": EXTRAS,
}
_REPETITIVE = (
    "close.", "rivals.", "several.", "bonus.", "no-hand.", "opener.", "try.", "list.", "hands.",
    "shares.", "stubs.", "round.",
)  # fmt: skip

_RANKED_OUTRIGHT = ("strength.", "tie.", "seven.", "low.", "low-tie.", "small-cards.", "high-half.")
_scenario_probes = cache(lambda: [*suite.from_scenarios(None)])
_every_probe = probes._probes


class InProcess:
    """A connection to the reference engine, with any `fault` in it while it answers."""

    log = ""

    def __init__(self, hello, fault=None):
        self.hello, self.fault = {"protocol": 1, "name": "x"} | hello, fault
        self.heard = []

    def exchange(self, line, _):
        request = json.loads(line)
        reply = self.hello if request["op"] == "hello" else self.answer(request)
        return json.dumps({"id": request["id"]} | reply).encode()

    def answer(self, request):
        self.heard.append(request)
        with plant(*self.fault) if self.fault else nullcontext():
            return rule_on(request).answer

    def close(self):
        pass


@cache
def suite_of(book):
    return suite.suite(load_rules(book))


def thinned(cases):
    """For a test that answers each case many times: one in twelve of the sweeps that repeat."""
    return [c for at, c in enumerate(cases) if at % 12 == 0 or not c.id.startswith(_REPETITIVE)]


def with_fewer_rankings(cases):
    """One in seven of the many hands that are only compared, on which no option bears."""
    return [c for at, c in enumerate(cases) if at % 7 == 0 or not c.id.startswith(_RANKED_OUTRIGHT)]


@cache
def rounds_of(book):
    return thinned([case for case in suite_of(book) if case.request["op"] == "settle"])


@pytest.fixture(autouse=True)
def _each_suite_made_once(monkeypatch):
    def cached(book):
        return suite_of(book.source) if book.source in built_in_books() else suite.suite(book)

    monkeypatch.setattr(conform, "suite", cached)


@pytest.fixture(autouse=True)
def _fewer_probes(monkeypatch):
    monkeypatch.setattr(probes, "from_scenarios", lambda _: _scenario_probes())
    monkeypatch.setattr(probes, "_probes", lambda *given: with_fewer_rankings(_every_probe(*given)))


@pytest.fixture(autouse=True)
def _signals_as_they_were():
    before = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, before)


@pytest.fixture
def unruly(run, monkeypatch):
    """Run the sweep of bring-ins, which is quick to make, against a misbehaving adapter."""
    monkeypatch.setattr(
        conform, "suite", lambda book: list(ranking_sweeps.bring_ins(book, "seven-card"))
    )

    def unruly(how, *flags):
        monkeypatch.setattr(
            session, "START_UP_SECONDS", 1 if how in ("silent", "floods-errors") else 20
        )
        return run("conform", *flags, "--", sys.executable, UNRULY, *how.split("|"))

    return unruly
