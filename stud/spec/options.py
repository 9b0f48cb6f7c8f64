"""The options that a rule book or a house file sets, and the values that each may take."""

from typing import Annotated, Any, Literal

from pydantic import StrictBool, create_model
from pydantic.fields import FieldInfo

from stud.engine import option_values
from stud.spec.caribbean_options import CaribbeanOptions
from stud.spec.concepts import Concept
from stud.spec.games import GAMES, STUD_GAMES, StudGame
from stud.spec.option_kinds import Share, whole
from stud.spec.schema import Model


class StudOptions(Model):
    max_players: int  # each game sets its own bound
    short_ante: option_values.ShortAnte
    bring_in_may_open_full: StrictBool
    equal_boards: option_values.EqualBoards
    fold_without_bet: StrictBool
    deal_after_free_fold: StrictBool
    open_pair_big_bet: StrictBool
    max_bets: Annotated[int | Literal["unlimited"], whole(1, 100, "unlimited")]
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


class Exam(Model):
    pass_mark: Share
    questions: Annotated[int, whole(5, 100)]
    minutes: Annotated[int, whole(1, 240)]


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
        max_players=(Annotated[int, whole(2, game.max_players)], ...),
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
