"""Every deliberately wrong engine, and the first of some cases that it fails."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from stud.conformance import reference
from stud.conformance.case import Case
from stud.errors import StudError
from stud.spec.games import GAMES, STUD_GAMES
from tests.conformance import wrong_engines, wrong_family, wrong_readings, wrong_steps, wrong_tables
from tests.conformance.conftest import BETS_HOUSE, HIGH_CARD_HOUSE, LIVE_HOUSE
from tests.conftest import plant
from tests.faults import Fault


class WrongEngine(NamedTuple):
    name: str
    fault: Fault
    house: object  # whose rules it claims to follow
    games: tuple[str, ...]  # in which the fault is of any concern


_STUD, _CARIBBEAN = tuple(STUD_GAMES), ("caribbean",)
_HIGH = tuple(game for game in GAMES if game != "razz")
_GROUPS = [
    (wrong_engines.RANKING | wrong_readings.HIGH_HANDS, "as-written", _HIGH),
    (wrong_readings.LOW_HANDS | wrong_family.RAZZ_HANDS, "as-written", ("razz", "stud-8")),
    (wrong_engines.STUD | wrong_readings.AT_THE_TABLE | wrong_steps.DEALS, "as-written", _STUD),
    (wrong_family.SPREAD_LIMIT | wrong_family.POT_LIMIT | wrong_family.RAKE, "as-written", _STUD),
    (wrong_family.RAZZ_PLAY, "as-written", ("razz",)),
    (wrong_family.QUALIFIED_LOWS | wrong_family.SPLIT_POTS, "as-written", ("stud-8",)),
    (wrong_family.FIVE_CARD_NO_LIMIT, "as-written", ("five-card",)),
    (wrong_engines.CARIBBEAN | wrong_readings.AGAINST_THE_DEALER, "as-written", _CARIBBEAN),
    (wrong_steps.ONLINE_ROUNDS | wrong_steps.BALANCES, "as-written", _CARIBBEAN),
    (wrong_family.HIGH_CARD, HIGH_CARD_HOUSE, ("five-card",)),
    (wrong_tables.LIVE_HOUSE | wrong_steps.LIVE_ROUNDS, LIVE_HOUSE, _CARIBBEAN),
    (wrong_tables.FRANCE, "france-2007", _CARIBBEAN),
    (wrong_tables.EVERY_KIND_OF_BET, BETS_HOUSE, _CARIBBEAN),
]
WRONG_ENGINES = [
    WrongEngine(name, entry if isinstance(entry, Fault) else entry[1], house, games)
    for engines, house, games in _GROUPS
    for name, entry in engines.items()
]


def reply_to(case):
    try:
        return reference.rule_on(case.request).answer
    except (StudError, LookupError, ValueError, AssertionError) as error:
        return {"error": repr(error)}


def with_their_calls(cases: list[Case]) -> list[tuple[Case, set]]:
    """Each case, with those of the functions that have faults which it calls."""
    called, found = set(), []

    def noting(function, original, *args, **kwargs):
        called.add(function)
        return original(*args, **kwargs)

    with ExitStack() as planted:
        for function in filter(_is_always_called, {e.fault.function for e in WRONG_ENGINES}):
            planted.enter_context(plant(function, partial(noting, function)))
        for case in cases:
            called.clear()
            answer = reference.rule_on(case.request).answer
            found.append((replace(case, known=answer), called.copy()))
    return found


def _is_always_called(function):
    """False if what it gives may be remembered, and then a case can use it with no call."""
    return not function.__module__.startswith("stud.hands") and not hasattr(function, "cache_clear")


def reaching(fault: Fault, cases: list[tuple[Case, set]]) -> list[Case]:
    """The cases that the fault can have any part in."""
    anywhere = not _is_always_called(fault.function)
    return [case for case, called in cases if anywhere or fault.function in called]


def first_failed(cases: Iterable[Case]) -> Case | None:
    """Their answers must have been worked out before any fault was planted."""
    return next((case for case in cases if not case.is_answered_by(reply_to(case))), None)
