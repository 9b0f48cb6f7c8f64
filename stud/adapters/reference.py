"""The reference engine. Given a rule book, it follows that one and not each request's."""

import sys
from collections.abc import Callable
from typing import get_args

from stud.adapters.serving import Json, serve
from stud.conformance import codec
from stud.conformance.caribbean_codec import additions
from stud.conformance.protocol import EXTRAS, OPERATIONS, CaribbeanExtra
from stud.conformance.reference import rule_on
from stud.conformance.round_codec import USUAL_METER_TERMS, step_rules
from stud.spec.books import RuleBook, load_rules
from stud.spec.games import GAMES, STUD_GAMES


def _own_rules(book: RuleBook, request: Json) -> Json:
    given = request.get("rules", {})
    if request["op"] == "round":
        return step_rules(book, {*given, "envy"}, given.get("meter", USUAL_METER_TERMS))
    return codec.encode_rules(book, request["game"], {*given, "envy"})


def main() -> None:
    book = load_rules(sys.argv[1]) if sys.argv[1:] else None

    # With a book of its own, it has no side bets or exchange but that book's.
    has = {*additions(book), "online_game"} if book else ()
    lacking = [e for e in get_args(CaribbeanExtra) if book and e.replace("-", "_") not in has]
    extras = [extra for extra in EXTRAS if extra not in lacking]

    def answer(request: Json) -> Json:
        if book:
            request = request | {"rules": _own_rules(book, request)}
        return rule_on(request).answer

    structures = {id: game.structures for id, game in STUD_GAMES.items()}
    operations: dict[str, Callable[[Json], Json]] = dict.fromkeys(OPERATIONS, answer)
    serve("stud-rules", list(GAMES), operations, structures=structures, extras=extras)


if __name__ == "__main__":
    main()
