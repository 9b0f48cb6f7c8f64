"""The options that a rule book or a house file sets, and the values that each may take."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import GetPydanticSchema, StrictBool, create_model
from pydantic.fields import FieldInfo
from pydantic_core.core_schema import no_info_plain_validator_function

from stud.common.money import CENT, Percent, checked_amount
from stud.engine import option_values
from stud.errors import InputError
from stud.hands.high import Category
from stud.messages import Message
from stud.spec.concepts import Concept
from stud.spec.games import GAMES, STUD_GAMES, StudGame
from stud.spec.schema import Model


def _checked(
    check: Callable[[object], object], schema: dict[str, Any], word: str = ""
) -> GetPydanticSchema:
    """Annotate a type with its check and its JSON Schema. `word` is also accepted, as it is."""

    def validate(value: object) -> object:
        try:
            return value if word and value == word else check(value)
        except InputError as error:
            or_word = Message("option.or-word", '{problem} Or write "{word}".', word=word)
            raise InputError(
                or_word.given(problem=error.message) if word else error.message
            ) from None

    return GetPydanticSchema(
        lambda *_: no_info_plain_validator_function(validate),
        lambda *_: {"anyOf": [schema, {"const": word}]} if word else dict(schema),
    )


def _whole(least: int, most: int, word: str = "") -> GetPydanticSchema:
    def check(value: object) -> object:
        if type(value) is int and least <= value <= most:
            return value
        problem = Message(
            "option.whole", "Give a whole number from {least} to {most}, without quotes."
        )
        raise InputError(problem.given(least=least, most=most))

    return _checked(check, {"type": "integer", "minimum": least, "maximum": most}, word)


def _sum(value: object) -> Decimal:
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        amount = checked_amount(Decimal(value))
        # TOML reads 10.000 as ten, where much of the world means ten thousand.
        if amount > 0 and not amount % CENT and Decimal(value).as_tuple().exponent != -3:
            return amount
    raise InputError(
        Message(
            "option.sum", "Give a sum above zero, with two decimals at most and without quotes."
        )
    )


def _sum_or_zero(value: object) -> Decimal:
    return Decimal(0) if value == 0 and value is not False else _sum(value)


def _share(value: object) -> Percent:
    found = re.fullmatch(_PERCENT, value.strip()) if isinstance(value, str) else None
    if found and 0 < (percent := Decimal(found[1].replace(",", "."))) <= 100:
        return Percent(percent)
    raise InputError(Message("option.share", 'Give a share in quotes, from "0.01%" to "100%".'))


def _prize(value: object) -> object:
    try:
        return _share(value) if isinstance(value, str) else _sum(value)
    except InputError:
        problem = Message(
            "option.prize-or-share",
            'Give a sum above zero without quotes, or a share of the meter from "0.01%" to "100%".',
        )
        raise InputError(problem) from None


_PERCENT = r"(\d{1,3}(?:[.,]\d{1,2})?)\s*%"
_SUM = {"type": "number", "exclusiveMinimum": 0}
_SHARE = {"type": "string", "pattern": rf"^\s*{_PERCENT}\s*$"}

Sum = Annotated[Decimal, _checked(_sum, _SUM)]
SumOrZero = Annotated[Decimal, _checked(_sum_or_zero, {"type": "number", "minimum": 0})]
Share = Annotated[Percent, _checked(_share, _SHARE)]
Limit = Annotated[Decimal | Literal["none"], _checked(_sum, _SUM, "none")]
Players = Annotated[int, _whole(2, 9)]
Odds = Annotated[int, _whole(0, 1_000_000)]
Prize = Annotated[
    Decimal | Percent | Literal["none"], _checked(_prize, {"anyOf": [_SUM, _SHARE]}, "none")
]


class StudOptions(Model):
    max_players: int  # each game sets its own bound
    short_ante: option_values.ShortAnte
    bring_in_may_open_full: StrictBool
    equal_boards: option_values.EqualBoards
    fold_without_bet: StrictBool
    deal_after_free_fold: StrictBool
    open_pair_big_bet: StrictBool
    max_bets: Annotated[int | Literal["unlimited"], _whole(1, 100, "unlimited")]
    capped_streets: option_values.CappedStreets
    heads_up_cap: option_values.HeadsUpCap
    reopening: option_values.Reopening
    shows_first: option_values.ShowsFirst
    side_pot_shows_first: StrictBool
    show_out_of_turn: StrictBool
    muck: option_values.Muck
    floor_rules: option_values.FloorRules


# The options that only some stud games have, by the concept that a game needs for them.
_OPTIONS_BY_CONCEPT: dict[Concept, dict[str, Any]] = {
    "pot-by-high": {"odd_chip": option_values.OddChip},
    "low-hands": {"odd_chip_low": option_values.OddChipLow},
    "high-card-option": {"high_card_brings_in": StrictBool},
    "short-deck": {"short_deck": option_values.ShortDeck, "common_card_counts": StrictBool},
}


class CaribbeanOptions(Model):
    max_hands: Annotated[int, _whole(1, 3)]
    min_ante: Limit
    max_ante: Limit
    max_payout: Limit
    side_bet: Sum
    folded_hand_collects: StrictBool
    pays: dict[Category, Odds]
    jackpot: dict[Category, Prize]


class Exam(Model):
    pass_mark: Share
    questions: Annotated[int, _whole(5, 100)]
    minutes: Annotated[int, _whole(1, 240)]


def _options_of(game: StudGame) -> type[Model]:
    fields: dict[str, Any] = {
        name: (kind, ...)
        for concept, options in _OPTIONS_BY_CONCEPT.items()
        if concept in game.concepts
        for name, kind in options.items()
    }
    return create_model(
        f"{game.id.title().replace('-', '')}Options",
        __base__=StudOptions,
        max_players=(Annotated[int, _whole(2, game.max_players)], ...),
        **fields,
    )


# The model of each game's options, by the game's id.
OPTIONS: dict[str, type[Model]] = {
    id: _options_of(game) if isinstance(game, StudGame) else CaribbeanOptions
    for id, game in GAMES.items()
}
# What `[stud]` may hold: any option of any stud game. Each game then checks its own value.
_SHARED: dict[str, Any] = {
    name: (field.rebuild_annotation(), None)
    for game in sorted(STUD_GAMES.values(), key=lambda game: game.max_players)
    for name, field in OPTIONS[game.id].model_fields.items()
}
SharedOptions = create_model("SharedOptions", __base__=Model, **_SHARED)
# Rule books are sent to worker processes, and pickle looks each class up by its name.
globals().update({model.__name__: model for model in OPTIONS.values()})


def option_fields(game: str) -> dict[str, FieldInfo]:
    """A game's options, by their keys in a house file."""
    return {str(field.alias): field for field in OPTIONS[game].model_fields.values()}
