"""Where a round stands in a log, and how one table's rounds follow each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

_NUMBERED = re.compile(r"(.*?)([0-9]{1,18})(?:[.,]0+)?")


class RoundPlace(NamedTuple):
    """What tells a round from all the others. A new `part` begins under each title or header."""

    table: str = ""
    part: int = 0
    date: str = ""
    round: str = ""

    def rounds_to(self, other: "RoundPlace") -> int | None:
        """Return how many rounds later `other` is by its number, if the two were numbered alike."""
        mine, theirs = (_NUMBERED.fullmatch(place.round[:60]) for place in (self, other))
        if mine and theirs and mine[1] == theirs[1] and self.date == other.date:
            return int(theirs[2]) - int(mine[2])
        return None


@dataclass
class Trail:
    """What a whole log shows of one table. Sums are in cents."""

    most_hands: int = 0  # in one round
    direction: int = 0  # the steps on which the round's number rises, less those on which it falls
    lowest_meter: int = 0
    largest_rise: int = 0  # of the meter, from one round to the next

    @property
    def newest_first(self) -> bool:
        return self.direction < 0

    def add_step(self, above: RoundPlace, below: RoundPlace) -> None:
        if above.part == below.part and (step := above.rounds_to(below)):
            self.direction += 1 if step > 0 else -1

    def add_meters(self, shown: Sequence[int]) -> None:
        meters = [meter for meter in shown if meter > 0][:: -1 if self.newest_first else 1]
        self.lowest_meter = min(meters, default=0)
        self.largest_rise = max((after - before for before, after in pairwise(meters)), default=0)
