"""Finding the rule book that an engine really follows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice, product
from typing import Any

from stud.common.money import CENT
from stud.common.random_search import Draw, sample
from stud.conformance import codec, ranking_sweeps
from stud.conformance.caribbean_codec import encode_spot
from stud.conformance.caribbean_sweeps import (
    HANDS,
    HUGE_ANTE,
    METER,
    QUALIFIES,
    allowed_ante,
    settling,
)
from stud.conformance.case import Case
from stud.conformance.declarations import Need, undeclared_in
from stud.conformance.probes import probes
from stud.conformance.protocol import Handshake, Json
from stud.conformance.random_play import playable_structures, random_hand
from stud.conformance.session import CaseVerdict, Result, Session, judge
from stud.engine.caribbean import JACKPOT
from stud.errors import InputError
from stud.hands.high import Category
from stud.spec.book_file import merge
from stud.spec.books import RuleBook, built_in_books, extend, load_rules
from stud.spec.clauses import option_values
from stud.spec.games import STUD_GAMES
from stud.spec.options import option_fields
from stud.spec.settings import Difference, differences

_NUMBERS = {
    "max-players": range(2, 10),
    "max-bets": range(1, 9),
    "max-hands": range(1, 4),
    "seats": range(1, 8),
}
_OF_THE_CAP = ("max-bets", "capped-streets", "heads-up-cap")
_RANDOM_HANDS, _MOST_LOOKS, _FEW_MISSES = 100, 3, 16
_UNSEEN = ("floor-rules", "deal-after-free-fold", "face-down-if-no-hand", "tables")
_ANTES_TO_TRY = [step * 10**power for power in range(8) for step in (10, 15, 20, 25, 30, 50, 75)]

Heard = list[tuple[Case, Json]]  # each probe, with the engine's reply


@dataclass(frozen=True)
class Identified:
    book: RuleBook
    base: RuleBook  # the built-in book that it is nearest to
    changes: Sequence[Difference]
    results: Sequence[Result]  # of the probes, under `book`
    left_out: Sequence[Need]  # the claimed games that were not probed


def identify(session: Session, claimed: RuleBook, tick: Callable[[int], None]) -> Identified:
    book, asking = claimed, _Asking(session, claimed, tick)
    games = [game for game in claimed.games if game in session.adapter.games]
    if "caribbean" in games and "settle" in session.adapter.operations:
        book = _with(book, "caribbean", _read_off(asking, claimed))
    heard: Heard = []
    for game in (game for game in games if game in STUD_GAMES):
        # Every hand turns on who brings it in, so that is settled before any is dealt.
        openers = asking.all(ranking_sweeps.bring_ins(book, game))
        book = _best_fit(book, game, openers)
        heard += openers
    heard += asking.all(probes(book, games))
    for game in games:
        own = [pair for pair in heard if _has_options(pair[0], game)]
        book = _best_fit(book, game, own)
        # One option can hide another, so a change calls for a fresh look.
        for _ in range(_MOST_LOOKS if game in STUD_GAMES else 0):
            more = asking.all(_telling_apart(book, game, own, session.adapter))
            heard += more
            own += more
            if not _misses(book, more):
                break
            book = _best_fit(book, game, own)
    results = [judge(_under(book, case), reply) for case, reply in heard]

    def changes(base: RuleBook) -> list[Difference]:
        seen = (d for d in differences(base, book) if d.game in games and d.option not in _UNSEEN)
        return [replace(d, b="none") if d.b is None else d for d in seen]

    # A book for fewer games is no base for an engine that was not claimed to follow it.
    others = (b for b in map(load_rules, built_in_books()) if {*b.games} >= {*claimed.base.games})
    bases = [claimed.base, *others]
    base = min(bases, key=lambda base: len(changes(base)))
    left_out = [need for need in undeclared_in(session.adapter, claimed) if need.kind == "game"]
    return Identified(book, base, changes(base), [*results, *asking.unanswered], left_out)


class _Asking:
    """The requests always carry the claimed rules, whichever the answers turn out to fit."""

    def __init__(self, session: Session, claimed: RuleBook, tick: Callable[[int], None]) -> None:
        self.session, self.claimed, self.tick = session, claimed, tick
        self.unanswered: list[Result] = []
        self.count = 0

    def one(self, case: Case) -> Json | None:
        self.count += 1
        self.tick(self.count)
        sent = _under(self.claimed, case)
        result = self.session.ask(sent)
        if result.verdict is CaseVerdict.PASS:
            return sent.answer
        if result.verdict is not CaseVerdict.FAIL:
            self.unanswered.append(result)
        return result.reply

    def all(self, cases: Iterable[Case]) -> Heard:
        replies = ((case, self.one(case)) for case in cases)
        return [(case, reply) for case, reply in replies if reply]


def _has_options(case: Case, game: str) -> bool:
    return "rules" in case.request and case.request["game"] == game


def _under(book: RuleBook, case: Case) -> Case:
    if "rules" not in case.request:
        return case
    rules = codec.encode_rules(book, case.request["game"], case.request["rules"])
    return replace(case, request=case.request | {"rules": rules})


def _with(book: RuleBook, game: str, options: Mapping[str, Any]) -> RuleBook:
    return extend(book, {game: options}, "engine", "")


def _misses(book: RuleBook, heard: Heard) -> Heard:
    return [(case, reply) for case, reply in heard if not _under(book, case).is_answered_by(reply)]


def _best_fit(book: RuleBook, game: str, heard: Heard) -> RuleBook:
    """Change one option at a time, while that explains more of the answers."""
    if wars := [(case, reply) for case, reply in heard if f"limits.{game}.cap-" in case.id]:
        # The options on the cap hide each other, so they are tried together.
        values = product(*(_values(book, game, option) for option in _OF_THE_CAP))
        caps = (_with(book, game, dict(zip(_OF_THE_CAP, cap, strict=True))) for cap in values)
        book = min(caps, key=lambda other: len(_misses(other, wars)))
    missed = _misses(book, heard)
    while missed:
        # Many misses share a cause, so a few from all over are tried before the whole list.
        few = missed[:: 1 + len(missed) // _FEW_MISSES]
        better = _better_fit(book, game, heard, len(missed), few)
        if not better and few != missed:
            better = _better_fit(book, game, heard, len(missed), missed)
        if not better:
            break
        book, missed = better
    return book


def _better_fit(
    book: RuleBook, game: str, heard: Heard, misses: int, clues: Heard
) -> tuple[RuleBook, Heard] | None:
    """A neighbour with fewer misses, and those. The one that explains most `clues` comes first."""
    scored = [(len(_misses(other, clues)), other) for other in _neighbours(book, game)]
    for left, other in sorted(scored, key=lambda pair: pair[0]):
        if left < len(clues) and len(missed := _misses(other, heard)) < misses:
            return other, missed
    return None


def _telling_apart(book: RuleBook, game: str, heard: Heard, adapter: Handshake) -> list[Case]:
    """Random hands, for each other value of an option that fits the answers so far as well."""
    answers = [(case, _under(book, case).answer) for case, _ in heard]
    rivals = [
        other
        for other in _neighbours(book, game)
        if all(_under(other, case).answer == answer for case, answer in answers)
    ]
    found: list[Case] = []

    def play(draw: Draw) -> None:
        dealt = random_hand(draw, f"probe.{game}.random", book, game, adapter, attempts=False)
        cases = (case for case, _ in dealt)
        *turns, whole = (case for case in cases if "actions" in case.request)
        # A wrong action is refused in the whole hand, but a show out of turn may not be.
        last_turns = turns[-book.poker_rules(game).max_players :]
        showdown = (c for c in last_turns if {"do": "show"} in c.answer["actions"])
        for case in (whole, *islice(showdown, 2)):
            if apart := [other for other in rivals if _under(other, case).answer != case.answer]:
                rivals[:] = [other for other in rivals if other not in apart]
                found.append(case)

    if rivals and heard and playable_structures(adapter, book, game):
        sample(play, _RANDOM_HANDS, 0)
    return found


def _values(book: RuleBook, game: str, option: str) -> list[object]:
    """Where the answers fit several, the first is taken: the claimed one, or else the plainest."""
    field = option_fields(game)[option]
    named = sorted(option_values(field.annotation) - {""}, reverse=True)
    others = (*({"true": True, "false": False}.get(n, n) for n in named), *_NUMBERS.get(option, ()))
    return list(dict.fromkeys((book.option(game, option), *others)))


def _neighbours(book: RuleBook, game: str) -> Iterator[RuleBook]:
    for option, field in option_fields(game).items():
        is_a_sum = (
            game not in STUD_GAMES and option not in _NUMBERS and field.annotation is not bool
        )
        for value in () if is_a_sum or option in _UNSEEN else _values(book, game, option)[1:]:
            with suppress(InputError):
                yield _with(book, game, {option: value})


def _read_off(asking: _Asking, book: RuleBook) -> dict[str, Any]:
    """Caribbean Stud's amounts, which are too many to try one by one."""

    def settle(ante: int, hand: Category = Category.PAIR, meter: int = METER) -> Json | None:
        spots = [encode_spot(ante, HANDS[hand], jackpot)]
        reply = asking.one(
            Case(f"probe.{hand}.{ante}.{meter}", settling(book, spots, QUALIFIES, meter))
        )
        return reply if reply and reply.get("net") and reply.get("prizes") else None

    def last_taken(taken: int, refused: int) -> int:
        while abs(refused - taken) > 1:
            middle = (taken + refused) // 2
            taken, refused = (middle, refused) if settle(middle) else (taken, middle)
        return taken

    # An engine with no jackpot refuses the bet.
    for jackpot in ({JACKPOT: book.caribbean.jackpot_bet.least}, {}):  # noqa: B007
        if ante := next((a for a in (allowed_ante(book), *_ANTES_TO_TRY) if settle(a)), None):
            break
    else:
        return {}
    least = 1 if settle(1) else last_taken(ante, 1)
    most = HUGE_ANTE if settle(HUGE_ANTE) else last_taken(ante, HUGE_ANTE)
    found: dict[str, Any] = {
        "min-ante": least * CENT if least > 1 else "none",
        "max-ante": most * CENT if most < HUGE_ANTE else "none",
        "max-payout": "none",
    }
    for hand in Category:
        small, large = settle(least, hand, 10**8), settle(most, hand, 2 * 10**8)
        if small and large:
            found = merge(found, _amounts(hand, (least, small), (most, large)))
    # A figure that no house file can hold stays as it was, and is reported as unexplained.
    return {key: value for key, value in found.items() if _can_be_set(book, key, value)}


def _amounts(hand: Category, *replies: tuple[int, Json]) -> dict[str, Any]:
    (ante, small), (most, large) = replies
    odds, rest = divmod(small["net"][0] - ante, 2 * ante)
    won, prize = large["net"][0] - most, small["prizes"][0]
    found: dict[str, Any] = {} if rest else {"pays": {hand.value: odds}}
    if rest or 0 < won < 2 * most * odds:
        found["max-payout"] = won * CENT
    share = f"{Decimal(prize) / 10**6:f}%" if large["prizes"][0] != prize else None
    return found | {"jackpot": {hand.value: share or prize * CENT or "none"}}


def _can_be_set(book: RuleBook, key: str, value: object) -> bool:
    try:
        _with(book, "caribbean", {"min-ante": "none", "max-ante": "none", key: value})
    except InputError:
        return False
    return True
