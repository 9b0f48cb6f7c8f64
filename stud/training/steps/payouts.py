"""What the steps on paying in Caribbean Stud have in common."""

from decimal import Decimal

from stud.common.money import CENT
from stud.engine import caribbean
from stud.hands.high import Category
from stud.messages import Message
from stud.training.question import Answer, answer


def money(cents: int | Decimal) -> Answer:
    return answer(cents * CENT)


def rows_beside(category: Category) -> list[Category]:
    rows = list(Category)
    return rows[max(rows.index(category) - 1, 0) : rows.index(category) + 2]


def cards_changed(spot: caribbean.Spot, number: int) -> list[Message]:
    """A sentence on the spot's exchange, if it made one."""
    if not spot.discards:
        return []
    changed = Message("step.exchange.told", "Spot {spot} gave up {cards}, and drew {others}.")
    drawn = tuple(card for card in spot.cards if card not in spot.dealt)
    return [changed.given(spot=number + 1, cards=spot.discards, others=drawn)]
