"""What a check finds."""

from collections.abc import Sequence
from dataclasses import dataclass

from stud.cases.model import Step
from stud.errors import StudError
from stud.messages import Message


@dataclass(frozen=True)
class Finding:
    """`count` is how many cases were looked at. `scenario` shows a fault that is a hand."""

    count: int = 0
    faults: Sequence[Message] = ()
    scenario: Sequence[Step] = ()


class Counterexample(StudError):
    def __init__(self, fault: Message, scenario: Sequence[Step]) -> None:
        super().__init__(fault)
        self.finding = Finding(0, [fault], scenario)
