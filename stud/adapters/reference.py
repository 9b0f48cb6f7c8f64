"""The reference engine. Given a rule book, it follows that one and not each request's."""

import sys
from collections.abc import Callable

from stud.adapters.serving import Json, serve
from stud.conformance import codec
from stud.conformance.protocol import EXTRAS, OPERATIONS
from stud.conformance.reference import rule_on
from stud.spec.books import load_rules
from stud.spec.games import GAMES, STUD_GAMES


def main() -> None:
    book = load_rules(sys.argv[1]) if sys.argv[1:] else None

    def answer(request: Json) -> Json:
        own = {"rules": codec.encode_rules(book, request["game"])} if book else {}
        return rule_on(request | own).answer

    structures = {id: game.structures for id, game in STUD_GAMES.items()}
    operations: dict[str, Callable[[Json], Json]] = dict.fromkeys(OPERATIONS, answer)
    serve("stud-rules", list(GAMES), operations, structures=structures, extras=EXTRAS)


if __name__ == "__main__":
    main()
