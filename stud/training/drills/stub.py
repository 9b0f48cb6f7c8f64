"""Counting the stub."""

from functools import partial

from stud.training.question import Step
from stud.training.room import Levels, Room
from stud.training.staging import before_street, fair_holdings
from stud.training.steps.stub import count_the_stub


def _count(room: Room, players: tuple[int, int], folds: int, last: bool = True) -> list[Step]:
    random, count = room.random, room.players(*players)
    street = room.last_street if last else random.randint(1, room.last_street - 1)
    out = random.sample(range(count), min(folds, count - 2))
    # Late folds are what leave the stub short.
    folded = {seat: max(random.randrange(street), random.randrange(street)) for seat in out}
    hand = before_street(room, room.table(), fair_holdings(room, count), street, folded=folded)
    return list(count_the_stub(hand))


def counting(_: Room) -> Levels:
    return (
        [partial(_count, players=(3, 8), folds=folds, last=False) for folds in (0, 1)],
        [partial(_count, players=(6, 8), folds=0), partial(_count, players=(6, 7), folds=1)],
        [partial(_count, players=(8, 8), folds=folds) for folds in (1, 2, 3, 4)],
    )
