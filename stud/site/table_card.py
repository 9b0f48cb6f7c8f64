"""Fitting a table card on one page."""

from math import sqrt

from markupsafe import Markup

LARGEST_TYPE = 8.75  # points
# The characters that fill a Letter page at that size, with room to spare for a wide script.
_A_PAGEFUL = 4800
# Narrow columns have none to spare. These are what a table's row and a wide letter add there.
_A_ROW, _A_WIDE_LETTER = 8, 0.15


def type_size(card: Markup, narrow: bool) -> str:
    """The size in points at which the card's text fits. Its area goes with the size squared."""
    text = card.striptags()
    wide = sum(letter.isalpha() and letter > "\u036f" for letter in text)
    more = _A_ROW * card.count("<tr>") + _A_WIDE_LETTER * wide if narrow else 0
    shrink = sqrt(_A_PAGEFUL / (len(text) + more))
    return f"{LARGEST_TYPE * min(shrink, 1):.2f}"
