"""Scripted players. Each sees only its own cards and the others' upcards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import Phase
from stud.hands.cards import Cards, known
from stud.hands.high import HAND_SIZE, Category, RankedHand
from stud.hands.low import QUALIFIER, ace_low
from stud.hands.orders import HandOrder
from stud.play.actions import choices, passive_action
from stud.play.queries import ChosenSizes

# What the dealer sees and hears of the play, as against what the rules make of it.
_SEEN = {
    "street", "brought-in", "checked", "called", "folded", "bet", "complete", "raise",
    "short-wager", "all-in", "showed", "mucked", "common",
}  # fmt: skip


@dataclass(frozen=True)
class PlayingStyle:
    """How likely a player is to bet or raise with a fair hand, and to fold a poor one."""

    wagers: float
    folds: float


CALM, LIVELY, WILD = PlayingStyle(0.3, 0.3), PlayingStyle(0.45, 0.2), PlayingStyle(0.85, 0.05)
_TO_THE_TOP = 0.2  # the share of wagers that are the whole pot, or the top of the spread


def top_wager(hand: poker.Hand) -> int | None:
    """The most that the pot or the spread allows the seat to act. None in other structures."""
    structure = hand.stakes.structure
    return structure.limit(hand) if isinstance(structure, ChosenSizes) else None


@lru_cache(maxsize=64)  # each board is read again at every turn of a round
def _ranked(order: HandOrder, cards: Cards) -> RankedHand:
    return order.rank(known(cards))


def _is_beaten(hand: poker.Hand, seat: int) -> bool:
    """Whether the hands that are shown leave a seat no share of any pot, for high or for low."""
    shown = [
        number
        for number, other in enumerate(hand.seats)
        if other.status is poker.Status.SHOWN and other.paid >= hand.seats[seat].paid
    ]
    for order in hand.rules.pot_orders:
        own = _ranked(order, hand.cards_of(seat))
        if own.qualifies and all(own >= _ranked(order, hand.cards_of(other)) for other in shown):
            return False
    return True


def _strength(hand: poker.Hand, seat: int, order: HandOrder) -> int:
    """0, 1 or 2, for cards that look poor, fair or good under an order."""
    cards = hand.cards_of(seat)
    if order.low:
        small = {card.rank for card in known(cards) if ace_low(card).rank <= QUALIFIER}
        return max(2 - (min(len(cards), HAND_SIZE) - min(len(small), HAND_SIZE)), 0)
    own = _ranked(order, cards)
    boards = (hand.seats[other].up for other in hand.live_seats if other != seat)
    ahead = all(own > _ranked(order, board) for board in boards)
    return ahead + (own.category is not Category.HIGH_CARD)


def chosen_action(hand: poker.Hand, random: Random, style: PlayingStyle) -> poker.Action:
    """A legal action for the seat to act, chosen at random with regard to its cards."""
    seat, legal = hand.to_act or 0, choices(hand)
    names = {choice.name for choice in legal}
    if hand.phase is Phase.SHOWDOWN:
        return poker.Muck(seat) if "muck" in names and _is_beaten(hand, seat) else poker.Show(seat)
    strength = max(_strength(hand, seat, order) for order in hand.rules.pot_orders)
    if "bet" in names and random.random() < style.wagers ** (2, 1, 0.6)[strength]:
        wager = random.choice([choice for choice in legal if choice.name == "bet"])
        if wager.least and wager.most and wager.least < wager.most:
            extra = hand.stakes.bring_in * random.randint(0, 3)
            if top_wager(hand) and random.random() < _TO_THE_TOP:
                extra = wager.most
            return wager.action(min(wager.least + extra, wager.most))
        return wager.action()
    faces_a_bet = "fold" in names and "check" not in names
    if faces_a_bet and random.random() < style.folds * (2, 0.7, 0)[strength]:
        return poker.Fold(seat)
    return passive_action(hand)


@dataclass(frozen=True)
class Turn:
    """One player's turn in a betting round: the action, and the hand before and after it."""

    before: poker.Hand
    action: poker.Action
    after: poker.Hand
    earlier: tuple[Event, ...]  # since the street began


def betting_round(hand: poker.Hand, random: Random, style: PlayingStyle) -> Iterator[Turn]:
    """Have scripted players finish the current betting round, and yield each turn."""
    earlier = hand.events
    while hand.phase is Phase.BETTING:
        action = chosen_action(hand, random, style)
        after = poker.apply(hand, action)
        yield Turn(hand, action, after, earlier)
        hand, earlier = after, earlier + after.events


def seen(events: Iterable[Event]) -> list[Event]:
    """The events that a dealer sees or hears at the table, without the rulings on them."""
    return [event for event in events if event.kind in _SEEN]
