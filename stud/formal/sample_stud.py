"""Play random whole hands of stud in lockstep. Hypothesis shrinks a disagreement."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from hypothesis import strategies as st

from stud.cases.model import Step
from stud.cases.writing import game_step, option_step, step
from stud.common.money import Percent
from stud.common.random_search import Draw, shuffled
from stud.engine import poker
from stud.formal.lockstep import HouseRules, Lockstep
from stud.messages import Message
from stud.model.evaluation import FormalModel
from stud.play.actions import Choice
from stud.play.transcript import from_holdings
from stud.spec.books import RuleBook
from stud.spec.clauses import option_values
from stud.spec.games import stud_game
from stud.spec.options import OPTIONS

# How often each action is chosen, among those that are legal. Checks and calls lead to showdowns.
_WEIGHTS = {"check": 8, "call": 8, "bring-in": 8, "show": 8, "bet": 3, "muck": 2, "fold": 1}
_ASSUMED = Message("verify.assumed", "the proofs’ assumption {name}.")


def changed_options(draw: Draw, game: str, numbers: dict[str, Sequence[object]]) -> list[Step]:
    """Steps that set a few options at random. `numbers` has the values for the numeric ones."""
    choices = [
        (field.alias, value)
        for field in OPTIONS[game].model_fields.values()
        for name in sorted(option_values(field.annotation))
        for value in ([name] if name else numbers.get(str(field.alias), ()))
        if field.alias not in ("pays", "jackpot")
    ]
    chosen = draw(st.lists(st.sampled_from(choices), max_size=6, unique_by=lambda c: c[0]))
    return [option_step(f"{game}.{option}", value) for option, value in chosen]


def play_hand(model: FormalModel, book: RuleBook, game: str, draw: Draw) -> None:
    """Play one hand, comparing the two sides and testing the round's assumptions throughout."""
    seats = draw(st.integers(2, book.option(game, "max-players")))
    # The first street goes round one card at a time, so that a deck in runs of a rank deals ties.
    deck, street = iter(shuffled(draw)), stud_game(game).streets[0]
    first_cards = [next(deck) for _ in range(seats * (street.down + street.up))]
    holdings = [tuple(first_cards[seat::seats]) for seat in range(seats)]
    source = from_holdings(holdings, lambda hand, seat, count: [next(deck)])
    house = HouseRules(book, game, changed_options(draw, game, {"max-bets": (1, 2, 3, 5)}))
    planned = (step("seat-will-get", seat=n, cards=cards) for n, cards in enumerate(holdings, 1))
    state = Lockstep.start(model, house, [*_table_steps(draw, game, seats), *planned])
    assumptions = {
        name: _ASSUMED.given(name=name) for name in model.theories["round"].named("assume")
    }
    while True:
        state.compare()
        for name, claim in assumptions.items():
            state.require(name, claim)
        if state.model_hand.phase == "over":
            return
        if state.model_hand.phase == "dealing":
            state = state.deal_street(source)
        else:
            state = state.play(_random_action(draw, state.choices))


def _table_steps(draw: Draw, game: str, seats: int) -> Iterator[Step]:
    def amount(least: int, most: int) -> Decimal:
        return Decimal(draw(st.integers(least, most)))

    small = big = amount(2, 9)
    structure = poker.STRUCTURES[draw(st.sampled_from(stud_game(game).structures))]
    if structure.has_cap:
        big = small * draw(st.sampled_from((2, 1, 3))) + draw(st.sampled_from((0, 0, 1)))
    yield game_step(game, structure, small, big)
    yield step("ante", amount=amount(0 if structure.has_cap else 1, 3))
    yield step("bring-in", amount=amount(1, int(small if structure.fixed_sizes else big)))
    if structure.id == "pot-limit" and draw(st.booleans()):
        yield step("pot-unit", amount=amount(2, 10))
    if draw(st.booleans()):
        yield step("rake", percent=Percent(amount(1, 40) / 2), amount=amount(1, 9))
        for players in draw(st.lists(st.integers(2, 6), max_size=2, unique=True)):
            yield step("short-handed-cap", count=players, amount=amount(0, 9))
    if draw(st.booleans()):
        yield step("drop", amount=amount(1, 9), least=amount(0, 40))
    if seats == 2 and draw(st.booleans()):
        yield step("tournament-final")
    stacks = st.lists(st.just(150) | st.integers(1, 60), min_size=seats, max_size=seats)
    yield step("stacks", amounts=list(map(Decimal, draw(stacks))))


def _random_action(draw: Draw, choices: list[Choice]) -> poker.Action:
    """Draw a kind of action by its weight, and then one of that kind. It shrinks to a check."""
    legal = {choice.name for choice in choices}
    names = [name for name, weight in _WEIGHTS.items() if name in legal for _ in range(weight)]
    name = names[draw(st.integers(0, len(names) - 1))]
    options = [(c, to) for c in choices if c.name == name for to in c.wagers or [None]]
    choice, to = options[draw(st.integers(0, len(options) - 1))] if options[1:] else options[0]
    return choice.action(to)
