"""The options that a rule book or a house file sets, and the values that each may take."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import PlainValidator, StrictBool

from stud.engine.poker import rules
from stud.errors import InputError
from stud.hands import Category
from stud.messages import Message
from stud.money import CENT, Percent, checked_amount
from stud.spec.schema import Model


def _whole(least: int, most: int, word: str = "") -> Callable[[object], object]:
    def check(value: object) -> object:
        if (word and value == word) or (type(value) is int and least <= value <= most):
            return value
        problem = Message(
            "option.whole",
            "Give a whole number from {least} to {most}, without quotes.",
            least=least,
            most=most,
        )
        raise InputError(_or_word(problem, word))

    return check


def _sum(word: str = "") -> Callable[[object], object]:
    def check(value: object) -> object:
        if word and value == word:
            return value
        if isinstance(value, int | Decimal) and not isinstance(value, bool):
            amount = checked_amount(Decimal(value))
            if amount > 0 and not amount % CENT:
                return amount
        problem = Message(
            "option.sum", "Give a sum above zero, with two decimals at most and without quotes."
        )
        raise InputError(_or_word(problem, word))

    return check


def _or_word(problem: Message, word: str) -> Message:
    if not word:
        return problem
    return Message("option.or-word", '{problem} Or write "{word}".', problem=problem, word=word)


def _prize(value: object) -> object:
    if not isinstance(value, str) or value == "none":
        return _sum("none")(value)
    found = re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,2})?)\s*%", value.strip())
    if found and 0 < (percent := Decimal(found[1].replace(",", "."))) <= 100:
        return Percent(percent)
    raise InputError(
        Message(
            "option.prize",
            'Give a sum without quotes, a share of the meter from "0.01%" to "100%", or "none".',
        )
    )


Limit = Annotated[Decimal | Literal["none"], PlainValidator(_sum("none"))]
Odds = Annotated[int, PlainValidator(_whole(0, 1_000_000))]
Prize = Annotated[Decimal | Percent | Literal["none"], PlainValidator(_prize)]


class PokerOptions(Model):
    # A tenth five-card player would need a 53rd card.
    max_players: Annotated[int, PlainValidator(_whole(2, 9))]
    short_ante: rules.ShortAnte
    bring_in_may_open_full: StrictBool
    equal_boards: rules.EqualBoards
    fold_without_bet: StrictBool
    open_pair_big_bet: StrictBool
    max_bets: Annotated[int | Literal["unlimited"], PlainValidator(_whole(1, 100, "unlimited"))]
    capped_streets: rules.CappedStreets
    heads_up_cap: rules.HeadsUpCap
    reopening: rules.Reopening
    shows_first: rules.ShowsFirst
    side_pot_shows_first: StrictBool
    show_out_of_turn: StrictBool
    muck: rules.Muck
    odd_chip: rules.OddChip
    floor_rules: rules.FloorRules


class SevenCardOptions(PokerOptions):
    max_players: Annotated[int, PlainValidator(_whole(2, 8))]
    short_deck: rules.ShortDeck
    common_card_counts: StrictBool


class CaribbeanOptions(Model):
    max_hands: Annotated[int, PlainValidator(_whole(1, 3))]
    min_ante: Limit
    max_ante: Limit
    max_payout: Limit
    side_bet: Annotated[Decimal, PlainValidator(_sum())]
    folded_hand_collects: StrictBool
    pays: dict[Category, Odds]
    jackpot: dict[Category, Prize]


OPTIONS: dict[str, type[Model]] = {
    "caribbean": CaribbeanOptions,
    "seven-card": SevenCardOptions,
    "five-card": PokerOptions,
}
