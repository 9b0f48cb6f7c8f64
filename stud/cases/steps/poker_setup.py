"""Steps that set up a table of stud."""

from decimal import Decimal

from stud.cases.run import Run
from stud.cases.vocabulary import Vocabulary
from stud.common.money import Percent
from stud.errors import InputError
from stud.hands.cards import Cards
from stud.messages import Message

steps = Vocabulary()


def _choose(run: Run, game: str, **structure: object) -> None:
    """A game that is named again keeps nothing of the structure that it was first given."""
    unset = {"small_bet": None, "big_bet": None, "spread": None, "pot_limit": False}
    run.choose_game(game, **unset | structure)


@steps.given(Message("step.limit-game", "a game of {game} at {small}/{big}"))
def limit_game(run: Run, game: str, small: Decimal, big: Decimal) -> None:
    _choose(run, game, small_bet=small, big_bet=big)


@steps.given(Message("step.spread-limit-game", "a spread-limit game of {game}, {small} to {big}"))
def spread_limit_game(run: Run, game: str, small: Decimal, big: Decimal) -> None:
    _choose(run, game, spread=(small, big))


@steps.given(Message("step.pot-limit-game", "a pot-limit game of {game}"))
def pot_limit_game(run: Run, game: str) -> None:
    _choose(run, game, pot_limit=True)


@steps.given(Message("step.no-limit-game", "a no-limit game of {game}"))
def no_limit_game(run: Run, game: str) -> None:
    _choose(run, game)


@steps.given(Message("step.pot-unit", "the pot is counted in units of {amount}"))
def pot_unit(run: Run, amount: Decimal) -> None:
    run.configure(pot_unit=amount)


@steps.given(Message("step.ante", "the ante is {amount}"))
def ante(run: Run, amount: Decimal) -> None:
    run.configure(ante=amount)


@steps.given(Message("step.bring-in", "the bring-in is {amount}"))
def bring_in(run: Run, amount: Decimal) -> None:
    run.configure(bring_in=amount)


@steps.given(Message("step.chip", "the smallest chip is {amount}"))
def smallest_chip(run: Run, amount: Decimal) -> None:
    if not amount:
        raise InputError(Message("step.worthless-chip", "A chip must be worth more than zero."))
    run.configure(chip=amount)


@steps.given(Message("step.rake", "the rake is {percent}, up to {amount}"))
def rake(run: Run, percent: Percent, amount: Decimal) -> None:
    run.configure(rake=percent.percent, rake_cap=amount)


@steps.given(
    Message("step.short-handed-cap", "at a table of {count} or fewer, the most rake is {amount}")
)
def short_handed_cap(run: Run, count: int, amount: Decimal) -> None:
    run.configure(short_handed_caps=run.setup.get("short_handed_caps", {}) | {count: amount})


@steps.given(Message("step.drop", "the jackpot drop is {amount}, from a pot of {least} or more"))
def jackpot_drop(run: Run, amount: Decimal, least: Decimal) -> None:
    run.configure(drop=amount, drop_from=least)


@steps.given(Message("step.tournament-final", "only two players are left in the tournament"))
def tournament_final(run: Run) -> None:
    run.configure(tournament_final=True)


@steps.given(Message("step.players", "a table of {count}, with {amount} each"))
def players(run: Run, count: int, amount: Decimal) -> None:
    run.configure(stacks=[amount] * count)


@steps.given(Message("step.stacks", "the stacks are {amounts}"))
def stacks(run: Run, amounts: list[Decimal]) -> None:
    run.configure(stacks=amounts)


@steps.given(Message("step.seat-will-get", "seat {seat} will be dealt {cards}"))
def seat_will_get(run: Run, seat: int, cards: Cards) -> None:
    run.planned[seat - 1] = cards
