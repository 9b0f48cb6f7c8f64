"""Which sums a house's chips can make. Sums are in cents."""

from functools import lru_cache
from math import gcd

from stud.common.money import CENT, to_chips
from stud.spec.books import RuleBook

MOST_CHIPS_PAID = 50  # a payout that needs more is keyed


def chips_of(book: RuleBook) -> tuple[int, ...]:
    """The house's denominations, the smallest first."""
    return tuple(sorted(to_chips(value, CENT) for value in book.file.chips))


@lru_cache(maxsize=4096)
def can_make(amount: int, chips: tuple[int, ...], most: int = MOST_CHIPS_PAID) -> bool:
    """Whether `most` chips or fewer, of those denominations, add up to exactly `amount`."""
    if not amount:
        return True
    if not chips or amount % gcd(*chips) or amount > most * chips[-1]:
        return False
    counts = range(amount // chips[-1], -1, -1)
    return any(can_make(amount - n * chips[-1], chips[:-1], most - n) for n in counts)
