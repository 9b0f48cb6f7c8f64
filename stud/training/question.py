"""A quiz question, whose answer and reasons come from the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from stud.cards import DECK, RANK_LETTERS, Card
from stud.engine.events import Event, State
from stud.errors import IllegalAction
from stud.messages import Message


@dataclass(frozen=True)
class Question:
    prompt: Message
    table: State  # with no more showing than the reader needs
    choices: Sequence[object]
    answer: object
    reasons: Sequence[Event | IllegalAction]


@dataclass(frozen=True)
class Chips:
    """A choice that is a sum of money; `signed` if it is a gain or a loss."""

    chips: int
    signed: bool = False


def thinned_deck(random: Random, ranks: int) -> list[Card]:
    """A shuffled deck with `ranks` of its ranks on top, since fair deals are nearly all easy."""
    on_top = random.sample(list(RANK_LETTERS), ranks)
    return sorted(random.sample(DECK, len(DECK)), key=lambda card: card.rank not in on_top)


def draw(make: Callable[[], Question | None], count: int) -> list[Question]:
    """`count` questions; fewer only if the rule book leaves almost no such question to ask."""
    attempts = (make() for _ in range(count * 200))
    return [question for _, question in zip(range(count), filter(None, attempts), strict=False)]
