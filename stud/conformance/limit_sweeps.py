"""Generated cases on a rule book's own limits: the seats, the cap, and the cards in the deck."""

from collections.abc import Iterator

from stud.conformance.case import Case
from stud.conformance.requests import new_request
from stud.conformance.scripted_hand import LIMIT_TABLE, MOST_SEATS, WAGERS, ScriptedHand
from stud.engine import poker
from stud.spec.books import RuleBook
from stud.spec.games import stud_game

# Each raising war's players, and whether they are the last two of a tournament.
_RAISING_WARS = {
    "three": (3, False), "two": (2, False), "final": (2, True), "down-to-two": (3, False),
}  # fmt: skip


def table_limits(book: RuleBook, game: str) -> Iterator[Case]:
    for count in range(2, MOST_SEATS + 1):
        request = new_request(
            "play", book, game, table=LIMIT_TABLE, stacks=[50] * count, actions=[]
        )
        yield Case(f"limits.{game}.seats-{count}", request, ["table.players"])
    yield from _raising_wars(book, game)
    yield _folded_card_dealt_again(book, game)
    most = stud_game(game).max_players
    if "short-deck" in stud_game(game).concepts and book.option(game, "max-players") == most:
        yield from (_stub_after_folds(book, game, most, folds) for folds in range(5))


def _raising_wars(book: RuleBook, game: str) -> Iterator[Case]:
    for name, street in (("first", 0), ("last", len(book.poker_rules(game).streets) - 1)):
        for war, (seats, final) in _RAISING_WARS.items():
            hand = ScriptedHand(
                book, game, seats, street, LIMIT_TABLE | {"tournament_final": final}
            )
            hand.choose("bet")
            if war == "down-to-two":
                hand.choose("fold")
            hand.choose("bet", times=WAGERS - 1)
            yield _case(hand, f"cap-{name}-street-{war}")


def _folded_card_dealt_again(book: RuleBook, game: str) -> Case:
    hand = ScriptedHand(book, game, seats=3, street=0)
    hand.choose("fold")
    hand.finish_round()
    seats = hand.transcript.hand.seats
    folded = next(seat.cards[0] for seat in seats if not seat.live)
    return _case(
        hand, "folded-card-again", poker.Deal(hand.transcript.hand.live_seats[0], (folded,))
    )


def _stub_after_folds(book: RuleBook, game: str, seats: int, folds: int) -> Case:
    """Whether the last street is dealt to each seat, or as a common card."""
    hand = ScriptedHand(book, game, seats, street=len(book.poker_rules(game).streets) - 2)
    hand.choose("bet")
    hand.choose("fold", times=folds)
    hand.finish_round()
    return _case(hand, f"stub-after-{folds}-folds", op="legal-actions")


def _case(hand: ScriptedHand, name: str, *attempted: poker.Action, op: str = "play") -> Case:
    return Case(f"limits.{hand.game}.{name}", hand.request(op, *attempted), ["betting.cap"])
