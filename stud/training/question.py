"""A quiz question, whose answer and reasons come from the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from random import Random

from stud.cards import DECK, RANK_LETTERS, Card
from stud.engine.events import Event, State
from stud.errors import IllegalAction
from stud.messages import Message

OVERSAMPLING = 5


@dataclass(frozen=True)
class Question:
    prompt: Message
    table: State  # with no more showing than the reader needs
    choices: Sequence[object]
    answer: object
    reasons: Sequence[Event | IllegalAction]
    clause: str  # the rule that the question turns on


@dataclass(frozen=True)
class Chips:
    """A choice that is a sum of money; `signed` if it is a gain or a loss."""

    chips: int
    signed: bool = False


def thinned_deck(random: Random, ranks: int) -> list[Card]:
    """A shuffled deck with `ranks` of its ranks on top, since fair deals are nearly all easy."""
    on_top = random.sample(list(RANK_LETTERS), ranks)
    return sorted(random.sample(DECK, len(DECK)), key=lambda card: card.rank not in on_top)


def twin(cards: Sequence[Card], stub: Sequence[Card], changed: int) -> list[Card]:
    """Cards from `stub` of the same ranks as `cards`, but for the last `changed`: a near tie."""
    chosen: list[Card] = []
    for index, card in enumerate(cards):
        left = [other for other in stub if other not in chosen]
        alike = [other for other in left if other.rank == card.rank]
        chosen.append(alike[0] if alike and index < len(cards) - changed else left[0])
    return chosen


def draw(make: Callable[[], Question | None], count: int) -> list[Question]:
    """`count` questions, spread over the clauses that come up, so that no one guess pays."""
    by_clause: dict[str, list[Question]] = {}
    for question in filter(None, (make() for _ in range(count * OVERSAMPLING))):
        by_clause.setdefault(question.clause, []).append(question)
    in_turn = chain.from_iterable(zip_longest(*by_clause.values()))
    return list(islice(filter(None, in_turn), count))
