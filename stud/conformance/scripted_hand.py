"""A hand that a sweep plays to the moment that it asks about."""

from dataclasses import replace

from stud.conformance.codec import decode_table
from stud.conformance.protocol import Json
from stud.conformance.requests import hand_request
from stud.engine import poker
from stud.hands.cards import DECK, Card, known
from stud.play.actions import Choice, choices, passive_action
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook

MOST_SEATS = 10
WAGERS = 9  # more than any usual cap
LIMIT_TABLE: Json = {"ante": 1, "bring_in": 2, "small_bet": 4, "big_bet": 8}

_BY_SUIT = sorted(DECK, key=lambda card: card.suit)


class ScriptedHand:
    """A hand that is checked and called to the first free choice on the street of that index.

    It is played with no cap, so that the same actions can be put to any rule book. No board pairs,
    unless `paired`.
    """

    def __init__(
        self,
        book: RuleBook,
        game: str,
        seats: int,
        street: int,
        table: Json = LIMIT_TABLE,
        paired: bool = False,
    ) -> None:
        self.book, self.game = book, game
        self.cards = _with_an_open_pair if paired else _unpaired_cards
        rules = replace(book.poker_rules(game), max_bets="unlimited", max_players=MOST_SEATS)
        self.transcript = Transcript([poker.start(rules, decode_table(table), [500] * seats)])
        self.reach(street)

    def reach(self, street: int) -> None:
        for hand in self.transcript.turns(self.cards, passive_action):
            if hand.street_index == street and not hand.round.bring_in_due:
                break

    def choice(self, name: str) -> Choice | None:
        return next((c for c in choices(self.transcript.hand) if c.name == name), None)

    def choose(self, name: str, times: int = 1, to: int | None = None) -> None:
        for _ in range(times):
            choice = self.choice(name)
            assert choice
            self.transcript.act(choice.action(to))

    def go_all_in(self, to: int) -> None:
        """The seat to act turns out to hold just enough to wager `to` now, and does."""
        number = self.transcript.hand.to_act or 0
        self.limit_stack(number, to)
        self.transcript.act(poker.Bet(number, to))

    def limit_stack(self, number: int, to: int) -> None:
        """Play the hand again, with that seat holding just enough to go to `to` in this round."""
        first, now = self.transcript.hands[0], self.transcript.hand
        stacks = [seat.stack + seat.paid for seat in first.seats]
        stacks[number] = now.seats[number].paid - now.seats[number].bet + to
        actions = self.transcript.actions
        self.transcript = Transcript([poker.start(first.rules, first.table, stacks)])
        for action in actions:
            self.transcript.act(action)

    def finish_round(self) -> None:
        while self.transcript.hand.phase is poker.Phase.BETTING:
            self.transcript.act(passive_action(self.transcript.hand))

    def request(self, op: str, *attempted: poker.Action) -> Json:
        request = hand_request(op, self.book, self.game, self.transcript, *attempted)
        assert request
        return request


def _unpaired_cards(hand: poker.Hand, seat: int | None, count: int) -> list[Card]:
    """Each seat gets every eighth card of the deck, so that no board pairs."""
    assert seat is not None
    return _BY_SUIT[seat::8][len(hand.seats[seat].cards) :][:count]


def _with_an_open_pair(hand: poker.Hand, seat: int | None, count: int) -> list[Card]:
    """The second seat's second upcard pairs its first, with a card that no seat is due."""
    cards = _unpaired_cards(hand, seat, count)
    if seat == 1 and len(up := known(hand.seats[seat].up)) == 1:
        due = {card for other in range(len(hand.seats)) for card in _BY_SUIT[other::8]}
        cards[-1] = next(card for card in DECK if card.rank == up[0].rank and card not in due)
    return cards
