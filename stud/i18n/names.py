"""The names of hands, streets and cards."""

from typing import TYPE_CHECKING

from stud.hands.cards import ACE, JACK, KING, QUEEN, Card, Suit
from stud.hands.high import Category
from stud.hands.low import Low
from stud.messages import Message

if TYPE_CHECKING:  # every command loads this module, and not every one needs the engines
    from stud.play.view import Place

CATEGORIES = {
    Category.HIGH_CARD: Message("category.high-card", "high card"),
    Category.PAIR: Message("category.pair", "pair"),
    Category.TWO_PAIR: Message("category.two-pair", "two pair"),
    Category.THREE_OF_A_KIND: Message("category.three-of-a-kind", "three of a kind"),
    Category.STRAIGHT: Message("category.straight", "straight"),
    Category.FLUSH: Message("category.flush", "flush"),
    Category.FULL_HOUSE: Message("category.full-house", "full house"),
    Category.FOUR_OF_A_KIND: Message("category.four-of-a-kind", "four of a kind"),
    Category.STRAIGHT_FLUSH: Message("category.straight-flush", "straight flush"),
    Category.ROYAL_FLUSH: Message("category.royal-flush", "royal flush"),
}

LOWS = {
    Low.NONE: Message("low.no-low", "no low"),
    Low.ACE: Message("low.ace-low", "ace low"),
    Low.TWO: Message("low.two-low", "two low"),
    Low.THREE: Message("low.three-low", "three low"),
    Low.FOUR: Message("low.four-low", "four low"),
    Low.FIVE: Message("low.five-low", "five low"),
    Low.SIX: Message("low.six-low", "six low"),
    Low.SEVEN: Message("low.seven-low", "seven low"),
    Low.EIGHT: Message("low.eight-low", "eight low"),
    Low.NINE: Message("low.nine-low", "nine low"),
    Low.TEN: Message("low.ten-low", "ten low"),
    Low.JACK: Message("low.jack-low", "jack low"),
    Low.QUEEN: Message("low.queen-low", "queen low"),
    Low.KING: Message("low.king-low", "king low"),
}

STREETS = {
    2: Message("street.2", "second street"),
    3: Message("street.3", "third street"),
    4: Message("street.4", "fourth street"),
    5: Message("street.5", "fifth street"),
    6: Message("street.6", "sixth street"),
    7: Message("street.7", "seventh street"),
}

BUTTONS = {
    "deal": Message("button.deal", "Deal"),
    "re-bet": Message("button.re-bet", "Re-Bet"),
    "clear": Message("button.clear", "Clear"),
    "play": Message("button.play", "Play"),
    "fold": Message("button.fold", "Fold"),
}

SEAT = Message("name.seat", "Seat {number}")
SPOT = Message("table.spot", "Spot {number}")
DEALER = Message("table.dealer", "Dealer")
HAND = Message("hand.place", "Hand {number}")
POT = Message("table.pot", "Pot")
SIDE_POT = Message("table.side-pot", "Side pot {number}")

COURT = {
    JACK: Message("rank.jack", "jack"),
    QUEEN: Message("rank.queen", "queen"),
    KING: Message("rank.king", "king"),
    ACE: Message("rank.ace", "ace"),
}
OF_SUIT = {
    Suit.CLUBS: Message("card.clubs", "{rank} of clubs"),
    Suit.DIAMONDS: Message("card.diamonds", "{rank} of diamonds"),
    Suit.HEARTS: Message("card.hearts", "{rank} of hearts"),
    Suit.SPADES: Message("card.spades", "{rank} of spades"),
}


def place_name(place: "Place") -> Message:
    if place.kind == "dealer":
        return DEALER
    return {"seat": SEAT, "spot": SPOT, "hand": HAND}[place.kind].given(number=place.number + 1)


def card_name(card: Card | None) -> Message:
    if card is None:
        return Message("card.back", "a card face down")
    return OF_SUIT[card.suit].given(rank=COURT.get(card.rank, card.rank))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
