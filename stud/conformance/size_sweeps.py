"""Generated cases on the least and the most that may be wagered, where a player chooses."""

from collections.abc import Iterator

from stud.conformance.attempts import tried
from stud.conformance.case import Case
from stud.conformance.codec import decode_table
from stud.conformance.protocol import Json
from stud.conformance.requests import new_request
from stud.conformance.scripted_hand import WAGERS, ScriptedHand
from stud.play.actions import passive_action
from stud.spec.books import RuleBook
from stud.spec.games import stud_game

_NO_SIZES = {"small_bet": None, "big_bet": None}
_TABLES: dict[str, Json] = {
    "spread": {"ante": 0, "bring_in": 3, "spread": [3, 10]},
    "spread-small-bring-in": {"ante": 1, "bring_in": 1, "spread": [3, 10]},
    "spread-large-bring-in": {"ante": 1, "bring_in": 5, "spread": [3, 10]},
    "pot": {"ante": 2, "bring_in": 3, "pot_limit": True},
    "pot-below-the-bring-in": {"ante": 1, "bring_in": 5, "pot_limit": True},
    "pot-rounded": {"ante": 2, "bring_in": 3, "pot_limit": True, "round_pot_to": 5},
    "no-limit": {"ante": 2, "bring_in": 3},
}
_IMPOSSIBLE_TABLES: dict[str, Json] = {
    "spread-upside-down": {"ante": 1, "bring_in": 2, "spread": [10, 3]},
    "bring-in-above-the-spread": {"ante": 1, "bring_in": 11, "spread": [3, 10]},
}
# What three seats do in turn before the question. A short wager is all-in, a chip below the least.
_LINES = (
    "", "least", "most", "more.call", "more.least", "more.more.more", "short", "more.short",
    "more.short.call", "more.short.short",
)  # fmt: skip
# With a fourth seat, a player who faces two all-ins still has somebody to raise.
_LINES_FOR_FOUR = ("more.short.short.call", "call.short.short.call", "call.short.call.call")
_LAST_STREET_LINES = ("", "most")


def wager_sizes(book: RuleBook, game: str) -> Iterator[Case]:
    rules, structures = book.poker_rules(game), stud_game(game).structures

    def played(tables: dict[str, Json]) -> Iterator[tuple[str, Json]]:
        for name, table in tables.items():
            if decode_table(table).structure.id in structures:
                yield f"sizes.{game}.{name}", _NO_SIZES | table

    for id, table in played(_IMPOSSIBLE_TABLES):
        yield Case(id, new_request("play", book, game, table=table, stacks=[50, 50], actions=[]))
    seats, last = min(3, rules.max_players), len(rules.streets) - 1
    for id, table in played(_TABLES):
        for street, lines in ((0, _LINES), (1, _LINES), (last, _LAST_STREET_LINES)):
            for line in lines:
                hand = ScriptedHand(book, game, seats, street, table)
                if all(_move(hand, move) for move in line.split(".") if move):
                    name = f"{id}.street-{rules.streets[street].number}.{line or 'first'}"
                    yield from _limits(hand, name)
        for line in _LINES_FOR_FOUR if rules.max_players > seats else ():
            hand = ScriptedHand(book, game, seats + 1, 1, table)
            if all(_move(hand, move) for move in line.split(".")):
                yield from _limits(hand, f"four-{id}.{line}")
        hand = ScriptedHand(book, game, seats, 0, table)
        opening = hand.request("legal-actions")
        yield Case(f"{id}.bring-in", opening | {"actions": opening["actions"][:seats]})
        hand.choose("bet", times=WAGERS)
        yield Case(f"{id}.cap", hand.request("play"))


def _move(hand: ScriptedHand, move: str) -> bool:
    """Make the move, if it can be made, and say whether the betting then goes on."""
    now, bet = hand.transcript.hand, hand.choice("bet")
    if move == "call":
        hand.transcript.act(passive_action(now))
    elif not bet or not bet.wagers[1:] or bet.wagers[0] - 1 <= now.price:
        return False
    elif move == "short":
        hand.go_all_in(bet.wagers[0] - 1)
    else:
        hand.choose("bet", to=bet.wagers[{"least": 0, "more": 1, "most": -1}[move]])
    return bool(hand.choice("fold") and hand.choice("call"))


def _limits(hand: ScriptedHand, id: str) -> Iterator[Case]:
    """The choices; and for an engine that only plays, each end and the chip beyond it."""
    yield (case := Case(id, hand.request("legal-actions")))
    if bet := hand.choice("bet"):
        least, most = bet.wagers[0], bet.wagers[-1]
        for to in dict.fromkeys((least - 1, least, most, most + 1)):
            yield Case(f"{id}.to-{to}", hand.request("play", bet.action(to)))
    else:
        yield from tried(case, only="bet")
