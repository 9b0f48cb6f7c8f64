"""The wrong answers of a class, and the misconceptions behind them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from stud.messages import Message
from stud.school.classes import Trainee
from stud.training.misconceptions import MISCONCEPTIONS


@dataclass(frozen=True)
class Miss:
    trainee: Trainee
    serial: int  # of its entry in the trainee's log
    at: int
    skill: str
    level: int
    slips: Sequence[str]

    @property
    def causes(self) -> list[Message]:
        return [MISCONCEPTIONS[slip] for slip in self.slips]


@dataclass(frozen=True)
class SharedSlip:
    name: str
    times: Counter[Trainee]

    @property
    def sentence(self) -> Message:
        return MISCONCEPTIONS[self.name]


def misses_of(db: Connection, trainees: Iterable[Trainee], skill: str | None) -> list[Miss]:
    """The trainees' wrong answers, in one skill or in all, the latest first."""
    query = (
        "SELECT serial, at, skill, level, json_extract(body, '$.slips') FROM entries "
        "WHERE trainee_id = ? AND is_right = 0 AND skill = ifnull(?, skill)"
    )
    misses = [
        Miss(trainee, serial, at, its_skill, level, _known(slips))
        for trainee in trainees
        for serial, at, its_skill, level, slips in db.execute(query, [trainee.id, skill])
    ]
    return sorted(misses, key=lambda miss: (miss.at, miss.serial), reverse=True)


def _known(slips: str | None) -> list[str]:
    return [slip for slip in dict.fromkeys(json.loads(slips or "[]")) if slip in MISCONCEPTIONS]


def shared_slips(misses: Iterable[Miss]) -> list[SharedSlip]:
    """The misconceptions that most trainees share come first, and then the most frequent."""
    times: dict[str, Counter[Trainee]] = defaultdict(Counter)
    for miss in misses:
        for slip in miss.slips:
            times[slip][miss.trainee] += 1
    slips = (SharedSlip(name, counts) for name, counts in times.items())
    return sorted(slips, key=lambda slip: (-len(slip.times), -slip.times.total(), slip.name))
