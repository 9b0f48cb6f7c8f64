"""Hands in which nobody bets, written out action by action without the engine.

There are very many such cases, and their answers follow from the cards alone. So each carries its
answer, and the runner need not play it.
"""

from collections.abc import Iterator, Sequence

from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.requests import new_request
from stud.engine import poker
from stud.engine.ranking import deciding_point, reading, winners_among
from stud.hands.cards import DECK, Card
from stud.play.actions import encode_cards
from stud.play.positions import Holdings, in_dealt_order
from stud.play.queries import winning_clause
from stud.spec.books import RuleBook

# Two seats that pay the ante and the bring-in make a pot that can be quartered.
_ANTE, _BRING_IN, _DEEP = 2, 2, 50
_PAID = _ANTE + _BRING_IN
_NO_LIMIT: Json = {"ante": _ANTE, "bring_in": _BRING_IN, "small_bet": None, "big_bet": None}
STAKES: dict[str, Json] = {
    "fixed-limit": _NO_LIMIT | {"small_bet": 4, "big_bet": 8},
    "spread-limit": _NO_LIMIT | {"spread": [4, 8]},
    "pot-limit": _NO_LIMIT | {"pot_limit": True},
    "no-limit": _NO_LIMIT,
}


class CheckedHands:
    """Makes such cases for one game and structure. Each id is `name`, the cards, and a suffix."""

    def __init__(self, book: RuleBook, game: str, structure: str = "fixed-limit") -> None:
        self.game, self.rules = game, book.poker_rules(game)
        self.common = new_request("play", book, game)
        self.table = STAKES[structure]

    def id(self, name: str, hands: Holdings, suffix: str) -> str:
        return f"{name}.{self.game}.{'-'.join(''.join(encode_cards(h)) for h in hands)}.{suffix}"

    def divided(self, name: str, pair: Holdings) -> Case:
        """`divide-pots` between two hands."""
        seats = [
            {"paid": _PAID, "ante": _ANTE, "all_in": False, "cards": encode_cards(cards)}
            for cards in pair
        ]
        request = self.common | {"op": "divide-pots", "seats": seats}
        won, clauses = self._winnings(pair)
        return Case(self.id(name, pair, "divide-pots"), request, clauses, known={"won": won})

    def shown(self, name: str, pair: Holdings, all_in: bool) -> Case:
        """`play` to the showdown of two hands. It is shorter if the bring-in puts both all-in."""
        stack, actions, first = _PAID if all_in else _DEEP, [], 0
        for street, (deals, boards) in enumerate(self._streets(pair)):
            actions += deals
            if not (all_in and street):
                first, _ = poker.opener(self.rules, boards)
                actions += _round(street, first, len(pair))
        actions += [{"do": "show", "seat": seat} for seat in (first, 1 - first)]
        won, clauses = self._winnings(pair)
        request = self._request("play", [stack] * len(pair), actions)
        stacks = [stack - _PAID + own for own in won]
        return Case(self.id(name, pair, "play"), request, clauses, known={"stacks": stacks})

    def opened(self, name: str, boards: Holdings, op: str) -> Case:
        """Up to these boards. `legal-actions` names the opener, and in `play` that seat acts."""
        shown = {card for board in boards for card in board}
        down = (card for card in DECK[::2] + DECK[1::2] if card not in shown)
        streets = list(self._streets([in_dealt_order(self.rules, up, down) for up in boards]))
        actions: list[Json] = []
        for street, (deals, so_far) in enumerate(streets):
            first, why = poker.opener(self.rules, so_far)
            actions += deals + _round(street, first, len(boards))
        del actions[len(actions) - len(boards) + (op == "play") :]
        stacks = [
            _DEEP - (_PAID if streets[1:] or seat == first else _ANTE)
            for seat in range(len(boards))
        ]
        known: Json = {"stacks": stacks} if op == "play" else {"seat": first}
        request = self._request(op, [_DEEP] * len(boards), actions)
        return Case(self.id(name, boards, op), request, [why.clause], known=known)

    def _request(self, op: str, stacks: list[int], actions: list[Json]) -> Json:
        return self.common | {"op": op, "table": self.table, "stacks": stacks, "actions": actions}

    def _streets(self, hands: Holdings) -> Iterator[tuple[list[Json], dict[int, tuple[Card, ...]]]]:
        """Each street's deals, and the boards after them, for as long as the cards last."""
        start, boards = 0, dict.fromkeys(range(len(hands)), tuple[Card, ...]())
        for street in self.rules.streets:
            if (end := start + street.down + street.up) > len(hands[0]):
                return
            deals = [
                {"do": "deal", "seat": seat, "cards": encode_cards(cards[start:end])}
                for seat, cards in enumerate(hands)
            ]
            boards = {s: (*up, *hands[s][start + street.down : end]) for s, up in boards.items()}
            yield deals, boards
            start = end

    def _winnings(self, pair: Holdings) -> tuple[list[int], Sequence[str]]:
        """Each order under which a hand qualifies takes an equal part of the pot."""
        parts, clauses = [], [winning_clause(self.rules)]
        for order in self.rules.pot_orders:
            hands = [order.rank(tuple(cards)) for cards in pair]
            events = [deciding_point(hands), *reading(max(hands), len(pair[0]))]
            clauses += [event.clause for event in events]
            if winners := winners_among(dict(enumerate(hands))):
                parts.append(winners)
        part = _PAID * len(pair) // len(parts)
        won = [sum(part // len(w) for w in parts if seat in w) for seat in range(len(pair))]
        return won, clauses


def _round(street: int, first: int, seats: int) -> list[Json]:
    """The bring-in and the calls or, on a later street, the checks."""
    moves = ["check"] * seats if street else ["bring-in", *["call"] * (seats - 1)]
    return [{"do": do, "seat": (first + at) % seats} for at, do in enumerate(moves)]
