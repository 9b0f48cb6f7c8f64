"""What a request needs of an adapter, and whether the adapter's hello declared it.

Unknown keys are ignored, so an adapter would take a pot-limit table that it knows nothing of for
a no-limit one. It is therefore sent nothing that it has not declared.
"""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from stud.conformance.caribbean_codec import additions
from stud.conformance.codec import decode_table, encode_rules
from stud.conformance.protocol import (
    CARIBBEAN_OPERATIONS,
    EXTRAS,
    OPERATIONS,
    Extra,
    Handshake,
    Json,
)
from stud.conformance.requests import RANKING_GAMES
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN, STUD_GAMES
from stud.spec.usage import in_use

# Where a hello names no structures for a game, it has fixed limit. Protocol 1 began with one more.
_UNSAID_STRUCTURES = {"seven-card": ("fixed-limit", "no-limit")}
_EXTRAS_BY_CONCEPT: dict[str, Extra] = {
    "short-handed-rake": "short-handed-caps",
    "jackpot-drop": "jackpot-drop",
    "pot-rounding": "round-pot-to",
}


class Need(NamedTuple):
    kind: Literal["game", "operation", "structure", "extra"]
    name: str
    game: str  # in which it is needed


def games_of(request: Json) -> set[str]:
    """The games that a request tests. Five cards compared for high also test Caribbean Stud."""
    if request["op"] == "compare" and request["game"] == RANKING_GAMES[CARIBBEAN.hand_size]:
        return {request["game"], CARIBBEAN.id}
    return {request["game"]}


def needs_of(request: Json) -> Iterator[Need]:
    game = request["game"]
    yield Need("game", game, game)
    yield Need("operation", request["op"], game)
    if "table" in request:
        yield Need("structure", decode_table(request["table"]).structure.id, game)
    keys = {*request.get("rules", ()), *request.get("table", ())}
    if request["op"] == "round":
        keys.discard("meter")  # every adapter of `round` follows the meter
    yield from _extras(game, keys | {"online_game"} if "balance" in request else keys)


def _extras(game: str, keys: Collection[str]) -> Iterator[Need]:
    return (Need("extra", name, game) for name in EXTRAS if name.replace("-", "_") in keys)


def option_needs(book: RuleBook, game: str) -> list[Need]:
    """The extras without which an adapter cannot be sent the book's options for a game."""
    return list(_extras(game, encode_rules(book, game)))


def declares(adapter: Handshake, need: Need) -> bool:
    match need.kind:
        case "game":
            return need.name in adapter.games
        case "operation":
            return need.name in adapter.operations
        case "structure":
            unsaid = _UNSAID_STRUCTURES.get(need.game, ("fixed-limit",))
            return need.name in adapter.structures.get(need.game, unsaid)
        case "extra":
            return need.name in adapter.extras


def undeclared(adapter: Handshake, request: Json) -> Need | None:
    """The first thing that keeps a request from being sent."""
    game, *others = needs_of(request)
    if games_of(request).isdisjoint(adapter.games):
        return game
    return next((need for need in others if not declares(adapter, need)), None)


def is_beside_the_point(adapter: Handshake, book: RuleBook, request: Json) -> bool:
    """Whether a round needs an extra that the house does not use and the adapter does not have."""
    if request["op"] not in CARIBBEAN_OPERATIONS:
        return False
    lacking = {need for need in needs_of(request) if need.kind == "extra"}
    lacking = {need for need in lacking if not declares(adapter, need)}
    return bool(lacking and lacking - {*_needs_of_game(book, request["game"])})


def undeclared_in(adapter: Handshake, book: RuleBook) -> Iterator[Need]:
    """All that a house uses, and the adapter lacks."""
    for game in book.games:
        needs = _needs_of_game(book, game) if game in adapter.games else [Need("game", game, game)]
        yield from (need for need in needs if not declares(adapter, need))


def operations_of(game: str) -> list[str]:
    """Those that can test the game."""
    if game in STUD_GAMES:
        return [name for name in OPERATIONS if name not in CARIBBEAN_OPERATIONS]
    return ["compare", *CARIBBEAN_OPERATIONS]


def _needs_of_game(book: RuleBook, game: str) -> list[Need]:
    if game not in STUD_GAMES:
        operations = (Need("operation", name, game) for name in operations_of(game))
        online = () if book.caribbean.live else ("online_game",)
        return [*operations, *_extras(game, {*additions(book), *online})]
    used = in_use(book, game)
    return [
        *(Need("operation", name, game) for name in operations_of(game)),
        *(Need("structure", name, game) for name in sorted(book.structures(game))),
        *(Need("extra", name, game) for of, name in _EXTRAS_BY_CONCEPT.items() if of in used),
        *option_needs(book, game),
    ]
