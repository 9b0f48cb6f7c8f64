"""Compare how the engine and the model deal the last street from a short or nearly short stub."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from itertools import combinations_with_replacement
from typing import get_args

from stud.cases.writing import option_step, step
from stud.engine import poker
from stud.engine.option_values import ShortDeck
from stud.formal.lockstep import HouseRules, Lockstep
from stud.formal.result import CheckResult
from stud.hands.cards import DECK, Card, Cards
from stud.model.evaluation import FormalModel
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES

RULES = get_args(ShortDeck)
# Every game whose deck can run short has the same streets.
GAME = next(game for game in STUD_GAMES.values() if "short-deck" in game.concepts)
MOST_PLAYERS = GAME.max_players
MOST_SPARE = 3  # cards in the stub beyond one a player: one more than any rule asks for


def _player_counts() -> Iterator[tuple[int, ...]]:
    """For each hand to play, how many players are dealt each street.

    There is one hand for each number of players and of cards that can be left for the last street.
    """
    streets, seen = GAME.streets, set()
    for players in combinations_with_replacement(range(MOST_PLAYERS, 1, -1), len(streets)):
        dealt = zip(streets[:-1], players, strict=False)
        stub = len(DECK) - sum(row.burn + count * (row.down + row.up) for row, count in dealt)
        if stub <= players[-1] + MOST_SPARE and (stub, players[-1]) not in seen:
            seen.add((stub, players[-1]))
            yield players


def explore(model: FormalModel, book: RuleBook, rule: str) -> CheckResult:
    """Play each hand of `_player_counts` in lockstep, with the option `short-deck` at `rule`."""
    # Free folds bring the table down to size, so a folded seat must get no more cards.
    folding = {"fold-without-bet": True, "deal-after-free-fold": False}
    options = {"short-deck": rule, "max-players": MOST_PLAYERS, **folding}
    house = HouseRules(
        book, GAME.id, [option_step(f"{GAME.id}.{k}", v) for k, v in options.items()]
    )
    game = step("limit-game", game=GAME.id, small=Decimal(4), big=Decimal(8))
    hands = list(_player_counts())
    for counts in hands:
        players = step("players", count=counts[0], amount=Decimal(100))
        state, source = Lockstep.start(model, house, [game, players]), partial(_cards, iter(DECK))
        for count in counts:
            state = _folded_down_to(count, state).check_around()
            state.compare()
            state = state.deal_street(source)
    return CheckResult(len(hands))


def _cards(deck: Iterator[Card], hand: poker.Hand, seat: int | None, count: int) -> Cards:
    """Of a seat's cards for a street, only the last is known: its upcard, or its final card."""
    return (*[None] * (count - 1), next(deck))


def _folded_down_to(count: int, state: Lockstep) -> Lockstep:
    while (round := state.model_hand.round) and sum(round["live"]) > count:
        seat = round["turn"]
        state = state.play(poker.BringIn(seat) if round["forced"] else poker.Fold(seat))
    return state
