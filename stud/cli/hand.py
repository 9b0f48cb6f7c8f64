"""`stud hand`: reads and compares hands."""

from collections.abc import Sequence

from stud.cli.console import Console, ExitStatus
from stud.cli.usage import Option, Words
from stud.engine.ranking import deciding_point, winners_among
from stud.errors import located
from stud.hands.cards import Card, parse_cards, require_distinct
from stud.hands.high import RankedHand, checked_hand
from stud.hands.orders import HIGH, ORDERS, HandOrder
from stud.i18n.explain import Narrator
from stud.i18n.names import HAND
from stud.messages import Message

Hands = dict[int, RankedHand]  # by their numbers, from 1

_HALVES = (Message("hand.for-high", "For high:"), Message("hand.for-low", "For low:"))


def run(console: Console, rules: str | None, texts: Sequence[str], game: str | None) -> ExitStatus:
    if rules is not None:
        # No book changes a ranking, but a wrong name is still worth a complaint.
        from stud.spec.books import load_rules

        load_rules(rules)
    orders = [HIGH] if game is None else _orders_of(game)
    held: dict[int, tuple[Card, ...]] = {}
    for number, text in enumerate(texts, 1):
        with located(console.language.say(HAND.given(number=number))):
            held[number] = tuple(checked_hand(parse_cards(text)))
            require_distinct(card for cards in held.values() for card in cards)
    readings = [{number: order.rank(cards) for number, cards in held.items()} for order in orders]
    if console.json:
        console.emit(_as_json(*readings))
        return ExitStatus.ALL_WELL
    for heading, hands in zip(_HALVES, readings, strict=False):
        if len(readings) > 1:
            console.say(heading)
        _report(console, hands)
    return ExitStatus.ALL_WELL


def _orders_of(game: str) -> list[HandOrder]:
    from stud.spec.games import StudGame, find_game

    found = find_game(game)
    return [ORDERS[id] for id in found.pot_orders] if isinstance(found, StudGame) else [HIGH]


def _as_json(hands: Hands, lows: Hands | None = None) -> dict[str, object]:
    def read(hand: RankedHand) -> dict[str, object]:
        return {"category": hand.kind, "best": list(map(repr, hand.best))}

    def winners(among: Hands) -> list[int]:
        return [number - 1 for number in winners_among(among)]

    if lows is None:
        return {"hands": [*map(read, hands.values())], "winners": winners(hands)}
    both = [
        read(hands[number]) | {"low": read(low) if low.qualifies else None}
        for number, low in lows.items()
    ]
    return {"hands": both, "winners": winners(hands), "low_winners": winners(lows)}


def _report(console: Console, hands: Hands) -> None:
    for number, hand in hands.items():
        if hand.qualifies:
            line = Message("hand.line", "Hand {number}: {category}, {cards}")
        else:
            line = Message("hand.line-without-cards", "Hand {number}: {category}")
        console.say(line.given(number=number, category=hand.kind, cards=hand.best))
    if len(hands) > 1:
        why, winners = deciding_point(hands.values()), winners_among(hands)
        if not winners:
            result = Message("hand.nobody-wins", "{why} High takes the whole pot. (Rule {clause})")
        elif len(winners) == 1:
            result = Message("hand.wins", "Hand {winners} wins. {why} (Rule {clause})")
        else:
            result = Message("hand.tie", "Hands {winners} tie. {why} (Rule {clause})")
        reason = Narrator().message(why)
        console.say(result.given(winners=winners, why=reason, clause=why.clause))


_CARDS_HELP = Message("help.hand.cards", 'a hand of 1 to 7 cards in quotes, such as "As Kd 10h"')
_GAME_HELP = Message("help.hand.game", "read the hands as this game does, such as razz or stud-8")
PARAMETERS = [Words("texts", "CARDS...", _CARDS_HELP), Option("--game ID", _GAME_HELP)]
