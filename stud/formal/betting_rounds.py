"""Compare the engine with the model in every state that a betting round can reach.

The tables have two or three seats. Their stacks are chosen to fall on the rules' boundaries, such
as just under half a bet.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from stud.cases.writing import game_step, option_step, step
from stud.engine import poker
from stud.formal.lockstep import HouseRules, Lockstep
from stud.formal.result import CheckResult, Counterexample
from stud.hands.cards import Cards, parse_cards
from stud.model.evaluation import FormalModel
from stud.model.theory import Theory, Value
from stud.spec.books import RuleBook, load_rules
from stud.spec.games import STUD_GAMES, StudGame, stud_game

ANTE = 1
CAPS = (1, 2, "unlimited")  # the values of max-bets that are tried, beside the book's own

# By street. In the high games seat 2 has the low card, and then shows a pair.
_UPCARDS = [parse_cards(cards) for cards in ("9h 3c Js", "7d 3d 8s", "5c Kh 6h", "4d Qc 2d")]


@dataclass(frozen=True)
class PostedStakes:
    bring_in: int
    small: int = 0  # with `big`, the two bets or the ends of the spread
    big: int = 0
    pot_unit: int = 0


# By structure. The first is tried with each value of each option, and any other with the book's.
STAKES = {
    "fixed-limit": [PostedStakes(2, 8, 16)],
    "spread-limit": [PostedStakes(1, 2, 3), PostedStakes(2, 2, 3), PostedStakes(3, 2, 3)],
    "pot-limit": [PostedStakes(3), PostedStakes(2, pot_unit=5)],
    "no-limit": [PostedStakes(2)],
}
# Fixed limit is explored with each value of each option of the theory `round`, and the other
# structures with each value of these.
_OPTIONS_VARIED = {
    "spread-limit": ("bring_in_may_open_full", "max_bets"),
    "pot-limit": ("bring_in_may_open_full",),
    "no-limit": ("bring_in_may_open_full", "fold_without_bet"),
}

# The chips that a seat may have as a round begins, by structure and then by the number of seats.
StackSizes = Mapping[str, Mapping[int, tuple[int, ...]]]
USUAL: StackSizes = {
    "fixed-limit": {2: (1, 2, 3, 4, 8, 11, 12, 49), 3: (0, 3, 12, 49)},
    "spread-limit": {2: (1, 3, 9), 3: (1, 3, 6)},
    "pot-limit": {2: (2, 4, 13), 3: (1, 4, 7)},
    "no-limit": {2: (1, 2, 3, 4, 5, 7), 3: (0, 1, 3, 6)},
}
DEEP: StackSizes = {
    "fixed-limit": {
        2: (1, 2, 3, 4, 7, 8, 9, 11, 12, 15, 16, 17, 20, 28, 49),
        3: (0, 1, 3, 4, 8, 11, 12, 49),
    },
    "spread-limit": {2: (1, 2, 3, 4, 5, 7, 9, 16), 3: (0, 1, 3, 4, 6, 10)},
    "pot-limit": {2: (1, 2, 3, 4, 5, 7, 13, 25), 3: (0, 1, 4, 5, 7, 14)},
    "no-limit": {2: tuple(range(1, 11)), 3: tuple(range(8))},
}


@dataclass(frozen=True)
class RoundVariant:
    """A game, a betting structure, its stakes and the options, under which rounds are explored."""

    game: str
    structure: poker.Structure
    stakes: PostedStakes
    house: HouseRules
    streets: tuple[int, ...]  # by their places from 0: those whose rounds are explored


def variants(book: RuleBook, round: Theory) -> Iterator[RoundVariant]:
    """Each other value of each option of `round` in one game, and each game under the book.

    Games with the same options have the same rounds, so only one of them is explored. In fixed
    limit, where the street sets the bet, they must also have the same streets.
    """
    options = {name: v.domain for name, v in round.variables.items() if v.option}
    first = max(STUD_GAMES.values(), key=lambda game: len(game.structures))
    changes: list[dict[str, Value]] = [
        {name: value}
        for name, domain in options.items()
        for value in (
            domain if isinstance(domain, tuple) else (True, False) if domain is bool else CAPS
        )
    ]
    houses = [(first, change) for change in ({}, *changes)]
    houses += [(game, {}) for game in STUD_GAMES.values()]
    seen = set()
    for game, change in houses:
        own = book.plain_options(game.id)
        own |= {name: 0 if value == "unlimited" else value for name, value in change.items()}
        for structure in game.structures:
            read = tuple(own[name] for name in _OPTIONS_VARIED.get(structure, options))
            betting = poker.STRUCTURES[structure]
            streets = game.streets if betting.fixed_sizes else None
            if (key := (structure, streets, read)) not in seen:
                seen.add(key)
                house = _house(book, game.id, change)
                for stakes in STAKES[structure][: None if game is first and not change else 1]:
                    explored = _streets(game, betting, stakes, change)
                    yield RoundVariant(game.id, betting, stakes, house, explored)


def _streets(
    game: StudGame, structure: poker.Structure, stakes: PostedStakes, change: Mapping[str, Value]
) -> tuple[int, ...]:
    """The first street, the last and, in fixed limit, an open pair.

    A change that bears on only one of them leaves the others as they are in another variant.
    """
    other_bring_in = structure.has_cap and stakes != STAKES[structure.id][0]
    if other_bring_in or "bring_in_may_open_full" in change:
        return (0,)
    pairs = [at for at, row in enumerate(game.streets) if row.open_pair and structure.fixed_sizes]
    return tuple(pairs if "open_pair_big_bet" in change else (0, *pairs, len(game.streets) - 1))


def _house(book: RuleBook, game: str, changes: Mapping[str, Value]) -> HouseRules:
    if book.option(game, "max-players") < 3:
        changes = {"max_players": 3, **changes}
    steps = [option_step(f"{game}.{name.replace('_', '-')}", v) for name, v in changes.items()]
    return HouseRules(book, game, steps)


def explore(model: FormalModel, variant: RoundVariant, stacks: StackSizes) -> CheckResult:
    count = 0
    for state in _states(model, variant, stacks):
        state.compare()
        count += 1
    return CheckResult(count)


def hand_that_breaks(invariant: str, model: FormalModel) -> CheckResult:
    """Search for a hand in which an invariant is false. Z3's own case may be out of any's reach."""
    round = model.theories["round"]
    try:
        for variant in variants(load_rules(), round):
            for state in _states(model, variant, USUAL):
                state.require(f"invariant.{invariant}", round.invariants[invariant])
    except Counterexample as counterexample:
        return counterexample.result
    return CheckResult()


def _states(model: FormalModel, variant: RoundVariant, stacks: StackSizes) -> Iterator[Lockstep]:
    """Every state of every round, breadth first so that a counterexample is short."""
    for first in _round_starts(model, variant, stacks):
        queue, seen = deque([first]), set()
        while queue:
            yield (state := queue.popleft())
            for choice in state.choices if state.model_hand.round else ():
                for to in choice.wagers or [None]:
                    after = state.play(choice.action(to))
                    if (key := _identity(after)) not in seen:
                        seen.add(key)
                        queue.append(after)


def _identity(state: Lockstep) -> object:
    """Two states are the same only if they are so in the engine and in the model."""
    engine, model = state.run.hand, state.model_hand
    round = model.round
    variables = tuple([round[name] for name in round.theory.state]) if round else model.paid
    return engine.seats, engine.round, engine.to_act, variables


def _round_starts(
    model: FormalModel, variant: RoundVariant, stacks: StackSizes
) -> Iterator[Lockstep]:
    """The start of a round on each of the variant's streets, for each choice of stacks."""
    streets, stakes = stud_game(variant.game).streets, variant.stakes
    for seats, sizes in stacks[variant.structure.id].items():
        for index in variant.streets:
            # Stacks grow with the bet, so that they fall on the same boundaries.
            big = variant.structure.fixed_sizes and streets[index].bet == "big"
            scale = stakes.big // stakes.small if big else 1
            paid = ANTE + stakes.bring_in if index else ANTE
            for chips in product(sizes, repeat=seats):
                if sum(map(bool, chips)) > 1:
                    amounts = [Decimal(paid + scale * amount) for amount in chips]
                    yield _played_to(index, model, variant, amounts)


def _played_to(
    street: int, model: FormalModel, variant: RoundVariant, stacks: list[Decimal]
) -> Lockstep:
    stakes = variant.stakes
    table = [
        game_step(variant.game, variant.structure, Decimal(stakes.small), Decimal(stakes.big)),
        step("ante", amount=Decimal(ANTE)),
        step("bring-in", amount=Decimal(stakes.bring_in)),
        step("stacks", amounts=stacks),
    ]
    if stakes.pot_unit:
        table.append(step("pot-unit", amount=Decimal(stakes.pot_unit)))
    if len(stacks) == 2:
        table.append(step("tournament-final"))  # or "lifted-in-final" would never lift the cap
    state = Lockstep.start(model, variant.house, table).deal_street(_fixed_upcards)
    for _ in range(street):
        state = state.check_around().deal_street(_fixed_upcards)
    return state


def _fixed_upcards(hand: poker.Hand, seat: int | None, count: int) -> Cards:
    """The source of cards for these rounds. Every down card is unknown."""
    up = (_UPCARDS[hand.street_index][seat or 0],) if hand.street.up else ()
    return (None,) * hand.street.down + up
