"""Fitting a table card on one page."""

from math import sqrt

from markupsafe import Markup

LARGEST_TYPE = 8.75  # points
# The characters that fill a Letter page at that size, with room to spare for a wide script.
_A_PAGEFUL = 4800


def type_size(card: Markup) -> str:
    """The size in points at which the card's text fits. Its area goes with the size squared."""
    shrink = sqrt(_A_PAGEFUL / len(card.striptags()))
    return f"{LARGEST_TYPE * min(shrink, 1):.2f}"
