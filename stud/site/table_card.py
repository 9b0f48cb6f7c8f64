"""Fitting a table card on one page."""

from math import sqrt

from markupsafe import Markup

LARGEST_TYPE = 8.75  # points
SMALLEST_TYPE = 4.5  # a card with still more of a house's words runs on to another page
# The characters that fill a Letter page at that size, with room to spare for a wide script.
_A_PAGEFUL = 4800
# The same for narrow columns, and what a table's row and a wide letter add to the count there.
_A_NARROW_PAGEFUL, _A_ROW, _A_WIDE_LETTER = 5350, 8, 0.1


def type_size(card: Markup, narrow: bool) -> str:
    """The size in points at which the card's text fits. Its area goes with the size squared."""
    text = card.striptags()
    shrink = sqrt(_A_PAGEFUL / len(text))
    if narrow:
        wide = sum(letter.isalpha() and letter > "\u036f" for letter in text)  # not Latin
        count = len(text) + _A_ROW * card.count("<tr>") + _A_WIDE_LETTER * wide
        # A row takes a whole line at any size, so such a card has to shrink faster.
        shrink = (_A_NARROW_PAGEFUL / count) ** 0.65
    return f"{max(LARGEST_TYPE * min(shrink, 1), SMALLEST_TYPE):.2f}"
