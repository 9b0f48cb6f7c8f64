import gc
import json
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from types import FunctionType

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants

from stud.cli import main
from stud.hands import lookup
from stud.training import course
from tests.chromium import browser, page  # noqa: F401 (fixtures)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis mixes in the literals of every project module that is loaded, so a seed's draws would
# depend on which tests ran before it. An installed package has no such modules either.
providers._get_local_constants = Constants


# Collecting tests and playing hands make many small objects and few cycles.
gc.set_threshold(200_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """No test, and no command that one starts, uses the cache of the user who runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STUD_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def pytest_bdd_apply_tag(tag, function):
    """Tags name clauses and cases, and are no pytest marks."""
    return True


def first_and_swept(first, *others):
    """Parameters, of which all but the first are left to `make sweeps`."""
    rows = (other if isinstance(other, tuple) else (other,) for other in others)
    return [first, *(pytest.param(*row, marks=pytest.mark.sweep) for row in rows)]


@contextmanager
def few_questions():
    """Drills get only enough questions to fill a round, and for every recipe to have its turn."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(course, "QUESTIONS_PER_LEVEL", 14)
        patch.setattr(course, "HANDS_PER_LEVEL", 3)
        yield


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one line with which a command gives up."""
        assert self.status == 2
        (line,) = self.err.splitlines()
        return line


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the `stud` command, in English unless told otherwise."""
    monkeypatch.setenv("STUD_LANG", "en")

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit:
            status = exit.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


@contextmanager
def plant(function, stand_in):
    """Within the block, each call of `function` goes to `stand_in(original, *its arguments)`.

    The function itself is redirected, so it does not matter who holds it: a module that imported
    it by name, a class, or a `HandOrder`. `tests/faults.py` has faults to plant.
    """
    function = getattr(function, "__wrapped__", function)  # the one behind an `lru_cache`
    code = function.__code__
    original = FunctionType(
        code, function.__globals__, None, function.__defaults__, function.__closure__
    )
    original.__kwdefaults__ = function.__kwdefaults__

    def redirect(*args, _to, **kwargs):
        return _to(*args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(function, "__code__", redirect.__code__.replace(co_freevars=code.co_freevars))
        patch.setattr(function, "__kwdefaults__", {"_to": partial(stand_in, original)})
        _clear_caches_near(function)
        try:
            yield
        finally:
            _clear_caches_near(function)


def _clear_caches_near(function):
    """Forget what the function's package has cached: it would hide a fault, or outlast one."""
    package = tuple(function.__module__.split(".")[:2])
    if package == ("stud", "hands"):
        lookup._known.clear()
    for name, module in list(sys.modules.items()):
        if tuple(name.split(".")[:2]) == package:
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()
