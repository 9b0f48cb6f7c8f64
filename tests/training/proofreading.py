"""Checks on an explanation's English, which know nothing of how it was put together."""

import math
import re
from fractions import Fraction

NUMBER = r"(?:R?\$|€)?\d+(?:,\d{3})*(?:\.\d+)?"
_EQUATION = re.compile(rf"({NUMBER}(?: [-+−×÷] {NUMBER})+) = ({NUMBER})")
_COMPARISON = re.compile(
    rf"({NUMBER}),? (?:which )?is (at least|less than|more than) "
    rf"(half of |the |a full \w+ of |the [a-z ]+ of )?({NUMBER})"
)
_ROUNDED = re.compile(
    rf"(?:({NUMBER})% of ({NUMBER})|({NUMBER}) ÷ (\d+)), rounded down to [a-z ]+: ({NUMBER})"
)
_POINTERS = re.compile(r"\b(that|it|this|these|those|they|them)\b|(?:^|\. )(its|their)\b", re.I)
# These point at no other sentence.
_IDIOMS = re.compile(
    r"\b(br(ing|ings|ought) it in|makes it \S+|it is a misdeal|claim to it: "
    r"|this (round|street|table|point|pot|betting structure)|these (stakes|seats:)"
    r"|it takes five|has only these: |none of these hands has [a-z ]+: "
    r"|this (side bet|exchange)|(clears|leaves) them|has verified it|cards that it holds"
    r"|that spot \S+ made"
    r"|(cards?|hand|player|seat|spot|bet|chips|most) that)",
    re.I,
)


def value(text):
    return Fraction(re.sub(r"[R$€,]", "", text))


def numbers_in(sentence):
    return [value(number) for number in re.findall(NUMBER, sentence)]


def _worked_out(expression):
    first, *rest = expression.split()
    total = value(first)
    for sign, number in zip(rest[::2], map(value, rest[1::2]), strict=True):
        if sign in "+−":
            total += number if sign == "+" else -number
        else:
            total *= number if sign == "×" else 1 / number
    return total


def false_sums(sentence, chip):
    """The equations, comparisons and rounded shares in a sentence that do not hold."""
    equations = list(_EQUATION.finditer(sentence))
    if len(equations) != sentence.count("="):
        yield "an equation that cannot be read"
    yield from (found[0] for found in equations if _worked_out(found[1]) != value(found[2]))
    for found in _COMPARISON.finditer(sentence):
        left, right = value(found[1]), value(found[4]) / (2 if found[3] == "half of " else 1)
        holds = {"at least": left >= right, "less than": left < right, "more than": left > right}
        if not holds[found[2]]:
            yield found[0]
    for found in _ROUNDED.finditer(sentence):
        percent, whole, shared, ways, result = found.groups()
        exact = value(whole) * value(percent) / 100 if percent else value(shared) / int(ways)
        if math.floor(exact / Fraction(chip)) * Fraction(chip) != value(result):
            yield found[0]


def pointers(sentence):
    """The words by which a sentence might lean on another."""
    return [found[0] for found in _POINTERS.finditer(_IDIOMS.sub("", sentence))]
